//! The tables of exact statistics, as rows. Each function fails only if its [`Watch`] stops it.
//!
//! ```
//! use pentalpha::{Board, Method, Options, Puzzle, Watch, stats};
//!
//! let puzzle = Puzzle::new(Board::classic(), Options::default())?;
//! let sizes = stats::sizes(&puzzle, Method::Fast, &Watch::new())?;
//! assert_eq!(sizes[8].counters, 9);
//! assert_eq!(sizes[8].random.to_string(), "1/40320");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ends;
mod grid;
pub(crate) mod hint;
mod retrace;
pub(crate) mod schedule;
mod sizes;
mod stars;
mod strategies;

pub use ends::{EndRow, ends};
pub use grid::{GridRow, StartRow, grid, starts};
pub(crate) use grid::{grid_of, starts_of};
pub(crate) use hint::{Hint, hint};
pub use retrace::{RetraceRow, retrace};
pub(crate) use sizes::sizes_of;
pub use sizes::{SizeRow, sizes};
pub(crate) use stars::every_star;
pub use stars::{BoardRow, board, stars};
pub use strategies::{Strategy, StrategyRow, strategies};

pub use crate::search::chances::Chance;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::limits::{Stopped, Watch};
use crate::rules::Puzzle;
use crate::search::{Method, SequenceCounts, count_by_size};

/// The numbers of counters that a table has rows for.
pub(crate) type Sizes = RangeInclusive<usize>;

/// The size that is asked for, or else all.
pub(crate) fn size_range(puzzle: &Puzzle) -> Sizes {
    puzzle.options().counters.map_or(1..=puzzle.board().size(), |only| only..=only)
}

/// Counts that are ready for the total of each of the `sizes`.
fn total_counts<'w>(
    puzzle: &Puzzle,
    sizes: &Sizes,
    method: Method,
    watch: &'w Watch,
) -> Result<SequenceCounts<'w>, Stopped> {
    let mut counts = SequenceCounts::for_sizes(puzzle, puzzle.position(), sizes.clone(), watch);
    if method == Method::Fast {
        puzzle.expect_total(&mut counts)?;
    }
    Ok(counts)
}

/// The number of solutions for each of the `sizes`.
fn counts_by_size(
    puzzle: &Puzzle,
    sizes: &Sizes,
    counts: &mut SequenceCounts,
    method: Method,
) -> Result<Vec<BigUint>, Stopped> {
    let sizes = sizes.clone();
    match method {
        Method::Fast => sizes.map(|size| puzzle.with_counters(size).count_with(counts)).collect(),
        Method::Dfs => {
            let visited = count_by_size(&puzzle.with_counters(*sizes.end()), counts.watch())?;
            Ok(sizes.map(|size| visited[size].into()).collect())
        }
    }
}

/// As [`counts_by_size`], where nothing else will be asked.
pub(crate) fn totals(
    puzzle: &Puzzle,
    sizes: &Sizes,
    method: Method,
    watch: &Watch,
) -> Result<Vec<BigUint>, Stopped> {
    counts_by_size(puzzle, sizes, &mut total_counts(puzzle, sizes, method, watch)?, method)
}
