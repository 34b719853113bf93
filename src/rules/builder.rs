use super::coiffeur::{CoiffeurPoints, MAX_ROWS, Row};
use super::options::{Calling, CountingOrder, Feat, GameEnd, PushBack, WeisLapse, WeisRule};
use super::rule_set::Rules;
use super::weis_values::{MAX_WEIS_POINTS, SHORTEST_RUN, WeisValues};
use crate::objects::turn_state::{MAX_MATCH_BONUS, MAX_MULTIPLIER};
use crate::objects::{card::Card, invalid::InvalidValue};
use crate::packed::score::{MAX_POINTS, POINTS_IN_A_TURN};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank, seats::ByTeam};
use core::{fmt::Display, ops::RangeInclusive};

// With the other limits, these keep every total below `packed::score::MAX_POINTS`.
pub(crate) const MAX_TARGET: u32 = 50_000;
pub(crate) const MAX_TURNS: u32 = 200;
const MAX_STOECK_POINTS: u32 = 100;
const MAX_STROKES: u32 = 10;

const NO_SHEET: &str = "Coiffeur needs a sheet of rows";

/// Three for each of two partners.
const MOST_WEIS_IN_A_TURN: u32 = 6;

/// House rules in the making, from [`Rules::to_builder`]. [`RulesBuilder::build`] checks the limits.
///
/// ```
/// use jass::{Contract, PushBack, Rules};
///
/// let with_slalom = Contract::ALL.into_iter().chain([Contract::SlalomTop, Contract::SlalomBottom]);
/// let house = Rules::schieber_2500().to_builder().contracts(with_slalom).push_back(PushBack::Once).build()?;
/// assert_eq!(house.multiplier(Contract::SlalomTop), 3);
/// # Ok::<(), jass::InvalidValue>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder(pub(crate) Rules);

impl Rules {
    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(self.clone())
    }
}

impl RulesBuilder {
    /// Ends the game when a team has this many points: 1 to 50,000.
    pub fn target(self, points: u32) -> Self {
        Self(Rules {
            end: GameEnd::Target(points),
            ..self.0
        })
    }

    /// Gives each team a target of its own, 1 to 50,000. Berg and Schneider then lie at half of each team's.
    pub fn targets(self, points: impl Into<ByTeam<u32>>) -> Self {
        match points.into().into_array() {
            [first, second] if first == second => self.target(first),
            points => Self(Rules {
                end: GameEnd::Targets(points.into()),
                ..self.0
            }),
        }
    }

    /// Ends the game after this many turns, 1 to 200, and not at a target.
    pub fn turns(self, turns: u32) -> Self {
        Self(Rules {
            end: GameEnd::Turns(turns),
            ..self.0
        })
    }

    /// Sets the contracts that may be called: at least one.
    pub fn contracts(self, contracts: impl IntoIterator<Item = impl Into<Contract>>) -> Self {
        Self(Rules {
            contracts: contracts.into_iter().collect(),
            ..self.0
        })
    }

    /// Sets a contract's multiplier: 1 to 20. Slalom, Guschti and Misère have Undenufe's until they are given one.
    pub fn multiplier(mut self, contract: impl Into<Contract>, factor: u32) -> Self {
        self.0.multipliers[contract.into().code()] = Some(factor);
        self
    }

    /// Sets what taking all nine tricks adds: 0 to 1000.
    pub fn match_bonus(self, match_bonus: u32) -> Self {
        Self(Rules {
            match_bonus,
            ..self.0
        })
    }

    /// Sets which Weis count, and gives each its usual value.
    pub fn weis(self, weis: WeisRule) -> Self {
        Self(Rules {
            weis: WeisValues::of(weis),
            ..self.0
        })
    }

    /// Sets what runs of three to nine cards are worth: 1 to 500, and none less than a shorter one.
    pub fn weis_runs(mut self, points: [u32; 7]) -> Self {
        self.0.weis.runs = points;
        self
    }

    /// Sets what the four cards of a rank are worth: at most 500, or 0 if they are no Weis.
    pub fn weis_four(mut self, rank: Rank, points: u32) -> Self {
        self.0.weis.fours[rank.index()] = points;
        self
    }

    /// Sets whether a Weis lapses without a trick.
    pub fn weis_lapse(self, weis_lapse: WeisLapse) -> Self {
        Self(Rules {
            weis_lapse,
            ..self.0
        })
    }

