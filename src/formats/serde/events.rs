//! What a server tells its seats: events, the sheet's entries and the outcome.

use super::{noted::Noted, through_copy, through_parts, values::HOUSE_VALUE};
use crate::formats::error::{Fault, ensure};
use crate::objects::{card::Card, card_set::CardSet, score::Score, trick::Trick};
use crate::packed::score::MAX_POINTS;
use crate::rules::coiffeur::MAX_ROWS;
use crate::rules::sheet::{Outcome, ScoreEntry, ScoreItem};
use crate::rules::weis_values::{MAX_WEIS_POINTS, WeisValues};
use crate::rules::{options::WeisRule, weis::Weis};
use crate::table::event::Event;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByTeam, PlayerId, TeamId};
use serde::{Deserialize, Serialize};

/// No game within the rules' limits is longer.
const MAX_TURNS: usize = 1000;

pub(super) fn check_turn(turn: usize) -> Result<(), Fault> {
    ensure!(turn < MAX_TURNS, "no game has a turn with the index {turn}");
    Ok(())
}

pub(super) fn check_dealt(turn: usize, hand: CardSet) -> Result<(), Fault> {
    ensure!(
        hand.size() == 9,
        "a player is dealt 9 cards, not {}",
        hand.size()
    );
    check_turn(turn)
}

pub(super) fn check_taken(winner: PlayerId, trick: Trick) -> Result<(), Fault> {
    ensure!(
        trick.is_full() && trick.winning_player() == Some(winner),
        "{winner} has not taken {trick}"
    );
    Ok(())
}

fn check_row(row: usize) -> Result<(), Fault> {
    ensure!(row < MAX_ROWS, "no sheet has a row with the index {row}");
    Ok(())
}

