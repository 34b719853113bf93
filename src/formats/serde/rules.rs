use super::noted::Noted;
use super::{through_copy, through_grown_parts};
use crate::any::AnyRules;
use crate::formats::error::{Fault, ensure};
use crate::formats::record;
use crate::objects::card::Card;
use crate::rules::checks::check_limits;
use crate::rules::coiffeur::{CoiffeurPoints, Row};
use crate::rules::options::{Calling, CountingOrder, Feat, GameEnd, PushBack, WeisLapse, WeisRule};
use crate::rules::rule_set::Rules;
use crate::rules::{builder::RulesBuilder, weis_values::WeisValues};
use crate::rules::{lines::Lines, option_words::OptionWord};
use crate::vocabulary::seats::ByTeam;
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{contract::Contract, rank::Rank};
use alloc::{collections::BTreeMap, string::String, vec::Vec};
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
    /// In a binary format, with a line of the record in place of each later field.
    calling: Noted<String>,
    opening_card: Option<Card>,

    // The later fields. Each is left out where the rule is as in Schieber to 1000, or as `weis` has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    contracts: Option<Vec<Contract>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    push_back: Option<PushBack>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chooser_leads: Option<Vec<Contract>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    undertrump: Option<Undertrump>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    undenufe_eleven: Option<UndenufeEleven>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    weis_lapse: Option<WeisLapse>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    weis_runs: Option<[u32; 7]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    weis_fours: Option<BTreeMap<Rank, u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    strokes: Option<BTreeMap<String, u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<RowForm>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    coiffeur_points: Option<CoiffeurPoints>,
}
through_grown_parts!(Rules, RulesForm, 9);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Row", deny_unknown_fields)]
struct RowForm {
    /// None for a Joker. It must be stated, so that no row becomes a Joker by mistake.
    #[serde(deserialize_with = "Option::deserialize")]
    contracts: Option<Vec<Contract>>,
    factor: u32,
}

impl RowForm {
    fn of(row: &Row) -> Self {
        Self {
            contracts: row.contracts.map(|contracts| contracts.iter().collect()),
            factor: row.factor(),
        }
    }

    fn build(self) -> Row {
        match self.contracts {
            Some(contracts) => Row::new(contracts, self.factor),
            None => Row::joker(self.factor),
        }
    }
}

fn unless_usual<T: PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

impl RulesForm {
    fn of(rules: &Rules) -> Self {
        // No `..` here: every option needs its field.
        let Rules {
            end,
            multipliers,
            match_bonus,
            weis,
            stoeck_points,
            overtrump,
            counting_order,
            calling,
            opening_card,
            contracts,
            push_back,
            chooser_leads,
            undertrump,
            undenufe_eleven,
            weis_lapse,
            strokes,
            rows,
            coiffeur_points,
        } = *rules;
        let (usual, usual_weis) = (Rules::schieber_1000(), WeisValues::of(weis.rule));
        let feats = Feat::ALL.map(|feat| String::from(feat.word()));
        Self {
            end,
            multipliers: Contract::all()
                .filter_map(|contract| Some((contract, multipliers[contract.code()]?)))
                .collect(),
            match_bonus,
            weis: weis.rule,
            stoeck_points,
            overtrump,
            counting_order,
            calling: Noted(calling.word().into(), Vec::new()),
            opening_card,
            contracts: unless_usual(contracts, usual.contracts).map(|set| set.iter().collect()),
            push_back: unless_usual(push_back, usual.push_back),
            chooser_leads: unless_usual(chooser_leads, usual.chooser_leads)
                .map(|set| set.iter().collect()),
            undertrump: unless_usual(undertrump, usual.undertrump),
            undenufe_eleven: unless_usual(undenufe_eleven, usual.undenufe_eleven),
            weis_lapse: unless_usual(weis_lapse, usual.weis_lapse),
            weis_runs: unless_usual(weis.runs, usual_weis.runs),
            weis_fours: unless_usual(weis.fours, usual_weis.fours)
                .map(|fours| Rank::ALL.into_iter().zip(fours).collect()),
            strokes: unless_usual(strokes, usual.strokes)
                .map(|strokes| feats.into_iter().zip(strokes).collect()),
            rows: unless_usual(rows, usual.rows)
                .map(|rows| rows.as_slice().iter().map(RowForm::of).collect()),
            coiffeur_points: unless_usual(coiffeur_points, usual.coiffeur_points),
        }
    }

