//! The first pass: finding the groups whose series are needed, and reserving their memory.

use super::Scope;
use super::packing::Packing;
use super::terms::Batch;
use crate::board::PointSet;
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::search::count::canon::{Canon, Images};
use crate::search::count::layer::{Layers, Shard, set_count};
use crate::search::workers::{Workers, for_each_processor};

/// The groups of one size.
pub struct Layer<'w> {
    pub packing: Packing,
    /// By shard.
    pub blocks: Vec<Block<'w>>,
}

pub struct Block<'w> {
    /// Each with the number of its row.
    pub groups: Shard<'w, u32>,
    pub rows: Vec<u8>,
    /// The bytes from one row to the next. It is 0 where no series is needed again.
    pub stride: usize,
    pub memory: MemoryReservation<'w>,
}

impl<'w> Layer<'w> {
    fn new(
        shards: Vec<Shard<'w, u32>>,
        packing: Packing,
        is_kept: bool,
        watch: &'w Watch,
    ) -> Result<Self, Stopped> {
        let (stride, mut blocks) = (if is_kept { packing.bytes } else { 0 }, Vec::new());
        for groups in shards {
            // Asked for now, so that a table that cannot fit is refused early.
            let mut memory = watch.reservation();
            memory.resize(groups.len() * stride)?;
            blocks.push(Block { groups, rows: Vec::new(), stride, memory });
        }
        Ok(Self { packing, blocks })
    }

    pub fn sets(&self) -> usize {
        self.blocks.iter().map(|block| block.groups.len()).sum()
    }
}

/// A set may be found many times, and has no row yet.
fn no_merge(_: PointSet, _: &mut u32, _: u32) {}

/// The groups that play within the scope can leave, by size; `None` if there are more than
/// `most_sets`. They are found from the largest down.
pub fn left_by_play<'w>(
    scope: &Scope,
    canon: &Canon,
    mut most_sets: usize,
    watch: &'w Watch,
) -> Result<Option<Vec<Layer<'w>>>, Stopped> {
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
        let Some(left) = most_sets.checked_sub(sets) else { return Ok(None) };
        most_sets = left;
        let mut layer = Layer::new(shards, Packing::new(scope, size), true, watch)?;
        workers.run(sets, layer.blocks.iter_mut(), |(outbox, images, batch, steps), block| {
            for &mut (group, _) in block.groups.entries().filter(|it| scope.window(it.0).end > 3) {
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
    Ok(Some(layers))
}

/// Every group of up to `largest` points, by size; `None` if `goes_on`, which is told how many sets
/// to expect after the next layer, says no.
pub fn up_to<'w>(
    scope: &Scope,
    canon: &Canon,
    largest: usize,
    keeps_largest: bool,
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
        let is_kept = keeps_largest || size < largest;
        let mut layer = Layer::new(found.take(size), Packing::new(scope, size), is_kept, watch)?;
        let sets = layer.sets();
        all += sets;
        if size < largest {
            let growth = layers.last().and_then(|last| sets.checked_div(last.sets()));
            if !goes_on(all + sets * growth.unwrap_or(1))? {
                return Ok(None);
            }
            workers.run(
                sets,
                layer.blocks.iter_mut(),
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
