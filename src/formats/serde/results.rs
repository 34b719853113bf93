//! How a turn and a game came out. The forms were made for two teams, so other sides go into text.

use super::grown::{self, Grown};
use super::noted::Noted;
use crate::formats::error::{Fault, ensure};
use crate::objects::score::Score;
use crate::packed::score::{MAX_POINTS, POINTS_IN_A_TURN};
use crate::rules::results::{Detail, Outcome, TurnScore};
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use crate::vocabulary::side::{BySide, Side, Sides};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::str::FromStr;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

fn spaced(numbers: impl Iterator<Item = impl ToString>) -> String {
    Vec::from_iter(numbers.map(|number| number.to_string())).join(" ")
}

/// The numbers after `word`, if `text` begins with it.
fn numbers_after<T: FromStr>(text: &str, word: &str) -> Option<Vec<T>> {
    let numbers = text.trim().strip_prefix(word)?.split_whitespace();
    numbers.map(|number| number.parse().ok()).collect()
}

/// `points` in the order of the sides of a game that has `side` among them.
fn by_side(points: &[i32], side: Side) -> Result<BySide<i32>, Fault> {
    let sides = Sides::having(points.len(), side).ok_or("no game has these sides")?;
    let is_in_range = |&points: &i32| {
        points.unsigned_abs() <= MAX_POINTS && (points >= 0 || sides != Sides::Teams)
    };
    ensure!(
        points.iter().all(is_in_range),
        "a team cannot have more than {MAX_POINTS} points, or fewer than none"
    );
    let mut points = points.iter();
    Ok(BySide::from_fn(sides, |_| {
        points.next().copied().unwrap_or_default()
    }))
}

/// For two teams their score. Otherwise the first side and all sides' points, as in `player 1; points 9 0 4`, and in
/// Differenzler also `; predicted 50 60 51; taken 41 60 56`.
impl Serialize for TurnScore {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(score) = self.score() {
            return score.serialize(serializer);
        }
        let sides = self.points.sides.iter();
        let mut notes = Vec::from([format!(
            "points {}",
            spaced(sides.clone().map(|side| self.points.of(side)))
        )]);
        if let Detail::Predictions {
            predictions,
            card_points,
        } = self.detail
        {
            for (word, numbers) in [("predicted", predictions), ("taken", card_points)] {
                notes.push(format!(
                    "{word} {}",
                    spaced(sides.clone().map(|side| numbers[side.first()]))
                ));
            }
        }
        Noted(sides.clone().next().expect("a game has sides"), notes).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TurnScore {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form: TurnScoreForm = match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(grown::visitor())?,
            false => deserializer.deserialize_str(grown::visitor())?,
        };
        let built = match form.of_text {
            Some(score) => Ok(score),
            None => of_predictions(&form.penalties, &form.predictions, &form.card_points),
        };
        built.map_err(|fault| de::Error::custom(fault.0))
    }
}

/// The text, or the fields with which release 0.2.0 ended a turn of Differenzler.
#[derive(Deserialize)]
struct TurnScoreForm {
    predictions: Vec<u32>,
    card_points: Vec<u32>,
    penalties: Vec<i32>,
    #[serde(skip)]
    of_text: Option<TurnScore>,
}

impl Grown<'_> for TurnScoreForm {
    const NAME: &'static str = "TurnScore";
    const FIRST_FIELDS: usize = 3;

    fn of_text(text: &str) -> Option<Result<Self, Fault>> {
        Some(turn_score(text).map(|score| Self {
            predictions: Vec::new(),
            card_points: Vec::new(),
            penalties: Vec::new(),
            of_text: Some(score),
        }))
    }
}

fn turn_score(text: &str) -> Result<TurnScore, Fault> {
    const MISSHAPEN: &str = "write a turn's score as in \"player 1; points 9 0 4\"";
    let parts: Vec<&str> = text.splitn(5, ';').collect();
    let numbers = |part, word| numbers_after::<u32>(part, word).ok_or(MISSHAPEN);
    let points = || {
        parts
            .get(1)
            .and_then(|part| numbers_after(part, "points"))
            .ok_or(MISSHAPEN)
    };
    match parts[..] {
        [score] => {
            let score: Score = score.parse()?;
            // A turn that was entered by its points has no tricks.
            ensure!(
                matches!(score.tricks_collected(), 0 | 9),
                "a turn ends after nine tricks"
            );
            let written = TeamId::ALL.map(|team| score.turn_points(team).cast_signed());
            Ok(TurnScore {
                points: by_side(&written, TeamId::Team1.into())?,
                detail: Detail::Teams {
                    tricks: TeamId::ALL.map(|team| score.turn_tricks(team) as u8),
                    before: TeamId::ALL.map(|team| score.game_points(team)),
                },
            })
        }
        [side, _] => {
            let side: Side = side.parse()?;
            ensure!(side.team().is_none(), "{MISSHAPEN}");
            Ok(TurnScore {
                points: by_side(&points()?, side)?,
                detail: Detail::None,
            })
        }
        [_, _, predicted, taken] => of_predictions(
            &points()?,
            &numbers(predicted, "predicted")?,
            &numbers(taken, "taken")?,
        ),
        _ => Err(MISSHAPEN.into()),
    }
}

