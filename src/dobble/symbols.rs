//! What the symbols of a deck look like.

use super::cells::{filled_lines, names_separator, quoted_cell, unquote};
use super::deck::Deck;
use super::size::{MAX_CARDS, MAX_SYMBOLS_PER_CARD, plane_order_within, plane_size};
use super::spelling::{comparison_key, is_blank, single_spaced};
use crate::support::text::{excerpt, is_invisible_control, trim};
use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

const LONGEST_TEXT: usize = 60;
const LONGEST_REFERENCE: usize = 1 << 22;
const MAX_SYMBOLS: usize = MAX_CARDS;
const IMAGE_ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "bmp"];
const IMAGE_URLS: [&str; 4] = ["https://", "http://", "file://", "data:image/"];

/// One character each, in color by default and in Unicode since 2016 at the latest. The most distinct come first.
const EMOJI: &str = "\
    🍎🐶🌵🚗⚽🎈🐢🔑🌙🍕🐝🎸⛄🍌🏠🦋🔥🐟👑🚀🍇🐘🌻⏰🎁🐞🍦🚲🌈🐧🥕⚓💡🍄🐙🎩🍉🐌⛵🔔🦀🧀👓🌲🐸🚂\
    💎🍓🦉🔨⭐🐷🎲🍍👟💧📚🦁🌽🚁🎃🐳🍩🎺🐍🍒🏰🐰🌍📷🐔🍭🚜🎨🐴🍁🔒🐼🍔👕⚡🐊🎂🚒🏆🐄🌹👻🥁🐪🍐🎀\
    🐬☕🤖🌴🦊🏀👂🐑🍟🚌🎻🐒🌋👜🦄🍋⛺🐜🎯👗🍞🚦🐨🔦🥝🦆🎤🍀👀🐭🍿🚑🎓🦈🍆📎🐱🎡🥑👄🦇🍫🛴🎹🌷💰\
    🦌🍳🔭👣🐛🎪🥐📺🦍🍑🚽🎳🌰👽🍼🗿🎧🥜💻🦃🌂🛁🏓🐚🍪🚪💀🌭🔋🦏🎷👢🍯🗽🎣🐗🔍⏳💼🌮🚤🎮🌊🍬📌";

/// A word, an emoji or a picture.
///
/// ```
/// use jass::dobble::Symbol;
///
/// assert_eq!(" ice  cream ".parse::<Symbol>()?.as_text(), Some("ice cream"));
/// assert_eq!("cat.png".parse(), Symbol::image("cat.png"));
/// assert_eq!("text: cat.png".parse(), Symbol::text("cat.png"));
/// # Ok::<(), jass::dobble::SymbolError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    kind: Kind,
    content: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Text,
    Image,
}

/// Why something cannot be a [`Symbol`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolError {
    /// There is nothing to see.
    #[error("the symbol is blank")]
    Blank,
    /// The text or reference is too long.
    #[error("the symbol is longer than {limit} characters")]
    #[non_exhaustive]
    TooLong {
        /// The most characters that it may have.
        limit: usize,
    },
    /// It has a control character.
    #[error("the symbol has the unprintable character U+{:04X}", u32::from(*.character))]
    #[non_exhaustive]
    Unprintable {
        /// The first such character.
        character: char,
    },
    /// The reference is a kind of URL that is not for pictures.
    #[error(
        "a picture must be a file path or begin with https://, http://, file:// or data:image/"
    )]
    UnsupportedUrl,
}

impl Symbol {
    /// Words or emoji, printed as they are, with one space between words.
    ///
    /// # Errors
    ///
    /// If `text` is blank, longer than 60 characters, or has a control character.
    pub fn text(text: &str) -> Result<Self, SymbolError> {
        Self::checked(Kind::Text, &single_spaced(text), LONGEST_TEXT)
    }

