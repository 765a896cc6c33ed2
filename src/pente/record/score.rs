//! The result that a record claims.

use std::fmt;

use super::characters::{ends_word, is_dash, is_separator};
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

/// The result in figures with which the text starts, and its length.
pub fn leading_score(text: &str) -> Option<(Score, usize)> {
    /// One player's share, in half points, and the text after it.
    fn share(text: &str) -> Option<(u8, &str)> {
        let shares = [("1/2", 1), ("½", 1), ("0.5", 1), ("1", 2), ("0", 0)];
        shares.into_iter().find_map(|(written, halves)| Some((halves, text.strip_prefix(written)?)))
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

/// What a `Result` tag or cell, or the words after a game, claim, in figures or in words.
pub fn claimed_score(text: &str) -> Option<Score> {
    let text = text.trim_matches(is_separator);
    let in_words = || {
        let text = text.to_lowercase();
        let mut words = text.split(ends_word).filter(|word| !word.is_empty());
        let side = match words.next() {
            Some("white" | "w") => Side::White,
            Some("black" | "b") => Side::Black,
            Some("draw" | "drawn" | "tie") => {
                return matches!(words.next(), None | Some("by" | "agreed" | "game"))
                    .then_some(Score::Draw);
            }
            None | Some("unfinished") => return Some(Score::Unknown),
            _ => return None,
        };
        match words.next() {
            None | Some("wins" | "won" | "win" | "by" | "on") => Some(Score::Win(side)),
            Some("resigns" | "resigned" | "forfeits" | "loses" | "lost") => Some(Score::Win(!side)),
            _ => None,
        }
    };
    leading_score(text).map(|(score, _)| score).or_else(in_words)
}