pub(super) fn of_predictions(
    penalties: &[i32],
    predictions: &[u32],
    card_points: &[u32],
) -> Result<TurnScore, Fault> {
    let players = penalties.len();
    ensure!(
        players > 2 && [predictions.len(), card_points.len()] == [players; 2],
        "each player has a prediction and points"
    );
    let taken = card_points.iter().copied().fold(0, u32::saturating_add);
    ensure!(
        taken == POINTS_IN_A_TURN,
        "a turn has {POINTS_IN_A_TURN} points, not {taken}"
    );
    ensure!(
        predictions.iter().all(|&points| points <= POINTS_IN_A_TURN),
        "a prediction is from 0 to {POINTS_IN_A_TURN}"
    );
    let by_player = |numbers: &[u32]| {
        ByPlayer::from_fn(|player| {
            numbers
                .get(player.index())
                .map_or(0, |&number| number as u8)
        })
    };
    Ok(TurnScore {
        points: by_side(penalties, PlayerId::Player1.into())?,
        detail: Detail::Predictions {
            predictions: by_player(predictions),
            card_points: by_player(card_points),
        },
    })
}

/// The note on a winning team whose points say nothing about the other's: each had a target of its own, it was first
/// where both passed the target, or the other conceded.
const OWN_TARGET: &str = "own target";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct OutcomeForm {
    /// With a note `and SIDE` for each further winner.
    winner: Option<Noted<Side>>,
    totals: Totals,
    berg: Option<TeamId>,
    schneider: Option<Side>,
}

/// Each side's total. A binary format has room for two teams', and gets any others in a note on the winner.
struct Totals(Vec<i32>);

impl Serialize for Totals {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => self.0.serialize(serializer),
            false => [0, 1]
                .map(|team| self.0[team].unsigned_abs())
                .serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Totals {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match deserializer.is_human_readable() {
            true => Vec::deserialize(deserializer)?,
            false => <[u32; 2]>::deserialize(deserializer)?
                .map(u32::cast_signed)
                .into(),
        }))
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let totals: Vec<i32> = self.totals.iter().map(|(_, total)| total).collect();
        let mut notes: Vec<String> = self
            .winners()
            .skip(1)
            .map(|side| format!("and {side}"))
            .collect();
        match self.totals.sides {
            Sides::Teams => notes.extend(
                check_common_target(self)
                    .is_err()
                    .then(|| OWN_TARGET.into()),
            ),
            _ if serializer.is_human_readable() => {}
            _ => notes.push(format!("totals {}", spaced(totals.iter()))),
        }
        let form = OutcomeForm {
            winner: self.winners().next().map(|side| Noted(side, notes)),
            totals: Totals(totals),
            berg: self.berg,
            schneider: self.schneider,
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        OutcomeForm::deserialize(deserializer)?
            .build()
            .map_err(|fault| de::Error::custom(fault.0))
    }
}

impl OutcomeForm {
    fn build(self) -> Result<Outcome, Fault> {
        let Self {
            winner,
            totals: Totals(mut totals),
            berg,
            schneider,
        } = self;
        if winner.is_none() && totals.len() == 4 {
            return of_penalties(&totals);
        }
        let (mut winners, mut has_own_target) = (
            Vec::from_iter(winner.as_ref().map(|winner| winner.0)),
            false,
        );
        for note in winner.into_iter().flat_map(|winner| winner.1) {
            match (note.strip_prefix("and "), numbers_after(&note, "totals")) {
                (Some(side), _) => winners.push(side.parse()?),
                (_, Some(numbers)) => totals = numbers,
                _ if note == OWN_TARGET => has_own_target = true,
                _ => return Err("a note after \";\" is unknown".into()),
            }
        }
        let totals = by_side(
            &totals,
            winners.first().copied().unwrap_or(TeamId::Team1.into()),
        )?;
        let has_won = BySide::from_fn(totals.sides, |side| winners.contains(&side));
        let outcome = Outcome {
            totals,
            has_won,
            berg,
            schneider,
        };
        let has_teams = totals.sides == Sides::Teams;
        ensure!(
            outcome.winners().eq(winners.iter().copied()) && (!has_teams || winners.len() < 2),
            "the winners do not fit the sides"
        );
        ensure!(has_teams || berg.is_none(), "only a team reaches the Berg");
        if has_teams && !has_own_target {
            check_common_target(&outcome)?;
        }
        let is_the_loser = |side| {
            totals.iter().len() == 2
                && totals.get(side).is_some()
                && winners == [totals.sides.against(side)]
        };
        ensure!(
            schneider.is_none_or(is_the_loser),
            "only the losers can be Schneider"
        );
        Ok(outcome)
    }
}

/// The outcome of a Differenzler, of which release 0.2.0 stored only the totals.
pub(super) fn of_penalties(totals: &[i32]) -> Result<Outcome, Fault> {
    let totals = by_side(totals, PlayerId::Player1.into())?;
    Ok(Outcome {
        totals,
        has_won: Outcome::best_of(totals, true, |_| true),
        berg: None,
        schneider: None,
    })
}

fn check_common_target(outcome: &Outcome) -> Result<(), Fault> {
    let total = |team| outcome.total_points(team);
    let is_ahead = |&team: &TeamId| total(team) > total(team.other());
    ensure!(
        outcome.winner() == TeamId::ALL.into_iter().find(is_ahead),
        "the team with more points is the winner"
    );
    let is_far_behind =
        |team: TeamId| 2 * total(team) < total(team.other()) && outcome.berg == Some(team.other());
    ensure!(
        outcome
            .schneider
            .and_then(Side::team)
            .is_none_or(is_far_behind),
        "a team that is Schneider has not reached half the target"
    );
    Ok(())
}
