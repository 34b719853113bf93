//! The lines that tell how a turn went, and their replay at a table.

use super::words::Words;
use crate::formats::error::{Fault, ensure};

use crate::any::AnyTable;
use crate::table::action::{Action, Call, Phase};
use crate::table::refusal::ActionError;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};

pub(super) enum Step {
    Drawn(Contract),
    Call(Call, Option<PlayerId>),
    Trick(TrickLine),
    /// Of players 1 to 4. Those who have yet to predict have none.
    Predict(ByPlayer<Option<u32>>),
    /// The totals of the teams, or of the players.
    Score(Vec<i64>),
}

/// The cards of a trick. All else is optional, and checked where it is given.
pub(super) struct TrickLine {
    number: Option<usize>,
    leader: Option<PlayerId>,
    plays: [Option<Action>; 4],
    winner: Option<PlayerId>,
    points: Option<u32>,
    uncollected: bool,
}

impl Step {
    /// The step of a line, or `None` if `keyword` begins no such line.
    pub(super) fn read(keyword: &str, words: &mut Words<'_>) -> Result<Option<Self>, Fault> {
        Ok(Some(match keyword {
            "drawn" => Self::Drawn(words.contract()?),
            "push" => Self::Call(Call::Push, words.player_after("by")?),
            "call" => Self::Call(read_call(words)?, words.player_after("by")?),
            "predict" => {
                let mut prediction = || {
                    (!words.skip("-"))
                        .then(|| words.number("a prediction"))
                        .transpose()
                };
                Self::Predict([prediction()?, prediction()?, prediction()?, prediction()?].into())
            }
            "trick" => Self::Trick(TrickLine::read(words)?),
            "score" => Self::Score(words.list(|words| words.number("a score"))?),
            _ => return Ok(None),
        }))
    }

    /// The step of a line that has no keyword: a push such as `gschobe`, or a trick that begins with a card such as `A♣`.
    pub(super) fn read_in_any_words(words: &mut Words<'_>) -> Result<Option<Self>, Fault> {
        if words.skip_push() {
            return Ok(Some(Self::Call(Call::Push, words.player_after("by")?)));
        }
        let begins_with_a_card = { *words }.card().is_ok();
        begins_with_a_card
            .then(|| TrickLine::read(words).map(Self::Trick))
            .transpose()
    }

    /// Carries the step out in the turn at `index`.
    pub(super) fn replay(&self, table: &mut AnyTable, index: usize) -> Result<(), Fault> {
        let dealt = table.of_the_cards().turns().len();
        ensure!(
            index < dealt || table.phase() != Phase::Over,
            "the game was over in turn {dealt}"
        );
        ensure!(
            index < dealt,
            "turn {dealt} is not finished, so turn {} cannot begin",
            index + 1
        );
        let history = table.of_the_cards().turns()[index].history();
        match *self {
            Self::Drawn(stated) => {
                let drawn = history.contract().filter(|_| history.chooser().is_none());
                let drawn =
                    drawn.ok_or("these rules draw no contract: write \"call\" or \"contract\"")?;
                ensure!(
                    stated == drawn,
                    "{drawn} is drawn, not {stated}: write \"contract\" to fix one"
                );
            }
            Self::Score(ref stated) => check_score(table, index, stated)?,
            _ if index + 1 < dealt => {
                return Err(format_args!("turn {} is over: begin turn {dealt}", index + 1).into());
            }
            Self::Call(call, player) => {
                ensure!(
                    history.contract().is_none(),
                    "the turn already has its contract"
                );
                act(table, player, call.into())?;
            }
            Self::Predict(predictions) => predict(table, predictions)?,
            Self::Trick(ref trick) => trick.replay(table)?,
        }
        Ok(())
    }
}

fn read_call(words: &mut Words<'_>) -> Result<Call, Fault> {
    if words.skip_push() {
        return Ok(Call::Push);
    }
    let contract = words.contract()?;
    if !words.skip("row") {
        return Ok(Call::Contract(contract));
    }
    let row = words
        .number::<usize>("a row")?
        .checked_sub(1)
        .ok_or("rows are counted from 1")?;
    Ok(Call::Row { contract, row })
}

