//! The page's own buttons and notices. The words of Jass are the library's.

use jass::names::Language;

/// Each key with its English, German, French and Italian.
#[rustfmt::skip]
const LABELS: &[(&str, [&str; 4])] = &[
    ("Play", ["Play", "Spielen", "Jouer", "Gioca"]),
    ("NewGame", ["New game", "Neues Spiel", "Nouvelle partie", "Nuova partita"]),
    ("Continue", ["Continue", "Weiter", "Continuer", "Continua"]),
    ("Save", ["Save", "Speichern", "Enregistrer", "Salva"]),
    ("Open", ["Open", "Öffnen", "Ouvrir", "Apri"]),
    ("Close", ["Close", "Schliessen", "Fermer", "Chiudi"]),
    ("Language", ["Language", "Sprache", "Langue", "Lingua"]),
    ("Pace", ["Pace", "Tempo", "Rythme", "Ritmo"]),
    ("On", ["On", "Ein", "Oui", "Sì"]),
    ("Off", ["Off", "Aus", "Non", "No"]),
    ("Hand", ["Your cards", "Deine Karten", "Tes cartes", "Le tue carte"]),
    ("Menu", ["Menu", "Menü", "Menu", "Menu"]),
    ("Back", ["Back", "Zurück", "Retour", "Indietro"]),
    ("Pushes", ["Push", "Gschobe", "Je chibre", "Passo"]),
    ("Declare", ["Declare:", "Weisen:", "Annoncer\u{a0}:", "Accusare:"]),
    ("Predict", ["Predict", "Ansagen", "Annoncer", "Dichiara"]),
    ("Story", ["This turn so far", "Verlauf der Runde", "Déroulement de la donne", "Svolgimento della mano"]),
    ("Thinking", ["Looking at your cards …", "Deine Karten werden geprüft …", "Examen de tes cartes…", "Esame delle tue carte…"]),
    ("BadFile", [
        "This is not a saved game that can be opened.",
        "Das ist kein gespeichertes Spiel, das sich öffnen lässt.",
        "Ce n'est pas une partie enregistrée qui puisse être ouverte.",
        "Questa non è una partita salvata che si possa aprire.",
    ]),
    ("Slow", ["Slow", "Gemütlich", "Lent", "Lento"]),
    ("Normal", ["Normal", "Normal", "Normal", "Normale"]),
    ("Fast", ["Fast", "Zügig", "Rapide", "Veloce"]),
    ("Instant", ["No pauses", "Ohne Pausen", "Sans pauses", "Senza pause"]),
    ("Rows", ["Rows", "Zeilen", "Lignes", "Righe"]),
    ("UsualSix", ["The usual six", "Übliche sechs", "Les six habituels", "I soliti sei"]),
    ("OnlySuits", ["Suits only", "Nur Farben", "Couleurs seules", "Solo semi"]),
    ("All", ["All", "Alle", "Tous", "Tutti"]),
];

pub fn all(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let column = match language {
        Language::German => 1,
        Language::French => 2,
        Language::Italian => 3,
        _ => 0,
    };
    LABELS.iter().map(move |&(key, texts)| (key, texts[column]))
}

pub fn label(language: Language, key: &str) -> &'static str {
    let found = all(language).find(|&(known, _)| known == key);
    found.expect("every key is in the table").1
}

/// A list to choose from in the menu: each option has a value and a label.
pub fn field<V: ToString, L: ToString>(
    key: &str,
    label: &str,
    options: impl IntoIterator<Item = (V, L)>,
) -> serde_json::Value {
    let options = options.into_iter().map(|(value, label)| {
        serde_json::json!({ "value": value.to_string(), "label": label.to_string() })
    });
    serde_json::json!({ "key": key, "label": label, "options": options.collect::<Vec<_>>() })
}
