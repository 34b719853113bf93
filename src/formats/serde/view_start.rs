//! What a view says of the turns before its own, and whether a game can have come that way.

use super::events::check_turn;
use super::view::{Further, ViewForm};
use crate::formats::error::{Fault, ensure};
use crate::packed::score::{MAX_POINTS, POINTS_IN_A_TURN};
use crate::rules::options::{Calling, GameEnd};
use crate::rules::{checks::BIDS, coiffeur::RowSet};
use crate::table::start::Start;
use crate::vocabulary::seats::{ByPlayer, TeamId};
use crate::vocabulary::side::{BySide, Sides};

/// More than any rules let a side score in one turn.
const ROOM_FOR_A_TURN: u32 = 100_000;

impl ViewForm {
    pub(super) fn start(&self, further: &Further) -> Result<Start, Fault> {
        let (rules, before) = (&self.rules, self.score_before);
        check_turn(self.turn)?;
        if let GameEnd::Turns(turns) = rules.end() {
            ensure!(
                self.turn < turns as usize,
                "the game has only {turns} turns"
            );
        }
        ensure!(
            rules.players().contains(&self.forehand.0),
            "this game has no {}",
            self.forehand.0
        );
        let mut start = Start {
            turn: self.turn,
            forehand: self.forehand.0,
            ..Start::of_game(rules)
        };
        let mut sides = start.totals.sides;
        if let Some((king, target)) = further.king {
            let can_be_king = rules.calling() == Calling::Bieter
                && rules.players().contains(&king)
                && self.turn > 0;
            ensure!(
                can_be_king && BIDS.contains(&target),
                "no earlier auction has made that King"
            );
            (sides, start.kings_target) = (Sides::King(king), Some(target));
        }
        start.totals = BySide::from_fn(sides, |side| match side.team() {
            Some(team) => before.total_points(team).cast_signed(),
            None => further.totals_before[side.first()],
        });
        start.open_rows = self.checked_open_rows(sides)?;

        // Each turn of a Schieber writes at least its cards, and only penalties can be below 0.
        let is_schieber = matches!(rules.calling(), Calling::Schieber | Calling::Drawn);
        let multipliers = rules.contracts().map(|contract| rules.multiplier(contract));
        let least = u32::from(is_schieber)
            * POINTS_IN_A_TURN
            * multipliers.min().unwrap_or(1)
            * self.turn as u32;
        let most = match rules.calling() {
            Calling::Differenzler => POINTS_IN_A_TURN * self.turn as u32,
            Calling::Bieter if further.king.is_none() => 0,
            _ => MAX_POINTS - ROOM_FOR_A_TURN,
        };
        let is_possible = |(_, total): (_, i32)| {
            total.unsigned_abs() <= most && (total >= 0 || rules.lowest_total_wins())
        };
        ensure!(
            before == before.next_turn(),
            "no turn begins with the score {before}"
        );
        ensure!(
            start.totals.iter().all(is_possible),
            "a total is too far from 0 for this turn"
        );
        let written: u32 = TeamId::ALL
            .iter()
            .map(|&team| before.total_points(team))
            .sum();
        ensure!(
            written >= least,
            "{} earlier turns have more points than {before}",
            self.turn
        );

        start = start.with_likely_berg(rules);
        // Of two teams that began the turn past the Berg, either may have been first.
        let is_past = |team| {
            rules
                .target_of(team)
                .is_some_and(|target| 2 * before.total_points(team) >= target)
        };
        start.berg = further
            .berg
            .filter(|_| TeamId::ALL.into_iter().all(is_past))
            .or(start.berg);
        Ok(start)
    }

    fn checked_open_rows(&self, sides: Sides) -> Result<Option<ByPlayer<RowSet>>, Fault> {
        const MISFIT: &str = "the open rows do not fit the sheet and the turn";
        let count = self.rules.rows().len();
        let Some(columns) = &self.open_rows else {
            ensure!(count == 0, "{MISFIT}");
            return Ok(None);
        };
        let last = columns.iter().flatten().max();
        ensure!(
            columns.len() == sides.iter().len() && last.is_some_and(|&row| row < count),
            "{MISFIT}"
        );
        let (mut open_rows, mut open) = (ByPlayer::default(), 0);
        for (side, rows) in sides.iter().zip(columns) {
            let rows = RowSet(rows.iter().fold(0, |bits, row| bits | 1 << row));
            side.players().for_each(|player| open_rows[player] = rows);
            open += rows.iter().count();
        }
        ensure!(open + self.turn == columns.len() * count, "{MISFIT}");
        Ok(Some(open_rows))
    }
}
