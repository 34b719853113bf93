//! The games for three, with bidding and with real cards in `replay`, `analyse` and `random_game`.

use crate::process::{assert_failure, run, success};
use jass::{Action, Rules, record};
use std::fs;

fn sample(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format_3");
    fs::read_to_string(format!("{folder}/{name}.jass")).unwrap()
}

/// The record up to the first line that begins with `start`.
fn before(name: &str, start: &str) -> String {
    let record = sample(name);
    format!(
        "{}\nend\n",
        record.split_once(&format!("\n{start}")).unwrap().0
    )
}

/// What the turns of a record say, without the order of cards and lines, and without what may be left out.
fn facts(record: &str) -> Vec<Vec<String>> {
    let fact = |line: &str| {
        let line = match line.split_whitespace().next()? {
            "forehand" | "#" => return None,
            "trick" => line.split([':', ';']).nth(1)?,
            "weis" | "stoeck" | "match" | "first" | "trick-weis" => line,
            _ => line.split(" by ").next()?,
        };
        let line = line.replace("Obenabe", "O").replace("Undenufe", "U");
        let mut words = Vec::from_iter(line.split_whitespace().filter(|word| *word != "(stoeck)"));
        if ["hand", "table", "discard", "shows"].contains(&words[0]) {
            words.sort_unstable();
        }
        Some(words.join(" "))
    };
    let of_turn = |turn: &str| {
        let mut facts = Vec::from_iter(turn.lines().filter_map(fact));
        facts.sort();
        facts
    };
    record.split("\nturn ").skip(1).map(of_turn).collect()
}

#[test]
fn replay_writes_each_sample_back_whole() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format_3")).unwrap();
    let records =
        Vec::from_iter(files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    assert_eq!(records.len(), 14);
    for typed in records {
        let turns = typed
            .lines()
            .filter(|line| line.starts_with("turn "))
            .count();
        let is_trick = |line: &&str| line.starts_with(char::is_uppercase);
        let words = typed
            .lines()
            .filter(is_trick)
            .flat_map(str::split_whitespace);
        let cards = words.filter(is_trick).count();
        let summary = format!("turns {turns} cards {cards} errors 0\n");
        assert_eq!(success(run("replay", "", &typed)), summary);

        let written = success(run("replay", "--to record", &typed));
        assert_eq!(facts(&written), facts(&typed));
        assert_eq!(record::read(&written), Ok(record::read(&typed).unwrap()));
    }
}

#[test]
fn random_game_plays_every_preset() {
    for (name, _) in Rules::presets() {
        let text = success(run(
            "random_game",
            &format!("--rules {name} --format record"),
            "",
        ));
        let totals = record::read(&text).unwrap().outcome().unwrap().totals();
        let totals = Vec::from_iter(totals.iter().map(|(_, total)| total.to_string()));
        let story = success(run("random_game", &format!("--rules {name}"), ""));
        let result = format!("Final score {}: ", totals.join(" to "));
        assert!(
            story.lines().last().unwrap().starts_with(&result),
            "{story}"
        );
    }
    assert_failure(
        run("random_game", "--rules sidi-barrani --format turns", ""),
        "cannot hold",
    );
}

#[test]
fn a_hint_is_a_legal_action_in_codes_and_a_reason() {
    let obenabe = "jass record 3\ncards real\nturn 1\nhand 1: SA SK SQ HA HK DA DK CA CK\nend\n";
    let schieber =
        |cards| before("real_schieber_seat", "SA DA").replace("\nend", &format!("\n{cards}\nend"));
    let prediction = before("real_differenzler_seat", "predict").replace("hand 2", "hand 1");
    for (text, start) in [
        (obenabe.into(), "call Obenabe\n"),
        (schieber("SA"), "weis "),
        (schieber("SA DA SQ SJ\nH8 S6"), "play H7\n"),
        (before("real_coiffeur_seat", "push\ncall"), ""),
        (prediction, "predict "),
        (before("bieter_1", "discard"), "discard "),
        (before("sidi_barrani_1", "bid"), ""),
    ] {
        let hint = success(run("analyse", "--hint --level medium", &text));
        let [action, reason] = Vec::from_iter(hint.lines())[..] else {
            panic!("{hint}");
        };
        assert!(
            hint.starts_with(start) && action.is_ascii() && reason.ends_with('.'),
            "{hint}"
        );
        let mut table = record::read(&text).unwrap();
        let action: Action = action.parse().unwrap();
        assert_eq!(table.apply(table.next_player().unwrap(), action), Ok(()));
    }
}

#[test]
fn analyse_says_what_it_cannot_take() {
    for (arguments, text, cause) in [
        ("--hint", sample("molotow"), "the game is over"),
        (
            "--hint",
            before("real_schieber_seat", "push"),
            "player 1 must act",
        ),
        (
            "--hint",
            sample("real_schieber_points"),
            "that hand is not known",
        ),
        ("--hint", String::new(), "no game"),
        ("", sample("real_schieber_points"), "no hand of it is known"),
        ("", sample("bieter_1"), "no card was played in turn 1"),
        ("--svg", sample("molotow"), "two teams"),
        ("--svg", sample("real_schieber_seat"), "all four hands"),
    ] {
        assert_failure(run("analyse", arguments, text), cause);
    }
}

#[test]
fn analyse_judges_the_hands_that_are_known() {
    let judged = |text: String, arguments: &str| {
        let report = success(run("analyse", &format!("--level medium {arguments}"), text));
        let rows = report
            .lines()
            .map(|row| Vec::from_iter(row.split_whitespace()));
        let rows = rows.filter(|row| row.first().is_some_and(|trick| trick.parse::<u8>().is_ok()));
        Vec::from_iter(rows.map(|row| format!("{} {}", row[1], row[2])))
    };
    assert_eq!(judged(before("real_schieber_seat", "H8 S6"), ""), ["2 ♢A"]);
    assert_eq!(
        judged(before("bieter_1", "CJ CQ"), "--turn 2"),
        ["3 ♢6", "1 ♢A", "2 ♢Q"]
    );
}
