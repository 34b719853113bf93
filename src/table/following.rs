//! Following a turn whose hands are not all known: taking what happens at the table, and refusing what cannot be.

use super::action::{Action, Call, Phase};
use super::games::bieter::{FACE_UP, LAID_AWAY};
use super::{event::Event, history::History, refusal::ActionError, start::Start, turn::Turn};
use crate::objects::{card_set::CardSet, errors::StepError, trick::Trick};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::checks::MAX_TARGET;
use crate::rules::options::Calling;
use crate::rules::results::Outcome;
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::support::fault::{Fault, ensure};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::PlayerId;
use alloc::vec::Vec;

pub(super) type Events<'a> = Option<&'a mut Vec<Event>>;

impl Event {
    /// The action that this event tells of, with its player, if it tells all of one.
    pub(crate) fn action(self) -> Option<(PlayerId, Action)> {
        Some(match self {
            Self::Pushed { player } => (player, Call::Push.into()),
            Self::Bid { player, bid } => (player, bid.into()),
            Self::LaidAway { player, cards } => (player, Action::Discard(cards?)),
            Self::PlayedOn { player } => (player, Action::PlayOn),
            Self::GaveUp { player } => (player, Action::GiveUp),
            Self::CardPlayed { player, card } => (player, card.into()),
            Self::TrickCollected { winner, .. } => (winner, Action::Collect),
            Self::Conceded { player } => (player, Action::Concede),
            _ => return None,
        })
    }
}

impl Turn {
    /// Checks an action of a player whose hand is not known: some deal must fit it.
    pub(super) fn check_unseen(&self, player: PlayerId, action: Action) -> Result<(), ActionError> {
        let cards = match action {
            Action::Play(card) => card.into(),
            Action::Discard(cards) => cards,
            Action::PlayWithWeis(_) => return Err(ActionError::HandUnknown(player)),
            _ => return Ok(()),
        };
        let elsewhere = self
            .hands
            .into_iter()
            .fold(!self.history.unplayed, CardSet::union);
        let misfit = (cards & elsewhere).first().or_else(|| {
            let mut after = self.clone();
            after.carry_out(player, action, None);
            cards.first().filter(|_| after.check_fit().is_err())
        });
        misfit.map_or(Ok(()), |card| Err(ActionError::CannotHold { player, card }))
    }

    /// Takes an action of the next player as a reader finds it, which looks at the hands only when it has all.
    pub(crate) fn take_on_trust(&mut self, action: Action) -> Result<(), Fault> {
        let player = self
            .history
            .next_player()
            .unwrap_or(self.history.forehand());
        self.history.check(player, action)?;
        if let Some(card) = action
            .card()
            .filter(|&card| !self.history.unplayed.contains(card))
        {
            return Err(StepError::AlreadyPlayed(card).into());
        }
        self.carry_out(player, action, None);
        Ok(())
    }

    /// Plays the cards of `trick` on trust. It must be the one that is due.
    pub(crate) fn take_trick(&mut self, trick: Trick) -> Result<(), Fault> {
        trick
            .plays()
            .try_for_each(|(_, card)| self.take_on_trust(card.into()))?;
        ensure!(
            self.history.trick() == Some(trick),
            "\"{trick}\" does not follow the trick before"
        );
        Ok(())
    }

    pub(crate) fn check_fit(&self) -> Result<(), Fault> {
        Ok(self
            .history
            .check_some_deal_fits(self.hands.into(), |_, _| false)?)
    }

