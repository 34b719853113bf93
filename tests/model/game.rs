//! The score of a whole game, as a list of credits counted one by one.

use super::weis::{self, Size};
use super::{Card, Contract};

#[derive(Clone, Copy, Debug)]
pub enum End {
    Target(u32),
    Turns(usize),
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub end: End,
    pub multipliers: [u32; 6],
    pub match_bonus: u32,
    pub weis: Size,
    pub stoeck: bool,
    pub weis_before_trick: bool,
}

/// A turn as it was dealt and played so far.
#[derive(Clone, Debug)]
pub struct Turn {
    pub hands: [Vec<Card>; 4],
    pub forehand: usize,
    pub contract: Contract,
    pub declared: [bool; 4],
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub totals: [u32; 2],
    pub berg: Option<usize>,
    pub winner: Option<usize>,
    pub schneider: bool,
    pub over: bool,
}
