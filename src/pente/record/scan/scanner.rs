//! Cutting text into tokens. Comments, variations and glyphs are set aside as annotations.

use super::brackets::Brackets;
use super::tags::{quoted_tag, unquoted_tag};
use crate::record::characters::{ends_word, is_dash, is_dot, is_glyph, is_mark, is_separator};
use crate::record::score::{Score, leading_score};
use crate::record::token::{Annotation, AnnotationKind, Kind, Scan, Span, Token};
use crate::rules::Side;

/// Glyphs that hold a dash or a slash, which would otherwise end a word.
const COMPOUND_GLYPHS: [&str; 6] = ["+/-", "-/+", "+/=", "=/+", "+-", "-+"];

/// What a `;` does after a space or at the start of a line. Anywhere else it is a separator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Semicolon {
    Separator,
    /// It begins a comment, as in PGN.
    Comment,
}

/// Adds what is in this range of the text to the scan.
pub fn scan_text(text: &str, range: Span, semicolon: Semicolon, scan: &mut Scan) {
    // A table of one column has no other way to write an empty cell.
    if &text[range.clone()] == "\"\"" {
        scan.tokens.push(Token::new(Kind::Gap, range));
        return;
    }
    let mut scanner = Scanner { text: &text[..range.end], at: range.start, semicolon, scan };
    while let Some(first) = scanner.rest().chars().next() {
        scanner.read_next(first);
    }
}

/// Makes text of each number that is part of a sentence, as in `White wins 2 pairs`.
///
/// Such a number follows a word, and no move follows the number.
pub fn read_numbers_in_sentences(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        if tokens[at - 1].is_text()
            && tokens[at].is_number()
            && !tokens.get(at + 1).is_some_and(Token::is_move)
        {
            tokens[at].kind = Kind::Text;
        }
    }
}

/// Each of its `read_` methods takes at least one character.
struct Scanner<'a> {
    text: &'a str,
    /// The first byte that has not been read.
    at: usize,
    semicolon: Semicolon,
    scan: &'a mut Scan,
}

impl<'a> Scanner<'a> {
    fn read_next(&mut self, first: char) {
        match first {
            ' ' => self.skip(1),
            'A'..='Z' | 'a'..='z' | '2'..='9' => self.read_word(),
            '0' | '1' | '½' => self.read_result_or_word(),
            '[' => self.read_tag(),
            '{' => self.read_brackets(AnnotationKind::Comment),
            '(' => self.read_brackets(AnnotationKind::Variation),
            '#' if self.is_at_win_mark() => self.skip(self.run(|character| character == '#')),
            '#' | '%' => self.read_rest_of_line(),
            ';' if self.is_at_pgn_comment() => self.read_rest_of_line(),
            '/' if self.rest().starts_with("//") => self.read_rest_of_line(),
            _ if let Some(length) = self.glyph_length() => {
                self.push_annotation(AnnotationKind::Glyph, length);
            }
            _ if is_mark(first) => self.read_lone_marks(),
            _ if is_dot(first) => self.read_dots(),
            _ if is_dash(first) => self.read_dashes(),
            _ if ends_word(first) => self.skip(first.len_utf8()),
            _ => self.read_word(),
        }
    }

    fn read_word(&mut self) {
        let (word, after) = self.rest().split_at(self.run(|character| !ends_word(character)));
        match word.trim_end_matches(is_glyph) {
            "" => self.push_annotation(AnnotationKind::Glyph, word.len()),
            word => self.push_token(kind_of_word(word, after), word.len()),
        }
    }

    fn read_result_or_word(&mut self) {
        match leading_score(self.rest()) {
            Some((score, length)) => self.push_token(Kind::Result(score), length),
            None => self.read_word(),
        }
    }

    fn read_tag(&mut self) {
        let mut tag = quoted_tag(self.text, self.at);
        // Only at the start of a line, or after another tag, can a tag do without its quotes.
        if tag.is_none() && self.last().is_none_or(Token::is_tag) {
            tag = unquoted_tag(self.text, self.at);
        }
        match tag {
            Some(tag) => {
                self.push_token(Kind::Tag { name: tag.name, value: tag.value }, tag.end - self.at);
            }
            None => self.skip(1),
        }
    }

    fn read_brackets(&mut self, kind: AnnotationKind) {
        match Brackets::default().end_in(self.rest()) {
            Some(length) => self.push_annotation(kind, length),
            None => self.push_token(Kind::Unclosed, self.rest().len()),
        }
    }

    fn read_rest_of_line(&mut self) {
        self.push_annotation(AnnotationKind::RestOfLine, self.run(|character| character != '\n'));
    }

    /// Reads marks that are not joined to a move.
    fn read_lone_marks(&mut self) {
        let (marks, after) = self.rest().split_at(self.run(is_mark));
        let is_bullet = self.last().is_none() && !after.trim().is_empty();
        if marks.starts_with('?') && !marks.starts_with("?!") {
            self.push_token(Kind::Result(Score::Unknown), 1);
        } else if marks == "*" && !is_bullet {
            self.push_token(Kind::Star, 1);
        } else if marks.contains('*') {
            self.skip(marks.len());
        } else {
            self.push_annotation(AnnotationKind::Glyph, marks.len());
        }
    }

    /// Dots belong to the number in front of them. Otherwise a row of them stands for a move.
    fn read_dots(&mut self) {
        let length = self.run(is_dot);
        if length > 1 && !self.last().is_some_and(Token::is_number) && self.stands_alone(length) {
            self.push_token(Kind::Gap, length);
        } else {
            self.skip(length);
        }
    }

