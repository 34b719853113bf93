//! The sampler against the table itself: hands fit a view if a table that is dealt them, and sees the same actions,
//! gives that view.

use crate::random_rules::random_game;
use crate::support::*;
use jass::{
    ByPlayer, CardSet, Deal, Dealing, GivenDeal, Phase, PlayerId, Rng, Sampler, ScoreItem, Table,
    TeamId,
};
use std::cell::Cell;
use std::collections::HashMap;

type Hands = ByPlayer<CardSet>;

/// Whether `seat` would have seen the same in the first turn of `table`, if the players now held `hands`.
fn fits(table: &Table, seat: PlayerId, hands: Hands) -> bool {
    let (turn, history) = (table.turn(), table.turn().history());
    let dealt =
        ByPlayer::from_fn(|player| hands[player] | (turn.dealt_hand(player) - turn.hand(player)));
    let given = GivenDeal::new(Deal::new(dealt).unwrap());
    let given = history
        .contract()
        .filter(|_| history.chooser().is_none())
        .into_iter()
        .fold(given, GivenDeal::contract);
    let carried = table
        .sheet()
        .entries()
        .iter()
        .filter(|entry| entry.item == ScoreItem::Carried);
    let points = TeamId::ALL.map(|team| {
        carried
            .clone()
            .filter(|entry| entry.side == team.into())
            .map(|e| e.points.unsigned_abs())
            .sum::<u32>()
    });
    let builder = Table::builder(table.rules().clone(), Dealing::Seeded(0));
    let mut twin = builder
        .deals([given])
        .starting_points(points)
        .build()
        .unwrap();
    turn.actions()
        .all(|(player, action)| twin.apply(player, action).is_ok())
        && twin.view(seat) == table.view(seat)
}

/// A game under random house rules, played at random until `is_far_enough`, if that comes in the first turn.
fn played_until(rng: &mut Rng, is_far_enough: impl Fn(&Table) -> bool) -> Option<Table> {
    let (mut table, _) = random_game(rng);
    while !is_far_enough(&table) {
        let (player, action) = random_action(&table, rng)?;
        table.apply(player, action).unwrap();
    }
    Some(table).filter(|table| table.turns().len() == 1 && table.phase() != Phase::Over)
}

fn subsets(cards: CardSet, size: usize) -> Vec<CardSet> {
    match cards.first() {
        _ if size == 0 => vec![CardSet::EMPTY],
        None => Vec::new(),
        Some(card) => {
            let with = subsets(cards.remove(card), size - 1)
                .into_iter()
                .map(|rest| rest.add(card));
            with.chain(subsets(cards.remove(card), size)).collect()
        }
    }
}

fn all_that_fit(table: &Table, seat: PlayerId) -> Vec<Hands> {
    let truth = Hands::from_fn(|player| table.turn().hand(player));
    let [a, b, c] = [seat.next(), seat.partner(), seat.partner().next()];
    let (hidden, mut all) = (truth[a] | truth[b] | truth[c], Vec::new());
    for first in subsets(hidden, truth[a].size()) {
        for second in subsets(hidden - first, truth[b].size()) {
            let mut hands = truth;
            (hands[a], hands[b], hands[c]) = (first, second, hidden - first - second);
            all.extend(fits(table, seat, hands).then_some(hands));
        }
    }
    all
}

#[test]
fn every_sampled_deal_replays_to_the_same_view() {
    let (views, with_weis) = (Cell::new(0), Cell::new(0));
    check_seeded(1500, &|rng| {
        let actions = rng.below(46);
        let Some(table) = played_until(rng, |table| table.turns()[0].actions().count() >= actions)
        else {
            return;
        };
        let view = table.view(pick(rng, &PlayerId::ALL));
        let sampler = Sampler::new(&view).unwrap();
        for _ in 0..5 {
            let hands = sampler.hands(rng);
            assert!(
                hands[view.seat()] == view.hand() && fits(&table, view.seat(), hands),
                "{hands:?} for {view:?}"
            );
        }
        let position = sampler.position(rng).map(|position| position.trick());
        assert_eq!(
            position,
            table
                .turn()
                .position()
                .ok()
                .map(|position| position.trick())
        );
        views.update(|count| count + 1);
        let has_weis = PlayerId::ALL
            .iter()
            .any(|&player| view.history().declared_weis(player).is_some());
        with_weis.update(|count| count + usize::from(has_weis));
    });
    assert!(
        views.get() > 500 && with_weis.get() > 200,
        "{views:?} {with_weis:?}"
    );
}

