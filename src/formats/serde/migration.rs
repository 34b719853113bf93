//! Opens what release 0.2.0 stored in a binary format, such as postcard or bincode, for types that have been merged since.
//!
//! Such a format does not say which type it holds, so name the old one here. JSON needs none of this, and neither does
//! a table: read those as [`Rules`], [`View`], [`Event`], [`Outcome`] or [`Table`](crate::Table).
//!
//! ```
//! use jass::{Rules, migration::Differenzler};
//!
//! let stored = b"\x04\x06hidden\x00\x05never";
//! let Differenzler::<Rules>(rules) = postcard::from_bytes(stored)?;
//! assert_eq!(rules, Rules::differenzler());
//! # Ok::<(), postcard::Error>(())
//! ```

use super::view::{Further, ViewForm};
use super::{events::check_event, results, rules};
use crate::formats::{error::Fault, record};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::rules::options::{Predictions, ZeroBonus};
use crate::rules::{results::Outcome, rule_set::Rules};
use crate::table::{event::Event, view::View};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Deserializer, de};

/// The [`Rules`], [`View`], [`Event`] or [`Outcome`] that were stored as the type of that name in `jass::differenzler`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Differenzler<T>(pub T);

/// The [`Rules`] that were stored as `AnyRules`, and so as the lines of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesText(pub Rules);

/// Reads `$wrapper` as `$old`, and makes what it wraps with `$build`.
macro_rules! migrate {
    ($wrapper:ty, $old:ty, $build:expr) => {
        impl<'de> Deserialize<'de> for $wrapper {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let build: fn($old) -> Result<_, Fault> = $build;
                build(<$old>::deserialize(deserializer)?)
                    .map(Self)
                    .map_err(|fault| de::Error::custom(fault.0))
            }
        }
    };
}

migrate!(RulesText, String, |text| Ok(record::read_rules(&text)?));

#[derive(Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct OldRules {
    turns: u32,
    predictions: Predictions,
    exact_bonus: u32,
    zero_bonus: ZeroBonus,
}
migrate!(Differenzler<Rules>, OldRules, |old| rules::differenzler(
    old.turns,
    old.predictions,
    old.exact_bonus,
    old.zero_bonus
));

#[derive(Deserialize)]
#[serde(rename = "Outcome")]
struct OldOutcome {
    totals: [i32; 4],
}
migrate!(Differenzler<Outcome>, OldOutcome, |old| {
    results::of_penalties(&old.totals)
});

#[derive(Deserialize)]
#[serde(rename = "Event", rename_all = "snake_case")]
enum OldEvent {
    Dealt {
        turn: usize,
        forehand: PlayerId,
        hand: CardSet,
    },
    ContractSet {
        contract: Contract,
    },
    Predicted {
        player: PlayerId,
        points: Option<u32>,
    },
    CardPlayed {
        player: PlayerId,
        card: Card,
    },
    TrickCollected {
        winner: PlayerId,
        trick: Trick,
    },
    TurnEnded {
        predictions: [u32; 4],
        card_points: [u32; 4],
        penalties: [i32; 4],
    },
    GameEnded(Differenzler<Outcome>),
}
migrate!(Differenzler<Event>, OldEvent, |old| {
    let event = match old {
        OldEvent::Dealt {
            turn,
            forehand,
            hand,
        } => Event::Dealt {
            turn,
            forehand,
            hand,
        },
        OldEvent::ContractSet { contract } => Event::ContractSet {
            chooser: None,
            contract,
        },
        OldEvent::Predicted { player, points } => Event::Predicted { player, points },
        OldEvent::CardPlayed { player, card } => Event::CardPlayed { player, card },
        OldEvent::TrickCollected { winner, trick } => Event::TrickCollected { winner, trick },
        OldEvent::TurnEnded {
            predictions,
            card_points,
            penalties,
        } => Event::TurnEnded(results::of_predictions(
            &penalties,
            &predictions,
            &card_points,
        )?),
        OldEvent::GameEnded(outcome) => Event::GameEnded(outcome.0),
    };
    check_event(&event).map(|()| event)
});

#[derive(Deserialize)]
#[serde(rename = "View")]
struct OldView {
    rules: Differenzler<Rules>,
    seat: PlayerId,
    hand: CardSet,
    turn: usize,
    forehand: PlayerId,
    totals_before: ByPlayer<i32>,
    predicted: usize,
    predictions: ByPlayer<Option<u32>>,
    collected: Vec<Trick>,
    trick: Trick,
}
migrate!(Differenzler<View>, OldView, |old| {
    let OldView {
        totals_before,
        predicted,
        predictions,
        ..
    } = old;
    let form = ViewForm {
        turn: old.turn,
        hand: old.hand,
        game_over: old.collected.len() == 9,
        collected: old.collected,
        further: Some(Further {
            totals_before,
            predicted,
            predictions,
            trick: Some(old.trick),
            ..Further::default()
        }),
        ..ViewForm::before_anything(old.rules.0, old.seat, old.forehand)
    };
    form.build()
});
