//! Finding the one reading of a form.

use std::collections::BTreeSet;

use super::as_list::flags_for_lists;
use super::contenders::{by_challenge, find_contenders};
use super::doubts::{names_no_challenge, only_reading, refuse_lone_text, refuse_unnamed_answers};
use super::numbers::let_answers_decide;
use super::reading::{Reading, flags_for};
use super::selection::{Selection, select};
use super::sheet::{Candidate, Sheet};
use super::shuffling::sign_of_shuffling;
use crate::app::challenge::ChallengeSet;
use crate::app::check::plan::column::{Column, survey};
use crate::app::check::plan::contents::{Contents, contents_of};
use crate::app::check::plan::move_columns::usual_columns;
use crate::app::check::plan::stop::stop;
use crate::app::check::request::Request;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::{Header, Row};

pub struct Form {
    /// In the order of the set.
    pub questions: Vec<Question>,
    /// What the user should know of this reading, since it may cost marks.
    pub warnings: Vec<Diagnostic>,
    /// How many rows it was decided from.
    pub sampled_rows: usize,
    /// The other columns that name a challenge. They held no moves in those rows.
    unread: Vec<Question>,
}

/// A challenge, by its place in the set, and the column of its answers.
#[derive(Clone, Copy)]
pub struct Question {
    pub challenge: usize,
    pub column: usize,
}

pub fn find_form(
    board: &Board,
    header: &Header,
    set: &ChallengeSet,
    request: &Request,
    kept: &[usize],
    sample: &[&Row],
) -> Result<Form, Failure> {
    let columns = survey(board, header, kept, sample);
    let sheet = &Sheet { board, set, request, header, sample, columns: &columns };
    let mut candidates = candidates(sheet)?;
    let_answers_decide(sheet, &mut candidates);
    let contenders = find_contenders(sheet, &by_challenge(&candidates));
    refuse_unnamed_answers(sheet, &contenders, &candidates)?;
    let reading = only_reading(sheet, &contenders)?;

    let read: BTreeSet<usize> = reading.values().copied().collect();
    let mut others = all_candidates(sheet);
    let_answers_decide(sheet, &mut others);
    others.retain(|other| !read.contains(&other.column.index));
    let mut warnings = warnings_of_unread_moves(sheet, &read, &others);
    let shuffling = sign_of_shuffling(sheet, &reading, &others);
    let mut unread = Vec::new();
    if request.names_the_reading() {
        warnings.extend(shuffling);
    } else if let Some(sign) = shuffling {
        return Err(stop(sign, flags_for(header, set, &reading)));
    } else {
        refuse_lone_text(sheet, &reading)?;
        for Candidate { column, challenges } in &others {
            let question = |&challenge: &usize| Question { challenge, column: column.index };
            unread.extend(challenges.first().map(question));
        }
    }
    let questions = reading.into_iter().map(|(challenge, column)| Question { challenge, column });
    Ok(Form { questions: questions.collect(), warnings, sampled_rows: sample.len(), unread })
}

/// Names each column of moves that names no challenge. If the user chose the columns, the rest are
/// unread on purpose, unless they are worded as the chosen ones are.
fn warnings_of_unread_moves(
    sheet: &Sheet,
    read: &BTreeSet<usize>,
    others: &[Candidate],
) -> Vec<Diagnostic> {
    let wordings: BTreeSet<_> =
        read.iter().map(|&index| &sheet.columns[index].wording.words).collect();
    let is_missed = |column: &&Column| {
        column.holds_moves()
            && (!sheet.request.names_the_reading() || wordings.contains(&column.wording.words))
    };
    let message = "this column holds moves, but names no challenge of the set, and is not read";
    let unnamed = others.iter().filter(|other| other.challenges.is_empty());
    let missed = unnamed.map(|other| other.column).filter(is_missed);
    missed.map(|column| sheet.header.fault(column.index, message)).collect()
}

impl Form {
    pub fn reading(&self) -> Reading {
        self.questions.iter().map(|question| (question.challenge, question.column)).collect()
    }

    /// Refuses a row below the sample that has moves in a column which was passed over.
    pub fn refuse_late_moves(
        &self,
        board: &Board,
        header: &Header,
        set: &ChallengeSet,
        file: &str,
        row: &Row,
    ) -> Result<(), Failure> {
        let holds_moves =
            |other: &&Question| contents_of(board, row.cell(other.column)) == Contents::Moves;
        let Some(other) = self.unread.iter().find(holds_moves) else { return Ok(()) };
        let mut other_reading = self.reading();
        other_reading.insert(other.challenge, other.column);
        let message = format!(
            "the column {} holds moves too, though it has none in the first rows",
            header.list([other.column])
        );
        let flags = [self.reading(), other_reading].map(|reading| flags_for(header, set, &reading));
        Err(stop(
            row.diagnostic(file, row.span(other.column), &message),
            flags.into_iter().flatten(),
        ))
    }
}

/// The columns that `--column` asks for, or else all that could be meant.
fn candidates<'a>(sheet: &Sheet<'a>) -> Result<Vec<Candidate<'a>>, Failure> {
    let Sheet { header, set, request, .. } = *sheet;
    if request.columns.is_empty() {
        // The 1 of `Move 1` numbers a move, so such a table must name its challenges in a column.
        if usual_columns(header, 0)?.is_some_and(|usual| usual.joint_name().is_some()) {
            return Err(stop(names_no_challenge(header), flags_for_lists(sheet)));
        }
        return Ok(all_candidates(sheet));
    }
    let mut selection = Selection::new();
    for value in request.columns {
        selection.append(&mut select(header, set, value)?);
    }
    let candidate = |(index, challenges)| Candidate { column: &sheet.columns[index], challenges };
    Ok(selection.into_iter().map(candidate).collect())
}

/// A kept column is a candidate only if it holds moves for a challenge, and is kept to show them.
fn all_candidates<'a>(sheet: &Sheet<'a>) -> Vec<Candidate<'a>> {
    let mut all = Vec::new();
    for column in sheet.columns {
        let challenges = column.title.challenges(sheet.set);
        if !column.is_kept || column.holds_moves() && !challenges.is_empty() {
            all.push(Candidate { column, challenges });
        }
    }
    all
}
