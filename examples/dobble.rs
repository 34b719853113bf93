//! Builds, checks and prints Dobble decks.

mod common;

use anyhow::{Context, Result, anyhow, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use clap::{Parser, ValueEnum};
use common::OutputFile;
use jass::dobble::{Deck, Paper, SheetError, Sheets, Symbol, Symbols, SymbolsError};
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Enough for the text of the largest deck.
const LARGEST_FILE: usize = 128 << 20;
const LARGEST_EMBEDDED_PICTURE: u64 = 1 << 20;

/// Builds a Dobble deck, in which any two cards share exactly one symbol.
#[derive(Parser)]
#[command(
    after_help = "To print your own words: dobble --symbols words.txt --seed 1 --format svg > deck.svg"
)]
struct Arguments {
    /// How many symbols each card has
    #[arg(
        long,
        value_name = "K",
        default_value_t = 8,
        allow_negative_numbers = true
    )]
    symbols_per_card: usize,
    /// How many cards to make [default: the full deck]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cards: Option<usize>,
    /// Make the small deck of K + 1 cards, which needs few symbols
    #[arg(long, conflicts_with = "cards")]
    mini: bool,
    /// Shuffle cards and symbols with this seed
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = common::parse_seed)]
    seed: Option<u64>,
    /// A word, emoji or picture file a line; - is standard input [default: emoji]
    #[arg(long, value_name = "FILE")]
    symbols: Option<PathBuf>,
    /// What to write [default: text; names with --symbols; svg with --out]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write an SVG file for each page into this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Replace the pages that are in the folder already
    #[arg(long, requires = "out")]
    force: bool,
    /// The size of the pages
    #[arg(long, ignore_case = true, default_value = "a4")]
    paper: PaperName,
    /// The size of the cards in millimetres
    #[arg(long, value_name = "MM", default_value_t = 85)]
    diameter: u32,
    /// Print words in black instead of color
    #[arg(long)]
    black: bool,
    /// Check the deck in this file, a card a line, instead of making one
    #[arg(long, value_name = "FILE", exclusive = true)]
    check: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A card a line, as symbol numbers separated by spaces
    Text,
    /// A card a line, as symbols separated by tabs
    Names,
    /// Pages of round cards to print
    Svg,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let mut out = BufWriter::new(io::stdout().lock());
        match &arguments.check {
            Some(path) => check(path, &mut out)?,
            None => make(&arguments, &mut out)?,
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    })
}

fn check(path: &Path, out: &mut impl Write) -> Result<()> {
    let text = common::read_text(path, LARGEST_FILE)?;
    let spinner = common::spinner("checking the deck");
    let deck = text.parse::<Deck>();
    spinner.finish_and_clear();
    let deck = deck.with_context(|| common::name_of(path))?;
    let (cards, size, symbols) = (
        deck.card_count(),
        deck.symbols_per_card(),
        deck.symbol_count(),
    );
    writeln!(
        out,
        "valid (cards: {cards}, symbols a card: {size}, symbols in all: {symbols})"
    )?;
    if cards > 2
        && deck
            .shared_symbol(0, 1)
            .is_some_and(|symbol| deck.cards().all(|card| card.contains(&symbol)))
    {
        common::note("warning: one symbol is on every card, so it is always the match");
    }
    Ok(())
}

fn make(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let format = match (arguments.format, &arguments.out, &arguments.symbols) {
        (Some(Format::Svg) | None, Some(_), _) => Format::Svg,
        (Some(_), Some(_), _) => bail!("--out writes pages of SVG, and no other format"),
        (Some(format), ..) => format,
        (None, _, Some(_)) => Format::Names,
        (None, ..) => Format::Text,
    };
    let mut deck = match arguments.cards {
        Some(count) => Deck::with_cards(arguments.symbols_per_card, count),
        None if arguments.mini => Deck::mini(arguments.symbols_per_card),
        None => Deck::full(arguments.symbols_per_card),
    }?;
    if let Some(seed) = arguments.seed {
        deck = deck.shuffled(seed);
    }
    let symbols = match &arguments.symbols {
        Some(path) => read_symbols(path, &deck, format)?,
        None => Symbols::default_for(&deck),
    };
    match format {
        Format::Text => writeln!(out, "{deck}")?,
        Format::Names => {
            for card in deck.cards() {
                let names: Vec<String> = card
                    .iter()
                    .map(|&symbol| symbols.as_slice()[symbol].to_string())
                    .collect();
                writeln!(out, "{}", names.join("\t"))?;
            }
        }
        Format::Svg => {
            let sheets = sheets(&deck, &symbols, arguments)?;
            match &arguments.out {
                Some(folder) => save_pages(&sheets, folder, arguments, out)?,
                None => writeln!(out, "{sheets}")?,
            }
        }
    }
    Ok(())
}

