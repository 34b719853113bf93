//! Adding one public fact to a history: the checks that need no hand, and all that follows from the fact.

use super::action::{Action, Call, Phase};
use super::auction::Bid;
use super::calling::CallingRound;
use super::count::Moment;
use super::games::bieter::LAID_AWAY;
use super::{event::Event, history::History, refusal::ActionError, secrets::Secrets};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::options::WeisRule;
use crate::rules::weis;
use crate::vocabulary::{contract::Contract, seats::PlayerId, side::Side};
use alloc::vec::Vec;

impl History {
    /// Checks that `player` may do `action` now, as far as that can be told without their hand.
    #[inline]
    pub(super) fn check(&self, player: PlayerId, action: Action) -> Result<(), ActionError> {
        let phase = self.phase();
        match (action, phase, self.next_player()) {
            (_, Phase::Over, _) => Err(ActionError::GameOver),
            _ if player.index() >= self.rules.seats => Err(ActionError::NoSuchPlayer(player)),
            (Action::Concede, ..) => Ok(()),
            (.., Some(due)) if player != due => Err(ActionError::OutOfTurn { player, due }),
            (Action::Play(_) | Action::PlayWithWeis(_), Phase::Playing, _)
            | (Action::Collect, Phase::Collecting, _)
            | (Action::PlayOn | Action::GiveUp, Phase::Deciding, _)
            | (Action::Predict(0..=POINTS_IN_A_TURN), Phase::Predicting, _) => Ok(()),
            (Action::Predict(points), Phase::Predicting, _) => {
                Err(ActionError::PredictionTooHigh { player, points })
            }
            (Action::Call(call), Phase::Calling, _) => self.calling.check(&self.rules, call),
            (Action::Bid(bid), Phase::Bidding, _) => self.game().rung(self, player, bid).map(drop),
            (Action::Discard(cards), Phase::Discarding, _) => match cards.size() {
                LAID_AWAY => Ok(()),
                count => Err(ActionError::DiscardCount { player, count }),
            },
            _ => Err(ActionError::WrongPhase { player, phase }),
        }
    }

    /// Checks that a Weis may go with the card that is due from `player`.
    #[inline]
    pub(super) fn check_declaring(&self, player: PlayerId) -> Result<(), ActionError> {
        if self.rules.weis() == WeisRule::Off {
            Err(ActionError::WeisNotPlayed(player))
        } else if self.count.trick.is_some_and(|trick| trick.index() > 0) {
            Err(ActionError::WeisTooLate(player))
        } else {
            Ok(())
        }
    }

    /// Whether the contract may be set now without a call: drawn, given with the deal, or named by a card.
    pub(super) fn takes_a_given_contract(&self) -> bool {
        let is_uncalled = self.phase() == Phase::Calling && !self.pushed();
        let awaits_trump = self.phase() == Phase::Dealing && !self.is_turn_over();
        awaits_trump || is_uncalled && self.start.open_rows.is_none() && !self.has_stock()
    }

    #[inline]
    pub(super) fn ask(&mut self, player: PlayerId, phase: Phase) {
        (self.count.due, self.count.phase) = (Some(player), phase);
    }

    /// Goes into a phase in which no player acts.
    pub(super) fn wait(&mut self, phase: Phase) {
        (self.count.due, self.count.phase) = (None, phase);
    }

    pub(super) fn lay_first_trick(&mut self, contract: Contract, leader: PlayerId) {
        let trick = self.rules.first_trick(contract, leader);
        self.count.trick = Some(trick.with_shape(self.shape()));
        self.set_stoeck_cards(contract);
    }

    /// Notes which cards are Stöck under `contract`. Neither may have been played.
    pub(super) fn set_stoeck_cards(&mut self, contract: Contract) {
        let counts =
            |cards: &CardSet| self.rules.stoeck_points > 0 && cards.is_subset(self.unplayed);
        self.stoeck_cards = weis::stoeck(contract).filter(counts).unwrap_or_default();
    }
}

/// A history while it takes a fact that has been checked.
pub(super) struct Step<'a> {
    pub(super) history: &'a mut History,
    pub(super) secrets: Secrets<'a>,
    /// Where the events go, if anybody keeps them. They hold what is hidden too.
    pub(super) events: Option<&'a mut Vec<Event>>,
    /// The side that has reached its target in this step.
    pub(super) winner: Option<Side>,
}

impl<'a> Step<'a> {
    #[inline]
    pub(super) fn new(
        history: &'a mut History,
        secrets: Secrets<'a>,
        events: Option<&'a mut Vec<Event>>,
    ) -> Self {
        Self {
            history,
            secrets,
            events,
            winner: None,
        }
    }

