use crate::games::{self, data};
use jass::jass_kit::{self, Line, LoggedGame, Reply, Sample};
use jass::{
    Action, Call, Card, Color, Contract, Deal, Dealing, GivenDeal, Phase, PlayerId, Rng, Table,
    TeamId,
};
use serde_json::{Value, json};

/// Pushed, hearts, second trick.
pub const OBSERVATION: &str = r#"{"version":"V0.2","trump":1,"dealer":0,"currentPlayer":2,"playerView":2,"forehand":0,
 "tricks":[{"cards":["DA","D8","DK","D10"],"points":25,"win":3,"first":3},{"cards":["DJ"],"first":3}],
 "player":[{"hand":[]},{"hand":[]},{"hand":["D7","HA","HJ","SQ","S7","CK","C10","C9"]},{"hand":[]}],
 "jassTyp":"SCHIEBER"}"#;

fn card(code: &str) -> Card {
    code.parse().unwrap()
}

fn game(line: &str) -> LoggedGame {
    let Line::Game(game) = line.parse().unwrap() else {
        panic!("{line} is no game")
    };
    game
}

fn rewritten(line: &str) -> String {
    match line.parse().unwrap() {
        Line::State(table) => jass_kit::write_state(table.turn()).unwrap(),
        Line::Observation(view) => jass_kit::write_observation(&view).unwrap(),
        Line::Game(game) => game.to_string(),
        Line::Sample(sample) => sample.to_string(),
        other => panic!("{other:?}"),
    }
}

pub fn refusal(line: &str) -> String {
    line.parse::<Line>().map(|_| ()).unwrap_err().to_string()
}

/// Returns how many lines it has checked.
fn check_files(read: impl Fn(&str) -> String) -> usize {
    let [turns, states, observations] =
        ["turns.jsonl", "states.jsonl", "observations.jsonl"].map(&read);
    let lines = || {
        turns
            .lines()
            .chain(states.lines())
            .chain(observations.lines())
    };
    lines().for_each(|line| assert_eq!(rewritten(line), line));
    for (state, observation) in states.lines().zip(observations.lines()) {
        let (table, view) = (
            jass_kit::read_state(state).unwrap(),
            jass_kit::read_observation(observation).unwrap(),
        );
        assert_eq!(table.view(table.next_player().unwrap()), view);
    }
    for table in turns.lines().map(|line| game(line).into_table()) {
        assert_eq!(
            TeamId::ALL
                .map(|team| table.outcome().unwrap().total_points(team))
                .iter()
                .sum::<u32>(),
            157
        );
        assert_eq!(
            jass::record::read(&jass::record::write(&table).to_string()).as_ref(),
            Ok(&table)
        );
    }
    // The raw line holds the first two of the logged rounds, and the start of the third.
    let raw = game(&read("raw_line.txt"));
    for (turn, line) in raw.table().turns().iter().zip(turns.lines()) {
        let logged = game(line).into_table();
        assert_eq!(turn.deal().unwrap(), logged.turn().deal().unwrap());
        assert!(
            turn.actions()
                .zip(logged.turn().actions())
                .all(|(raw, logged)| raw == logged)
        );
    }
    assert_eq!(
        raw.table()
            .turns()
            .iter()
            .map(|turn| turn.history().tricks().count())
            .collect::<Vec<_>>(),
        [9, 9, 2]
    );
    lines().count()
}

