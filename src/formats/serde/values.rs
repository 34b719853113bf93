//! The small values that are made of others.

use super::{noted::Noted, through_copy, through_parts};
use crate::formats::error::{Fault, ensure};
use crate::objects::errors::{CardRule, IllegalCard};
use crate::objects::{card::Card, card_set::CardSet, deal::Deal, position::Position, trick::Trick};
use crate::rules::weis_values::MAX_WEIS_POINTS;
use crate::rules::weis_values::WeisValues;
use crate::rules::{options::WeisRule, weis::Weis};
use crate::table::action::{Action, Phase};
use crate::table::entry::{TurnEntry, TurnPoints};
use crate::table::refusal::ActionError;
use crate::table::setup::{Dealing, GivenDeal};
use crate::table::{auction::Bid, evening::Evening};
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};
use crate::vocabulary::{color::Color, contract::Contract};
use alloc::{format, string::String, vec::Vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

macro_rules! as_array {
    ($array:ident, $id:ident) => {
        impl<T: Serialize> Serialize for $array<T> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $id::ALL.map(|id| &self[id]).serialize(serializer)
            }
        }

        impl<'de, T: Deserialize<'de>> Deserialize<'de> for $array<T> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Deserialize::deserialize(deserializer).map(Self::new)
            }
        }
    };
}
as_array!(ByPlayer, PlayerId);
as_array!(ByTeam, TeamId);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct PositionForm {
    hands: ByPlayer<CardSet>,
    trick: Trick,
}
through_parts!(Position, PositionForm);

impl PositionForm {
    fn of(position: &Position) -> Self {
        Self {
            hands: position.hands(),
            trick: position.trick(),
        }
    }

