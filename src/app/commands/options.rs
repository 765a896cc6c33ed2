//! The options that the commands share: limits, output and method.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::limit_args::LimitArgs;
use super::setup::PuzzleArgs;
use super::work::Work;
use crate::board::Board;
use crate::explain::words;
use crate::io::exit::{Failure, say};
use crate::io::format;
use crate::io::output::{Output, refuse_overwriting};
use crate::rules::Puzzle;
use crate::search::Method;

/// The options that every command with one result takes.
#[derive(Clone, clap::Args)]
pub struct CommonArgs {
    /// Write to this file instead of the screen
    ///
    /// The end of its name, such as .csv, chooses the format. If the command fails or meets a
    /// limit, a file that already has this name is left as it was.
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum MethodArg {
    /// Use the shortcuts, which are exact
    #[default]
    Fast,
    /// Try every sequence of moves in turn; this is slow, and serves as a check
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

impl CommonArgs {
    /// Checks everything that can be checked before the work begins.
    pub fn start(&self) -> Result<(Puzzle, Work, Output), Failure> {
        let (work, board, out) = self.prepare()?;
        Ok((self.puzzle_on(self.puzzle.labelled(board)?, &work)?, work, out))
    }

    /// As [`Self::start`], for a command that brings its own boards.
    pub fn start_without_a_board(&self) -> Result<(Work, Output), Failure> {
        let (work, _, out) = self.prepare()?;
        Ok((work, out))
    }

    /// As [`Self::start`], up to the board under its own names.
    pub fn prepare(&self) -> Result<(Work, Board, Output), Failure> {
        let (work, (board, notes)) = (Work::start(&self.limits)?, self.puzzle.board()?);
        notes.iter().for_each(|note| work.note(note));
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

    /// The format that is `given`, or that the output's name gives, or else the `default`.
    pub fn format<F: clap::ValueEnum>(&self, given: Option<F>, default: F) -> Result<F, Failure> {
        format::choose(given, self.output.as_deref(), default)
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
