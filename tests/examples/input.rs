//! Input as Windows, spreadsheets and archives save it.

use crate::process::{assert_failure, example, run, success};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;

const TURNS: &str = include_str!("../data/jass-kit/turns.jsonl");
const RECORD: &str = include_str!("../data/records/typed.jass");
/// The jack of trumps takes the last trick.
const ROW: &str = "schieber\tH\t1\tHJ\tH6\tS7\tS9\t-";

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let (start, end) = text.as_bytes().split_at(text.len() / 2);
    vec![
        windows.clone().into(),
        text.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [gzip(start), gzip(end)].concat(),
        gzip(utf16(u16::to_le_bytes)),
    ]
}

fn observation() -> &'static str {
    include_str!("../data/jass-kit/observations.jsonl")
        .lines()
        .next()
        .unwrap()
}

#[test]
fn every_reader_takes_every_form_of_a_file() {
    let mut readers = vec![
        ("replay", "--to record", format!("{RECORD}{TURNS}")),
        ("analyse", "--svg", RECORD.into()),
        ("solve", "", format!("{ROW}\n{ROW}\n")),
        ("bot", "--level easy", format!("{0}\n{0}\n", observation())),
        (
            "arena",
            "--merge -",
            success(run("arena", "rule random --part --deals 2", "")),
        ),
    ];
    if cfg!(feature = "board") {
        readers.push(("board", "replay othello --file -", "f5\nd6\n".into()));
    }
    if cfg!(feature = "dobble") {
        readers.push((
            "dobble",
            "--symbols-per-card 2 --symbols -",
            "ä\n🐶\nc\n".into(),
        ));
        readers.push(("dobble", "--check -", "1 2\n2 3\n3 1\n".into()));
    }
    for (name, arguments, text) in readers {
        let expected = success(run(name, arguments, &text));
        for form in saved_forms(&text) {
            assert_eq!(success(run(name, arguments, form)), expected, "{name}");
        }
    }
}

#[test]
fn a_broken_or_unknown_archive_is_one_error() {
    let packed = gzip(TURNS);
    let output = run("replay", "", &packed[..packed.len() - 4]);
    assert_eq!(output.stdout, b"turns 8 cards 288 errors 1\n");
    assert_failure(output, "the rest cannot be read");
    assert_failure(
        run("replay", "", [b"PK\x03\x04", &packed[..]].concat()),
        "only gzip",
    );
}

#[test]
fn no_game_comes_from_a_record_with_a_bad_line() {
    let good = success(run("replay", "--to record", RECORD));
    let overlong = format!("rules schieber-2500 # {}", "x".repeat(1 << 20));
    for bad_line in [
        &b"rules schieber-2500 # Z\xfcrich"[..],
        b"name 1 K\xf6bi",
        b"\xff",
        overlong.as_bytes(),
    ] {
        let bad = [b"jass record 1\n", bad_line, b"\ndealing seeded 1\nend\n"].concat();
        let output = run("replay", "--to record", [&bad, RECORD.as_bytes()].concat());
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(1), good.as_bytes())
        );
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(
            errors.contains("line 2: the line is") && errors.ends_with(" errors 1\n"),
            "{errors}"
        );
    }
    // Between two games, a bad line belongs to neither.
    let output = run(
        "replay",
        "--to record",
        [RECORD.as_bytes(), b"# \xe4\n", RECORD.as_bytes()].concat(),
    );
    assert_eq!(
        (output.status.code(), output.stdout),
        (Some(1), good.repeat(2).into())
    );
}

#[test]
fn each_of_many_bad_lines_is_counted() {
    let output = run("replay", "", b"\xe4\n".repeat(300));
    assert_eq!(output.stdout, b"turns 0 cards 0 errors 300\n");
}

