//! Playing a record's turns at its table.

use super::steps::{PointsLine, Prediction, Step};
use super::turn_draft::TurnDraft;
use crate::formats::error::{Fault, ReadError, ensure};
use crate::objects::card_set::CardSet;
use crate::table::action::{Action, Phase};
use crate::table::entry::TurnPoints;
use crate::table::setup::{Dealer, Dealing, GivenDeal};
use crate::table::{event::Event, history::History, referee::Table, refusal::ActionError};
use crate::vocabulary::seats::PlayerId;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

pub(super) fn turns(table: &mut Table, turns: &[TurnDraft], format: u32) -> Result<(), ReadError> {
    for (index, draft) in turns.iter().enumerate() {
        let mut turn = Replay {
            table,
            draft,
            index,
            format,
            points: None,
        };
        turn.begin().map_err(|fault| fault.at(draft.deal_line))?;
        for (line, step) in &draft.steps {
            if !matches!(step, Step::Points(_)) {
                turn.enter_open_points()?;
            }
            turn.step(step, *line).map_err(|fault| fault.at(*line))?;
        }
        turn.enter_open_points()?;
    }
    forget_drawn_deals(table);
    Ok(())
}

/// A record shows drawn deals like given ones. As drawn ones again, they keep the table equal to the saved one after
/// an undo too.
fn forget_drawn_deals(table: &mut Table) {
    let (mut dealer, mut given) = (
        Dealer::new(table.dealing()),
        core::mem::take(&mut table.setup.given),
    );
    for (given, turn) in given.iter_mut().zip(table.turns()) {
        let drawn = dealer.deal(table.rules(), turn.history().start);
        if drawn.is_some_and(|(drawn, _)| (drawn.hands, drawn.shown) == (given.hands, given.shown))
        {
            (given.hands, given.shown) = Default::default();
        }
    }
    while given.last() == Some(&GivenDeal::NO_CARDS) {
        given.pop();
    }
    table.setup.given = given;
}

/// Applies an action of `player`, or else of whoever is due.
pub(super) fn act(
    table: &mut Table,
    player: Option<PlayerId>,
    action: Action,
) -> Result<(), ActionError> {
    table.apply(
        player
            .or(table.next_player())
            .unwrap_or(table.history().forehand()),
        action,
    )
}

struct Replay<'a> {
    table: &'a mut Table,
    draft: &'a TurnDraft,
    index: usize,
    format: u32,
    /// The points of this turn that have been read and not yet counted, with their last line.
    points: Option<(usize, TurnPoints)>,
}

