//! Saving and replaying games, each in the form that its players use.

use crate::session::Settings;
use crate::{common, terminal};
use anyhow::{Context, Result, ensure};
use jass::Rng;
use jass::board::{
    ContestRecord, Describe, EinStein, Move, Othello, OthelloMove, Ruler, Transcript,
};
use std::fs::{self, OpenOptions};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

const LONGEST_RECORD: usize = 1 << 16;

#[derive(clap::Args)]
pub struct ReplayOptions {
    /// othello, hex or einstein
    game: String,
    /// A transcript of Othello, the moves of Hex with spaces between them, or a contest record of EinStein
    #[arg(required_unless_present = "file")]
    moves: Vec<String>,
    /// Reads them from a file instead, or from standard input for -
    #[arg(long, conflicts_with = "moves")]
    file: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

pub fn replay(options: ReplayOptions) -> Result<()> {
    let mut ruler = options
        .settings
        .applied_to(terminal::factory_named(&options.game)?)?
        .new_game(&mut Rng::new(0));
    let bytes = options
        .file
        .as_deref()
        .map_or_else(|| Ok(options.moves.join(" ").into_bytes()), read_bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    if let Some(&start) = ruler.game::<Othello>() {
        let end = Transcript::read(start, &text)?.position();
        let [black, white] = end.discs();
        return report(&Ruler::new(end), &format!("{black} {white}\n"));
    } else if ruler.game::<EinStein>().is_some() {
        return report(
            &Ruler::new(ContestRecord::from_bytes(&bytes)?.position()),
            "",
        );
    }
    let words = text.split(|c: char| c.is_whitespace() || ",;\u{feff}".contains(c));
    let is_numbering = |word: &str| word.chars().all(|c| c.is_ascii_digit() || c == '.');
    for (index, word) in words.filter(|word| !is_numbering(word)).enumerate() {
        let mv = ruler
            .parse_move(word)
            .with_context(|| format!("move {}", index + 1))?;
        ruler.apply(&mv)?;
    }
    report(&ruler, "")
}

fn report(ruler: &Ruler, last_line: &str) -> Result<()> {
    terminal::show(ruler)?;
    Ok(write!(
        terminal::out(),
        "Result: {}\n{last_line}",
        terminal::verdict(ruler)
    )?)
}

/// Bytes, because a contest record may be in GB2312.
fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let (mut bytes, place) = (Vec::new(), path.display());
    let mut input = common::open(path)?.take(LONGEST_RECORD as u64 + 1);
    input
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {place}"))?;
    ensure!(
        bytes.len() <= LONGEST_RECORD,
        "{place} is larger than {LONGEST_RECORD} bytes"
    );
    Ok(bytes)
}

/// Fails before a game is played, instead of after it.
pub fn check_writable(path: &Path) -> Result<()> {
    let file = OpenOptions::new().append(true).create(true).open(path);
    file.map(drop)
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn save(ruler: &Ruler, path: &Path) -> Result<()> {
    let (mut start, mut moves) = (ruler.clone(), Vec::new());
    while let Some(mv) = start.undo() {
        if mv != Move::Resign {
            moves.insert(0, start.move_text(&mv)?);
        }
    }
    let text = if let Some(&start) = start.game::<Othello>() {
        let mut transcript = Transcript::new(start);
        for text in moves {
            if let OthelloMove::Place(cell) = start.parse_move(&text)? {
                transcript.place(cell)?;
            }
        }
        format!("{transcript}\n")
    } else if let Some(&start) = start.game::<EinStein>() {
        let mut record = ContestRecord::new(start)?;
        for text in moves {
            record.push(text.parse()?)?;
        }
        record.to_string()
    } else {
        moves.join(" ") + "\n"
    };
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
