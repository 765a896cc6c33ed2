//! What every command needs round its work: output, notes, threads, limits and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use indicatif::HumanCount;

use super::machine::memory_budget;
use super::setup::{BARE_POINTS_NOTE, PuzzleArgs};
use crate::board::Board;
use crate::io::exit::{Failure, Outcome, say};
use crate::io::output::{Output, refuse_overwriting};
use crate::io::progress::ProgressBar;
use crate::io::values::{duration, up_to};
use crate::limits::{Cause, Progress, Stopped, Watch};
use crate::notation::{parse_sequence, words};
use crate::rules::{Move, Puzzle};
use crate::search::Method;

const MOST_THREADS: usize = 256;
/// The work that one table of a report may take. Unlike a time, it is the same on every machine.
const STAGE_STEPS: u64 = 20_000_000;
const STAGE_MEMORY: u64 = 2 << 30;
const LEAST_MEMORY: u64 = 1000;

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct LimitArgs {
    /// No progress bar and no notes on standard error
    #[arg(long, short)]
    quiet: bool,
    /// Threads for large counts, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_THREADS>, allow_negative_numbers = true)]
    threads: Option<usize>,
    /// Stop rather than store more than this, such as 500M or 4GiB [default: half the machine's]
    #[arg(long, value_name = "SIZE", value_parser = size, allow_hyphen_values = true)]
    memory: Option<u64>,
    /// Stop after this long, such as 30s or 5m
    #[arg(long, value_name = "DURATION", value_parser = duration, allow_hyphen_values = true)]
    time_limit: Option<Duration>,
}

/// The options that every command with one result takes.
#[derive(clap::Args)]
pub struct CommonArgs {
    /// Write to this file, whole or not at all, instead of standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum MethodArg {
    /// By stored sets and symmetry
    #[default]
    Fast,
    /// Visit every sequence one by one, by the bare rules
    Dfs,
}

impl From<MethodArg> for Method {
    fn from(method: MethodArg) -> Self {
        match method {
            MethodArg::Fast => Self::Fast,
            MethodArg::Dfs => Self::Dfs,
        }
    }
}

fn size(text: &str) -> Result<u64, String> {
    let bytes = text.trim().parse().ok().map(|size: ByteSize| size.as_u64());
    let bytes = bytes.filter(|bytes| (LEAST_MEMORY..1 << 60).contains(bytes));
    bytes.ok_or_else(|| "give a size with its unit, from 1K to 1000P, such as 500M or 4GiB".into())
}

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

impl LimitArgs {
    pub fn start(&self) -> Result<Work, Failure> {
        if let Some(threads) = self.threads {
            let started = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
            started.map_err(|error| {
                Failure::invalid(format!(
                    "cannot start {threads} threads ({error}); lower --threads"
                ))
            })?;
        }
        let (bar, memory) =
            (Arc::new(ProgressBar::new(self.quiet)), memory_budget(self.memory, self.threads));
        let watch = shown_on(&bar, memory, self.time_limit, u64::MAX);
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Ok(Work {
            watch,
            deadline,
            bar,
            quiet: self.quiet,
            threads: self.threads,
            memory,
            time_limit: self.time_limit,
        })
    }
}

