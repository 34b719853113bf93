//! The form of a view.

use super::grown::{self, Grown};
use super::noted::Noted;
use crate::formats::error::Fault;
use crate::objects::{
    card::Card, card_set::CardSet, score::Score, trick::Trick, turn_state::TurnState,
};
use crate::rules::{options::Calling, rule_set::Rules};
use crate::table::{action::Phase, auction::Bid, entry::TurnPoints, history::History, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use alloc::{format, vec::Vec};
use serde::de::{self, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "View")]
pub(super) struct ViewForm {
    pub(super) rules: Rules,
    pub(super) seat: PlayerId,
    pub(super) hand: CardSet,
    pub(super) turn: usize,
    /// In a binary format, with notes for the later fields.
    pub(super) forehand: Noted<PlayerId>,
    pub(super) opening_card: Option<Card>,
    #[serde(default)]
    pub(super) pushed: bool,
    pub(super) chooser: Option<PlayerId>,
    #[serde(default)]
    pub(super) score_before: Score,
    pub(super) collected: Vec<Trick>,
    pub(super) state: Option<TurnState>,
    #[serde(default)]
    pub(super) declared_weis: ByPlayer<u32>,
    #[serde(default)]
    pub(super) weis_cards: ByPlayer<CardSet>,
    pub(super) stoeck: Option<PlayerId>,
    /// By side.
    #[serde(default)]
    pub(super) stoeck_was_due: [bool; 2],
    #[serde(default)]
    pub(super) game_over: bool,

    // The later fields.
    /// Left out unless there were several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) pushes: Option<usize>,
    /// By side.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) open_rows: Option<Vec<Vec<usize>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) row: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) further: Option<Further>,

    // Where release 0.2.0 kept a Differenzler's part of `further`.
    #[serde(default, skip_serializing)]
    pub(super) totals_before: ByPlayer<i32>,
    #[serde(default, skip_serializing)]
    pub(super) predicted: usize,
    #[serde(default, skip_serializing)]
    pub(super) predictions: ByPlayer<Option<u32>>,
    #[serde(default, skip_serializing)]
    pub(super) trick: Option<Trick>,
}

/// What the fields of a Schieber and a Coiffeur cannot say. A binary format has it after them, if a note says so.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Further {
    /// Without teams: the total of each player's side.
    pub(super) totals_before: ByPlayer<i32>,
    /// The trick on the table, where there is no `state`.
    pub(super) trick: Option<Trick>,
    /// Who has the Berg, where both teams are past it.
    pub(super) berg: Option<TeamId>,
    /// How many players have predicted.
    pub(super) predicted: usize,
    pub(super) predictions: ByPlayer<Option<u32>>,
    /// A Bieter's King from an earlier turn, with his bid.
    pub(super) king: Option<(PlayerId, u32)>,
    pub(super) bids: Vec<Bid>,
    pub(super) turned_up: CardSet,
    pub(super) taken_up: CardSet,
    /// Empty if they are laid away and this seat does not know them.
    pub(super) laid_away: Option<CardSet>,
    pub(super) plays_on: Option<bool>,
    pub(super) conceded: Option<PlayerId>,
    /// Whether an unshown Stöck has saved the losers.
    pub(super) is_saved_from_schneider: bool,
    /// With real cards: whether the seat's cards have yet to be told.
    pub(super) lacks_cards: bool,
    pub(super) entered: Option<TurnPoints>,
}

const FURTHER: &str = "further";

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = ViewForm::of(self);
        if !serializer.is_human_readable() {
            form.write_notes();
        }
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut form: ViewForm = grown::read(deserializer)?;
        if let Some(trick) = form.trick.take() {
            let ViewForm {
                totals_before,
                predicted,
                predictions,
                ..
            } = form;
            form.further = Some(Further {
                totals_before,
                predicted,
                predictions,
                trick: Some(trick),
                ..Further::default()
            });
            form.game_over = form.collected.len() == 9;
        }
        form.read_notes()
            .and_then(|()| form.build())
            .map_err(|fault| de::Error::custom(fault.0))
    }
}

impl<'de> Grown<'de> for ViewForm {
    const NAME: &'static str = "View";
    const FIRST_FIELDS: usize = 16;

    fn read_rest<A: SeqAccess<'de>>(&mut self, mut rest: A) -> Result<(), A::Error> {
        if self.forehand.1.iter().any(|note| note == FURTHER) {
            self.further = rest
                .next_element()?
                .ok_or_else(|| de::Error::missing_field(FURTHER))?;
        }
        Ok(())
    }
}

