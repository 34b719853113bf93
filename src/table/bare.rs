//! What `training` needs of the referee: turns that are dealt without a table and its events, and quick looks at a history.

use super::auction::{Bid, DOUBLE};
use super::hidden_cards::STOCK;
use super::setup::{Dealer, GivenDeal, Setup};
use super::{games, history::History, start::Start, turn::Turn};
use crate::objects::{card_set::CardSet, trick::Trick};
use crate::rules::options::Calling;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

impl Setup {
    /// The turn at `start`, as a table with this seed deals it.
    pub(crate) fn seeded_turn(&self, seed: u64, start: Start) -> Turn {
        let cards = self.cards_for(start, &mut Dealer::Seeded(seed));
        let forehand = cards.forehand.unwrap_or(start.forehand);
        let history = History::new(self.rules.clone(), Start { forehand, ..start });
        Turn::dealt(history, cards)
    }
}

impl Turn {
    fn dealt(history: History, cards: GivenDeal) -> Self {
        let hands = cards.hands.into_array();
        let mut turn = Self { history, hands };
        let mut step = turn.step(None);
        if !cards.shown.is_empty() {
            step.turn_up(cards.shown);
        }
        // A Molotow begins with its contract, and a Bieter's shown card sets it.
        if let Some(contract) = cards.contract.filter(|_| step.history.trick().is_none()) {
            step.set_contract(contract, None);
        }
        turn
    }

    /// This turn before its first action, if all its hands are known.
    pub(crate) fn as_dealt(&self) -> Option<Self> {
        let history = &self.history;
        let mut hands = ByPlayer::from_fn(|player| self.dealt_hand(player));
        let mut rest = CardSet::ALL_CARDS;
        for &player in history.rules.players() {
            rest -= Some(hands[player]).filter(|hand| !hand.is_empty())?;
        }
        hands[STOCK] |= rest;
        let cards = GivenDeal {
            hands,
            shown: history.turned_up,
            forehand: None,
            contract: history.contract().filter(|_| history.chooser.is_none()),
        };
        let dealt = History::new(history.rules.clone(), history.start);
        Some(Self::dealt(dealt, cards))
    }
}

impl History {
    /// The trick at `index`, if it is known. Unlike [`History::tricks`], this copies nothing.
    #[inline]
    pub(crate) fn trick_at(&self, index: usize) -> Option<Trick> {
        match self.collected[index] {
            0 => self.count.trick.filter(|trick| trick.index() == index),
            bits => Some(Trick(bits)),
        }
    }
}

/// Every bid of a game's auction, from the lowest up.
pub(crate) fn ladder(game: Calling) -> impl Iterator<Item = Bid> {
    (0..DOUBLE).map_while(move |rung| games::of(game).ladder(rung))
}

/// The place on the [`ladder`] of each bid that was made, with its player.
pub(crate) fn rungs_bid(history: &History) -> impl Iterator<Item = (PlayerId, usize)> {
    let bids = history.auction.said().filter(|&(_, rung)| rung < DOUBLE);
    bids.map(|(player, rung)| (player, rung.into()))
}
