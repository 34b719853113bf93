//! Spellings that count as the same word.

use alloc::{string::String, vec::Vec};

/// Longer text is no name.
const MAX_BYTES: usize = 200;

/// The words of `text`, in lower case and without accents. A number or a symbol is a word of its own, so `♥k` and
/// `h10` are two each. Text that is too long has none.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    if text.len() > MAX_BYTES {
        return words;
    }
    let mut last = ' ';
    for c in text.chars().flat_map(char::to_lowercase) {
        if is_mark(c) {
            continue;
        }
        let goes_on =
            last.is_alphabetic() && c.is_alphabetic() || last.is_numeric() && c.is_numeric();
        match words.last_mut() {
            _ if is_separator(c) => {}
            // König, Koenig and Konig are one word, and so are cœur and coeur.
            _ if c == 'e' && matches!(last, 'a' | 'o' | 'u') => {}
            Some(word) if goes_on => word.push(without_accent(c)),
            _ => words.push(without_accent(c).into()),
        }
        last = c;
    }
    words
}

/// The [`words`] of `text`, run together.
pub(super) fn fold(text: &str) -> String {
    words(text).concat()
}

/// A loose accent, the selector that phones put after a suit's symbol, or a byte-order mark.
fn is_mark(c: char) -> bool {
    matches!(
        c,
        '\u{300}'..='\u{36f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}

pub(super) const APOSTROPHES: [char; 4] = ['\'', '’', '`', '´'];

fn is_separator(c: char) -> bool {
    c.is_whitespace() || APOSTROPHES.contains(&c) || "-–_.,:;!«»\"()+/".contains(c)
}

fn without_accent(c: char) -> char {
    match c {
        'à' | 'â' | 'ä' => 'a',
        'è' | 'é' | 'ê' | 'ë' => 'e',
        'ì' | 'î' | 'ï' => 'i',
        'ò' | 'ô' | 'ö' | 'œ' => 'o',
        'ù' | 'û' | 'ü' => 'u',
        'ç' => 'c',
        'ß' => 's',
        _ => c,
    }
}

/// Swiss German has no fixed spelling. Each pair is one way in which writers differ; they apply in this order.
const DIALECT: &[(&str, &str)] = &[
    ("au", "u"),    // Schaufel, Schufle
    ("eu", "u"),    // Kreuz, Chrüz
    ("a", "e"),     // Schelle, Schällä, Schella
    ("ie", "i"),    // sieben, sibe
    ("y", "i"),     // schiebe, schybe
    ("iu", "il"),   // Schilte, Schiute
    ("eh", "e"),    // Zehni, Zäni
    ("chs", "x"),   // Sächsi, Säxi
    ("ck", "k"),    // Ecke, Eke
    ("gg", "k"),    // Ecke, Egge
    ("epp", "eb"),  // abe, appe
    ("tz", "z"),    // Herz, Hertz
    ("t", "d"),     // Unter, Under
    ("nge", "nde"), // Under, Unger
    ("ond", "und"), // Under, Onder
    ("onn", "unn"), // unne, onne
    ("oni", "uni"), // König, Chünig
    ("of", "uf"),   // ufe, ofe
];

/// What the dialects' spellings of a folded German word have in common: `Schaufeln` and `Schuuflä` give `schufle`.
pub(super) fn dialect_key(word: &str) -> String {
    let mut key = String::from(word);
    for (spelling, common) in DIALECT {
        if key.contains(spelling) {
            key = key.replace(spelling, common);
        }
    }
    // König, Chönig
    if key.starts_with("ch") {
        key.replace_range(..2, "k");
    }
    // Rose, Roose
    let mut last = ' ';
    key.retain(|c| core::mem::replace(&mut last, c) != c);
    // Rosen, Rose
    if key.ends_with("en") || key.ends_with("ln") {
        key.pop();
    }
    // Eichel, Eichle
    if key.ends_with("el") {
        key.replace_range(key.len() - 2.., "le");
    }
    key
}

/// The ways to cut `word` in two, neither of them empty.
pub(super) fn cuts(word: &str) -> impl Iterator<Item = (&str, &str)> {
    let places = word.char_indices().skip(1);
    places.map(|(place, _)| word.split_at(place))
}
