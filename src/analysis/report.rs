//! An analysis as text.

use super::review::Analysis;
use crate::vocabulary::seats::{ByTeam, PlayerId, TeamId};
use alloc::{format, string::String};
use core::fmt;

pub(super) const HINDSIGHT: &str = "This is hindsight: best play sees all four hands.";

fn both_teams(value: ByTeam<u32>) -> String {
    format!("{}:{}", value[TeamId::Team1], value[TeamId::Team2])
}

/// The contract, and how the play compares with the best.
pub(super) fn headline(analysis: &Analysis) -> String {
    if let Some(fault) = &analysis.fault {
        return format!("{fault}");
    }
    let (Some(contract), Some(first), Some(last)) = (
        analysis.contract(),
        analysis.values().first(),
        analysis.values().last(),
    ) else {
        return "No card has been played.".into();
    };
    let trump = if contract.trump().is_some() {
        "Trump "
    } else {
        ""
    };
    let play = if analysis.cards().len() == 36 {
        "as played"
    } else {
        "after the cards so far"
    };
    let (best, actual) = (both_teams(*first), both_teams(*last));
    format!("{trump}{contract}. Team 1 against team 2: {best} with best play, {actual} {play}.")
}

/// A table for people. Its layout may change in any release.
impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&headline(self))?;
        if self.cards().is_empty() {
            return Ok(());
        }
        writeln!(f, "\n\ntrick  player  card  cost  better    value")?;
        for (trick, cards) in self.tricks() {
            for (place, card) in cards.iter().enumerate() {
                let number = if place == 0 {
                    format!("{}", trick.index() + 1)
                } else {
                    String::new()
                };
                let [cost, better] = match card.better_card() {
                    Some(better) => [format!("{}", card.cost()), format!("{better}")],
                    None => Default::default(),
                };
                let (player, value) = (
                    card.player().index() + 1,
                    both_teams(self.values()[4 * trick.index() + place + 1]),
                );
                writeln!(
                    f,
                    "{number:>5}  {player:>6}  {:<4}  {cost:>4}  {better:<6}  {value:>7}",
                    card.card()
                )?;
            }
        }
        let [first, second, third, fourth] = PlayerId::ALL.map(|player| self.total_cost(player));
        write!(
            f,
            "\nCost of players 1 to 4: {first}, {second}, {third}, {fourth}.\n{HINDSIGHT}"
        )
    }
}
