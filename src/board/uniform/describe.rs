//! What a game tells an interface.

use super::action::Move;
use super::board::Board;
use crate::board::errors::{MoveError, ParseError};
use crate::board::game::Game;
use crate::support::text::trim;

/// Shows a [`Game`] in the terms that all games share, which is all that a [`Ruler`](super::ruler::Ruler) needs.
///
/// None of this is called during a search, so it need not be fast. The example `custom_game` implements it.
///
/// ```
/// use jass::board::{Describe, Game, Othello};
///
/// let mut game = Othello::default();
/// let (mut board, mv) = (game.board(), game.parse_move("f5")?);
/// for action in game.describe(mv).actions() {
///     board.apply(action)?;
/// }
/// game.apply(mv)?;
/// assert_eq!(board, game.board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Describe: Game + Send + Sync + 'static {
    /// The colour of each player, by index. There are as many players as colours.
    fn colors(&self) -> &'static [&'static str];

    /// The board with its pieces.
    fn board(&self) -> Board;

    /// What the legal move `mv` does to the board. No two legal moves may have the same description, and that of
    /// any other move means nothing.
    fn describe(&self, mv: Self::Move) -> Move;

    /// The move that a person means by `text`, which need not be legal.
    ///
    /// By default it is the legal move with that text. Case, spaces and hyphens count only where two moves differ in
    /// nothing else.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        ParseError::check_length(text.len())?;
        let wanted = plain(text);
        let alike: Vec<_> = self
            .moves()
            .filter(|mv| plain(&mv.to_string()) == wanted)
            .collect();
        match (
            alike.iter().find(|mv| mv.to_string() == trim(text)),
            &alike[..],
        ) {
            (Some(&mv), _) | (None, &[mv]) => Ok(mv),
            (None, []) => Err(ParseError::expected("a legal move", text).into()),
            (None, _) => {
                Err(ParseError::expected("exact enough to tell two legal moves apart", text).into())
            }
        }
    }

    /// The points that `player` has now, in a game that counts any.
    fn score(&self, player: usize) -> Option<i32> {
        let _ = player;
        None
    }
}

/// `text` in lower case, without the spaces and hyphens that people add or leave out.
pub(in crate::board) fn plain(text: &str) -> String {
    trim(text)
        .chars()
        .filter(|&c| !c.is_whitespace() && c != '-')
        .flat_map(char::to_lowercase)
        .collect()
}
