//! Where each thing stands in an observation.

use super::cards::PLANE;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::{options::Calling, rule_set::Rules};
use crate::table::{action::Phase, bare};
use crate::vocabulary::contract::Contract;
use core::ops::Range;

/// The version of the observations and the actions' numbers. It changes whenever they do, so keep it with your weights.
pub const VERSION: u32 = 1;

/// A named stretch of an observation, from [`Encoder::parts`](super::Encoder::parts).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// Its name, as in the table at [`Encoder`](super::Encoder).
    pub name: &'static str,
    /// Its bytes.
    pub range: Range<usize>,
    /// No byte of it is higher. Divide by this for inputs from 0 to 1.
    pub highest: u8,
}

pub(super) const PHASES: [Phase; 6] = [
    Phase::Playing,
    Phase::Calling,
    Phase::Predicting,
    Phase::Bidding,
    Phase::Discarding,
    Phase::Deciding,
];

const POINTS: u8 = POINTS_IN_A_TURN as u8;

/// Lays parts end to end, and makes a constant for the start of each.
macro_rules! parts {
    ($($start:ident $name:literal $size:expr, $highest:expr;)*) => {
        const COMMON: &[(&str, usize, u8)] = &[$(($name, $size, $highest)),*];
        parts!(0; $($start $size,)*);
    };
    ($at:expr; $start:ident $size:expr, $($rest:tt)*) => {
        pub(super) const $start: usize = $at;
        parts!($start + $size; $($rest)*);
    };
    ($at:expr;) => {
        pub(super) const COMMON_SIZE: usize = $at;
    };
}

parts! {
    HAND "hand" PLANE, 1;
    TRICK "trick" PLANE, 1;
    PLAYED "played" 4 * PLANE, 1;
    ORDER "order" PLANE, PLANE as u8;
    SHOWN "shown" 4 * PLANE, 1;
    CONTRACT "contract" Contract::BY_CODE.len(), 1;
    PHASE "phase" PHASES.len(), 1;
    DUE "due" 4, 1;
    LEADER "leader" 4, 1;
    FOREHAND "forehand" 4, 1;
    CHOOSER "chooser" 4, 1;
    PUSHES "pushes" 1, 4;
    TRICKS "tricks" 4, 12;
    CARD_POINTS "points" 4, POINTS;
    WEIS "weis" 4, u8::MAX;
    STOECK "stoeck" 4, 1;
    BERG "berg" 4, 1;
    TOTALS "totals" 4 * 3, u8::MAX;
    TURN "turn" 1, u8::MAX;
}

/// The parts that every game has, and then this game's own, in the order in which `observation.rs` writes them.
pub(super) fn parts(rules: &Rules) -> Vec<Part> {
    let (rows, bids) = (rules.rows().len(), bare::ladder(rules.calling).count());
    let own = match rules.calling {
        Calling::Schieber | Calling::Drawn | Calling::Molotow => vec![],
        Calling::Coiffeur => vec![("row", rows, 1), ("open_rows", 4 * rows, 1)],
        Calling::Differenzler => vec![("predicted", 4, 1), ("predictions", 4, POINTS)],
        Calling::SidiBarrani => vec![("bids", bids, 4), ("doubled", 1, 1)],
        Calling::Bieter => vec![
            ("bids", bids, 3),
            ("king", 4, 1),
            ("kings_bid", 1, u8::MAX),
            ("table", PLANE, 1),
            ("face_up", PLANE, 1),
            ("laid_away", PLANE, 1),
        ],
    };
    let mut end = 0;
    let placed = COMMON.iter().chain(&own).map(|&(name, size, highest)| {
        end += size;
        Part {
            name,
            range: end - size..end,
            highest,
        }
    });
    placed.collect()
}
