//! A view comes from across a network, and bots rely on it. So its turn is played again, and all must fit.

use super::{events, noted::Noted, through_grown_parts};
use crate::formats::error::{Fault, ensure};
use crate::formats::hidden_hands;
use crate::objects::{
    card::Card, card_set::CardSet, score::Score, trick::Trick, turn_state::TurnState,
};
use crate::packed::score::MAX_POINTS;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::coiffeur::RowSet;
use crate::rules::options::{Calling, GameEnd};
use crate::rules::rule_set::Rules;
use crate::rules::weis::{self, Weis};
use crate::table::{action::Call, calling::CallingRound};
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
    /// In a binary format, with notes in place of the later fields.
    forehand: Noted<PlayerId>,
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

    // The later fields, for calls of which `pushed` and `chooser` cannot say all.
    /// Left out unless there were several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pushes: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    open_rows: Option<ByTeam<Vec<usize>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
}
through_grown_parts!(View, ViewForm, 16);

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
            forehand: Noted(history.forehand, Vec::new()),
            opening_card: history.opening_card,
            pushed: history.pushed(),
            chooser: history.chooser,
            score_before: history.score_before,
            collected: history.collected.into_iter().flatten().collect(),
            state: history.state,
            declared_weis: history.declared,
            weis_cards: history.weis_cards,
            stoeck: history.stoeck,
            stoeck_was_due: history.stoeck_was_due,
            game_over: history.game_over,
            pushes: Some(history.calling.pushes).filter(|&pushes| pushes > 1),
            open_rows: (history.calling.open_rows)
                .map(|teams| teams.map(|rows| rows.iter().collect())),
            row: history.row,
        }
    }

    fn noted(view: &View) -> Self {
        let mut form = Self::of(view);
        let notes = &mut form.forehand.1;
        notes.extend(form.pushes.take().map(|count| format!("pushes {count}")));
        for (team, rows) in form.open_rows.take().into_iter().flatten() {
            let note = format!("open-rows {}", team.index() + 1);
            notes.push(rows.iter().fold(note, |note, row| format!("{note} {row}")));
        }
        notes.extend(form.row.take().map(|row| format!("row {row}")));
        form
    }

    /// Moves what `noted` has written back into the fields.
    fn read_notes(&mut self) -> Result<(), Fault> {
        for note in core::mem::take(&mut self.forehand.1) {
            let mut words = note.split_whitespace();
            let (keyword, numbers) = (
                words.next(),
                words.map(str::parse).collect::<Result<Vec<usize>, _>>()?,
            );
            match (keyword, numbers.as_slice()) {
                (Some("pushes"), &[count]) => self.pushes = Some(count),
                (Some("row"), &[row]) => self.row = Some(row),
                (Some("open-rows"), [team @ (1 | 2), rows @ ..]) => {
                    self.open_rows.get_or_insert_default()[TeamId::ALL[team - 1]] = rows.into();
                }
                _ => return Err("a note after \"forehand\" is unknown".into()),
            }
        }
        Ok(())
    }

    fn build(mut self) -> Result<View, Fault> {
        self.read_notes()?;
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

            declared: self.declared_weis,
            weis_cards: self.weis_cards,
            stoeck: self.stoeck,
            stoeck_was_due: self.stoeck_was_due,
            game_over: self.game_over,
            ..History::new(self.turn, self.forehand.0, self.score_before)
        };
        self.replay_calls(&mut history)?;
        if let Some(stated) = self.state {
            // Stöck or Weis can end the game after a trick is collected and before it is counted.
            let counted = if self.game_over {
                stated.score().tricks_collected()
            } else {
                self.collected.len()
            };
            replay_tricks(
                &mut history,
                &self.rules,
                &self.collected,
                stated.trick(),
                counted,
            )?;
            self.count_weis_and_stoeck(&mut history)?;
            ensure!(
                history.state == self.state,
                "the state does not follow from the tricks, Weis and Stöck"
            );
        }
        let is_at_target = |&team: &TeamId| {
            self.rules
                .target_of(team)
                .is_some_and(|target| history.score().total_points(team) >= target)
        };
        let is_last_turn = self.rules.end() == GameEnd::Turns(self.turn as u32 + 1);
        let is_over = TeamId::ALL.iter().any(is_at_target)
            || is_last_turn && self.state.is_some_and(TurnState::is_terminal);
        ensure!(
            self.game_over == is_over,
            "the game is {}over",
            if is_over { "" } else { "not " }
        );

        let view = View::checked(self.rules, self.seat, self.hand, history)
            .map_err(|invalid| Fault::from(invalid.cause()))?;
        hidden_hands::check(&view, |_, _| false)?;
        check_own_weis(&view)?;
        check_due_stoeck(&view)?;
        Ok(view)
    }

    fn check_start(&self) -> Result<(), Fault> {
        events::check_turn(self.turn)?;
        if let GameEnd::Turns(turns) = self.rules.end() {
            ensure!(
                self.turn < turns as usize,
                "the game has only {turns} turns"
            );
        }
        let limits = self
            .rules
            .targets()
            .unwrap_or([MAX_POINTS - ROOM_FOR_A_TURN; 2].into());
        let before = self.score_before;
        let could_begin = before == before.next_turn()
            && TeamId::ALL
                .iter()
                .all(|&team| before.total_points(team) < limits[team]);
        ensure!(could_begin, "no turn begins with the score {before}");
        let lowest_multiplier = self
            .rules
            .contracts()
            .map(|contract| self.rules.multiplier(contract))
            .min()
            .unwrap_or(1);
        let least_written = if self.rules.calling() == Calling::Coiffeur {
            0
        } else {
            POINTS_IN_A_TURN * lowest_multiplier
        };
        let written: u32 = TeamId::ALL
            .iter()
            .map(|&team| before.total_points(team))
            .sum();
        ensure!(
            written >= least_written * self.turn as u32,
            "{} earlier turns have more points than {before}",
            self.turn
        );
        let opening_card = self.rules.opening_card().filter(|_| self.turn == 0);
        ensure!(
            self.opening_card.is_none() || self.opening_card == opening_card,
            "the opening card is not the rules'"
        );
        Ok(())
    }

    fn replay_calls(&self, history: &mut History) -> Result<(), Fault> {
        let pushes = self.pushes.unwrap_or(self.pushed.into());
        let open_rows = self.checked_open_rows()?;
        history.row = self.row;

        let is_called = pushes > 0 || self.chooser.is_some() || self.state.is_none();
        ensure!(
            !is_called || self.rules.calling() != Calling::Drawn,
            "under these rules nobody calls"
        );
        ensure!(
            is_called || open_rows.is_none(),
            "a turn of Coiffeur has a chooser"
        );
        let mut round = CallingRound::new(history.forehand);
        round.open_rows = open_rows;
        for _ in 0..pushes {
            round.check(&self.rules, Call::Push)?;
            round = round.pushed();
        }
        history.calling = round;
        let chooser = (is_called && self.state.is_some()).then_some(round.caller());
        ensure!(
            self.chooser == chooser,
            "the chooser does not fit the calls"
        );
        if let Some(contract) = self.state.map(|state| state.trick().contract()) {
            round.check(
                &self.rules,
                history
                    .row
                    .map_or(Call::Contract(contract), |row| Call::Row { contract, row }),
            )?;
            history.set_contract(&self.rules, contract, chooser);
        }
        let has_early_row = history.row.is_some() && self.state.is_none();
        ensure!(
            history.pushed() == self.pushed && !has_early_row,
            "the pushes or the row do not fit the calls"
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

    fn checked_open_rows(&self) -> Result<Option<ByTeam<RowSet>>, Fault> {
        const MISFIT: &str = "the open rows do not fit the sheet and the turn";
        let count = self.rules.rows().len();
        let Some(teams) = self.open_rows.clone() else {
            ensure!(count == 0, "{MISFIT}");
            return Ok(None);
        };
        let last = teams.iter().flat_map(|(_, rows)| rows).max();
        ensure!(last.is_some_and(|&row| row < count), "{MISFIT}");
        let sets = teams.map(|rows| RowSet(rows.iter().fold(0, |bits, row| bits | 1 << row)));
        let open = sets.into_iter().flat_map(|(_, rows)| rows.iter()).count();
        ensure!(open + self.turn == 2 * count, "{MISFIT}");
        Ok(Some(sets))
    }

    fn count_weis_and_stoeck(&self, history: &mut History) -> Result<(), Fault> {
        let mut state = history.state.ok_or("there is no contract")?;
        let (contract, played) = (state.trick().contract(), history.played());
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
            ensure!(self.rules.weis.has(declared), "no Weis is worth {declared}");
        }
        for (player, cards) in self
            .weis_cards
            .into_iter()
            .filter(|(_, cards)| !cards.is_empty())
        {
            ensure!(cards.size() <= 9, "{player} shows more than nine cards");
            let all = self.rules.weis_in(cards);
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

/// Plays the `collected` tricks and the `current` one, and counts the first `counted` of them.
pub(super) fn replay_tricks(
    history: &mut History,
    rules: &Rules,
    collected: &[Trick],
    current: Trick,
    counted: usize,
) -> Result<(), Fault> {
    let on_table = Some(&current).filter(|current| collected.last() != Some(current));
    for (index, &trick) in collected.iter().chain(on_table).enumerate() {
        let before = history.state.ok_or("there is no contract")?;
        let state = trick
            .plays()
            .try_fold(before, |state, (_, card)| state.with_new_card_played(card))?;
        ensure!(
            state.trick() == trick && trick.index() == index,
            "\"{trick}\" does not follow the trick before"
        );
        history.state = Some(state);
        if index < collected.len() {
            ensure!(
                trick.is_full(),
                "\"{trick}\" is collected before it is full"
            );
            history.collected[index] = Some(trick);
            if index < counted {
                history.count_trick(rules)?;
            }
        }
    }
    ensure!(
        history.state.is_some_and(|state| state.trick() == current),
        "\"{current}\" is not the current trick"
    );
    Ok(())
}

fn check_own_weis(view: &View) -> Result<(), Fault> {
    let (seat, history) = (view.seat(), view.history());
    let best = view
        .rules()
        .weis_in(view.hand() | history.played()[seat])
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

/// Stöck is asked for only where its points could reach the target or the Berg, or when the game ends.
fn check_due_stoeck(view: &View) -> Result<(), Fault> {
    let (rules, history) = (view.rules(), view.history());
    let worth = view.contract().map_or(0, |contract| {
        rules.stoeck_points() * rules.multiplier(contract)
    });
    for (team, was_due) in history.stoeck_was_due {
        let reaches = |goals: Option<ByTeam<u32>>| {
            goals.is_some_and(|goals| view.score().total_points(team) + worth >= goals[team])
        };
        let (would_win, has_trick) = (reaches(rules.targets()), history.last_trick().is_some());
        let ended_at_target = history.game_over && rules.targets().is_some();
        let could_be_due =
            would_win || has_trick && (ended_at_target || reaches(rules.half_targets()));
        ensure!(
            could_be_due || !was_due,
            "at this score nobody has asked {team} for Stöck"
        );
        ensure!(
            was_due || !would_win || history.game_over,
            "at this score {team} would have been asked for Stöck"
        );
    }
    Ok(())
}
