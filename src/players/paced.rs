use super::clock::Clock;
use super::player::{Player, PlayerError, forward_notices};
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::{action::Call, auction::Bid, view::View};
use core::time::Duration;

/// A player that takes at least a set time for each decision, so that a quick answer gives nothing away.
///
/// ```
/// use jass::{Game, PacedPlayer, RandomPlayer, Rules};
/// use std::time::Duration;
///
/// let players = [1, 2, 3, 4].map(|seed| PacedPlayer::new(RandomPlayer::new(seed), Duration::from_millis(2)));
/// Game::new(Rules::javass(), 2019, players).advance_to_end_of_next_trick()?;
/// # Ok::<(), jass::GameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PacedPlayer<P, C> {
    player: P,
    min_time: Duration,
    clock: C,
}

#[cfg(all(
    feature = "std",
    not(all(target_family = "wasm", target_os = "unknown"))
))]
impl<P: Player> PacedPlayer<P, super::clock::SystemClock> {
    /// Paces `player` by the [system's clock](super::clock::SystemClock), which a browser's WebAssembly lacks.
    pub fn new(player: P, min_time: Duration) -> Self {
        Self::with_clock(player, min_time, Default::default())
    }
}

impl<P: Player, C: Clock> PacedPlayer<P, C> {
    /// Paces `player` by `clock`.
    pub fn with_clock(player: P, min_time: Duration, clock: C) -> Self {
        Self {
            player,
            min_time,
            clock,
        }
    }

    /// The player inside.
    pub fn into_inner(self) -> P {
        self.player
    }
}

impl<P, C: Clock> PacedPlayer<P, C> {
    /// A failure is passed on at once.
    fn paced<T>(
        &mut self,
        decide: impl FnOnce(&mut P) -> Result<T, PlayerError>,
    ) -> Result<T, PlayerError> {
        let start = self.clock.now();
        let answer = decide(&mut self.player)?;
        let rest = self
            .min_time
            .saturating_sub(self.clock.now().saturating_sub(start));
        if !rest.is_zero() {
            self.clock.sleep(rest);
        }
        Ok(answer)
    }
}

impl<P: Player, C: Clock> Player for PacedPlayer<P, C> {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        self.paced(|player| player.card_to_play(view))
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        self.paced(|player| player.call(view))
    }

    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        self.paced(|player| player.predict(view))
    }

    fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
        self.paced(|player| player.bid(view))
    }

    fn discard(&mut self, view: &View) -> Result<CardSet, PlayerError> {
        self.paced(|player| player.discard(view))
    }

    fn plays_on(&mut self, view: &View) -> Result<bool, PlayerError> {
        self.paced(|player| player.plays_on(view))
    }

    // Not paced: only a hand with Weis is asked, so a delay would give that away.
    fn declares_weis(&mut self, view: &View) -> Result<bool, PlayerError> {
        self.player.declares_weis(view)
    }

    forward_notices!(self => self.player);
}