    /// Takes an event as `seat` sees it. After an error the turn is half changed, so give it a copy first.
    ///
    /// An event that only tells what follows from earlier ones is checked, and changes nothing.
    pub(crate) fn follow(
        &mut self,
        seat: PlayerId,
        event: Event,
        events: Events<'_>,
    ) -> Result<(), Fault> {
        let history = &self.history;
        if let Event::TrickCollected { trick, .. } = event {
            ensure!(
                history.trick() == Some(trick),
                "\"{trick}\" is not on the table"
            );
        }
        match event {
            Event::Dealt {
                turn,
                forehand,
                hand,
            } => self.take_deal(seat, turn, forehand, hand)?,
            Event::CardsShown { holder, cards } => self.see_cards(holder, cards, events)?,
            Event::ContractSet { chooser, contract } => {
                self.hear_contract(chooser, contract, events)?
            }
            Event::RowChosen { side, row } => {
                ensure!(
                    history.filled_row() == Some((side, row)),
                    "that row has not been called"
                );
            }
            Event::Predicted { player, points } => self.hear_prediction(player, points, events)?,
            Event::LaidAway {
                player,
                cards: None,
            } => {
                history.check(
                    player,
                    Action::Discard(CardSet::ALL_CARDS.iter().take(LAID_AWAY).collect()),
                )?;
                ensure!(
                    self.known_hand(player).is_empty(),
                    "{player} knows which cards are laid away"
                );
                self.step(events).lay_away(player, None);
            }
            Event::WeisDeclared { player, points } => self.hear_weis(player, points, events)?,
            Event::WeisShown { player, cards } => {
                self.see_weis(player, cards, events)?;
                self.check_shown_weis_is_best(player)?;
            }
            Event::StoeckShown { player } => self.see_stoeck(player, events)?,
            Event::Scored(entry) => self.see_entry(entry, events)?,
            Event::TrumpMade { trump, .. } => {
                ensure!(
                    history.contract() == Some(trump.into()),
                    "no card has made {trump} the trump"
                );
            }
            Event::BergReached(team) => ensure!(
                // A table tells the Berg between two Weis, which are counted here only when all are shown.
                history.count.berg == Some(team) || history.phase() == Phase::Showing,
                "{team} has not reached the Berg"
            ),
            Event::TurnVoided => {
                ensure!(
                    history.is_turn_over() && history.contract().is_none(),
                    "the turn is not void"
                );
            }
            Event::TurnEnded(score) => {
                ensure!(
                    history.is_turn_over() && history.turn_score() == score,
                    "the turn has not ended with that score"
                );
            }
            Event::GameEnded(outcome) => self.hear_outcome(outcome)?,
            _ => {
                let (player, action) = event.action().expect("all other events are actions");
                self.check(player, action)?;
                self.carry_out(player, action, events);
            }
        }
        self.check_fit()
    }

    fn take_deal(
        &mut self,
        seat: PlayerId,
        turn: usize,
        forehand: PlayerId,
        hand: CardSet,
    ) -> Result<(), Fault> {
        let history = &self.history;
        let start = match history.phase() {
            Phase::Over => return Err(ActionError::GameOver.into()),
            _ if history.is_turn_over() => history.next_start(),
            _ if history.is_untouched() => history.start,
            _ => return Err(format_args!("turn {} is not over", history.turn_index() + 1).into()),
        };
        ensure!(
            turn == start.turn,
            "the turn to be dealt has the index {}, not {turn}",
            start.turn
        );
        for player in [forehand]
            .into_iter()
            .chain((!hand.is_empty()).then_some(seat))
        {
            ensure!(
                history.rules.players().contains(&player),
                "{}",
                ActionError::NoSuchPlayer(player)
            );
        }
        *self = Self::unseen(History::new(
            history.rules.clone(),
            Start { forehand, ..start },
        ));
        let (held, due) = (hand.size(), self.history.shape().tricks());
        ensure!(
            held == due || held == 0,
            "{seat} has {held} cards, not {due}"
        );
        self.hands[seat.index()] = hand;
        Ok(())
    }

    fn see_cards(
        &mut self,
        holder: Option<PlayerId>,
        cards: CardSet,
        events: Events<'_>,
    ) -> Result<(), Fault> {
        let history = &self.history;
        if let Some(king) = holder.filter(|&king| history.is_due(king, Phase::Discarding)) {
            ensure!(
                history.taken_up.is_empty(),
                "the King has taken his cards already"
            );
            let are_the_six = cards.size() == LAID_AWAY && history.turned_up.is_subset(cards);
            ensure!(
                are_the_six,
                "the King takes six cards, with the three that lie face up"
            );
            ensure!(
                (cards & self.known_hand(king)).is_empty(),
                "{king} was dealt {}",
                cards & self.known_hand(king)
            );
            self.take_up(king, cards, events);
            return Ok(());
        }
        ensure!(
            history.is_untouched(),
            "cards are turned up only with the deal"
        );
        let are_right = match history.rules.calling {
            Calling::Bieter => cards.size() == if history.has_stock() { FACE_UP } else { 1 },
            _ => {
                history.turn_index() == 0
                    && history.rules.opening_card.map(CardSet::from) == Some(cards)
            }
        };
        ensure!(are_right, "this deal does not turn up {cards}");
        ensure!(
            holder == history.holder_of_turned_up(),
            "another has the cards that this deal turns up"
        );
        self.step(events).turn_up(cards);
        Ok(())
    }

