//! Everything about each number of counters.

use num_bigint::BigUint;

use super::{Chance, Sizes, counts_by_size, size_range, total_counts, totals};
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Puzzle};
use crate::search::{Method, chances};

/// The figures for one number of counters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SizeRow {
    /// The counters placed.
    pub counters: usize,
    /// Sequences of moves.
    pub solutions: BigUint,
    /// Orders of landing.
    pub landing_orders: BigUint,
    /// Classes of sequences under the puzzle's symmetries.
    pub up_to_symmetry: BigUint,
    /// Distinct sets of covered points.
    pub positions: BigUint,
    /// Sequences after which no move is left. Those that place the most counters that fit are among them.
    pub stuck: BigUint,
    /// The chance that random play gets this far.
    pub random: Chance,
}

/// A row for each number of counters, or for the one that the options name.
pub fn sizes(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Vec<SizeRow>, Stopped> {
    sizes_of(puzzle, size_range(puzzle), method, watch)
}

pub fn sizes_of(
    puzzle: &Puzzle,
    sizes: Sizes,
    method: Method,
    watch: &Watch,
) -> Result<Vec<SizeRow>, Stopped> {
    let largest = puzzle.with_counters(*sizes.end());
    let variant = |distinct, up_to_symmetry| {
        largest.varied(|options| {
            options.distinct = distinct;
            options.up_to_symmetry = up_to_symmetry;
        })
    };
    let sequences = variant(Distinct::Moves, false);
    let classes = variant(Distinct::Moves, true);
    // Both columns of moves come from the same counts, whose memory is freed before the next column.
    let mut counts = total_counts(&sequences, &sizes, method, watch)?;
    let solutions = counts_by_size(&sequences, &sizes, &mut counts, method)?;
    let up_to_symmetry = counts_by_size(&classes, &sizes, &mut counts, method)?;
    drop(counts);
    let landing_orders = totals(&variant(Distinct::Landings, false), &sizes, method, watch)?;
    let reached = chances::reached(puzzle, sizes.clone(), method, watch)?;
    let rows = sizes.zip(reached).enumerate().map(|(row, (counters, reached))| SizeRow {
        counters,
        solutions: solutions[row].clone(),
        landing_orders: landing_orders[row].clone(),
        up_to_symmetry: up_to_symmetry[row].clone(),
        positions: reached.positions,
        stuck: reached.stuck,
        random: reached.chance,
    });
    Ok(rows.collect())
}
