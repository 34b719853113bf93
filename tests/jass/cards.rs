//! Cards and card sets in both layers.

use crate::model;
use crate::support::*;
use jass::packed::{card, card_set};
use jass::{ByPlayer, ByTeam, Card, CardSet, Color, PlayerId, Rank, TeamId};
use proptest::prelude::*;

#[test]
fn every_card_has_its_colour_rank_and_text() {
    for plain in model::deck() {
        let (real, packed) = (real_card(plain), plain.number());
        let (color, rank) = (Color::ALL[plain.color], Rank::ALL[plain.rank]);
        assert_eq!(
            (
                card::pack(color, rank),
                real.packed(),
                Card::of_packed(packed)
            ),
            (packed, packed, Ok(real))
        );
        assert_eq!((card::color(packed), card::rank(packed)), (color, rank));
        assert_eq!((real.color(), real.rank()), (color, rank));
        assert_eq!(
            [
                card::to_string(packed),
                real.to_string(),
                format!("{real:?}")
            ],
            [0; 3].map(|_| plain.symbol())
        );
        assert_eq!(format!("{real:#}"), plain.code());
        assert_eq!(
            rank.trump_ordinal(),
            8 - model::Contract::Trump(plain.color).place(plain)
        );
    }
}

#[test]
fn only_36_bytes_are_cards() {
    for byte in 0..=u8::MAX {
        let valid = model::deck().iter().any(|card| card.number() == byte);
        assert_eq!(
            (card::is_valid(byte), Card::of_packed(byte).is_ok()),
            (valid, valid),
            "{byte}"
        );
    }
}

#[test]
fn points_and_order_agree_with_the_model_everywhere() {
    for plain in model::CONTRACTS {
        let contract = real_contract(plain);
        assert_eq!(CardSet::ALL_CARDS.points(contract), 152);
        for a in model::deck() {
            assert_eq!(
                [
                    card::points(contract, a.number()),
                    real_card(a).points(contract)
                ],
                [plain.points(a); 2]
            );
            for b in model::deck() {
                let both = [
                    card::is_better(contract, a.number(), b.number()),
                    real_card(a).is_better(contract, real_card(b)),
                ];
                assert_eq!(both, [plain.is_better(a, b); 2], "{a:?} {b:?} {plain:?}");
            }
        }
    }
}

#[test]
fn the_table_of_orders_and_points() {
    let rows = [
        (
            "H",
            "HJ H9 HA HK HQ H10 H8 H7 H6",
            [11, 4, 3, 20, 10, 14, 0, 0, 0],
        ),
        (
            "S",
            "HA HK HQ HJ H10 H9 H8 H7 H6",
            [11, 4, 3, 2, 10, 0, 0, 0, 0],
        ),
        (
            "Obenabe",
            "HA HK HQ HJ H10 H9 H8 H7 H6",
            [11, 4, 3, 2, 10, 0, 8, 0, 0],
        ),
        (
            "Undenufe",
            "H6 H7 H8 H9 H10 HJ HQ HK HA",
            [0, 4, 3, 2, 10, 0, 8, 0, 11],
        ),
    ];
    for (contract, order, ace_to_six) in rows {
        let contract: jass::Contract = contract.parse().unwrap();
        let order: Vec<Card> = order.split(' ').map(card).collect();
        assert!(order.is_sorted_by(|a, b| a.is_better(contract, *b)));
        assert!(
            CardSet::of_color(Color::Heart)
                .iter()
                .rev()
                .map(|card| card.points(contract))
                .eq(ace_to_six)
        );
    }
}

