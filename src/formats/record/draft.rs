//! A record as it is read, line by line. The table can be set only at its end, when all the deals are known.

use super::words::{self, Words};
use super::{names, rule_lines::RuleLines, steps::Step};
use crate::any::{AnyRules, AnyTable};
use crate::differenzler;
use crate::formats::error::{Fault, ReadError, ensure};
use crate::objects::{card::Card, card_set::CardSet, deal::Deal};

use crate::rules::rule_set::Rules;
use crate::support::text::excerpt;
use crate::table::referee::Table;
use crate::table::setup::{Dealing, GivenDeal, MAX_NAME_CHARS};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{format, string::String, vec::Vec};
use core::ops::ControlFlow;

pub(super) const MAX_BYTES: usize = 4 << 20;
const MAX_TURNS: usize = 1000;

pub(in crate::formats) struct Draft {
    bytes: usize,
    last_line: usize,
    is_format_1: bool,
    rules: RuleLines,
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

/// A hand by its codes, or else card by card as players write them: `A♣`.
fn read_hand(text: &str) -> Result<CardSet, Fault> {
    text.parse().or_else(|by_codes| {
        let cards = Words(text).list(Words::card).unwrap_or_default();
        let hand = CardSet::of(cards.iter().copied());
        if cards.is_empty() || hand.size() < cards.len() {
            Err(Fault::from(by_codes))
        } else {
            Ok(hand)
        }
    })
}

impl Draft {
    /// Whether `line` begins a record of any format.
    pub(in crate::formats) fn begins_at(line: &str) -> bool {
        Words(line).skip("jass record")
    }

    pub(in crate::formats) fn begin(number: usize, line: &str) -> Result<Self, ReadError> {
        let format = Self::read_format(line).map_err(|fault| fault.at(number))?;
        Ok(Self {
            bytes: line.len(),
            last_line: number,
            is_format_1: format == 1,
            rules: RuleLines::new(),
            dealing: None,
            names: ByPlayer::default(),
            starting_points: None,
            turns: Vec::new(),
        })
    }

    fn read_format(line: &str) -> Result<u64, Fault> {
        ensure!(
            Self::begins_at(line),
            "a record begins with the line \"jass record 1\" or \"jass record 2\""
        );
        let mut words = Words(line);
        words.skip("jass record");
        let format = words.word("the number of the record's format")?;
        let Ok(known @ 1..=2) = format.parse() else {
            let format = excerpt(format);
            return Err(format_args!(
                "record format {format} is unknown: this version of jass reads formats 1 and 2"
            )
            .into());
        };
        words.finish().map(|()| known)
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
                if !self.rules.read(keyword, words)? {
                    return Ok(false);
                }
                let fits_format = !(self.is_format_1 && self.rules.need_format_2());
                ensure!(
                    fits_format,
                    "format 1 has no such rule: begin the record with \"jass record 2\""
                );
                self.rules.note_conflict(self.last_line);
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
            "hand" => self
                .turn()
                .give(words.player()?, read_hand(words.rest())?)?,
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
                words.contract()?,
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

    pub(in crate::formats) fn replay(self) -> Result<AnyTable, ReadError> {
        if self.turns.is_empty() && self.dealing.is_none() {
            return Err(
                Fault::from("the record has neither hands nor a \"dealing\" line")
                    .at(self.last_line),
            );
        }
        let rules = self.rules.finish()?;
        let card_rules = match &rules {
            AnyRules::Teams(rules) => rules.clone(),
            AnyRules::Differenzler(rules) => rules.of_the_cards(),
        };
        let turns = self.turns.iter().enumerate();
        let deals = turns.map(|(index, turn)| {
            turn.deal(&card_rules, self.dealing, index)
                .map_err(|why| why.at(turn.first_line))
        });
        let name = |player: PlayerId| {
            self.names[player]
                .clone()
                .unwrap_or(format!("Player {}", player.index() + 1))
        };
        let names = PlayerId::ALL.map(name);
        let (points_line, points) = self.starting_points.unwrap_or((self.last_line, [0, 0]));
        let cards = Table::builder(
            card_rules.clone(),
            self.dealing.unwrap_or(Dealing::Seeded(0)),
        )
        .names(names)
        .deals(deals.collect::<Result<Vec<_>, _>>()?)
        .starting_points(points)
        .build()
        .map_err(|invalid| Fault::from(invalid.cause()).at(points_line))?;

        let mut table = match rules {
            AnyRules::Teams(_) => AnyTable::Teams(cards),
            AnyRules::Differenzler(rules) if points == [0, 0] => {
                differenzler::Table::start(rules, cards).into()
            }
            AnyRules::Differenzler(_) => {
                return Err(Fault::from("a Differenzler has no starting points").at(points_line));
            }
        };
        for (index, turn) in self.turns.iter().enumerate() {
            for (line, step) in &turn.steps {
                step.replay(&mut table, index)
                    .map_err(|fault| fault.at(*line))?;
            }
        }
        forget_drawn_deals(match &mut table {
            AnyTable::Teams(table) => table,
            AnyTable::Differenzler(table) => &mut table.cards,
        });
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

    fn deal(
        &self,
        rules: &Rules,
        dealing: Option<Dealing>,
        index: usize,
    ) -> Result<GivenDeal, Fault> {
        let missing = self.hands.into_iter().find(|(_, hand)| hand.is_none());
        let deal = match (missing, dealing) {
            (None, _) => Deal::new(self.hands.map(Option::unwrap_or_default))?,
            (_, Some(dealing)) if self.hands == ByPlayer::default() => dealing.draw(index).0,
            (Some((player, _)), _) => {
                return Err(format_args!("turn {} lacks the hand of {player}", index + 1).into());
            }
        };
        let given = GivenDeal {
            deal,
            forehand: self.forehand,
            contract: self.contract,
        };
        given.check(rules)?;
        Ok(given)
    }
}
