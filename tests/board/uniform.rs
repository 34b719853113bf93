//! Boards, rulers, factories and the loop of play.

use crate::message;
use crate::race::Race;
use jass::Rng;
use jass::board::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use jass::board::*;

const PAWN: Piece = Piece::new(Species::PAWN, "white");
const KING: Piece = Piece::new(Species::KING, "black");

fn row(columns: &[u8]) -> Vec<Pos> {
    columns.iter().map(|&b| Pos::new(b, 0)).collect()
}

#[test]
fn neighbours() {
    let around = |grid: Grid| {
        let board = Board::new(grid, 3, 3).unwrap();
        let all = [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight];
        let found = all.map(|direction| board.adjacent(Pos::new(1, 1), direction));
        assert!(
            all.iter()
                .zip(found)
                .all(|(direction, pos)| grid.directions().contains(direction) == pos.is_some())
        );
        found
            .into_iter()
            .flatten()
            .map(|pos| (pos.b(), pos.t()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        around(Grid::Square),
        [
            (1, 2),
            (1, 0),
            (0, 1),
            (2, 1),
            (0, 2),
            (2, 2),
            (0, 0),
            (2, 0)
        ]
    );
    assert_eq!(
        around(Grid::Hexagonal),
        [(0, 1), (2, 1), (1, 2), (2, 2), (0, 0), (1, 0)]
    );

    let board = Board::new(Grid::Square, 3, 1)
        .unwrap()
        .without(row(&[1]))
        .unwrap();
    assert_eq!(board.positions().collect::<Vec<_>>(), row(&[0, 2]));
    for (b, direction) in [
        (0, Left),
        (0, Right),
        (1, Right),
        (2, Right),
        (3, Left),
        (255, Right),
    ] {
        assert_eq!(board.adjacent(Pos::new(b, 0), direction), None);
    }
}

#[test]
fn names_and_limits() {
    let board = Board::new(Grid::Square, 26, 3).unwrap();
    let (corner, z1) = (Pos::new(25, 0), "z1".parse().unwrap());
    assert_eq!(
        (board.cell(corner), board.pos(z1)),
        (Some(z1), Some(corner))
    );
    let board = board.with_rows_from_top();
    assert_eq!(
        (board.cell(corner), board.pos(z1)),
        ("z3".parse().ok(), Some(Pos::new(25, 2)))
    );
    assert_eq!(
        (board.cell(Pos::new(0, 3)), board.pos("a4".parse().unwrap())),
        (None, None)
    );
    assert_eq!(board.without([Pos::new(26, 0)]), Err(BoardError::OffBoard));
    for (width, height) in [(0, 1), (1, 0), (27, 1), (1, 27)] {
        assert_eq!(
            Board::new(Grid::Hexagonal, width, height),
            Err(BoardError::Size)
        );
    }
}

#[test]
fn actions_change_all_or_nothing() {
    let empty = Board::new(Grid::Square, 6, 1)
        .unwrap()
        .without(row(&[4]))
        .unwrap();
    let start = empty.with_pieces(|cell| [PAWN, KING].get(usize::from(cell.column())).copied());
    let at = |b| Pos::new(b, 0);
    for (action, expected) in [
        (Action::Add(at(2), PAWN), Ok("WP BK WP  .     .")),
        (Action::Remove(row(&[1, 0])), Ok(" .  .  .  .     .")),
        (
            Action::Move(row(&[0, 1]), Right, 1),
            Ok(" . WP BK  .     ."),
        ),
        (Action::Jump(at(0), at(5)), Ok(" . BK  .  .    WP")),
        (Action::Swap(row(&[0, 1]), KING), Ok("BK BK  .  .     .")),
        (Action::Add(at(1), PAWN), Err(BoardError::Occupied)),
        (Action::Add(at(4), PAWN), Err(BoardError::OffBoard)),
        (Action::Remove(row(&[0, 2])), Err(BoardError::Vacant)),
        (Action::Remove(row(&[0, 0])), Err(BoardError::Malformed)),
        (Action::Swap(row(&[]), KING), Err(BoardError::Malformed)),
        (
            Action::Move(row(&[0]), Right, 0),
            Err(BoardError::Malformed),
        ),
        (Action::Move(row(&[0]), Right, 1), Err(BoardError::Occupied)),
        (Action::Move(row(&[1]), Right, 4), Err(BoardError::OffBoard)),
        (Action::Jump(at(0), at(0)), Err(BoardError::Malformed)),
        (Action::Jump(at(0), at(1)), Err(BoardError::Occupied)),
    ] {
        let mut board = start.clone();
        let result = board.apply(&action).map(|()| board.to_string());
        assert_eq!(
            result,
            expected.map(|line| format!("    a  b  c  d  e  f\n 1 {line}")),
            "{action:?}"
        );
        assert_eq!(board == start, result.is_err());
    }
}

#[test]
fn put_and_remove_give_back_the_old_piece() {
    let (mut board, pos, outside) = (
        Board::new(Grid::Square, 1, 1).unwrap(),
        Pos::new(0, 0),
        Pos::new(0, 1),
    );
    assert_eq!(
        [board.put(pos, PAWN), board.put(pos, KING)],
        [Ok(None), Ok(Some(PAWN))]
    );
    assert_eq!(board.pieces().collect::<Vec<_>>(), [(pos, KING)]);
    assert_eq!(
        [board.remove(pos), board.remove(pos)],
        [Ok(Some(KING)), Ok(None)]
    );
    assert_eq!(
        [board.put(outside, PAWN), board.remove(outside)],
        [Err(BoardError::OffBoard); 2]
    );
}

#[test]
fn resigning_loses_and_can_be_taken_back() {
    let mut ruler = Ruler::new(Othello::default());
    for (text, winner) in [("f5", 1), ("d6", 0)] {
        let before = ruler.moves();
        ruler.apply(&ruler.parse_move(" Resign ").unwrap()).unwrap();
        assert_eq!(
            (ruler.turn(), ruler.moves()),
            (Turn::Over(Outcome::Win(winner)), vec![])
        );
        assert!(
            [&before[0], &Move::Resign]
                .iter()
                .all(|mv| ruler.apply(mv) == Err(MoveError::Over))
        );
        assert!(Mcts::new(1, 1).choose(ruler.clone()).is_err());
        assert_eq!((ruler.undo(), ruler.moves()), (Some(Move::Resign), before));
        ruler.apply(&ruler.parse_move(text).unwrap()).unwrap();
    }
    let mut race = Ruler::new(Race::default());
    assert_eq!(
        [2, 4].map(|face| race.weight(&Move::Roll(face))),
        [Some(2), None]
    );
    race.apply(&Move::Roll(2)).unwrap();
    assert_eq!(race.weight(&Move::Pass), None);
    assert!(message(race.apply(&Move::Resign)).contains("one of two players"));
}

#[test]
fn moves_from_a_position() {
    let texts = |ruler: &Ruler, cell: &str| {
        let moves = ruler.moves_from(ruler.board().pos(cell.parse().unwrap()).unwrap());
        moves
            .iter()
            .map(|mv| ruler.move_text(mv).unwrap())
            .collect::<Vec<_>>()
            .join(",")
    };
    let othello = Ruler::new(Othello::default());
    assert_eq!([texts(&othello, "d3"), texts(&othello, "d4")], ["d3", ""]);
    let einstein = Ruler::new("ABC..DE...F...f...ed..cba R 1".parse::<EinStein>().unwrap());
    assert_eq!(
        [texts(&einstein, "a5"), texts(&einstein, "b5")],
        ["R1 LEFT,R1 RIGHT,R1 FORWARD", ""]
    );
}

#[test]
fn every_choice_of_every_factory_starts_a_game() {
    let mut listing = Vec::new();
    for mut factory in factories() {
        let params: Vec<_> = factory
            .params()
            .iter()
            .map(|p| (p.name().to_owned(), p.chosen(), p.choices()))
            .collect();
        for (index, (name, default, choices)) in params.iter().enumerate() {
            listing.push(format!(
                "{} {name}={default} of {}",
                factory.name(),
                choices.len()
            ));
            for choice in choices {
                factory
                    .set(
                        &name.to_uppercase(),
                        &format!(" {} ", choice.to_uppercase()),
                    )
                    .unwrap();
                assert!(factory.set(name, "77").is_err());
                assert_eq!(&factory.params()[index].chosen(), choice);
                assert!(!factory.new_game(&mut Rng::new(1)).moves().is_empty());
            }
        }
    }
    let expected = "othello size=8 of 5, hex size=11 of 18, hex swap=false of 2, \
                    einstein red=random of 721, einstein blue=random of 721, einstein first=red of 2";
    assert_eq!(listing.join(", "), expected);
    assert_eq!(
        message(Hex::factory().set("side", "3")),
        "hex has no parameter \"side\"; it has size, swap"
    );
    assert_eq!(Param::new("n", "", [], 3).choices(), ["3"]);
}

#[test]
fn einstein_takes_a_chosen_set_up() {
    let mut factory = EinStein::factory();
    for (name, value) in [("red", "615243"), ("blue", "123456"), ("first", "blue")] {
        factory.set(name, value).unwrap();
    }
    let ruler = factory.new_game(&mut Rng::new(1));
    assert_eq!(
        ruler.game::<EinStein>().unwrap().to_string(),
        "FAE..BD...C...f...ed..cba B"
    );
    assert_eq!(ruler.game::<Hex>(), None);
}

/// Wrecks its copy of the match, keeps track of the real one, and then answers as it is told.
struct Meddler {
    answer: fn(&Ruler) -> Result<Move, PlayerError>,
    heard: Vec<(Turn, Move)>,
}

impl Player for Meddler {
    fn choose(&mut self, mut ruler: Ruler) -> Result<Move, PlayerError> {
        let answer = (self.answer)(&ruler);
        while ruler.undo().is_some() {}
        answer
    }

    fn moved(&mut self, before: &Ruler, mv: &Move) {
        self.heard.push((before.turn(), mv.clone()));
    }
}

#[test]
fn players_get_a_copy_and_hear_every_move() {
    let mut meddler = Meddler {
        answer: |ruler| Ok(ruler.moves().remove(0)),
        heard: Vec::new(),
    };
    let mut ruler = Ruler::new(Race::default());
    ruler
        .play_to_end(
            &mut [&mut Mcts::new(50, 1), &mut meddler, &mut Search::new(50)],
            &mut Rng::new(1),
        )
        .unwrap();
    assert!(matches!(ruler.turn(), Turn::Over(_)));
    assert!(
        ruler
            .history()
            .eq(meddler.heard.iter().map(|(turn, mv)| (*turn, mv)))
    );
    assert!(ruler.history().any(|(turn, _)| turn == Turn::Player(1)));
}

#[test]
fn a_failing_player_leaves_the_match_as_it_was() {
    let (mut ruler, mut random, rng) = (
        Ruler::new(Othello::default()),
        RandomPlayer::new(1),
        &mut Rng::new(1),
    );
    assert_eq!(
        message(ruler.play_to_end(&mut [&mut random], rng)),
        "the game is for 2 players, not 1"
    );
    let mut meddler = Meddler {
        answer: |_| Err("hung up".into()),
        heard: Vec::new(),
    };
    assert_eq!(
        message(ruler.play_to_end(&mut [&mut random, &mut meddler], rng)),
        "player 2 gave no move: hung up"
    );
    meddler.answer = |_| Ok(Move::Pass);
    let result = ruler.play_to_end(&mut [&mut random, &mut meddler], rng);
    assert!(matches!(
        result,
        Err(PlayError::IllegalMove { player: 1, .. })
    ));
    assert_eq!((ruler.history().len(), meddler.heard.len()), (1, 1));
}
