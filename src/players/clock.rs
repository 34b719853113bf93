use core::time::Duration;

/// The library's only source of time. Replace it in tests, in a browser or without `std`.
pub trait Clock {
    /// The time since any fixed moment.
    fn now(&mut self) -> Duration;

    /// Returns after at least `duration`.
    fn sleep(&mut self, duration: Duration);
}

/// The operating system's monotonic clock.
///
/// It does not exist on `wasm32-unknown-unknown`, which has no clock. Give your own [`Clock`] there.
#[cfg(all(
    feature = "std",
    not(all(target_family = "wasm", target_os = "unknown"))
))]
#[derive(Clone, Debug, Default)]
pub struct SystemClock {
    first_reading: Option<std::time::Instant>,
}

#[cfg(all(
    feature = "std",
    not(all(target_family = "wasm", target_os = "unknown"))
))]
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
