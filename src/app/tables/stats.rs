//! The statistics as tables.

use crate::board::{Board, Point};
use crate::io::table::{Cell, Table};
use crate::stats::{BoardRow, Chance, EndRow, GridRow, RetraceRow, SizeRow, StartRow, StrategyRow};

type Cells = Vec<Cell<'static>>;

fn table<R>(columns: &str, rows: &[R], cells: impl Fn(&R) -> Cells) -> Table {
    Table::new(columns.split(','), rows.iter().map(cells))
}

fn name(board: &Board, point: Point) -> Cell<'static> {
    Cell::text(board.point_name(point).to_owned())
}

/// The columns for the chance of random play.
pub const RANDOM_COLUMNS: [&str; 3] = ["random_wins", "random_out_of", "random_chance"];

/// A chance takes three cells, since a spreadsheet would turn `1/2` into a date.
pub fn chance_cells(chance: &Chance) -> [Cell<'static>; 3] {
    [Cell::exact(chance.cases()), Cell::exact(chance.out_of()), Cell::Exact(chance.for_a_table())]
}

fn with_chance(mut cells: Cells, chance: &Chance) -> Cells {
    cells.extend(chance_cells(chance));
    cells
}

pub fn grid(board: &Board, rows: &[GridRow]) -> Table {
    // A point may be called `all`; its column must not be taken for the totals.
    let starts = board.points().map(|point| match board.point_name(point) {
        name @ ("counters" | "all") => format!(",start {name}"),
        name => format!(",{name}"),
    });
    table(&format!("counters,all{}", starts.collect::<String>()), rows, |row| {
        let counts = [&row.all].into_iter().chain(&row.by_start).map(Cell::exact);
        [row.counters.into()].into_iter().chain(counts).collect()
    })
}

pub fn starts(board: &Board, rows: &[StartRow]) -> Table {
    table("counters,start,solutions,landing_orders", rows, |row| {
        let [moves, landings] = [&row.solutions, &row.landing_orders].map(Cell::exact);
        vec![row.counters.into(), name(board, row.start), moves, landings]
    })
}

pub fn ends(board: &Board, rows: &[EndRow]) -> Table {
    table("counters,start,left_empty,solutions,landing_orders", rows, |row| {
        let [start, left_empty] = [row.start, row.left_empty].map(|point| name(board, point));
        let [moves, landings] = [&row.solutions, &row.landing_orders].map(Cell::exact);
        vec![row.counters.into(), start, left_empty, moves, landings]
    })
}

pub fn sizes(rows: &[SizeRow]) -> Table {
    let counts = "counters,solutions,landing_orders,solutions_up_to_symmetry,positions,stuck";
    table(&format!("{counts},{}", RANDOM_COLUMNS.join(",")), rows, |row| {
        let counts =
            [&row.solutions, &row.landing_orders, &row.up_to_symmetry, &row.positions, &row.stuck];
        with_chance([&[row.counters.into()][..], &counts.map(Cell::exact)].concat(), &row.random)
    })
}

pub fn strategies(rows: &[StrategyRow]) -> Table {
    table("strategy,counters,wins,out_of,chance", rows, |row| {
        with_chance(vec![Cell::text(row.strategy.name()), row.counters.into()], &row.chance)
    })
}

pub fn retrace(rows: &[RetraceRow]) -> Table {
    table("moves_to_take_back,cases,out_of,chance", rows, |row| {
        with_chance(vec![row.moves_to_take_back.into()], &row.share)
    })
}

pub fn stars(rows: &[BoardRow]) -> Table {
    table("board,points,most_counters,solutions,landing_orders", rows, |row| {
        let [moves, landings] = [&row.solutions, &row.landing_orders].map(Cell::exact);
        vec![
            Cell::text(row.board.clone()),
            row.points.into(),
            row.most_counters.into(),
            moves,
            landings,
        ]
    })
}
