//! What the examples share: arguments, input, progress and the way they end.
#![allow(dead_code, reason = "each example uses its own part")]

use anyhow::{Context, Result, bail};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::ExitCode;

/// Parses the arguments and runs `body`. A failure is one line on standard error, and a closed pipe is none.
pub fn run<A: Parser>(body: impl FnOnce(A) -> Result<ExitCode>) -> ExitCode {
    let arguments = match A::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            let message = error.to_string();
            let cause = message
                .lines()
                .take_while(|line| !line.is_empty())
                .map(str::trim);
            eprintln!(
                "{} (see --help)",
                printable(&cause.collect::<Vec<_>>().join(" "))
            );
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
        eprintln!("error: {}", printable(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}

/// `text` with its control characters spelled out, so that it cannot command a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_control() {
                c.escape_default().collect()
            } else {
                c.to_string()
            }
        })
        .collect()
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")
        .expect("the template is valid");
    ProgressBar::new(length).with_style(style)
}

/// Opens a file, or standard input for `-`. UTF-16, as Windows tools save it, comes out as UTF-8.
pub fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let mut input: Box<dyn BufRead> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(BufReader::with_capacity(
            1 << 16,
            File::open(path).with_context(cannot_read)?,
        )),
    };
    let decode = match input.fill_buf().with_context(cannot_read)? {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Ok(input),
    };
    Ok(Box::new(BufReader::new(Utf16 { input, decode })))
}

struct Utf16 {
    input: Box<dyn BufRead>,
    decode: fn([u8; 2]) -> u16,
}

impl Read for Utf16 {
    /// Yields one character a call, which the `BufReader` around it always has room for.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.input.fill_buf()?.is_empty() {
            return Ok(0);
        }
        let units = std::iter::from_fn(|| {
            let mut pair = [0; 2];
            self.input
                .read_exact(&mut pair)
                .ok()
                .map(|()| (self.decode)(pair))
        });
        match char::decode_utf16(units).next() {
            Some(Ok(c)) => Ok(c.encode_utf8(buffer).len()),
            _ => Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "the text is not valid UTF-16",
            )),
        }
    }
}

/// The whole of a file, or of standard input for `-`, if it has at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let mut bytes = Vec::new();
    let place = path.display();
    open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {place}"))?;
    if bytes.len() > limit {
        bail!("{place} is larger than {limit} bytes");
    }
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
        anyhow::anyhow!("{place}, line {line}: the text is not UTF-8; save the file as UTF-8")
    })
}

/// The next line without its ending (LF, CRLF or CR), or `None` at the end of the input.
///
/// A line that is longer than `limit` bytes or not UTF-8 is skipped, with an error of the kind `InvalidData`.
pub fn read_line(input: &mut dyn BufRead, limit: usize) -> io::Result<Option<String>> {
    let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
    let mut bytes = Vec::new();
    let ending = loop {
        let buffer = input.fill_buf()?;
        let length = buffer
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r'))
            .unwrap_or(buffer.len());
        let ending = buffer.get(length).copied();
        bytes.extend_from_slice(&buffer[..length.min(limit + 1 - bytes.len())]);
        input.consume(length + usize::from(ending.is_some()));
        if ending.is_some() || length == 0 {
            break ending;
        }
    };
    match ending {
        None if bytes.is_empty() => return Ok(None),
        Some(b'\r') if input.fill_buf()?.starts_with(b"\n") => input.consume(1),
        _ => {}
    }
    if bytes.len() > limit {
        return Err(invalid(format!("the line is longer than {limit} bytes")));
    }
    String::from_utf8(bytes)
        .map(Some)
        .map_err(|_| invalid("the line is not UTF-8".into()))
}
