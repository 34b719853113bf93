//! The result of a turn.

use super::languages::{Phrase, Term};
use super::turn_result::{Cell, ResultLine, TurnResult};
use super::wording::{Words, capitalised};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::rules::coiffeur::CoiffeurPoints;
use crate::rules::options::{Calling, Predictions};
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::table::{auction::Bid, history::History, referee::Table};
use crate::vocabulary::{contract::Contract, side::Side};
use alloc::string::String;
use alloc::{format, vec, vec::Vec};

impl Words {
    /// How the score of the turn at this index, from 0, comes about, if it has been dealt. A running turn is shown as
    /// far as it has come, without hidden predictions.
    ///
    /// ```
    /// use jass::{Game, RandomPlayer, Rules, names::Names, words::Words};
    ///
    /// let mut game = Game::new(Rules::tournament(), 7, [1, 2, 3, 4].map(RandomPlayer::new));
    /// game.play_to_end()?;
    /// let words = Words::new(Names::default(), ["A", "B", "C", "D"]);
    /// let result = words.turn_result(game.table(), 1).unwrap();
    /// assert_eq!(result.sides, ["A & C", "B & D"]);
    /// let labels: Vec<&str> = result.lines.iter().map(|line| line.label.as_str()).collect();
    /// assert_eq!(labels, ["Tricks", "Last trick", "This turn", "Before"]);
    /// # Ok::<(), jass::GameError>(())
    /// ```
    pub fn turn_result(&self, table: &Table, turn: usize) -> Option<TurnResult> {
        let history = table.turns().get(turn)?.history();
        let entries = table.sheet().entries().iter().copied();
        let entries: Vec<ScoreEntry> = entries.filter(|entry| entry.turn == turn).collect();
        let (totals, written) = (history.totals(), history.turn_score().points());
        let mut lines = match (history.rules().calling(), history.filled_row()) {
            (Calling::Differenzler, _) => self.penalty_lines(history),
            (_, filled_row) => {
                let mut lines = self.trick_lines(history, &entries);
                lines.extend(match filled_row {
                    Some((callers, row)) => self.row_lines(history, callers, row),
                    None => self.item_lines(history, &entries),
                });
                let this_turn = self.pick(Phrase::ThisTurn);
                lines.push(line(history, this_turn, |side| number(written.of(side))));
                lines
            }
        };
        let before = |side| number(totals.of(side) - written.of(side));
        lines.push(line(history, self.pick(Phrase::Before), before));
        Some(TurnResult {
            title: self.turn_number(turn),
            sides: history.sides().iter().map(|side| self.team(side)).collect(),
            lines,
            total: line(history, self.term(Term::Total), |side| {
                number(totals.of(side))
            }),
        })
    }

    /// What a line of the [sheet](crate::ScoreSheet) is for, such as `Trick 3` or `Four Aces`.
    pub fn score_item(&self, item: ScoreItem) -> String {
        let term = match item {
            ScoreItem::Trick(index) => {
                return format!("{} {}", self.term(Term::Trick), index as u128 + 1);
            }
            ScoreItem::Weis(_, weis) => return self.weis(weis),
            ScoreItem::Row(index) => return capitalised(&self.row_number(index)),
            ScoreItem::Carried => Term::Carried,
            ScoreItem::Match => Term::Match,
            ScoreItem::Stoeck(_) => Term::Stoeck,
            ScoreItem::Cards => Term::CardPoints,
            ScoreItem::WeisPoints(_) => Term::Weis,
            ScoreItem::Penalty { .. } => Term::Penalty,
            ScoreItem::Bid => Term::Bid,
            ScoreItem::LaidAway => Term::LaidAway,
            ScoreItem::GivenUp => Term::GivenUp,
            ScoreItem::TrickWeis => Term::TrickWeis,
        };
        self.term(term).into()
    }

    /// The points in the tricks, with the last trick's 5 in a line of their own. A turn that is not played has none.
    fn trick_lines(&self, history: &History, entries: &[ScoreEntry]) -> Vec<ResultLine> {
        let Some(contract) = history
            .contract()
            .filter(|_| history.kings_choice != Some(false))
        else {
            return Vec::new();
        };
        let last_trick = history.last_trick().filter(|_| history.is_turn_over());
        let last_taker =
            last_trick.and_then(|trick| Some(history.side_of(trick.winning_player()?)));
        let has_last = |side| takers_for(history, side).any(|taker| Some(taker) == last_taker);
        let in_tricks = |side| {
            let is_laid_away = |it: &&ScoreEntry| (it.side, it.item) == (side, ScoreItem::LaidAway);
            let laid_away = entries.iter().find(is_laid_away).map_or(0, |it| it.points);
            let points =
                card_points_for(history, side) - u32::from(has_last(side)) * LAST_TRICK_POINTS;
            number(points.cast_signed() - laid_away)
        };
        let label = match contract.gives_points_away() {
            true => self.pick(Phrase::OthersTricks),
            false if history.entered.is_some() => self.term(Term::CardPoints),
            false => self.pick(Phrase::Tricks),
        };
        let mut lines = vec![line(history, label, in_tricks)];
        if last_taker.is_some() {
            let (label, bonus) = (self.term(Term::LastTrick), number(LAST_TRICK_POINTS));
            lines.push(line(history, label, |side| {
                if has_last(side) { bonus } else { Cell::Empty }
            }));
        }
        lines
    }

