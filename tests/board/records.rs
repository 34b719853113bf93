//! Transcripts of Othello and contest records of EinStein. These forms are frozen.

use crate::message;
use jass::Rng;
use jass::board::{
    ContestRecord, CubeColor, EinStein, Game, Othello, OthelloMove, Outcome, Transcript, Turn,
};

const RECORD: &str = include_str!("../data/board/contest.txt");
/// The drawn line of "Othello is Solved" (Takizawa, 2023).
const DRAW: &str = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4\
                    a1a2c1h2h1g2b8a8g7h8h7h6";

#[test]
fn perfect_play_is_a_draw() {
    let transcript: Transcript = DRAW.parse().unwrap();
    assert_eq!(
        (transcript.position().final_score(), transcript.to_string()),
        (Some([32, 32]), DRAW.into())
    );
}

#[test]
fn transcripts_round_trip_in_every_spelling() {
    let (mut rng, mut passes) = (Rng::new(1), 0);
    for size in [4, 4, 4, 6, 8, 10, 12].repeat(5) {
        let start = Othello::new(size).unwrap();
        let mut transcript = Transcript::new(start);
        while let Some(OthelloMove::Place(cell)) = transcript.position().random_move(&mut rng) {
            transcript.place(cell).unwrap();
        }
        assert!(transcript.position().final_score().is_some());
        let moves: Vec<_> = transcript
            .moves()
            .iter()
            .map(|mv| mv.to_string().to_uppercase())
            .collect();
        passes += moves.iter().filter(|mv| *mv == "PASS").count();
        let pairs = moves
            .chunks(2)
            .zip(1..)
            .map(|(pair, number)| format!("{number}. {}\r\n", pair.join(" ")));
        let pgn = format!(
            "\u{feff}[Event \"a [b] c4\"]\r\n[Result \"1-2\"]\r\n\r\n{} 1-2\r\n",
            pairs.collect::<String>()
        );
        for text in [
            transcript.to_string(),
            moves.concat(),
            moves.join(", ").replace("PASS", "pa"),
            pgn,
        ] {
            assert_eq!(
                Transcript::read(start, &text).as_ref(),
                Ok(&transcript),
                "{text}"
            );
        }
    }
    assert!(passes > 10);
}

