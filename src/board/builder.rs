//! From lines of names to a board: the checks that every source of boards shares.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Board, BoardError, BoardErrorKind, MOST_POINTS, Point, names};
use crate::text::quoted;

#[derive(Default)]
pub struct Builder {
    /// In order of appearance.
    names: Vec<String>,
    by_folded_name: FxHashMap<String, usize>,
    /// As indices into `names`. The last may be unfinished.
    lines: Vec<Vec<usize>>,
}

impl Builder {
    pub fn begin_line(&mut self) {
        self.lines.push(Vec::new());
    }

    /// Adds a point to the current line. A point keeps the spelling that it had first.
    pub fn add(&mut self, name: &str) -> Result<(), BoardError> {
        names::validate(name)?;
        let known = self.names.len();
        let index = *self.by_folded_name.entry(names::fold(name).into_owned()).or_insert(known);
        if index == MOST_POINTS {
            let message =
                format!("{} is point 65; the limit is {MOST_POINTS} points", quoted(name));
            return Err(BoardErrorKind::TooManyPoints.error(message));
        }
        if index == known {
            self.names.push(name.to_owned());
        }
        let line = self.lines.last_mut().expect("a line has been begun");
        if line.contains(&index) {
            let message = format!("point {} is on this line twice", quoted(&self.names[index]));
            return Err(BoardErrorKind::Lines.error(message));
        }
        line.push(index);
        Ok(())
    }

    /// Puts the points in their natural order.
    pub fn finish(mut self, name: String, jump_length: usize) -> Result<Board, BoardError> {
        if self.names.is_empty() {
            return Err(BoardErrorKind::Lines.error("a board needs at least one point"));
        }
        if !(1..MOST_POINTS).contains(&jump_length) {
            let message = format!("`jump` must be a whole number from 1 to {}", MOST_POINTS - 1);
            return Err(BoardErrorKind::Lines.error(message));
        }
        // A line given again, in either direction, is the same line.
        let mut seen = FxHashSet::default();
        self.lines.retain(|line| {
            !line.is_empty() && seen.insert(line.clone().min(line.iter().rev().copied().collect()))
        });
        let mut sorted = self.names.clone();
        sorted.sort_by(|a, b| names::natural_order(&names::fold(a), &names::fold(b)));
        let place = |name| sorted.iter().take_while(|other| *other != name).count();
        let points: Vec<Point> = self.names.iter().map(|name| Point::new(place(name))).collect();
        let lines = self.lines.iter().map(|line| line.iter().map(|&at| points[at]).collect());
        Ok(Board::assemble(name, sorted, lines.collect(), jump_length, None))
    }
}
