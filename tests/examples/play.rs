//! The example `play`, with its input from a pipe.

use crate::process::{assert_failure, example, success};
use jass::{
    Action, Call, Color, Contract, Deal, Dealing, GivenDeal, PlayerId, Rules, ScoreItem, Side,
    Table, TeamId, record,
};
use std::io::Write;
use std::path::{Path, PathBuf};
use unicode_width::UnicodeWidthStr;

/// An empty folder for one test's games.
pub fn folder(test: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("play")
        .join(test);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn play(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> String {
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

pub fn saved(folder: &Path, file: &str) -> Table {
    record::read(&std::fs::read_to_string(folder.join(file)).unwrap()).unwrap()
}

/// Saves as `start.txt` a game in which player 3 is forehand, after these actions.
pub fn prepare(test: &str, actions: &[&str]) -> PathBuf {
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

pub const TRUMPED: [&str; 3] = ["call D", "play CA", "play DA"];

pub fn first_move(table: &Table) -> Option<Action> {
    table.turns()[0]
        .actions()
        .find(|&(player, _)| player == PlayerId::Player1)
        .map(|(_, action)| action)
}

#[test]
fn a_mistyped_or_illegal_card_is_explained_and_asked_for_again() {
    let folder = prepare("mistakes", &TRUMPED);
    let input = [
        b"banana\nlast\n\xff\n\n0\nSA\nS6\nDK\n",
        &[b'x'; 5000][..],
        b"\n Six of CLUBS\r\n",
    ]
    .concat();
    let output = play(&folder, "--resume start.txt --save end.txt", input);
    let mut output = output.as_str();
    assert!(!output.contains('\u{1b}'));
    for explanation in [
        "\"banana\" is not a card",
        "\"last\" is not a card",
        "the line is not UTF-8",
        "Type the number or the name of a card",
        "The numbers go from 1 to 9.",
        "You do not hold the Ace of Spades.",
        "You may not play the Six of Spades: you must follow Clubs or trump.",
        "You may not undertrump with the King of Diamonds",
        "longer than 4096 bytes",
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
        .skip_while(|line| !line.starts_with("Schieber bis"))
        .take(16)
        .collect();
    assert_eq!(
        picture.join("\n") + "\n",
        include_str!("../data/play_screen.txt")
    );
    assert!(output.ends_with("Weiter geht es mit --resume start.txt\n"));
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
fn a_hint_names_a_playable_card_and_its_reason() {
    let output = play(&prepare("hint", &TRUMPED), "--resume start.txt", "?\n");
    let hint = output.lines().find_map(|line| line.strip_prefix("Hint: "));
    let (card, reason) = hint.unwrap().split_once(". ").unwrap();
    assert!(
        ["Six of Clubs", "Seven of Clubs", "Jack of Diamonds"].contains(&card),
        "{card}"
    );
    assert!(reason.split(' ').count() > 3, "{reason}");
}

#[test]
fn a_trick_shows_the_points_that_the_slate_adds() {
    let folder = folder("points");
    let arguments = "--seed 3 --players rule,rule,rule,rule --names A,B,C,D --rules schieber-2500 --save end.txt";
    let output = play(&folder, arguments, "");
    let scored = |team: &str| -> i32 {
        let lines = output.lines().filter_map(|line| line.strip_prefix(team));
        lines
            .map(|rest| rest.split(' ').next().unwrap().parse::<i32>().unwrap())
            .sum()
    };
    let table = saved(&folder, "end.txt");
    let tricks = |team: TeamId| {
        let team = Side::from(team);
        let entries = table.sheet().entries().iter();
        let tricks =
            entries.filter(|entry| entry.side == team && matches!(entry.item, ScoreItem::Trick(_)));
        tricks.map(|entry| entry.points).sum::<i32>()
    };
    assert_eq!(
        ["A and C score ", "B and D score "].map(scored),
        TeamId::ALL.map(tricks)
    );
}

#[test]
fn a_coiffeur_call_is_a_row_a_name_or_both() {
    let row = |contract: &str, row| Call::Row {
        contract: contract.parse().unwrap(),
        row,
    };
    for (input, call, said) in [
        ("3", row("S", 2), "Du sagst Schilten an."),
        ("Rosen", row("H", 1), "Die Runde zählt für Zeile 2."),
        ("9\n2", row("H", 8), "[2] ✿ Rosen ×9"),
        ("Rosä 10", row("H", 9), "Zeile 10"),
        ("joker obenabe\n2", row("O", 9), "[2] ↓ Obenabe ×10"),
        (
            "slalom\n2",
            row("slalom-bottom", 6),
            "[2] ↑ Slalom von unten ×7",
        ),
        (
            "1 Rosen\n1",
            row("D", 0),
            "Rosen passt nicht in die Zeile 1.",
        ),
        (
            "Misère\n12\n11",
            Call::Push,
            "Misère gibt es nach diesen Regeln nicht.",
        ),
    ] {
        let folder = folder("coiffeur");
        let arguments = "--rules coiffeur-10 --players human,rule,rule,rule --seed 1 --suits swiss --language de --save end.txt";
        let output = play(&folder, arguments, input);
        assert!(output.contains(said), "{input}: {output}");
        assert_eq!(
            first_move(&saved(&folder, "end.txt")),
            Some(call.into()),
            "{input}"
        );
    }
}

#[test]
fn house_rules_come_from_a_file_as_windows_saves_it() {
    let folder = folder("house");
    let lines =
        "\u{feff}# At home\r\nrules schieber-2500\r\ncontracts S H slalom-top slalom-bottom\r\n";
    let utf16: Vec<u8> = lines.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.join("home.txt"), utf16).unwrap();
    play(
        &folder,
        "--rules home.txt --rule target=300 --save end.txt",
        "",
    );
    let contracts =
        ["S", "H", "slalom-top", "slalom-bottom"].map(|code| code.parse::<Contract>().unwrap());
    let rules = Rules::schieber_2500()
        .to_builder()
        .contracts(contracts)
        .target(300);
    assert_eq!(saved(&folder, "end.txt").rules(), &rules.build().unwrap());
}

/// Answers that get through any prompt: the first legal number is played, or predicted.
fn numbers(rounds: usize) -> String {
    "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n".repeat(rounds)
}

#[test]
fn every_game_is_played_to_its_end_in_two_sittings_and_fits_80_columns() {
    let commands = "help\nrules\nslate\nbanana\n";
    let every_contract =
        "contracts=S,H,D,C,O,U,slalom-top,slalom-bottom,guschti4-top,guschti4-bottom,misere";
    for (rules, language, english) in [
        ("--rules coiffeur-10", "de", false),
        ("--rules differenzler", "it", false),
        (
            "--rules schieber-2500 --rule contracts=slalom-top,guschti4-bottom",
            "fr",
            false,
        ),
        (&format!("--rule {every_contract}"), "en", true),
    ] {
        let folder = folder("sittings");
        let look = format!("--language {language} --suits swiss");
        let players = "--players human,rule,rule,rule --names Wolfgangerich,漢字漢字漢字漢字,Matterhornli,Zoe\u{308}";
        let first = play(
            &folder,
            &format!("{rules} {look} {players} --seed 2 --save game.txt"),
            commands.to_string() + &numbers(2),
        );
        let table =
            || record::read(&std::fs::read_to_string(folder.join("game.txt")).unwrap()).unwrap();
        assert_eq!(table().next_player(), Some(PlayerId::Player1));
        let second = play(
            &folder,
            &format!("--resume game.txt {look}"),
            commands.to_string() + &numbers(400),
        );
        assert_eq!(table().next_player(), None, "{rules}");
        for line in first.lines().chain(second.lines()) {
            assert!(line.width() <= 80, "{line}");
            let is_english = line
                .split(' ')
                .any(|word| ["the", "You", "your", "Turn", "is"].contains(&word));
            assert!(english || !is_english, "{line}");
        }
    }
}

#[test]
fn commands_are_in_the_tables_language() {
    let folder = prepare("german", &TRUMPED);
    let input =
        "hilfe\nKreuz 6\nzurueck\nRückblick\nweis\nBuur\nspeichern neu.txt\nbeenden\nKreuz 7\n";
    let output = play(&folder, "--resume start.txt --language de", input);
    for said in [
        "speichern [DATEI]",
        "Es ist noch keine Runde zu Ende.",
        "Du schweigst",
        "Gespeichert.",
    ] {
        assert!(output.contains(said), "{said}: {output}");
    }
    let table = saved(&folder, "neu.txt");
    assert_eq!(first_move(&table), "play DJ".parse().ok());
    assert_eq!(table.view(PlayerId::Player1).hand().size(), 8);
}

#[test]
fn a_finished_turn_is_reviewed() {
    let arguments =
        "--rules tournament --rule turns=2 --players human,rule,rule,rule --seed 1 --save end.txt";
    let folder = folder("review");
    play(&folder, arguments, numbers(6));
    let table = saved(&folder, "end.txt");
    assert_eq!((table.turns().len(), table.outcome()), (2, None));
    let output = play(&folder, "--resume end.txt", "review\n");
    let review = output.split_once("Review · Turn 1\n").unwrap().1;
    let cards = review
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    assert_eq!(cards.clone().count(), 9, "{review}");
    assert!(
        cards.clone().next_back().unwrap().contains("No choice"),
        "{review}"
    );
}

#[test]
fn whole_games_end_with_the_result_of_the_record() {
    for (rules, players) in [
        ("javass", "human,rule,human,random"),
        ("schieber-2500", "rule,random,rule,random"),
    ] {
        let folder = folder("whole");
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
            "A and C"
        } else {
            "B and D"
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
    assert_failure(run(&["--rules", "skat"]), "molotow or molotow-three");
    assert_failure(run(&["--rules", "Cargo.toml"]), "Cargo.toml, line 1");
    assert_failure(run(&["--rule", "target many"]), "--rule: \"many\"");
    assert_failure(run(&["--resume", "Cargo.toml"]), "Cargo.toml: line 1");
}
