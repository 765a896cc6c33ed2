//! A table of groups, which the forward count and the cluster sum both use.
//!
//! It has a row of bytes for each group, in layers by size. A first pass finds the [`groups`], and
//! a second works out their [`values`] from the smallest up.

pub mod groups;
pub mod packing;
pub mod scope;
pub mod series;
pub mod terms;
pub mod values;

use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::search::count::sets::layer::Shard;

/// The groups of one size.
pub struct Layer<'w> {
    pub row_bytes: usize,
    /// By shard.
    pub blocks: Vec<Block<'w>>,
}

pub struct Block<'w> {
    /// Each group with the number of its row.
    pub groups: Shard<'w, u32>,
    pub rows: Vec<u8>,
    /// The bytes from one row to the next. It is 0 where no row is needed again.
    pub stride: usize,
    pub memory: MemoryReservation<'w>,
}

/// The stored values of one group.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The number of points in the group.
    pub size: usize,
    /// The row, and all that follows it in its block.
    pub bytes: &'a [u8],
}

impl<'w> Layer<'w> {
    pub fn new(
        shards: Vec<Shard<'w, u32>>,
        row_bytes: usize,
        stride: usize,
        watch: &'w Watch,
    ) -> Result<Self, Stopped> {
        let mut blocks = Vec::with_capacity(shards.len());
        for groups in shards {
            // The memory is asked for now, so that a table that cannot fit is refused early.
            let mut memory = watch.reservation();
            memory.resize(groups.len() * stride)?;
            blocks.push(Block { groups, rows: Vec::new(), stride, memory });
        }
        Ok(Self { row_bytes, blocks })
    }

    pub fn sets(&self) -> usize {
        self.blocks.iter().map(|block| block.groups.len()).sum()
    }

    /// The blocks that hold any group.
    pub fn filled_blocks(&mut self) -> impl Iterator<Item = &mut Block<'w>> {
        self.blocks.iter_mut().filter(|block| block.groups.len() > 0)
    }
}
