//! Differenzler against the model, and what it keeps secret.

use crate::model::differenzler::Turn as PlainTurn;
use crate::support::*;
use jass::options::{GameEnd, Predictions, ZeroBonus};
use jass::{
    Action, ByPlayer, Card, Contract, Dealing, GivenDeal, Phase, PlayerError, PlayerId,
    RandomPlayer, Rng, Sampler,
};
use jass::{Event, Game, Player, Rules, ScoreItem, Table, View, choose_action};

/// With their bonus, and whether a prediction of 0 can earn it.
fn random_rules(rng: &mut Rng) -> (Rules, u32, bool) {
    let (bonus, with_trick) = (pick(rng, &[0, 10, 7]), rng.below(2) == 0);
    let rules = Rules::differenzler()
        .to_builder()
        .turns(1 + rng.below(3) as u32)
        .exact_bonus(bonus)
        .predictions(pick(rng, &[Predictions::Hidden, Predictions::Open]))
        .zero_bonus(if with_trick {
            ZeroBonus::WithTrick
        } else {
            ZeroBonus::Never
        });
    (rules.build().unwrap(), bonus, with_trick)
}

fn predict(table: &mut Table, predictions: [u32; 4]) {
    while table.phase() == Phase::Predicting {
        let player = table.next_player().unwrap();
        table
            .apply(player, Action::Predict(predictions[player.index()]))
            .unwrap();
    }
}

/// Plays the cards of a turn in both, by choices from `rng`.
fn play_cards(table: &mut Table, plain: &mut PlainTurn, rng: &mut Rng) {
    for _ in 0..9 {
        for _ in 0..4 {
            let (player, legal) = (PlayerId::ALL[plain.next_seat()], plain.legal());
            assert_eq!(
                (table.next_player(), table.view(player).playable_cards()),
                (Some(player), real_set(&legal))
            );
            let card = pick(rng, &legal);
            table.apply(player, real_card(card)).unwrap();
            plain.play(card);
        }
        table
            .apply(PlayerId::ALL[plain.collect()], Action::Collect)
            .unwrap();
    }
}

#[test]
fn games_are_scored_as_in_the_model() {
    let bonuses = std::cell::Cell::new(0);
    check_seeded(150, &|rng| {
        let (rules, bonus, with_trick) = random_rules(rng);
        let GameEnd::Turns(turns) = rules.end() else {
            panic!("{rules:?}")
        };
        let deals = [0; 2].map(|_| deal_of(&clumped_deck(rng)));
        let mut table = Table::builder(rules.clone(), Dealing::Seeded(rng.next_u64()))
            .deals(deals)
            .build()
            .unwrap();
        let mut totals = [0; 4];
        for index in 0..turns as usize {
            let turn = table.turn();
            assert_eq!(
                (turn.history().turn_index(), table.next_player()),
                (index, Some(PlayerId::ALL[index % 4]))
            );
            let hands = turn.deal().unwrap().hands().map(plain_set).into_array();
            let mut plain = PlainTurn::new(
                plain_contract(turn.history().contract().unwrap()),
                hands,
                index % 4,
            );

            // A rehearsal with the same cards tells what an exact prediction would be.
            let (mut rehearsal, mut foreseen) = (table.clone(), plain.clone());
            let cards_rng = Rng::new(rng.next_u64());
            predict(&mut rehearsal, [0; 4]);
            play_cards(&mut rehearsal, &mut foreseen, &mut cards_rng.clone());
            let predictions = foreseen.points.map(|exact| {
                if rng.below(2) == 0 {
                    exact
                } else {
                    rng.below(158) as u32
                }
            });

            predict(&mut table, predictions);
            play_cards(&mut table, &mut plain, &mut cards_rng.clone());
            let penalties = [0, 1, 2, 3]
                .map(|seat| plain.penalty(seat, predictions[seat], bonus as i32, with_trick));
            let events: Vec<Event> = table.latest_events(Player2).collect();
            let Event::TurnEnded(ended) = events[5] else {
                panic!("{events:?}")
            };
            for (seat, player) in PlayerId::ALL.into_iter().enumerate() {
                let (prediction, card_points) = (predictions[seat], plain.points[seat]);
                assert_eq!(
                    (ended.prediction_and_points(player), ended.points()[player]),
                    (Some((prediction, card_points)), penalties[seat])
                );
                let entry = table.sheet().entries()[4 * index + seat];
                let item = ScoreItem::Penalty {
                    prediction,
                    card_points,
                };
                assert_eq!(
                    (entry.turn, entry.side, entry.item, entry.points),
                    (index, player.into(), item, penalties[seat])
                );
                assert_eq!(events[1 + seat], Event::Scored(entry));
            }
            assert_eq!(
                PlayerId::ALL.map(|player| table.turns()[index].history().tricks_taken(player)),
                plain.tricks
            );
            totals = [0, 1, 2, 3].map(|seat| totals[seat] + penalties[seat]);
            assert_eq!(
                PlayerId::ALL.map(|player| table.sheet().totals()[player]),
                totals
            );
            bonuses.set(bonuses.get() + penalties.iter().filter(|&&penalty| penalty < 0).count());
        }
        let outcome = table.outcome().unwrap();
        let winners = (0..4).filter(|&seat| totals.iter().all(|&total| totals[seat] <= total));
        assert!(
            outcome
                .winners()
                .eq(winners.map(|seat| PlayerId::ALL[seat].into()))
        );
        assert_eq!(PlayerId::ALL.map(|player| outcome.totals()[player]), totals);
        assert_eq!(
            (table.phase(), table.events(Player1).last()),
            (Phase::Over, Some(Event::GameEnded(outcome)))
        );
    });
    assert!(bonuses.get() > 100);
}

