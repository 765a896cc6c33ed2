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
use super::canon::{Canon, Images};
use super::covers::{Covers, Task};
use super::cuts::Cuts;
use super::fixed_count::{FixedCount, bits_needed, interleavings};
use super::layer::{Layers, Outbox, Shard, set_count, shard_of};
use crate::board::{Jumps, Point, PointSet, Shape};
use crate::limits::{MemoryReservation, StepCounter, Stopped, Watch};
use crate::rules::Distinct;
use crate::search::list::tree::exact_symmetries;
use crate::search::workers::{Workers, for_each_processor};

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

/// What is left of a set without its last landing, and the number of such moves.
struct Remainder {
    moves: u64,
    largest: PointSet,
    /// The representative of `largest`.
    stored: PointSet,
    /// All the other groups together.
    lesser: PointSet,
}

impl Remainder {
    /// `largest` is needed only if the `rest` may fall apart.
    #[inline(always)]
    fn new(images: &Images, moves: u64, rest: PointSet, largest: Option<PointSet>) -> Self {
        let largest = largest.unwrap_or(rest);
        Self { moves, largest, stored: images.least(largest), lesser: rest - largest }
    }
}

struct Worker<'a, 'w, T> {
    task: Task<'a>,
    outbox: Outbox<'a, 'w, T>,
    images: Images<'a>,
    covers: Covers<'a, T>,
    cuts: Cuts,
    remainders: Vec<Remainder>,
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
        images: task.canon.images(),
        covers: Covers::new(task),
        cuts: Cuts::new(),
        remainders: Vec::new(),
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
        workers.run(set_count(&layers[0]), layers[0].iter_mut().filter(|_| size > 1), down)?;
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
            up(worker, smaller, shard)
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
    #[inline(always)]
    fn split(&mut self, set: PointSet) -> Result<(), Stopped> {
        let (task, images) = (self.task, &mut self.images);
        self.cuts.find(task.jumps, set);
        images.load(set);
        self.remainders.clear();
        let (leave, is_whole) = (task.jumps.leave() & set, set == task.region);
        if is_whole && !leave.is_empty() {
            let largest = task.jumps.groups(set - leave).max_by_key(|group| group.len());
            self.remainders.push(Remainder::new(images, 1, set - leave, largest));
            return Ok(());
        }
        let lasts = if is_whole { set } else { task.last_landings(set) };
        let moves = |last| if is_whole { 1 } else { task.last_moves(last, set) };
        for last in lasts - self.cuts.cut_points() {
            self.remainders.push(Remainder::new(images, moves(last), set.without(last), None));
        }
        for last in lasts & self.cuts.cut_points() {
            let mut largest = PointSet::NONE;
            for group in self.cuts.groups_without(last) {
                largest = if group.len() > largest.len() { group } else { largest };
            }
            self.remainders.push(Remainder::new(
                images,
                moves(last),
                set.without(last),
                Some(largest),
            ));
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
                let share =
                    self.covers.mix(count, group.len() - 1, task.jumps.groups(rest - group))?;
                self.add_late(self.images.least(group), share)?;
            }
        }
        Ok(())
    }
}

for_each_processor! {
    fn down<T: FixedCount>(worker: &mut Worker<T>, shard: &mut Shard<T>) -> Result<(), Stopped> {
        for &mut (set, coefficient) in shard.entries() {
            worker.split(set)?;
            for &Remainder { moves, largest, stored, lesser } in &worker.remainders {
                let groups = (!lesser.is_empty()).then_some(lesser).into_iter();
                let share = worker.covers.mix(coefficient.scaled(moves), largest.len() - 1, groups)?;
                worker.outbox.add(stored, share, add_up)?;
            }
        }
        Ok(())
    }
}

for_each_processor! {
    /// Replaces each coefficient with the cover of its set.
    fn up<T: FixedCount>(worker: &mut Worker<T>, smaller: &[Vec<Shard<T>>], shard: &mut Shard<T>) -> Result<(), Stopped> {
        let home = |set: PointSet| &smaller[set.len() - 1][shard_of(set)];
        for (set, value) in shard.entries() {
            worker.split(*set)?;
            // These loads do not depend on one another, so their cache misses overlap.
            black_box(worker.remainders.iter().fold(0, |sum, it| sum ^ home(it.stored).touch(it.stored)));
            let coefficient = std::mem::take(value);
            for index in 0..worker.remainders.len() {
                let Remainder { moves, largest, stored, lesser } = worker.remainders[index];
                let count = home(stored).get(stored).expect("the way down finds every set").scaled(moves);
                if lesser.is_empty() {
                    *value = value.plus(count);
                } else {
                    *value = value.plus(worker.covers.mix(count, largest.len(), [lesser].into_iter())?);
                    let later = interleavings(lesser.len() - 1, largest.len());
                    worker.add_late(lesser, coefficient.times(count).scaled(later))?;
                }
            }
        }
        Ok(())
    }
}
