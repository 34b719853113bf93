//! A view comes from across a network, and bots rely on it. So an onlooker follows its turn again, and all must fit.

use super::view::{Further, ViewForm};
use crate::formats::error::{Fault, ensure};
use crate::objects::{card_set::CardSet, trick::Trick, turn_state::TurnState};
use crate::rules::options::WeisLapse;
use crate::rules::weis::Weis;
use crate::table::action::{Action, Call, Phase};
use crate::table::games::bieter::LAID_AWAY;
use crate::table::{event::Event, history::History, turn::Turn, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::format;

impl ViewForm {
    pub(super) fn build(self) -> Result<View, Fault> {
        let further = self.further.clone().unwrap_or_default();
        let replayed = Replay::begin(&self, &further).and_then(Replay::finish);
        replayed.or_else(|fault| {
            self.without_history()
                .ok_or_else(|| Fault(format!("invalid view: {}", fault.0)))
        })
    }

    /// The view, if it was made from a bare state.
    fn without_history(&self) -> Option<View> {
        let view = View::of_state(self.rules.clone(), self.seat, self.hand, self.state?).ok()?;
        let form = Self::of(&view);
        // Older releases wrote the whole score here, and never that the game is over.
        let score_before = if self.score_before == view.score() {
            self.score_before
        } else {
            form.score_before
        };
        let game_over = form.game_over && self.game_over;
        (Self {
            score_before,
            game_over,
            ..form
        } == *self)
            .then_some(view)
    }
}

struct Replay<'a> {
    form: &'a ViewForm,
    further: &'a Further,
    turn: Turn,
}

impl<'a> Replay<'a> {
    fn begin(form: &'a ViewForm, further: &'a Further) -> Result<Self, Fault> {
        let history = History::new(form.rules.clone(), form.start(further)?);
        let is_past_target = |(side, total): (_, i32)| {
            history
                .target(side)
                .is_some_and(|target| total >= target.cast_signed())
        };
        // Where whole turns are written, the game goes on while the teams are level.
        let past = history
            .totals()
            .iter()
            .filter(|&total| is_past_target(total))
            .count();
        let goes_on = past == 0 || past == 2 && !history.may_end_in_mid_turn();
        ensure!(
            goes_on,
            "no turn begins with the score {}",
            form.score_before
        );
        Ok(Self {
            form,
            further,
            turn: Turn::unseen(history),
        })
    }

    fn history(&self) -> &History {
        self.turn.history()
    }

    fn follow(&mut self, event: Event) -> Result<(), Fault> {
        self.turn.follow(self.form.seat, event, None)
    }

    fn stated_trick(&self) -> Option<Trick> {
        self.form.state.map(TurnState::trick).or(self.further.trick)
    }

    fn finish(mut self) -> Result<View, Fault> {
        let (form, further) = (self.form, self.further);
        self.open()?;
        let history = self.history();
        ensure!(
            history.chooser() == form.chooser,
            "the chooser does not fit the calls"
        );
        ensure!(
            (history.pushed(), history.row()) == (form.pushed, form.row),
            "the pushes or the row do not fit the calls"
        );
        self.play()?;
        if let Some(points) = further.entered {
            self.turn.enter(points, None)?;
        }
        if let Some(player) = further.conceded {
            self.follow(Event::Conceded { player })?;
        }
        let history = self.history();
        let is_counted_alike = (history.state(), history.trick())
            == (form.state, self.stated_trick())
            && (history.declared, history.weis_cards(), history.stoeck())
                == (form.declared_weis, form.weis_cards, form.stoeck);
        ensure!(
            is_counted_alike,
            "the state does not follow from the tricks, Weis and Stöck"
        );
        let is_over = history.phase() == Phase::Over;
        ensure!(
            form.game_over == is_over,
            "the game is {}over",
            if is_over { "" } else { "not " }
        );
        self.take_what_hidden_cards_decided()?;
        self.with_hand()
    }

