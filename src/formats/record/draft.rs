//! A record as it is read, line by line. The table can be set only at its end, when all the deals are known.

use super::turn_draft::TurnDraft;
use super::words::{self, Words};
use super::{FORMAT, names, replay, rule_lines::RuleLines, steps::Step};
use crate::formats::error::{Fault, ReadError, ensure};
use crate::objects::card::Card;
use crate::support::text::excerpt;
use crate::table::referee::Table;
use crate::table::setup::{Dealing, GivenDeal, MAX_NAME_CHARS};
use crate::table::start::MAX_TURNS;
use crate::vocabulary::seats::ByPlayer;
use alloc::{format, string::String, vec::Vec};
use core::ops::ControlFlow;

pub(super) const MAX_BYTES: usize = 4 << 20;

pub(in crate::formats) struct Draft {
    bytes: usize,
    last_line: usize,
    format: u32,
    rules: RuleLines,
    dealing: Option<Dealing>,
    /// With their lines.
    names: ByPlayer<Option<(usize, String)>>,
    starting_points: Option<(usize, [u32; 2])>,
    turns: Vec<TurnDraft>,
}

pub(super) fn check_size(bytes: usize) -> Result<(), Fault> {
    ensure!(
        bytes <= MAX_BYTES,
        "the record is longer than {MAX_BYTES} bytes"
    );
    Ok(())
}

pub(super) fn set_once<T>(
    slot: &mut Option<T>,
    value: T,
    what: impl core::fmt::Display,
) -> Result<(), Fault> {
    ensure!(slot.replace(value).is_none(), "{what} is given twice");
    Ok(())
}

impl Draft {
    /// Whether `line` begins a record of any format.
    #[cfg(feature = "jass-kit")]
    pub(in crate::formats) fn begins_at(line: &str) -> bool {
        Words(line).skip("jass record")
    }

    pub(in crate::formats) fn begin(number: usize, line: &str) -> Result<Self, ReadError> {
        let mut words = Words(line);
        let format = match words.skip("jass record") {
            true => super::read_format(words),
            false => Err(format_args!(
                "a record begins with a line such as \"jass record {FORMAT}\""
            )
            .into()),
        };
        let format = format.map_err(|fault| fault.at(number))?;
        Ok(Self {
            bytes: line.len(),
            last_line: number,
            format,
            rules: RuleLines::new(),
            dealing: None,
            names: ByPlayer::default(),
            starting_points: None,
            turns: Vec::new(),
        })
    }

