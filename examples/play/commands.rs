//! The commands that a person can give at any prompt, in any of the languages.

use crate::canvas::{BOLD, left, styled};
use crate::console::COLUMNS;
use crate::look::Look;
use crate::phrases::{self, Phrase};
use jass::names::{Language, Names, Suits};
use jass::words::{Term, Words};
use std::path::PathBuf;

#[derive(Clone)]
pub enum Command {
    Hint,
    ToggleWeis,
    Undo,
    Slate,
    Review,
    Rules,
    Save(Option<PathBuf>),
    Concede,
    Quit,
    Help,
}

/// Where a command has its name from.
#[derive(Clone, Copy)]
enum Name {
    Term(Term),
    Own(Phrase),
}

impl Name {
    fn in_language(self, language: Language) -> String {
        let word = match self {
            Self::Term(term) => Words::new(Names::new(language, Suits::French), [""; 4]).term(term),
            Self::Own(phrase) => phrases::pick(phrase, language),
        };
        word.to_lowercase()
    }
}

/// Each command with its name, and what the help says of it.
const COMMANDS: [(Command, Name, Phrase); 9] = [
    (
        Command::Hint,
        Name::Term(Term::Hint),
        [
            "a good move, and why",
            "ein guter Zug, mit Grund",
            "un bon coup, et pourquoi",
            "una buona mossa, e perché",
        ],
    ),
    (
        Command::ToggleWeis,
        Name::Term(Term::Weis),
        [
            "declare it, or not",
            "weisen oder schweigen",
            "annoncer ou non",
            "accusare o no",
        ],
    ),
    (
        Command::Undo,
        Name::Term(Term::Undo),
        [
            "take back your move",
            "deinen Zug zurücknehmen",
            "reprendre ton coup",
            "ritirare la tua mossa",
        ],
    ),
    (
        Command::Slate,
        Name::Term(Term::Slate),
        [
            "the points, item by item",
            "die Punkte im Einzelnen",
            "le détail des points",
            "i punti in dettaglio",
        ],
    ),
    (
        Command::Review,
        Name::Term(Term::Review),
        [
            "your last turn",
            "deine letzte Runde",
            "ta dernière donne",
            "la tua ultima mano",
        ],
    ),
    (
        Command::Rules,
        Name::Term(Term::Rules),
        [
            "the rules in short",
            "die Regeln in Kürze",
            "les règles en bref",
            "le regole in breve",
        ],
    ),
    (
        Command::Save(None),
        Name::Own(phrases::SAVE),
        [
            "keep the game saved",
            "das Spiel sichern",
            "garder la partie",
            "conservare la partita",
        ],
    ),
    (
        Command::Concede,
        Name::Own(phrases::CONCEDE),
        [
            "give up the game",
            "das Spiel aufgeben",
            "abandonner la partie",
            "cedere la partita",
        ],
    ),
    (
        Command::Quit,
        Name::Own(phrases::QUIT),
        [
            "leave the table",
            "den Tisch verlassen",
            "quitter la table",
            "lasciare il tavolo",
        ],
    ),
];

/// The command on a line, if there is one.
pub fn read(line: &str) -> Option<Command> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let file = rest.trim().trim_matches(['"', '\'']);
    match named(&plain(word))? {
        Command::Save(_) if !file.is_empty() => Some(Command::Save(Some(file.into()))),
        command => file.is_empty().then_some(command),
    }
}

fn named(word: &str) -> Option<Command> {
    let is_called = |name: Name| {
        let mut languages = Language::ALL.iter();
        languages.any(|&language| plain(&name.in_language(language)) == word)
    };
    match word {
        "?" => Some(Command::Hint),
        "resign" => Some(Command::Concede),
        "exit" | "q" | "ende" => Some(Command::Quit),
        _ if is_called(Name::Own(phrases::HELP)) => Some(Command::Help),
        _ => {
            (COMMANDS.into_iter()).find_map(|(command, name, _)| is_called(name).then_some(command))
        }
    }
}

/// A command as it is typed on any keyboard: `Zurück`, `zurueck` and `zuruck` are one word.
fn plain(word: &str) -> String {
    let word = word.to_lowercase();
    word.replace("ue", "u").replace('ü', "u").replace('è', "e")
}

/// Five lines, which fit under any table.
pub fn help(look: &Look) -> String {
    let commands = COMMANDS.iter().map(|(command, name, meaning)| {
        let name = name.in_language(look.names().language());
        let name = match command {
            Command::Hint => format!("{name}, ?"),
            Command::Save(_) => format!("{name} [{}]", look.say(phrases::FILE)),
            _ => name,
        };
        (name, *meaning)
    });
    let a_card = ("3, Puur".into(), phrases::HOW_TO_CHOOSE);
    let entries = Vec::from_iter([a_card].into_iter().chain(commands));
    let entry = |(name, meaning): &(String, Phrase), width: usize| {
        let meaning = left(look.say(*meaning), COLUMNS / 2 - 1 - width);
        format!(" {}{meaning}", styled(BOLD, left(name, width)))
    };
    // The names on the right are the longer ones.
    let (first, second) = entries.split_at(entries.len() / 2);
    let rows = first
        .iter()
        .zip(second)
        .map(|(first, second)| entry(first, 13) + entry(second, 18).trim_end());
    Vec::from_iter(rows).join("\n")
}
