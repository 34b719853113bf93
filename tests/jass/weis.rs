//! What a hand may declare, and how two Weis rank.

use crate::model::{self, weis::Size};
use crate::support::*;
use jass::{Color, Contract, Rank, Rules, Weis, WeisRule};
use std::cmp::Ordering;

fn rules(rule: WeisRule) -> Rules {
    Rules::schieber_1000()
        .to_builder()
        .weis(rule)
        .build()
        .unwrap()
}

fn points(hand: &str, rule: WeisRule) -> Vec<u32> {
    rules(rule).weis_in(set(hand)).map(Weis::points).collect()
}

fn large(cards: &str) -> Weis {
    Weis::new(set(cards), &rules(WeisRule::Large)).unwrap()
}

#[test]
fn the_table_of_runs() {
    let clubs = ["C6", "C7", "C8", "C9", "C10", "CJ", "CQ", "CK", "CA"];
    for (length, worth) in (3..).zip([20, 50, 100, 150, 200, 250, 300]) {
        for run in clubs.windows(length).map(|run| run.join(" ")) {
            assert_eq!(points(&run, WeisRule::Large), [worth]);
            assert_eq!(points(&run, WeisRule::Small), [worth.min(100)]);
            assert_eq!(points(&run, WeisRule::Off), [0; 0]);
        }
    }
    for no_run in ["HJ H9 HA", "SK SA H6", "SQ SK H6 H7", "S6 S7 H8"] {
        assert_eq!(points(no_run, WeisRule::Large), [0; 0]);
    }
}

#[test]
fn the_table_of_fours() {
    let rows = model::RANKS
        .into_iter()
        .zip([100, 100, 100, 150, 100, 200, 100, 100, 100]);
    for (index, (rank, worth)) in rows.enumerate() {
        let four = format!("S{rank} H{rank} D{rank} C{rank}");
        assert_eq!(points(&four, WeisRule::Large), [worth]);
        assert_eq!(
            points(&four, WeisRule::Small),
            if index < 4 { vec![] } else { vec![worth] }
        );
    }
}

#[test]
fn a_card_counts_twice_only_in_large_weis() {
    assert_eq!(points("SK HK DK CK SQ SA", WeisRule::Large), [100, 20]);
    assert_eq!(points("SK HK DK CK SQ SA", WeisRule::Small), [100]);
    assert_eq!(
        points("SK HK DK CK SQ SJ S10 S9", WeisRule::Small),
        [100, 50]
    );
    assert_eq!(
        points("S6 S7 S8 S9 S10 SJ SQ SK SA", WeisRule::Small),
        [100]
    );
    let run_or_four: Vec<Weis> = rules(WeisRule::Small)
        .weis_in(set("S10 H10 D10 C10 S8 S9 SJ SQ"))
        .collect();
    assert_eq!(run_or_four, [large("S8 S9 S10 SJ SQ")]);
}

#[test]
fn each_step_of_the_ranking() {
    let hearts = Contract::Trump(Color::Heart);
    let better_first = [
        (hearts, "S6 S7 S8 S9", "HQ HK HA"),
        (hearts, "S6 S7 S8 S9 S10", "SA HA DA CA"),
        (hearts, "S6 S7 S8 S9 S10 SJ", "S9 H9 D9 C9"),
        (hearts, "S6 S7 S8 S9 S10 SJ SQ", "SJ HJ DJ CJ"),
        (hearts, "SQ SK SA", "H6 H7 H8"),
        (hearts, "SA HA DA CA", "SK HK DK CK"),
        (hearts, "H6 H7 H8", "S6 S7 S8"),
        (Contract::Obenabe, "SQ SK SA", "H6 H7 H8"),
        (Contract::Undenufe, "H6 H7 H8", "SQ SK SA"),
        (Contract::Undenufe, "S6 H6 D6 C6", "SA HA DA CA"),
        (Contract::Undenufe, "SJ SQ SK SA", "H6 H7 H8"),
    ];
    for (contract, better, worse) in better_first {
        assert_eq!(
            large(better).compare(large(worse), contract),
            Ordering::Greater,
            "{better} / {worse}"
        );
    }
    assert_eq!(
        large("S6 S7 S8").compare(large("C6 C7 C8"), hearts),
        Ordering::Equal
    );
}

