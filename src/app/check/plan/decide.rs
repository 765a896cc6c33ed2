//! The one place where the kind of a file is decided, from its header, the flags and its first rows.

use super::form::find_form;
use super::kinds::{Plan, Tab};
use super::list::find_move_columns;
use super::move_columns::MoveColumns;
use super::table::{ChallengeNamedBy, Requested, Table};
use super::without_header::require_lines;
use crate::app::check::headers::{heads_hand_in, heads_text_listing};
use crate::app::check::request::Request;
use crate::app::check::rows::MoveFile;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::Header;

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
    if let Some(tab) = other_tab(header, request) {
        return Ok(Plan::PassOver(tab));
    }

    let requested = Requested::find(header, request)?;
    if let Some(set) = request.set
        && requested.challenge == ChallengeNamedBy::Header
    {
        let form = find_form(board, header, set, request, &requested.kept, &sample)?;
        if let Some(&column) = requested.by.first() {
            let message = "with a column for each challenge, a row holds whole answers; \
                           give --keep in place of --by";
            return Err(header.fault(column, message).into());
        }
        let columns = form.questions.iter().map(|question| question.column).collect();
        let table = Table::new(header, &requested, columns, &sample);
        return Ok(Plan::Form { table, form });
    }

    let moves = find_move_columns(board, header, request, &requested, &sample, notes)?;
    let table = Table::new(header, &requested, moves.all(), &sample);
    if !requested.by.is_empty() {
        // One pupil's moves for two challenges are two attempts.
        let mut by = requested.by;
        by.extend(table.challenge_column());
        by.sort_unstable();
        by.dedup();
        Ok(Plan::RowsByName { table, moves, by })
    } else if matches!(moves, MoveColumns::FromTo { .. }) {
        Ok(Plan::OneAttempt { table, moves })
    } else if is_called_moves(header, &moves) && !request.asks_for_columns() {
        // A flag such as `--keep Name` says that the rows are different people's, and so no list of
        // one person's moves.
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

/// Pupils hand in a file for each tab of the page, and a teacher may give them all at once. Only
/// those of the Challenges tab have the column `challenge`.
fn other_tab(header: &Header, request: &Request) -> Option<Tab> {
    if !heads_hand_in(&header.keys) {
        return None;
    }
    let names_challenges = header.keys.iter().any(|key| key == "challenge");
    if request.set.is_some() && !names_challenges {
        Some(Tab::Play)
    } else if request.set.is_none() && request.wants_marks && names_challenges {
        Some(Tab::Challenges)
    } else {
        None
    }
}
