//! The result of a turn, and of a game.

use super::template::{Text, say};
use super::terms::Term;
use super::wording::Words;
use crate::any::AnyTable;
use crate::differenzler::{self, Predictions};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::rules::coiffeur::CoiffeurPoints;
use crate::rules::sheet::{Outcome, ScoreEntry, ScoreItem};
use crate::table::{history::History, referee::Table};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{PlayerId, TeamId};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

/// A label, and then a cell for each team or player.
type Row = Vec<String>;

const BEFORE: Text = ["Before", "Bisher", "Avant", "Prima"];
const THIS_TURN: Text = ["This turn", "Diese Runde", "Cette donne", "Questa mano"];

impl Words {
    /// How the game came out, once it is over.
    pub fn outcome(&self, table: impl Into<AnyTable>) -> Option<String> {
        match table.into() {
            AnyTable::Teams(table) => Some(self.teams_outcome(table.outcome()?)),
            AnyTable::Differenzler(table) => Some(self.differenzler_outcome(table.outcome()?)),
        }
    }

    /// How the score of the turn at this index, from 0, comes about, as a table of text.
    ///
    /// The first row names the turn, and the teams or players. Each further row is a label and a cell for each of them,
    /// which may be empty, and the last has the totals. A running turn is shown as far as it has come, without hidden
    /// predictions. A turn that has not been dealt has no rows.
    ///
    /// ```
    /// use jass::{Game, RandomPlayer, Rules, names::Names, words::Words};
    ///
    /// let mut game = Game::new(Rules::tournament(), 7, [1, 2, 3, 4].map(RandomPlayer::new));
    /// game.play_to_end()?;
    /// let words = Words::new(Names::default(), ["A", "B", "C", "D"]);
    /// let rows = words.turn_result(game.table(), 1);
    /// assert_eq!(rows[0], ["Turn 2", "A & C", "B & D"]);
    /// let labels: Vec<&str> = rows[1..].iter().map(|row| row[0].as_str()).collect();
    /// assert_eq!(labels, ["Tricks", "Last trick", "This turn", "Before", "Total"]);
    /// # Ok::<(), jass::GameError>(())
    /// ```
    pub fn turn_result(&self, table: impl Into<AnyTable>, turn: usize) -> Vec<Vec<String>> {
        let rows = match &table.into() {
            AnyTable::Teams(table) => {
                let turn = table.turns().get(turn);
                turn.map(|turn| self.teams_result(table, turn.history()))
            }
            AnyTable::Differenzler(table) => {
                let turn = table.turns().get(turn);
                turn.map(|turn| self.differenzler_result(table.rules(), turn.history()))
            }
        };
        rows.unwrap_or_default()
    }

    pub(super) fn teams_outcome(&self, outcome: Outcome) -> String {
        let Some(winner) = outcome.winner() else {
            let points = self.points(outcome.total_points(TeamId::Team1));
            let text = [
                "The game is drawn at {points} each.",
                "Unentschieden: Beide haben {points}.",
                "Égalité, à {points} partout.",
                "Pareggio, con {points} a testa.",
            ];
            return say!(self, text, points);
        };
        let [won, lost] = [winner, winner.other()].map(|team| outcome.total_points(team));
        let (who, voice) = self.subjects(&winner.players());
        let text = [
            "{who} win, {won} to {lost}.",
            "{who} [gewinnen|gewinnt] mit {won} zu {lost}.",
            "{who} [gagnent|gagnez] par {won} à {lost}.",
            "{who} [vincono|vincete] per {won} a {lost}.",
        ];
        // With a target for each team, the winners may have fewer points.
        let by_own_target = [
            "{who} reach their target and win, with {won} to {lost}.",
            "{who} [erreichen|erreicht] das eigene Ziel und [gewinnen|gewinnt], mit {won} zu {lost}.",
            "{who} [atteignent leur|atteignez votre] but et [gagnent|gagnez], avec {won} à {lost}.",
            "{who} [arrivano|arrivate] al traguardo e [vincono|vincete], con {won} a {lost}.",
        ];
        let text = if won > lost { text } else { by_own_target };
        let victory = say!(voice, text, who, won, lost);
        let Some(losers) = outcome.schneider() else {
            return victory;
        };
        let (who, voice) = self.subjects(&losers.players());
        let text = [
            "{victory} {who} are Schneider, below half the target.",
            "{victory} {who} [sind|seid] Schneider.",
            "{victory} {who} [sont|êtes] pomme, sous la moitié du but.",
            "{victory} {who} [sono|siete] Schneider, sotto la metà del traguardo.",
        ];
        say!(voice, text, victory, who)
    }

    pub(super) fn differenzler_outcome(&self, outcome: differenzler::Outcome) -> String {
        let winners: Vec<PlayerId> = outcome.winners().collect();
        let total = outcome.total_penalty(winners[0]);
        if let [winner] = winners[..] {
            let (who, voice) = self.subject(winner);
            let text = [
                "{who} [wins|win] with a penalty of {total}.",
                "{who} [gewinnt|gewinnst] mit einer Differenz von {total}.",
                "{who} [gagne|gagnes] avec un écart de {total}.",
                "{who} [vince|vinci] con una differenza di {total}.",
            ];
            return say!(voice, text, who, total);
        }
        let (who, voice) = self.subjects(&winners);
        let text = [
            "{who} share the win, with a penalty of {total} each.",
            "{who} [gewinnen|gewinnt] gemeinsam, mit einer Differenz von je {total}.",
            "{who} [gagnent|gagnez] ensemble, avec un écart de {total} chacun.",
            "{who} [vincono|vincete] insieme, con una differenza di {total} a testa.",
        ];
        say!(voice, text, who, total)
    }

