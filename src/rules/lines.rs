//! The rules as lines of text, as a record states them.

use super::options::{Feat, GameEnd};
use super::weis_values::{SHORTEST_RUN, WeisValues};
use super::{coiffeur::Row, option_words::OptionWord, rule_set::Rules};
use crate::vocabulary::{contract::Contract, contract_set::ContractSet, rank::Rank};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

/// One line for each option. A line that is as in Schieber to 1000 means the same when it is left out.
pub(crate) struct Lines {
    /// What record format 1 can say.
    pub(crate) format_1: Vec<String>,
    /// The options beyond those, where they are not as in Schieber to 1000. Empty for all rules of release 0.1.0.
    pub(crate) format_2: Vec<String>,
}

impl Lines {
    /// All the lines in the order of a record, in which no keyword stands twice.
    pub(crate) fn in_order(self) -> Vec<String> {
        let mut lines = self.format_1;
        for line in self.format_2 {
            let (keyword, values) = line.split_once(' ').unwrap_or_default();
            match lines
                .iter_mut()
                .find(|earlier| earlier.split(' ').next() == Some(keyword))
            {
                Some(earlier) => *earlier = format!("{earlier} {values}"),
                // The rows come first, since they set the calling, the turns and the contracts.
                None if keyword == "rows" => lines.insert(0, line),
                None => lines.push(line),
            }
        }
        lines
    }
}

impl Rules {
    pub(crate) fn lines(&self) -> Lines {
        let (mut lines, usual) = (self.all_lines(), Self::schieber_1000().all_lines());
        // The rows have set other contracts, so then even the usual ones must be stated.
        let is_needed = |line: &String| self.rows.count > 0 && line.starts_with("contracts");
        lines
            .format_2
            .retain(|line| !usual.format_2.contains(line) || is_needed(line));
        lines
    }

    fn all_lines(&self) -> Lines {
        // No `..` here: every option needs its line.
        let Self {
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
        } = self;
        let (mut format_1, mut format_2) = (Vec::new(), Vec::new());
        if rows.count > 0 {
            format_2.push(pairs(
                "rows",
                rows.as_slice()
                    .iter()
                    .map(|&row| (row_name(row), row.factor())),
            ));
        }
        match end {
            GameEnd::Target(points) => format_1.push(format!("target {points}")),
            GameEnd::Turns(turns) => format_1.push(format!("turns {turns}")),
            GameEnd::Targets(points) => format_2.push(format!(
                "targets {} {}",
                points.into_array()[0],
                points.into_array()[1]
            )),
        }
        let (old, new) = multipliers.split_at(Contract::ALL.len());
        format_1.extend([
            multiplier_line(Contract::ALL.into_iter().zip(old)),
            format!("match-bonus {match_bonus}"),
            format!("weis {}", weis.rule.word()),
            format!("stoeck {stoeck_points}"),
            format!("overtrump {}", overtrump.word()),
            format!("counting {}", counting_order.word()),
            format!("calling {}", calling.word()),
            opening_card.map_or("opening-card none".into(), |card| {
                format!("opening-card {card:#}")
            }),
        ]);
        format_2.extend([
            format!("contracts {contracts}"),
            multiplier_line(Contract::all().skip(old.len()).zip(new)),
            format!("push-back {}", push_back.word()),
            lead_line(*chooser_leads),
            format!("undertrump {}", undertrump.word()),
            format!("undenufe {}", undenufe_eleven.word()),
            format!("weis-lapse {}", weis_lapse.word()),
            pairs(
                "strokes",
                Feat::ALL.map(Feat::word).into_iter().zip(strokes),
            ),
            format!("coiffeur-points {}", coiffeur_points.word()),
        ]);
        if weis.runs != WeisValues::of(weis.rule).runs {
            format_2.push(pairs("weis-runs", (SHORTEST_RUN..).zip(weis.runs)));
        }
        if weis.fours != WeisValues::of(weis.rule).fours {
            format_2.push(pairs("weis-fours", Rank::ALL.into_iter().zip(weis.fours)));
        }
        Lines { format_1, format_2 }
    }
}

fn pairs(keyword: &str, pairs: impl Iterator<Item = (impl Display, impl Display)>) -> String {
    pairs.fold(keyword.into(), |line, (name, value)| {
        format!("{line} {name:#}={value}")
    })
}

fn multiplier_line<'a>(factors: impl Iterator<Item = (Contract, &'a Option<u32>)>) -> String {
    pairs(
        "multipliers",
        factors.filter_map(|(contract, &factor)| Some((contract, factor?))),
    )
}

fn row_name(row: Row) -> String {
    row.contracts.map_or("joker".into(), |contracts| {
        format!("{contracts}").replace(' ', "/")
    })
}

fn lead_line(chooser_leads: ContractSet) -> String {
    if chooser_leads.is_empty() {
        "lead forehand".into()
    } else if chooser_leads == Contract::all().collect() {
        "lead chooser".into()
    } else {
        format!("lead chooser {chooser_leads}")
    }
}
