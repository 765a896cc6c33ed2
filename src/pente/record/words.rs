//! Cutting a line of moves into words.

use super::{Score, Span};
use crate::pente::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `12.`, `12)` or `12...`
    Number(usize),
    /// Digits alone: a move number without its dot, or a move that lost its letter.
    Digits(usize),
    /// `K10` or `0`.
    Centre,
    /// A letter, then a digit: a move, though perhaps a misspelt one.
    Move,
    Score(Score),
    /// A `{` that its line does not close.
    OpenComment,
    Text,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub kind: Kind,
    pub span: Span,
    /// Where the `*`, `!` and `?` after the word end.
    pub marks_end: usize,
}

impl Word {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Centre | Kind::Move)
    }

    pub fn number(&self) -> Option<usize> {
        match self.kind {
            Kind::Number(number) | Kind::Digits(number) => Some(number),
            _ => None,
        }
    }
}

pub fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '‘'..='‟' | '«' | '»')
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

/// Whether the character only stands between words.
pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '|' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
        || character.is_whitespace()
        || is_quote(character)
        || is_dash(character)
}

fn is_mark(character: char) -> bool {
    matches!(character, '*' | '!' | '?')
}

fn ends_word(character: char) -> bool {
    !character.is_ascii_alphanumeric()
        && (is_separator(character) || is_mark(character) || "{()[].:…/#".contains(character))
}

/// Appends the words in the `range` of a line, leaving out comments.
pub fn split(line: &str, range: Span, words: &mut Vec<Word>) {
    let (line, mut at) = (&line[..range.end], range.start);
    // Remembering that no `)` is left keeps a line of `(` from taking quadratic time.
    let mut may_close = true;
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let (kind, length) = match first {
            '#' | '%' => return,
            '/' if rest.starts_with("//") => return,
            '{' => match rest.find('}') {
                Some(end) => (None, end + 1),
                None => {
                    return words.push(Word {
                        kind: Kind::OpenComment,
                        span: at..at + 1,
                        marks_end: at + 1,
                    });
                }
            },
            '(' => {
                let length = may_close.then(|| bracketed_length(rest)).flatten();
                may_close = length.is_some();
                (None, length.unwrap_or(1))
            }
            '0' | '1' | '½' | '?' if let Some((score, length)) = leading_score(rest) => {
                (Some(Kind::Score(score)), length)
            }
            _ if ends_word(first) => (None, first.len_utf8()),
            _ => {
                let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
                (Some(classify(word, after)), word.len())
            }
        };
        let span = at..at + length;
        at = span.end;
        if let Some(kind) = kind {
            at = line.len() - line[at..].trim_start_matches(is_mark).len();
            words.push(Word { kind, span, marks_end: at });
        }
    }
}

/// The length of a remark or a variation in round brackets, which may nest.
fn bracketed_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let close = text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    });
    close.map(|close| close + 1)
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

/// The result with which the text starts, and its length.
pub fn leading_score(text: &str) -> Option<(Score, usize)> {
    /// One player's share, in half points, and the text after it.
    fn share(text: &str) -> Option<(u8, &str)> {
        let shares = [("1/2", 1), ("½", 1), ("0.5", 1), ("1", 2), ("0", 0)];
        shares.into_iter().find_map(|(written, halves)| Some((halves, text.strip_prefix(written)?)))
    }
    if text.starts_with('?') {
        return Some((Score::Unknown, 1));
    }
    let (white, rest) = share(text)?;
    let spaced = rest.trim_start().strip_prefix(is_dash).map(str::trim_start);
    let (black, after) = share(spaced.or(rest.strip_prefix(':'))?)?;
    let score = match (white, black) {
        (2, 0) => Score::Win(Side::White),
        (0, 2) => Score::Win(Side::Black),
        (1, 1) => Score::Draw,
        (0, 0) => Score::Unknown,
        _ => return None,
    };
    after.chars().next().is_none_or(ends_word).then_some((score, text.len() - after.len()))
}