impl Replay<'_> {
    fn history(&self) -> &History {
        self.table.turns()[self.index].history()
    }

    fn check_begun(&self) -> Result<(), Fault> {
        let (index, dealt) = (self.index, self.table.turns().len());
        ensure!(
            index < dealt || self.table.phase() != Phase::Over,
            "the game was over in turn {dealt}"
        );
        ensure!(
            index < dealt,
            "turn {dealt} is not finished, so turn {} cannot begin",
            index + 1
        );
        Ok(())
    }

    fn check_running(&self) -> Result<(), Fault> {
        let dealt = self.table.turns().len();
        ensure!(
            self.index + 1 == dealt,
            "turn {} is over: begin turn {dealt}",
            self.index + 1
        );
        Ok(())
    }

    fn check_real(&self) -> Result<(), Fault> {
        ensure!(
            self.table.dealing() == Dealing::Real,
            "this line is for real cards: write \"cards real\" before the first turn"
        );
        Ok(())
    }

    /// Checks that a table that deals has dealt as stated, or tells the deal to one that does not.
    fn begin(&mut self) -> Result<(), Fault> {
        let (draft, turn) = (self.draft, self.index);
        if self.table.dealing() != Dealing::Real {
            // A turn that has not been reached is a deal still to come.
            return if turn < self.table.turns().len() {
                self.check_dealt()
            } else {
                Ok(())
            };
        }
        let mut hands = draft
            .hands
            .into_iter()
            .filter_map(|(seat, hand)| Some((seat, hand?)));
        let (seat, hand) = hands.next().unwrap_or((PlayerId::Player1, CardSet::EMPTY));
        ensure!(
            hands.next().is_none(),
            "with real cards a turn has one hand, or none"
        );
        let face_up = draft.table.map_or(CardSet::EMPTY, |[face_up, _]| face_up);
        let shown = face_up | CardSet::of(draft.shown);
        if (hand, shown, draft.forehand, draft.contract) == Default::default() {
            return Ok(());
        }
        self.check_begun()?;
        let forehand = draft.forehand.unwrap_or(self.history().forehand());
        self.table.hear(
            seat,
            Event::Dealt {
                turn,
                forehand,
                hand,
            },
        )?;
        if !shown.is_empty() {
            let holder = self.history().holder_of_turned_up();
            self.table.hear(
                seat,
                Event::CardsShown {
                    holder,
                    cards: shown,
                },
            )?;
        }
        draft.contract.map_or(Ok(()), |contract| {
            self.table.hear(
                seat,
                Event::ContractSet {
                    chooser: None,
                    contract,
                },
            )
        })
    }

    fn check_dealt(&self) -> Result<(), Fault> {
        let history = self.history();
        let size = history.shape().tricks();
        ensure!(
            self.table.setup.given_for(history.start).is_some(),
            "this turn is dealt {size} cards each"
        );
        let before = self.table.turns()[..self.index].last();
        let forehand = self
            .draft
            .forehand
            .or(before.map(|before| before.history().next_start().forehand));
        let is_dealers = forehand.is_none_or(|forehand| forehand == history.forehand());
        ensure!(
            is_dealers,
            "the dealer, who sits before forehand, does not hold {}",
            history.turned_up
        );
        Ok(())
    }

    fn step(&mut self, step: &Step, line: usize) -> Result<(), Fault> {
        self.check_begun()?;
        match *step {
            Step::Drawn(stated) => {
                let drawn = self
                    .history()
                    .contract()
                    .filter(|_| self.history().chooser().is_none());
                let drawn =
                    drawn.ok_or("these rules draw no contract: write \"call\" or \"contract\"")?;
                ensure!(
                    stated == drawn,
                    "{drawn} is drawn, not {stated}: write \"contract\" to fix one"
                );
                Ok(())
            }
            Step::Score(ref stated) => self.check_score(stated),
            Step::Predict(ref predictions) => self.predict(predictions),
            Step::Declares(points, player) => {
                self.check_real().and_then(|()| self.check_running())?;
                self.table
                    .hear(player, Event::WeisDeclared { player, points })
            }
            Step::Shows(player, cards) => {
                self.check_real()?;
                self.table
                    .hear(player, Event::WeisShown { player, cards })?;
                let all = self.history().weis_cards()[player];
                ensure!(all.is_subset(cards), "{player} shows {all}");
                Ok(())
            }
            Step::Points(ref points) => self.add_points(points, line),
            Step::Action(action, player) => self.act(player, action),
            Step::UnseenDiscard(player) => self
                .check_running()
                .and_then(|()| self.lay_away_unseen(player)),
            Step::Trick(ref trick) => self.check_running().and_then(|()| trick.replay(self.table)),
        }
    }

    fn act(&mut self, player: Option<PlayerId>, action: Action) -> Result<(), Fault> {
        self.check_running()?;
        let is_real = self.table.dealing() == Dealing::Real;
        if let Action::Call(_) = action {
            ensure!(
                self.history().contract().is_none(),
                "the turn already has its contract"
            );
            let is_unseen = |king| self.table.turn().hand(king).is_empty();
            if self.table.phase() == Phase::Discarding
                && self.table.next_player().is_some_and(is_unseen)
            {
                self.lay_away_unseen(None)?;
            }
        }
        act(self.table, player, action)?;
        match (self.draft.table, self.table.next_player()) {
            (Some([face_up, face_down]), Some(king))
                if is_real && self.table.phase() == Phase::Discarding && !face_down.is_empty() =>
            {
                self.table.hear(
                    king,
                    Event::CardsShown {
                        holder: Some(king),
                        cards: face_up | face_down,
                    },
                )
            }
            _ => Ok(()),
        }
    }

    fn lay_away_unseen(&mut self, player: Option<PlayerId>) -> Result<(), Fault> {
        self.check_real()?;
        let player = player
            .or(self.table.next_player())
            .unwrap_or(PlayerId::Player1);
        self.table.hear(
            player,
            Event::LaidAway {
                player,
                cards: None,
            },
        )
    }

    /// Makes the predictions in the order of play, whichever player is forehand, or lays hidden ones open.
    fn predict(&mut self, predictions: &[Prediction]) -> Result<(), Fault> {
        let (history, is_real) = (self.history(), self.table.dealing() == Dealing::Real);
        let (seats, forehand) = (history.rules().players().len(), history.forehand());
        let is_due = history.phase() == Phase::Predicting;
        ensure!(
            is_due || history.phase() != Phase::Dealing || history.is_turn_over(),
            "the trump comes before the predictions: write \"contract\""
        );
        ensure!(
            is_due || history.has_predicted(forehand),
            "only a Differenzler has predictions"
        );
        ensure!(is_due || is_real, "the turn already has its predictions");
        ensure!(
            predictions.len() == seats,
            "this game has {seats} predictions, not {}",
            predictions.len()
        );
        for player in (0..seats).map(|steps| forehand.after_among(steps, seats)) {
            let (has_predicted, known) = (
                self.history().has_predicted(player),
                self.history().prediction(player),
            );
            match (predictions[player.index()], known) {
                (Prediction::StillToCome, _) => {}
                (Prediction::Hidden, _) if has_predicted => {}
                (Prediction::Known(points), Some(known)) => ensure!(
                    points == known,
                    "{player} has predicted {known}, not {points}"
                ),
                (Prediction::Known(points), None) if !has_predicted => {
                    self.table.apply(player, Action::Predict(points))?
                }
                (Prediction::Known(points), None) => self.table.hear(
                    player,
                    Event::Predicted {
                        player,
                        points: Some(points),
                    },
                )?,
                (Prediction::Hidden, _) => {
                    self.check_real()?;
                    self.table.hear(
                        player,
                        Event::Predicted {
                            player,
                            points: None,
                        },
                    )?;
                }
            }
        }
        Ok(())
    }

    fn add_points(&mut self, stated: &PointsLine, line: usize) -> Result<(), Fault> {
        self.check_real()?;
        let (_, mut points) = self.points.take().unwrap_or_default();
        let sides = self.history().sides().iter();
        let (given, what) = match *stated {
            PointsLine::Weis(player, sum) => (
                core::mem::replace(&mut points.weis[player], sum) > 0,
                "this player's Weis",
            ),
            PointsLine::TrickWeis(player, sum) => {
                points.trick_weis[player] = points.trick_weis[player].saturating_add(sum);
                (false, "")
            }
            PointsLine::Stoeck(player) => (points.stoeck.replace(player).is_some(), "Stöck"),
            PointsLine::ZeroTrick(player) => (
                core::mem::replace(&mut points.zero_trick[player], true),
                "this trick",
            ),
            PointsLine::First(player) => (points.first.replace(player).is_some(), "who was first"),
            PointsLine::Cards(ref cards, match_by) => {
                let (count, due) = (cards.len(), sides.len());
                ensure!(
                    count == due || count == 0,
                    "the points of this game have {due} numbers, not {count}"
                );
                sides
                    .zip(cards)
                    .for_each(|(side, &taken)| points.cards[side.first()] = taken);
                self.check_running()?;
                return Ok(self.table.enter(TurnPoints { match_by, ..points })?);
            }
        };
        ensure!(!given, "{what} is given twice");
        self.points = Some((line, points));
        Ok(())
    }

    /// Counts Weis and Stöck that no card points follow: they have ended the game, or Stöck was shown early.
    fn enter_open_points(&mut self) -> Result<(), ReadError> {
        let Some((line, points)) = self.points.take() else {
            return Ok(());
        };
        let entered = self
            .check_running()
            .and_then(|()| Ok(self.table.enter(points)?));
        let is_stoeck_alone = points
            == TurnPoints {
                stoeck: points.stoeck,
                ..TurnPoints::default()
            };
        let is_by_points = self.history().entered.is_some();
        match points
            .stoeck
            .filter(|_| entered.is_err() && is_stoeck_alone && !is_by_points)
        {
            Some(player) => self.table.hear(player, Event::StoeckShown { player }),
            None => entered,
        }
        .map_err(|fault| fault.at(line))
    }

    fn check_score(&self, stated: &[i64]) -> Result<(), Fault> {
        let history = self.history();
        let totals: Vec<i64> = history
            .totals()
            .iter()
            .map(|(_, total)| total.into())
            .collect();
        ensure!(
            stated.len() == totals.len(),
            "the score of this game has {} numbers, not {}",
            totals.len(),
            stated.len()
        );
        // Formats 1 and 2 were written when Stöck was not shown early for the Berg.
        let early = history
            .stoeck()
            .filter(|_| self.format < 3 && !(history.stoeck_cards & history.unplayed).is_empty());
        let lacks_only_stoeck = early.is_some_and(|holder| {
            let mut without = totals.clone();
            without[holder.team().index()] -=
                i64::from(history.rules().stoeck_points() * history.factor());
            without == stated
        });
        let text = |totals: &[i64]| {
            totals
                .iter()
                .map(i64::to_string)
                .collect::<Vec<String>>()
                .join(" to ")
        };
        ensure!(
            totals == stated || lacks_only_stoeck,
            "the score is {}, not {}",
            text(&totals),
            text(stated)
        );
        Ok(())
    }
}
