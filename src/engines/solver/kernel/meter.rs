//! Counts the work of a search, and stops it.

use alloc::boxed::Box;
use core::ops::ControlFlow;

/// How many nodes pass between two calls of the callback: a few milliseconds' worth.
const NODES_PER_REPORT: u64 = 1 << 14;

/// Is told the nodes so far, and answers whether to go on.
type Callback<'a> = Box<dyn FnMut(u64) -> ControlFlow<()> + 'a>;

pub(crate) struct Meter<'a> {
    nodes: u64,
    next_check: u64,
    budget: u64,
    has_stopped: bool,
    callback: Option<Callback<'a>>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: u64) -> Self {
        Self {
            nodes: 0,
            next_check: 0,
            budget,
            has_stopped: false,
            callback: None,
        }
    }

    pub(crate) fn report_to(&mut self, callback: Callback<'a>) {
        (self.callback, self.next_check) = (Some(callback), 0);
    }

    #[inline(always)]
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
    }

    #[inline(always)]
    pub(super) fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    #[inline(always)]
    pub(super) fn may_go_on(&mut self) -> bool {
        self.nodes < self.next_check || self.check()
    }

    #[cold]
    fn check(&mut self) -> bool {
        self.has_stopped = self.has_stopped
            || self.nodes >= self.budget
            || self
                .callback
                .as_mut()
                .is_some_and(|callback| callback(self.nodes).is_break());
        if !self.has_stopped {
            self.next_check = self.budget.min(self.nodes + NODES_PER_REPORT);
        }
        !self.has_stopped
    }
}
