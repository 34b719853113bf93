//! A history with the hands that are known: where an action becomes a public fact.

use super::action::{Action, Phase};
use super::choices::Choices;
use super::games::{self, bieter::LAID_AWAY};
use super::hidden_cards::STOCK;
use super::{
    event::Event, history::History, refusal::ActionError, secrets::Secrets, step::Step, view::View,
};
use crate::objects::deal::{Deal, check_disjoint};
use crate::objects::errors::{CardRule, IllegalCard};
use crate::objects::{card_set::CardSet, invalid::InvalidValue, position::Position};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::{options::Predictions, weis::Weis};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::vec::Vec;

/// One turn of a game with its cards open, finished or not: for records, analysis and search, never for players.
///
/// It can be played on, in any game, and cloning it allocates nothing. So a search makes one from its view and sampled
/// hands, and tries each choice on a clone.
///
/// ```
/// use jass::{PlayerId, Rng, Rules, Sampler, Table, Turn};
///
/// let view = Table::new(Rules::molotow(), 1).view(PlayerId::Player1);
/// let mut turn = Turn::of_view(&view, Sampler::new(&view)?.hands(&mut Rng::new(1)))?;
/// while let Some(action) = turn.legal_actions().next() {
///     turn.apply(action)?;
/// }
/// assert!(turn.history().is_turn_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "Round")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(crate) history: History,
    /// The cards that each player plays the turn with, played or not; none where they are not known. A Bieter's stock
    /// stands at the fourth seat.
    pub(crate) hands: [CardSet; 4],
}

impl Turn {
    /// The turn as it would be if the players of `view` held `hands`, as a [`Sampler`](crate::Sampler) draws them.
    /// A prediction that the view does not know is taken to be an even share of the points.
    ///
    /// # Errors
    /// If the hands are not the unplayed cards, one has the wrong size, or the view's own is another.
    pub fn of_view(view: &View, hands: ByPlayer<CardSet>) -> Result<Self, InvalidValue> {
        let mut history = view.history().clone();
        let are_right = check_disjoint("turn", hands)? == history.unplayed
            && hands.map(CardSet::size) == history.cards_left()
            && view.hand().is_subset(hands[view.seat()]);
        if !are_right {
            let cause = "the hands must be the unplayed cards, each of its right size, and the view's own as it is";
            return Err(InvalidValue::new("turn", cause));
        }
        let even_share = (POINTS_IN_A_TURN / history.rules.seats as u32) as u8;
        for player in PlayerId::ALL {
            if history.has_predicted(player) {
                history.predictions[player].get_or_insert(even_share);
            }
        }
        let played = history.played();
        let hands = PlayerId::ALL.map(|player| hands[player] | played[player]);
        let mut turn = Self { history, hands };
        if let Some(before) = turn
            .history
            .last_count
            .0
            .filter(|_| turn.history.phase() == Phase::Showing)
        {
            turn.step(None).count_again(before);
        }
        Ok(turn)
    }

    /// A turn of which no hand is known.
    pub(crate) fn unseen(history: History) -> Self {
        Self {
            history,
            hands: [CardSet::EMPTY; 4],
        }
    }

    /// The four hands as they were dealt, unless the game is for three or its cards are real.
    pub fn deal(&self) -> Option<Deal> {
        Deal::new(self.hands).ok()
    }

    /// The cards that a player was dealt, if they are known, and otherwise none.
    pub fn dealt_hand(&self, player: PlayerId) -> CardSet {
        let cards = self.known_hand(player);
        match self
            .laid_away()
            .filter(|_| self.is_king(player) && !cards.is_empty())
        {
            Some(laid_away) => (cards | laid_away) - self.history.taken_up,
            None => cards - self.history.taken_up,
        }
    }

    /// What has happened in the turn.
    #[inline]
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The cards that a player still holds, if they are known, and otherwise none.
    #[inline]
    pub fn hand(&self, player: PlayerId) -> CardSet {
        self.known_hand(player) & self.history.unplayed
    }

