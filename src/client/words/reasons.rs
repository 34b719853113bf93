//! Why the coach gives a hint.

use super::languages::Phrase;
use super::template::say;
use super::wording::Words;
use crate::coach::Reason;
use alloc::string::String;

impl Words {
    /// The reason for a hint, as a player would say it to the one who asked.
    pub fn reason(&self, reason: Reason) -> String {
        let text = text(reason);
        match reason {
            Reason::StrongTrumps(cards)
            | Reason::SureTricks(cards)
            | Reason::LowCards(cards)
            | Reason::CountsOn(cards) => {
                let cards = self.cards(cards);
                say!(self, text, cards)
            }
            Reason::HighMultiplier(number)
            | Reason::CheapestRow(number)
            | Reason::DrawsTrumps { out: number } => say!(self, text, number),
            Reason::ReturnsPartnersColor(color)
            | Reason::AvoidsPartnersDiscard(color)
            | Reason::LetsPartnerTrump(color)
            | Reason::ForcesTrump(color)
            | Reason::ShowsStrongColor(color)
            | Reason::DiscardsWeakColor(color)
            | Reason::EmptiesColor(color) => {
                let color = self.in_sentence(color.into());
                say!(self, text, color)
            }
            Reason::SetsUpWinner(card) | Reason::KeepsWinner(card) => {
                let card = self.names().card(card);
                say!(self, text, card)
            }
            Reason::TakesTrick { points }
            | Reason::TrumpsIn { points }
            | Reason::GivesPartnerPoints { points }
            | Reason::SavesTrumps { points }
            | Reason::ShedsPoints { points }
            | Reason::NeedsPoints { missing: points }
            | Reason::TooManyPoints { missing: points } => {
                let points = self.points(points);
                say!(self, text, points)
            }
            _ => say!(self, text),
        }
    }
}

fn text(reason: Reason) -> Phrase {
    match reason {
        Reason::OnlyChoice => Phrase::WhyOnlyChoice,
        Reason::EqualCards => Phrase::WhyEqualCards,
        Reason::BestOnAverage => Phrase::WhyBestOnAverage,

        Reason::StrongTrumps(_) => Phrase::WhyStrongTrumps,
        Reason::SureTricks(_) => Phrase::WhySureTricks,
        Reason::LowCards(_) => Phrase::WhyLowCards,
        Reason::HighMultiplier(_) => Phrase::WhyHighMultiplier,
        Reason::CheapestRow(_) => Phrase::WhyCheapestRow,
        Reason::WeakHand => Phrase::WhyWeakHand,
        Reason::MustCall => Phrase::WhyMustCall,

        Reason::CountsOn(_) => Phrase::WhyCountsOn,
        Reason::NoWinners => Phrase::WhyNoWinners,

        Reason::DrawsTrumps { .. } => Phrase::WhyDrawsTrumps,
        Reason::DrawsLastTrump => Phrase::WhyDrawsLastTrump,
        Reason::TrumpForPartner => Phrase::WhyTrumpForPartner,
        Reason::LeadsWinner => Phrase::WhyLeadsWinner,
        Reason::ReturnsPartnersColor(_) => Phrase::WhyReturnsPartnersColor,
        Reason::AvoidsPartnersDiscard(_) => Phrase::WhyAvoidsPartnersDiscard,
        Reason::LetsPartnerTrump(_) => Phrase::WhyLetsPartnerTrump,
        Reason::ForcesTrump(_) => Phrase::WhyForcesTrump,
        Reason::SetsUpWinner(_) => Phrase::WhySetsUpWinner,
        Reason::ShowsStrongColor(_) => Phrase::WhyShowsStrongColor,
        Reason::LeadsLow => Phrase::WhyLeadsLow,

        Reason::ReachesTarget => Phrase::WhyReachesTarget,
        Reason::PlaysForMatch => Phrase::WhyPlaysForMatch,
        Reason::StopsMatch => Phrase::WhyStopsMatch,
        Reason::TakesTrick { points: 0 } => Phrase::WhyTakesTrickEmpty,
        Reason::TakesTrick { .. } => Phrase::WhyTakesTrick,
        Reason::TrumpsIn { points: 0 } => Phrase::WhyTrumpsInEmpty,
        Reason::TrumpsIn { .. } => Phrase::WhyTrumpsIn,
        Reason::TriesForTrick => Phrase::WhyTriesForTrick,
        Reason::GivesPartnerPoints { .. } => Phrase::WhyGivesPartnerPoints,
        Reason::PartnerHoldsTrick => Phrase::WhyPartnerHoldsTrick,
        Reason::PartnerPlaysLater => Phrase::WhyPartnerPlaysLater,
        Reason::DiscardsWeakColor(_) => Phrase::WhyDiscardsWeakColor,
        Reason::EmptiesColor(_) => Phrase::WhyEmptiesColor,
        Reason::SavesTrumps { points: 0 } => Phrase::WhySavesTrumpsEmpty,
        Reason::SavesTrumps { .. } => Phrase::WhySavesTrumps,
        Reason::KeepsWinner(_) => Phrase::WhyKeepsWinner,
        Reason::GivesFewestPoints => Phrase::WhyGivesFewestPoints,

        Reason::StaysUnder => Phrase::WhyStaysUnder,
        Reason::ShedsHighCard => Phrase::WhyShedsHighCard,
        Reason::ShedsPoints { .. } => Phrase::WhyShedsPoints,
        Reason::CannotStayUnder => Phrase::WhyCannotStayUnder,
        Reason::HitsPrediction => Phrase::WhyHitsPrediction,
        Reason::NeedsPoints { .. } => Phrase::WhyNeedsPoints,
        Reason::HasEnough => Phrase::WhyHasEnough,
        Reason::TooManyPoints { .. } => Phrase::WhyTooManyPoints,
    }
}
