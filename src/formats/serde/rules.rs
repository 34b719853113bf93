use super::grown::{self, Grown, Required};
use super::{noted::Noted, through_copy};
use crate::formats::error::{Fault, ensure};
use crate::formats::record::{self, rule_lines::with_line};
use crate::objects::card::Card;
use crate::rules::coiffeur::{CoiffeurPoints, Row};
use crate::rules::lines::{is_of_format_1, multiplier_line};
use crate::rules::option_words::OptionWord;
use crate::rules::options::{
    Calling, CountingOrder, Feat, GameEnd, Predictions, PushBack, WeisLapse, WeisRule, ZeroBonus,
};
use crate::rules::rule_set::Rules;
use crate::rules::{builder::RulesBuilder, weis_values::WeisValues};
use crate::vocabulary::seats::ByTeam;
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{contract::Contract, rank::Rank};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameEnd", rename = "GameEnd", rename_all = "snake_case")]
enum GameEndForm {
    Target(u32),
    Turns(u32),
    Targets(ByTeam<u32>),
}
through_copy!(GameEnd, GameEndForm);

/// A rule that this version does not know would change the game, so it is refused.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Rules", default, deny_unknown_fields)]
struct RulesForm {
    end: Required<GameEnd>,
    multipliers: Required<BTreeMap<Contract, u32>>,
    match_bonus: Required<u32>,
    weis: Required<WeisRule>,
    stoeck_points: Required<u32>,
    overtrump: Required<Overtrump>,
    counting_order: Required<CountingOrder>,
    /// In a binary format, with a line of the record in place of each later field.
    calling: Required<Noted<String>>,
    opening_card: Option<Card>,

    // The later fields. Each is left out where the rule is as in Schieber to 1000, or as `weis` has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    contracts: Option<Vec<Contract>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    push_back: Option<PushBack>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chooser_leads: Option<Vec<Contract>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undertrump: Option<Undertrump>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undenufe_eleven: Option<UndenufeEleven>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weis_lapse: Option<WeisLapse>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weis_runs: Option<[u32; 7]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weis_fours: Option<BTreeMap<Rank, u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strokes: Option<BTreeMap<String, u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<RowForm>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coiffeur_points: Option<CoiffeurPoints>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    predictions: Option<Predictions>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact_bonus: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    zero_bonus: Option<ZeroBonus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lowest_bid: Option<u32>,

    /// Only in a Differenzler as release 0.2.0 wrote it, which has none of the first fields.
    #[serde(skip_serializing)]
    turns: Option<u32>,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => RulesForm::of(self).serialize(serializer),
            false => RulesForm::noted(self).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form: RulesForm = match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(grown::visitor())?,
            false => grown::read(deserializer)?,
        };
        form.build().map_err(|fault| de::Error::custom(fault.0))
    }
}

impl Grown<'_> for RulesForm {
    const NAME: &'static str = "Rules";
    const FIRST_FIELDS: usize = 9;

    /// Rules may also be the lines of a record.
    fn of_text(text: &str) -> Option<Result<Self, Fault>> {
        Some(
            record::read_rules(text)
                .map(|rules| Self::of(&rules))
                .map_err(Fault::from),
        )
    }
}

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

/// The one note that is no line of a record, where a preset says it.
const THREE_PLAYERS: &str = "three players";

