//! The turn as the simulated player imagines it. It restates the rules of a trick without unpredictable branches.

use super::splittable::SplittableRandom;
use crate::packed::card_set::ALL_CARDS;
use crate::packed::tables::{BETTER, COLORS, POINTS, SIXES, TRUMPS};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::support::cpu::Cpu;
use crate::table::view::View;
use crate::vocabulary::{
    rank::Rank,
    trick_rules::{Overtrump, Undertrump},
};
use core::{array, hint::select_unpredictable as select};

/// What stays the same during one decision. Seats count from the player's own, and its team is team 0.
#[derive(Clone, Copy)]
struct Givens {
    hand: u64,
    /// The cards that oblige their holder to follow their colour: all but the Puur.
    binding: u64,
    /// A hand without any of these may play any card.
    restricting: u64,
    /// What a hand that cannot follow may play beside the cards that take the trick.
    discards: u64,
    /// What any hand may play beside the colour led and those cards.
    undertrumps: u64,
    /// The row of [`BETTER`] for each trick, which changes in Slalom and Guschti. It has room for any index of four bits.
    order_rows: [u8; 16],
    points: &'static [u8; 64],
    match_bonus: u32,
    gives_points_away: bool,
    /// Each team's turn points so far, and the points of the cards that are yet to be collected.
    scored: [u32; 2],
    at_stake: u32,
    /// The tricks that team 0 must still take for each team to make a match.
    tricks_for_match: [Option<u32>; 2],
}

/// What changes with each card.
#[derive(Clone, Copy, Default)]
struct Progress {
    unplayed: u64,
    seat: u32,
    trick_index: u32,
    cards_in_trick: u32,
    led: u64,
    /// The cards that would take the trick from its holder.
    beating: u64,
    holder: u32,
    trick_points: u32,
    /// What team 0 has taken since the decision began.
    points: u32,
    tricks: u32,
}

/// The rest of a turn in which three seats share one pool of cards.
#[derive(Clone, Copy)]
pub(super) struct PooledTurn {
    givens: Givens,
    now: Progress,
}

impl PooledTurn {
    /// The turn as it stands, if the view's seat must play a card.
    pub(super) fn of_view(view: &View) -> Option<Self> {
        let (trick, state) = view.trick_to_play().zip(view.state())?;
        let (row, score) = (trick.order().row(), state.score());
        let teams = [view.seat().team(), view.seat().team().other()];
        let uncollected = state.unplayed_cards() | trick.cards();
        let givens = Givens {
            hand: view.hand().packed(),
            binding: !(TRUMPS[row] & SIXES << Rank::Jack.index()),
            restricting: if trick.overtrump() == Overtrump::Required {
                ALL_CARDS
            } else {
                !TRUMPS[row]
            },
            discards: match trick.undertrump() {
                Undertrump::OnlyTrumps => !TRUMPS[row],
                Undertrump::WhenVoid | Undertrump::Always => ALL_CARDS,
            },
            undertrumps: select(trick.undertrump() == Undertrump::Always, TRUMPS[row], 0),
            order_rows: array::from_fn(|index| trick.contract().order(index).row() as u8),
            points: &POINTS[trick.values().row()],
            gives_points_away: trick.contract().gives_points_away(),
            match_bonus: view.rules().match_bonus(),
            scored: teams.map(|team| score.turn_points(team)),
            at_stake: uncollected
                .iter()
                .map(|card| trick.card_points(card))
                .sum::<u32>()
                + LAST_TRICK_POINTS,
            tricks_for_match: [
                (score.turn_tricks(teams[1]) == 0).then_some(9 - trick.index() as u32),
                (score.turn_tricks(teams[0]) == 0).then_some(0),
            ],
        };
        let seat = trick.player(0).steps_from(view.seat()) as u32;
        let mut turn = Self {
            givens,
            now: Progress {
                unplayed: uncollected.packed(),
                seat,
                trick_index: trick.index() as u32,
                ..Progress::default()
            },
        };
        trick
            .plays()
            .for_each(|(_, card)| turn.play(1 << card.packed()));
        Some(turn)
    }

    /// The team whose card is next.
    #[inline(always)]
    pub(super) fn team(&self) -> usize {
        self.now.seat as usize % 2
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        self.now.unplayed == 0
    }

    /// The cards that may be played next.
    #[inline(always)]
    pub(super) fn candidates(&self) -> u64 {
        let (givens, now) = (&self.givens, &self.now);
        let cards = now.unplayed & select(now.seat == 0, givens.hand, !givens.hand);
        if now.cards_in_trick == 0 {
            return cards;
        }
        let need_not_follow = cards & now.led & givens.binding == 0;
        let discards = select(need_not_follow, givens.discards, givens.undertrumps);
        let allowed = cards & (now.led | now.beating | discards);
        select(
            (allowed == 0) | (cards & givens.restricting == 0),
            cards,
            allowed,
        )
    }

    /// Plays the card with this bit, and collects the trick if that fills it.
    #[inline(always)]
    pub(super) fn play(&mut self, bit: u64) {
        // The masks on the indices here only spare the tables' bounds checks.
        let (card, now) = (bit.trailing_zeros() as usize & 63, &mut self.now);
        if now.cards_in_trick == 0 {
            (now.led, now.beating, now.trick_points) = (COLORS[card / 16], ALL_CARDS, 0);
        }
        let takes = now.beating & bit != 0;
        let order_row = self.givens.order_rows[now.trick_index as usize & 15];
        now.beating = select(takes, BETTER[usize::from(order_row) & 7][card], now.beating);
        now.holder = select(takes, now.seat, now.holder);
        now.trick_points += u32::from(self.givens.points[card]);
        now.unplayed ^= bit;
        now.seat = (now.seat + 1) % 4;
        now.cards_in_trick = (now.cards_in_trick + 1) % 4;
        if now.cards_in_trick == 0 {
            let is_ours = u32::from(now.holder.is_multiple_of(2));
            now.tricks += is_ours;
            now.points += is_ours * now.trick_points;
            now.seat = now.holder;
            now.trick_index += 1;
        }
    }

    /// Plays at random to the end, and returns each team's turn points.
    #[inline(always)]
    pub(super) fn play_out(mut self, rng: &mut SplittableRandom, cpu: impl Cpu) -> [u32; 2] {
        for _ in 0..self.now.unplayed.count_ones() {
            let candidates = self.candidates();
            self.play(cpu.nth_bit(candidates, rng.below_count(candidates.count_ones())));
        }
        let Self { givens, now } = self;
        let ours = now.points + u32::from(now.holder.is_multiple_of(2)) * LAST_TRICK_POINTS;
        let bonus = |team: usize| {
            u32::from(givens.tricks_for_match[team] == Some(now.tricks)) * givens.match_bonus
        };
        let mut gains = [ours + bonus(0), givens.at_stake - ours + bonus(1)];
        if givens.gives_points_away {
            gains.reverse();
        }
        [givens.scored[0] + gains[0], givens.scored[1] + gains[1]]
    }
}