    /// The sheet's lines other than tricks, before the multiplier, and then the multiplier.
    fn item_lines(&self, history: &History, entries: &[ScoreEntry]) -> Vec<ResultLine> {
        let factor = history.factor();
        let mut lines = Vec::new();
        if entries
            .iter()
            .any(|entry| entry.item == ScoreItem::TrickWeis)
        {
            let sum = |side| {
                let own = entries
                    .iter()
                    .filter(|it| (it.side, it.item) == (side, ScoreItem::TrickWeis));
                own.map(|entry| entry.points)
                    .reduce(i32::saturating_add)
                    .map_or(Cell::Empty, number)
            };
            lines.push(line(history, self.term(Term::TrickWeis), sum));
        }
        for entry in entries {
            let label = match entry.item {
                ScoreItem::Carried
                | ScoreItem::Trick(_)
                | ScoreItem::Cards
                | ScoreItem::TrickWeis => continue,
                ScoreItem::Bid => self.standing_bid(history),
                item => self.score_item(item),
            };
            let points = number(entry.points / factor.cast_signed());
            lines.push(line_of(history, &label, entry.side, points));
        }
        if let Some(contract) = history.contract().filter(|_| factor != 1) {
            lines.push(line(history, self.names().contract(contract), |_| {
                Cell::Factor(factor)
            }));
        }
        lines
    }

    /// "Bid 120 Hearts (Rigi)", and whether it is doubled.
    fn standing_bid(&self, history: &History) -> String {
        let mut label = String::from(self.term(Term::Bid));
        if let Some((bidder, bid)) = history.highest_bid() {
            label += &format!(" {} ({})", self.call(bid), self.player(bidder));
        }
        if history.bids().any(|(_, bid)| bid == Bid::Double) {
            label += &format!(", {}", self.term(Term::Doubled).to_lowercase());
        }
        label
    }

    /// A Coiffeur's sheet has one line for the whole turn, so its parts come from the tricks.
    fn row_lines(&self, history: &History, callers: Side, index: usize) -> Vec<ResultLine> {
        let rules = history.rules();
        let own_line = |label, cell| line_of(history, label, callers, cell);
        let mut lines = Vec::new();
        let mut points = card_points_for(history, callers);
        let tricks: u32 = takers_for(history, callers)
            .map(|side| history.tricks_taken(side))
            .sum();
        if tricks as usize == history.shape().tricks() && rules.match_bonus() > 0 {
            points += rules.match_bonus();
            lines.push(own_line(
                self.term(Term::Match),
                number(rules.match_bonus()),
            ));
        }
        let tens = match rules.coiffeur_points() {
            CoiffeurPoints::Exact => None,
            CoiffeurPoints::Tens => Some(Term::TensPoints),
            CoiffeurPoints::Rounded => Some(Term::RoundedPoints),
        };
        let in_tens = number(rules.coiffeur_points().of(points));
        lines.extend(tens.map(|term| own_line(self.term(term), in_tens)));
        let label = format!("{} ({})", self.row(rules, index), self.row_number(index));
        lines.push(own_line(&label, Cell::Factor(history.factor())));
        lines
    }

    fn penalty_lines(&self, history: &History) -> Vec<ResultLine> {
        let is_open = history.rules().predictions() == Predictions::Open || history.is_turn_over();
        let prediction = |side: Side| match history.prediction(side.first()) {
            Some(points) if is_open || self.is_reader(side.first()) => number(points),
            _ if history.has_predicted(side.first()) => Cell::Hidden,
            _ => Cell::Empty,
        };
        let penalty = |side| match history.is_turn_over() {
            true => number(history.turn_score().points().of(side)),
            false => Cell::Empty,
        };
        vec![
            line(history, self.term(Term::Prediction), prediction),
            line(history, self.term(Term::Taken), |side| {
                number(history.card_points(side))
            }),
            line(history, self.term(Term::Penalty), penalty),
        ]
    }
}

/// The sides whose tricks count for `side`: itself, or in Misère the others.
fn takers_for(history: &History, side: Side) -> impl Iterator<Item = Side> {
    let is_misere = history.contract().is_some_and(Contract::gives_points_away);
    history
        .sides()
        .iter()
        .filter(move |&taker| (taker == side) != is_misere)
}

fn card_points_for(history: &History, side: Side) -> u32 {
    takers_for(history, side)
        .map(|taker| history.card_points(taker))
        .sum()
}

fn number(points: impl Into<i64>) -> Cell {
    Cell::Points(points.into())
}

fn line(history: &History, label: &str, cell: impl Fn(Side) -> Cell) -> ResultLine {
    let (label, cells) = (label.into(), history.sides().iter().map(cell).collect());
    ResultLine { label, cells }
}

/// A line in which the other sides' cells are empty.
fn line_of(history: &History, label: &str, owner: Side, cell: Cell) -> ResultLine {
    line(history, label, |side| {
        if side == owner { cell } else { Cell::Empty }
    })
}
