//! Pictures as SVG: the cards with Swiss and with French suits, the contracts' signs, and the slate of each game.
//!
//! ```
//! use jass::names::{Language, Names, Suits, SwissMapping};
//!
//! let names = Names::new(Language::German, Suits::Swiss(SwissMapping::Swisslos));
//! let svg = jass::pictures::card(names, "♡Q".parse()?);
//! assert!(svg.starts_with("<svg") && svg.contains("Rosen Ober"));
//! # Ok::<(), jass::ParseError>(())
//! ```
//!
//! Each picture is a whole document that takes the size of its container. It has no script, style sheet, link or
//! `id`, so any number of them can stand in one page. The drawings may change in any release; the cards' shape stays.

mod board;
mod cards;
mod sheets;
mod signs;
mod strokes;
mod suits;
mod svg;

pub use cards::{back, card};
pub use signs::contract;

use crate::any::AnyTable;
use crate::client::words::{Term, Words};
use crate::vocabulary::seats::{PlayerId, TeamId};
use alloc::{format, string::String};

/// The slate of a game, 320 wide: the two Zs of a Schieber, or the sheet of a Coiffeur or a Differenzler.
///
/// Any seat may see it. A turn gets its [strokes](crate::slate) when it is over, and until then stands as a number.
/// A Differenzler shows its last 12 turns, each with the penalty over the points taken and predicted.
///
/// ```
/// use jass::names::{Language, Names, Suits};
/// use jass::{Rules, Table, pictures, words::Words};
///
/// let words = Words::new(Names::new(Language::French, Suits::French), ["<1>", "", "", ""]);
/// let svg = pictures::slate(&words, &Table::new(Rules::coiffeur_8(), 1));
/// assert!(svg.contains("Carreau") && svg.contains("&lt;1&gt;"));
/// ```
pub fn slate(words: &Words, table: impl Into<AnyTable>) -> String {
    let table = &table.into();
    let (height, writing) = match table {
        AnyTable::Teams(table) if table.rules().rows().is_empty() => strokes::draw(words, table),
        AnyTable::Teams(table) => sheets::coiffeur(words, table),
        AnyTable::Differenzler(table) => sheets::differenzler(words, table),
    };
    let totals = match table {
        AnyTable::Teams(table) => TeamId::ALL
            .map(|team| format!("{} {}", words.team(team), table.sheet().total_points(team)))
            .join(", "),
        AnyTable::Differenzler(table) => PlayerId::ALL
            .map(|player| format!("{} {}", words.player(player), table.total_penalty(player)))
            .join(", "),
    };
    let label = format!("{}: {totals}", words.term(Term::Slate));
    board::framed(height, &label, &writing)
}
