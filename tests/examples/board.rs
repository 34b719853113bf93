//! The example `board`.

use crate::process::{assert_failure, example, run, run_in, success};
use std::fs;
use std::io::{BufRead, BufReader, Write};

#[test]
fn board_counts_and_replays() {
    assert_eq!(success(run("board", "perft othello 8 4", "")), "244\n");
    assert!(success(run("board", "replay othello f5d6", "")).ends_with("\n3 3\n"));
}

#[test]
fn a_record_keeps_its_settings_and_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let board = |arguments: &str, input| run_in(folder.path(), "board", arguments, input);
    let result = |text: String| {
        text.lines()
            .find(|line| line.starts_with("Result"))
            .unwrap()
            .to_owned()
    };
    for (game, settings, players, input) in [
        ("hex", "size=5,swap=true", "random,random", ""),
        ("hex", "size=4", "human,human", "a1\nresign\n"),
        ("othello", "size=6", "random,random", ""),
        ("einstein", "first=blue", "random,random", ""),
    ] {
        let file = format!("{game}-{settings}.txt");
        let played = board(
            &format!("play {game} --set {settings} --players {players} --record {file}"),
            input,
        );
        let played = result(success(played));
        assert_ne!(played, "Result: unfinished");
        for again in [String::new(), format!("--set {settings}")] {
            let replayed = board(&format!("replay {game} --file {file} {again}"), "");
            assert_eq!(result(success(replayed)), played);
        }
    }
    assert_failure(
        board("replay hex --file hex-size=4.txt --set size=5", ""),
        "played with size=4",
    );
}

#[test]
fn a_record_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("keep.txt");
    fs::write(&kept, "a letter").unwrap();
    assert_failure(
        run_in(folder.path(), "board", "play hex --record keep.txt", ""),
        "keep.txt: it exists",
    );
    assert_eq!(fs::read_to_string(kept).unwrap(), "a letter");
}

#[test]
fn a_game_that_is_killed_keeps_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = example(
        "board",
        &["play", "hex", "--players=human,human", "--record=h.txt"],
    );
    let mut child = command.current_dir(&folder).spawn().unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"a1\nb2\n")
        .unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .map(Result::unwrap);
    lines
        .filter(|line| line.starts_with("Moves:"))
        .nth(2)
        .unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("h.txt")).unwrap(),
        "a1 b2\n"
    );
}

#[test]
fn both_swaps_of_hex_are_read() {
    let replay = |moves: &str| {
        run(
            "board",
            &format!("replay hex --set size=2,swap=true {moves}"),
            "",
        )
    };
    // Mirrored, the stone is White's on a2, and White's b2 links it. Left alone, it is Black's, and b2 is Black's too.
    for (moves, result) in [
        ("b1 swap a1 b2", "white wins"),
        ("b1 swap-pieces a1 b2", "white wins"),
        (
            "b1 swap-sides a1 b2",
            "black wins\nThe players changed sides",
        ),
        (
            "--swap sides b1 swap-pieces a1 b2",
            "black wins\nThe players changed sides",
        ),
    ] {
        assert!(success(replay(moves)).contains(result), "{moves}");
    }
    assert_failure(
        replay("b1 swap-sides swap"),
        "move 3: a game has only one swap",
    );
    assert_failure(replay("b1 a1 swap-sides"), "answer to the first stone");
}
