//! The serde forms of house rules, Coiffeur and Differenzler.

use crate::games::{self, data};
use jass::options::GameEnd;
use jass::{Action, Contract, PlayerId, PushBack, Rules, Table, record};
use jass::{Event, Outcome, Rng, View};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// In JSON, and in a format that has no field names.
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(value: T) -> Value {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(
        serde_json::from_str::<T>(&text).unwrap_or_else(|error| panic!("{error}\n{text}")),
        value
    );
    assert_eq!(
        postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
        value
    );
    serde_json::from_str(&text).unwrap()
}

/// All that a server sends to a seat.
fn sent(table: &Table, seat: PlayerId) -> Value {
    round_trip((
        table.view(seat),
        table.latest_events(seat).collect::<Vec<_>>(),
        table.outcome(),
    ))
}

#[test]
fn all_that_a_game_shows_round_trips() {
    let rng = &mut Rng::new(1);
    games::at_every_point_of_any_game(100..140, |table| {
        let seat = PlayerId::ALL[rng.below(4)];
        sent(table, seat);
        if rng.below(20) == 0 {
            let actions = [
                "push",
                "call misere",
                "call H row 2",
                "call H row 99",
                "predict 200",
            ]
            .map(|text| text.parse::<Action>().unwrap());
            round_trip((
                table.clone(),
                table.rules().clone(),
                table.phase(),
                actions,
                actions.map(|action| table.clone().apply(seat, action)),
            ));
        }
    });
}

#[test]
fn what_a_server_sends_is_frozen() {
    let tables = ["house-rules", "coiffeur", "differenzler"]
        .map(|game| record::read(&data(&format!("records/format-2/{game}.jass"))).unwrap());
    let mut golden: Value = serde_json::from_str(&data("serde/format-2.json")).unwrap();
    let now = json!(tables.map(|table| sent(&table, PlayerId::Player1)));
    let open = |sent: &Value| {
        serde_json::from_value::<(View, Vec<Event>, Option<Outcome>)>(sent.clone()).unwrap()
    };

    // A Differenzler has taken the form of the other games, and its penalties are now entries too.
    let (mut today, stored) = (open(&now[2]), open(&golden[2]));
    today.1.retain(|event| !matches!(event, Event::Scored(_)));
    assert_eq!(today, stored);

    // Where both teams are past the Berg, a view has come to say who was first.
    assert_eq!(json!(open(&golden[0])), golden[0]);
    assert_eq!(now[0][0]["further"]["berg"], golden[0][2]["berg"]);
    golden[0][0]["further"] = now[0][0]["further"].clone();
    assert_eq!([&now[0], &now[1]], [&golden[0], &golden[1]]);
}

/// Such a format knows a field by its place alone, so a tuple stands for the struct.
#[test]
fn without_field_names_the_rules_keep_their_nine_fields() {
    let bytes = |calling: &str| {
        let multipliers = ["S", "H", "D", "C", "O", "U"].map(|contract| (contract, 1_u32));
        let (end, order) = (GameEnd::Target(1000), "stoeck-weis-stich");
        let fields = (
            end,
            &multipliers[..],
            100_u32,
            "large",
            20_u32,
            "optional",
            order,
            calling,
            Some("H7"),
        );
        postcard::to_allocvec(&fields).unwrap()
    };
    let usual = Rules::schieber_1000();
    let house = usual
        .to_builder()
        .push_back(PushBack::Once)
        .build()
        .unwrap();
    for (rules, calling) in [(usual, "schieber"), (house, "schieber; push-back on")] {
        assert_eq!(postcard::to_allocvec(&rules).unwrap(), bytes(calling));
        assert_eq!(postcard::from_bytes(&bytes(calling)), Ok(rules));
    }
}

#[test]
fn without_field_names_a_view_keeps_its_sixteen_fields() {
    let view = Table::new(Rules::coiffeur_8(), 1).view(PlayerId::Player1);
    let forehand = "player 1; open-rows 1 0 1 2 3 4 5 6 7; open-rows 2 0 1 2 3 4 5 6 7";
    let (nothing, no_tricks) = (None::<()>, Vec::<()>::new());
    let fields = (
        view.rules(),
        view.seat(),
        view.hand(),
        0_usize,
        forehand,
        nothing,
        false,
        nothing,
        view.score(),
        no_tricks,
        nothing,
        [0_u32; 4],
        ["{}"; 4],
        nothing,
        [false; 2],
        false,
    );
    let bytes = postcard::to_allocvec(&fields).unwrap();
    assert_eq!(postcard::to_allocvec(&view).unwrap(), bytes);
    assert_eq!(postcard::from_bytes(&bytes), Ok(view));
}