    /// A picture, by file path or by `https`, `http`, `file` or `data:image` URL.
    ///
    /// The program that shows the sheet loads it, and looks for a relative path beside the SVG file.
    ///
    /// # Errors
    ///
    /// If `reference` is blank, longer than 2²² characters, another kind of URL, or has a control character.
    pub fn image(reference: &str) -> Result<Self, SymbolError> {
        let reference = trim(reference);
        // One letter before the colon is a Windows drive.
        let is_scheme = |name: &str| {
            name.len() > 1 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        if reference
            .split_once(':')
            .is_some_and(|(name, _)| is_scheme(name))
            && !is_image_url(reference)
        {
            return Err(SymbolError::UnsupportedUrl);
        }
        Self::checked(Kind::Image, reference, LONGEST_REFERENCE)
    }

    fn checked(kind: Kind, content: &str, limit: usize) -> Result<Self, SymbolError> {
        let is_unprintable =
            |&c: &char| is_invisible_control(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
        if content.chars().nth(limit).is_some() {
            Err(SymbolError::TooLong { limit })
        } else if is_blank(content) {
            Err(SymbolError::Blank)
        } else if let Some(character) = content.chars().find(is_unprintable) {
            Err(SymbolError::Unprintable { character })
        } else {
            Ok(Self {
                kind,
                content: content.into(),
            })
        }
    }

    /// The text, unless this is a picture.
    pub fn as_text(&self) -> Option<&str> {
        (self.kind == Kind::Text).then_some(&self.content)
    }

    /// The path or URL, if this is a picture.
    pub fn as_image(&self) -> Option<&str> {
        (self.kind == Kind::Image).then_some(&self.content)
    }

    /// The path, if this is a picture that is not given by URL.
    pub fn as_image_path(&self) -> Option<&str> {
        self.as_image().filter(|reference| !is_image_url(reference))
    }

    fn comparison_key(&self) -> (Kind, String) {
        match (self.as_text(), self.as_image_path()) {
            (Some(text), _) => (self.kind, comparison_key(text)),
            (_, Some(path)) => (
                self.kind,
                path.replace('\\', "/").trim_start_matches("./").into(),
            ),
            _ => (self.kind, self.content.clone()),
        }
    }
}

fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}

fn is_image_url(text: &str) -> bool {
    IMAGE_URLS
        .iter()
        .any(|start| strip_prefix_in_any_case(text, start).is_some())
}

/// What a line stands for, and the line without a prefix that says so.
fn classify(line: &str) -> (Kind, &str) {
    let is_image_ending = |ending: &str| {
        IMAGE_ENDINGS
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
    };
    let bare = unquote(line);
    if let Some(text) = strip_prefix_in_any_case(line, "text:") {
        (Kind::Text, text)
    } else if let Some(reference) = strip_prefix_in_any_case(line, "image:") {
        (Kind::Image, reference)
    } else if is_image_url(bare)
        || bare
            .rsplit_once('.')
            .is_some_and(|(_, ending)| is_image_ending(ending))
    {
        (Kind::Image, bare)
    } else {
        (Kind::Text, line)
    }
}

/// Reads a URL, or a name with a picture's ending such as `.png`, as a picture, and all else as text.
/// The prefixes `text:` and `image:` overrule that.
impl FromStr for Symbol {
    type Err = SymbolError;

    fn from_str(line: &str) -> Result<Self, SymbolError> {
        match classify(trim(line)) {
            (Kind::Text, text) => Self::text(text),
            (Kind::Image, reference) => Self::image(reference),
        }
    }
}

/// The text or reference, with a prefix only where it would otherwise be read back as something else.
impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            kind if classify(&self.content) == (kind, &self.content) => f.pad(&self.content),
            Kind::Text => f.pad(&format!("text:{}", self.content)),
            Kind::Image => f.pad(&format!("image:{}", self.content)),
        }
    }
}

/// A list of symbols that all differ. A deck's lowest symbol number stands for the first, and so on.
///
/// Texts count as the same if they differ only in case, spacing, invisible characters or the way a common accent
/// is encoded. Single letters keep their case, so that `A` and `a` can both be symbols.
///
/// ```
/// use jass::dobble::Symbols;
///
/// let symbols: Symbols = "cat\n🐶\npictures/owl.png".parse()?;
/// assert_eq!(symbols.as_slice()[1].as_text(), Some("🐶"));
/// let error = "cat\ndog\nCat".parse::<Symbols>().unwrap_err();
/// assert_eq!(error.to_string(), "line 3: \"Cat\" repeats line 1");
/// # Ok::<(), jass::dobble::SymbolsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symbols(Vec<Symbol>);

