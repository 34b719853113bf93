//! Counting and drawing the ways to share cards among three players who may each hold only some of them.

use crate::objects::card_set::CardSet;
use crate::support::{cpu::Cpu, rng::Rng};

/// The number of ways to choose `k` of `n` cards, by `n` and `k`.
static CHOOSE: [[u64; 28]; 28] = {
    let mut choose = [[0; 28]; 28];
    let mut place = 0;
    while place < 28 * 28 {
        let (n, k) = (place / 28, place % 28);
        choose[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => choose[n - 1][k - 1] + choose[n - 1][k],
        };
        place += 1;
    }
    choose
};

/// The hidden cards, sorted by who may hold them.
#[derive(Clone, Debug)]
pub(super) struct Pools {
    /// The cards that only this player may hold.
    own: [CardSet; 3],
    /// The cards that this player or the next may hold.
    shared: [CardSet; 3],
    free: CardSet,
}

/// How many cards each player takes from the pool shared with the next player, and from the free pool.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    shared: [u8; 3],
    free: [u8; 3],
}

impl Pools {
    pub(super) fn new(allowed: [CardSet; 3]) -> Self {
        let [a, b, c] = allowed;
        Self {
            own: [a - b - c, b - c - a, c - a - b],
            shared: [(a & b) - c, (b & c) - a, (c & a) - b],
            free: a & b & c,
        }
    }

    /// Each split that gives the players these numbers of cards, with the number of deals that it stands for.
    pub(super) fn splits(
        &self,
        hand_sizes: [usize; 3],
    ) -> impl Iterator<Item = (Split, u64)> + use<> {
        let (own, shared, free) = (
            self.own.map(CardSet::size),
            self.shared.map(CardSet::size),
            self.free.size(),
        );
        let takes = (0..=shared[0]).flat_map(move |a| {
            (0..=shared[1]).flat_map(move |b| (0..=shared[2]).map(move |c| [a, b, c]))
        });
        takes.filter_map(move |takes| {
            let still_needed = |player: usize| {
                let before = (player + 2) % 3;
                hand_sizes[player]
                    .checked_sub(own[player] + takes[player] + shared[before] - takes[before])
            };
            let rest = [still_needed(0)?, still_needed(1)?, still_needed(2)?];
            (rest.iter().sum::<usize>() == free).then(|| {
                let ways: u64 = (0..3)
                    .map(|player| CHOOSE[shared[player]][takes[player]])
                    .product();
                let split = Split {
                    shared: takes.map(|count| count as u8),
                    free: rest.map(|count| count as u8),
                };
                (
                    split,
                    ways * CHOOSE[free][rest[0]] * CHOOSE[free - rest[0]][rest[1]],
                )
            })
        })
    }

    /// One of the deals of `split`, uniformly.
    #[inline(always)]
    pub(super) fn draw(&self, cpu: impl Cpu, split: Split, rng: &mut Rng) -> [CardSet; 3] {
        let (mut hands, mut free) = (self.own, self.free);
        for player in 0..3 {
            let taken = subset(cpu, self.shared[player], split.shared[player], rng);
            hands[(player + 1) % 3] |= self.shared[player] - taken;
            let from_free = if player == 2 {
                free
            } else {
                subset(cpu, free, split.free[player], rng)
            };
            hands[player] |= taken | from_free;
            free -= from_free;
        }
        hands
    }
}

#[inline(always)]
fn subset(cpu: impl Cpu, pool: CardSet, count: u8, rng: &mut Rng) -> CardSet {
    let mut rest = pool.0;
    for drawn in 0..usize::from(count) {
        rest ^= cpu.nth_bit(rest, rng.below(pool.size() - drawn) as u32);
    }
    CardSet(pool.0 ^ rest)
}
