use crate::random_rules::random_game;
use crate::support::*;
use jass::bots::{Level, RuleBot, SearchBot};
use jass::{Game, Player, RandomPlayer, Rules, View, choose_action};

/// Plays whole games under all presets, in which a `Game` fails on any illegal move.
fn play_turns(turns: usize, players: impl Fn(u64) -> [Box<dyn Player>; 4]) {
    let presets = ["javass", "schieber-1000", "schieber-2500", "tournament"]
        .map(|name| Rules::preset(name).unwrap());
    let (mut games, mut played) = ((0..).zip(presets.iter().cycle()), 0);
    while played < turns {
        let (seed, rules) = games.next().unwrap();
        let mut game = Game::new(rules.clone(), seed, players(seed));
        game.play_to_end()
            .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        played += game.table().turns().len();
    }
}

fn all_kinds(seed: u64) -> [Box<dyn Player>; 4] {
    let search = |level| Box::new(SearchBot::new(level, seed).with_iterations(100));
    [
        search(Level::Easy),
        search(Level::Hard),
        Box::new(RuleBot::new()),
        Box::new(RandomPlayer::new(seed)),
    ]
}

#[test]
fn the_rule_bot_keeps_the_rules_for_ten_thousand_turns() {
    play_turns(10_000, |seed| {
        let bot = || Box::new(RuleBot::new());
        [bot(), bot(), bot(), Box::new(RandomPlayer::new(seed))]
    });
}

#[test]
fn the_search_bot_keeps_the_rules() {
    play_turns(50, all_kinds);
}

#[test]
#[ignore = "slow without --release"]
fn slow_the_search_bot_keeps_the_rules_for_ten_thousand_turns() {
    play_turns(10_000, all_kinds);
}

#[test]
fn the_bots_answer_under_house_rules_after_any_play_and_from_a_bare_state() {
    check_seeded(40, &|rng| {
        let (mut table, _) = random_game(rng);
        while let Some((player, action)) = random_action(&table, rng) {
            let view = table.view(player);
            let bare = view
                .state()
                .filter(|_| view.rules().rows().is_empty())
                .map(|state| {
                    View::of_state(view.rules().clone(), player, view.hand(), state).unwrap()
                });
            for view in bare.into_iter().chain([view]).filter(|_| rng.below(8) == 0) {
                for bot in &mut all_kinds(1) {
                    assert_eq!(view.check(choose_action(bot, &view).unwrap()), Ok(()));
                }
            }
            table.apply(player, action).unwrap();
        }
    });
}

#[test]
fn a_question_that_is_not_due_is_an_error() {
    let calling = jass::Table::new(Rules::schieber_1000(), 2019);
    let mut bot = SearchBot::new(Level::Easy, 1);
    let not_due = "no such decision is due from this seat";
    assert_eq!(message(bot.card_to_play(&calling.view(Player1))), not_due);
    assert_eq!(message(bot.call_values(&calling.view(Player2))), not_due);
    assert_eq!(
        message(RuleBot::new().card_to_play(&calling.view(Player1))),
        not_due
    );
}
