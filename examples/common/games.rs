//! Records and logs, read from a stream in which some lines may be no text.

use super::input::{line_text, read_line_bytes};
use anyhow::{Result, anyhow};
use jass::jass_kit::MAX_BYTES;
use jass::scan::{self, Entry};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::BufRead;
use std::iter;
use std::rc::Rc;

/// The most bad lines that are reported for one entry, so that an endless one cannot fill the memory.
const MOST_WAITING: usize = 100;

/// What the reader of lines has to tell the reader of entries.
#[derive(Default)]
struct Damage {
    /// The lines that could not be read and are not reported yet, each with its cause.
    waiting: VecDeque<(usize, String)>,
    last_bad_line: usize,
}

/// Each entry of `input` with its first line, as [`scan::entries`] gives them. Every error begins with its line.
///
/// A line that cannot be read is an error, and the entry that it belongs to is left out.
pub fn entries(input: impl BufRead) -> impl Iterator<Item = Result<(usize, Entry)>> {
    let damage = Rc::new(RefCell::new(Damage::default()));
    let scanned = scan::entries(lines(input, Rc::clone(&damage)));
    // The `None` at the end lets out the bad lines that follow the last entry.
    scanned.map(Some).chain([None]).flat_map(move |read| {
        let mut damage = damage.borrow_mut();
        let is_bad = |line| damage.waiting.iter().any(|&(bad, _)| Some(bad) == line);
        let read = match read {
            // The scanner reads no further than the end of a good entry, so the bad line is inside this one.
            Some(Ok((first_line, _))) if damage.last_bad_line >= first_line => None,
            Some(Err(error)) if is_bad(error.line()) => None,
            read => read.map(|read| Ok(read?)),
        };
        let bad_lines = std::mem::take(&mut damage.waiting).into_iter();
        bad_lines
            .map(|(line, cause)| Err(anyhow!("line {line}: {cause}")))
            .chain(read)
    })
}

/// The lines of `input`. A bad one comes out as well as it can, so that the scanner still finds its entry's end.
fn lines(mut input: impl BufRead, damage: Rc<RefCell<Damage>>) -> impl Iterator<Item = String> {
    let mut number = 0;
    let lines = iter::from_fn(move || {
        number += 1;
        let (line, cause) = match read_line_bytes(&mut input, MAX_BYTES).transpose()? {
            Err(error) => (None, format!("the rest cannot be read: {error}")),
            Ok(bytes) if number == 1 && is_binary(&bytes) => (
                None,
                "this is not text in UTF-8 or marked UTF-16, and of packed files only gzip can be read".into(),
            ),
            Ok(bytes) => match line_text(bytes, MAX_BYTES) {
                Ok(line) => return Some(line),
                Err(bad) => (Some(String::from_utf8_lossy(&bad.bytes).into()), bad.cause),
            },
        };
        let mut damage = damage.borrow_mut();
        damage.last_bad_line = number;
        if damage.waiting.len() < MOST_WAITING {
            damage.waiting.push_back((number, cause));
        }
        line
    });
    lines.fuse()
}

/// An archive has controls in it, as a text in an old encoding has not, and is not UTF-8, as a log with colours is.
fn is_binary(line: &[u8]) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    line.contains(&0) || line.iter().any(is_control) && str::from_utf8(line).is_err()
}
