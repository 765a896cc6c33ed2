//! What the flags ask of a move file.

use super::challenge_names::ColumnPattern;
use crate::app::challenge::ChallengeSet;

/// An item of `keep` or `by` may list several columns, with commas between.
#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    /// `--column`: the column of moves.
    pub column: Option<&'a str>,
    /// `--keep`: columns whose cells go with each attempt.
    pub keep: &'a [String],
    /// `--by`: columns that are the same in all the rows of one attempt. They are kept too.
    pub by: &'a [String],
    /// `--challenges`: the set in which each attempt must name its challenge.
    pub set: Option<&'a ChallengeSet>,
    /// `--marks`: the attempts are to be gathered by pupil.
    pub wants_marks: bool,
    /// The number of moves in `--after`. Numbered columns may start after them.
    pub moves_before: usize,
}

impl Request<'_> {
    /// The columns that the flags ask for by name. A set asks for the column `challenge`.
    pub fn column_names(&self) -> impl Iterator<Item = &str> {
        let listed = self.keep.iter().chain(self.by).map(String::as_str);
        self.column.into_iter().chain(listed).chain(self.set.map(|_| "challenge"))
    }

    /// `--column` as a pattern for several columns. It can be one only if there is a set.
    pub fn column_pattern(&self) -> Option<ColumnPattern> {
        self.set.and(self.column).and_then(ColumnPattern::new)
    }

    /// Whether the rows of one name are taken for one person's.
    pub fn merges_by_name(&self) -> bool {
        self.wants_marks || !self.by.is_empty()
    }

    pub fn asks_for_columns(&self) -> bool {
        self.column_names().next().is_some()
    }
}
