//! The name of a game, and its rules in short.

use super::languages::{Phrase, Term};
use super::template::say;
use super::wording::Words;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::options::{Calling, GameEnd, Predictions, PushBack, ZeroBonus};
use crate::rules::rule_set::Rules;
use crate::vocabulary::seats::TeamId;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

impl Words {
    /// A game's name with its length, such as `Schieber bis 2500`.
    pub fn game(&self, rules: &Rules) -> String {
        let mut name = String::from(match rules.calling() {
            Calling::Schieber => self.term(Term::Schieber),
            Calling::Drawn => "Javass",
            Calling::Coiffeur => self.term(Term::Coiffeur),
            Calling::Differenzler => self.term(Term::Differenzler),
            Calling::Bieter => self.term(Term::Bieter),
            Calling::SidiBarrani => self.term(Term::SidiBarrani),
            Calling::Molotow => self.term(Term::Molotow),
        });
        if rules.players().len() == 3 && rules.calling() != Calling::Bieter {
            name = say!(self, Phrase::ForThree, name);
        }
        let target = match rules.end() {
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
    /// assert!(words.rules(&Rules::schieber_2500())[0].contains("2500 points"));
    /// ```
    pub fn rules(&self, rules: &Rules) -> Vec<String> {
        let paragraphs = [
            self.aim(rules),
            self.opening(rules),
            self.following(rules),
            self.values(rules),
            self.further_contracts(rules),
            self.counting(rules),
            self.weis_and_stoeck(rules),
        ];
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
        let seating = match rules.calling() {
            Calling::Bieter => None,
            _ if rules.has_teams() => Some(Phrase::TwoTeams),
            _ => (rules.players().len() == 3).then_some(Phrase::ThreePlayers),
        };
        let aim = match rules.end() {
            GameEnd::Target(points) => {
                let text = match rules.calling() {
                    Calling::Bieter => Phrase::AimBieter,
                    Calling::SidiBarrani => Phrase::AimSidiBarrani,
                    _ => Phrase::AimTarget,
                };
                say!(self, text, points)
            }
            GameEnd::Targets(points) => {
                let [first, second] =
                    TeamId::ALL.map(|team| format!("{} ({})", points[team], self.team(team)));
                say!(self, Phrase::AimTargets, first, second)
            }
            GameEnd::Turns(turns) => {
                let text = match rules.calling() {
                    Calling::Differenzler => Phrase::AimDifferenzler,
                    Calling::Molotow => Phrase::AimMolotow,
                    _ if rules.has_teams() => Phrase::AimTurns,
                    _ => Phrase::AimAlone,
                };
                let turns = self.turns(turns);
                say!(self, text, turns)
            }
        };
        let seating = seating.map(|text| say!(self, text));
        seating.into_iter().chain([aim]).collect()
    }

    fn predicting(&self, rules: &Rules) -> Vec<String> {
        let predictions = match rules.predictions() {
            Predictions::Hidden => Phrase::PredictionsHidden,
            Predictions::Open => Phrase::PredictionsOpen,
        };
        let bonus = match rules.zero_bonus {
            ZeroBonus::Never => Phrase::ExactBonus,
            ZeroBonus::WithTrick => Phrase::ExactBonusWithTrick,
        };
        let points = self.points(rules.exact_bonus);
        let texts = [Phrase::TrumpIsDrawn, predictions].into_iter();
        let texts = texts.chain((rules.exact_bonus > 0).then_some(bonus));
        texts.map(|text| say!(self, text, points)).collect()
    }

    /// What happens before the first card.
    fn opening(&self, rules: &Rules) -> Vec<String> {
        let contracts = self.contract_names(rules.contracts()).join(", ");
        let text = match rules.calling() {
            Calling::Drawn => return vec![say!(self, Phrase::TrumpIsDrawn)],
            Calling::Differenzler => return self.predicting(rules),
            Calling::Molotow => return Vec::new(),
            Calling::SidiBarrani => return vec![say!(self, Phrase::SidiBarraniAuction, contracts)],
            Calling::Bieter => {
                let lowest = rules.lowest_bid;
                let points = self.points(POINTS_IN_A_TURN + rules.match_bonus());
                let texts = [Phrase::BieterAuction, Phrase::BieterLaterTurns];
                return texts
                    .map(|text| say!(self, text, lowest, contracts, points))
                    .into();
            }
            Calling::Schieber => Phrase::CallingSchieber,
            Calling::Coiffeur if rules.has_teams() => Phrase::CallingCoiffeur,
            Calling::Coiffeur => Phrase::CallingCoiffeurAlone,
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

    fn following(&self, rules: &Rules) -> Vec<String> {
        if rules.calling() == Calling::Molotow {
            return vec![say!(self, Phrase::MolotowFollowing)];
        }
        let (undertrump, overtrump) = (rules.undertrump(), rules.overtrump());
        let follow = Phrase::Following;
        let under = match undertrump {
            Undertrump::OnlyTrumps => Phrase::UndertrumpOnlyTrumps,
            Undertrump::WhenVoid => Phrase::UndertrumpWhenVoid,
            Undertrump::Always => Phrase::UndertrumpAlways,
        };
        let over = Phrase::Overtrump;
        let must_overtrump =
            overtrump == Overtrump::Required && undertrump == Undertrump::OnlyTrumps;
        let texts = [follow, under]
            .into_iter()
            .chain(must_overtrump.then_some(over));
        texts.map(|text| say!(self, text)).collect()
    }
}
