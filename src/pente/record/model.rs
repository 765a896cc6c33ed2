//! A record: its text as written, and where each part of the game is in that text.

use super::score::Score;
use super::start;
use super::token::{Annotation, Span};
use crate::notation::Notation;
use crate::rules::Side;
use pentalpha::io::diagnostic::Diagnostic;
use pentalpha::io::rows::{YesOrNo, yes_or_no};

/// A stretch of a file: one game, or text between games. The records together hold the whole file.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The text as written, with `\n` line ends. Every span in the record points into it.
    pub text: String,
    pub origin: Origin,
    pub tags: Vec<Tag>,
    pub moves: Vec<WrittenMove>,
    /// Comments, variations and glyphs.
    pub annotations: Vec<Annotation>,
    /// Text that was passed over without being marked as a comment, such as a title.
    pub skipped: Vec<Span>,
    /// Phrases that say how the game ended, such as `Resign`.
    pub closing_words: Vec<Span>,
    /// Each statement of who won, or of a draw, in the order in which they were read.
    pub claims: Vec<Claim>,
    /// A result that makes no claim, because it could mean more than one thing.
    pub doubt: Option<Doubt>,
    /// Whether the next line was taken for a new game only because it opens on the centre.
    pub may_go_on: bool,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The record is no game.
    #[default]
    BetweenGames,
    Lines,
    Table,
}

/// Where a piece of a record's text starts, and on which line of the file.
#[derive(Clone, Debug)]
struct Piece {
    start: usize,
    line: u64,
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub name: TagName,
    pub value: Span,
}

#[derive(Clone, Debug)]
pub enum TagName {
    Written(Span),
    /// The value is a table's cell, in the column of this name.
    Column(&'static str),
}

/// Whatever stands where a move should.
#[derive(Clone, Debug)]
pub struct WrittenMove {
    pub kind: MoveKind,
    /// It is empty for a move that is missing.
    pub name: Span,
    /// Any `*`, `!` and `?` after the name.
    pub marks: Span,
}

/// A move of any kind but `Point` is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// A word in the form of a point's name. The referee finds whether there is such a point.
    Point,
    /// Other text.
    Unreadable,
    /// A bracket that is never closed, and so may hide moves.
    Unclosed,
    /// An empty cell, a dash or the like.
    Missing,
    /// A move number that does not fit, so that moves may be missing in front of it.
    Misnumbered,
}

impl WrittenMove {
    pub fn unmarked(kind: MoveKind, name: Span) -> Self {
        Self { kind, marks: name.end..name.end, name }
    }
}

/// A result as the record states it. Its score is never unknown.
#[derive(Clone, Debug)]
pub struct Claim {
    pub score: Score,
    pub span: Span,
    pub source: ClaimSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimSource {
    /// A `Result` tag or cell.
    Tag,
    /// Figures or closing words after the moves.
    Ending,
    /// Figures or closing words on a line above the moves.
    Heading,
}

#[derive(Clone, Debug)]
pub enum Doubt {
    /// The result on this line of the file may be this game's or its neighbour's.
    WhichGame { line: u64 },
    /// This `Result` tag or cell names no colour, as `W`, `Loss` and `Ann` do not.
    WhichSide(Span),
}

/// What a record's claims come to.
pub enum Claimed<'a> {
    Nothing,
    Agreed(Score),
    /// The first claim, and a later one that differs from it.
    Disputed(&'a Claim, &'a Claim),
}

impl Record {
    /// Adds text that starts on this line of the file.
    pub(super) fn append(&mut self, text: &str, line: u64) {
        self.pieces.push(Piece { start: self.text.len(), line });
        self.text.push_str(text);
    }

    pub(super) fn add_claim(&mut self, score: Score, span: Span, source: ClaimSource) {
        if score != Score::Unknown {
            self.claims.push(Claim { score, span, source });
        }
    }

    pub fn is_game(&self) -> bool {
        self.origin != Origin::BetweenGames
    }

    pub fn at(&self, span: &Span) -> &str {
        &self.text[span.clone()]
    }

    pub fn tag_name(&self, tag: &Tag) -> &str {
        match &tag.name {
            TagName::Written(span) => self.at(span),
            TagName::Column(name) => name,
        }
    }

    /// A tag's value, with `\"` read as a quote and `\\` as a backslash.
    pub fn tag_value(&self, tag: &Tag) -> String {
        let parts = self.at(&tag.value).split(r"\\");
        let parts: Vec<String> = parts.map(|part| part.replace(r#"\""#, "\"")).collect();
        parts.join(r"\")
    }

    /// The first tag that has this name, in any letter case.
    pub fn find_tag(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| match &tag.name {
            // Most names differ in length, which shows without a look at the text.
            TagName::Written(span) if span.len() != name.len() => false,
            _ => self.tag_name(tag).eq_ignore_ascii_case(name),
        })
    }

    /// The value of the first tag that has this name.
    pub fn tag(&self, name: &str) -> Option<String> {
        self.find_tag(name).map(|tag| self.tag_value(tag))
    }

    /// The player of a side, if the record names one.
    pub fn player(&self, side: Side) -> Option<String> {
        let name = match side {
            Side::White => self.tag("Player 1 Name").or_else(|| self.tag("White")),
            Side::Black => self.tag("Player 2 Name").or_else(|| self.tag("Black")),
        };
        name.filter(|name| !name.is_empty())
    }

    /// Where the record gives a position to start from.
    pub fn start(&self) -> Option<&Span> {
        self.find_tag(start::TAG).map(|tag| &tag.value)
    }

    /// What the `Rated` tag says. Without one, a game is not rated.
    pub fn rated(&self) -> YesOrNo {
        self.find_tag("Rated").map_or(YesOrNo::No, |tag| yes_or_no(self.at(&tag.value)))
    }

    /// Whether a result next to this game may be another game's.
    pub fn has_stray_result(&self) -> bool {
        matches!(self.doubt, Some(Doubt::WhichGame { .. }))
    }

    pub fn claimed(&self) -> Claimed<'_> {
        let Some(first) = self.claims.first() else { return Claimed::Nothing };
        match self.claims.iter().find(|claim| claim.score != first.score) {
            Some(other) => Claimed::Disputed(first, other),
            None => Claimed::Agreed(first.score),
        }
    }

    /// The notation that the first move sets, if that move is on the centre as it should be. A game
    /// from a position has no such move, and is algebraic.
    pub fn notation(&self) -> Option<Notation> {
        if self.start().is_some() {
            return Some(Notation::Algebraic);
        }
        Notation::of_centre(self.at(&self.moves.first()?.name))
    }

    /// The number, in the file, of the line that holds this byte of the text.
    pub fn line_at(&self, at: usize) -> u64 {
        let pieces_so_far = self.pieces.partition_point(|piece| piece.start <= at);
        let Some(piece) = self.pieces[..pieces_so_far].last() else { return 1 };
        piece.line + self.text[piece.start..at].matches('\n').count() as u64
    }

    /// A message with a caret under `span`.
    pub fn diagnostic(&self, file: &str, span: &Span, message: impl Into<String>) -> Diagnostic {
        let line_start = self.text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[line_start..].lines().next().unwrap_or_default();
        let in_line = span.start - line_start..span.end - line_start;
        Diagnostic::in_line(file, self.line_at(span.start), line, in_line, message)
    }
}
