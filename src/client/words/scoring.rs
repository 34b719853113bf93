//! The part of the rules in short that says what counts how much.

use super::languages::Phrase;
use super::template::say;
use super::wording::Words;
use crate::rules::coiffeur::CoiffeurPoints;
use crate::rules::options::{Calling, WeisLapse, WeisRule};
use crate::rules::rule_set::Rules;
use crate::vocabulary::{contract::Contract, rank::Rank, trick_rules::UndenufeEleven};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

impl Words {
    fn trump_values(&self) -> String {
        let [ace, king, queen, jack, ten] =
            [Rank::Ace, Rank::King, Rank::Queen, Rank::Jack, Rank::Ten]
                .map(|rank| self.names().rank(rank));
        let values = format!("{ace} 11, {king} 4, {queen} 3, {jack} 2, {ten} 10");
        say!(self, Phrase::CardValues, values, jack)
    }

    pub(super) fn values(&self, rules: &Rules) -> Vec<String> {
        let mut sentences = vec![self.trump_values()];
        let may_lack_trumps = rules.contracts().any(|contract| contract.trump().is_none());
        if may_lack_trumps || rules.calling() == Calling::Molotow {
            sentences.push(say!(self, Phrase::Eights));
        }
        let from_bottom = rules
            .contracts()
            .filter(|it| it.ranked_as(0) == Contract::Undenufe);
        let contracts: Vec<&str> = from_bottom.map(|it| self.names().contract(it)).collect();
        if !contracts.is_empty() && rules.undenufe_eleven() == UndenufeEleven::Six {
            let contracts = self.list(&contracts);
            sentences.push(say!(self, Phrase::SixCountsEleven, contracts));
        }
        sentences.push(say!(self, Phrase::LastTrickBonus));
        sentences
    }

    pub(super) fn further_contracts(&self, rules: &Rules) -> Vec<String> {
        let explained = |contract| {
            let (name, help) = (
                self.names().contract(contract),
                self.contract_help(rules, contract),
            );
            say!(self, Phrase::Named, name, help)
        };
        let without_trumps = rules.contracts().filter(|it| it.trump().is_none());
        without_trumps.map(explained).collect()
    }

    pub(super) fn counting(&self, rules: &Rules) -> Vec<String> {
        let mut sentences = Vec::new();
        if rules.match_bonus() > 0 {
            let points = self.points(rules.match_bonus());
            sentences.push(say!(self, Phrase::MatchBonus, points));
        }
        if rules.calling() == Calling::SidiBarrani {
            sentences.push(say!(self, Phrase::SidiBarraniScoring));
        }
        if rules.calling() == Calling::Coiffeur {
            sentences.push(self.row_counting(rules.coiffeur_points()));
            return sentences;
        }
        let mut factors: Vec<u32> = rules.contracts().map(|it| rules.multiplier(it)).collect();
        factors.sort_unstable();
        factors.dedup();
        for factor in factors.into_iter().filter(|&factor| factor != 1) {
            let contracts = rules
                .contracts()
                .filter(|&it| rules.multiplier(it) == factor);
            let contracts = self.list(&self.contract_names(contracts));
            sentences.push(say!(self, Phrase::Multiplier, contracts, factor));
        }
        sentences
    }

    fn row_counting(&self, points: CoiffeurPoints) -> String {
        let how = match points {
            CoiffeurPoints::Exact => "",
            CoiffeurPoints::Tens => self.pick(Phrase::InWholeTens),
            CoiffeurPoints::Rounded => self.pick(Phrase::InRoundedTens),
        };
        say!(self, Phrase::OnlyCallersScore, how)
    }

    pub(super) fn weis_and_stoeck(&self, rules: &Rules) -> Vec<String> {
        let mut sentences = Vec::new();
        if rules.weis() != WeisRule::Off {
            let runs = rules.weis.runs.map(|points| points.to_string()).join(", ");
            let fours = self.fours(rules);
            sentences.push(say!(self, Phrase::WeisRules, runs, fours));
            let house_rules = [
                (rules.weis() == WeisRule::Small, Phrase::SmallWeis),
                (
                    rules.weis_lapse() == WeisLapse::WithoutTrick,
                    Phrase::WeisNeedsTrick,
                ),
                (rules.lowest_total_wins(), Phrase::MolotowWeis),
            ];
            let in_force = house_rules.into_iter().filter(|&(applies, _)| applies);
            sentences.extend(in_force.map(|(_, text)| say!(self, text)));
        }
        if rules.stoeck_points() > 0 {
            let [king, queen] = [Rank::King, Rank::Queen].map(|rank| self.names().rank(rank));
            let points = self.points(rules.stoeck_points());
            let text = match rules.lowest_total_wins() {
                true => Phrase::MolotowStoeck,
                false => Phrase::StoeckRules,
            };
            sentences.push(say!(self, text, king, queen, points));
        }
        sentences
    }

    /// What each four counts: "U: 200; 9: 150; A K O 10: 100".
    fn fours(&self, rules: &Rules) -> String {
        let mut ranks: Vec<Rank> = Rank::ALL
            .into_iter()
            .filter(|&rank| rules.weis.four(rank) > 0)
            .collect();
        ranks.sort_by_key(|&rank| core::cmp::Reverse((rules.weis.four(rank), rank)));
        let group = |ranks: &[Rank]| {
            let signs: Vec<&str> = ranks
                .iter()
                .map(|&rank| self.names().rank_sign(rank))
                .collect();
            format!("{} = {}", signs.join("/"), rules.weis.four(ranks[0]))
        };
        let groups = ranks.chunk_by(|&a, &b| rules.weis.four(a) == rules.weis.four(b));
        groups.map(group).collect::<Vec<_>>().join(", ")
    }
}
