//! Why the coach gives a hint.

use super::languages::Phrase::{self, *};
use super::template::say;
use super::wording::Words;
use crate::coach::Reason;
use crate::objects::{card::Card, card_set::CardSet};
use crate::vocabulary::color::Color;
use alloc::string::String;

impl Words {
    /// The reason for a hint, as a player would say it to the one who asked.
    pub fn reason(&self, reason: Reason) -> String {
        let plain = |phrase: Phrase| say!(self, phrase);
        let with_number = |phrase, number: u32| say!(self, phrase, number);
        let with_points =
            |phrase, points: u32| self.fill(phrase, &[("points", &self.points(points))]);
        let with_cards = |phrase, cards| self.fill(phrase, &[("cards", &self.cards(cards))]);
        let with_card =
            |phrase, card: Card| self.fill(phrase, &[("card", &self.names().card(card))]);
        let with_color =
            |phrase, color: Color| self.fill(phrase, &[("color", &self.in_sentence(color.into()))]);
        let with_both = |phrase, cards, points: u32| {
            let (cards, points) = (self.cards(cards), self.points(points));
            say!(self, phrase, cards, points)
        };
        match reason {
            Reason::OnlyChoice => plain(WhyOnlyChoice),
            Reason::EqualCards => plain(WhyEqualCards),
            Reason::BestOnAverage => plain(WhyBestOnAverage),

            Reason::StoeckWins => plain(WhyStoeckWins),
            Reason::StrongTrumps(cards) => with_cards(WhyStrongTrumps, cards),
            Reason::LongestColor(cards) => with_cards(WhyLongestColor, cards),
            Reason::SureTricks {
                from_top,
                from_bottom,
            } => self.sure_tricks(from_top, from_bottom),
            Reason::LowCards(cards) => with_cards(WhyLowCards, cards),
            Reason::HighMultiplier(factor) => with_number(WhyHighMultiplier, factor),
            Reason::CheapestRow(factor) => with_number(WhyCheapestRow, factor),
            Reason::WeakHand => plain(WhyWeakHand),
            Reason::MustCall => plain(WhyMustCall),

            Reason::StrongAsKing(cards) => with_cards(WhyStrongAsKing, cards),
            Reason::ShorterRace { bid, farmers } => say!(self, WhyShorterRace, bid, farmers),
            Reason::SupportsPartner(cards) => with_cards(WhySupportsPartner, cards),
            Reason::TopTrumps(cards) => with_cards(WhyTopTrumps, cards),
            Reason::PartnerHoldsBid => plain(WhyPartnerHoldsBid),
            Reason::NothingToBid => plain(WhyNothingToBid),
            Reason::BidTooHigh(lowest) => with_number(WhyBidTooHigh, lowest),
            Reason::DoublesWith { cards, bid } => with_both(WhyDoublesWith, cards, bid),

            Reason::BanksPoints { points } => with_points(WhyBanksPoints, points),
            Reason::KeepsLongestColor(cards) => with_cards(WhyKeepsLongestColor, cards),
            Reason::LaysColorAway(color) => with_color(WhyLaysColorAway, color),
            Reason::GivingUpLoses => plain(WhyGivingUpLoses),
            Reason::GivingUpCosts { points } => with_points(WhyGivingUpCosts, points),
            Reason::DeniesWeis { points } => with_points(WhyDeniesWeis, points),

            Reason::CountsOn { cards, points } => with_both(WhyCountsOn, cards, points),
            Reason::MayTakeTricks { cards, points } => with_both(WhyMayTakeTricks, cards, points),
            Reason::NoWinners => plain(WhyNoWinners),
            Reason::CanStayUnder(cards) => with_cards(WhyCanStayUnder, cards),
            Reason::ClosestOnAverage => plain(WhyClosestOnAverage),

            Reason::DrawsTrumps { out } => with_number(WhyDrawsTrumps, out),
            Reason::DrawsLastTrump => plain(WhyDrawsLastTrump),
            Reason::MayDrawTrumps => plain(WhyMayDrawTrumps),
            Reason::TrumpForPartner => plain(WhyTrumpForPartner),
            Reason::LeadsWinner => plain(WhyLeadsWinner),
            Reason::ReturnsPartnersColor(color) => with_color(WhyReturnsPartnersColor, color),
            Reason::AvoidsPartnersDiscard(color) => with_color(WhyAvoidsPartnersDiscard, color),
            Reason::LetsPartnerTrump(color) => with_color(WhyLetsPartnerTrump, color),
            Reason::ForcesTrump(color) => with_color(WhyForcesTrump, color),
            Reason::SetsUpWinner(card) => with_card(WhySetsUpWinner, card),
            Reason::ShowsStrongColor(color) => with_color(WhyShowsStrongColor, color),
            Reason::LeadsLow => plain(WhyLeadsLow),
            Reason::LeadsCheaply => plain(WhyLeadsCheaply),

            Reason::ReachesTarget => plain(WhyReachesTarget),
            Reason::ReachesTargetWithStoeck => plain(WhyReachesTargetWithStoeck),
            Reason::MakesBid(bid) => with_number(WhyMakesBid, bid),
            Reason::BreaksBid(bid) => with_number(WhyBreaksBid, bid),
            Reason::PlaysForMatch => plain(WhyPlaysForMatch),
            Reason::StopsMatch => plain(WhyStopsMatch),
            Reason::TakesTrick { points: 0 } => plain(WhyTakesTrickEmpty),
            Reason::TakesTrick { points } => with_points(WhyTakesTrick, points),
            Reason::TrumpsIn { points } => with_points(WhyTrumpsIn, points),
            Reason::TriesForTrick => plain(WhyTriesForTrick),
            Reason::GivesPartnerPoints { points } => with_points(WhyGivesPartnerPoints, points),
            Reason::PartnerHoldsTrick => plain(WhyPartnerHoldsTrick),
            Reason::RisksFewPoints => plain(WhyRisksFewPoints),
            Reason::RisksPoints { points } => with_points(WhyRisksPoints, points),
            Reason::PartnerPlaysLater => plain(WhyPartnerPlaysLater),
            Reason::DiscardsWeakColor(color) => with_color(WhyDiscardsWeakColor, color),
            Reason::EmptiesColor(color) => with_color(WhyEmptiesColor, color),
            Reason::SavesTrumps { points: 0 } => plain(WhySavesTrumpsEmpty),
            Reason::SavesTrumps { points } => with_points(WhySavesTrumps, points),
            Reason::KeepsWinner(card) => with_card(WhyKeepsWinner, card),
            Reason::HoldsBack(card) => with_card(WhyHoldsBack, card),
            Reason::GivesFewestPoints => plain(WhyGivesFewestPoints),

            Reason::LeadsToLose => plain(WhyLeadsToLose),
            Reason::StaysUnder => plain(WhyStaysUnder),
            Reason::ShedsHighCard => plain(WhyShedsHighCard),
            Reason::ShedsPoints { points } => with_points(WhyShedsPoints, points),
            Reason::SparesPartner => plain(WhySparesPartner),
            Reason::CannotStayUnder => plain(WhyCannotStayUnder),
            Reason::MakesStoeck(color) => with_color(WhyMakesStoeck, color),
            Reason::MakesShortTrump(color) => with_color(WhyMakesShortTrump, color),
            Reason::MakesTrump(color) => with_color(WhyMakesTrump, color),
            Reason::LeadsWeakest => plain(WhyLeadsWeakest),
            Reason::GivesTrickWeis => plain(WhyGivesTrickWeis),
            Reason::TakesCheapTrick { points: 0 } => plain(WhyTakesEmptyTrick),
            Reason::TakesCheapTrick { points } => with_points(WhyTakesCheapTrick, points),
            Reason::HitsPrediction => plain(WhyHitsPrediction),
            Reason::NeedsPoints { missing } => with_points(WhyNeedsPoints, missing),
            Reason::HasEnough => plain(WhyHasEnough),
            Reason::TooManyPoints { missing } => with_points(WhyTooManyPoints, missing),
            Reason::KeepsStrongCards { missing } => with_points(WhyKeepsStrongCards, missing),
            Reason::SparesCard { missing } => with_points(WhySparesCard, missing),
        }
    }

    fn sure_tricks(&self, from_top: CardSet, from_bottom: CardSet) -> String {
        let phrase = match (from_top, from_bottom) {
            (_, CardSet::EMPTY) => WhySureFromTop,
            (CardSet::EMPTY, _) => WhySureFromBottom,
            _ => WhySureBothWays,
        };
        let (top, bottom) = (self.cards(from_top), self.cards(from_bottom));
        say!(self, phrase, top, bottom)
    }
}
