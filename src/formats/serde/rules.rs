use super::{through_copy, through_parts};
use crate::formats::error::{Fault, ensure};
use crate::objects::card::Card;
use crate::rules::options::{Calling, CountingOrder, GameEnd, Rules, WeisRule};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::Overtrump;
use alloc::collections::BTreeMap;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameEnd", rename = "GameEnd", rename_all = "snake_case")]
enum GameEndForm {
    Target(u32),
    Turns(u32),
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
    calling: Calling,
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
            calling: rules.calling(),
            opening_card: rules.opening_card(),
        }
    }

    fn build(self) -> Result<Rules, Fault> {
        let mut rules = match self.end {
            GameEnd::Target(points) => Rules::schieber_1000().to_builder().target(points),
            GameEnd::Turns(turns) => Rules::schieber_1000().to_builder().turns(turns),
        };
        for contract in Contract::ALL {
            ensure!(
                self.multipliers.contains_key(&contract),
                "the multiplier of {contract} is missing"
            );
            rules = rules.multiplier(contract, self.multipliers[&contract]);
        }
        Ok(rules
            .match_bonus(self.match_bonus)
            .weis(self.weis)
            .stoeck_points(self.stoeck_points)
            .overtrump(self.overtrump)
            .counting_order(self.counting_order)
            .calling(self.calling)
            .opening_card(self.opening_card)
            .build()?)
    }
}
