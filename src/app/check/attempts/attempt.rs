//! What reading a file gives.

use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::notation::Sequence;

/// One sequence of moves as it was written, not yet held to the rules.
#[derive(Clone, Default)]
pub struct Attempt {
    pub sequence: Sequence,
    /// Counts the rows of the file up to its first one. Unlike a line, it is different for every
    /// object of a JSON array.
    pub row_number: u64,
    /// The line that its first row starts on.
    pub line: u64,
    /// One cell for each kept column.
    pub kept: Vec<String>,
    /// Where rows are merged by name, one cell for each column of e-mail addresses. A cell that
    /// holds no address is empty.
    pub addresses: Vec<String>,
    /// What the file calls its challenge. Without a set, this is empty.
    pub challenge_name: String,
    /// The place of that challenge in the set, if the set has it.
    pub challenge: Option<usize>,
    pub is_helped: bool,
}

/// Something about the file that the user should be told.
pub enum Remark {
    /// The row cannot be read. Its attempt carries the same fault, and so is illegal.
    Unreadable(Diagnostic),
    /// Something was passed over, or could be read another way.
    Note(Diagnostic),
    /// A list of bare points was read as landings.
    BarePoints,
    /// It may have changed a mark.
    Warning(String),
    /// A form has no column for the challenges with these names.
    NoColumn(Vec<String>),
}

/// Takes the attempts and the remarks of a file as they are found.
pub trait Listener {
    fn attempt(&mut self, attempt: &Attempt) -> Result<(), Failure>;
    fn remark(&mut self, remark: Remark);
}
