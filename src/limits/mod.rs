//! The one hook through which long work reports progress and is stopped.

mod outlook;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use self::outlook::Outlook;

type Hook = Box<dyn Fn(&Progress) -> ControlFlow<()> + Send + Sync>;

/// Steps that a [`StepCounter`] takes between looks at the clock.
const STRIDE: u64 = 1024;
/// The effort of a heavy step, where a plain step has the effort 1.
pub const HEAVY_STEP: u64 = 4;

/// How far some work has got.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Sets of points stored so far.
    pub sets: u64,
    /// Steps taken so far, of whatever kind the work has.
    pub steps: u64,
    /// Bytes that the stored sets take now.
    pub memory: u64,
    /// Time since the work began.
    pub elapsed: Duration,
    /// The rough share of the current stage that is done, from 0 to 1, where that is known.
    pub done: Option<f64>,
    /// About how long the current stage will still take, where that is known.
    pub left: Option<Duration>,
}

/// What stopped the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The memory limit, or the system's refusal of more memory.
    Memory,
    /// The time limit.
    Time,
    /// The progress hook.
    Cancelled,
}

/// Work that ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", match .cause {
    Cause::Memory => "stopped at the memory limit",
    Cause::Time => "stopped at the time limit",
    Cause::Cancelled => "cancelled",
})]
pub struct Stopped {
    /// What stopped it.
    pub cause: Cause,
    /// How far it had got.
    pub progress: Progress,
    /// About how many bytes the work would need, if it was refused because that is far beyond the
    /// memory limit.
    pub memory_needed: Option<u64>,
}

/// Limits on long work, and a hook that follows it. The clock starts when it is first used.
#[derive(Default)]
pub struct Watch {
    memory_limit: Option<u64>,
    time_limit: Option<Duration>,
    hook: Option<Hook>,
    /// The name of the engine that counts wherever it can.
    engine: Option<&'static str>,
    started: OnceLock<Instant>,
    sets: AtomicU64,
    steps: AtomicU64,
    memory: AtomicU64,
    outlook: Mutex<Option<Outlook>>,
}

impl Watch {
    /// No limits and no hook.
    pub const fn new() -> Self {
        Self {
            memory_limit: None,
            time_limit: None,
            hook: None,
            engine: None,
            started: OnceLock::new(),
            sets: AtomicU64::new(0),
            steps: AtomicU64::new(0),
            memory: AtomicU64::new(0),
            outlook: Mutex::new(None),
        }
    }

    /// Stops work whose stored sets would take more than this many bytes.
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: Some(bytes), ..self }
    }

    /// Stops work that lasts longer than this.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Calls `hook` often, from any thread. It cancels the work by returning `Break`.
    #[must_use]
    pub fn on_progress(
        self,
        hook: impl Fn(&Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { hook: Some(Box::new(hook)), ..self }
    }

    /// Has this engine count wherever it can, so that tests and benchmarks can compare them.
    #[doc(hidden)]
    #[must_use]
    pub fn only_engine(self, name: &'static str) -> Self {
        Self { engine: Some(name), ..self }
    }

    pub(crate) fn engine(&self) -> Option<&'static str> {
        self.engine
    }

    /// The bytes that further sets may take.
    pub(crate) fn memory_left(&self) -> u64 {
        self.memory_limit.unwrap_or(u64::MAX) - self.memory.load(Relaxed)
    }

    /// `None` if there is no time limit.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        let limit = self.time_limit.filter(|&limit| limit < Duration::MAX)?;
        Some(limit.saturating_sub(self.elapsed()))
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.get_or_init(Instant::now).elapsed()
    }

    fn progress(&self) -> Progress {
        let (elapsed, outlook) = (self.elapsed(), self.outlook());
        Progress {
            sets: self.sets.load(Relaxed),
            steps: self.steps.load(Relaxed),
            memory: self.memory.load(Relaxed),
            elapsed,
            done: outlook.as_ref().map(Outlook::share_done),
            left: outlook.as_ref().and_then(|outlook| outlook.time_left(elapsed)),
        }
    }

    pub(crate) fn stopped(&self, cause: Cause) -> Stopped {
        Stopped { cause, progress: self.progress(), memory_needed: None }
    }

    /// The end of work that is not begun, because it would need about so many `bytes`.
    pub(crate) fn refusal(&self, bytes: f64) -> Stopped {
        Stopped { memory_needed: Some(bytes as u64), ..self.stopped(Cause::Memory) }
    }

    /// Reports progress, and says whether the work must stop.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let progress = self.progress();
        if self.time_limit.is_some_and(|limit| progress.elapsed > limit) {
            Err(Stopped { cause: Cause::Time, progress, memory_needed: None })
        } else if self.hook.as_ref().is_some_and(|hook| hook(&progress).is_break()) {
            Err(Stopped { cause: Cause::Cancelled, progress, memory_needed: None })
        } else {
            Ok(())
        }
    }

    pub(crate) fn add_sets(&self, sets: usize) {
        self.sets.fetch_add(sets as u64, Relaxed);
    }

    /// Begins a stage that is forecast to take so many `seconds`, and that lasts until the result is
    /// dropped. Work within a stage is part of it, and gets `None`.
    pub(crate) fn begin_stage(&self, seconds: f64) -> Option<Stage<'_>> {
        let mut outlook = self.outlook();
        if outlook.is_some() || seconds <= 0.0 {
            return None;
        }
        *outlook = Some(Outlook::new(self.elapsed(), seconds));
        Some(Stage { watch: self })
    }

    /// Says how many of the stage's seconds each unit of effort is worth from now on.
    pub(crate) fn set_pace(&self, pace: f64) {
        if let Some(outlook) = self.outlook().as_mut() {
            outlook.set_pace(pace);
        }
    }

    fn outlook(&self) -> MutexGuard<'_, Option<Outlook>> {
        self.outlook.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn step_counter(&self) -> StepCounter<'_> {
        self.started.get_or_init(Instant::now);
        StepCounter { watch: self, steps: 0, heavy_steps: 0 }
    }

    pub(crate) fn reservation(&self) -> MemoryReservation<'_> {
        MemoryReservation { watch: self, bytes: 0 }
    }
}

