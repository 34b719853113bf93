//! Draws a deck as pages of SVG. Lengths are in millimetres.

use super::label::{Label, is_plain_emoji};
use super::packing::{Vector, pack};
use crate::Rng;
use crate::dobble::deck::Deck;
use crate::dobble::spelling::upside_down;
use crate::dobble::symbols::{Symbol, Symbols, TooFewSymbols};
use crate::support::text::Xml;
use std::collections::{BTreeSet, HashSet};
use std::fmt::{self, Write};
use std::ops::Range;

const MOST_SYMBOLS_PER_CARD: usize = 33;
const SMALLEST_CARD: u32 = 40;
const LARGEST_CARD: u32 = 190;
/// What printers may leave blank at the edge of the paper.
const PAGE_MARGIN: f64 = 10.0;
const CARD_GAP: f64 = 2.0;
/// The part of a card's radius that symbols may use. The rest forgives the scissors.
const PRINTED_PART: f64 = 0.94;
/// Symbols are drawn this large and then scaled, because some programs round small font sizes.
const EM: f64 = 100.0;
const FONTS: &str = "Arial, Helvetica, 'Liberation Sans', sans-serif";
/// Dark enough to read when printed in grey.
const COLORS: [&str; 8] = [
    "#c62828", "#1565c0", "#2e7d32", "#6a1b9a", "#c75000", "#00767f", "#b0185f", "#37474f",
];

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

impl Paper {
    fn size(self) -> Vector {
        match self {
            Self::A4 => Vector { x: 210.0, y: 297.0 },
            Self::Letter => Vector { x: 215.9, y: 279.4 },
        }
    }
}

/// Why a deck cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// The deck has more symbols than the list.
    #[error(transparent)]
    TooFewSymbols(#[from] TooFewSymbols),
    /// The cards have too many symbols to draw.
    #[error("a printed card holds at most {MOST_SYMBOLS_PER_CARD} symbols, not {symbols_per_card}")]
    #[non_exhaustive]
    Crowded {
        /// The number of symbols on each of the deck's cards.
        symbols_per_card: usize,
    },
    /// The cards would be too small to read or too large for the paper.
    #[error("a card must be {SMALLEST_CARD} to {LARGEST_CARD} mm across, not {millimeters}")]
    #[non_exhaustive]
    Diameter {
        /// The diameter that was asked for.
        millimeters: u32,
    },
}

/// A deck drawn as round cards, with symbols at varied sizes and angles that neither overlap nor cross the edge.
///
/// [`Sheets::pages`] gives an SVG document for each page. `Display` gives one with all pages below each other.
///
/// ```
/// use jass::dobble::{Deck, Paper, Sheets, Symbols};
///
/// let deck = Deck::with_cards(6, 30)?; // the size of the children's deck
/// let symbols = Symbols::default_for(&deck);
/// let sheets = Sheets::new(&deck, &symbols)?.paper(Paper::A4).card_diameter_mm(60)?.seed(1);
/// assert_eq!(sheets.pages().len(), 3);
/// assert_eq!(sheets.to_string().matches("<circle").count(), 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sheets<'a> {
    deck: &'a Deck,
    figures: Vec<Figure>,
    paper: Paper,
    diameter: f64,
    colors: &'static [&'static str],
    seed: u64,
}

impl<'a> Sheets<'a> {
    /// Cards of 85 mm on A4, six to a page. Symbols past those that the deck needs are left out.
    ///
    /// # Errors
    ///
    /// If there are too few symbols, or more than 33 on a card.
    pub fn new(deck: &'a Deck, symbols: &Symbols) -> Result<Self, SheetError> {
        let symbols_per_card = deck.symbols_per_card();
        if symbols_per_card > MOST_SYMBOLS_PER_CARD {
            return Err(SheetError::Crowded { symbols_per_card });
        }
        let symbols = symbols.used_by(deck)?;
        let texts = symbols.iter().filter_map(Symbol::as_text).collect();
        let figures = symbols
            .iter()
            .map(|symbol| Figure::new(symbol, &texts))
            .collect();
        Ok(Self {
            deck,
            figures,
            paper: Paper::A4,
            diameter: 85.0,
            colors: &COLORS,
            seed: 0,
        })
    }