#[test]
fn the_tables_of_sets_are_right_for_every_card() {
    let cards_where = |test: &dyn Fn(model::Card) -> bool| {
        model::bits(
            &model::deck()
                .into_iter()
                .filter(|&card| test(card))
                .collect::<Vec<_>>(),
        )
    };
    for plain in model::deck() {
        let (real, packed) = (real_card(plain), plain.number());
        let above =
            cards_where(&|other| model::Contract::Trump(plain.color).is_better(other, plain));
        assert_eq!(
            [
                card_set::trump_above(packed),
                CardSet::trump_above(real).packed()
            ],
            [above; 2]
        );
        assert_eq!(
            [card_set::singleton(packed), CardSet::from(real).packed()],
            [model::bits(&[plain]); 2]
        );
        assert_eq!(
            CardSet::of_color(real.color()).packed(),
            cards_where(&|other| other.color == plain.color)
        );
        assert_eq!(
            CardSet::of_rank(real.rank()).packed(),
            cards_where(&|other| other.rank == plain.rank)
        );
    }
    assert_eq!(
        [card_set::ALL_CARDS, CardSet::ALL_CARDS.packed()],
        [cards_where(&|_| true); 2]
    );
    assert_eq!(
        [
            card_set::EMPTY,
            CardSet::EMPTY.packed(),
            CardSet::default().packed()
        ],
        [0; 3]
    );
    for bit in 0..64 {
        let valid = bit % 16 < 9;
        assert_eq!(
            (
                card_set::is_valid(1 << bit),
                CardSet::of_packed(1 << bit).is_ok()
            ),
            (valid, valid)
        );
    }
}

fn sets() -> impl Strategy<Value = Vec<model::Card>> {
    prop::sample::subsequence(model::deck(), 0..=36)
}

#[test]
fn a_set_is_a_sorted_collection() {
    check(200, sets(), |plain| {
        let real = real_set(&plain);
        assert_eq!((real.iter().len(), !real), (plain.len(), real.complement()));
        assert_eq!([real.get(plain.len()), real.get(usize::MAX)], [None; 2]);
        assert_eq!(
            [real.first(), real.last()],
            [plain.first(), plain.last()].map(|card| card.copied().map(real_card))
        );
        assert!(real.into_iter().map(plain_card).eq(plain.iter().copied()));
        assert!(
            (&real)
                .into_iter()
                .rev()
                .map(plain_card)
                .eq(plain.iter().rev().copied())
        );
        for contract in model::CONTRACTS {
            assert_eq!(
                real.points(real_contract(contract)),
                plain.iter().map(|&card| contract.points(card)).sum::<u32>()
            );
        }
        assert_eq!(
            [set(&format!("{real:?}")), set(&format!("{real:#}"))],
            [real; 2]
        );
    });
}

#[test]
fn the_operators_are_those_of_sets() {
    check(200, (sets(), sets()), |(left, right)| {
        let keep = |test: fn(bool, bool) -> bool| {
            let mut cards = model::deck();
            cards.retain(|card| test(left.contains(card), right.contains(card)));
            real_set(&cards)
        };
        let (a, b) = (real_set(&left), real_set(&right));

        let mut changed = [a; 5];
        changed[0] |= b;
        changed[1] &= b;
        changed[2] -= b;
        changed[3] ^= b;
        changed[4].extend(b);
        assert_eq!([a | b, changed[0], changed[4]], [keep(|a, b| a || b); 3]);
        assert_eq!([a & b, changed[1]], [keep(|a, b| a && b); 2]);
        assert_eq!([a - b, changed[2]], [keep(|a, b| a && !b); 2]);
        assert_eq!([a ^ b, changed[3]], [keep(|a, b| a != b); 2]);
        assert_eq!(a.is_subset(b), left.iter().all(|card| right.contains(card)));
    });
}

#[test]
fn seats_and_teams() {
    assert_eq!(
        PlayerId::ALL.map(PlayerId::next),
        [Player2, Player3, Player4, Player1]
    );
    assert_eq!(
        PlayerId::ALL.map(PlayerId::partner),
        [Player3, Player4, Player1, Player2]
    );
    assert_eq!(
        PlayerId::ALL.map(PlayerId::team),
        [Team1, Team2, Team1, Team2]
    );
    assert_eq!(TeamId::ALL.map(TeamId::other), [Team2, Team1]);
    assert_eq!(
        TeamId::ALL.map(TeamId::players),
        [[Player1, Player3], [Player2, Player4]]
    );

    let mut numbers = ByPlayer::from_fn(PlayerId::index).map(|index| index + 1);
    numbers[Player3] = 30;
    assert_eq!(numbers.into_array(), [1, 2, 30, 4]);
    assert_eq!(numbers.iter().next_back(), Some((Player4, &4)));
    assert!(
        ByTeam::new(['a', 'b'])
            .into_iter()
            .eq([(Team1, 'a'), (Team2, 'b')])
    );
}
