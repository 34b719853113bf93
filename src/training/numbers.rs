//! The numbers of actions, and the masks of the legal ones.

use super::cards::{CARDS, COLORS, PLANE, card_number, write_flags};
use crate::objects::card_set::CardSet;
use crate::objects::errors::{CardRule, IllegalCard};
use crate::objects::{card::Card, invalid::InvalidValue};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::{options::Calling, rule_set::Rules};
use crate::table::action::{Action, Call, Phase};
use crate::table::{auction::Bid, refusal::ActionError, turn::Turn};
use crate::table::{bare, games::bieter::LAID_AWAY};
use crate::vocabulary::{contract::Contract, seats::PlayerId};

/// Why a number stands for no action that may be taken now.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    /// The rules have fewer actions.
    #[error("there is no action {number}: the numbers go from 0 to {}", count - 1)]
    Unknown {
        /// The number.
        number: usize,
        /// How many there are.
        count: usize,
    },
    /// The King has picked this card already.
    #[error("{0} has been picked to be laid away already")]
    Picked(Card),
    /// The action breaks a rule.
    #[error(transparent)]
    Refused(#[from] ActionError),
    /// The view or the picked cards do not fit the encoder.
    #[error(transparent)]
    Invalid(#[from] InvalidValue),
}

/// A contract's number in jass-kit, with ours after them.
#[inline]
pub(super) fn contract_number(contract: Contract) -> usize {
    // ♠ and ♢ change places.
    match contract.code() {
        code @ (0 | 2) => 2 - code,
        code => code,
    }
}

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) actions: Vec<Action>,
    /// Whether declaring is a choice, which has the last 36 numbers.
    pub(super) asks_for_weis: bool,
}

impl Numbers {
    pub(super) fn new(rules: &Rules, asks_for_weis: bool) -> Self {
        let mut actions = Vec::from(CARDS.map(Action::Play));
        actions.extend(COLORS.map(|color| Action::from(Contract::Trump(color))));
        actions.extend([Contract::Obenabe, Contract::Undenufe].map(Action::from));
        actions.push(Call::Push.into());
        if rules.calling != Calling::Coiffeur {
            let further = rules.contracts();
            let further = further.filter(|contract| !Contract::SCHIEBER.contains(contract));
            actions.extend(further.map(Action::from));
        }
        for row in 0..rules.rows().len() {
            let contracts = rules.row_contracts(row);
            actions.extend(contracts.map(|contract| Action::Call(Call::Row { contract, row })));
        }
        actions.extend(bare::ladder(rules.calling).map(Action::Bid));
        match rules.calling {
            Calling::Differenzler => actions.extend((0..=POINTS_IN_A_TURN).map(Action::Predict)),
            Calling::SidiBarrani => actions.extend([Bid::Pass, Bid::Double].map(Action::Bid)),
            Calling::Bieter => actions.extend([Bid::Pass.into(), Action::PlayOn, Action::GiveUp]),
            Calling::Schieber | Calling::Drawn | Calling::Coiffeur | Calling::Molotow => {}
        }
        if asks_for_weis {
            actions.extend(CARDS.map(Action::PlayWithWeis));
        }
        Self {
            actions,
            asks_for_weis,
        }
    }

    #[inline]
    pub(super) fn of(&self, action: Action) -> Option<usize> {
        match action {
            Action::Play(card) => Some(card_number(card)),
            Action::PlayWithWeis(card) if !self.asks_for_weis => Some(card_number(card)),
            _ => self.find(action, PLANE),
        }
    }

    /// Looks for an action that is no plain card, first from the number `likely` on.
    fn find(&self, action: Action, likely: usize) -> Option<usize> {
        let mut numbers = (likely..self.actions.len()).chain(PLANE..likely);
        numbers.find(|&number| self.actions[number] == action)
    }

    #[inline(never)]
    fn mark_choices(&self, turn: &Turn, mask: &mut [bool]) {
        // They come nearly in the order of their numbers.
        let mut last = PLANE;
        for action in turn.legal_actions() {
            if let Some(number) = self.find(action, last) {
                (mask[number], last) = (true, number);
            }
        }
    }

    /// Writes which numbers `seat` may choose, and returns the cards among them.
    #[inline]
    pub(super) fn write_mask(
        &self,
        turn: &Turn,
        seat: PlayerId,
        picked: CardSet,
        mask: &mut [bool],
    ) -> CardSet {
        mask[PLANE..].fill(false);
        let (history, hand) = (&turn.history, turn.hand(seat));
        let cards = match (history.phase(), history.trick()) {
            _ if history.next_player() != Some(seat) => CardSet::EMPTY,
            (Phase::Playing, Some(trick)) => {
                let cards = trick.playable_cards(hand);
                if self.asks_for_weis && turn.check_weis(seat).is_ok() {
                    write_flags(cards, &mut mask[self.actions.len() - PLANE..]);
                }
                cards
            }
            (Phase::Discarding, _) => hand - picked,
            _ => {
                self.mark_choices(turn, mask);
                CardSet::EMPTY
            }
        };
        write_flags(cards, mask);
        cards
    }

    /// Checks that `seat` may choose `number`.
    pub(super) fn check(
        &self,
        turn: &Turn,
        seat: PlayerId,
        picked: CardSet,
        number: usize,
    ) -> Result<(), NumberError> {
        let count = self.actions.len();
        match self.actions.get(number) {
            None => Err(NumberError::Unknown { number, count }),
            Some(&Action::Play(card)) if turn.history.is_due(seat, Phase::Discarding) => {
                let not_held = IllegalCard {
                    player: seat,
                    card,
                    rule: CardRule::NotInHand,
                };
                match (picked.contains(card), turn.hand(seat).contains(card)) {
                    (true, _) => Err(NumberError::Picked(card)),
                    (_, false) => Err(ActionError::from(not_held).into()),
                    _ => Ok(()),
                }
            }
            Some(&action) => Ok(turn.check(seat, action)?),
        }
    }

    /// The action of a number that has been checked; none while the King is still picking.
    #[inline]
    pub(super) fn take(
        &self,
        turn: &Turn,
        seat: PlayerId,
        picked: &mut CardSet,
        number: usize,
    ) -> Option<Action> {
        match self.actions[number] {
            Action::Play(card) if turn.history.phase() == Phase::Discarding => {
                *picked |= card.into();
                (picked.size() == LAID_AWAY).then(|| Action::Discard(core::mem::take(picked)))
            }
            Action::Play(card) if !self.asks_for_weis && turn.check_weis(seat).is_ok() => {
                Some(Action::PlayWithWeis(card))
            }
            action => Some(action),
        }
    }
}
