//! Single words of Jass: headings, settings and house rules.

use super::template::Text;

/// Makes `Term`, its list and its texts from one table. A row is English, German, French and Italian.
macro_rules! terms {
    ($($term:ident: $english:literal, $german:literal, $french:literal, $italian:literal;)*) => {
        /// A word or two that any Jass table shows. [`Words::term`](super::Words::term) gives it in a language. Words that
        /// any program has, such as Save or Close, are left to the app.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Term {
            $(#[doc = concat!($english, "; in German, ", $german, ".")] $term,)*
        }

        impl Term {
            /// Every term.
            pub const ALL: &[Self] = &[$(Self::$term),*];

            pub(super) fn text(self) -> Text {
                const TEXTS: &[Text] = &[$([$english, $german, $french, $italian]),*];
                TEXTS[self as usize]
            }
        }
    };
}

terms! {
    // What a table offers.
    Hint: "Hint", "Tipp", "Conseil", "Consiglio";
    Undo: "Undo", "Zurück", "Annuler", "Annulla";
    LastTrick: "Last trick", "Letzter Stich", "Dernier pli", "Ultima presa";
    Slate: "Slate", "Tafel", "Ardoise", "Lavagna";
    Rules: "Rules", "Regeln", "Règles", "Regole";
    Review: "Review", "Rückblick", "Analyse", "Analisi";

    // Settings.
    Suits: "Cards", "Karten", "Cartes", "Carte";
    FrenchSuits: "French", "Französisch", "Françaises", "Francesi";
    SwissSuits: "Swiss", "Deutschschweizer", "Suisses allemandes", "Svizzere tedesche";
    Level: "Level", "Spielstärke", "Niveau", "Livello";
    Game: "Game", "Jassart", "Jeu", "Gioco";
    HouseRules: "House rules", "Hausregeln", "Règles de la maison", "Regole della casa";

    // The words of the game.
    Schieber: "Schieber", "Schieber", "Chibre", "Schieber";
    Coiffeur: "Coiffeur", "Coiffeur", "Coiffeur", "Coiffeur";
    Differenzler: "Differenzler", "Differenzler", "Differenzler", "Differenzler";
    You: "You", "Du", "Toi", "Tu";
    Trump: "Trump", "Trumpf", "Atout", "Briscola";
    Trick: "Trick", "Stich", "Pli", "Presa";
    Turn: "Turn", "Runde", "Donne", "Mano";
    Points: "Points", "Punkte", "Points", "Punti";
    Total: "Total", "Total", "Total", "Totale";
    Weis: "Weis", "Weis", "Annonces", "Accuse";
    Stoeck: "Stöck", "Stöck", "Stöck", "Stöck";
    Match: "Match", "Matsch", "Match", "Cappotto";
    Berg: "Berg", "Berg", "Montagne", "Montagna";
    Schneider: "Schneider", "Schneider", "Pomme", "Schneider";
    Strokes: "Strokes", "Striche", "Coches", "Tacche";
    Joker: "Joker", "Joker", "Joker", "Jolly";
    Prediction: "Prediction", "Ansage", "Annonce", "Previsione";
    Taken: "Taken", "Gemacht", "Obtenu", "Fatti";
    Penalty: "Penalty", "Differenz", "Écart", "Differenza";

    // House rules.
    Target: "Target", "Ziel", "But", "Traguardo";
    Turns: "Turns", "Runden", "Donnes", "Mani";
    Contracts: "What may be called", "Erlaubte Ansagen", "Choix permis", "Scelte permesse";
    Multipliers: "Multipliers", "Faktoren", "Coefficients", "Moltiplicatori";
    MatchBonus: "Bonus for a match", "Matschprämie", "Prime de match", "Premio per il cappotto";
    PushBack: "Pushing back", "Zurückschieben", "Rechibrer", "Ripassare";
    ChooserLeads: "Whoever calls leads", "Wer ansagt, spielt aus",
        "Qui choisit entame", "Chi sceglie apre";
    UndertrumpWhenVoid: "Undertrumping when out of the suit", "Untertrumpfen, wenn die Farbe fehlt",
        "Sous-couper quand on n'a pas la couleur", "Sottotagliare se manca il seme";
    UndenufeAce: "The ace always counts 11", "Das Ass zählt immer 11",
        "L'as vaut toujours 11", "L'asso vale sempre 11";
    WeisNeedsTrick: "Weis counts only with a trick", "Weis zählt nur mit einem Stich",
        "Annonces seulement avec un pli", "Accuse solo con una presa";
    SmallWeis: "Small Weis", "Kleiner Weis", "Petites annonces", "Accuse piccole";
    LargeWeis: "Large Weis", "Grosser Weis", "Grandes annonces", "Accuse grandi";
    OpenPredictions: "Open predictions", "Offene Ansage",
        "Annonces ouvertes", "Previsioni scoperte";
    ExactBonus: "Bonus for an exact prediction", "Bonus für eine genaue Ansage",
        "Prime pour une annonce exacte", "Premio per una previsione esatta";
    ExactPoints: "Exact points", "Genaue Punkte", "Points exacts", "Punti esatti";
    TensPoints: "Whole tens", "Ganze Zehner", "Dizaines entières", "Decine intere";
    RoundedPoints: "Rounded tens", "Gerundete Zehner", "Dizaines arrondies", "Decine arrotondate";
}
