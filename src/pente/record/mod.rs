//! Game records as text: PGN-like exports and bare lists of moves.

mod columns;
mod numbering;
mod prose;
mod reader;
mod splitter;
mod tags;
mod words;

use std::fmt;
use std::ops::Range;

pub use reader::Reader;
pub use words::is_separator;

use super::notation::Notation;
use super::rules::Side;
use crate::io::diagnostic::Diagnostic;

/// Bytes of a text.
pub type Span = Range<usize>;

/// The result that a record claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Side),
    Draw,
    Unknown,
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Win(Side::White) => "1-0",
            Self::Win(Side::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "?",
        })
    }
}

/// A word that stands where a move should. Nothing says yet that it names a point.
#[derive(Clone, Debug)]
pub struct WrittenMove {
    pub name: Span,
    /// Any `*`, `!` and `?` after the name.
    pub marks: Span,
}

#[derive(Clone, Debug)]
struct Tag {
    name: Span,
    value: Span,
}

/// A stretch of a file: one game, or text between games. Together they hold the whole file.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The text as written, with `\n` line ends.
    pub text: String,
    /// The number of the line on which the text starts.
    pub first_line: u64,
    pub moves: Vec<WrittenMove>,
    /// Text that was passed over without being marked as a comment, such as a title.
    pub skipped: Vec<Span>,
    /// The first move number that does not fit the count of moves before it.
    pub misnumbered: Option<Span>,
    tags: Vec<Tag>,
    /// The result after the last move.
    closing_score: Option<(Score, Span)>,
}

impl Record {
    pub fn is_game(&self) -> bool {
        !self.moves.is_empty() || !self.tags.is_empty()
    }

    pub fn at(&self, span: &Span) -> &str {
        &self.text[span.clone()]
    }

    fn tag_span(&self, name: &str) -> Option<&Span> {
        let tag = self.tags.iter().find(|tag| self.at(&tag.name).eq_ignore_ascii_case(name));
        tag.map(|tag| &tag.value)
    }

    /// The value of a tag, whose name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tag_span(name).map(|value| self.at(value))
    }

    pub fn is_rated(&self) -> bool {
        let is_yes =
            |value: &str| ["y", "yes", "true"].iter().any(|it| value.eq_ignore_ascii_case(it));
        self.tag("Rated").is_some_and(is_yes)
    }

    /// The `Game` tag, if it names something else than standard Pente, at whatever pace.
    pub fn other_game(&self) -> Option<&Span> {
        self.tag_span("Game").filter(|value| {
            let mut words = self.at(value).split(is_separator).filter(|word| !word.is_empty());
            let is_standard = |word: &str| {
                ["pente", "speed", "tb", "turn", "based"]
                    .iter()
                    .any(|it| word.eq_ignore_ascii_case(it))
                    || word.bytes().all(|byte| byte.is_ascii_digit())
            };
            !words.all(is_standard)
        })
    }

    /// The results claimed after the moves and in the `Result` tag, other than unknown ones.
    pub fn scores(&self) -> impl Iterator<Item = (Score, Span)> {
        let tagged = self.tag_span("Result").and_then(|value| {
            let (score, _) = words::leading_score(self.at(value))?;
            Some((score, value.clone()))
        });
        let scores = self.closing_score.clone().into_iter().chain(tagged);
        scores.filter(|(score, _)| *score != Score::Unknown)
    }

    /// The notation that the first move sets, if that is on the centre as it should be.
    pub fn notation(&self) -> Option<Notation> {
        Notation::of_centre(self.at(&self.moves.first()?.name))
    }

    /// A message with a caret under `span`.
    pub fn diagnostic(&self, file: &str, span: &Span, message: impl Into<String>) -> Diagnostic {
        let before = &self.text.as_bytes()[..span.start];
        let start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        let number = self.first_line + memchr::memchr_iter(b'\n', before).count() as u64;
        let line = self.text[start..].lines().next().unwrap_or_default();
        Diagnostic::in_line(file, number, line, span.start - start..span.end - start, message)
    }
}
