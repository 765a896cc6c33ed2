//! Counting forwards in time: one table that answers for every position and every size.
//!
//! Each connected group of empty points has a *series*: its number of sequences for each number of
//! moves. Groups are independent, so their series combine by binomial convolution. The table is
//! built in two passes: the groups are found from the largest down, then valued from the smallest up.

use std::ops::Range;

use num_bigint::BigUint;

use super::canon::{Canon, Images};
use super::cuts::Cuts;
use super::fixed_count::{FixedCount, bits_needed, interleavings, moves_from, with_fixed_count};
use super::layer::{Layers, Shard, set_count, shard_of};
use crate::board::{Jumps, MOST_POINTS, PointSet, Shape};
use crate::limits::{Cause, MemoryReservation, Stopped, Watch};
use crate::rules::Distinct;
use crate::search::workers::Workers;

/// The questions that a table must answer.
#[derive(Clone)]
pub struct Scope {
    pub jumps: Jumps,
    pub distinct: Distinct,
    /// The empty points at the outset.
    pub region: PointSet,
    /// The most moves from the outset.
    pub moves: usize,
    /// The most by which the moves asked for fall short of what would fit, if no point had
    /// to stay empty.
    pub slack: usize,
}

impl Scope {
    /// The numbers of moves that a group can be asked about. Cutting it out of the region took a
    /// move for each point of its border, and it cannot be left more than `slack` short of full.
    #[inline(always)]
    fn window(&self, group: PointSet) -> Range<usize> {
        let mut end = group.len();
        if self.moves + 1 < self.region.len() {
            let border = (self.jumps.around(group) & self.region) - group;
            end = end.min((self.moves + 1).saturating_sub(border.len()));
        }
        self.window_start(group.len())..end
    }

    #[inline(always)]
    fn window_start(&self, size: usize) -> usize {
        size.saturating_sub(self.slack + 1)
    }

    /// The longest window of a group of this size.
    fn stride(&self, size: usize) -> usize {
        size.min(self.moves + 1).saturating_sub(self.window_start(size))
    }

    /// Series of no or one move are worked out on the spot.
    #[inline(always)]
    fn is_stored(&self, group: PointSet) -> bool {
        let window = self.window(group);
        window.end > 2 && !window.is_empty()
    }

    /// The landings in a group that do not waste more than the slack, with their numbers of moves.
    #[inline(always)]
    fn landings(&self, group: PointSet, cuts: &Cuts) -> impl Iterator<Item = (crate::Point, u64)> {
        let wasteful =
            cuts.cut_points().filter(|it| cuts.groups_without(it).count() > self.slack + 1);
        let moves = move |to| moves_from(self.jumps.neighbours(to) & group, self.distinct);
        (group - wasteful - self.jumps.leave()).iter().map(move |to| (to, moves(to)))
    }
}

/// A finished table, whatever the width of its numbers.
pub trait Forward {
    /// The sequences of `moves` moves from a position within the table's scope.
    fn count(&self, empty: PointSet, moves: usize) -> BigUint;
}

/// Builds the table, or stops as if out of memory once it has more than `most_sets` sets.
pub fn build<'w>(
    scope: Scope,
    most_sets: usize,
    watch: &'w Watch,
) -> Result<Box<dyn Forward + 'w>, Stopped> {
    let bits = bits_needed(&scope.jumps, scope.region, scope.moves, scope.distinct);
    with_fixed_count!(bits, T => Ok(Box::new(SeriesStore::<T>::build(scope, most_sets, watch)?)))
}

/// Where a group's series begins among its shard's values, in strides.
#[derive(Clone, Copy, Default)]
struct Row(u32);

struct Block<'w, T> {
    groups: Shard<'w, Row>,
    values: Vec<T>,
    memory: MemoryReservation<'w>,
}

struct SeriesStore<'w, T> {
    scope: Scope,
    canon: Canon,
    /// By size, then by shard.
    layers: Vec<Vec<Block<'w, T>>>,
}

