//! The example `play`, with its input from a pipe.

use crate::process::{assert_failure, example, success};
use jass::{Action, Call, Color, Deal, Dealing, GivenDeal, PlayerId, Rules, Table, TeamId, record};
use std::io::Write;
use std::path::{Path, PathBuf};

/// An empty folder for one test's games.
fn folder(test: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("play")
        .join(test);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

fn play(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> String {
    let arguments: Vec<&str> = arguments.split(' ').collect();
    let mut game = example("play", &arguments)
        .current_dir(folder)
        .env("NO_COLOR", "1")
        .spawn()
        .unwrap();
    // The pipe holds it all, and the game may end before it is read.
    let _ = game.stdin.take().unwrap().write_all(input.as_ref());
    success(game.wait_with_output().unwrap())
}

fn saved(folder: &Path, file: &str) -> Table {
    record::read(&std::fs::read_to_string(folder.join(file)).unwrap()).unwrap()
}

/// Saves as `start.txt` a game in which player 3 is forehand, after these actions.
fn prepare(test: &str, actions: &[&str]) -> PathBuf {
    let deal: Deal = "S6 S7 S8 H6 C6 C7 DK DJ D6 / S9 S10 SJ SQ SK SA H7 H8 H9 / CA C8 C9 C10 CJ CQ CK H10 HJ / \
                      DA D7 D8 D9 D10 DQ HQ HK HA"
        .parse()
        .unwrap();
    let table = Table::builder(Rules::schieber_1000(), Dealing::Seeded(1));
    let table = table.names(["You (human)", "B (rule)", "C (rule)", "D (rule)"]);
    let mut table = table
        .deals([GivenDeal::new(deal).forehand(PlayerId::Player3)])
        .build()
        .unwrap();
    for action in actions {
        table
            .apply(
                table.next_player().unwrap(),
                action.parse::<Action>().unwrap(),
            )
            .unwrap();
    }
    let folder = folder(test);
    std::fs::write(folder.join("start.txt"), record::write(&table).to_string()).unwrap();
    folder
}

const TRUMPED: [&str; 3] = ["call D", "play CA", "play DA"];

fn first_move(table: &Table) -> Option<Action> {
    table.turns()[0]
        .actions()
        .find(|&(player, _)| player == PlayerId::Player1)
        .map(|(_, action)| action)
}

#[test]
fn a_mistyped_or_illegal_card_is_explained_and_asked_for_again() {
    let folder = prepare("mistakes", &TRUMPED);
    let input = [
        b"banana\n\xff\n\n0\nSA\nS6\nDK\n",
        &[b'x'; 5000][..],
        b"\n Six of CLUBS\r\n",
    ]
    .concat();
    let output = play(&folder, "--resume start.txt --save end.txt", input);
    let mut output = output.as_str();
    assert!(!output.contains('\u{1b}'));
    for explanation in [
        "\"banana\" is not a card",
        "the line is not UTF-8",
        "Type the number or the name of a card",
        "The numbers go from 1 to 9.",
        "You do not hold Ace of Spades.",
        "You may not play Six of Spades: you must follow Clubs or trump.",
        "You may not undertrump with King of Diamonds",
        "the line is longer than 4096 bytes",
        "You declare a Weis of 100.",
        "Saved. Go on with --resume end.txt",
    ] {
        output = output.split_once(explanation).expect(explanation).1;
    }
    assert_eq!(
        first_move(&saved(&folder, "end.txt")),
        "weis C6".parse().ok()
    );
}

#[test]
fn the_table_shows_the_trick_and_marks_the_playable_cards() {
    let output = play(
        &prepare("picture", &TRUMPED),
        "--resume start.txt --suits swiss --language de",
        "",
    );
    let picture: Vec<&str> = output
        .lines()
        .skip_while(|line| !line.starts_with("Jass"))
        .take(16)
        .collect();
    assert_eq!(
        picture.join("\n") + "\n",
        include_str!("../data/play_screen.txt")
    );
    assert!(output.ends_with("Uf Widerluege!\n"));
}

#[test]
fn weis_can_be_kept_quiet_and_a_move_taken_back() {
    let folder = prepare("undo", &TRUMPED);
    let output = play(
        &folder,
        "--resume start.txt",
        "undo\nC6\nundo\nweis\npuur\nsave\nquit\nC7\n",
    );
    assert!(output.contains("You have made no move to take back."));
    assert_eq!(
        first_move(&saved(&folder, "start.txt")),
        "play DJ".parse().ok()
    );
}

#[test]
fn a_push_cannot_be_pushed_back() {
    let folder = prepare("push", &["push"]);
    let output = play(
        &folder,
        "--resume start.txt --save end.txt --suits swiss",
        "gschobe\n7\nSchellen\n",
    );
    assert!(
        output.contains("Your partner has pushed")
            && output.contains("The numbers go from 1 to 6.")
    );
    assert_eq!(
        first_move(&saved(&folder, "end.txt")),
        Some(Call::Contract(Color::Club.into()).into())
    );
}

#[test]
fn a_hint_values_the_playable_cards() {
    let output = play(&prepare("hint", &TRUMPED), "--resume start.txt", "?\n");
    let hint = output
        .lines()
        .find_map(|line| line.strip_prefix("Points to expect: "))
        .unwrap();
    let mut cards: Vec<&str> = hint
        .split(" · ")
        .map(|entry| entry.split_once(' ').unwrap().0)
        .collect();
    cards.sort_unstable();
    assert_eq!(cards, ["♣6", "♣7", "♦J"]);
}

#[test]
fn saving_never_replaces_another_kind_of_file() {
    let folder = folder("files");
    std::fs::write(folder.join("notes.txt"), "milk").unwrap();
    std::fs::write(folder.join("jass-1.txt"), "eggs").unwrap();
    let output = play(
        &folder,
        "--seed 1 --players human,rule,rule,rule",
        "save notes.txt\nsave no/such\nsave\n",
    );
    assert!(output.contains("is not a saved game") && output.contains("cannot save to no/such"));
    assert_eq!(
        ["notes.txt", "jass-1.txt"].map(|file| std::fs::read(folder.join(file)).unwrap()),
        [b"milk", b"eggs"]
    );
    assert_eq!(
        saved(&folder, "jass-2.txt").names()[PlayerId::Player2],
        "Eiger (rule)"
    );
}

#[test]
fn a_new_game_never_replaces_an_unfinished_one() {
    let folder = prepare("unfinished", &TRUMPED);
    let before = saved(&folder, "start.txt");
    assert_failure(
        example("play", &["--save", "start.txt"])
            .current_dir(&folder)
            .output()
            .unwrap(),
        "unfinished",
    );
    assert_eq!(saved(&folder, "start.txt"), before);
    play(&folder, "--save start.txt --resume ./start.txt", "C6\n");
    assert_eq!(
        first_move(&saved(&folder, "start.txt")),
        "weis C6".parse().ok()
    );
}

#[test]
fn whole_games_end_with_the_result_of_the_record() {
    let folder = folder("whole");
    for (rules, players) in [
        ("javass", "human,rule,human,random"),
        ("schieber-2500", "rule,random,rule,random"),
    ] {
        let arguments =
            format!("--seed -3 --rules {rules} --players {players} --names A,B,C,D --save end.txt");
        let output = play(
            &folder,
            &arguments,
            "1\n2\n3\n4\n5\n6\n7\n8\n9\n".repeat(300),
        );
        let outcome = saved(&folder, "end.txt").outcome().unwrap();
        let (winner, points) = (outcome.winner().unwrap(), |team| outcome.total_points(team));
        let team = if winner == TeamId::Team1 {
            "A & C"
        } else {
            "B & D"
        };
        let result = format!(
            "{team} win, {} to {}.",
            points(winner),
            points(winner.other())
        );
        assert!(
            output.lines().last().unwrap().starts_with(&result),
            "{output}"
        );
    }
}

#[test]
fn bad_arguments_get_one_line() {
    let run = |arguments: &[&str]| example("play", arguments).output().unwrap();
    assert_failure(run(&["--players", "human,hard"]), "four seats");
    assert_failure(
        run(&["--players", "human,hard,hard,genius"]),
        "use human, random, rule",
    );
    assert_failure(
        run(&["--resume", "no-such-game.txt"]),
        "cannot read no-such-game.txt",
    );
    assert_failure(run(&["--resume", "Cargo.toml"]), "Cargo.toml: line 1");
}
