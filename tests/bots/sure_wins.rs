//! A win that a seat can see to be certain is taken.

use crate::model::game::Game;
use crate::model::{self, weis};
use crate::random_rules::random_game;
use crate::support::*;
use jass::bots::{Level, NetworkBot, RuleBot, SearchBot};
use jass::{Action, Call, CardSet, Contract, Phase, Player, PlayerId, Rng, Row, Rules, Sampler};
use jass::{Table, View, WeisRule, choose_action, options::GameEnd};

fn due_view(table: &Table) -> View {
    table.view(table.next_player().unwrap())
}

fn strong_bots() -> impl Iterator<Item = SearchBot> {
    let levels = [Level::Hard, Level::Medium, Level::Medium].into_iter();
    let plain = (0..)
        .zip(levels)
        .map(|(seed, level)| SearchBot::new(level, seed).with_iterations(3_000));
    plain.clone().chain(plain.map(SearchBot::with_customs))
}

#[test]
fn stoeck_is_called_when_it_ends_the_game() {
    let deal = "SQ SK H8 H9 HJ D10 DQ DK CJ / S6 SJ H10 D6 D9 C7 C8 C9 C10 / \
        S7 S8 S9 H6 H7 HQ HA D7 C6 / S10 SA HK D8 DJ DA CQ CK CA";
    for mut bot in strong_bots() {
        let mut table = table_with(Rules::schieber_1000(), deal, [982, 938]);
        let call = bot.call(&due_view(&table)).unwrap();
        table.apply(Player1, call).unwrap();
        assert_eq!(table.phase(), Phase::Over, "{call} by {bot:?}");
    }
}

#[test]
fn the_last_player_trumps_when_one_point_is_missing() {
    let deal = "S8 S10 H7 H8 H10 HQ DK DA CK / SJ SA H9 HA D6 D8 D10 DQ C7 / \
        SQ SK H6 HJ HK C6 C10 CJ CA / S6 S7 S9 D7 D9 DJ C8 C9 CQ";
    let mut table = table_with(Rules::schieber_1000(), deal, [982, 999]);
    act(
        &mut table,
        "push,call C,play CK,play C7,play C6,play C8,collect",
    );
    act(&mut table, "play H8,play H9,play HK");
    for mut bot in strong_bots() {
        let card = bot.card_to_play(&due_view(&table)).unwrap();
        assert!(set("C9 CQ").contains(card), "{card} by {bot:?}");
    }
}

#[test]
fn sure_tricks_are_cashed_when_together_they_end_the_game() {
    // The three aces bring at least 33 points. After any other lead, one trick may be enough for the opponents.
    let deal = "SA HA DA S9 H9 D9 C9 C7 S7 / SK SQ S6 HK H6 D6 CA CK C6 / \
        SJ S10 HQ HJ H7 DK D7 CQ C8 / S8 H10 H8 DQ DJ D10 D8 CJ C10";
    let rules = Rules::schieber_1000().to_builder().weis(WeisRule::Off);
    for mut bot in strong_bots() {
        let mut table = table_with(rules.clone().build().unwrap(), deal, [967, 999]);
        act(&mut table, "call O");
        let card = bot.card_to_play(&due_view(&table)).unwrap();
        assert!(set("SA HA DA").contains(card), "{card} by {bot:?}");
    }
}

#[test]
fn a_stoeck_that_only_the_partner_can_hold_counts_towards_a_sure_win() {
    let deal = "C7 S7 S8 H8 CK D6 H10 D9 C9 / SA S9 SJ S10 S6 SK SQ H9 DJ / \
        CQ DK C6 HA H6 HQ DQ C10 CA / C8 H7 D10 D7 HJ HK D8 DA CJ";
    let rules = Rules::schieber_1000().to_builder().weis(WeisRule::Off);
    let mut table = table_with(rules.build().unwrap(), deal, [941, 883]);
    act(&mut table, "call S");
    for trick in ["CK SA CQ C8", "S9 DK H7 S7", "SJ C6 D10 S8", "S10 HA D7 H8"] {
        for card in trick.split(' ') {
            act(&mut table, &format!("play {card}"));
        }
        act(&mut table, "collect");
    }
    act(&mut table, "play S6,play H6");
    // Both opponents are out of trumps. With Stöck, 10 points are missing, which only the ace is sure to bring.
    assert_eq!(totals(&table)[1], 970);
    for mut bot in strong_bots() {
        let card = bot.card_to_play(&due_view(&table)).unwrap();
        assert!(set("DA").contains(card), "{card} by {bot:?}");
    }
}

