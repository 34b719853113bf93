//! Reading the lines that state the rules. `Rules::lines` writes them.

use super::words::Words;
use crate::formats::error::{Fault, ReadError, ensure};
use crate::rules::checks::check_limits;
use crate::rules::lines::is_of_format_1;
use crate::rules::option_words::OptionWord;
use crate::rules::options::{Calling, Feat, WeisRule};
use crate::rules::weis_values::SHORTEST_RUN;
use crate::rules::{builder::RulesBuilder, coiffeur::Row, rule_set::Rules};
use crate::support::text::excerpt;
use crate::vocabulary::{contract::Contract, rank::Rank, trick_rules::Undertrump};
use alloc::{string::String, vec::Vec};

/// The rules as far as their lines have been read.
pub(super) struct RuleLines {
    rules: RulesBuilder,
    keywords: Vec<String>,
    /// Why the lines so far do not go together, and the line since which that has been so. A later one may mend it.
    conflict: Option<(String, usize)>,
}

/// A line and the lines that it would overwrite.
const COMES_BEFORE: [(&str, &[&str]); 2] = [
    ("weis", &["weis-runs", "weis-fours"]),
    ("rows", &["turns", "target", "targets", "contracts"]),
];
const ENDS: [&str; 3] = ["target", "targets", "turns"];

impl RuleLines {
    pub(super) fn new() -> Self {
        Self {
            rules: Rules::schieber_1000().to_builder(),
            keywords: Vec::new(),
            conflict: None,
        }
    }

    /// Reads a line, if `keyword` begins one about the rules.
    pub(super) fn read(&mut self, keyword: &str, words: &mut Words<'_>) -> Result<bool, Fault> {
        let Some(rules) = read_rule(self.rules.clone(), keyword, words)? else {
            return Ok(false);
        };
        check_limits(&rules.rules)?;
        self.rules = rules;
        self.check_order(keyword)?;
        self.keywords.push(keyword.into());
        Ok(true)
    }

    fn check_order(&self, keyword: &str) -> Result<(), Fault> {
        let is_stated = |keyword: &&str| self.is_stated(keyword);
        ensure!(!is_stated(&keyword), "\"{keyword}\" is given twice");
        ensure!(
            keyword != "rules" || self.keywords.is_empty(),
            "\"rules\" must come before single rules"
        );
        ensure!(
            !(ENDS.contains(&keyword) && ENDS.iter().any(is_stated)),
            "give only one of \"target\", \"targets\" and \"turns\""
        );
        let overwritten = COMES_BEFORE
            .iter()
            .filter(|(first, _)| *first == keyword)
            .flat_map(|(_, later)| *later);
        match overwritten.copied().find(is_stated) {
            Some(later) => Err(format_args!("\"{keyword}\" must come before \"{later}\"").into()),
            None => Ok(()),
        }
    }

    fn is_stated(&self, keyword: &str) -> bool {
        self.keywords.iter().any(|stated| stated == keyword)
    }

    /// The first record format that can say what the lines so far do.
    pub(super) fn lowest_format(&self) -> u32 {
        let rules = &self.rules.rules;
        match rules.calling() {
            _ if rules.seats == 3 || rules.undertrump() == Undertrump::Always => 3,
            Calling::Bieter | Calling::SidiBarrani | Calling::Molotow => 3,
            Calling::Coiffeur | Calling::Differenzler => 2,
            _ if rules.multipliers[Contract::SCHIEBER.len()..]
                .iter()
                .any(Option::is_some) =>
            {
                2
            }
            _ if rules
                .lines_beyond(&Rules::schieber_1000())
                .iter()
                .all(|line| is_of_format_1(line)) =>
            {
                1
            }
            _ => 2,
        }
    }

    /// The rules so far, which may not go together yet.
    pub(super) fn unchecked(&self) -> &Rules {
        &self.rules.rules
    }

    /// Reads a line that holds nothing but a rule.
    pub(super) fn add_line(&mut self, line: &str) -> Result<(), Fault> {
        let mut words = Words(line);
        let Some(first) = words.next() else {
            return Ok(());
        };
        let is_rule = self.read(&super::words::keyword(first), &mut words)?;
        ensure!(
            is_rule,
            "\"{}\" begins no line about the rules",
            excerpt(first)
        );
        words.finish()
    }

    pub(super) fn are_none(&self) -> bool {
        self.keywords.is_empty()
    }

    /// Takes note of whether the rules go together now that line `number` has been read.
    pub(super) fn note_conflict(&mut self, number: usize) {
        let cause = self.build().err().map(|Fault(cause)| cause);
        if cause.as_ref() != self.conflict.as_ref().map(|(cause, _)| cause) {
            self.conflict = cause.map(|cause| (cause, number));
        }
    }

    /// The rules, or the fault at the line that brought it in.
    pub(super) fn finish(&self) -> Result<Rules, ReadError> {
        let line = self.conflict.as_ref().map(|&(_, line)| line);
        self.build().map_err(|fault| fault.at(line))
    }

    fn build(&self) -> Result<Rules, Fault> {
        let mut rules = self.rules.clone();
        // A sheet alone makes a Coiffeur. Format 2 was written with all that differs from a Schieber, these two included.
        let is_spelled_out = self.is_stated("weis") && self.is_stated("stoeck");
        if self.is_stated("rows") && !self.is_stated("rules") && !is_spelled_out {
            type Change = fn(RulesBuilder) -> RulesBuilder;
            let as_in_coiffeur: [(&str, Change); 4] = [
                ("weis", |rules| rules.weis(WeisRule::Off)),
                ("stoeck", |rules| rules.stoeck_points(0)),
                ("opening-card", |rules| rules.opening_card(None)),
                ("lead", |rules| rules.chooser_leads(Contract::all())),
            ];
            let unstated = as_in_coiffeur
                .into_iter()
                .filter(|(keyword, _)| !self.is_stated(keyword));
            rules = unstated.fold(rules, |rules, (_, change)| change(rules));
        }
        Ok(rules.build()?)
    }
}