fn is_usual_weis(points: u32) -> bool {
    WeisValues::of(WeisRule::Large).has(points)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Event", rename_all = "snake_case")]
enum EventForm {
    Dealt {
        turn: usize,
        forehand: PlayerId,
        hand: CardSet,
    },
    Pushed {
        player: PlayerId,
    },
    ContractSet {
        chooser: Option<PlayerId>,
        contract: Contract,
    },
    WeisDeclared {
        player: Noted<PlayerId>,
        points: u32,
    },
    CardPlayed {
        player: PlayerId,
        card: Card,
    },
    TrickCollected {
        winner: PlayerId,
        trick: Trick,
    },
    Scored(ScoreEntry),
    BergReached(TeamId),
    TurnEnded(Score),
    GameEnded(Outcome),
    RowChosen {
        team: TeamId,
        row: usize,
    },
}
through_parts!(Event, EventForm);

impl EventForm {
    fn of(event: &Event) -> Self {
        match *event {
            Event::Dealt {
                turn,
                forehand,
                hand,
            } => Self::Dealt {
                turn,
                forehand,
                hand,
            },
            Event::Pushed { player } => Self::Pushed { player },
            Event::ContractSet { chooser, contract } => Self::ContractSet { chooser, contract },
            Event::WeisDeclared { player, points } => Self::WeisDeclared {
                player: Noted::new(player, (!is_usual_weis(points)).then_some(HOUSE_VALUE)),
                points,
            },
            Event::CardPlayed { player, card } => Self::CardPlayed { player, card },
            Event::TrickCollected { winner, trick } => Self::TrickCollected { winner, trick },
            Event::Scored(entry) => Self::Scored(entry),
            Event::BergReached(team) => Self::BergReached(team),
            Event::TurnEnded(score) => Self::TurnEnded(score),
            Event::GameEnded(outcome) => Self::GameEnded(outcome),
            Event::RowChosen { team, row } => Self::RowChosen { team, row },
        }
    }

    fn build(self) -> Result<Event, Fault> {
        Ok(match self {
            Self::Dealt {
                turn,
                forehand,
                hand,
            } => check_dealt(turn, hand).map(|()| Event::Dealt {
                turn,
                forehand,
                hand,
            })?,
            Self::Pushed { player } => Event::Pushed { player },
            Self::ContractSet { chooser, contract } => Event::ContractSet { chooser, contract },
            Self::WeisDeclared { player, points } => {
                let is_house_value =
                    player.has_only(HOUSE_VALUE)? && (1..=MAX_WEIS_POINTS).contains(&points);
                ensure!(
                    is_house_value || is_usual_weis(points),
                    "no Weis is worth {points}"
                );
                Event::WeisDeclared {
                    player: player.0,
                    points,
                }
            }
            Self::CardPlayed { player, card } => Event::CardPlayed { player, card },
            Self::TrickCollected { winner, trick } => {
                check_taken(winner, trick).map(|()| Event::TrickCollected { winner, trick })?
            }
            Self::Scored(entry) => Event::Scored(entry),
            Self::BergReached(team) => Event::BergReached(team),
            Self::TurnEnded(score) => {
                ensure!(
                    score.tricks_collected() == 9,
                    "a turn ends after nine tricks"
                );
                Event::TurnEnded(score)
            }
            Self::GameEnded(outcome) => Event::GameEnded(outcome),
            Self::RowChosen { team, row } => {
                check_row(row).map(|()| Event::RowChosen { team, row })?
            }
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ScoreItem", rename = "ScoreItem", rename_all = "snake_case")]
enum ScoreItemForm {
    Carried,
    Trick(usize),
    Match,
    Weis(PlayerId, Weis),
    Stoeck(PlayerId),
    Row(usize),
}
through_copy!(ScoreItem, ScoreItemForm, |item| {
    ensure!(
        !matches!(item, ScoreItem::Trick(9..)),
        "the index of a trick is from 0 to 8"
    );
    if let &ScoreItem::Row(row) = item {
        check_row(row)?;
    }
    Ok(())
});

#[derive(Serialize, Deserialize)]
#[serde(remote = "ScoreEntry", rename = "ScoreEntry")]
struct ScoreEntryForm {
    turn: usize,
    team: TeamId,
    item: ScoreItem,
    points: u32,
}
through_copy!(ScoreEntry, ScoreEntryForm, |entry| {
    if let ScoreItem::Weis(player, _) | ScoreItem::Stoeck(player) = entry.item {
        ensure!(
            player.team() == entry.team,
            "{player} does not score for {}",
            entry.team
        );
    }
    ensure!(
        entry.points <= MAX_POINTS,
        "a team cannot have more than {MAX_POINTS} points"
    );
    check_turn(entry.turn)
});

/// The note on a winner whose points say nothing about the other team's, because each had a target of its own.
const OWN_TARGET: &str = "own target";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct OutcomeForm {
    winner: Option<Noted<TeamId>>,
    totals: ByTeam<u32>,
    berg: Option<TeamId>,
    schneider: Option<TeamId>,
}
through_parts!(Outcome, OutcomeForm);

impl OutcomeForm {
    fn of(outcome: &Outcome) -> Self {
        let Outcome {
            winner,
            totals,
            berg,
            schneider,
        } = *outcome;
        let note = check_common_target(outcome).is_err().then_some(OWN_TARGET);
        Self {
            winner: winner.map(|team| Noted::new(team, note)),
            totals,
            berg,
            schneider,
        }
    }

    fn build(self) -> Result<Outcome, Fault> {
        let Self {
            winner,
            totals,
            berg,
            schneider,
        } = self;
        ensure!(
            totals.iter().all(|(_, &total)| total <= MAX_POINTS),
            "a team cannot have more than {MAX_POINTS} points"
        );
        let has_own_target = winner
            .as_ref()
            .map_or(Ok(false), |winner| winner.has_only(OWN_TARGET))?;
        let outcome = Outcome {
            winner: winner.map(|winner| winner.0),
            totals,
            berg,
            schneider,
        };
        if !has_own_target {
            check_common_target(&outcome)?;
        }
        ensure!(
            schneider.is_none_or(|team| outcome.winner == Some(team.other())),
            "only the losers can be Schneider"
        );
        Ok(outcome)
    }
}

fn check_common_target(
    &Outcome {
        winner,
        totals,
        berg,
        schneider,
    }: &Outcome,
) -> Result<(), Fault> {
    let is_ahead = |team: TeamId| totals[team] > totals[team.other()];
    ensure!(
        winner == TeamId::ALL.into_iter().find(|&team| is_ahead(team)),
        "the team with more points is the winner"
    );
    let is_far_behind =
        |team: TeamId| 2 * totals[team] < totals[team.other()] && berg == Some(team.other());
    ensure!(
        schneider.is_none_or(is_far_behind),
        "a team that is Schneider has not reached half the target"
    );
    Ok(())
}