#[test]
fn the_rule_bot_spends_a_hand_for_a_match_on_the_dearest_row() {
    let deal = "CA CK CQ CJ CT C9 C8 H6 S7 / S6 ST SK H8 HJ HA D8 DJ DA / \
        S8 SJ SA H9 HQ D6 D9 DQ C6 / S9 SQ H7 HT HK D7 DT DK C7";
    let view = due_view(&table_with(Rules::coiffeur_8(), deal, [0, 0]));
    assert_eq!(RuleBot::new().call(&view).unwrap().row(), Some(7));
}

#[test]
fn on_a_sheet_of_sixteen_rows_a_great_hand_takes_a_dear_one() {
    let rows = (1..)
        .zip(Contract::all())
        .map(|(factor, contract)| Row::new([contract], factor));
    let rules = Rules::coiffeur_8()
        .to_builder()
        .rows(rows.chain([14, 15, 16].map(Row::joker)));
    let deal = "HJ H9 HA H10 H7 HK SA SK CA / S6 S7 S8 H6 D6 D7 C6 C7 C8 / \
        S9 S10 SJ H8 D9 D10 DJ C9 CJ / SQ HQ D8 DQ DK DA CQ CK C10";
    let view = due_view(&table_with(rules.build().unwrap(), deal, [0, 0]));
    assert!(NetworkBot::new().call(&view).unwrap().row() >= Some(13));
}

/// The opponents declare what they have, and the partner does not.
fn play(game: &mut Game, card: model::Card, seat: usize) {
    let player = game.next_seat();
    let may_declare = game.tricks_taken == [0, 0] && player != (seat + 2) % 4;
    let weis = || weis::of_hand(game.rules.weis, game.contract, &game.hands[player]);
    game.play(card, may_declare && !weis().is_empty());
}

fn legal(game: &Game) -> Vec<model::Card> {
    let hand = &game.hands[game.next_seat()];
    model::legal(game.order(), game.rules.undertrumping, &game.trick, hand)
}

/// Whether `seat` can win all of these games within so many tricks, whatever the others play, without telling
/// the games apart. For a `glance`, the others try only one card each.
fn can_force_a_win(mut games: Vec<Game>, seat: usize, mut tricks: usize, glance: bool) -> bool {
    if games[0].trick.len() == 4 {
        games.iter_mut().for_each(Game::collect);
        tricks -= 1;
    }
    games.retain(|game| !game.over || game.winner() != Some(seat % 2));
    if games.is_empty() || tricks == 0 || games.iter().any(|game| game.over) {
        return games.is_empty();
    }
    let wins_after = |card: model::Card| {
        let fitting = games.iter().filter(|game| legal(game).contains(&card));
        let mut games: Vec<Game> = fitting.cloned().collect();
        games.iter_mut().for_each(|game| play(game, card, seat));
        can_force_a_win(games, seat, tricks, glance)
    };
    let cards = games
        .iter()
        .fold(CardSet::EMPTY, |all, game| all | real_set(&legal(game)));
    match games[0].next_seat() == seat {
        true => cards.iter().map(plain_card).any(wins_after),
        false if glance => wins_after(pick(&mut Rng::new(cards.packed()), &plain_set(cards))),
        false => cards.iter().map(plain_card).all(wins_after),
    }
}

