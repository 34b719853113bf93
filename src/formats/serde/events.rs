//! What a server tells its seats: events, the sheet's entries and the outcome.

use super::through_copy;
use crate::formats::error::{Fault, ensure};
use crate::objects::{card::Card, card_set::CardSet, score::Score, trick::Trick};
use crate::packed::score::MAX_POINTS;
use crate::rules::sheet::{Outcome, ScoreEntry, ScoreItem};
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

pub(super) fn check_declared(points: u32, rule: WeisRule) -> Result<(), Fault> {
    let mut all = Weis::all_within(CardSet::ALL_CARDS, rule);
    ensure!(
        all.any(|weis| weis.points() == points),
        "no Weis is worth {points}"
    );
    Ok(())
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", rename = "Event", rename_all = "snake_case")]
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
        player: PlayerId,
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
}
through_copy!(Event, EventForm, check_event);

fn check_event(event: &Event) -> Result<(), Fault> {
    match *event {
        Event::Dealt { turn, hand, .. } => {
            check_turn(turn)?;
            ensure!(
                hand.size() == 9,
                "a player is dealt 9 cards, not {}",
                hand.size()
            );
        }
        Event::WeisDeclared { points, .. } => check_declared(points, WeisRule::Large)?,
        Event::TrickCollected { winner, trick } => {
            ensure!(
                trick.is_full() && trick.winning_player() == Some(winner),
                "{winner} has not taken {trick}"
            );
        }
        Event::TurnEnded(score) => ensure!(
            score.tricks_collected() == 9,
            "a turn ends after nine tricks"
        ),
        _ => {}
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ScoreItem", rename = "ScoreItem", rename_all = "snake_case")]
enum ScoreItemForm {
    Carried,
    Trick(usize),
    Match,
    Weis(PlayerId, Weis),
    Stoeck(PlayerId),
}
through_copy!(ScoreItem, ScoreItemForm, |item| {
    ensure!(
        !matches!(item, ScoreItem::Trick(9..)),
        "the index of a trick is from 0 to 8"
    );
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

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename = "Outcome")]
struct OutcomeForm {
    winner: Option<TeamId>,
    totals: ByTeam<u32>,
    berg: Option<TeamId>,
    schneider: Option<TeamId>,
}
through_copy!(Outcome, OutcomeForm, check_outcome);

fn check_outcome(
    &Outcome {
        winner,
        totals,
        berg,
        schneider,
    }: &Outcome,
) -> Result<(), Fault> {
    let is_ahead = |team: TeamId| totals[team] > totals[team.other()];
    ensure!(
        totals.iter().all(|(_, &total)| total <= MAX_POINTS),
        "a team cannot have more than {MAX_POINTS} points"
    );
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
