//! Random play to the end of a turn: the inner loop of a Monte Carlo bot.
//!
//! Each card is drawn uniformly from the legal ones, to within 2⁻¹⁶. Every contract and house rule of the position's
//! trick is kept. The processor's vectors and bit instructions are used where it has them, and never change a result.
//! Which cards a seed draws may change between releases.
//!
//! ```
//! use jass::playout::{self, Playout};
//! use jass::{Contract, Deal, PlayerId, Position, Rng, TeamId};
//!
//! let mut rng = Rng::new(2019);
//! let position = Position::of_deal(Deal::random(&mut rng), Contract::Obenabe, PlayerId::Player1);
//! let one = playout::play_one(&position, &mut rng);
//! assert_eq!(one.points(TeamId::Team1) + one.points(TeamId::Team2), 157);
//!
//! let mut many = [Playout::default(); 1024];
//! playout::play_many(&position, &mut rng, &mut many);
//! let mean = many.iter().map(|playout| playout.points(TeamId::Team1)).sum::<u32>() / 1024;
//! assert!(mean < 157);
//! ```

mod batch;
mod single;
mod taken;
#[cfg(test)]
mod tests;
mod winner;

use crate::objects::{card::Card, errors::IllegalCard, position::Position};
use crate::support::{cpu, rng::Rng};
use crate::vocabulary::trick_rules::Undertrump;
use single::Single;

pub use taken::Playout;

/// Fewer playouts than this do not repay the tables that a batch makes.
const SMALLEST_BATCH: usize = 8;

/// Plays the rest of the turn once. If the turn is over, nothing is left to take.
#[inline]
pub fn play_one(position: &Position, rng: &mut Rng) -> Playout {
    match position.trick.undertrump() {
        Undertrump::Always => cpu::dispatch(Single::<false> { position, rng }),
        Undertrump::OnlyTrumps | Undertrump::WhenVoid => {
            cpu::dispatch(Single::<true> { position, rng })
        }
    }
}

/// Plays the rest of the turn once for each of `playouts`, up to 64 at a time in vector lanes.
pub fn play_many(position: &Position, rng: &mut Rng, playouts: &mut [Playout]) {
    if playouts.len() < SMALLEST_BATCH || position.is_over() {
        return playouts.fill_with(|| play_one(position, rng));
    }
    cpu::dispatch_vectors(batch::Batch {
        position,
        rng,
        playouts,
    });
}

/// As [`play_one`], with `card` played first. The current trick counts also if `card` completes it, so the results of
/// different cards can be compared.
///
/// # Errors
/// If the card is illegal.
#[inline]
pub fn play_one_after(
    position: &Position,
    card: Card,
    rng: &mut Rng,
) -> Result<Playout, IllegalCard> {
    let (next, taken) = step(position, card)?;
    Ok(play_one(&next, rng).plus(taken))
}

/// As [`play_many`], with `card` played first, as in [`play_one_after`].
///
/// # Errors
/// If the card is illegal.
pub fn play_many_after(
    position: &Position,
    card: Card,
    rng: &mut Rng,
    playouts: &mut [Playout],
) -> Result<(), IllegalCard> {
    let (next, taken) = step(position, card)?;
    play_many(&next, rng, playouts);
    playouts
        .iter_mut()
        .for_each(|playout| *playout = playout.plus(taken));
    Ok(())
}

/// The position after `card`, and the trick if `card` completes it.
#[inline]
fn step(position: &Position, card: Card) -> Result<(Position, Playout), IllegalCard> {
    let (next, mut taken) = (position.with_card_played(card)?, Playout::default());
    if let Some((team, points)) = position.trick_taken_with(card) {
        taken = Playout::of(team, 1, points);
    }
    Ok((next, taken))
}
