use super::noted::Noted;
use super::{through_copy, through_parts};
use crate::any::AnyRules;
use crate::formats::error::{Fault, ensure};
use crate::formats::record;
use crate::objects::card::Card;
use crate::rules::checks::check_limits;
use crate::rules::options::{Calling, CountingOrder, GameEnd, WeisRule};
use crate::rules::rule_set::Rules;
use crate::rules::{lines::Lines, option_words::OptionWord};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::ByTeam;
use crate::vocabulary::trick_rules::Overtrump;
use alloc::{collections::BTreeMap, string::String};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameEnd", rename = "GameEnd", rename_all = "snake_case")]
enum GameEndForm {
    Target(u32),
    Turns(u32),
    Targets(ByTeam<u32>),
}
through_copy!(GameEnd, GameEndForm);

/// A rule that this version does not know would change the game, so it is refused.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesForm {
    end: GameEnd,
    multipliers: BTreeMap<Contract, u32>,
    match_bonus: u32,
    weis: WeisRule,
    stoeck_points: u32,
    overtrump: Overtrump,
    counting_order: CountingOrder,
    /// With a line of the record for each rule that has no field here.
    calling: Noted<String>,
    opening_card: Option<Card>,
}
through_parts!(Rules, RulesForm);

impl RulesForm {
    fn of(rules: &Rules) -> Self {
        Self {
            end: rules.end(),
            multipliers: Contract::ALL
                .map(|contract| (contract, rules.multiplier(contract)))
                .into(),
            match_bonus: rules.match_bonus(),
            weis: rules.weis(),
            stoeck_points: rules.stoeck_points(),
            overtrump: rules.overtrump(),
            counting_order: rules.counting_order(),
            calling: Noted(rules.calling().word().into(), rules.lines().format_2),
            opening_card: rules.opening_card(),
        }
    }

    fn build(self) -> Result<Rules, Fault> {
        let mut rules = Rules {
            end: self.end,
            ..Rules::schieber_1000()
        }
        .to_builder();
        ensure!(
            self.multipliers.len() <= Contract::ALL.len(),
            "\"multipliers\" is for S, H, D, C, O and U alone"
        );
        for contract in Contract::ALL {
            ensure!(
                self.multipliers.contains_key(&contract),
                "the multiplier of {contract} is missing"
            );
            rules = rules.multiplier(contract, self.multipliers[&contract]);
        }
        let rules = rules
            .match_bonus(self.match_bonus)
            .weis(self.weis)
            .stoeck_points(self.stoeck_points)
            .overtrump(self.overtrump)
            .counting_order(self.counting_order)
            .calling(Calling::of_word(&self.calling.0)?)
            .opening_card(self.opening_card);
        if self.calling.1.is_empty() && !matches!(self.end, GameEnd::Targets(_)) {
            return Ok(rules.build()?);
        }
        check_limits(&rules.rules)?;
        let lines = Lines {
            format_2: self.calling.1,
            ..rules.rules.lines()
        }
        .in_order();
        match record::read_rules(&lines.join("\n")).map_err(|error| Fault::from(error.cause()))? {
            AnyRules::Teams(rules) if rules.end() == self.end => Ok(rules),
            _ => Err("the rules after \"calling\" do not fit the others".into()),
        }
    }
}
