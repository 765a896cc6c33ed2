//! The covers of small groups, by the plain backward recursion.

use rustc_hash::FxHashMap;

use super::canon::{Canon, Images};
use super::fixed_count::{FixedCount, interleavings, moves_from};
use crate::board::{Jumps, Point, PointSet};
use crate::limits::{MemoryReservation, StepCounter, Stopped, Watch};
use crate::rules::Distinct;

/// What a backward count is about.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub jumps: &'a Jumps,
    pub region: PointSet,
    pub distinct: Distinct,
    pub canon: &'a Canon,
    pub watch: &'a Watch,
}

impl Task<'_> {
    /// The moves that can land last of all on this point of the `covered` set.
    #[inline(always)]
    pub fn last_moves(&self, last: Point, covered: PointSet) -> u64 {
        moves_from(self.jumps.neighbours(last) & (self.region - covered), self.distinct)
    }

    /// The points of the `covered` set that can have been the last.
    #[inline(always)]
    pub fn last_landings(&self, covered: PointSet) -> PointSet {
        self.jumps.around(self.region - covered) & covered
    }
}

pub struct Covers<'a, T> {
    task: Task<'a>,
    images: Images<'a>,
    known: FxHashMap<PointSet, T>,
    memory: MemoryReservation<'a>,
    steps: StepCounter<'a>,
}

impl<'a, T: FixedCount> Covers<'a, T> {
    pub fn new(task: Task<'a>) -> Self {
        let (memory, steps) = (task.watch.reservation(), task.watch.step_counter());
        Self { task, images: task.canon.images(), known: FxHashMap::default(), memory, steps }
    }

    /// The sequences that land on exactly this set.
    #[inline(always)]
    pub fn of(&mut self, group: PointSet) -> Result<T, Stopped> {
        match group.first() {
            Some(point) if group.len() == 1 => Ok(T::of(self.task.last_moves(point, group))),
            _ => self.known.get(&group).copied().map_or_else(|| self.work_out(group), Ok),
        }
    }

    /// A `count` for some number of `moves`, interleaved with every way to cover the `set`.
    #[inline(always)]
    pub fn mix(&mut self, mut count: T, mut moves: usize, set: PointSet) -> Result<T, Stopped> {
        for group in self.task.jumps.groups(set) {
            count = count.scaled(interleavings(moves, group.len())).times(self.of(group)?);
            moves += group.len();
        }
        Ok(count)
    }

    #[inline(never)]
    fn work_out(&mut self, group: PointSet) -> Result<T, Stopped> {
        self.steps.step()?;
        let (task, alike) = (self.task, self.images.least(group));
        let mut total = self.known.get(&alike).copied().unwrap_or_default();
        // No cover is zero, so zero means that it is not known yet.
        if total == T::default() {
            for last in task.last_landings(alike) {
                let count = T::of(task.last_moves(last, alike));
                total = total.plus(self.mix(count, 0, alike.without(last))?);
            }
        }
        for key in [alike, group] {
            self.memory.fit(&mut self.known, 0)?;
            self.known.insert(key, total);
        }
        Ok(total)
    }
}
