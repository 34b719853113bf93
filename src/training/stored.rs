//! A turn with open cards for serde: one seat's view, and what is hidden from it.

use crate::objects::card_set::CardSet;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::table::{turn::Turn, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

type Form = (View, ByPlayer<CardSet>, ByPlayer<Option<u8>>);

pub(super) fn serialize<S: Serializer>(turn: &Turn, serializer: S) -> Result<S::Ok, S::Error> {
    let hands = turn.hands.map(|cards| cards & turn.history.unplayed);
    let form: Form = (
        turn.view(PlayerId::Player1),
        hands.into(),
        turn.history.predictions,
    );
    form.serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Turn, D::Error> {
    let (view, hands, predictions) = Form::deserialize(deserializer)?;
    let mut turn = Turn::of_view(&view, hands).map_err(D::Error::custom)?;
    for (player, points) in predictions {
        let is_possible = points.is_none_or(|points| u32::from(points) <= POINTS_IN_A_TURN);
        if points.is_some() != turn.history.has_predicted(player) || !is_possible {
            return Err(D::Error::custom("the predictions do not fit the turn"));
        }
    }
    turn.history.predictions = predictions;
    Ok(turn)
}
