//! The number of sequences from a position, by whichever recursion suits what will be asked.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::canon::Canon;
use super::covers::Task;
use super::fixed_count::interleavings;
use super::forward::{self, Forward, Scope};
use super::{backward, firsts, growth, tiny};
use crate::board::{Jumps, PointSet, Shape};
use crate::limits::{Cause, Stopped, Watch};
use crate::rules::{Distinct, Position, Puzzle};

/// A backward count starts from every choice of the points left empty, so it suits few of them.
const BACKWARD_SLACK: usize = 2;
/// One draw by backward counts costs about as much as a forward table of this many sets, and so
/// many more for each set that the backward count of the whole stores.
const DRAW_COST: (usize, usize) = (20_000, 4);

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
pub struct SequenceCounts<'w> {
    scope: Scope,
    demand: Demand,
    watch: &'w Watch,
    table: Option<Box<dyn Forward + 'w>>,
    canon: Option<Canon>,
    /// Backward counts, by representative group and moves.
    known: FxHashMap<(PointSet, usize), BigUint>,
}

impl<'w> SequenceCounts<'w> {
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
        if self.table.is_none() {
            self.table = self.table_if_better()?;
        }
        match &self.table {
            Some(table) => Ok(table.ways(empty, moves)),
            None => self.backward(&self.live_groups(empty), moves, slack),
        }
    }

    /// Gets ready to be asked about every position one move on from this one.
    pub fn expect_branches(&mut self, puzzle: &Puzzle, from: Position) -> Result<(), Stopped> {
        match puzzle.is_free(from) {
            true => self.count_branches(from.empty, puzzle.counters().saturating_sub(from.played)),
            false => Ok(()),
        }
    }

    fn count_branches(&mut self, empty: PointSet, moves: usize) -> Result<(), Stopped> {
        let jumps = self.scope.jumps.clone();
        let is_backward =
            matches!(self.demand, Demand::Branches | Demand::Paths(_)) && self.table.is_none();
        let is_full =
            self.scope.moves == jumps.capacity(self.scope.region) && moves == jumps.capacity(empty);
        if !(is_backward && is_full && self.scope.distinct == Distinct::Moves) {
            return Ok(());
        }
        for group in self.live_groups(empty).into_iter().filter(|it| it.len() > tiny::MOST_POINTS) {
            let room = jumps.capacity(group);
            let rests = (group - jumps.leave()).iter().map(|it| group.without(it));
            let rests: Vec<_> = rests
                .filter(|&rest| jumps.groups(rest).count() == 1)
                .map(|rest| self.key(rest, room - 1))
                .collect();
            let unknown: FxHashSet<_> =
                rests.into_iter().filter(|key| !self.known.contains_key(key)).collect();
            let counts = match unknown.len() {
                ..=1 => continue,
                _ => match firsts::count(&jumps, group, self.watch) {
                    // Separate counts take longer, in less memory.
                    Err(Stopped { cause: Cause::Memory, .. }) => continue,
                    counts => counts?,
                },
            };
            let total = counts
                .iter()
                .map(|(first, ways)| ways * (jumps.neighbours(*first) & group).len())
                .sum();
            let rests = counts.into_iter().filter(|it| !jumps.leave().contains(it.0));
            for (set, moves, ways) in rests
                .map(|(first, ways)| (group.without(first), room - 1, ways))
                .chain([(group, room, total)])
            {
                let key = self.key(set, moves);
                self.known.insert(key, ways);
            }
        }
        Ok(())
    }

    fn key(&mut self, group: PointSet, moves: usize) -> (PointSet, usize) {
        let Scope { jumps, region, .. } = &self.scope;
        let canon = self.canon.get_or_insert_with(|| Canon::new(Shape::of_jumps(jumps, *region)));
        (canon.images().least(group), moves)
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
        if group.len() <= tiny::MOST_POINTS {
            return Ok(tiny::count(&self.scope.jumps, group, moves, self.scope.distinct).into());
        }
        let key = self.key(group, moves);
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        self.watch.check()?;
        let count = count_group(&self.scope.jumps, group, moves, self.scope.distinct, self.watch)?;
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
    // A cover does not depend on the points to leave, so backwards they cost no symmetry.
    let canon = Canon::rough(&jumps.leaving(PointSet::NONE), group);
    let task = Task { jumps, region: group, distinct, canon: &canon, watch };
    let backward = |most_sets| backward::count(task, moves, most_sets);
    let can_grow = distinct == Distinct::Landings && moves == jumps.capacity(group);
    let mut allowance = if can_grow { group.len().pow(2) } else { usize::MAX };
    if let Some(count) = backward(allowance)? {
        return Ok(count);
    }
    let keeping_leave = group.meets(jumps.leave()).then(|| Canon::rough(jumps, group));
    growth::count(Task { canon: keeping_leave.as_ref().unwrap_or(&canon), ..task }, |sets| {
        match sets / GROWTH_SHARE {
            share if share < 4 * allowance => Ok(None),
            share => {
                allowance = share;
                backward(share)
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Method, Options};

    /// Each recursion on its own, since small boards would otherwise never reach them.
    #[test]
    fn every_recursion_agrees_with_the_plain_search() {
        let watch = &Watch::new();
        for seed in 1..=400 {
            let (size, bits) = (2 + seed as usize % 7, |salt: u64| {
                PointSet(PointSet(seed + 999 * salt).scrambled() >> 8)
            });
            let pairs = (0..size).flat_map(|b| (0..b).map(move |a| vec![a, b]));
            let edges =
                pairs.zip(PointSet::EVERY).filter(|it| bits(0).contains(it.1)).map(|it| it.0);
            let lines = edges.chain((0..size).map(|point| vec![point]));
            let board =
                Board::from_lines(lines.map(|line| line.into_iter().map(|it| it.to_string())), 1)
                    .unwrap();
            let leave = board.all() & bits(1) & bits(2);
            for group in board
                .jumps()
                .groups(board.all())
                .filter(|&it| it.len() > 1 && !(it - leave).is_empty())
            {
                let (placed, leave) =
                    (Vec::from_iter(board.all() - group), Vec::from_iter(leave & group));
                let puzzle =
                    Puzzle::new(board.clone(), Options { placed, leave, ..Options::default() })
                        .unwrap();
                let (jumps, moves) = (puzzle.jumps(), puzzle.counters());
                let plain = |change: &dyn Fn(&mut Options)| {
                    puzzle.varied(change).count_by(Method::Dfs, watch).unwrap()
                };
                let canon = &Canon::rough(jumps, group);
                let task =
                    Task { jumps, region: group, distinct: Distinct::Landings, canon, watch };
                let orders = plain(&|it| it.distinct = Distinct::Landings);
                assert_eq!(growth::count(task, |_| Ok(None)), Ok(orders.clone()), "{seed}");
                assert_eq!(backward::count(task, moves, usize::MAX), Ok(Some(orders)));
                for (first, ways) in
                    firsts::count(jumps, group, watch).unwrap().into_iter().filter(|_| size < 8)
                {
                    assert_eq!(
                        ways * (jumps.neighbours(first) & group).len(),
                        plain(&|it| it.start = Some(first)),
                        "{seed}"
                    );
                }
            }
        }
    }
}
