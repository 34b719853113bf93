//! jass-kit refuses what it cannot hold, and never writes another game in its place.

use jass::jass_kit::{self, Line, LoggedGame, Reply, Sample};
use jass::{Action, AnyRules, Call, Contract, Game, RandomPlayer, Rules, Table, record};

fn rules(lines: &str) -> Rules {
    match record::read_rules(lines).unwrap() {
        AnyRules::Teams(rules) => rules,
        other => panic!("{other:?} has no teams"),
    }
}

fn played(rules: Rules, seed: u64) -> Table {
    let players = [1, 2, 3, 4].map(|seat| RandomPlayer::new(4 * seed + seat));
    let mut game = Game::new(rules, seed, players);
    game.play_to_end().unwrap();
    game.table().clone()
}

const BEYOND: [(&str, &str); 9] = [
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
        assert_eq!(Sample::new(view.clone(), Call::Push), Err(error));
        assert_error_line(jass_kit::write_observation(&view), cause);
        assert_error_line(Line::State(table), cause);
        assert_error_line(LoggedGame::new(played(rules(lines), 1)), cause);
    }
}

#[test]
fn a_turn_on_its_own_is_written_as_it_was_played_or_not_at_all() {
    let (mut written, mut refused) = (0, 0);
    for (seed, (lines, _)) in (0..).zip(BEYOND.repeat(2)) {
        for turn in played(rules(lines), seed).turns() {
            let (history, line) = (turn.history(), jass_kit::write_state(turn).to_string());
            if line.starts_with("{\"error\"") {
                refused += 1;
                continue;
            }
            let read = jass_kit::read_state(&line).unwrap();
            assert!(read.turn().history().calls().eq(history.calls()), "{lines}");
            assert!(
                read.turn().history().tricks().eq(history.tricks()),
                "{lines}"
            );
            written += 1;
        }
    }
    assert!(written > 20 && refused > 20, "{written} {refused}");
}

#[test]
fn rules_of_scoring_are_no_obstacle() {
    let table = played(
        rules("targets 300 400\nweis-lapse without-trick\nstrokes win=3"),
        1,
    );
    let lines = LoggedGame::new(table.clone()).to_string();
    let deals = lines.lines().map(|line| match line.parse().unwrap() {
        Line::Game(game) => game.table().turn().deal(),
        other => panic!("{other:?} is no game"),
    });
    assert!(deals.eq(table.turns().iter().map(|turn| turn.deal())));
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
