//! `TurnState`, `Position` and `Deal`.

use crate::model;
use crate::support::*;
use jass::packed::score::MAX_POINTS;
use jass::{
    CardSet, Color, Deal, Overtrump, PlayerId, Position, Rng, Score, StepError, TeamId, Trick,
    TurnState,
};

#[test]
fn a_turn_agrees_with_the_model_and_totals_157_or_257() {
    let matches = std::cell::Cell::new(0);
    check_seeded(120, &|rng| {
        let (contract, variant, mut leader) = (
            pick(rng, &model::CONTRACTS),
            pick(rng, &model::VARIANTS),
            rng.below(4),
        );
        let deck = clumped_deck(rng);
        let mut hands: Vec<Vec<model::Card>> = deck.chunks(9).map(<[_]>::to_vec).collect();
        let (first, before) = (
            PlayerId::ALL[leader],
            score_of((0, 0, 300), (0, 0, 400)).unwrap(),
        );
        let mut state = TurnState::initial(real_contract(contract), before, first)
            .with_overtrump(real_variant(variant));
        let position = Position::of_deal(deal_of(&deck), real_contract(contract), first);
        let mut position = position.with_overtrump(real_variant(variant)).unwrap();
        let mut taken = [(0, 0, 300), (0, 0, 400)];
        for index in 0..9 {
            let mut trick = Vec::new();
            for seat in (leader..leader + 4).map(|seat| seat % 4) {
                assert_eq!(
                    [state.next_player(), position.next_player()],
                    [Some(PlayerId::ALL[seat]); 2]
                );
                assert!(!state.is_terminal() && !position.is_over());
                assert_eq!(state.with_trick_collected(), Err(StepError::TrickNotFull));
                let legal = model::legal(contract, variant, &trick, &hands[seat]);
                assert_eq!(
                    (position.playable_cards(), position.trick()),
                    (real_set(&legal), state.trick())
                );
                let played = pick(rng, &legal);
                trick.push(played);
                hands[seat].retain(|&card| card != played);

                let uncollected = state.with_new_card_played(real_card(played)).unwrap();
                state = state
                    .with_new_card_played_and_trick_collected(real_card(played))
                    .unwrap();
                if trick.len() == 4 {
                    assert_eq!(uncollected.with_trick_collected(), Ok(state));
                    assert_eq!(
                        uncollected.score().turn_tricks(Team1)
                            + uncollected.score().turn_tricks(Team2),
                        index as u32
                    );
                } else {
                    assert_eq!(uncollected, state);
                }
                assert_eq!(uncollected.trick().cards(), real_set(&trick));
                position = position.with_card_played(real_card(played)).unwrap();
                assert_eq!(state.unplayed_cards(), real_set(&hands.concat()));
                assert_eq!(position.hand(PlayerId::ALL[seat]), real_set(&hands[seat]));
                assert_eq!(
                    Position::new(position.hands(), position.trick()),
                    Ok(position)
                );
                for state in [uncollected, state] {
                    let parts = (
                        state.packed_score(),
                        state.packed_unplayed_cards(),
                        state.packed_trick(),
                    );
                    assert_eq!(
                        TurnState::of_packed_components(parts.0, parts.1, parts.2),
                        Ok(state)
                    );
                }
            }
            leader = (leader + contract.best(&trick)) % 4;
            let team = &mut taken[leader % 2];
            team.0 += 1;
            team.1 += contract.trick_points(&trick, index) + if team.0 == 9 { 100 } else { 0 };
            assert_eq!(Ok(state.score()), score_of(taken[0], taken[1]));
            assert_eq!(state.to_string().parse(), Ok(state));
        }
        let is_match = taken[0].0 % 9 == 0;
        matches.set(matches.get() + u32::from(is_match));
        assert_eq!(
            TeamId::ALL
                .map(|team| state.score().turn_points(team))
                .iter()
                .sum::<u32>(),
            if is_match { 257 } else { 157 }
        );
        assert!(state.is_terminal() && position.is_over() && position.playable_cards().is_empty());
        assert_eq!([state.next_player(), position.next_player()], [None; 2]);
        assert_eq!(
            [
                state.with_new_card_played(card("S6")),
                state.with_trick_collected()
            ],
            [Err(StepError::TurnOver); 2]
        );
        let refusal = position.with_card_played(card("S6")).unwrap_err();
        assert_eq!(refusal.rule(), jass::CardRule::TrickFull);
    });
    assert!(matches.get() >= 5, "too few cases were a match");
}

