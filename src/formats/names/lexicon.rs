//! The words that are read, in any language. Each stands once: the rules of `spelling` find its other spellings.
//!
//! All are given as `spelling::fold` leaves them: in lower case, without accents, and with `ue` and `oe` as `u` and `o`.

use super::spelling::{cuts, dialect_key};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};

/// The words for one thing.
pub(super) struct Entry {
    /// These are read in any dialect's spelling.
    german: &'static [&'static str],
    /// These are read as they stand, and in the plural.
    others: &'static [&'static str],
}

const fn entry(german: &'static [&'static str], others: &'static [&'static str]) -> Entry {
    Entry { german, others }
}

impl Entry {
    pub(super) fn has(&self, word: &str) -> bool {
        self.has_other(word) || self.has_german(word)
    }

    fn has_german(&self, word: &str) -> bool {
        let key = dialect_key(word);
        self.german.iter().any(|name| dialect_key(name) == key)
    }

    fn has_other(&self, word: &str) -> bool {
        let singular = word.strip_suffix(['s', 'x']).unwrap_or(word);
        self.others.contains(&word) || self.others.contains(&singular)
    }
}

const FRENCH_SUITS: [Entry; 4] = [
    entry(
        &["schaufel", "pik", "schippen"],
        &["spade", "piqu", "pic", "picche", "picca"],
    ),
    entry(
        &["herz", "herzen"],
        &["heart", "cour", "cuori", "cuore", "❤"],
    ),
    entry(
        &["ecken", "karo", "caro", "eckstein"],
        &["diamond", "carreau", "quadri", "quadro"],
    ),
    entry(
        &["kreuz", "kreuze", "treff"],
        &["club", "trefle", "treffle", "fiori", "fiore"],
    ),
];

/// In the order of the Swisslos mapping.
const SWISS_SUITS: [Entry; 4] = [
    entry(
        &["schilten", "schild", "schilder"],
        &["shield", "ecusson", "bouclier", "scudi", "scudo", "🛡"],
    ),
    entry(&["rosen", "blumen"], &["rose", "flower", "fleur", "🌹"]),
    entry(&["eichel"], &["acorn", "gland", "ghiande", "ghianda", "🌰"]),
    entry(
        &["schellen"],
        &[
            "bell",
            "grelot",
            "campanelli",
            "campanello",
            "campane",
            "campana",
            "sonagli",
            "sonaglio",
            "🔔",
        ],
    ),
];

pub(super) fn french_suit(word: &str) -> Option<Color> {
    let place = FRENCH_SUITS.iter().position(|suit| suit.has(word))?;
    Some(Color::ALL[place])
}

/// The colour of a Swiss suit under the Swisslos mapping.
pub(super) fn swiss_suit(word: &str) -> Option<Color> {
    let place = SWISS_SUITS.iter().position(|suit| suit.has(word))?;
    Some(Color::ALL[place])
}

/// Whether `word` is German for a suit or for trump, and so can begin a compound.
pub(super) fn is_german_suit(word: &str) -> bool {
    let mut suits = FRENCH_SUITS.iter().chain(&SWISS_SUITS).chain([&TRUMP]);
    suits.any(|suit| suit.has_german(word))
}

const RANKS: [Entry; 9] = [
    entry(&["sechs"], &["6", "six", "sei"]),
    entry(&["sieben", "siebn"], &["7", "seven", "sept", "sette"]),
    entry(&["acht"], &["8", "eight", "huit", "otto"]),
    entry(&["neun"], &["9", "nine", "neuf", "nove"]),
    entry(
        &["zehn", "banner", "panner"],
        &["10", "ten", "dix", "dieci", "banniere", "bandiera"],
    ),
    entry(&["under", "bube", "bub"], &["jack", "valet", "fante"]),
    entry(&["ober", "dame"], &["quen", "reine", "donna", "regina"]),
    entry(&["konig", "kung"], &["king", "roi", "re"]),
    entry(&["ass", "sau", "sou"], &["ace", "asso"]),
];

/// German makes a card's name of a number with these: Sechser, Sächsi, 6er, 7ni.
const NUMBER_ENDINGS: [&str; 4] = ["er", "i", "ner", "ni"];

