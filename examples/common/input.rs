//! The one way to read input: plain or gzip, UTF-8 or UTF-16, with any line ending, and never without a limit.

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

const BUFFER_BYTES: usize = 1 << 16;
const GZIP_START: [u8; 2] = [0x1f, 0x8b];
const NOT_UTF8: &str = "the line is not UTF-8; save the file as UTF-8";

/// What a message calls the input at `path`.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

/// Opens a file, or standard input for `-`, and [decodes](decode) it.
pub fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    decode(open_raw(path)?).with_context(|| cannot_read(path))
}

/// Opens a file, or standard input for `-`, as the bytes that it holds.
pub fn open_raw(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).with_context(|| cannot_read(path))?;
    Ok(Box::new(file))
}

/// Unpacks gzip, turns UTF-16 into UTF-8 and drops the byte-order mark. All other bytes come out as they went in.
///
/// This waits for the first three bytes, so a prompt reads its short answers from standard input itself.
pub fn decode(raw: impl Read + 'static) -> io::Result<Box<dyn BufRead>> {
    let mut raw = BufReader::with_capacity(BUFFER_BYTES, raw);
    let unpacked: Box<dyn Read> = if raw.fill_buf()?.starts_with(&GZIP_START) {
        Box::new(MultiGzDecoder::new(raw))
    } else {
        Box::new(raw)
    };
    let text = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(unpacked);
    Ok(Box::new(BufReader::with_capacity(BUFFER_BYTES, text)))
}

/// All that [`open`] gives, if that is at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| cannot_read(path))?;
    ensure!(
        bytes.len() <= limit,
        "{} is larger than {limit} bytes",
        name_of(path)
    );
    Ok(bytes)
}

/// The text of [`read_bytes`], with LF for every line ending, so that `str::lines` splits it.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let bytes = read_bytes(path, limit)?;
    let (mut rest, mut text) = (bytes.as_slice(), String::with_capacity(bytes.len() + 1));
    for number in 1.. {
        match read_line(&mut rest, limit) {
            Ok(Some(line)) => text.extend([line.as_str(), "\n"]),
            Ok(None) => break,
            Err(cause) => return Err(anyhow!("{}, line {number}: {cause}", name_of(path))),
        }
    }
    // A text that just fits the limit must not grow past it.
    if !matches!(bytes.last(), Some(b'\n' | b'\r')) {
        text.pop();
    }
    Ok(text)
}

/// The next line without its ending (LF, CRLF or CR) or a byte-order mark, or `None` at the end of the input.
///
/// A line that is longer than `limit` bytes or not UTF-8 is skipped, with an error of the kind `InvalidData`.
pub fn read_line(input: &mut dyn BufRead, limit: usize) -> io::Result<Option<String>> {
    let line = read_line_bytes(input, limit)?.map(|bytes| line_text(bytes, limit));
    line.transpose()
        .map_err(|bad| io::Error::new(io::ErrorKind::InvalidData, bad.cause))
}

/// The bytes of the next line. Of a longer line than `limit`, only one byte more is kept.
pub(super) fn read_line_bytes(
    input: &mut dyn BufRead,
    limit: usize,
) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let ending = loop {
        let buffer = input.fill_buf()?;
        let length = buffer
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r'))
            .unwrap_or(buffer.len());
        let ending = buffer.get(length).copied();
        let room = limit + 1 - bytes.len();
        bytes.extend_from_slice(&buffer[..length.min(room)]);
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
    Ok(Some(bytes))
}

/// A line that is no text, or too much of it.
pub(super) struct BadLine {
    pub bytes: Vec<u8>,
    pub cause: String,
}

pub(super) fn line_text(bytes: Vec<u8>, limit: usize) -> Result<String, BadLine> {
    if bytes.len() > limit {
        let cause = format!("the line is longer than {limit} bytes");
        return Err(BadLine { bytes, cause });
    }
    let mut text = String::from_utf8(bytes).map_err(|error| BadLine {
        bytes: error.into_bytes(),
        cause: NOT_UTF8.into(),
    })?;
    // Files that were joined end to end have a byte-order mark where each began.
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(text)
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", name_of(path))
}