#[test]
fn solve_reads_a_spreadsheet() {
    let row = "schieber;H;1;HJ,S6;H6,S8;S7,SA;S9,D6;-";
    let expected = success(run("solve", "", row.replace(';', "\t")));
    let titles = "rules;contract;leader;hand 1;hand 2;hand 3;hand 4;trick";
    for table in [
        format!("{titles}\n{row}").replace(';', "\t"),
        format!("sep=;\n{titles}\n{row}\n;;;;;;;"),
        format!("My endings;;;;;;;\n\n{titles};value\n{row};36"),
        format!("\"sep=,\"\n\"{}\"", row.replace(';', "\",\"")),
        format!("\"{}\"", row.replace(';', "\", \"")),
        row.replace(';', "   "),
        format!("```csv\n{row}\n```"),
        format!("Regeln;Trumpf;Ausspiel;A;B;C;D;Stich\n;{row}"),
        "\tRules\tcontract\tleader\thand_2\thand_1\thand_3\thand_4\ttrick\n0\tschieber\tH\t1.0\tH6,S8\tHJ,S6\tS7,SA\tS9,D6\t".into(),
    ] {
        assert_eq!(success(run("solve", "", &table)), expected, "{table}");
    }
    // What was meant as a position is never taken for a title.
    assert_failure(
        run("solve", "", row.replace("schieber", "shieber")),
        "line 1: the rules",
    );
    assert_failure(
        run("solve", "", format!("hello\n{row}")),
        "line 1: a row needs 8 columns",
    );
    assert_failure(run("solve", "", "hello"), "line 1: a row needs 8 columns");
}

#[test]
fn under_titles_any_column_may_come_first() {
    let table = [
        "rules;contract;leader;hand1;hand2;hand3;hand4;trick",
        "schieber;S;1;S10,SJ,C9;S8,H9,D8;H8,HA,D7;H6,DK,C10,CA;CJ,S9,HJ",
        "javass;H;4;S10,SQ;S9,H7;S6,S8;H9,D6;-",
    ];
    let expected = success(run("solve", "--all", table.join("\n")));
    for first in 0..8 {
        for (sign, quote) in [
            ("\t", ""),
            (";", ""),
            ("|", ""),
            ("  ", ""),
            (",", "\""),
            (";", "\""),
        ] {
            let rows = table.map(|row| {
                let mut cells: Vec<_> = row
                    .rsplit(';')
                    .map(|cell| format!("{quote}{cell}{quote}"))
                    .collect();
                cells.rotate_left(first);
                cells.join(sign)
            });
            assert_eq!(
                success(run("solve", "--all", rows.join("\n"))),
                expected,
                "{rows:?}"
            );
        }
    }
}

#[test]
fn solve_reads_the_words_that_people_use() {
    let solve = |flags, row: &str| run("solve", flags, row.replace(';', "\t"));
    let expected = success(solve("--all", "schieber;D;1;DJ;HA,C6;S7,CA;S9,D6;H10"));
    assert_eq!(
        success(solve(
            "--all",
            "schieber;Ecken;1;Ecken Bauer;Herz Ass, 6c;7♠ A♣;S9,D6;10h"
        )),
        expected
    );
    let swiss = "schieber;Eichel;1;Eichel Under;HA,C6;S7,CA;S9,D6;H10";
    assert_eq!(success(solve("--all --suits swiss", swiss)), expected);
    assert_failure(solve("", swiss), "mapping");
    assert_failure(solve("", "schieber;D;1;A♣,CA;HA,C6;S7,S8;S9,D6;-"), "twice");
}

#[test]
fn bot_reads_an_indented_observation() {
    let line = observation();
    let answer = success(run("bot", "--level easy", line));
    let indented = format!("{:#}", line.parse::<serde_json::Value>().unwrap());
    let flat = indented.replace("  ", "");
    assert_eq!(
        success(run(
            "bot",
            "--level easy",
            [&indented, line, &flat].join("\n")
        )),
        answer.repeat(3)
    );

    let half: Vec<_> = indented.lines().take(4).collect();
    for broken in [
        "{",
        &half.join("\n"),
        &indented.replace("\"trump\":", "trump"),
    ] {
        for next in [line, &indented] {
            let output = run("bot", "--level easy", format!("{broken}\n{next}"));
            let replies = String::from_utf8_lossy(&output.stdout).into_owned();
            assert_eq!(replies.split_once('\n').unwrap().1, answer, "{broken}");
            assert_failure(output, "line 1");
        }
    }
}

#[test]
fn a_closed_standard_error_panics_no_example() {
    for (name, arguments, status) in [
        ("javass_remote", &[][..], 0),
        ("javass_remote", &["--no-such-flag"], 2),
        ("replay", &["-", "no-such-file", "--to=record"], 1),
        ("solve", &["no-such-file"], 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = example(name, arguments).stderr(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{name}");
    }
}