/// The pairs of a line such as `multipliers S=2 O=3`. Of two numbers for one name, neither is the right one to take.
fn pairs<'a, T: PartialEq>(
    words: &mut Words<'a>,
    name: impl Fn(&mut Words<'a>) -> Result<T, Fault>,
    number: &'static str,
) -> Result<Vec<(T, u32)>, Fault> {
    let mut pairs: Vec<(T, u32)> = Vec::new();
    while pairs.is_empty() || words.peek().is_some() {
        let (word, named) = (words.peek().unwrap_or_default(), name(words)?);
        ensure!(
            pairs.iter().all(|(earlier, _)| *earlier != named),
            "\"{}\" is given twice on this line",
            excerpt(word)
        );
        pairs.push((named, words.number(number)?));
    }
    Ok(pairs)
}

/// `rules` as one whole line changes them.
#[cfg(feature = "serde")]
pub(in crate::formats) fn with_line(
    rules: RulesBuilder,
    line: &str,
) -> Result<RulesBuilder, Fault> {
    let mut words = Words(line);
    let keyword = words.word("a rule")?;
    let rules = read_rule(rules, keyword, &mut words)?
        .ok_or_else(|| alloc::format!("\"{}\" is no rule", excerpt(keyword)))?;
    words.finish().map(|()| rules)
}

/// `rules` as a line changes them, or `None` if `keyword` begins no such line.
fn read_rule(
    rules: RulesBuilder,
    keyword: &str,
    words: &mut Words<'_>,
) -> Result<Option<RulesBuilder>, Fault> {
    Ok(Some(match keyword {
        "rules" => Rules::preset(words.word("the name of the rules")?)?.to_builder(),
        "target" => rules.target(words.number("a target")?),
        "targets" => rules.targets([words.number("a target")?, words.number("a target")?]),
        "turns" => rules.turns(words.number("a number of turns")?),
        "multipliers" => pairs(words, Words::contract, "a multiplier")?
            .into_iter()
            .fold(rules, |rules, (contract, factor)| {
                rules.multiplier(contract, factor)
            }),
        "match-bonus" => rules.match_bonus(words.number("a match bonus")?),
        "weis" => rules.weis(option(words)?),
        "stoeck" => rules.stoeck_points(words.number("the worth of Stöck")?),
        "overtrump" => rules.overtrump(option(words)?),
        "counting" => rules.counting_order(option(words)?),
        "calling" => rules.calling(option(words)?),
        "opening-card" if words.skip("none") => rules.opening_card(None),
        "opening-card" => rules.opening_card(Some(words.card()?)),
        "contracts" => rules.contracts(words.list(Words::contract)?),
        "push-back" => rules.push_back(option(words)?),
        "lead" if words.skip("forehand") => rules.chooser_leads([]),
        "lead" => {
            ensure!(
                words.skip("chooser"),
                "write \"lead forehand\", or \"lead chooser\" with or without contracts"
            );
            match words.peek() {
                Some(_) => rules.chooser_leads(words.list(Words::contract)?),
                None => rules.chooser_leads(Contract::all()),
            }
        }
        "undertrump" => rules.undertrump(option(words)?),
        "undenufe" => rules.undenufe_eleven(option(words)?),
        "weis-lapse" => rules.weis_lapse(option(words)?),
        "weis-runs" => {
            let mut runs = rules.rules.weis.runs;
            let length = |words: &mut Words<'_>| words.number::<usize>("a run's length");
            for (length, points) in pairs(words, length, "its points")? {
                let run = runs.get_mut(length.wrapping_sub(SHORTEST_RUN));
                *run.ok_or("a run has 3 to 9 cards")? = points;
            }
            rules.weis_runs(runs)
        }
        "weis-fours" => pairs(words, |words| words.value::<Rank>("a rank"), "its points")?
            .into_iter()
            .fold(rules, |rules, (rank, points)| rules.weis_four(rank, points)),
        "strokes" => pairs(words, option::<Feat>, "a number of strokes")?
            .into_iter()
            .fold(rules, |rules, (feat, strokes)| rules.strokes(feat, strokes)),
        "predictions" => rules.predictions(option(words)?),
        "exact-bonus" => rules.exact_bonus(words.number("a bonus")?),
        "zero-bonus" => rules.zero_bonus(option(words)?),
        "lowest-bid" => rules.lowest_bid(words.number("a bid")?),
        "rows" => rules.rows(words.list(row)?),
        "coiffeur-points" => rules.coiffeur_points(option(words)?),
        _ => return Ok(None),
    }))
}

fn option<T: OptionWord>(words: &mut Words<'_>) -> Result<T, Fault> {
    Ok(T::of_word(words.word("the rule's value")?)?)
}

/// A row such as `H=2`, `slalom-top/slalom-bottom=7` or `joker=9`.
fn row(words: &mut Words<'_>) -> Result<Row, Fault> {
    if words.skip("joker") {
        return Ok(Row::joker(words.number("a factor")?));
    }
    let contracts = words
        .word("a row")?
        .split('/')
        .map(|word| Words(word).contract());
    Ok(Row::new(
        contracts.collect::<Result<Vec<_>, _>>()?,
        words.number("a factor")?,
    ))
}
