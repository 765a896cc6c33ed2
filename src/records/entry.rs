//! What is asked of a move file, and what it yields.

use crate::io::diagnostic::Diagnostic;
use crate::io::input::InputError;
use crate::notation::Sequence;
use crate::search::Stopped;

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

/// One sequence of a file.
#[derive(Clone, Default)]
pub struct Attempt {
    pub sequence: Sequence,
    /// One cell for each of [`Entry::Kept`].
    pub kept: Vec<String>,
    /// The line that it starts on.
    pub line: u64,
}

/// What a move file yields, in order.
pub enum Entry<'a> {
    /// A header, by the names that it gives the kept columns.
    Kept(Vec<String>),
    Attempt(&'a Attempt),
    /// A row that cannot be read. Its attempt follows, with the same fault.
    Fault(Diagnostic),
    /// Something that was passed over, or that could be read another way.
    Note(Diagnostic),
    /// A list of bare points was taken for landings.
    BarePoints,
}

pub type Take<'t, E> = &'t mut dyn FnMut(Entry) -> Result<(), E>;

/// An error type that can hold whatever ends the reading.
pub trait ReadError: From<InputError> + From<Diagnostic> + From<Stopped> {}

impl<E: From<InputError> + From<Diagnostic> + From<Stopped>> ReadError for E {}
