//! The line of one trick.

use super::replay::act;
use super::words::{self, Words};
use crate::formats::error::{Fault, ensure};
use crate::objects::card::Card;
use crate::table::action::{Action, Phase};
use crate::table::{event::Event, referee::Table, refusal::ActionError, setup::Dealing};
use crate::vocabulary::seats::PlayerId;
use alloc::vec::Vec;

/// The cards of a trick. All else is optional, and checked where it is given.
pub(super) struct TrickLine {
    number: Option<usize>,
    leader: Option<PlayerId>,
    plays: Vec<Play>,
    winner: Option<PlayerId>,
    points: Option<u32>,
    uncollected: bool,
}

#[derive(Clone, Copy)]
struct Play {
    card: Card,
    /// A declaration, with its points if they are stated.
    weis: Option<Option<u32>>,
    is_stoeck: bool,
}

impl TrickLine {
    pub(super) fn read(words: &mut Words<'_>) -> Result<Self, Fault> {
        let (number, leader) = (words.optional_number(), words.player_after("led by")?);
        let mut plays = Vec::new();
        let is_card = |word: &str| {
            !["taken", "uncollected"]
                .iter()
                .any(|end| word.eq_ignore_ascii_case(end))
        };
        while plays.is_empty() || words.peek().is_some_and(is_card) {
            let card = words.card()?;
            ensure!(
                plays.len() < 4,
                "a trick has four cards, and {card} is a fifth"
            );
            let points = |words: &mut Words<'_>| {
                Some(words.optional_number()?.try_into().unwrap_or(u32::MAX))
            };
            let weis = words.skip("weis").then(|| points(words));
            let is_stoeck = words
                .peek()
                .is_some_and(|word| word.len() > 5 && words::keyword(word) == "stoeck");
            if is_stoeck {
                words.next();
            }
            plays.push(Play {
                card,
                weis,
                is_stoeck,
            });
        }
        let winner = words.player_after("taken by")?;
        let points =
            (winner.is_some() && words.skip("for")).then(|| words.number("a number of points"));
        Ok(Self {
            number,
            leader,
            plays,
            winner,
            points: points.transpose()?,
            uncollected: winner.is_none() && words.skip("uncollected"),
        })
    }

    pub(super) fn replay(&self, table: &mut Table) -> Result<(), Fault> {
        let (seats, count) = (table.rules().players().len(), self.plays.len());
        ensure!(
            count <= seats,
            "a trick has {seats} cards in this game, not {count}"
        );
        ensure!(
            count == seats || self.winner.is_none(),
            "a trick of {count} cards cannot be taken"
        );
        if let Some(trick) = table
            .history()
            .trick()
            .filter(|_| table.phase() == Phase::Playing)
        {
            let (number, leader) = (trick.index() + 1, trick.player(0));
            let all = if seats == 3 { "three" } else { "four" };
            ensure!(
                trick.is_empty(),
                "trick {number} has only {} of its {all} cards",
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
        self.plays.iter().try_for_each(|play| play.replay(table))?;

        let Some(trick) = table
            .history()
            .trick()
            .filter(|trick| trick.is_full() && !self.uncollected)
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
        // With real cards, Stöck with the last card can end the game first.
        if table.phase() == Phase::Collecting || self.winner.is_some() {
            act(table, None, Action::Collect)?;
        }
        Ok(())
    }
}

impl Play {
    fn replay(self, table: &mut Table) -> Result<(), Fault> {
        let Self {
            card,
            weis,
            is_stoeck,
        } = self;
        let player = table.next_player().unwrap_or(table.history().forehand());
        match weis {
            Some(Some(points)) if table.dealing() == Dealing::Real => {
                table.hear(player, Event::WeisDeclared { player, points })?;
                table.apply(player, card)?;
            }
            Some(points) => {
                table.apply(player, Action::PlayWithWeis(card)).map_err(
                    |refusal| match refusal {
                        ActionError::HandUnknown(_) => Fault::from(format_args!(
                            "write the points of the Weis, as in \"{card:#} (weis 20)\""
                        )),
                        _ => refusal.into(),
                    },
                )?;
                let declared = table.history().declared[player];
                let stated = points.unwrap_or(declared);
                ensure!(
                    stated == declared,
                    "the best Weis of {player} is worth {declared}, not {stated}"
                );
            }
            None => table.apply(player, card)?,
        }
        let history = table.history();
        let completes_stoeck = || {
            history.stoeck_cards.contains(card)
                && history.stoeck_cards.is_subset(history.played()[player])
        };
        ensure!(
            !is_stoeck || completes_stoeck(),
            "{card} is not the second card of a Stöck of {player}"
        );
        Ok(())
    }
}
