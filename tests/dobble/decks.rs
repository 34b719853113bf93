use crate::model::{bad_pairs, cards_of, uses};
use jass::Rng;
use jass::dobble::{Deck, SizeError};
use std::collections::BTreeSet;

const ORDERS_WITH_PLANES: [usize; 19] = [
    1, 2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32,
];

fn assert_valid(deck: &Deck, size: usize, count: usize) {
    let cards = cards_of(deck);
    assert_eq!(
        (deck.symbols_per_card(), deck.card_count(), cards.len()),
        (size, count, count)
    );
    assert!(
        cards
            .iter()
            .all(|card| card.len() == size && BTreeSet::from_iter(card).len() == size)
    );
    assert_eq!(bad_pairs(&cards), [], "{count} cards of {size}");
    assert!(uses(&cards).into_keys().eq(0..deck.symbol_count()));
}

#[test]
fn every_order_up_to_32_is_right_pair_by_pair() {
    for order in 1..=32 {
        let (size, count) = (order + 1, order * order + order + 1);
        match Deck::full(size) {
            Ok(deck) => {
                assert!(ORDERS_WITH_PLANES.contains(&order));
                assert_valid(&deck, size, count);
                assert_eq!(
                    Vec::from_iter(uses(&cards_of(&deck)).into_values()),
                    vec![size; count]
                );
            }
            Err(SizeError::NoFullDeck {
                smaller,
                larger,
                most_cards,
                ..
            }) => {
                let above = ORDERS_WITH_PLANES.partition_point(|&other| other <= order);
                assert_eq!(
                    [smaller - 1, larger - 1],
                    ORDERS_WITH_PLANES[above - 1..=above]
                );
                assert!(smaller < size);
                assert_valid(
                    &Deck::with_cards(size, most_cards).unwrap(),
                    size,
                    most_cards,
                );
                assert_eq!(Deck::with_cards(size, most_cards + 1), Deck::full(size));
            }
            Err(error) => panic!("order {order}: {error}"),
        }
    }
}

#[test]
fn larger_orders_are_right_on_sampled_cards() {
    let mut rng = Rng::new(1);
    for order in [49, 64, 81, 121, 125, 127, 128, 169, 243, 256] {
        let deck = Deck::full(order + 1).unwrap();
        assert_eq!(
            [deck.card_count(), deck.symbol_count()],
            [order * order + order + 1; 2]
        );
        let sample: BTreeSet<usize> = (0..200).map(|_| rng.below(deck.card_count())).collect();
        let cards: Vec<_> = sample
            .iter()
            .map(|&index| deck.card(index).unwrap().to_vec())
            .collect();
        assert_eq!(bad_pairs(&cards), [], "order {order}");
    }
}

#[test]
fn every_number_of_cards_gives_a_game() {
    for size in 2..=13 {
        for count in 1..=Deck::most_cards(size).unwrap() {
            let deck = Deck::with_cards(size, count).unwrap();
            assert_valid(&deck, size, count);
            let most_used = uses(&cards_of(&deck)).into_values().max().unwrap();
            assert!(
                most_used <= size.min((count / 2 + 1).max(2)),
                "{most_used} of {count} cards of {size}"
            );
        }
    }
}

#[test]
fn the_lines_of_every_composite_order_meet_once() {
    for (order, prime) in [(14, 2), (15, 3), (21, 3), (33, 3), (35, 5), (77, 7)] {
        let count = (prime + 1) * order + 1;
        let deck = Deck::with_cards(order + 1, count).unwrap();
        assert_valid(&deck, order + 1, count);
        assert_eq!(deck.symbol_count(), order * order + order + 1);
    }
}

#[test]
fn familiar_sizes_need_the_familiar_number_of_symbols() {
    for (size, count, symbols) in [
        (8, 55, 57),
        (6, 30, 31),
        (7, 19, 43),
        (7, 31, 62),
        (11, 31, 111),
    ] {
        assert_eq!(
            Deck::with_cards(size, count).unwrap().symbol_count(),
            symbols
        );
    }
}

#[test]
fn a_mini_deck_has_each_symbol_twice() {
    for size in (2..=40).chain([Deck::MAX_SYMBOLS_PER_CARD]) {
        let deck = Deck::mini(size).unwrap();
        assert_valid(&deck, size, size + 1);
        assert_eq!(
            Vec::from_iter(uses(&cards_of(&deck)).into_values()),
            vec![2; size * (size + 1) / 2]
        );
    }
}

#[test]
fn impossible_orders_are_told_from_open_ones() {
    let is_proven = |order: &usize| {
        matches!(
            Deck::full(order + 1),
            Err(SizeError::NoFullDeck { proven: true, .. })
        )
    };
    assert_eq!(
        Vec::from_iter((1..=46).filter(is_proven)),
        [6, 10, 14, 21, 22, 30, 33, 38, 42, 46]
    );
    let message = |size| Deck::full(size).unwrap_err().to_string();
    assert_eq!(
        message(7),
        "no full deck with 7 symbols a card exists; the nearest sizes that work are 6 and 8, or ask for up to 31 cards"
    );
    assert!(message(13).contains(
        "is known; the nearest sizes that work are 12 and 14, or ask for up to 133 cards"
    ));
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for size in [0, 1, Deck::MAX_SYMBOLS_PER_CARD + 1, usize::MAX] {
        for result in [
            Deck::full(size),
            Deck::mini(size),
            Deck::with_cards(size, 1),
        ] {
            assert_eq!(
                result.unwrap_err().to_string(),
                format!("a card must have 2 to 257 symbols, not {size}")
            );
        }
    }
    for count in [0, 58, usize::MAX] {
        let message = Deck::with_cards(8, count).unwrap_err().to_string();
        assert_eq!(
            message,
            format!("a deck with 8 symbols a card can have 1 to 57 cards, not {count}")
        );
    }
}

#[test]
fn shuffling_keeps_a_deck_valid() {
    let deck = Deck::with_cards(9, 60).unwrap();
    let mut first_cards = BTreeSet::new();
    for seed in 0..20 {
        let shuffled = deck.shuffled(seed);
        assert_valid(&shuffled, 9, 60);
        first_cards.insert(BTreeSet::from_iter(cards_of(&shuffled).remove(0)));
    }
    assert_eq!(first_cards.len(), 20);

    let with_gaps = Deck::from_cards([[1, 2], [2, 90], [90, 1]])
        .unwrap()
        .shuffled(3);
    assert_eq!(
        Vec::from_iter(uses(&cards_of(&with_gaps))),
        [(1, 2), (2, 2), (90, 2)]
    );
}

#[test]
fn the_shared_symbol_is_on_both_cards() {
    let deck = Deck::full(5).unwrap().shuffled(5);
    let cards = cards_of(&deck);
    for first in 0..21 {
        for second in 0..21 {
            let on_both = (0..21)
                .find(|symbol| cards[first].contains(symbol) && cards[second].contains(symbol));
            assert_eq!(
                deck.shared_symbol(first, second),
                on_both.filter(|_| first != second)
            );
        }
    }
    assert_eq!(
        [deck.shared_symbol(0, 21), deck.shared_symbol(usize::MAX, 0)],
        [None; 2]
    );
}
