//! Solutions for each number of counters and each named start.

use num_bigint::BigUint;

use super::{counts_by_size, sizes, ways_for_sizes};
use crate::board::Point;
use crate::io::table::{Cell, Table};
use crate::rules::{Distinct, Puzzle};
use crate::search::{Method, Stopped, Watch};

pub struct GridRow {
    pub counters: usize,
    pub all: BigUint,
    /// In the board's order.
    pub by_start: Vec<BigUint>,
}

pub struct Grid {
    pub start_names: Vec<String>,
    pub rows: Vec<GridRow>,
}

impl Grid {
    pub fn new(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Self, Stopped> {
        let board = puzzle.board();
        let starts: Vec<_> = board.points().map(|start| starting_on(puzzle, start)).collect();
        let mut ways = ways_for_sizes(puzzle, watch);
        let mut column = |variant: Option<&Puzzle>| match variant {
            Some(variant) => counts_by_size(variant, &mut ways, method),
            None => Ok(sizes(puzzle).map(|_| BigUint::ZERO).collect()),
        };
        let columns =
            starts.iter().map(|start| column(start.as_ref())).collect::<Result<Vec<_>, _>>()?;
        // Naming a start gives up symmetries, so only then is the total not the sum.
        let totals = puzzle.options().up_to_symmetry.then(|| column(Some(puzzle))).transpose()?;
        let rows = sizes(puzzle).enumerate().map(|(row, counters)| {
            let by_start: Vec<_> = columns.iter().map(|column| column[row].clone()).collect();
            let all = totals.as_ref().map_or_else(|| by_start.iter().sum(), |it| it[row].clone());
            GridRow { counters, all, by_start }
        });
        let start_names = board.points().map(|point| board.point_name(point).to_owned()).collect();
        Ok(Self { start_names, rows: rows.collect() })
    }

    pub fn table(&self) -> Table {
        // A point may be called `all`; its column must not be taken for the totals.
        let unique = |name: &String| match name.as_str() {
            "counters" | "all" => format!("start {name}"),
            _ => name.clone(),
        };
        let columns = ["counters".into(), "all".into()]
            .into_iter()
            .chain(self.start_names.iter().map(unique));
        let rows = self.rows.iter().map(|row| {
            let counts = [&row.all].into_iter().chain(&row.by_start).map(Cell::exact);
            [Cell::from(row.counters)].into_iter().chain(counts).collect()
        });
        Table::new(columns, rows)
    }
}

/// The puzzle with this named start, unless its options rule that out.
fn starting_on(puzzle: &Puzzle, start: Point) -> Option<Puzzle> {
    let (_, landings) = puzzle.permitted(puzzle.opening());
    let is_possible = (landings & puzzle.opening().empty).contains(start);
    is_possible.then(|| puzzle.varied(|options| options.start = Some(start)))
}

/// The grids for moves and for landings, in long form.
pub fn starts_table(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Table, Stopped> {
    let grid =
        |distinct| Grid::new(&puzzle.varied(|options| options.distinct = distinct), method, watch);
    let (moves, landings) = (grid(Distinct::Moves)?, grid(Distinct::Landings)?);
    let rows = moves.rows.iter().zip(&landings.rows).flat_map(|(solutions, orders)| {
        let counts = solutions.by_start.iter().zip(&orders.by_start);
        moves.start_names.iter().zip(counts).map(|(start, counts)| {
            let size = Cell::from(solutions.counters);
            vec![size, Cell::text(start.clone()), Cell::exact(counts.0), Cell::exact(counts.1)]
        })
    });
    Ok(Table::new(["counters", "start", "solutions", "landing_orders"], rows))
}