    /// Sets what Stöck is worth: usually 20, at most 100, or 0 to play without.
    pub fn stoeck_points(self, stoeck_points: u32) -> Self {
        Self(Rules {
            stoeck_points,
            ..self.0
        })
    }

    /// Sets what a hand of trumps may play on a trumped trick.
    pub fn overtrump(self, overtrump: Overtrump) -> Self {
        Self(Rules {
            overtrump,
            ..self.0
        })
    }

    /// Sets who may undertrump.
    pub fn undertrump(self, undertrump: Undertrump) -> Self {
        Self(Rules {
            undertrump,
            ..self.0
        })
    }

    /// Sets the card that is worth Undenufe's 11.
    pub fn undenufe_eleven(self, undenufe_eleven: UndenufeEleven) -> Self {
        Self(Rules {
            undenufe_eleven,
            ..self.0
        })
    }

    /// Sets the order in which the first trick's points are counted.
    pub fn counting_order(self, counting_order: CountingOrder) -> Self {
        Self(Rules {
            counting_order,
            ..self.0
        })
    }

    /// Sets how a turn gets its contract. Coiffeur also needs [its rows](RulesBuilder::rows).
    pub fn calling(self, calling: Calling) -> Self {
        Self(Rules { calling, ..self.0 })
    }

    /// Sets whether the partner may push back.
    pub fn push_back(self, push_back: PushBack) -> Self {
        Self(Rules {
            push_back,
            ..self.0
        })
    }

    /// Sets the contracts in which the player who calls leads the first trick. In the others forehand does.
    pub fn chooser_leads(self, contracts: impl IntoIterator<Item = Contract>) -> Self {
        Self(Rules {
            chooser_leads: contracts.into_iter().collect(),
            ..self.0
        })
    }

    /// Sets the card whose holder is forehand in the first turn. With `None`, player 1 is.
    pub fn opening_card(self, opening_card: Option<Card>) -> Self {
        Self(Rules {
            opening_card,
            ..self.0
        })
    }

    /// Sets how many strokes a feat earns: 0 to 10.
    pub fn strokes(mut self, feat: Feat, strokes: u32) -> Self {
        self.0.strokes[feat as usize] = strokes;
        self
    }

    /// Gives a Coiffeur preset another sheet, of 1 to 16 rows. The game then lasts two turns for each row, and a
    /// Joker takes the contracts of the other rows, until `turns` and `contracts` say otherwise.
    pub fn rows(self, rows: impl IntoIterator<Item = Row>) -> Self {
        Self(self.0.with_rows(rows.into_iter().collect()))
    }

    /// Sets how points are written in a Coiffeur row.
    pub fn coiffeur_points(self, coiffeur_points: CoiffeurPoints) -> Self {
        Self(Rules {
            coiffeur_points,
            ..self.0
        })
    }

    /// The finished rules.
    ///
    /// # Errors
    /// If a number is outside its limits, or two options do not go together.
    pub fn build(self) -> Result<Rules, InvalidValue> {
        self.check_limits()?;
        check_weis(&self.0)?;
        check_calling(&self.0)?;
        Ok(self.0)
    }

    /// Checks what can be told of each option alone.
    pub(crate) fn check_limits(&self) -> Result<(), InvalidValue> {
        let rules = &self.0;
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
}

fn invalid(cause: impl Display) -> InvalidValue {
    InvalidValue::new("rules", cause)
}

fn require(holds: bool, cause: impl Display) -> Result<(), InvalidValue> {
    if holds { Ok(()) } else { Err(invalid(cause)) }
}

pub(crate) fn within(
    what: impl Display,
    value: u32,
    limits: RangeInclusive<u32>,
) -> Result<(), InvalidValue> {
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
        "every run must be worth something, and none less than a shorter one",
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
        Calling::Schieber => Ok(()),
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
    let ends_with_sheet = matches!(rules.end, GameEnd::Turns(turns) if turns as usize <= 2 * rows);
    require(
        ends_with_sheet,
        format_args!(
            "a Coiffeur of {rows} rows has no target, and at most {} turns",
            2 * rows
        ),
    )?;
    require(
        rules.weis() == WeisRule::Off && rules.stoeck_points == 0,
        "Coiffeur is played without Weis and Stöck",
    )?;
    let counts_once = Contract::all().all(|contract| rules.multiplier(contract) == 1);
    require(
        counts_once,
        "in Coiffeur the rows have factors, and the contracts no multipliers",
    )
}