pub(super) fn rank(word: &str) -> Option<Rank> {
    let among = |ranks: &[Entry], word| ranks.iter().position(|rank| rank.has(word));
    let numbers = &RANKS[..=Rank::Ten.index()];
    let as_number = |ending| among(numbers, word.strip_suffix(ending)?);
    among(&RANKS, word)
        .or_else(|| NUMBER_ENDINGS.into_iter().find_map(as_number))
        .map(|place| Rank::ALL[place])
        .or_else(|| trump_rank(word))
}

/// The rank that can end a German compound.
pub(super) fn german_rank(word: &str) -> Option<Rank> {
    // `Trumpfas` is a card, and `Trumpfes` is not.
    let is_long_enough = word.len() > 2 || word == "as";
    rank(word).filter(|rank| is_long_enough && !RANKS[rank.index()].has_other(word))
}

/// The jack or the nine of trumps. One such word plays a card, so only the usual spellings do: `pure` must not.
pub(super) fn trump_rank(word: &str) -> Option<Rank> {
    match word {
        "puur" | "buur" | "pur" | "bur" | "baur" | "bour" | "bourg" => Some(Rank::Jack),
        "nell" | "nel" | "nall" | "nal" => Some(Rank::Nine),
        _ => None,
    }
}

pub(super) const TRUMP: Entry = entry(&["trumpf", "trompf"], &["trump", "atout", "briscola"]);

pub(super) const PUSH: Entry = entry(
    &["schieben", "schieb", "schiebi", "geschoben", "gschobe"],
    &[
        "push", "pushed", "chibre", "chibrer", "pass", "passe", "passer", "passo", "passare",
    ],
);

pub(super) const PASS: Entry = entry(
    &["passen", "weg", "fort", "furt"],
    &["p", "pass", "passe", "passer", "passo", "passare"],
);

pub(super) const DOUBLE: Entry = entry(
    &["doppeln", "doppel", "doppelt", "gedoppelt", "kontra"],
    &[
        "x",
        "double",
        "doubler",
        "contre",
        "contrer",
        "contra",
        "contro",
        "raddoppio",
        "raddoppiare",
    ],
);

pub(super) const PLAY_ON: Entry = entry(
    &[
        "spielen",
        "spiel",
        "weiter",
        "witer",
        "weiterspielen",
        "spieleweiter",
        "ja",
    ],
    &[
        "play",
        "playon",
        "yes",
        "jou",
        "jour",
        "jourladonne",
        "oui",
        "gioco",
        "gioca",
        "giocare",
        "giocalamano",
        "si",
    ],
);

pub(super) const GIVE_UP: Entry = entry(
    &[
        "aufgeben",
        "ufgeh",
        "gebeauf",
        "gibauf",
        "gibeuf",
        "rundeaufgeben",
        "schenken",
    ],
    &[
        "giveup",
        "givetheturnup",
        "giveuptheturn",
        "cede",
        "ceder",
        "cederladonne",
        "jabandonne",
        "cedo",
        "cedi",
        "cedere",
        "cedilamano",
        "rinuncio",
    ],
);

/// What may stand beside the number of a bid or a prediction.
pub(super) const BIDDING: &[&str] = &[
    "bid", "biete", "bieten", "but", "bute", "gebot", "j", "offre", "enchere", "offro", "offerta",
    "predict", "pts", "pkt", "point", "points", "punkt", "punkte", "punto", "punti",
];
/// What may stand around the cards that are laid away.
pub(super) const LAY_AWAY: &[&str] = &[
    "discard", "lay", "away", "ablegen", "lege", "leg", "ab", "ecarter", "ecarte", "scarta",
    "scarto", "scartare",
];
pub(super) const AND: &[&str] = &["and", "und", "et"];

/// What may stand before a card.
pub(super) const ARTICLES: &[&str] = &[
    "the", "der", "die", "das", "den", "de", "da", "dr", "d", "s", "ds", "le", "la", "l", "il",
    "lo",
];
/// What may stand between a rank and its colour.
pub(super) const OF: &[&str] = &["of", "von", "vo", "de", "di", "d"];
/// What may stand among the words of a call: `ich schiebe`, `Herz ist Trumpf`.
pub(super) const FILLERS: &[&str] = &["i", "ich", "ig", "je", "io", "is", "are", "ist", "isch"];
/// What else may join the word for trump to its colour: `briscola a cuori`, `cœur est atout`.
pub(super) const LINKS: &[&str] = &["a", "e", "est", "sont", "sono", "sind", "als", "as", "in"];

/// The end of the ranks that wins the first trick.
#[derive(Clone, Copy)]
enum Start {
    Top,
    Bottom,
}

