//! Exact tables, strategies and hints.

mod chance;
mod grid;
mod hint;
mod retrace;
mod sizes;
mod stars;
mod strategies;

pub use chance::Chance;
pub use grid::{Grid, starts_table};
pub use hint::{Hint, hint, solutions_after_each_move};
pub use retrace::Retrace;
pub use sizes::Sizes;
pub use stars::stars_table;
pub use strategies::{Strategies, Strategy};

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::rules::Puzzle;
use crate::search::{Demand, Method, Stopped, Watch, Ways, count_by_size};

/// The numbers of counters that a table has rows for: the one asked for, or else all.
fn sizes(puzzle: &Puzzle) -> RangeInclusive<usize> {
    puzzle.options().counters.map_or(1..=puzzle.board().size(), |only| only..=only)
}

/// Counts that serve each of [`sizes`] and each first move.
fn ways_for_sizes<'w>(puzzle: &Puzzle, watch: &'w Watch) -> Ways<'w> {
    let demand = if sizes(puzzle).count() == 1 { Demand::Branches } else { Demand::EverySize };
    Ways::new(&puzzle.with_counters(*sizes(puzzle).end()), puzzle.root(), demand, watch)
}

/// The number of solutions for each of [`sizes`].
fn counts_by_size(
    puzzle: &Puzzle,
    ways: &mut Ways,
    method: Method,
) -> Result<Vec<BigUint>, Stopped> {
    let sizes = sizes(puzzle);
    match method {
        Method::Fast => sizes.map(|size| puzzle.with_counters(size).count_with(ways)).collect(),
        Method::Plain => {
            let counts = count_by_size(&puzzle.with_counters(*sizes.end()), ways.watch())?;
            Ok(sizes.map(|size| counts[size].into()).collect())
        }
    }
}
