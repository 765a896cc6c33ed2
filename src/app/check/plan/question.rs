//! A challenge that a form asks about, and the column that holds its answers.
//!
//! A school's system exports several columns for one question, such as `Q1`, `Q1 [Score]` and
//! `Feedback - Q1`. Their headers all name the challenge. The one that holds moves has the answers.

use rustc_hash::FxHashSet;

use super::holds_moves::holds_moves;
use crate::app::check::challenge_names::ColumnPattern;
use crate::app::check::flags::flag_with_value;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::{Header, Row};
use crate::text::quoted;

#[derive(Clone)]
pub struct Question {
    /// The challenge's place in the set.
    pub challenge: usize,
    /// The challenge's name.
    pub name: String,
    /// The columns whose headers name the challenge, from left to right.
    pub columns: Vec<usize>,
    /// The one of those columns that has held moves, if any has so far.
    pub answers: Option<usize>,
}

impl Question {
    /// Takes a column that holds moves in this row for the column of answers. A second such column
    /// is an error, since it may be the teacher's key.
    pub fn look_for_answers(
        &mut self,
        board: &Board,
        header: &Header,
        row: &Row,
    ) -> Result<(), Diagnostic> {
        let mut answers = self.answers;
        for column in self.columns_in(row) {
            if answers == Some(column) || !holds_moves(board, row.cell(column)) {
                continue;
            }
            if let Some(other) = answers {
                return Err(self.ask_which(header, [other, column], "and hold moves"));
            }
            answers = Some(column);
        }
        self.answers = answers;
        Ok(())
    }

    /// Refuses a formula with no stored value where the answer is or may be. A score may be one.
    pub fn require_value(&self, file: &str, row: &Row) -> Result<(), Diagnostic> {
        match self.answers {
            Some(column) => row.require_value(file, column),
            None => self.columns_in(row).try_for_each(|column| row.require_value(file, column)),
        }
    }

    /// The question's columns, as far as the row has cells.
    fn columns_in(&self, row: &Row) -> impl Iterator<Item = usize> {
        self.columns.iter().copied().take_while(|&column| column < row.cells.len())
    }

    /// The error that asks which of two columns holds the answers. `doubt` says why we cannot tell.
    fn ask_which(&self, header: &Header, mut both: [usize; 2], doubt: &str) -> Diagnostic {
        both.sort_unstable();
        let column_flag = |pattern: &str| flag_with_value("--column", pattern);
        let way_out = match both.map(|column| ColumnPattern::text_for(&header.row.value(column))) {
            [Some(first), Some(second)] if first != second => {
                format!("{} or {}", column_flag(&first), column_flag(&second))
            }
            _ => format!("a pattern such as {}", column_flag("Response #")),
        };
        let message = format!(
            "the columns {} both name challenge {} {doubt}; \
             say which columns are the answers with {way_out}, where # stands for the challenge",
            header.list(both),
            quoted(&self.name)
        );
        header.fault(both[1], &message)
    }
}

/// Refuses a form whose answers seem to stand under headers of different wordings.
///
/// Suppose that `Q1` and `Q2 [Feedback]` hold moves, and `Q2` holds none. Then perhaps nobody
/// answered `Q2`, and the moves in `Q2 [Feedback]` are the teacher's key.
pub fn require_like_columns(questions: &[Question], header: &Header) -> Result<(), Diagnostic> {
    let wording = |column: usize| header.keys[column].replace(char::is_numeric, "");
    let wordings_of_answers: FxHashSet<String> =
        questions.iter().filter_map(|question| question.answers).map(wording).collect();
    for question in questions {
        let Some(answers) = question.answers else { continue };
        let own_wording = wording(answers);
        for &column in &question.columns {
            let other_wording = wording(column);
            if other_wording != own_wording && wordings_of_answers.contains(&other_wording) {
                let doubt = "and either could be meant for the answers";
                return Err(question.ask_which(header, [column, answers], doubt));
            }
        }
    }
    Ok(())
}
