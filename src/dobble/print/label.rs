//! Breaks a text into lines and measures it, without a font at hand. Lengths are in ems.

use crate::dobble::spelling::{is_zero_width, split_accent};

const JOINER: char = '\u{200d}';
const EMOJI_WIDTH: f64 = 1.25;
const LINE_HEIGHT: f64 = 1.2;
/// How far the baseline lies below the middle of its line.
const BASELINE: f64 = 0.35;
/// Texts up to this width stay on one line.
const SHORT_LINE: f64 = 5.0;
const MOST_LINES: usize = 4;

/// A text as it is set, around the origin.
#[derive(Clone, Debug)]
pub(super) struct Label {
    pub(super) lines: Vec<Line>,
    pub(super) width: f64,
    pub(super) height: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) width: f64,
    pub(super) baseline: f64,
}

impl Label {
    pub(super) fn new(text: &str) -> Self {
        let (texts, line_height) = (wrap(text), line_height(text));
        let height = line_height * texts.len() as f64;
        let line = |(row, text): (usize, &str)| Line {
            text: text.into(),
            width: width(text),
            baseline: (row as f64 + 0.5) * line_height - height / 2.0 + BASELINE,
        };
        let lines: Vec<Line> = texts.into_iter().enumerate().map(line).collect();
        Self {
            width: lines.iter().map(|line| line.width).fold(0.0, f64::max),
            height,
            lines,
        }
    }
}

/// Whether `text` is one emoji that no font draws as several.
pub(super) fn is_plain_emoji(text: &str) -> bool {
    let mut visible = text.chars().filter(|&c| !is_zero_width(c));
    visible.next().is_some_and(is_emoji) && visible.next().is_none()
}

/// Breaks `text` at spaces and after hyphens into a block about three times as wide as high, where it can.
fn wrap(text: &str) -> Vec<&str> {
    let mut limit = (3.0 * LINE_HEIGHT * width(text)).sqrt().max(SHORT_LINE);
    limit = words(text)
        .map(|word| width(word.trim_end()))
        .fold(limit, f64::max);
    loop {
        let mut lines = Vec::new();
        let (mut start, mut end) = (0, 0);
        for word in words(text) {
            if end > start && width(text[start..end + word.len()].trim()) > limit {
                lines.push(text[start..end].trim());
                start = end;
            }
            end += word.len();
        }
        lines.push(text[start..].trim());
        if lines.len() <= MOST_LINES {
            return lines;
        }
        limit += 0.5;
    }
}

/// The parts of `text` that stay together, each with the space or hyphen after it. A minus sign ends none.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut previous = ' ';
    text.split_inclusive(move |c| {
        let follows_letter = std::mem::replace(&mut previous, c).is_alphabetic();
        c == ' ' || (c == '-' && follows_letter)
    })
}

fn line_height(text: &str) -> f64 {
    // Arabic and the scripts of South and South-East Asia reach far above and below the line, as do stacked accents.
    let is_tall =
        |c| matches!(c, '\u{600}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{1e00}'..='\u{1eff}');
    let most_stacked = text
        .split(|c| !is_accent(c))
        .map(|accents| accents.chars().count())
        .max()
        .unwrap_or(0);
    let script = if text.chars().any(is_tall) {
        1.4 * LINE_HEIGHT
    } else {
        LINE_HEIGHT
    };
    script + 0.5 * most_stacked.saturating_sub(1) as f64
}

fn width(text: &str) -> f64 {
    let mut previous = ' ';
    let advance = |c: char| {
        let after = std::mem::replace(&mut previous, c);
        let is_skin_tone =
            matches!(c, '\u{1f3fb}'..='\u{1f3ff}') && (is_emoji(after) || is_zero_width(after));
        if is_skin_tone || (after == JOINER && is_emoji(c)) {
            0.0
        } else {
            advance(c)
        }
    };
    // Even a text of accents alone takes some room.
    text.chars().map(advance).sum::<f64>().max(0.28)
}

/// The width of `c` in bold Helvetica or Arial; for other scripts, a typical width.
fn advance(c: char) -> f64 {
    match split_accent(c).map_or(c, |(plain, _)| plain) {
        c if is_zero_width(c) || is_accent(c) => 0.0,
        // The tags that name a region's flag.
        '\u{e0020}'..='\u{e007f}' => 0.0,
        // Two of these letters make a country's flag, and the keycap makes an emoji of the digit before it.
        '\u{1f1e6}'..='\u{1f1ff}' => EMOJI_WIDTH / 2.0,
        '\u{20e3}' => 0.7,
        c if is_emoji(c) => EMOJI_WIDTH,
        ' ' | '\'' | '’' | ',' | '.' | '/' | '\\' | '|' | 'I' | 'i' | 'j' | 'l' | 'ł' | 'ı' => {
            0.28
        }
        '!' | '(' | ')' | '-' | ':' | ';' | '[' | ']' | '`' | 'f' | 't' | '²' | '³' | '·' => {
            0.33
        }
        '*' | '{' | '}' | 'r' | '°' => 0.39,
        '"' | 'z' => 0.5,
        '0'..='9' | '#' | '$' | '_' | 'J' | 'a' | 'c' | 'e' | 'k' | 's' | 'v' | 'x' | 'y' => 0.56,
        '+' | '<' | '=' | '>' | '^' | '~' | '×' | '÷' | '−' => 0.58,
        'F' | 'L' | 'T' | 'Z' => 0.61,
        'E' | 'P' | 'S' | 'V' | 'X' | 'Y' => 0.67,
        'G' | 'O' | 'Q' | 'w' | 'ж' | 'м' | 'ω' => 0.78,
        'M' | '¼'..='¾' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => 0.84,
        '%' | 'm' | 'æ' | 'œ' => 0.89,
        '@' | 'W' | 'Æ' | 'Œ' | 'Ж' | 'Ш' | 'Щ' | 'Ы' | 'Ю' => 0.97,
        c if c.is_uppercase() || c == '&' => 0.72,
        '\0'..='\u{1fff}' => 0.61,
        _ => 1.0,
    }
}

fn is_emoji(c: char) -> bool {
    matches!(c, '\u{231a}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}
