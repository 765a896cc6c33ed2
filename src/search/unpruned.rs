//! Counting and listing with the bare [`dfs`]: one sequence at a time, so 128 bits cannot run out.

use std::ops::Range;

use super::count::sets::canon::exact_symmetries;
use super::dfs;
use super::list::tree::Goal;
use crate::board::{Permutation, PointSet};
use crate::limits::{Cause, Stopped, Watch};
use crate::rules::{Distinct, Move, Puzzle};

/// For each number of counters up to the puzzle's, the sequences visited.
pub fn count_by_size(puzzle: &Puzzle, watch: &Watch) -> Result<Vec<u128>, Stopped> {
    let mut counts = vec![0; puzzle.counters() + 1];
    first_of_each_class::<Stopped>(puzzle, watch, |moves, _| {
        counts.get_mut(puzzle.opening().played + moves.len()).into_iter().for_each(|it| *it += 1);
        Ok(true)
    })?;
    Ok(counts)
}

/// Hands `take` the `wanted` rows of the listing, and gives the number of rows that it met: all of
/// them if none is wanted.
pub fn list<E: From<Stopped>>(
    puzzle: &Puzzle,
    goal: Goal,
    wanted: Range<u128>,
    watch: &Watch,
    mut take: impl FnMut(&[Move]) -> Result<(), E>,
) -> Result<u128, E> {
    let mut rows = 0;
    first_of_each_class::<E>(puzzle, watch, |moves, can_move| {
        let down = puzzle.opening().played + moves.len();
        let is_row = match goal {
            Goal::Solutions => down == puzzle.counters(),
            Goal::DeadEnds => !can_move && !moves.is_empty() && down < puzzle.counters(),
        };
        if is_row && wanted.contains(&rows) {
            take(moves)?;
        }
        rows += u128::from(is_row);
        Ok(wanted.is_empty() || rows < wanted.end)
    })?;
    Ok(rows)
}

/// The search, without any sequence that a symmetry turns into an earlier one.
fn first_of_each_class<E: From<Stopped>>(
    puzzle: &Puzzle,
    watch: &Watch,
    mut visit: impl FnMut(&[Move], bool) -> Result<bool, E>,
) -> Result<(), E> {
    let (mut memory, mut steps) = (watch.reservation(), watch.step_counter());
    // For each length, the symmetries that leave the sequence so far as it is.
    let mut keeping = vec![Vec::new(); puzzle.board().size() + 1];
    let given = puzzle.options().after.len();
    if puzzle.options().up_to_symmetry {
        let all = exact_symmetries(&puzzle.shape(), PointSet::NONE, watch)?;
        let order = u32::try_from(&all.order).map_err(|_| watch.stopped(Cause::Memory))? as usize;
        memory.resize(order.saturating_mul(8 * size_of::<Permutation>()))?;
        keeping[given] = all.subgroup(order);
    }
    dfs::search(puzzle, &mut |moves, can_move| {
        steps.step()?;
        if let Some(&last) = moves[given..].last().filter(|_| puzzle.options().up_to_symmetry) {
            let compare_image = |map: &Permutation| match puzzle.options().distinct {
                Distinct::Moves => {
                    Move { from: map.apply(last.from), to: map.apply(last.to) }.cmp(&last)
                }
                Distinct::Landings => map.apply(last.to).cmp(&last.to),
            };
            let maps = keeping[moves.len() - 1].iter().copied();
            if maps.clone().any(|map| compare_image(&map).is_lt()) {
                return Ok(false);
            }
            keeping[moves.len()] = maps.filter(|map| compare_image(map).is_eq()).collect();
        }
        visit(moves, can_move)
    })
}
