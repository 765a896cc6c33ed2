//! Tokens, which the scanner makes and the parser reads.

use std::ops::Range;

use super::score::Score;
use crate::rules::Side;

/// A range of bytes in a text.
pub type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `[Name "value"]`
    Tag { name: Span, value: Span },
    /// A table's cell that stands for the tag of this name.
    TagCell(&'static str),
    /// `12.`, `12)` or `12...`
    Number(usize),
    /// Digits alone: a move number without its dot, or a move that lost its letter.
    Digits(usize),
    /// `K10` or `0`. It differs from other moves in that it may open a game.
    Centre,
    /// Any other move. It is a letter and then a digit, and may be off the board.
    OffCentre,
    /// A dash or dots in place of a move, or an empty cell.
    Gap,
    /// `1-0`, `0-1` or `1/2-1/2`; or `?` or `0-0`, which claim nothing.
    Result(Score),
    /// A `*` that stands alone. In PGN it ends a game that has no result.
    Star,
    /// A `{` or `(` that is never closed, with all the text that it takes in.
    Unclosed,
    /// Any other word.
    Text,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Where the `*`, `!` and `?` after it end.
    pub marks_end: usize,
    /// Whose move it is, where its column or the dots of `2...` say so. In a game that starts from
    /// a position, White stands for the side that moves first.
    pub side: Option<Side>,
}

impl Token {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, marks_end: span.end, span, side: None }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Centre | Kind::OffCentre)
    }

    pub fn is_tag(&self) -> bool {
        matches!(self.kind, Kind::Tag { .. })
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text)
    }

    pub fn is_number(&self) -> bool {
        self.number().is_some()
    }

    pub fn number(&self) -> Option<usize> {
        match self.kind {
            Kind::Number(number) | Kind::Digits(number) => Some(number),
            _ => None,
        }
    }
}

/// Text that is marked as being no move. It makes no token, and has no effect on a verdict.
#[derive(Clone, Debug)]
pub struct Annotation {
    pub kind: AnnotationKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnnotationKind {
    /// `{…}`
    Comment,
    /// The text from `#`, `%`, `//` or PGN's `;` on, or after a bracket that is never closed.
    RestOfLine,
    /// `(…)`
    Variation,
    /// `!?`, `$14` or `±`
    Glyph,
}

/// What was found in one line or row. Its spans count from the start of that line or row.
#[derive(Default)]
pub struct Scan {
    /// In the order of play, which in a table need not be the order of the text.
    pub tokens: Vec<Token>,
    pub annotations: Vec<Annotation>,
}

impl Scan {
    /// Whether the line was blank, or only a rule or empty cells.
    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty() && self.annotations.is_empty()
    }

    pub fn clear(&mut self) {
        self.tokens.clear();
        self.annotations.clear();
    }
}

/// How a row of a table stands to the rows above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStart {
    NewGame,
    SameGame,
    /// The table does not say, so the row begins a game if it has an opening move.
    NewGameIfOpening,
}

/// The index of the first move that is no part of a title such as `Table A1` or `The K10 opening`.
///
/// After a word, the centre counts unless another word follows it. Any other point counts only if
/// a move follows it.
pub fn first_move(tokens: &[Token]) -> Option<usize> {
    let mut follows_word = false;
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1);
        match token.kind {
            Kind::Text => follows_word = true,
            Kind::Centre | Kind::OffCentre if !follows_word => return Some(at),
            Kind::Centre if !next.is_some_and(Token::is_text) => return Some(at),
            Kind::OffCentre if next.is_some_and(Token::is_move) => return Some(at),
            _ => {}
        }
    }
    None
}
