//! Choosing between one forward table and separate backward counts, by what will be asked.

use super::SequenceCounts;
use super::forward::{self, Forward};
use crate::limits::{Cause, Stopped};

/// A backward count starts from every choice of the points left empty, so it suits few of them.
const BACKWARD_SLACK: usize = 2;
/// One draw by backward counts costs about as much as a forward table of this many sets, and so
/// many more for each set that the backward count of the whole stores.
const DRAW_COST: (usize, usize) = (20_000, 4);

/// What is going to be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// One position, or a few.
    Total,
    /// Every position one move on.
    Branches,
    /// The positions along this many paths to a solution.
    Paths(usize),
    /// Any position, for any number of counters up to the puzzle's.
    EverySize,
}

impl<'w> SequenceCounts<'w> {
    pub(super) fn table_if_better(&mut self) -> Result<Option<Box<dyn Forward + 'w>>, Stopped> {
        let slack = self.scope.jumps.capacity(self.scope.region) - self.scope.moves;
        let draws = match (self.demand, slack) {
            (Demand::Total, ..=BACKWARD_SLACK) | (Demand::Branches, 0) => return Ok(None),
            (Demand::Paths(draws), 0) => draws,
            _ => return forward::build(self.scope.clone(), usize::MAX, self.watch).map(Some),
        };
        // The table is given up once it costs more than going without, or does not fit.
        self.demand = Demand::Branches;
        let before = self.watch.progress().sets;
        self.backward(&self.live_groups(self.scope.region), self.scope.moves, 0)?;
        let draw_cost = DRAW_COST.0 + DRAW_COST.1 * (self.watch.progress().sets - before) as usize;
        match forward::build(self.scope.clone(), draws.saturating_mul(draw_cost), self.watch) {
            Err(Stopped { cause: Cause::Memory, .. }) => Ok(None),
            built => built.map(Some),
        }
    }
}