const FROM: &[&str] = &[
    "", "from", "fromthe", "von", "vo", "de", "du", "den", "parle", "dal", "dall",
];
const TOP: Entry = entry(&["oben"], &["top", "haut", "alto"]);
const DOWNWARDS: Entry = entry(
    &[
        "abe",
        "ab",
        "abi",
        "ache",
        "achi",
        "ahe",
        "ahi",
        "runter",
        "herab",
        "hinab",
        "nachunten",
    ],
    &["down", "enbas", "albasso"],
);
const BOTTOM: Entry = entry(&["unten", "unne"], &["bottom", "bas", "basso"]);
const UPWARDS: Entry = entry(
    &[
        "ufe", "uf", "ufi", "uche", "uchi", "uhe", "uhi", "rauf", "herauf", "hinauf", "nachoben",
    ],
    &["u", "up", "enhaut", "allalto"],
);

/// Reads "from the top down" and "from the bottom up", of which the middle word is enough: `Obenabe`, `von unten`.
fn start(word: &str) -> Option<Start> {
    let names = |end: &Entry, way: &Entry| {
        let mut rests = FROM.iter().filter_map(|from| word.strip_prefix(from));
        rests.any(|rest| end.has(rest) || cuts(rest).any(|(a, b)| end.has(a) && way.has(b)))
    };
    if names(&TOP, &DOWNWARDS) {
        Some(Start::Top)
    } else {
        names(&BOTTOM, &UPWARDS).then_some(Start::Bottom)
    }
}

const BOCK: Entry = entry(&[], &["bock"]);
const GEISS: Entry = entry(&["geiss"], &[]);
const MISERE: Entry = entry(&["misere", "miser"], &["misery", "miseria"]);
const SLALOM: Entry = entry(&["slalom", "zickzack"], &["zigzag"]);
const GUSCHTI: Entry = entry(&["guschti", "gusti", "gustav"], &["qur"]);
/// The Guschti that starts at the bottom.
const MARY: Entry = entry(&[], &["mary", "marie"]);

/// The contracts without trumps that a word could mean. `Slalom` alone could mean two.
pub(super) fn plain_contracts(word: &str) -> &'static [Contract] {
    match start(word) {
        Some(Start::Top) => &[Contract::Obenabe],
        Some(Start::Bottom) => &[Contract::Undenufe],
        None if BOCK.has(word) => &[Contract::Obenabe],
        None if GEISS.has(word) => &[Contract::Undenufe],
        None => cuts(word)
            // The start may come before the name, as in `Obenabe Slalom`.
            .flat_map(|(first, second)| {
                [Some((first, second)), start(first).map(|_| (second, first))]
            })
            .flatten()
            .chain([(word, "")])
            .find_map(|(name, rest)| misere(name, rest).or_else(|| changing_contracts(name, rest)))
            .unwrap_or_default(),
    }
}

/// Reads a Misère: its name, and perhaps that it is played from the top, as it always is here.
fn misere(name: &str, rest: &str) -> Option<&'static [Contract]> {
    let is_misere =
        MISERE.has(name) && (rest.is_empty() || matches!(start(rest), Some(Start::Top)));
    is_misere.then_some(&[Contract::Misere])
}

/// Reads a Slalom or a Guschti: its name, and then what is said about its length and its start.
fn changing_contracts(name: &str, rest: &str) -> Option<&'static [Contract]> {
    let after = |splits: &[&str]| splits.iter().find_map(|split| rest.strip_prefix(split));
    let (both, rest): (&[Contract; 2], _) = if SLALOM.has(name) {
        (&[Contract::SlalomTop, Contract::SlalomBottom], rest)
    } else if !GUSCHTI.has(name) && !MARY.has(name) {
        return None;
    } else if let Some(rest) = after(&["45", "4"]) {
        (&[Contract::Guschti4Top, Contract::Guschti4Bottom], rest)
    } else {
        let rest = after(&["54", "5"]).unwrap_or(rest);
        (&[Contract::GuschtiTop, Contract::GuschtiBottom], rest)
    };
    let (top, bottom) = both.split_at(1);
    match (rest, start(rest)) {
        ("", _) if MARY.has(name) => Some(bottom),
        _ if MARY.has(name) => None,
        ("", _) => Some(both),
        ("o", _) | (_, Some(Start::Top)) => Some(top),
        ("u", _) | (_, Some(Start::Bottom)) => Some(bottom),
        _ => None,
    }
}
