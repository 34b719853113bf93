//! The bots in the games for three, with bidding, and in Molotow.

use crate::support::*;
use jass::arena::{Arena, Tally};
use jass::bots::{Level, NetworkBot, RuleBot, SearchBot};
use jass::options::{CoiffeurPoints, Predictions, Undertrump, WeisLapse};
use jass::{Action, Bid, CardSet, Contract, Dealing, Game, GivenDeal, Phase, Player, RandomPlayer};
use jass::{Rng, Row, Rules, Sampler, Table, Turn, View, choose_action};

fn presets() -> [Rules; 6] {
    [
        Rules::differenzler_three(),
        Rules::coiffeur_three(),
        Rules::bieter(),
        Rules::sidi_barrani(),
        Rules::molotow(),
        Rules::molotow_three(),
    ]
}

/// Short games, so that their ends come up too.
fn house_rules() -> [Rules; 5] {
    let rows = [
        Row::new([Contract::Misere], 1),
        Row::new([Contract::GuschtiTop, Contract::SlalomBottom], 20),
    ];
    let [differenzler, coiffeur, bieter, sidi, molotow, _] = presets().map(|it| it.to_builder());
    let contracts = [
        Contract::Misere,
        Contract::GuschtiTop,
        Contract::SlalomBottom,
    ];
    let coiffeur = coiffeur.rows(rows).contracts(contracts).turns(2);
    let bieter = bieter.target(200).lowest_bid(100);
    [
        differenzler
            .turns(2)
            .predictions(Predictions::Open)
            .exact_bonus(10),
        coiffeur.coiffeur_points(CoiffeurPoints::Rounded),
        bieter
            .weis_lapse(WeisLapse::WithoutTrick)
            .undertrump(Undertrump::Always),
        sidi.target(300).undertrump(Undertrump::WhenVoid),
        molotow.turns(2),
    ]
    .map(|rules| rules.build().unwrap())
}

/// The views of those who have a choice in the first two turns of a game, in which half the moves are random.
fn views(rules: Rules, seed: u64) -> Vec<View> {
    let (mut table, mut rng, mut views) = (Table::new(rules, seed), Rng::new(seed), Vec::new());
    while let Some(player) = table.next_player().filter(|_| table.turns().len() <= 2) {
        let view = table.view(player);
        let action = match rng.below(2) {
            0 => choose_action(&mut RandomPlayer::new(rng.next_u64()), &view),
            _ => choose_action(&mut RuleBot::new(), &view),
        };
        table.apply(player, action.unwrap()).unwrap();
        views.extend((view.phase() != Phase::Collecting).then_some(view));
    }
    views
}

fn quick(level: Level, seed: u64) -> SearchBot {
    SearchBot::new(level, seed).with_iterations(0)
}

#[test]
fn every_bot_gives_a_legal_answer_in_every_phase_whatever_was_played_before() {
    let mut phases = std::collections::HashSet::new();
    let games = presets().into_iter().chain(house_rules()).cycle();
    for (seed, rules) in (0..22).zip(games) {
        for view in views(rules, seed) {
            let level = [Level::Easy, Level::Hard][seed as usize / 11];
            let values = quick(level, seed).action_values(&view).unwrap();
            let sign = if view.rules().lowest_total_wins() {
                -1.0
            } else {
                1.0
            };
            assert!(
                values.is_sorted_by(|a, b| sign * a.1 >= sign * b.1),
                "{values:?}"
            );
            let cards = values.iter().filter_map(|(action, _)| action.card());
            assert_eq!(cards.collect::<CardSet>(), view.playable_cards());

            let others = [
                choose_action(&mut RuleBot::new(), &view).unwrap(),
                choose_action(&mut NetworkBot::new(), &view).unwrap(),
            ];
            for action in values.iter().map(|it| it.0).chain(others) {
                assert_eq!(view.check(action), Ok(()));
            }
            phases.insert(view.phase());
        }
    }
    assert_eq!(phases.len(), 6, "{phases:?}");
}

