//! Counting up to symmetry by Burnside's lemma.
//!
//! The number of classes is the average, over the symmetries, of the sequences that a symmetry
//! leaves as they are. Those are the sequences that name no point which it moves, and counting
//! them is a smaller puzzle of the same kind.

use num_bigint::BigUint;

use super::SequenceCounts;
use super::sequence_counts::Branches;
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
        // The identity is listed last. Its count is the largest, so it is the one to be refused.
        for (fixed, symmetries) in group.fixed_sets().into_iter().rev() {
            let moved = self.jumps.live(self.outset) - fixed;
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
        // A move names both of its points. A landing names one, and may still start from anywhere.
        let (removed, left_empty) = match self.distinct {
            Distinct::Moves => (avoided, PointSet::NONE),
            Distinct::Landings => (PointSet::NONE, avoided),
        };
        let watch = self.watch();
        let counts = self.avoiding.entry(avoided).or_insert_with(|| {
            let jumps = self.jumps.leaving(self.jumps.leave() | left_empty);
            Self::on(&jumps, self.distinct, self.outset - removed, self.moves.clone(), watch)
        });
        // The smaller puzzle will be asked about the same branches as this one.
        if let Some(expected) = self.expected
            && (expected.empty - empty).len() == 1
        {
            let branches = Branches { empty: expected.empty - removed, ..expected };
            if counts.expected != Some(branches) {
                counts.expect(branches)?;
                if branches.paths > 0 {
                    // Only some of the paths keep this symmetry, and nobody can tell how many.
                    counts.expect_any_position()?;
                }
            }
        }
        counts.count(empty - removed, moves)
    }
}
