//! Messages of jass-kit that are malformed, or that break a rule.

use crate::games::data;
use crate::jass_kit::{OBSERVATION, refusal};
use jass::jass_kit::{self, Line};
use serde_json::json;

#[test]
fn a_bad_message_names_the_cause() {
    let cases = [
        (
            "V0.2",
            "V0.3",
            "jass-kit's format \"V0.3\" is unknown: this version reads V0.1 and V0.2",
        ),
        (
            "SCHIEBER",
            "HEARTS",
            "\"jassTyp\" is \"HEARTS\", which is no Schieber",
        ),
        (
            r#""dealer":0"#,
            r#""dealer":4"#,
            "\"dealer\" is 4, and must be a seat from 0 to 3",
        ),
        (
            r#""dealer":0"#,
            r#""dealer":1"#,
            "trick 1: \"first\" is 3, but seat 0 leads",
        ),
        (
            r#""trump":1"#,
            r#""trump":7"#,
            "\"trump\" is 7, and must be from 0 to 5, or 10 to push",
        ),
        (
            r#""trump":1"#,
            r#""trump":-1"#,
            "trick 1: it has cards, but there is no trump yet",
        ),
        (
            r#""forehand":0"#,
            r#""forehand":3"#,
            "\"forehand\" is 3: it is no seat, but -1, 0 or 1",
        ),
        (
            r#""currentPlayer":2"#,
            r#""currentPlayer":1"#,
            "\"currentPlayer\" is 1, but it is up to seat 2",
        ),
        (
            r#""win":3"#,
            r#""win":1"#,
            "trick 1: \"win\" is 1, but seat 3 takes the trick",
        ),
        (
            r#""points":25"#,
            r#""points":26"#,
            "trick 1: \"points\" is 26, but the trick is worth 25",
        ),
        (
            r#","D10""#,
            "",
            "trick 2: it has cards, but the trick before is not full",
        ),
        (
            ":25",
            ":25.5",
            "bad JSON in the object's line 2: \"25.5\" is no whole number",
        ),
        ("DJ", "DA", "trick 2: ♢A has already been played"),
        ("D7", "HA", "♡A is twice in the hand of seat 2"),
        (
            r#""D7","#,
            "",
            "player 3 has 7 cards and should have 8 (player 3 is seat 2)",
        ),
        (
            "D8",
            "S8",
            "trick 1: player 3 must follow ♢ and may not play ♠8",
        ),
        (
            "D8",
            "D5",
            "bad JSON in the object's line 2: \"D5\" is not a card: the rank must be 6 to 10, J, Q, K or A",
        ),
        (r#""SCHIEBER"}"#, "", "the JSON is cut short"),
    ];
    for (from, to, message) in cases {
        let error = jass_kit::read_observation(&OBSERVATION.replacen(from, to, 1)).unwrap_err();
        assert_eq!((error.to_string().as_str(), error.line()), (message, None));
    }
    let state_error = jass_kit::read_state(OBSERVATION).unwrap_err();
    assert_eq!(
        state_error.cause(),
        "seat 0 holds 0 cards and should hold 8"
    );
    assert_eq!(
        refusal(&" ".repeat(jass_kit::MAX_BYTES + 1)),
        "the message is longer than 1048576 bytes"
    );
    assert!(refusal(&format!(r#"{{"trump":"{}"}}"#, "x".repeat(9999))).len() < 100);
    assert!(refusal(&r#"{"game":"#.repeat(9999)).contains("recursion limit"));
}

/// Diamonds are trump, and seat 3 leads.
fn seen_by_the_leader(tricks: &[&str], hand: &str) -> String {
    let cards = |list: &str| list.split(' ').map(String::from).collect::<Vec<_>>();
    let tricks: Vec<_> = tricks
        .iter()
        .map(|trick| json!({ "cards": cards(trick) }))
        .collect();
    json!({"trump": 0, "dealer": 0, "playerView": 3, "tricks": tricks, "player": [{}, {}, {}, {"hand": cards(hand)}]})
        .to_string()
}

#[test]
fn a_bot_plays_on_after_jass_kits_undertrump_but_a_check_finds_it() {
    let text = seen_by_the_leader(&["C6 D10 D9 DA", "S6 S10 S7 S8"], "C7 C8 C9 C10 CJ CQ CK");
    assert_eq!(
        refusal(&text),
        "trick 1: player 1 may not undertrump with ♢A"
    );
    assert_eq!(
        jass_kit::read_observation(&text)
            .unwrap()
            .history()
            .tricks()
            .count(),
        2
    );
}

#[test]
fn an_observation_that_no_deal_fits_is_refused() {
    let cause = |text: String| jass_kit::read_observation(&text).unwrap_err().to_string();
    let revoke = seen_by_the_leader(&["CA S6 C6 C7", "CK C8"], "H6 H7 H8 H9 H10 HJ HQ");
    assert_eq!(
        cause(revoke),
        "trick 1: player 3 must follow ♣ and may not play ♠6"
    );
    let nobody_has_clubs = seen_by_the_leader(&["CA S6 S7 S8"], "H6 H7 H8 H9 H10 HJ HQ HK");
    assert_eq!(
        cause(nobody_has_clubs),
        "no deal fits the cards played: somebody has not followed the rules"
    );
}

#[test]
fn a_player_round_of_jass_kit_1_is_named_as_such() {
    let round =
        r#"{"dealer":0,"declaredTrump":1,"trump":2,"player":1,"forehand":false,"hand":["DA"]}"#;
    for line in [round.into(), format!(r#"{{"obs":{round},"action":3}}"#)] {
        let error = line.parse::<Line>().unwrap_err();
        assert!(
            error.cause().contains("player rounds of jass-kit 1"),
            "{error}"
        );
    }
}

#[test]
fn a_public_observation_is_refused_as_what_it_is() {
    let text = data("jass-kit/public-observation.json");
    let error = jass_kit::read_observation(&text).unwrap_err().to_string();
    assert!(error.starts_with("this is a public observation"), "{error}");
    assert_eq!(refusal(&text), error);
}
