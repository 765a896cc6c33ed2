//! What a cell holds, as far as that bears on whether it is an answer.

use crate::app::check::blank::says_no_answer;
use crate::board::Board;
use crate::board::names::is_number;
use crate::notation::{Item, items, parse_sequence};

/// From the least like an answer to the most. A column has the contents of its likeliest cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contents {
    Nothing,
    /// A number, a score, a date or a time.
    Figure,
    Text,
    /// One move or two points, which may as well be a group `A-F` or the initials `J B`.
    OneMove,
    /// Several moves, in any notation, under any names for the points, and even within a sentence.
    Moves,
}

pub fn contents_of(board: &Board, cell: &str) -> Contents {
    if cell.is_empty() {
        return Contents::Nothing;
    }
    // Where the points are numbered, a score or a date could be read as moves, so this comes first.
    if is_number_or_score(cell) {
        return Contents::Figure;
    }
    match moves_in(board, cell) {
        Some(contents) => contents,
        None if says_no_answer(cell) => Contents::Nothing,
        None if is_date_or_time(cell) => Contents::Figure,
        None => Contents::Text,
    }
}

fn moves_in(board: &Board, cell: &str) -> Option<Contents> {
    // Under another numbering a point's name is unknown to us, but it is short.
    let is_point = |word: &str| board.point(word).is_some();
    let may_be_point = |word: &str| word.chars().count() <= 2 || is_point(word);
    let is_move = |item: &Item| match item.words[..] {
        [word] => word.split_once("to").is_some_and(|(from, to)| is_number(from) && is_number(to)),
        [] => false,
        _ => item.words.iter().all(|word| may_be_point(word)),
    };
    // With no dash beside them, two letters are more likely a word, as in `it is ok`.
    let is_landing = |item: &Item| match item.bare() {
        Some(word) if is_number(word) => may_be_point(word),
        Some(word) => word.chars().count() == 1 || is_point(word),
        None => false,
    };

    let items = items(cell, &is_point);
    let moves = items.iter().filter(|item| is_move(item)).count();
    if moves >= 2 || items.len() >= 3 && items.iter().all(is_landing) {
        return Some(Contents::Moves);
    }
    let sequence = parse_sequence(board, cell);
    match sequence.steps.len() {
        3.. => Some(Contents::Moves),
        2 if sequence.has_landings() => Some(Contents::OneMove),
        2 => Some(Contents::Moves),
        // A step proves nothing without its dash, since `Ed` is a name as well as a move.
        _ if sequence.has_move && moves == 1 && items.len() == 1 => Some(Contents::OneMove),
        _ => None,
    }
}

/// As in `17`, `2,5`, `50%`, `1.00 / 3` or `-- / 1`. The date `5/1/26` passes too.
fn is_number_or_score(cell: &str) -> bool {
    let is_decimal = |text: &str| text.splitn(2, ['.', ',']).all(is_number);
    let (score, out_of) = cell.split_once('/').unwrap_or((cell, ""));
    let score = score.trim_matches([' ', '-', '%']);
    is_decimal(score) || score.is_empty() && is_decimal(out_of.trim())
}

/// As in `2026-05-01`, `1 May 2026 9:00 AM` or `09:15`.
fn is_date_or_time(cell: &str) -> bool {
    let mut numbers = cell.split(|character: char| !character.is_ascii_digit());
    let has_year = numbers.any(|number| number.len() == 4);
    has_year && cell.starts_with(|first: char| first.is_ascii_digit())
        || cell.split(':').all(is_number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_told_apart() {
        let moves = ["AG IA", "G A I", "1-7 6-1", "1to7 6to1", "7 1 6", "I tried A-G I-A"];
        for (contents, cells) in [
            (Contents::Nothing, &["", "-", "<Unanswered>"][..]),
            (Contents::Figure, &["3", "-0.5", "-- / 1", "5/1/26 9:00", "2026-05-03", "09:15"]),
            (Contents::Text, &["Ed", "it is ok", "Anne-Marie", "1-7", "C-I was next"]),
            (Contents::OneMove, &["A-F", "G H"]),
            (Contents::Moves, &moves),
        ] {
            for cell in cells {
                assert_eq!(contents_of(&Board::classic(), cell), contents, "{cell}");
            }
        }
    }
}
