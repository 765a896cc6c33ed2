//! The work that a review may do. It is counted in positions and never in time, so that the answer
//! is the same on every machine.
//!
//! A larger allowance does not simply leave fewer games at "already lost". A deeper search also
//! refutes more defences, which takes the walk back to longer losses, and each further move of a
//! defence costs several times as much to prove.

use std::cell::Cell;

/// A limit on steps that is never reached.
pub const UNLIMITED: u64 = u64::MAX;

/// Counts the steps of work, each of 1,024 positions, and watches the time limit of the whole run.
pub struct Allowance<'a> {
    spent: Cell<u64>,
    limit: Cell<u64>,
    has_time: &'a dyn Fn() -> bool,
}

impl<'a> Allowance<'a> {
    pub fn new(has_time: &'a dyn Fn() -> bool) -> Self {
        Self { spent: Cell::new(0), limit: Cell::new(UNLIMITED), has_time }
    }

    /// Counts from zero again, for a new question.
    pub fn renew(&self) {
        self.spent.set(0);
    }

    /// Stops the next searches once the question has taken so many `steps` in all.
    pub fn stop_at(&self, steps: u64) {
        self.limit.set(steps);
    }

    /// Counts a step, and says whether the search may go on.
    pub fn step(&self) -> bool {
        self.spent.update(|spent| spent + 1);
        self.permits_work()
    }

    pub fn permits_work(&self) -> bool {
        self.has_time() && self.spent.get() < self.limit.get()
    }

    pub fn has_time(&self) -> bool {
        (self.has_time)()
    }
}
