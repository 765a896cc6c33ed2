//! The full solutions of every star up to some size.

use crate::board::{Board, MOST_POINTS};
use crate::io::table::{Cell, Table};
use crate::rules::{Distinct, Options, Puzzle};
use crate::search::{Method, Stopped, Watch};

/// One row for each star of at most `most_points` points, the smallest first.
pub fn stars_table(most_points: usize, method: Method, watch: &Watch) -> Result<Table, Stopped> {
    let shapes = (1..=most_points.min(MOST_POINTS)).flat_map(|points| {
        (1..points).filter(move |step| points % step == 0).map(move |step| (points / step, step))
    });
    let stars = shapes.filter_map(|(tips, step)| {
        let puzzle = Puzzle::new(Board::star(tips, step).ok()?, Options::default()).ok()?;
        Some((format!("star:{tips}/{step}"), puzzle))
    });
    let rows = stars.map(|(name, puzzle)| {
        let count = |distinct| puzzle.varied(|it| it.distinct = distinct).count_by(method, watch);
        Ok(vec![
            Cell::text(name),
            Cell::from(puzzle.board().size()),
            Cell::from(puzzle.most_counters()),
            Cell::exact(count(Distinct::Moves)?),
            Cell::exact(count(Distinct::Landings)?),
        ])
    });
    let columns = ["board", "points", "most_counters", "solutions", "landing_orders"];
    Ok(Table::new(columns, rows.collect::<Result<Vec<_>, _>>()?))
}