    /// Takes in the next line, and breaks if it is the last.
    pub(in crate::formats) fn add_line(
        &mut self,
        number: usize,
        line: &str,
    ) -> Result<ControlFlow<()>, ReadError> {
        self.bytes += line.len();
        self.last_line = number;
        let mut words = Words(line);
        let is_last = words.skip("end");
        let read = check_size(self.bytes).and_then(|()| {
            if is_last {
                Ok(())
            } else {
                self.read_line(&mut words)
            }
        });
        read.and_then(|()| words.finish())
            .map_err(|fault| fault.at(number))?;
        Ok(if is_last {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }

    pub(in crate::formats) fn cut_short(&self) -> ReadError {
        Fault::from("the record is cut short: its last line must be \"end\"").at(self.last_line)
    }

    fn read_line(&mut self, words: &mut Words<'_>) -> Result<(), Fault> {
        let Some(first) = words.peek() else {
            return Ok(());
        };
        let whole_line = *words;
        let keyword = if first.parse::<Card>().is_ok() {
            "trick".into()
        } else {
            words.next();
            words::keyword(first)
        };
        if self.read_turn_line(&keyword, words)? {
            return Ok(());
        }
        if !self.read_head_line(&keyword, words)? {
            *words = whole_line;
            let step = Step::read_in_any_words(words)?;
            let step = step
                .ok_or_else(|| format!("\"{}\" is neither a keyword nor a card", excerpt(first)))?;
            let line = self.last_line;
            self.turn().steps.push((line, step));
            return Ok(());
        }
        ensure!(
            self.turns.is_empty(),
            "\"{keyword}\" must come before the first turn"
        );
        Ok(())
    }

    /// Reads a line about the whole game, if `keyword` begins one.
    fn read_head_line(&mut self, keyword: &str, words: &mut Words<'_>) -> Result<bool, Fault> {
        match keyword {
            "dealing" => {
                let dealing = if words.skip("javass") {
                    Dealing::Javass(words.number("a seed")?)
                } else {
                    ensure!(
                        words.skip("seeded"),
                        "write \"dealing seeded SEED\" or \"dealing javass SEED\""
                    );
                    Dealing::Seeded(words.number("a seed")?)
                };
                set_once(&mut self.dealing, dealing, "where the cards come from")?;
            }
            "cards" => {
                ensure!(words.skip("real"), "write \"cards real\"");
                self.check_format(3)?;
                set_once(
                    &mut self.dealing,
                    Dealing::Real,
                    "where the cards come from",
                )?;
            }
            "name" => {
                let (player, name) = (words.player()?, names::read(words)?);
                ensure!(
                    name.chars().count() <= MAX_NAME_CHARS,
                    "a name has at most {MAX_NAME_CHARS} characters"
                );
                set_once(
                    &mut self.names[player],
                    (self.last_line, name),
                    format_args!("the name of {player}"),
                )?;
            }
            "starting-points" => {
                let points = [words.number("a score")?, words.number("a score")?];
                set_once(
                    &mut self.starting_points,
                    (self.last_line, points),
                    "\"starting-points\"",
                )?;
            }
            _ => {
                if !self.rules.read(keyword, words)? {
                    return Ok(false);
                }
                if self.format < FORMAT {
                    self.check_format(self.rules.lowest_format())?;
                }
                self.rules.note_conflict(self.last_line);
            }
        }
        Ok(true)
    }

    fn check_format(&self, needed: u32) -> Result<(), Fault> {
        let format = self.format;
        ensure!(
            format >= needed,
            "format {format} has no such rule: begin the record with \"jass record {needed}\""
        );
        Ok(())
    }

    /// Reads a line about one turn, if `keyword` begins one.
    fn read_turn_line(&mut self, keyword: &str, words: &mut Words<'_>) -> Result<bool, Fault> {
        let line = self.last_line;
        if keyword == "turn" {
            let due = self.turns.len() + 1;
            let number = words.optional_number().unwrap_or(due);
            ensure!(number == due, "this is turn {due}, not {number}");
            ensure!(due <= MAX_TURNS, "a record has at most {MAX_TURNS} turns");
            self.turns.push(TurnDraft::new(line));
        } else if TurnDraft::KEYWORDS.contains(&keyword) {
            self.turn();
            let turn = self.turns.last_mut().expect("there is a turn");
            turn.read(keyword, words, line, self.rules.unchecked())?;
        } else if Self::is_about_the_rules(keyword, *words) {
            return Ok(false);
        } else if let Some(step) = Step::read(keyword, words)? {
            self.turn().steps.push((line, step));
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// `weis` and `stoeck` begin a rule too. In a turn they go on with `by`.
    fn is_about_the_rules(keyword: &str, mut words: Words<'_>) -> bool {
        let mut rest = core::iter::from_fn(|| words.next());
        ["weis", "stoeck"].contains(&keyword) && !rest.any(|word| word.eq_ignore_ascii_case("by"))
    }

    /// The turn being read. The first needs no `turn` line.
    fn turn(&mut self) -> &mut TurnDraft {
        if self.turns.is_empty() {
            self.turns.push(TurnDraft::new(self.last_line));
        }
        self.turns.last_mut().expect("there is a turn")
    }

    pub(in crate::formats) fn replay(self) -> Result<Table, ReadError> {
        if self.turns.is_empty() && self.dealing.is_none() {
            return Err(
                Fault::from("the record has neither hands nor a \"dealing\" line")
                    .at(self.last_line),
            );
        }
        let rules = self.rules.finish()?;
        let mut deals: Vec<GivenDeal> = Vec::new();
        for (index, turn) in self
            .turns
            .iter()
            .enumerate()
            .filter(|_| self.dealing != Some(Dealing::Real))
        {
            let deal = turn.deal(&rules, self.dealing.is_some(), index);
            deals.push(deal.map_err(|fault| fault.at(turn.first_line))?);
        }
        let (points_line, points) = self.starting_points.unwrap_or((self.last_line, [0, 0]));
        let mut table = Table::builder(rules, self.dealing.unwrap_or(Dealing::Seeded(0)))
            .deals(deals)
            .starting_points(points)
            .build()
            .map_err(|invalid| Fault::from(invalid.cause()).at(points_line))?;
        for (player, (line, name)) in self
            .names
            .into_iter()
            .filter_map(|(player, name)| Some((player, name?)))
        {
            table
                .rename(player, name)
                .map_err(|invalid| Fault::from(invalid.cause()).at(line))?;
        }
        replay::turns(&mut table, &self.turns, self.format)?;
        Ok(table)
    }
}
