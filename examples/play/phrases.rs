//! What only this program says, in English, German, French and Italian. All the rest comes from `jass::words`.

use jass::names::Language;

/// A text in the four languages. It may have one gap, `{}`.
pub type Phrase = [&'static str; 4];

pub fn pick([english, german, french, italian]: Phrase, language: Language) -> &'static str {
    match language {
        Language::German => german,
        Language::French => french,
        Language::Italian => italian,
        _ => english,
    }
}

pub const YOUR_CARD: Phrase = ["Your card", "Deine Karte", "Ta carte", "La tua carta"];
pub const YOUR_CALL: Phrase = ["Your call", "Deine Ansage", "Ton choix", "La tua scelta"];
pub const YOUR_PREDICTION: Phrase = ["Your points", "Deine Punkte", "Tes points", "I tuoi punti"];
pub const YOUR_BID: Phrase = ["Your bid", "Dein Gebot", "Ton enchère", "La tua offerta"];
pub const YOUR_DISCARD: Phrase = ["Six cards", "Sechs Karten", "Six cartes", "Sei carte"];
pub const YOUR_CHOICE: Phrase = ["Your choice", "Deine Wahl", "Ton choix", "La tua scelta"];
pub const ASK_FOR_HINT: Phrase = [
    "? for a hint",
    "? für einen Tipp",
    "? pour un conseil",
    "? per un consiglio",
];
pub const ENTER_PLAYS: Phrase = [
    "Enter plays it",
    "Enter spielt sie",
    "Entrée la joue",
    "Invio la gioca",
];
pub const ENTER_GOES_ON: Phrase = [
    "Enter goes on.",
    "Weiter mit Enter.",
    "Entrée pour continuer.",
    "Invio per continuare.",
];
pub const ENTER_DEALS: Phrase = [
    "Enter deals the next turn; `review` looks back.",
    "Weiter mit Enter; `rückblick` bespricht deine Karten.",
    "Entrée pour continuer; `analyse` revoit tes cartes.",
    "Invio per continuare; `analisi` rivede le tue carte.",
];
pub const ENTER_ENDS: Phrase = [
    "Enter leaves the table; `review` looks back.",
    "Schluss mit Enter; `rückblick` bespricht deine Karten.",
    "Entrée pour finir; `analyse` revoit tes cartes.",
    "Invio per finire; `analisi` rivede le tue carte.",
];
pub const HAND_OVER: Phrase = [
    "{}: press Enter when only you can see the screen.",
    "{}: Drück Enter, wenn nur du den Bildschirm siehst.",
    "{}: appuie sur Entrée quand personne d'autre ne voit l'écran.",
    "{}: premi Invio quando solo tu vedi lo schermo.",
];
pub const GOODBYE: Phrase = [
    "You leave the table. Uf Widerluege!",
    "Du verlässt den Tisch. Uf Widerluege!",
    "Tu quittes la table. Au revoir!",
    "Lasci il tavolo. Arrivederci!",
];

pub const LEADS: Phrase = ["leads", "Anspiel", "entame", "apre"];
pub const NO_TRUMP_YET: Phrase = [
    "No trump yet",
    "Noch kein Trumpf",
    "Pas encore d'atout",
    "Ancora senza briscola",
];
pub const NOW: Phrase = ["now {}", "jetzt {}", "ici {}", "ora {}"];
pub const WE: Phrase = ["We", "Wir", "Nous", "Noi"];
pub const THEY: Phrase = ["They", "Sie", "Eux", "Loro"];

