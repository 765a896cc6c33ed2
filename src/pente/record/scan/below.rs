//! A look at the lines that are still to come, as far as the next game or the end of the file.

use super::brackets::Brackets;
use super::input::Input;
use super::scanner::{Semicolon, scan_text};
use crate::record::closing_words::read_result_tag;
use crate::record::lone_line::{LoneLine, result_tag_value};
use crate::record::score::Score;
use crate::record::token::{Kind, Scan, Token, first_move};
use pentalpha::io::input::InputError;
use pentalpha::io::rows::Row;

/// What is further down than so many lines has nothing to do with the present line.
const MOST_LINES: usize = 60;
/// The end of the file is looked for in no more lines and bytes than these.
const MOST_LINES_TO_END: usize = 10_000;
const MOST_BYTES_TO_END: usize = 1 << 20;

/// What follows a line, after any titles, comments and results.
#[derive(Clone, Copy)]
pub struct Below {
    pub next: Next,
    /// Whether no blank line comes before that.
    pub touches: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Tags,
    /// A move on the centre, or with the number 1.
    OpeningMove,
    OtherMove,
    Nothing,
}

pub fn look_below(input: &mut Input, semicolon: Semicolon) -> Result<Below, InputError> {
    let mut touches = true;
    let mut open_brackets: Option<Brackets> = None;
    let mut scan = Scan::default();
    for index in 0..MOST_LINES {
        let Some(row) = input.peek(index)? else { break };
        let mut start = 0;
        if let Some(brackets) = &mut open_brackets {
            let Some(end) = brackets.end_in(&row.text) else { continue };
            (start, open_brackets) = (end, None);
        }
        scan.clear();
        scan_text(&row.text, start..row.text.len(), semicolon, &mut scan);
        if let Some(next) = what_begins(&row.text, &scan.tokens) {
            return Ok(Below { next, touches });
        }
        if start == 0 && scan.is_empty() {
            touches = false;
        }
        if let Some(open) = scan.tokens.last().filter(|token| token.kind == Kind::Unclosed) {
            open_brackets.insert(Brackets::default()).end_in(&row.text[open.span.clone()]);
        }
    }
    Ok(Below { next: Next::Nothing, touches })
}

fn what_begins(line: &str, tokens: &[Token]) -> Option<Next> {
    if tokens.first()?.is_tag() && LoneLine::of(line, tokens).is_none() {
        return Some(Next::Tags);
    }
    let first = &tokens[first_move(tokens)?];
    let is_opening = first.kind == Kind::Centre || tokens[0].kind == Kind::Number(1);
    Some(if is_opening { Next::OpeningMove } else { Next::OtherMove })
}

/// The kinds of the lines below the file's last move. It gives `None` if the end is too far away.
///
/// Such lines also count as the end if a blank line and tags follow them, so that a game which is
/// saved at the end of a file does not change how the others are read.
pub fn lines_at_end(input: &mut Input) -> Result<Option<Vec<LoneLine>>, InputError> {
    let mut kinds = Vec::new();
    let mut bytes = 0;
    let mut follows_blank_line = false;
    let mut scan = Scan::default();
    for index in 0..MOST_LINES_TO_END {
        let Some(row) = input.peek(index)? else { return Ok(Some(kinds)) };
        bytes += row.text.len();
        if bytes > MOST_BYTES_TO_END {
            break;
        }
        scan.clear();
        scan_text(&row.text, 0..row.text.len(), Semicolon::Separator, &mut scan);
        match what_begins(&row.text, &scan.tokens) {
            Some(Next::Tags) if follows_blank_line && !kinds.is_empty() => return Ok(Some(kinds)),
            Some(_) => kinds.clear(),
            None => {}
        }
        follows_blank_line = scan.is_empty();
        kinds.extend(LoneLine::of(&row.text, &scan.tokens));
    }
    Ok(None)
}

/// The number of the line that states a result, among this line of tags and those that follow it.
pub fn result_line_among_tags(
    row: &Row,
    tokens: &[Token],
    input: &mut Input,
) -> Result<Option<u64>, InputError> {
    if states_result(&row.text, tokens) {
        return Ok(Some(row.line));
    }
    let mut scan = Scan::default();
    for index in 0..MOST_LINES {
        let Some(row) = input.peek(index)? else { break };
        scan.clear();
        scan_text(&row.text, 0..row.text.len(), Semicolon::Comment, &mut scan);
        if !scan.tokens.first().is_some_and(Token::is_tag) {
            break;
        }
        if states_result(&row.text, &scan.tokens) {
            return Ok(Some(row.line));
        }
    }
    Ok(None)
}

fn states_result(line: &str, tokens: &[Token]) -> bool {
    let score = result_tag_value(line, tokens).and_then(read_result_tag);
    score.is_some_and(|score| score != Score::Unknown)
}
