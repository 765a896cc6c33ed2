//! `pentalpha challenge`, and the `--challenges` of other commands.

use std::path::Path;
use std::time::Instant;

use crate::challenge::ChallengeSet;
use crate::cli::exit::Failure;
use crate::io::input::Lines;
use crate::rules::{Distinct, Puzzle};

/// Reads a set for the puzzle's board, which is all that the puzzle's options may describe.
pub fn open_set(
    path: &Path,
    puzzle: &Puzzle,
    deadline: Option<Instant>,
) -> Result<ChallengeSet, Failure> {
    refuse_options(puzzle)?;
    ChallengeSet::read(puzzle.board(), Lines::open_until(path, deadline)?)
}

fn refuse_options(puzzle: &Puzzle) -> Result<(), Failure> {
    let options = puzzle.options();
    let given = [
        ("--counters", options.counters.is_some()),
        ("--start", options.start.is_some()),
        ("--start-from", options.start_from.is_some()),
        ("--placed", !options.placed.is_empty()),
        ("--covered", !options.covered.is_empty()),
        ("--leave", !options.leave.is_empty()),
        ("--after", !options.after.is_empty()),
        ("--distinct", options.distinct != Distinct::Moves),
        ("--up-to-symmetry", options.up_to_symmetry),
    ];
    given.iter().find(|(_, is_given)| *is_given).map_or(Ok(()), |(flag, _)| {
        Err(Failure::invalid(format!(
            "each challenge sets its own puzzle, so leave out {flag}; --board and --labels apply"
        )))
    })
}
