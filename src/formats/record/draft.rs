//! A record as it is read, line by line. The table can be set only at its end, when all the deals are known.

use super::{FORMAT, MAX_BYTES, names, rule_lines, steps::Step, words::Words};
use crate::formats::error::{Fault, ReadError, ensure};
use crate::objects::{card::Card, card_set::CardSet, deal::Deal};
use crate::rules::options::Rules;
use crate::support::text::excerpt;
use crate::table::referee::Table;
use crate::table::setup::{Dealing, GivenDeal, MAX_NAME_CHARS};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{format, string::String, vec::Vec};
use core::ops::ControlFlow;

const MAX_TURNS: usize = 1000;

pub(in crate::formats) struct Draft {
    bytes: usize,
    last_line: usize,
    rules: Rules,
    /// The keywords of the rules' lines so far.
    stated_rules: Vec<String>,
    dealing: Option<Dealing>,
    names: ByPlayer<Option<String>>,
    /// With their line.
    starting_points: Option<(usize, [u32; 2])>,
    turns: Vec<TurnDraft>,
}

#[derive(Default)]
struct TurnDraft {
    first_line: usize,
    hands: ByPlayer<Option<CardSet>>,
    forehand: Option<PlayerId>,
    contract: Option<Contract>,
    /// With their lines.
    steps: Vec<(usize, Step)>,
}

pub(super) fn check_size(bytes: usize) -> Result<(), Fault> {
    ensure!(
        bytes <= MAX_BYTES,
        "the record is longer than {MAX_BYTES} bytes"
    );
    Ok(())
}

fn set_once<T>(slot: &mut Option<T>, value: T, what: impl core::fmt::Display) -> Result<(), Fault> {
    ensure!(slot.replace(value).is_none(), "{what} is given twice");
    Ok(())
}

impl Draft {
    /// Whether `line` begins a record of any format.
    pub(in crate::formats) fn begins_at(line: &str) -> bool {
        Words(line).skip("jass record")
    }

    pub(in crate::formats) fn begin(number: usize, line: &str) -> Result<Self, ReadError> {
        Self::check_format(line).map_err(|fault| fault.at(number))?;
        Ok(Self {
            bytes: line.len(),
            last_line: number,
            rules: rule_lines::unstated(),
            stated_rules: Vec::new(),
            dealing: None,
            names: ByPlayer::default(),
            starting_points: None,
            turns: Vec::new(),
        })
    }

