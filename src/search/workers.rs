//! Sharing work among rayon's threads.

use std::error::Error;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::watch::Stopped;

/// Fewer sets than this are not worth waking other threads for.
const PARALLEL_FROM: usize = 2000;
/// No stage has more jobs than this.
const MOST_WORKERS: usize = 64;

/// Workers that keep their state from layer to layer. All but the first are made on demand.
pub struct Workers<T, F> {
    workers: Vec<T>,
    make: F,
}

impl<T: Send, F: Fn() -> T> Workers<T, F> {
    pub fn new(make: F) -> Self {
        Self { workers: vec![make()], make }
    }

    pub fn all(&mut self) -> &mut [T] {
        &mut self.workers
    }

    pub fn into_all(self) -> Vec<T> {
        self.workers
    }

    /// Shares out the `jobs`, which hold `sets` sets in all, and stops at the first error.
    pub fn run<J: Send>(
        &mut self,
        sets: usize,
        jobs: impl Iterator<Item = J> + Send,
        work: impl Fn(&mut T, J) -> Result<(), Stopped> + Sync,
    ) -> Result<(), Stopped> {
        let queue = Mutex::new(Some(jobs));
        let next = || lock(&queue).as_mut()?.next();
        let drain = |worker: &mut T| {
            let result = std::iter::from_fn(next).try_for_each(|job| work(worker, job));
            result.inspect_err(|_| *lock(&queue) = None)
        };
        if sets < PARALLEL_FROM || !has_threads() {
            return drain(&mut self.workers[0]);
        }
        self.workers.resize_with(rayon::current_num_threads().min(MOST_WORKERS), &self.make);
        self.workers.par_iter_mut().with_max_len(1).try_for_each(drain)
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether there is a pool to work in. Left to itself, rayon panics if it cannot start a thread.
pub fn has_threads() -> bool {
    static IS_STARTED: LazyLock<bool> = LazyLock::new(|| {
        // An error with no source only says that the pool exists already.
        rayon::ThreadPoolBuilder::new().build_global().err().is_none_or(|it| it.source().is_none())
    });
    rayon::current_thread_index().is_some() || *IS_STARTED
}

/// Compiles a function in which nearly all the time goes once for each kind of processor. What it
/// calls must be `#[inline(always)]` to share in that.
macro_rules! for_each_processor {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512f+avx512vl+bmi1+bmi2+lzcnt+popcnt",
            "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
        ))]
        $function
    };
}
pub(super) use for_each_processor;
