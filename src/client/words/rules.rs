//! The name of a game, and its rules in short.

use super::languages::{Phrase, Term};
use super::template::say;
use super::wording::Words;
use crate::any::AnyRules;
use crate::differenzler::{self, Predictions, ZeroBonus};
use crate::rules::options::{Calling, GameEnd, PushBack};
use crate::rules::rule_set::Rules;
use crate::vocabulary::seats::TeamId;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

impl Words {
    /// A game's name with its length, such as `Schieber bis 2500`.
    pub fn game(&self, rules: impl Into<AnyRules>) -> String {
        let (name, end) = match &rules.into() {
            AnyRules::Differenzler(rules) => {
                (self.term(Term::Differenzler), GameEnd::Turns(rules.turns()))
            }
            AnyRules::Teams(rules) => match rules.calling() {
                Calling::Schieber => (self.term(Term::Schieber), rules.end()),
                Calling::Drawn => ("Javass", rules.end()),
                Calling::Coiffeur => (self.term(Term::Coiffeur), rules.end()),
            },
        };
        let target = match end {
            GameEnd::Turns(turns) => return format!("{name}, {}", self.turns(turns)),
            GameEnd::Target(points) => points.to_string(),
            GameEnd::Targets(points) => {
                format!("{}/{}", points[TeamId::Team1], points[TeamId::Team2])
            }
        };
        let to = self.pick(Phrase::UpTo);
        format!("{name} {to} {target}")
    }

    /// The rules in a few paragraphs, for someone who has never played. They follow the house rules.
    ///
    /// ```
    /// use jass::{Rules, names::Names, words::Words};
    ///
    /// let words = Words::new(Names::default(), [""; 4]);
    /// assert!(words.rules(Rules::schieber_2500())[0].contains("2500 points"));
    /// ```
    pub fn rules(&self, rules: impl Into<AnyRules>) -> Vec<String> {
        let paragraphs = match &rules.into() {
            AnyRules::Teams(rules) => vec![
                self.aim(rules),
                self.calling(rules),
                self.following(rules.undertrump(), rules.overtrump()),
                self.values(rules),
                self.further_contracts(rules),
                self.counting(rules),
                self.weis_and_stoeck(rules),
            ],
            AnyRules::Differenzler(rules) => vec![
                self.differenzler_aim(rules),
                self.following(Undertrump::WhenVoid, Overtrump::Optional),
                vec![self.trump_values(), say!(self, Phrase::LastTrickBonus)],
            ],
        };
        let written = paragraphs
            .into_iter()
            .filter(|sentences| !sentences.is_empty());
        written.map(|sentences| sentences.join(" ")).collect()
    }

    /// "12 turns".
    fn turns(&self, number: u32) -> String {
        let text = match number {
            1 => Phrase::OneTurn,
            _ => Phrase::Turns,
        };
        say!(self, text, number)
    }

    fn aim(&self, rules: &Rules) -> Vec<String> {
        let aim = match rules.end() {
            GameEnd::Target(points) => {
                say!(self, Phrase::AimTarget, points)
            }
            GameEnd::Targets(points) => {
                let [first, second] =
                    TeamId::ALL.map(|team| format!("{} ({})", points[team], self.team(team)));
                say!(self, Phrase::AimTargets, first, second)
            }
            GameEnd::Turns(turns) => {
                let turns = self.turns(turns);
                say!(self, Phrase::AimTurns, turns)
            }
        };
        vec![say!(self, Phrase::TwoTeams), aim]
    }

    fn differenzler_aim(&self, rules: &differenzler::Rules) -> Vec<String> {
        let turns = self.turns(rules.turns());
        let predictions = match rules.predictions() {
            Predictions::Hidden => Phrase::PredictionsHidden,
            Predictions::Open => Phrase::PredictionsOpen,
        };
        let bonus = match rules.zero_bonus() {
            ZeroBonus::Never => Phrase::ExactBonus,
            ZeroBonus::WithTrick => Phrase::ExactBonusWithTrick,
        };
        let points = self.points(rules.exact_bonus());
        let texts = [Phrase::AimDifferenzler, predictions]
            .into_iter()
            .chain((rules.exact_bonus() > 0).then_some(bonus));
        texts
            .chain([Phrase::TrumpIsDrawn])
            .map(|text| say!(self, text, turns, points))
            .collect()
    }

    fn calling(&self, rules: &Rules) -> Vec<String> {
        let contracts = self.contract_names(rules.contracts()).join(", ");
        let text = match rules.calling() {
            Calling::Drawn => return vec![say!(self, Phrase::TrumpIsDrawn)],
            Calling::Schieber => Phrase::CallingSchieber,
            Calling::Coiffeur => Phrase::CallingCoiffeur,
        };
        let mut sentences = vec![say!(self, text, contracts)];
        if rules.calling() == Calling::Schieber && rules.push_back() == PushBack::Once {
            sentences.push(say!(self, Phrase::PushBackAllowed));
        }
        sentences.push(self.lead(rules));
        sentences
    }

    fn lead(&self, rules: &Rules) -> String {
        let own_lead = rules
            .contracts()
            .filter(|&contract| rules.chooser_leads(contract));
        let contracts = self.list(&self.contract_names(own_lead.clone()));
        let text = match own_lead.count() {
            0 => Phrase::ForehandLeads,
            count if count == rules.contracts().count() => Phrase::ChooserLeads,
            _ => Phrase::ChooserLeadsIn,
        };
        say!(self, text, contracts)
    }

    fn following(&self, undertrump: Undertrump, overtrump: Overtrump) -> Vec<String> {
        let under = match undertrump {
            Undertrump::OnlyTrumps => Phrase::UndertrumpOnlyTrumps,
            Undertrump::WhenVoid => Phrase::UndertrumpWhenVoid,
            Undertrump::Always => Phrase::UndertrumpAlways,
        };
        let must_overtrump =
            overtrump == Overtrump::Required && undertrump == Undertrump::OnlyTrumps;
        let texts = [Phrase::Following, under]
            .into_iter()
            .chain(must_overtrump.then_some(Phrase::Overtrump));
        texts.map(|text| say!(self, text)).collect()
    }
}
