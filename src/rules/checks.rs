//! The limits of each option, and which options go together.

use super::coiffeur::{CoiffeurPoints, MAX_ROWS};
use super::options::{Calling, GameEnd, PushBack, WeisRule};
use super::weis_values::{MAX_WEIS_POINTS, SHORTEST_RUN, WeisValues};
use super::{lines::keyword, rule_set::Rules};
use crate::objects::invalid::InvalidValue;
use crate::objects::turn_state::{MAX_MATCH_BONUS, MAX_MULTIPLIER};
use crate::packed::score::{MAX_POINTS, POINTS_IN_A_TURN};
use crate::vocabulary::{color::Color, contract::Contract};
use core::{fmt::Display, ops::RangeInclusive};

// With the other limits, these keep every total below `packed::score::MAX_POINTS`.
pub(crate) const MAX_TARGET: u32 = 50_000;
const MAX_TURNS: u32 = 200;
const MAX_STOECK_POINTS: u32 = 100;
const MAX_STROKES: u32 = 10;
const MAX_EXACT_BONUS: u32 = 100;

/// A Bieter's bids are the multiples of `BID_STEP` in this range, from the rules' lowest on.
pub(crate) const BIDS: RangeInclusive<u32> = 100..=2000;
pub(crate) const BID_STEP: u32 = 10;

const NO_SHEET: &str = "Coiffeur needs a sheet of rows";

/// Three for each of two partners.
const MOST_WEIS_IN_A_TURN: u32 = 6;

pub(super) fn check(rules: &Rules) -> Result<(), InvalidValue> {
    check_limits(rules)?;
    check_weis(rules)?;
    check_calling(rules)?;
    check_game(rules)
}

/// Checks that the rules differ from their game's preset only where that game has options.
fn check_game(rules: &Rules) -> Result<(), InvalidValue> {
    let usual = Rules::schieber_1000();
    let predicts = |rules: &Rules| (rules.predictions, rules.exact_bonus, rules.zero_bonus);
    require(
        rules.calling == Calling::Differenzler || predicts(rules) == predicts(&usual),
        "only a Differenzler has predictions and a bonus for them",
    )?;
    require(
        rules.calling == Calling::Bieter || rules.lowest_bid == usual.lowest_bid,
        "only a Bieter has a lowest bid to set",
    )?;
    let (game, options) = match rules.calling {
        Calling::Coiffeur => return Ok(()),
        Calling::Schieber | Calling::Drawn => {
            return require(rules.seats == 4, "a Schieber is for four players");
        }
        Calling::Differenzler => (
            "a Differenzler",
            "turns predictions exact-bonus zero-bonus overtrump undertrump strokes",
        ),
        Calling::Bieter => (
            "a Bieter",
            "target lowest-bid match-bonus weis weis-runs weis-fours weis-lapse stoeck counting overtrump undertrump \
             undenufe strokes",
        ),
        Calling::SidiBarrani => (
            "a Sidi Barrani",
            "target turns overtrump undertrump undenufe strokes",
        ),
        Calling::Molotow => ("a Molotow", "turns strokes"),
    };
    let no_preset = || invalid(format_args!("{game} is not for {} players", rules.seats));
    let (name, preset) = rules.nearest_preset().ok_or_else(no_preset)?;
    rules.lines_beyond(&preset).iter().try_for_each(|line| {
        let changed = keyword(line);
        require(
            options.split(' ').any(|option| option == changed),
            format_args!("{game} cannot change \"{changed}\" from what the preset {name} has"),
        )
    })
}

/// Checks what can be told of each option alone.
pub(crate) fn check_limits(rules: &Rules) -> Result<(), InvalidValue> {
    // An empty sheet gives a game of no turns, and the sheet is the cause to name.
    let has_empty_sheet = rules.calling == Calling::Coiffeur && rules.rows.count == 0;
    require(
        !(has_empty_sheet && rules.end == GameEnd::Turns(0)),
        NO_SHEET,
    )?;
    if rules.rows.count > MAX_ROWS {
        return Err(invalid(format_args!("a sheet has at most {MAX_ROWS} rows")));
    }
    for (number, row) in (1..).zip(rules.rows()) {
        within(
            format_args!("the factor of row {number}"),
            row.factor(),
            1..=MAX_MULTIPLIER,
        )?;
    }
    match rules.end {
        GameEnd::Target(points) => within("the target", points, 1..=MAX_TARGET)?,
        GameEnd::Turns(turns) => within("the number of turns", turns, 1..=MAX_TURNS)?,
        GameEnd::Targets(targets) => {
            for (team, points) in targets {
                within(format_args!("the target of {team}"), points, 1..=MAX_TARGET)?;
            }
        }
    }
    for contract in Contract::all() {
        within(
            format_args!("the multiplier of {contract}"),
            rules.multiplier(contract),
            1..=MAX_MULTIPLIER,
        )?;
    }
    within(
        "the number of players",
        rules.seats.try_into().unwrap_or(u32::MAX),
        3..=4,
    )?;
    within(
        "the bonus for an exact prediction",
        rules.exact_bonus,
        0..=MAX_EXACT_BONUS,
    )?;
    within("the lowest bid", rules.lowest_bid, BIDS)?;
    require(
        rules.lowest_bid.is_multiple_of(BID_STEP),
        format_args!(
            "the lowest bid is {}, and must be a multiple of {BID_STEP}",
            rules.lowest_bid
        ),
    )?;
    within("the match bonus", rules.match_bonus, 0..=MAX_MATCH_BONUS)?;
    within(
        "the worth of Stöck",
        rules.stoeck_points,
        0..=MAX_STOECK_POINTS,
    )?;
    within(
        "the highest Weis",
        rules.weis.highest(),
        0..=MAX_WEIS_POINTS,
    )?;
    rules
        .strokes
        .into_iter()
        .try_for_each(|strokes| within("a number of strokes", strokes, 0..=MAX_STROKES))
}

