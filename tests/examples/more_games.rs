//! Coiffeur, Differenzler and house rules in `random_game`, `replay`, `solve` and `play`.

use crate::process::{assert_failure, run, run_in, success};
use jass::record;
use std::fs;
use std::path::{Path, PathBuf};

fn extracts() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data")
}

fn whole_files() -> PathBuf {
    std::env::var_os("JASS_REFERENCE_DATA")
        .expect("JASS_REFERENCE_DATA names the reference data")
        .into()
}

/// Returns how many games it has checked.
fn check_games(folder: &Path) -> usize {
    let starting = |text: &str, start: &str| -> Vec<String> {
        text.lines()
            .filter(|line| line.starts_with(start))
            .map(String::from)
            .collect()
    };
    let check = |typed: &String| {
        let turns = starting(typed, "turn ").len();
        assert_eq!(
            success(run("replay", "", typed)),
            format!("turns {turns} cards {} errors 0\n", 36 * turns)
        );
        let written = success(run("replay", "--to record", typed));
        assert_eq!(starting(&written, "score"), starting(typed, "score"));
        assert_eq!(starting(&written, "predict "), starting(typed, "predict "));
        assert_eq!(record::read(&written), Ok(record::read(typed).unwrap()));

        let output = run("replay", "--to jass-kit", typed);
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(1), &b""[..])
        );
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("line 1: invalid game for jass-kit")
        );
    };
    let files = fs::read_dir(folder.join("more_games")).unwrap();
    files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .inspect(check)
        .count()
}

/// Returns how many rows it has checked.
fn check_solved(folder: &Path) -> usize {
    let text = fs::read_to_string(folder.join("solved_more_contracts.tsv")).unwrap();
    let rows = text.lines().filter(|row| !row.starts_with('#'));
    let values: Vec<_> = rows.map(|row| row.split('\t').nth(8).unwrap()).collect();
    assert_eq!(
        success(run("solve", "", &text)).lines().collect::<Vec<_>>(),
        values
    );
    values.len()
}

#[test]
fn replay_writes_each_game_back_whole() {
    assert!(check_games(&extracts()) >= 3);
}

#[test]
fn solve_takes_the_further_contracts() {
    assert!(check_solved(&extracts()) >= 20);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn so_do_they_with_the_whole_reference_files() {
    assert_eq!(
        (check_games(&whole_files()), check_solved(&whole_files())),
        (10, 100)
    );
}

#[test]
fn random_game_plays_every_game_and_house_rules_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let random_game = |arguments: String| run_in(folder.path(), "random_game", &arguments, "");
    let house_rules =
        "\u{feff}# at home\r\nturns 3\r\ncontracts slalom-top misere\r\npush-back on\r\n";
    fs::write(folder.path().join("home.txt"), house_rules).unwrap();

    for (rules, turns, line) in [
        ("coiffeur-8", 16, " row 8 by "),
        ("coiffeur-10", 20, " row 10 by "),
        ("differenzler", 4, "\npredict "),
        ("home.txt", 3, "\npush-back on\n"),
    ] {
        let record = success(random_game(format!("--rules {rules} --format record")));
        assert!(
            record.starts_with("jass record 3\n") && record.contains(line),
            "{record}"
        );
        assert_eq!(
            success(run("replay", "", &record)),
            format!("turns {turns} cards {} errors 0\n", 36 * turns)
        );

        let score = record
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix("score "))
            .unwrap();
        let text = success(random_game(format!("--rules {rules}")));
        assert!(
            text.contains(&format!("Final score {}: ", score.replace(' ', " to "))),
            "{text}"
        );
        for format in ["turns", "transcript"] {
            assert_failure(
                random_game(format!("--rules {rules} --format {format}")),
                "cannot hold",
            );
        }
    }

    fs::write(folder.path().join("typo.txt"), "turns 3\npushback on\n").unwrap();
    assert_failure(
        random_game("--rules typo.txt".into()),
        "typo.txt, line 2: \"pushback\"",
    );
    assert_failure(
        random_game("--rules missing.txt".into()),
        "molotow-three, or give a file",
    );
}

#[test]
fn a_seed_is_the_same_with_a_sign_and_without() {
    let game = |seed: &str| {
        success(run(
            "random_game",
            &format!("--rules differenzler --format record --seed {seed}"),
            "",
        ))
    };
    assert_eq!(game("18446744073709551615"), game("-1"));
    assert_failure(
        run("random_game", "--seed 18446744073709551616", ""),
        "a seed is a whole number",
    );
}

#[test]
fn play_reads_calls_and_predictions_as_it_shows_them() {
    let check = |rules: &str, typed: &str, expected: Option<&str>| {
        let folder = tempfile::tempdir().unwrap();
        let arguments = format!(
            "--rules {rules} --seed 1 --suits swiss --players human,human,human,human --save game.txt"
        );
        success(run_in(folder.path(), "play", &arguments, typed));
        let saved = fs::read_to_string(folder.path().join("game.txt")).unwrap();
        let action = record::read(&saved)
            .unwrap()
            .undo()
            .map(|(_, action)| format!("{action:#}"));
        assert_eq!(action.as_deref(), expected, "{typed}");
    };
    for typed in [
        "Rosen (Zeile 2)",
        "H row 2",
        "ligne 2",
        "2) Rosen",
        "[2] Rosen ×2",
        "Rosen x2",
        "2)",
    ] {
        check("coiffeur-10", typed, Some("call H row 2"));
    }
    for typed in [
        "Rosen ×9",
        "Rosen als Joker\n1",
        "Joker: Rosen\n1",
        "Joker Rosen (row 9)",
        "[9] Joker ×9\nRosen",
    ] {
        check("coiffeur-10", typed, Some("call H row 9"));
    }
    check(
        "coiffeur-10",
        "slalom-bottom row 7",
        Some("call slalom-bottom row 7"),
    );
    for typed in [
        "Rosen ×3",
        "Rosen Zeile 3",
        "Joker 2",
        "Zeile",
        "×2",
        "()",
        "-1",
    ] {
        check("coiffeur-10", typed, None);
    }
    check("schieber-2500", "Obenabe ×3", Some("call O"));
    check("schieber-2500", "Obenabe ×2", None);
    for typed in ["60 Punkte", "60 points", "60P", "60."] {
        check("differenzler", typed, Some("predict 60"));
    }
    for typed in ["60,5", "6 0", ".5", "-5", "6O", "60 Stiche"] {
        check("differenzler", typed, None);
    }
}
