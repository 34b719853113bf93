//! Which cards may be played, and the rule that forbids each of the others.

use crate::model;
use crate::support::*;
use jass::{CardRule, CardSet, Color, Contract, Overtrump, PlayerId, Trick, packed};

#[test]
fn the_table_of_legal_cards() {
    let rows = [
        ("CA DA", "DK C6", "C6"),
        ("CA DA", "DK S6", "S6"),
        ("CA DA", "DK DJ", "DK DJ"),
        ("CA D6 DA", "DK C6", "C6"),
        ("CA DA", "DJ D6 S6", "DJ S6"),
        ("DA", "DJ S6", "DJ S6"),
        ("DA", "DJ D6 S6", "DJ D6"),
        ("D9", "D6 S6", "D6"),
        // Trumping is allowed where one could follow, and never required.
        ("CA", "C6 D6 S6", "C6 D6"),
        ("CA", "D6 S6", "D6 S6"),
        // Two trumps are down, and the second is the lower.
        ("C6 DJ D10", "DA D9 D6 S10", "S10"),
        // The partner holds the trick.
        ("C6 DA C7", "DK S6", "S6"),
    ];
    for (played, hand, legal) in rows {
        assert_eq!(
            trick(Color::Diamond, played).playable_cards(set(hand)),
            set(legal),
            "{played}: {hand}"
        );
        let plain = model::legal(
            model::Contract::Trump(2),
            model::AllTrumps::AnyTrump,
            &model::cards(played),
            &model::cards(hand),
        );
        assert_eq!(real_set(&plain), set(legal), "the model, {played}: {hand}");
    }
}

#[test]
fn a_hand_of_trumps_must_overtrump_only_in_javass() {
    let legal = |overtrump, played, hand| {
        trick(Color::Diamond, played)
            .with_overtrump(overtrump)
            .playable_cards(set(hand))
    };
    assert_eq!(
        legal(jass::Rules::schieber_1000().overtrump(), "CA DA", "DK DJ"),
        set("DK DJ")
    );
    assert_eq!(
        legal(jass::Rules::javass().overtrump(), "CA DA", "DK DJ"),
        set("DJ")
    );
    assert_eq!(legal(Overtrump::Required, "CA DA", "DK D6"), set("DK D6"));
    assert_eq!(legal(Overtrump::Required, "DA", "DK DJ"), set("DK DJ"));
}

#[test]
fn without_trumps_a_jack_must_follow() {
    for contract in [Contract::Obenabe, Contract::Undenufe] {
        assert_eq!(
            trick(contract, "SA").playable_cards(set("SJ H6")),
            set("SJ")
        );
        assert_eq!(
            trick(contract, "SA").playable_cards(set("DJ H6")),
            set("DJ H6")
        );
    }
}

#[test]
fn legal_cards_agree_with_the_model_in_every_contract_and_variant() {
    check_seeded(400, &|rng| {
        let (mut deck, size, index) = (clumped_deck(rng), rng.below(4), rng.below(9));
        let lead = rng.below(36);
        deck.swap(0, lead);
        let (played, hand) = (&deck[..size], &deck[size..size + 9 - index]);
        for (contract, variant) in model::CONTRACTS
            .into_iter()
            .flat_map(|c| model::VARIANTS.map(|v| (c, v)))
        {
            let empty = Trick::empty(real_contract(contract), index, Player1).unwrap();
            let trick = with_cards(empty.with_overtrump(real_variant(variant)), played);
            let legal = trick.playable_cards(real_set(hand));
            assert_eq!(
                legal,
                real_set(&model::legal(contract, variant, played, hand)),
                "{trick}: {}",
                real_set(hand)
            );
            assert_eq!(
                legal.packed(),
                packed::trick::playable_cards(trick.packed(), model::bits(hand))
            );
            assert!(!legal.is_empty() && legal.is_subset(real_set(hand)));

            for &card in &deck[..size + 10] {
                let rule = match hand.contains(&card) {
                    _ if legal.contains(real_card(card)) => None,
                    false => Some(CardRule::NotInHand),
                    true if !contract.is_trump(card) => {
                        Some(CardRule::MustFollow(Color::ALL[played[0].color]))
                    }
                    true if hand.iter().all(|&held| contract.is_trump(held)) => {
                        Some(CardRule::MustOvertrump)
                    }
                    true => Some(CardRule::NoUndertrump),
                };
                let refusal = trick.check_card(real_set(hand), real_card(card)).err();
                let expected = rule.map(|rule| (PlayerId::ALL[size], real_card(card), rule));
                assert_eq!(
                    refusal.map(|illegal| (illegal.player(), illegal.card(), illegal.rule())),
                    expected
                );
            }
        }
    });
}

#[test]
fn every_holding_of_trumps_on_every_trumped_trick() {
    let (contract, trumps) = (
        model::Contract::Trump(1),
        model::cards("H6 H7 H8 H9 H10 HJ HQ HK HA"),
    );
    for (&trump, variant) in trumps
        .iter()
        .flat_map(|trump| model::VARIANTS.map(|variant| (trump, variant)))
    {
        let played = [model::Card::of("SA"), trump];
        let trick = with_cards(
            Trick::first_empty(Color::Heart, Player1).with_overtrump(real_variant(variant)),
            &played,
        );
        for bits in (1..512u64)
            .map(|bits| bits << 16)
            .filter(|bits| bits & model::bits(&played) == 0)
        {
            let hand = model::cards_of_bits(bits);
            assert_eq!(
                trick.playable_cards(real_set(&hand)),
                real_set(&model::legal(contract, variant, &played, &hand))
            );
        }
    }
}

#[test]
fn a_refusal_names_the_player_the_card_and_the_rule() {
    let refusal = |played, hand, tried| {
        message(
            trick(Color::Diamond, played)
                .with_overtrump(Overtrump::Required)
                .check_card(set(hand), card(tried)),
        )
    };
    assert_eq!(refusal("", "S6", "S7"), "player 1 does not hold ♠7");
    assert_eq!(
        refusal("CA", "C6 S6", "S6"),
        "player 2 must follow ♣ and may not play ♠6"
    );
    assert_eq!(
        refusal("CA DA", "DK S6", "DK"),
        "player 3 may not undertrump with ♢K"
    );
    assert_eq!(
        refusal("CA DA C6", "DK DJ", "DK"),
        "player 4 must overtrump and may not play ♢K"
    );
    assert_eq!(
        refusal("CA DA C6 C7", "S6", "S6"),
        "player 1 may not play ♠6 to a full trick"
    );
    assert_eq!(
        trick(Color::Diamond, "CA").playable_cards(CardSet::EMPTY),
        CardSet::EMPTY
    );
}
