//! The same work in the packed layer and in the object layer.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use jass::packed::{card, card_set, score, trick};
use jass::{
    ByPlayer, Card, CardSet, Contract, Deal, PlayerId, Position, Rng, Score, Trick, TurnState,
};
use std::hint::black_box;
use std::time::Instant;

/// Enough that the processor cannot learn the branches.
const TURNS: usize = 1000;

/// A turn of random legal cards.
struct Turn {
    deal: Deal,
    contract: Contract,
    /// Each card with the trick that it was played to and the hand that it came from.
    moves: Vec<(Trick, CardSet, Card)>,
}

fn random_turns() -> Vec<Turn> {
    let mut rng = Rng::new(2019);
    let turns = Contract::SCHIEBER
        .into_iter()
        .cycle()
        .take(TURNS)
        .map(|contract| {
            let (deal, mut moves) = (Deal::random(&mut rng), Vec::new());
            let mut position = Position::of_deal(deal, contract, PlayerId::Player1);
            while let Some(player) = position.next_player() {
                let playable = position.playable_cards();
                let card = playable.get(rng.below(playable.size())).unwrap();
                moves.push((position.trick(), position.hand(player), card));
                position = position.with_card_played(card).unwrap();
            }
            Turn {
                deal,
                contract,
                moves,
            }
        });
    turns.collect()
}

#[inline(never)]
fn card_sets_packed(cases: &[(u64, u8)]) -> usize {
    let work = |&(hand, played): &(u64, u8)| {
        let rest = card_set::remove(hand, played);
        let above =
            card_set::intersection(card_set::complement(rest), card_set::trump_above(played));
        let others =
            card_set::difference(rest, card_set::subset_of_color(rest, card::color(played)));
        let mixed = card_set::add(card_set::union(above, others), played);
        let middle = card_set::get(mixed, card_set::size(mixed) / 2);
        usize::from(middle)
            + usize::from(card_set::contains(hand, middle))
            + usize::from(card_set::is_empty(above))
    };
    cases.iter().map(work).sum()
}

#[inline(never)]
fn card_sets_object(cases: &[(CardSet, Card)]) -> usize {
    let work = |&(hand, played): &(CardSet, Card)| {
        let rest = hand.remove(played);
        let above = !rest & CardSet::trump_above(played);
        let others = rest - rest.subset_of_color(played.color());
        let mixed = (above | others).add(played);
        let middle = mixed.get(mixed.size() / 2).unwrap();
        usize::from(middle.packed())
            + usize::from(hand.contains(middle))
            + usize::from(above.is_empty())
    };
    cases.iter().map(work).sum()
}

#[inline(never)]
fn legal_cards_packed(cases: &[(u64, u64)]) -> u64 {
    cases.iter().fold(0, |sum, &(trick, hand)| {
        sum.wrapping_add(trick::playable_cards(trick, hand))
    })
}

#[inline(never)]
fn legal_cards_object(cases: &[(Trick, CardSet)]) -> u64 {
    cases.iter().fold(0, |sum, &(trick, hand)| {
        sum.wrapping_add(trick.playable_cards(hand).packed())
    })
}

/// Plays random legal cards, and keeps what a `TurnState` does: the score, the unplayed cards and the trick.
#[inline(never)]
fn turn_packed(deal: Deal, contract: Contract, rng: &mut Rng) -> u128 {
    let hands: ByPlayer<u64> = deal.hands().map(CardSet::packed);
    let (mut points, mut unplayed) = (score::INITIAL, card_set::ALL_CARDS);
    let mut current = trick::first_empty(contract, PlayerId::Player1);
    while current != trick::END_OF_TURN {
        let player = trick::player(current, trick::size(current));
        let playable =
            trick::playable_cards(current, card_set::intersection(hands[player], unplayed));
        let played = card_set::get(playable, rng.below(card_set::size(playable)));
        (current, unplayed) = (
            trick::with_added_card(current, played),
            card_set::remove(unplayed, played),
        );
        if trick::is_full(current) {
            points = score::with_additional_trick(
                points,
                trick::winning_player(current).team(),
                trick::points(current),
            );
            current = trick::next_empty(current);
        }
    }
    points
}

#[inline(never)]
fn turn_object(deal: Deal, contract: Contract, rng: &mut Rng) -> u128 {
    let hands = deal.hands();
    let mut state = TurnState::initial(contract, Score::INITIAL, PlayerId::Player1);
    while let Some(player) = state.next_player() {
        let playable = state
            .trick()
            .playable_cards(hands[player] & state.unplayed_cards());
        let played = playable.get(rng.below(playable.size())).unwrap();
        state = state
            .with_new_card_played_and_trick_collected(played)
            .unwrap();
    }
    state.packed_score()
}

fn play_all(turns: &[Turn], play: impl Fn(Deal, Contract, &mut Rng) -> u128) -> u128 {
    let mut rng = Rng::new(1);
    turns
        .iter()
        .map(|turn| play(turn.deal, turn.contract, &mut rng))
        .sum()
}

/// Times both, once it is sure that they compute the same.
fn compare<T: PartialEq>(
    criterion: &mut Criterion,
    name: &str,
    count: usize,
    packed: impl Fn() -> T,
    object: impl Fn() -> T,
) {
    assert!(packed() == object(), "the layers disagree on {name}");
    let mut group = criterion.benchmark_group(name);
    group.throughput(Throughput::Elements(count as u64));
    group.bench_function("packed", |bencher| bencher.iter(&packed));
    group.bench_function("object", |bencher| bencher.iter(&object));
    group.finish();
    println!(
        "{name}: the object layer takes {:.2} times as long\n",
        median_ratio(packed, object)
    );
}

/// Times the two by turns. A shared machine's speed drifts by more than they differ, between criterion's runs.
fn median_ratio<T>(packed: impl Fn() -> T, object: impl Fn() -> T) -> f64 {
    let seconds = |work: &dyn Fn() -> T| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    let mut ratios: Vec<f64> = (0..1001)
        .map(|_| seconds(&object) / seconds(&packed))
        .collect();
    ratios.sort_by(f64::total_cmp);
    ratios[ratios.len() / 2]
}

fn layers(criterion: &mut Criterion) {
    let turns = random_turns();
    let moves = || turns.iter().flat_map(|turn| turn.moves.iter().copied());

    let object: Vec<_> = moves().map(|(_, hand, card)| (hand, card)).collect();
    let packed: Vec<_> = object
        .iter()
        .map(|(hand, card)| (hand.packed(), card.packed()))
        .collect();
    compare(
        criterion,
        "card_sets",
        object.len(),
        || card_sets_packed(black_box(&packed)),
        || card_sets_object(black_box(&object)),
    );

    let object: Vec<_> = moves().map(|(trick, hand, _)| (trick, hand)).collect();
    let packed: Vec<_> = object
        .iter()
        .map(|(trick, hand)| (trick.packed(), hand.packed()))
        .collect();
    compare(
        criterion,
        "legal_cards",
        object.len(),
        || legal_cards_packed(black_box(&packed)),
        || legal_cards_object(black_box(&object)),
    );

    compare(
        criterion,
        "played_turn",
        TURNS,
        || play_all(black_box(&turns), turn_packed),
        || play_all(black_box(&turns), turn_object),
    );
}

criterion_group!(benches, layers);
criterion_main!(benches);
