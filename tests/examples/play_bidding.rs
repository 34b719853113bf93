//! The games for three and with bidding in `play`.

use crate::play::{folder, play, saved};
use crate::process::{assert_failure, run};
use jass::{Phase, PlayerId};
use std::path::PathBuf;
use unicode_width::UnicodeWidthStr;

const BIETER: &str = "rules bieter
turn 1
hand 1: HA CJ C9 H7 DA HJ D10 SA C10 DJ
hand 2: C8 DK C7 DQ S7 D8 SQ H9 CQ H8
hand 3: S6 CK C6 SJ D9 HK D7 H6 S10 H10
table CA S9 HQ / D6 S8 SK";

const DEAL: &str = "deal S6 S7 S8 H9 HA HK D6 D7 C6 / SA SK S9 H6 DA DK C7 C8 C9 / \
    SJ SQ S10 H10 HQ D8 CA CK CQ / HJ H7 H8 D10 D9 DJ DQ C10 CJ";

/// A folder whose `game.txt` is a record of these lines.
fn prepared(test: &str, lines: &str) -> PathBuf {
    let folder = folder(test);
    let record = format!("jass record 3\n{lines}\nend\n");
    std::fs::write(folder.join("game.txt"), record).unwrap();
    folder
}

/// Goes on from `lines` with people in all seats. Gives what was printed, and the action that `typed` became, if any.
fn answer(test: &str, lines: &str, typed: &str) -> (String, Option<String>) {
    let folder = prepared(test, lines);
    let before = saved(&folder, "game.txt");
    let people = vec!["human"; before.rules().players().len()].join(",");
    let arguments = format!("--resume game.txt --players {people} --suits swiss");
    let output = play(&folder, &arguments, typed);
    let mut after = saved(&folder, "game.txt");
    let action = (after != before).then(|| format!("{:#}", after.undo().unwrap().1));
    (output, action)
}

/// Each case is what is typed, and then the action that it means or a part of the explanation.
fn check_answers(test: &str, lines: &str, cases: &[(&str, Result<&str, &str>)]) {
    for &(typed, expected) in cases {
        let (output, action) = answer(test, lines, typed);
        assert_eq!(action.as_deref(), expected.ok(), "{typed}: {output}");
        assert!(output.contains(expected.err().unwrap_or("")), "{output}");
    }
}

#[test]
fn bids_are_typed_as_people_say_them() {
    let cases = [
        ("650", Ok("bid 650")),
        ("Ich biete 700", Ok("bid 700")),
        ("passe", Ok("pass")),
        ("590", Err("Bid at least 600")),
        ("655", Err("a multiple of 10")),
        ("-650", Err("is not a bid")),
        ("lots", Err("is not a bid")),
    ];
    check_answers("bieter-bids", BIETER, &cases);
    let cases = [
        ("90 Rosen", Ok("bid 90 H")),
        ("obenabe 157", Ok("bid 157 O")),
        ("100\n2", Ok("bid 100 H")),
        ("100\nEichel", Ok("bid 100 D")),
        ("100\n\n2", Err("[2] 100 Roses")),
        ("double", Ok("double")),
        ("80", Err("Bid at least 90")),
        ("Rosen", Err("A bid needs its points.")),
        ("95", Err("A bid is 40, 50")),
    ];
    let lines = format!("rules sidi-barrani\n{DEAL}\nbid 80 S");
    check_answers("sidi-bids", &lines, &cases);
    let own_bid = [("double", Err("only an opponent's bid"))];
    check_answers("sidi-bids", &format!("{lines}\npass"), &own_bid);
}

#[test]
fn the_king_lays_away_by_number_or_by_name() {
    // From the left: ♠ A K 9 8, ♡ A Q J 7, ♣ A J 10 9, ♢ A J 10 6.
    let discard = Ok("discard S8 S9 H7 D6 D10 DJ");
    let cases = [
        ("3 4 8 14 15 16", discard),
        ("3-4, 8, 14-16", discard),
        ("S8 S9 H7 D6 D10 DJ", discard),
        ("Schilten 8 9, Rosen 7, Eichel 6 10 Under", discard),
        ("1 2 3", Err("Lay six cards away, not 3.")),
        ("12-17", Err("The numbers go from 1 to 16.")),
        ("1-99999999999", Err("The numbers go from 1 to 16.")),
        ("S6 S9 H7 D6 D10 DJ", Err("You do not hold the Six")),
    ];
    check_answers(
        "discards",
        &format!("{BIETER}\nbid 600\npass\npass"),
        &cases,
    );
}

#[test]
fn the_king_plays_on_or_gives_the_turn_up() {
    let record = include_str!("../data/format_3/bieter_1.jass");
    let lines = record.split_once("\nplay-on").unwrap().0;
    let cases = [
        ("1", Ok("play-on")),
        ("spielen", Ok("play-on")),
        ("[2]", Ok("give-up")),
        ("aufgeben", Ok("give-up")),
        ("3", Err("The numbers go from 1 to 2.")),
    ];
    check_answers("choice", lines.split_once('\n').unwrap().1, &cases);
}