fn shown_on(
    bar: &Arc<ProgressBar>,
    memory: u64,
    time_limit: Option<Duration>,
    most_steps: u64,
) -> Watch {
    let bar = Arc::clone(bar);
    let watch = Watch::new().memory_limit(memory).time_limit(time_limit.unwrap_or(Duration::MAX));
    watch.on_progress(move |progress| {
        bar.update(progress.done, || extent(progress));
        if progress.steps > most_steps { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

impl CommonArgs {
    /// Checks everything that can be checked before the work begins.
    pub fn start(&self) -> Result<(Puzzle, Work, Output), Failure> {
        let (work, board, out) = self.prepare()?;
        Ok((self.puzzle_on(self.puzzle.labelled(board)?, &work)?, work, out))
    }

    /// As [`Self::start`], up to the board under its own names.
    pub fn prepare(&self) -> Result<(Work, Board, Output), Failure> {
        let (work, board) = (self.limits.start()?, self.puzzle.board()?);
        self.puzzle.board_file().map_or(Ok(()), |file| self.protect(file))?;
        Ok((work, board, Output::open(self.output.as_deref())?))
    }

    /// The puzzle on a board that has its labels. Its notes are shown.
    pub fn puzzle_on(&self, board: Board, work: &Work) -> Result<Puzzle, Failure> {
        let (puzzle, notes) = self.puzzle.puzzle_on(board)?;
        if !work.quiet && io::stderr().is_terminal() {
            say(format_args!("{}: {}", puzzle.board().name(), words::counters(puzzle.counters())));
        }
        notes.iter().for_each(|note| work.note(note));
        Ok(puzzle)
    }

    /// Refuses an output that would replace this input.
    pub fn protect(&self, input: &Path) -> io::Result<()> {
        refuse_overwriting(self.output.as_deref(), input)
    }

    /// Whether results appear on the terminal as they are found.
    pub fn streams_to_terminal(&self) -> bool {
        self.output.is_none() && io::stdout().is_terminal()
    }
}

impl Work {
    /// A watch for one stage of several, which gets its share of the time that is left.
    pub fn watch_for_stage(&self, spent: Duration, stages_left: u32) -> Watch {
        match self.time_limit.map(|limit| limit.saturating_sub(spent) / stages_left) {
            None => shown_on(&self.bar, self.memory.min(STAGE_MEMORY), None, STAGE_STEPS),
            share => shown_on(&self.bar, self.memory, share, u64::MAX),
        }
    }

    /// A watch with its own clock and no progress, for one of several pieces that run at once.
    pub fn watch_for_one_of(&self, sharers: usize) -> Watch {
        let watch = Watch::new().memory_limit(self.memory / sharers as u64);
        watch.time_limit(self.time_limit.unwrap_or(Duration::MAX))
    }

    /// `--threads`, or one for each core.
    pub fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// Shows how far the work has got.
    pub fn show(&self, message: impl FnOnce() -> String) {
        self.bar.update(None, message);
    }

    pub fn note(&self, note: impl Display) {
        self.remark(format_args!("note: {note}"));
    }

    pub fn remark(&self, remark: impl Display) {
        if !self.quiet {
            self.bar.clear();
            say(remark);
        }
    }

    /// Gives the reason when the answer is zero.
    pub fn explain_if_unsolvable(&self, puzzle: &Puzzle) {
        if !puzzle.is_solvable() {
            self.note(format_args!("no solution: {}", words::why_no_solution(puzzle)));
        }
    }

    /// The whole attempt that the typed arguments stand for.
    pub fn attempt(&self, puzzle: &Puzzle, arguments: &[String]) -> Result<Vec<Move>, Failure> {
        let typed = parse_sequence(puzzle.board(), &arguments.join(" "));
        if typed.has_landings() {
            self.note(BARE_POINTS_NOTE);
        }
        let played = puzzle.legal_sequence(&puzzle.whole_attempt(&typed));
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
        mut out: Output,
        write: impl FnOnce(&mut Output) -> io::Result<()>,
    ) -> Result<Outcome, Failure> {
        self.end_progress();
        write(&mut out)?;
        out.finish()?;
        Ok(Outcome::Answered)
    }
}

fn extent(progress: &Progress) -> String {
    match progress.sets {
        0 => format!("{} steps taken", HumanCount(progress.steps)),
        sets => format!(
            "{} sets stored, {} of memory in use",
            HumanCount(sets),
            ByteSize(progress.memory)
        ),
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        let progress = stopped.progress;
        let stage = progress
            .done
            .map(|done| format!(", {:.0}% of the way through its layers", done * 100.0));
        let flag = if stopped.cause == Cause::Memory {
            "--memory (on a machine that has it)"
        } else {
            "--time-limit"
        };
        Self::Limit(format!(
            "{stopped} after {:.1} s: {}{}.\nTry a larger {flag} or a smaller board. A few --counters, \
             or the most that fit, cost far less than the sizes between.",
            progress.elapsed.as_secs_f64(),
            extent(&progress),
            stage.unwrap_or_default(),
        ))
    }
}
