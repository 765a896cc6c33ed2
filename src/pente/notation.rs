//! The two ways to name a point.

use std::cmp::Ordering;

use super::rules::{Ending, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Notation {
    /// A column from A to T without I, and a row from 1 to 19: K10, N11
    Algebraic,
    /// Steps right or left, then up or down, from the centre: 0, R3U1
    #[value(alias = "center", alias = "centre-relative", alias = "center-relative")]
    Centre,
}

/// Why a word names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("there is no column I (columns run from A to T without it)")]
    ColumnI,
    #[error("the point is off the board (columns run from A to T and rows from 1 to 19)")]
    OffBoard,
    #[error("the point is off the board (which ends 9 steps from the centre)")]
    TooFar,
    #[error("it is in centre-relative notation where algebraic is in use")]
    NotAlgebraic,
    #[error("it is in algebraic notation where centre-relative is in use")]
    NotCentre,
    #[error("it is not the name of a point (such as N11 or R3U1)")]
    Unreadable,
}

impl Notation {
    /// The point that a word names, in either letter case.
    pub fn read(self, word: &str) -> Result<Point, NameError> {
        let word = word.as_bytes();
        match self {
            Self::Algebraic => read_algebraic(word)
                .or_else(|| read_centre(word).map(|it| it.and(Err(NameError::NotAlgebraic)))),
            Self::Centre => read_centre(word)
                .or_else(|| read_algebraic(word).map(|it| it.and(Err(NameError::NotCentre)))),
        }
        .unwrap_or(Err(NameError::Unreadable))
    }

    /// The notation in which the word is the centre. A game's first move must settle its notation,
    /// since names such as `R3` and `D4` exist in both.
    pub fn of_centre(word: &str) -> Option<Self> {
        [Self::Algebraic, Self::Centre].into_iter().find(|it| it.read(word) == Ok(Point::CENTRE))
    }

    pub fn name(self, point: Point) -> String {
        let part = |steps: i32, forward, backward| match steps.cmp(&0) {
            Ordering::Greater => format!("{forward}{steps}"),
            Ordering::Less => format!("{backward}{}", -steps),
            Ordering::Equal => String::new(),
        };
        match (self, point.offset()) {
            (Self::Algebraic, _) => point.to_string(),
            (Self::Centre, (0, 0)) => "0".into(),
            (Self::Centre, (right, up)) => part(right, 'R', 'L') + &part(up, 'U', 'D'),
        }
    }

    pub fn names(self, points: &[Point]) -> Vec<String> {
        points.iter().map(|&point| self.name(point)).collect()
    }

    pub fn describe(self, ending: Ending) -> String {
        ending.describe(|point| self.name(point))
    }

    /// The point's name, with `*` after a move that captures.
    pub fn name_move(self, point: Point, captures: bool) -> String {
        self.name(point) + if captures { "*" } else { "" }
    }

    /// As [`Self::name_move`], for each of these legal moves from a position.
    pub fn name_line(self, position: &Position, line: &[Point]) -> Vec<String> {
        let mut position = position.clone();
        let mut captures = |point| position.play(point).is_ok_and(|it| it.any());
        line.iter().map(|&point| self.name_move(point, captures(point))).collect()
    }
}

/// The names of moves as `1. K10 L9 2. N10`: one item for each move number.
pub fn numbered(names: &[String]) -> Vec<String> {
    names.chunks(2).zip(1..).map(|(turn, number)| format!("{number}. {}", turn.join(" "))).collect()
}

/// `None` if the word does not have the form of this notation.
fn read_algebraic(word: &[u8]) -> Option<Result<Point, NameError>> {
    let (letter, row, []) = letter_and_number(word)? else { return None };
    let point = Point::column_of(letter).and_then(|column| Point::new(column, row - 1));
    Some(point.ok_or(if letter == b'I' { NameError::ColumnI } else { NameError::OffBoard }))
}

fn read_centre(mut word: &[u8]) -> Option<Result<Point, NameError>> {
    if word == b"0" {
        return Some(Ok(Point::CENTRE));
    }
    let (mut right, mut up) = (None, None);
    loop {
        let (letter, steps, rest) = letter_and_number(word)?;
        let repeated = match letter {
            b'R' => right.replace(steps),
            b'L' => right.replace(-steps),
            b'U' => up.replace(steps),
            b'D' => up.replace(-steps),
            _ => return None,
        };
        if repeated.is_some() {
            return None;
        }
        if rest.is_empty() {
            let point = Point::CENTRE.shifted(right.unwrap_or(0), up.unwrap_or(0));
            return Some(point.ok_or(NameError::TooFar));
        }
        word = rest;
    }
}

/// A leading letter, as a capital; the number after it; and what is left.
fn letter_and_number(word: &[u8]) -> Option<(u8, i32, &[u8])> {
    let (letter, rest) = word.split_first().filter(|(letter, _)| letter.is_ascii_alphabetic())?;
    let (digits, rest) = rest.split_at(rest.iter().take_while(|it| it.is_ascii_digit()).count());
    let number = digits.iter().fold(0, |sum, digit| (10 * sum + i32::from(digit - b'0')).min(999));
    (!digits.is_empty()).then_some((letter.to_ascii_uppercase(), number, rest))
}

#[cfg(test)]
mod tests {
    use super::Notation::{Algebraic, Centre};
    use super::*;

    #[test]
    fn every_point_reads_back_in_both_notations_and_cases() {
        assert_eq!(Point::all().count(), 361);
        for (point, notation) in Point::all().flat_map(|it| [(it, Algebraic), (it, Centre)]) {
            assert_eq!(notation.read(&notation.name(point)), Ok(point));
            assert_eq!(notation.read(&notation.name(point).to_lowercase()), Ok(point));
        }
    }

    #[test]
    fn the_notations_agree() {
        let names = [("K10", "0"), ("N11", "R3U1"), ("N10", "R3"), ("J10", "L1"), ("A1", "L9D9")];
        for (algebraic, centre) in names {
            assert_eq!(Centre.name(Algebraic.read(algebraic).unwrap()), centre);
        }
    }

    #[test]
    fn a_bad_name_says_what_is_wrong() {
        assert_eq!(Algebraic.read("I10"), Err(NameError::ColumnI));
        assert_eq!(Algebraic.read("A99999999999999"), Err(NameError::OffBoard));
        assert_eq!(Algebraic.read("A0"), Err(NameError::OffBoard));
        assert_eq!(Algebraic.read("R3U1"), Err(NameError::NotAlgebraic));
        assert_eq!(Centre.read("K10"), Err(NameError::NotCentre));
        assert_eq!(Centre.read("R10U1"), Err(NameError::TooFar));
        assert_eq!(Centre.read("R1L1"), Err(NameError::Unreadable));
    }
}
