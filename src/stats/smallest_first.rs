//! Working through a table from its smallest size, so that a limit keeps the rows that are known.

use std::ops::RangeInclusive;

use crate::limits::{Cause, Stopped, Watch};
use crate::rules::Puzzle;

/// Within this many moves, and this many sets and steps, costs show no steady growth.
const EARLY: (usize, u64) = (12, 5000);

/// The first size that was not finished, and why.
pub struct Unfinished {
    pub size: usize,
    pub stopped: Stopped,
}

/// Has `work_out` do all the `sizes`, in ascending runs.
///
/// All at once is quickest. If that does not fit in memory, they are taken one at a time. Time cannot
/// be had again, so under a time limit they are taken one at a time from the outset, for as long as
/// each costs more than half of all before it, so that little is lost by beginning afresh.
pub fn smallest_first(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    watch: &Watch,
    work_out: &mut dyn FnMut(RangeInclusive<usize>) -> Result<(), Stopped>,
) -> Result<(), Unfinished> {
    let (played, (mut size, largest)) = (puzzle.position().played, sizes.into_inner());
    let spent = || watch.progress().sets + watch.progress().steps;
    let (mut is_steep, mut does_rest_fit) = (true, true);
    while size <= largest {
        let is_rest = does_rest_fit && !(is_steep && watch.has_time_limit());
        let (last, before) = (if is_rest { largest } else { size }, spent());
        match work_out(size..=last) {
            Ok(()) => size = last + 1,
            Err(Stopped { cause: Cause::Memory, .. }) if last > size => does_rest_fit = false,
            Err(stopped) => return Err(Unfinished { size, stopped }),
        }
        is_steep = spent() > before + before / 2 || size <= played + EARLY.0 && spent() < EARLY.1;
    }
    Ok(())
}
