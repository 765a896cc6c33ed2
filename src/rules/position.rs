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
    /// Every move that the empty board allows, in listing order.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.points()
            .flat_map(|from| self.jumps().neighbours(from).iter().map(move |to| Move { from, to }))
    }
}

/// The state of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub empty: PointSet,
    /// Counters placed by moves; points covered beforehand are not among them.
    pub played: usize,
}

impl Position {
    /// The position after a legal move that lands on `landing`.
    #[inline]
    pub fn covering(self, landing: Point) -> Self {
        Self { empty: self.empty.without(landing), played: self.played + 1 }
    }

    /// The position after these legal moves.
    pub fn after(self, moves: &[Move]) -> Self {
        moves.iter().fold(self, |position, played| position.covering(played.to))
    }
}
