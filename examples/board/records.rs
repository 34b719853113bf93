//! Saving and replaying games, each in the form that its players use.

use crate::common::{self, OutputFile};
use crate::settings::{self, Settings};
use crate::terminal;
use anyhow::{Context, Result, ensure};
use jass::Rng;
use jass::board::{
    ContestRecord, Describe, EinStein, Factory, Hex, Move, Othello, OthelloMove, Ruler, Transcript,
};
use std::io::Write;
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
    /// What `swap` and `swap-pieces` do in Hex [default: mirror]
    #[arg(long, ignore_case = true)]
    swap: Option<Swap>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Swap {
    /// The first stone turns white and is mirrored, and Black moves again
    Mirror,
    /// The stone stays, the players change sides, and White moves; as in the Computer Olympiad's files
    Sides,
}

pub fn replay(options: ReplayOptions) -> Result<()> {
    // Bytes, because a contest record may be in GB2312.
    let bytes = match &options.file {
        Some(path) => common::read_bytes(path, LONGEST_RECORD)?,
        None => options.moves.join(" ").into_bytes(),
    };
    let text = String::from_utf8_lossy(&bytes);
    let factory = terminal::factory_named(&options.game)?;
    let (factory, moves) = options.settings.applied_with_tag(factory, &text)?;
    let mut ruler = factory.new_game(&mut Rng::new(0));

    if let Some(&start) = ruler.game::<Othello>() {
        let end = Transcript::read(start, moves)?.position();
        let [black, white] = end.discs();
        report(&Ruler::new(end), &format!("{black} {white}\n"))
    } else if ruler.game::<EinStein>().is_some() {
        let end = ContestRecord::from_bytes(&bytes)?.position();
        report(&Ruler::new(end), "")
    } else {
        let last_line = match play_list(&mut ruler, moves, options.swap)? {
            Some(Swap::Sides) => "The players changed sides: the one who began is white.\n",
            Some(Swap::Mirror) | None => "",
        };
        report(&ruler, last_line)
    }
}

/// Plays a list of moves, and gives the swap that was among them.
fn play_list(ruler: &mut Ruler, text: &str, chosen: Option<Swap>) -> Result<Option<Swap>> {
    let words = text.split(|c: char| c.is_whitespace() || ",;\"\u{feff}".contains(c));
    let is_numbering = |word: &str| word.chars().all(|c| c.is_ascii_digit() || c == '.');
    let mut swapped = None;
    for (number, word) in (1..).zip(words.filter(|word| !is_numbering(word))) {
        let swap = swap_named(word, chosen).filter(|_| ruler.game::<Hex>().is_some());
        ensure!(
            swap.is_none() || swapped.is_none(),
            "move {number}: a game has only one swap"
        );
        // Both swaps are allowed at the same moment, so the mirror's check serves for both.
        let mv = ruler
            .parse_move(if swap.is_some() { "swap" } else { word })
            .with_context(|| format!("move {number}"))?;
        if swap != Some(Swap::Sides) {
            ruler.apply(&mv)?;
        }
        swapped = swapped.or(swap);
    }
    Ok(swapped)
}

fn swap_named(word: &str, chosen: Option<Swap>) -> Option<Swap> {
    match word.to_lowercase().replace('-', "").as_str() {
        "swapsides" => Some(Swap::Sides),
        "swappieces" if chosen.is_none() => {
            common::note(
                "note: swap-pieces mirrors the stone; for a Computer Olympiad file, add --swap sides",
            );
            Some(Swap::Mirror)
        }
        "swap" | "swappieces" => chosen.or(Some(Swap::Mirror)),
        _ => None,
    }
}

fn report(ruler: &Ruler, last_line: &str) -> Result<()> {
    terminal::show(ruler)?;
    let verdict = terminal::verdict(ruler);
    Ok(write!(terminal::out(), "Result: {verdict}\n{last_line}")?)
}

/// Keeps one game in a file.
pub struct Recorder {
    file: OutputFile,
    settings_tag: String,
}

impl Recorder {
    pub fn new(path: &Path, factory: &mut dyn Factory) -> Result<Self> {
        let mut usual = terminal::factory_named(factory.name())?;
        Ok(Self {
            file: OutputFile::create(path)?,
            settings_tag: settings::tag(factory, &mut *usual),
        })
    }

    pub fn save(&mut self, ruler: &Ruler) -> Result<()> {
        let (mut start, mut moves) = (ruler.clone(), Vec::new());
        while let Some(mv) = start.undo() {
            // A transcript and a contest record have no way to write a resignation.
            if mv != Move::Resign || ruler.game::<Hex>().is_some() {
                moves.push(start.move_text(&mv)?);
            }
        }
        moves.reverse();
        let tag = &self.settings_tag;
        let text = if let Some(&start) = start.game::<Othello>() {
            format!("{tag}{}\n", transcript(start, &moves)?)
        } else if let Some(&start) = start.game::<EinStein>() {
            // The set-up and the first move already show all the settings.
            contest_record(start, &moves)?.to_string()
        } else {
            format!("{tag}{}\n", moves.join(" "))
        };
        self.file.write(text)
    }
}

fn transcript(start: Othello, moves: &[String]) -> Result<Transcript> {
    let mut transcript = Transcript::new(start);
    for text in moves {
        if let OthelloMove::Place(cell) = start.parse_move(text)? {
            transcript.place(cell)?;
        }
    }
    Ok(transcript)
}

fn contest_record(start: EinStein, moves: &[String]) -> Result<ContestRecord> {
    let mut record = ContestRecord::new(start)?;
    for text in moves {
        record.push(text.parse()?)?;
    }
    Ok(record)
}
