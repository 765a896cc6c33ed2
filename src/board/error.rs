//! Why a board could not be made.

use std::ops::Range;

/// Why a board could not be made. Its text names the cause, and for a file the line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{message}", .place.as_ref().map(|(line, _)| format!("line {line}: ")).unwrap_or_default())]
pub struct BoardError {
    message: String,
    place: Option<(usize, Range<usize>)>,
}

impl BoardError {
    pub(crate) fn new(message: String) -> Self {
        Self { message, place: None }
    }

    /// A fault at the bytes `span` of `text`.
    pub(crate) fn in_text(text: &str, span: Range<usize>, message: String) -> Self {
        let line = text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        Self { message, place: Some((line, span)) }
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The bytes at fault, if the board was read from text.
    pub fn span(&self) -> Option<Range<usize>> {
        self.place.as_ref().map(|(_, span)| span.clone())
    }
}
