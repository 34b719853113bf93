use crate::games::data;
use jass::jass_kit::{self, Line};
use jass::scan::{self, Entry};
use jass::{Table, record};

fn first_line(name: &str) -> String {
    data(&format!("jass-kit/{name}"))
        .lines()
        .next()
        .unwrap()
        .into()
}

/// The first line and the number of turns of each entry, or its error.
fn summary(text: &str) -> Vec<String> {
    let describe = |(line, entry): (usize, Entry)| match (entry.table(), entry.view()) {
        (Some(table), None) => format!("line {line}: {} turns", table.turns().len()),
        (None, Some(view)) => format!("line {line}: seen by {}", view.seat()),
        _ => panic!("an entry has a table or a view"),
    };
    scan::entries(text.lines())
        .map(|read| read.map_or_else(|error| error.to_string(), describe))
        .collect()
}

#[test]
fn after_a_bad_entry_the_others_are_still_read() {
    let [turn, state, observation, raw] = [
        "turns.jsonl",
        "states.jsonl",
        "observations.jsonl",
        "raw_line.txt",
    ]
    .map(first_line);
    let lines = [
        &format!("\u{feff}{turn}"),
        &turn[..300],
        &format!("  {state}"),
        "",
        &turn.replace(
            r#"["CQ","C10","C7","H6"],"points":13"#,
            r#"["CQ","C10","C7","H6"],"points":14"#,
        ),
        "jass record 1\ndealing seeded 1\nend",
        "jass record 1\ncall X\npush\nend",
        "jass record 7\nanything\nend",
        "jass record 1\ndealing seeded 1",
        &raw,
        "nonsense",
        r#"01.01.20 12:00:00,000 | INFO | {"rounds":[null]}"#,
        &observation,
        "jass record 1\ndealing seeded 1",
    ];
    let expected = [
        "line 1: 1 turns",
        "line 2: the JSON is cut short",
        "line 3: 1 turns",
        "line 5: trick 1: \"points\" is 14, but the trick is worth 13",
        "line 6: 1 turns",
        "line 10: \"X\" is not a",
        "line 13: record format 7 is unknown",
        "line 17: the record is cut short: its last line must be \"end\"",
        "line 18: 3 turns",
        "line 19: \"nonsense\" is not JSON, and a record begins with \"jass record 1\"",
        "line 21: seen by player 2",
        "line 23: the record is cut short: its last line must be \"end\"",
    ];
    for ending in ["\n", "\r\n", "\r"] {
        let found = summary(&lines.join("\n").replace('\n', ending));
        assert_eq!(found.len(), expected.len(), "{found:?}");
        for (found, start) in found.iter().zip(expected) {
            assert!(found.starts_with(start), "{found}");
        }
    }
}

#[test]
fn a_list_with_an_object_on_each_line_is_a_log() {
    let turn = first_line("turns.jsonl");
    assert_eq!(
        summary(&format!("// exported\n[\n {turn},\n {turn}\n]")),
        ["line 3: 1 turns", "line 4: 1 turns"]
    );
    assert_eq!(
        summary(&format!("[{turn},{turn}]")),
        ["line 1: a log has one JSON object a line, not a list of them"]
    );
}

#[test]
fn cards_in_braces_are_not_taken_for_json() {
    let typed = data("records/typed.jass");
    let braced = typed.replace("D9 C7 S6 H6", "{D9,C7,S6,H6}");
    assert_eq!(
        scan::tables(braced.lines()).collect::<Vec<_>>(),
        [record::read(&typed)]
    );
}

#[test]
fn an_illegal_card_in_a_log_is_named_with_its_trick_and_seat() {
    let state = r#"{"trump":0,"dealer":1,"tricks":[{"cards":["CA","DA","DK"]}],"player":[
        {"hand":["S6","S7","S8","S9","S10","SJ","SQ","SK"]},{"hand":["C6","C7","C8","C9","C10","CJ","CQ","CK","HA"]},
        {"hand":["D6","D7","D8","D9","D10","DJ","DQ","SA"]},{"hand":["H6","H7","H8","H9","H10","HJ","HQ","HK"]}]}"#;
    assert_eq!(
        summary(state),
        ["line 1: trick 1: player 3 may not undertrump with ♢K (player 3 is seat 2)"]
    );
}