#[test]
fn neither_hidden_cards_nor_threads_change_a_choice() {
    for (seed, rules) in (0..).zip(presets()) {
        let is_tried =
            |(place, view): &(usize, View)| view.phase() != Phase::Playing || place % 9 == 0;
        for (_, view) in views(rules, seed).into_iter().enumerate().filter(is_tried) {
            let bot = || SearchBot::new(Level::Medium, 1).with_iterations(100);
            let values = bot().action_values(&view).unwrap();
            let other_hands = Sampler::new(&view).unwrap().hands(&mut Rng::new(seed));
            let other_deal = Turn::of_view(&view, other_hands).unwrap();
            let view = other_deal.view(view.seat());
            assert_eq!(bot().action_values(&view).unwrap(), values);
            #[cfg(feature = "rayon")]
            assert_eq!(bot().in_parallel().action_values(&view).unwrap(), values);
        }
    }
}

#[test]
fn a_question_that_is_not_due_is_an_error() {
    for rules in presets() {
        let table = Table::new(rules, 1);
        let due = table.view(table.next_player().unwrap());
        let waiting = table.view(due.seat().next());
        let bots: [&mut dyn Player; 3] = [
            &mut RuleBot::new(),
            &mut NetworkBot::new(),
            &mut quick(Level::Medium, 1),
        ];
        for bot in bots {
            assert!(bot.bid(&waiting).is_err() && bot.card_to_play(&waiting).is_err());
            assert!(bot.discard(&due).is_err());
            assert_eq!(bot.bid(&due).is_ok(), due.phase() == Phase::Bidding);
            assert_eq!(
                bot.card_to_play(&due).is_ok(),
                due.phase() == Phase::Playing
            );
        }
    }
}

#[test]
fn the_courses_player_says_that_it_needs_teams() {
    let view = Table::new(Rules::molotow(), 1).view(Player1);
    let mut player = jass::javass::MctsPlayer::new(1, 100).unwrap();
    assert!(message(player.card_to_play(&view)).contains("games of two teams"));
}

#[track_caller]
fn assert_is_ahead(rules: &Rules, tally: &Tally) {
    let share = match *rules == Rules::bieter() {
        true => tally.share_of_wins(),
        false => tally.share_of_points(),
    };
    let game = rules.calling();
    assert!(
        *share.confidence_interval().start() > 0.5,
        "{game:?}: {share}"
    );
}

#[test]
fn the_rule_bot_beats_random_play() {
    for rules in presets() {
        let arena = Arena::of_games(rules.clone(), 1);
        let tally = arena.run(0..6, |_| RuleBot::new(), RandomPlayer::new);
        assert_is_ahead(&rules, &tally.unwrap());
    }
}

#[test]
fn a_short_search_beats_the_rule_bot() {
    let sheet = Rules::coiffeur_three().to_builder().rows([Row::joker(1)]);
    let [differenzler, _, _, sidi, molotow, _] = presets();
    let sheet = sheet.contracts(Contract::SCHIEBER).build().unwrap();
    for (rules, is_whole) in [
        (differenzler, false),
        (sidi, false),
        (molotow, false),
        (sheet, true),
    ] {
        let (arena, pairs) = match is_whole {
            true => (Arena::of_games(rules.clone(), 1), 0..15),
            false => (Arena::of_deals(rules.clone(), 1), 0..45),
        };
        let search = |seed| SearchBot::new(Level::Medium, seed).with_iterations(200);
        assert_is_ahead(
            &rules,
            &arena.run(pairs, search, |_| RuleBot::new()).unwrap(),
        );
    }
}

/// How many bids were made, and how many there were, in so many games of `bot` against itself.
fn bids_made<P: Player>(rules: &Rules, games: u64, bot: impl Fn(u64) -> P) -> [usize; 2] {
    let mut results = Vec::new();
    for seed in 0..games {
        let mut game = Game::new(
            rules.clone(),
            seed,
            rules.players().iter().map(|_| bot(seed)),
        );
        let outcome = game.play_to_end().unwrap();
        for history in game.table().turns().iter().map(Turn::history) {
            results.extend(history.highest_bid().map(|(bidder, bid)| {
                let side = history.side_of(bidder);
                let bonus = if history.tricks_taken(side) == 9 {
                    100
                } else {
                    0
                };
                match bid {
                    Bid::Contract(points, _) => history.card_points(side) + bonus >= points,
                    _ => outcome.winners().eq([side]),
                }
            }));
        }
    }
    [results.iter().filter(|&&it| it).count(), results.len()]
}

