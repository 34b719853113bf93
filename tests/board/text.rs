//! The text of cells, moves, positions and boards. These forms are frozen.

use crate::{message, random_game};
use jass::Rng;
use jass::board::*;

const START: &str = "ABC..DE...F...f...ed..cba";

fn played(game: impl Describe, moves: &[&str]) -> Ruler {
    let mut ruler = Ruler::new(game);
    moves
        .iter()
        .for_each(|text| ruler.apply(&ruler.parse_move(text).unwrap()).unwrap());
    ruler
}

#[test]
fn boards_are_drawn() {
    let drawn = |ruler: Ruler| {
        ruler
            .board()
            .to_string()
            .lines()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        drawn(played(Othello::new(4).unwrap(), &["b1"])),
        [
            "    a  b  c  d",
            " 1  .  B  .  .",
            " 2  .  B  B  .",
            " 3  .  B  W  .",
            " 4  .  .  .  ."
        ]
    );
    assert_eq!(
        drawn(played(
            Hex::new(3).unwrap().with_swap(),
            &["c1", "swap", "b2"]
        )),
        [
            "     a   b   c",
            " 1   .   .   .",
            "   2   .   B   .",
            "     3   W   .   ."
        ]
    );
    assert_eq!(
        drawn(played(START.parse::<EinStein>().unwrap(), &["6", "6 f"]))[..4],
        [
            "    a  b  c  d  e",
            " 5 R1 R2 R3  .  .",
            " 4 R4 R5  . B6  .",
            " 3 R6  .  .  .  ."
        ]
    );
    let grid =
        "R1\tR2\tR3\t-\t-\nR4\tR5\t-\t-\t-\nR6\t-\t-\t-\tB6\n-\t-\t-\tB5\tB4\n-\t-\tB3\tB2\tB1";
    assert_eq!(format!("{:#}", START.parse::<EinStein>().unwrap()), grid);
}

#[test]
fn cells_and_cubes() {
    for text in ["a1", "l12", "z26"] {
        assert_eq!(text.parse::<Cell>().unwrap().to_string(), text);
    }
    for text in [
        "", "a", "1", "a0", "a27", "a256", "a+1", "a-1", "aa1", "{1", "é1", "a1b2", "a 1 0",
    ] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
    let cubes: Vec<_> = (0..=255).filter_map(Cube::from_id).collect();
    let listed: Vec<_> = cubes
        .iter()
        .map(|cube| format!("{cube}={}", cube.id()))
        .collect();
    assert_eq!(
        listed.join(" "),
        "B1=11 B2=12 B3=13 B4=14 B5=15 B6=16 R1=21 R2=22 R3=23 R4=24 R5=25 R6=26"
    );
    assert!(
        cubes
            .iter()
            .all(|&cube| cube.to_string().parse() == Ok(cube))
    );
    assert!(
        ["-", "R0", "R7", "R12", "G1", "2"]
            .iter()
            .all(|text| text.parse::<Cube>().is_err())
    );
}

#[test]
fn positions_round_trip() {
    let mut rng = Rng::new(1);
    assert_eq!(
        Othello::default().to_string(),
        format!("{0}OX------XO{0} X", "-".repeat(27))
    );
    for game in [4, 6, 8, 10, 12]
        .into_iter()
        .flat_map(|size| random_game(&Othello::new(size).unwrap(), &mut rng))
    {
        assert_eq!(game.to_string().parse(), Ok(game));
        assert_eq!(
            format!("\u{feff}{}; G8:+18;\r\n", game.to_string().to_lowercase()).parse(),
            Ok(game)
        );
    }
    for game in
        (0..40).flat_map(|_| random_game(&EinStein::random(CubeColor::Red, &mut rng), &mut rng))
    {
        assert_eq!(game.to_string().parse(), Ok(game));
        assert!(game.moves().all(|mv| mv.to_string().parse() == Ok(mv)));
    }
}

