//! The examples that read and print, and what scripts rely on in them.

use crate::process::{EXAMPLES, assert_failure, run, success};

#[test]
fn every_example_has_help_and_refuses_an_unknown_flag_in_one_line() {
    assert!(EXAMPLES.len() >= 10);
    for name in EXAMPLES
        .iter()
        .map(|path| path.file_stem().unwrap().to_str().unwrap())
    {
        assert!(
            success(run(name, "--help", "")).contains("Usage:"),
            "{name}"
        );
        assert_failure(run(name, "--no-such-flag", ""), "--no-such-flag");
    }
}

#[test]
fn random_game_plays_the_courses_game() {
    let transcript = success(run("random_game", "--seed 2019 --format transcript", ""));
    let expected = include_str!("../data/javass/transcript_2019.txt")
        .lines()
        .filter(|line| !line.starts_with('#'));
    assert!(
        expected.clone().count() > 100
            && expected
                .zip(transcript.lines())
                .all(|(expected, line)| expected == line)
    );
    assert_failure(run("random_game", "--rules coiffeur", ""), "coiffeur");
}

#[test]
fn replay_reads_what_random_game_and_replay_write() {
    for rules in ["javass", "schieber-1000", "schieber-2500", "tournament"] {
        let record = success(run(
            "random_game",
            &format!("--seed -7 --rules {rules} --format record"),
            "",
        ));
        let summary = success(run("replay", "", &record));
        assert!(
            summary.ends_with(" errors 0\n") && !summary.starts_with("turns 0"),
            "{summary}"
        );
        assert_eq!(success(run("replay", "--to record", &record)), record);
        assert_eq!(
            success(run(
                "replay",
                "",
                success(run("replay", "--to jass-kit", &record))
            )),
            summary
        );
    }
}

#[test]
fn replay_counts_a_bad_line_and_goes_on() {
    let output = run(
        "replay",
        "",
        format!(
            "{{\"game\":\n{}",
            include_str!("../data/jass-kit/turns.jsonl")
        ),
    );
    assert_eq!(output.stdout, b"turns 8 cards 288 errors 1\n");
    assert_failure(output, "line 1");
}

#[test]
fn solve_prints_the_values_of_the_rows() {
    let rows = include_str!("../data/solved_endings.tsv")
        .lines()
        .filter(|row| !row.starts_with('#'));
    let expected: String = rows
        .map(|row| row.splitn(9, '\t').last().unwrap().to_owned() + "\n")
        .collect();
    assert_eq!(
        success(run(
            "solve",
            "--all --threads 2 tests/data/solved_endings.tsv",
            ""
        )),
        expected
    );
    for ending in ["\r\n", "\r"] {
        let rows = [
            "# One trick",
            "schieber\tH\t1\tHJ\tH6\tS7\tS9\t-",
            "",
            "javass\tS\t1\tHJ\tH6\tS7\tS9\t-",
        ];
        assert_eq!(success(run("solve", "", rows.join(ending))), "25\n0\n");
    }
    assert_failure(
        run("solve", "", "\nschieber\tH\t1\tHJ\tHJ\tS7\tS9\t-\n"),
        "line 2",
    );
}

#[test]
fn analyse_finds_the_turn_and_names_what_is_missing() {
    let record = "\u{feff}jass record 1\r\nturns 1\r\nname 1 <b>&\r\n\
        deal S6 S7 S8 S9 ST SJ SQ SK CA / H6 H7 H8 H9 HT HJ HQ HK DA / D6 D7 D8 D9 DT DJ DQ DK SA / \
        C6 C7 C8 C9 CT CJ CQ CK HA\r\nforehand 1\r\ncall D\r\nCA DA DJ C6\r\nend\r\n";
    let table = success(run("analyse", "--level medium", record));
    assert!(
        table.starts_with("Trump ♢.") && table.contains("♢J") && table.contains("hindsight"),
        "{table}"
    );
    let drawing = success(run("analyse", "- --svg", record));
    assert!(
        drawing.starts_with("<svg") && drawing.contains("&lt;b&gt;&amp;"),
        "{drawing}"
    );

    assert_failure(
        run("analyse", "tests/data/jass-kit/turns.jsonl --turn 9", ""),
        "no turn 9; the last is 8",
    );
    assert_failure(
        run("analyse", "", record.replace("DJ C6", "D6 C6")),
        "line 7: player 3 may not undertrump",
    );
    assert_failure(
        run("analyse", "", b"jass record 1\nname 1 K\xf6nig\nend\n"),
        "line 2: the line is not UTF-8",
    );
    assert_failure(run("analyse", "", ""), "no game");
}

#[cfg(feature = "training")]
#[test]
fn train_writes_weights_that_the_bots_load_and_resumes_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let (weights, checkpoint) = (folder.path().join("weights.bin"), folder.path().join("run"));
    let train = |turns| {
        let (out, checkpoint) = (
            folder.path().to_str().unwrap(),
            checkpoint.to_str().unwrap(),
        );
        let arguments = ["--turns", turns, "--out", out, "--checkpoint", checkpoint];
        crate::process::example("train", &arguments)
            .output()
            .unwrap()
    };
    assert!(success(train("1")).starts_with("turns 1 "));
    assert!(jass::bots::training::Model::new(&std::fs::read(weights).unwrap()).is_some());
    assert!(success(train("2")).starts_with("turns 2 "));

    std::fs::write(&checkpoint, "some other file").unwrap();
    assert!(!train("3").status.success());
    assert_eq!(std::fs::read(&checkpoint).unwrap(), b"some other file");
}
