//! Cutting text into tokens, leaving out comments, variations and glyphs.

use super::Span;
use super::brackets::Brackets;
use super::cells::add_gaps;
use super::characters::{ends_word, is_dash, is_glyph, is_mark, is_separator};
use super::score::{Score, leading_score};
use super::tags::{Tag, tag_at};
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Tag(Tag),
    /// `12.`, `12)` or `12...`
    Number(usize),
    /// Digits alone: a move number without its dot, or a move that lost its letter.
    Digits(usize),
    /// `K10` or `0`.
    Centre,
    /// A letter, then a digit: a move, though perhaps a misspelt one.
    Move,
    /// A dash or dots in place of a move, or an empty cell.
    Gap,
    Score(Score),
    /// A table's cell that stands for the tag of this name.
    Cell(&'static str),
    /// A `{` or `(` that is not closed.
    Unclosed,
    Text,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Where the `*`, `!` and `?` after it end.
    pub marks_end: usize,
    /// Whose move it is, where a column or `...` says so.
    pub side: Option<Side>,
}

impl Token {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, marks_end: span.end, span, side: None }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Centre | Kind::Move)
    }

    pub fn number(&self) -> Option<usize> {
        let (Kind::Number(number) | Kind::Digits(number)) = self.kind else { return None };
        Some(number)
    }
}

/// Appends the tokens in the `range` of a text, as far as a bracket that is not closed there.
pub fn scan(text: &str, range: Span, tokens: &mut Vec<Token>) {
    let (text, mut at) = (&text[..range.end], range.start);
    if &text[at..] == "\"\"" {
        return tokens.push(Token::new(Kind::Gap, range));
    }
    while let Some(first) = text[at..].chars().next() {
        let (rest, last) = (&text[at..], tokens.last());
        let run = |is_part: fn(char) -> bool| rest.find(|it| !is_part(it)).unwrap_or(rest.len());
        let is_leading = || last.is_none_or(|last| matches!(last.kind, Kind::Tag(_)));
        let stands_alone = |length: usize| {
            let mut neighbours =
                text[..at].chars().next_back().into_iter().chain(rest[length..].chars().next());
            neighbours.all(|it| is_separator(it) && !is_dash(it))
        };
        let (kind, length) = match first {
            ' ' => (None, 1),
            // Most words are plain moves, which need none of the care below.
            'A'..='Z' if let Some(word) = plain_word(rest) => {
                (Some(classify(word, "")), word.len())
            }
            // On a move it marks the win, as in chess.
            '#' if rest.starts_with("# ")
                && last.is_some_and(|it| it.is_move() && it.marks_end == at) =>
            {
                (None, 1)
            }
            '#' | '%' | '/' if first != '/' || rest.starts_with("//") => {
                (None, run(|it| it != '\n'))
            }
            '{' | '(' => match Brackets::default().end_in(rest) {
                Some(end) => (None, end),
                None => return tokens.push(Token::new(Kind::Unclosed, at..at + 1)),
            },
            '[' if let Some((tag, end)) = tag_at(text, at, is_leading()) => {
                (Some(Kind::Tag(tag)), end - at)
            }
            '0' | '1' | '½' if let Some((score, length)) = leading_score(rest) => {
                (Some(Kind::Score(score)), length)
            }
            '?' if !rest.starts_with("?!") => (Some(Kind::Score(Score::Unknown)), 1),
            '-' if run(is_dash) == 2 && last.is_some_and(Token::is_move) => (Some(Kind::Gap), 2),
            // After a number, dots say that the move is Black's.
            '.' | '…' if last.is_none_or(|it| it.number().is_none()) => {
                let length = run(|it| matches!(it, '.' | '…'));
                ((length > 1 && stands_alone(length)).then_some(Kind::Gap), length)
            }
            '$' => (None, run(|it| it == '$' || it.is_ascii_digit())),
            ':' if rest == ":(" || rest.starts_with(":( ") => (None, 2),
            _ if is_mark(first) => (None, run(is_mark)),
            _ if is_dash(first) => {
                // A longer run rules games off.
                let length = run(is_dash);
                let is_gap = rest[..length].chars().count() <= 2 && stands_alone(length);
                (is_gap.then_some(Kind::Gap), length)
            }
            _ if ends_word(first) => (None, first.len_utf8()),
            _ => {
                let (word, after) = rest.split_at(run(|it| !ends_word(it)));
                match word.trim_end_matches(is_glyph) {
                    "" => (None, word.len()),
                    word => (Some(classify(word, after)), word.len()),
                }
            }
        };
        let span = at..at + length;
        at = span.end;
        if let Some(kind) = kind {
            at = text.len() - text[at..].trim_start_matches(is_mark).len();
            let dots = last.filter(|it| it.number().is_some()).and_then(|number| {
                text.get(number.span.end..span.start).filter(|dots| dots.len() > 2)
            });
            let is_black = dots.is_some_and(|dots| dots.trim().ends_with("...") || dots == "… ");
            tokens.push(Token { kind, span, marks_end: at, side: is_black.then_some(Side::Black) });
        }
    }
}

/// As [`scan`], for text that is meant for moves alone, so that a tag in it is mere text.
pub fn scan_moves(text: &str, range: Span, tokens: &mut Vec<Token>) {
    let first = tokens.len();
    scan(text, range, tokens);
    add_gaps(text, tokens, first);
    let tags = tokens[first..].iter_mut().filter(|it| matches!(it.kind, Kind::Tag(_)));
    tags.for_each(|tag| tag.kind = Kind::Text);
}

/// The letters and digits with which the text starts, if a space or its end follows them.
fn plain_word(text: &str) -> Option<&str> {
    let (word, after) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    (after.is_empty() || after.starts_with(' ')).then_some(word)
}

fn classify(word: &str, after: &str) -> Kind {
    match word.as_bytes() {
        [b'0'] | [b'K' | b'k', b'1', b'0'] => Kind::Centre,
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => Kind::Move,
        _ => match word.parse() {
            Ok(number) if after.starts_with(['.', ')', ':', '…']) => Kind::Number(number),
            Ok(number) => Kind::Digits(number),
            Err(_) => Kind::Text,
        },
    }
}
