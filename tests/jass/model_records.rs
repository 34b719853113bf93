//! The model's referee of the games for three and with bidding, against records that another program counted.

use crate::model::referee::{Deal, Referee, Rules};
use crate::model::{COLORS, Card, cards};

/// Plays a dealt record through the model, and checks each `by`, each `score` and the `end`.
fn replay(record: &str) -> Referee {
    let (head, turns) = record.split_once("\nturn 1\n").unwrap();
    let mut rules = Rules::preset(head.lines().nth(1).unwrap().trim_start_matches("rules "));
    for line in head.lines().skip(2) {
        match line.split_once(' ').unwrap() {
            ("target", points) => rules.target = points.parse().unwrap(),
            ("turns", turns) => rules.turns = turns.parse().unwrap(),
            ("lowest-bid", points) => rules.lowest_bid = points.parse().unwrap(),
            _ => panic!("{line}"),
        }
    }
    let (mut referee, mut deal) = (Referee::new(rules), Deal::default());
    for line in turns.lines() {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word {
            "turn" => assert!(referee.needs_deal(), "{line}"),
            "hand" => deal.hands.push(cards(&rest[2..])),
            "table" => deal.table = cards(&rest.replace('/', "")),
            "contract" => deal.trump = COLORS.iter().position(|&color| color == rest),
            "shown" => {
                let dealer = (referee.next_forehand() + 2) % 3;
                assert!(deal.hands[dealer].contains(&Card::of(rest)), "{line}");
                deal.trump = Some(Card::of(rest).color);
            }
            "score" => {
                let totals: Vec<i32> = rest.split(' ').map(|it| it.parse().unwrap()).collect();
                assert_eq!(referee.totals(), totals);
                assert_eq!(referee.due(), None, "{line}");
            }
            "end" => assert!(referee.is_over()),
            _ => {
                if referee.needs_deal() {
                    referee.deal(std::mem::take(&mut deal));
                }
                act(&mut referee, line);
            }
        }
    }
    referee
}

fn act(referee: &mut Referee, line: &str) {
    if let Some(predictions) = line.strip_prefix("predict ") {
        let by_seat: Vec<&str> = predictions.split(' ').collect();
        for _ in &by_seat {
            referee.apply(&format!("predict {}", by_seat[referee.due().unwrap()]));
        }
    } else if line.starts_with(char::is_uppercase) {
        for card in line.replace(" (weis)", "!").split(' ') {
            match card.strip_suffix('!') {
                Some(card) => referee.apply(&format!("weis {card}")),
                None => referee.apply(&format!("play {card}")),
            }
        }
        if referee.actions() == ["collect"] {
            referee.apply("collect");
        }
    } else if let Some((action, player)) = line.split_once(" by ") {
        assert_eq!(referee.due().map(|seat| seat + 1), player.parse().ok());
        referee.apply(action);
    } else {
        referee.apply(line);
    }
}

macro_rules! records {
    ($($name:ident: $winners:expr, $schneider:expr;)*) => {$(
        #[test]
        fn $name() {
            let referee = replay(include_str!(concat!("../data/format_3/", stringify!($name), ".jass")));
            assert_eq!((referee.winners(), referee.schneider()), ($winners.to_vec(), $schneider));
        }
    )*};
}

records! {
    bieter_1: [1], None;
    bieter_2: [0], None;
    coiffeur_three: [0], None;
    differenzler_three: [1], None;
    molotow: [0], None;
    molotow_three: [1], None;
    sidi_barrani_1: [0], None;
    sidi_barrani_2: [1], Some(0);
}
