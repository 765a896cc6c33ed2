//! Counting forwards in time.
//!
//! Each connected group of empty points has a *series*: its number of sequences for each number of
//! moves. Groups are independent, so their series combine by binomial convolution.
//!
//! The groups that play can leave make a table that answers for every position and every size.
//! The same groups give the [`Endings`] of random play.

mod chances;
mod endings;
mod long_series;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

pub use endings::{Endings, Figures};

use super::sets::canon::Canon;
use super::table::scope::Scope;
use super::table::series::{Counted, SeriesFormat, SeriesSums};
use super::table::terms::{Batch, Sum};
use super::table::values::{RowWriter, fill};
use super::table::{Layer, Row, groups};
use crate::board::PointSet;
use crate::limits::{Stopped, Watch};

/// The series of every group that a [`Scope`] can leave.
pub struct Forward<'w> {
    scope: Scope,
    /// The groups of the scope's region.
    groups: Vec<PointSet>,
    canon: Canon,
    format: SeriesFormat,
    /// By size.
    layers: Vec<Layer<'w>>,
    /// Room for working out an answer.
    batch: Batch,
    sums: SeriesSums,
}

impl<'w> Forward<'w> {
    pub fn build(scope: Scope, canon: Canon, watch: &'w Watch) -> Result<Self, Stopped> {
        let scope = Scope { links: canon.links(), ..scope };
        let format = SeriesFormat::new(&scope, Counted::All);
        let row_bytes = |size| format.packing(size).bytes;
        let mut layers = groups::in_scope(&scope, &canon, &row_bytes, watch)?;
        let new_writer = || Writer { format: &format, sums: SeriesSums::default() };
        fill(&scope, &canon, &mut layers, new_writer, watch)?;
        let groups = scope.jumps.groups(scope.region).collect();
        let (batch, sums) = (Batch::new(), SeriesSums::default());
        Ok(Self { scope, groups, canon, format, layers, batch, sums })
    }

    /// Whether play within the table's scope can reach the `empty` points, and then make these
    /// `moves`. Points outside the table's region may be empty too, if they have no jump left.
    pub fn answers(&self, empty: PointSet, moves: RangeInclusive<usize>) -> bool {
        let Scope { jumps, region, shortfall, .. } = &self.scope;
        let covered = *region - empty;
        let room = region.len() - self.groups.len();
        !jumps.around(empty - *region).meets(empty)
            && !covered.meets(jumps.leave())
            && self.groups.iter().all(|group| group.meets(empty))
            && covered.len() + moves.end() <= self.scope.moves
            && covered.len() + moves.start() + shortfall >= room
    }

    /// The sequences of `moves` moves from a position that the table [answers](Self::answers).
    pub fn count(&mut self, empty: PointSet, moves: usize) -> BigUint {
        self.batch.set_position(&self.scope, &self.canon.images(), empty, moves..moves + 1);
        self.sums.of_position(&self.format, &self.batch, &self.batch.rows(&self.layers))
    }
}

struct Writer<'a> {
    format: &'a SeriesFormat,
    sums: SeriesSums,
}

impl RowWriter for Writer<'_> {
    fn write(&mut self, batch: &Batch, parts: &[Row], sum: &Sum, row: &mut [u8]) {
        self.sums.write(self.format, batch, parts, sum, row);
    }
}
