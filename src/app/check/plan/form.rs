//! The questions of a form, which has a row for each pupil and columns for each challenge.

use std::collections::BTreeMap;

use super::holds_moves::holds_moves;
use super::move_columns::usual_columns;
use super::question::{Question, require_like_columns};
use super::table::{AnswersIn, Requested, required_column};
use crate::app::challenge::ChallengeSet;
use crate::app::check::challenge_names::named_by_header;
use crate::board::Board;
use crate::board::names::is_number;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::{Header, Row};

/// A column that may hold answers, with the challenge that its header names, if it names one.
struct Candidate {
    column: usize,
    challenge: Option<usize>,
}

/// A question for each challenge that a header names, in the order of the set.
pub fn find_questions(
    board: &Board,
    header: &Header,
    set: &ChallengeSet,
    requested: &Requested,
    sample: &[&Row],
    notes: &mut Vec<Diagnostic>,
) -> Result<Vec<Question>, Diagnostic> {
    let mut columns_of_challenge: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut without_challenge = Vec::new();
    for Candidate { column, challenge } in candidates(header, set, requested)? {
        match challenge {
            Some(challenge) => columns_of_challenge.entry(challenge).or_default().push(column),
            None => without_challenge.push(column),
        }
    }
    if columns_of_challenge.is_empty() {
        let message = format!(
            "the header has no column `challenge`, and names no challenge as `Q3` would; \
             its columns are {}",
            header.list(0..header.keys.len())
        );
        return Err(header.fault(0, &message));
    }

    let mut questions = Vec::new();
    for (challenge, columns) in columns_of_challenge {
        let name = set.challenges[challenge].name.clone();
        let mut question = Question { challenge, name, columns, answers: None };
        for row in sample {
            question.look_for_answers(board, header, row)?;
        }
        questions.push(question);
    }

    require_like_columns(&questions, header)?;

    for column in without_challenge {
        if sample.iter().any(|row| holds_moves(board, row.cell(column))) {
            let message = "this column holds moves, but names no challenge of the set; \
                           rename it, or --keep it";
            // The moves may be the answers to a challenge that has no column.
            if questions.len() < set.challenges.len() {
                return Err(header.fault(column, message));
            }
            notes.push(header.fault(column, message));
        }
    }
    Ok(questions)
}

/// The columns that `--column` asks for, or else all that are not kept.
fn candidates(
    header: &Header,
    set: &ChallengeSet,
    requested: &Requested,
) -> Result<Vec<Candidate>, Diagnostic> {
    let by_header = |column: usize| Candidate {
        column,
        challenge: named_by_header(set, &header.row.value(column)),
    };
    let not_kept = (0..header.keys.len()).filter(|column| !requested.kept.contains(column));
    match &requested.answers {
        AnswersIn::Column(column) => Ok(vec![by_header(*column)]),
        AnswersIn::ColumnsLike(pattern) => {
            // `Q#` fits `Q7` even if there is no such challenge, but never `Q2 [Feedback]`.
            let fitting = not_kept.filter(|&column| {
                let key = &header.keys[column];
                pattern.challenge(set, key).is_some() || pattern.name_in(key).is_some_and(is_number)
            });
            let by_pattern = |column: usize| Candidate {
                column,
                challenge: pattern.challenge(set, &header.keys[column]),
            };
            Ok(fitting.map(by_pattern).collect())
        }
        AnswersIn::AnyColumn => {
            // The 1 of `Move 1` numbers a move, so such a table must name its challenges in a column.
            if usual_columns(header, 0)?.is_some() {
                required_column(header, "challenge")?;
            }
            Ok(not_kept.map(by_header).collect())
        }
    }
}