/// Why a list cannot be [`Symbols`]. Lines count from 1; for [`Symbols::new`], each symbol is a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolsError {
    /// A line is no symbol.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Invalid {
        /// The line.
        line: usize,
        /// What is wrong with it.
        cause: SymbolError,
    },
    /// A symbol is there twice.
    #[error("line {line}: \"{}\" repeats line {first_line}", excerpt(&.symbol.content))]
    #[non_exhaustive]
    Repeated {
        /// The later of the two symbols.
        symbol: Symbol,
        /// Its line.
        line: usize,
        /// The line of the earlier one.
        first_line: usize,
    },
    /// The list is too long.
    #[error("there are more than {MAX_SYMBOLS} symbols, which is the limit")]
    TooMany,
}

/// A deck has more symbols than a list of [`Symbols`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too few symbols: the deck needs {needed}, but the list has {given}{}", what_fits(*.given))]
#[non_exhaustive]
pub struct TooFewSymbols {
    /// The number of symbols in the deck.
    pub needed: usize,
    /// The number of symbols in the list.
    pub given: usize,
}

/// Names the largest full deck that `symbol_count` symbols are enough for.
fn what_fits(symbol_count: usize) -> String {
    let orders = (2..=MAX_SYMBOLS_PER_CARD).map(plane_order_within);
    let order = orders
        .take_while(|&order| plane_size(order) <= symbol_count)
        .last();
    order.map_or_else(String::new, |order| {
        format!(
            ", enough for the full deck with {} symbols a card",
            order + 1
        )
    })
}

impl Symbols {
    /// A list of the given symbols.
    ///
    /// # Errors
    ///
    /// If two are the same, or there are more than 65,793.
    pub fn new(symbols: impl IntoIterator<Item = Symbol>) -> Result<Self, SymbolsError> {
        Self::from_lines((1..).zip(symbols.into_iter().map(Ok)))
    }

    /// The default symbols, as many as `deck` needs: emoji for the first 183, which is enough for 14 symbols a card,
    /// and then the numbers from 1.
    pub fn default_for(deck: &Deck) -> Self {
        let texts = EMOJI
            .chars()
            .map(String::from)
            .chain((1_usize..).map(|number| number.to_string()));
        Self(
            texts
                .take(deck.symbol_count())
                .map(|content| Symbol {
                    kind: Kind::Text,
                    content,
                })
                .collect(),
        )
    }

    /// The symbols in order.
    pub fn as_slice(&self) -> &[Symbol] {
        &self.0
    }

    /// The symbols that appear in `deck`: as many from the start of the list as it needs.
    ///
    /// # Errors
    ///
    /// If the list is too short.
    pub fn used_by(&self, deck: &Deck) -> Result<&[Symbol], TooFewSymbols> {
        let needed = deck.symbol_count();
        self.0.get(..needed).ok_or(TooFewSymbols {
            needed,
            given: self.0.len(),
        })
    }

    fn from_lines(
        lines: impl Iterator<Item = (usize, Result<Symbol, SymbolError>)>,
    ) -> Result<Self, SymbolsError> {
        let mut symbols = Vec::new();
        let mut line_of = HashMap::new();
        for (line, symbol) in lines {
            let symbol = symbol.map_err(|cause| SymbolsError::Invalid { line, cause })?;
            if let Some(first_line) = line_of.insert(symbol.comparison_key(), line) {
                return Err(SymbolsError::Repeated {
                    symbol,
                    line,
                    first_line,
                });
            } else if symbols.len() == MAX_SYMBOLS {
                return Err(SymbolsError::TooMany);
            }
            symbols.push(symbol);
        }
        Ok(Self(symbols))
    }
}

/// Reads a [`Symbol`] a line, and skips blank lines. A line may be in quotes, as a spreadsheet saves `"b, c"`.
impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let symbol = |line| quoted_cell(line).as_deref().unwrap_or(line).parse();
        // A spreadsheet of one column may save an empty row as two quotes.
        let lines = filled_lines(text).filter(|&(_, line)| line != "\"\"");
        Self::from_lines(lines.map(|(number, line)| (number, symbol(line))))
    }
}

/// A symbol a line.
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |symbol: &Symbol| match symbol.to_string() {
            line if quoted_cell(&line).is_some() || names_separator(&line) => {
                format!("text:{line}")
            }
            line => line,
        };
        f.write_str(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}
