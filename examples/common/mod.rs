//! What the examples share: arguments, input, files to write, progress and the way they end.
#![allow(dead_code, unused_imports, reason = "each example uses its own part")]

#[cfg(feature = "jass-kit")]
mod games;
mod input;
mod messages;
mod output;
mod rules;
mod suits;

#[cfg(feature = "jass-kit")]
pub use games::entries;
pub use input::{decode, name_of, open, open_raw, read_bytes, read_line, read_text};
pub use messages::{note, printable, progress_bar, spinner};
pub use output::OutputFile;
pub use rules::rules;
pub use suits::Deck;

use anyhow::Result;
use clap::Parser;
use std::io;
use std::process::ExitCode;

/// Parses the arguments and runs `body`. A failure is one line on standard error, and a closed pipe is none.
pub fn run<A: Parser>(body: impl FnOnce(A) -> Result<ExitCode>) -> ExitCode {
    let arguments = match A::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            let message = error.to_string();
            let first_paragraph = message.lines().take_while(|line| !line.is_empty());
            let cause: Vec<&str> = first_paragraph.map(str::trim).collect();
            note(format_args!("{} (see --help)", cause.join(" ")));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    body(arguments).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        note(format_args!("error: {error:#}"));
        ExitCode::FAILURE
    })
}

/// Reads a seed of 64 bits, with a sign as Java writes it or without one as a record does.
pub fn parse_seed(text: &str) -> Result<u64, String> {
    let text = text.trim();
    text.parse::<u64>()
        .or_else(|_| text.parse().map(i64::cast_unsigned))
        .map_err(|_| format!("a seed is a whole number from {} to {}", i64::MIN, u64::MAX))
}
