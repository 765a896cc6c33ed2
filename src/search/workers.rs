//! Sharing work among rayon's threads.

use std::error::Error;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use crate::limits::Stopped;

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
        let queue = Mutex::new(Ok(jobs));
        let next = || lock(&queue).as_mut().ok()?.next();
        let threads = if sets < PARALLEL_FROM { 1 } else { threads() };
        self.workers.resize_with(threads.max(self.workers.len()), &self.make);
        let idle = Mutex::new(self.workers.iter_mut());
        at_once(threads, &|| {
            let Some(worker) = lock(&idle).next() else { return };
            if let Err(stopped) = std::iter::from_fn(next).try_for_each(|job| work(worker, job)) {
                *lock(&queue) = Err(stopped);
            }
        });
        lock(&queue).as_ref().map(drop).map_err(|stopped| *stopped)
    }
}

/// Not generic, so that rayon's code is compiled once.
fn at_once(threads: usize, task: &(dyn Fn() + Sync)) {
    match threads {
        1 => task(),
        _ => rayon::in_place_scope(|scope| (0..threads).for_each(|_| scope.spawn(|_| task()))),
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The threads of the pool, or 1 without one. Left to itself, rayon panics if it cannot start a thread.
fn threads() -> usize {
    static IS_STARTED: LazyLock<bool> = LazyLock::new(|| {
        // An error with no source only says that the pool exists already.
        rayon::ThreadPoolBuilder::new().build_global().err().is_none_or(|it| it.source().is_none())
    });
    let has_pool = rayon::current_thread_index().is_some() || *IS_STARTED;
    if has_pool { rayon::current_num_threads().min(MOST_WORKERS) } else { 1 }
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
