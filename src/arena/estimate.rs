//! Shares and means with their uncertainty.

use core::{fmt, ops::RangeInclusive};

/// A 95% interval reaches this many standard errors to each side.
const MARGIN_IN_ERRORS: f64 = 1.96;

/// A share from 0 to 1 or a mean number of points, with its uncertainty. It displays with the 95% margin: a share as
/// `54.20% ± 0.61%`, and a mean as `9.41 ± 0.23`.
#[doc(alias = "Mean")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    standard_error: f64,
    is_share: bool,
}

impl Estimate {
    /// What was measured. Where there was nothing to measure, a share is a half and a mean is 0.
    pub fn value(self) -> f64 {
        self.value
    }

    /// The standard error, with each pair as one observation. It is infinite below two pairs.
    pub fn standard_error(self) -> f64 {
        self.standard_error
    }

    /// The 95% interval by the normal approximation, which is too narrow for a handful of pairs or a share near 0 or 1.
    pub fn confidence_interval(self) -> RangeInclusive<f64> {
        let (low, high) = (self.value - self.margin(), self.value + self.margin());
        match self.is_share {
            true => low.max(0.0)..=high.min(1.0),
            false => low..=high,
        }
    }

    fn margin(self) -> f64 {
        MARGIN_IN_ERRORS * self.standard_error
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, margin) = (self.value, self.margin());
        match self.is_share {
            true => write!(f, "{:.2}% ± {:.2}%", 100.0 * value, 100.0 * margin.min(1.0)),
            false => write!(f, "{value:.2} ± {margin:.2}"),
        }
    }
}

/// For two numbers `x` and `y` of each pair: the sums of x, y, x², xy and y². Whole numbers add up to the same in any
/// order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sums(pub(super) [i128; 5]);

impl Sums {
    pub(super) fn of(x: i64, y: i64) -> Self {
        let (x, y) = (i128::from(x), i128::from(y));
        Self([x, y, x * x, x * y, y * y])
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(core::array::from_fn(|place| {
            self.0[place].saturating_add(other.0[place])
        }))
    }

    /// The sums for the numbers y and x + y.
    pub(super) fn second_of_both(self) -> Self {
        let [x, y, xx, xy, yy] = self.0;
        let both_squared = [xx, xy, xy, yy].into_iter().fold(0, i128::saturating_add);
        Self([
            y,
            x.saturating_add(y),
            yy,
            xy.saturating_add(yy),
            both_squared,
        ])
    }

    /// Whether each `x` can be a part of its `y`.
    pub(super) fn are_parts_of_wholes(self) -> bool {
        let [x, y, xx, xy, yy] = self.0;
        [0, x, y].is_sorted() && [0, xx, xy, yy].is_sorted()
    }

    /// The ratio of the sums of x and y, with its error by the delta method.
    pub(super) fn share(self, pairs: u64) -> Estimate {
        let ([x, y, xx, xy, yy], pairs) = (self.0.map(|sum| sum as f64), pairs as f64);
        let value = if y > 0.0 { x / y } else { 0.5 };
        let residuals = (xx - 2.0 * value * xy + value * value * yy).max(0.0);
        let standard_error = if pairs > 1.0 && y > 0.0 {
            (residuals * pairs / (pairs - 1.0)).sqrt() / y
        } else {
            f64::INFINITY
        };
        Estimate {
            // With a bonus, one player's penalties can add up to less than nothing.
            value: value.clamp(0.0, 1.0),
            standard_error,
            is_share: true,
        }
    }

    /// The mean of `a x + b y` over the pairs.
    pub(super) fn mean(self, [a, b]: [f64; 2], pairs: u64) -> Estimate {
        let ([x, y, xx, xy, yy], pairs) = (self.0.map(|sum| sum as f64), pairs as f64);
        let value = (a * x + b * y) / pairs.max(1.0);
        let squares = a * a * xx + 2.0 * a * b * xy + b * b * yy;
        let residuals = (squares - pairs * value * value).max(0.0);
        let standard_error = if pairs > 1.0 {
            (residuals / (pairs - 1.0) / pairs).sqrt()
        } else {
            f64::INFINITY
        };
        Estimate {
            value,
            standard_error,
            is_share: false,
        }
    }
}
