//! The terminal: a screen that is drawn anew for each card, or a running text where there is no screen.

use crate::common;
use anstream::AutoStream;
use std::io::{self, ErrorKind, IsTerminal, Stdout, Write};
use textwrap::{Options, WordSplitter};

pub const COLUMNS: usize = 80;
/// The lines of a screen above the prompt, which is the 24th.
pub const LINES: usize = 23;
pub const LONGEST_ANSWER: usize = 4096;

/// Keeps two words on one line.
pub const NO_BREAK: &str = "\u{a0}";

/// `text` in lines that fit the screen.
pub fn wrapped(text: &str) -> Vec<String> {
    hanging(text, "")
}

/// As [`wrapped`], with `indent` before each line but the first.
pub fn hanging(text: &str, indent: &str) -> Vec<String> {
    let layout = Options::new(COLUMNS)
        .word_splitter(WordSplitter::NoHyphenation)
        .subsequent_indent(indent);
    let lines = textwrap::wrap(text, layout).into_iter();
    lines.map(|line| line.replace(NO_BREAK, " ")).collect()
}

pub enum Answer {
    /// Without the spaces around it.
    Line(String),
    /// Too long, or not UTF-8.
    Unreadable,
    EndOfInput,
}

pub struct Console {
    /// Drops the colours where they are not wanted.
    out: AutoStream<Stdout>,
    is_screen: bool,
}

impl Console {
    pub fn open() -> Self {
        let is_dumb = std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        Self {
            out: anstream::stdout(),
            is_screen: io::stdout().is_terminal() && !is_dumb,
        }
    }

    pub fn is_screen(&self) -> bool {
        self.is_screen
    }

    /// Adds `text` below what is there.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.write(&wrapped(text))
    }

    /// Shows `lines` in place of all that was there.
    pub fn show(&mut self, lines: &[String]) -> io::Result<()> {
        let start: &[u8] = if self.is_screen {
            b"\x1b[H\x1b[J"
        } else {
            b"\n"
        };
        // Past `out`, which would drop this with the colours.
        io::stdout().write_all(start)?;
        self.write(lines)
    }

    fn write(&mut self, lines: &[String]) -> io::Result<()> {
        self.out.write_all((lines.join("\n") + "\n").as_bytes())
    }

    pub fn ask(&mut self, question: &str) -> io::Result<Answer> {
        write!(self.out, "{} ", wrapped(question).join("\n"))?;
        self.out.flush()?;
        let line = common::read_line(&mut io::stdin().lock(), LONGEST_ANSWER);
        if matches!(line, Ok(None)) || !io::stdin().is_terminal() {
            self.say("")?;
        }
        match line {
            Ok(Some(line)) => Ok(Answer::Line(line.trim().into())),
            Ok(None) => Ok(Answer::EndOfInput),
            Err(error) if error.kind() == ErrorKind::InvalidData => Ok(Answer::Unreadable),
            Err(error) => Err(error),
        }
    }
}
