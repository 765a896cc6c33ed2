//! Going through the rows of a file, in one way for each kind of plan.

use super::attempt::{Listener, Remark};
use super::by_name::AttemptsByName;
use super::row::{Begun, Moves, RowReader};
use super::single_moves::SingleMoves;
use crate::app::check::plan::{Form, MoveColumns, Plan, Table};
use crate::app::check::request::Request;
use crate::app::check::rows::RowCursor;
use crate::board::Board;
use crate::io::exit::Failure;
use crate::limits::Watch;

/// Hands each attempt of the file to the `listener`, as soon as the attempt is known to be whole.
pub fn read_attempts(
    mut rows: RowCursor,
    plan: &Plan,
    board: &Board,
    request: &Request,
    watch: &Watch,
    listener: &mut dyn Listener,
) -> Result<(), Failure> {
    let reader = &mut RowReader::new(rows.file, plan, board, request, watch, listener);
    let rows = &mut rows;
    match plan {
        Plan::Lines => read_lines(reader, rows, Moves::WholeRow),
        Plan::TextListing => read_attempt_per_row(reader, rows, Moves::AfterNumber),
        Plan::AttemptPerRow { moves, .. } => read_attempt_per_row(reader, rows, Moves::In(moves)),
        Plan::LinesInColumn { moves, .. } => read_lines(reader, rows, Moves::In(moves)),
        Plan::OneAttempt { moves, .. } => read_one_attempt(reader, rows, moves),
        Plan::RowsByName { table, moves, by } => {
            read_by_name(reader, rows, table, moves, by, watch)
        }
        Plan::Form { table, form } => read_form(reader, rows, table, form),
        Plan::PassOver(_) => Ok(()),
    }
}

fn read_attempt_per_row(
    reader: &mut RowReader,
    rows: &mut RowCursor,
    moves: Moves,
) -> Result<(), Failure> {
    while let Some(row) = rows.next_row()? {
        if reader.begin_row(row)? == Begun::Data {
            reader.read_attempt(row, moves)?;
            reader.give_attempt()?;
        }
    }
    Ok(())
}

fn read_form(
    reader: &mut RowReader,
    rows: &mut RowCursor,
    table: &Table,
    form: &Form,
) -> Result<(), Failure> {
    let set = reader.request.set.expect("only a set of challenges makes a file a form");
    for warning in &form.warnings {
        reader.listener.remark(Remark::Warning(warning.to_string()));
    }
    let reading = form.reading();
    let without_column = (0..set.challenges.len()).filter(|place| !reading.contains_key(place));
    let names: Vec<_> = without_column.map(|place| set.challenges[place].name.clone()).collect();
    if !names.is_empty() {
        reader.listener.remark(Remark::NoColumn(names));
    }

    let file = rows.file;
    let mut rows_read = 0;
    while let Some(row) = rows.next_row()? {
        if reader.begin_row(row)? == Begun::Finished {
            continue;
        }
        rows_read += 1;
        if rows_read > form.sampled_rows {
            form.refuse_late_moves(reader.board, &table.header, set, file, row)?;
        }
        for &question in &form.questions {
            reader.read_answer(row, question, &set.challenges[question.challenge].name)?;
            reader.give_attempt()?;
        }
    }
    Ok(())
}

/// If the file breaks off, no attempt is given, since any of them may lack its last moves.
fn read_by_name(
    reader: &mut RowReader,
    rows: &mut RowCursor,
    table: &Table,
    moves: &MoveColumns,
    by: &[usize],
    watch: &Watch,
) -> Result<(), Failure> {
    let mut gathered = AttemptsByName::new(rows.file, table, by, watch);
    while let Some(row) = rows.next_row()? {
        if reader.begin_row(row)? == Begun::Data {
            reader.read_attempt(row, Moves::In(moves))?;
            gathered.add(row, &reader.attempt)?;
        }
    }
    gathered.attempts().iter().try_for_each(|attempt| reader.listener.attempt(attempt))
}

/// If the file breaks off, the moves so far still get their verdict.
fn read_one_attempt(
    reader: &mut RowReader,
    rows: &mut RowCursor,
    moves: &MoveColumns,
) -> Result<(), Failure> {
    let mut singles = SingleMoves::new(rows.file, reader.table);
    let mut hold_all = || {
        while let Some(row) = rows.next_row()? {
            if reader.begin_row(row)? == Begun::Data {
                reader.read_attempt(row, Moves::In(moves))?;
                singles.add(row, &reader.attempt);
            }
        }
        Ok(())
    };
    let outcome = hold_all();
    singles.give_joined(reader.listener)?;
    outcome
}

/// Rows of one move each are held back. If the file ends with no other row they are one attempt,
/// and otherwise every row is an attempt of its own. To bound the memory, very many such rows are
/// settled as one attempt, whatever follows them.
fn read_lines(reader: &mut RowReader, rows: &mut RowCursor, moves: Moves) -> Result<(), Failure> {
    let mut singles = SingleMoves::new(rows.file, reader.table);
    let stop = hold_single_moves(reader, rows, moves, &mut singles);
    let are_one_attempt = match stop {
        _ if singles.is_settled() => true,
        Ok(Stop::OtherRow) => false,
        // Rows of which none can be read are no list of moves.
        Ok(Stop::EndOfFile) | Err(_) => singles.has_readable_move(),
    };
    if are_one_attempt {
        singles.give_joined(reader.listener)?;
    } else {
        singles.give_apart(reader.listener)?;
    }
    match stop? {
        Stop::EndOfFile => Ok(()),
        Stop::OtherRow => {
            reader.give_attempt()?;
            read_attempt_per_row(reader, rows, moves)
        }
    }
}

/// What ends a run of single moves.
enum Stop {
    /// A row with several moves or none. Its attempt has been read, and is not yet given.
    OtherRow,
    EndOfFile,
}

fn hold_single_moves(
    reader: &mut RowReader,
    rows: &mut RowCursor,
    moves: Moves,
    singles: &mut SingleMoves,
) -> Result<Stop, Failure> {
    while let Some(row) = rows.next_row()? {
        if reader.begin_row(row)? == Begun::Finished {
            continue;
        }
        reader.read_attempt(row, moves)?;
        let sequence = &reader.attempt.sequence;
        // Prose is a row that cannot be read, and does not look as if it was meant as moves.
        let is_prose = sequence.fault.is_some() && !sequence.has_move;
        if is_prose && singles.is_empty() {
            // Prose above the first move gets a verdict of its own. Lower down it stands for a move.
            reader.give_attempt()?;
        } else if is_prose || sequence.given == 1 {
            singles.add(row, &reader.attempt);
        } else {
            return Ok(Stop::OtherRow);
        }
    }
    Ok(Stop::EndOfFile)
}
