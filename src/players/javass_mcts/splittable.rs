use core::hint::select_unpredictable;

/// The counts from 1 to below this have a short cut.
const COUNTS: usize = 32;

/// 2⁶⁴ / n, rounded up.
static RECIPROCALS: [u64; COUNTS] = {
    let (mut table, mut count) = ([0; COUNTS], 2);
    while count < COUNTS {
        table[count] = u64::MAX / count as u64 + 1;
        count += 1;
    }
    table
};

/// `java.util.SplittableRandom`.
#[derive(Clone, Copy, Debug)]
pub(super) struct SplittableRandom {
    state: u64,
}

impl SplittableRandom {
    pub(super) fn new(seed: i64) -> Self {
        Self { state: seed as u64 }
    }

    #[inline(always)]
    fn next_word(&mut self) -> u32 {
        // The constants and shifts are those of Java's `nextSeed` and `mix32`.
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 33).wrapping_mul(0x62a9_d9ed_7997_05f5);
        ((mixed ^ mixed >> 28).wrapping_mul(0xcb24_d0a5_c88c_35b3) >> 32) as u32
    }

    /// `nextInt(bound)`, for a bound from 1 to 2³¹ - 1.
    #[cold]
    fn below(&mut self, bound: u32) -> u32 {
        let mut word = self.next_word();
        if bound.is_power_of_two() {
            return word & (bound - 1);
        }
        // A draw in the last, incomplete run of `bound` numbers would favour the low results, so it is made again.
        while (word >> 1) / bound == (1 << 31) / bound {
            word = self.next_word();
        }
        (word >> 1) % bound
    }

    /// [`SplittableRandom::below`] for a number of cards, without a division or an unpredictable branch.
    #[inline(always)]
    pub(super) fn below_count(&mut self, count: u32) -> u32 {
        let mut ahead = *self;
        let word = ahead.next_word();
        // Only a draw this near the top can be refused.
        if word >> 1 >= (1 << 31) - COUNTS as u32 {
            return self.below(count);
        }
        *self = ahead;
        // A remainder by two multiplications: the first overflows and leaves only what follows the point in
        // draw / count, and that fraction times `count` is the remainder.
        let fraction = RECIPROCALS[count as usize % COUNTS].wrapping_mul(u64::from(word >> 1));
        let remainder = ((u128::from(fraction) * u128::from(count)) >> 64) as u32;
        select_unpredictable(count & (count - 1) == 0, word & (count - 1), remainder)
    }
}

#[cfg(test)]
mod tests {
    use super::SplittableRandom;

    #[test]
    fn draws_as_java_does() {
        let mut rng = SplittableRandom::new(2019);
        assert_eq!([0; 5].map(|_| rng.below(1000)), [91, 721, 252, 807, 189]);
    }

    #[test]
    fn the_short_cut_draws_the_same() {
        // The first word of this seed is one of the few that a count can refuse.
        for seed in [1, 8_168_152_987_311_398_123] {
            for count in 1..32 {
                let (mut quick, mut plain) =
                    (SplittableRandom::new(seed), SplittableRandom::new(seed));
                assert!(
                    (0..1000).all(|_| quick.below_count(count) == plain.below(count)),
                    "{count}"
                );
            }
        }
        assert_eq!(
            SplittableRandom::new(8_168_152_987_311_398_123).next_word(),
            u32::MAX
        );
    }

    #[test]
    fn draws_again_in_the_incomplete_run() {
        // Only one whole run of this bound fits in 31 bits, so about every second draw is refused.
        const BOUND: u32 = (1 << 30) + 1;
        let (mut rng, mut words) = (SplittableRandom::new(7), SplittableRandom::new(7));
        let accepted =
            core::iter::repeat_with(|| words.next_word() >> 1).filter(|&draw| draw < BOUND);
        assert!(accepted.take(100).all(|draw| rng.below(BOUND) == draw));
    }
}