    #[inline]
    pub(crate) fn known_hand(&self, player: PlayerId) -> CardSet {
        let seats = &self.hands[..self.history.rules.seats];
        seats.get(player.index()).copied().unwrap_or_default()
    }

    /// The cards that the King of a Bieter has laid away, if they are known.
    pub(crate) fn laid_away(&self) -> Option<CardSet> {
        Some(self.hands[STOCK.index()])
            .filter(|cards| self.history.has_laid_away && !cards.is_empty())
    }

    /// The six cards that lay on the table of a Bieter, as far as they are known.
    pub(crate) fn dealt_stock(&self) -> CardSet {
        match self.history.has_stock() && !self.history.has_laid_away {
            true => self.history.table_cards() | self.hands[STOCK.index()],
            false => self.history.table_cards(),
        }
    }

    fn is_king(&self, player: PlayerId) -> bool {
        self.history.king().is_some_and(|(king, _)| king == player)
    }

    /// What a seat may know now.
    #[inline]
    pub fn view(&self, seat: PlayerId) -> View {
        let mut turn = Self::unseen(self.history.clone());
        turn.hands[seat.index()] = self.known_hand(seat);
        if let Some(cards) = self.laid_away().filter(|_| self.is_king(seat)) {
            turn.hands[STOCK.index()] = cards;
        }
        let history = &mut turn.history;
        if history.predicted > 0
            && history.rules.predictions == Predictions::Hidden
            && !history.is_turn_over()
        {
            history.predictions =
                ByPlayer::from_fn(|player| history.predictions[player].filter(|_| player == seat));
        }
        View {
            seat,
            turn,
            named: None,
        }
    }

    /// Every action of the turn so far, in order, with its player.
    pub fn actions(&self) -> impl Iterator<Item = (PlayerId, Action)> + use<> {
        self.history.actions(self.laid_away())
    }

    /// The open hands as they are now, for the playouts and the solver. A full trick counts as collected.
    ///
    /// # Errors
    /// If there is no contract yet, the hands are not all known, or the game is for three or a Molotow.
    pub fn position(&self) -> Result<Position, InvalidValue> {
        let trick = self.history.trick();
        let trick =
            trick.ok_or_else(|| InvalidValue::new("position", "the turn has no contract yet"))?;
        trick.check_usual("position")?;
        if self.hands.contains(&CardSet::EMPTY) && !self.history.unplayed.is_empty() {
            return Err(InvalidValue::new("position", "it needs all four hands"));
        }
        Ok(Position {
            hands: ByPlayer::from_fn(|player| self.hand(player)),
            trick: trick.next_empty().unwrap_or(trick),
        })
    }