#[test]
fn the_table_of_penalties() {
    let bonus = Rules::differenzler().to_builder().exact_bonus(10);
    let rules = [
        Rules::differenzler(),
        bonus.clone().build().unwrap(),
        bonus.zero_bonus(ZeroBonus::WithTrick).build().unwrap(),
    ];
    let rows = [
        ((60, 66, 3), [6, 6, 6]),
        ((50, 41, 2), [9, 9, 9]),
        ((50, 50, 2), [0, -10, -10]),
        ((0, 0, 0), [0, 0, 0]),
        ((0, 0, 1), [0, 0, -10]),
    ];
    for ((predicted, taken, tricks), penalties) in rows {
        assert_eq!(
            rules
                .each_ref()
                .map(|rules| rules.penalty(predicted, taken, tricks)),
            penalties
        );
    }
}

#[test]
fn a_hidden_prediction_changes_nothing_that_another_seat_sees() {
    for (predictions, is_secret) in [(Predictions::Hidden, true), (Predictions::Open, false)] {
        let rules = Rules::differenzler()
            .to_builder()
            .predictions(predictions)
            .build()
            .unwrap();
        let [mut one, mut other] = [0; 2].map(|_| Table::new(rules.clone(), 5));
        predict(&mut one, [60, 30, 40, 27]);
        predict(&mut other, [61, 30, 40, 27]);
        while one.turns().len() == 1 {
            for seat in PlayerId::ALL {
                let same = [
                    one.view(seat) == other.view(seat),
                    one.events(seat).eq(other.events(seat)),
                    one.revision(seat) == other.revision(seat),
                ];
                assert_eq!(same, [is_secret && seat != Player1; 3]);
            }
            let player = one.next_player().unwrap();
            let action = one.view(player).actions().next().unwrap();
            [&mut one, &mut other]
                .into_iter()
                .for_each(|table| table.apply(player, action).unwrap());
        }
        assert!(
            PlayerId::ALL
                .into_iter()
                .all(|seat| one.revision(seat) != other.revision(seat))
        );
    }
}

#[test]
fn undo_walks_back_through_every_earlier_table() {
    check_seeded(10, &|rng| {
        let (mut table, mut bot, mut past) = (
            Table::new(random_rules(rng).0, rng.next_u64()),
            RandomPlayer::new(1),
            Vec::new(),
        );
        while let Some(player) = table.next_player() {
            let action = choose_action(&mut bot, &table.view(player)).unwrap();
            past.push((table.clone(), (player, action)));
            table.apply(player, action).unwrap();
        }
        assert!(
            table
                .turns()
                .iter()
                .flat_map(|turn| turn.actions())
                .eq(past.iter().map(|(_, action)| *action))
        );
        for (earlier, action) in past.iter().rev() {
            let missed = table
                .events_since(Player3, earlier.revision(Player3))
                .unwrap();
            assert!(
                earlier
                    .events(Player3)
                    .chain(missed)
                    .eq(table.events(Player3))
            );
            assert_eq!((table.undo(), &table), (Some(*action), earlier));
        }
        assert_eq!(table.undo(), None);
    });
}

#[test]
fn a_bad_action_names_its_rule_and_changes_nothing() {
    let mut table = Table::new(Rules::differenzler(), 1);
    let refusal = |table: &mut Table, player, action: &str| {
        let (before, action) = (table.clone(), action.parse::<Action>().unwrap());
        let refusal = table.apply(player, action);
        assert_eq!(
            (&*table, before.view(player).check(action)),
            (&before, refusal)
        );
        message(refusal)
    };
    assert_eq!(
        refusal(&mut table, Player1, "predict 158"),
        "player 1 may not predict 158: a turn has 157 points"
    );
    assert_eq!(
        refusal(&mut table, Player2, "predict 3"),
        "player 2 may not act: it is up to player 1"
    );
    assert_eq!(
        refusal(&mut table, Player1, "play S6"),
        "player 1 must make a prediction first"
    );
    assert_eq!(table.view(Player1).actions().count(), 158);
    assert!(
        table.view(Player1).playable_cards().is_empty()
            && table.view(Player2).actions().next().is_none()
    );
    predict(&mut table, [157, 0, 0, 0]);
    assert_eq!(
        refusal(&mut table, Player1, "predict 3"),
        "player 1 must play a card"
    );
    assert_eq!(
        refusal(&mut table, Player1, "call H"),
        "player 1 must play a card"
    );
    assert!(message("predict -1".parse::<Action>()).contains("from 0 to 157"));

    assert!(
        message(Rules::differenzler().to_builder().turns(0).build())
            .contains("the number of turns is 0")
    );
    assert!(
        message(Rules::differenzler().to_builder().exact_bonus(101).build())
            .contains("from 0 to 100")
    );
    let obenabe = GivenDeal::new(table.turn().deal().unwrap()).contract(Contract::Obenabe);
    assert!(
        message(
            Table::builder(Rules::differenzler(), Dealing::Seeded(1))
                .deals([obenabe])
                .build()
        )
        .contains("Obenabe is not played")
    );
}