    fn noted(rules: &Rules) -> Self {
        Self {
            end: rules.end(),
            multipliers: Contract::SCHIEBER
                .map(|contract| (contract, rules.multiplier(contract)))
                .into(),
            match_bonus: rules.match_bonus(),
            weis: rules.weis(),
            stoeck_points: rules.stoeck_points(),
            overtrump: rules.overtrump(),
            counting_order: rules.counting_order(),
            calling: Noted(rules.calling().word().into(), rules.lines().format_2),
            opening_card: rules.opening_card(),
            ..Self::of(&Rules::schieber_1000())
        }
    }

    fn build(mut self) -> Result<Rules, Fault> {
        let notes = core::mem::take(&mut self.calling.1);
        let builder = self.into_builder()?;
        if notes.is_empty() {
            return Ok(builder.build()?);
        }
        const MISFIT: &str = "the rules after \"calling\" do not fit the others";
        check_limits(&builder.rules)?;
        let Lines { format_1, format_2 } = builder.rules.lines();
        ensure!(format_2.iter().all(|line| notes.contains(line)), "{MISFIT}");
        let lines = Lines {
            format_1,
            format_2: notes,
        }
        .in_order();
        match record::read_rules(&lines.join("\n")).map_err(|error| Fault::from(error.cause()))? {
            AnyRules::Teams(rules) if rules.end() == builder.rules.end() => Ok(rules),
            _ => Err(MISFIT.into()),
        }
    }

    fn into_builder(self) -> Result<RulesBuilder, Fault> {
        let usual = Rules::schieber_1000();
        let mut rules = match self.end {
            GameEnd::Target(points) => usual.to_builder().target(points),
            GameEnd::Turns(turns) => usual.to_builder().turns(turns),
            GameEnd::Targets(points) => usual.to_builder().targets(points),
        };
        for contract in Contract::SCHIEBER {
            ensure!(
                self.multipliers.contains_key(&contract),
                "the multiplier of {contract} is missing"
            );
        }
        for (contract, factor) in self.multipliers {
            rules = rules.multiplier(contract, factor);
        }
        for (rank, points) in self.weis_fours.into_iter().flatten() {
            rules = rules.weis_four(rank, points);
        }
        for (feat, strokes) in self.strokes.into_iter().flatten() {
            rules = rules.strokes(Feat::of_word(&feat)?, strokes);
        }
        if let Some(rows) = self.rows {
            rules = rules.rows(rows.into_iter().map(RowForm::build));
        }
        Ok(rules
            .match_bonus(self.match_bonus)
            .weis(self.weis)
            .stoeck_points(self.stoeck_points)
            .overtrump(self.overtrump)
            .counting_order(self.counting_order)
            .calling(Calling::of_word(&self.calling.0)?)
            .opening_card(self.opening_card)
            .contracts(
                self.contracts
                    .unwrap_or_else(|| usual.contracts().collect()),
            )
            .push_back(self.push_back.unwrap_or(usual.push_back))
            .chooser_leads(
                self.chooser_leads
                    .unwrap_or_else(|| usual.chooser_leads.iter().collect()),
            )
            .undertrump(self.undertrump.unwrap_or(usual.undertrump))
            .undenufe_eleven(self.undenufe_eleven.unwrap_or(usual.undenufe_eleven))
            .weis_lapse(self.weis_lapse.unwrap_or(usual.weis_lapse))
            .weis_runs(self.weis_runs.unwrap_or(WeisValues::of(self.weis).runs))
            .coiffeur_points(self.coiffeur_points.unwrap_or(usual.coiffeur_points)))
    }
}
