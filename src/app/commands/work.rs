//! What every command needs round its work: output, notes, threads, limits and progress.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::HumanDuration;

use super::limit_args::LimitArgs;
use super::machine::memory_budget;
use super::setup::{BARE_POINTS_NOTE, start_from_advice};
use super::stops::{self, extent};
use crate::explain::words;
use crate::io::exit::{Failure, Outcome, say};
use crate::io::output::Output;
use crate::io::progress::ProgressBar;
use crate::limits::{Cause, Progress, Stopped, Watch};
use crate::notation::Sequence;
use crate::rules::{Move, Puzzle};
use crate::search::{Figure, Forecast};

/// The work that one table of a report may take. Unlike a time, it is the same on every machine.
const STAGE_STEPS: u64 = 20_000_000;
const STAGE_MEMORY: u64 = 2 << 30;

/// A command at work.
pub struct Work {
    pub watch: Watch,
    /// When the time limit is reached, for what waits on input and cannot look at the watch.
    pub deadline: Option<Instant>,
    bar: Arc<ProgressBar>,
    pub quiet: bool,
    threads: Option<usize>,
    memory: u64,
    time_limit: Option<Duration>,
}

fn shown_on(
    bar: &Arc<ProgressBar>,
    memory: u64,
    time_limit: Option<Duration>,
    most_steps: impl Fn(&Progress) -> u64 + Send + Sync + 'static,
) -> Watch {
    let bar = Arc::clone(bar);
    let watch = Watch::new().memory_limit(memory).time_limit(time_limit.unwrap_or(Duration::MAX));
    watch.on_progress(move |progress| {
        bar.update(progress.done, || outlook(progress));
        if progress.steps > most_steps(progress) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })
}

/// How far the work is, and how long it will still take where that is known.
fn outlook(progress: &Progress) -> String {
    let percent = progress.done.map(|done| format!("{:.0}%, ", 100.0 * done));
    let left = progress
        .left
        .map(|left| format!("about {} left, ", HumanDuration(left.max(Duration::from_secs(1)))));
    percent.into_iter().chain(left).chain([extent(progress)]).collect()
}

impl Work {
    pub fn start(limits: &LimitArgs) -> Result<Self, Failure> {
        if let Some(threads) = limits.threads {
            let started = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            started.map_err(|error| {
                Failure::invalid(format!(
                    "cannot start {threads} threads ({error}); lower --threads"
                ))
            })?;
        }
        let (bar, memory) = (
            Arc::new(ProgressBar::new(limits.quiet)),
            memory_budget(limits.memory, limits.threads),
        );
        let watch = shown_on(&bar, memory, limits.time_limit, |_| u64::MAX);
        let deadline = limits.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Ok(Self {
            watch,
            deadline,
            bar,
            quiet: limits.quiet,
            threads: limits.threads,
            memory,
            time_limit: limits.time_limit,
        })
    }

    /// A watch for one stage of several, which gets its share of the time that is left.
    pub fn watch_for_stage(&self, spent: Duration, stages_left: u32) -> Watch {
        match self.time_limit.map(|limit| limit.saturating_sub(spent) / stages_left) {
            None => shown_on(&self.bar, self.memory.min(STAGE_MEMORY), None, |_| STAGE_STEPS),
            share => shown_on(&self.bar, self.memory, share, |_| u64::MAX),
        }
    }

    /// A watch for a search that might never end. It gets an allowance of steps, which is the same
    /// on every machine, unless there is a time limit.
    pub fn watch_for_search(&self, allowance: fn(&Progress) -> u64) -> Watch {
        let left = self.deadline.map(|it| it.saturating_duration_since(Instant::now()));
        shown_on(&self.bar, self.memory, left, move |it| {
            if left.is_some() { u64::MAX } else { allowance(it) }
        })
    }

