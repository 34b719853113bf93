//! The words themselves.

/// Colours go ♠ ♡ ♢ ♣, and Swiss ones as Swisslos maps them: shields, roses, acorns, bells.
pub(super) struct Deck {
    pub(super) colors: [&'static str; 4],
    /// Ten to ace. Each begins with an ASCII letter.
    pub(super) high_ranks: [&'static str; 5],
}

pub(super) struct Words {
    /// The language's code, then its names.
    pub(super) language: &'static [&'static str],
    pub(super) french: Deck,
    pub(super) swiss: Deck,
    pub(super) low_ranks: [&'static str; 4],
    pub(super) obenabe: &'static str,
    pub(super) undenufe: &'static str,
    pub(super) push: &'static str,
}

/// In the order of `Language`.
pub(super) static LANGUAGES: [Words; 4] = [
    Words {
        language: &["en", "english"],
        french: Deck {
            colors: ["Spades", "Hearts", "Diamonds", "Clubs"],
            high_ranks: ["Ten", "Jack", "Queen", "King", "Ace"],
        },
        swiss: Deck {
            colors: ["Shields", "Roses", "Acorns", "Bells"],
            high_ranks: ["Banner", "Under", "Ober", "King", "Ace"],
        },
        low_ranks: ["Six", "Seven", "Eight", "Nine"],
        obenabe: "Tops-down",
        undenufe: "Bottoms-up",
        push: "Push",
    },
    Words {
        language: &["de", "german", "deutsch", "gsw"],
        french: Deck {
            colors: ["Schaufel", "Herz", "Ecken", "Kreuz"],
            high_ranks: ["Zehn", "Bube", "Dame", "König", "Ass"],
        },
        swiss: Deck {
            colors: ["Schilten", "Rosen", "Eichel", "Schellen"],
            high_ranks: ["Banner", "Under", "Ober", "König", "Ass"],
        },
        low_ranks: ["Sechs", "Sieben", "Acht", "Neun"],
        obenabe: "Obenabe",
        undenufe: "Undenufe",
        push: "Schieben",
    },
    Words {
        language: &["fr", "french", "français"],
        french: Deck {
            colors: ["Pique", "Cœur", "Carreau", "Trèfle"],
            high_ranks: ["Dix", "Valet", "Dame", "Roi", "As"],
        },
        swiss: Deck {
            colors: ["Écusson", "Rose", "Gland", "Grelot"],
            high_ranks: ["Bannière", "Under", "Ober", "Roi", "As"],
        },
        low_ranks: ["Six", "Sept", "Huit", "Neuf"],
        obenabe: "De haut en bas",
        undenufe: "De bas en haut",
        push: "Chibrer",
    },
    Words {
        language: &["it", "italian", "italiano"],
        french: Deck {
            colors: ["Picche", "Cuori", "Quadri", "Fiori"],
            high_ranks: ["Dieci", "Fante", "Donna", "Re", "Asso"],
        },
        swiss: Deck {
            colors: ["Scudi", "Rose", "Ghiande", "Campanelli"],
            high_ranks: ["Bandiera", "Under", "Ober", "Re", "Asso"],
        },
        low_ranks: ["Sei", "Sette", "Otto", "Nove"],
        obenabe: "Dall'alto",
        undenufe: "Dal basso",
        push: "Passare",
    },
];

// What is read and never written: dialect, other spellings, singulars and plurals.

pub(super) const OTHER_FRENCH_COLORS: [&[&str]; 4] = [
    &[
        "pik",
        "schaufeln",
        "schufle",
        "schuufle",
        "schufel",
        "piques",
    ],
    &["härz", "herzen", "cœurs"],
    &["karo", "ecke", "egge", "eggen", "carreaux"],
    &["chrüz", "chrüüz", "krüz", "trèfles"],
];

pub(super) const OTHER_SWISS_COLORS: [&[&str]; 4] = [
    &[
        "shield",
        "schilte",
        "schilde",
        "schilden",
        "écussons",
        "bouclier",
        "boucliers",
    ],
    &["roose"],
    &["acorn", "eichle", "eicheln", "glands"],
    &[
        "bell", "schelle", "schälle", "grelots", "campane", "sonagli",
    ],
];

pub(super) const OTHER_RANKS: [&[&str]; 9] = [
    &["sechser", "sächsi", "sechsi"],
    &["siebner", "sibni"],
    &["achter", "achti"],
    &["neuner", "nüni"],
    &["zehner", "zähni", "zehni"],
    &["unter", "bauer", "bueb"],
    &["regina"],
    &["chönig", "küng"],
    &["sau"],
];

/// The jack and the nine of trumps.
pub(super) const PUUR: &[&str] = &["puur", "buur", "pur", "bur", "bour", "bourg"];
pub(super) const NELL: &[&str] = &["nell", "näll", "nel"];

pub(super) const TRUMP: &[&str] = &["trump", "trumps", "trumpf", "atout", "briscola"];
pub(super) const OBENABE: &[&str] = &["oben", "obe", "top-down", "haut", "alto"];
pub(super) const UNDENUFE: &[&str] = &[
    "unten",
    "unde",
    "unden",
    "unnenufe",
    "untenufe",
    "bottom-up",
    "bas",
    "basso",
];
pub(super) const PUSH: &[&str] = &[
    "schiebe",
    "schieb",
    "gschobe",
    "geschoben",
    "chibre",
    "pass",
    "passe",
    "passo",
];

/// What may stand between a rank and its colour, and before a card.
pub(super) const OF: &[&str] = &["of", "de", "di", "d"];
pub(super) const ARTICLES: &[&str] = &["the", "der", "die", "das", "de", "le", "la", "il"];
