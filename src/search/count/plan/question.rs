//! What is asked of the engines.

use std::ops::RangeInclusive;

use crate::board::{Jumps, Point, PointSet};
use crate::search::count::subsets;

/// The counts that are wanted from one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The empty points that have a jump left.
    pub empty: PointSet,
    /// The numbers of moves, without any for which there is no room.
    pub moves: RangeInclusive<usize>,
    /// The first landings whose counts are wanted. If there are none, the total is wanted.
    pub firsts: PointSet,
    /// How many paths will be followed from here to a solution, with counts at each step.
    pub paths: usize,
}

impl Question {
    pub fn total(jumps: &Jumps, empty: PointSet, moves: RangeInclusive<usize>) -> Self {
        let moves = *moves.start()..=jumps.capacity(empty).min(*moves.end());
        Self { empty: jumps.live(empty), moves, firsts: PointSet::NONE, paths: 0 }
    }

    /// The question about those of these first landings that leave room for the other moves.
    pub fn with_firsts(self, jumps: &Jumps, firsts: PointSet) -> Self {
        let landings = (firsts & self.empty) - jumps.leave();
        let firsts =
            landings.filter(|first| self.most() > 0 && self.after(jumps, first).has_room());
        Self { firsts, ..self }
    }

    /// The most moves.
    pub fn most(&self) -> usize {
        *self.moves.end()
    }

    /// The numbers of moves that need an engine. There is always one way to make no move.
    pub fn moves_above_zero(&self) -> RangeInclusive<usize> {
        1.max(*self.moves.start())..=self.most()
    }

    pub fn has_room(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether it needs no engine, or only that of the subsets.
    pub fn is_trivial(&self) -> bool {
        self.empty.len() <= subsets::MOST_POINTS || !self.has_room() || self.most() == 0
    }

    pub fn is_one_group(&self, jumps: &Jumps) -> bool {
        jumps.groups(self.empty).nth(1).is_none()
    }

    /// Whether it is only about filling the position.
    pub fn is_full(&self, jumps: &Jumps) -> bool {
        *self.moves.start() == jumps.capacity(self.empty)
    }

    /// The total once a counter has landed on this point.
    pub fn after(&self, jumps: &Jumps, first: Point) -> Self {
        Self::total(jumps, self.empty.without(first), fewer(&self.moves, 1))
    }

    /// What is needed of some whole groups, since the other groups can take some of the moves.
    pub fn within(&self, jumps: &Jumps, groups: PointSet) -> Self {
        let elsewhere = jumps.capacity(self.empty - groups);
        let moves = self.moves.start().saturating_sub(elsewhere)..=self.most();
        Self::total(jumps, groups, moves)
    }
}

/// The numbers of moves that are left once so many have been `played`.
pub fn fewer(moves: &RangeInclusive<usize>, played: usize) -> RangeInclusive<usize> {
    moves.start().saturating_sub(played)..=moves.end().saturating_sub(played)
}