#[test]
fn bad_set_ups_name_the_cause() {
    let einstein = |text: &str| message(text.parse::<EinStein>());
    let order = |red| message(EinStein::new(red, [1, 2, 3, 4, 5, 6], CubeColor::Red));
    for (found, cause) in [
        (message(Othello::new(7)), "not 7"),
        (message(Hex::new(1)), "2 to 19"),
        (message(Hex::new(20)), "2 to 19"),
        (
            message("XO-\u{1b}".parse::<Othello>()),
            "cell 4: \"\\u{1b}\" is not X, O or -",
        ),
        (
            message("-".repeat(64).parse::<Othello>()),
            "this has 64 marks",
        ),
        (
            message("-".repeat(65).parse::<Othello>()),
            "X or O for who is to move",
        ),
        (einstein("ABC"), "25 cells, not 3"),
        (einstein(&START.replace('D', "G")), "a4: \"G\""),
        (
            einstein(&START.replace('D', "A")),
            "R1 is on the board twice",
        ),
        (einstein(&format!("{START} R 7")), "after 25 cells"),
        (
            einstein(&format!("a{}A", ".".repeat(23))),
            "both sides have won",
        ),
        (
            einstein(&format!("A{} B 1", ".".repeat(24))),
            "the game is over",
        ),
        (order([1, 2, 3, 4, 5, 7]), "red has no cube 7"),
        (order([1, 2, 3, 4, 5, 5]), "R5 is on the board twice"),
    ] {
        assert!(found.contains(cause), "{found}");
    }
}

#[test]
fn mistyped_moves_are_explained() {
    let othello = played(Othello::default(), &[]);
    let hex = played(Hex::new(5).unwrap(), &["c3"]);
    let einstein = played(
        "....AB.......E........cba R".parse::<EinStein>().unwrap(),
        &[],
    );
    let rolled = |die| played(*einstein.game::<EinStein>().unwrap(), &[die]);
    for (ruler, text, explanation) in [
        (&othello, "d4", "d4 is taken"),
        (&othello, "a1", "a disc on a1 would turn nothing over"),
        (&othello, "i3", "i3 is not on the board, which ends at h8"),
        (
            &othello,
            "pass",
            "a player who can place a disc may not pass",
        ),
        (
            &othello,
            "3d",
            "\"3d\" is not a cell, which is a letter and a number such as c4",
        ),
        (&hex, "C3", "c3 is taken"),
        (&hex, "a26", "a26 is not on the board, which ends at e5"),
        (&hex, "swap", "this game is played without the swap"),
        (
            &einstein,
            "R1 RIGHT",
            "the die must be rolled first, and shows 1 to 6",
        ),
        (
            &rolled("1"),
            "R1 LEFT",
            "R1 would leave the board by going LEFT",
        ),
        (&rolled("1"), "2 r", "the die shows 1, so R1 must move"),
        (
            &rolled("4"),
            "1 r",
            "the die shows 4, so R2 or R5 must move",
        ),
        (&rolled("4"), "B1 f", "it is red's move"),
        (&rolled("4"), "R2 c3", "R2 cannot step from a4 to c3"),
        (&rolled("4"), "R4 c3", "R4 is no longer on the board"),
    ] {
        assert_eq!(message(ruler.parse_move(text)), explanation);
    }
    for text in ["r2forward", "2 F", "Red 2 for", "R2-b3", "(R2,B3)"] {
        assert_eq!(
            rolled("4")
                .move_text(&rolled("4").parse_move(text).unwrap())
                .unwrap(),
            "R2 FORWARD"
        );
    }
}

#[test]
fn describing_an_illegal_move_does_not_panic() {
    let far = "z26".parse().unwrap();
    assert!(
        Ruler::new(Othello::new(12).unwrap())
            .apply(&Othello::new(12).unwrap().describe(OthelloMove::Place(far)))
            .is_err()
    );
    assert!(
        Ruler::new(Hex::new(2).unwrap())
            .apply(&Hex::new(2).unwrap().describe(HexMove::Swap))
            .is_err()
    );
}

#[test]
fn long_texts_are_refused() {
    let text = " ".repeat((1 << 16) + 1);
    for found in [
        message(text.parse::<Cell>()),
        message(text.parse::<Cube>()),
        message(text.parse::<OthelloMove>()),
        message(text.parse::<HexMove>()),
        message(text.parse::<EinSteinMove>()),
        message(text.parse::<Othello>()),
        message(text.parse::<EinStein>()),
        message(text.parse::<Transcript>()),
        message(text.parse::<ContestRecord>()),
        message(ContestRecord::from_bytes(text.as_bytes())),
        message(Ruler::new(Othello::default()).parse_move(&text)),
    ] {
        assert_eq!(found, "the text is longer than 65536 bytes");
    }
}
