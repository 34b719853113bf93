//! Java's generators, which the Javass course draws from. They serve compatibility only.

/// `java.util.Random`. Its 48 bits of state cannot reach every deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct JavaRandom {
    state: u64,
}

impl JavaRandom {
    const MULTIPLIER: u64 = 0x5_deec_e66d;

    pub(crate) fn new(seed: i64) -> Self {
        Self {
            state: seed as u64 ^ Self::MULTIPLIER,
        }
    }

    /// The top 32 of the state's 48 bits, after a step.
    fn next_word(&mut self) -> u32 {
        self.state = self.state.wrapping_mul(Self::MULTIPLIER).wrapping_add(11);
        (self.state >> 16) as u32
    }

    /// `nextLong()`.
    pub(crate) fn next_long(&mut self) -> i64 {
        let high = i64::from(self.next_word() as i32);
        (high << 32).wrapping_add(i64::from(self.next_word() as i32))
    }

    /// `nextInt(bound)`, for a bound above 0.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        if bound.is_power_of_two() {
            return ((u64::from(bound) * u64::from(self.next_word() >> 1)) >> 31) as u32;
        }
        loop {
            let draw = self.next_word() >> 1;
            if draw - draw % bound + (bound - 1) < 1 << 31 {
                return draw % bound;
            }
        }
    }
}
