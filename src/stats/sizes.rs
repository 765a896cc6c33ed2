//! Everything about each number of counters.

use num_bigint::BigUint;

use super::{Chance, Sizes, size_range, totals};
use crate::board::MOST_POINTS;
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Move, Puzzle};
use crate::search::{Method, Play, State, Weight, sweep};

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
    /// Sequences after which no move is left.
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
    let column = |distinct, up_to_symmetry| -> Result<Vec<BigUint>, Stopped> {
        let variant = largest.varied(|options| {
            (options.distinct, options.up_to_symmetry) = (distinct, up_to_symmetry);
        });
        totals(&variant, &sizes, method, watch)
    };
    let solutions = column(Distinct::Moves, false)?;
    let landing_orders = column(Distinct::Landings, false)?;
    let classes = column(Distinct::Moves, true)?;
    let follow = |only_stuck, weight| {
        sweep(
            &AnyMove { puzzle: &largest, endless: puzzle.with_counters(MOST_POINTS), only_stuck },
            State::at(puzzle.position()),
            weight,
            method,
            watch,
        )
    };
    let (reached, stuck) = (follow(false, Weight::Chance)?, follow(true, Weight::One)?);
    let rows = sizes.enumerate().map(|(row, counters)| SizeRow {
        counters,
        solutions: solutions[row].clone(),
        landing_orders: landing_orders[row].clone(),
        up_to_symmetry: classes[row].clone(),
        positions: reached[counters].positions.clone(),
        stuck: stuck[counters].weight.to_integer(),
        random: Chance(reached[counters].weight.clone()),
    });
    Ok(rows.collect())
}

/// Play that takes any legal move, counted by the number of counters placed.
struct AnyMove<'p> {
    puzzle: &'p Puzzle,
    /// The same with no lack of counters.
    endless: Puzzle,
    only_stuck: bool,
}

impl Play for AnyMove<'_> {
    fn puzzle(&self) -> &Puzzle {
        self.puzzle
    }

    fn choices(&self, state: State, next: &mut Vec<(Move, State)>) -> usize {
        let moves = self.puzzle.legal_moves(state.position);
        next.extend(moves.map(|legal| (legal, State::at(state.position.covering(legal.to)))));
        next.len()
    }

    fn bucket(&self, state: State) -> Option<usize> {
        let is_stuck = || self.endless.legal_moves(state.position).next().is_none();
        (!self.only_stuck || is_stuck()).then_some(state.position.played)
    }
}
