use crate::model::{bad_pairs, cards_of, modular_deck};
use jass::Rng;
use jass::dobble::{Deck, Fault, faults};
use std::iter::repeat;

fn pair_faults(cards: &[Vec<usize>]) -> Vec<(usize, usize, usize)> {
    let pair = |fault| match fault {
        Fault::BadPair {
            first,
            second,
            shared,
            ..
        } => Some((first, second, shared)),
        _ => None,
    };
    faults(cards).filter_map(pair).collect()
}

fn messages(cards: &[&str]) -> Vec<String> {
    faults(cards.iter().map(|card| card.chars()))
        .map(|fault| fault.to_string())
        .collect()
}

#[test]
fn modular_arithmetic_fails_unless_the_order_is_prime() {
    for (order, bad) in [(2, 0), (3, 0), (4, 32), (5, 0), (7, 0), (8, 768), (9, 729)] {
        let cards = modular_deck(order);
        assert_eq!(faults(&cards).count(), bad, "order {order}");
        assert_eq!(pair_faults(&cards), bad_pairs(&cards));
        assert_eq!(Deck::from_cards(&cards).err(), faults(&cards).next());
    }
}

#[test]
fn damaged_decks_have_the_faults_that_the_model_finds() {
    let mut rng = Rng::new(7);
    for _ in 0..300 {
        let mut cards = cards_of(&Deck::full(6).unwrap().shuffled(rng.next_u64()));
        for _ in 0..=rng.below(4) {
            cards[rng.below(31)][rng.below(6)] = rng.below(35);
        }
        assert_eq!(pair_faults(&cards), bad_pairs(&cards));
    }
}

#[test]
fn faults_name_their_cards() {
    assert_eq!(messages(&[]), ["the deck has no cards"]);
    assert_eq!(messages(&[""]), ["card 1 has no symbols"]);
    assert_eq!(
        messages(&["abx", "bc", "ca"]),
        ["card 1 has the wrong number of symbols: 3 instead of 2"]
    );
    assert_eq!(
        messages(&["abc", "add"]),
        ["card 2 repeats a symbol in place 3"]
    );
    assert_eq!(
        messages(&["ab", "bc", "ba"]),
        ["cards 1 and 3 are the same"]
    );
    assert_eq!(messages(&["a", "a"]), ["cards 1 and 2 are the same"]);
    assert_eq!(
        messages(&["abc", "abd"]),
        ["cards 1 and 2 share 2 symbols instead of one"]
    );
    assert_eq!(messages(&["ab", "ac", "ad"]), [""; 0]);
}

#[test]
fn endless_input_stops_at_the_limits() {
    assert_eq!(
        Vec::from_iter(faults(repeat([0, 1]))),
        [Fault::TooManyCards]
    );
    assert!(matches!(
        Vec::from_iter(faults([0..3, 0..usize::MAX]))[..],
        [Fault::TooManySymbols { card: 1, .. }]
    ));
    assert_eq!(Deck::from_cards(repeat([0, 1])), Err(Fault::TooManyCards));
    assert!(matches!(
        Deck::from_cards([vec![0; 258]]),
        Err(Fault::TooManySymbols { card: 0, .. })
    ));
    assert!(matches!(
        Deck::from_cards(vec![[0, 1]; 65_793]),
        Err(Fault::SameCards {
            first: 0,
            second: 1,
            ..
        })
    ));
}

#[test]
fn a_deck_reads_back_however_it_was_saved() {
    let deck = Deck::full(4).unwrap().shuffled(1);
    let text = deck.to_string();
    for separator in [" ", "   ", "\t", ",", ", ", ";", "\u{a0}"] {
        for ending in ["\n", "\r\n", "\r", " \n\n", ",\n,,\n"] {
            let saved = format!(
                "\u{feff}{}{ending}",
                text.replace(' ', separator).replace('\n', ending)
            );
            assert_eq!(saved.parse().as_ref(), Ok(&deck), "{saved:?}");
        }
    }
    let words = "Ice cream, dog\n\"DOG\",owl\nowl,ice  cream".parse();
    assert_eq!(words, Deck::from_cards([[0, 1], [1, 2], [2, 0]]));
    assert_eq!(" \n".parse::<Deck>(), Err(Fault::NoCards));
}

#[test]
fn quotes_keep_a_separator_inside_a_symbol() {
    for text in [
        "\"b, c\",dog\ndog,\"6\"\" nail\"\n\"6\"\" nail\", \"b, c\"",
        "sep=;\r\n\"b; c\";dog\r\ndog;owl\r\nowl;\"b; c\"",
        "\"b; c\",dog\ndog,owl\nowl,\"b; c\"",
        "\"b, c\" dog\ndog owl\nowl \"b, c\"",
    ] {
        assert_eq!(
            text.parse(),
            Deck::from_cards([[0, 1], [1, 2], [2, 0]]),
            "{text}"
        );
    }
}

#[test]
fn one_wrong_symbol_at_the_end_of_a_large_deck_is_found() {
    let mut cards = cards_of(&Deck::full(33).unwrap().shuffled(1));
    assert_eq!(faults(&cards).count(), 0);
    cards.last_mut().unwrap()[0] = 5000;
    assert_eq!(pair_faults(&cards).len(), 32);
    assert_eq!(pair_faults(&cards), bad_pairs(&cards));
}
