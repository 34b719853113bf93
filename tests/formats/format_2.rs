//! Records of what came with format 2: house rules, Coiffeur and Differenzler.

use crate::games::{self, data};
use jass::{Action, PlayerId, Table, record};

fn saved(table: &Table) -> String {
    record::write(table).to_string()
}

/// Every `score` line of a record was checked when it was read, so a game that is written with them all is whole.
fn assert_written_whole(text: &str) {
    let table = record::read(text).unwrap();
    let written = saved(&table);
    let scores = |text: &str| {
        text.lines()
            .filter(|line| line.starts_with("score"))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (scores(&written), table.next_player()),
        (scores(text), None)
    );
    assert_eq!(record::read(&written), Ok(table));
}

#[test]
fn typed_games_that_a_model_scored_are_read_and_written_whole() {
    for game in ["schieber", "coiffeur", "differenzler"] {
        assert_written_whole(&data(&format!("records/format-2/typed-{game}.jass")));
    }
}

#[test]
#[ignore = "needs the folder that JASS_REFERENCE_DATA names"]
fn all_reference_games_are_read_and_written_whole() {
    let folder =
        std::path::Path::new(&std::env::var("JASS_REFERENCE_DATA").unwrap()).join("more_games");
    let texts: Vec<String> = folder
        .read_dir()
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    assert!(texts.len() >= 10);
    texts.iter().for_each(|text| assert_written_whole(text));
}

#[test]
fn saved_games_of_format_2_are_written_with_all_their_turns() {
    for (game, rules) in [
        ("house-rules", "rules schieber-1000\ntargets 900 1400\n"),
        (
            "coiffeur",
            "rules coiffeur-8\nrows H=1 slalom-top/slalom-bottom=2 joker=3\ncoiffeur-points rounded\ndealing",
        ),
        (
            "differenzler",
            "rules differenzler\nexact-bonus 10\nzero-bonus with-trick\ndealing",
        ),
    ] {
        let written =
            games::assert_written_as_stored(&data(&format!("records/format-2/{game}.jass")));
        assert!(
            written.starts_with(&format!("jass record 3\n{rules}")),
            "{written}"
        );
    }
}

