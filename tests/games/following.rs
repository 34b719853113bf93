//! Following real cards from one seat.

use crate::support::*;
use jass::PlayerId::{Player1, Player2, Player3, Player4};
use jass::{
    Action, ActionError, Color, Contract, Dealing, Event, Phase, PlayerId, Rng, Rules, Sampler,
    ScoreItem, Table, TeamId, View,
};

/// Tells `real` what the people at a table would see of the last action at `dealt`.
fn tell(real: &mut Table, dealt: &Table, seat: PlayerId) {
    let mut contract = None;
    for event in dealt.latest_events(seat) {
        let history = |turn: usize| dealt.turns()[turn].history();
        let told = match event {
            Event::ContractSet {
                chooser: Some(player),
                contract: called,
            } if !dealt.rules().rows().is_empty() => {
                contract = Some((player, called));
                continue;
            }
            Event::RowChosen { row, .. } => {
                let (player, contract) = contract.unwrap();
                real.apply(player, jass::Call::Row { contract, row })
                    .unwrap();
                continue;
            }
            // No opening card applies.
            Event::CardsShown { cards, .. }
                if dealt.rules().opening_card().is_some() && cards.size() == 1 =>
            {
                continue;
            }
            Event::Scored(entry) => match entry.item {
                ScoreItem::Weis(player, _) => {
                    let all = dealt
                        .sheet()
                        .entries()
                        .iter()
                        .filter_map(|line| match line.item {
                            ScoreItem::Weis(holder, weis)
                                if (line.turn, holder) == (entry.turn, player) =>
                            {
                                Some(weis.cards())
                            }
                            _ => None,
                        });
                    Event::WeisShown {
                        player,
                        cards: all.fold(jass::CardSet::EMPTY, jass::CardSet::union),
                    }
                }
                ScoreItem::Stoeck(player) => Event::StoeckShown { player },
                ScoreItem::Penalty { .. } => {
                    let player = entry.side.players().next().unwrap();
                    match real.turns()[entry.turn].history().prediction(player) {
                        Some(_) => continue,
                        None => Event::Predicted {
                            player,
                            points: history(entry.turn).prediction(player),
                        },
                    }
                }
                _ => continue,
            },
            Event::BergReached(_) | Event::TurnEnded(_) | Event::GameEnded(_) => continue,
            _ => event,
        };
        real.follow(seat, told)
            .unwrap_or_else(|error| panic!("{error}: {told:?} in\n{}", jass::record::write(dealt)));
    }
}

#[test]
fn a_table_with_real_cards_counts_as_one_that_deals_and_reads_back() {
    for_random_games(10, |mut dealt, rng| {
        let seat = pick(rng, dealt.rules().players());
        let start = TeamId::ALL.map(|team| dealt.score().game_points(team));
        let mut real = Table::builder(dealt.rules().clone(), Dealing::Real)
            .starting_points(start)
            .build()
            .unwrap();
        play_out(&mut dealt, rng, |dealt, rng| {
            tell(&mut real, dealt, seat);
            let (ours, theirs) = (real.view(seat), dealt.view(seat));
            assert_eq!(
                (totals(&real), real.sheet().berg()),
                (totals(dealt), dealt.sheet().berg())
            );
            assert_eq!(
                (ours.hand(), ours.phase(), ours.next_player()),
                (theirs.hand(), theirs.phase(), theirs.next_player())
            );
            assert!(ours.actions().eq(theirs.actions()));
            if rng.below(20) == 0 || dealt.outcome().is_some() {
                assert!(Sampler::new(&ours).is_ok());
                assert_reads_back(&real);
                let mut undone = real.clone();
                undone.undo();
                assert_reads_back(&undone);
            }
        });
    });
}

#[test]
fn wild_events_are_refused_or_leave_a_view_that_reads_back() {
    for_random_games(3, |mut table, rng| {
        let mut other = table_for(table.rules().clone(), rng);
        play_out(&mut other, rng, |_, _| {});
        let seat = pick(rng, table.rules().players());
        let wild = Vec::from_iter(other.events(seat));
        play_out(&mut table, rng, |table, rng| {
            let mut view = table.view(seat);
            let player = pick(rng, &PlayerId::ALL);
            let event = match rng.below(6) {
                0 => Event::StoeckShown { player },
                1 => Event::WeisShown {
                    player,
                    cards: table
                        .turn()
                        .dealt_hand(player)
                        .subset_of_color(pick(rng, &Color::ALL)),
                },
                _ => pick(rng, &wild),
            };
            match view.follow(event) {
                // Only the row completes a Coiffeur's call.
                Ok(())
                    if !view.rules().rows().is_empty()
                        && matches!(event, Event::ContractSet { .. }) => {}
                Ok(()) => assert_serde(&view),
                Err(_) => assert_eq!(view, table.view(seat)),
            }
        });
    });
}