impl fmt::Debug for Watch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = out.debug_struct("Watch");
        fields.field("memory_limit", &self.memory_limit).field("time_limit", &self.time_limit);
        fields.finish_non_exhaustive()
    }
}

/// A stage of work whose progress is shown.
pub struct Stage<'w> {
    watch: &'w Watch,
}

impl Drop for Stage<'_> {
    fn drop(&mut self) {
        *self.watch.outlook() = None;
    }
}

/// Counts the steps of a tight loop and checks the watch now and then.
pub struct StepCounter<'w> {
    watch: &'w Watch,
    steps: u64,
    /// How many of the `steps` were heavy.
    heavy_steps: u64,
}

impl StepCounter<'_> {
    /// A step that counts for more in the progress than others of the same engine.
    #[inline(always)]
    pub fn heavy_step(&mut self) -> Result<(), Stopped> {
        self.heavy_steps += 1;
        self.add(1)
    }

    #[inline(always)]
    pub fn step(&mut self) -> Result<(), Stopped> {
        self.add(1)
    }

    #[inline(always)]
    pub fn add(&mut self, steps: usize) -> Result<(), Stopped> {
        self.steps += steps as u64;
        if self.steps < STRIDE { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Stopped> {
        let steps = std::mem::take(&mut self.steps);
        self.watch.steps.fetch_add(steps, Relaxed);
        let effort = steps + (HEAVY_STEP - 1) * std::mem::take(&mut self.heavy_steps);
        if let Some(outlook) = self.watch.outlook().as_mut() {
            outlook.add_effort(effort);
        }
        self.watch.check()
    }
}

/// Memory that counts against the limit until this is dropped.
pub struct MemoryReservation<'w> {
    watch: &'w Watch,
    bytes: u64,
}

impl MemoryReservation<'_> {
    /// Asks for `bytes` in all. Call it before allocating them.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Stopped> {
        let (memory, bytes) = (&self.watch.memory, bytes as u64);
        let limit = self.watch.memory_limit.unwrap_or(u64::MAX);
        let changed = |used: u64| (used - self.bytes).checked_add(bytes).filter(|&it| it <= limit);
        memory
            .fetch_update(Relaxed, Relaxed, changed)
            .map_err(|_| self.watch.stopped(Cause::Memory))?;
        self.bytes = bytes;
        Ok(())
    }

    /// Asks for room for a hash map to take one more entry, whose value has `heap` further bytes.
    pub fn fit<K, V>(
        &mut self,
        map: &mut rustc_hash::FxHashMap<K, V>,
        heap: usize,
    ) -> Result<(), Stopped>
    where
        K: Eq + std::hash::Hash,
    {
        if map.len() == map.capacity() {
            // While it doubles, the old slots and the new exist together.
            let slots = map.capacity().max(4) * 8 / 7;
            self.resize(slots * (3 * (size_of::<(K, V)>() + 1) + 2 * heap))?;
            map.try_reserve(1).map_err(|_| self.watch.stopped(Cause::Memory))?;
        }
        Ok(())
    }

    /// Makes room for `more` items in a vector, which is all that this reservation is for.
    #[inline]
    pub fn grow<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
        if items.capacity() - items.len() < more {
            let more = more.max(items.len() / 8).max(1024);
            self.resize((items.len() + more) * size_of::<T>())?;
            items.try_reserve_exact(more).map_err(|_| self.watch.stopped(Cause::Memory))?;
        }
        Ok(())
    }

    /// A vector of `length` copies, or a stop if the system has no room for it.
    pub fn filled<T: Clone>(&self, length: usize, value: T) -> Result<Vec<T>, Stopped> {
        let mut items = Vec::new();
        items.try_reserve_exact(length).map_err(|_| self.watch.stopped(Cause::Memory))?;
        items.resize(length, value);
        Ok(items)
    }
}

impl Drop for MemoryReservation<'_> {
    fn drop(&mut self) {
        self.watch.memory.fetch_sub(self.bytes, Relaxed);
    }
}
