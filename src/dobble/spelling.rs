//! Words as people type them and as players read them.

use crate::support::text::trim;

/// Each combining accent, the letters that have it built in, and those letters without it.
const ACCENTS: [(char, &str, &str); 13] = [
    ('\u{300}', "àèìòùÀÈÌÒÙ", "aeiouAEIOU"),
    ('\u{301}', "áéíóúýćńśźÁÉÍÓÚÝĆŃŚŹ", "aeiouycnszAEIOUYCNSZ"),
    ('\u{302}', "âêîôûÂÊÎÔÛ", "aeiouAEIOU"),
    ('\u{303}', "ãñõÃÑÕ", "anoANO"),
    ('\u{304}', "āēīōūĀĒĪŌŪ", "aeiouAEIOU"),
    ('\u{306}', "ăğйĂĞЙ", "agиAGИ"),
    ('\u{307}', "ėżĖŻİ", "ezEZI"),
    ('\u{308}', "äëïöüÿёÄËÏÖÜŸЁ", "aeiouyеAEIOUYЕ"),
    ('\u{30a}', "åůÅŮ", "auAU"),
    ('\u{30b}', "őűŐŰ", "ouOU"),
    ('\u{30c}', "čďěňřšťžČĎĚŇŘŠŤŽ", "cdenrstzCDENRSTZ"),
    ('\u{327}', "çşţÇŞŢ", "cstCST"),
    ('\u{328}', "ąęĄĘ", "aeAE"),
];

/// Whether `text` would leave no ink.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_zero_width(c))
}

/// `text` trimmed, with one space between its words.
pub(super) fn single_spaced(text: &str) -> String {
    trim(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Soft hyphens, joiners, direction marks and variation selectors.
pub(super) fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The plain letter and the combining accent that make up `letter`, for the common accents of Europe.
pub(super) fn split_accent(letter: char) -> Option<(char, char)> {
    if letter.is_ascii() {
        return None;
    }
    ACCENTS.iter().find_map(|&(accent, accented, plain)| {
        accented
            .chars()
            .zip(plain.chars())
            .find(|&(c, _)| c == letter)
            .map(|(_, plain)| (plain, accent))
    })
}

/// What is equal for two texts that players would call a match.
pub(super) fn comparison_key(text: &str) -> String {
    let mut key = String::new();
    for c in text.chars().filter(|&c| !is_zero_width(c)) {
        match split_accent(c) {
            Some((plain, accent)) => key.extend([plain, accent]),
            None => key.push(c),
        }
    }
    let key = single_spaced(&key);
    // In a deck for learning the alphabet, A and a are different symbols.
    let is_one_letter = key.chars().filter(|c| c.is_alphanumeric()).count() == 1;
    if is_one_letter {
        key
    } else {
        key.to_lowercase()
    }
}

/// What `text` reads as when it is upside down, if anything: 9 for 6, or "pod" for itself.
pub(super) fn upside_down(text: &str) -> Option<String> {
    const PAIRS: [&str; 9] = ["69", "bq", "dp", "nu", "MW", "mw", "<>", "←→", "↑↓"];
    let turn = |c: char| match PAIRS.iter().find(|pair| pair.contains(c)) {
        Some(pair) => pair.chars().find(|&other| other != c),
        None => "018HINOSXZlosxz+-=:/ ".contains(c).then_some(c),
    };
    text.chars().rev().map(turn).collect()
}
