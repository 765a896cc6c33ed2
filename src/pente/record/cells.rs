//! Commas, semicolons, tabs and bars in a file that has no header.

use pentalpha::io::rows::DELIMITERS;

use super::Span;
use super::characters::is_separator;
use super::grammar::first_move;
use super::tokens::{Kind, Token};
use crate::rules::Side;

fn between<'a>(text: &'a str, left: &Token, right: &Token) -> &'a str {
    text.get(left.marks_end..right.span.start).unwrap_or_default()
}

/// How many cells end in this text between two tokens. Two leave an empty one, as `,,` does.
fn cell_ends(text: &str) -> usize {
    if text == " " || !text.chars().all(|it| is_separator(it) || it == '.') {
        return 0;
    }
    DELIMITERS.iter().map(|&it| text.matches(it).count()).max().unwrap_or(0)
}

/// Whether the text may have cells. Most lines have none, and need no closer look.
pub fn has_delimiter(text: &str) -> bool {
    text.bytes().fold(false, |found, byte| found | DELIMITERS.contains(&char::from(byte)))
}

/// From the `first` token on, puts a gap for each empty cell in front of a move.
pub fn add_gaps(text: &str, tokens: &mut Vec<Token>, first: usize) {
    for token in tokens.split_off(first) {
        let left = tokens[first..].last().filter(|it| it.is_move() || it.number().is_some());
        let gap = left.filter(|left| token.is_move() && cell_ends(between(text, left, &token)) > 1);
        tokens.extend(gap.map(|left| Token::new(Kind::Gap, left.marks_end..left.marks_end)));
        tokens.push(token);
    }
}

/// A cell beside a game, which shows that the line is a row of a table: text in front of the game,
/// or a move after a cell that holds more than a turn.
pub fn other_cell(text: &str, tokens: &[Token]) -> Option<Span> {
    let at = first_move(tokens).filter(|&at| tokens[at].kind == Kind::Centre)?;
    let ends_cell = |at: usize| cell_ends(between(text, &tokens[at], &tokens[at + 1])) > 0;
    let last = tokens[..at].iter().rposition(|it| it.kind != Kind::Number(1));
    if let Some(word) = tokens[..at].iter().find(|it| it.kind == Kind::Text)
        && last.is_some_and(ends_cell)
    {
        return Some(word.span.clone());
    }
    let end = (at..tokens.len() - 1).find(|&it| ends_cell(it))?;
    let moves = tokens[at..=end].iter().filter(|it| it.is_move()).count();
    (moves > 2 && tokens[end + 1].is_move()).then(|| tokens[end + 1].span.clone())
}

/// A run of lines of two cells each. Once one has two moves, they are turns.
#[derive(Default)]
pub struct Turns {
    has_full_line: bool,
    has_empty_cell: bool,
}

impl Turns {
    /// Gives each move the side of its column, so that an empty cell cannot swap the colours.
    pub fn mark_sides(&mut self, line: &str, tokens: &mut [Token]) {
        if tokens.is_empty() {
            return;
        } else if tokens.len() > 2 || !tokens.iter().all(Token::is_move) {
            return *self = Self::default();
        }
        let mut delimiters = line.match_indices(DELIMITERS).map(|(at, _)| at);
        let (Some(middle), None) = (delimiters.next(), delimiters.next()) else {
            return *self = Self::default();
        };
        self.has_full_line |= matches!(tokens, [left, right] if (left.span.start..right.span.start).contains(&middle));
        self.has_empty_cell |= tokens.len() == 1;
        for token in tokens.iter_mut().filter(|_| self.has_full_line && self.has_empty_cell) {
            token.side = Some(if token.span.start < middle { Side::White } else { Side::Black });
        }
    }
}
