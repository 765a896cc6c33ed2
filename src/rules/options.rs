//! What can be asked for on a board.

use super::{Move, Rule};
use crate::board::Point;

/// What makes two solutions different.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Distinct {
    /// Any difference in the moves.
    #[default]
    Moves,
    /// Only a difference in the order of landings.
    Landings,
}

/// What is asked for on a board. Start from `Options::default()` and set the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Counters to place, 1 to 64; by default the most that fit.
    pub counters: Option<usize>,
    /// The first counter lands here: the named start.
    pub start: Option<Point>,
    /// The first counter starts from here.
    pub start_from: Option<Point>,
    /// Points covered before play. They are not among the counters.
    pub placed: Vec<Point>,
    /// Counters that are down already, in an unknown order. They are among the counters, and
    /// solutions, `start` and `after` concern only the moves that follow.
    pub covered: Vec<Point>,
    /// Points where no counter may land.
    pub leave: Vec<Point>,
    /// Moves already played. They are among the counters and begin every solution.
    pub after: Vec<Move>,
    /// What makes two solutions different.
    pub distinct: Distinct,
    /// Keep only the first solution of each class under the symmetries that keep these options.
    pub up_to_symmetry: bool,
}

/// Options that contradict the board or one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// `counters` is not from 1 to 64.
    #[error("the number of counters must be from 1 to 64")]
    Counters,
    /// A point belongs to a larger board.
    #[error("a point is not on this board")]
    UnknownPoint,
    /// `start` or `start_from` is among the `placed` or `covered` points.
    #[error("the named start is covered before play")]
    StartPlaced(Point),
    /// A point is in two of `placed`, `covered` and `leave`, or is both `start` and in `leave`.
    #[error("a point cannot be in two of these roles: placed, covered, to be left empty")]
    TwoRoles(Point),
    /// `counters` is given, and more than that are `covered`.
    #[error("more counters are down than the puzzle has")]
    TooManyCovered,
    /// A move of `after` is illegal.
    #[error("move {number} of those already played is illegal: {rule}")]
    IllegalAfter {
        /// Which move, from 1.
        number: usize,
        /// The rule that it breaks.
        rule: Rule,
    },
}
