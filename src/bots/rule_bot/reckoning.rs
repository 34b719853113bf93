//! The rules of thumb for any game, in a form that follows a turn card by card, so that a search can play it out.

use super::{aiming, avoiding, molotow, taking};
use crate::bots::sight::{Memory, Sight};
use crate::objects::{card::Card, card_set::CardSet, shape::Shape};
use crate::rules::rule_set::Rules;
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// What the rules of thumb go by, beside a hand.
#[derive(Clone, Copy)]
pub(crate) struct Reckoning<'a> {
    rules: &'a Rules,
    memory: Memory,
    /// How many points each player is short of their prediction, as far as it is known.
    missing: ByPlayer<Option<u32>>,
    has_a_trick: ByPlayer<bool>,
    /// The cards that each player knows to be out of play.
    laid_away: ByPlayer<CardSet>,
}

impl<'a> Reckoning<'a> {
    /// Once there is a contract. `rules` are the view's, and may outlive it.
    pub(crate) fn of(view: &View, rules: &'a Rules) -> Option<Self> {
        let history = view.history();
        let missing = |player| {
            Some(
                history
                    .prediction(player)?
                    .saturating_sub(history.card_points(player)),
            )
        };
        let mut laid_away = ByPlayer::default();
        laid_away[view.seat()] = view.laid_away();
        Some(Self {
            rules,
            memory: Memory::at_start_of(view)?.after(history.tricks()),
            missing: ByPlayer::from_fn(missing),
            has_a_trick: ByPlayer::from_fn(|player| history.tricks_taken(player) > 0),
            laid_away,
        })
    }

    /// Lets `player` aim at so many more points.
    pub(crate) fn set_missing(&mut self, player: PlayerId, points: u32) {
        self.missing[player] = Some(points);
    }

    /// Whose card is due, until the turn is over.
    pub(crate) fn next_player(&self) -> Option<PlayerId> {
        self.memory.trick.next_player()
    }

    pub(crate) fn playable_cards(&self, hand: CardSet) -> CardSet {
        self.memory.trick.playable_cards(hand)
    }

    /// The card of the next player, if they hold `hand`.
    pub(crate) fn card(&self, hand: CardSet) -> Option<Card> {
        let mut sight = Sight::new(self.memory, hand)?;
        sight.out -= self.laid_away[sight.seat];
        if sight.playable.size() < 2 {
            sight.playable.first()
        } else if let Some(missing) = self.missing[sight.seat] {
            aiming::at_prediction(&sight, missing)
        } else if sight.trick.shape().has(Shape::MOLOTOW) {
            molotow::card(sight, self.rules)
        } else if sight.trick.contract().gives_points_away() {
            avoiding::in_misere(&sight)
        } else {
            taking::for_team(sight, self.is_match_in_sight(&sight))
        }
    }

    fn is_match_in_sight(&self, sight: &Sight) -> bool {
        let takers = self.has_a_trick.iter().filter(|&(_, &has_one)| has_one);
        let ours = takers.map(|(player, _)| sight.is_ours(player));
        let (we_took, they_took) =
            ours.fold((false, false), |(we, they), it| (we | it, they | !it));
        sight.trick.index() >= taking::MATCH_IN_SIGHT && we_took != they_took
    }

    /// Takes note of the next card, and collects the trick if that fills it.
    pub(crate) fn play(&mut self, card: Card) {
        let trick = self.memory.trick.with_card(card);
        if let Some(taker) = trick.is_full().then(|| trick.winning_player()).flatten() {
            self.has_a_trick[taker] = true;
            self.missing[taker] = self.missing[taker].map(|it| it.saturating_sub(trick.points()));
        }
        self.memory.play(card);
    }
}
