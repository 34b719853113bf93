//! The lines that tell how a turn went, and their replay at a table.

use super::words::Words;
use crate::formats::error::{Fault, ensure};
use crate::objects::card::Card;
use crate::table::action::{Action, ActionError, Call, Phase};
use crate::table::referee::Table;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{PlayerId, TeamId};

pub(super) enum Step {
    Drawn(Contract),
    Call(Call, Option<PlayerId>),
    Trick(TrickLine),
    Score([u32; 2]),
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
            "drawn" => Self::Drawn(words.value("a contract")?),
            "push" => Self::Call(Call::Push, words.player_after("by")?),
            "call" => Self::Call(words.value("a contract")?, words.player_after("by")?),
            "trick" => Self::Trick(TrickLine::read(words)?),
            "score" => Self::Score([words.number("a score")?, words.number("a score")?]),
            _ => return Ok(None),
        }))
    }

    /// Carries the step out in the turn at `index`.
    pub(super) fn replay(&self, table: &mut Table, index: usize) -> Result<(), Fault> {
        let dealt = table.turns().len();
        ensure!(
            index < dealt || table.phase() != Phase::Over,
            "the game was over in turn {dealt}"
        );
        ensure!(
            index < dealt,
            "turn {dealt} is not finished, so turn {} cannot begin",
            index + 1
        );
        let history = table.turns()[index].history();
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
            Self::Score([first, second]) => {
                let totals @ [ours, theirs] =
                    TeamId::ALL.map(|team| history.score().total_points(team));
                ensure!(
                    totals == [first, second],
                    "the score is {ours} to {theirs}, not {first} to {second}"
                );
            }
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
            Self::Trick(ref trick) => trick.replay(table)?,
        }
        Ok(())
    }
}

fn act(table: &mut Table, player: Option<PlayerId>, action: Action) -> Result<(), ActionError> {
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
            let card: Card = words.value("a card")?;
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

    fn replay(&self, table: &mut Table) -> Result<(), Fault> {
        let current = |table: &Table| table.turn().history().state().map(|state| state.trick());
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