    /// All before the first card.
    fn open(&mut self) -> Result<(), Fault> {
        let (form, further) = (self.form, self.further);
        let cards = further.turned_up | CardSet::of(form.opening_card);
        if !cards.is_empty() {
            let is_the_rules = form.opening_card.is_none()
                || form.turn == 0 && form.opening_card == form.rules.opening_card();
            ensure!(is_the_rules, "the opening card is not the rules'");
            self.follow(Event::CardsShown {
                holder: self.history().holder_of_turned_up(),
                cards,
            })?;
        }
        further
            .bids
            .iter()
            .try_for_each(|&bid| self.turn.take_on_trust(bid.into()))?;
        let king = self.history().next_player();
        if !further.taken_up.is_empty() {
            self.follow(Event::CardsShown {
                holder: king,
                cards: further.taken_up,
            })?;
        }
        if further.laid_away.is_some() {
            self.follow(Event::LaidAway {
                player: king.unwrap_or(form.seat),
                cards: None,
            })?;
        }
        (0..form.pushes.unwrap_or(form.pushed.into()))
            .try_for_each(|_| self.turn.take_on_trust(Call::Push.into()))?;
        if let Some(contract) = self
            .stated_trick()
            .map(Trick::contract)
            .filter(|_| self.history().trick().is_none())
        {
            match (form.chooser, form.row) {
                (None, _) => self.follow(Event::ContractSet {
                    chooser: None,
                    contract,
                })?,
                (Some(_), None) => self.turn.take_on_trust(contract.into())?,
                (Some(_), Some(row)) => self
                    .turn
                    .take_on_trust(Call::Row { contract, row }.into())?,
            }
        }
        ensure!(
            further.predicted <= form.rules.players().len(),
            "there are more predictions than players"
        );
        for steps in 0..further.predicted {
            let player = form
                .forehand
                .0
                .after_among(steps, form.rules.players().len());
            self.follow(Event::Predicted {
                player,
                points: further.predictions[player],
            })?;
        }
        let are_made =
            ByPlayer::from_fn(|player| self.history().prediction(player)) == further.predictions;
        ensure!(are_made, "a prediction is stated that has not been made");
        let choice = further.plays_on.map(|plays_on| {
            if plays_on {
                Action::PlayOn
            } else {
                Action::GiveUp
            }
        });
        choice.map_or(Ok(()), |choice| self.turn.take_on_trust(choice))
    }

    fn play(&mut self) -> Result<(), Fault> {
        let form = self.form;
        let on_table = self
            .stated_trick()
            .filter(|trick| form.collected.last() != Some(trick));
        if form.collected.is_empty() && self.further.entered.is_none() {
            self.show_early_stoeck()?;
        }
        for (number, &trick) in (1..).zip(&form.collected) {
            self.play_trick(trick)?;
            ensure!(
                trick.is_full(),
                "\"{trick}\" is collected before it is full"
            );
            self.turn.take_on_trust(Action::Collect)?;
            if number == form.collected.len() {
                self.show_early_stoeck()?;
            }
            self.show_weis(trick)?;
        }
        on_table.map_or(Ok(()), |trick| self.play_trick(trick))?;
        self.declare()
    }

    fn play_trick(&mut self, trick: Trick) -> Result<(), Fault> {
        for (_, card) in trick.plays() {
            self.declare()?;
            self.turn.take_on_trust(card.into())?;
        }
        ensure!(
            self.history().trick() == Some(trick),
            "\"{trick}\" does not follow the trick before"
        );
        Ok(())
    }

    /// Declares the Weis of the player whose first card is due, if they have one.
    fn declare(&mut self) -> Result<(), Fault> {
        let history = self.history();
        let is_first_trick = history.phase() == Phase::Playing && history.last_trick().is_none();
        match history
            .next_player()
            .map(|player| (player, self.form.declared_weis[player]))
        {
            Some((player, points @ 1..)) if is_first_trick => {
                self.follow(Event::WeisDeclared { player, points })
            }
            _ => Ok(()),
        }
    }

    /// Shows the stated Weis, if they count with `trick`.
    fn show_weis(&mut self, trick: Trick) -> Result<(), Fault> {
        let taker = trick
            .winning_player()
            .map(|winner| self.history().side_of(winner));
        let never_lapses = self.form.rules.weis_lapse() == WeisLapse::Never;
        for (player, cards) in self
            .form
            .weis_cards
            .into_iter()
            .filter(|(_, cards)| !cards.is_empty())
        {
            let counts_now = never_lapses || taker.is_some_and(|taker| taker.contains(player));
            if counts_now && self.history().weis_cards()[player].is_empty() {
                self.follow(Event::WeisShown { player, cards })?;
            }
        }
        Ok(())
    }

