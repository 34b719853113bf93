use crate::act_at_random;
use jass::{Action, Card, CardSet, Dealing, Phase, PlayerId, Rng, Rules, Table, record};
use serde_json::{Value, json};

const GAMES: [&str; 5] = [
    "rules schieber-1000",
    "rules schieber-2500\ntarget 1200\ncontracts S H slalom-top guschti-bottom misere\npush-back on",
    "rules coiffeur-8\nrows H=1 slalom-top/slalom-bottom=2 joker=3",
    "rules differenzler\nturns 2",
    "rules differenzler\nturns 2\npredictions open\nexact-bonus 10",
];

fn table(rules: &str, seed: u64) -> Table {
    let names = ["Eiger", "Mönch", "Jungfrau", "Rigi"];
    let table = Table::builder(record::read_rules(rules).unwrap(), Dealing::Seeded(seed));
    table.names(names).build().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Every card that is named anywhere in `value`, as an object or in an action's text.
fn cards_in(value: &Value) -> CardSet {
    let union = |all, value| all | cards_in(value);
    match value {
        Value::String(text) => {
            let short_words = text
                .split(' ')
                .filter(|word| word.len() <= 3 && word.len() > 1);
            CardSet::of(short_words.filter_map(|word| word.parse::<Card>().ok()))
        }
        Value::Array(values) => values.iter().fold(CardSet::EMPTY, union),
        Value::Object(fields) => fields.values().fold(CardSet::EMPTY, union),
        _ => CardSet::EMPTY,
    }
}

/// The snapshots of one game at which a kind of action, event or line first appears.
fn firsts(rules: &str, seed: u64, known: &mut Vec<String>) -> Vec<Value> {
    let (mut table, mut rng, mut firsts) = (table(rules, seed), Rng::new(seed), Vec::new());
    while let Some(player) = table.next_player() {
        let before = PlayerId::ALL.map(|seat| table.revision(seat));
        act_at_random(&mut table, &mut rng);
        let seat = table.next_player().unwrap_or(player);
        let snapshot = json!(table.snapshot_since(seat, before[seat.index()]));
        let parts = list(&snapshot["actions"])
            .iter()
            .chain(list(&snapshot["events"]));
        let count = known.len();
        for kind in parts.map(|part| format!("{}{}", part["type"], part["item"])) {
            if !known.contains(&kind) {
                known.push(kind);
            }
        }
        if known.len() > count || table.phase() == Phase::Over {
            firsts.push(snapshot);
        }
    }
    firsts
}

#[test]
fn the_json_keeps_all_that_it_had() {
    let mut known = Vec::new();
    let games = [
        ("rules schieber-2500\ntarget 600", 153),
        ("rules coiffeur-8\nrows H=2 joker=3", 1),
        ("rules differenzler\nturns 1", 1),
    ];
    let made: Vec<_> = games
        .iter()
        .flat_map(|&(rules, seed)| firsts(rules, seed, &mut known))
        .collect();
    let frozen: Vec<Value> = include_str!("../data/snapshots.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(made.len(), frozen.len());
    for (made, frozen) in made.iter().zip(&frozen) {
        assert_keeps(made, frozen, "");
    }
}

/// A snapshot may gain fields. Revisions are for one running server, and may change between releases.
fn assert_keeps(made: &Value, frozen: &Value, path: &str) {
    match (made, frozen) {
        (Value::Object(made), Value::Object(frozen)) => {
            for (field, value) in frozen {
                let path = format!("{path}/{field}");
                assert_keeps(made.get(field).expect(&path), value, &path);
            }
        }
        (Value::Array(made), Value::Array(frozen)) if made.len() == frozen.len() => {
            let pairs = made.iter().zip(frozen);
            pairs.for_each(|(made, frozen)| assert_keeps(made, frozen, path));
        }
        (Value::Number(_), Value::Number(_)) if ["/revision", "/since"].contains(&path) => {}
        _ => assert_eq!(made, frozen, "{path}"),
    }
}

#[test]
fn a_snapshot_names_no_card_that_another_player_holds_unshown() {
    for (rules, seed) in GAMES.into_iter().zip(1..) {
        let (mut table, mut rng) = (table(rules, seed), Rng::new(seed));
        while table.next_player().is_some() {
            let before = PlayerId::ALL.map(|seat| table.revision(seat));
            act_at_random(&mut table, &mut rng);
            for seat in PlayerId::ALL {
                let mut snapshot = json!(table.snapshot_since(seat, before[seat.index()]));
                forget_earlier_turns(&mut snapshot);
                let others = PlayerId::ALL.into_iter().filter(|&other| other != seat);
                let held = others.fold(CardSet::EMPTY, |all, other| all | table.turn().hand(other));
                let hidden = held - laid_open(&table);
                assert_eq!(cards_in(&snapshot) & hidden, CardSet::EMPTY, "{snapshot}");
                assert_eq!(cards_in(&snapshot["hand"]), table.turn().hand(seat));
            }
        }
    }
}

/// The cards of an earlier turn have been dealt anew.
fn forget_earlier_turns(snapshot: &mut Value) {
    let turn = snapshot["turn"].clone();
    snapshot["sheet"]
        .as_array_mut()
        .unwrap()
        .retain(|line| line["turn"] == turn);
    let events = snapshot["events"].as_array_mut().unwrap();
    events.drain(
        ..events
            .iter()
            .position(|event| event["type"] == "dealt")
            .unwrap_or(0),
    );
    if snapshot["last_trick"]["index"] == 8 {
        snapshot["last_trick"].take();
    }
}

/// The cards of scored Weis and Stöck, and the card that opens a Schieber.
fn laid_open(table: &Table) -> CardSet {
    let shown = PlayerId::ALL.map(|player| table.turn().history().shown_cards(player));
    shown
        .into_iter()
        .fold(CardSet::EMPTY, |all, cards| all | cards)
}

#[test]
fn hidden_predictions_change_nothing_in_a_snapshot_until_the_turn_is_over() {
    let seat = PlayerId::Player4;
    let mut twins = [10, 90].map(|_| Table::new(Rules::differenzler(), 5));
    let first = twins[0].revision(seat);
    for actions in 1..=4 + 36 + 9 {
        for (table, secret) in twins.iter_mut().zip([10, 90]) {
            let player = table.next_player().unwrap();
            let action = match table.phase() {
                Phase::Predicting => Action::Predict(if player == seat { 33 } else { secret }),
                _ => table.view(player).actions().next().unwrap(),
            };
            table.apply(player, action).unwrap();
        }
        let [one, other] = twins
            .each_ref()
            .map(|table| json!(table.snapshot_since(seat, first)));
        assert_eq!(one == other, actions < 49, "after {actions} actions");
        if actions == 4 {
            let predictions: Value = list(&one["players"])
                .iter()
                .map(|player| player["prediction"].clone())
                .collect();
            assert_eq!(predictions, json!([null, null, null, 33]));
        }
    }
}

#[test]
fn a_client_with_nothing_but_snapshots_plays_and_keeps_the_score() {
    for (rules, seed) in GAMES.into_iter().zip(11..) {
        let (mut table, mut rng) = (table(rules, seed), Rng::new(seed));
        let mut snapshot = json!(table.snapshot(PlayerId::Player1));
        let (mut totals, mut last_plays) = (vec![0; list(&snapshot["sides"]).len()], Vec::new());
        while let Some(index) = snapshot["next_player"].as_u64() {
            let player = PlayerId::ALL[index as usize];
            let actions = json!(table.snapshot(player))["actions"].take();
            let text = &actions[rng.below(list(&actions).len())]["text"];
            table
                .apply(player, text.as_str().unwrap().parse::<Action>().unwrap())
                .unwrap();

            let seen = snapshot["revision"].as_u64().unwrap();
            snapshot = json!(table.snapshot_since(PlayerId::Player1, seen));
            assert_eq!(snapshot["since"], seen);
            for event in list(&snapshot["events"]) {
                match event["type"].as_str().unwrap() {
                    "card_played" => {
                        last_plays.push(json!({"player": event["player"], "card": event["card"]}))
                    }
                    "trick_collected" => assert_eq!(
                        snapshot["last_trick"]["plays"],
                        json!(std::mem::take(&mut last_plays))
                    ),
                    "turn_ended" => {
                        for (side, points) in list(&event["points"]).iter().enumerate() {
                            totals[side] += points.as_i64().unwrap();
                            assert_eq!(snapshot["sides"][side]["total"], totals[side]);
                        }
                    }
                    _ => {}
                }
            }
            assert_eq!(
                snapshot["trick"]["plays"].as_array().unwrap_or(&Vec::new()),
                &last_plays
            );
        }
        for (side, total) in list(&snapshot["outcome"]["totals"]).iter().enumerate() {
            let lines = list(&snapshot["sheet"])
                .iter()
                .filter(|line| line["side"] == side);
            assert_eq!(
                total,
                lines
                    .map(|line| line["points"].as_i64().unwrap())
                    .sum::<i64>()
            );
        }
    }
}

#[test]
fn a_client_that_saw_an_undone_action_is_told_to_start_afresh() {
    let (mut table, seat) = (table(GAMES[0], 1), PlayerId::Player2);
    let forehand = table.next_player().unwrap();
    table
        .apply(forehand, "call S".parse::<Action>().unwrap())
        .unwrap();
    let seen = table.revision(seat);
    table.undo();
    table
        .apply(forehand, "call H".parse::<Action>().unwrap())
        .unwrap();
    for revision in [seen, u64::MAX] {
        let snapshot = json!(table.snapshot_since(seat, revision));
        assert_eq!(
            [&snapshot["since"], &snapshot["events"]],
            [&json!(null), &json!([])]
        );
        assert_eq!(snapshot["contract"], "H");
    }
}

#[test]
fn a_client_that_has_seen_nothing_is_told_its_deal() {
    for rules in GAMES {
        let (table, seat) = (table(rules, 1), PlayerId::Player2);
        let snapshot = json!(table.snapshot_since(seat, 0));
        assert_eq!(
            (&snapshot["since"], &snapshot["events"][0]["type"]),
            (&json!(0), &json!("dealt"))
        );
        assert_eq!(cards_in(&snapshot["events"][0]), table.turn().hand(seat));
        assert_eq!(snapshot["revision"], table.revision(seat));
        assert_ne!(table.revision(seat), 0);
    }
}
