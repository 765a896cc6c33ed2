//! Whether a file with no header can be read as lines of moves.

use crate::app::check::request::Request;
use crate::board::Board;
use crate::board::names::is_number;
use crate::io::exit::Failure;
use crate::io::input::InputError;
use crate::io::rows::{DELIMITERS, HEADER_ROWS, Row};
use crate::notation::{Likeness, likeness, parse_sequence};
use crate::text::quoted;

/// Refuses the file if a flag asks for a column, or if its first rows are those of a table.
pub fn require_lines(
    board: &Board,
    file: &str,
    request: &Request,
    sample: &[&Row],
) -> Result<(), Failure> {
    let cause = if let Some(name) = request.column_names().next() {
        format!("no column {} is named in the first {HEADER_ROWS} rows", quoted(name))
    } else if is_table(board, sample) {
        "this is a table of several columns, and no header says where the moves are. \
         If this line is its header, give --column; if not, put one above it, such as `Name,Answer`"
            .to_owned()
    } else {
        return Ok(());
    };
    match sample.first() {
        Some(row) => Err(row.diagnostic(file, 0..row.text.len(), &cause).into()),
        None => Err(InputError::new(file, cause).into()),
    }
}

/// In a table some row has other text beside its moves, and no row is moves from end to end.
fn is_table(board: &Board, sample: &[&Row]) -> bool {
    let rows = || sample.iter().take(HEADER_ROWS);
    !rows().any(|row| is_all_moves(board, row))
        && rows().any(|row| has_text_beside_moves(board, row))
}

fn is_all_moves(board: &Board, row: &Row) -> bool {
    parse_sequence(board, &row.text).fault.is_none() && opens_with_move(board, row)
}

fn has_text_beside_moves(board: &Board, row: &Row) -> bool {
    if parse_sequence(board, &row.text).fault.is_none() {
        return false;
    }
    // In `A-G,I-A,oops` the last word is more likely a mistyped move than a name. So in a row that
    // opens with a move, only a cell of several moves is the sign of a table.
    let least_moves = if opens_with_move(board, row) { 2 } else { 1 };
    let holds_text = |cell: &str| !parse_sequence(board, cell).has_move;
    let holds_moves = |cell: &str| {
        parse_sequence(board, cell).given >= least_moves && likeness(board, cell) == Likeness::Moves
    };
    cells(row).any(holds_text) && cells(row).any(holds_moves)
}

fn opens_with_move(board: &Board, row: &Row) -> bool {
    cells(row).next().is_some_and(|cell| parse_sequence(board, cell).has_move)
}

/// The cells that any separator would give, without empty cells and numbers.
fn cells(row: &Row) -> impl Iterator<Item = &str> {
    row.text.split(DELIMITERS).map(str::trim).filter(|cell| !cell.is_empty() && !is_number(cell))
}
