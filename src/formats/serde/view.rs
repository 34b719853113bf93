//! A view comes from across a network, and bots rely on it. So its turn is played again, and all must fit.

use super::{events, through_parts};
use crate::formats::error::{Fault, ensure};
use crate::formats::hidden_hands;
use crate::objects::{
    card::Card, card_set::CardSet, score::Score, trick::Trick, turn_state::TurnState,
};
use crate::packed::score::MAX_POINTS;
use crate::rules::options::{Calling, GameEnd, Rules};
use crate::rules::weis::{self, Weis};
use crate::table::{history::History, view::View};
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};
use alloc::{format, vec::Vec};
use serde::{Deserialize, Serialize};

/// More than any rules let a team score in one turn.
const ROOM_FOR_A_TURN: u32 = 100_000;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "View")]
struct ViewForm {
    rules: Rules,
    seat: PlayerId,
    hand: CardSet,
    turn: usize,
    forehand: PlayerId,
    opening_card: Option<Card>,
    pushed: bool,
    chooser: Option<PlayerId>,
    score_before: Score,
    collected: Vec<Trick>,
    state: Option<TurnState>,
    declared_weis: ByPlayer<u32>,
    weis_cards: ByPlayer<CardSet>,
    stoeck: Option<PlayerId>,
    stoeck_was_due: ByTeam<bool>,
    game_over: bool,
}
through_parts!(View, ViewForm);

impl ViewForm {
    fn of(
        View {
            rules,
            seat,
            hand,
            history,
        }: &View,
    ) -> Self {
        Self {
            rules: rules.clone(),
            seat: *seat,
            hand: *hand,
            turn: history.turn,
            forehand: history.forehand,
            opening_card: history.opening_card,
            pushed: history.pushed,
            chooser: history.chooser,
            score_before: history.score_before,
            collected: history.collected.into_iter().flatten().collect(),
            state: history.state,
            declared_weis: history.declared,
            weis_cards: history.weis_cards,
            stoeck: history.stoeck,
            stoeck_was_due: history.stoeck_was_due,
            game_over: history.game_over,
        }
    }

    fn build(self) -> Result<View, Fault> {
        let without_history = self
            .state
            .and_then(|state| View::of_state(self.rules.clone(), self.seat, self.hand, state).ok());
        if let Some(view) = without_history.filter(|view| Self::of(view) == self) {
            return Ok(view);
        }
        self.replay()
            .map_err(|fault| Fault(format!("invalid view: {}", fault.0)))
    }

    fn replay(self) -> Result<View, Fault> {
        self.check_start()?;
        let mut history = History {
            opening_card: self.opening_card,
            pushed: self.pushed,
            declared: self.declared_weis,
            weis_cards: self.weis_cards,
            stoeck: self.stoeck,
            stoeck_was_due: self.stoeck_was_due,
            game_over: self.game_over,
            ..History::new(self.turn, self.forehand, self.score_before)
        };
        self.check_calls()?;
        if let Some(stated) = self.state {
            history.set_contract(&self.rules, stated.trick().contract(), self.chooser);
            self.replay_tricks(&mut history, stated.trick())?;
            self.count_weis_and_stoeck(&mut history)?;
            ensure!(
                history.state == self.state,
                "the state does not follow from the tricks, Weis and Stöck"
            );
        }
        let is_over = match self.rules.end() {
            GameEnd::Target(target) => TeamId::ALL
                .iter()
                .any(|&team| history.score().total_points(team) >= target),
            GameEnd::Turns(turns) => {
                self.turn + 1 == turns as usize && self.state.is_some_and(TurnState::is_terminal)
            }
        };
        ensure!(
            self.game_over == is_over,
            "the game is {}over",
            if is_over { "" } else { "not " }
        );

        let view = View::checked(self.rules, self.seat, self.hand, history)
            .map_err(|invalid| Fault::from(invalid.cause()))?;
        hidden_hands::check(&view, |_, _| false)?;
        check_own_weis(&view)?;
        Ok(view)
    }

    fn check_start(&self) -> Result<(), Fault> {
        events::check_turn(self.turn)?;
        let limit = match self.rules.end() {
            GameEnd::Target(target) => target,
            GameEnd::Turns(turns) => {
                ensure!(
                    self.turn < turns as usize,
                    "the game has only {turns} turns"
                );
                MAX_POINTS - ROOM_FOR_A_TURN
            }
        };
        let before = self.score_before;
        let could_begin = before == before.next_turn()
            && TeamId::ALL
                .iter()
                .all(|&team| before.total_points(team) < limit);
        ensure!(could_begin, "no turn begins with the score {before}");
        let opening_card = self.rules.opening_card().filter(|_| self.turn == 0);
        ensure!(
            self.opening_card.is_none() || self.opening_card == opening_card,
            "the opening card is not the rules'"
        );
        Ok(())
    }

