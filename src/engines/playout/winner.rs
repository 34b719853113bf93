//! Who takes a trick, without a branch.

/// The place of the card with the highest bit. Each card is one bit of its own, or 0 if it cannot win.
///
/// The side that has the highest bit is the greater number, so two comparisons give the place's two binary digits.
#[inline(always)]
pub(super) fn winning_place([first, second, third, fourth]: [u64; 4]) -> usize {
    let is_odd = (second | fourth) > (first | third);
    let is_late = (third | fourth) > (first | second);
    usize::from(is_odd) + 2 * usize::from(is_late)
}