#[test]
fn sampled_hands_could_have_played_every_card() {
    check_seeded(30, &|rng| {
        let deals = [deal_of(&clumped_deck(rng))];
        let mut table = Table::builder(Rules::differenzler(), Dealing::Seeded(rng.next_u64()))
            .deals(deals)
            .build()
            .unwrap();
        let mut bot = RandomPlayer::new(rng.next_u64());
        for _ in 0..rng.below(44) {
            let player = table.next_player().unwrap();
            table
                .apply(
                    player,
                    choose_action(&mut bot, &table.view(player)).unwrap(),
                )
                .unwrap();
        }
        let mut hands = Sampler::new(&table.view(Player1)).unwrap().hands(rng);
        table
            .turn()
            .history()
            .tricks()
            .flat_map(|trick| trick.plays())
            .for_each(|(player, card)| hands[player] |= card.into());
        let given = GivenDeal::new(jass::Deal::new(hands).unwrap())
            .contract(table.turn().history().contract().unwrap());
        let mut again = Table::builder(Rules::differenzler(), Dealing::Seeded(0))
            .deals([given])
            .build()
            .unwrap();
        table
            .turn()
            .actions()
            .for_each(|(player, action)| again.apply(player, action).unwrap());
        assert_eq!(again.view(Player1), table.view(Player1));
    });
}

#[derive(Default)]
struct Listener {
    seat: Option<PlayerId>,
    events: Vec<Event>,
}

impl Player for Listener {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        view.playable_cards()
            .first()
            .ok_or_else(PlayerError::not_due)
    }

    fn set_players(&mut self, own_id: PlayerId, _: &ByPlayer<String>) {
        self.seat = Some(own_id);
    }

    fn observe(&mut self, event: &Event) {
        self.events.push(*event);
    }
}

#[test]
fn a_game_tells_each_player_what_its_seat_sees() {
    let mut game = Game::new(
        Rules::differenzler(),
        3,
        [(); 4].map(|()| Box::new(Listener::default())),
    );
    game.advance_to_end_of_next_trick().unwrap();
    assert!(game.trick().unwrap().is_full() && !game.is_game_over());
    let predicted: u32 = PlayerId::ALL
        .iter()
        .filter_map(|&player| game.table().turn().history().prediction(player))
        .sum();
    assert!(
        predicted.abs_diff(157) < 10,
        "the rule of thumb should share out a turn's points"
    );
    game.play_to_end().unwrap();
    let (table, players) = game.into_parts();
    for (seat, player) in PlayerId::ALL.into_iter().zip(players) {
        assert_eq!(
            (player.seat, player.events),
            (Some(seat), table.events(seat).collect())
        );
    }
}

#[test]
fn each_turn_is_announced_and_each_card_changes_every_revision() {
    let (mut table, mut bot) = (Table::new(Rules::differenzler(), 5), RandomPlayer::new(5));
    let revisions = |table: &Table| PlayerId::ALL.map(|seat| table.revision(seat));
    while let Some(player) = table.next_player() {
        let view = table.view(player);
        let action = choose_action(&mut bot, &view).unwrap();
        // Two tables that differ in one card must not look alike to any seat.
        let mut other = table.clone();
        other.apply(player, view.actions().next().unwrap()).unwrap();
        table.apply(player, action).unwrap();
        if action.card().is_some() && table != other {
            assert!(
                revisions(&table)
                    .iter()
                    .zip(revisions(&other))
                    .all(|(&one, other)| one != other)
            );
        }
    }
    let is_opening =
        |event: &Event| matches!(event, Event::Dealt { .. } | Event::ContractSet { .. });
    let openings = table.turns().iter().enumerate().flat_map(|(index, turn)| {
        let (forehand, hand) = (PlayerId::ALL[index], turn.deal().unwrap().hand(Player2));
        [
            Event::Dealt {
                turn: index,
                forehand,
                hand,
            },
            Event::ContractSet {
                chooser: None,
                contract: turn.history().contract().unwrap(),
            },
        ]
    });
    assert!(table.events(Player2).filter(is_opening).eq(openings));
}
