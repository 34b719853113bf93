//! What a seat sees, and what it must not.

use crate::random_rules::random_game;
use crate::support::*;
use jass::{
    Action, Card, CardSet, Color, Deal, Dealing, Event, Phase, PlayerId, Position, Rules, Score,
    ScoreItem,
};
use jass::{Contract, Rank, Table, TurnState, View};
use std::cell::Cell;

/// What the rules make a player say about their hand: Weis that are declared or scored, and Stöck.
fn announcements(table: &Table) -> Vec<Event> {
    let is_announced = |event: &Event| match event {
        Event::Scored(entry) => matches!(entry.item, ScoreItem::Weis(..) | ScoreItem::Stoeck(_)),
        other => matches!(other, Event::WeisDeclared { .. }),
    };
    table.events(Player1).filter(is_announced).collect()
}

fn swapped(deal: Deal, a: Card, b: Card) -> Deal {
    let both = CardSet::from(a) ^ CardSet::from(b);
    Deal::new(deal.hands().map(|hand| {
        if (hand & both).size() == 1 {
            hand ^ both
        } else {
            hand
        }
    }))
    .unwrap()
}

#[test]
fn deals_that_differ_in_hidden_cards_look_the_same() {
    let (compared, with_weis) = (Cell::new(0), Cell::new(0));
    check_seeded(300, &|rng| {
        let (model_table, _) = random_game(rng);
        let (seat, deal) = (
            pick(rng, &PlayerId::ALL),
            model_table.turn().deal().unwrap(),
        );
        let hidden: Vec<Card> = (!deal.hand(seat)).remove(card("H7")).iter().collect();
        let (a, b) = (pick(rng, &hidden), pick(rng, &hidden));
        let points = jass::TeamId::ALL.map(|team| model_table.score().game_points(team));
        // The seeds differ too, unless they decide the trump.
        let seeds = [
            1,
            if model_table.rules().calling() == jass::options::Calling::Drawn {
                1
            } else {
                2
            },
        ];
        let [mut table, mut twin] =
            [(deal, seeds[0]), (swapped(deal, a, b), seeds[1])].map(|(deal, seed)| {
                let builder = Table::builder(model_table.rules().clone(), Dealing::Seeded(seed));
                builder
                    .deals([deal])
                    .starting_points(points)
                    .build()
                    .unwrap()
            });
        while table.turns().len() == 1 && announcements(&table) == announcements(&twin) {
            assert_eq!(table.view(seat), twin.view(seat));
            assert!(table.events(seat).eq(twin.events(seat)));
            compared.set(compared.get() + 1);
            let Some((player, action)) = random_action(&table, rng) else {
                break;
            };
            if twin.apply(player, action).is_err() {
                break;
            }
            table.apply(player, action).unwrap();
        }
        with_weis.set(with_weis.get() + usize::from(!announcements(&twin).is_empty()));
    });
    assert!(
        compared.get() > 2000 && with_weis.get() > 50,
        "{compared:?} {with_weis:?}"
    );
}

#[test]
fn no_view_or_event_names_a_card_that_is_still_hidden() {
    check_seeded(20, &|rng| {
        let (mut table, _) = random_game(rng);
        let seat = pick(rng, &PlayerId::ALL);
        let mut known = table.turn().deal().unwrap().hand(seat).add(card("H7"));
        while table.turns().len() == 1 {
            for event in table.latest_events(seat) {
                match event {
                    Event::CardPlayed { card, .. } => known = known.add(card),
                    Event::Scored(jass::ScoreEntry {
                        item: ScoreItem::Weis(_, weis),
                        ..
                    }) => known |= weis.cards(),
                    _ => {}
                }
            }
            // Which cards are unplayed, and which two would be Stöck, says nothing about who holds them.
            let view = table.view(seat);
            let mut seen = format!(
                "{view:?} {:?}",
                table.latest_events(seat).collect::<Vec<_>>()
            );
            seen = seen.replace(
                &format!("unplayed: {:?}", view.history().unplayed_cards()),
                "",
            );
            if let Some(Contract::Trump(trump)) = view.contract() {
                let stoeck =
                    CardSet::of([Rank::Queen, Rank::King].map(|rank| Card::new(trump, rank)));
                seen = seen.replace(&format!("stoeck_cards: {stoeck:?}"), "");
            }
            assert_eq!(
                (!known)
                    .iter()
                    .find(|card| seen.contains(&card.to_string())),
                None,
                "{seen}"
            );
            let Some((player, action)) = random_action(&table, rng) else {
                break;
            };
            table.apply(player, action).unwrap();
        }
    });
}

