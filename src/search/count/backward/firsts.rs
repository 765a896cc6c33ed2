//! The backward count for every first landing at once, for about the cost of two plain ones.
//!
//! A coefficient now belongs to the sequences in which its set holds the very first counter, so
//! what reaches a single point is the count for that point. There are three passes.
//!
//! 1. Going down, coefficients pass to the largest group, as in the plain count.
//! 2. Going up, the covers are worked out. Once that of a largest group is known, the lesser groups
//!    beside it get their coefficients, which we call *late*.
//! 3. The lesser groups pass those down among themselves.

use std::hint::black_box;

use num_bigint::BigUint;
use ruint::Uint;
use rustc_hash::FxHashMap;

use super::add_up;
use super::covers::Covers;
use super::ends::Ends;
use super::remainders::{Remainder, Remainders};
use crate::board::{Point, PointSet, Shape};
use crate::limits::{MemoryReservation, StepCounter, Stopped};
use crate::search::count::fixed_count::{FixedCount, bits_needed, interleavings};
use crate::search::count::sets::canon::exact_symmetries;
use crate::search::count::sets::layer::{Layers, Outbox, Shard, set_count, shard_of};
use crate::search::count::task::Task;
use crate::search::workers::Workers;

/// Single points, each with a coefficient that reached it.
type Reached = Vec<(PointSet, BigUint)>;
/// The stored sets, by size.
type Stored<'w, T> = [Vec<Shard<'w, T>>];

/// For each point of a connected region, the ways to make the rest of the `moves` once the first
/// counter has landed there.
///
/// The canon must keep each point within its orbit, and so must keep the points to leave.
pub fn count(task: Task, moves: usize) -> Result<Vec<(Point, BigUint)>, Stopped> {
    let Task { jumps, region, distinct, watch, .. } = task;
    // There are few widths, since each costs seconds of compiling.
    let reached = match bits_needed(jumps, region, moves, distinct) {
        ..=192 => run::<Uint<192, 3>>(task, moves)?,
        193..=320 => run::<Uint<320, 5>>(task, moves)?,
        _ => run::<Uint<640, 10>>(task, moves)?,
    };
    // Coefficients were passed to representatives, so an orbit shares all that reached it.
    let symmetries = exact_symmetries(&Shape::of_jumps(jumps, region), PointSet::NONE, watch)?;
    let sequences = |point| {
        let orbit = symmetries.orbit(point);
        let in_orbit = reached.iter().filter(|(set, _)| set.meets(orbit));
        (point, in_orbit.map(|(_, count)| count).sum::<BigUint>() / orbit.len())
    };
    Ok((region - jumps.leave()).iter().map(sequences).collect())
}

fn run<T: FixedCount>(task: Task, moves: usize) -> Result<Reached, Stopped> {
    let filling = Layers::<T>::new(moves, task.watch);
    let mut workers = Workers::new(|| Worker::new(task, filling.outbox()));
    let ends = Ends::after(task, moves);
    let mut stored = pass_down(&mut workers, ends, &filling, moves)?;
    let points = stored[1].iter_mut().flat_map(Shard::entries);
    let mut reached = Vec::from_iter(points.map(|(point, count)| (*point, count.exact())));
    pass_up(&mut workers, ends, &mut stored)?;
    drop(stored);
    for worker in workers.all() {
        reached.extend(worker.pass_late()?);
    }
    Ok(reached)
}

/// Finds every set, with its coefficient.
fn pass_down<'a, 'w: 'a, T: FixedCount>(
    workers: &mut Workers<Worker<'a, 'w, T>, impl Fn() -> Worker<'a, 'w, T>>,
    ends: Ends,
    filling: &Layers<'w, T>,
    largest: usize,
) -> Result<Vec<Vec<Shard<'w, T>>>, Stopped> {
    workers.run(ends.count(), ends.jobs(), Worker::down_from_ends)?;
    let mut stored = Vec::new();
    for size in (0..=largest).rev() {
        workers.all().iter_mut().try_for_each(|worker| worker.outbox.flush(size, add_up))?;
        let mut layer = filling.take(size);
        if size > 1 {
            workers.run(set_count(&layer), layer.iter_mut(), Worker::down)?;
        }
        stored.push(layer);
    }
    stored.reverse();
    Ok(stored)
}

/// Replaces each coefficient with the cover of its set, and hands out the late coefficients.
fn pass_up<'a, 'w: 'a, T: FixedCount>(
    workers: &mut Workers<Worker<'a, 'w, T>, impl Fn() -> Worker<'a, 'w, T>>,
    ends: Ends,
    stored: &mut Stored<T>,
) -> Result<(), Stopped> {
    for (point, value) in stored[1].iter_mut().flat_map(Shard::entries) {
        *value = workers.all()[0].coefficients.covers.of(*point)?;
    }
    for size in 2..stored.len() {
        let (smaller, rest) = stored.split_at_mut(size);
        let sets = set_count(&rest[0]);
        workers.run(sets, rest[0].iter_mut(), |worker, shard| worker.up(smaller, shard))?;
    }
    workers.run(ends.count(), ends.jobs(), |worker, ends| worker.up_to_ends(stored, ends))
}

struct Worker<'a, 'w, T> {
    task: Task<'a>,
    outbox: Outbox<'a, 'w, T>,
    remainders: Remainders<'a>,
    coefficients: Coefficients<'a, T>,
    steps: StepCounter<'a>,
}

