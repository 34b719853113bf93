//! The result of a turn, and of a game.

use super::languages::{Phrase, Term};
use super::template::say;
use super::turn_result::{Cell, ResultLine, TurnResult};
use super::wording::Words;
use crate::any::AnyTable;
use crate::differenzler::{self, Predictions};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::rules::coiffeur::CoiffeurPoints;
use crate::rules::sheet::{Outcome, ScoreEntry, ScoreItem};
use crate::table::{history::History, referee::Table};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{PlayerId, TeamId};
use alloc::string::String;
use alloc::{format, vec, vec::Vec};

impl Words {
    /// How the game came out, once it is over.
    pub fn outcome(&self, table: impl Into<AnyTable>) -> Option<String> {
        match table.into() {
            AnyTable::Teams(table) => Some(self.teams_outcome(table.outcome()?)),
            AnyTable::Differenzler(table) => Some(self.differenzler_outcome(table.outcome()?)),
        }
    }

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
    pub fn turn_result(&self, table: impl Into<AnyTable>, turn: usize) -> Option<TurnResult> {
        match &table.into() {
            AnyTable::Teams(table) => {
                let turn = table.turns().get(turn);
                turn.map(|turn| self.teams_result(table, turn.history()))
            }
            AnyTable::Differenzler(table) => {
                let turn = table.turns().get(turn);
                turn.map(|turn| self.differenzler_result(table.rules(), turn.history()))
            }
        }
    }

    pub(super) fn teams_outcome(&self, outcome: Outcome) -> String {
        let Some(winner) = outcome.winner() else {
            let points = self.points(outcome.total_points(TeamId::Team1));
            return say!(self, Phrase::GameDrawn, points);
        };
        let [won, lost] = [winner, winner.other()].map(|team| outcome.total_points(team));
        let (who, voice) = self.subjects(&winner.players());
        // With a target for each team, the winners may have fewer points.
        let text = if won > lost {
            Phrase::TeamWins
        } else {
            Phrase::TeamWinsByOwnTarget
        };
        let victory = say!(voice, text, who, won, lost);
        let Some(losers) = outcome.schneider() else {
            return victory;
        };
        let (who, voice) = self.subjects(&losers.players());
        say!(voice, Phrase::Schneider, victory, who)
    }

    pub(super) fn differenzler_outcome(&self, outcome: differenzler::Outcome) -> String {
        let winners: Vec<PlayerId> = outcome.winners().collect();
        let total = outcome.total_penalty(winners[0]);
        if let [winner] = winners[..] {
            let (who, voice) = self.subject(winner);
            return say!(voice, Phrase::PlayerWins, who, total);
        }
        let (who, voice) = self.subjects(&winners);
        say!(voice, Phrase::PlayersShareWin, who, total)
    }

    fn teams_result(&self, table: &Table, history: &History) -> TurnResult {
        let (turn, entries) = (history.turn_index(), table.sheet().entries());
        let is_earlier = |entry: &ScoreEntry| entry.turn < turn || entry.item == ScoreItem::Carried;
        let (earlier, rest) = entries.split_at(entries.partition_point(is_earlier));
        let own = &rest[..rest.partition_point(|entry| entry.turn == turn)];

        let mut rows = Vec::new();
        if let Some(contract) = history.contract() {
            rows.extend(match history.filled_row() {
                Some((callers, row)) => {
                    self.coiffeur_items(table, history, contract, (callers, row))
                }
                None => self.schieber_items(own, contract, table.rules().multiplier(contract)),
            });
        }
        let (before, now) = (sums(earlier), sums(own));
        rows.push(row(self.pick(Phrase::ThisTurn), now.map(number)));
        rows.push(row(self.pick(Phrase::Before), before.map(number)));
        let totals = [0, 1].map(|team| number(before[team] + now[team]));
        TurnResult {
            title: self.turn_number(turn),
            sides: TeamId::ALL.map(|team| self.team(team)).into(),
            lines: rows,
            total: row(self.term(Term::Total), totals),
        }
    }

    /// The lines of the sheet, before the multiplier, and then the multiplier.
    fn schieber_items(
        &self,
        entries: &[ScoreEntry],
        contract: Contract,
        multiplier: u32,
    ) -> Vec<ResultLine> {
        let is_trick = |entry: &&ScoreEntry| matches!(entry.item, ScoreItem::Trick(_));
        let tricks = sums(entries.iter().filter(is_trick)).map(|points| points / multiplier);
        let last_trick = entries
            .iter()
            .find(|entry| entry.item == ScoreItem::Trick(8));
        let mut rows = self.trick_rows(contract, tricks, last_trick.map(|entry| entry.team));
        for entry in entries {
            let label = match entry.item {
                ScoreItem::Weis(_, weis) => self.weis(weis),
                ScoreItem::Stoeck(_) => self.term(Term::Stoeck).into(),
                ScoreItem::Match => self.term(Term::Match).into(),
                ScoreItem::Carried | ScoreItem::Trick(_) | ScoreItem::Row(_) => continue,
            };
            rows.push(row_of_team(
                &label,
                entry.team,
                number(entry.points / multiplier),
            ));
        }
        if multiplier != 1 {
            let factor = Cell::Factor(multiplier);
            rows.push(row(self.names().contract(contract), [factor; 2]));
        }
        rows
    }

