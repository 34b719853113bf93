//! `play` loses no game, and replaces no other file.

use crate::play::{TRUMPED, first_move, folder, play, prepare, saved};
use crate::process::{assert_failure, example};
use jass::PlayerId;
use std::fs;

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
