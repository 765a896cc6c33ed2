//! The result of a game, and how it is written in figures.

use std::fmt;

use super::characters::{ends_word, is_dash};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Side),
    Draw,
    Unknown,
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Win(Side::White) => "1-0",
            Self::Win(Side::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "?",
        })
    }
}

/// The result with which the text starts, such as `1-0`, `0:1` or `½ - ½`, and its length in bytes.
pub fn leading_score(text: &str) -> Option<(Score, usize)> {
    let (white, rest) = leading_half_points(text)?;
    let rest = match rest.strip_prefix(':') {
        Some(rest) => rest,
        None => rest.trim_start().strip_prefix(is_dash)?.trim_start(),
    };
    let (black, rest) = leading_half_points(rest)?;
    if !rest.is_empty() && !rest.starts_with(ends_word) {
        return None;
    }
    let score = match (white, black) {
        (2, 0) => Score::Win(Side::White),
        (0, 2) => Score::Win(Side::Black),
        (1, 1) => Score::Draw,
        (0, 0) => Score::Unknown,
        _ => return None,
    };
    Some((score, text.len() - rest.len()))
}

/// One player's share of a result, in half points, and the text after it.
fn leading_half_points(text: &str) -> Option<(u8, &str)> {
    for (written, half_points) in [("1/2", 1), ("½", 1), ("0.5", 1), ("1", 2), ("0", 0)] {
        if let Some(rest) = text.strip_prefix(written) {
            return Some((half_points, rest));
        }
    }
    None
}
