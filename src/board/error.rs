//! Why a board could not be made.

use std::fmt;
use std::ops::Range;

use super::point::MOST_POINTS;

/// The kind of fault that a [`BoardError`] is.
///
/// ```
/// use pentalpha::{Board, BoardErrorKind};
///
/// let error = Board::from_name("grid:9x9").unwrap_err();
/// assert_eq!(error.kind(), BoardErrorKind::TooManyPoints);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardErrorKind {
    /// No built-in board has this name or these numbers.
    UnknownBoard,
    /// The board has more than 64 points.
    TooManyPoints,
    /// The text is not a board file, a list of edges or a graph, whichever was asked for.
    Format,
    /// A name is not allowed for a point, or two points would have one name.
    PointName,
    /// There is no point, a line has a point twice, or the length of a jump is out of range.
    Lines,
    /// The labels or their places do not match the board's points one to one.
    Labels,
}

/// Why a board could not be made. Its text names the cause, and for a file the line.
#[derive(Clone, Debug)]
pub struct BoardError {
    kind: BoardErrorKind,
    message: String,
    place: Option<Place>,
    /// The points of a board whose only fault is to have too many.
    pub(crate) too_many_points: Option<usize>,
}

#[derive(Clone, Debug)]
struct Place {
    line: usize,
    span: Range<usize>,
}

impl BoardErrorKind {
    /// An error of this kind.
    pub(crate) fn error(self, message: impl Into<String>) -> BoardError {
        BoardError { kind: self, message: message.into(), place: None, too_many_points: None }
    }
}

impl BoardError {
    pub(crate) fn unless_it_fits(name: &str, points: usize) -> Result<(), Self> {
        if points <= MOST_POINTS {
            return Ok(());
        }
        let message = format!("{name} has {points} points; the limit is {MOST_POINTS}");
        Err(Self { too_many_points: Some(points), ..BoardErrorKind::TooManyPoints.error(message) })
    }

    /// The same fault, at the bytes `span` of `text`.
    pub(crate) fn in_text(self, text: &str, span: Range<usize>) -> Self {
        let line = text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        Self { place: Some(Place { line, span }), ..self }
    }

    /// The kind of fault, to match on.
    pub fn kind(&self) -> BoardErrorKind {
        self.kind
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The bytes at fault, if the board was read from text.
    pub fn span(&self) -> Option<Range<usize>> {
        self.place.as_ref().map(|place| place.span.clone())
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(out, "line {}: ", place.line)?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for BoardError {}