    fn teams_result(&self, table: &Table, history: &History) -> Vec<Row> {
        let (turn, entries) = (history.turn_index(), table.sheet().entries());
        let is_earlier = |entry: &ScoreEntry| entry.turn < turn || entry.item == ScoreItem::Carried;
        let (earlier, rest) = entries.split_at(entries.partition_point(is_earlier));
        let own = &rest[..rest.partition_point(|entry| entry.turn == turn)];

        let mut rows = vec![row(
            &self.turn_number(turn),
            TeamId::ALL.map(|team| self.team(team)),
        )];
        if let Some(contract) = history.contract() {
            rows.extend(match history.filled_row() {
                Some((callers, row)) => {
                    self.coiffeur_items(table, history, contract, (callers, row))
                }
                None => self.schieber_items(own, contract, table.rules().multiplier(contract)),
            });
        }
        let (before, now) = (sums(earlier), sums(own));
        rows.extend([
            row(self.pick(THIS_TURN), now),
            row(self.pick(BEFORE), before),
            row(
                self.term(Term::Total),
                [0, 1].map(|team| before[team] + now[team]),
            ),
        ]);
        rows
    }

    /// The lines of the sheet, before the multiplier, and then the multiplier.
    fn schieber_items(
        &self,
        entries: &[ScoreEntry],
        contract: Contract,
        multiplier: u32,
    ) -> Vec<Row> {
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
            rows.push(row_of_team(&label, entry.team, entry.points / multiplier));
        }
        if multiplier != 1 {
            let factor = format!("×{multiplier}");
            rows.push(row(self.names().contract(contract), [&factor; 2]));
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
    ) -> Vec<Row> {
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
                rules.match_bonus(),
            ));
        }
        let tens = match rules.coiffeur_points() {
            CoiffeurPoints::Exact => None,
            CoiffeurPoints::Tens => Some(self.term(Term::TensPoints)),
            CoiffeurPoints::Rounded => Some(self.term(Term::RoundedPoints)),
        };
        rows.extend(
            tens.map(|label| row_of_team(label, callers, rules.coiffeur_points().of(points))),
        );
        let label = format!("{} ({})", self.row(rules, index), self.row_number(index));
        rows.push(row_of_team(
            &label,
            callers,
            format!("×{}", rules.rows()[index].factor()),
        ));
        rows
    }

    /// The points in the tricks, with the last trick's 5 in a row of their own.
    fn trick_rows(
        &self,
        contract: Contract,
        mut points: [u32; 2],
        last_scorer: Option<TeamId>,
    ) -> Vec<Row> {
        let label = self.pick(match contract.gives_points_away() {
            true => [
                "The others' tricks",
                "Stiche der Gegner",
                "Plis des adversaires",
                "Prese degli avversari",
            ],
            false => ["Tricks", "Stiche", "Plis", "Prese"],
        });
        let last_trick = last_scorer.map(|team| {
            points[team.index()] -= LAST_TRICK_POINTS;
            row_of_team(self.term(Term::LastTrick), team, LAST_TRICK_POINTS)
        });
        [row(label, points)].into_iter().chain(last_trick).collect()
    }

    fn differenzler_result(
        &self,
        rules: &differenzler::Rules,
        history: &differenzler::History,
    ) -> Vec<Row> {
        let prediction = |player| {
            let is_open =
                rules.predictions() == Predictions::Open || history.penalty(player).is_some();
            match history.prediction(player) {
                Some(_) if !is_open && !self.is_reader(player) => "?".into(),
                points => cell(points),
            }
        };
        let before = |player| history.total_penalty(player) - history.penalty(player).unwrap_or(0);
        let players = PlayerId::ALL;
        vec![
            row(
                &self.turn_number(history.turn_index()),
                players.map(|player| self.player(player)),
            ),
            row(self.term(Term::Prediction), players.map(prediction)),
            row(
                self.term(Term::Taken),
                players.map(|player| history.card_points(player)),
            ),
            row(
                self.term(Term::Penalty),
                players.map(|player| cell(history.penalty(player))),
            ),
            row(self.pick(BEFORE), players.map(before)),
            row(
                self.term(Term::Total),
                players.map(|player| history.total_penalty(player)),
            ),
        ]
    }
}

fn sums<'a>(entries: impl IntoIterator<Item = &'a ScoreEntry>) -> [u32; 2] {
    let mut sums = [0; 2];
    for entry in entries {
        sums[entry.team.index()] += entry.points;
    }
    sums
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn row(label: &str, cells: impl IntoIterator<Item = impl ToString>) -> Row {
    let cells = cells.into_iter().map(|cell| cell.to_string());
    [label.into()].into_iter().chain(cells).collect()
}

/// A row in which the other team's cell is empty.
fn row_of_team(label: &str, team: TeamId, value: impl ToString) -> Row {
    row(
        label,
        TeamId::ALL.map(|it| cell((it == team).then(|| value.to_string()))),
    )
}
