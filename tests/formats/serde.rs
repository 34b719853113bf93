use crate::games;
use jass::{
    Action, ActionError, ByPlayer, Call, Card, CardSet, Color, Contract, Deal, Dealing, Event,
    GivenDeal,
};
use jass::{
    Outcome, Phase, PlayerId, Position, RandomPlayer, Rank, Rng, Rules, ScoreEntry, Table, TeamId,
    View,
};
use jass::{Weis, WeisRule, choose_action, record};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::fmt::Debug;

fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> Value {
    let text = serde_json::to_string(&value).unwrap();
    assert_eq!(
        serde_json::from_str::<T>(&text).unwrap_or_else(|error| panic!("{error}\n{text}")),
        value
    );
    serde_json::from_str(&text).unwrap()
}

fn refusal<T: DeserializeOwned + Debug>(value: Value) -> String {
    serde_json::from_value::<T>(value).unwrap_err().to_string()
}

#[test]
fn the_forms_are_frozen() {
    let ten = Card::new(Color::Heart, Rank::Ten);
    let words = (
        Color::Club,
        Rank::Ten,
        ten,
        Contract::Undenufe,
        Call::Push,
        Action::PlayWithWeis(ten),
        TeamId::Team2,
    );
    assert_eq!(
        round_trip(words),
        json!(["C", "10", "H10", "U", "push", "weis H10", "team 2"])
    );
    assert_eq!(
        round_trip((Phase::Over, Dealing::Javass(-1))),
        json!(["over", {"javass": -1}])
    );
    assert_eq!(round_trip(ByPlayer::new([1, 2, 3, 4])), json!([1, 2, 3, 4]));
    let small = Rules::schieber_1000()
        .to_builder()
        .weis(WeisRule::Small)
        .build()
        .unwrap();
    let six = "S6 S7 S8 S9 S10 SJ".parse().unwrap();
    assert_eq!(
        round_trip(Weis::new(six, &small).unwrap()),
        json!({"cards": "{S6,S7,S8,S9,S10,SJ}", "points": 100})
    );
    let rules = json!({
        "end": {"target": 2500}, "multipliers": {"S": 2, "H": 1, "D": 1, "C": 2, "O": 3, "U": 3}, "match_bonus": 100,
        "weis": "large", "stoeck_points": 20, "overtrump": "optional", "counting_order": "stoeck-weis-stich",
        "calling": "schieber", "opening_card": "H7",
    });
    assert_eq!(round_trip(Rules::schieber_2500()), rules);
    let deal = Deal::seeded(1, 0);
    let given = json!({"deal": format!("{deal:#}"), "forehand": "player 2", "contract": null});
    assert_eq!(
        round_trip(GivenDeal::new(deal).forehand(PlayerId::Player2)),
        given
    );
}

#[test]
fn what_a_server_sends_is_frozen() {
    let mut table = record::read(&games::data("records/typed.jass")).unwrap();
    let events: Vec<Event> = table.events(PlayerId::Player1).collect();
    let ending = (table.view(PlayerId::Player1), events, table.outcome());
    table.undo();
    let refused = table.apply(PlayerId::Player2, Action::Collect).unwrap_err();
    let golden: Value = serde_json::from_str(&games::data("serde/server.json")).unwrap();
    let sent = round_trip((ending, refused));
    assert!(sent == golden, "{sent}");
    assert_eq!(round_trip(table.clone()), record::write(&table).to_string());
}

#[test]
fn all_that_a_game_shows_round_trips() {
    let rng = &mut Rng::new(1);
    games::at_every_point(0..120, |table| {
        let seat = PlayerId::ALL[rng.below(4)];
        let view = table.view(seat);
        round_trip((
            view.clone(),
            table.latest_events(seat).collect::<Vec<_>>(),
            table.outcome(),
        ));
        if rng.below(10) == 0 {
            round_trip((
                table.clone(),
                table.turn().position().ok(),
                table.sheet().entries().to_vec(),
            ));
            round_trip(view.state().map(|state| {
                View::of_state(view.rules().clone(), seat, view.hand(), state).unwrap()
            }));
            let any_card = CardSet::ALL_CARDS.get(rng.below(36)).unwrap();
            let actions = [
                Action::Play(any_card),
                Action::PlayWithWeis(any_card),
                Call::Push.into(),
            ];
            round_trip::<[Result<(), ActionError>; 3]>(actions.map(|action| view.check(action)));
        }
    });
}