impl Further {
    fn of(view: &View) -> Self {
        let (history, rules) = (view.history(), view.rules());
        let is_past_berg = |team| {
            rules
                .target_of(team)
                .is_some_and(|target| 2 * history.score().total_points(team) >= target)
        };
        // A reader guesses a Berg of an earlier turn, and counts one of this turn, unless the moment of Stöck decided it.
        let is_guessed = history.start.with_likely_berg(rules).berg == history.count.berg;
        let is_counted = history.start.berg.is_none() && history.stoeck().is_none();
        let is_below_half = |(side, total): (_, i32)| {
            history
                .target(side)
                .is_some_and(|target| 2 * total < target.cast_signed())
        };
        let is_saved = history
            .outcome()
            .is_some_and(|outcome| outcome.schneider().is_none())
            && history.conceded.is_none()
            && history.totals().iter().any(is_below_half);
        Self {
            totals_before: ByPlayer::from_fn(|player| {
                if rules.has_teams() {
                    0
                } else {
                    history.start.totals[player]
                }
            }),
            trick: history.trick().filter(|_| history.state().is_none()),
            berg: history.count.berg.filter(|_| {
                !is_guessed && !is_counted && TeamId::ALL.into_iter().all(is_past_berg)
            }),
            predicted: history.predicted.into(),
            predictions: ByPlayer::from_fn(|player| history.prediction(player)),
            king: history.king().filter(|_| !history.has_stock()),
            bids: history.bids().map(|(_, bid)| bid).collect(),
            turned_up: if rules.calling() == Calling::Bieter {
                history.turned_up
            } else {
                CardSet::EMPTY
            },
            taken_up: history.taken_up,
            laid_away: history.has_laid_away.then(|| view.laid_away()),
            plays_on: history.kings_choice,
            conceded: history.conceded,
            is_saved_from_schneider: is_saved,
            lacks_cards: view.hand().size() != history.hand_size(view.seat())
                || !history.played()[view.seat()].is_subset(view.turn.known_hand(view.seat())),
            entered: history.entered.as_deref().copied(),
        }
    }
}

impl ViewForm {
    pub(super) fn before_anything(rules: Rules, seat: PlayerId, forehand: PlayerId) -> Self {
        Self {
            forehand: Noted(forehand, Vec::new()),
            ..Self::of(&View::new(rules, seat))
        }
    }

    pub(super) fn of(view: &View) -> Self {
        let history: &History = view.history();
        let mut sides = history.sides().iter();
        let rows_of = |rows: ByPlayer<crate::rules::coiffeur::RowSet>| {
            sides
                .clone()
                .map(|side| rows[side.first()].iter().collect())
                .collect()
        };
        let open_rows = history.start.open_rows.map(rows_of);
        let before = TeamId::ALL.map(|team| (0, 0, history.score().game_points(team)));
        Self {
            rules: view.rules().clone(),
            seat: view.seat(),
            hand: view.hand(),
            turn: history.turn_index(),
            forehand: Noted(history.forehand(), Vec::new()),
            opening_card: history
                .turned_up
                .first()
                .filter(|_| view.rules().calling() != Calling::Bieter),
            pushed: history.pushed(),
            chooser: history.chooser(),
            score_before: Score(crate::packed::score::pack(before[0], before[1])),
            collected: history.collected().collect(),
            state: history.state(),
            declared_weis: history.declared,
            weis_cards: history.weis_cards(),
            stoeck: history.stoeck(),
            stoeck_was_due: [(); 2].map(|()| {
                sides
                    .next()
                    .is_some_and(|side| history.count.stoeck.was_due[side.first()])
            }),
            game_over: history.phase() == Phase::Over,
            pushes: Some(history.calling.pushes).filter(|&pushes| pushes > 1),
            open_rows,
            row: history.row(),
            further: Some(Further::of(view)).filter(|further| *further != Further::default()),
            totals_before: ByPlayer::default(),
            predicted: 0,
            predictions: ByPlayer::default(),
            trick: None,
        }
    }

    fn write_notes(&mut self) {
        let notes = &mut self.forehand.1;
        notes.extend(self.pushes.take().map(|count| format!("pushes {count}")));
        for (side, rows) in (1..).zip(self.open_rows.take().into_iter().flatten()) {
            notes.push(rows.iter().fold(format!("open-rows {side}"), |note, row| {
                format!("{note} {row}")
            }));
        }
        notes.extend(self.row.take().map(|row| format!("row {row}")));
        notes.extend(self.further.is_some().then(|| FURTHER.into()));
    }

    /// Moves what `write_notes` has written back into the fields.
    fn read_notes(&mut self) -> Result<(), Fault> {
        for note in core::mem::take(&mut self.forehand.1) {
            let mut words = note.split_whitespace();
            let (keyword, numbers) = (
                words.next(),
                words.map(str::parse).collect::<Result<Vec<usize>, _>>()?,
            );
            let next_side = self.open_rows.as_ref().map_or(0, Vec::len) + 1;
            match (keyword, numbers.as_slice()) {
                (Some("pushes"), &[count]) => self.pushes = Some(count),
                (Some("row"), &[row]) => self.row = Some(row),
                (Some("open-rows"), [side, rows @ ..]) if *side == next_side => {
                    self.open_rows.get_or_insert_default().push(rows.into())
                }
                (Some(FURTHER), []) => {}
                _ => return Err("a note after \"forehand\" is unknown".into()),
            }
        }
        Ok(())
    }
}
