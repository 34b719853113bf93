//! `play` loses no game, and replaces no other file.

use crate::play::{TRUMPED, first_move, folder, play, prepare, saved};
use crate::process::{assert_failure, example};
use jass::PlayerId;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout};

/// A game that goes on while the test changes its files.
struct Running(Child, BufReader<ChildStdout>);

impl Running {
    fn resume(folder: &Path, file: &Path) -> Self {
        let mut command = example("play", &["--resume", file.to_str().unwrap()]);
        let mut child = command.current_dir(folder).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut game = Self(child, output);
        game.answer("");
        game
    }

    /// Types `lines`, and returns what is printed until they are dealt with.
    fn answer(&mut self, lines: &str) -> String {
        // The second mistake is answered only once all that followed from the first is done.
        write!(self.0.stdin.as_ref().unwrap(), "{lines}xyzzy\nplugh\n").unwrap();
        let printed = (&mut self.1).lines().map(Result::unwrap);
        printed
            .take_while(|line| !line.contains("plugh"))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn leave(self) -> std::process::Output {
        self.0.wait_with_output().unwrap()
    }
}

fn has_moved(folder: &Path, file: &str) -> bool {
    first_move(&saved(folder, file)).is_some()
}

#[test]
fn a_file_that_fails_is_tried_again_while_a_spare_has_the_game() {
    let (disk, home) = (prepare("disk", &TRUMPED), folder("home"));
    let mut game = Running::resume(&home, &disk.join("start.txt"));
    fs::remove_dir_all(&disk).unwrap();
    for lines in ["C6\n", "slate\n"] {
        let told = game.answer(lines);
        assert!(
            told.contains("cannot write") && told.contains("jass-1.txt"),
            "{told}"
        );
    }
    assert!(has_moved(&home, "jass-1.txt") && !home.join("jass-2.txt").exists());
    fs::create_dir(&disk).unwrap();
    assert!(game.answer("").contains("start.txt"));
    assert!(!game.answer("").contains("cannot write"));
    assert!(game.leave().status.success() && has_moved(&disk, "start.txt"));
}

#[cfg(unix)]
#[test]
fn leaving_is_an_error_until_the_game_is_saved() {
    for comes_back in [false, true] {
        let (disk, home) = (prepare("lost-disk", &TRUMPED), folder("lost-home"));
        let mut game = Running::resume(&home, &disk.join("start.txt"));
        fs::remove_dir_all(&disk)
            .and(fs::remove_dir(&home))
            .unwrap();
        assert!(game.answer("C6\n").contains("tried again"));
        if comes_back {
            fs::create_dir(&disk).unwrap();
            assert!(game.leave().status.success() && has_moved(&disk, "start.txt"));
        } else {
            assert_failure(game.leave(), "the game is not saved: cannot write");
        }
    }
}

#[test]
fn a_game_that_another_run_has_saved_is_left_alone() {
    for lines in ["", "C7\n"] {
        let folder = prepare("twice", &TRUMPED);
        let mut game = Running::resume(&folder, Path::new("start.txt"));
        play(&folder, "--resume start.txt", "C6\n");
        assert!(game.answer(lines).contains("something else has changed it"));
        assert!(game.leave().status.success());
        assert_eq!(
            first_move(&saved(&folder, "start.txt")),
            "weis C6".parse().ok()
        );
        assert_eq!(has_moved(&folder, "jass-1.txt"), !lines.is_empty());
    }
}

#[test]
fn after_a_change_of_seats_the_slate_has_only_the_viewers_prediction() {
    for (players, input, expected) in [
        ("rule,human,rule,rule", "44\nslate\n", ["?", "44", "?", "?"]),
        (
            "human,human,rule,rule",
            "33\n44\nslate\n1\nslate\n",
            ["?", "44", "?", "?"],
        ),
        (
            "human,human,rule,rule",
            "33\n44\nslate\n",
            ["33", "?", "?", "?"],
        ),
    ] {
        let folder = folder("seats");
        play(&folder, "--rules differenzler --seed 1 --save d", "");
        let output = play(&folder, &format!("--resume d --players {players}"), input);
        let row = output.lines().rfind(|line| line.starts_with(" Prediction"));
        let cells: Vec<&str> = row.unwrap().split_whitespace().skip(1).collect();
        assert_eq!(cells, expected, "{output}");
    }
}

#[test]
fn a_resumed_game_stays_saved_with_its_comments() {
    let folder = prepare("resumed", &TRUMPED);
    let path = folder.join("start.txt");
    let typed = format!(
        "# Sunday at Grandma's\n{}",
        fs::read_to_string(&path).unwrap()
    );
    fs::write(&path, &typed).unwrap();
    play(&folder, "--resume start.txt", "slate\nquit\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), typed);

    for (input, cards_left) in [("C6\nquit\n", 8), ("undo\n", 9)] {
        let output = play(&folder, "--resume start.txt", input);
        assert!(output.ends_with("Saved. Go on with --resume start.txt\n"));
        assert_eq!(
            saved(&folder, "start.txt")
                .view(PlayerId::Player1)
                .hand()
                .size(),
            cards_left
        );
        assert_eq!(
            fs::read_to_string(&path)
                .unwrap()
                .matches("Grandma")
                .count(),
            1
        );
    }
}

#[test]
fn no_way_of_saving_replaces_another_file() {
    let folder = prepare("others", &TRUMPED);
    play(&folder, "--players rule,rule,rule,rule --save over.txt", "");
    fs::write(folder.join("notes.txt"), "milk").unwrap();
    fs::write(folder.join("jass-1.txt"), "eggs").unwrap();
    for (file, cause) in [
        ("start.txt", "unfinished"),
        ("over.txt", "exists"),
        ("notes.txt", "exists"),
        ("jass-1.txt", "exists"),
    ] {
        let before = fs::read(folder.join(file)).unwrap();
        let output = example("play", &["--save", file])
            .current_dir(&folder)
            .output();
        assert_failure(output.unwrap(), cause);
        let output = play(
            &folder,
            "--players human,rule,rule,rule",
            format!("save {file}\n"),
        );
        assert!(
            output.contains(&format!("cannot write {file}: it exists")),
            "{output}"
        );
        assert_eq!(fs::read(folder.join(file)).unwrap(), before);
    }
    let output = play(
        &folder,
        "--players human,rule,rule,rule",
        "save no/such\nsave\n",
    );
    assert!(output.contains("cannot write no/such"));
    assert_eq!(
        saved(&folder, "jass-2.txt").names()[PlayerId::Player2],
        "Eiger (rule)"
    );
}

#[test]
fn a_game_may_be_saved_again_in_a_file_of_its_own() {
    let folder = prepare("own", &TRUMPED);
    play(
        &folder,
        "--save start.txt --resume ./start.txt",
        "save copy.txt\nsave start.txt\nC6\n",
    );
    assert_eq!(
        first_move(&saved(&folder, "start.txt")),
        "weis C6".parse().ok()
    );
    assert_eq!(first_move(&saved(&folder, "copy.txt")), None);
}

#[cfg(unix)]
#[test]
fn a_private_file_and_a_link_stay_what_they_are() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = prepare("link", &TRUMPED);
    let (file, link) = (folder.join("start.txt"), folder.join("link.txt"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("start.txt", &link).unwrap();
    play(&folder, "--resume link.txt", "C6\n");
    assert!(link.is_symlink() && first_move(&saved(&folder, "start.txt")).is_some());
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o600
    );
}

#[test]
fn the_seed_of_a_saved_game_deals_it_again() {
    let folder = folder("seed");
    for (seed, file) in [
        ("14832445836212342322", "a.txt"),
        ("-3614298237497209294", "b.txt"),
    ] {
        play(
            &folder,
            &format!("--players human,rule,rule,rule --seed {seed} --save {file}"),
            "",
        );
    }
    assert!(
        fs::read_to_string(folder.join("a.txt"))
            .unwrap()
            .contains("14832445836212342322")
    );
    assert_eq!(saved(&folder, "a.txt"), saved(&folder, "b.txt"));
}
