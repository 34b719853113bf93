//! A processor's vector register as 16-bit numbers, with the arithmetic that the bots' networks need.

use bytemuck::{Pod, cast};

/// A computation on registers of any width. Mark `run` as `#[inline(always)]`.
pub(crate) trait LanesKernel {
    type Output;
    fn run<L: Lanes>(self, lanes: L) -> Self::Output;
}

/// Proof that a processor has registers of some width, and what it does with them. Arithmetic wraps.
pub(crate) trait Lanes: Copy {
    /// Signed 16-bit numbers, or half as many sums of 32 bits.
    type Register: Pod;

    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;

    /// Sets the negative numbers to 0.
    fn rectify(self, numbers: Self::Register) -> Self::Register;

    /// A bit for each number that is above 0.
    fn positives(self, numbers: Self::Register) -> u32;

    /// The positive `numbers` moved to the front, and their `labels` likewise, if one instruction does that.
    #[inline(always)]
    fn compress(
        self,
        _numbers: Self::Register,
        _labels: Self::Register,
    ) -> Option<[Self::Register; 2]> {
        None
    }

    /// Adds all products of a number in `a` and the one at its place in `b`, each to any of the `sums`.
    fn add_dot(self, sums: Self::Register, a: Self::Register, b: Self::Register) -> Self::Register;

    /// Adds each of two rows times its factor to a sum for each column. Only `narrow` knows the order of the sums.
    fn add_products(
        self,
        sums: [Self::Register; 2],
        rows: [Self::Register; 2],
        factors: [i16; 2],
    ) -> [Self::Register; 2];

    /// The sums of `add_products` in the order of the columns, shifted down by `bits` and clamped to 16 bits.
    fn narrow(self, sums: [Self::Register; 2], bits: u32) -> Self::Register;
}

/// Implements [`Lanes`] from an expression for each method.
#[allow(unused_macros, reason = "not every target has vectors")]
macro_rules! lanes {
    ($type:ident($register:ty) {
        add($a:ident, $b:ident) => $add:expr,
        rectify($number:ident) => $rectify:expr,
        positives($tested:ident) => $positives:expr,
        add_dot($sum:ident, $left:ident, $right:ident) => $add_dot:expr,
        add_products($this:ident, $sums:pat, $rows:pat, $factors:pat) => $add_products:expr,
        narrow($wide:pat, $bits:ident) => $narrow:expr,
        $(compress($kept:ident, $labels:ident) => $compress:expr,)?
    }) => {
        // SAFETY, for each block below: `self` proves the instructions.
        #[allow(unsafe_code, unused_unsafe, reason = "only some intrinsics are safe")]
        impl $crate::support::cpu::lanes::Lanes for $type {
            type Register = $register;

            #[inline(always)]
            fn add(self, $a: $register, $b: $register) -> $register {
                unsafe { $add }
            }

            #[inline(always)]
            fn rectify(self, $number: $register) -> $register {
                unsafe { $rectify }
            }

            #[inline(always)]
            fn positives(self, $tested: $register) -> u32 {
                unsafe { $positives }
            }

            #[inline(always)]
            fn add_dot(self, $sum: $register, $left: $register, $right: $register) -> $register {
                unsafe { $add_dot }
            }

            #[inline(always)]
            fn add_products(
                self,
                $sums: [$register; 2],
                $rows: [$register; 2],
                $factors: [i16; 2],
            ) -> [$register; 2] {
                let $this = self;
                unsafe { $add_products }
            }

            #[inline(always)]
            fn narrow(self, $wide: [$register; 2], $bits: u32) -> $register {
                unsafe { $narrow }
            }

            $(
                #[inline(always)]
                fn compress(self, $kept: $register, $labels: $register) -> Option<[$register; 2]> {
                    Some(unsafe { $compress })
                }
            )?
        }
    };
}
#[allow(unused_imports, reason = "not every target has vectors")]
pub(super) use lanes;

/// Two numbers in an ordinary register.
#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Lanes for Scalar {
    type Register = [i16; 2];

    #[inline(always)]
    fn add(self, a: [i16; 2], b: [i16; 2]) -> [i16; 2] {
        [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])]
    }

    #[inline(always)]
    fn rectify(self, numbers: [i16; 2]) -> [i16; 2] {
        [numbers[0].max(0), numbers[1].max(0)]
    }

    #[inline(always)]
    fn positives(self, numbers: [i16; 2]) -> u32 {
        u32::from(numbers[0] > 0) | u32::from(numbers[1] > 0) << 1
    }

    #[inline(always)]
    fn add_dot(self, sum: [i16; 2], a: [i16; 2], b: [i16; 2]) -> [i16; 2] {
        let product = |place: usize| i32::from(a[place]) * i32::from(b[place]);
        cast(product(0).wrapping_add(product(1)).wrapping_add(cast(sum)))
    }

    #[inline(always)]
    fn add_products(
        self,
        sums: [[i16; 2]; 2],
        [upper, lower]: [[i16; 2]; 2],
        factors: [i16; 2],
    ) -> [[i16; 2]; 2] {
        [0, 1].map(|column| self.add_dot(sums[column], [upper[column], lower[column]], factors))
    }

    #[inline(always)]
    fn narrow(self, sums: [[i16; 2]; 2], bits: u32) -> [i16; 2] {
        let sums: [i32; 2] = cast(sums);
        sums.map(|sum| (sum >> bits).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }
}