    #[inline]
    pub(super) fn tell(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push(event);
        }
    }

    /// The trick of a turn that has its contract.
    #[inline]
    pub(super) fn trick(&self) -> Trick {
        self.history
            .count
            .trick
            .expect("cards are played under a contract")
    }

    /// Everybody sees `cards` at the deal. In a Bieter's later turns that card names the trump.
    pub(super) fn turn_up(&mut self, cards: CardSet) {
        self.history.turned_up = cards;
        let holder = self.history.holder_of_turned_up();
        self.tell(Event::CardsShown { holder, cards });
        if let Some(card) = cards.first().filter(|_| self.history.king().is_some()) {
            self.set_contract(card.color().into(), None);
        }
    }

    pub(super) fn call(&mut self, player: PlayerId, call: Call) {
        match call.contract() {
            Some(contract) => {
                self.history.row = call.row();
                self.set_contract(contract, Some(player));
            }
            None => {
                self.history.calling = self.history.calling.pushed();
                self.history
                    .ask(self.history.calling.caller(), Phase::Calling);
                self.tell(Event::Pushed { player });
            }
        }
    }

    pub(super) fn set_contract(&mut self, contract: Contract, chooser: Option<PlayerId>) {
        let history = &mut *self.history;
        history.chooser = chooser;
        history.lay_first_trick(
            contract,
            history.rules.leader(contract, history.forehand(), chooser),
        );
        self.tell(Event::ContractSet { chooser, contract });
        if let Some((side, row)) = self.history.filled_row() {
            self.tell(Event::RowChosen { side, row });
        }
        self.history.game().after_contract(self);
    }

    pub(super) fn bid(&mut self, player: PlayerId, bid: Bid) {
        let game = self.history.game();
        let rung = game
            .rung(self.history, player, bid)
            .expect("the bid was checked");
        self.history.auction.add(rung);
        self.tell(Event::Bid { player, bid });
        let standing = self.history.auction.now;
        self.history.ask(standing.due, Phase::Bidding);
        if standing.highest.is_some() {
            game.after_bid(self);
        } else if usize::from(standing.passes) == self.history.rules.seats {
            self.history.count.is_turn_over = true;
            self.tell(Event::TurnVoided);
            self.end_turn();
        }
    }

    /// The King takes the six cards of the table, and shows them.
    pub(super) fn take_up(&mut self, king: PlayerId, cards: CardSet) {
        self.history.taken_up = cards;
        self.tell(Event::CardsShown {
            holder: Some(king),
            cards,
        });
    }

    pub(super) fn lay_away(&mut self, player: PlayerId, cards: Option<CardSet>) {
        self.history.has_laid_away = true;
        self.history.calling = CallingRound::new(player);
        self.history.ask(player, Phase::Calling);
        self.tell(Event::LaidAway { player, cards });
    }

    pub(super) fn decide(&mut self, player: PlayerId, plays_on: bool) {
        self.history.kings_choice = Some(plays_on);
        if plays_on {
            self.tell(Event::PlayedOn { player });
            self.begin_play();
        } else {
            self.tell(Event::GaveUp { player });
            self.count(Moment::GivenUp);
        }
    }

    pub(super) fn predict(&mut self, player: PlayerId, points: Option<u32>) {
        let history = &mut *self.history;
        history.predictions[player] = points.map(|points| points as u8);
        history.predicted += 1;
        history.ask(
            player.after_among(1, history.rules.seats),
            Phase::Predicting,
        );
        self.tell(Event::Predicted { player, points });
        if usize::from(self.history.predicted) == self.history.rules.seats {
            self.begin_play();
        }
    }

    pub(super) fn begin_play(&mut self) {
        self.history.ask(self.trick().player(0), Phase::Playing);
        self.count(Moment::BeforeFirstCard);
    }

    pub(super) fn declare(&mut self, player: PlayerId, points: u32) {
        self.history.declared[player] = points;
        self.history.last_count.0 = None;
        self.tell(Event::WeisDeclared { player, points });
    }

    #[inline]
    pub(super) fn play(&mut self, player: PlayerId, card: Card) {
        let before = self.trick();
        let trick = before.with_card(card);
        let history = &mut *self.history;
        (history.count.trick, history.last_count.0) = (Some(trick), None);
        history.unplayed = history.unplayed.remove(card);
        (history.count.due, history.count.phase) = match trick.next_player() {
            Some(next) => (Some(next), Phase::Playing),
            None => (trick.winning_player(), Phase::Collecting),
        };
        self.tell(Event::CardPlayed { player, card });
        if !trick.is_usual() && trick.trump() != before.trump() {
            super::games::molotow::make_trump(self, player);
        } else if self.history.stoeck_cards.contains(card) {
            self.count_played_stoeck(player);
        }
    }

    pub(super) fn collect(&mut self, winner: PlayerId) {
        let trick = self.trick();
        self.history.collected[trick.index()] = trick.0;
        self.tell(Event::TrickCollected { winner, trick });
        self.count(Moment::TrickCollected);
    }

    pub(super) fn concede(&mut self, player: PlayerId) {
        (self.history.conceded, self.history.last_count.0) = (Some(player), None);
        self.tell(Event::Conceded { player });
        self.end_game();
    }
}
