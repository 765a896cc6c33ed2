//! How play on any position can end: for each number of moves after which it is stuck, the chance
//! that random play ends so, and the number of sequences that do.
//!
//! A move that is chosen evenly among all moves is chosen evenly within its group. So each group
//! plays its own game, and the groups of the forward table serve for chances too.

use std::ops::Range;

use num_bigint::BigUint;

use super::chances::{ChanceFormat, ChanceSums};
use super::groups;
use super::scope::Scope;
use super::series::{Counted, SeriesFormat, SeriesSums};
use super::table::{Layer, Row};
use super::terms::{Batch, Sum};
use super::values::{RowWriter, fill};
use crate::board::{Jumps, PointSet, Shape};
use crate::limits::{Stopped, Watch};
use crate::rules::Distinct;
use crate::search::count::canon::Canon;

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
    sums: Sums,
}

/// A row holds any stuck sequences, and then the chances.
struct Format {
    sequences: Option<SeriesFormat>,
    chances: ChanceFormat,
}

#[derive(Default)]
struct Sums {
    sequences: SeriesSums,
    chances: ChanceSums,
}

impl<'w> Endings<'w> {
    /// Builds the table for play that is stuck after so many `moves` in all, counted from the
    /// `region`. The range must not be empty, nor go beyond the moves that fit.
    pub fn build(
        jumps: &Jumps,
        region: PointSet,
        moves: Range<usize>,
        figures: Figures,
        watch: &'w Watch,
    ) -> Result<Self, Stopped> {
        let scope = Scope {
            jumps: jumps.clone(),
            distinct: Distinct::Moves,
            region,
            moves: moves.end - 1,
            slack: jumps.free_capacity(region) - moves.start,
        };
        let sequences = match figures {
            Figures::Chances => None,
            Figures::ChancesAndSequences => Some(SeriesFormat::new(&scope, Counted::Stuck)),
        };
        let offset = |size| sequences.as_ref().map_or(0, |format| format.packing(size).bytes);
        let format = Format { chances: ChanceFormat::new(&scope, offset), sequences };
        let canon = Canon::new(Shape::of_jumps(jumps, region));
        let row_bytes = |size| format.chances.row_bytes(size);
        // Play that can end on any one point can leave every group, and those are quicker to find.
        let mut layers = if moves.end == region.len() && !region.meets(jumps.leave()) {
            groups::every_group(&scope, &canon, &row_bytes, usize::MAX, watch)?
        } else {
            groups::left_by_play(&scope, &canon, &row_bytes, usize::MAX, watch)?
        };
        let new_writer = || Writer { format: &format, sums: Sums::default() };
        fill(&scope, &canon, &mut layers, new_writer, watch)?;
        Ok(Self { scope, canon, format, layers, batch: Batch::new(), sums: Sums::default() })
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
    sums: Sums,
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
