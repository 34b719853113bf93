use crate::games::{self, data};
use jass::{
    Action, Color, Contract, Deal, Dealing, GivenDeal, Phase, PlayerId, ReadError, Rng, Rules,
    Table,
};
use jass::{TeamId, record};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TYPED: &str = "jass record 1
hand 1: S6 S7 S8 S9 S10 SJ SQ SK CA
hand 2: H6 H7 H8 H9 H10 HJ HQ HK DA
hand 3: D6 D7 D8 D9 D10 DJ DQ DK SA
hand 4: C6 C7 C8 C9 C10 CJ CQ CK HA
forehand 1
call D
CA DA DJ C6
SA C7 S6 H6
end
";

fn saved(table: &Table) -> String {
    record::write(table).to_string()
}

fn totals(table: &Table) -> [u32; 2] {
    TeamId::ALL.map(|team| table.score().total_points(team))
}

fn with_head(lines: &str) -> String {
    TYPED.replacen('\n', &format!("\n{lines}\n"), 1)
}

#[test]
fn a_game_saved_at_any_point_loads_equal_and_saves_alike() {
    games::at_every_point(0..80, |table| {
        let text = saved(table);
        let loaded = record::read(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(&loaded, table, "{text}");
        assert_eq!(saved(&loaded), text);
    });
}

#[test]
fn a_loaded_game_goes_on_and_back_as_the_saved_one_does() {
    let rng = &mut Rng::new(1);
    games::at_every_point(200..260, |table| {
        if rng.below(25) > 0 {
            return;
        }
        let (mut original, mut loaded) = (table.clone(), record::read(&saved(table)).unwrap());
        while let Some((player, action)) = games::step(&mut original, rng) {
            loaded.apply(player, action).unwrap();
            assert!(
                loaded
                    .latest_events(player)
                    .eq(original.latest_events(player))
            );
        }
        while let Some(undone) = original.undo() {
            assert_eq!((loaded.undo(), &loaded), (Some(undone), &original));
        }
    });
}

#[test]
fn records_round_trip_for_every_preset_and_dealer() {
    for name in ["javass", "schieber-1000", "schieber-2500", "tournament"] {
        for forehand in PlayerId::ALL {
            let first = GivenDeal::new(Deal::seeded(9, 0)).forehand(forehand);
            let table = Table::builder(Rules::preset(name).unwrap(), Dealing::Seeded(u64::MAX))
                .deals([first]);
            let (mut table, rng) = (table.build().unwrap(), &mut Rng::new(3));
            while games::step(&mut table, rng).is_some() {}
            let loaded = record::read(&saved(&table)).unwrap();
            assert_eq!(
                (loaded.turns()[0].history().forehand(), &loaded),
                (forehand, &table)
            );
        }
        assert_eq!(
            record::read(&with_head(&format!("rules {name}")).replace("call", "contract"))
                .unwrap()
                .rules(),
            &Rules::preset(name).unwrap()
        );
    }
}

#[test]
fn the_saved_records_of_format_1_open_and_are_written_with_all_their_turns() {
    let expected = [
        ("typed", 1, [777, 0], Phase::Over),
        (
            "house-rules",
            1,
            [1480, 310 + 4 * (100 + 100 + 33)],
            Phase::Collecting,
        ),
        ("javass", 11, [724, 1003], Phase::Over),
        ("schieber-2500", 12, [2522, 2373], Phase::Over),
    ];
    for (name, turns, points, phase) in expected {
        let text = data(&format!("records/{name}.jass"));
        let table = record::read(&text).unwrap();
        assert_eq!(
            (table.turns().len(), totals(&table), table.phase()),
            (turns, points, phase),
            "{name}"
        );
        if name != "typed" {
            games::assert_written_as_stored(&text);
        }
    }
}

#[test]
fn a_short_record_is_the_game_that_it_tells() {
    let deal: Deal =
        "S6 S7 S8 S9 S10 SJ SQ SK CA / H6 H7 H8 H9 H10 HJ HQ HK DA / D6 D7 D8 D9 D10 DJ DQ DK SA \
                      / C6 C7 C8 C9 C10 CJ CQ CK HA"
            .parse()
            .unwrap();
    let table = Table::builder(Rules::schieber_1000(), Dealing::Seeded(0));
    let mut table = table
        .deals([GivenDeal::new(deal).forehand(PlayerId::Player1)])
        .build()
        .unwrap();
    table
        .apply(PlayerId::Player1, Contract::from(Color::Diamond))
        .unwrap();
    for action in
        "play CA,play DA,play DJ,play C6,collect,play SA,play C7,play S6,play H6,collect".split(',')
    {
        table
            .apply(
                table.next_player().unwrap(),
                action.parse::<Action>().unwrap(),
            )
            .unwrap();
    }
    assert_eq!(totals(&table), [11 + 11 + 20 + 11, 0]);

    let one_line_deal = format!(
        "jass record 1\ndeal {deal}\n{}",
        &TYPED[TYPED.find("forehand").unwrap()..]
    );
    let forms = [
        TYPED.into(),
        one_line_deal,
        TYPED.to_uppercase(),
        TYPED.to_lowercase(),
        TYPED.replace('\n', "\r\n"),
        TYPED.replace('\n', "\r"),
        TYPED.replace('\n', " \t# a remark\n\n  "),
        TYPED.replace(' ', "\u{a0}"),
        TYPED.replace(' ', ", ").replace("10", "T"),
        TYPED
            .replace('S', "♠\u{fe0f}")
            .replace('H', "♥")
            .replace("call D", "call diamonds by player 1"),
        format!("\u{feff}```text\n{TYPED}```"),
        TYPED.trim_end().into(),
        with_head("Stöck: 20"),
    ];
    for text in forms {
        assert_eq!(record::read(&text).as_ref(), Ok(&table), "{text}");
    }
    assert_eq!(
        record::read("jass record 1\ndealing seeded 7\nturn\nend"),
        Ok(Table::new(Rules::schieber_1000(), 7))
    );
    assert_eq!(
        record::read(&with_head("name 2: Player  two # me"))
            .unwrap()
            .names()[PlayerId::Player2],
        "Player  two"
    );
}

#[test]
fn a_bad_record_names_its_line_and_the_cause() {
    let changed = |from, to| TYPED.replacen(from, to, 1);
    let cases = [
        (
            changed("DJ C6", "DK C6"),
            "line 8: player 3 may not undertrump with ♢K",
        ),
        (
            changed("DJ C6", "DJ HA"),
            "line 8: player 4 must follow ♣ and may not play ♡A",
        ),
        (
            changed("DJ C6", "DJ"),
            "line 9: trick 1 has only 3 of its four cards",
        ),
        (
            changed("DJ C6", "DJ C6 SA"),
            "line 8: a trick has four cards, and ♠A is a fifth",
        ),
        (
            changed("DJ C6", "DJ C6 uncollected"),
            "line 9: player 3 must collect the trick first",
        ),
        (
            changed("DJ C6", "DJ C6 taken by 2"),
            "line 8: player 3 takes the trick, not player 2",
        ),
        (
            changed("DJ C6", "DJ C6 taken by 3 for 24"),
            "line 8: the trick is worth 42, not 24",
        ),
        (
            changed("DJ C6", "DJ taken by 3"),
            "line 8: a trick of 3 cards cannot be taken",
        ),
        (
            changed("SA C7", "trick 3: SA C7"),
            "line 9: this is trick 2, not 3",
        ),
        (
            changed("SA C7", "trick led by 1: SA C7"),
            "line 9: player 3 leads trick 2, not player 1",
        ),
        (
            changed("SA C7", "SA (weis) C7"),
            "line 9: player 3 may declare Weis only with the first card",
        ),
        (
            changed("end", "score 53 1\nend"),
            "line 10: the score is 53 to 0, not 53 to 1",
        ),
        (
            changed("call D", "call D by 2"),
            "line 7: player 2 may not act: it is up to player 1",
        ),
        (
            changed("call D", "push\npush"),
            "line 8: player 3 may not push back and must choose a contract",
        ),
        (
            changed("call D", "call D\ncall H"),
            "line 8: the turn already has its contract",
        ),
        (
            changed("call D", "drawn D"),
            "line 7: these rules draw no contract: write \"call\" or \"contract\"",
        ),
        (
            changed("call D", ""),
            "line 8: player 1 must choose a contract first",
        ),
        (
            changed("call D", "call D now"),
            "line 7: \"now\" does not belong on this line",
        ),
        (
            changed("call D", "\u{1b}[2J"),
            "line 7: \"\\u{1b}[2J\" is neither a keyword nor a card",
        ),
        (
            changed("call D", "target 5"),
            "line 7: \"target\" must come before the first turn",
        ),
        (
            changed("SK CA", "SK"),
            "line 2: player 1 has 8 cards, not 9",
        ),
        (
            changed("HK DA", "HK CA"),
            "line 3: ♣A is in the hand of player 1 too",
        ),
        (
            changed("hand 4", "# hand 4"),
            "line 2: turn 1 lacks the hand of player 4",
        ),
        (
            changed("end", ""),
            "line 9: the record is cut short: its last line must be \"end\"",
        ),
        (
            changed("end", "end\nCA"),
            "line 11: there is more after the record's \"end\"",
        ),
        (
            changed("end", "turn 3\nend"),
            "line 10: this is turn 2, not 3",
        ),
        (
            with_head("dealing seeded 1").replace("end", "turn\npush\nend"),
            "line 12: turn 1 is not finished, so turn 2 cannot begin",
        ),
        (with_head("target 30"), "line 10: the game is over"),
        (
            with_head("target 0"),
            "line 2: invalid rules: the target is 0, and must be from 1 to 50000",
        ),
        (
            with_head("weis off\nweis small"),
            "line 3: \"weis\" is given twice",
        ),
        (
            with_head("weis off\nrules javass"),
            "line 3: \"rules\" must come before single rules",
        ),
        (
            with_head("weis big"),
            "line 2: \"big\" is not a kind of Weis: use large or small or off",
        ),
        (
            with_head("starting-points 0 1000"),
            "line 2: team 2 starts with 1000 points, which must be below 1000",
        ),
        (
            with_head("name 1 \"open"),
            "line 2: the name has no closing quote",
        ),
        (
            with_head(&format!("name 1 {}", "x".repeat(201))),
            "line 2: a name has at most 200 characters",
        ),
        (
            changed("record 1", "record 4"),
            "line 1: record format 4 is unknown: this version of jass reads formats 1 to 3",
        ),
        (
            String::new(),
            "line 1: a record begins with a line such as \"jass record 3\"",
        ),
        (
            "jass record 1\nend".into(),
            "line 2: the record has neither hands nor a \"dealing\" line",
        ),
    ];
    for (text, message) in cases {
        assert_eq!(
            record::read(&text)
                .map(|_| ())
                .map_err(|error| error.to_string()),
            Err(message.into()),
            "{text}"
        );
    }
    let error: ReadError = record::read(&changed("DJ C6", "DK C6")).unwrap_err();
    assert_eq!(
        (error.line(), error.cause()),
        (Some(8), "player 3 may not undertrump with ♢K")
    );
}

#[test]
fn a_record_that_is_cut_anywhere_is_refused() {
    let text = data("records/house-rules.jass");
    for (end, _) in text.trim_end().char_indices() {
        assert!(record::read(&text[..end]).is_err(), "{}", &text[..end]);
    }
}

#[test]
fn the_longest_game_fits_and_more_is_refused() {
    let rules = Rules::tournament()
        .to_builder()
        .target(50_000)
        .build()
        .unwrap();
    let table = Table::builder(rules, Dealing::Javass(1))
        .deals((0..1000).map(|turn| Deal::seeded(1, turn)));
    let (mut table, rng) = (table.build().unwrap(), &mut Rng::new(1));
    while games::step(&mut table, rng).is_some() {}
    let text = saved(&table);
    assert!(table.turns().len() > 600 && text.len() < record::MAX_BYTES / 4);
    assert!(record::read(&text) == Ok(table));

    let cause = |text: String| {
        record::read(&text)
            .map(|_| ())
            .unwrap_err()
            .cause()
            .to_owned()
    };
    assert_eq!(
        cause(text.replace("\nend\n", "\nturn\nend\n")),
        "a record has at most 1000 turns"
    );
    assert_eq!(
        cause(text + &" ".repeat(record::MAX_BYTES)),
        "the record is longer than 4194304 bytes"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_names_survive_and_stay_on_their_lines(
        names in prop::array::uniform4(r#"(["',#\\ \n\r\t\u{0}\u{1b}\u{85}\u{2028}\u{feff}{}]|end|\\u\{41\}|.){0,12}"#),
    ) {
        let table = Table::builder(Rules::tournament(), Dealing::Seeded(1)).names(names).build().unwrap();
        let text = saved(&table);
        prop_assert_eq!(text.lines().count(), saved(&Table::new(Rules::tournament(), 1)).lines().count());
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        prop_assert_eq!(record::read(&text), Ok(table));
    }
}

#[test]
fn an_old_record_is_counted_with_stoeck_shown_early_for_the_berg() {
    let text = data("records/berg-stoeck.jass");
    let table = record::read(&text).unwrap();
    assert_eq!(
        (table.sheet().berg(), totals(&table)),
        (Some(TeamId::Team1), [505, 502])
    );

    // Formats 1 and 2 wrote the score without that Stöck.
    let with_score = |format: u32, score: &str| {
        let text = text.replace("record 1", &format!("record {format}"));
        record::read(&text.replace("end", &format!("score {score}\nend"))).ok()
    };
    for format in 1..=3 {
        assert_eq!(with_score(format, "505 502").as_ref(), Some(&table));
        assert_eq!(
            with_score(format, "485 502").as_ref(),
            Some(&table).filter(|_| format < 3)
        );
        assert_eq!(
            [with_score(format, "505 482"), with_score(format, "486 502")],
            [None, None]
        );
    }
}
