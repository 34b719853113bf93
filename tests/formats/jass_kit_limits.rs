//! jass-kit refuses what it cannot hold, and never writes another game in its place.

use jass::jass_kit::{self, Line, LoggedGame, Reply, Sample};
use jass::{Action, Call, Contract, Game, RandomPlayer, Rules, Table, record};

fn rules(lines: &str) -> Rules {
    record::read_rules(lines).unwrap()
}

fn played(rules: Rules, seed: u64) -> Table {
    let players = (4 * seed + 1..)
        .map(RandomPlayer::new)
        .take(rules.players().len());
    let mut game = Game::new(rules, seed, players);
    game.play_to_end().unwrap();
    game.table().clone()
}

const BEYOND: [(&str, &str); 14] = [
    ("rules differenzler", "Differenzler"),
    ("rules bieter", "Bieter"),
    ("rules sidi-barrani\ntarget 300", "Sidi Barrani"),
    ("rules molotow-three", "Molotow"),
    ("undertrump always", "undertrump"),
    ("rules coiffeur-8", "Coiffeur"),
    ("rules coiffeur-10", "Coiffeur"),
    ("contracts slalom-top", "slalom-top"),
    ("contracts S H D C O U misere", "misere"),
    ("contracts S H D C", "all six"),
    ("push-back on", "pushing back"),
    ("lead chooser U", "chooser"),
    ("undertrump void", "undertrump"),
    ("undenufe ace", "Undenufe"),
];

#[track_caller]
fn assert_error_line(line: impl ToString, cause: &str) {
    let line = line.to_string();
    assert!(
        matches!(line.parse(), Ok(Reply::Error(error)) if error.contains(cause)),
        "{line}"
    );
    assert!(
        line.parse::<Line>()
            .unwrap_err()
            .cause()
            .contains("in the place of a game")
    );
}

#[test]
fn every_writer_names_the_rule_that_it_cannot_hold() {
    for (lines, cause) in BEYOND {
        let table = Table::new(rules(lines), 1);
        let view = table.view(table.next_player().unwrap());
        let error = jass_kit::check(view.rules(), view.history()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(Sample::new(view.clone(), Call::Push), Err(error.clone()));
        assert_eq!(jass_kit::write_observation(&view), Err(error.clone()));
        assert_eq!(jass_kit::write_state(table.turn()), Err(error.clone()));
        assert_eq!(LoggedGame::new(played(rules(lines), 1)), Err(error));
    }
}

#[test]
fn rules_of_scoring_are_no_obstacle() {
    let table = played(
        rules("targets 300 400\nweis-lapse without-trick\nstrokes win=3"),
        1,
    );
    let lines = LoggedGame::new(table.clone()).unwrap().to_string();
    let deals = lines.lines().map(|line| match line.parse().unwrap() {
        Line::Game(game) => game.table().turn().deal().unwrap(),
        other => panic!("{other:?} is no game"),
    });
    assert!(deals.eq(table.turns().iter().map(|turn| turn.deal().unwrap())));
}

#[test]
fn a_call_without_a_number_is_an_error_and_no_push() {
    let row = Call::Row {
        contract: Contract::Obenabe,
        row: 4,
    };
    let contracts = Contract::all()
        .skip(6)
        .map(|contract| (contract.into(), contract.to_string()));
    for (call, cause) in contracts.chain([(row, "Coiffeur".into())]) {
        assert!(matches!(Reply::of_action(call), Reply::Error(error) if error.contains(&cause)));
        assert_error_line(Reply::Call(call), &cause);
    }
    assert_error_line(Reply::of_action(Action::Predict(60)), "Differenzler");
}
