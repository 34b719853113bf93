//! The actions that are open to a player, as a set that is cheap to make, count and pick from.

use super::action::{Action, Call};
use super::auction::Rung;
use super::calling::CallingRound;
use super::games::{self, bieter::LAID_AWAY};
use crate::objects::{card::Card, card_set::CardSet};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::{options::Calling, rule_set::Rules};
use crate::vocabulary::contract::Contract;

const CONTRACTS: usize = Contract::BY_CODE.len();
/// Past the contracts of all 16 rows.
const PUSH: usize = 255;

#[derive(Clone, Copy, Debug)]
pub(super) struct Choices {
    kind: Kind,
    /// One bit for each action that is left. `Kind` says what a bit's place stands for.
    bits: [u64; 4],
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// The cards as a packed set, and in the next word those that go with a Weis.
    Cards,
    /// The contracts by their code.
    Calls,
    /// For each row in turn, the contracts by their code.
    Rows,
    Predictions,
    /// The rungs of this game's ladder.
    Bids(Calling),
    Listed(&'static [Action]),
    /// Too many for the bits. The first word is the hand, and the second marks the places in it of the next six cards.
    Discards,
}

impl Choices {
    pub(super) const NONE: Self = Self::of_cards(CardSet::EMPTY, CardSet::EMPTY);

    pub(super) const fn of_cards(cards: CardSet, with_weis: CardSet) -> Self {
        Self {
            kind: Kind::Cards,
            bits: [cards.0, with_weis.0, 0, 0],
        }
    }

    pub(super) fn of_calls(round: CallingRound, rules: &Rules) -> Self {
        let push = round.may_push(rules).then_some(PUSH);
        if round.open_rows.is_none() {
            let mut choices = Self::at(Kind::Calls, push);
            choices.bits[0] = rules.contracts.0.into();
            return choices;
        }
        let places = round.rows_of_caller().iter().flat_map(|row| {
            let contracts = rules.row_contracts(row);
            contracts.map(move |contract| row * CONTRACTS + contract.code())
        });
        Self::at(Kind::Rows, places.chain(push))
    }

    pub(super) fn of_predictions() -> Self {
        Self::at(Kind::Predictions, 0..=POINTS_IN_A_TURN as usize)
    }

    pub(super) fn of_bids(game: Calling, rungs: impl Iterator<Item = Rung>) -> Self {
        Self::at(Kind::Bids(game), rungs.map(usize::from))
    }

    pub(super) fn listed(actions: &'static [Action]) -> Self {
        Self::at(Kind::Listed(actions), 0..actions.len())
    }

    pub(super) fn of_discards(hand: CardSet) -> Self {
        Self {
            kind: Kind::Discards,
            bits: [hand.0, (1 << LAID_AWAY) - 1, 0, 0],
        }
    }

    fn at(kind: Kind, places: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = [0; 4];
        for place in places {
            bits[place / 64] |= 1 << (place % 64);
        }
        Self { kind, bits }
    }

    /// Takes the lowest bit out, and gives its place.
    #[inline]
    fn next_place(&mut self) -> Option<usize> {
        let (index, word) = self
            .bits
            .iter_mut()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        let place = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(place)
    }

    /// Gives the marks of the next discard, and moves them on.
    fn next_marks(&mut self) -> Option<u64> {
        let [hand, marks, ..] = self.bits;
        if marks >> hand.count_ones() != 0 {
            return None;
        }
        // The next higher number with as many bits: the lowest run of ones carries over, and its rest drops to the bottom.
        let carried = marks + (1 << marks.trailing_zeros());
        self.bits[1] = carried | (marks ^ carried) >> (marks.trailing_zeros() + 2);
        Some(marks)
    }
}

impl Iterator for Choices {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Action> {
        if let Kind::Discards = self.kind {
            let marks = core::iter::from_fn(|| self.next_marks()).nth(skipped)?;
            let cards = CardSet(self.bits[0]).iter().enumerate();
            let marked = cards.filter(|(place, _)| marks >> place & 1 == 1);
            return Some(Action::Discard(marked.map(|(_, card)| card).collect()));
        }
        let place = core::iter::from_fn(|| self.next_place()).nth(skipped)?;
        Some(match self.kind {
            Kind::Cards if place < 64 => Action::Play(Card(place as u8)),
            Kind::Cards => Action::PlayWithWeis(Card(place as u8 - 64)),
            Kind::Calls | Kind::Rows if place == PUSH => Call::Push.into(),
            Kind::Calls => Contract::BY_CODE[place].into(),
            Kind::Rows => Action::Call(Call::Row {
                contract: Contract::BY_CODE[place % CONTRACTS],
                row: place / CONTRACTS,
            }),
            Kind::Predictions => Action::Predict(place as u32),
            Kind::Bids(game) => games::bid_at(game, place as Rung).into(),
            Kind::Listed(actions) => actions[place],
            Kind::Discards => return None,
        })
    }

    #[inline]
    fn count(mut self) -> usize {
        match self.kind {
            Kind::Discards => core::iter::from_fn(|| self.next_marks()).count(),
            _ => self
                .bits
                .iter()
                .map(|word| word.count_ones() as usize)
                .sum(),
        }
    }
}
