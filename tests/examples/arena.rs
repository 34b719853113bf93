//! The examples `arena` and `analyse` in every game.

use crate::process::{assert_failure, example, run, success};
use std::fs;

fn arena(arguments: &str) -> String {
    success(run("arena", arguments, ""))
}

#[test]
fn parts_of_every_game_merge_into_the_whole() {
    for game in [
        "--rules coiffeur-8",
        "--rules differenzler --games",
        "--contract misere",
        "--rules bieter",
        "--rules differenzler-three",
    ] {
        let part = |deals| arena(&format!("rule sampling:1 {game} --part --deals {deals}"));
        let merged = success(run("arena", "--merge -", part("2..4") + &part("2")));
        let whole = arena(&format!("rule sampling:1 {game} --deals 4 --threads 2"));
        assert_eq!(whole, format!("rule against sampling:1\n{merged}"));
        assert_eq!(merged.contains("penalty"), game.contains("differenzler"));
    }
}

#[test]
fn every_preset_is_played() {
    for (name, _) in jass::Rules::presets() {
        let report = arena(&format!("rule rule --deals 3 --rules {name}"));
        assert!(
            report.ends_with("wins   50.00% ± 0.00%\n"),
            "{name}: {report}"
        );
    }
}

#[test]
fn rules_come_from_a_file_and_what_does_not_fit_a_game_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.txt");
    fs::write(&file, "\u{feff}Rules Javass\r\n\r\n").unwrap();
    let with_rules = |rules: &str| arena(&format!("rule random --deals 3 --part --rules {rules}"));
    assert_eq!(with_rules(file.to_str().unwrap()), with_rules("javass"));

    for (arguments, cause) in [
        ("mcts rule --rules differenzler", "two teams"),
        ("--rules molotow --contract H", "cannot be fixed"),
        ("rule+random --rules bieter", "no partners"),
        ("--rules coiffeur-8 --contract H", "Coiffeur"),
        ("rule rule --customs", "easy, medium and hard"),
        ("--rules differenzler --count-customs", "no partner"),
        ("rule:5", "takes no iterations"),
    ] {
        assert_failure(run("arena", arguments, ""), cause);
    }
}

#[test]
fn a_merge_names_an_empty_file_and_a_gap() {
    let folder = tempfile::tempdir().unwrap();
    let empty = folder.path().join("empty.txt");
    fs::write(&empty, "").unwrap();
    let parts = ["0..50", "150..200"].map(|it| arena(&format!("rule random --part --deals {it}")));
    let merge = format!("--merge - {}", empty.display());
    let output = run("arena", &merge, parts.concat());
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(errors.contains("50..150") && errors.contains("empty.txt"));
    assert!(output.stdout.starts_with(b"pairs  100\n"));
    assert_eq!(output.status.code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_finished_pairs() {
    let arguments = ["rule", "random", "--part", "--deals=4000000000"];
    let child = example("arena", &arguments).spawn().unwrap();
    // A fifth of a second on the processor is long enough for many pairs.
    let ticks = || -> u32 {
        let status = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        status.split(' ').nth(13).unwrap().parse().unwrap()
    };
    while ticks() < 20 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let mut kill = std::process::Command::new("sh");
    let kill = kill.args(["-c", &format!("kill -INT {}", child.id())]);
    assert!(kill.status().unwrap().success());

    let output = child.wait_with_output().unwrap();
    let line = String::from_utf8(output.stdout).unwrap();
    let pairs = line.parse::<jass::arena::Tally>().unwrap().pairs();
    assert_eq!(line, arena(&format!("rule random --part --deals {pairs}")));
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(errors.contains(&format!("{pairs}..4000000000")), "{errors}");
    assert_eq!(output.status.code(), Some(130));
}

#[test]
fn the_count_of_customs_tells_a_bot_that_keeps_them_from_one_that_does_not() {
    let shares = |bot| -> Vec<Option<u32>> {
        let report = arena(&format!("{bot} rule --deals 300 --count-customs"));
        let rows = report.lines().skip_while(|it| !it.starts_with("cases"));
        let share = |row: &str| {
            row.split_whitespace()
                .nth(1)?
                .strip_suffix('%')?
                .parse()
                .ok()
        };
        rows.skip(1).map(share).collect()
    };
    let (rule, random) = (shares("rule"), shares("random"));
    assert_eq!(rule.len(), 12);
    // Random play may never get to where a custom applies, and then has no share.
    for (rule, random) in rule.into_iter().zip(random) {
        assert!(rule >= Some(75) && random < rule, "{rule:?} {random:?}");
    }
}

#[test]
fn analyse_shows_the_coach_beside_the_hindsight_and_alone_in_differenzler() {
    let deal = "deal S6 S7 S8 H9 HA HK D6 D7 C6 / SA SK S9 H6 DA DK C7 C8 C9 / \
        SJ SQ S10 H10 HQ D8 CA CK CQ / HJ H7 H8 D10 D9 DJ DQ C10 CJ\nforehand 1";
    let schieber = format!("jass record 1\n{deal}\ncall H\nS6 SA SJ HJ\nend\n");
    let report = success(run("analyse", "--level medium", schieber));
    let (hindsight, coach) = report.split_once("could know").unwrap();
    assert!(hindsight.contains("♡J") && coach.contains("in hindsight"));
    assert!(
        coach.contains("Better: ") && coach.contains("partner"),
        "{coach}"
    );

    let differenzler = format!(
        "jass record 2\nrules differenzler\n{deal}\ncontract H\npredict 60 30 40 27\nS6 SA SJ HJ\nend\n"
    );
    let report = success(run("analyse", "--level medium", &differenzler));
    assert!(
        report.contains("predicted 27, took 33") && report.contains("♡J"),
        "{report}"
    );
    assert!(!report.contains("hindsight"));
    assert_failure(run("analyse", "--svg", differenzler), "two teams");
}
