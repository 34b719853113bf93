use core::time::Duration;

/// The library's only source of time. Replace it in tests, in a browser or without `std`.
pub trait Clock {
    /// The time since any fixed moment.
    fn now(&mut self) -> Duration;

    /// Returns after at least `duration`.
    fn sleep(&mut self, duration: Duration);
}

/// The operating system's monotonic clock. `wasm32-unknown-unknown` has none: give your own [`Clock`] there.
#[cfg(feature = "std")]
#[derive(Clone, Debug, Default)]
pub struct SystemClock {
    first_reading: Option<std::time::Instant>,
}

#[cfg(feature = "std")]
impl Clock for SystemClock {
    fn now(&mut self) -> Duration {
        self.first_reading
            .get_or_insert_with(std::time::Instant::now)
            .elapsed()
    }

    fn sleep(&mut self, duration: Duration) {
        std::thread::sleep(duration);
    }
}