/// Where one thread's coefficients go.
struct Coefficients<'a, T> {
    task: Task<'a>,
    covers: Covers<'a, T>,
    /// The late coefficients, by the size of their groups.
    late: Vec<(FxHashMap<PointSet, T>, MemoryReservation<'a>)>,
}

impl<'a, 'w, T: FixedCount> Worker<'a, 'w, T> {
    fn new(task: Task<'a>, outbox: Outbox<'a, 'w, T>) -> Self {
        let no_groups = |_| (FxHashMap::default(), task.watch.reservation());
        let late = (0..=task.region.len()).map(no_groups).collect();
        let coefficients = Coefficients { task, covers: Covers::new(task), late };
        let steps = task.watch.step_counter();
        Self { task, outbox, remainders: Remainders::new(task), coefficients, steps }
    }

    fn down_from_ends(&mut self, ends: Ends) -> Result<(), Stopped> {
        ends.try_for_each(&mut |covered| {
            self.steps.step()?;
            self.coefficients.down(&[self.remainders.at_end(covered)], T::of(1), &mut self.outbox)
        })
    }

    fn down(&mut self, shard: &mut Shard<T>) -> Result<(), Stopped> {
        for &mut (set, coefficient) in shard.entries() {
            self.steps.heavy_step()?;
            self.coefficients.down(self.remainders.of(set), coefficient, &mut self.outbox)?;
        }
        Ok(())
    }

    fn up(&mut self, smaller: &Stored<T>, shard: &mut Shard<T>) -> Result<(), Stopped> {
        for (set, value) in shard.entries() {
            self.steps.heavy_step()?;
            *value = self.coefficients.up(self.remainders.of(*set), *value, smaller)?;
        }
        Ok(())
    }

    fn up_to_ends(&mut self, stored: &Stored<T>, ends: Ends) -> Result<(), Stopped> {
        ends.try_for_each(&mut |covered| {
            self.steps.step()?;
            self.coefficients.up(&[self.remainders.at_end(covered)], T::of(1), stored).map(drop)
        })
    }

    /// Passes the late coefficients down to single points.
    fn pass_late(&mut self) -> Result<Reached, Stopped> {
        for size in (2..self.coefficients.late.len()).rev() {
            // The groups came as they were cut off. Only their representatives need to be passed on.
            for (group, coefficient) in std::mem::take(&mut self.coefficients.late[size].0) {
                self.coefficients.add(self.remainders.images.least(group), coefficient)?;
            }
            for (group, coefficient) in std::mem::take(&mut self.coefficients.late[size].0) {
                self.steps.step()?;
                for last in self.task.last_landings(group) {
                    let count = coefficient.scaled(self.task.last_moves(last, group));
                    self.coefficients.share_out(count, 0, group.without(last))?;
                }
            }
        }
        let points = &self.coefficients.late[1].0;
        Ok(points.iter().map(|(&point, coefficient)| (point, coefficient.exact())).collect())
    }
}

impl<T: FixedCount> Coefficients<'_, T> {
    /// Passes a set's coefficient to the largest group of each of its remainders.
    #[inline(never)]
    fn down(
        &mut self,
        remainders: &[Remainder],
        coefficient: T,
        outbox: &mut Outbox<T>,
    ) -> Result<(), Stopped> {
        for &Remainder { moves, largest, size, lesser } in remainders {
            if !largest.is_empty() {
                let share = self.covers.mix((coefficient, moves), size - 1, lesser)?;
                outbox.add(largest, share, add_up)?;
            }
        }
        Ok(())
    }

    /// Passes a set's coefficient to the lesser groups of its remainders, and returns its cover.
    #[inline(never)]
    fn up(
        &mut self,
        remainders: &[Remainder],
        coefficient: T,
        smaller: &Stored<T>,
    ) -> Result<T, Stopped> {
        let home = |rest: &Remainder| &smaller[rest.size][shard_of(rest.largest)];
        let stored = remainders.iter().filter(|rest| rest.size > 0);
        // These loads do not depend on one another, so their cache misses overlap.
        black_box(stored.fold(0, |sum, rest| sum ^ home(rest).first_try(rest.largest).0));
        let mut cover = T::default();
        for rest @ &Remainder { moves, largest, size, lesser } in remainders {
            let of_largest = match largest {
                PointSet::NONE => T::of(1),
                _ => home(rest).get(largest).expect("the way down finds every set"),
            };
            cover = cover.plus(self.covers.mix((of_largest, moves), size, lesser)?);
            if !lesser.is_empty() {
                self.share_out(coefficient.times(of_largest).scaled(moves), size, lesser)?;
            }
        }
        Ok(cover)
    }

    /// Gives each group of a `set` its coefficient, where the set is covered along with `count`
    /// sequences of so many other `moves`.
    #[inline(always)]
    fn share_out(&mut self, count: T, moves: usize, set: PointSet) -> Result<(), Stopped> {
        for group in self.task.jumps.groups(set) {
            // The group's first counter is the very first, so it takes no part in the interleaving.
            let later = group.len() - 1;
            let ways = interleavings(later, moves);
            let share = self.covers.mix((count, ways), later + moves, set - group)?;
            self.add(group, share)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, group: PointSet, coefficient: T) -> Result<(), Stopped> {
        let (coefficients, memory) = &mut self.late[group.len()];
        memory.fit(coefficients, 0)?;
        add_up(group, coefficients.entry(group).or_default(), coefficient);
        Ok(())
    }
}