fn after(start: Score, cards: &str) -> Result<TurnState, StepError> {
    cards.split(' ').map(card).try_fold(
        TurnState::initial(Color::Heart, start, Player1),
        TurnState::with_new_card_played,
    )
}

#[test]
fn impossible_steps_are_refused() {
    assert_eq!(
        message(after(Score::INITIAL, "S6 S7 S6")),
        "♠6 has already been played"
    );
    assert_eq!(
        message(after(Score::INITIAL, "S6 S7 S8 S9 SA")),
        "the trick is full and must be collected first"
    );
    let second_trick = after(Score::INITIAL, "S6 S7 S8 S9")
        .unwrap()
        .with_trick_collected()
        .unwrap();
    assert_eq!(
        second_trick.with_new_card_played(card("S7")),
        Err(StepError::AlreadyPlayed(card("S7")))
    );
    let highest = score_of((0, 0, MAX_POINTS), (0, 0, 0)).unwrap();
    assert_eq!(
        after(highest, "SA S7 S8 S9")
            .unwrap()
            .with_trick_collected(),
        Err(StepError::TooManyPoints)
    );
}

#[test]
fn a_new_turn_counts_the_last_one_as_earlier_points() {
    let state = TurnState::initial(
        Color::Club,
        "(4,57,100)/(5,100,0)".parse().unwrap(),
        Player1,
    );
    assert_eq!(state.score().to_string(), "(0,0,157)/(0,0,100)");
}

#[test]
fn parts_that_do_not_fit_make_no_state() {
    let (led, rest) = (trick(Color::Heart, "S6"), !set("S6"));
    let cause =
        |score: &str, unplayed| message(TurnState::new(score.parse().unwrap(), unplayed, led));
    assert_eq!(
        cause("(0,0,0)/(0,0,0)", !set("S7")),
        "invalid turn state: ♠6 is both in the trick and unplayed"
    );
    assert_eq!(
        cause("(0,0,0)/(0,0,0)", !set("S6 S7")),
        "invalid turn state: 34 cards are unplayed where there should be 35"
    );
    assert_eq!(
        cause("(9,0,0)/(0,0,0)", rest),
        "invalid turn state: the score has 9 tricks during trick 1"
    );
    assert!(
        message(TurnState::of_packed_components(
            u128::MAX,
            rest.packed(),
            led.packed()
        ))
        .starts_with("invalid score")
    );
    assert!(
        message(TurnState::of_packed_components(0, u64::MAX, led.packed()))
            .starts_with("invalid card set")
    );
    assert!(
        message(TurnState::of_packed_components(0, rest.packed(), u64::MAX))
            .starts_with("invalid trick")
    );
}

#[test]
fn parts_that_do_not_fit_make_no_position() {
    let eighth = |cards| {
        with_cards(
            Trick::empty(Color::Diamond, 7, Player1).unwrap(),
            &model::cards(cards),
        )
    };
    let position = |hands: [&str; 4], cards| Position::new(hands.map(set), eighth(cards));
    let cause = |hands, cards| message(position(hands, cards)).replace("invalid position: ", "");
    assert_eq!(
        cause(["S6", "S6 S7", "H6 H7", "H8 H9"], "CA"),
        "♠6 is there twice"
    );
    assert_eq!(
        cause(["S6", "CA S7", "H6 H7", "H8 H9"], "CA"),
        "♣A is there twice"
    );
    assert_eq!(
        cause(["S6", "S7", "H6 H7", "H8 H9"], "CA"),
        "the hands are uneven: player 2 has 1 cards and should have 2"
    );
    let revoke = "the trick has an illegal card: player 2 must follow ♣ and may not play ♠7";
    assert_eq!(cause(["S6", "C6", "H6 H7", "H8 H9"], "CA S7"), revoke);
    assert_eq!(
        cause(["S6", "S7", "H6", "H8"], "CA C6 C7 C8"),
        "the trick is full: give the one that follows it"
    );
    let undertrumped = position(["S6", "S7", "DJ", "H8 H9"], "CA DA DK").unwrap();
    assert!(
        message(undertrumped.with_overtrump(Overtrump::Required))
            .contains("player 3 must overtrump")
    );
}

