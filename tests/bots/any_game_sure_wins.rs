//! In any game, a win that a seat can see to be certain is taken.

use jass::bots::{Level, RuleBot, SearchBot};
use jass::{Action, Card, CardSet, Phase, Player, PlayerId, Rng, Rules, Sampler, Table, Turn};
use jass::{View, choose_action};

/// Every deal that fits the view. There are at most 20, so these draws find them all.
fn all_deals(view: &View) -> Vec<Turn> {
    let (sampler, mut rng, mut deals) = (Sampler::new(view).unwrap(), Rng::new(1), Vec::new());
    for _ in 0..300 {
        let hands = sampler.hands(&mut rng);
        deals.extend((!deals.contains(&hands)).then_some(hands));
    }
    let turn = |hands| Turn::of_view(view, hands).unwrap();
    deals.into_iter().map(turn).collect()
}

/// Whether `seat` wins on all `deals` in which `action` is legal, whatever the others do next.
fn wins_after(deals: &[Turn], seat: PlayerId, action: Action) -> bool {
    let after = |mut turn: Turn| turn.apply(action).is_ok().then_some(turn);
    let deals = deals.iter().cloned().filter_map(after);
    let (going_on, over): (Vec<_>, _) = deals.partition(|it| it.history().next_player().is_some());
    let has_won = |turn: &Turn| {
        let outcome = turn.history().outcome();
        outcome.is_some_and(|it| it.winners().any(|side| side.contains(seat)))
    };
    let mut actions = Vec::new();
    for action in going_on.iter().flat_map(Turn::legal_actions) {
        actions.extend((!actions.contains(&action)).then_some(action));
    }
    let wins = |&action: &Action| wins_after(&going_on, seat, action);
    over.iter().all(has_won)
        && match going_on.first().and_then(|it| it.history().next_player()) {
            Some(player) if player == seat => actions.iter().any(wins),
            _ => actions.iter().all(wins),
        }
}

#[test]
fn in_the_last_three_tricks_no_sure_win_is_missed() {
    let games = [
        Rules::bieter().to_builder().target(250).lowest_bid(300),
        Rules::molotow_three().to_builder().turns(2),
    ];
    for rules in games.map(|rules| rules.build().unwrap()) {
        let mut tight_spots = 0;
        for seed in 0..250 {
            let mut table = Table::new(rules.clone(), seed);
            while let Some(seat) = table.next_player() {
                let (view, history) = (table.view(seat), table.turn().history());
                let playable = view.playable_cards();
                let is_ending = history.turn_index() > 0 && history.unplayed_cards().size() <= 9;
                if is_ending && view.phase() == Phase::Playing && playable.size() > 1 {
                    let deals = all_deals(&view);
                    let is_sure = |&card: &Card| wins_after(&deals, seat, card.into());
                    let sure: CardSet = playable.iter().filter(is_sure).collect();
                    if !sure.is_empty() && sure != playable {
                        // With so few trials it takes the proof to find the card.
                        let mut bot = SearchBot::new(Level::Medium, seed).with_iterations(0);
                        let card = bot.card_to_play(&view).unwrap();
                        assert!(sure.contains(card), "seed {seed}: {card} is not in {sure}");
                        tight_spots += 1;
                    }
                }
                let action = choose_action(&mut RuleBot::new(), &view).unwrap();
                table.apply(seat, action).unwrap();
            }
        }
        assert!(tight_spots >= 10, "{tight_spots}");
    }
}