fn read_symbols(path: &Path, deck: &Deck, format: Format) -> Result<Symbols> {
    let place = || common::name_of(path);
    let listed: Symbols = common::read_text(path, LARGEST_FILE)?
        .parse()
        .with_context(place)?;
    let used = listed.used_by(deck).with_context(place)?;
    if used.len() < listed.as_slice().len() {
        let (used, listed) = (used.len(), listed.as_slice().len());
        common::note(format_args!(
            "note: the deck uses the first {used} of the {listed} symbols"
        ));
    }
    if format != Format::Svg {
        return Ok(listed);
    }
    let folder = path.parent().unwrap_or(path);
    let found = used
        .iter()
        .map(|symbol| fetch_picture(symbol, folder))
        .collect::<Result<Vec<_>>>()?;
    Symbols::new(found).map_err(|error| match error {
        SymbolsError::Repeated {
            line, first_line, ..
        } => {
            anyhow!(
                "{}: {} and {} are the same picture",
                place(),
                used[first_line - 1],
                used[line - 1]
            )
        }
        other => other.into(),
    })
}

/// Makes a picture in the list's `folder` show wherever the sheets are saved: by its content or its absolute path.
fn fetch_picture(symbol: &Symbol, folder: &Path) -> Result<Symbol> {
    let Some(name) = symbol.as_image_path() else {
        return Ok(symbol.clone());
    };
    let path = std::path::absolute(folder.join(name))?;
    let place = || format!("cannot use the picture {}", path.display());
    if !path.is_file() {
        common::note(format_args!(
            "warning: there is no picture {}",
            path.display()
        ));
        return Ok(symbol.clone());
    }
    let ending = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let media_type = match ending.as_str() {
        "jpg" | "jpeg" => Some("jpeg"),
        "svg" => Some("svg+xml"),
        same @ ("png" | "gif" | "webp" | "avif" | "bmp") => Some(same),
        _ => None,
    };
    let reference = match media_type {
        Some(media_type)
            if path.metadata().with_context(place)?.len() <= LARGEST_EMBEDDED_PICTURE =>
        {
            format!(
                "data:image/{media_type};base64,{}",
                BASE64_STANDARD.encode(fs::read(&path).with_context(place)?)
            )
        }
        _ => path.to_string_lossy().into_owned(),
    };
    Symbol::image(&reference).with_context(place)
}

fn sheets<'a>(
    deck: &'a Deck,
    symbols: &Symbols,
    arguments: &Arguments,
) -> Result<Sheets<'a>, SheetError> {
    let paper = match arguments.paper {
        PaperName::A4 => Paper::A4,
        PaperName::Letter => Paper::Letter,
    };
    let seed = arguments.seed.unwrap_or(0);
    let sheets = Sheets::new(deck, symbols)?
        .paper(paper)
        .seed(seed)
        .card_diameter_mm(arguments.diameter)?;
    Ok(if arguments.black {
        sheets.black_words()
    } else {
        sheets
    })
}

/// Saves the pages and lists their files.
fn save_pages(
    sheets: &Sheets,
    folder: &Path,
    arguments: &Arguments,
    out: &mut impl Write,
) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let path_of = |number: usize| folder.join(format!("page-{number:03}.svg"));
    let count = sheets.pages().len();
    if path_of(count + 1).exists() {
        bail!(
            "{} has pages of a longer deck, which would not match; choose another folder",
            folder.display()
        );
    }
    // All are claimed before one is written, so that a refusal cannot leave pages of two decks.
    let claim = |path: PathBuf| {
        if arguments.force {
            OutputFile::take_over(&path)
        } else {
            OutputFile::create(&path).context("without --force, no page is replaced")
        }
    };
    let files = (1..=count)
        .map(path_of)
        .map(claim)
        .collect::<Result<Vec<_>>>()?;
    let bar = common::progress_bar(count as u64);
    for (mut file, page) in files.into_iter().zip(bar.wrap_iter(sheets.pages())) {
        file.write(page)?;
    }
    bar.finish_and_clear();
    Ok((1..=count).try_for_each(|number| {
        writeln!(
            out,
            "{}",
            common::printable(&path_of(number).to_string_lossy())
        )
    })?)
}
