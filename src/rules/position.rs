//! Moves, and the positions that they lead to.

use crate::board::{Board, Point, PointSet};

/// A new counter starts on `from` and lands on `to`. Moves compare in listing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where the counter starts. This point stays empty.
    pub from: Point,
    /// Where the counter lands and stays.
    pub to: Point,
}

impl Board {
    /// Every jump in both directions: the moves that the empty board allows, in listing order.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.points()
            .flat_map(|from| self.jumps().neighbours(from).iter().map(move |to| Move { from, to }))
    }
}

/// The counters on the board at some moment of a [`Puzzle`](crate::Puzzle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) empty: PointSet,
    /// Counters that are down, by moves or as `covered`; `placed` points are not among them.
    pub(crate) played: usize,
}

impl Position {
    /// The empty points, in the board's order.
    pub fn empty_points(self) -> impl Iterator<Item = Point> {
        self.empty.iter()
    }

    /// How many of the puzzle's counters are down.
    pub fn counters_down(self) -> usize {
        self.played
    }

    /// The position after a legal move that lands on `landing`.
    #[inline]
    pub(crate) fn covering(self, landing: Point) -> Self {
        Self { empty: self.empty.without(landing), played: self.played + 1 }
    }

    /// The position after these legal moves.
    pub(crate) fn after(self, moves: &[Move]) -> Self {
        moves.iter().fold(self, |position, played| position.covering(played.to))
    }
}