    fn build(self) -> Result<Position, Fault> {
        Ok(Position::new(self.hands, self.trick)?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Weis")]
struct WeisForm {
    cards: Noted<CardSet>,
    points: u32,
}
through_parts!(Weis, WeisForm);

/// The note on a Weis whose points are a table's own.
pub(super) const HOUSE_VALUE: &str = "house value";

impl WeisForm {
    fn of(weis: &Weis) -> Self {
        let (cards, points) = (weis.cards(), weis.points());
        Self {
            cards: Noted::new(
                cards,
                (!Self::is_usual(cards, points)).then_some(HOUSE_VALUE),
            ),
            points,
        }
    }

    fn is_usual(cards: CardSet, points: u32) -> bool {
        [WeisRule::Large, WeisRule::Small].into_iter().any(|rule| {
            Weis::exactly(cards, WeisValues::of(rule)).is_ok_and(|weis| weis.points() == points)
        })
    }

    fn build(self) -> Result<Weis, Fault> {
        let (cards, points) = (self.cards.0, self.points);
        let weis = Weis::exactly(cards, WeisValues::of(WeisRule::Large))?;
        let is_house_value =
            self.cards.has_only(HOUSE_VALUE)? && (1..=MAX_WEIS_POINTS).contains(&points);
        ensure!(
            is_house_value || Self::is_usual(cards, points),
            "the Weis {cards} is not worth {points}"
        );
        Ok(weis.with_points(points))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Dealing", rename = "Dealing", rename_all = "snake_case")]
enum DealingForm {
    Seeded(u64),
    Javass(i64),
    Real,
}
through_copy!(Dealing, DealingForm);

#[derive(Serialize, Deserialize)]
#[serde(rename = "GivenDeal", deny_unknown_fields)]
struct GivenDealForm {
    /// The hands with `/` between them. A Bieter's shown cards follow as a note.
    deal: Noted<String>,
    forehand: Option<PlayerId>,
    contract: Option<Contract>,
}
through_parts!(GivenDeal, GivenDealForm);

impl GivenDealForm {
    fn of(given: &GivenDeal) -> Self {
        let seats = if given.hands[PlayerId::Player1].size() == 9 {
            4
        } else {
            3
        };
        let hands = given.hands.into_array().map(|hand| format!("{hand:#}"));
        let shown = (!given.shown.is_empty()).then(|| format!("{:#}", given.shown));
        Self {
            deal: Noted::new(hands[..seats].join(" / "), shown),
            forehand: given.forehand,
            contract: given.contract,
        }
    }

    fn build(self) -> Result<GivenDeal, Fault> {
        let Noted(hands, shown) = self.deal;
        let cards = match Vec::from_iter(hands.splitn(4, '/'))[..] {
            [first, second, third] => GivenDeal::for_three(
                [first.parse()?, second.parse()?, third.parse()?],
                shown.join(" ").parse()?,
            )?,
            _ if shown.is_empty() => hands.parse::<Deal>()?.into(),
            _ => return Err("only a deal for three shows cards".into()),
        };
        Ok(GivenDeal {
            forehand: self.forehand,
            contract: self.contract,
            ..cards
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Phase", rename = "Phase", rename_all = "snake_case")]
enum PhaseForm {
    Calling,
    Playing,
    Collecting,
    Over,
    Predicting,
    Bidding,
    Discarding,
    Deciding,
    Dealing,
    Showing,
}
through_copy!(Phase, PhaseForm);

#[derive(Serialize, Deserialize)]
#[serde(remote = "CardRule", rename = "CardRule", rename_all = "snake_case")]
enum CardRuleForm {
    NotInHand,
    MustFollow(Color),
    NoUndertrump,
    MustOvertrump,
    TrickFull,
}
through_copy!(CardRule, CardRuleForm);

#[derive(Serialize, Deserialize)]
#[serde(remote = "IllegalCard", rename = "IllegalCard")]
struct IllegalCardForm {
    player: PlayerId,
    card: Card,
    rule: CardRule,
}
through_copy!(IllegalCard, IllegalCardForm);

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "ActionError",
    rename = "ActionError",
    rename_all = "snake_case"
)]
enum ActionErrorForm {
    GameOver,
    OutOfTurn {
        player: PlayerId,
        due: PlayerId,
    },
    WrongPhase {
        player: PlayerId,
        phase: Phase,
    },
    PushBack(PlayerId),
    IllegalCard(IllegalCard),
    WeisNotPlayed(PlayerId),
    WeisTooLate(PlayerId),
    NoWeis(PlayerId),
    MustCall(PlayerId),
    ContractNotPlayed {
        player: PlayerId,
        contract: Contract,
    },
    RowMissing(PlayerId),
    NoSuchRow {
        player: PlayerId,
        row: usize,
    },
    RowFilled {
        player: PlayerId,
        row: usize,
    },
    WrongRow {
        player: PlayerId,
        contract: Contract,
        row: usize,
    },
    PredictionTooHigh {
        player: PlayerId,
        points: u32,
    },
    BidTooLow {
        player: PlayerId,
        points: u32,
        lowest: u32,
    },
    BidsExhausted(PlayerId),
    NoBieterBid {
        player: PlayerId,
        bid: Bid,
    },
    NoSidiBarraniBid {
        player: PlayerId,
        bid: Bid,
    },
    NothingToDouble(PlayerId),
    DiscardCount {
        player: PlayerId,
        count: usize,
    },
    CannotHold {
        player: PlayerId,
        card: Card,
    },
    HandUnknown(PlayerId),
    NoSuchPlayer(PlayerId),
}
through_copy!(ActionError, ActionErrorForm);

#[derive(Serialize, Deserialize)]
#[serde(remote = "TurnEntry", rename = "TurnEntry", deny_unknown_fields)]
struct TurnEntryForm {
    forehand: Option<PlayerId>,
    contract: Option<Contract>,
    #[serde(default)]
    actions: Vec<(PlayerId, Action)>,
    #[serde(default)]
    points: TurnPoints,
}
through_copy!(TurnEntry, TurnEntryForm);

#[derive(Serialize, Deserialize)]
#[serde(remote = "TurnPoints", rename = "TurnPoints", deny_unknown_fields)]
struct TurnPointsForm {
    #[serde(default)]
    cards: ByPlayer<Option<u32>>,
    match_by: Option<PlayerId>,
    #[serde(default)]
    weis: ByPlayer<u32>,
    stoeck: Option<PlayerId>,
    first: Option<PlayerId>,
    #[serde(default)]
    trick_weis: ByPlayer<u32>,
    #[serde(default)]
    zero_trick: ByPlayer<bool>,
}
through_copy!(TurnPoints, TurnPointsForm);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Evening", rename = "Evening")]
struct EveningForm {
    games: u32,
    wins: ByPlayer<u32>,
    strokes: ByPlayer<u32>,
}
through_copy!(Evening, EveningForm, |evening| {
    let games = evening.games;
    ensure!(
        evening.wins.iter().all(|(_, &wins)| wins <= games),
        "nobody wins more than the evening's {games} games"
    );
    Ok(())
});
