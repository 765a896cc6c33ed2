//! Choosing among cluster sums, one forward table and backward counts, by what will be asked.

use std::rc::Rc;

use num_bigint::BigUint;

use super::SequenceCounts;
use super::canon::Canon;
use super::forward::{Forward, Scope, cluster_sum};
use crate::board::{PointSet, Shape};
use crate::limits::{Cause, Stopped};
use crate::rules::Distinct;

/// A backward count starts from every choice of the points left empty, so it suits few of them.
const BACKWARD_SLACK: usize = 2;
/// One draw by backward counts costs about as much as a forward table of this many sets, and so
/// many more for each set that the backward count of the whole stores.
const DRAW_COST: (usize, usize) = (20_000, 4);
/// Setting a cluster sum up costs about as much as this many of its sets.
const SUM_COST: usize = 500;

/// What is going to be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// One position, or a few.
    Total,
    /// Every position one move on.
    Branches,
    /// The positions along this many paths to a solution.
    Paths(usize),
    /// Any position, for any number of counters from this one up to the puzzle's.
    SizesFrom(usize),
}

impl<'w> SequenceCounts<'w> {
    fn slack(&self) -> usize {
        self.scope.jumps.capacity(self.scope.region) - self.scope.moves
    }

    fn is_backward(&self) -> bool {
        matches!(
            (self.demand, self.slack()),
            (Demand::Total, ..=BACKWARD_SLACK) | (Demand::Branches, 0)
        )
    }

    /// The count by a cluster sum, for as long as those cost less than the table would.
    pub(super) fn sum_if_better(
        &mut self,
        empty: PointSet,
        moves: usize,
    ) -> Result<Option<BigUint>, Stopped> {
        // The first sum answers for the outset and one move on. Later positions need their own.
        for region in [self.scope.region, empty] {
            if self.summed.contains_key(&empty) || self.summed.contains_key(&region) {
                continue;
            }
            let allowance = self.allowance.unwrap_or_else(|| self.sets_for_sums());
            let allowance = allowance.saturating_sub(SUM_COST);
            self.allowance = Some(0);
            if allowance == 0 {
                return Ok(None);
            }
            let canon = match region == self.scope.region {
                true => self.canon(),
                false => Rc::new(Canon::new(Shape::of_jumps(&self.scope.jumps, region))),
            };
            let most_moves = self.scope.moves - (self.scope.region - region).len();
            let (jumps, before) = (&self.scope.jumps, self.watch.progress().sets);
            let Some(all) = cluster_sum(jumps, region, most_moves, &canon, allowance, self.watch)?
            else {
                return Ok(None);
            };
            self.summed.extend(all);
            let stored = (self.watch.progress().sets - before) as usize;
            self.allowance = Some(allowance.saturating_sub(stored));
        }
        Ok(Some(self.summed[&empty][moves].clone()))
    }

    /// The sets of a cluster sum that cost as much as the table can.
    fn sets_for_sums(&mut self) -> usize {
        let Scope { jumps, distinct, region, moves, .. } = self.scope.clone();
        let landings = Vec::from_iter(jumps.groups(region).map(|group| group - jumps.leave()));
        // With more moves the sum needs most groups too, and the table has the shorter series.
        let is_few = landings.iter().any(|points| 3 * moves <= 2 * points.len());
        let is_one_step = !matches!(self.demand, Demand::Paths(_));
        if distinct != Distinct::Moves || !is_few || !is_one_step || self.is_backward() {
            return 0;
        }
        // The table stores nothing for the last three moves, and its larger sets cost double.
        let canon = self.canon();
        let sets = landings.iter().map(|&points| canon.subsets(points, moves.saturating_sub(3)));
        sets.fold(0, usize::saturating_add).saturating_mul(2)
    }

    pub(super) fn table_if_better(&mut self) -> Result<Option<Forward<'w>>, Stopped> {
        let draws = match (self.demand, self.slack()) {
            _ if self.is_backward() => return Ok(None),
            (Demand::Paths(draws), 0) => draws,
            _ => return self.table(usize::MAX).map(Some),
        };
        // The table is given up once it costs more than going without, or does not fit.
        self.demand = Demand::Branches;
        let before = self.watch.progress().sets;
        self.backward(&self.live_groups(self.scope.region), self.scope.moves, 0)?;
        let draw_cost = DRAW_COST.0 + DRAW_COST.1 * (self.watch.progress().sets - before) as usize;
        match self.table(draws.saturating_mul(draw_cost)) {
            Err(Stopped { cause: Cause::Memory, .. }) => Ok(None),
            built => built.map(Some),
        }
    }

    fn table(&mut self, most_sets: usize) -> Result<Forward<'w>, Stopped> {
        Forward::build(self.scope.clone(), self.canon(), most_sets, self.watch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Watch;
    use crate::{Board, Method, Options, Point, Puzzle};

    /// With no bound on the sums, since the plain search cannot follow to where they are chosen.
    #[test]
    fn cluster_sums_serve_every_option() {
        let (watch, mut summed) = (&Watch::new(), 0);
        let names =
            ["grid:3x3", "knight:3x4", "nine", "rook:2x4", "complete:6", "path:9", "king:2x4"];
        for (seed, name) in (1..=350_u64).zip(names.iter().cycle()) {
            let board = Board::from_name(name).unwrap();
            let draw = |salt: u64| (PointSet(seed + 999 * salt).scrambled() >> 40) as usize;
            let point =
                |salt| (draw(salt) % 4 == 0).then(|| Point::new(draw(salt) / 4 % board.size()));
            let options = Options {
                counters: Some(2 + draw(1) % 4),
                start: point(2),
                start_from: point(3),
                placed: Vec::from_iter(point(4)),
                covered: Vec::from_iter(point(5)),
                leave: Vec::from_iter(point(6)),
                up_to_symmetry: draw(7) % 2 == 0,
                ..Options::default()
            };
            let Ok(puzzle) = Puzzle::new(board, options) else { continue };
            let after = Vec::from_iter(puzzle.legal_moves(puzzle.opening()).take(draw(8) % 3 / 2));
            let puzzle = puzzle.after(&after).unwrap();
            let mut counts = SequenceCounts::for_total(&puzzle, puzzle.position(), watch);
            counts.allowance = Some(usize::MAX);
            assert_eq!(
                puzzle.count_with(&mut counts),
                puzzle.count_by(Method::Dfs, watch),
                "{seed}"
            );
            summed += usize::from(!counts.summed.is_empty());
        }
        assert!(summed > 150, "{summed}");
    }
}