#[test]
fn in_small_endings_each_deal_that_fits_is_drawn_equally_often() {
    const DRAWS_EACH: usize = 40;
    let (chi_square, freedom) = (Cell::new(0.0), Cell::new(0.0));
    check_seeded(1200, &|rng| {
        let cards = 3 + rng.below(9);
        let is_ending = |table: &Table| {
            table.turns()[0]
                .history()
                .state()
                .is_some_and(|s| s.unplayed_cards().size() == cards)
        };
        let Some(table) = played_until(rng, is_ending) else {
            return;
        };
        let seat = pick(rng, &PlayerId::ALL);
        let sampler = Sampler::new(&table.view(seat)).unwrap();
        let mut counts: HashMap<Hands, usize> = all_that_fit(&table, seat)
            .into_iter()
            .map(|hands| (hands, 0))
            .collect();
        for _ in 0..DRAWS_EACH * counts.len() {
            *counts.get_mut(&sampler.hands(rng)).expect("the deal fits") += 1;
        }
        assert!(
            counts[&Hands::from_fn(|player| table.turn().hand(player))] > 0,
            "the true deal is possible"
        );
        assert!(
            counts.values().all(|count| (10..90).contains(count)),
            "{counts:?}"
        );
        let squares = counts
            .values()
            .map(|&count| count.abs_diff(DRAWS_EACH).pow(2))
            .sum::<usize>();
        chi_square.update(|sum| sum + squares as f64 / DRAWS_EACH as f64);
        freedom.update(|sum| sum + counts.len() as f64 - 1.0);
    });
    let (chi_square, freedom) = (chi_square.get(), freedom.get());
    assert!(
        freedom > 2000.0 && chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{chi_square} for {freedom}"
    );
}

/// Early in a turn there are too many deals to list, so this asks the same of each card: if a deal near the true one
/// fits and has the card in some hand, the sampler must put it there sometimes.
#[test]
fn no_card_is_kept_from_a_hand_that_may_hold_it() {
    let checked = Cell::new(0);
    check_seeded(150, &|rng| {
        let actions = 5 + rng.below(25);
        let Some(table) = played_until(rng, |table| table.turns()[0].actions().count() >= actions)
        else {
            return;
        };
        let (seat, truth) = (
            pick(rng, &PlayerId::ALL),
            Hands::from_fn(|player| table.turn().hand(player)),
        );
        let (sampler, mut seen) = (Sampler::new(&table.view(seat)).unwrap(), Hands::default());
        for _ in 0..3000 {
            sampler
                .hands(rng)
                .into_iter()
                .for_each(|(player, hand)| seen[player] |= hand);
        }
        for _ in 0..30 {
            let swapped = [
                seat.next(),
                pick(rng, &[seat.partner(), seat.partner().next()]),
            ];
            let both: CardSet = swapped
                .iter()
                .filter_map(|&player| truth[player].get(rng.below(truth[player].size())))
                .collect();
            let hands = Hands::from_fn(|player| {
                if swapped.contains(&player) {
                    truth[player] ^ both
                } else {
                    truth[player]
                }
            });
            if fits(&table, seat, hands) {
                assert!(
                    hands
                        .into_iter()
                        .all(|(player, hand)| hand.is_subset(seen[player])),
                    "{hands:?} {seen:?}"
                );
                checked.update(|count| count + 1);
            }
        }
    });
    assert!(checked.get() > 500, "{checked:?}");
}