    /// Everything that the [next player](History::next_player) may do; nothing once the turn is over.
    #[inline]
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        self.history
            .next_player()
            .map_or(Choices::NONE, |player| self.choices(player))
    }

    /// What `player`, who is due, may do.
    #[inline]
    pub(super) fn choices(&self, player: PlayerId) -> Choices {
        let (history, hand) = (&self.history, self.hand(player));
        match (history.phase(), history.trick()) {
            (Phase::Playing, Some(trick)) => {
                let cards = trick.playable_cards(hand);
                Choices::of_cards(
                    cards,
                    if self.check_weis(player).is_ok() {
                        cards
                    } else {
                        CardSet::EMPTY
                    },
                )
            }
            (Phase::Collecting, _) => Choices::listed(&[Action::Collect]),
            (Phase::Calling, _) => Choices::of_calls(history.calling, &history.rules),
            (Phase::Predicting, _) => Choices::of_predictions(),
            (Phase::Bidding, _) => {
                Choices::of_bids(history.rules.calling, games::open_rungs(history, player))
            }
            (Phase::Discarding, _) if hand.size() == history.hand_size(player) => {
                Choices::of_discards(hand)
            }
            (Phase::Deciding, _) => Choices::listed(&[Action::PlayOn, Action::GiveUp]),
            _ => Choices::NONE,
        }
    }

    /// Carries out an action of the next player, and all that follows from it within this turn.
    ///
    /// # Errors
    /// With the rule that the action breaks. The turn is then unchanged.
    #[inline]
    pub fn apply(&mut self, action: impl Into<Action>) -> Result<(), ActionError> {
        let (player, action) = (
            self.history
                .next_player()
                .unwrap_or(self.history.forehand()),
            action.into(),
        );
        self.check(player, action)?;
        self.carry_out(player, action, None);
        Ok(())
    }

    /// Checks that `player` may do `action` now.
    #[inline]
    pub(crate) fn check(&self, player: PlayerId, action: Action) -> Result<(), ActionError> {
        self.history.check(player, action)?;
        let hand = self.hand(player);
        match (action, self.history.trick()) {
            _ if hand.is_empty() => self.check_unseen(player, action),
            (Action::Play(card), Some(trick)) => Ok(trick.check_card(hand, card)?),
            (Action::PlayWithWeis(card), Some(trick)) => {
                trick.check_card(hand, card)?;
                self.check_weis(player)
            }
            (Action::Discard(_), _) if hand.size() < self.history.hand_size(player) => {
                Err(ActionError::HandUnknown(player))
            }
            (Action::Discard(cards), _) => match (cards - hand).first() {
                Some(card) => Err(IllegalCard {
                    player,
                    card,
                    rule: CardRule::NotInHand,
                }
                .into()),
                None => Ok(()),
            },
            _ => Ok(()),
        }
    }

    /// Checks that `player`, whose card is due, may declare Weis with it.
    #[inline]
    pub(crate) fn check_weis(&self, player: PlayerId) -> Result<(), ActionError> {
        self.history.check_declaring(player)?;
        let weis = self.history.rules.weis_in(self.hand(player)).next();
        weis.map(drop).ok_or(ActionError::NoWeis(player))
    }

    #[inline]
    pub(super) fn step<'a>(&'a mut self, events: Option<&'a mut Vec<Event>>) -> Step<'a> {
        let secrets = Secrets::of(&self.hands[..self.history.rules.seats]);
        Step::new(&mut self.history, secrets, events)
    }

    /// Carries out an action that has been checked.
    #[inline]
    pub(crate) fn carry_out(
        &mut self,
        player: PlayerId,
        action: Action,
        mut events: Option<&mut Vec<Event>>,
    ) {
        let hand = self.known_hand(player);
        if let Action::Discard(cards) = action {
            (self.hands[player.index()], self.hands[STOCK.index()]) = (hand - cards, cards);
        }
        let mut step = self.step(events.as_deref_mut());
        match action {
            Action::Play(card) => step.play(player, card),
            Action::Collect => step.collect(player),
            Action::PlayWithWeis(card) => {
                // A follower may have been told of the Weis already.
                if step.history.declared[player] == 0 {
                    let best = step.history.rules.weis_in(hand).map(Weis::points).max();
                    step.declare(player, best.unwrap_or(0));
                }
                step.play(player, card);
            }
            Action::Call(call) => step.call(player, call),
            Action::Predict(points) => step.predict(player, Some(points)),
            Action::Discard(cards) => step.lay_away(player, Some(cards)),
            Action::PlayOn | Action::GiveUp => step.decide(player, action == Action::PlayOn),
            Action::Concede => step.concede(player),
            Action::Bid(bid) => {
                step.bid(player, bid);
                let stock = self.hands[STOCK.index()];
                if let Some((king, _)) = self.history.king().filter(|_| stock.size() == LAID_AWAY) {
                    self.take_up(king, stock, events);
                }
            }
        }
    }

    /// The King takes the six `cards` of the table.
    pub(super) fn take_up(
        &mut self,
        king: PlayerId,
        cards: CardSet,
        events: Option<&mut Vec<Event>>,
    ) {
        if !self.hands[king.index()].is_empty() {
            self.hands[king.index()] |= cards;
        }
        self.hands[STOCK.index()] = CardSet::EMPTY;
        self.step(events).take_up(king, cards);
    }
}
