//! What a server tells its seats: events, and the sheet's entries.

use super::{noted::Noted, through_copy, values::HOUSE_VALUE};
use crate::formats::error::{Fault, ensure};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::packed::score::{MAX_POINTS, POINTS_IN_A_TURN};
use crate::rules::coiffeur::MAX_ROWS;
use crate::rules::results::{Outcome, TurnScore};
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::rules::weis_values::{MAX_WEIS_POINTS, WeisValues};
use crate::rules::{options::WeisRule, weis::Weis};
use crate::table::games::bieter::LAID_AWAY;
use crate::table::{auction::Bid, event::Event, start::MAX_TURNS};
use crate::vocabulary::seats::{PlayerId, TeamId};
use crate::vocabulary::{color::Color, contract::Contract, side::Side};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) fn check_turn(turn: usize) -> Result<(), Fault> {
    ensure!(turn < MAX_TURNS, "no game has a turn with the index {turn}");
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
    #[serde(with = "declaration")]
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
    TurnEnded(TurnScore),
    GameEnded(Outcome),
    RowChosen {
        #[serde(rename = "team")]
        side: Side,
        row: usize,
    },
    Predicted {
        player: PlayerId,
        points: Option<u32>,
    },
    CardsShown {
        holder: Option<PlayerId>,
        cards: CardSet,
    },
    Bid {
        player: PlayerId,
        bid: Bid,
    },
    TurnVoided,
    LaidAway {
        player: PlayerId,
        cards: Option<CardSet>,
    },
    PlayedOn {
        player: PlayerId,
    },
    GaveUp {
        player: PlayerId,
    },
    TrumpMade {
        player: PlayerId,
        trump: Color,
    },
    Conceded {
        player: PlayerId,
    },
    WeisShown {
        player: PlayerId,
        cards: CardSet,
    },
    StoeckShown {
        player: PlayerId,
    },
}
through_copy!(Event, EventForm, check_event);

pub(super) fn check_event(event: &Event) -> Result<(), Fault> {
    match *event {
        Event::Dealt { turn, hand, .. } => {
            let size = hand.size();
            ensure!(
                matches!(size, 0 | 9 | 10 | 12),
                "a player is dealt 9 cards, or 10 or 12 in a game for three, not {size}"
            );
            check_turn(turn)?;
        }
        Event::TrickCollected { winner, trick } => {
            ensure!(
                trick.is_full() && trick.winning_player() == Some(winner),
                "{winner} has not taken {trick}"
            );
        }
        Event::RowChosen { row, .. } => check_row(row)?,
        Event::Predicted { points, .. } => {
            ensure!(
                points <= Some(POINTS_IN_A_TURN),
                "a prediction is from 0 to {POINTS_IN_A_TURN}"
            );
        }
        Event::LaidAway {
            cards: Some(cards), ..
        } => ensure!(cards.size() == LAID_AWAY, "the King lays six cards away"),
        _ => {}
    }
    Ok(())
}

/// The fields of a declaration, whose player has a note if the points are a table's own.
mod declaration {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct WeisDeclared {
        player: Noted<PlayerId>,
        points: u32,
    }

    pub(super) fn serialize<S: Serializer>(
        &player: &PlayerId,
        &points: &u32,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let player = Noted::new(player, (!is_usual_weis(points)).then_some(HOUSE_VALUE));
        WeisDeclared { player, points }.serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<(PlayerId, u32), D::Error> {
        use serde::de::Error;
        let WeisDeclared { player, points } = WeisDeclared::deserialize(deserializer)?;
        let is_house_value = player.has_only(HOUSE_VALUE).map_err(Error::custom)?
            && (1..=MAX_WEIS_POINTS).contains(&points);
        match is_house_value || is_usual_weis(points) {
            true => Ok((player.0, points)),
            false => Err(Error::custom(format_args!("no Weis is worth {points}"))),
        }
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
    Cards,
    WeisPoints(PlayerId),
    Penalty { prediction: u32, card_points: u32 },
    Bid,
    LaidAway,
    GivenUp,
    TrickWeis,
}
through_copy!(ScoreItem, ScoreItemForm, |item| {
    ensure!(
        !matches!(item, ScoreItem::Trick(12..)),
        "the index of a trick is from 0 to 8, or to 11 in a game for three"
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
    #[serde(rename = "team")]
    side: Side,
    item: ScoreItem,
    #[serde(with = "signed")]
    points: i32,
}
through_copy!(ScoreEntry, ScoreEntryForm, |entry| {
    let ScoreEntry {
        turn,
        side,
        item,
        points,
    } = *entry;
    if let ScoreItem::Weis(player, _) | ScoreItem::Stoeck(player) | ScoreItem::WeisPoints(player) =
        item
    {
        ensure!(side.contains(player), "{player} does not score for {side}");
    }
    let is_of_teams = side.team().is_some();
    ensure!(
        !is_of_teams || !matches!(item, ScoreItem::Trick(9..)),
        "the index of a trick is from 0 to 8"
    );
    ensure!(
        points.unsigned_abs() <= MAX_POINTS,
        "a team cannot have more than {MAX_POINTS} points"
    );
    ensure!(
        !is_of_teams || points >= 0,
        "a team writes no points below 0"
    );
    check_turn(turn)
});

/// Points were unsigned once, and a binary format would read a signed number otherwise. So there they keep their bits.
mod signed {
    use super::*;

    pub(super) fn serialize<S: Serializer>(points: &i32, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => points.serialize(serializer),
            false => points.cast_unsigned().serialize(serializer),
        }
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
        match deserializer.is_human_readable() {
            true => i32::deserialize(deserializer),
            false => u32::deserialize(deserializer).map(u32::cast_signed),
        }
    }
}
