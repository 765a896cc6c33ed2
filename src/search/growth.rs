//! Counting full landing orders by the growth recursion.
//!
//! Read backwards from the points left empty, a landing order is a *growth*: each further point
//! has an earlier neighbour. A growth of k points in R can go on to any other point v, unless it
//! lies wholly in what is left of R without v and its neighbours:
//!
//! ```text
//! g(R, k + 1) = (|R| - k) · g(R, k) - Σ over v, Σ over the parts C of R - N[v], of g(C, k)
//! ```
//!
//! The sets are found from the largest down, and then valued from the smallest up.

use std::hint::black_box;

use num_bigint::BigUint;

use super::canon::{Canon, Images};
use super::layer::{Layers, Outbox, Row, Shard, set_count, shard_of};
use super::parts::far_parts;
use super::watch::{Cause, MemoryReservation, StepCounter, Stopped, Watch};
use super::workers::{Workers, for_each_processor};
use crate::board::{Jumps, PointSet};

/// The orders that fill a connected `region` down to one point, or to those that must stay empty.
///
/// Between layers it tells `rival` how many sets it has met, and yields to any answer from there.
pub fn count(
    jumps: &Jumps,
    region: PointSet,
    watch: &Watch,
    mut rival: impl FnMut(usize) -> Result<Option<BigUint>, Stopped>,
) -> Result<BigUint, Stopped> {
    let jumps = &jumps.leaving(jumps.leave() & region);
    let (canon, digits) = (Canon::rough(jumps, region), Digits::new(jumps, region));
    let (largest, smallest) = (region.len(), digits.seed + 1);

    let found = Layers::<Row>::new(largest, watch);
    let mut workers = Workers::new(|| (canon.images(), found.outbox(), watch.step_counter()));
    workers.all()[0].1.add(region, Row(0))?;
    let (mut layers, mut sets) = (Vec::from_iter((0..=largest).map(|_| Vec::new())), 0);
    for size in (smallest..=largest).rev() {
        watch.set_done(largest - size, 2 * largest);
        workers.all().iter_mut().try_for_each(|worker| worker.1.flush(size))?;
        let layer = found.take(size);
        let count = set_count(&layer);
        sets += count;
        if let Some(answer) = rival(sets)? {
            return Ok(answer);
        }
        let block = |sets| Block { sets, parts: Vec::new(), part_counts: Vec::new(), values: Vec::new(), memory: watch.reservation() };
        layers[size].extend(layer.into_iter().map(block));
        workers.run(count * size, layers[size].iter_mut(), |(images, outbox, steps), block| {
            discover(jumps, images, outbox, steps, block)
        })?;
    }
    drop(workers);

    let mut workers = Workers::new(|| watch.step_counter());
    for size in smallest..=largest {
        watch.set_done(largest + size, 2 * largest + 1);
        let (smaller, rest) = layers.split_at_mut(size);
        let count: usize = rest[0].iter().map(|block| block.sets.len()).sum();
        workers.run(count * size, rest[0].iter_mut(), |steps, block| {
            u32::try_from(block.sets.len()).map_err(|_| watch.stopped(Cause::Memory))?;
            let length = block.sets.len() * digits.of_set(size);
            block.memory.resize(size_of_val(&block.parts[..]) + length * size_of::<u32>())?;
            block.values = block.memory.filled(length, 0)?;
            evaluate(jumps, &digits, smaller, steps, block)?;
            (block.parts, block.part_counts) = Default::default();
            block.memory.resize(length * size_of::<u32>())
        })?;
    }
    Ok(BigUint::from_slice(&layers[largest][shard_of(region)].values[digits.of_set(largest - 1)..]))
}

/// Where g(C, k) stands among the 32-bit digits of a set's values.
///
/// It is as wide as a bound that depends on k alone. So a small set's values line up with the
/// first of a larger set's, and adding them is adding digits, with the carries left for later.
struct Digits {
    /// The points that a growth begins with. Values are stored from one point more.
    seed: usize,
    /// For each k, where its digits end.
    ends: Vec<usize>,
}

