//! How play on any position can end: for each number of moves after which it is stuck, the chance
//! that random play ends so, and the number of sequences that do.
//!
//! A move that is chosen evenly among all moves is chosen evenly within its group. So each group
//! plays its own game, and the groups of the forward table serve for chances too.

use std::ops::Range;

use num_bigint::BigUint;

use super::chances::{ChanceFormat, ChanceSums};
use crate::board::PointSet;
use crate::limits::{Stopped, Watch};
use crate::search::count::sets::canon::Canon;
use crate::search::count::table::groups;
use crate::search::count::table::scope::Scope;
use crate::search::count::table::series::{Counted, SeriesFormat, SeriesSums};
use crate::search::count::table::terms::{Batch, Sum};
use crate::search::count::table::values::{RowWriter, fill};
use crate::search::count::table::{Layer, Row};

/// What a table of endings holds.
#[derive(Clone, Copy)]
pub enum Figures {
    Chances,
    ChancesAndSequences,
}

/// The endings of every position that play from one region can reach.
pub struct Endings<'w> {
    scope: Scope,
    canon: Canon,
    format: Format,
    /// By size.
    layers: Vec<Layer<'w>>,
    /// Room for working out an answer.
    batch: Batch,
    sums: EndingSums,
}

/// A row holds any stuck sequences, and then the chances.
struct Format {
    sequences: Option<SeriesFormat>,
    chances: ChanceFormat,
}

impl Format {
    fn new(scope: &Scope, figures: Figures) -> Self {
        let sequences = match figures {
            Figures::Chances => None,
            Figures::ChancesAndSequences => Some(SeriesFormat::new(scope, Counted::Stuck)),
        };
        let offset = |size| sequences.as_ref().map_or(0, |format| format.packing(size).bytes);
        Self { chances: ChanceFormat::new(scope, offset), sequences }
    }
}

#[derive(Default)]
struct EndingSums {
    sequences: SeriesSums,
    chances: ChanceSums,
}

impl<'w> Endings<'w> {
    /// Builds the table for play that is stuck after any of the scope's numbers of moves.
    pub fn build(
        scope: Scope,
        canon: Canon,
        figures: Figures,
        watch: &'w Watch,
    ) -> Result<Self, Stopped> {
        let scope = Scope { links: canon.links(), ..scope };
        let format = Format::new(&scope, figures);
        let row_bytes = |size| format.chances.row_bytes(size);
        let mut layers = groups::in_scope(&scope, &canon, &row_bytes, watch)?;
        let new_writer = || Writer { format: &format, sums: EndingSums::default() };
        fill(&scope, &canon, &mut layers, new_writer, watch)?;
        Ok(Self { scope, canon, format, layers, batch: Batch::new(), sums: EndingSums::default() })
    }

    /// The length of a row, for each size of group.
    pub fn row_bytes(scope: &Scope, figures: Figures) -> impl Fn(usize) -> usize {
        let format = Format::new(scope, figures);
        move |size| format.chances.row_bytes(size)
    }

    /// The denominator of all the [`Endings::chances`].
    pub fn out_of(&self) -> BigUint {
        self.format.chances.out_of()
    }

    /// For each number of further `moves`, the chance that random play on the `empty` points is
    /// stuck after just so many.
    pub fn chances(&mut self, empty: PointSet, moves: Range<usize>) -> Vec<BigUint> {
        if moves.is_empty() || !self.has_room(empty, moves.start) {
            return vec![BigUint::ZERO; moves.len()];
        }
        self.batch.set_position(&self.scope, &self.canon.images(), empty, moves.clone());
        let rows = self.batch.rows(&self.layers);
        self.sums.chances.of_position(&self.format.chances, &self.batch, &rows, moves)
    }

    /// The sequences of so many further `moves` after which no move is left; `None` if the table
    /// was built without them.
    pub fn sequences(&mut self, empty: PointSet, moves: usize) -> Option<BigUint> {
        let format = self.format.sequences.as_ref()?;
        if self.scope.jumps.landings(empty).is_empty() {
            return Some(u8::from(moves == 0).into());
        }
        if !self.has_room(empty, moves) {
            return Some(BigUint::ZERO);
        }
        self.batch.set_position(&self.scope, &self.canon.images(), empty, moves..moves + 1);
        Some(self.sums.sequences.of_position(format, &self.batch, &self.batch.rows(&self.layers)))
    }

    /// The table need not hold the groups of a position that has no room for these moves.
    fn has_room(&self, empty: PointSet, moves: usize) -> bool {
        moves <= self.scope.jumps.free_capacity(empty)
    }
}

struct Writer<'a> {
    format: &'a Format,
    sums: EndingSums,
}

impl RowWriter for Writer<'_> {
    fn write(&mut self, batch: &Batch, parts: &[Row], sum: &Sum, row: &mut [u8]) {
        // The sequences come first, since writing them may clear the bytes that follow.
        if let Some(format) = &self.format.sequences {
            self.sums.sequences.write(format, batch, parts, sum, row);
        }
        self.sums.chances.write(&self.format.chances, batch, parts, sum, row);
    }
}
