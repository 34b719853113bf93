//! The fast seeded generator.

/// A small, fast, seeded generator (wyrand) for playouts, sampling and bots.
///
/// A seed gives the same numbers on every platform and in every release. The numbers can be predicted from a few
/// outputs, so games deal with ChaCha instead.
///
/// ```
/// let mut rng = jass::Rng::new(2019);
/// let die = 1 + rng.below(6);
/// assert!((1..=6).contains(&die));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// A generator that starts from `seed`.
    pub const fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// The generator for part `index` of a job, so that parts can run in any order or on any thread.
    #[cfg(feature = "std")]
    pub(crate) fn for_part(seed: u64, index: u64) -> Self {
        let base = Self::new(seed).next_u64();
        Self::new(Self::new(base ^ index).next_u64())
    }

    /// The next 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let (high, low) = wide_product(self.state, self.state ^ 0x8bb8_4b93_962e_acc9);
        high ^ low
    }

    /// A number below `bound`, uniform to within `bound` / 2⁶⁴. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    #[inline]
    pub(crate) fn below_u64(&mut self, bound: u64) -> u64 {
        wide_product(self.next_u64(), bound).0
    }

    /// One draw to spend on a few small numbers.
    #[inline(always)]
    pub(crate) fn digits(&mut self) -> Digits {
        Digits(self.next_u64())
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A random fraction, read off as digits in any mix of bases. They are uniform to within the bases' product / 2⁶⁴.
pub(crate) struct Digits(u64);

impl Digits {
    #[inline(always)]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let digit;
        (digit, self.0) = wide_product(self.0, bound.into());
        digit as u32
    }
}

/// The high and the low half of a 128-bit product.
#[inline(always)]
fn wide_product(a: u64, b: u64) -> (u64, u64) {
    if cfg!(target_arch = "wasm32") {
        // There a `u128` product is a slow call, so this is long multiplication with 32-bit digits.
        let digits = |number: u64| (number >> 32, number & 0xffff_ffff);
        let ((a_high, a_low), (b_high, b_low)) = (digits(a), digits(b));
        let (carry, middle) = digits(a_high * b_low + ((a_low * b_low) >> 32));
        let high = a_high * b_high + carry + ((a_low * b_high + middle) >> 32);
        return (high, a.wrapping_mul(b));
    }
    let product = u128::from(a) * u128::from(b);
    ((product >> 64) as u64, product as u64)
}
