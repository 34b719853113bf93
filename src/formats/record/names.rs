//! Players' names, quoted so that any text stays on its line.

use super::words::Words;
use crate::formats::error::{Fault, ensure};
use crate::support::text;
use alloc::string::String;
use core::fmt::{self, Write};
use core::str::Chars;

pub(super) struct Quoted<'a>(pub(super) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.0.chars() {
            if matches!(c, '"' | '\\') || text::is_invisible_control(c) {
                write!(f, "{}", c.escape_default())?;
            } else {
                f.write_char(c)?;
            }
        }
        f.write_char('"')
    }
}

/// A name in quotes, or else the rest of the line.
pub(super) fn read(words: &mut Words<'_>) -> Result<String, Fault> {
    let start = words
        .0
        .trim_start_matches(|c: char| c.is_whitespace() || c == ':' || c == '=');
    let Some(mut chars) = start.strip_prefix('"').map(str::chars) else {
        let name = text::trim(words.rest());
        ensure!(!name.is_empty(), "the name is missing");
        return Ok(name.into());
    };
    let mut name = String::new();
    loop {
        match chars.next().ok_or("the name has no closing quote")? {
            '"' => break,
            '\\' => name.push(
                escaped(&mut chars)
                    .ok_or(r#"in a name, \ must begin \\, \", \n, \r, \t or \u{HEX}"#)?,
            ),
            c => name.push(c),
        }
    }
    words.0 = chars.as_str();
    Ok(name)
}

fn escaped(chars: &mut Chars<'_>) -> Option<char> {
    match chars.next()? {
        c @ ('"' | '\\') => Some(c),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let (digits, rest) = chars.as_str().strip_prefix('{')?.split_once('}')?;
            *chars = rest.chars();
            char::from_u32(u32::from_str_radix(digits, 16).ok()?)
        }
        _ => None,
    }
}
