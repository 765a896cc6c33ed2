//! The second pass: working out the row of each group from the rows of smaller ones.

use super::packing::PADDING;
use super::scope::Scope;
use super::terms::{Batch, Sum};
use super::{Layer, Row};
use crate::limits::{Cause, Stopped, Watch};
use crate::search::count::sets::canon::Canon;
use crate::search::workers::Workers;

/// Enough for many cache misses to overlap, and few enough to stay in the cache.
const BATCH_GROUPS: usize = 16;

/// What one thread needs in order to work out rows.
pub trait RowWriter: Send {
    /// Writes the row of a sum at the start of `row`. It may clear bytes after it.
    fn write(&mut self, batch: &Batch, parts: &[Row], sum: &Sum, row: &mut [u8]);
}

/// Fills in every row, from the smallest groups up, and returns the writer of each thread.
pub fn fill<W: RowWriter>(
    scope: &Scope,
    canon: &Canon,
    layers: &mut [Layer],
    new_writer: impl Fn() -> W,
    watch: &Watch,
) -> Result<Vec<W>, Stopped> {
    let mut workers =
        Workers::new(|| (new_writer(), Batch::new(), canon.images(), watch.step_counter()));
    for size in 0..layers.len() {
        let (smaller, rest) = layers.split_at_mut(size);
        let (smaller, layer) = (&*smaller, &mut rest[0]);
        let (sets, row_bytes) = (layer.sets(), layer.row_bytes);
        workers.run(sets, layer.filled_blocks(), |(writer, batch, images, steps), block| {
            let bytes = block.groups.len() * block.stride + row_bytes + PADDING;
            block.rows = block.memory.filled(bytes, 0)?;
            let mut entries = block.groups.entries().peekable();
            let mut next_row = 0_u32;
            while entries.peek().is_some() {
                batch.clear();
                let first_row = next_row as usize;
                for (group, row) in entries.by_ref().take(BATCH_GROUPS) {
                    batch.add_group(scope, images, *group);
                    *row = next_row;
                    next_row =
                        next_row.checked_add(1).ok_or_else(|| watch.stopped(Cause::Memory))?;
                }
                let parts = batch.fetch(smaller);
                for (row, sum) in (first_row..).zip(&batch.sums) {
                    steps.heavy_step()?;
                    writer.write(batch, &parts, sum, &mut block.rows[row * block.stride..]);
                }
            }
            Ok(())
        })?;
    }
    Ok(workers.into_all().into_iter().map(|(writer, ..)| writer).collect())
}
