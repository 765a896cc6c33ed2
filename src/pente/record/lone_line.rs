//! Lines without moves that may end the game above them as well as head the game below.

use super::characters::ends_word;
use super::closing_words::read_closing_words;
use super::score::Score;
use super::token::{Kind, Span, Token, first_move};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LoneLine {
    /// `[Result "1-0"]` or `[Termination "normal"]`, and no other tag.
    ResultTags,
    /// `1-0`, perhaps with closing words.
    Figures,
    /// `White wins`
    Words,
    /// A result among other text, as in `Ann - Bob 1-0` or `2. Black wins`.
    ResultInText,
    /// `KK9` or `2`, which is a misspelt move or else a short title.
    NearMove,
}

impl LoneLine {
    /// `None` for any other line.
    pub fn of(line: &str, tokens: &[Token]) -> Option<Self> {
        if tokens.is_empty() || first_move(tokens).is_some() {
            return None;
        }
        if tokens.iter().any(Token::is_tag) {
            return are_result_tags(line, tokens).then_some(Self::ResultTags);
        }
        let words = words_in(tokens).map_or("", |span| &line[span]);
        let has_figures = tokens.iter().any(|token| known_score(token).is_some());
        let has_closing_words = read_closing_words(words).is_some();
        if is_near_move(words) {
            return Some(Self::NearMove);
        }
        if !has_figures && !has_closing_words {
            return None;
        }
        let is_part_of_result =
            |token: &Token| matches!(token.kind, Kind::Result(_) | Kind::Star | Kind::Gap);
        let is_only_result = match words_in(tokens) {
            Some(_) => has_closing_words && !matches!(tokens[0].kind, Kind::Number(_)),
            None => tokens.iter().all(is_part_of_result),
        };
        Some(match (is_only_result, has_figures) {
            (false, _) => Self::ResultInText,
            (true, true) => Self::Figures,
            (true, false) => Self::Words,
        })
    }
}

fn tag_name<'a>(line: &'a str, token: &Token) -> Option<&'a str> {
    match &token.kind {
        Kind::Tag { name, .. } => Some(&line[name.clone()]),
        _ => None,
    }
}

pub fn result_tag_value<'a>(line: &'a str, tokens: &[Token]) -> Option<&'a str> {
    tokens.iter().find_map(|token| match &token.kind {
        Kind::Tag { name, value } if line[name.clone()].eq_ignore_ascii_case("Result") => {
            Some(&line[value.clone()])
        }
        _ => None,
    })
}

pub fn are_result_tags(line: &str, tokens: &[Token]) -> bool {
    tokens.iter().all(|token| tag_name(line, token).is_some_and(is_result_tag))
}

/// Whether a tag of this name says how a game ended. Only such tags are also written below a game.
pub fn is_result_tag(name: &str) -> bool {
    name.eq_ignore_ascii_case("Result") || name.eq_ignore_ascii_case("Termination")
}

pub fn known_score(token: &Token) -> Option<Score> {
    match token.kind {
        Kind::Result(score) if score != Score::Unknown => Some(score),
        _ => None,
    }
}

/// From the first word of a line to its last.
pub fn words_in(tokens: &[Token]) -> Option<Span> {
    let is_word = |token: &&Token| matches!(token.kind, Kind::Text | Kind::Digits(_));
    Some(tokens.iter().find(is_word)?.span.start..tokens.iter().rfind(is_word)?.span.end)
}

/// Whether a text is, or opens with, a slip of the hand away from a point's name.
///
/// `KK9`, `K 9`, `9K`, `K`, `KIO` and `Kl4 and wins` are. `Game 2`, `1983` and `Adjourned` are not.
pub fn is_near_move(text: &str) -> bool {
    let words: Vec<&str> = text.split(ends_word).filter(|word| !word.is_empty()).take(3).collect();
    let is_letter = |word: &str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
    let is_row = |word: &str| word.len() <= 2 && word.starts_with(char::is_numeric);
    match words[..] {
        [] => false,
        [word] => has_shape_of_name(word),
        [first, second] if is_letter(first) && is_row(second) => true,
        [first, second] if is_row(first) && is_letter(second) => true,
        [first, ..] => {
            first.starts_with(char::is_alphabetic)
                && first.contains(char::is_numeric)
                && has_shape_of_name(first)
        }
    }
}

/// A name has up to two letters and two digits, and a slip adds at most one of each.
fn has_shape_of_name(word: &str) -> bool {
    let is_like_digit = |letter| matches!(letter, 'l' | 'I' | 'O');
    let letters: Vec<char> = word.chars().filter(|letter| letter.is_alphabetic()).take(4).collect();
    let digits = word.chars().filter(|digit| digit.is_numeric()).count();
    match (&letters[..], digits) {
        ([], 0) => false,
        // Three letters alone are a word, unless two of them stand for digits.
        (&[_, second, third], 0) => is_like_digit(second) && is_like_digit(third),
        _ => letters.len() <= 3 && digits <= 3,
    }
}
