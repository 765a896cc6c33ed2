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

use super::covers::{Covers, Task};
use super::fixed_count::{FixedCount, bits_needed, with_fixed_count};
use super::layer::{Layers, Outbox, Shard, set_count};
use super::remainders::{Remainder, Remainders};
use crate::board::PointSet;
use crate::limits::{StepCounter, Stopped};
use crate::search::workers::Workers;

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
            remainders: Remainders::new(self),
            sums: Sums { outbox: layers.outbox(), covers: Covers::new(self), total: T::default() },
            steps: self.watch.step_counter(),
        });
        let landings = self.region - self.jumps.leave();
        workers.all()[0].seed(landings, landings, landings.len() - largest)?;
        for size in (1..=largest).rev() {
            self.watch.set_done(largest - size, largest);
            workers
                .all()
                .iter_mut()
                .try_for_each(|worker| worker.sums.outbox.flush(size, add_up))?;
            let layer = layers.take(size);
            let Some(left) = most_sets.checked_sub(set_count(&layer)) else { return Ok(None) };
            most_sets = left;
            workers.run(set_count(&layer), layer.into_iter(), Worker::pass_down)?;
        }
        Ok(Some(workers.all().iter().map(|worker| worker.sums.total.exact()).sum()))
    }
}

struct Worker<'a, 'w, T> {
    remainders: Remainders<'a>,
    sums: Sums<'a, 'w, T>,
    steps: StepCounter<'a>,
}

/// Where one thread's coefficients go.
struct Sums<'a, 'w, T> {
    outbox: Outbox<'a, 'w, T>,
    covers: Covers<'a, T>,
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
            return self.sums.pass(&[self.remainders.at_end(covered)], T::of(1));
        }
        for point in candidates {
            candidates = candidates.without(point);
            self.seed(covered.without(point), candidates, spared - 1)?;
        }
        Ok(())
    }

    fn pass_down(&mut self, mut shard: Shard<T>) -> Result<(), Stopped> {
        for &mut (set, coefficient) in shard.entries() {
            self.steps.step()?;
            self.sums.pass(self.remainders.of(set), coefficient)?;
        }
        Ok(())
    }
}

impl<T: FixedCount> Sums<'_, '_, T> {
    /// Adds `coefficient` times the cover of each remainder to the total, by way of its largest group.
    #[inline(never)]
    fn pass(&mut self, remainders: &[Remainder], coefficient: T) -> Result<(), Stopped> {
        for &Remainder { moves, largest, size, lesser } in remainders {
            let share = self.covers.mix(coefficient.scaled(moves), size, lesser)?;
            match largest {
                PointSet::NONE => self.total = self.total.plus(share),
                _ => self.outbox.add(largest, share, add_up)?,
            }
        }
        Ok(())
    }
}
