//! The number of sequences from a position, by whichever recursion suits what will be asked.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::canon::Canon;
use super::fixed_count::interleavings;
use super::forward::{self, Forward, Scope};
use super::watch::{Cause, Stopped, Watch};
use super::{backward, growth, tiny};
use crate::board::{Jumps, PointSet, Shape};
use crate::rules::{Distinct, Position, Puzzle};

/// A backward count starts from every choice of the points left empty, so it suits few of them.
const BACKWARD_SLACK: usize = 2;
/// One draw by backward counts costs about as much as a forward table of this many sets, and so
/// many more for each set that the backward count of the whole stores.
const DRAW_COST: (usize, usize) = (20_000, 20);

/// While growth goes on, the backward count is allowed one set for this many of its own.
const GROWTH_SHARE: usize = 16;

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

/// Counts sequences from positions that can follow one given position.
pub struct Ways<'w> {
    scope: Scope,
    demand: Demand,
    watch: &'w Watch,
    table: Option<Box<dyn Forward + 'w>>,
    canon: Option<Canon>,
    /// Backward counts, by representative group and moves.
    known: FxHashMap<(PointSet, usize), BigUint>,
}

impl<'w> Ways<'w> {
    /// Does no work until it is asked something.
    pub fn new(puzzle: &Puzzle, from: Position, demand: Demand, watch: &'w Watch) -> Self {
        let (jumps, distinct) = (puzzle.jumps().clone(), puzzle.options().distinct);
        let moves = puzzle.counters().saturating_sub(from.played).min(jumps.capacity(from.empty));
        let room = jumps.free_capacity(from.empty);
        let slack = if demand == Demand::EverySize { room } else { room - moves };
        let scope = Scope { jumps, distinct, region: from.empty, moves, slack };
        Self { scope, demand, watch, table: None, canon: None, known: FxHashMap::default() }
    }

    /// For one total; classes under symmetry are counted from many positions even so.
    pub fn for_total(puzzle: &Puzzle, from: Position, watch: &'w Watch) -> Self {
        let demand = if puzzle.options().up_to_symmetry { Demand::Branches } else { Demand::Total };
        Self::new(puzzle, from, demand, watch)
    }

    pub fn watch(&self) -> &'w Watch {
        self.watch
    }

    /// Whether it has built a table, which answers any further question at once.
    pub fn has_table(&self) -> bool {
        self.table.is_some()
    }

    /// The sequences of exactly `moves` moves on the `empty` points.
    pub fn count(&mut self, empty: PointSet, moves: usize) -> Result<BigUint, Stopped> {
        let Some(slack) = self.scope.jumps.capacity(empty).checked_sub(moves) else {
            return Ok(BigUint::ZERO);
        };
        if moves == 0 {
            return Ok(1_u8.into());
        }
        if empty.len() <= tiny::MOST_POINTS && self.demand == Demand::Total {
            return Ok(tiny::count(&self.scope.jumps, empty, moves, self.scope.distinct).into());
        }
        if self.table.is_none() {
            self.table = self.table_if_better()?;
        }
        match &self.table {
            Some(table) => Ok(table.ways(empty, moves)),
            None => self.backward(&self.live_groups(empty), moves, slack),
        }
    }

    fn live_groups(&self, empty: PointSet) -> Vec<PointSet> {
        self.scope.jumps.groups(self.scope.jumps.live(empty)).collect()
    }

    fn table_if_better(&mut self) -> Result<Option<Box<dyn Forward + 'w>>, Stopped> {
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

    /// Sums over the ways to share the slack among the groups.
    fn backward(
        &mut self,
        groups: &[PointSet],
        moves: usize,
        slack: usize,
    ) -> Result<BigUint, Stopped> {
        let Some((&group, others)) = groups.split_first() else { return Ok(1_u8.into()) };
        let room = self.scope.jumps.capacity(group);
        let room_elsewhere = moves + slack - room;
        let mut total = BigUint::ZERO;
        for wasted in slack.saturating_sub(room_elsewhere)..=slack.min(room) {
            let here = room - wasted;
            let elsewhere = self.backward(others, moves - here, slack - wasted)?;
            total += self.within(group, here)? * elsewhere * interleavings(here, moves - here);
        }
        Ok(total)
    }

    fn within(&mut self, group: PointSet, moves: usize) -> Result<BigUint, Stopped> {
        let Scope { jumps, region, distinct, .. } = &self.scope;
        let canon = self.canon.get_or_insert_with(|| Canon::new(Shape::of_jumps(jumps, *region)));
        let key = (canon.images().least(group), moves);
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        self.watch.check()?;
        let count = count_group(jumps, group, moves, *distinct, self.watch)?;
        self.known.insert(key, count.clone());
        Ok(count)
    }
}

/// The sequences of `moves` moves in one group that has room for them.
///
/// Full landing orders have two recursions. Growth is far the better, except on boards much like
/// trees; so the backward one goes first with a small allowance, and is tried again as growth goes on.
fn count_group(
    jumps: &Jumps,
    group: PointSet,
    moves: usize,
    distinct: Distinct,
    watch: &Watch,
) -> Result<BigUint, Stopped> {
    let backward = |most_sets| backward::count(jumps, group, moves, distinct, most_sets, watch);
    let can_grow = distinct == Distinct::Landings && moves == jumps.capacity(group);
    let mut allowance = if can_grow { group.len().pow(2) } else { usize::MAX };
    if let Some(count) = backward(allowance)? {
        return Ok(count);
    }
    growth::count(jumps, group, watch, |sets| match sets / GROWTH_SHARE {
        share if share < 4 * allowance => Ok(None),
        share => {
            allowance = share;
            backward(share)
        }
    })
}