    fn hear_contract(
        &mut self,
        chooser: Option<PlayerId>,
        contract: Contract,
        events: Events<'_>,
    ) -> Result<(), Fault> {
        let history = &self.history;
        match chooser {
            // A bid or a card has set it.
            _ if (history.contract(), history.chooser) == (Some(contract), chooser) => {}
            Some(player) => {
                self.check(player, contract.into())?;
                self.carry_out(player, contract.into(), events);
            }
            None => {
                let is_played = history.rules.contracts.contains(contract)
                    && (contract.trump().is_some() || history.king().is_none());
                ensure!(
                    history.takes_a_given_contract(),
                    "no contract can be set now without a call"
                );
                ensure!(is_played, "{contract} is not played under these rules");
                self.step(events).set_contract(contract, None);
            }
        }
        Ok(())
    }

    fn hear_prediction(
        &mut self,
        player: PlayerId,
        points: Option<u32>,
        events: Events<'_>,
    ) -> Result<(), Fault> {
        if !self.history.has_predicted(player) {
            self.history
                .check(player, Action::Predict(points.unwrap_or(0)))?;
            self.step(events).predict(player, points);
            return Ok(());
        }
        // One that was hidden is laid open.
        let points = points.ok_or_else(|| alloc::format!("{player} has predicted already"))?;
        ensure!(
            points <= POINTS_IN_A_TURN,
            "{}",
            ActionError::PredictionTooHigh { player, points }
        );
        let known = *self.history.predictions[player].get_or_insert(points as u8);
        ensure!(
            u32::from(known) == points,
            "{player} has predicted {known}, not {points}"
        );
        if let Some(before) = self
            .history
            .last_count
            .0
            .filter(|_| self.history.phase() == Phase::Showing)
        {
            self.step(events).count_again(before);
        }
        Ok(())
    }

    /// A line of a table's sheet is news only where it shows what was hidden, or the points that a team began with.
    fn see_entry(&mut self, entry: ScoreEntry, events: Events<'_>) -> Result<(), Fault> {
        let history = &self.history;
        let is_here =
            entry.turn == history.turn_index() && history.totals().get(entry.side).is_some();
        ensure!(is_here, "the line is of another turn or another game");
        match entry.item {
            ScoreItem::Weis(player, weis) => self.see_weis(player, weis.cards(), events),
            ScoreItem::Stoeck(player) => self.see_stoeck(player, events),
            ScoreItem::Penalty { prediction, .. } if history.has_predicted(entry.side.first()) => {
                self.hear_prediction(entry.side.first(), Some(prediction), events)
            }
            ScoreItem::Carried => {
                let limit = history
                    .target(entry.side)
                    .unwrap_or(MAX_TARGET)
                    .cast_signed();
                let is_first = entry.turn == 0
                    && history.is_untouched()
                    && history.totals().of(entry.side) == 0;
                let fits = entry.side.team().is_some() && (1..limit).contains(&entry.points);
                ensure!(
                    is_first && fits,
                    "a team begins the game with points below its target, or with none"
                );
                self.step(events)
                    .carry(entry.side, entry.points.unsigned_abs());
                Ok(())
            }
            ScoreItem::Cards | ScoreItem::WeisPoints(_) if history.game().writes_each_trick() => {
                Err("a turn that is entered by its points cannot be followed".into())
            }
            _ => Ok(()),
        }
    }

    /// Takes over the one thing of an outcome that a hidden card can change: an unshown Stöck saves from Schneider.
    fn hear_outcome(&mut self, told: Outcome) -> Result<(), Fault> {
        let own = self.history.outcome().ok_or("the game is not over")?;
        let may_be_saved = !self.history.stoeck_cards.is_empty() && self.history.stoeck().is_none();
        let is_saved = may_be_saved
            && told
                == Outcome {
                    schneider: None,
                    ..own
                };
        ensure!(
            told == own || is_saved,
            "the game has not come out that way"
        );
        self.history.count.outcome = Some(told);
        Ok(())
    }
}
