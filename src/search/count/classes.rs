//! Counting up to symmetry by Burnside's lemma.
//!
//! The number of classes is the average, over the symmetries, of the sequences that a symmetry
//! leaves as they are. Those are the sequences that name no point which it moves, and counting
//! them is a smaller puzzle of the same kind.

use num_bigint::BigUint;

use super::forward::Scope;
use super::{SequenceCounts, scope, tiny};
use crate::board::{PointSet, Symmetries};
use crate::limits::Stopped;
use crate::rules::Distinct;

impl SequenceCounts<'_> {
    /// The classes of the sequences of `moves` moves on the `empty` points, under a small `group`
    /// that keeps the options and fixes every point that has been named since the outset.
    pub fn count_classes(
        &mut self,
        empty: PointSet,
        moves: usize,
        group: &Symmetries,
    ) -> Result<BigUint, Stopped> {
        let mut total = BigUint::ZERO;
        for (fixed, symmetries) in group.fixed_sets() {
            let moved = self.scope.jumps.live(self.scope.region) - fixed;
            total += self.count_avoiding(moved, empty, moves)? * symmetries;
        }
        Ok(total / &group.order)
    }

    /// The sequences that name none of the `avoided` points.
    fn count_avoiding(
        &mut self,
        avoided: PointSet,
        empty: PointSet,
        moves: usize,
    ) -> Result<BigUint, Stopped> {
        if avoided.is_empty() {
            return self.count(empty, moves);
        }
        let Scope { jumps, distinct, region, moves: most, slack } = &self.scope;
        // A move names both of its points. A landing names one, and may still start from anywhere.
        let (removed, left_empty) = match distinct {
            Distinct::Moves => (avoided, PointSet::NONE),
            Distinct::Landings => (PointSet::NONE, avoided),
        };
        let jumps = jumps.leaving(jumps.leave() | left_empty);
        if (empty - removed).len() <= tiny::MOST_POINTS {
            return Ok(tiny::count(&jumps, empty - removed, moves, *distinct).into());
        }
        let counts = self.avoiding.entry(avoided).or_insert_with(|| {
            let fewest = jumps.free_capacity(*region) - slack;
            let smaller = scope(jumps, *distinct, *region - removed, fewest..=*most);
            Self::within_scope(smaller, self.demand, self.watch)
        });
        counts.count(empty - removed, moves)
    }
}