    /// The sheet has one line for the whole turn, so its parts come from the tricks.
    fn coiffeur_items(
        &self,
        table: &Table,
        history: &History,
        contract: Contract,
        (callers, index): (TeamId, usize),
    ) -> Vec<ResultLine> {
        let rules = table.rules();
        let tricks = TeamId::ALL.map(|team| history.card_points(contract.scorer(team)));
        let last_trick = history.last_trick().filter(|trick| trick.index() == 8);
        let last_scorer =
            last_trick.and_then(|trick| Some(contract.scorer(trick.winning_player()?.team())));
        let mut rows = self.trick_rows(contract, tricks, last_scorer);
        let mut points = tricks[callers.index()];
        if history.match_scorer() == Some(callers) && rules.match_bonus() > 0 {
            points += rules.match_bonus();
            rows.push(row_of_team(
                self.term(Term::Match),
                callers,
                number(rules.match_bonus()),
            ));
        }
        let tens = match rules.coiffeur_points() {
            CoiffeurPoints::Exact => None,
            CoiffeurPoints::Tens => Some(self.term(Term::TensPoints)),
            CoiffeurPoints::Rounded => Some(self.term(Term::RoundedPoints)),
        };
        rows.extend(
            tens.map(|label| {
                row_of_team(label, callers, number(rules.coiffeur_points().of(points)))
            }),
        );
        let label = format!("{} ({})", self.row(rules, index), self.row_number(index));
        rows.push(row_of_team(
            &label,
            callers,
            Cell::Factor(rules.rows()[index].factor()),
        ));
        rows
    }

    /// The points in the tricks, with the last trick's 5 in a row of their own.
    fn trick_rows(
        &self,
        contract: Contract,
        mut points: [u32; 2],
        last_scorer: Option<TeamId>,
    ) -> Vec<ResultLine> {
        let label = self.pick(match contract.gives_points_away() {
            true => Phrase::OthersTricks,
            false => Phrase::Tricks,
        });
        let last_trick = last_scorer.map(|team| {
            points[team.index()] -= LAST_TRICK_POINTS;
            row_of_team(self.term(Term::LastTrick), team, number(LAST_TRICK_POINTS))
        });
        [row(label, points.map(number))]
            .into_iter()
            .chain(last_trick)
            .collect()
    }

    fn differenzler_result(
        &self,
        rules: &differenzler::Rules,
        history: &differenzler::History,
    ) -> TurnResult {
        let prediction = |player| {
            let is_open =
                rules.predictions() == Predictions::Open || history.penalty(player).is_some();
            match history.prediction(player) {
                Some(_) if !is_open && !self.is_reader(player) => Cell::Hidden,
                points => points.map_or(Cell::Empty, number),
            }
        };
        let before = |player| history.total_penalty(player) - history.penalty(player).unwrap_or(0);
        let players = PlayerId::ALL;
        let taken = players.map(|player| number(history.card_points(player)));
        let penalties = players.map(|player| history.penalty(player).map_or(Cell::Empty, number));
        let totals = players.map(|player| number(history.total_penalty(player)));
        TurnResult {
            title: self.turn_number(history.turn_index()),
            sides: players.map(|player| self.player(player).into()).into(),
            lines: vec![
                row(self.term(Term::Prediction), players.map(prediction)),
                row(self.term(Term::Taken), taken),
                row(self.term(Term::Penalty), penalties),
                row(self.pick(Phrase::Before), players.map(before).map(number)),
            ],
            total: row(self.term(Term::Total), totals),
        }
    }
}

fn sums<'a>(entries: impl IntoIterator<Item = &'a ScoreEntry>) -> [u32; 2] {
    let mut sums = [0; 2];
    for entry in entries {
        sums[entry.team.index()] += entry.points;
    }
    sums
}

fn number(points: impl Into<i64>) -> Cell {
    Cell::Points(points.into())
}

fn row(label: &str, cells: impl Into<Vec<Cell>>) -> ResultLine {
    let (label, cells) = (label.into(), cells.into());
    ResultLine { label, cells }
}

/// A row in which the other team's cell is empty.
fn row_of_team(label: &str, team: TeamId, cell: Cell) -> ResultLine {
    let mut cells = [Cell::Empty; 2];
    cells[team.index()] = cell;
    row(label, cells)
}
