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
    Quit,
    Help,
}

/// Each command with its name, and what the help says of it.
const COMMANDS: [(Command, Term, Phrase); 8] = [
    (
        Command::Hint,
        Term::Hint,
        [
            "a good move, and why",
            "ein guter Zug, mit Grund",
            "un bon coup, et pourquoi",
            "una buona mossa, e perché",
        ],
    ),
    (
        Command::ToggleWeis,
        Term::Weis,
        [
            "declare it, or not",
            "weisen oder schweigen",
            "annoncer ou non",
            "accusare o no",
        ],
    ),
    (
        Command::Undo,
        Term::Undo,
        [
            "take back your move",
            "deinen Zug zurücknehmen",
            "reprendre ton coup",
            "ritirare la tua mossa",
        ],
    ),
    (
        Command::Slate,
        Term::Slate,
        [
            "the points, item by item",
            "die Punkte im Einzelnen",
            "le détail des points",
            "i punti in dettaglio",
        ],
    ),
    (
        Command::Review,
        Term::Review,
        [
            "your last turn's cards",
            "deine letzte Runde",
            "ta dernière donne",
            "la tua ultima mano",
        ],
    ),
    (
        Command::Rules,
        Term::Rules,
        [
            "the rules in short",
            "die Regeln in Kürze",
            "les règles en bref",
            "le regole in breve",
        ],
    ),
    (
        Command::Save(None),
        Term::Save,
        [
            "keep the game saved",
            "das Spiel sichern",
            "garder la partie",
            "conservare la partita",
        ],
    ),
    (
        Command::Quit,
        Term::Quit,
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
    let is_called = |term| {
        let mut languages = Language::ALL.iter();
        languages.any(|&language| {
            let words = Words::new(Names::new(language, Suits::French), [""; 4]);
            plain(words.term(term)) == word
        })
    };
    match word {
        "?" => Some(Command::Hint),
        "exit" | "q" | "ende" => Some(Command::Quit),
        _ if is_called(Term::Help) => Some(Command::Help),
        _ => {
            (COMMANDS.into_iter()).find_map(|(command, term, _)| is_called(term).then_some(command))
        }
    }
}

/// A command as it is typed on any keyboard: `Zurück`, `zurueck` and `zuruck` are one word.
fn plain(word: &str) -> String {
    let word = word.to_lowercase();
    word.replace("ue", "u").replace('ü', "u").replace('è', "e")
}

/// A command's name in the table's language.
pub fn name(look: &Look, term: Term) -> String {
    look.words.term(term).to_lowercase()
}

/// Five lines, which fit under any table.
pub fn help(look: &Look) -> String {
    let entry = |(command, term, meaning): &(Command, Term, Phrase), width: usize| {
        let name = match command {
            Command::Hint => format!("{}, ?", name(look, *term)),
            Command::Save(_) => format!("{} [{}]", name(look, *term), look.say(phrases::FILE)),
            _ => name(look, *term),
        };
        let (name, meaning) = (left(&name, width), look.say(*meaning));
        format!(
            " {}{}",
            styled(BOLD, name),
            left(meaning, COLUMNS / 2 - 1 - width)
        )
    };
    // The names on the right are the longer ones.
    let (first, second) = COMMANDS.split_at(COMMANDS.len() / 2);
    let rows = first
        .iter()
        .zip(second)
        .map(|(first, second)| entry(first, 13) + entry(second, 18).trim_end());
    format!(
        "{}\n{}",
        look.say(phrases::HELP),
        rows.collect::<Vec<_>>().join("\n")
    )
}
