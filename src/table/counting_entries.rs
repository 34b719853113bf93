//! Counting a turn from its points alone, by the same steps as a turn of cards.

use super::action::Phase;
use super::counting::Goal;
use super::entry::{EntryError, TurnPoints};
use super::{history::History, refusal::ActionError, step::Step};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::options::{Calling, CountingOrder, WeisLapse};
use crate::rules::{sheet::ScoreItem, weis_values::WeisValues};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use crate::vocabulary::side::{BySide, Side};
use alloc::{boxed::Box, vec};

/// Twelve cards hold no more Weis than this, and nine tricks no more than fours of the same worth.
const MOST_WEIS_IN_A_HAND: u32 = 4;
const MOST_WEIS_IN_TRICKS: u32 = 9;

/// Whether `points` are a sum of Weis, and no more than `most` of the highest.
fn is_sum_of_weis(points: u32, values: WeisValues, most: u32) -> bool {
    if points > most * values.highest() {
        return false;
    }
    let mut is_sum = vec![true];
    for sum in 1..=points {
        let mut worths = values.runs.into_iter().chain(values.fours);
        is_sum
            .push(worths.any(|worth| (1..=sum).contains(&worth) && is_sum[(sum - worth) as usize]));
    }
    is_sum[points as usize]
}

impl TurnPoints {
    /// The card points that are given for the players of `side`.
    fn stated_for(&self, side: Side) -> Option<u32> {
        let stated = side.players().filter_map(|player| self.cards[player]);
        stated.reduce(u32::saturating_add)
    }
}

impl History {
    /// Checks all that can be told of `points` before they are counted.
    fn check_entered(&self, points: &TurnPoints) -> Result<(), EntryError> {
        match self.phase() {
            Phase::Over => return Err(ActionError::GameOver.into()),
            _ if self.tricks().next().is_some() || self.declared != Default::default() => {
                return Err(EntryError::NotByPoints);
            }
            Phase::Playing
                if self
                    .rules
                    .players()
                    .iter()
                    .all(|&it| self.has_predicted(it) == self.prediction(it).is_some()) => {}
            _ => return Err(EntryError::NotOpened),
        }
        let is_molotow = self.rules.calling == Calling::Molotow;
        for player in PlayerId::ALL {
            let is_named = points.cards[player].is_some()
                || [points.match_by, points.stoeck, points.first].contains(&Some(player))
                || (
                    points.weis[player],
                    points.trick_weis[player],
                    points.zero_trick[player],
                ) != (0, 0, false);
            if is_named && !self.rules.players().contains(&player) {
                return Err(ActionError::NoSuchPlayer(player).into());
            }
            let in_tricks = u32::from(is_molotow) * MOST_WEIS_IN_TRICKS;
            for (sum, most) in [
                (points.weis[player], MOST_WEIS_IN_A_HAND),
                (points.trick_weis[player], in_tricks),
            ] {
                if !is_sum_of_weis(sum, self.rules.weis, most) {
                    return Err(EntryError::NoSuchWeis(sum));
                }
            }
        }
        let has_weis = |side: &Side| side.players().any(|player| points.weis[player] > 0);
        if self.sides().iter().filter(has_weis).count() > 1 {
            return Err(EntryError::WeisOfTwoSides);
        }
        // A Molotow's trump is not entered.
        let has_stoeck = !self.stoeck_cards.is_empty() || is_molotow;
        match points
            .stoeck
            .filter(|&player| !has_stoeck || self.stoeck().is_some_and(|holder| holder != player))
        {
            Some(player) => Err(EntryError::NoStoeck(player)),
            None => Ok(()),
        }
    }

    /// Each side's card points. They make 157, or less in a turn that a side has ended by being first.
    fn entered_card_points(&self, points: &TurnPoints) -> Result<BySide<u32>, EntryError> {
        let stated = |side| points.stated_for(side);
        let sides = self.sides();
        let sum = sides.iter().filter_map(stated).fold(0, u32::saturating_add);
        let taker = points.match_by.map(|player| self.side_of(player));
        let mut missing = sides.iter().filter(|&side| stated(side).is_none());
        let takes_the_rest = match (missing.next(), missing.next()) {
            (Some(_), Some(_)) => Some(taker.ok_or(EntryError::PointsMissing)?),
            (only, _) => only,
        };
        let rest = POINTS_IN_A_TURN
            .checked_sub(sum)
            .ok_or(EntryError::WrongSum(sum))?;
        // The King keeps what he has laid away, even without a trick. It counts last, so a match can end the game first.
        let may_lack_points = |taker: Side| self.has_stock() && taker.players().count() == 2;
        let may_be_cut_short = points.first.is_some() && taker.is_none_or(may_lack_points);
        if rest > 0 && takes_the_rest.is_none() && !may_be_cut_short {
            return Err(EntryError::WrongSum(sum));
        }
        let of_side = |side| {
            stated(side).unwrap_or(0)
                + if takes_the_rest == Some(side) {
                    rest
                } else {
                    0
                }
        };
        match taker.filter(|&taker| of_side(taker) < POINTS_IN_A_TURN && !may_lack_points(taker)) {
            Some(_) => Err(EntryError::MatchWithoutAllPoints),
            None => Ok(BySide::from_fn(sides, of_side)),
        }
    }
}

