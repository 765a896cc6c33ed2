//! Verdicts as the rows of a table.

use crate::io::table::Cell;
use crate::notation::Ruling;
use crate::rules::Verdict;

pub const COLUMNS: [&str; 6] =
    ["sequence", "verdict", "moves", "fatal_move", "illegal_move", "reason"];

/// One cell for each of the [`COLUMNS`].
pub fn cells(number: u64, ruling: &Ruling) -> [Cell<'static>; 6] {
    [
        Cell::Number(number),
        Cell::text(ruling.verdict().word()),
        Cell::from(ruling.given()),
        Cell::optional(ruling.fatal_move()),
        Cell::optional(ruling.illegal_move()),
        match ruling.verdict() {
            Verdict::Solved => Cell::text("every counter is placed"),
            _ => Cell::text(ruling.reason()),
        },
    ]
}
