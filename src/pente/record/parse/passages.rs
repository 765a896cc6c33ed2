//! Cutting a line wherever a game could begin in it.
//!
//! One line may hold several games, as in `K10 L9 1-0 [Rated "Y"] K10 J9`. It is cut before and
//! after each tag, and after each result. Most lines are a single passage.

use crate::record::token::{Annotation, Kind, Scan, Span, Token};

/// A part of a line, or a whole row of a table. All of it belongs to one record.
pub struct Passage<'a> {
    pub text: &'a str,
    /// The number of the line of the file on which it starts.
    pub line: u64,
    /// Where it starts in the text that was scanned, which the spans below count from.
    start: usize,
    pub tokens: &'a [Token],
    pub annotations: &'a [Annotation],
}

impl<'a> Passage<'a> {
    pub fn whole(text: &'a str, line: u64, scan: &'a Scan) -> Self {
        Self { text, line, start: 0, tokens: &scan.tokens, annotations: &scan.annotations }
    }

    /// Cuts off the first passage of a line. It gives the rest of the line too, if there is any.
    pub fn split_first(self) -> (Self, Option<Self>) {
        let is_boundary = |pair: &[Token]| {
            matches!(pair[0].kind, Kind::Tag { .. } | Kind::Result(_)) || pair[1].is_tag()
        };
        let Some(last) = self.tokens.windows(2).position(is_boundary) else { return (self, None) };
        let (tokens, later_tokens) = self.tokens.split_at(last + 1);
        let cut = later_tokens[0].span.start;
        let (text, later_text) = self.text.split_at(cut - self.start);
        let before_cut = self.annotations.partition_point(|annotation| annotation.span.start < cut);
        let (annotations, later_annotations) = self.annotations.split_at(before_cut);
        let rest = Self {
            text: later_text,
            line: self.line + text.matches('\n').count() as u64,
            start: cut,
            tokens: later_tokens,
            annotations: later_annotations,
        };
        (Self { text, tokens, annotations, ..self }, Some(rest))
    }

    pub fn at(&self, span: &Span) -> &'a str {
        &self.text[self.span_from(0, span)]
    }

    /// Where a span lies once the passage's text has been put at this offset of a record's.
    pub fn span_from(&self, offset: usize, span: &Span) -> Span {
        offset + span.start - self.start..offset + span.end - self.start
    }

    /// As [`Self::span_from`], for every span of a token.
    #[inline]
    pub fn token_from(&self, offset: usize, token: &Token) -> Token {
        let kind = match &token.kind {
            Kind::Tag { name, value } => Kind::Tag {
                name: self.span_from(offset, name),
                value: self.span_from(offset, value),
            },
            kind => kind.clone(),
        };
        let span = self.span_from(offset, &token.span);
        Token { kind, span, marks_end: offset + token.marks_end - self.start, side: token.side }
    }
}