fn check_score(table: &AnyTable, index: usize, stated: &[i64]) -> Result<(), Fault> {
    let totals: Vec<i64> = match table {
        AnyTable::Teams(table) => TeamId::ALL
            .map(|team| {
                table.turns()[index]
                    .history()
                    .score()
                    .total_points(team)
                    .into()
            })
            .into(),
        AnyTable::Differenzler(table) => table.turns()[index]
            .history()
            .totals()
            .into_array()
            .map(i64::from)
            .into(),
    };
    ensure!(
        stated.len() == totals.len(),
        "the score of this game has {} numbers, not {}",
        totals.len(),
        stated.len()
    );
    let text = |totals: &[i64]| {
        totals
            .iter()
            .map(i64::to_string)
            .collect::<Vec<String>>()
            .join(" to ")
    };
    ensure!(
        totals == stated,
        "the score is {}, not {}",
        text(&totals),
        text(stated)
    );
    Ok(())
}

/// Makes the predictions in the order of play, whichever player is forehand.
fn predict(table: &mut AnyTable, predictions: ByPlayer<Option<u32>>) -> Result<(), Fault> {
    ensure!(
        matches!(table, AnyTable::Differenzler(_)),
        "only a Differenzler has predictions"
    );
    ensure!(
        table.phase() == Phase::Predicting,
        "the turn already has its predictions"
    );
    let forehand = table.of_the_cards().turn().history().forehand();
    for player in (0..4).map(|steps| forehand.after(steps)) {
        if let Some(points) = predictions[player] {
            table.apply(player, Action::Predict(points))?;
        }
    }
    Ok(())
}

fn act(table: &mut AnyTable, player: Option<PlayerId>, action: Action) -> Result<(), ActionError> {
    table.apply(
        player
            .or(table.next_player())
            .ok_or(ActionError::GameOver)?,
        action,
    )
}

impl TrickLine {
    fn read(words: &mut Words<'_>) -> Result<Self, Fault> {
        let (number, leader) = (words.optional_number(), words.player_after("led by")?);
        let (mut plays, mut count) = ([None; 4], 0);
        let is_card = |word: &str| {
            !["taken", "uncollected"]
                .iter()
                .any(|end| word.eq_ignore_ascii_case(end))
        };
        while count == 0 || words.peek().is_some_and(is_card) {
            let card = words.card()?;
            ensure!(count < 4, "a trick has four cards, and {card} is a fifth");
            plays[count] = Some(if words.skip("weis") {
                Action::PlayWithWeis(card)
            } else {
                Action::Play(card)
            });
            count += 1;
        }
        let winner = words.player_after("taken by")?;
        let points = (winner.is_some() && words.skip("for"))
            .then(|| words.number("a number of points"))
            .transpose()?;
        let uncollected = winner.is_none() && words.skip("uncollected");
        ensure!(
            count == 4 || winner.is_none(),
            "a trick of {count} cards cannot be taken"
        );
        Ok(Self {
            number,
            leader,
            plays,
            winner,
            points,
            uncollected,
        })
    }

    fn replay(&self, table: &mut AnyTable) -> Result<(), Fault> {
        let current = |table: &AnyTable| {
            table
                .of_the_cards()
                .turn()
                .history()
                .state()
                .map(|state| state.trick())
        };
        if let Some(trick) = current(table).filter(|_| table.phase() == Phase::Playing) {
            let (number, leader) = (trick.index() + 1, trick.player(0));
            ensure!(
                trick.is_empty(),
                "trick {number} has only {} of its four cards",
                trick.size()
            );
            let (stated_number, stated_leader) =
                (self.number.unwrap_or(number), self.leader.unwrap_or(leader));
            ensure!(
                stated_number == number,
                "this is trick {number}, not {stated_number}"
            );
            ensure!(
                stated_leader == leader,
                "{leader} leads trick {number}, not {stated_leader}"
            );
        }
        self.plays
            .into_iter()
            .flatten()
            .try_for_each(|action| act(table, None, action))?;

        let Some(trick) = current(table).filter(|trick| trick.is_full() && !self.uncollected)
        else {
            return Ok(());
        };
        if let Some((stated, winner)) = self.winner.zip(trick.winning_player()) {
            ensure!(stated == winner, "{winner} takes the trick, not {stated}");
        }
        let points = self.points.unwrap_or(trick.points());
        ensure!(
            points == trick.points(),
            "the trick is worth {}, not {points}",
            trick.points()
        );
        // Stöck with the fourth card can end the game first.
        if table.phase() == Phase::Collecting || self.winner.is_some() {
            act(table, None, Action::Collect)?;
        }
        Ok(())
    }
}