#[test]
fn invalid_values_are_refused_with_the_cause() {
    let mut rules = round_trip(Rules::tournament());
    rules["multipliers"]["O"] = 0.into();
    let hands = Deal::seeded(1, 0).hands();
    let trick = "trick 1, contract H, led by player 1: C6 C7 C8 CA";
    let refusals = [
        (refusal::<Card>(json!("H5")), "\"H5\" is not a card"),
        (refusal::<Card>(json!(5)), "expected a Card as a string"),
        (refusal::<Rules>(rules), "the multiplier of Obenabe is 0"),
        (
            refusal::<Rules>(json!({"slalom": true})),
            "unknown field `slalom`",
        ),
        (
            refusal::<Table>(json!("jass record 4")),
            "line 1: record format 4 is unknown",
        ),
        (
            refusal::<Weis>(json!({"cards": "S6 S7 S8", "points": 50})),
            "is not worth 50",
        ),
        (
            refusal::<Position>(json!({"hands": hands, "trick": trick})),
            "is there twice",
        ),
        (
            refusal::<Event>(json!({"trick_collected": {"winner": "1", "trick": trick}})),
            "player 1 has not taken",
        ),
        (
            refusal::<Event>(json!({"dealt": {"turn": 0, "forehand": "1", "hand": "S6"}})),
            "9 cards, or 10 or 12 in a game for three, not 1",
        ),
        (
            refusal::<Event>(json!({"weis_declared": {"player": "1", "points": 30}})),
            "no Weis is worth 30",
        ),
        (
            refusal::<ScoreEntry>(
                json!({"turn": 0, "team": "1", "item": {"trick": 9}, "points": 0}),
            ),
            "from 0 to 8",
        ),
        (
            refusal::<ScoreEntry>(
                json!({"turn": 0, "team": "1", "item": {"stoeck": "2"}, "points": 20}),
            ),
            "not score for",
        ),
        (
            refusal::<Outcome>(json!({"winner": "1", "totals": [900, 1000]})),
            "more points is the winner",
        ),
        (
            refusal::<Outcome>(
                json!({"winner": "2", "totals": [900, 1000], "berg": "2", "schneider": "1"}),
            ),
            "Schneider",
        ),
    ];
    for (message, cause) in refusals {
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_view_whose_parts_do_not_fit_is_refused() {
    let mut table = record::read(&games::data("records/typed.jass")).unwrap();
    (0..30).for_each(|_| _ = table.undo());
    let view = round_trip(table.view(PlayerId::Player1));
    let changes = [
        ("hand", json!("{}"), "has 0 cards"),
        ("turn", json!(u32::MAX), "no game has a turn"),
        ("turn", json!(1), "only 1 turns"),
        ("forehand", json!("2"), "the chooser does not fit"),
        ("opening_card", json!("S6"), "opening card"),
        ("score_before", json!("(1,5,0)/(0,0,0)"), "no turn begins"),
        (
            "score_before",
            json!("(0,0,9)/(0,0,0)"),
            "the state does not follow",
        ),
        ("collected", json!([]), "does not follow the trick before"),
        ("declared_weis", json!([0, 0, 0, 7]), "no Weis is worth 7"),
        (
            "weis_cards",
            json!(["S6 S7", "", "", ""]),
            "is no Weis of player 1",
        ),
        ("stoeck", json!("4"), "player 3 has Stöck, not player 4"),
        ("game_over", json!(true), "the game is not over"),
    ];
    let mut wrong = Vec::new();
    for (field, value, cause) in changes {
        let mut changed = view.clone();
        changed[field] = value;
        let message = refusal::<View>(changed);
        if !message.starts_with("invalid view: ") || !message.contains(cause) {
            wrong.push(format!("{field}: {message}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_view_mixed_from_two_is_refused_or_can_be_played_from() {
    let (rng, mut views) = (&mut Rng::new(2), Vec::new());
    games::at_every_point(0..40, |table| {
        views.extend(table.next_player().map(|seat| json!(table.view(seat))))
    });
    let fields: Vec<String> = views[0].as_object().unwrap().keys().cloned().collect();
    let mut refused = 0;
    for _ in 0..5000 {
        let place = rng.below(views.len());
        let mut mixed = views[place].clone();
        for _ in 0..3 {
            let field = &fields[rng.below(fields.len())];
            mixed[field] = views[(place + rng.below(60)) % views.len()][field].clone();
        }
        let Ok(view) = serde_json::from_value::<View>(mixed) else {
            refused += 1;
            continue;
        };
        let played = view
            .history()
            .tricks()
            .fold(CardSet::EMPTY, |cards, trick| cards | trick.cards());
        assert_eq!(
            !played,
            view.state()
                .map_or(CardSet::ALL_CARDS, |state| state.unplayed_cards())
        );
        if view.next_player() == Some(view.seat()) {
            assert_eq!(
                view.check(choose_action(&mut RandomPlayer::new(1), &view).unwrap()),
                Ok(())
            );
            #[cfg(feature = "std")]
            {
                let mut bot = jass::bots::RuleBot::new();
                assert_eq!(view.check(choose_action(&mut bot, &view).unwrap()), Ok(()));
            }
        }
    }
    assert!((1000..4500).contains(&refused), "{refused}");
}

#[test]
fn every_view_after_a_stoeck_reads_back() {
    let mut table = record::read(&games::data("records/view-after-stoeck.jass")).unwrap();
    assert!(table.turn().history().stoeck().is_some());
    while table.turns().len() == 9 {
        round_trip(PlayerId::ALL.map(|seat| table.view(seat)));
        table.undo();
    }
}
