//! Observations from a stream: one a line, or indented over many.

use crate::common;
use anyhow::{Result, anyhow};
use jass::jass_kit::MAX_BYTES;
use serde_json::Value;
use std::io::{self, BufRead, ErrorKind};

/// An indented observation has under 200.
const MOST_LINES: usize = 1000;

pub struct Question {
    /// Where it begins, from 1.
    pub line: usize,
    pub text: Result<String>,
}

pub struct Questions {
    input: Box<dyn BufRead>,
    lines_read: usize,
    /// A line that turned out to begin the next question.
    put_back: Option<Question>,
}

impl Questions {
    pub fn new(input: Box<dyn BufRead>) -> Self {
        Self {
            input,
            lines_read: 0,
            put_back: None,
        }
    }

    /// Only a brace alone on its line waits for more. Any other line is a whole question even if it is cut short,
    /// because its sender may be waiting for the answer.
    pub fn read(&mut self) -> io::Result<Option<Question>> {
        Ok(match self.filled_line()? {
            Some(Question {
                line,
                text: Ok(first),
            }) if first.trim() == "{" => {
                let text = self.rest_of_object(first)?;
                Some(Question { line, text })
            }
            question => question,
        })
    }

    fn rest_of_object(&mut self, mut text: String) -> io::Result<Result<String>> {
        let (outermost, mut unreadable) = (indent(&text), Ok(()));
        for _ in 0..MOST_LINES {
            let Some(next) = self.filled_line()? else {
                return Ok(unreadable.map(|()| text));
            };
            let line = match next.text {
                Ok(line) => line,
                Err(cause) => {
                    unreadable = Err(cause);
                    continue;
                }
            };
            let before = text.len();
            if before <= MAX_BYTES {
                text.extend(["\n", &line]);
            }
            if indent(&line) > outermost {
                continue;
            }
            // An object that lacks its end must not swallow the next one.
            let parsed = serde_json::from_str::<Value>(&text);
            let goes_on = parsed.as_ref().is_err_and(|error| error.is_eof());
            let is_broken = parsed.is_err() && !goes_on;
            if line.trim().starts_with('{') && (is_broken || line.contains("\"dealer\"")) {
                text.truncate(before);
                self.put_back = Some(Question {
                    line: next.line,
                    text: Ok(line),
                });
            } else if goes_on {
                continue;
            }
            return Ok(unreadable.map(|()| text));
        }
        Ok(Err(anyhow!(
            "the observation has more than {MOST_LINES} lines"
        )))
    }

    fn filled_line(&mut self) -> io::Result<Option<Question>> {
        if self.put_back.is_some() {
            return Ok(self.put_back.take());
        }
        loop {
            self.lines_read += 1;
            let text = match common::read_line(&mut self.input, MAX_BYTES) {
                Ok(None) => return Ok(None),
                Ok(Some(line)) if line.trim().is_empty() => continue,
                Ok(Some(line)) => Ok(line),
                Err(error) if error.kind() == ErrorKind::InvalidData => Err(error.into()),
                Err(error) => return Err(error),
            };
            return Ok(Some(Question {
                line: self.lines_read,
                text,
            }));
        }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