impl Step<'_> {
    /// Counts a whole turn.
    pub(super) fn enter(&mut self, points: TurnPoints) -> Result<(), EntryError> {
        self.history.check_entered(&points)?;
        let cards = self.history.entered_card_points(&points);
        let points = TurnPoints {
            cards: ByPlayer::from_fn(|player| {
                let side = self.history.side_of(player);
                points.stated_for(side).filter(|_| player == side.first())
            }),
            // A Stöck that was shown with the call belongs to the entry, or a correction would lose it.
            stoeck: points.stoeck.or(self.history.stoeck()),
            ..points
        };
        (self.history.entered, self.history.last_count.0) = (Some(Box::new(points)), None);
        if let Some(holder) = points.stoeck.filter(|_| self.history.stoeck().is_none()) {
            self.score_stoeck(holder);
            self.settle();
        }
        // In any other order the points do not tell whether a trick came before the Weis.
        let rules = &self.history.rules;
        let weis_is_first = (rules.counting_order, rules.weis_lapse)
            == (CountingOrder::StoeckWeisStich, WeisLapse::Never);
        if weis_is_first && self.winner.is_none() {
            self.history
                .sides()
                .iter()
                .for_each(|side| self.write_entered_weis(side, &points));
            self.settle();
        }
        match cards {
            // Stöck or Weis has ended the game before any trick was counted.
            Ok(_) | Err(EntryError::PointsMissing) if self.winner.is_some() => {}
            cards => self.enter_cards(cards?, &points, !weis_is_first)?,
        }

        let (history, first) = (&*self.history, points.first);
        let new_berg = history.count.berg.filter(|_| history.start.berg.is_none());
        let is_first = |player: PlayerId| {
            self.winner == Some(history.side_of(player)) || new_berg == Some(player.team())
        };
        if let Some(player) = first.filter(|&player| !is_first(player)) {
            return Err(EntryError::NotFirst(player));
        }
        self.conclude();
        Ok(())
    }

    fn write_entered_weis(&mut self, side: Side, points: &TurnPoints) {
        for player in side.players().filter(|&player| points.weis[player] > 0) {
            self.write(
                side,
                ScoreItem::WeisPoints(player),
                self.history.reward(points.weis[player]),
            );
        }
    }

    fn enter_cards(
        &mut self,
        cards: BySide<u32>,
        points: &TurnPoints,
        with_weis: bool,
    ) -> Result<(), EntryError> {
        let all_tricks = self.history.shape().tricks();
        let count = &mut self.history.count;
        cards
            .iter()
            .for_each(|(side, taken)| count.card_points[side.first()] = taken as u8);
        if self.history.predicted > 0 {
            count.tricks = points.zero_trick.map(u8::from);
        }
        if let Some(taker) = points.match_by {
            count.tricks = Default::default();
            count.tricks[taker] = all_tricks as u8;
        }
        let sum = cards.iter().map(|(_, taken)| taken).sum();
        count.is_turn_over = sum == POINTS_IN_A_TURN;

        let game = self.history.game();
        if game.writes_each_trick() {
            self.enter_race(points, with_weis)?;
        } else if self.history.is_turn_over() {
            for (player, weis) in points.trick_weis.into_iter().filter(|&(_, weis)| weis > 0) {
                self.write(player.into(), ScoreItem::TrickWeis, weis.cast_signed());
            }
            game.write_turn(self);
        }
        match self.history.is_turn_over() || self.winner.is_some() {
            true => Ok(()),
            false => Err(EntryError::WrongSum(sum)),
        }
    }

    /// Writes both sides' card points in full, and those of the side that was first at a goal before the other's.
    fn enter_race(&mut self, points: &TurnPoints, with_weis: bool) -> Result<(), EntryError> {
        let history = &*self.history;
        let cards = BySide::from_fn(history.sides(), |side| {
            history.card_points(history.scorer(side))
        });
        let match_scorer = history.match_taker().map(|taker| history.scorer(taker));
        let gain = |side: Side| {
            let weis: u32 = side
                .players()
                .filter(|_| with_weis)
                .map(|player| points.weis[player])
                .sum();
            let bonus = u32::from(match_scorer == Some(side)) * history.rules.match_bonus;
            history.multiplied(cards.of(side) + weis + bonus)
        };
        let both_pass = |goal| {
            history
                .sides()
                .iter()
                .all(|side| history.reaches(goal, side, gain(side)))
        };
        let first = match points.first {
            Some(player) => history.side_of(player),
            None if both_pass(Goal::Berg) || both_pass(Goal::Target) => {
                return Err(EntryError::FirstMissing);
            }
            None => history.sides().iter().next().expect("a game has sides"),
        };
        let in_order = [first, history.sides().against(first)];
        for side in in_order {
            if with_weis {
                self.write_entered_weis(side, points);
            }
            self.write(
                side,
                ScoreItem::Cards,
                self.history.multiplied(cards.of(side)),
            );
            if match_scorer == Some(side) {
                self.write_match();
            }
        }
        self.winner = in_order
            .into_iter()
            .find(|&side| self.history.reaches(Goal::Target, side, 0));
        Ok(())
    }
}
