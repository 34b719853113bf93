//! What declarations say about the hand that a player was dealt, beyond single cards.

use crate::objects::card_set::CardSet;
use crate::rules::options::WeisRule;
use crate::rules::weis::{self, Weis};
use crate::rules::weis_values::WeisValues;
use crate::table::{action::Phase, history::History, view::View};
use crate::vocabulary::{contract::Contract, seats::ByPlayer, seats::PlayerId};
use alloc::{vec, vec::Vec};
use core::cmp::Ordering;

/// Whether these guesses at the other players' Weis fit the fact that no Weis has been shown yet.
///
/// Under some rules, the team with the best Weis shows it only once it takes a trick. So if a team has taken a trick
/// and shown nothing, a guess that gives it the best Weis is wrong.
pub(super) fn agree_with_what_is_unshown(view: &View, others: [Claims; 3]) -> bool {
    let (history, seat) = (view.history(), view.seat());

    let Some((contract, leader)) = history.weis_ranking().zip(history.leader()) else {
        return true;
    };
    if history.shows_any_weis() || history.phase() == Phase::Over {
        return true;
    }
    let declared = ByPlayer::from_fn(|player| match player.steps_from(seat) {
        0 => history
            .declared_weis(seat)
            .map(|_| view.hand() | history.played()[seat]),
        steps => others[steps - 1].best_weis.map(Weis::cards),
    });
    weis::best_holder(
        declared.map(Option::unwrap_or_default),
        leader,
        view.rules().weis,
        contract,
    )
    .is_none_or(|holder| {
        history.phase() == Phase::Showing || history.tricks_taken(history.side_of(holder)) == 0
    })
}

/// The conditions on one hidden hand.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claims {
    /// The hand's best Weis, if one was declared and not shown. Each possibility is counted separately.
    pub(super) best_weis: Option<Weis>,
    /// All the cards of the hand's Weis, if they were shown.
    shown_weis: CardSet,
    /// The two cards of Stöck, if the hand cannot have had both, because it would have shown them by now.
    denied_stoeck: Option<CardSet>,
    values: WeisValues,
    contract: Contract,
}

impl Claims {
    pub(super) const NONE: Self = Self {
        best_weis: None,
        shown_weis: CardSet::EMPTY,
        denied_stoeck: None,
        values: WeisValues::of(WeisRule::Off),
        contract: Contract::Obenabe,
    };

    /// One set of claims for each Weis that the player's declaration could mean, if they were dealt only cards among
    /// `possible`. No hand meets two of them, so no deal is counted twice.
    pub(super) fn alternatives(view: &View, player: PlayerId, possible: CardSet) -> Vec<Self> {
        let (history, values) = (view.history(), view.rules().weis);
        let Some(contract) = history.weis_ranking() else {
            return vec![Self::NONE];
        };
        let denies_stoeck = history.count.stoeck.was_due[player] && history.stoeck().is_none();
        let denied_stoeck =
            Some(history.stoeck_cards).filter(|cards| denies_stoeck && !cards.is_empty());
        let claims = Self {
            best_weis: None,
            shown_weis: history.weis_cards()[player],
            denied_stoeck,
            values,
            contract,
        };
        match history.declared_weis(player) {
            Some(points) if claims.shown_weis.is_empty() => Weis::all_within(possible, values)
                .filter(|&weis| {
                    weis.points() == points && claims.loses_to_those_shown(history, player, weis)
                })
                .map(|weis| Self {
                    best_weis: Some(weis),
                    ..claims
                })
                .collect(),
            _ => vec![claims],
        }
    }

    fn loses_to_those_shown(&self, history: &History, player: PlayerId, weis: Weis) -> bool {
        let shown = history.weis_cards().into_iter();
        let mut shown = shown
            .filter_map(|(other, cards)| {
                Some((other, Weis::best(cards, self.values, self.contract)?))
            })
            .peekable();
        let order =
            |player: PlayerId| player.steps_from(history.leader().unwrap_or(history.forehand()));
        shown.peek().is_none()
            || shown.any(|(other, best)| {
                best.compare(weis, self.contract)
                    .then(order(player).cmp(&order(other)))
                    == Ordering::Greater
            })
    }

    /// Whether a hand can fail these claims though it has the cards of `best_weis` and of the shown Weis.
    pub(super) fn need_checking(&self) -> bool {
        self.best_weis.is_some() || !self.shown_weis.is_empty() || self.denied_stoeck.is_some()
    }

    /// Whether no hand with all of `cards` can meet the claims. It is quick, and `false` proves nothing.
    pub(super) fn are_broken_by(&self, cards: CardSet) -> bool {
        let points = |cards| {
            Weis::valued(cards, self.values)
                .map(Weis::points)
                .sum::<u32>()
        };
        self.denied_stoeck
            .is_some_and(|stoeck| stoeck.is_subset(cards))
            || !self.shown_weis.is_empty() && points(cards) > points(self.shown_weis)
    }

    pub(super) fn are_met_by(&self, dealt: CardSet) -> bool {
        let weis_cards = || {
            Weis::valued(dealt, self.values)
                .fold(CardSet::EMPTY, |cards, weis| cards | weis.cards())
        };
        self.denied_stoeck
            .is_none_or(|stoeck| !stoeck.is_subset(dealt))
            && (self.shown_weis.is_empty() || weis_cards() == self.shown_weis)
            && (self.best_weis.is_none()
                || Weis::best(dealt, self.values, self.contract) == self.best_weis)
    }
}
