//! Records and serde forms of what came with format 2: house rules, Coiffeur and Differenzler.

use crate::games::{self, data};
use jass::{Action, AnyRules, AnyTable, Contract, PlayerId, PushBack, Rules, differenzler, record};

fn saved(table: &AnyTable) -> String {
    record::write_any(table).to_string()
}

/// Every `score` line of a record was checked when it was read, so a game that is written with them all is whole.
fn assert_written_whole(text: &str) {
    let table = record::read_any(text).unwrap();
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
    assert_eq!(record::read_any(&written), Ok(table));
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
fn saved_games_of_format_2_are_frozen() {
    for game in ["house-rules", "coiffeur", "differenzler"] {
        let text = data(&format!("records/format-2/{game}.jass"));
        assert_eq!(saved(&record::read_any(&text).unwrap()), text);
    }
}

#[test]
fn a_game_saved_at_any_point_loads_equal_and_saves_alike() {
    games::at_every_point_of_any_game(0..60, |table| {
        let text = saved(table);
        let loaded = record::read_any(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!((&loaded, saved(&loaded)), (table, text));
    });
}

#[test]
fn format_2_is_written_only_for_what_format_1_cannot_say() {
    let first_line = |rules: AnyRules| {
        saved(&AnyTable::new(rules, 1))
            .lines()
            .next()
            .unwrap()
            .to_string()
    };
    let builder = || Rules::schieber_2500().to_builder();
    let as_ever = builder()
        .contracts(Contract::SCHIEBER)
        .push_back(PushBack::Never)
        .targets([900, 900])
        .build()
        .unwrap();
    assert_eq!(first_line(as_ever.into()), "jass record 1");
    assert_eq!(
        first_line(builder().push_back(PushBack::Once).build().unwrap().into()),
        "jass record 2"
    );
    assert_eq!(
        first_line(differenzler::Rules::standard().into()),
        "jass record 2"
    );
    for line in [
        "push-back on",
        "rules coiffeur-8",
        "rules differenzler",
        "contracts S misere",
        "targets 5 6",
        "calling coiffeur",
    ] {
        let error =
            record::read_any(&format!("jass record 1\n{line}\ndealing seeded 1\nend")).unwrap_err();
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
        ("exact-bonus 10", 3, "this line is for a Differenzler"),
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
            "no starting points",
        ),
        ("rules differenzler\ncontract O", 4, "Obenabe is not played"),
        (
            "rules differenzler\npredict 1 2 3",
            4,
            "a prediction is missing",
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
    for (lines, line, cause) in cases {
        let error = record::read_any(&format!("jass record 2\ndealing seeded 1\n{lines}\nend"))
            .unwrap_err();
        assert!(
            error.line() == Some(line) && error.cause().contains(cause),
            "{lines}: {error}"
        );
    }
}

#[test]
fn each_reader_of_one_game_refuses_the_other() {
    let [teams, alone] =
        ["coiffeur", "differenzler"].map(|game| data(&format!("records/format-2/{game}.jass")));
    assert_eq!(
        record::write(&record::read(&teams).unwrap()).to_string(),
        teams
    );
    assert_eq!(
        record::write_differenzler(&record::read_differenzler(&alone).unwrap()).to_string(),
        alone
    );
    assert!(
        record::read(&alone)
            .unwrap_err()
            .cause()
            .contains("is of a Differenzler")
    );
    assert!(
        record::read_differenzler(&teams)
            .unwrap_err()
            .cause()
            .contains("is of a game of two teams")
    );
}

#[test]
fn a_file_of_house_rules_reads_as_people_save_it() {
    let house = Rules::schieber_2500()
        .to_builder()
        .contracts([Contract::SlalomTop, Contract::Obenabe])
        .push_back(PushBack::Once);
    let typed = "\u{feff}jass record 2\r\n# ours\r\n\r\nRULES Schieber-2500\r\n Contracts: Obenabe, SLALOM-TOP\r\npush-back = ON\r\n";
    assert_eq!(record::read_rules(typed), Ok(house.build().unwrap().into()));
    assert_eq!(
        record::read_rules("weis off\nhand 1: S6")
            .unwrap_err()
            .to_string(),
        "line 2: \"hand\" begins no line about the rules"
    );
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
        match record::read_any(&changed.concat()) {
            Ok(mut table) => {
                assert_eq!(record::read_any(&saved(&table)).as_ref(), Ok(&table));
                assert!(table.undo().is_some_and(|(player, action): (_, Action)| {
                    table.apply(player, action).is_ok()
                }));
            }
            Err(_) => refused += 1,
        }
    }
    assert!((750..1500).contains(&refused), "{refused}");
}

#[cfg(feature = "serde")]
mod serde {
    use super::*;
    use ::serde::{Serialize, de::DeserializeOwned};
    use jass::{GameEnd, Rng, Table, View};
    use serde_json::{Value, json};

    /// In JSON, and in a format that has no field names.
    fn round_trip<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
        value: T,
    ) -> Value {
        let text = serde_json::to_string(&value).unwrap();
        assert_eq!(
            serde_json::from_str::<T>(&text).unwrap_or_else(|error| panic!("{error}\n{text}")),
            value
        );
        assert_eq!(
            postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
            value
        );
        serde_json::from_str(&text).unwrap()
    }

    /// All that a server sends to a seat.
    fn sent(table: &AnyTable, seat: PlayerId) -> Value {
        match table {
            AnyTable::Teams(table) => round_trip((
                table.view(seat),
                table.latest_events(seat).collect::<Vec<_>>(),
                table.outcome(),
            )),
            AnyTable::Differenzler(table) => round_trip((
                table.view(seat),
                table.latest_events(seat).collect::<Vec<_>>(),
                table.outcome(),
            )),
            _ => unreachable!(),
        }
    }

    #[test]
    fn all_that_a_game_shows_round_trips() {
        let rng = &mut Rng::new(1);
        games::at_every_point_of_any_game(100..140, |table| {
            let seat = PlayerId::ALL[rng.below(4)];
            sent(table, seat);
            if rng.below(20) == 0 {
                let actions = [
                    "push",
                    "call misere",
                    "call H row 2",
                    "call H row 99",
                    "predict 200",
                ]
                .map(|text| text.parse::<Action>().unwrap());
                round_trip((
                    table.clone(),
                    table.rules(),
                    table.phase(),
                    actions,
                    actions.map(|action| table.clone().apply(seat, action)),
                ));
            }
        });
    }

    #[test]
    fn what_a_server_sends_is_frozen() {
        let tables = ["house-rules", "coiffeur", "differenzler"]
            .map(|game| record::read_any(&data(&format!("records/format-2/{game}.jass"))).unwrap());
        let golden: Value = serde_json::from_str(&data("serde/format-2.json")).unwrap();
        let now = json!(tables.map(|table| sent(&table, PlayerId::Player1)));
        assert!(now == golden, "{now}");
    }

    /// Such a format knows a field by its place alone, so a tuple stands for the struct.
    #[test]
    fn without_field_names_the_rules_keep_their_nine_fields() {
        let bytes = |calling: &str| {
            let multipliers = ["S", "H", "D", "C", "O", "U"].map(|contract| (contract, 1_u32));
            let (end, order) = (GameEnd::Target(1000), "stoeck-weis-stich");
            let fields = (
                end,
                &multipliers[..],
                100_u32,
                "large",
                20_u32,
                "optional",
                order,
                calling,
                Some("H7"),
            );
            postcard::to_allocvec(&fields).unwrap()
        };
        let usual = Rules::schieber_1000();
        let house = usual
            .to_builder()
            .push_back(PushBack::Once)
            .build()
            .unwrap();
        for (rules, calling) in [(usual, "schieber"), (house, "schieber; push-back on")] {
            assert_eq!(postcard::to_allocvec(&rules).unwrap(), bytes(calling));
            assert_eq!(postcard::from_bytes(&bytes(calling)), Ok(rules));
        }
    }

    #[test]
    fn without_field_names_a_view_keeps_its_sixteen_fields() {
        let view = Table::new(Rules::coiffeur_8(), 1).view(PlayerId::Player1);
        let forehand = "player 1; open-rows 1 0 1 2 3 4 5 6 7; open-rows 2 0 1 2 3 4 5 6 7";
        let (nothing, no_tricks) = (None::<()>, Vec::<()>::new());
        let fields = (
            view.rules(),
            view.seat(),
            view.hand(),
            0_usize,
            forehand,
            nothing,
            false,
            nothing,
            view.score(),
            no_tricks,
            nothing,
            [0_u32; 4],
            ["{}"; 4],
            nothing,
            [false; 2],
            false,
        );
        let bytes = postcard::to_allocvec(&fields).unwrap();
        assert_eq!(postcard::to_allocvec(&view).unwrap(), bytes);
        assert_eq!(postcard::from_bytes(&bytes), Ok(view));
    }

    #[test]
    fn a_house_rule_is_a_field_and_the_others_are_left_out() {
        let read = |fields: Value| {
            let mut rules = json!(Rules::schieber_1000());
            for (field, value) in fields.as_object().unwrap() {
                rules[field] = value.clone();
            }
            serde_json::from_value::<Rules>(rules).map_err(|error| error.to_string())
        };
        for (fields, lines) in [
            (json!({"push_back": "on"}), "push-back on"),
            (json!({"calling": "schieber; push-back on"}), "push-back on"),
            (json!({"chooser_leads": []}), "lead forehand"),
            (json!({"end": {"targets": [900, 1400]}}), "targets 900 1400"),
            (json!({"strokes": {"berg": 0}}), "strokes berg=0"),
            (
                json!({"weis": "small", "weis_fours": {"9": 150}}),
                "weis small\nweis-fours 9=150",
            ),
        ] {
            assert_eq!(
                AnyRules::from(read(fields).unwrap()),
                record::read_rules(lines).unwrap()
            );
        }
        for (fields, cause) in [
            (json!({"contracts": []}), "no contract to call"),
            (json!({"strokes": {"hill": 1}}), "is not a feat"),
            (
                json!({"rows": [{"factor": 1}]}),
                "missing field `contracts`",
            ),
            (
                json!({"rows": [{"contracts": null, "factor": 1}]}),
                "only Coiffeur has rows",
            ),
            (
                json!({"calling": "schieber; push-back on", "undertrump": "void"}),
                "do not fit the others",
            ),
        ] {
            let message = read(fields).unwrap_err();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_view_that_no_game_leads_to_is_refused() {
        let refusal = |view: &Value, field: &str, value: Value| {
            let mut changed = view.clone();
            changed[field] = value;
            serde_json::from_value::<View>(changed)
                .unwrap_err()
                .to_string()
        };
        let mut table = Table::new(Rules::schieber_2500(), 1);
        table
            .apply(table.next_player().unwrap(), Contract::Obenabe)
            .unwrap();
        let view = json!(table.view(PlayerId::Player1));
        assert!(
            refusal(&view, "stoeck_was_due", json!([true, true]))
                .contains("nobody has asked team 1 for Stöck")
        );
        let view = json!(
            Table::new(
                Rules::schieber_2500()
                    .to_builder()
                    .opening_card(None)
                    .build()
                    .unwrap(),
                1
            )
            .view(PlayerId::Player1)
        );
        assert!(refusal(&view, "turn", json!(255)).contains("255 earlier turns have more points"));
        assert!(refusal(&view, "pushes", json!(2)).contains("may not push back"));
        assert!(refusal(&view, "open_rows", json!([[0], []])).contains("open rows do not fit"));
        assert!(refusal(&view, "row", json!(0)).contains("do not fit the calls"));
        assert!(refusal(&view, "forehand", json!("1; rows 0")).contains("is unknown"));
        let view = json!(Table::new(Rules::coiffeur_8(), 1).view(PlayerId::Player1));
        for rows in [json!(null), json!([[0], [64]])] {
            assert!(refusal(&view, "open_rows", rows).contains("open rows do not fit"));
        }
        assert!(refusal(&view, "turn", json!(1)).contains("open rows do not fit"));

        let mut table = differenzler::Table::new(differenzler::Rules::standard(), 1);
        table.apply(PlayerId::Player1, Action::Predict(60)).unwrap();
        let changes = [
            (
                "predictions",
                json!([60, null, null, null]),
                "not the predictions",
            ),
            ("predicted", json!(5), "four predictions"),
            ("turn", json!(4), "only 4 turns"),
            ("totals_before", json!([1, 0, 0, 0]), "too far from 0"),
        ];
        for (field, value, cause) in changes {
            let mut changed = json!(table.view(PlayerId::Player2));
            changed[field] = value;
            let message = serde_json::from_value::<differenzler::View>(changed)
                .unwrap_err()
                .to_string();
            assert!(message.contains(cause), "{field}: {message}");
        }
    }
}

#[test]
fn rules_that_do_not_go_together_are_refused_at_the_line_that_brings_the_conflict() {
    for (lines, blamed) in [
        ("weis-runs 3=60\nstoeck 20\npush-back on", 1),
        ("rules coiffeur-8\nstoeck 20\nopening-card H7", 2),
        (
            "rows H=1\nweis off\nstoeck 0\npush-back on\nmatch-bonus 0",
            4,
        ),
    ] {
        assert_eq!(record::read_rules(lines).unwrap_err().line(), Some(blamed));
        let error = record::read_any(&format!("jass record 2\n{lines}\ndealing seeded 1\nend"))
            .unwrap_err();
        assert_eq!(error.line(), Some(blamed + 1));
    }
}

#[test]
fn an_empty_file_of_rules_is_refused() {
    for text in ["", "\u{feff}\r\n", "# at home\n"] {
        let error = record::read_rules(text).unwrap_err().to_string();
        assert!(error.starts_with("no rule is stated"), "{error}");
    }
}
