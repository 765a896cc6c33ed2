//! The number of sequences from a position, by whichever recursion suits what will be asked.

mod backward;
pub mod canon;
mod choice;
mod classes;
mod covers;
pub mod cuts;
mod demand;
mod firsts;
mod fixed_count;
pub mod forward;
mod group;
mod growth;
mod layer;
mod neighbourhoods;
pub mod positions;
mod remainders;
mod rough_canon;
mod sums;
mod table_size;
mod tiny;

use std::ops::RangeInclusive;
use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

pub use demand::Demand;

use self::canon::Canon;
use self::fixed_count::interleavings;
use self::forward::{Forward, Scope};
use self::sums::Sums;
use crate::board::{Jumps, PointSet, Shape};
use crate::limits::{Cause, Stopped, Watch};
use crate::rules::{Distinct, Position, Puzzle};

/// Counts sequences from positions that can follow one given position.
pub struct SequenceCounts<'w> {
    scope: Scope,
    demand: Demand,
    watch: &'w Watch,
    engine: Engine<'w>,
    canon: Option<Rc<Canon>>,
    /// Backward counts, by representative group and moves.
    known: FxHashMap<(PointSet, usize), BigUint>,
    /// Counts of the sequences that avoid some points, by those points.
    avoiding: FxHashMap<PointSet, SequenceCounts<'w>>,
}

/// What gives the counts.
enum Engine<'w> {
    /// Nothing has been asked yet.
    Unchosen,
    Backward,
    /// Sums, until they cost more than the table.
    Sums(Box<Sums<'w>>),
    Table(Box<Forward<'w>>),
}

impl<'w> SequenceCounts<'w> {
    /// Does no work until it is asked something.
    pub fn new(puzzle: &Puzzle, from: Position, demand: Demand, watch: &'w Watch) -> Self {
        let most = puzzle.counters().saturating_sub(from.played);
        let fewest = match demand {
            Demand::SizesFrom(counters) => counters.saturating_sub(from.played),
            _ => most,
        };
        let distinct = puzzle.options().distinct;
        let scope = scope(puzzle.jumps().clone(), distinct, from.empty, fewest..=most);
        Self::within_scope(scope, demand, watch)
    }

    fn within_scope(scope: Scope, demand: Demand, watch: &'w Watch) -> Self {
        let (known, avoiding) = (FxHashMap::default(), FxHashMap::default());
        Self { scope, demand, watch, engine: Engine::Unchosen, canon: None, known, avoiding }
    }

    /// For one total; classes under symmetry may be counted from many positions even so.
    pub fn for_total(puzzle: &Puzzle, from: Position, watch: &'w Watch) -> Self {
        let demand = if puzzle.options().up_to_symmetry { Demand::Branches } else { Demand::Total };
        Self::new(puzzle, from, demand, watch)
    }

    pub fn watch(&self) -> &'w Watch {
        self.watch
    }

    /// The sequences of exactly `moves` moves on the `empty` points.
    pub fn count(&mut self, empty: PointSet, moves: usize) -> Result<BigUint, Stopped> {
        let Some(slack) = self.scope.jumps.capacity(empty).checked_sub(moves) else {
            return Ok(BigUint::ZERO);
        };
        if moves == 0 {
            return Ok(1_u8.into());
        }
        loop {
            self.engine = match &mut self.engine {
                Engine::Unchosen => self.choose_engine(empty)?,
                Engine::Backward => return self.backward(&self.live_groups(empty), moves, slack),
                Engine::Table(table) => return Ok(table.count(empty, moves)),
                Engine::Sums(sums) => match sums.count(empty, moves)? {
                    Some(count) => return Ok(count),
                    None => self.table(usize::MAX)?,
                },
            };
        }
    }

    /// Gets ready to be asked about every position one move on from this one.
    pub fn expect_branches(&mut self, puzzle: &Puzzle, from: Position) -> Result<(), Stopped> {
        if !puzzle.is_free(from) {
            return Ok(());
        }
        match &mut self.engine {
            Engine::Unchosen | Engine::Backward => {
                self.count_branches(from.empty, puzzle.counters().saturating_sub(from.played))?;
            }
            Engine::Sums(sums) => {
                if !sums.expect_branches(from.empty)? {
                    self.engine = self.table(usize::MAX)?;
                }
            }
            Engine::Table(_) => {}
        }
        Ok(())
    }

    /// Counts every first landing at once, where backward counts fill the board with moves.
    fn count_branches(&mut self, empty: PointSet, moves: usize) -> Result<(), Stopped> {
        let jumps = self.scope.jumps.clone();
        let is_backward = matches!(self.demand, Demand::Branches | Demand::Paths(_));
        let is_full =
            self.scope.moves == jumps.capacity(self.scope.region) && moves == jumps.capacity(empty);
        if !(is_backward && is_full && self.scope.distinct == Distinct::Moves) {
            return Ok(());
        }
        for group in self.live_groups(empty).into_iter().filter(|it| it.len() > tiny::MOST_POINTS) {
            let room = jumps.capacity(group);
            let keys: FxHashMap<_, _> = (group - jumps.leave())
                .iter()
                .map(|first| (first, self.key(group.without(first), room - 1)))
                .collect();
            let unknown: FxHashSet<_> = keys
                .values()
                .filter(|key| jumps.groups(key.0).count() == 1 && !self.known.contains_key(key))
                .collect();
            if unknown.len() <= 1 {
                continue;
            }
            let counts = match firsts::count(&jumps, group, self.watch) {
                // Separate counts take longer, in less memory.
                Err(Stopped { cause: Cause::Memory, .. }) => continue,
                counts => counts?,
            };
            let mut total = BigUint::ZERO;
            for (first, count) in counts {
                total += &count * (jumps.neighbours(first) & group).len();
                self.known.extend(keys.get(&first).map(|&key| (key, count)));
            }
            let key = self.key(group, room);
            self.known.insert(key, total);
        }
        Ok(())
    }

    fn canon(&mut self) -> Rc<Canon> {
        let Scope { jumps, region, .. } = &self.scope;
        let new = || Rc::new(Canon::new(Shape::of_jumps(jumps, *region)));
        Rc::clone(self.canon.get_or_insert_with(new))
    }

    fn key(&mut self, group: PointSet, moves: usize) -> (PointSet, usize) {
        (self.canon().images().least(group), moves)
    }

    fn live_groups(&self, empty: PointSet) -> Vec<PointSet> {
        self.scope.jumps.groups(self.scope.jumps.live(empty)).collect()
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
        let count = group::count(&self.scope.jumps, group, moves, self.scope.distinct, self.watch)?;
        self.known.insert(key, count.clone());
        Ok(count)
    }
}

/// The scope for these numbers of `moves` in a region, as far as it has room for them.
fn scope(
    jumps: Jumps,
    distinct: Distinct,
    region: PointSet,
    moves: RangeInclusive<usize>,
) -> Scope {
    let most = jumps.capacity(region).min(*moves.end());
    let slack = jumps.free_capacity(region) - most.min(*moves.start());
    Scope { jumps, distinct, region, moves: most, slack }
}