pub const TYPE_A_CARD: Phrase = [
    "Type the number or the name of a card, or `help`.",
    "Tipp die Nummer oder den Namen einer Karte ein, oder `hilfe`.",
    "Tape le numéro ou le nom d'une carte, ou `aide`.",
    "Scrivi il numero o il nome di una carta, oppure `aiuto`.",
];
pub const TYPE_A_CALL: Phrase = [
    "Type the number or the name of a call, or `help`.",
    "Tipp die Nummer oder den Namen einer Ansage ein, oder `hilfe`.",
    "Tape le numéro ou le nom d'un choix, ou `aide`.",
    "Scrivi il numero o il nome di una scelta, oppure `aiuto`.",
];
pub const TYPE_A_PREDICTION: Phrase = [
    "Type how many of the 157 points you will take, or `help`.",
    "Tipp ein, wie viele der 157 Punkte du machen wirst, oder `hilfe`.",
    "Tape combien des 157 points tu vas faire, ou `aide`.",
    "Scrivi quanti dei 157 punti farai, oppure `aiuto`.",
];
pub const TYPE_A_DISCARD: Phrase = [
    "Lay six cards away, by number (`3 4 9-12`) or by name. Their points are yours.",
    "Leg sechs Karten ab, mit Nummer (`3 4 9-12`) oder Namen. Sie zählen für dich.",
    "Écarte six cartes, par numéro (`3 4 9-12`) ou par nom. Elles comptent pour toi.",
    "Scarta sei carte, per numero (`3 4 9-12`) o per nome. Contano per te.",
];
pub const TYPE_A_CHOICE: Phrase = [
    "Type the number of your choice, or `help`.",
    "Tipp die Nummer deiner Wahl ein, oder `hilfe`.",
    "Tape le numéro de ton choix, ou `aide`.",
    "Scrivi il numero della tua scelta, oppure `aiuto`.",
];
pub const BID_NEEDS_POINTS: Phrase = [
    "A bid needs its points.",
    "Zu einem Gebot gehören die Punkte.",
    "Il manque les points de l'enchère.",
    "Mancano i punti dell'offerta.",
];
pub const UNCLEAR: Phrase = [
    "\"{}\" is not clear.",
    "«{}» ist nicht klar.",
    "«{}» n'est pas clair.",
    "«{}» non è chiaro.",
];
pub const NUMBERS_GO_TO: Phrase = [
    "The numbers go from 1 to {}.",
    "Die Nummern gehen von 1 bis {}.",
    "Les numéros vont de 1 à {}.",
    "I numeri vanno da 1 a {}.",
];
pub const UNREADABLE: Phrase = [
    "Sorry, the line is not UTF-8, or is longer than {} bytes.",
    "Die Zeile ist nicht UTF-8 oder länger als {} Bytes.",
    "La ligne n'est pas en UTF-8, ou dépasse {} octets.",
    "La riga non è in UTF-8, o supera i {} byte.",
];

pub const WEIS_IS_DECLARED: Phrase = [
    "It is declared with your card; `weis` keeps it to yourself.",
    "Du weist mit deiner Karte; mit `weis` schweigst du.",
    "Tu annonces avec ta carte; `annonces` pour te taire.",
    "Accusi con la tua carta; `accuse` per tacere.",
];
pub const WEIS_IS_KEPT: Phrase = [
    "You keep it to yourself; `weis` declares it after all.",
    "Du schweigst; mit `weis` weist du doch.",
    "Tu te tais; `annonces` pour annoncer quand même.",
    "Taci; `accuse` per accusare comunque.",
];
pub const NO_WEIS: Phrase = [
    "You have no Weis to declare now.",
    "Du hast jetzt nichts zu weisen.",
    "Tu n'as rien à annoncer maintenant.",
    "Ora non hai niente da accusare.",
];
pub const NOTHING_TO_UNDO: Phrase = [
    "You have made no move to take back.",
    "Du hast noch keinen Zug gemacht.",
    "Tu n'as encore aucun coup à reprendre.",
    "Non hai ancora una mossa da annullare.",
];
pub const NOTHING_TO_REVIEW: Phrase = [
    "No turn is over yet.",
    "Es ist noch keine Runde zu Ende.",
    "Aucune donne n'est encore finie.",
    "Nessuna mano è ancora finita.",
];

pub const SAVED: Phrase = [
    "Saved. Go on with --resume {}",
    "Gespeichert. Weiter geht es mit --resume {}",
    "Enregistré. Pour reprendre: --resume {}",
    "Salvato. Per riprendere: --resume {}",
];
pub const TRIES_AGAIN: Phrase = [
    "Saving will be tried again; `save FILE` picks another file.",
    "Es wird wieder versucht; `speichern DATEI` wählt eine andere Datei.",
    "Nouvel essai à suivre; `enregistrer FICHIER` choisit un autre fichier.",
    "Si riproverà; `salva FILE` sceglie un altro file.",
];
pub const NAME_IS_TAKEN: Phrase = [
    "Not saved: {} holds something else. Choose another name.",
    "Nicht gespeichert: In {} steht etwas anderes. Wähl einen anderen Namen.",
    "Pas enregistré: {} contient autre chose. Choisis un autre nom.",
    "Non salvato: {} contiene altro. Scegli un altro nome.",
];
pub const CANNOT_SAVE: Phrase = [
    "Not saved: {} cannot be written.",
    "Nicht gespeichert: {} lässt sich nicht schreiben.",
    "Pas enregistré: impossible d'écrire {}.",
    "Non salvato: impossibile scrivere {}.",
];

pub const SAVE: Phrase = ["Save", "Speichern", "Enregistrer", "Salva"];
pub const QUIT: Phrase = ["Quit", "Beenden", "Quitter", "Esci"];
pub const CONCEDE: Phrase = ["Concede", "Kapitulieren", "Capituler", "Arrenditi"];
pub const HELP: Phrase = ["Help", "Hilfe", "Aide", "Aiuto"];
pub const HOW_TO_CHOOSE: Phrase = [
    "a card by number or name",
    "Karte mit Nummer oder Name",
    "carte par numéro ou nom",
    "carta per numero o nome",
];
pub const FILE: Phrase = ["FILE", "DATEI", "NOM", "FILE"];
