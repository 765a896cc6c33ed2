//! Recognising a move that a spreadsheet has turned into a date.

use std::ops::Range;

use crate::board::Board;
use crate::board::names::is_number;
use crate::text::looks_like_date;

/// The years 2000 to 2099 as spreadsheets count days.
const DAY_COUNTS: Range<u32> = 36_526..73_051;

/// The date that the faulty `span` of `text` is part of, if it is.
pub fn date_around(board: &Board, text: &str, span: &Range<usize>) -> Option<Range<usize>> {
    let widened = |edges: &[char]| {
        let start = text[..span.start].rfind(edges).map_or(0, |at| at + 1);
        start..text[span.end..].find(edges).map_or(text.len(), |at| span.end + at)
    };
    let (word, cell) = (widened(&[',', ';', '\t', '"', ' ']), widened(&[',', ';', '\t', '"']));
    [word, cell].into_iter().find(|field| is_date(board, text[field.clone()].trim()))
}

/// A spreadsheet completes a date with the present year, in four digits or in two.
fn is_year(number: &str) -> bool {
    matches!(number.parse(), Ok(20..=49 | 1900..=2099))
}

fn is_date(board: &Board, text: &str) -> bool {
    let parts: Vec<&str> = text.split([' ', '-']).collect();
    match text.split_once([' ', '-']) {
        // `5-99` and `6-8-11` are moves with an unknown point, but `5-10-26` has a year.
        Some(_) if parts.iter().all(|part| is_number(part)) => {
            !text.contains(' ')
                && parts.len() == 3
                && parts.iter().any(|part| is_year(part) && board.point(part).is_none())
        }
        // `05. Okt` and a date with its time are one value; `1-4 4-99` is two.
        Some(_) if text.contains(' ') => {
            looks_like_date(text) && text.contains(|it: char| it == ':' || it.is_alphabetic())
        }
        None if text.parse().is_ok_and(|days| DAY_COUNTS.contains(&days)) => {
            board.points().any(|point| is_number(board.point_name(point)))
        }
        _ => looks_like_date(text),
    }
}
