//! What is asked of a move file.

/// The columns that are asked for by name. An item of `keep` or `by` may list several, with commas.
#[derive(Clone, Default)]
pub struct Request {
    /// The column of moves.
    pub column: Option<String>,
    /// Columns whose cells go with each attempt.
    pub keep: Vec<String>,
    /// Columns, kept too, that are the same in all the rows of one attempt.
    pub by: Vec<String>,
    /// Moves that the attempts go on from, so that numbered columns may start after them.
    pub moves_before: usize,
}

impl Request {
    pub fn names_columns(&self) -> bool {
        self.column.is_some() || !self.keep.is_empty() || !self.by.is_empty()
    }
}