#[test]
fn a_game_saved_at_any_point_loads_equal_and_saves_alike() {
    games::at_every_point_of_any_game(0..60, |table| {
        let text = saved(table);
        let loaded = record::read(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((&loaded, saved(&loaded)), (table, text));
    });
}

#[test]
fn format_1_has_none_of_the_later_rules() {
    for line in [
        "push-back on",
        "rules coiffeur-8",
        "rules differenzler",
        "contracts S misere",
        "targets 5 6",
        "calling coiffeur",
    ] {
        let error =
            record::read(&format!("jass record 1\n{line}\ndealing seeded 1\nend")).unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 2: format 1 has no such rule: begin the record with \"jass record 2\""
        );
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    let cases = [
        ("rules coiffeur-8\ncall H", 4, "must say which row"),
        (
            "rules coiffeur-8\ncall H row 0",
            4,
            "rows are counted from 1",
        ),
        (
            "rules coiffeur-8\ncall H row 3",
            4,
            "the row is for another contract",
        ),
        (
            "rules coiffeur-8\ncontract H",
            4,
            "a Coiffeur needs a call with its row",
        ),
        ("rules coiffeur-8\nweis large\npush", 4, "without Weis"),
        (
            "rules coiffeur-8\nturns 4\nrows H=1 S=2",
            5,
            "\"rows\" must come before \"turns\"",
        ),
        ("rules coiffeur-8\nrows H=1 joker", 4, "a factor is missing"),
        (
            "weis-runs 3=10\nweis small",
            4,
            "\"weis\" must come before \"weis-runs\"",
        ),
        ("weis-runs 2=10", 3, "a run has 3 to 9 cards"),
        (
            "target 9\ntargets 5 6",
            4,
            "give only one of \"target\", \"targets\" and",
        ),
        ("lead partner", 3, "write \"lead forehand\""),
        ("call misere", 3, "not played under these rules"),
        ("contract slalom-top", 3, "not played under these rules"),
        (
            "exact-bonus 10",
            3,
            "only a Differenzler has predictions and a bonus",
        ),
        ("predict 1 2 3 4", 3, "only a Differenzler has predictions"),
        ("call H\nscore 0 0 0 0", 4, "has 2 numbers, not 4"),
        (
            "rules differenzler\nweis large",
            4,
            "a Differenzler cannot change \"weis\"",
        ),
        (
            "rules differenzler\nstarting-points 1 0",
            4,
            "only a game of two teams has starting points",
        ),
        ("rules differenzler\ncontract O", 4, "Obenabe is not played"),
        (
            "rules differenzler\npredict 1 2 3",
            4,
            "this game has 4 predictions, not 3",
        ),
        (
            "rules differenzler\npredict 1 2 158 4",
            4,
            "player 3 may not predict 158",
        ),
        (
            "rules differenzler\npredict 1 - 3 4",
            4,
            "it is up to player 2",
        ),
        (
            "rules differenzler\npredict 1 2 3 4\npredict 1 2 3 4",
            5,
            "already has its predictions",
        ),
        ("rules differenzler\nS6", 4, "must make a prediction first"),
        (
            "rules differenzler\nscore 0 0 0 1",
            4,
            "the score is 0 to 0 to 0 to 0, not 0 to 0 to 0 to 1",
        ),
    ];
    let mut wrong = Vec::new();
    for (lines, line, cause) in cases {
        let error =
            record::read(&format!("jass record 2\ndealing seeded 1\n{lines}\nend")).unwrap_err();
        if error.line() != Some(line) || !error.cause().contains(cause) {
            wrong.push(format!("{lines}: {error}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_record_takes_the_words_that_players_use() {
    let typed = |lines: &str| {
        let hands = "deal S6 S7 S8 S9 ST SJ SQ SK CA / H6 H7 H8 H9 HT HJ HQ HK DA / D6 D7 D8 D9 DT DJ DQ DK SA / C6 C7 C8 C9 CT CJ CQ CK HA";
        record::read(&format!("jass record 1\n{hands}\nforehand 1\n{lines}\nend"))
    };
    let coded = typed("push\ncall D\nCA DA").unwrap();
    for lines in [
        "gschobe\ncall Ecken\nA♣ A♦",
        "call gschobe\ncall carreau\ntrick 1: ac AD",
        "ich schiebe\ncall ♦\nCA DA",
    ] {
        assert_eq!(typed(lines).as_ref(), Ok(&coded), "{lines}");
    }
    assert_eq!(typed("call Herz"), typed("call H"));
    assert!(
        typed("call Eichel")
            .unwrap_err()
            .cause()
            .contains("mapping")
    );
    let by_name = "jass record 1\nhand 1: 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ A♣\nhand 2: A♣ H6 H7 H8 H9 HT HJ HQ HK\nend";
    assert!(
        record::read(by_name)
            .unwrap_err()
            .cause()
            .contains("♣A is in the hand of player 1 too")
    );
}

#[test]
fn a_name_without_quotes_ends_at_a_comment() {
    let name = |line| {
        record::read(&format!("jass record 1\ndealing seeded 1\n{line}\nend"))
            .unwrap()
            .names()[PlayerId::Player1]
            .clone()
    };
    assert_eq!(
        [name("name 1 Team #1"), name("name 1 \"Team #1\" # ours")],
        ["Team", "Team #1"]
    );
}

#[test]
fn a_changed_record_is_refused_or_is_a_game_that_saves_and_loads() {
    let (rng, mut refused) = (&mut jass::Rng::new(1), 0);
    let texts = ["house-rules", "coiffeur", "differenzler"]
        .map(|game| data(&format!("records/format-2/{game}.jass")));
    let words: Vec<&str> = texts
        .iter()
        .flat_map(|text| text.split_inclusive([' ', '\n', '=']))
        .collect();
    for round in 0..1500 {
        let mut changed: Vec<&str> = texts[round % 3].split_inclusive([' ', '\n', '=']).collect();
        let place = rng.below(changed.len().min(150));
        changed[place] = [
            "",
            "4294967295 ",
            "0\n",
            words[rng.below(words.len())],
            words[rng.below(150)],
        ][rng.below(5)];
        match record::read(&changed.concat()) {
            Ok(mut table) => {
                assert_eq!(record::read(&saved(&table)).as_ref(), Ok(&table));
                assert!(table.undo().is_some_and(|(player, action): (_, Action)| {
                    table.apply(player, action).is_ok()
                }));
            }
            Err(_) => refused += 1,
        }
    }
    assert!((750..1500).contains(&refused), "{refused}");
}
