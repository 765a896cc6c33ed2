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

mod covers;
mod ends;
pub mod firsts;
mod remainders;

use num_bigint::BigUint;

use self::covers::Covers;
use self::ends::Ends;
use self::remainders::{Remainder, Remainders};
use super::fixed_count::{FixedCount, bits_needed, with_fixed_count};
use super::sets::layer::{Layers, Outbox, Shard, set_count};
use super::task::Task;
use crate::board::PointSet;
use crate::limits::{StepCounter, Stopped};
use crate::search::workers::Workers;

/// The sequences of `moves` moves in a connected region of empty points that has room for them.
///
/// A cover does not depend on the points to leave, so the canon need not keep them.
pub fn count(task: Task, moves: usize) -> Result<BigUint, Stopped> {
    let bits = bits_needed(task.jumps, task.region, moves, task.distinct);
    with_fixed_count!(bits, T => run::<T>(task, moves))
}

#[inline(always)]
fn add_up<T: FixedCount>(_: PointSet, sum: &mut T, share: T) {
    *sum = sum.plus(share);
}

fn run<T: FixedCount>(task: Task, moves: usize) -> Result<BigUint, Stopped> {
    let layers = Layers::<T>::new(moves, task.watch);
    let mut workers = Workers::new(|| Worker {
        remainders: Remainders::new(task),
        coefficients: Coefficients {
            outbox: layers.outbox(),
            covers: Covers::new(task),
            total: T::default(),
        },
        steps: task.watch.step_counter(),
    });
    let ends = Ends::after(task, moves);
    workers.run(ends.count(), ends.jobs(), Worker::start_from)?;
    for size in (1..=moves).rev() {
        for worker in workers.all() {
            worker.coefficients.outbox.flush(size, add_up)?;
        }
        let layer = layers.take(size);
        workers.run(set_count(&layer), layer.into_iter(), Worker::pass_down)?;
    }
    Ok(workers.all().iter().map(|worker| worker.coefficients.total.exact()).sum())
}

struct Worker<'a, 'w, T> {
    remainders: Remainders<'a>,
    coefficients: Coefficients<'a, 'w, T>,
    steps: StepCounter<'a>,
}

/// Where one thread's coefficients go.
struct Coefficients<'a, 'w, T> {
    outbox: Outbox<'a, 'w, T>,
    covers: Covers<'a, T>,
    total: T,
}

impl<T: FixedCount> Worker<'_, '_, T> {
    /// Gives the coefficient 1 to each of these sets.
    fn start_from(&mut self, ends: Ends) -> Result<(), Stopped> {
        ends.try_for_each(&mut |covered| {
            self.steps.step()?;
            self.coefficients.pass(&[self.remainders.at_end(covered)], T::of(1))
        })
    }

    fn pass_down(&mut self, mut shard: Shard<T>) -> Result<(), Stopped> {
        for &mut (set, coefficient) in shard.entries() {
            self.steps.heavy_step()?;
            self.coefficients.pass(self.remainders.of(set), coefficient)?;
        }
        Ok(())
    }
}

impl<T: FixedCount> Coefficients<'_, '_, T> {
    /// Adds `coefficient` times the cover of each remainder to the total, by way of its largest group.
    #[inline(never)]
    fn pass(&mut self, remainders: &[Remainder], coefficient: T) -> Result<(), Stopped> {
        for &Remainder { moves, largest, size, lesser } in remainders {
            let share = self.covers.mix((coefficient, moves), size, lesser)?;
            match largest {
                PointSet::NONE => self.total = self.total.plus(share),
                _ => self.outbox.add(largest, share, add_up)?,
            }
        }
        Ok(())
    }
}