/// A Differenzler from the four options that release 0.2.0 stored.
pub(super) fn differenzler(
    turns: u32,
    predictions: Predictions,
    exact_bonus: u32,
    zero_bonus: ZeroBonus,
) -> Result<Rules, Fault> {
    let rules = Rules::differenzler()
        .to_builder()
        .turns(turns)
        .predictions(predictions);
    Ok(rules
        .exact_bonus(exact_bonus)
        .zero_bonus(zero_bonus)
        .build()?)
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
            seats,
            predictions,
            exact_bonus,
            zero_bonus,
            lowest_bid,
        } = *rules;
        let (usual, usual_weis) = (Rules::schieber_1000(), WeisValues::of(weis.rule));
        let own_multipliers =
            Contract::all().filter_map(|contract| Some((contract, multipliers[contract.code()]?)));
        let feats = Feat::ALL.map(|feat| String::from(feat.word()));
        Self {
            end: end.into(),
            multipliers: BTreeMap::from_iter(own_multipliers).into(),
            match_bonus: match_bonus.into(),
            weis: weis.rule.into(),
            stoeck_points: stoeck_points.into(),
            overtrump: overtrump.into(),
            counting_order: counting_order.into(),
            calling: Noted(calling.word().into(), Vec::new()).into(),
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
            players: unless_usual(seats, usual.seats),
            predictions: unless_usual(predictions, usual.predictions),
            exact_bonus: unless_usual(exact_bonus, usual.exact_bonus),
            zero_bonus: unless_usual(zero_bonus, usual.zero_bonus),
            lowest_bid: unless_usual(lowest_bid, usual.lowest_bid),
            turns: None,
        }
    }

    /// The form for a binary format: the first fields, and a note for each later one.
    fn noted(rules: &Rules) -> Self {
        let usual = Rules::schieber_1000().all_lines();
        let further = Contract::all()
            .zip(&rules.multipliers)
            .skip(Contract::SCHIEBER.len());
        let further = further
            .clone()
            .any(|(_, factor)| factor.is_some())
            .then(|| multiplier_line(further));
        let note = |line: String| match line {
            _ if line.starts_with("multipliers") => further.clone(),
            // The rows bring their own contracts, so then even the usual ones are stated.
            _ if line.starts_with("contracts") && rules.rows.count > 0 => Some(line),
            _ => Some(line).filter(|line| !is_of_format_1(line) && !usual.contains(line)),
        };
        let mut notes: Vec<String> = rules.all_lines().into_iter().filter_map(note).collect();
        notes.extend((rules.seats == 3).then(|| THREE_PLAYERS.into()));
        let first = Self::of(rules);
        Self {
            multipliers: BTreeMap::from(
                Contract::SCHIEBER.map(|contract| (contract, rules.multiplier(contract))),
            )
            .into(),
            calling: Noted(rules.calling().word().into(), notes).into(),
            end: first.end,
            match_bonus: first.match_bonus,
            weis: first.weis,
            stoeck_points: first.stoeck_points,
            overtrump: first.overtrump,
            counting_order: first.counting_order,
            opening_card: first.opening_card,
            ..Self::default()
        }
    }

    fn build(mut self) -> Result<Rules, Fault> {
        if let Some(turns) = self.turns {
            ensure!(self.end.0.is_none(), "unknown field `turns`");
            let options = self.predictions.zip(self.exact_bonus).zip(self.zero_bonus);
            let ((predictions, exact_bonus), zero_bonus) =
                options.ok_or("an option of the Differenzler is missing")?;
            return differenzler(turns, predictions, exact_bonus, zero_bonus);
        }
        let notes = self
            .calling
            .0
            .as_mut()
            .map(|calling| core::mem::take(&mut calling.1));
        let mut builder = self.into_builder()?;
        let first = builder.rules.clone();
        for note in notes.into_iter().flatten() {
            match note.as_str() {
                THREE_PLAYERS => builder.rules.seats = 3,
                line => builder = with_line(builder, line)?,
            }
        }
        let rules = builder.build()?;
        let first_lines = |rules: &Rules| {
            let multipliers =
                Contract::SCHIEBER.map(|contract| format!("{}", rules.multiplier(contract)));
            let is_first = |line: &String| is_of_format_1(line) && !line.starts_with("multipliers");
            Vec::from_iter(
                rules
                    .all_lines()
                    .into_iter()
                    .filter(is_first)
                    .chain(multipliers),
            )
        };
        // The notes stand in place of the later fields, and may change none of the first.
        let has_only_first_fields = || {
            let usual = Rules::schieber_1000().all_lines();
            let is_first = |line: &String| {
                is_of_format_1(line) || line.starts_with("targets") || usual.contains(line)
            };
            first.seats == 4 && first.all_lines().iter().all(is_first)
        };
        let is_as_stated = rules == first
            || has_only_first_fields()
                && rules.end == first.end
                && first_lines(&rules) == first_lines(&first);
        ensure!(
            is_as_stated,
            "the rules after \"calling\" do not fit the others"
        );
        Ok(rules)
    }

    fn into_builder(self) -> Result<RulesBuilder, Fault> {
        let usual = Rules::schieber_1000();
        let mut rules = match self.end.named("end")? {
            GameEnd::Target(points) => usual.to_builder().target(points),
            GameEnd::Turns(turns) => usual.to_builder().turns(turns),
            GameEnd::Targets(points) => usual.to_builder().targets(points),
        };
        rules.rules.seats = self.players.unwrap_or(usual.seats);
        let (multipliers, weis) = (
            self.multipliers.named("multipliers")?,
            self.weis.named("weis")?,
        );
        for contract in Contract::SCHIEBER {
            ensure!(
                multipliers.contains_key(&contract),
                "the multiplier of {contract} is missing"
            );
        }
        for (contract, factor) in multipliers {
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
            .match_bonus(self.match_bonus.named("match_bonus")?)
            .weis(weis)
            .stoeck_points(self.stoeck_points.named("stoeck_points")?)
            .overtrump(self.overtrump.named("overtrump")?)
            .counting_order(self.counting_order.named("counting_order")?)
            .calling(Calling::of_word(&self.calling.named("calling")?.0)?)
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
            .weis_runs(self.weis_runs.unwrap_or(WeisValues::of(weis).runs))
            .predictions(self.predictions.unwrap_or(usual.predictions))
            .exact_bonus(self.exact_bonus.unwrap_or(usual.exact_bonus))
            .zero_bonus(self.zero_bonus.unwrap_or(usual.zero_bonus))
            .lowest_bid(self.lowest_bid.unwrap_or(usual.lowest_bid))
            .coiffeur_points(self.coiffeur_points.unwrap_or(usual.coiffeur_points)))
    }
}
