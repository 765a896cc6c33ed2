//! What the flags ask of a move file.

use crate::app::challenge::ChallengeSet;
use crate::rules::Puzzle;

/// An item of `keep` or `by` may list several columns, with commas between.
#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    /// `--column`: the column of moves, or the columns of a form's answers.
    pub columns: &'a [String],
    /// `--challenge-column`: the column that names each row's challenge.
    pub challenge_column: Option<&'a str>,
    /// `--keep`: columns whose cells go with each attempt.
    pub keep: &'a [String],
    /// `--by`: columns that are the same in all the rows of one attempt. They are kept too.
    pub by: &'a [String],
    /// `--challenges`: the set in which each attempt must name its challenge.
    pub set: Option<&'a ChallengeSet>,
    /// The puzzle that the options describe. It is unknown while `--labels auto` is at work.
    pub puzzle: Option<&'a Puzzle>,
    /// `--marks`: the attempts are to be gathered by pupil.
    pub wants_marks: bool,
    /// The number of moves in `--after`. Numbered columns may start after them.
    pub moves_before: usize,
}

impl Request<'_> {
    /// The columns that the flags ask for by name. A set asks for the column `challenge`.
    pub fn column_names(&self) -> impl Iterator<Item = &str> {
        let listed = self.columns.iter().chain(self.keep).chain(self.by).map(String::as_str);
        listed.chain(self.challenge_column.or(self.set.map(|_| "challenge")))
    }

    /// Whether the user has said how to read the file. A doubt is then only a warning.
    pub fn names_the_reading(&self) -> bool {
        !self.columns.is_empty() || self.challenge_column.is_some()
    }

    /// Whether the rows of one name are taken for one person's.
    pub fn merges_by_name(&self) -> bool {
        self.wants_marks || !self.by.is_empty()
    }

    pub fn asks_for_columns(&self) -> bool {
        self.column_names().next().is_some()
    }
}