#[test]
fn jass_kits_own_lines_are_read_and_written_back_byte_for_byte() {
    assert_eq!(check_files(|name| data(&format!("jass-kit/{name}"))), 50);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn so_are_the_whole_reference_files() {
    let folder =
        std::path::PathBuf::from(std::env::var("JASS_REFERENCE_DATA").unwrap()).join("jass-kit");
    assert_eq!(
        check_files(|name| std::fs::read_to_string(folder.join(name)).unwrap()),
        496
    );
}

#[test]
fn an_observation_gives_the_view_of_its_seat() {
    assert_eq!(PlayerId::ALL.map(jass_kit::seat), [0, 3, 2, 1]);
    let view = jass_kit::read_observation(OBSERVATION).unwrap();
    let history = view.history();
    assert_eq!(
        (view.seat(), history.forehand()),
        (PlayerId::Player3, PlayerId::Player2)
    );
    assert_eq!(
        (history.pushed(), history.chooser()),
        (true, Some(PlayerId::Player4))
    );
    assert_eq!(
        (view.contract(), view.rules()),
        (Some(Color::Heart.into()), &jass_kit::rules())
    );
    assert_eq!(view.score().total_points(TeamId::Team2), 25);
    assert_eq!(view.playable_cards(), "D7 HA HJ".parse().unwrap());

    let forms = [
        OBSERVATION
            .replace("V0.2", "V0.1")
            .replace(r#""forehand":0"#, r#""tss":1"#),
        OBSERVATION
            .replace(r#""version":"V0.2""#, r#""gameId":0"#)
            .replace(r#""playerView":2,"#, ""),
        OBSERVATION.replace(":25", ":25.0").replace(":3", r#":"3""#),
        OBSERVATION
            .replace("10\"", "T\"")
            .replace("SCHIEBER", "SCHIEBER_2500"),
        OBSERVATION
            .replace(r#""points":25,"win":3,"#, "")
            .replace(r#"{"hand":[]}"#, "{}"),
        format!(
            "\u{feff} {}\r\n",
            OBSERVATION.replace(',', ", ").replace("DA", "\\u0044a")
        ),
    ];
    for text in forms {
        assert_eq!(
            jass_kit::read_observation(&text).as_ref(),
            Ok(&view),
            "{text}"
        );
        assert_eq!(text.parse(), Ok(Line::Observation(view.clone())), "{text}");
    }
}

#[test]
fn states_observations_and_samples_round_trip_at_every_point_for_every_dealer() {
    for seed in 0..24 {
        let deal = GivenDeal::new(Deal::seeded(seed, 0)).forehand(PlayerId::ALL[seed as usize % 4]);
        let mut table = Table::builder(jass_kit::rules(), Dealing::Seeded(0))
            .deals([deal])
            .build()
            .unwrap();
        let rng = &mut Rng::new(seed);
        loop {
            let mut collected = table.clone();
            if table.phase() == Phase::Collecting {
                games::step(&mut collected, rng);
            }
            assert_eq!(
                jass_kit::read_state(&jass_kit::write_state(table.turn()).unwrap()).unwrap(),
                collected
            );
            for seat in PlayerId::ALL {
                let text = jass_kit::write_observation(&table.view(seat)).unwrap();
                assert_eq!(jass_kit::read_observation(&text), Ok(collected.view(seat)));
            }
            let before = table.clone();
            let Some((player, action)) = games::step(&mut table, rng) else {
                break;
            };
            match Sample::new(before.view(player), action) {
                Ok(sample) => {
                    let sample = sample
                        .with_player_id(7)
                        .with_date("29.02.20 23:59:59")
                        .unwrap();
                    assert_eq!(sample.to_string().parse(), Ok(Line::Sample(sample)));
                }
                Err(_) => assert_eq!(action, Action::Collect),
            }
        }
    }
}

#[test]
fn a_turn_under_any_rules_keeps_its_cards() {
    games::at_every_point(0..25, |table| {
        let line = LoggedGame::new(table.clone()).unwrap().to_string();
        let read = game(line.lines().last().unwrap()).into_table();
        let plays = |table: &Table| {
            table
                .turn()
                .actions()
                .filter_map(|(who, action)| Some((who, action.card()?)))
        };
        assert_eq!(
            (line.lines().count(), read.turn().deal().unwrap()),
            (table.turns().len(), table.turn().deal().unwrap())
        );
        assert!(plays(&read).eq(plays(table)));
    });
}

#[test]
fn a_sample_holds_a_flat_action_or_a_plain_trump() {
    let first_call = data("jass-kit/observations.jsonl")
        .lines()
        .next()
        .unwrap()
        .to_owned();
    let line = |obs: &str, action: i32| {
        format!(r#"{{"obs":{obs},"action":{action},"date":"13.10.17 22:31:05","player_id":4}}"#)
    };
    let (push, clubs) = (Action::Call(Call::Push), Contract::from(Color::Club).into());
    let calls = [
        (3, clubs),
        (39, clubs),
        (41, Contract::Undenufe.into()),
        (6, push),
        (10, push),
        (42, push),
    ];
    let calls = calls.map(|(number, action)| (line(&first_call, number), action));
    let cards = [(7, "D7"), (9, "HA"), (12, "HJ")]
        .map(|(number, code)| (line(OBSERVATION, number), card(code).into()));
    for (text, action) in calls.into_iter().chain(cards) {
        let Line::Sample(sample) = text.parse().unwrap() else {
            panic!("{text}")
        };
        assert_eq!(
            (sample.action(), sample.date(), sample.player_id()),
            (action, Some("13.10.17 22:31:05"), 4)
        );
        assert!(sample.view().check(action).is_ok());
    }
    assert_eq!(rewritten(&line(&first_call, 10)), line(&first_call, 42));
    assert_eq!(
        refusal(&line(OBSERVATION, 20)),
        "invalid sample: player 3 must follow ♢ and may not play ♠Q"
    );
    assert_eq!(
        refusal(&line(OBSERVATION, -1)),
        "\"action\" is -1, and must be from 0 to 42"
    );
}

#[test]
fn a_log_line_keeps_its_date_and_the_ids_in_their_seats() {
    let logged = LoggedGame::new(Table::new(jass_kit::rules(), 1))
        .unwrap()
        .with_player_ids([10, 20, 30, 40]);
    assert!(
        logged
            .to_string()
            .ends_with(r#""date":"01.01.70 00:00:00","player_ids":[10,40,30,20]}"#)
    );
    assert_eq!(
        game(&logged.to_string()).player_ids().into_array(),
        [10, 20, 30, 40]
    );
    for date in [
        "29.02.19 00:00:00",
        "01.13.19 00:00:00",
        "2019-01-01",
        "01.01.19 24:00:00",
        "01.01.19 00:00:é",
    ] {
        assert!(logged.clone().with_date(date).is_err(), "{date}");
    }
}

#[test]
fn a_raw_line_may_have_marks_gaps_and_a_last_round_without_trump() {
    let raw = data("jass-kit/raw_line.txt");
    let (prefix, object) = raw.split_at(raw.find('{').unwrap());
    assert_eq!(
        (game(&raw).date(), game(&raw).has_stand_in()),
        (Some("01.01.20 12:00:00"), false)
    );

    let mut object: Value = serde_json::from_str(object).unwrap();
    let fresh: Value =
        serde_json::from_str(data("jass-kit/states.jsonl").lines().next().unwrap()).unwrap();
    let mut rounds = object["rounds"].take();
    rounds[0]["tricks"][2]["ai"] = "0100".into();
    let last = json!({"dealer": 2, "tss": 1, "tricks": [], "player": fresh["player"], "jassTyp": "SCHIEBER_1000"});
    let read = game(&format!(
        "{prefix}{}",
        json!({"rounds": [rounds[0], null, rounds[1], last, null]})
    ));
    assert_eq!((read.table().turns().len(), read.has_stand_in()), (3, true));
    assert_eq!(
        (read.table().phase(), read.table().next_player()),
        (Phase::Calling, Some(PlayerId::Player2))
    );

    let line = |rounds: Value| format!("{prefix}{}", json!({ "rounds": rounds }));
    assert_eq!(
        refusal(&line(json!([last, rounds[0]]))),
        "round 1: it is unfinished, yet another round follows"
    );
    assert_eq!(refusal(&line(json!([null]))), "the game has no round");
    assert!(refusal(&line(vec![rounds[0].clone(); 201].into())).contains("must be from 1 to 200"));
}

#[test]
fn replies_are_written_and_read() {
    let trumps = [Color::Diamond, Color::Heart, Color::Spade, Color::Club].map(Contract::from);
    for (number, contract) in trumps
        .into_iter()
        .chain([Contract::Obenabe, Contract::Undenufe])
        .enumerate()
    {
        assert_eq!(
            Reply::of_action(contract).to_string(),
            format!(r#"{{"trump":{number}}}"#)
        );
    }
    let replies = [
        (Reply::of_action(Call::Push), r#"{"trump":10}"#),
        (
            Reply::of_action(Action::PlayWithWeis(card("♢10"))),
            r#"{"card":"D10"}"#,
        ),
        (Reply::Error("a \"b\"\n".into()), r#"{"error":"a \"b\"\n"}"#),
    ];
    for (reply, text) in replies {
        assert_eq!(
            (reply.to_string().as_str(), text.parse()),
            (text, Ok(reply))
        );
    }
    assert!(matches!(Reply::of_action(Action::Collect), Reply::Error(_)));
    assert!(
        ["{}", r#"{"trump":1,"card":"DA"}"#, r#"{"trump":-1}"#]
            .iter()
            .all(|text| text.parse::<Reply>().is_err())
    );
}
