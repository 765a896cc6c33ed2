//! What a move file yields.

use super::header::Header;
use crate::io::diagnostic::Diagnostic;
use crate::io::input::InputError;
use crate::limits::Stopped;
use crate::notation::Sequence;

/// One sequence of a file.
#[derive(Clone, Default)]
pub struct Attempt {
    pub sequence: Sequence,
    /// One cell for each kept column of the header.
    pub kept: Vec<String>,
    /// The line that it starts on.
    pub line: u64,
}

/// What a move file yields, in order.
pub enum Entry<'a> {
    Header(&'a Header),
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