impl Digits {
    fn new(jumps: &Jumps, region: PointSet) -> Self {
        let mut degrees = Vec::from_iter(region.iter().map(|it| (jumps.neighbours(it) & region).len()));
        degrees.sort_unstable_by(|a, b| b.cmp(a));
        let seed = jumps.leave().len().max(1);
        let mut bound = BigUint::from(if jumps.leave().is_empty() { region.len() } else { 1 });
        let mut ends = vec![0; seed + 1];
        for k in seed..region.len() {
            // Each point after the seed came by a jump, whose two ends lead to no new point.
            bound *= (degrees[..k].iter().sum::<usize>() - 2 * (k - seed)).min(region.len() - k);
            ends.push(ends[k] + bound.iter_u32_digits().len());
        }
        Self { seed, ends }
    }

    #[inline(always)]
    fn of_set(&self, size: usize) -> usize {
        self.ends[size]
    }

    /// Works out the values of `set` from the `sums` of those of its parts.
    #[inline(always)]
    fn solve(&self, jumps: &Jumps, set: PointSet, sums: &[u64], values: &mut [u32]) {
        let Self { seed, ends } = self;
        values[0] = match jumps.leave() {
            PointSet::NONE => set.iter().map(|it| (jumps.neighbours(it) & set).len()).sum(),
            leave => ((jumps.around(leave) & set) - leave).len(),
        } as u32;
        for k in seed + 1..set.len() {
            let (factor, mut carry) = ((set.len() - k) as i64, 0);
            for (from, to) in (ends[k - 1]..).zip(ends[k]..ends[k + 1]) {
                if from < ends[k] {
                    carry += i64::from(values[from]) * factor - sums[from] as i64;
                }
                (values[to], carry) = (carry as u32, carry >> 32);
            }
            assert!(carry == 0, "a count never exceeds its proven bound");
        }
    }
}

/// One shard of the sets of one size. Their parts are kept until their values take that room.
struct Block<'w> {
    sets: Shard<'w, Row>,
    parts: Vec<PointSet>,
    part_counts: Vec<u16>,
    values: Vec<u32>,
    memory: MemoryReservation<'w>,
}

for_each_processor! {
    fn discover(
        jumps: &Jumps,
        images: &Images,
        outbox: &mut Outbox<Row>,
        steps: &mut StepCounter,
        block: &mut Block,
    ) -> Result<(), Stopped> {
        let mut parts = Vec::new();
        for &mut (set, _) in block.sets.entries() {
            steps.add(4)?;
            far_parts(jumps, set, &mut parts);
            for part in &mut parts {
                *part = images.least(*part);
            }
            for &part in &parts {
                outbox.add(part, Row(0))?;
            }
            block.memory.grow(&mut block.parts, parts.len())?;
            block.parts.extend_from_slice(&parts);
            block.part_counts.push(parts.len() as u16);
        }
        block.parts.shrink_to_fit();
        block.memory.resize(size_of_val(&block.parts[..]))
    }
}

for_each_processor! {
    fn evaluate(
        jumps: &Jumps,
        digits: &Digits,
        smaller: &[Vec<Block>],
        steps: &mut StepCounter,
        block: &mut Block,
    ) -> Result<(), Stopped> {
        let (mut terms, mut sums) = (Vec::<&[u32]>::new(), Vec::new());
        let (mut later, home) = (&block.parts[..], |it: PointSet| &smaller[it.len()][shard_of(it)]);
        for (index, (set, row)) in block.sets.entries().enumerate() {
            steps.add(4)?;
            *row = Row(index as u32);
            let parts;
            (parts, later) = later.split_at(block.part_counts[index].into());
            // The loops in `black_box` only load, so that their cache misses overlap.
            black_box(parts.iter().fold(0, |sum, &part| sum ^ home(part).sets.touch(part)));
            terms.clear();
            for &part in parts {
                let Row(row) = home(part).sets.get(part).expect("the first pass finds every part");
                let width = digits.of_set(part.len());
                terms.push(&home(part).values[row as usize * width..][..width]);
            }
            black_box(terms.iter().fold(0, |sum, it| sum ^ it[0] ^ it[it.len() / 2] ^ it[it.len() - 1]));

            let width = digits.of_set(set.len());
            sums.clear();
            sums.resize(width, 0_u64);
            for term in &terms {
                for (sum, &digit) in sums.iter_mut().zip(*term) {
                    *sum += u64::from(digit);
                }
            }
            digits.solve(jumps, *set, &sums, &mut block.values[index * width..][..width]);
        }
        Ok(())
    }
}