    /// Sets the size of the pages.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets the size of the cards. A page takes as many as fit.
    ///
    /// # Errors
    ///
    /// Unless `millimeters` is between 40 and 190.
    pub fn card_diameter_mm(self, millimeters: u32) -> Result<Self, SheetError> {
        match millimeters {
            SMALLEST_CARD..=LARGEST_CARD => Ok(Self {
                diameter: millimeters.into(),
                ..self
            }),
            _ => Err(SheetError::Diameter { millimeters }),
        }
    }

    /// Prints all words in black, so that players must read them. Otherwise a word has one color on all its cards.
    pub fn black_words(self) -> Self {
        Self {
            colors: &["#000"],
            ..self
        }
    }

    /// Sets the seed for the places, sizes and angles of the symbols, which is 0 at first.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// An SVG document for each page, drawn on demand.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = String> {
        (0..self.page_count()).map(|page| {
            let mut svg = String::new();
            self.write_document(&mut svg, page..page + 1)
                .expect("a string takes any text");
            svg
        })
    }

    /// The columns and rows of cards on a page.
    fn grid(&self) -> (usize, usize) {
        let fitting = |length: f64| {
            ((length - 2.0 * PAGE_MARGIN + CARD_GAP) / (self.diameter + CARD_GAP)) as usize
        };
        (fitting(self.paper.size().x), fitting(self.paper.size().y))
    }

    fn page_count(&self) -> usize {
        let (columns, rows) = self.grid();
        self.deck.card_count().div_ceil(columns * rows)
    }

    fn write_document(&self, out: &mut dyn Write, pages: Range<usize>) -> fmt::Result {
        let (paper, (columns, rows)) = (self.paper.size(), self.grid());
        let (width, height) = (paper.x, paper.y * pages.len() as f64);
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#
        )?;
        writeln!(
            out,
            r#"width="{width:.1}mm" height="{height:.1}mm" viewBox="0 0 {width:.1} {height:.1}">"#
        )?;
        writeln!(
            out,
            "<style>@page {{ size: {}mm {}mm; margin: 0 }}</style>",
            paper.x, paper.y
        )?;
        writeln!(
            out,
            r##"<rect width="{width:.1}" height="{height:.1}" fill="#fff"/>"##
        )?;

        let per_page = columns * rows;
        let cards = self
            .deck
            .cards()
            .enumerate()
            .skip(pages.start * per_page)
            .take(pages.len() * per_page);
        self.write_pictures(out, cards.clone().flat_map(|(_, card)| card))?;
        writeln!(
            out,
            r#"<g font-family="{FONTS}" font-size="{EM}" text-anchor="middle">"#
        )?;
        let from_middle = |cell: usize, cells: usize| {
            (cell as f64 - (cells - 1) as f64 / 2.0) * (self.diameter + CARD_GAP)
        };
        for (index, card) in cards {
            let page = index / per_page - pages.start;
            let x = paper.x / 2.0 + from_middle(index % columns, columns);
            let y = paper.y * (page as f64 + 0.5) + from_middle(index % per_page / columns, rows);
            writeln!(
                out,
                r#"<g class="card" transform="translate({x:.2} {y:.2})">"#
            )?;
            self.write_card(out, card, &mut Rng::for_part(self.seed, index as u64))?;
            writeln!(out, "</g>")?;
        }
        write!(out, "</g>\n</svg>")
    }

    /// Defines each picture once, since a `data:` URL can be long.
    fn write_pictures<'s>(
        &self,
        out: &mut dyn Write,
        symbols: impl Iterator<Item = &'s usize>,
    ) -> fmt::Result {
        for rank in symbols
            .map(|&symbol| self.deck.rank_of(symbol))
            .collect::<BTreeSet<_>>()
        {
            if let Figure::Picture { url } = &self.figures[rank] {
                let corner = -EM / 2.0;
                write!(
                    out,
                    r#"<defs><image id="picture-{rank}" x="{corner}" y="{corner}" "#
                )?;
                writeln!(
                    out,
                    r#"width="{EM}" height="{EM}" xlink:href="{}"/></defs>"#,
                    Xml(url)
                )?;
            }
        }
        Ok(())
    }

    fn write_card(&self, out: &mut dyn Write, card: &[usize], rng: &mut Rng) -> fmt::Result {
        let radius = self.diameter / 2.0;
        writeln!(
            out,
            r##"<circle r="{radius}" fill="none" stroke="#777" stroke-width="0.25"/>"##
        )?;
        let ranks: Vec<usize> = card
            .iter()
            .map(|&symbol| self.deck.rank_of(symbol))
            .collect();
        let sizes: Vec<Vector> = ranks
            .iter()
            .map(|&rank| self.figures[rank].size())
            .collect();
        let unit = radius * PRINTED_PART;
        for (rank, place) in ranks.into_iter().zip(pack(&sizes, rng)) {
            let (x, y, scale) = (
                place.center.x * unit,
                place.center.y * unit,
                place.scale * unit / EM,
            );
            write!(
                out,
                r#"<g class="symbol" transform="translate({x:.2} {y:.2}) "#
            )?;
            write!(out, r#"rotate({}) scale({scale:.5})">"#, place.degrees)?;
            match &self.figures[rank] {
                Figure::Picture { .. } => write!(out, r##"<use xlink:href="#picture-{rank}"/>"##)?,
                Figure::Text { label, underlined } => {
                    write_text(
                        out,
                        label,
                        self.colors[rank % self.colors.len()],
                        *underlined,
                    )?;
                }
            }
            writeln!(out, "</g>")?;
        }
        Ok(())
    }
}

impl fmt::Display for Sheets<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_document(f, 0..self.page_count())
    }
}

