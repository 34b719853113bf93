//! Every public signature, so that a change to one stops this from compiling.
#![allow(clippy::type_complexity, reason = "the types are the point")]

use jass::Rng;
use jass::board::*;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, RangeInclusive};
use std::str::FromStr;

macro_rules! signatures {
    ($($function:expr => $signature:ty;)*) => { $(const _: $signature = $function;)* };
}

type Progress = fn(u64) -> ControlFlow<()>;
type PieceOn = fn(Cell) -> Option<Piece>;
type Players<'a> = [&'a mut dyn Player];

signatures! {
    Outcome::reward => fn(Outcome, usize) -> f64;
    Hex::VALUES => RangeInclusive<f64>;
    Hex::turn => fn(&Hex) -> Turn;
    |game| game.moves().next() => fn(&Hex) -> Option<HexMove>;
    Hex::apply_unchecked => fn(&mut Hex, HexMove);
    Hex::check => fn(&Hex, HexMove) -> Result<(), MoveError>;
    Hex::apply => fn(&mut Hex, HexMove) -> Result<(), MoveError>;
    Hex::weight => fn(&Hex, HexMove) -> u32;
    Hex::random_move => fn(&Hex, &mut Rng) -> Option<HexMove>;
    Hex::playout => fn(&Hex, &mut Rng) -> Outcome;
    Hex::value => fn(&Hex, usize) -> f64;
    Hex::colors => fn(&Hex) -> &'static [&'static str];
    Hex::board => fn(&Hex) -> Board;
    Hex::describe => fn(&Hex, HexMove) -> Move;
    Hex::parse_move => fn(&Hex, &str) -> Result<HexMove, MoveError>;
    Hex::score => fn(&Hex, usize) -> Option<i32>;

    perft => fn(&Hex, u32) -> u64;
    Mcts::new => fn(u32, u64) -> Mcts;
    Mcts::best_move => fn(&mut Mcts, &Hex) -> Option<HexMove>;
    Mcts::best_move_with_progress => fn(&mut Mcts, &Hex, Progress) -> Option<HexMove>;
    Search::new => fn(u64) -> Search;
    Search::with_depth => fn(Search, u32) -> Search;
    Search::analyse => fn(&Search, &Hex, usize) -> Analysis<HexMove>;
    Search::analyse_with_progress => fn(&Search, &Hex, usize, Progress) -> Analysis<HexMove>;
    |a| (a.best_move(), a.value(), a.is_exact()) => fn(&Analysis<u8>) -> (Option<u8>, f64, bool);
    |a| (a.depth(), a.nodes()) => fn(&Analysis<u8>) -> (u32, u64);

    (Pos::new(1, 2).b(), Pos::new(1, 2).t()) => (u8, u8);
    (Cell::new(1, 2).unwrap().column(), Cell::new(1, 2).unwrap().row()) => (u8, u8);
    Grid::directions => fn(Grid) -> &'static [Direction];
    Species::new("man", 'M').name() => &str;
    [Species::DISC, Species::DAMA, Species::PAWN, Species::KNIGHT] => [Species; 4];
    [Species::BISHOP, Species::ROOK, Species::QUEEN, Species::KING] => [Species; 4];
    (Piece::new(Species::DISC, "red").species(), Piece::new(Species::DISC, "red").color()) => (Species, &str);
    Board::new => fn(Grid, u8, u8) -> Result<Board, BoardError>;
    Board::without => fn(Board, Vec<Pos>) -> Result<Board, BoardError>;
    Board::with_rows_from_top => fn(Board) -> Board;
    Board::with_pieces => fn(Board, PieceOn) -> Board;
    |board| (board.grid(), board.width(), board.height()) => fn(&Board) -> (Grid, u8, u8);
    |board| board.positions().next() => fn(&Board) -> Option<Pos>;
    |board| board.pieces().collect() => fn(&Board) -> Vec<(Pos, Piece)>;
    Board::contains => fn(&Board, Pos) -> bool;
    Board::adjacent => fn(&Board, Pos, Direction) -> Option<Pos>;
    Board::cell => fn(&Board, Pos) -> Option<Cell>;
    Board::pos => fn(&Board, Cell) -> Option<Pos>;
    Board::get => fn(&Board, Pos) -> Option<Piece>;
    Board::put => fn(&mut Board, Pos, Piece) -> Result<Option<Piece>, BoardError>;
    Board::remove => fn(&mut Board, Pos) -> Result<Option<Piece>, BoardError>;
    Board::apply => fn(&mut Board, &Action) -> Result<(), BoardError>;
    Board::draw => fn(&Board, fn(Pos) -> String) -> String;
    Move::actions => fn(&Move) -> &[Action];

    Ruler::new => fn(Hex) -> Ruler;
    Ruler::game => fn(&Ruler) -> Option<&Hex>;
    Ruler::colors => fn(&Ruler) -> &'static [&'static str];
    Ruler::board => fn(&Ruler) -> Board;
    Ruler::score => fn(&Ruler, usize) -> Option<i32>;
    Ruler::turn => fn(&Ruler) -> Turn;
    |ruler| ruler.history().enumerate().next_back().map(|last| last.1) => fn(&Ruler) -> Option<(Turn, &Move)>;
    Ruler::moves => fn(&Ruler) -> Vec<Move>;
    Ruler::moves_from => fn(&Ruler, Pos) -> Vec<Move>;
    Ruler::weight => fn(&Ruler, &Move) -> Option<u32>;
    Ruler::random_move => fn(&Ruler, &mut Rng) -> Option<Move>;
    Ruler::move_text => fn(&Ruler, &Move) -> Result<String, MoveError>;
    Ruler::parse_move => fn(&Ruler, &str) -> Result<Move, MoveError>;
    Ruler::apply => fn(&mut Ruler, &Move) -> Result<(), MoveError>;
    Ruler::undo => fn(&mut Ruler) -> Option<Move>;
    Ruler::play_to_end => fn(&mut Ruler, &mut Players, &mut Rng) -> Result<(), PlayError>;
    play => fn(&dyn Factory, &mut Players, &mut Rng) -> Result<Ruler, PlayError>;
    RandomPlayer::new => fn(u64) -> RandomPlayer;
    |player, ruler| player.choose(ruler) => fn(&mut dyn Player, Ruler) -> Result<Move, PlayerError>;
    |player, ruler, mv| player.moved(ruler, mv) => fn(&mut dyn Player, &Ruler, &Move);

    factories => fn() -> Vec<Box<dyn Factory>>;
    [Othello::factory, Hex::factory, EinStein::factory] => [fn() -> Box<dyn Factory>; 3];
    |factory| (factory.name(), factory.new_game(&mut Rng::new(0))) => fn(&dyn Factory) -> (&str, Ruler);
    |factory| factory.summary() => fn(&dyn Factory) -> &str;
    |factory| factory.params() => fn(&mut dyn Factory) -> Vec<&mut dyn Setting>;
    |factory| factory.set("name", "value") => fn(&mut dyn Factory) -> Result<(), SetupError>;
    |param| [param.name(), param.prompt()] => fn(&dyn Setting) -> [&str; 2];
    |param| (param.choices(), param.chosen()) => fn(&dyn Setting) -> (Vec<String>, String);
    |param| param.set("value") => fn(&mut dyn Setting) -> Result<(), SetupError>;
    Param::new => fn(&'static str, &'static str, Vec<u8>, u8) -> Param<u8>;
    Param::get => fn(&Param<u8>) -> &u8;

    Othello::new => fn(u8) -> Result<Othello, SetupError>;
    |game| (game.size(), game.discs()) => fn(&Othello) -> (u8, [u32; 2]);
    Othello::final_score => fn(&Othello) -> Option<[u32; 2]>;
    Othello::owner => fn(&Othello, Cell) -> Option<usize>;
    Transcript::new => fn(Othello) -> Transcript;
    Transcript::read => fn(Othello, &str) -> Result<Transcript, ParseError>;
    Transcript::place => fn(&mut Transcript, Cell) -> Result<(), MoveError>;
    |game| (game.moves(), game.position()) => fn(&Transcript) -> (&[OthelloMove], Othello);

    Hex::new => fn(u8) -> Result<Hex, SetupError>;
    Hex::with_swap => fn(Hex) -> Hex;
    Hex::size => fn(&Hex) -> u8;
    Hex::owner => fn(&Hex, Cell) -> Option<usize>;

    (CubeColor::Red.player(), Cube::new(CubeColor::Blue, 1), Cube::from_id(11)) => (usize, Option<Cube>, Option<Cube>);
    |cube| const { Cube::from_id(11).unwrap().id() } + cube.number() => fn(Cube) -> u8;
    Cube::color => fn(Cube) -> CubeColor;
    EinSteinMove::Step => fn(Cube, Heading) -> EinSteinMove;
    EinStein::new => fn([u8; 6], [u8; 6], CubeColor) -> Result<EinStein, SetupError>;
    EinStein::random => fn(CubeColor, &mut Rng) -> EinStein;
    |game| (game.mover(), game.die()) => fn(&EinStein) -> (CubeColor, Option<u8>);
    EinStein::cell_of => fn(&EinStein, Cube) -> Option<Cell>;
    EinStein::cube_on => fn(&EinStein, Cell) -> Option<Cube>;
    ContestRecord::new => fn(EinStein) -> Result<ContestRecord, SetupError>;
    ContestRecord::from_bytes => fn(&[u8]) -> Result<ContestRecord, ParseError>;
    ContestRecord::with_teams => fn(ContestRecord, &str, &str) -> Result<ContestRecord, SetupError>;
    ContestRecord::with_event => fn(ContestRecord, &str, &str) -> Result<ContestRecord, SetupError>;
    ContestRecord::push => fn(&mut ContestRecord, EinSteinMove) -> Result<(), MoveError>;
    ContestRecord::teams => fn(&ContestRecord) -> [&str; 2];
    |record| [record.result(), record.time_and_place(), record.event()] => fn(&ContestRecord) -> [&str; 3];
    |record| [record.start(), record.position()] => fn(&ContestRecord) -> [EinStein; 2];
    ContestRecord::moves => fn(&ContestRecord) -> &[EinSteinMove];
}

const fn plain_value<T: Copy + Eq + Hash + Debug + Send + Sync>() {}
const fn shareable<T: Clone + Debug + Send + Sync>() {}
const fn text<T: Display + FromStr<Err = ParseError>>() {}
const fn error<T: Error + Send + Sync + 'static>() {}

macro_rules! each_is {
    ($promise:ident: $($kind:ty),*) => { const _: () = { $($promise::<$kind>();)* }; };
}

each_is!(plain_value: Turn, Outcome, Pos, Cell, Direction, Grid, Species, Piece, Cube, CubeColor, Heading);
each_is!(plain_value: Othello, OthelloMove, Hex, HexMove, EinStein, EinSteinMove);
each_is!(shareable: Board, Action, Move, Ruler, Mcts, Search, RandomPlayer, Param<u8>, Transcript, ContestRecord);
each_is!(text: Cell, Cube, Othello, OthelloMove, HexMove, EinStein, EinSteinMove, Transcript, ContestRecord);
each_is!(error: BoardError, MoveError, ParseError, PlayError, SetupError);
