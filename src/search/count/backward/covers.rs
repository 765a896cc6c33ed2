//! The covers of small groups, by the plain backward recursion.

use rustc_hash::FxHashMap;

use crate::board::{Point, PointSet};
use crate::limits::{MemoryReservation, StepCounter, Stopped};
use crate::search::count::fixed_count::{FixedCount, interleavings, moves_from};
use crate::search::count::sets::canon::Images;
use crate::search::count::task::Task;

/// Groups of up to this many points are few enough to be stored as they come. That saves finding
/// their representatives.
const STORED_AS_THEY_COME: usize = 12;

impl Task<'_> {
    /// The moves that can land last of all on this point of the `covered` set.
    #[inline(always)]
    pub(super) fn last_moves(&self, last: Point, covered: PointSet) -> u64 {
        moves_from(self.jumps.neighbours(last) & (self.region - covered), self.distinct)
    }

    /// The points of the `covered` set that can have been the last.
    #[inline(always)]
    pub(super) fn last_landings(&self, covered: PointSet) -> PointSet {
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

    /// The sequences that land on exactly this group.
    #[inline(always)]
    pub fn of(&mut self, group: PointSet) -> Result<T, Stopped> {
        match group.first() {
            Some(point) if group.len() == 1 => Ok(T::of(self.task.last_moves(point, group))),
            _ => self.known.get(&group).copied().map_or_else(|| self.work_out(group), Ok),
        }
    }

    /// `count` times `factor` sequences of so many `moves`, each interleaved with every way to
    /// cover the `set`.
    #[inline(always)]
    pub fn mix(
        &mut self,
        (mut count, mut factor): (T, u64),
        mut moves: usize,
        set: PointSet,
    ) -> Result<T, Stopped> {
        for group in self.task.jumps.groups(set) {
            let (ways, cover) = (interleavings(moves, group.len()), self.of(group)?);
            // Small factors are gathered in one word, which spares long multiplications.
            match cover.word().and_then(|cover| cover.checked_mul(ways)?.checked_mul(factor)) {
                Some(gathered) => factor = gathered,
                None => count = count.scaled(ways).times(cover),
            }
            moves += group.len();
        }
        Ok(count.scaled(factor))
    }

    #[inline(never)]
    fn work_out(&mut self, group: PointSet) -> Result<T, Stopped> {
        let (task, alike) = (self.task, self.images.least(group));
        let cover = match self.known.get(&alike) {
            Some(&cover) => cover,
            None => {
                self.steps.step()?;
                let mut cover = T::default();
                for last in task.last_landings(alike) {
                    let count = (T::of(1), task.last_moves(last, alike));
                    cover = cover.plus(self.mix(count, 0, alike.without(last))?);
                }
                self.store(alike, cover)?;
                cover
            }
        };
        if group.len() <= STORED_AS_THEY_COME {
            self.store(group, cover)?;
        }
        Ok(cover)
    }

    fn store(&mut self, group: PointSet, cover: T) -> Result<(), Stopped> {
        self.memory.fit(&mut self.known, 0)?;
        self.known.insert(group, cover);
        Ok(())
    }
}
