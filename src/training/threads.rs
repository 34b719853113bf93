//! The threads that help with a batch's steps.

use super::{batch::BatchError, lot::Lot};
use crate::objects::invalid::InvalidValue;
use rayon::{ThreadPool, ThreadPoolBuilder, Yield};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::{iter, process, thread};

/// The rows are cut into so many lots for each thread, so that one that starts late or meets slow bots takes fewer.
const LOTS_FOR_A_THREAD: usize = 32;

/// They stay from step to step, as starting one takes a good part of a step's time.
#[derive(Clone)]
pub(super) struct Helpers {
    pool: Arc<ThreadPool>,
    /// A forked process, as Python's `multiprocessing` makes, has a copy of the pool without its threads.
    process: u32,
}

impl Helpers {
    pub(super) fn start(count: usize) -> Result<Self, InvalidValue> {
        let pool = ThreadPoolBuilder::new().num_threads(count).build();
        Ok(Self {
            pool: Arc::new(pool.map_err(|cause| InvalidValue::new("threads", cause))?),
            process: process::id(),
        })
    }

    /// Works through `rows` together with the caller's thread. After an error, the rows not yet begun are left.
    pub(super) fn share(
        &self,
        mut rows: Lot<'_>,
        advance: impl Fn(Lot<'_>) -> Result<(), BatchError> + Sync,
    ) -> Result<(), BatchError> {
        if self.process != process::id() {
            return advance(rows);
        }
        let threads = 1 + self.pool.current_num_threads();
        let size = rows.games.len().div_ceil(threads * LOTS_FOR_A_THREAD);
        let lots: Vec<_> = iter::from_fn(|| rows.split_off(size))
            .map(|lot| Mutex::new(Some(lot)))
            .collect();
        let failure = OnceLock::new();
        // A thread begins at the same place in each step, where its cache knows the games. Then it helps the others
        // from the far end.
        let work = |thread: usize| {
            let (before, after) = lots.split_at(lots.len() * thread / threads);
            let (own, later) = after.split_at(lots.len() * (thread + 1) / threads - before.len());
            let others = later.iter().chain(before).rev();
            for lot in own.iter().chain(others) {
                let lot = lot.try_lock().ok().and_then(|mut lot| lot.take());
                if let Some(Err(error)) = lot.filter(|_| failure.get().is_none()).map(&advance) {
                    failure.get_or_init(|| error);
                }
            }
        };
        let busy_helpers = AtomicUsize::new(threads - 1);
        self.pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, helper| {
                work(1 + helper.index());
                busy_helpers.fetch_sub(1, Relaxed);
            });
            let has_stepped_again = || rayon::yield_now() == Some(Yield::Executed);
            self.pool
                .spawn_broadcast(move |_| stay_awake_until(has_stepped_again));
            work(0);
            stay_awake_until(|| busy_helpers.load(Relaxed) == 0);
        });
        failure.into_inner().map_or(Ok(()), Err)
    }
}

/// Waking a thread takes a tenth of a step. So one that has nothing to do looks again for about 0.1 ms before it sleeps.
fn stay_awake_until(is_due: impl Fn() -> bool) {
    for _ in (0..500).take_while(|_| !is_due()) {
        thread::yield_now();
    }
}
