//! Reading the lines that state the rules. `Rules::lines` writes them.

use super::words::Words;
use crate::any::AnyRules;
use crate::differenzler;
use crate::formats::error::{Fault, ReadError, ensure};
use crate::rules::checks::check_limits;
use crate::rules::option_words::OptionWord;
use crate::rules::options::{Calling, Feat};
use crate::rules::weis_values::SHORTEST_RUN;
use crate::rules::{builder::RulesBuilder, coiffeur::Row, rule_set::Rules};
use crate::vocabulary::contract::Contract;
use alloc::{string::String, vec::Vec};

/// The rules as far as their lines have been read.
pub(in crate::formats) struct RuleLines {
    /// In a Differenzler, the rules of its cards, which no line may change.
    teams: RulesBuilder,
    differenzler: Option<differenzler::Rules>,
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
    pub(in crate::formats) fn new() -> Self {
        Self {
            teams: Rules::schieber_1000().to_builder(),
            differenzler: None,
            keywords: Vec::new(),
            conflict: None,
        }
    }

    /// Reads a line, if `keyword` begins one about the rules.
    pub(super) fn read(&mut self, keyword: &str, words: &mut Words<'_>) -> Result<bool, Fault> {
        if keyword == "rules" {
            (self.teams, self.differenzler) =
                match AnyRules::preset(words.word("the name of the rules")?)? {
                    AnyRules::Teams(rules) => (rules.to_builder(), None),
                    AnyRules::Differenzler(rules) => {
                        (rules.of_the_cards().to_builder(), Some(rules))
                    }
                };
        } else if let Some(rules) = self.read_differenzler_line(keyword, words)? {
            (self.teams, self.differenzler) = (rules.of_the_cards().to_builder(), Some(rules));
        } else if let Some(teams) = read_team_line(self.teams.clone(), keyword, words)? {
            check_limits(&teams.rules)?;
            ensure!(
                self.differenzler.is_none() || teams.rules == self.teams.rules,
                "a Differenzler cannot change \"{keyword}\""
            );
            self.teams = teams;
        } else {
            return Ok(false);
        }
        self.check_order(keyword)?;
        self.keywords.push(keyword.into());
        Ok(true)
    }

    fn check_order(&self, keyword: &str) -> Result<(), Fault> {
        let is_stated = |keyword: &&str| self.keywords.iter().any(|stated| stated == keyword);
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

    fn read_differenzler_line(
        &self,
        keyword: &str,
        words: &mut Words<'_>,
    ) -> Result<Option<differenzler::Rules>, Fault> {
        let rules = self
            .differenzler
            .as_ref()
            .map(differenzler::Rules::to_builder);
        let rules =
            rules.ok_or("this line is for a Differenzler: begin with \"rules differenzler\"");
        let rules = match keyword {
            "turns" if rules.is_ok() => rules?.turns(words.number("a number of turns")?),
            "predictions" => rules?.predictions(option(words)?),
            "exact-bonus" => rules?.exact_bonus(words.number("a bonus")?),
            "zero-bonus" => rules?.zero_bonus(option(words)?),
            _ => return Ok(None),
        };
        Ok(Some(rules.build()?))
    }

    /// Whether the lines so far say more than record format 1 can.
    pub(super) fn need_format_2(&self) -> bool {
        let is_coiffeur = self.teams.rules.calling() == Calling::Coiffeur;
        self.differenzler.is_some() || is_coiffeur || !self.teams.rules.lines().format_2.is_empty()
    }

    /// Reads a line that holds nothing but a rule.
    pub(in crate::formats) fn add_line(&mut self, line: &str) -> Result<(), Fault> {
        let mut words = Words(line);
        let Some(first) = words.next() else {
            return Ok(());
        };
        let is_rule = self.read(&super::words::keyword(first), &mut words)?;
        ensure!(
            is_rule,
            "\"{}\" begins no line about the rules",
            crate::support::text::excerpt(first)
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
    pub(super) fn finish(&self) -> Result<AnyRules, ReadError> {
        let line = self.conflict.as_ref().map(|&(_, line)| line);
        self.build().map_err(|fault| fault.at(line))
    }

    pub(in crate::formats) fn build(&self) -> Result<AnyRules, Fault> {
        Ok(match &self.differenzler {
            Some(rules) => rules.clone().into(),
            None => self.teams.clone().build()?.into(),
        })
    }
}

/// `rules` as a line changes them, or `None` if `keyword` begins no such line.
fn read_team_line(
    rules: RulesBuilder,
    keyword: &str,
    words: &mut Words<'_>,
) -> Result<Option<RulesBuilder>, Fault> {
    Ok(Some(match keyword {
        "target" => rules.target(words.number("a target")?),
        "targets" => rules.targets([words.number("a target")?, words.number("a target")?]),
        "turns" => rules.turns(words.number("a number of turns")?),
        "multipliers" => {
            let pairs =
                words.list(|words| Ok((words.contract()?, words.number("a multiplier")?)))?;
            pairs.into_iter().fold(rules, |rules, (contract, factor)| {
                rules.multiplier(contract, factor)
            })
        }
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
            for (length, points) in words.list(|words| {
                Ok((
                    words.number::<usize>("a run's length")?,
                    words.number("its points")?,
                ))
            })? {
                let run = runs.get_mut(length.wrapping_sub(SHORTEST_RUN));
                *run.ok_or("a run has 3 to 9 cards")? = points;
            }
            rules.weis_runs(runs)
        }
        "weis-fours" => {
            let pairs =
                words.list(|words| Ok((words.value("a rank")?, words.number("its points")?)))?;
            pairs
                .into_iter()
                .fold(rules, |rules, (rank, points)| rules.weis_four(rank, points))
        }
        "strokes" => {
            let pairs = words
                .list(|words| Ok((option::<Feat>(words)?, words.number("a number of strokes")?)))?;
            pairs
                .into_iter()
                .fold(rules, |rules, (feat, strokes)| rules.strokes(feat, strokes))
        }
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
