//! Choosing among sums, one forward table and backward counts, by what will be asked.

use super::demand::Demand;
use super::forward::{Forward, Scope};
use super::sums::Sums;
use super::{Engine, SequenceCounts, tiny};
use crate::board::PointSet;
use crate::limits::{Cause, Stopped};
use crate::rules::Distinct;

/// A backward count starts from every choice of the points left empty, so it suits few of them.
const BACKWARD_SLACK: usize = 2;
/// One draw by backward counts costs about as much as a forward table of this many sets, and so
/// many more for each set that the backward count of the whole stores.
const DRAW_COST: (usize, usize) = (20_000, 4);

impl<'w> SequenceCounts<'w> {
    /// Keeps what is known, and gets ready for the positions along one path to a solution.
    pub fn expect_a_path(&mut self) -> Result<(), Stopped> {
        self.demand = Demand::Paths(1);
        match &mut self.engine {
            Engine::Unchosen | Engine::Backward => self.engine = Engine::Unchosen,
            Engine::Sums(sums) => {
                if !sums.suit(self.demand)? {
                    self.engine = self.table(usize::MAX)?;
                }
            }
            Engine::Table(_) => {}
        }
        Ok(())
    }

    /// The engine for the demand, which begins with the position `asked`.
    pub(super) fn choose_engine(&mut self, asked: PointSet) -> Result<Engine<'w>, Stopped> {
        let slack = self.scope.jumps.capacity(self.scope.region) - self.scope.moves;
        match (self.demand, slack) {
            (Demand::Total, ..=BACKWARD_SLACK) | (Demand::Branches, 0) => Ok(Engine::Backward),
            (Demand::Paths(draws), 0) => self.engine_for_full_draws(draws),
            _ if self.has_sums() => {
                let canon = self.canon();
                match Sums::after_trial(&self.scope, canon, self.demand, asked, self.watch)? {
                    Some(sums) => Ok(Engine::Sums(Box::new(sums))),
                    None => self.table(usize::MAX),
                }
            }
            _ => self.table(usize::MAX),
        }
    }

    /// Whether a sum is worth a trial.
    fn has_sums(&self) -> bool {
        let Scope { jumps, distinct, region, moves, .. } = &self.scope;
        if region.len() <= tiny::MOST_POINTS {
            return false;
        }
        // With counters for more than two thirds of the largest group, the cluster sum needs most
        // groups too, and the table has the shorter series.
        let has_few_moves = |group: PointSet| 3 * moves <= 2 * (group - jumps.leave()).len();
        *distinct == Distinct::Landings || jumps.groups(*region).any(has_few_moves)
    }

    /// The table, unless it costs more than backward counts along each path, or does not fit.
    fn engine_for_full_draws(&mut self, draws: usize) -> Result<Engine<'w>, Stopped> {
        let before = self.watch.progress().sets;
        self.backward(&self.live_groups(self.scope.region), self.scope.moves, 0)?;
        let draw_cost = DRAW_COST.0 + DRAW_COST.1 * (self.watch.progress().sets - before) as usize;
        match self.table(draws.saturating_mul(draw_cost)) {
            Err(Stopped { cause: Cause::Memory, .. }) => Ok(Engine::Backward),
            built => built,
        }
    }

    pub(super) fn table(&mut self, most_sets: usize) -> Result<Engine<'w>, Stopped> {
        let table = Forward::build(self.scope.clone(), self.canon(), most_sets, self.watch)?;
        Ok(Engine::Table(Box::new(table)))
    }
}