#[test]
fn a_deal_has_every_card_once() {
    let colors = Color::ALL.map(CardSet::of_color);
    let deal = Deal::new(colors).unwrap();
    assert_eq!(
        ["S6", "HA", "D9", "CJ"].map(|text| deal.holder(card(text))),
        PlayerId::ALL
    );
    assert_eq!(
        message(Deal::new([colors[0], colors[1], colors[2], colors[0]])),
        "invalid deal: ♠6 is there twice"
    );
    let short = [
        colors[0],
        colors[1].remove(card("H6")),
        colors[2],
        colors[3].add(card("H6")),
    ];
    assert_eq!(
        message(Deal::new(short)),
        "invalid deal: player 2 has 8 cards, not 9"
    );
}

#[test]
fn random_deals_are_valid_and_even() {
    const DEALS: u64 = 2000;
    let mut rng = Rng::new(5);
    let fast: Vec<Deal> = (0..DEALS).map(|_| Deal::random(&mut rng)).collect();
    let own = (0..DEALS)
        .map(|_| Deal::shuffled_by(|| rng.next_u64()))
        .collect();
    for deals in [
        fast,
        own,
        (0..DEALS)
            .map(|index| Deal::seeded(index / 8, index % 8))
            .collect(),
    ] {
        assert!(
            deals
                .iter()
                .all(|&deal| Deal::new(deal.hands()) == Ok(deal))
        );
        for card in CardSet::ALL_CARDS {
            let mut counts = [0u64; 4];
            deals
                .iter()
                .for_each(|deal| counts[deal.holder(card).index()] += 1);
            // Four and a half standard deviations.
            assert!(
                counts.iter().all(|count| count.abs_diff(DEALS / 4) < 87),
                "{card}: {counts:?}"
            );
        }
    }
}

/// Parts that fit each other, though no game need lead to them.
#[test]
fn no_odd_state_panics_the_object_layer() {
    check_seeded(500, &|rng| {
        let (deck, index, size) = (shuffled_deck(rng), rng.below(9), rng.below(5));
        let empty = Trick::empty(
            pick(rng, &jass::Contract::SCHIEBER),
            index,
            pick(rng, &PlayerId::ALL),
        )
        .unwrap();
        let trick = with_cards(empty, &deck[..size]);
        let (ours, earlier) = (
            rng.below(index + 1) as u32,
            pick(rng, &[0, MAX_POINTS - 30, MAX_POINTS]),
        );
        let score = score_of((ours, 0, earlier), (index as u32 - ours, earlier, 0)).unwrap();
        let mut state = TurnState::new(score, real_set(&deck[size + 4 * index..]), trick).unwrap();
        for card in deck.iter().map(|&card| real_card(card)) {
            let hand =
                CardSet::of_packed(rng.next_u64() & rng.next_u64() & CardSet::ALL_CARDS.packed())
                    .unwrap();
            let playable = state.trick().playable_cards(hand);
            assert!(
                playable.is_subset(hand)
                    && playable.is_empty() == (hand.is_empty() || state.trick().is_full())
            );
            assert_eq!(
                state.trick().check_card(hand, card).is_ok(),
                playable.contains(card)
            );
            if let Some(player) = state.next_player() {
                let own = jass::CardSet::of(
                    state
                        .unplayed_cards()
                        .iter()
                        .take(9 - state.trick().index()),
                );
                let view =
                    jass::View::of_state(jass::Rules::schieber_2500(), player, own, state).unwrap();
                assert_eq!(view.playable_cards(), state.trick().playable_cards(own));
                assert!(view.actions().count() >= view.playable_cards().size().max(1));
                assert!(view.actions().all(|action| view.check(action).is_ok()));
            }
            let may_play = !state.trick().is_full() && state.unplayed_cards().contains(card);
            assert_eq!(state.with_new_card_played(card).is_ok(), may_play);
            state = match state
                .with_new_card_played(card)
                .or(state.with_trick_collected())
            {
                Ok(next) => next,
                Err(StepError::TooManyPoints) if earlier > 0 => state,
                Err(refusal) => {
                    let expected = if state.is_terminal() {
                        StepError::TurnOver
                    } else {
                        StepError::TrickNotFull
                    };
                    assert_eq!(refusal, expected);
                    state
                }
            };
            assert_eq!(
                TurnState::new(state.score(), state.unplayed_cards(), state.trick()),
                Ok(state)
            );
        }
    });
}
