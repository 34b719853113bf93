use core::time::Duration;
#[cfg(feature = "std")]
use std::time::Instant;

/// The library's only source of time. Replace it in tests, in a browser or without `std`.
pub trait Clock {
    /// The time since any fixed moment.
    fn now(&mut self) -> Duration;

    /// Returns after at least `duration`.
    fn sleep(&mut self, duration: Duration);
}

/// The operating system's monotonic clock.
///
/// `wasm32-unknown-unknown` has none, so give your own [`Clock`] there. This one is deprecated on that target, where
/// every wait and every time limit is over at once.
#[cfg(feature = "std")]
#[cfg_attr(
    all(target_family = "wasm", target_os = "unknown"),
    deprecated = "this target has no clock, so every wait is over at once: give your own `Clock`"
)]
#[derive(Clone, Debug, Default)]
pub struct SystemClock(Source);

#[cfg(feature = "std")]
#[allow(deprecated, reason = "the warning is for its users")]
impl Clock for SystemClock {
    fn now(&mut self) -> Duration {
        match &mut self.0 {
            Source::System { start } => start.get_or_insert_with(Instant::now).elapsed(),
            Source::Missing { now } => {
                *now = now.saturating_add(Source::LEAP);
                *now
            }
        }
    }

    fn sleep(&mut self, duration: Duration) {
        match &mut self.0 {
            Source::System { .. } => std::thread::sleep(duration),
            Source::Missing { now } => *now = now.saturating_add(duration),
        }
    }
}

#[cfg(feature = "std")]
#[derive(Clone, Debug)]
enum Source {
    System {
        start: Option<Instant>,
    },
    /// Asking the system would trap. A clock that stood still would let a timed search run for ever, so this one leaps.
    Missing {
        now: Duration,
    },
}

#[cfg(feature = "std")]
impl Source {
    const LEAP: Duration = Duration::from_secs(24 * 60 * 60);
}

#[cfg(feature = "std")]
impl Default for Source {
    fn default() -> Self {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            Self::Missing {
                now: Duration::ZERO,
            }
        } else {
            Self::System { start: None }
        }
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::{Clock, Duration, Source, SystemClock};

    #[test]
    fn without_a_clock_every_wait_is_over_at_once() {
        let mut clock = SystemClock(Source::Missing {
            now: Duration::ZERO,
        });
        let (start, week) = (clock.now(), 7 * Source::LEAP);
        assert!(clock.now() - start >= Duration::from_secs(3600));
        clock.sleep(week);
        assert!(clock.now() - start >= week);
    }
}
