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
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 33).wrapping_mul(0x62a9_d9ed_7997_05f5);
        ((mixed ^ mixed >> 28).wrapping_mul(0xcb24_d0a5_c88c_35b3) >> 32) as u32
    }

    /// `nextInt(bound)`, for a bound from 1 to 2³¹ - 1.
    #[inline(always)]
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        // Java masks the word for a power of two and halves it otherwise. One division serves both without a branch,
        // and a whole word is then never drawn again.
        let shift = u32::from(bound & (bound - 1) != 0);
        loop {
            let draw = self.next_word() >> shift;
            let value = draw % bound;
            if draw - value + (bound - 1) <= u32::MAX >> shift {
                return value;
            }
        }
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
    fn draws_again_in_the_incomplete_run() {
        // Only one whole run of this bound fits in 31 bits, so about every second draw is refused.
        const BOUND: u32 = (1 << 30) + 1;
        let (mut rng, mut words) = (SplittableRandom::new(7), SplittableRandom::new(7));
        let accepted = core::iter::repeat_with(|| words.next_word() >> 1).filter(|&draw| draw < BOUND);
        assert!(accepted.take(100).all(|draw| rng.below(BOUND) == draw));
    }
}
