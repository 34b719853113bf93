//! The typed records of format 3, which another program has counted.

use crate::support::*;
use jass::{Phase, record};

/// What a line says, without the additions that only a written record has.
fn gist(line: &str) -> Vec<String> {
    let line = line.split(';').next().unwrap();
    let line = if line.starts_with("trick ") {
        line.split_once(": ").unwrap().1
    } else {
        line
    };
    let is_by_optional = !["weis ", "stoeck ", "match ", "first "]
        .iter()
        .any(|start| line.starts_with(start));
    let line = if is_by_optional {
        line.split(" by ").next().unwrap()
    } else {
        line
    };
    let words = line.split(' ').filter(|&word| word != "(stoeck)");
    let mut words =
        Vec::from_iter(words.map(|word| word.replace("Obenabe", "O").replace("Undenufe", "U")));
    if ["hand", "shows", "discard", "table"].contains(&words[0].as_str()) {
        words.sort();
    }
    words
}

#[test]
fn each_is_read_and_written_back_with_every_line() {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format_3")).unwrap();
    let mut count = 0;
    for path in files.map(|file| file.unwrap().path()) {
        let typed = std::fs::read_to_string(&path).unwrap();
        let table = record::read(&typed).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_reads_back(&table);
        let written = record::write(&table).to_string();
        // The lines of one turn may come in another order.
        for (typed, written) in typed
            .split("\nturn ")
            .zip(written.split("\nturn ").chain([""; 40]))
        {
            let written = Vec::from_iter(written.lines().filter(|line| !line.is_empty()).map(gist));
            for line in typed.lines().filter(|&line| line != "end") {
                assert!(written.contains(&gist(line)), "{path:?} loses \"{line}\"");
            }
        }
        count += 1;
    }
    assert_eq!(count, 14);
}

const HAND: &str = "hand 2: S6 S7 S8 H9 HJ D6 DK C8 C9";

#[test]
fn hidden_predictions_are_laid_open_after_the_last_trick() {
    let typed = include_str!("../data/format_3/real_differenzler_seat.jass");
    let (first_turn, _) = typed.split_once("score").unwrap();
    let hidden = first_turn.replace("predict 2 53 71 82", "predict ? 53 ? ?");
    let waiting = record::read(&format!("{hidden}end")).unwrap();
    assert_eq!(
        (waiting.phase(), totals(&waiting)),
        (Phase::Showing, vec![0; 4])
    );
    assert_reads_back(&waiting);
    assert_reads_back(
        &record::read(&format!(
            "{hidden}predict 2 53 71 82\nscore 49 4 35 61\nend"
        ))
        .unwrap(),
    );
    assert!(
        message(record::read(&format!("{hidden}predict 2 54 71 82\nend")))
            .ends_with("player 2 has predicted 53, not 54")
    );
}

#[test]
fn a_wrong_line_is_named_with_its_cause() {
    for (lines, error) in [
        (
            "cards real\ncall H\npoints 97 50",
            "line 4: the card points make 147, and a turn has 157",
        ),
        (
            "cards real\ncall H\npoints - -",
            "line 4: the card points are missing: give those of all sides, or of all but one",
        ),
        (
            "cards real\ncall H\npoints 97",
            "line 4: the points of this game have 2 numbers, not 1",
        ),
        (
            "cards real\ncall H\nweis 20 by 1",
            "line 4: the card points are missing: give those of all sides, or of all but one",
        ),
        (
            "cards real\ncall H\npoints 97 60\npoints 97 60",
            "line 5: turn 1 is over: begin turn 2",
        ),
        (
            "cards real\ncall H\nweis 20\npoints 97 60",
            "line 4: \"20\" is not a kind of Weis: use large or small or off",
        ),
        (
            "cards real\nstarting-points 950 960\ncall H\npoints 97 60",
            "line 5: both sides pass the target or the Berg in this turn: say which got there first",
        ),
        (
            "dealing seeded 1\ncall H\npoints 97 60",
            "line 4: this line is for real cards: write \"cards real\" before the first turn",
        ),
        (
            "cards real\ndealing seeded 1",
            "line 3: where the cards come from is given twice",
        ),
        (
            &format!("cards real\n{HAND}\ncall H\nSA (weis) S6"),
            "line 5: write the points of the Weis, as in \"SA (weis 20)\"",
        ),
        (
            &format!("cards real\n{HAND}\ncall H\nHK (stoeck)"),
            "line 5: ♡K is not the second card of a Stöck of player 1",
        ),
        (
            &format!("cards real\n{HAND}\ncall H\nSA S6 (weis 50)"),
            "line 5: the best Weis of player 2 is worth 20, not 50",
        ),
        (
            &format!("cards real\n{HAND}\ncall H\nS7"),
            "line 5: player 1 cannot have ♠7: that fits no deal with the cards played and shown",
        ),
        (
            &format!("cards real\n{HAND}\ncall H\npoints 97 60"),
            "line 5: points can be entered only for a turn of real cards that is not followed card by card",
        ),
        (
            "rules bieter\ndealing seeded 1\nbid 590",
            "line 4: player 1 may not bid 590: the lowest bid now is 600",
        ),
        (
            "rules bieter\ndealing seeded 1\nname 4 Rigi",
            "line 4: this game has no player 4 to name",
        ),
        (
            "rules molotow\nweis small",
            "line 3: invalid rules: a Molotow cannot change \"weis\" from what the preset molotow has",
        ),
    ] {
        let lines = if lines.contains("dealing") || lines.contains("cards") {
            lines.into()
        } else {
            format!("{lines}\ndealing seeded 1")
        };
        assert_eq!(message(read(&lines)), error);
    }
}

#[test]
fn a_game_may_mix_both_forms() {
    let table = read(&format!(
        "cards real\ncall H\nmatch by 3\nturn\n{HAND}\ncall O\nS6 (weis 20) SA"
    ))
    .unwrap();
    assert_eq!(
        (totals(&table), table.next_player()),
        (vec![257, 0], Some(jass::PlayerId::Player4))
    );
    assert_reads_back(&table);
    assert_eq!(
        totals(&read("cards real\ncall H\npoints 157 0").unwrap()),
        [157, 0]
    );
}

#[test]
fn the_opening_card_and_a_weis_without_its_card_are_saved() {
    use jass::PlayerId::{Player1, Player2};

    let mut table = real_table(jass::Rules::schieber_1000());
    let (holder, cards) = (Some(Player1), cards("H7"));
    let shown = jass::Event::CardsShown { holder, cards };
    table.follow(Player2, shown).unwrap();
    table.apply(Player1, jass::Contract::Obenabe).unwrap();
    for (player, points, played) in [(Player1, 20, "SA"), (Player2, 50, "S6")] {
        let declared = jass::Event::WeisDeclared { player, points };
        table.follow(Player2, declared).unwrap();
        assert_reads_back(&table);
        table.apply(player, card(played)).unwrap();
        assert_reads_back(&table);
    }
    assert!(message(read("dealing seeded 1\nshown H7")).contains("or a game with real cards"));
    assert!(message(read("dealing seeded 1\ncall H\ndeclares 20 by 1")).contains("for real cards"));
}
