use super::fit::random_root;
use super::{Deal, Engine, Guess, Meter, Test};
use crate::engines::solver::layout::{self, Counting};
use crate::support::cpu::{Cpu, Portable, dispatch};
use crate::{Contract, Overtrump, PlayerId, Position, Rng};

#[test]
fn legal_cards_are_those_of_the_packed_layer() {
    let rng = &mut Rng::new(1);
    for turn in 0..3000 {
        let (contract, overtrump) = (
            Contract::ALL[turn % 6],
            [Overtrump::Optional, Overtrump::Required][turn / 6 % 2],
        );
        let first = Position::of_deal(
            crate::Deal::random(rng),
            contract,
            PlayerId::ALL[rng.below(4)],
        );
        let mut position = first.with_overtrump(overtrump).unwrap();
        while let Some(player) = position.next_player() {
            let (root, playable) = (
                layout::root(&position, Counting::Points),
                position.playable_cards(),
            );
            let (trick, place) = root.trick();
            assert_eq!(
                root.game
                    .choices(root.hands[player.index()], &trick, place)
                    .0,
                layout::bits(contract, playable)
            );
            position = position
                .with_card_played(playable.get(rng.below(playable.size())).unwrap())
                .unwrap();
        }
    }
}

#[test]
fn the_portable_search_does_exactly_the_same() {
    let rng = &mut Rng::new(2);
    let [fast, portable] = &mut [0; 2].map(|_| Engine::new(1 << 20));
    for round in 0..140 {
        let root = &random_root(rng, 1 + round % 7);
        let guess = dispatch(Guess(fast, root));
        assert_eq!(guess, Portable.enter(Guess(portable, root)));
        let need = guess.max(1);
        let [fast_meter, meter] = &mut [0; 2].map(|_| Meter::new(u64::MAX));
        let bound = dispatch(Test {
            engine: fast,
            meter: fast_meter,
            root,
            need,
        });
        assert_eq!(
            bound,
            Portable.enter(Test {
                engine: portable,
                meter,
                root,
                need
            })
        );
        assert_eq!(fast_meter.nodes(), meter.nodes());
    }
}

#[test]
fn a_full_table_stays_within_its_limit() {
    let rng = &mut Rng::new(3);
    for limit in [128 << 10, 300_000, 1 << 20] {
        let engine = &mut Engine::new(limit);
        for _ in 0..6 {
            let root = &random_root(rng, 9);
            let need = dispatch(Guess(engine, root)).max(1);
            dispatch(Test {
                engine,
                meter: &mut Meter::new(200_000),
                root,
                need,
            });
            assert!((limit * 9 / 10..=limit).contains(&(Deal::BYTES + engine.table.bytes())));
        }
    }
}
