//! The two learned networks: one scores cards, the other calls. The `train` example makes their weights.

mod features;
mod network;
pub(super) mod scene;

use crate::objects::card_set::CardSet;
use crate::support::cpu::{self, Cpu, Kernel};
use features::{CALL_TABLE_ROWS, CARD_TABLE_ROWS, POINTS_PER_UNIT, WIDTH};
use network::Network;
use scene::Scene;
use std::sync::LazyLock;

pub(super) use features::call_at;

static CARD_WEIGHTS: &[u8; CARD_TABLE_ROWS * WIDTH * 2] = include_bytes!("cards.bin");
static CALL_WEIGHTS: &[u8; CALL_TABLE_ROWS * WIDTH * 2] = include_bytes!("calls.bin");
static CARDS: LazyLock<Network> = LazyLock::new(|| Network::new(CARD_WEIGHTS));
static CALLS: LazyLock<Network> = LazyLock::new(|| Network::new(CALL_WEIGHTS));

/// For each of `playable` in order, the logarithm of its chance to be played, up to a common term.
pub(super) fn card_scores(scene: &Scene, hand: CardSet, playable: CardSet) -> [f32; 9] {
    cpu::dispatch(CardScores {
        scene,
        hand,
        playable,
    })
}

/// For each call in the order of [`call_at`], the card points that the team can expect beyond half.
pub(super) fn call_scores(hand: CardSet, pushed: bool) -> [f32; 9] {
    cpu::dispatch(CallScores { hand, pushed }).map(|score| score * POINTS_PER_UNIT)
}

struct CardScores<'a> {
    scene: &'a Scene,
    hand: CardSet,
    playable: CardSet,
}

impl Kernel for CardScores<'_> {
    type Output = [f32; 9];

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> [f32; 9] {
        CARDS.scores(
            cpu,
            &features::card_decision(self.scene, self.hand, self.playable),
        )
    }
}

struct CallScores {
    hand: CardSet,
    pushed: bool,
}

impl Kernel for CallScores {
    type Output = [f32; 9];

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> [f32; 9] {
        CALLS.scores(cpu, &features::call_decision(self.hand, self.pushed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::cpu::Portable;
    use crate::{Contract, Deal, PlayerId, Rng, Trick};

    #[test]
    fn the_portable_path_gives_the_same_scores() {
        let mut rng = Rng::new(1);
        for contract in Contract::ALL {
            let mut hands = Deal::random(&mut rng).hands();
            let hand = hands[PlayerId::Player1];
            assert_eq!(
                Portable.enter(CallScores {
                    hand,
                    pushed: false
                }),
                cpu::dispatch(CallScores {
                    hand,
                    pushed: false
                })
            );
            let mut scene = Scene::new(Trick::first_empty(contract, PlayerId::Player1), None, true);
            while let Some(player) = scene.trick.next_player() {
                let (hand, playable) = (hands[player], scene.trick.playable_cards(hands[player]));
                assert_eq!(
                    Portable.enter(CardScores {
                        scene: &scene,
                        hand,
                        playable
                    }),
                    card_scores(&scene, hand, playable)
                );
                let card = playable.get(rng.below(playable.size())).unwrap();
                hands[player] = hand.remove(card);
                scene.play(card);
            }
        }
    }
}
