//! The terminal: a screen that is drawn anew for each card, or a running text where there is no screen.

use crate::common;
use anstream::AutoStream;
use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Stdout, Write};

const LONGEST_LINE: usize = 4096;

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

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.out.write_all(format!("{text}\n").as_bytes())
    }

    /// Shows `text` in place of all that was there.
    pub fn show(&mut self, text: impl Display) -> io::Result<()> {
        // Past `out`, which would drop this with the colours.
        io::stdout().write_all(if self.is_screen {
            b"\x1b[H\x1b[J"
        } else {
            b"\n"
        })?;
        self.say(text)
    }

    /// The next line that can be read, trimmed, or `None` at the end of the input.
    pub fn ask(&mut self, question: impl Display) -> io::Result<Option<String>> {
        loop {
            write!(self.out, "{question} ")?;
            self.out.flush()?;
            let line = common::read_line(&mut io::stdin().lock(), LONGEST_LINE);
            if matches!(line, Ok(None)) || !io::stdin().is_terminal() {
                self.say("")?;
            }
            match line {
                Err(error) if error.kind() == ErrorKind::InvalidData => {
                    self.say(format_args!("Sorry, {error}."))?
                }
                line => {
                    return Ok(line?.map(|line| line.trim_start_matches('\u{feff}').trim().into()));
                }
            }
        }
    }
}
