//! Counting forwards in time.
//!
//! Each connected group of empty points has a *series*: its number of sequences for each number of
//! moves. Groups are independent, so their series combine by binomial convolution. A first pass
//! finds the groups, and a second values them from the smallest up.
//!
//! The groups that play can leave make a table that answers for every position and every size.
//! The small groups are enough for the [`cluster_sum`].

mod clusters;
mod groups;
mod packing;
mod scope;
mod series;
mod terms;

use std::rc::Rc;

use num_bigint::BigUint;

pub use clusters::cluster_sum;
pub use scope::Scope;

use self::clusters::Logarithms;
use self::groups::Layer;
use self::packing::{PADDING, Packing};
use self::series::{Arithmetic, arithmetic};
use self::terms::Batch;
use super::canon::Canon;
use super::fixed_count::bits_needed;
use crate::board::PointSet;
use crate::limits::{Cause, Stopped, Watch};
use crate::search::workers::Workers;

/// Enough for many cache misses to overlap, and few enough to stay in the cache.
const BATCH_GROUPS: usize = 16;

/// The series of every group that a [`Scope`] can leave.
pub struct Forward<'w> {
    scope: Scope,
    canon: Rc<Canon>,
    /// By size.
    layers: Vec<Layer<'w>>,
    /// Room for working out an answer.
    batch: Batch,
    arithmetic: Box<dyn Arithmetic>,
}

impl<'w> Forward<'w> {
    /// Builds the table, or stops as if out of memory once it has more than `most_sets` sets.
    pub fn build(
        scope: Scope,
        canon: Rc<Canon>,
        most_sets: usize,
        watch: &'w Watch,
    ) -> Result<Self, Stopped> {
        let layers = match scope.needs_every_group() {
            true => groups::up_to(
                &scope,
                &canon,
                scope.region.len(),
                true,
                &mut |sets| Ok(sets <= most_sets),
                watch,
            )?,
            false => groups::left_by_play(&scope, &canon, most_sets, watch)?,
        };
        let mut layers = layers.ok_or_else(|| watch.stopped(Cause::Memory))?;
        value(&scope, &canon, &mut layers, &|| None, watch)?;
        let bits = bits_needed(&scope.jumps, scope.region, scope.moves, scope.distinct);
        Ok(Self { scope, canon, layers, batch: Batch::new(), arithmetic: arithmetic(bits) })
    }

    /// The sequences of `moves` moves from a position within the table's scope.
    pub fn count(&mut self, empty: PointSet, moves: usize) -> BigUint {
        let batch = &mut self.batch;
        batch.set_position(&self.scope, &self.canon.images(), empty, moves);
        self.arithmetic.only_entry(batch, &batch.rows(&self.layers), &batch.sums[0])
    }
}

/// The second pass. Each thread also adds its series to any `logarithms`, which are returned.
fn value<'a>(
    scope: &Scope,
    canon: &Canon,
    layers: &mut [Layer],
    logarithms: &(dyn Fn() -> Option<Box<dyn Logarithms + 'a>> + Sync),
    watch: &Watch,
) -> Result<Vec<Box<dyn Logarithms + 'a>>, Stopped> {
    let (all, mut done) = (layers.iter().map(Layer::sets).sum::<usize>(), 0);
    let mut workers = Workers::new(|| (logarithms(), canon.images(), watch.step_counter()));
    for size in 0..layers.len() {
        let (smaller, rest) = layers.split_at_mut(size);
        let (sets, Layer { packing, blocks }) = (rest[0].sets(), &mut rest[0]);
        let (packing, smaller): (&Packing, &[Layer]) = (packing, smaller);
        let jobs = blocks.iter_mut().filter(|block| block.groups.len() > 0).inspect(|block| {
            // The first pass counts as a fifth of the work.
            watch.set_done(all + 4 * done, 5 * all);
            done += block.groups.len();
        });
        workers.run(sets, jobs, |(logarithms, images, steps), block| {
            let (mut batch, mut arithmetic) = (Batch::new(), arithmetic(packing.bits));
            let bytes = block.groups.len() * block.stride + packing.bytes + PADDING;
            block.rows = block.memory.filled(bytes, 0)?;
            let (mut entries, mut row) = (block.groups.entries().peekable(), 0_u32);
            while entries.peek().is_some() {
                batch.clear();
                let first_row = row as usize;
                for (group, its_row) in entries.by_ref().take(BATCH_GROUPS) {
                    batch.add_group(scope, images, *group);
                    *its_row = row;
                    row = row.checked_add(1).ok_or_else(|| watch.stopped(Cause::Memory))?;
                }
                let parts = batch.fetch(smaller);
                for (row, sum) in (first_row..).zip(&batch.sums) {
                    steps.step()?;
                    let series = &mut block.rows[row * block.stride..];
                    arithmetic.series(&batch, &parts, sum, packing, series);
                    if let Some(logarithms) = logarithms {
                        logarithms.add(sum.group, sum.copies, packing, series);
                    }
                }
            }
            Ok(())
        })?;
    }
    Ok(workers.into_all().into_iter().filter_map(|worker| worker.0).collect())
}
