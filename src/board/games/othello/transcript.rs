//! Games of Othello as players write them down.

use super::rules::{Othello, OthelloMove};
use crate::board::errors::{MoveError, ParseError};
use crate::board::game::Game;
use crate::board::uniform::geometry::Cell;
use crate::support::text::lines;
use std::fmt;
use std::str::FromStr;

/// A game of [`Othello`], finished or not, whose text is its placements run together: `f5d6c3`.
///
/// Passes are not written. The transcript makes each as soon as it is forced.
///
/// ```
/// use jass::board::Transcript;
///
/// let shortest: Transcript = "1. E6 F4  2. E3 F6  3. G5 D6  4. E7 F5  5. C5".parse()?;
/// assert_eq!(shortest.to_string(), "e6f4e3f6g5d6e7f5c5");
/// assert_eq!(shortest.position().discs(), [13, 0]);
/// assert_eq!(shortest.position().final_score(), Some([64, 0]));
/// # Ok::<(), jass::board::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    moves: Vec<OthelloMove>,
    position: Othello,
}

impl Transcript {
    /// A game that begins at `start`.
    pub fn new(start: Othello) -> Self {
        let mut transcript = Self {
            moves: Vec::new(),
            position: start,
        };
        transcript.pass_if_forced();
        transcript
    }

    /// Reads and checks a game that begins at `start`; `parse` reads one from the usual start.
    ///
    /// It takes either case, spaces and punctuation between the moves, passes that are written out (`pass`, `pa`,
    /// `ps`), and the tags, move numbers and closing result of a PGN file with one game. The limit is 64 KiB.
    pub fn read(start: Othello, text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        let mut transcript = Self::new(start);
        let mut placed = 0;
        let mut may_pass = transcript.has_just_passed();
        for token in (Tokens { rest: text }) {
            let fault =
                |cause: &dyn fmt::Display| ParseError::at(format!("move {}", placed + 1), cause);
            match token.map_err(|cause| fault(&cause))? {
                Token::Tag if placed > 0 => return Err(fault(&"a second game begins here")),
                Token::Tag => {}
                Token::Move(OthelloMove::Pass) if may_pass => may_pass = false,
                Token::Move(OthelloMove::Pass) => return Err(fault(&"nobody has to pass here")),
                Token::Move(OthelloMove::Place(cell)) => {
                    transcript.place(cell).map_err(|cause| fault(&cause))?;
                    (placed, may_pass) = (placed + 1, transcript.has_just_passed());
                }
            }
        }
        Ok(transcript)
    }

    /// Places the next disc if that is legal, and otherwise changes nothing.
    pub fn place(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.position.apply(OthelloMove::Place(cell))?;
        self.moves.push(OthelloMove::Place(cell));
        self.pass_if_forced();
        Ok(())
    }

    /// The moves, with the passes.
    pub fn moves(&self) -> &[OthelloMove] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> Othello {
        self.position
    }

    fn pass_if_forced(&mut self) {
        if self.position.moves().next() == Some(OthelloMove::Pass) {
            self.position.apply_unchecked(OthelloMove::Pass);
            self.moves.push(OthelloMove::Pass);
        }
    }

    fn has_just_passed(&self) -> bool {
        self.moves.last() == Some(&OthelloMove::Pass)
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves
            .iter()
            .filter(|&&mv| mv != OthelloMove::Pass)
            .try_for_each(|mv| write!(f, "{mv}"))
    }
}

impl FromStr for Transcript {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(Othello::default(), text)
    }
}

enum Token {
    Tag,
    Move(OthelloMove),
}

struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn take_word(&mut self, word: &str) -> bool {
        let found = self
            .rest
            .get(..word.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(word));
        found && !self.take(word.len()).is_empty()
    }

    fn digits_end(&self, start: usize) -> usize {
        start
            + self.rest[start..]
                .bytes()
                .take_while(u8::is_ascii_digit)
                .count()
    }

    /// The length of the tag at the start. A bracket in quotes does not close it, but the end of the line does.
    fn tag_length(&self) -> Option<usize> {
        let line = lines(self.rest).next()?;
        let mut quoted = false;
        let closing = line.find(|c| {
            quoted ^= c == '"';
            c == ']' && !quoted
        });
        Some(closing.or_else(|| line.rfind(']'))? + 1)
    }

    /// The length of the move number (`12.`) or result (`33-31`) at the start.
    fn number_length(&self) -> Option<usize> {
        let end = self.digits_end(0);
        match self.rest.as_bytes()[end..] {
            [b'.' | b')' | b':', ..] => Some(end + 1),
            [b'-', b'0'..=b'9', ..] => Some(self.digits_end(end + 1)),
            _ => None,
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Result<Token, ParseError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.rest = self
                .rest
                .trim_start_matches(|c: char| c.is_whitespace() || ",;.-*\"\u{feff}".contains(c));
            let first = self.rest.chars().next()?;
            if let Some(length) = first
                .is_ascii_digit()
                .then(|| self.number_length())
                .flatten()
            {
                self.take(length);
            } else if let Some(length) = (first == '[').then(|| self.tag_length()).flatten() {
                self.take(length);
                return Some(Ok(Token::Tag));
            } else if ["pass", "pa", "ps"].iter().any(|word| self.take_word(word)) {
                return Some(Ok(Token::Move(OthelloMove::Pass)));
            } else {
                return Some(
                    self.take(self.digits_end(first.len_utf8()))
                        .parse()
                        .map(Token::Move),
                );
            }
        }
    }
}
