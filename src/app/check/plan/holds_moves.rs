//! Telling the cells that hold moves from the other cells of a class list.

use crate::board::Board;
use crate::board::names::is_number;
use crate::notation::{Item, Likeness, items, likeness, parse_sequence};

/// Whether a cell holds moves, rather than a score, a date or a remark.
pub fn holds_moves(board: &Board, cell: &str) -> bool {
    if cell.is_empty() || is_number_score_or_date(cell) {
        return false;
    }
    // One step proves nothing without its dash, since `Ed` is a name as well as a move.
    likeness(board, cell) == Likeness::Moves
        || parse_sequence(board, cell).steps.len() >= 2
        || is_moves_in_other_names(cell)
}

/// A number such as `17` or `2,5`, a score such as `1.00 / 3`, or a date such as `5/1/26`. Where the
/// points are numbered, any of these could be read as moves or landings.
pub fn is_number_score_or_date(cell: &str) -> bool {
    let before_slash = cell.split('/').next().unwrap_or_default();
    before_slash.trim().splitn(2, ['.', ',']).all(is_number)
}

/// Several moves such as `1-7 6-1`, from a class that named the points in another way. Such answers
/// are unreadable, and must not pass for blank.
fn is_moves_in_other_names(cell: &str) -> bool {
    let is_short = |word: &&str| word.chars().count() <= 2;
    let is_move = |item: &Item| item.words.len() == 2 && item.words.iter().all(is_short);
    let items = items(cell, &|_| false);
    items.len() >= 2 && items.iter().all(is_move)
}