    fn check_format(line: &str) -> Result<(), Fault> {
        ensure!(
            Self::begins_at(line),
            "a record begins with the line \"jass record {FORMAT}\""
        );
        let mut words = Words(line);
        words.skip("jass record");
        let format = words.word("the number of the record's format")?;
        let (is_known, format) = (format.parse() == Ok(FORMAT), excerpt(format));
        ensure!(
            is_known,
            "record format {format} is unknown: this version of jass reads only format {FORMAT}"
        );
        words.finish()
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
        let keyword = if first.parse::<Card>().is_ok() {
            "trick".into()
        } else {
            words.next();
            first.to_lowercase().replace('ö', "oe")
        };
        if self.read_turn_line(&keyword, words)? {
            return Ok(());
        }
        ensure!(
            self.read_head_line(&keyword, words)?,
            "\"{}\" is neither a keyword nor a card",
            excerpt(first)
        );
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
                set_once(&mut self.dealing, dealing, "the dealing")?;
            }
            "name" => {
                let (player, name) = (words.player()?, names::read(words)?);
                ensure!(
                    name.chars().count() <= MAX_NAME_CHARS,
                    "a name has at most {MAX_NAME_CHARS} characters"
                );
                set_once(
                    &mut self.names[player],
                    name,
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
                let Some(rules) = rule_lines::read(&self.rules, keyword, words)? else {
                    return Ok(false);
                };
                let is_stated =
                    |keyword: &str| self.stated_rules.iter().any(|stated| stated == keyword);
                ensure!(!is_stated(keyword), "\"{keyword}\" is given twice");
                ensure!(
                    keyword != "rules" || self.stated_rules.is_empty(),
                    "\"rules\" must come before single rules"
                );
                let ends = ["target", "turns"];
                ensure!(
                    !(ends.contains(&keyword) && ends.into_iter().any(is_stated)),
                    "give \"target\" or \"turns\""
                );
                self.rules = rules;
                self.stated_rules.push(keyword.into());
            }
        }
        Ok(true)
    }

    /// Reads a line about one turn, if `keyword` begins one.
    fn read_turn_line(&mut self, keyword: &str, words: &mut Words<'_>) -> Result<bool, Fault> {
        match keyword {
            "turn" => {
                let due = self.turns.len() + 1;
                let number = words.optional_number().unwrap_or(due);
                ensure!(number == due, "this is turn {due}, not {number}");
                ensure!(due <= MAX_TURNS, "a record has at most {MAX_TURNS} turns");
                self.turns.push(TurnDraft {
                    first_line: self.last_line,
                    ..TurnDraft::default()
                });
            }
            "hand" => self.turn().give(words.player()?, words.rest().parse()?)?,
            "deal" => {
                let deal: Deal = words.rest().parse()?;
                deal.hands()
                    .into_iter()
                    .try_for_each(|(player, hand)| self.turn().give(player, hand))?;
            }
            "forehand" => set_once(
                &mut self.turn().forehand,
                words.player()?,
                "the turn's forehand",
            )?,
            "contract" => set_once(
                &mut self.turn().contract,
                words.value("a contract")?,
                "the turn's contract",
            )?,
            _ => {
                let Some(step) = Step::read(keyword, words)? else {
                    return Ok(false);
                };
                let line = self.last_line;
                self.turn().steps.push((line, step));
            }
        }
        Ok(true)
    }

    /// The turn being read. The first needs no `turn` line.
    fn turn(&mut self) -> &mut TurnDraft {
        if self.turns.is_empty() {
            self.turns.push(TurnDraft {
                first_line: self.last_line,
                ..TurnDraft::default()
            });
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
        let turns = self.turns.iter().enumerate();
        let deals = turns.map(|(index, turn)| {
            turn.deal(self.dealing, index)
                .map_err(|why| why.at(turn.first_line))
        });
        let name = |player: PlayerId| {
            self.names[player]
                .clone()
                .unwrap_or(format!("Player {}", player.index() + 1))
        };
        let names = PlayerId::ALL.map(name);
        let (points_line, points) = self.starting_points.unwrap_or((self.last_line, [0, 0]));
        let mut table = Table::builder(self.rules, self.dealing.unwrap_or(Dealing::Seeded(0)))
            .names(names)
            .deals(deals.collect::<Result<Vec<_>, _>>()?)
            .starting_points(points)
            .build()
            .map_err(|invalid| Fault::from(invalid.cause()).at(points_line))?;

        for (index, turn) in self.turns.iter().enumerate() {
            for (line, step) in &turn.steps {
                step.replay(&mut table, index)
                    .map_err(|fault| fault.at(*line))?;
            }
        }
        forget_drawn_deals(&mut table);
        Ok(table)
    }
}

/// A record shows drawn deals like given ones. As drawn ones again, they keep the table equal to the saved one after
/// an undo too.
fn forget_drawn_deals(table: &mut Table) {
    let dealt = table.turns().len();
    let (dealing, given) = (table.setup.dealing, &mut table.setup.given);
    while (1..=dealt).contains(&given.len())
        && given.last() == Some(&dealing.draw(given.len() - 1).0.into())
    {
        given.pop();
    }
}

impl TurnDraft {
    fn give(&mut self, player: PlayerId, hand: CardSet) -> Result<(), Fault> {
        ensure!(
            self.hands[player].is_none(),
            "the hand of {player} is given twice: begin a new turn with \"turn\""
        );
        ensure!(
            hand.size() == 9,
            "{player} has {} cards, not 9",
            hand.size()
        );
        for (other, held) in self.hands {
            if let Some(card) = (hand & held.unwrap_or_default()).first() {
                return Err(format_args!("{card} is in the hand of {other} too").into());
            }
        }
        self.hands[player] = Some(hand);
        Ok(())
    }

    fn deal(&self, dealing: Option<Dealing>, index: usize) -> Result<GivenDeal, Fault> {
        let missing = self.hands.into_iter().find(|(_, hand)| hand.is_none());
        let deal = match (missing, dealing) {
            (None, _) => Deal::new(self.hands.map(Option::unwrap_or_default))?,
            (_, Some(dealing)) if self.hands == ByPlayer::default() => dealing.draw(index).0,
            (Some((player, _)), _) => {
                return Err(format_args!("turn {} lacks the hand of {player}", index + 1).into());
            }
        };
        Ok(GivenDeal {
            deal,
            forehand: self.forehand,
            contract: self.contract,
        })
    }
}
