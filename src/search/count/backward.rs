//! Counting backwards in time, from the covered points at the end to none.
//!
//! `cover(S)` is the number of sequences that land on exactly the set S. The last counter landed
//! on some `v` in S and started from a neighbour outside S, and the groups of S are independent:
//!
//! ```text
//! cover(S) = Σ over v of  starts(v, S) · interleavings · Π over the groups G of S - v of  cover(G)
//! ```
//!
//! That is linear in the cover of the largest group. So instead of storing covers, each set passes
//! its *coefficient* in the total down to that group, from the largest sets to the smallest, and a
//! layer is freed as soon as it has been passed on. Only the lesser groups, which are few and
//! small, are worked out by the plain recursion.

use num_bigint::BigUint;

use super::canon::Images;
use super::covers::{Covers, Task};
use super::cuts::Cuts;
use super::fixed_count::{FixedCount, bits_needed, interleavings, with_fixed_count};
use super::layer::{Layers, Outbox, Shard, set_count};
use crate::board::PointSet;
use crate::limits::{StepCounter, Stopped};
use crate::search::workers::{Workers, for_each_processor};

/// The sequences of `moves` moves in a connected region of empty points that has room for them;
/// `None` if that takes more than `most_sets` sets.
pub fn count(task: Task, moves: usize, most_sets: usize) -> Result<Option<BigUint>, Stopped> {
    let bits = bits_needed(task.jumps, task.region, moves, task.distinct);
    with_fixed_count!(bits, T => task.run::<T>(moves, most_sets))
}

#[inline(always)]
pub fn add_up<T: FixedCount>(_: PointSet, sum: &mut T, share: T) {
    *sum = sum.plus(share);
}

impl Task<'_> {
    fn run<T: FixedCount>(
        self,
        largest: usize,
        mut most_sets: usize,
    ) -> Result<Option<BigUint>, Stopped> {
        let layers = Layers::<T>::new(largest, self.watch);
        let mut workers = Workers::new(|| Worker {
            task: self,
            outbox: layers.outbox(),
            images: self.canon.images(),
            covers: Covers::new(self),
            steps: self.watch.step_counter(),
            total: T::default(),
        });
        let landings = self.region - self.jumps.leave();
        workers.all()[0].seed(landings, landings, landings.len() - largest)?;
        for size in (1..=largest).rev() {
            self.watch.set_done(largest - size, largest);
            workers.all().iter_mut().try_for_each(|worker| worker.outbox.flush(size, add_up))?;
            let layer = layers.take(size);
            let Some(left) = most_sets.checked_sub(set_count(&layer)) else { return Ok(None) };
            most_sets = left;
            workers.run(set_count(&layer), layer.into_iter(), pass_down)?;
        }
        Ok(Some(workers.all().iter().map(|worker| worker.total.exact()).sum()))
    }
}

for_each_processor! {
    fn pass_down<T: FixedCount>(worker: &mut Worker<T>, shard: Shard<T>) -> Result<(), Stopped> {
        worker.pass_down(shard)
    }
}

struct Worker<'a, 'w, T> {
    task: Task<'a>,
    outbox: Outbox<'a, 'w, T>,
    images: Images<'a>,
    covers: Covers<'a, T>,
    steps: StepCounter<'a>,
    total: T,
}

impl<T: FixedCount> Worker<'_, '_, T> {
    /// Gives coefficient 1 to every set that is `covered` less `spared` of the `candidates`.
    fn seed(
        &mut self,
        covered: PointSet,
        mut candidates: PointSet,
        spared: usize,
    ) -> Result<(), Stopped> {
        if spared == 0 {
            self.steps.step()?;
            return self.pass(self.task.jumps.groups(covered), T::of(1));
        }
        for point in candidates {
            candidates = candidates.without(point);
            self.seed(covered.without(point), candidates, spared - 1)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn pass_down(&mut self, mut shard: Shard<T>) -> Result<(), Stopped> {
        let task = self.task;
        let mut cuts = Cuts::new();
        for &mut (set, coefficient) in shard.entries() {
            self.steps.step()?;
            cuts.find(task.jumps, set);
            self.images.load(set);
            let last_landings = task.last_landings(set);
            let share = |last| coefficient.scaled(task.last_moves(last, set));
            let splitting = if set.len() == 1 { set } else { cuts.cut_points() };
            for last in last_landings - splitting {
                self.outbox.add(self.images.least(set.without(last)), share(last), add_up)?;
            }
            for last in last_landings & splitting {
                self.pass(cuts.groups_without(last), share(last))?;
            }
        }
        Ok(())
    }

    /// Adds `coefficient` times the cover of all these groups to the total, by way of the largest.
    #[inline(always)]
    fn pass(
        &mut self,
        mut groups: impl Iterator<Item = PointSet>,
        mut coefficient: T,
    ) -> Result<(), Stopped> {
        let Some(mut largest) = groups.next() else {
            self.total = self.total.plus(coefficient);
            return Ok(());
        };
        let mut moves = largest.len();
        for group in groups {
            coefficient = coefficient.scaled(interleavings(moves, group.len()));
            moves += group.len();
            let lesser;
            (largest, lesser) =
                if group.len() > largest.len() { (group, largest) } else { (largest, group) };
            coefficient = coefficient.times(self.covers.of(lesser)?);
        }
        self.outbox.add(self.images.least(largest), coefficient, add_up)
    }
}
