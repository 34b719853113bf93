//! How people's cards differ from the networks', in ways that a player would name.
//!
//! The figures are log odds. They were fitted to 116,761 choices in 4,376 turns of Schieber played at Swisslos.

use super::{customs::Customary, sight::Sight};
use crate::inputs::layout::Scores;
use crate::objects::card_set::CardSet;
use crate::vocabulary::{color::Color, rank::Rank};

/// A figure for each situation: leading; able to follow, on a rival's trick and on the partner's; and void, likewise.
type BySituation = [f32; 5];

/// For each point of the network's score, down to `FAR_BEHIND` its best card.
const NETWORK: BySituation = [0.24, 0.29, 0.27, 0.34, 0.30];
const FAR_BEHIND: f32 = 12.0;
const CUSTOMARY: BySituation = [1.15, 0.0, 1.24, 0.47, 0.47];
/// Among the playable cards of its colour.
const LOWEST: BySituation = [0.53, 1.17, 0.44, 1.70, 0.97];
const HIGHEST: BySituation = [0.69, 0.16, 0.26, 0.14, 0.45];
const BOCK: BySituation = [1.11, -0.57, -0.14, -0.49, -0.69];
/// It beats the cards on the table.
const TAKER: BySituation = [0.0, 1.22, 0.01, 0.34, -0.47];
const BOCK_AND_TAKER: BySituation = [0.0, 1.60, 1.15, 1.41, 0.80];
const TRUMP: BySituation = [0.80, -1.83, -2.06, 0.70, -0.47];
const LOWEST_TRUMP: BySituation = [-0.56, 0.27, 1.08, -1.24, 0.23];
const EACH_TEN_POINTS: BySituation = [-0.20, -0.51, 0.06, -1.54, 0.25];
const ONLY_CARD_OF_ITS_COLOR: BySituation = [-0.11, -0.05, 0.08, 0.31, 0.15];
const EACH_THREE_OF_ITS_COLOR: BySituation = [0.37, -0.46, -0.36, -0.07, -0.15];
/// It is no Bock, and the hand has one of its colour.
const BESIDE_A_BOCK: BySituation = [-0.33, -0.24, 0.28, 0.31, 0.04];
const TEN: BySituation = [-0.08, -0.38, 0.60, 0.31, 1.16];

/// For each playable card in order, the log odds that a person plays it. `scores` are the network's.
/// None in Misère, of which the figures say nothing.
pub(super) fn log_odds(
    sight: &Sight,
    scores: &[f32],
    customary: Option<Customary>,
) -> Option<Scores> {
    if sight.trick.contract().gives_points_away() {
        return None;
    }
    let customary = customary.map_or(CardSet::EMPTY, |it| it.cards);
    let situation = sight.trick.winning_player().map_or(0, |holder| {
        1 + 2 * usize::from(sight.cannot_follow()) + usize::from(holder == sight.seat.partner())
    });
    let best = scores.iter().copied().fold(f32::MIN, higher_of);
    let (takers, mut odds, mut place) = (sight.takers(), Scores::default(), 0);
    for color in Color::ALL {
        let [playable, own, out] =
            [sight.playable, sight.hand, sight.out].map(|cards| cards.subset_of_color(color));
        if playable.is_empty() {
            continue;
        }
        let is_bock = |card| (sight.beating(card) & out).is_empty();
        let (has_bock, is_trump) = (own.iter().any(is_bock), playable.is_subset(sight.trumps));
        let share = |figures: BySituation, amount: f32| figures[situation] * amount;
        let when = |figures: BySituation, holds: bool| share(figures, f32::from(holds));
        let of_color = when(TRUMP, is_trump)
            + when(ONLY_CARD_OF_ITS_COLOR, own.size() == 1)
            + share(EACH_THREE_OF_ITS_COLOR, own.size() as f32 / 3.0);
        for card in playable {
            let higher = sight.beating(card) & playable;
            let (is_lowest, takes) = (higher == playable.remove(card), takers.contains(card));
            odds[place] = of_color
                + share(NETWORK, higher_of(scores[place] - best, -FAR_BEHIND))
                + when(CUSTOMARY, customary.contains(card))
                + when(LOWEST, is_lowest)
                + when(HIGHEST, higher.is_empty())
                + when(BOCK, is_bock(card))
                + when(TAKER, takes)
                + when(BOCK_AND_TAKER, is_bock(card) && takes)
                + when(LOWEST_TRUMP, is_lowest && is_trump)
                + share(EACH_TEN_POINTS, sight.points(card) as f32 / 10.0)
                + when(BESIDE_A_BOCK, has_bock && !is_bock(card))
                + when(TEN, card.rank() == Rank::Ten);
            place += 1;
        }
    }
    Some(odds)
}

/// `f32::max` also minds NaN, for which WebAssembly calls a function.
#[inline]
pub(super) fn higher_of(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// e to the power of `x`, for `x` up to 0, and alike on every platform, which `exp` is not in its last bits.
#[inline]
pub(super) fn exp(x: f32) -> f32 {
    // (1 + x/64)^64, by squaring six times.
    let root = higher_of(1.0 + x / 64.0, 0.5);
    (0..6).fold(root, |power, _| power * power)
}
