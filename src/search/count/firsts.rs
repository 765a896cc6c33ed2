//! The full solutions for every first landing at once, for about the cost of two backward counts.
//!
//! A coefficient now belongs to the sequences in which its set holds the very first counter, so
//! what reaches a single point is the count for that point. Going down, coefficients pass to the
//! largest group as in the backward count. The lesser groups get theirs on the way back up, once
//! the cover of the largest is known; and then pass them on among themselves.

use std::hint::black_box;

use num_bigint::BigUint;
use ruint::Uint;
use rustc_hash::FxHashMap;

use super::backward::add_up;
use super::canon::{Canon, exact_symmetries};
use super::covers::{Covers, Task};
use super::fixed_count::{FixedCount, bits_needed, interleavings};
use super::layer::{Layers, Outbox, Shard, set_count, shard_of};
use super::remainders::{Remainder, Remainders};
use crate::board::{Jumps, Point, PointSet, Shape};
use crate::limits::{MemoryReservation, StepCounter, Stopped, Watch};
use crate::rules::Distinct;
use crate::search::workers::Workers;

/// For each point of a connected `region`, the ways to fill the rest once that point is covered.
pub fn count(
    jumps: &Jumps,
    region: PointSet,
    watch: &Watch,
) -> Result<Vec<(Point, BigUint)>, Stopped> {
    let task = Task {
        jumps,
        region,
        distinct: Distinct::Moves,
        canon: &Canon::rough(jumps, region),
        watch,
    };
    let bits = bits_needed(jumps, region, jumps.capacity(region), task.distinct);
    // Only two widths, since each costs seconds of compiling.
    let reached = match bits {
        ..=192 => run::<Uint<192, 3>>(task)?,
        _ => run::<Uint<640, 10>>(task)?,
    };
    // Coefficients were passed to representatives, so an orbit shares all that reached it.
    let symmetries = exact_symmetries(&Shape::of_jumps(jumps, region), PointSet::NONE, watch)?;
    let share = |point| {
        let orbit = symmetries.orbit(point);
        let in_orbit = reached.iter().filter(|(set, _)| set.meets(orbit));
        (point, in_orbit.map(|(_, count)| count).sum::<BigUint>() / orbit.len())
    };
    Ok(region.iter().map(share).collect())
}

struct Worker<'a, 'w, T> {
    task: Task<'a>,
    outbox: Outbox<'a, 'w, T>,
    covers: Covers<'a, T>,
    remainders: Remainders<'a>,
    /// Those of the set in hand.
    found: Vec<Remainder>,
    /// The coefficients of lesser groups, by size.
    late: Vec<(FxHashMap<PointSet, T>, MemoryReservation<'a>)>,
    steps: StepCounter<'a>,
}

/// The coefficients of single points.
fn run<T: FixedCount>(task: Task) -> Result<Vec<(PointSet, BigUint)>, Stopped> {
    let (watch, largest) = (task.watch, task.region.len());
    let found = Layers::<T>::new(largest, watch);
    let mut workers = Workers::new(|| Worker {
        task,
        outbox: found.outbox(),
        covers: Covers::new(task),
        remainders: Remainders::new(task),
        found: Vec::new(),
        late: (0..largest).map(|_| (FxHashMap::default(), watch.reservation())).collect(),
        steps: watch.step_counter(),
    });
    // The whole region stands for the choice of what is left empty.
    workers.all()[0].outbox.add(task.region, T::of(1), add_up)?;
    let mut layers = Vec::new();
    for size in (1..=largest).rev() {
        watch.set_done(largest - size, 2 * largest);
        workers.all().iter_mut().try_for_each(|worker| worker.outbox.flush(size, add_up))?;
        layers.insert(0, found.take(size));
        workers.run(
            set_count(&layers[0]),
            layers[0].iter_mut().filter(|_| size > 1),
            Worker::down,
        )?;
    }
    let mut reached = Vec::new();
    for (point, value) in layers[0].iter_mut().flat_map(Shard::entries) {
        reached.push((*point, value.exact()));
        *value = workers.all()[0].covers.of(*point)?;
    }
    for index in 1..largest {
        watch.set_done(largest + index, 2 * largest);
        let (smaller, rest) = layers.split_at_mut(index);
        workers.run(set_count(&rest[0]), rest[0].iter_mut(), |worker, shard| {
            worker.up(smaller, shard)
        })?;
    }
    for worker in workers.all() {
        while let Some((sets, _memory)) = worker.late.pop() {
            for (set, coefficient) in sets {
                match set.len() {
                    1 => reached.push((set, coefficient.exact())),
                    _ => worker.pass_late(set, coefficient)?,
                }
            }
        }
    }
    Ok(reached)
}

impl<T: FixedCount> Worker<'_, '_, T> {
    /// Finds the remainders of a set.
    fn split(&mut self, set: PointSet) -> Result<(), Stopped> {
        self.found.clear();
        match self.task.jumps.leave() & set {
            _ if set != self.task.region => self.found.extend_from_slice(self.remainders.of(set)),
            PointSet::NONE => {
                self.found.extend(set.iter().map(|it| self.remainders.at_end(set.without(it))));
            }
            leave => self.found.push(self.remainders.at_end(set - leave)),
        }
        self.steps.step()
    }

    #[inline(always)]
    fn add_late(&mut self, set: PointSet, coefficient: T) -> Result<(), Stopped> {
        let (late, memory) = &mut self.late[set.len()];
        memory.fit(late, 0)?;
        add_up(set, late.entry(set).or_default(), coefficient);
        Ok(())
    }

    fn pass_late(&mut self, set: PointSet, coefficient: T) -> Result<(), Stopped> {
        self.steps.step()?;
        let task = self.task;
        for last in task.last_landings(set) {
            let (rest, count) = (set.without(last), coefficient.scaled(task.last_moves(last, set)));
            for group in task.jumps.groups(rest) {
                let share = self.covers.mix(count, group.len() - 1, rest - group)?;
                self.add_late(self.remainders.images.least(group), share)?;
            }
        }
        Ok(())
    }

    fn down(&mut self, shard: &mut Shard<T>) -> Result<(), Stopped> {
        for &mut (set, coefficient) in shard.entries() {
            self.split(set)?;
            for &Remainder { moves, largest, size, lesser } in &self.found {
                let share = self.covers.mix(coefficient.scaled(moves), size - 1, lesser)?;
                self.outbox.add(largest, share, add_up)?;
            }
        }
        Ok(())
    }

    /// Replaces each coefficient with the cover of its set.
    fn up(&mut self, smaller: &[Vec<Shard<T>>], shard: &mut Shard<T>) -> Result<(), Stopped> {
        let home = |set: PointSet, size: usize| &smaller[size - 1][shard_of(set)];
        for (set, value) in shard.entries() {
            self.split(*set)?;
            // These loads do not depend on one another, so their cache misses overlap.
            black_box(
                self.found
                    .iter()
                    .fold(0, |sum, it| sum ^ home(it.largest, it.size).first_try(it.largest).0),
            );
            let coefficient = std::mem::take(value);
            for index in 0..self.found.len() {
                let Remainder { moves, largest, size, lesser } = self.found[index];
                let cover = home(largest, size).get(largest).expect("the way down finds every set");
                let count = cover.scaled(moves);
                *value = value.plus(self.covers.mix(count, size, lesser)?);
                if !lesser.is_empty() {
                    let later = interleavings(lesser.len() - 1, size);
                    self.add_late(lesser, coefficient.times(count).scaled(later))?;
                }
            }
        }
        Ok(())
    }
}
