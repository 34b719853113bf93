//! How a game came out.

use super::languages::Phrase;
use super::template::say;
use super::wording::{Words, signed};
use crate::rules::results::Outcome;
use crate::table::referee::Table;
use alloc::{format, string::String};

impl Words {
    /// How the game came out, once it is over, and who conceded it if somebody did.
    pub fn outcome(&self, table: &Table) -> Option<String> {
        let outcome = table.outcome()?;
        Some(match table.history().conceded {
            Some(player) => {
                let concession = self.about(player, Phrase::Concedes);
                format!(
                    "{concession} {}",
                    self.ending(outcome, Phrase::SideWinsWithoutLead)
                )
            }
            None => self.ending(outcome, Phrase::SideWinsByTarget),
        })
    }

    /// One of two sides can win `without_lead`: by reaching the target first, or because the other concedes.
    pub(super) fn ending(&self, outcome: Outcome, without_lead: Phrase) -> String {
        let totals = outcome.totals();
        let Some(winner) = outcome.winners().next() else {
            let level = totals.iter().map(|(_, total)| total).max();
            let points = self.points(level.unwrap_or(0));
            return say!(self, Phrase::GameDrawn, points);
        };
        let (who, voice) = self.subjects(outcome.winners().flat_map(|side| side.players()));
        let (won, total) = (totals.of(winner), signed(totals.of(winner)));
        if outcome.winners().count() > 1 {
            return say!(voice, Phrase::PlayersShareWin, who, total);
        } else if totals.iter().len() > 2 {
            return say!(voice, Phrase::PlayerWins, who, total);
        }
        let lost = totals.of(totals.sides.against(winner));
        let text = if won > lost {
            Phrase::SideWins
        } else {
            without_lead
        };
        let victory = say!(voice, text, who, won, lost);
        let Some(losers) = outcome.schneider() else {
            return victory;
        };
        let (who, voice) = self.subjects(losers.players());
        say!(voice, Phrase::Schneider, victory, who)
    }
}
