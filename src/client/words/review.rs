//! The bots' levels, and the coach's review of a card.

use super::languages::Phrase;
use super::template::say;
use super::wording::Words;
use crate::analysis::ReviewedCard;
#[cfg(feature = "std")]
use crate::bots::Level;
use crate::coach::Verdict;
use alloc::{string::String, vec::Vec};

impl Words {
    /// The name of a bot's level.
    #[cfg(feature = "std")]
    pub fn level(&self, level: Level) -> &'static str {
        self.pick(match level {
            Level::Easy => Phrase::Easy,
            Level::Medium => Phrase::Medium,
            Level::Hard => Phrase::Hard,
        })
    }

    /// A verdict in a word or two.
    pub fn verdict(&self, verdict: Verdict) -> &'static str {
        self.pick(match verdict {
            Verdict::Forced => Phrase::Forced,
            Verdict::Good => Phrase::Good,
            Verdict::Doubtful => Phrase::Doubtful,
            Verdict::Mistake => Phrase::Mistake,
        })
    }

    /// What there is to say beyond a card's [verdict](Self::verdict): the better card with its reason, and what open
    /// hands show. There is nothing to say of a card that was right in both ways.
    pub fn review(&self, reviewed: &ReviewedCard) -> Option<String> {
        let sentences = [self.better_card(reviewed), self.hindsight(reviewed)];
        let sentences: Vec<String> = sentences.into_iter().flatten().collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn better_card(&self, reviewed: &ReviewedCard) -> Option<String> {
        let card = self.names().card(reviewed.better_card()?);
        let (points, reason) = (
            self.points(reviewed.cost()),
            self.reason(reviewed.reason()?),
        );
        Some(say!(self, Phrase::BetterCard, points, card, reason))
    }

    fn hindsight(&self, reviewed: &ReviewedCard) -> Option<String> {
        let hindsight = reviewed.hindsight()?;
        let Some(better) = hindsight.better_card() else {
            return reviewed.reason().map(|_| say!(self, Phrase::CostNothing));
        };
        let (card, points) = (self.names().card(better), self.points(hindsight.cost()));
        Some(say!(self, Phrase::BetterInHindsight, card, points))
    }
}
