//! The one place where the kind of a file is decided, from its header, the flags and its first rows.

use super::form::find_questions;
use super::kinds::Plan;
use super::move_columns::{MoveColumns, find_move_columns, usual_columns};
use super::table::{ChallengeNamedBy, Requested, Table, required_column};
use super::without_header::require_lines;
use crate::app::challenge::ChallengeSet;
use crate::app::check::headers::heads_text_listing;
use crate::app::check::request::Request;
use crate::app::check::rows::MoveFile;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::{Header, Row};

/// The plan for a file. Choices that its user should know of go into the `notes`.
pub fn decide_plan(
    file: &MoveFile,
    board: &Board,
    request: &Request,
    notes: &mut Vec<Diagnostic>,
) -> Result<Plan, Failure> {
    let sample = file.sample();

    // An empty JSON array has a header with no columns.
    let Some(header) = file.header.as_ref().filter(|header| !header.keys.is_empty()) else {
        require_lines(board, &file.name, request, &sample)?;
        return Ok(Plan::Lines);
    };
    if heads_text_listing(&header.keys) && !request.asks_for_columns() {
        return Ok(Plan::TextListing);
    }

    let requested = Requested::find(header, request)?;
    if let Some(set) = request.set
        && requested.challenge == ChallengeNamedBy::Header
    {
        return Ok(plan_form(board, header, set, &requested, &sample, notes)?);
    }

    let moves = match requested.moves {
        Some(column) => MoveColumns::Text(column),
        None => find_move_columns(board, header, request.moves_before, &sample, notes)?,
    };
    let table = Table::new(header, &requested, moves.all());
    if !requested.by.is_empty() {
        // One pupil's moves for two challenges are two attempts.
        let mut by = requested.by;
        by.extend(table.challenge_column());
        by.sort_unstable();
        by.dedup();
        Ok(Plan::RowsByName { table, moves, by })
    } else if matches!(moves, MoveColumns::FromTo { .. }) {
        Ok(Plan::MovePerRow { table, moves })
    } else if is_called_moves(header, &moves) && !request.asks_for_columns() {
        Ok(Plan::LinesInColumn { table, moves })
    } else {
        Ok(Plan::AttemptPerRow { table, moves })
    }
}

/// Whether the moves are in one column, whose name could head a list of single moves.
fn is_called_moves(header: &Header, moves: &MoveColumns) -> bool {
    let MoveColumns::Text(column) = *moves else { return false };
    let name = header.keys.get(column).map(String::as_str);
    matches!(name, Some("move" | "moves" | "landing" | "landings"))
}

fn plan_form(
    board: &Board,
    header: &Header,
    set: &ChallengeSet,
    requested: &Requested,
    sample: &[&Row],
    notes: &mut Vec<Diagnostic>,
) -> Result<Plan, Diagnostic> {
    if let Some(&column) = requested.by.first() {
        let message = "with a column for each challenge, a row holds whole answers; \
                       give --keep in place of --by";
        return Err(header.fault(column, message));
    }
    let candidates: Vec<usize> = if let Some(column) = requested.moves {
        vec![column]
    } else {
        // The 1 of `Move 1` numbers a move, so such a table must name its challenges in a column.
        if usual_columns(header, 0)?.is_some() {
            required_column(header, "challenge")?;
        }
        (0..header.keys.len()).filter(|column| !requested.kept.contains(column)).collect()
    };
    let questions = find_questions(board, header, set, &candidates, sample, notes)?;
    let columns = questions.iter().map(|question| question.column).collect();
    Ok(Plan::Form { table: Table::new(header, requested, columns), questions })
}
