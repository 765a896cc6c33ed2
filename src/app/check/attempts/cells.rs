//! Whether a row fits its table, and what its cells say beside the moves.

use super::attempt::Attempt;
use super::help::says_helped;
use crate::app::challenge::ChallengeSet;
use crate::app::check::people::{is_address, unguarded};
use crate::app::check::plan::Table;
use crate::app::check::title::challenges_in_cell;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::{DELIMITERS, Row};
use crate::notation::{Fault, Likeness, likeness, parse_sequence};
use crate::text::quoted;

/// Refuses the whole file if a cell that is read beside the moves is a spreadsheet's error, or a
/// formula that was never computed.
#[inline]
pub fn require_values(table: &Table, file: &str, row: &Row) -> Result<(), Diagnostic> {
    let mut read = table.kept.iter().copied().chain(table.challenge_column()).chain(table.help);
    read.try_for_each(|column| row.require_sound_value(file, column))
}

/// Refuses the whole file if moves run on into a column with no name, as they do under a merged
/// header. Nothing says whether they belong to the answer.
#[inline]
pub fn refuse_unnamed_moves(
    table: &Table,
    board: &Board,
    file: &str,
    row: &Row,
) -> Result<(), Diagnostic> {
    let unnamed = table.unnamed.iter().copied().take_while(|&column| column < row.cells.len());
    // A sheet does not store the empty cells that end its header, so those have no name either.
    let past_header = if row.is_delimited { 0..0 } else { table.width()..row.cells.len() };
    for column in unnamed.chain(past_header) {
        if row.span(column).is_empty() {
            continue;
        }
        let sequence = parse_sequence(board, row.cell(column));
        let is_readable = sequence.given > 0 && sequence.fault.is_none();
        if sequence.has_move || is_readable {
            let message = "this column holds moves, and has no name; head a column for each move \
                           `Move 1`, `Move 2` and so on, or give it another name";
            return Err(row.diagnostic(file, row.span(column), message));
        }
    }
    Ok(())
}

/// The fault of a row with a separator too many or too few, in which no cell is sure to be in its
/// column.
#[inline]
pub fn misplaced_separator(table: &Table, board: &Board, row: &Row) -> Option<Fault> {
    if !row.is_delimited {
        return None;
    }
    if let Some(extra) = row.filled_from(table.width()) {
        let message = "this row has more cells than the header; \
                       put quotes round a cell that holds the separator";
        return Some(Fault::new(row.span(extra), message.into()));
    }
    let ends_before_moves = row.cells.len() <= table.first_move_column();
    let holds_moves = |text: &str| likeness(board, text) == Likeness::Moves;
    if ends_before_moves && row.text.split(DELIMITERS).any(holds_moves) {
        return Some(Fault::new(row.span(0), "this row has fewer cells than the header".into()));
    }
    None
}

/// Copies the kept cells, the challenge's name and the addresses into the `attempt`. In a column of
/// `repeating`, an empty cell leaves the value that the row above gave.
#[inline]
pub fn copy_cells(table: &Table, row: &Row, repeating: &[usize], attempt: &mut Attempt) {
    let copy = |column: usize, value: &mut String| {
        if !(repeating.contains(&column) && row.span(column).is_empty()) {
            value.clear();
            value.push_str(unguarded(&row.value(column)));
        }
    };
    for (&column, value) in table.kept.iter().zip(&mut attempt.kept) {
        copy(column, value);
    }
    if let Some(column) = table.challenge_column() {
        copy(column, &mut attempt.challenge_name);
    }
    for (&column, address) in table.addresses.iter().zip(&mut attempt.addresses) {
        address.clear();
        if is_address(row.cell(column)) {
            address.push_str(row.cell(column));
        }
    }
}

/// Whether the row's attempt was helped. A guess could cost a pupil every mark, so a cell that says
/// something else refuses the whole file.
#[inline]
pub fn is_helped(table: &Table, file: &str, row: &Row) -> Result<bool, Diagnostic> {
    let Some(column) = table.help else { return Ok(false) };
    says_helped(row.cell(column)).ok_or_else(|| {
        let message = format!(
            "cannot tell whether {} means that help was taken; write `yes` or `no`, \
             or rename the column if it is about something else",
            quoted(row.cell(column))
        );
        row.diagnostic(file, row.span(column), &message)
    })
}

/// The place in the set of the challenge that a row calls `name` in this `column`, if the set has
/// it. A name that could mean two challenges refuses the whole file.
pub fn find_challenge(
    set: &ChallengeSet,
    name: &str,
    file: &str,
    row: &Row,
    column: usize,
) -> Result<Option<usize>, Diagnostic> {
    match challenges_in_cell(set, name)[..] {
        [] => Ok(None),
        [place] => Ok(Some(place)),
        [first, second, ..] => {
            let [first, second] = [first, second].map(|place| &set.challenges[place].name);
            let message = format!(
                "this cell could name challenge {} or {}; word it as `Challenge {second}` is, \
                 or name another column with --challenge-column",
                quoted(first),
                quoted(second)
            );
            Err(row.diagnostic(file, row.span(column), &message))
        }
    }
}

/// The fault of a row whose `column` holds this `name`, which is no challenge's.
pub fn unknown_challenge(name: &str, row: &Row, column: usize) -> Fault {
    let message = if name.is_empty() {
        "the row names no challenge".to_owned()
    } else {
        format!("the set has no challenge {}", quoted(name))
    };
    Fault::new(row.span(column), message)
}