#[test]
fn bad_transcripts_name_the_move() {
    for (text, expected) in [
        ("f5f5", "move 2: f5 is taken"),
        ("f5 d6 a1", "move 3: a disc on a1 would turn nothing over"),
        ("f5d", "move 2: \"d\" is not a cell"),
        ("f5é4", "move 2: \"é4\" is not a cell"),
        ("f5 56", "move 2: \"56\" is not a cell"),
        ("f5 pass", "move 2: nobody has to pass here"),
        ("f5\n[Event]\nd6", "move 2: a second game begins here"),
        ("[Event\nf5]", "move 1: \"[\" is not a cell"),
        (&format!("{DRAW}a1"), "move 61: the game is over"),
    ] {
        let found = message(text.parse::<Transcript>());
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_contest_record_is_read_and_written() {
    let record: ContestRecord = RECORD.parse().unwrap();
    assert_eq!(
        record.to_string().lines().collect::<Vec<_>>(),
        RECORD.lines().collect::<Vec<_>>()
    );
    assert_eq!(
        (record.teams(), record.result()),
        (["蚂蚁 R", "Bees B"], "后手胜")
    );
    assert_eq!(
        (record.time_and_place(), record.event()),
        ("2019.10.11 14:00 北京", "Final")
    );
    assert_eq!(record.start().to_string(), "ABC..DE...F...a...bc..def R");
    assert_eq!(
        (record.moves().len(), record.position().turn()),
        (12, Turn::Over(Outcome::Win(1)))
    );
}

#[test]
fn contest_records_are_read_leniently() {
    let (expected, lines): (ContestRecord, Vec<_>) =
        (RECORD.parse().unwrap(), RECORD.lines().collect());
    let with_body =
        |change: fn(&str) -> String| format!("{}\n{}", lines[0], change(&lines[1..].join("\n")));
    for text in [
        format!("\u{feff}\n{}\r\n\r\n", lines.join(";\r\n\r\n")),
        lines.join("\r"),
        [&[lines[0], lines[2], "# a remark", lines[1]], &lines[3..]]
            .concat()
            .join("\n"),
        with_body(str::to_lowercase),
        with_body(|body| {
            body.replace(':', "： ")
                .replace(';', "；")
                .replace('(', "（")
                .replace('R', "Ｒ")
        }),
        RECORD.replace("][", "] ["),
        RECORD.replace("[后手胜]", "[]"),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
    }
    let short: ContestRecord = format!("#[a][b][先手胜]\n{}", lines[1..].join("\n"))
        .parse()
        .unwrap();
    assert_eq!(
        (short.teams(), short.result(), short.event()),
        (["a", "b"], "先手胜", "")
    );
    assert_eq!(
        lines[1..]
            .join("\n")
            .parse::<ContestRecord>()
            .unwrap()
            .moves(),
        expected.moves()
    );

    let header = b"#[WTN][\xc2\xec][B][\xba\xf3\xca\xd6\xca\xa4][][]\r\n";
    let legacy =
        ContestRecord::from_bytes(&[header, lines[1..4].join("\r\n").as_bytes()].concat()).unwrap();
    assert_eq!(
        (legacy.teams(), legacy.result(), legacy.moves()),
        (["蚂", "B"], "后手胜", &expected.moves()[..2])
    );
}

#[test]
fn contest_records_round_trip_whoever_begins() {
    let mut rng = Rng::new(2);
    for first in [CubeColor::Red, CubeColor::Blue].repeat(10) {
        let record = ContestRecord::new(EinStein::random(first, &mut rng)).unwrap();
        let mut record = record
            .with_teams("WTN", "先手胜 [;")
            .unwrap()
            .with_event("", "# 1:5;(R5,C3)")
            .unwrap();
        while let Some(mv) = record.position().random_move(&mut rng) {
            if record.position().die().is_none() {
                assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
            }
            record.push(mv).unwrap();
        }
        let first_won = record.position().turn() == Turn::Over(Outcome::Win(first.player()));
        assert_eq!(record.result(), if first_won { "先手胜" } else { "后手胜" });
        assert_eq!(record.to_string().parse(), Ok(record));
    }
}

#[test]
fn bad_contest_records_name_the_line() {
    for (from, to, expected) in [
        (";A3-6", "", "line 2: red's set-up must be six items"),
        ("A3-6", "A3-7", "line 2: \"7\" is not a number from 1 to 6"),
        ("E1-6", "E1-5", "line 3: B5 is on the board twice"),
        ("E1-6", "D1-6", "line 3: two cubes are on d1"),
        ("E1-6", "F1-6", "line 3: f1 is not on the board"),
        (
            "E1-6",
            "A1-6",
            "line 3: a game starts with a blue cube on e1",
        ),
        ("B:", "R:", "line 3: red is set up a second time"),
        (
            "B:",
            "#",
            "line 4: the line with blue's set-up, which begins B:, is missing",
        ),
        ("1:5;", "1:4;", "line 4: the die shows 4, so R4 must move"),
        ("1:5;", "1:0;", "line 4: \"0\" is not a die"),
        ("1:5;", "1:", "line 4: \"1:(R5,C3)\" is not a set-up"),
        ("(R5,C3)", "(R5,D2)", "line 4: R5 cannot step from b4 to d2"),
        ("3:5;", "#", "line 7: this is move 3, not 4"),
        (
            "(B2,A5)",
            "(B2,A5)\n7:1;(R1,C5)",
            "line 10: the game is over",
        ),
        (RECORD, "", "the line with red's set-up"),
    ] {
        let found = message(RECORD.replace(from, to).parse::<ContestRecord>());
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn a_header_stays_a_header() {
    let record: ContestRecord = RECORD.replace("Final", "\u{1b}[2J").parse().unwrap();
    assert_eq!(record.event(), "[2J");
    for name in ["a]b", "a\n1:5;(R5,C3)", "\u{1b}", &"a".repeat(201)] {
        assert!(
            record.clone().with_teams("", name).is_err()
                && record.clone().with_event(name, "").is_err()
        );
    }
    assert!(ContestRecord::new(record.position()).is_err());
}

const SET_UP: &str = "R:A5-1;B5-2;C5-3;A4-4;B4-5;A3-6\nB:E3-1;D2-2;E2-3;C1-4;D1-5;E1-6\n";

#[test]
fn a_header_may_give_the_result_by_colour_and_say_who_began() {
    for (middle, result) in [
        ("[红方先手][红方胜]", "红方胜"),
        ("[蓝方获胜][蓝先]", "蓝方获胜"),
        ("[蓝方先手][后手胜]", "后手胜"),
        ("[红方先手][]", ""),
        ("[红方先手]", ""),
        ("[蓝胜]", "蓝胜"),
    ] {
        let text = format!("#[WTN][红方:A][必胜]{middle}[2022-09-11 X][Cup]\n{SET_UP}");
        let record: ContestRecord = text.parse().unwrap();
        assert_eq!(
            (
                record.teams(),
                record.result(),
                record.time_and_place(),
                record.event()
            ),
            (["红方:A", "必胜"], result, "2022-09-11 X", "Cup"),
            "{middle}"
        );
        assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
        let (in_gb2312, ..) = encoding_rs::GBK.encode(&text);
        assert_eq!(ContestRecord::from_bytes(&in_gb2312), Ok(record));
    }
}

#[test]
fn a_move_written_as_from_and_to_is_named_as_such() {
    let error = |moves: &str| {
        format!("{SET_UP}{moves}")
            .parse::<ContestRecord>()
            .unwrap_err()
            .to_string()
    };
    for (moves, advice) in [
        ("1:5;(B4,C3)", "write (R5,C3)"),
        ("1:3;(C5,D4)", "write (R3,D4)"),
        ("1:5;(R5,C3)\n2:2;(D2,C2)", "write (B2,C2)"),
    ] {
        assert!(
            error(moves).contains("from and to") && error(moves).ends_with(advice),
            "{}",
            error(moves)
        );
    }
    assert!(!error("1:5;(R5,E1)").contains("from and to"));
}
