//! What a table is for, which bounds the groups and the numbers of moves that it holds.

use std::ops::Range;

use crate::board::{Jumps, Point, PointSet};
use crate::rules::Distinct;
use crate::search::count::fixed_count::moves_from;

/// The questions that a table must answer.
#[derive(Clone)]
pub struct Scope {
    pub jumps: Jumps,
    pub distinct: Distinct,
    /// The empty points at the outset.
    pub region: PointSet,
    /// The most moves from the outset.
    pub moves: usize,
    /// The most by which the moves asked for fall short of what would fit, if no point had
    /// to stay empty.
    pub slack: usize,
}

impl Scope {
    /// The points outside a group that have a jump into it.
    #[inline(always)]
    pub(super) fn border(&self, group: PointSet) -> PointSet {
        (self.jumps.around(group) & self.region) - group
    }

    /// The numbers of moves that a group can be asked about. Cutting it out of the region took a
    /// move for each point of its border, and it cannot be left more than `slack` short of full.
    #[inline(always)]
    pub(super) fn window(&self, group: PointSet) -> Range<usize> {
        let mut end = group.len();
        if self.moves + 1 < self.region.len() {
            end = end.min((self.moves + 1).saturating_sub(self.border(group).len()));
        }
        self.window_start(group.len())..end
    }

    #[inline(always)]
    pub(super) fn window_start(&self, size: usize) -> usize {
        size.saturating_sub(self.slack + 1)
    }

    /// All the windows of groups of this size.
    pub(super) fn widest_window(&self, size: usize) -> Range<usize> {
        self.window_start(size)..size.min(self.moves + 1)
    }

    /// Whether play leaves nearly every group, so that they are better found from the smallest up.
    pub(super) fn needs_every_group(&self) -> bool {
        self.moves + 1 == self.region.len() && 2 * self.slack >= self.region.len()
    }

    /// Series of no or one move are worked out on the spot.
    #[inline(always)]
    pub(super) fn is_stored(&self, group: PointSet) -> bool {
        let window = self.window(group);
        window.end > 2 && !window.is_empty()
    }

    /// The moves that land on this point of a group.
    #[inline(always)]
    pub(super) fn moves_onto(&self, to: Point, group: PointSet) -> u64 {
        moves_from(self.jumps.neighbours(to) & group, self.distinct)
    }

    /// The legal moves among these empty points.
    #[inline(always)]
    pub(super) fn moves_within(&self, empty: PointSet) -> u64 {
        let mut moves = 0;
        for to in empty - self.jumps.leave() {
            moves += self.moves_onto(to, empty);
        }
        moves
    }

    /// Of all the `moves` within a group, those after which no move is left: every other move must
    /// land on the same point, or start from it.
    pub(super) fn last_moves_within(&self, group: PointSet, moves: u64) -> u64 {
        let landings = group - self.jumps.leave();
        let mut last_moves = 0;
        for to in landings {
            let onto = self.moves_onto(to, group);
            if onto + (self.jumps.neighbours(to) & landings).len() as u64 == moves {
                last_moves += onto;
            }
        }
        last_moves
    }
}