/// A symbol that is ready to draw.
#[derive(Clone, Debug)]
enum Figure {
    Text { label: Label, underlined: bool },
    Picture { url: String },
}

impl Figure {
    fn new(symbol: &Symbol, all_texts: &HashSet<&str>) -> Self {
        if let Some(text) = symbol.as_text() {
            // Cards have no top, so only a line tells a 6 from a 9.
            let underlined = upside_down(text)
                .is_some_and(|turned| turned != text && all_texts.contains(&*turned));
            return Self::Text {
                label: Label::new(text),
                underlined,
            };
        }
        let url = symbol
            .as_image_path()
            .map(url_of_path)
            .or_else(|| symbol.as_image().map(String::from));
        Self::Picture {
            url: url.unwrap_or_default(),
        }
    }

    /// The width and height in ems, with room for ink that overhangs its letter.
    fn size(&self) -> Vector {
        match self {
            Self::Text { label, .. } => Vector {
                x: label.width + 0.1,
                y: label.height,
            },
            Self::Picture { .. } => Vector { x: 1.0, y: 1.0 },
        }
    }
}

fn write_text(out: &mut dyn Write, label: &Label, color: &str, underlined: bool) -> fmt::Result {
    for line in &label.lines {
        write!(out, r#"<text y="{:.0}" fill="{color}""#, line.baseline * EM)?;
        if !is_plain_emoji(&line.text) {
            // Whatever font the viewer picks, `textLength` makes the line as wide as we measured it.
            write!(
                out,
                r#" font-weight="bold" textLength="{:.0}" lengthAdjust="spacingAndGlyphs""#,
                line.width * EM
            )?;
        }
        write!(out, ">{}</text>", Xml(&line.text))?;
        if underlined {
            // Some programs misplace a `text-decoration` on turned text.
            let (width, y) = (line.width * EM, (line.baseline + 0.16) * EM);
            write!(
                out,
                r#"<path class="underline" d="M{:.0} {y:.0}h{width:.0}" "#,
                -width / 2.0
            )?;
            write!(out, r#"stroke="{color}" stroke-width="{}"/>"#, EM / 10.0)?;
        }
    }
    Ok(())
}

/// A file's path as a URL, in which `#`, `?` and `%` would mean something else.
fn url_of_path(path: &str) -> String {
    let has_drive =
        matches!(path.as_bytes(), [letter, b':', b'/' | b'\\', ..] if letter.is_ascii_alphabetic());
    let (drive, rest) = path.split_at(if has_drive { 2 } else { 0 });
    let mut url = if has_drive {
        format!("file:///{drive}")
    } else {
        String::new()
    };
    for c in rest.chars() {
        match c {
            '\\' => url.push('/'),
            ' ' | '#' | '%' | ':' | '?' => url.push_str(&format!("%{:02X}", u32::from(c))),
            _ => url.push(c),
        }
    }
    url
}
