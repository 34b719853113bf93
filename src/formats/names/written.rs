//! The names that are written.

/// Colours go ♠ ♡ ♢ ♣, and Swiss ones as Swisslos maps them: shields, roses, acorns, bells.
pub(super) struct Deck {
    pub(super) colors: [&'static str; 4],
    /// Ten to ace. Each begins with an ASCII letter.
    pub(super) high_ranks: [&'static str; 5],
}

pub(super) struct Written {
    /// The language's code, its own name, and then other names for it.
    pub(super) language: &'static [&'static str],
    pub(super) french: Deck,
    pub(super) swiss: Deck,
    pub(super) low_ranks: [&'static str; 4],
    pub(super) obenabe: &'static str,
    pub(super) undenufe: &'static str,
    /// These three are named from the top, and then from the bottom.
    pub(super) slalom: [&'static str; 2],
    pub(super) guschti: [&'static str; 2],
    pub(super) guschti4: [&'static str; 2],
    pub(super) push: &'static str,
}

/// In the order of `Language`.
pub(super) static LANGUAGES: [Written; 4] = [
    Written {
        language: &["en", "English"],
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
        slalom: ["Slalom from the top", "Slalom from the bottom"],
        guschti: ["Guschti from the top", "Guschti from the bottom"],
        guschti4: ["Guschti 4+5 from the top", "Guschti 4+5 from the bottom"],
        push: "Push",
    },
    Written {
        language: &["de", "Deutsch", "German", "gsw"],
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
        slalom: ["Slalom von oben", "Slalom von unten"],
        guschti: ["Guschti von oben", "Guschti von unten"],
        guschti4: ["Guschti 4+5 von oben", "Guschti 4+5 von unten"],
        push: "Schieben",
    },
    Written {
        language: &["fr", "Français", "French"],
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
        slalom: ["Slalom par le haut", "Slalom par le bas"],
        guschti: ["Guschti par le haut", "Guschti par le bas"],
        guschti4: ["Guschti 4+5 par le haut", "Guschti 4+5 par le bas"],
        push: "Chibrer",
    },
    Written {
        language: &["it", "Italiano", "Italian"],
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
        slalom: ["Slalom dall'alto", "Slalom dal basso"],
        guschti: ["Guschti dall'alto", "Guschti dal basso"],
        guschti4: ["Guschti 4+5 dall'alto", "Guschti 4+5 dal basso"],
        push: "Passare",
    },
];
