//! What a trick refuses. `tests/equivalence.rs` has its operations.

use crate::model;
use crate::support::*;
use jass::packed::trick;
use jass::{Color, Contract, Overtrump, StepError, Trick};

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
fn an_unfinished_trick_has_no_more_than_its_cards() {
    let (empty, two) = (trick(Color::Club, ""), trick(Color::Club, "S6 HA"));
    assert_eq!(
        (
            empty.base_color(),
            empty.winning_player(),
            empty.next_player()
        ),
        (None, None, Some(Player1))
    );
    assert_eq!(
        (two.card(2), two.next_player(), two.next_empty()),
        (None, Some(Player3), Err(StepError::TrickNotFull))
    );
    assert!(
        two.plays()
            .eq([(Player1, card("S6")), (Player2, card("HA"))])
    );
    let last = with_cards(
        Trick::empty(Color::Club, 8, Player1).unwrap(),
        &model::cards("S6 S7 S8 S9"),
    );
    assert_eq!(
        (last.next_player(), last.next_empty()),
        (None, Err(StepError::TurnOver))
    );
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
        let one_undertrump_rule = packed >> 39 & packed >> 41 & 1 == 0;
        let in_range = packed >> 24 & 15 < 9 && packed >> 30 & 255 < 13 && packed >> 42 == 0;
        distinct && one_undertrump_rule && in_range
    };
    check_seeded(300, &|rng| {
        let cards = &clumped_deck(rng)[..rng.below(5)];
        let valid = layout(
            rng.below(13),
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