#[test]
fn every_two_weis_rank_as_in_the_model() {
    for (rule, size) in [
        (WeisRule::Large, Size::Large),
        (WeisRule::Small, Size::Small),
    ] {
        let all = model::weis::candidates(size, &model::deck());
        let real: Vec<Weis> = all
            .iter()
            .map(|weis| Weis::new(real_set(&weis.cards), &rules(rule)).unwrap())
            .collect();
        for contract in model::CONTRACTS {
            let ranked: Vec<_> = real
                .iter()
                .zip(&all)
                .map(|(&real, plain)| (real, plain.ranking(contract)))
                .collect();
            let contract = real_contract(contract);
            for (a, first) in &ranked {
                assert!(
                    ranked
                        .iter()
                        .all(|(b, second)| a.compare(*b, contract) == first.cmp(second)),
                    "{a} in {contract}"
                );
            }
        }
    }
}

#[test]
fn a_hands_weis_agree_with_the_model() {
    check_seeded(300, &|rng| {
        let mut deck = clumped_deck(rng);
        if rng.below(2) == 0 {
            // A four, and cards near it that make runs through it.
            let rank = rng.below(9);
            deck.sort_by_cached_key(|card| {
                if card.rank == rank {
                    0
                } else {
                    1 + card.rank.abs_diff(rank) + 2 * card.color + rng.below(3)
                }
            });
        }
        for (rule, size) in [
            (WeisRule::Large, Size::Large),
            (WeisRule::Small, Size::Small),
            (WeisRule::Off, Size::None),
        ] {
            let found = rules(rule).weis_in(real_set(&deck[..9]));
            let mut found: Vec<_> = found
                .map(|weis| model::weis::Weis {
                    cards: plain_set(weis.cards()),
                    points: weis.points(),
                })
                .collect();
            let mut expected = model::weis::of_hand(size, model::Contract::Obenabe, &deck[..9]);
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{rule:?} in {}", real_set(&deck[..9]));
        }
    });
}

#[test]
fn other_cards_make_no_weis() {
    for cards in ["", "S6 S7", "S6 S7 S8 SA", "S6 S7 S8 H6 H7 H8"] {
        assert!(
            Weis::new(set(cards), &rules(WeisRule::Large)).is_err(),
            "{cards}"
        );
    }
    let refusal = message(Weis::new(set("S9 H9 D9 C9"), &rules(WeisRule::Small)));
    assert_eq!(
        refusal,
        "invalid Weis: {♠9,♡9,♢9,♣9} is no run or four of a kind that counts"
    );
    assert_eq!(
        rules(WeisRule::Large)
            .weis_in(jass::CardSet::ALL_CARDS)
            .count(),
        13
    );
}

#[test]
fn a_weis_has_the_value_that_the_house_gives_it() {
    let house = rules(WeisRule::Small)
        .to_builder()
        .weis_runs([30, 60, 90, 120, 150, 180, 210]);
    let house = house
        .weis_four(Rank::Nine, 170)
        .weis_four(Rank::Ace, 0)
        .build()
        .unwrap();
    let points = |cards| Weis::new(set(cards), &house).map(Weis::points).ok();
    assert_eq!(
        [
            "S6 S7 S8",
            "H6 H7 H8 H9 H10 HJ",
            "S9 H9 D9 C9",
            "SK HK DK CK",
            "SA HA DA CA"
        ]
        .map(points),
        [Some(30), Some(120), Some(170), Some(100), None]
    );
    assert!(Weis::new(set("S6 S7 S8"), &Rules::tournament()).is_err());
}
