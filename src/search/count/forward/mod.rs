//! Counting forwards in time.
//!
//! Each connected group of empty points has a *series*: its number of sequences for each number of
//! moves. Groups are independent, so their series combine by binomial convolution. A first pass
//! finds the `groups`, and a second works out their `values` from the smallest up.
//!
//! The groups that play can leave make a table that answers for every position and every size.
//! The same groups give the [`Endings`] of random play. The small groups alone are enough for the
//! [`cluster_sum`].

mod chances;
mod clusters;
mod endings;
mod groups;
mod long_series;
mod packing;
mod scope;
mod series;
mod table;
mod terms;
mod values;

use std::rc::Rc;

use num_bigint::BigUint;

pub use clusters::cluster_sum;
pub use endings::{Endings, Figures};
pub use scope::Scope;

use self::series::{Counted, SeriesFormat, SeriesSums};
use self::table::{Layer, Row};
use self::terms::{Batch, Sum};
use self::values::{RowWriter, fill};
use super::canon::Canon;
use crate::board::PointSet;
use crate::limits::{Stopped, Watch};

/// The series of every group that a [`Scope`] can leave.
pub struct Forward<'w> {
    scope: Scope,
    canon: Rc<Canon>,
    format: SeriesFormat,
    /// By size.
    layers: Vec<Layer<'w>>,
    /// Room for working out an answer.
    batch: Batch,
    sums: SeriesSums,
}

impl<'w> Forward<'w> {
    /// Builds the table, or stops as if out of memory once it has more than `most_sets` sets.
    pub fn build(
        scope: Scope,
        canon: Rc<Canon>,
        most_sets: usize,
        watch: &'w Watch,
    ) -> Result<Self, Stopped> {
        let format = SeriesFormat::new(&scope, Counted::All);
        let row_bytes = |size| format.packing(size).bytes;
        let mut layers = if scope.needs_every_group() {
            groups::every_group(&scope, &canon, &row_bytes, most_sets, watch)?
        } else {
            groups::left_by_play(&scope, &canon, &row_bytes, most_sets, watch)?
        };
        let new_writer = || Writer { format: &format, sums: SeriesSums::default() };
        fill(&scope, &canon, &mut layers, new_writer, watch)?;
        Ok(Self { scope, canon, format, layers, batch: Batch::new(), sums: SeriesSums::default() })
    }

    /// The sequences of `moves` moves from a position within the table's scope.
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
