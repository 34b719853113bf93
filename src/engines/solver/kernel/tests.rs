use super::engine::{Engine, Root};
use super::meter::Meter;
use super::search::Visit;
use super::survey::Survey;
use crate::engines::solver::layout::{self, Counting};
use crate::support::cpu::{Cpu, Portable, dispatch};
use crate::{Contract, Deal, Overtrump, PlayerId, Position, Rng, Trick, options::Undertrump};

/// Every position of a random turn, in any contract and under any rules of trumping.
fn random_turn(rng: &mut Rng) -> impl Iterator<Item = Position> {
    let contract = Contract::all()
        .nth(rng.below(Contract::all().len()))
        .unwrap();
    let trick = Trick::first_empty(contract, PlayerId::ALL[rng.below(4)])
        .with_overtrump([Overtrump::Optional, Overtrump::Required][rng.below(2)])
        .with_undertrump(
            [
                Undertrump::OnlyTrumps,
                Undertrump::WhenVoid,
                Undertrump::Always,
            ][rng.below(3)],
        );
    let first = Position::new(Deal::random(rng).hands(), trick).unwrap();
    core::iter::successors(Some(first), |position| {
        let cards = position.playable_cards();
        let next = position.with_card_played(cards.get(rng.below(cards.size()))?);
        next.ok().filter(|next| !next.is_over())
    })
}

fn random_root(rng: &mut Rng, tricks: usize) -> Root {
    layout::root(
        &random_turn(rng).nth(4 * (9 - tricks)).unwrap(),
        Counting::Points,
    )
}

#[test]
fn legal_cards_and_winners_are_those_of_the_packed_layer() {
    let rng = &mut Rng::new(1);
    for _ in 0..4000 {
        for position in random_turn(rng) {
            let (root, trick) = (layout::root(&position, Counting::Points), position.trick());
            let start = root.start();
            let (pile, place) = root.pile(&start);
            assert_eq!(
                root.laws
                    .playable(root.hands[start.seat(place)], &pile, place),
                layout::bits(trick.contract(), position.playable_cards())
            );
            if let Some(winner) = trick.winning_player() {
                assert_eq!(start.seat(pile.winner), winner.index());
            }
        }
    }
}

#[test]
fn the_portable_search_does_exactly_the_same() {
    let rng = &mut Rng::new(2);
    let mut engines = [0; 2].map(|_| Engine::new(1 << 20));
    for round in 0..140 {
        let root = &random_root(rng, 1 + round % 7);
        let (start, need) = (&root.start(), root.start().points / 2);
        let [fast, portable] = [0, 1].map(|index| {
            let (engine, meter) = (&mut engines[index], &mut Meter::new(u64::MAX));
            engine.turn_to(root);
            let search = &mut engine.search(root, meter);
            let visit = Visit {
                search,
                start,
                need,
            };
            let proof = if index == 0 {
                dispatch(visit)
            } else {
                Portable.enter(visit)
            };
            (proof.points, proof.cuts.0, meter.nodes())
        });
        assert_eq!(fast, portable);
    }
}

#[test]
fn a_full_table_stays_within_its_limit() {
    let rng = &mut Rng::new(3);
    for limit in [128 << 10, 300_000, 1 << 20] {
        let engine = &mut Engine::new(limit);
        for _ in 0..6 {
            let root = &random_root(rng, 9);
            let need = root.start().points / 2;
            engine.bound(root, need, &mut Meter::new(200_000));
            let bytes = Survey::BYTES + engine.memory.bytes() + engine.habits.bytes();
            assert!((limit * 9 / 10..=limit).contains(&bytes));
        }
    }
}