fn invalid(cause: impl Display) -> InvalidValue {
    InvalidValue::new("rules", cause)
}

fn require(holds: bool, cause: impl Display) -> Result<(), InvalidValue> {
    if holds { Ok(()) } else { Err(invalid(cause)) }
}

fn within(what: impl Display, value: u32, limits: RangeInclusive<u32>) -> Result<(), InvalidValue> {
    let (least, most) = (limits.start(), limits.end());
    require(
        limits.contains(&value),
        format_args!("{what} is {value}, and must be from {least} to {most}"),
    )
}

fn check_weis(rules: &Rules) -> Result<(), InvalidValue> {
    let weis = rules.weis;
    if weis == WeisValues::of(weis.rule) {
        return Ok(());
    }
    require(
        weis.rule != WeisRule::Off,
        "Weis has values, but is not played",
    )?;
    require(
        weis.run(SHORTEST_RUN) > 0 && weis.runs.is_sorted(),
        format_args!(
            "the runs are worth {:?}: every run must be worth something, and none less than a shorter one",
            weis.runs
        ),
    )?;
    let GameEnd::Turns(turns) = rules.end else {
        return Ok(());
    };
    let best_turn = POINTS_IN_A_TURN
        + rules.match_bonus
        + rules.stoeck_points
        + MOST_WEIS_IN_A_TURN * weis.highest();
    let multiplier = rules
        .contracts()
        .map(|contract| rules.multiplier(contract))
        .max()
        .unwrap_or(1);
    let fits = MAX_TARGET + turns * multiplier * best_turn <= MAX_POINTS;
    require(
        fits,
        format_args!(
            "with so many turns and such a high Weis, a team could pass {MAX_POINTS} points"
        ),
    )
}

fn check_calling(rules: &Rules) -> Result<(), InvalidValue> {
    require(!rules.contracts.is_empty(), "there is no contract to call")?;
    let has_sheet = rules.rows.count > 0 || rules.coiffeur_points != CoiffeurPoints::Exact;
    require(
        rules.calling == Calling::Coiffeur || !has_sheet,
        "only Coiffeur has rows and a way of writing them",
    )?;
    require(
        rules.calling == Calling::Schieber || rules.push_back == PushBack::Never,
        "only Schieber has pushing back",
    )?;
    match rules.calling {
        Calling::Drawn => {
            let has_colors = Color::ALL
                .into_iter()
                .all(|color| rules.contracts.contains(color.into()));
            require(
                has_colors,
                "a drawn trump needs all four colours among the contracts",
            )
        }
        Calling::Coiffeur => check_coiffeur(rules),
        _ => Ok(()),
    }
}

fn check_coiffeur(rules: &Rules) -> Result<(), InvalidValue> {
    let rows = rules.rows().len();
    require(rows > 0, NO_SHEET)?;
    for row in 0..rows {
        let (number, mut contracts) = (row + 1, rules.row_contracts(row).peekable());
        require(
            contracts.peek().is_some(),
            format_args!("row {number} has no contract"),
        )?;
        if let Some(contract) = contracts.find(|&contract| !rules.contracts.contains(contract)) {
            return Err(invalid(format_args!(
                "row {number} has {contract}, which is not among the contracts"
            )));
        }
    }
    let ends_with_sheet =
        matches!(rules.end, GameEnd::Turns(turns) if turns as usize <= rules.columns() * rows);
    require(
        ends_with_sheet,
        format_args!(
            "a Coiffeur of {rows} rows has no target, and at most {} turns",
            rules.columns() * rows
        ),
    )?;
    require(
        rules.weis() == WeisRule::Off && rules.stoeck_points == 0,
        "Coiffeur is played without Weis and Stöck, as the presets coiffeur-8 and coiffeur-10 are",
    )?;
    let counts_once = Contract::all().all(|contract| rules.multiplier(contract) == 1);
    require(
        counts_once,
        "in Coiffeur the rows have factors, and the contracts no multipliers",
    )
}
