//! The first pass: finding the groups whose series are needed, and reserving their memory.

use super::Layer;
use super::scope::{Scope, is_stored};
use super::terms::Batch;
use crate::board::PointSet;
use crate::limits::{Stopped, Watch};
use crate::search::count::sets::canon::{Canon, Images};
use crate::search::count::sets::layer::{Layers, set_count};
use crate::search::workers::{Workers, for_each_processor};

/// The length of a row, for each size of group.
type RowBytes<'a> = &'a dyn Fn(usize) -> usize;

/// What becomes of the rows of the largest groups, from which no other row is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LargestRows {
    Kept,
    Dropped,
}

/// The groups that play within the scope can leave, by size.
pub fn in_scope<'w>(
    scope: &Scope,
    canon: &Canon,
    row_bytes: RowBytes,
    watch: &'w Watch,
) -> Result<Vec<Layer<'w>>, Stopped> {
    match (scope.has_every_group(), scope.links.is_empty()) {
        // Growing groups is quickest, but it would miss those beyond a leaf that has been moved.
        (true, true) => {
            up_to(scope, canon, row_bytes, scope.region.len(), LargestRows::Kept, watch)
        }
        // Every group can also be reached by moves that cut nothing, so only those are followed.
        (true, false) => {
            left_by_play(&Scope { shortfall: 0, ..scope.clone() }, canon, row_bytes, watch)
        }
        (false, _) => left_by_play(scope, canon, row_bytes, watch),
    }
}

/// A set may be found many times, and has no row yet.
fn no_merge(_: PointSet, _: &mut u32, _: u32) {}

/// Finds the groups by cutting them, from the largest down.
fn left_by_play<'w>(
    scope: &Scope,
    canon: &Canon,
    row_bytes: RowBytes,
    watch: &'w Watch,
) -> Result<Vec<Layer<'w>>, Stopped> {
    let largest = scope.region.len();
    let found = Layers::new(largest, watch);
    let mut workers =
        Workers::new(|| (found.outbox(), canon.images(), Batch::new(), watch.step_counter()));
    let (outbox, images, ..) = &mut workers.all()[0];
    for group in scope.jumps.groups(scope.region).filter(|&group| is_stored(scope.window(group))) {
        outbox.add(images.least(group), 0, no_merge)?;
    }
    let mut layers = Vec::new();
    for size in (0..=largest).rev() {
        workers.all().iter_mut().try_for_each(|worker| worker.0.flush(size, no_merge))?;
        let shards = found.take(size);
        let sets = set_count(&shards);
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

/// Every group of up to `largest` points, by size. They are grown from the smallest up.
pub fn up_to<'w>(
    scope: &Scope,
    canon: &Canon,
    row_bytes: RowBytes,
    largest: usize,
    largest_rows: LargestRows,
    watch: &'w Watch,
) -> Result<Vec<Layer<'w>>, Stopped> {
    let found = Layers::new(largest, watch);
    let mut workers =
        Workers::new(|| (found.outbox(), canon.images(), Vec::new(), watch.step_counter()));
    let (outbox, images, ..) = &mut workers.all()[0];
    for point in scope.region {
        outbox.add(images.least(PointSet::only(point)), 0, no_merge)?;
    }
    let mut layers = Vec::new();
    for size in 0..=largest {
        workers.all().iter_mut().try_for_each(|worker| worker.0.flush(size, no_merge))?;
        let is_kept = size < largest || largest_rows == LargestRows::Kept;
        let stride = if is_kept { row_bytes(size) } else { 0 };
        let mut layer = Layer::new(found.take(size), row_bytes(size), stride, watch)?;
        if size < largest {
            workers.run(
                layer.sets(),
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
    Ok(layers)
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
