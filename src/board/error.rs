//! Why a board could not be made.

use std::ops::Range;

use super::point::MOST_POINTS;

/// Why a board could not be made. Its text names the cause, and for a file the line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{message}", .place.as_ref().map(|(line, _)| format!("line {line}: ")).unwrap_or_default())]
pub struct BoardError {
    message: String,
    place: Option<(usize, Range<usize>)>,
    /// The points of a board whose only fault is to have too many.
    pub(crate) too_many_points: Option<usize>,
}

impl BoardError {
    pub(crate) fn new(message: String) -> Self {
        Self { message, place: None, too_many_points: None }
    }

    pub(crate) fn unless_it_fits(name: &str, points: usize) -> Result<(), Self> {
        if points <= MOST_POINTS {
            return Ok(());
        }
        let message = format!("{name} has {points} points; the limit is {MOST_POINTS}");
        Err(Self { too_many_points: Some(points), ..Self::new(message) })
    }

    /// A fault at the bytes `span` of `text`.
    pub(crate) fn in_text(text: &str, span: Range<usize>, message: String) -> Self {
        let line = text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        Self { place: Some((line, span)), ..Self::new(message) }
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