impl<'w, T: FixedCount> SeriesStore<'w, T> {
    fn build(scope: Scope, most_sets: usize, watch: &'w Watch) -> Result<Self, Stopped> {
        let canon = Canon::new(Shape::of_jumps(&scope.jumps, scope.region));
        let block = |(groups, memory)| Block { groups, values: Vec::new(), memory };
        let found = find_groups(&scope, &canon, size_of::<T>(), most_sets, watch)?;
        let mut layers: Vec<Vec<_>> =
            found.into_iter().map(|layer| layer.into_iter().map(block).collect()).collect();
        let largest = scope.region.len();
        for size in 0..=largest {
            watch.set_done(largest + size, 2 * largest + 1);
            let (smaller, rest) = layers.split_at_mut(size);
            let sets = rest[0].iter().map(|block| block.groups.len()).sum();
            let mut workers =
                Workers::new(|| (Reader::new(&scope, &canon, smaller), watch.step_counter()));
            workers.run(sets, rest[0].iter_mut(), |(reader, steps), block| {
                let (stride, mut cuts) = (scope.stride(size), Cuts::new());
                block.values = block.memory.filled(block.groups.len() * stride, T::default())?;
                for (index, (group, row)) in block.groups.entries().enumerate() {
                    steps.step()?;
                    *row = Row(u32::try_from(index).map_err(|_| watch.stopped(Cause::Memory))?);
                    reader.value(*group, &mut cuts, &mut block.values[index * stride..][..stride]);
                }
                Ok(())
            })?;
        }
        Ok(Self { scope, canon, layers })
    }
}

/// A shard of groups, and the memory for their series.
type Found<'w> = (Shard<'w, Row>, MemoryReservation<'w>);

/// The first pass, by size and then by shard. It is the same for every width of number.
fn find_groups<'w>(
    scope: &Scope,
    canon: &Canon,
    value_bytes: usize,
    mut most_sets: usize,
    watch: &'w Watch,
) -> Result<Vec<Vec<Found<'w>>>, Stopped> {
    let largest = scope.region.len();
    let found = Layers::<Row>::new(largest, watch);
    let mut workers = Workers::new(|| (found.outbox(), canon.images(), watch.step_counter()));
    let (outbox, images, _) = &mut workers.all()[0];
    for group in scope.jumps.groups(scope.region).filter(|&group| scope.is_stored(group)) {
        outbox.add(images.least(group), Row(0), |_, _, _| ())?;
    }
    let mut layers = Vec::new();
    for size in (0..=largest).rev() {
        watch.set_done(largest - size, 2 * largest + 1);
        workers.all().iter_mut().try_for_each(|worker| worker.0.flush(size, |_, _, _| ()))?;
        let layer = found.take(size);
        let sets = set_count(&layer);
        most_sets = most_sets.checked_sub(sets).ok_or_else(|| watch.stopped(Cause::Memory))?;
        let mut blocks = Vec::new();
        for groups in layer {
            // Asked for now, so that a table that cannot fit is refused early.
            let mut memory = watch.reservation();
            memory.resize(groups.len() * scope.stride(size) * value_bytes)?;
            blocks.push((groups, memory));
        }
        workers.run(sets, blocks.iter_mut(), |(outbox, images, steps), (groups, _)| {
            let mut cuts = Cuts::new();
            for &mut (group, _) in groups.entries().filter(|it| scope.window(it.0).end > 3) {
                steps.step()?;
                cuts.find(&scope.jumps, group);
                images.load(group);
                for (to, _) in scope.landings(group, &cuts) {
                    for part in cuts.groups_without(to).filter(|&part| scope.is_stored(part)) {
                        outbox.add(images.least(part), Row(0), |_, _, _| ())?;
                    }
                }
            }
            Ok(())
        })?;
        layers.push(blocks);
    }
    layers.reverse();
    Ok(layers)
}

impl<T: FixedCount> Forward for SeriesStore<'_, T> {
    fn count(&self, empty: PointSet, moves: usize) -> BigUint {
        let mut reader = Reader::new(&self.scope, &self.canon, &self.layers);
        let (start, series) = reader.series(self.scope.jumps.groups(empty), moves + 1);
        let entry = moves.checked_sub(start).and_then(|index| series.get(index));
        entry.map_or(BigUint::ZERO, |count| count.exact())
    }
}