#[test]
fn among_simple_bots_bids_are_made_more_often_than_lost() {
    for [made, all] in [
        bids_made(&Rules::bieter(), 150, |_| RuleBot::new()),
        bids_made(&Rules::sidi_barrani(), 10, |_| RuleBot::new()),
        bids_made(&Rules::sidi_barrani(), 10, |_| NetworkBot::new()),
    ] {
        assert!(all >= 100 && 2 * made > all, "{made} of {all}");
    }
}

#[test]
#[ignore = "slow without --release"]
fn slow_among_search_bots_bids_are_made_more_often_than_lost() {
    for (rules, games) in [(Rules::bieter(), 200), (Rules::sidi_barrani(), 30)] {
        let [made, all] = bids_made(&rules, games, |seed| SearchBot::new(Level::Medium, seed));
        println!("{:?}: {made} of {all}", rules.calling());
        assert!(2 * made > all);
    }
}

/// What the rule bot and the search do when it is their turn.
fn choices(table: &Table) -> [Action; 2] {
    let view = table.view(table.next_player().unwrap());
    let bots: [&mut dyn Player; 2] = [&mut RuleBot::new(), &mut SearchBot::new(Level::Medium, 1)];
    bots.map(|bot| choose_action(bot, &view).unwrap())
}

#[test]
fn a_strong_hand_bids_to_be_king_and_keeps_its_trumps() {
    let hands = [
        "HJ H9 HA HK H10 SA CA D6 D7 C7",
        "S6 S8 SJ H6 D8 DJ DK C6 C9 CQ",
        "S7 S9 SQ H7 D9 DQ DA C8 CJ CK",
    ];
    let deal = GivenDeal::for_three(hands.map(set), set("HQ H8 SK")).unwrap();
    let table = Table::builder(Rules::bieter(), Dealing::Seeded(1));
    let mut table = table.deals([deal]).build().unwrap();
    assert_eq!(choices(&table), [Bid::Target(600).into(); 2]);
    act(&mut table, "bid 600,bid 1500");
    assert_eq!(choices(&table), [Bid::Pass.into(); 2]);

    let table = Table::builder(Rules::bieter(), Dealing::Seeded(1));
    let mut table = table.deals([deal]).build().unwrap();
    act(&mut table, "bid 600,pass,pass");
    for choice in choices(&table) {
        let Action::Discard(cards) = choice else {
            panic!("{choice}")
        };
        assert!((cards & set("HJ H9 HA HK SA CA")).is_empty(), "{cards}");
    }
}

#[test]
fn a_bid_against_the_best_trumps_is_doubled() {
    let deal = "S6 S7 S8 H6 H7 D6 D7 C6 C7 / HJ H9 HA H10 SA SK D8 DA C10 / \
        S9 S10 SJ H8 D9 D10 DJ C9 CJ / SQ HQ HK DQ DK C8 CQ CK CA";
    let mut table = table_with(Rules::sidi_barrani(), deal, [0, 0]);
    act(&mut table, "bid 140 H");
    assert_eq!(choices(&table), [Bid::Double.into(); 2]);
}

#[test]
fn in_molotow_the_colour_of_the_puur_and_the_nell_is_not_made_trump() {
    let deal = "S6 S7 S8 S9 S10 SJ H6 D7 C6 / HJ H9 HA HK H10 H8 H7 HQ D6 / \
        SQ SK D8 D9 D10 DJ C7 C8 C9 / SA DQ DK DA C10 CJ CQ CK CA";
    let mut table = table_with(Rules::molotow(), deal, [0, 0]);
    act(&mut table, "play S6");
    assert_eq!(choices(&table).map(Action::card), [Some(card("D6")); 2]);
}