#[test]
fn a_hint_can_be_typed_back() {
    for lines in [
        BIETER.to_string(),
        format!("{BIETER}\nbid 600\npass\npass"),
        format!("rules sidi-barrani\n{DEAL}\npass\npass"),
    ] {
        let (output, _) = answer("hints", &lines, "?");
        let hint = output.lines().find_map(|line| line.strip_prefix("Hint: "));
        let advice = hint.unwrap().split(['.', '(']).next().unwrap();
        assert!(answer("hints", &lines, advice).1.is_some(), "{advice}");
    }
}

#[test]
fn what_is_hidden_from_a_seat_changes_nothing_that_it_is_shown() {
    let king = format!("{BIETER}\npass\npass\nbid 600\npass\npass");
    let predictions = format!("rules differenzler\n{DEAL}\nforehand 3\ncontract H\npredict");
    for (one, other) in [
        (
            BIETER.into(),
            BIETER
                .replace("H8", "X")
                .replace("SK", "H8")
                .replace('X', "SK"),
        ),
        (
            format!("{king}\ndiscard S6 C6 D7 H6 D6 S8\ncall S\nSJ"),
            format!("{king}\ndiscard CK HK H10 CA HQ D9\ncall S\nSJ"),
        ),
        (
            format!("{predictions} - - 41 53"),
            format!("{predictions} - - 97 0"),
        ),
    ] {
        let shown = |lines: &str| {
            let typed = "slate\n?\nreview\nrules\n";
            play(&prepared("secrets", lines), "--resume game.txt", typed)
        };
        assert_eq!(shown(&one), shown(&other));
    }
}

#[test]
fn a_beaten_weis_is_told() {
    let lines = format!("rules molotow\n{DEAL}\nS6 (weis) S9 SJ (weis)");
    let (output, _) = answer("beaten", &lines, "weis\nDQ");
    assert!(output.contains("Player 1 loses the Weis of 20"), "{output}");
}

#[test]
fn a_player_concedes_for_the_side() {
    let folder = prepared("concede", &format!("rules sidi-barrani\n{DEAL}"));
    let output = play(&folder, "--resume game.txt", "concede\n");
    assert!(output.contains("Player 1 concedes."), "{output}");
    let outcome = saved(&folder, "game.txt").outcome().unwrap();
    assert_eq!(outcome.winner(), Some(PlayerId::Player2.team()));
}

#[test]
fn each_game_is_played_to_its_end_in_two_sittings_and_fits_the_screen() {
    // Some line of these is taken at every prompt.
    let answers = |rounds| "pass\n1-6\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n".repeat(rounds);
    for (rules, language, first_answer) in [
        ("differenzler-three --rule turns=2", "fr", ""),
        ("coiffeur-three", "de", ""),
        ("bieter --rule target=400", "it", "2000"),
        ("sidi-barrani --rule target=300", "fr", "257 Undenufe"),
        ("molotow --rule turns=2", "de", ""),
        ("molotow-three --rule turns=2", "en", ""),
    ] {
        let folder = folder("three-sittings");
        let count = jass::Rules::preset(rules.split(' ').next().unwrap())
            .unwrap()
            .players()
            .len();
        let players = ["human", "rule", "rule", "rule"][..count].join(",");
        let look = format!("--language {language} --suits swiss");
        let names = "--names Wolfgangerich,漢字漢字漢字漢字,Matterhornli";
        let arguments =
            format!("--rules {rules} {look} --players {players} {names} --seed 2 --save game.txt");
        let typed = format!("help\nrules\nslate\nbanana\n{first_answer}\n{}", answers(1));
        let first = play(&folder, &arguments, typed);
        assert_eq!(
            saved(&folder, "game.txt").next_player(),
            Some(PlayerId::Player1)
        );
        let second = play(&folder, &format!("--resume game.txt {look}"), answers(500));
        assert_eq!(saved(&folder, "game.txt").phase(), Phase::Over, "{rules}");
        for line in first.lines().chain(second.lines()) {
            assert!(line.width() <= 80, "{line}");
        }
    }
}

#[test]
fn sixteen_cards_are_all_named_and_numbered() {
    let folder = prepared("sixteen", &format!("{BIETER}\nbid 600\npass\npass"));
    let output = play(&folder, "--resume game.txt --suits swiss --language de", "");
    let lines = output
        .lines()
        .skip_while(|line| !line.starts_with("Bieter"));
    let picture = Vec::from_iter(lines.take(16)).join("\n") + "\n";
    assert_eq!(picture, include_str!("../data/play_screen_bieter.txt"));
}

#[test]
fn seats_and_records_that_do_not_fit_get_one_line() {
    let refusal = |arguments| run("play", arguments, "");
    assert_failure(
        refusal("--rules bieter --players human,rule,rule,rule"),
        "three seats",
    );
    assert_failure(refusal("--rules bieter --names A,B,C,D"), "at most 3 names");
    assert_failure(
        refusal("--resume tests/data/format_3/real_schieber_seat.jass"),
        "real cards",
    );
}
