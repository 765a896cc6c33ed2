//! Solutions for each number of counters and each named start.

use num_bigint::BigUint;

use super::{Sizes, counts_by_size, size_range};
use crate::board::Point;
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Puzzle};
use crate::search::{Method, SequenceCounts};

/// The solutions with one number of counters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridRow {
    /// The counters placed.
    pub counters: usize,
    /// The solutions with any start.
    pub all: BigUint,
    /// The solutions with each named start, in the board's order.
    pub by_start: Vec<BigUint>,
}

/// The solutions with one number of counters and one named start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartRow {
    /// The counters placed.
    pub counters: usize,
    /// Where the first counter lands.
    pub start: Point,
    /// Sequences of moves.
    pub solutions: BigUint,
    /// Orders of landing.
    pub landing_orders: BigUint,
}

/// A row for each number of counters, or for the one that the options name.
pub fn grid(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Vec<GridRow>, Stopped> {
    grid_of(puzzle, size_range(puzzle), method, watch)
}

pub fn grid_of(
    puzzle: &Puzzle,
    sizes: Sizes,
    method: Method,
    watch: &Watch,
) -> Result<Vec<GridRow>, Stopped> {
    let mut counts = SequenceCounts::for_sizes(puzzle, puzzle.position(), sizes.clone(), watch);
    if method == Method::Fast {
        counts.expect_branches(puzzle, puzzle.position(), 0)?;
    }
    let mut column = |variant: Option<&Puzzle>| match variant {
        Some(variant) => counts_by_size(variant, &sizes, &mut counts, method),
        None => Ok(sizes.clone().map(|_| BigUint::ZERO).collect()),
    };
    let columns = puzzle.board().points().map(|start| column(starting_on(puzzle, start).as_ref()));
    let columns = columns.collect::<Result<Vec<_>, _>>()?;
    // Naming a start gives up symmetries, so only then is the total not the sum.
    let totals = puzzle.options().up_to_symmetry.then(|| column(Some(puzzle))).transpose()?;
    let rows = sizes.enumerate().map(|(row, counters)| {
        let mut by_start: Vec<_> = columns.iter().map(|column| column[row].clone()).collect();
        let mut all = totals.as_ref().map_or_else(|| by_start.iter().sum(), |it| it[row].clone());
        if counters == puzzle.opening().played {
            // Making no move is one solution, and it has no start.
            by_start.fill(BigUint::ZERO);
            all = u8::from(puzzle.options().after.is_empty()).into();
        }
        GridRow { counters, all, by_start }
    });
    Ok(rows.collect())
}

/// The puzzle with this named start, unless its options rule that out.
fn starting_on(puzzle: &Puzzle, start: Point) -> Option<Puzzle> {
    let (_, landings) = puzzle.permitted(puzzle.opening());
    let is_possible = ((landings & puzzle.opening().empty) - puzzle.leave()).contains(start);
    is_possible.then(|| puzzle.varied(|options| options.start = Some(start)))
}

/// The [`grid`] in long form, for moves and for landings.
pub fn starts(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Vec<StartRow>, Stopped> {
    starts_of(puzzle, size_range(puzzle), method, watch)
}

pub fn starts_of(
    puzzle: &Puzzle,
    sizes: Sizes,
    method: Method,
    watch: &Watch,
) -> Result<Vec<StartRow>, Stopped> {
    let grid = |distinct| {
        grid_of(&puzzle.varied(|it| it.distinct = distinct), sizes.clone(), method, watch)
    };
    let sizes = grid(Distinct::Moves)?.into_iter().zip(grid(Distinct::Landings)?);
    let rows = sizes.flat_map(|(GridRow { counters, by_start, .. }, orders)| {
        let cells = puzzle.board().points().zip(by_start).zip(orders.by_start);
        cells.map(move |((start, solutions), landing_orders)| StartRow {
            counters,
            start,
            solutions,
            landing_orders,
        })
    });
    Ok(rows.collect())
}
