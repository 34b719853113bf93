//! Tricks in both layers.

use crate::model;
use crate::support::*;
use jass::packed::trick;
use jass::{Color, Contract, Overtrump, PlayerId, StepError, Trick};

/// The layout as its page describes it.
fn layout(
    contract: usize,
    must_overtrump: bool,
    index: usize,
    leader: usize,
    cards: &[model::Card],
) -> u64 {
    let slots = (0..4)
        .map(|place| u64::from(cards.get(place).map_or(63, |card| card.number())) << (6 * place));
    slots.sum::<u64>()
        + ((index + (leader << 4) + (contract << 6) + (usize::from(must_overtrump) << 14)) as u64)
            * (1 << 24)
}

#[test]
fn every_operation_agrees_with_the_model() {
    check_seeded(600, &|rng| {
        let (plain, index, leader) = (pick(rng, &model::CONTRACTS), rng.below(9), rng.below(4));
        let (contract, overtrump) = (
            real_contract(plain),
            real_variant(pick(rng, &model::VARIANTS)),
        );
        let layout = |index, leader, cards: &[_]| {
            layout(
                plain.index(),
                overtrump == Overtrump::Required,
                index,
                leader,
                cards,
            )
        };
        let deck = clumped_deck(rng);
        let mut real = Trick::empty(contract, index, PlayerId::ALL[leader])
            .unwrap()
            .with_overtrump(overtrump);
        let mut packed = trick::with_overtrump(
            trick::empty(contract, index, PlayerId::ALL[leader]),
            overtrump,
        );
        for size in 0..=4 {
            let (cards, seat) = (&deck[..size], |place| PlayerId::ALL[(leader + place) % 4]);
            assert_eq!([packed, real.packed()], [layout(index, leader, cards); 2]);
            assert_eq!(
                (trick::is_valid(packed), Trick::of_packed(packed)),
                (true, Ok(real))
            );
            assert_eq!([trick::size(packed), real.size()], [size; 2]);
            assert_eq!([trick::is_empty(packed), real.is_empty()], [size == 0; 2]);
            assert_eq!([trick::is_full(packed), real.is_full()], [size == 4; 2]);
            assert_eq!([trick::is_last(packed), real.is_last()], [index == 8; 2]);
            assert_eq!([trick::index(packed), real.index()], [index; 2]);
            assert_eq!([trick::contract(packed), real.contract()], [contract; 2]);
            assert_eq!(
                [trick::trump(packed), real.trump()],
                [Color::ALL.get(plain.index()).copied(); 2]
            );
            assert_eq!([trick::overtrump(packed), real.overtrump()], [overtrump; 2]);
            assert_eq!(
                [trick::cards(packed), real.cards().packed()],
                [model::bits(cards); 2]
            );
            assert_eq!(
                [trick::points(packed), real.points()],
                [plain.trick_points(cards, index); 2]
            );
            assert_eq!(real.next_player(), (size < 4).then(|| seat(size)));
            assert!(
                real.plays()
                    .eq((0..size).map(|place| (seat(place), real_card(cards[place]))))
            );
            for place in 0..4 {
                assert_eq!(
                    [
                        trick::player(packed, place),
                        real.player(place),
                        real.player(place + 4)
                    ],
                    [seat(place); 3]
                );
                assert_eq!(real.card(place), cards.get(place).copied().map(real_card));
            }
            assert!(
                (0..size)
                    .map(|place| trick::card(packed, place))
                    .eq(cards.iter().map(|card| card.number()))
            );
            assert_eq!(
                [real.to_string().parse(), format!("{real:#}").parse()],
                [Ok(real), Ok(real)]
            );
            if size == 0 {
                assert_eq!((real.base_color(), real.winning_player()), (None, None));
            } else {
                assert_eq!(
                    [Some(trick::base_color(packed)), real.base_color()],
                    [Some(Color::ALL[cards[0].color]); 2]
                );
                assert_eq!(
                    [Some(trick::winning_player(packed)), real.winning_player()],
                    [Some(seat(plain.best(cards))); 2]
                );
            }
            if size < 4 {
                assert_eq!(real.next_empty(), Err(StepError::TrickNotFull));
                (packed, real) = (
                    trick::with_added_card(packed, deck[size].number()),
                    with_cards(real, &[deck[size]]),
                );
            }
        }
        if index == 8 {
            assert_eq!(
                (trick::next_empty(packed), real.next_empty()),
                (u64::MAX, Err(StepError::TurnOver))
            );
        } else {
            let next = layout(index + 1, (leader + plain.best(&deck[..4])) % 4, &[]);
            assert_eq!(
                [
                    trick::next_empty(packed),
                    real.next_empty().unwrap().packed()
                ],
                [next; 2]
            );
        }
    });
}

#[test]
fn a_number_is_a_trick_only_if_it_follows_the_layout() {
    let is_valid = |packed: u64| {
        let slots: Vec<u64> = (0..4).map(|place| packed >> (6 * place) & 63).collect();
        let cards = &slots[..slots
            .iter()
            .rposition(|&slot| slot != 63)
            .map_or(0, |last| last + 1)];
        let distinct = (0..cards.len())
            .all(|place| cards[place] % 16 < 9 && !cards[..place].contains(&cards[place]));
        distinct && packed >> 24 & 15 < 9 && packed >> 30 & 255 < 6 && packed >> 39 == 0
    };
    check_seeded(300, &|rng| {
        let cards = &clumped_deck(rng)[..rng.below(5)];
        let valid = layout(
            rng.below(6),
            rng.below(2) == 0,
            rng.below(9),
            rng.below(4),
            cards,
        );
        let flipped = (0..64).map(|bit| valid ^ 1 << bit);
        for packed in flipped
            .chain((0..4).map(|place| valid | 63 << (6 * place)))
            .chain([rng.next_u64()])
        {
            assert_eq!(
                [trick::is_valid(packed), Trick::of_packed(packed).is_ok()],
                [is_valid(packed); 2],
                "{packed:#x}"
            );
        }
    });
    assert!(!trick::is_valid(trick::END_OF_TURN));
}

#[test]
fn the_overtrump_rule_can_be_set_again() {
    let optional = Trick::first_empty(Contract::Undenufe, Player4);
    assert_eq!(
        (optional.packed(), optional.overtrump()),
        (
            trick::first_empty(Contract::Undenufe, Player4),
            Overtrump::Optional
        )
    );
    let required = optional.with_overtrump(Overtrump::Required);
    assert_eq!(required.with_overtrump(Overtrump::Required), required);
    assert_eq!(required.with_overtrump(Overtrump::Optional), optional);
}

#[test]
fn impossible_tricks_are_refused() {
    assert_eq!(
        trick(Color::Club, "S6 S7").with_added_card(card("S6")),
        Err(StepError::AlreadyPlayed(card("S6")))
    );
    assert_eq!(
        trick(Color::Club, "S6 S7 S8 S9").with_added_card(card("SA")),
        Err(StepError::TrickFull)
    );
    for index in [9, 16, usize::MAX] {
        assert_eq!(
            message(Trick::empty(Color::Club, index, Player1)),
            "invalid trick: a turn has nine tricks"
        );
    }
    let full = trick(Color::Club, "S6 S7 S8 S9");
    assert_eq!(
        (full.card(usize::MAX), full.player(usize::MAX)),
        (None, Player4)
    );
}
