//! From characters to points, on boards where a name may be long or may begin another.

use crate::board::names::fold;
use crate::board::{Board, Point, PointSet};

/// A name that has been typed to its end: its point, or the text that names none.
pub type Named = Result<Point, String>;

/// The part of a name typed so far.
#[derive(Clone, Debug, Default)]
pub struct Typing(String);

impl Typing {
    pub fn text(&self) -> &str {
        &self.0
    }

    /// The point that the text names as it stands.
    pub fn point(&self, board: &Board) -> Option<Point> {
        board.point(&self.0)
    }

    /// The points whose names need more characters.
    pub fn longer(&self, board: &Board) -> PointSet {
        let begun = beginning_with(board, &self.0);
        self.point(board).map_or(begun, |whole| begun.without(whole))
    }

    /// Adds a character, and gives the names that it ends: `1` then `4` ends two if there is a
    /// point 10 but no point 14.
    pub fn push(&mut self, board: &Board, character: char) -> Vec<Named> {
        let mut ended = Vec::new();
        let goes_on = !beginning_with(board, &format!("{}{character}", self.0)).is_empty();
        if !goes_on && self.point(board).is_some() {
            ended.extend(self.end(board));
        }
        self.0.push(character);
        if self.longer(board).is_empty() {
            ended.extend(self.end(board));
        }
        ended
    }

    /// Takes the text as a whole name, if there is any.
    pub fn end(&mut self, board: &Board) -> Option<Named> {
        let text = std::mem::take(&mut self.0);
        (!text.is_empty()).then(|| board.point(&text).ok_or(text))
    }

    /// Removes the last character, and says whether there was one.
    pub fn erase(&mut self) -> bool {
        self.0.pop().is_some()
    }
}

fn beginning_with(board: &Board, text: &str) -> PointSet {
    let text = fold(text);
    board.all().filter(|point| fold(board.point_name(point)).starts_with(&*text))
}

/// Whether typing some point's name takes this lower-case letter.
pub fn is_in_a_name(board: &Board, letter: char) -> bool {
    board.points().any(|point| fold(board.point_name(point)).contains(letter))
}
