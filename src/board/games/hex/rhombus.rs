//! Connections on a Hex board whose cells are bits, row after row without a gap.

use crate::Rng;
use crate::board::games::bits::Bits;
use crate::support::cpu::Cpu;

pub(super) const LARGEST: u8 = 19;
pub(super) type Stones = Bits<6>;

/// A board of one size, in as few words as hold it.
pub(super) struct Rhombus<const WORDS: usize> {
    size: u32,
    pub(super) cells: Bits<WORDS>,
    /// For each player, the two edges to link.
    edges: [[Bits<WORDS>; 2]; 2],
}

/// By size.
pub(super) static RHOMBI: [Rhombus<6>; LARGEST as usize + 1] = {
    let mut rhombi = [const { Rhombus::new(0) }; LARGEST as usize + 1];
    let mut size = 1;
    while size < rhombi.len() {
        rhombi[size] = Rhombus::new(size as u32);
        size += 1;
    }
    rhombi
};

impl<const WORDS: usize> Rhombus<WORDS> {
    const fn new(size: u32) -> Self {
        let [[mut top, mut bottom], [mut left, mut right]] = [[Bits::EMPTY; 2]; 2];
        let mut along = 0;
        while along < size {
            (top, bottom) = (top.with(along), bottom.with((size - 1) * size + along));
            (left, right) = (left.with(along * size), right.with(along * size + size - 1));
            along += 1;
        }
        Self {
            size,
            cells: Bits::rectangle(size, size, size),
            edges: [[top, bottom], [left, right]],
        }
    }

    #[inline(always)]
    pub(super) fn narrow<const FEWER: usize>(&self) -> Rhombus<FEWER> {
        let [[top, bottom], [left, right]] = &self.edges;
        let edges = [
            [top.narrow(), bottom.narrow()],
            [left.narrow(), right.narrow()],
        ];
        Rhombus {
            size: self.size,
            cells: self.cells.narrow(),
            edges,
        }
    }

    /// `cells` and their neighbours, and perhaps bits past the last row.
    #[inline(always)]
    fn spread(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        let [left, right] = self.edges[1];
        let (with_east, with_west) = (cells | (cells & !right) << 1, cells | (cells & !left) >> 1);
        with_east | with_west | with_east >> self.size | with_west << self.size
    }

    /// The `stones` that are linked to those of them in `seeds`.
    #[inline(always)]
    fn group(&self, seeds: Bits<WORDS>, stones: Bits<WORDS>) -> Bits<WORDS> {
        let mut group = seeds & stones;
        loop {
            let grown = self.spread(group) & stones;
            if (grown ^ group).is_empty() {
                return group;
            }
            group = grown;
        }
    }

    /// Whether `stones` link the edges of `player`.
    #[inline(always)]
    pub(super) fn links(&self, player: usize, stones: Bits<WORDS>) -> bool {
        let [start, goal] = self.edges[player];
        !(stones & goal).is_empty() && !(self.group(start, stones) & goal).is_empty()
    }

    /// How many `empty` cells `player` needs to link the edges. The other player must not have won.
    #[inline(always)]
    pub(super) fn distance(&self, player: usize, stones: Bits<WORDS>, empty: Bits<WORDS>) -> u32 {
        let [start, goal] = self.edges[player];
        let (mut reached, mut needed) = (self.group(start, stones), 0);
        while (reached & goal).is_empty() {
            reached = reached | (self.spread(reached) | start) & empty;
            reached = self.group(reached, reached | stones);
            needed += 1;
        }
        needed
    }
}

/// Half of `cells`, rounded up, with every such half as likely as any other.
#[inline(always)]
pub(super) fn random_half<const WORDS: usize>(
    cpu: impl Cpu,
    cells: Bits<WORDS>,
    rng: &mut Rng,
) -> Bits<WORDS> {
    // A coin for each cell comes close. Then a few cells of the larger part, drawn evenly, change sides.
    let mut coins = Bits::EMPTY;
    coins.0.fill_with(|| rng.next_u64());
    let (heads, wanted) = (cells & coins, cells.len().div_ceil(2));
    let larger = if heads.len() > wanted {
        heads
    } else {
        cells ^ heads
    };
    let mut staying = larger;
    for gone in 0..heads.len().abs_diff(wanted) {
        staying = staying ^ staying.nth(cpu, rng.below((larger.len() - gone) as usize) as u32);
    }
    heads ^ larger ^ staying
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::cpu::{Kernel, Portable, dispatch};
    use std::collections::HashMap;

    struct Half(Bits<3>, Rng);

    impl Kernel for Half {
        type Output = Bits<3>;

        fn run<C: Cpu>(mut self, cpu: C) -> Bits<3> {
            random_half(cpu, self.0, &mut self.1)
        }
    }

    #[test]
    fn every_half_is_as_likely_on_every_processor() {
        let cells = [0, 63, 64, 130, 191]
            .into_iter()
            .fold(Bits::EMPTY, Bits::with);
        let mut counts = HashMap::new();
        for seed in 0..10_000 {
            let half = dispatch(Half(cells, Rng::new(seed)));
            assert_eq!(half, Portable.enter(Half(cells, Rng::new(seed))));
            assert_eq!((half.len(), half & cells), (3, half));
            *counts.entry(half).or_insert(0) += 1;
        }
        assert!(
            counts.len() == 10 && counts.values().all(|count| (880..1_120).contains(count)),
            "{counts:?}"
        );
    }
}
