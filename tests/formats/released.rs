//! Values that release 0.2.0 wrote: each line has the name of its type then, its JSON, and postcard's bytes in hex.

use crate::games::data;
use jass::migration::{Differenzler, RulesText};
use jass::options::Calling;
use jass::{Action, ActionError, Dealing, Event, GivenDeal, Outcome, Phase, PlayerId, Position};
use jass::{Rules, ScoreEntry, Table, TurnState, View, record};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::fmt::Debug;

#[derive(Debug, Deserialize)]
struct Stored {
    r#type: String,
    json: Value,
    postcard: String,
}

impl Stored {
    fn of_type(name: &str) -> Vec<Self> {
        let text = data("serde/release-0.2.0.jsonl");
        let mut all: Vec<Self> = text
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        all.retain(|stored| stored.r#type == name);
        assert!(!all.is_empty(), "{name}");
        all
    }

    fn bytes(&self) -> Vec<u8> {
        let byte = |start| u8::from_str_radix(&self.postcard[start..start + 2], 16).unwrap();
        (0..self.postcard.len()).step_by(2).map(byte).collect()
    }

    /// The value, which must be the same from JSON as from all the bytes.
    fn open<T: DeserializeOwned + PartialEq + Debug, B: DeserializeOwned>(
        &self,
        migrate: fn(B) -> T,
    ) -> T {
        let value = T::deserialize(&self.json).unwrap_or_else(|error| panic!("{error}: {self:?}"));
        let bytes = self.bytes();
        let (binary, rest) = postcard::take_from_bytes(&bytes).unwrap();
        assert_eq!((&migrate(binary), rest.len()), (&value, 0), "{self:?}");
        value
    }
}

fn assert_unchanged<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) {
    for stored in Stored::of_type(name) {
        let value = stored.open(|value: T| value);
        assert_eq!(json!(value), stored.json);
        assert_eq!(
            postcard::to_allocvec(&value),
            Ok(stored.bytes()),
            "{stored:?}"
        );
    }
}

#[test]
fn the_values_of_team_games_open_and_are_written_as_they_were() {
    assert_unchanged::<Action>("Action");
    assert_unchanged::<ActionError>("ActionError");
    assert_unchanged::<Dealing>("Dealing");
    assert_unchanged::<Event>("Event");
    assert_unchanged::<GivenDeal>("GivenDeal");
    assert_unchanged::<Outcome>("Outcome");
    assert_unchanged::<Phase>("Phase");
    assert_unchanged::<Position>("Position");
    assert_unchanged::<Rules>("Rules");
    assert_unchanged::<ScoreEntry>("ScoreEntry");
    assert_unchanged::<TurnState>("TurnState");
    assert_unchanged::<View>("View");
}

#[test]
fn a_view_of_a_bare_state_opens_as_that() {
    for stored in Stored::of_type("View::of_state") {
        let (view, json) = (stored.open(|view: View| view), &stored.json);
        let parts = json!([json["rules"], json["seat"], json["hand"], json["state"]]);
        let (rules, seat, hand, state) = serde_json::from_value(parts).unwrap();
        assert_eq!(View::of_state(rules, seat, hand, state), Ok(view));
    }
}

#[test]
fn tables_and_rules_of_any_game_open_as_the_text_that_they_are() {
    for stored in Stored::of_type("AnyTable") {
        let (table, text) = (
            stored.open(|table: Table| table),
            stored.json.as_str().unwrap(),
        );
        let written = record::write(&table).to_string();
        // A score may have gained a Stöck that is now shown early for the Berg.
        let game = |text: &str| {
            let lines = text.lines().skip_while(|line| !line.starts_with("dealing"));
            Vec::from_iter(
                lines
                    .filter(|line| !line.starts_with("score"))
                    .map(String::from),
            )
        };
        assert_eq!(game(&written), game(text));
    }
    for stored in Stored::of_type("AnyRules") {
        let rules = stored.open(|RulesText(rules)| rules);
        assert_eq!(Ok(rules), record::read_rules(stored.json.as_str().unwrap()));
    }
}

fn migrated<T>(name: &str) -> impl Iterator<Item = (T, Value)>
where
    T: DeserializeOwned + PartialEq + Debug,
    Differenzler<T>: DeserializeOwned,
{
    let all = Stored::of_type(&format!("differenzler::{name}")).into_iter();
    all.map(|stored| (stored.open(|Differenzler(value)| value), stored.json))
}

fn old_rules(rules: &Rules) -> Value {
    assert_eq!(rules.calling(), Calling::Differenzler);
    let zero_bonus = json!(rules)["zero_bonus"].take();
    json!({
        "turns": json!(rules.end())["turns"],
        "predictions": rules.predictions(),
        "exact_bonus": -rules.penalty(1, 1, 1),
        "zero_bonus": zero_bonus.as_str().unwrap_or("never"),
    })
}

fn old_outcome(outcome: Outcome) -> Value {
    let totals = PlayerId::ALL.map(|player| outcome.totals()[player]);
    let has_lowest = |player: &PlayerId| Some(&totals[player.index()]) == totals.iter().min();
    assert!(
        outcome
            .winners()
            .eq(PlayerId::ALL.into_iter().filter(has_lowest).map(Into::into))
    );
    json!({ "totals": totals })
}

/// Each stored field is made again from what the opened value answers.
#[test]
fn the_values_of_a_differenzler_open_whole() {
    migrated("Rules").for_each(|(rules, stored)| assert_eq!(old_rules(&rules), stored));
    migrated("Outcome").for_each(|(outcome, stored)| assert_eq!(old_outcome(outcome), stored));

    for (event, stored) in migrated("Event") {
        let old = match event {
            Event::ContractSet {
                chooser: None,
                contract,
            } => json!({"contract_set": {"contract": contract}}),
            Event::GameEnded(outcome) => json!({"game_ended": old_outcome(outcome)}),
            Event::TurnEnded(turn) => {
                let results =
                    PlayerId::ALL.map(|player| turn.prediction_and_points(player).unwrap());
                json!({"turn_ended": {
                    "predictions": results.map(|(prediction, _)| prediction),
                    "card_points": results.map(|(_, points)| points),
                    "penalties": PlayerId::ALL.map(|player| turn.points()[player]),
                }})
            }
            unchanged => json!(unchanged),
        };
        assert_eq!(old, stored);
    }

    for (view, stored) in migrated::<View>("View") {
        let history = view.history();
        let collected = history.last_trick().map_or(0, |last| last.index() + 1);
        let before = |player| history.totals()[player] - history.turn_score().points()[player];
        let old = json!({
            "rules": old_rules(view.rules()),
            "seat": view.seat(),
            "hand": view.hand(),
            "turn": history.turn_index(),
            "forehand": history.forehand(),
            "totals_before": PlayerId::ALL.map(before),
            "predicted": PlayerId::ALL.into_iter().filter(|&player| history.has_predicted(player)).count(),
            "predictions": PlayerId::ALL.map(|player| history.prediction(player)),
            "collected": Vec::from_iter(history.tricks().take(collected)),
            "trick": view.trick(),
        });
        assert_eq!(old, stored);
    }
}
