//! The first pass: finding the groups whose series are needed, and reserving their memory.

use super::scope::Scope;
use super::table::Layer;
use super::terms::Batch;
use crate::board::PointSet;
use crate::limits::{Cause, Stopped, Watch};
use crate::search::count::canon::{Canon, Images};
use crate::search::count::layer::{Layers, set_count};
use crate::search::workers::{Workers, for_each_processor};

/// The length of a row, for each size of group.
type RowBytes<'a> = &'a dyn Fn(usize) -> usize;

/// What becomes of the rows of the largest groups, from which no other row is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LargestRows {
    Kept,
    Dropped,
}

/// Every group of the region, by size. It stops as if out of memory once it expects more than
/// `most_sets`.
pub fn every_group<'w>(
    scope: &Scope,
    canon: &Canon,
    row_bytes: RowBytes,
    most_sets: usize,
    watch: &'w Watch,
) -> Result<Vec<Layer<'w>>, Stopped> {
    let goes_on = &mut |sets| Ok(sets <= most_sets);
    let largest = scope.region.len();
    let layers = up_to(scope, canon, row_bytes, largest, LargestRows::Kept, goes_on, watch)?;
    layers.ok_or_else(|| watch.stopped(Cause::Memory))
}

/// A set may be found many times, and has no row yet.
fn no_merge(_: PointSet, _: &mut u32, _: u32) {}

/// The groups that play within the scope can leave, by size. They are found from the largest down.
/// It stops as if out of memory once there are more than `most_sets`.
pub fn left_by_play<'w>(
    scope: &Scope,
    canon: &Canon,
    row_bytes: RowBytes,
    mut most_sets: usize,
    watch: &'w Watch,
) -> Result<Vec<Layer<'w>>, Stopped> {
    let largest = scope.region.len();
    let found = Layers::new(largest, watch);
    let mut workers =
        Workers::new(|| (found.outbox(), canon.images(), Batch::new(), watch.step_counter()));
    let (outbox, images, ..) = &mut workers.all()[0];
    for group in scope.jumps.groups(scope.region).filter(|&group| scope.is_stored(group)) {
        outbox.add(images.least(group), 0, no_merge)?;
    }
    let mut layers = Vec::new();
    for size in (0..=largest).rev() {
        watch.set_done(largest - size, 5 * largest);
        workers.all().iter_mut().try_for_each(|worker| worker.0.flush(size, no_merge))?;
        let shards = found.take(size);
        let sets = set_count(&shards);
        most_sets = most_sets.checked_sub(sets).ok_or_else(|| watch.stopped(Cause::Memory))?;
        let mut layer = Layer::new(shards, row_bytes(size), row_bytes(size), watch)?;
        workers.run(sets, layer.filled_blocks(), |(outbox, images, batch, steps), block| {
            for &mut (group, _) in block.groups.entries() {
                if scope.window(group).end <= 3 {
                    // No part of this group is stored.
                    continue;
                }
                steps.step()?;
                batch.clear();
                batch.add_group(scope, images, group);
                batch.keys.iter().try_for_each(|&(part, _)| outbox.add(part, 0, no_merge))?;
            }
            Ok(())
        })?;
        layers.push(layer);
    }
    layers.reverse();
    Ok(layers)
}

/// Every group of up to `largest` points, by size. Before each layer, `goes_on` is told how many
/// sets to expect in all once that layer is there. The result is `None` if it says no.
pub fn up_to<'w>(
    scope: &Scope,
    canon: &Canon,
    row_bytes: RowBytes,
    largest: usize,
    largest_rows: LargestRows,
    goes_on: &mut dyn FnMut(usize) -> Result<bool, Stopped>,
    watch: &'w Watch,
) -> Result<Option<Vec<Layer<'w>>>, Stopped> {
    let found = Layers::new(largest, watch);
    let mut workers =
        Workers::new(|| (found.outbox(), canon.images(), Vec::new(), watch.step_counter()));
    let (outbox, images, ..) = &mut workers.all()[0];
    for point in scope.region {
        outbox.add(images.least(PointSet::only(point)), 0, no_merge)?;
    }
    let (mut layers, mut all) = (Vec::<Layer>::new(), 0);
    for size in 0..=largest {
        watch.set_done(size, 5 * largest);
        workers.all().iter_mut().try_for_each(|worker| worker.0.flush(size, no_merge))?;
        let is_kept = size < largest || largest_rows == LargestRows::Kept;
        let stride = if is_kept { row_bytes(size) } else { 0 };
        let mut layer = Layer::new(found.take(size), row_bytes(size), stride, watch)?;
        let sets = layer.sets();
        all += sets;
        if size < largest {
            let growth = layers.last().and_then(|last| sets.checked_div(last.sets()));
            if !goes_on(all + sets * growth.unwrap_or(1))? {
                return Ok(None);
            }
            workers.run(
                sets,
                layer.filled_blocks(),
                |(outbox, images, larger, steps), block| {
                    for &mut (group, _) in block.groups.entries() {
                        steps.step()?;
                        grow(scope, images, group, larger);
                        larger.iter().try_for_each(|&set| outbox.add(set, 0, no_merge))?;
                    }
                    Ok(())
                },
            )?;
        }
        layers.push(layer);
    }
    Ok(Some(layers))
}

for_each_processor! {
    /// Lists the representatives of a group with one more point.
    fn grow(scope: &Scope, images: &mut Images, group: PointSet, larger: &mut Vec<PointSet>) {
        images.load(group);
        larger.clear();
        for point in scope.border(group) {
            larger.push(images.least(group.with(point)));
        }
    }
}
