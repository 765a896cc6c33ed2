//! The readings to offer for a table that may be no form, but a list with a row for each question.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::sheet::Sheet;
use crate::app::challenge::ChallengeSet;
use crate::app::check::plan::column::{Column, solves, survey};
use crate::app::check::plan::list::List;
use crate::app::check::plan::move_columns::usual_columns;
use crate::app::check::plan::stop::{MOST_READINGS, flag_for_column};
use crate::app::check::plan::table::Table;
use crate::app::check::request::Request;
use crate::app::check::title::challenges_in_cell;
use crate::board::Board;
use crate::io::rows::Row;
use crate::notation::parse_sequence;

/// As [`flags_for_lists`], for a table that has a plan already.
pub fn flags_to_reread_as_list(
    board: &Board,
    table: &Table,
    set: &ChallengeSet,
    request: &Request,
    sample: &[&Row],
) -> Vec<String> {
    let columns = &survey(board, &table.header, &table.kept, sample);
    flags_for_lists(&Sheet { board, set, request, header: &table.header, sample, columns })
}

pub fn flags_for_lists(sheet: &Sheet) -> Vec<String> {
    let Sheet { header, request, sample, .. } = *sheet;
    let mut ways_out = Vec::new();
    for naming in columns_naming_challenges(sheet) {
        let Some(flag) = flag_for_column("--challenge-column", header, naming) else { continue };
        let list = List { header, request, challenge_column: Some(naming), sample };
        let readings = list.readings(sheet.columns, usual_columns(header, 0).ok().flatten());
        if readings.len() == 1 || !request.columns.is_empty() {
            ways_out.push(flag);
        } else {
            let columns = list.ways_out(sheet.columns, &readings);
            ways_out.extend(columns.iter().map(|column| format!("{flag} {column}")));
        }
    }
    ways_out
}

/// A column in which most cells name a challenge.
struct Naming {
    column: usize,
    /// The rows that hold a solution to the challenge which they name.
    solved_rows: usize,
    different_challenges: usize,
}

/// A score of 1 names a challenge too, so a column is left out if more rows are solved under another.
fn columns_naming_challenges(sheet: &Sheet) -> Vec<usize> {
    let (mut with_moves, others): (Vec<&Column>, Vec<&Column>) =
        sheet.columns.iter().partition(|column| column.holds_moves());
    with_moves.truncate(MOST_READINGS);
    let namings = others.iter().filter_map(|column| as_naming(sheet, column.index, &with_moves));
    let mut namings: Vec<Naming> = namings.take(MOST_READINGS).collect();
    let most_solved = namings.iter().map(|naming| naming.solved_rows).max();
    namings.retain(|naming| Some(naming.solved_rows) == most_solved);
    namings.sort_by_key(|naming| Reverse(naming.different_challenges));
    namings.iter().map(|naming| naming.column).collect()
}

fn as_naming(sheet: &Sheet, column: usize, with_moves: &[&Column]) -> Option<Naming> {
    let mut named = Vec::new();
    for &row in sheet.sample {
        if let [challenge] = challenges_in_cell(sheet.set, row.cell(column))[..] {
            named.push((challenge, row));
        }
    }
    if 2 * named.len() <= sheet.sample.len() {
        return None;
    }
    let is_solved = |&&(challenge, row): &&(usize, &Row)| {
        let puzzle = &sheet.set.challenges[challenge].puzzle;
        let mut cells = with_moves.iter().map(|moves| row.cell(moves.index));
        cells.any(|cell| solves(puzzle, &parse_sequence(sheet.board, cell)))
    };
    let challenges: BTreeSet<usize> = named.iter().map(|(challenge, _)| *challenge).collect();
    let solved_rows = named.iter().filter(is_solved).count();
    Some(Naming { column, solved_rows, different_challenges: challenges.len() })
}
