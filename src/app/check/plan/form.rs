//! Which columns of a form answer which challenges.

use std::collections::BTreeMap;

use super::move_columns::likeness_of_columns;
use crate::app::challenge::ChallengeSet;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::{Header, Row};
use crate::notation::Likeness;
use crate::text::quoted;

/// A challenge that a form asks about.
pub struct Question {
    /// The challenge's place in the set.
    pub challenge: usize,
    pub column: usize,
}

/// A question for each challenge that one of the `candidates` names, in the order of the set.
pub fn find_questions(
    board: &Board,
    header: &Header,
    set: &ChallengeSet,
    candidates: &[usize],
    sample: &[&Row],
    notes: &mut Vec<Diagnostic>,
) -> Result<Vec<Question>, Diagnostic> {
    let likenesses = likeness_of_columns(board, header, sample);
    let mut columns = BTreeMap::new();
    let mut strays = Vec::new();
    for &column in candidates {
        let Some(challenge) = set.position(&header.row.value(column)) else {
            if likenesses[column] != Likeness::None {
                let message = "this column holds moves, but names no challenge of the set; \
                               rename it, or --keep it";
                strays.push(header.fault(column, message));
            }
            continue;
        };
        if let Some(first) = columns.insert(challenge, column) {
            let message = format!(
                "the columns {} both name challenge {}; rename, delete or --keep one",
                header.list([first, column]),
                quoted(&set.challenges[challenge].name)
            );
            return Err(header.fault(column, &message));
        }
    }
    if columns.is_empty() {
        let message = format!(
            "the header has no column `challenge`, and none of {} names a challenge, as `Q3` would",
            header.list(0..header.keys.len())
        );
        return Err(header.fault(0, &message));
    }
    // The moves may be the answers to a challenge that would otherwise be marked as blank.
    if columns.len() < set.challenges.len() && !strays.is_empty() {
        return Err(strays.swap_remove(0));
    }
    notes.append(&mut strays);
    Ok(columns.into_iter().map(|(challenge, column)| Question { challenge, column }).collect())
}
