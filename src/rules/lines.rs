//! The rules as lines of text, as a record states them.

use super::options::{Feat, GameEnd};
use super::weis_values::{SHORTEST_RUN, WeisValues};
use super::{coiffeur::Row, option_words::OptionWord, rule_set::Rules};
use crate::vocabulary::{contract::Contract, contract_set::ContractSet, rank::Rank};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

/// The lines of record format 1, which are also the fields of serde's first form.
const FIRST_KEYWORDS: &str =
    "target turns multipliers match-bonus weis stoeck overtrump counting calling opening-card";

pub(crate) fn is_of_format_1(line: &str) -> bool {
    FIRST_KEYWORDS
        .split(' ')
        .any(|first| first == keyword(line))
}

/// The first word of a line.
pub(super) fn keyword(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

impl Rules {
    /// The rules in a record's words: the nearest preset, and what differs from it.
    pub(crate) fn lines(&self) -> Vec<String> {
        let (name, preset) = self
            .nearest_preset()
            .unwrap_or(("schieber-1000", Self::schieber_1000()));
        let mut lines = self.lines_beyond(&preset);
        lines.insert(0, format!("rules {name}"));
        lines
    }

    /// The preset of this game, for so many players, that differs least.
    pub(super) fn nearest_preset(&self) -> Option<(&'static str, Self)> {
        Self::presets()
            .filter(|(_, preset)| (preset.calling, preset.seats) == (self.calling, self.seats))
            .min_by_key(|(_, preset)| self.lines_beyond(preset).len())
    }

    /// The lines that turn `base` into these rules.
    pub(crate) fn lines_beyond(&self, base: &Self) -> Vec<String> {
        if self == base {
            return Vec::new();
        }
        // A sheet brings its own turns and contracts, so those are judged by what the line `rows` leaves.
        let with_sheet = (self.rows != base.rows).then(|| base.clone().with_rows(self.rows));
        let usual = with_sheet.as_ref().unwrap_or(base).all_lines();
        let mut lines = self.all_lines();
        lines.retain(|line| {
            !usual.contains(line) || with_sheet.is_some() && keyword(line) == "rows"
        });
        lines
    }

    /// A line for each option, in the order in which a record needs them.
    pub(crate) fn all_lines(&self) -> Vec<String> {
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
            // Only a preset sets them.
            seats: _,
            predictions,
            exact_bonus,
            zero_bonus,
            lowest_bid,
        } = self;
        let sheet = rows
            .as_slice()
            .iter()
            .map(|&row| (row_name(row), row.factor()));
        let mut lines = Vec::from_iter((rows.count > 0).then(|| pairs("rows", sheet)));
        lines.extend([
            format!("calling {}", calling.word()),
            match end {
                GameEnd::Target(points) => format!("target {points}"),
                GameEnd::Turns(turns) => format!("turns {turns}"),
                GameEnd::Targets(points) => {
                    let [first, second] = points.into_array();
                    format!("targets {first} {second}")
                }
            },
            format!("contracts {contracts}"),
            multiplier_line(Contract::all().zip(multipliers)),
            format!("match-bonus {match_bonus}"),
            format!("weis {}", weis.rule.word()),
            format!("stoeck {stoeck_points}"),
            format!("overtrump {}", overtrump.word()),
            format!("counting {}", counting_order.word()),
            opening_card.map_or("opening-card none".into(), |card| {
                format!("opening-card {card:#}")
            }),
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
            format!("predictions {}", predictions.word()),
            format!("exact-bonus {exact_bonus}"),
            format!("zero-bonus {}", zero_bonus.word()),
            format!("lowest-bid {lowest_bid}"),
        ]);
        if weis.runs != WeisValues::of(weis.rule).runs {
            lines.push(pairs("weis-runs", (SHORTEST_RUN..).zip(weis.runs)));
        }
        if weis.fours != WeisValues::of(weis.rule).fours {
            lines.push(pairs("weis-fours", Rank::ALL.into_iter().zip(weis.fours)));
        }
        lines
    }
}

fn pairs(keyword: &str, pairs: impl Iterator<Item = (impl Display, impl Display)>) -> String {
    pairs.fold(keyword.into(), |line, (name, value)| {
        format!("{line} {name:#}={value}")
    })
}

pub(crate) fn multiplier_line<'a>(
    factors: impl Iterator<Item = (Contract, &'a Option<u32>)>,
) -> String {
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
