//! Who takes a trick, without a branch.

/// The place of the card with the highest bit. Each card is one bit of its own, or 0 if it cannot win.
///
/// Of two pairs of cards, the pair with the highest bit is the greater number. So one comparison tells whether the
/// winner's place is odd, and another whether it is among the last two.
#[inline(always)]
pub(super) fn winning_place([first, second, third, fourth]: [u64; 4]) -> usize {
    let is_odd = (second | fourth) > (first | third);
    let is_late = (third | fourth) > (first | second);
    usize::from(is_odd) + 2 * usize::from(is_late)
}
