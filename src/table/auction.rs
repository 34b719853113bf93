//! An auction: what was said, whose word it is, and which bid stands. Each game has its own ladder of bids.

use crate::vocabulary::parse::{ParseError, after_word, is_one_of};
use crate::vocabulary::{contract::Contract, seats::ByPlayer, seats::PlayerId};
use core::{fmt, str::FromStr};

/// What a player says in an auction. As text: `bid 650`, `bid 80 ♡`, `pass` or `double`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bid {
    /// In Bieter: the total that the player will reach as King.
    Target(u32),
    /// In Sidi Barrani: the points that the team will take, in this contract.
    Contract(u32, Contract),
    /// No higher bid.
    Pass,
    /// In Sidi Barrani: double an opponent's bid, which ends the auction.
    Double,
}

impl Bid {
    /// The points that are bid, unless this is a pass or a double.
    pub fn points(self) -> Option<u32> {
        match self {
            Self::Target(points) | Self::Contract(points, _) => Some(points),
            Self::Pass | Self::Double => None,
        }
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Target(points) => write!(f, "bid {points}"),
            Self::Contract(points, contract) => {
                write!(f, "bid {points} ")?;
                contract.fmt(f)
            }
            Self::Pass => f.write_str("pass"),
            Self::Double => f.write_str("double"),
        }
    }
}

impl FromStr for Bid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if is_one_of(text, &["pass"]) {
            return Ok(Self::Pass);
        } else if is_one_of(text, &["double"]) {
            return Ok(Self::Double);
        }
        let said = after_word(text, "bid").unwrap_or(text.trim());
        let contract = said.trim_start_matches(|c: char| c.is_ascii_digit());
        let advice = "write \"bid 650\", \"bid 80 H\", \"pass\" or \"double\"";
        let points = said[..said.len() - contract.len()].parse();
        let points = points.map_err(|_| ParseError::new(text, "a bid", advice))?;
        Ok(match contract {
            "" => Self::Target(points),
            _ => Self::Contract(points, contract.parse()?),
        })
    }
}

/// A bid's place on its game's ladder, from 0, or one of the two codes below. A byte keeps a long auction small.
pub(super) type Rung = u8;
pub(super) const DOUBLE: Rung = 254;
pub(super) const PASS: Rung = 255;

/// A Bieter's 191 bids, with two passes before and two after them.
const LONGEST_AUCTION: usize = 195;

/// Where an auction stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    pub(super) due: PlayerId,
    pub(super) highest: Option<(PlayerId, Rung)>,
    /// Since the last bid, or since the start.
    pub(super) passes: u8,
    pub(super) is_doubled: bool,
    /// Who has passed for good.
    pub(super) is_out: ByPlayer<bool>,
    seats: u8,
    passes_are_final: bool,
}

impl Standing {
    fn after(mut self, rung: Rung) -> Self {
        match rung {
            PASS => {
                self.passes += 1;
                self.is_out[self.due] = self.passes_are_final && self.highest.is_some();
            }
            DOUBLE => self.is_doubled = true,
            _ => (self.highest, self.passes) = (Some((self.due, rung)), 0),
        }
        let seats = usize::from(self.seats);
        let mut round = (1..=seats).map(|steps| self.due.after_among(steps, seats));
        self.due = round
            .find(|&player| !self.is_out[player])
            .unwrap_or(self.due);
        self
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Auction {
    start: Standing,
    pub(super) now: Standing,
    said: [Rung; LONGEST_AUCTION],
    length: u8,
}

impl Auction {
    /// If `passes_are_final`, a player who passes after somebody has bid is not asked again.
    pub(super) fn new(forehand: PlayerId, seats: usize, passes_are_final: bool) -> Self {
        let start = Standing {
            due: forehand,
            highest: None,
            passes: 0,
            is_doubled: false,
            is_out: ByPlayer::default(),
            seats: seats as u8,
            passes_are_final,
        };
        Self {
            start,
            now: start,
            said: [0; LONGEST_AUCTION],
            length: 0,
        }
    }

    pub(super) fn add(&mut self, rung: Rung) {
        self.said[usize::from(self.length)] = rung;
        self.length += 1;
        self.now = self.now.after(rung);
    }

    /// All that was said, in order, each with its player.
    pub(super) fn said(&self) -> impl Iterator<Item = (PlayerId, Rung)> + Clone + use<> {
        let said = self.said.into_iter().take(self.length.into());
        said.scan(self.start, |standing, rung| {
            let before = core::mem::replace(standing, standing.after(rung));
            Some((before.due, rung))
        })
    }
}

impl fmt::Debug for Auction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.said()).finish()
    }
}
