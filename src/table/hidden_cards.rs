//! What a history says about the cards that have not been played: how many each player has, and which they cannot have.
//!
//! In the turn of a Bieter's auction six cards are in no hand. They are called the *stock*, and stand at the empty
//! fourth seat.

use super::action::Phase;
use super::games::bieter::LAID_AWAY;
use super::history::History;
use crate::objects::position::hand_size;
use crate::objects::{card::Card, card_set::CardSet, shape::Shape, trick::Trick};
use crate::rules::options::Calling;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{format, string::String};

pub(super) const STOCK: PlayerId = PlayerId::Player4;

/// Whether each seat can be dealt its number of cards out of its own choice, with no card given twice. That is so if
/// every group of seats has enough cards to choose from (Hall's condition).
#[inline]
pub(crate) fn can_be_dealt<const N: usize>(seats: [(CardSet, usize); N]) -> bool {
    // Each bit of `group` stands for a seat.
    (1..1 << N).all(|group: usize| {
        let (mut choice, mut needed) = (CardSet::EMPTY, 0);
        for (index, (cards, count)) in seats.into_iter().enumerate() {
            if group >> index & 1 == 1 {
                (choice, needed) = (choice | cards, needed + count);
            }
        }
        choice.size() >= needed
    })
}

impl History {
    /// Whether this is a turn of a Bieter's auction.
    pub(crate) fn has_stock(&self) -> bool {
        self.rules.calling == Calling::Bieter && self.start.kings_target.is_none()
    }

    pub(crate) fn shape(&self) -> Shape {
        let shape = match self.rules.seats {
            _ if self.has_stock() => Shape::TEN_TRICKS,
            3 => Shape::THREE_PLAYERS,
            _ => Shape::USUAL,
        };
        match self.rules.calling {
            Calling::Molotow => shape.and(Shape::MOLOTOW),
            _ => shape,
        }
    }

    /// How many cards a player holds now.
    pub fn hand_size(&self, player: PlayerId) -> usize {
        match self.count.trick {
            _ if player.index() >= self.rules.seats => 0,
            Some(trick) => hand_size(trick, player),
            None if self.is_discarding() && self.new_king() == Some(player) => {
                self.shape().tricks() + LAID_AWAY
            }
            None => self.shape().tricks(),
        }
    }

    /// Whether the King holds the stock.
    fn is_discarding(&self) -> bool {
        self.new_king().is_some() && !self.has_laid_away
    }

    /// The King, if this turn's auction has made him.
    fn new_king(&self) -> Option<PlayerId> {
        Some(self.king().filter(|_| self.has_stock())?.0)
    }

    /// How many unplayed cards are at each seat, the stock included.
    pub(crate) fn cards_left(&self) -> ByPlayer<usize> {
        ByPlayer::from_fn(|seat| match seat {
            STOCK if self.has_stock() && !self.is_discarding() => LAID_AWAY,
            _ => self.hand_size(seat),
        })
    }

    /// The cards that everybody knows this player to have had in this turn, whether or not they have been played
    /// since: Weis that were scored, Stöck, the card that made the first forehand, and a Bieter's dealer's last.
    pub fn shown_cards(&self, player: PlayerId) -> CardSet {
        let only_if = |holds: bool, cards| if holds { cards } else { CardSet::EMPTY };
        self.count.weis_cards[player]
            | only_if(self.stoeck() == Some(player), self.stoeck_cards)
            | only_if(self.holder_of_turned_up() == Some(player), self.turned_up)
    }

    /// The cards of a Bieter's table that everybody has seen: the three that lie face up, and all six once the King
    /// has taken them.
    pub fn table_cards(&self) -> CardSet {
        match self.has_stock() {
            true => self.turned_up | self.taken_up,
            false => CardSet::EMPTY,
        }
    }