/// Player 2's view after player 1 has called hearts and `actions` have followed, each by whoever is due.
fn after(actions: &str) -> View {
    let mut view = View::new(Rules::schieber_1000(), Player2);
    let hand = cards("S6 S7 S8 H9 HJ D6 DK C8 C9");
    view.follow(Event::Dealt {
        turn: 0,
        forehand: Player1,
        hand,
    })
    .unwrap();
    view.apply(Player1, Contract::from(Color::Heart)).unwrap();
    for action in actions
        .split(',')
        .map(str::trim)
        .filter(|action| !action.is_empty())
    {
        let player = view.next_player().unwrap();
        match action.strip_prefix("declare ") {
            Some(points) => view
                .follow(Event::WeisDeclared {
                    player,
                    points: points.parse().unwrap(),
                })
                .unwrap(),
            None => view
                .apply(player, action.parse::<Action>().unwrap())
                .unwrap(),
        }
    }
    view
}

#[test]
fn what_cannot_be_is_refused() {
    let refusal = |actions, player, action: &str| {
        let (mut view, before) = (after(actions), after(actions));
        let refusal = message(view.apply(player, action.parse::<Action>().unwrap()));
        assert_eq!(view, before);
        refusal
    };
    let cannot = |player: u32, card| {
        format!(
            "player {player} cannot have {card}: that fits no deal with the cards played and shown"
        )
    };
    assert_eq!(refusal("", Player1, "play HJ"), cannot(1, "♡J"));
    assert_eq!(
        refusal("play SA, play S6", Player3, "play SA"),
        cannot(3, "♠A")
    );
    // Player 3 has thrown a club on a spade.
    let void = "play SA, play S6, play C6, play S9, collect, play SK, play S7";
    assert_eq!(refusal(void, Player3, "play SQ"), cannot(3, "♠Q"));
    assert_eq!(
        refusal("play SA", Player2, "play D6"),
        "player 2 must follow ♠ and may not play ♢6"
    );
    assert_eq!(
        refusal("", Player1, "weis SA"),
        ActionError::HandUnknown(Player1).to_string()
    );

    let told = |actions, event| message(after(actions).follow(event));
    let declares = |player, points| Event::WeisDeclared { player, points };
    assert_eq!(
        told("", declares(Player1, 30)),
        "invalid event: no Weis is worth 30"
    );
    assert_eq!(
        told("", declares(Player1, 300)),
        "invalid event: player 1 cannot have a Weis of 300"
    );
    assert_eq!(
        told("play SA", declares(Player2, 50)),
        "invalid event: the best Weis of player 2 is worth 20, not 50"
    );
    let again = Event::Dealt {
        turn: 1,
        forehand: Player2,
        hand: cards("S6 S7 S8 H9 HJ D6 DK C8 C9"),
    };
    assert_eq!(told("", again), "invalid event: turn 1 is not over");
}

#[test]
fn equal_declarations_wait_until_the_best_is_shown() {
    let mut view = after("declare 20, play SA, weis S6, play S9, play S10, collect");
    assert_eq!((view.phase(), view.next_player()), (Phase::Showing, None));
    assert_serde(&view);
    assert_eq!(
        message(view.apply(Player1, card("SK"))),
        "player 1 must wait until the best Weis, or the hidden predictions, are shown"
    );
    let shows = |player, text| Event::WeisShown {
        player,
        cards: cards(text),
    };
    assert_eq!(
        message(view.follow(shows(Player3, "CQ CK CA"))),
        "invalid event: player 3 has declared no Weis"
    );
    assert_eq!(
        message(view.follow(shows(Player1, "CJ CQ CK CA"))),
        "invalid event: {♣J,♣Q,♣K,♣A} is worth more than the 20 that player 1 has declared"
    );
    assert!(view.follow(shows(Player1, "C7 C8 C9")).is_err());
    assert_eq!(
        message(view.follow(shows(Player2, "S6 S7"))),
        "invalid event: {♠6,♠7} is no Weis of player 2"
    );

    // Of equal runs, the earlier player has the better.
    let mut beaten = after("play SA, weis S6, declare 20, play S9, play S10, collect");
    assert_eq!(
        message(beaten.follow(shows(Player3, "C6 C7 C8"))),
        "invalid event: the side of player 3 has not the best Weis"
    );
    let mut ours = view.clone();
    ours.follow(shows(Player2, "S6 S7 S8")).unwrap();
    assert_eq!(ours.score().to_string(), "(1,21,0)/(0,20,0)");
    view.follow(shows(Player1, "HQ HK HA")).unwrap();
    assert_eq!(
        (view.score().to_string(), view.history().stoeck()),
        ("(1,61,0)/(0,0,0)".into(), Some(Player1))
    );
    let hands = Sampler::new(&view).unwrap().hands(&mut Rng::new(1));
    assert!(cards("HQ HK HA").is_subset(hands[Player1]) && hands[Player4].size() == 8);
}