#[test]
fn a_house_rule_is_a_field_and_the_others_are_left_out() {
    let read = |fields: Value| {
        let mut rules = json!(Rules::schieber_1000());
        for (field, value) in fields.as_object().unwrap() {
            rules[field] = value.clone();
        }
        serde_json::from_value::<Rules>(rules).map_err(|error| error.to_string())
    };
    for (fields, lines) in [
        (json!({"push_back": "on"}), "push-back on"),
        (json!({"calling": "schieber; push-back on"}), "push-back on"),
        (json!({"chooser_leads": []}), "lead forehand"),
        (json!({"end": {"targets": [900, 1400]}}), "targets 900 1400"),
        (json!({"strokes": {"berg": 0}}), "strokes berg=0"),
        (
            json!({"weis": "small", "weis_fours": {"9": 150}}),
            "weis small\nweis-fours 9=150",
        ),
    ] {
        assert_eq!(read(fields).unwrap(), record::read_rules(lines).unwrap());
    }
    for (fields, cause) in [
        (json!({"contracts": []}), "no contract to call"),
        (json!({"strokes": {"hill": 1}}), "is not a feat"),
        (
            json!({"rows": [{"factor": 1}]}),
            "missing field `contracts`",
        ),
        (
            json!({"rows": [{"contracts": null, "factor": 1}]}),
            "only Coiffeur has rows",
        ),
        (
            json!({"calling": "schieber; push-back on", "undertrump": "void"}),
            "do not fit the others",
        ),
    ] {
        let message = read(fields).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_view_that_no_game_leads_to_is_refused() {
    let refusal = |view: &Value, field: &str, value: Value| {
        let mut changed = view.clone();
        changed[field] = value;
        serde_json::from_value::<View>(changed)
            .unwrap_err()
            .to_string()
    };
    let mut table = Table::new(Rules::schieber_2500(), 1);
    table
        .apply(table.next_player().unwrap(), Contract::Obenabe)
        .unwrap();
    let view = json!(table.view(PlayerId::Player1));
    assert!(
        refusal(&view, "stoeck_was_due", json!([true, true]))
            .contains("nobody has asked team 1 for Stöck")
    );
    let view = json!(
        Table::new(
            Rules::schieber_2500()
                .to_builder()
                .opening_card(None)
                .build()
                .unwrap(),
            1
        )
        .view(PlayerId::Player1)
    );
    assert!(refusal(&view, "turn", json!(255)).contains("255 earlier turns have more points"));
    assert!(refusal(&view, "pushes", json!(2)).contains("may not push back"));
    assert!(refusal(&view, "open_rows", json!([[0], []])).contains("open rows do not fit"));
    assert!(refusal(&view, "row", json!(0)).contains("do not fit the calls"));
    assert!(refusal(&view, "forehand", json!("1; rows 0")).contains("is unknown"));
    let view = json!(Table::new(Rules::coiffeur_8(), 1).view(PlayerId::Player1));
    for rows in [json!(null), json!([[0], [64]])] {
        assert!(refusal(&view, "open_rows", rows).contains("open rows do not fit"));
    }
    assert!(refusal(&view, "turn", json!(1)).contains("open rows do not fit"));

    let mut table = Table::new(Rules::differenzler(), 1);
    table.apply(PlayerId::Player1, Action::Predict(60)).unwrap();
    let changes = [
        (
            "predictions",
            json!([null, 30, null, null]),
            "a prediction is stated that has not been made",
        ),
        ("predicted", json!(5), "more predictions than players"),
        ("turn", json!(4), "only 4 turns"),
        ("totals_before", json!([1, 0, 0, 0]), "too far from 0"),
    ];
    for (field, value, cause) in changes {
        let mut changed = json!(table.view(PlayerId::Player2));
        match field {
            "turn" => changed[field] = value,
            _ => changed["further"][field] = value,
        }
        let message = serde_json::from_value::<View>(changed)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{field}: {message}");
    }
}