    fn check_calls(&self) -> Result<(), Fault> {
        let caller = if self.pushed {
            self.forehand.partner()
        } else {
            self.forehand
        };
        let is_called = self.pushed || self.chooser.is_some() || self.state.is_none();
        ensure!(
            !is_called || self.rules.calling() == Calling::Schieber,
            "under these rules nobody calls"
        );
        let chooser = (is_called && self.state.is_some()).then_some(caller);
        ensure!(
            self.chooser == chooser,
            "the chooser does not fit the calls"
        );
        let is_untouched = self.collected.is_empty()
            && (
                self.declared_weis,
                self.weis_cards,
                self.stoeck,
                self.stoeck_was_due,
            ) == Default::default();
        ensure!(
            self.state.is_some() || is_untouched,
            "there are tricks, Weis or Stöck before the contract"
        );
        Ok(())
    }

    fn replay_tricks(&self, history: &mut History, current: Trick) -> Result<(), Fault> {
        let mut state = history.state.ok_or("there is no contract")?;
        let on_table = Some(&current).filter(|current| self.collected.last() != Some(current));
        for (index, &trick) in self.collected.iter().chain(on_table).enumerate() {
            state = trick
                .plays()
                .try_fold(state, |state, (_, card)| state.with_new_card_played(card))?;
            ensure!(
                state.trick() == trick && trick.index() == index,
                "\"{trick}\" does not follow the trick before"
            );
            if index < self.collected.len() {
                let counted = state.with_trick_collected()?;
                history.collected[index] = Some(trick);
                // Stöck or Weis can end the game after the first trick is collected and before it is counted.
                if !(self.game_over && index == 0 && trick == current) {
                    state = counted;
                }
            }
        }
        history.state = Some(state);
        Ok(())
    }

    fn count_weis_and_stoeck(&self, history: &mut History) -> Result<(), Fault> {
        let mut state = history.state.ok_or("there is no contract")?;
        let (rule, contract, played) = (
            self.rules.weis(),
            state.trick().contract(),
            history.played(),
        );
        let multiplier = self.rules.multiplier(contract);
        for (player, declared) in self
            .declared_weis
            .into_iter()
            .filter(|&(_, points)| points > 0)
        {
            ensure!(
                !played[player].is_empty(),
                "{player} has declared Weis without a card"
            );
            events::check_declared(declared, rule)?;
        }
        for (player, cards) in self
            .weis_cards
            .into_iter()
            .filter(|(_, cards)| !cards.is_empty())
        {
            ensure!(cards.size() <= 9, "{player} shows more than nine cards");
            let all = Weis::in_hand(cards, rule);
            let is_shown_whole = all
                .clone()
                .fold(CardSet::EMPTY, |shown, weis| shown | weis.cards())
                == cards;
            let is_as_declared =
                all.clone().map(Weis::points).max() == Some(self.declared_weis[player]);
            ensure!(
                is_shown_whole && is_as_declared,
                "{cards} is not the Weis that {player} has declared"
            );
            ensure!(
                !self.collected.is_empty(),
                "Weis is shown only after the first trick"
            );
            ensure!(
                self.weis_cards[player.next()].is_empty(),
                "only one team scores its Weis"
            );
            state = state.with_points(
                player.team(),
                multiplier * all.map(Weis::points).sum::<u32>(),
            );
        }
        if let Some(holder) = self.stoeck {
            ensure!(
                self.rules.stoeck_points() > 0 && weis::stoeck(contract).is_some(),
                "this turn has no Stöck"
            );
            state = state.with_points(holder.team(), multiplier * self.rules.stoeck_points());
        }
        history.state = Some(state);
        Ok(())
    }
}

fn check_own_weis(view: &View) -> Result<(), Fault> {
    let (seat, history) = (view.seat(), view.history());
    let best = Weis::in_hand(view.hand() | history.played()[seat], view.rules().weis())
        .map(Weis::points)
        .max();
    ensure!(
        history
            .declared_weis(seat)
            .is_none_or(|points| Some(points) == best),
        "{seat} lacks the Weis declared"
    );
    Ok(())
}
