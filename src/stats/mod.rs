//! The tables of exact statistics, as rows. Each function fails only if its [`Watch`] stops it.
//!
//! ```
//! use pentalpha::{Board, Method, Options, Puzzle, Watch, stats};
//!
//! let puzzle = Puzzle::new(Board::classic(), Options::default())?;
//! let sizes = stats::sizes(&puzzle, Method::Fast, &Watch::new())?;
//! assert_eq!((sizes[8].counters, sizes[8].random.out_of()), (9, &40_320_u32.into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chance;
mod grid;
pub(crate) mod hint;
mod retrace;
mod sizes;
mod stars;
mod strategies;

pub use chance::Chance;
pub use grid::{EndRow, GridRow, StartRow, ends, grid, starts};
pub(crate) use hint::{Hint, hint};
pub use retrace::{RetraceRow, retrace};
pub use sizes::{SizeRow, sizes};
pub use stars::{BoardRow, board, stars};
pub use strategies::{Strategy, StrategyRow, strategies};

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::limits::{Stopped, Watch};
use crate::rules::Puzzle;
use crate::search::{Demand, Method, SequenceCounts, count_by_size};

/// The numbers of counters that a table has rows for: the one asked for, or else all.
fn size_range(puzzle: &Puzzle) -> RangeInclusive<usize> {
    puzzle.options().counters.map_or(1..=puzzle.board().size(), |only| only..=only)
}

/// Counts that serve each of [`size_range`] and each first move.
fn sequence_counts<'w>(puzzle: &Puzzle, watch: &'w Watch) -> SequenceCounts<'w> {
    let demand = if size_range(puzzle).count() == 1 { Demand::Branches } else { Demand::SizesFrom(1) };
    SequenceCounts::new(
        &puzzle.with_counters(*size_range(puzzle).end()),
        puzzle.position(),
        demand,
        watch,
    )
}

/// The number of solutions for each of [`size_range`].
fn counts_by_size(
    puzzle: &Puzzle,
    counts: &mut SequenceCounts,
    method: Method,
) -> Result<Vec<BigUint>, Stopped> {
    let sizes = size_range(puzzle);
    match method {
        Method::Fast => sizes.map(|size| puzzle.with_counters(size).count_with(counts)).collect(),
        Method::Dfs => {
            let visited = count_by_size(&puzzle.with_counters(*sizes.end()), counts.watch())?;
            Ok(sizes.map(|size| visited[size].into()).collect())
        }
    }
}