/// Plays the turn of `view` in the model, from the game as it was `before`, with these hands left.
fn replay(before: &Game, view: &View, hands: jass::ByPlayer<CardSet>, call: Option<Call>) -> Game {
    let (history, mut game, mut dealt) = (view.history(), before.clone(), hands);
    let plays = history.tricks().flat_map(|trick| trick.plays());
    plays.for_each(|(player, card)| dealt[player] = dealt[player].add(card));
    let contract = view.contract().or(call.and_then(Call::contract)).unwrap();
    game.start_turn(
        dealt.into_array().map(plain_set),
        history.forehand().index(),
        history
            .chooser()
            .or(call.map(|_| view.seat()))
            .map(PlayerId::index),
        (
            plain_contract(contract),
            history.row().or(call.and_then(Call::row)),
        ),
    );
    for trick in history.tricks() {
        for (player, card) in trick.plays() {
            game.play(
                plain_card(card),
                trick.index() == 0 && history.declared_weis(player).is_some(),
            );
        }
        if trick.is_full() {
            game.collect();
        }
    }
    game
}

/// Whether `action` wins on each of so many deals that fit: with this trick, or in an ending with the last.
/// A `glance` is quick, and may take a likely win for a sure one.
fn is_sure(before: &Game, view: &View, action: Action, deals: usize, glance: bool) -> bool {
    let (sampler, mut rng, seat) = (
        Sampler::new(view).unwrap(),
        Rng::new(1),
        view.seat().index(),
    );
    let tricks = if view.hand().size() <= 3 {
        view.hand().size()
    } else {
        1
    };
    let mut after_action = || {
        let hands = sampler.hands(&mut rng);
        match action {
            Action::Call(call) => replay(before, view, hands, Some(call)),
            _ => {
                let mut game = replay(before, view, hands, None);
                game.play(
                    plain_card(action.card().unwrap()),
                    matches!(action, Action::PlayWithWeis(_)),
                );
                game
            }
        }
    };
    // Most actions fail at a glance.
    let mut games = Vec::new();
    let mut survives_a_glance = |_| {
        let game = after_action();
        games.push(game.clone());
        can_force_a_win(vec![game], seat, tricks, true)
    };
    action != Call::Push.into()
        && (0..deals).all(&mut survives_a_glance)
        && (glance || can_force_a_win(games, seat, tricks, false))
}

/// Plays games under random rules, and counts the sure wins that not every action would have had.
fn sure_wins_taken(games: std::ops::Range<u64>) -> usize {
    let (mut taken, mut missed) = (0, Vec::new());
    for seed in games {
        let rng = &mut Rng::new(seed);
        let (mut table, mut before) = random_game(rng);
        let mut bot =
            SearchBot::new(pick(rng, &[Level::Medium, Level::Hard]), seed).with_iterations(60);
        if seed % 2 == 0 {
            bot = bot.with_customs();
        }
        // A game of a single turn is played for its points.
        while table.phase() != Phase::Over && table.rules().end() != GameEnd::Turns(1) {
            let view = due_view(&table);
            let mut action = pick(rng, &view.actions().collect::<Vec<_>>());
            let looks_sure = |&action: &Action| is_sure(&before, &view, action, 6, true);
            let sure = |action, deals| is_sure(&before, &view, action, deals, false);
            let hopeful: Vec<Action> = match view.actions().count() {
                1 => Vec::new(),
                _ => view.actions().filter(looks_sure).collect(),
            };
            if (1..view.actions().count()).contains(&hopeful.len()) {
                action = choose_action(&mut bot, &view).unwrap();
                // A likely win can pass for a sure one on a few deals, so a miss must hold on many.
                let is_better = |&other: &Action| sure(other, 100) && sure(other, 1000);
                if is_sure(&before, &view, action, 100, view.hand().size() > 2) {
                    taken += 1;
                } else if let Some(better) = hopeful.into_iter().find(is_better) {
                    missed.push(format!(
                        "game {seed}: {action} in place of {better} in {view:?}"
                    ));
                }
            }
            table.apply(view.seat(), action).unwrap();
            if table.turns().len() > view.history().turn_index() + 1 {
                let last_hands = jass::ByPlayer::default();
                before = replay(&before, &view, last_hands, None);
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
    taken
}

#[test]
fn no_sure_win_is_missed_under_random_rules() {
    let taken = sure_wins_taken(4370..4410);
    assert!(taken >= 10, "{taken}");
}

#[test]
#[ignore = "takes minutes"]
fn slow_no_sure_win_is_missed_in_5000_games() {
    let taken = sure_wins_taken(0..5000);
    println!("{taken} sure wins were taken");
    assert!(taken >= 1000, "{taken}");
}
