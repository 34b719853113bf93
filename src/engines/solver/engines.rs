//! Shares a solver's memory between its two searches.

use super::kernel::Engine;
use super::layout::Counting;

/// The least memory that an engine can work with.
const LEAST_BYTES: usize = 128 << 10;

pub(super) struct Engines {
    memory_limit: usize,
    /// One for each [`Counting`], made when first needed.
    engines: [Option<Engine>; 2],
}

impl Engines {
    pub(super) fn new(memory_limit: usize) -> Self {
        Self {
            memory_limit: memory_limit.max(2 * LEAST_BYTES),
            engines: [None, None],
        }
    }

    pub(super) fn memory_limit(&self) -> usize {
        self.memory_limit
    }

    pub(super) fn get(&mut self, counting: Counting) -> &mut Engine {
        // Whether a team can take every trick is quickly settled.
        let for_cards = (self.memory_limit / 32).max(LEAST_BYTES);
        let bytes = match counting {
            Counting::Points => self.memory_limit - for_cards,
            Counting::Cards => for_cards,
        };
        self.engines[counting as usize].get_or_insert_with(|| Engine::new(bytes))
    }
}
