//! Trial readings of the rows that a file holds: to find which names its author gave the points, or
//! whether its answers fit their challenges.
//!
//! They run the same stages as the real reading, and say nothing of the file's faults.

use std::collections::BTreeSet;

use super::attempts::{Attempt, Listener, Remark, read_attempts};
use super::plan::{Plan, decide_plan, usual_columns};
use super::request::Request;
use super::rows::MoveFile;
use super::strays::Strays;
use super::verdicts::{Judge, Opening};
use crate::board::Board;
use crate::io::exit::Failure;
use crate::io::rows::Header;
use crate::limits::Watch;
use crate::rules::Puzzle;

/// The held cells that may be moves, as far as that can be told without the points' names.
pub fn texts_of_moves<'f>(file: &'f MoveFile, request: &Request) -> Vec<&'f str> {
    let named = file.header.as_ref().and_then(|header| columns_named_for_moves(header, request));
    let mut texts = Vec::new();
    for row in file.held_data() {
        for column in 0..row.cells.len() {
            if named.as_ref().is_none_or(|named| named.contains(&column)) {
                texts.push(row.cell(column));
            }
        }
    }
    texts
}

/// A fault in the header gives `None` here, and is reported when the plan is made.
fn columns_named_for_moves(header: &Header, request: &Request) -> Option<Vec<usize>> {
    if request.columns.is_empty()
        && let Some(usual) = usual_columns(header, request.moves_before).ok()?
    {
        return Some(usual.all());
    }
    let column = header.find(request.columns.first().map_or("answer", String::as_str)).ok()??;
    Some(vec![column])
}

/// Hands on the attempts that the held rows make under the names of this `board`.
pub fn for_each_held_attempt(
    file: &MoveFile,
    board: &Board,
    request: &Request,
    watch: &Watch,
    each: impl FnMut(&Attempt) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let plan = decide_plan(file, board, request, &mut Vec::new())?;
    read_attempts(file.held_rows(), &plan, board, request, watch, &mut WithoutRemarks(each))
}

/// The row numbers of the held attempts that are legal in this `puzzle`.
pub fn legal_rows(
    file: &MoveFile,
    puzzle: &Puzzle,
    opening: Opening,
    request: &Request,
    watch: &Watch,
) -> BTreeSet<u64> {
    let mut judge = Judge::new(puzzle, None, opening);
    let request = &Request { puzzle: Some(puzzle), ..*request };
    let mut rows = BTreeSet::new();
    // Under the wrong names a file may be refused, and then no more of its rows are legal.
    let _ = for_each_held_attempt(file, puzzle.board(), request, watch, |attempt| {
        if judge.judge(attempt).is_legal() {
            rows.insert(attempt.row_number);
        }
        Ok(())
    });
    rows
}

/// Refuses a file whose first rows have too many `strays`. Verdicts are printed as they are reached,
/// so without this a class would have its wrong verdicts before the error.
pub fn refuse_early_strays(
    file: &MoveFile,
    plan: &Plan,
    judge: &mut Judge,
    mut strays: Strays,
    request: &Request,
    watch: &Watch,
) -> Result<(), Failure> {
    const ROWS_OF_A_CLASS: usize = 100;
    let board = judge.board();
    let mut listener = WithoutRemarks(|attempt: &Attempt| {
        strays.add(&judge.judge(attempt));
        Ok(())
    });
    read_attempts(file.first_rows(ROWS_OF_A_CLASS), plan, board, request, watch, &mut listener)?;
    if strays.are_several() {
        strays.into_warnings(file, request)?;
    }
    Ok(())
}

struct WithoutRemarks<F>(F);

impl<F: FnMut(&Attempt) -> Result<(), Failure>> Listener for WithoutRemarks<F> {
    fn attempt(&mut self, attempt: &Attempt) -> Result<(), Failure> {
        self.0(attempt)
    }

    fn remark(&mut self, _: Remark) {}
}
