//! Everything about each number of counters.

use num_bigint::BigUint;

use super::{Chance, counts_by_size, sizes, ways_for_sizes};
use crate::board::Shape;
use crate::io::table::{Cell, Table};
use crate::rules::{Distinct, Puzzle};
use crate::search::{Method, Play, State, Stopped, Watch, Weight, sweep};

pub struct SizeRow {
    pub counters: usize,
    pub solutions: BigUint,
    pub landing_orders: BigUint,
    pub up_to_symmetry: BigUint,
    pub positions: BigUint,
    pub stuck: BigUint,
    pub random: Chance,
}

pub struct Sizes(pub Vec<SizeRow>);

impl Sizes {
    pub fn new(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Self, Stopped> {
        let largest = puzzle.with_counters(*sizes(puzzle).end());
        let column = |distinct, up_to_symmetry| -> Result<Vec<BigUint>, Stopped> {
            let variant = largest.varied(|options| {
                (options.distinct, options.up_to_symmetry) = (distinct, up_to_symmetry);
            });
            counts_by_size(&variant, &mut ways_for_sizes(&variant, watch), method)
        };
        let solutions = column(Distinct::Moves, false)?;
        let landing_orders = column(Distinct::Landings, false)?;
        let classes = column(Distinct::Moves, true)?;
        let follow = |only_stuck, weight| {
            sweep(
                &AnyMove { puzzle: &largest, only_stuck },
                State::at(puzzle.root()),
                weight,
                method,
                watch,
            )
        };
        let (reached, stuck) = (follow(false, Weight::Chance)?, follow(true, Weight::One)?);
        let rows = sizes(puzzle).enumerate().map(|(row, counters)| SizeRow {
            counters,
            solutions: solutions[row].clone(),
            landing_orders: landing_orders[row].clone(),
            up_to_symmetry: classes[row].clone(),
            positions: reached[counters].positions.clone(),
            stuck: stuck[counters].weight.to_integer(),
            random: Chance(reached[counters].weight.clone()),
        });
        Ok(Self(rows.collect()))
    }

    pub fn table(&self) -> Table {
        let columns = [
            "counters",
            "solutions",
            "landing_orders",
            "solutions_up_to_symmetry",
            "positions",
            "stuck",
            "random_wins",
            "random_out_of",
            "random_chance",
        ];
        let rows = self.0.iter().map(|row| {
            let counts = [
                &row.solutions,
                &row.landing_orders,
                &row.up_to_symmetry,
                &row.positions,
                &row.stuck,
            ];
            [Cell::from(row.counters)]
                .into_iter()
                .chain(counts.map(Cell::exact))
                .chain(row.random.cells())
                .collect()
        });
        Table::new(columns, rows)
    }
}

/// Play that takes any legal move, counted by the number of counters placed.
struct AnyMove<'p> {
    puzzle: &'p Puzzle,
    only_stuck: bool,
}

impl Play for AnyMove<'_> {
    fn shape(&self) -> Shape {
        self.puzzle.jump_shape()
    }

    fn choices(&self, state: State, next: &mut Vec<State>) -> usize {
        let moves = self.puzzle.legal_moves(state.position);
        next.extend(moves.map(|legal| State::at(state.position.covering(legal.to))));
        next.len()
    }

    fn bucket(&self, state: State) -> Option<usize> {
        let is_stuck = || self.puzzle.jumps().live(state.position.empty).is_empty();
        (!self.only_stuck || is_stuck()).then_some(state.position.played)
    }
}