    /// Who has the cards that are turned up at the deal.
    pub(crate) fn holder_of_turned_up(&self) -> Option<PlayerId> {
        match self.rules.calling {
            Calling::Bieter if self.has_stock() => None,
            Calling::Bieter => Some(self.forehand().after_among(2, 3)),
            _ => Some(self.forehand()),
        }
    }

    /// For each seat, the cards that cannot be there. `shown_by` says what one card rules out. `None` if a player has
    /// played such a card later.
    pub(crate) fn ruled_out(
        &self,
        shown_by: impl Fn(Trick, Card) -> CardSet,
    ) -> Option<ByPlayer<CardSet>> {
        let may_have_the_table = |seat| seat == STOCK || self.new_king() == Some(seat);
        let mut ruled_out = ByPlayer::from_fn(|seat| match may_have_the_table(seat) {
            true => CardSet::EMPTY,
            false => self.table_cards(),
        });
        for (trick, player, card) in self.tricks().flat_map(Trick::steps) {
            if ruled_out[player].contains(card) {
                return None;
            }
            ruled_out[player] |= shown_by(trick, card);
        }
        Some(ruled_out)
    }

    /// Checks each card against the cards that its player is `known` to have had, and gives those that are left.
    pub(crate) fn check_cards_played(
        &self,
        known: ByPlayer<CardSet>,
        is_excused: impl Fn(Trick, Card) -> bool,
    ) -> Result<ByPlayer<CardSet>, String> {
        let mut held = known;
        for (trick, player, card) in self.tricks().flat_map(Trick::steps) {
            if let (Err(illegal), false) = (
                trick.check_card(held[player].add(card), card),
                is_excused(trick, card),
            ) {
                return Err(format!("trick {}: {illegal}", trick.index() + 1));
            }
            held[player] = held[player].remove(card);
        }
        Ok(held)
    }

    /// Checks that some deal fits this history and the `hands` that are known. `is_excused` lets an illegal card pass.
    pub(crate) fn check_some_deal_fits(
        &self,
        hands: ByPlayer<CardSet>,
        is_excused: impl Fn(Trick, Card) -> bool,
    ) -> Result<(), String> {
        const NO_DEAL: &str = "no deal fits the cards played: somebody has not followed the rules";
        let (played, left) = (self.played(), self.cards_left());
        let known = ByPlayer::from_fn(|seat| hands[seat] | played[seat] | self.shown_cards(seat));
        let mut unknown = CardSet::ALL_CARDS;
        for (seat, cards) in known {
            if (cards & self.unplayed).size() > left[seat] {
                return Err(format!(
                    "{seat} would have been dealt {} cards",
                    cards.size()
                ));
            } else if !cards.is_subset(unknown) {
                return Err(format!(
                    "two players would have been dealt {}",
                    cards - unknown
                ));
            }
            unknown -= cards;
        }

        let held = self.check_cards_played(known, &is_excused)?;
        let ruled_out = self.ruled_out(|trick, card| match is_excused(trick, card) {
            true => CardSet::EMPTY,
            false => trick.ruled_out_by(card),
        });
        let ruled_out = ruled_out.ok_or(NO_DEAL)?;
        let places = PlayerId::ALL.map(|seat| {
            let choice = (unknown & self.unplayed) - ruled_out[seat];
            (choice, left[seat] - (held[seat] & self.unplayed).size())
        });
        let holds_none_ruled_out = held
            .iter()
            .all(|(seat, &cards)| (cards & ruled_out[seat]).is_empty());
        match holds_none_ruled_out && can_be_dealt(places) {
            true => Ok(()),
            false => Err(NO_DEAL.into()),
        }
    }

    /// The trick, if `player` must play a card to it.
    #[inline]
    pub(crate) fn trick_due_from(&self, player: PlayerId) -> Option<Trick> {
        self.count
            .trick
            .filter(|_| self.is_due(player, Phase::Playing))
    }

    #[inline]
    pub(crate) fn is_due(&self, player: PlayerId, phase: Phase) -> bool {
        self.count.due == Some(player) && self.count.phase == phase
    }
}
