//! What a table is for, which bounds the groups and the numbers of moves that it holds.

use std::ops::{Range, RangeInclusive};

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
    pub shortfall: usize,
    /// The points that the table merges as leaves.
    pub links: PointSet,
}

impl Scope {
    /// The scope for these numbers of `moves` in a region, as far as it has room for them.
    pub fn new(
        jumps: &Jumps,
        distinct: Distinct,
        region: PointSet,
        moves: RangeInclusive<usize>,
    ) -> Self {
        let most = jumps.capacity(region).min(*moves.end());
        let shortfall = jumps.free_capacity(region) - most.min(*moves.start());
        let (jumps, links) = (jumps.clone(), PointSet::NONE);
        Self { jumps, distinct, region, moves: most, shortfall, links }
    }

    /// The points outside a group that have a jump into it. Those beyond its links are left out,
    /// since their number changes when a leaf is moved.
    #[inline(always)]
    pub fn border(&self, group: PointSet) -> PointSet {
        (self.jumps.around(group - self.links) & self.region) - group
    }

    /// The numbers of moves that a group can be asked about.
    #[inline(always)]
    pub fn window(&self, group: PointSet) -> Range<usize> {
        // Where the moves can fill the region, no border is large enough to matter.
        let border = if self.moves + 1 < self.region.len() { self.border(group).len() } else { 0 };
        self.window_for(group.len(), border)
    }

    /// Cutting a group out of the region took a move for each point of its border, and it cannot
    /// be left more than the shortfall short of full.
    #[inline(always)]
    pub fn window_for(&self, size: usize, border: usize) -> Range<usize> {
        self.window_start(size)..size.min((self.moves + 1).saturating_sub(border))
    }

    #[inline(always)]
    pub fn window_start(&self, size: usize) -> usize {
        size.saturating_sub(self.shortfall + 1)
    }

    /// All the windows of groups of this size.
    pub fn widest_window(&self, size: usize) -> Range<usize> {
        self.window_for(size, 0)
    }

    /// Whether play can leave every group, since it can end on any one point.
    pub fn has_every_group(&self) -> bool {
        self.moves + 1 == self.region.len() && !self.region.meets(self.jumps.leave())
    }

    /// The moves that land on this point of a group.
    #[inline(always)]
    pub fn moves_onto(&self, to: Point, group: PointSet) -> u64 {
        moves_from(self.jumps.neighbours(to) & group, self.distinct)
    }

    /// The legal moves among these empty points.
    #[inline(always)]
    pub fn moves_within(&self, empty: PointSet) -> u64 {
        let mut moves = 0;
        for to in empty - self.jumps.leave() {
            moves += self.moves_onto(to, empty);
        }
        moves
    }

    /// Of all the `moves` within a group, those after which no move is left: every other move must
    /// land on the same point, or start from it.
    pub fn last_moves_within(&self, group: PointSet, moves: u64) -> u64 {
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

/// Whether a group with this window has a row. Series of no or one move are worked out on the spot.
#[inline(always)]
pub fn is_stored(window: Range<usize>) -> bool {
    window.end > 2 && !window.is_empty()
}