    /// A Stöck that was shown before its second card comes with the last count, since the form does not say when.
    fn show_early_stoeck(&mut self) -> Result<(), Fault> {
        let on_table = self.stated_trick().map_or(CardSet::EMPTY, Trick::cards);
        let is_played_out =
            ((self.history().stoeck_cards & self.history().unplayed) - on_table).is_empty();
        match self.form.stoeck {
            Some(player) if !is_played_out => self.follow(Event::StoeckShown { player }),
            _ => Ok(()),
        }
    }

    /// The moment at which Stöck was shown or missed can change who has the Berg, who is Schneider, and who was asked.
    fn take_what_hidden_cards_decided(&mut self) -> Result<(), Fault> {
        let history = &mut self.turn.history;
        if let Some(berg) = self.further.berg {
            let reaches = history
                .target(berg)
                .is_some_and(|target| 2 * history.score().total_points(berg) >= target);
            ensure!(
                reaches && history.start.berg.is_none_or(|earlier| earlier == berg),
                "{berg} has not reached the Berg"
            );
            history.count.berg = Some(berg);
        }
        if let Some(outcome) = &mut history.count.outcome {
            outcome.berg = history.count.berg;
            outcome.schneider = outcome
                .schneider
                .filter(|_| !self.further.is_saved_from_schneider);
        }
        let worth = (history.rules.stoeck_points() * history.factor()).cast_signed();
        for (side, was_due) in history.sides().iter().zip(self.form.stoeck_was_due) {
            let is_open = history.stoeck().is_none() && history.entered.is_none();
            let is_asked = history.count.stoeck.was_due[side.first()];
            ensure!(
                is_asked || !was_due || !is_open,
                "at this score nobody has asked {side} for Stöck"
            );
            // Release 0.2.0 did not ask for the Berg, so only the question for the target is sure to have come.
            let would_win = history
                .target(side)
                .is_some_and(|target| history.totals().of(side) + worth >= target.cast_signed());
            let is_missed =
                is_asked && !was_due && would_win && is_open && history.phase() != Phase::Over;
            ensure!(
                !is_missed,
                "at this score {side} would have been asked for Stöck"
            );
            side.players()
                .for_each(|player| history.count.stoeck.was_due[player] = was_due);
        }
        Ok(())
    }

    fn with_hand(self) -> Result<View, Fault> {
        let Self {
            form,
            further,
            turn,
        } = self;
        let (seat, history) = (form.seat, turn.history().clone());
        let mut view = View::of_turn(turn, seat);
        let lacks_the_six =
            form.hand.size() + LAID_AWAY == history.hand_size(seat) && history.trick().is_none();
        if further.lacks_cards
            && (form.hand.is_empty() || lacks_the_six && history.taken_up.is_empty())
        {
            view.turn.hands[seat.index()] = form.hand;
        } else {
            view = view.holding(form.hand)?;
        }
        if let Some(cards) = further.laid_away.filter(|cards| !cards.is_empty()) {
            let is_king = history.king().is_some_and(|(king, _)| king == seat);
            ensure!(
                is_king && cards.size() == LAID_AWAY && cards.is_subset(history.unplayed),
                "{seat} has not laid {cards} away"
            );
            view.turn.hands[PlayerId::Player4.index()] = cards;
        }
        view.turn.check_fit()?;

        let (own, shown) = (view.turn.known_hand(seat), history.weis_cards()[seat]);
        let weis = form.rules.weis_in(own);
        let is_as_declared = history
            .declared_weis(seat)
            .is_none_or(|points| Some(points) == weis.clone().map(Weis::points).max());
        let is_shown_whole = shown.is_empty()
            || weis.fold(CardSet::EMPTY, |cards, weis| cards | weis.cards()) == shown;
        ensure!(
            own.is_empty()
                || is_as_declared && (is_shown_whole || history.phase() == Phase::Showing),
            "{seat} lacks the Weis declared"
        );
        Ok(view)
    }
}