    /// A watch with its own clock, for one of several boards that are counted at once. Its progress
    /// is shown under the board's `name` whenever it `is_shown`.
    pub fn watch_for_board(
        &self,
        sharers: usize,
        name: &str,
        is_shown: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Watch {
        let watch = Watch::new().memory_limit(self.memory / sharers as u64);
        let (bar, name) = (Arc::clone(&self.bar), name.to_owned());
        watch.time_limit(self.time_limit.unwrap_or(Duration::MAX)).on_progress(move |progress| {
            if is_shown() {
                bar.update(progress.done, || format!("{name}: {}", outlook(progress)));
            }
            ControlFlow::Continue(())
        })
    }

    /// How a command ends whose work on these `figures` was stopped. A refusal says what is in reach.
    pub fn failure_of(&self, stopped: Stopped, puzzle: &Puzzle, figures: &[Figure]) -> Failure {
        if stopped.memory_needed.is_none() || figures.is_empty() {
            return stopped.into();
        }
        let watch = Watch::new().memory_limit(self.memory);
        let reach = Forecast::new(puzzle, figures, &watch).reach();
        reach.map_or_else(|_| stopped.into(), |reach| stops::refusal(stopped, &reach))
    }

    /// `--threads`, or one for each core.
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// Shows how far the work has got.
    pub fn show(&self, message: impl FnOnce() -> String) {
        self.bar.update(None, message);
    }

    /// Has the progress shown under this name from now on.
    pub fn name_the_board(&self, name: &str) {
        self.bar.set_subject(name);
    }

    /// Prints results while the work goes on.
    pub fn without_bar<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.hidden_during(print)
    }

    pub fn note(&self, note: impl Display) {
        self.remark(format_args!("note: {note}"));
    }

    /// Says what may have changed the result, even with `--quiet`.
    pub fn warn(&self, warning: impl Display) {
        self.bar.clear();
        say(format_args!("warning: {warning}"));
    }

    pub fn remark(&self, remark: impl Display) {
        if !self.quiet {
            self.without_bar(|| say(remark));
        }
    }

    /// The seed that was given, or else a new one, which is reported.
    pub fn seed(&self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 32;
            self.note(format_args!("to repeat this, add --seed {seed}"));
            seed
        })
    }

    /// Gives the reason when the answer is zero.
    pub fn explain_if_unsolvable(&self, puzzle: &Puzzle) {
        if !puzzle.is_solvable() {
            self.note(format_args!("no solution: {}", words::why_no_solution(puzzle)));
        }
    }

    /// The whole attempt that the typed moves stand for.
    pub fn attempt(&self, puzzle: &Puzzle, typed: &Sequence) -> Result<Vec<Move>, Failure> {
        if typed.has_landings() {
            self.note(BARE_POINTS_NOTE);
        }
        if let Some(advice) = start_from_advice(puzzle, typed) {
            self.note(advice);
        }
        let played = puzzle.legal_sequence(&puzzle.whole_attempt(typed));
        let played = played.map_err(|why| Failure::invalid(format!("the moves given: {why}")))?;
        Ok(puzzle.with_forced(&played).to_vec())
    }

    /// Takes the progress bar away for good, before results are printed.
    pub fn end_progress(&self) {
        self.bar.retire();
    }

    /// Writes a result that is complete.
    pub fn deliver(
        &self,
        out: Output,
        write: impl FnOnce(&mut Output) -> io::Result<()>,
    ) -> Result<Outcome, Failure> {
        self.deliver_as(Ok(Outcome::Answered), out, write)
    }

    /// Writes the result of a command that has this `ending`, which may be a limit.
    pub fn deliver_as(
        &self,
        ending: Result<Outcome, Failure>,
        mut out: Output,
        write: impl FnOnce(&mut Output) -> io::Result<()>,
    ) -> Result<Outcome, Failure> {
        self.end_progress();
        write(&mut out)?;
        out.finish_as(ending)
    }
}

/// How a command ends whose `search` was stopped, once it has given what was found.
pub fn gave_up(search: &str, stopped: Stopped, advice: &str) -> Failure {
    let (at, flag) = match stopped.cause {
        Cause::Memory => ("the memory limit", "more --memory"),
        Cause::Time => ("the time limit", "a longer --time-limit"),
        Cause::Cancelled => {
            ("the end of its allowance of steps", "a --time-limit, such as 5m, to let it go on")
        }
    };
    Failure::Limit(format!("{search} gave up at {at}; give {flag}, or {advice}"))
}