#[test]
fn the_history_and_the_position_follow_the_events() {
    check_seeded(20, &|rng| {
        let (mut table, _) = random_game(rng);
        let (mut cards, mut last, mut hands) =
            (Vec::new(), None, table.turn().deal().unwrap().hands());
        while let Some((player, action)) = random_action(&table, rng) {
            let view = table.view(player);
            let history = view.history();
            assert_eq!(
                (view.seat(), view.rules(), view.hand(), history),
                (player, table.rules(), hands[player], table.turn().history())
            );
            assert_eq!(
                (view.trick(), view.contract()),
                (
                    view.state().map(TurnState::trick),
                    view.trick().map(|trick| trick.contract())
                )
            );
            assert!(
                history
                    .tricks()
                    .flat_map(|trick| trick.plays())
                    .eq(cards.iter().copied())
            );
            assert_eq!(
                (history.tricks().count(), history.last_trick()),
                (cards.len().div_ceil(4), last)
            );
            let open = view
                .trick()
                .map(|trick| Position::new(hands, trick.next_empty().unwrap_or(trick)).unwrap());
            assert_eq!(table.turn().position().ok(), open);
            assert!(
                view.state()
                    .is_none_or(|state| state.to_string().parse() == Ok(state))
            );

            table.apply(player, action).unwrap();
            if let Some(card) = action.card() {
                cards.push((player, card));
                hands[player] = hands[player].remove(card);
            } else if table.turn().history().turn_index() > history.turn_index() {
                (cards, last, hands) = (Vec::new(), None, table.turn().deal().unwrap().hands());
            } else if action == Action::Collect {
                last = view.trick();
            }
        }
    });
}

fn state_after(cards: &str) -> TurnState {
    let start = TurnState::initial(Color::Spade, Score::INITIAL, Player2);
    cards
        .split(' ')
        .map(card)
        .try_fold(start, TurnState::with_new_card_played)
        .unwrap()
}

#[test]
fn a_view_of_a_state_plays_and_counts_by_its_rules() {
    let trumps = set("S6 S7 S8 S9 S10 SJ SQ SK");
    let hand = trumps.add(card("H6"));
    let view = View::of_state(Rules::schieber_2500(), Player4, hand, state_after("CA SA")).unwrap();
    assert_eq!(
        (
            view.phase(),
            view.history().forehand(),
            view.playable_cards()
        ),
        (Phase::Playing, Player2, set("S9 SJ H6"))
    );
    let state = ["SJ", "C6"].map(card).into_iter().try_fold(
        view.state().unwrap(),
        TurnState::with_new_card_played_and_trick_collected,
    );
    assert_eq!(state.unwrap().score().to_string(), "(0,0,0)/(1,84,0)");

    let last = "trick 9, contract S, led by 1: S6 S7 S8 S9; unplayed {}; score (4,57,0)/(5,100,0)"
        .parse()
        .unwrap();
    let over = View::of_state(Rules::javass(), Player1, CardSet::EMPTY, last).unwrap();
    assert_eq!(
        (over.phase(), over.next_player(), over.actions().count()),
        (Phase::Over, None, 0)
    );
}

#[test]
fn a_hand_that_does_not_fit_the_state_makes_no_view() {
    let view =
        |seat, hand| View::of_state(Rules::javass(), seat, set(hand), state_after("CA H6 C7"));
    assert!(view(Player3, "D6 D7 D8 D9 D10 DJ DQ DK").is_ok());
    assert!(view(Player2, "D6 D7 D8 D9 D10 DJ DQ C6").is_ok());
    assert_eq!(
        message(view(Player1, "CA")),
        "invalid view: ♣A is in the hand and has been played"
    );
    assert_eq!(
        message(view(Player1, "D6 D7")),
        "invalid view: player 1 has 2 cards and should have 9"
    );
    let revoke = "invalid view: trick 1: player 3 must follow ♣ and may not play ♡6";
    assert_eq!(message(view(Player3, "D6 D7 D8 D9 D10 DJ DQ C6")), revoke);
}