    /// One or two dashes stand for a move. One that joins two moves, or a longer rule, does not.
    fn read_dashes(&mut self) {
        let dashes = &self.rest()[..self.run(is_dash)];
        let is_alone = dashes.chars().count() <= 2 && self.stands_alone(dashes.len());
        let is_null_move = dashes == "--" && self.last().is_some_and(Token::is_move);
        if is_alone || is_null_move {
            self.push_token(Kind::Gap, dashes.len());
        } else {
            self.skip(dashes.len());
        }
    }

    /// Whether this `#` is joined to a move, where it marks the win as in chess. With a word
    /// joined to its other side, it begins a comment.
    fn is_at_win_mark(&self) -> bool {
        let after = self.rest().trim_start_matches('#');
        self.last().is_some_and(|token| token.is_move() && token.marks_end == self.at)
            && (!after.starts_with(char::is_alphanumeric) || leading_score(after).is_some())
    }

    fn is_at_pgn_comment(&self) -> bool {
        self.semicolon == Semicolon::Comment
            && self.text[..self.at].chars().next_back().is_none_or(char::is_whitespace)
    }

    /// The length of a `$14`, a `+/-` or a `:(` that starts here.
    fn glyph_length(&self) -> Option<usize> {
        let rest = self.rest();
        if rest.starts_with('$') {
            return Some(self.run(|character| character == '$' || character.is_ascii_digit()));
        }
        if rest == ":(" || rest.starts_with(":( ") {
            return Some(2);
        }
        COMPOUND_GLYPHS.into_iter().find(|glyph| rest.starts_with(glyph)).map(str::len)
    }

    /// Whether the next bytes are parted from the text on both sides.
    fn stands_alone(&self, length: usize) -> bool {
        let parts = |character| is_separator(character) && !is_dash(character);
        let before = self.text[..self.at].chars().next_back();
        let after = self.rest()[length..].chars().next();
        before.is_none_or(parts) && after.is_none_or(parts)
    }

    /// Whether a number with dots, such as `2...`, says that the next move is Black's.
    fn follows_number_with_dots(&self) -> bool {
        let Some(number) = self.last().filter(|token| token.is_number()) else { return false };
        let between = self.text.get(number.span.end..self.at).unwrap_or_default();
        between.len() > 2 && (between.trim_end().ends_with("...") || between.contains('…'))
    }

    /// Takes so many bytes as a token, and any marks that follow them.
    fn push_token(&mut self, kind: Kind, length: usize) {
        let mut token = Token::new(kind, self.at..self.at + length);
        if self.follows_number_with_dots() {
            token.side = Some(Side::Black);
        }
        self.skip(length);
        self.skip(self.run(is_mark));
        token.marks_end = self.at;
        // A `*` that the game goes on after was the mark of a capture, and no result.
        if token.is_move() || token.is_number() {
            self.scan.tokens.pop_if(|last| matches!(last.kind, Kind::Star));
        }
        self.scan.tokens.push(token);
    }

    fn push_annotation(&mut self, kind: AnnotationKind, length: usize) {
        self.scan.annotations.push(Annotation { kind, span: self.at..self.at + length });
        self.skip(length);
    }

    fn skip(&mut self, length: usize) {
        self.at += length;
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The length in bytes of the next characters that pass the test.
    fn run(&self, is_part: impl Fn(char) -> bool) -> usize {
        let rest = self.rest();
        rest.find(|character| !is_part(character)).unwrap_or(rest.len())
    }

    fn last(&self) -> Option<&Token> {
        self.scan.tokens.last()
    }
}

fn kind_of_word(word: &str, after: &str) -> Kind {
    match word.as_bytes() {
        [b'0'] | [b'K' | b'k', b'1', b'0'] => Kind::Centre,
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => {
            Kind::OffCentre
        }
        _ => match word.parse() {
            Ok(number) if after.starts_with(['.', ')', ':', '…']) => Kind::Number(number),
            Ok(number) => Kind::Digits(number),
            Err(_) => Kind::Text,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::Kind::{Centre, Digits, Gap, Number, OffCentre, Star, Text, Unclosed};
    use super::*;

    fn scanned(text: &str) -> Scan {
        let mut scan = Scan::default();
        scan_text(text, 0..text.len(), Semicolon::Separator, &mut scan);
        read_numbers_in_sentences(&mut scan.tokens);
        scan
    }

    fn kinds(text: &str) -> Vec<Kind> {
        scanned(text).tokens.into_iter().map(|token| token.kind).collect()
    }

    #[test]
    fn each_kind_of_token_is_recognised() {
        let draw = Kind::Result(Score::Draw);
        assert_eq!(
            kinds("1. k10,L9* 2 -- ½-½"),
            [Number(1), Centre, OffCentre, Digits(2), Gap, draw]
        );
        assert_eq!(
            kinds("[A \"b\"] wins 2 {x"),
            [Kind::Tag { name: 1..2, value: 4..5 }, Text, Text, Unclosed]
        );
        assert_eq!(kinds("* 0 * R1-U3 *"), [Centre, OffCentre, OffCentre, Star]);
    }

    #[test]
    fn annotations_are_set_aside() {
        let text = "K10! {a (b} (A1 {)} (A2)) $14 -/+ L9± ?! # N10";
        let scan = scanned(text);
        let found: Vec<&str> = scan.annotations.into_iter().map(|each| &text[each.span]).collect();
        assert_eq!(found, ["{a (b}", "(A1 {)} (A2))", "$14", "-/+", "±", "?!", "# N10"]);
        assert_eq!(kinds(text), [Centre, OffCentre]);
    }
}
