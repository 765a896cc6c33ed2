//! Cells: one that a table's header says holds moves, and those that commas, semicolons, tabs or
//! bars make in a line that has no header above it.

use super::scanner::{Semicolon, read_numbers_in_sentences, scan_text};
use crate::record::characters::is_separator;
use crate::record::token::{Kind, Scan, Span, Token, first_move};
use crate::rules::Side;
use pentalpha::io::rows::DELIMITERS;

/// Adds the tokens of a cell that is meant for moves alone, so that a tag in it is mere text.
pub fn scan_cell(text: &str, cell: Span, scan: &mut Scan) {
    let first = scan.tokens.len();
    scan_text(text, cell, Semicolon::Separator, scan);
    add_gaps(text, &mut scan.tokens, first);
    read_numbers_in_sentences(&mut scan.tokens[first..]);
    for token in &mut scan.tokens[first..] {
        if token.is_tag() {
            token.kind = Kind::Text;
        }
    }
}

/// Whether a line may have cells. Most lines have none, and need no closer look.
pub fn has_delimiter(line: &str) -> bool {
    // A loop with no early exit is faster here, since it can look at many bytes at once.
    let mut found = false;
    for byte in line.bytes() {
        found |= DELIMITERS.contains(&char::from(byte));
    }
    found
}

/// From the token `first` on, puts a gap where an empty cell stands before a move, as in `K10,,A1`.
pub fn add_gaps(text: &str, tokens: &mut Vec<Token>, first: usize) {
    for token in tokens.split_off(first) {
        if let Some(left) = tokens[first..].last()
            && (left.is_move() || left.is_number())
            && token.is_move()
            && cell_ends_between(text, left, &token) > 1
        {
            tokens.push(Token::new(Kind::Gap, left.marks_end..left.marks_end));
        }
        tokens.push(token);
    }
}

/// A cell beside a game, which shows that the line is a row of a table whose header is missing.
pub fn cell_beside_game(line: &str, tokens: &[Token]) -> Option<Span> {
    let opening = first_move(tokens)?;
    if tokens[opening].kind != Kind::Centre {
        return None;
    }
    let cell = text_cell_before(line, tokens, opening);
    let cell = cell.or_else(|| move_cell_after(line, &tokens[opening..]));
    cell.map(|token| token.span.clone())
}

/// The `Ann` of `Ann,K10 L9` or of `Ann,1. K10 L9`.
fn text_cell_before<'a>(line: &str, tokens: &'a [Token], opening: usize) -> Option<&'a Token> {
    let before = &tokens[..opening];
    let last = before.iter().rposition(|token| token.kind != Kind::Number(1))?;
    if cell_ends_between(line, &tokens[last], &tokens[last + 1]) == 0 {
        return None;
    }
    before.iter().find(|token| token.is_text())
}

/// The `B2` of `K10 L9 N10,B2`: a move after a cell that holds more than one turn.
fn move_cell_after<'a>(line: &str, game: &'a [Token]) -> Option<&'a Token> {
    let last = game.windows(2).position(|pair| cell_ends_between(line, &pair[0], &pair[1]) > 0)?;
    let moves_in_cell = game[..=last].iter().filter(|token| token.is_move()).count();
    let next = &game[last + 1];
    if moves_in_cell > 2 && next.is_move() { Some(next) } else { None }
}

/// How many cells end between two tokens that have only punctuation between them.
fn cell_ends_between(text: &str, left: &Token, right: &Token) -> usize {
    let between = &text[left.marks_end..right.span.start];
    let is_punctuation = |character| is_separator(character) || character == '.';
    if between == " " || !between.chars().all(is_punctuation) {
        return 0;
    }
    DELIMITERS.into_iter().map(|delimiter| between.matches(delimiter).count()).max().unwrap_or(0)
}

/// A run of lines that have two cells each, with nothing but moves in them.
///
/// Once the run has had a line with both cells filled and one with an empty cell, its columns are
/// taken for White's and Black's, so that the empty cell cannot swap the colours. Both are needed,
/// since `K10,` on every line is only a list with a comma after each move.
#[derive(Default)]
pub struct TwoColumns {
    has_full_line: bool,
    has_empty_cell: bool,
}

impl TwoColumns {
    /// Adds a line to the run or ends the run, and gives each move the side of its column.
    pub fn mark_sides(&mut self, line: &str, tokens: &mut [Token]) {
        let moves = match tokens {
            [] => return,
            [moves @ .., last] if last.kind == Kind::Star => moves,
            moves => moves,
        };
        let Some(middle) = middle_of_two_cells(line, moves) else {
            *self = Self::default();
            return;
        };
        match moves {
            [left, right] if left.span.start < middle && middle < right.span.start => {
                self.has_full_line = true;
            }
            [_] => self.has_empty_cell = true,
            _ => {}
        }
        if self.has_full_line && self.has_empty_cell {
            for token in moves {
                let is_left = token.span.start < middle;
                token.side = Some(if is_left { Side::White } else { Side::Black });
            }
        }
    }
}

/// Where the delimiter is, in a line that has just one delimiter and at most two moves.
fn middle_of_two_cells(line: &str, tokens: &[Token]) -> Option<usize> {
    if tokens.len() > 2 || !tokens.iter().all(Token::is_move) {
        return None;
    }
    let first = line.find(DELIMITERS)?;
    if line.rfind(DELIMITERS) == Some(first) { Some(first) } else { None }
}
