//! Noticing a quiz that shuffled its questions, even if no answer is right.

use super::reading::Reading;
use super::sheet::{Candidate, Sheet};
use crate::app::check::plan::contents::Contents;
use crate::app::check::title::challenges_in_cell;
use crate::io::diagnostic::Diagnostic;
use crate::text::quoted;

/// Such a quiz writes each question's text beside its answer, in one of the `unread` columns. The
/// column `Question 1` then names another challenge, or differs from row to row.
pub fn sign_of_shuffling(
    sheet: &Sheet,
    reading: &Reading,
    unread: &[Candidate],
) -> Option<Diagnostic> {
    for Candidate { column, challenges } in unread {
        let [challenge] = challenges[..] else { continue };
        if !reading.contains_key(&challenge)
            || column.contents != Contents::Text
            || column.is_aside()
        {
            continue;
        }
        let cells = || sheet.sample.iter().map(|row| row.cell(column.index));
        let filled = || cells().filter(|cell| !cell.is_empty());
        let challenges = |cell: &str| challenges_in_cell(sheet.set, cell);
        let odd_one = if filled().all(|cell| !challenges(cell).is_empty()) {
            filled().find(|cell| !challenges(cell).contains(&challenge))
        } else if column.wording.words == ["question"] {
            let first = filled().next();
            filled().find(|&cell| Some(cell) != first)
        } else {
            None
        };
        if let Some(cell) = odd_one {
            let message = format!(
                "the questions seem to be shuffled, since this column also holds {}; \
                 export the quiz with its questions in the order of the set",
                quoted(cell)
            );
            return Some(sheet.header.fault(column.index, &message));
        }
    }
    None
}