#[test]
fn an_object_may_be_spread_over_lines() {
    let turn = first_line("turns.jsonl");
    let pretty = format!(
        "{:#}",
        serde_json::from_str::<serde_json::Value>(&turn).unwrap()
    );
    let entry = Entry::JassKit(turn.parse::<Line>().unwrap());
    let (text, length) = (
        format!("{pretty}\n{pretty}\n{turn}"),
        pretty.lines().count(),
    );
    let entries: Result<Vec<_>, _> = scan::entries(text.lines()).collect();
    assert_eq!(
        entries.unwrap(),
        [1, 1 + length, 1 + 2 * length].map(|line| (line, entry.clone()))
    );
}

#[test]
fn tables_come_out_of_every_format_that_shows_all_hands() {
    let (saved, state) = (data("records/house-rules.jass"), first_line("states.jsonl"));
    let text = format!("{state}\n{}\n{saved}", first_line("observations.jsonl"));
    let tables: Vec<Result<Table, _>> = scan::tables(text.lines().map(String::from)).collect();
    assert_eq!(
        (&tables[0], &tables[2], tables.len()),
        (&jass_kit::read_state(&state), &record::read(&saved), 3)
    );
    let error = tables[1].as_ref().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2: an observation shows only one hand, and a game needs all four"
    );
}

#[test]
fn a_log_is_read_no_further_than_it_is_asked_for() {
    let turn = first_line("turns.jsonl");
    let lines = (0..).map(|number| {
        if number < 3 {
            &turn
        } else {
            panic!("line {number} was read ahead")
        }
    });
    assert_eq!(scan::tables(lines).take(3).filter(Result::is_ok).count(), 3);
}

#[test]
fn an_endless_entry_is_refused_at_its_limit() {
    let filler = format!("  \"{}\":0,", "x".repeat(1000));
    let causes = |first, filler: &str| {
        let lines = [first].into_iter().chain(std::iter::repeat_n(filler, 5000));
        scan::tables(lines)
            .map(|read| read.map(|_| ()).unwrap_err().cause().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        causes("{", &filler),
        ["the message is longer than 1048576 bytes"]
    );
    assert_eq!(
        causes("jass record 1", &format!("push # {filler}")),
        ["the record is longer than 4194304 bytes"]
    );
}

#[test]
fn every_game_of_format_2_is_an_entry() {
    let [coiffeur, differenzler] =
        ["coiffeur_2", "differenzler_2"].map(|name| data(&format!("more_games/{name}.jass")));
    let text = format!("{differenzler}{coiffeur}");
    let entries: Vec<_> = scan::entries(text.lines())
        .map(|read| read.unwrap().1)
        .collect();
    assert_eq!(
        entries,
        [
            Entry::Record(record::read(&differenzler).unwrap()),
            Entry::Record(record::read(&coiffeur).unwrap()),
        ]
    );
    let tables: Vec<_> = scan::tables(text.lines()).collect();
    assert_eq!(
        tables,
        [record::read(&differenzler), record::read(&coiffeur)]
    );
}

#[test]
fn a_broken_object_over_many_lines_is_one_error() {
    let turn = first_line("turns.jsonl");
    let pretty = format!("{:#}", turn.parse::<serde_json::Value>().unwrap());
    let broken = pretty.replacen("\"dealer\":", "dealer", 1);
    let found = summary(&format!("{broken}\n{pretty}"));
    assert!(
        found[0].starts_with("line 1: bad JSON in the object's line"),
        "{found:?}"
    );
    assert_eq!(
        found[1..],
        [format!("line {}: 1 turns", broken.lines().count() + 1)]
    );
}