/// Looks series up in the finished layers and combines them.
struct Reader<'a, 'w, T> {
    scope: &'a Scope,
    layers: &'a [Vec<Block<'w, T>>],
    images: Images<'a>,
    /// The series that is being put together, by number of moves.
    product: [T; MOST_POINTS + 1],
}

impl<'a, 'w, T: FixedCount> Reader<'a, 'w, T> {
    fn new(scope: &'a Scope, canon: &'a Canon, layers: &'a [Vec<Block<'w, T>>]) -> Self {
        Self { scope, layers, images: canon.images(), product: [T::default(); MOST_POINTS + 1] }
    }

    /// Fills in the series of a group from those of smaller ones.
    fn value(&mut self, group: PointSet, cuts: &mut Cuts, values: &mut [T]) {
        let (scope, window) = (self.scope, self.scope.window(group));
        cuts.find(&scope.jumps, group);
        self.images.load(group);
        if window.start == 0 {
            values[0] = T::of(1);
        }
        for (to, moves) in scope.landings(group, cuts) {
            let (start, series) = self.series(cuts.groups_without(to), window.end - 1);
            let skipped = window.start.saturating_sub(start + 1);
            let sums = values.iter_mut().skip(start + 1 + skipped - window.start);
            for (sum, count) in sums.zip(series.iter().skip(skipped)) {
                *sum = sum.plus(count.scaled(moves));
            }
        }
    }

    /// The combined series of the groups for fewer than `end` moves, and the number of moves that
    /// it starts at. Entries that waste more than the slack may be too low; none is ever used.
    #[inline(always)]
    fn series(&mut self, groups: impl Iterator<Item = PointSet>, end: usize) -> (usize, &[T]) {
        let mut groups = groups.filter(|group| group.len() > 1).peekable();
        let mut known = 0..end.min(1);
        self.product[0] = T::of(1);
        while let Some(group) = groups.next() {
            let (start, stop) = (self.scope.window_start(group.len()), group.len().min(end));
            if start >= stop {
                return (0, &[]);
            } else if stop <= 2 {
                let starts = (group - self.scope.jumps.leave())
                    .iter()
                    .map(|to| self.scope.jumps.neighbours(to) & group);
                let moves = starts.map(|starts| moves_from(starts, self.scope.distinct)).sum();
                known = self.convolve(known, start, &[T::of(1), T::of(moves)][start..stop], end);
                continue;
            }
            let series = &self.stored(group)[..stop - start];
            if known == (0..1) && groups.peek().is_none() {
                return (start, series);
            }
            known = self.convolve(known, start, series, end);
        }
        (known.start, self.product.get(known).unwrap_or_default())
    }

    #[inline(always)]
    fn stored(&mut self, group: PointSet) -> &'a [T] {
        let (key, stride) = (self.images.least(group), self.scope.stride(group.len()));
        let block = &self.layers[group.len()][shard_of(key)];
        let Row(row) = block.groups.get(key).expect("the first pass finds every group in scope");
        &block.values[row as usize * stride..][..stride]
    }

    /// Interleaves the `known` part of the product with a `series` that begins at `start` moves.
    #[inline(always)]
    fn convolve(
        &mut self,
        known: Range<usize>,
        start: usize,
        series: &[T],
        end: usize,
    ) -> Range<usize> {
        let combined = known.start + start..(known.end + start + series.len() - 1).min(end);
        // From the top down, so that each entry is read before it is overwritten.
        for total in combined.clone().rev() {
            let firsts = known.start.max((total + 1).saturating_sub(start + series.len()));
            self.product[total] =
                (firsts..known.end.min(total - start + 1)).fold(T::default(), |sum, first| {
                    let (a, b) = (self.product[first], series[total - first - start]);
                    let pairs = if 2 * first > total { a.times(b) } else { b.times(a) };
                    sum.plus(pairs.scaled(interleavings(first, total - first)))
                });
        }
        combined
    }
}
