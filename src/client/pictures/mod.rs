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

use crate::client::words::{Term, Words, signed};
use crate::table::referee::Table;
use alloc::{format, string::String, vec::Vec};

/// The slate of a game, 320 wide: a Z for each of two sides, the rows of a Coiffeur, or a column for each player.
///
/// Any seat may see it. A turn gets its [strokes](crate::slate) when it is over, and until then stands as a number.
/// Columns show the last 12 turns, in Differenzler with the points taken and predicted under each penalty.
///
/// ```
/// use jass::names::{Language, Names, Suits};
/// use jass::{Rules, Table, pictures, words::Words};
///
/// let words = Words::new(Names::new(Language::French, Suits::French), ["<1>", "", "", ""]);
/// let svg = pictures::slate(&words, &Table::new(Rules::coiffeur_8(), 1));
/// assert!(svg.contains("Carreau") && svg.contains("&lt;1&gt;"));
/// ```
pub fn slate(words: &Words, table: &Table) -> String {
    let rules = table.rules();
    let (height, writing) = match rules.rows() {
        [] if rules.lowest_total_wins() => sheets::penalties(words, table),
        [] => strokes::draw(words, table),
        _ => sheets::coiffeur(words, table),
    };
    let of_side = |(side, total)| format!("{} {}", words.team(side), signed(total));
    let totals: Vec<String> = table.sheet().totals().iter().map(of_side).collect();
    let totals = totals.join(", ");
    let label = format!("{}: {totals}", words.term(Term::Slate));
    board::framed(height, &label, &writing)
}
