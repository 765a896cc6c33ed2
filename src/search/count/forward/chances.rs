//! The chance J(G, k) that random play on a group G is stuck after exactly k moves.
//!
//! With m legal moves, of which w(v) land on v,
//!
//! ```text
//! J(G, 0) = 1 if m = 0,        J(G, k) = Σ over v of  w(v) / m · J(G - v, k - 1)
//! ```
//!
//! and the chances of separate groups combine by plain convolution.
//!
//! The chances are stored as whole numbers. Moves are counted in *units*: in pairs, or singly if
//! some points must stay empty. Let a unit be u moves, and let G have c units. Every move lowers c,
//! so A(G, k) = uᵏ · c! · J(G, k) is whole. If G - v has groups of c₁, c₂… units, then
//!
//! ```text
//! A(G, k) = Σ over v of  w(v) · (c - 1)! / (c₁! · c₂! ⋯) · (the convolution of their A at k - 1)
//! ```
//!
//! A row ends with c in one word, and then the entries of A.

use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::long_series::{LongSeries, WORD_BYTES};
use crate::board::PointSet;
use crate::search::count::table::Row;
use crate::search::count::table::scope::Scope;
use crate::search::count::table::terms::{Batch, Part, Source, Sum};

/// How the chances of a table are scaled and stored.
pub struct ChanceFormat {
    scope: Scope,
    /// The moves in a unit.
    unit: u64,
    /// For each size of group, the words of an entry.
    widths: Vec<usize>,
    /// For each size of group, the bytes of its row that come before the chances.
    offsets: Vec<usize>,
    /// The units of the whole region.
    all_units: u32,
}

impl ChanceFormat {
    pub fn new(scope: &Scope, offset: impl Fn(usize) -> usize) -> Self {
        let region = scope.region;
        // A jump gives a move in each direction, unless one of its ends must stay empty.
        let unit = if region.meets(scope.jumps.leave()) { 1 } else { 2 };
        let landings = region - scope.jumps.leave();
        let mut starts = Vec::from_iter(landings.iter().map(|to| scope.moves_onto(to, region)));
        starts.sort_unstable_by(|a, b| b.cmp(a));
        // A chance is at most 1, so an entry is at most its scale.
        let width = |size: usize| {
            let others = size.saturating_sub(1) as u64;
            let most_moves: u64 = starts.iter().take(size).map(|&starts| starts.min(others)).sum();
            let scale = factorial((most_moves / unit) as u32) * unit.pow(others as u32);
            scale.iter_u64_digits().len()
        };
        Self {
            scope: scope.clone(),
            unit,
            widths: (0..=region.len()).map(width).collect(),
            offsets: (0..=region.len()).map(offset).collect(),
            all_units: (scope.moves_within(region) / unit) as u32,
        }
    }

    pub fn row_bytes(&self, size: usize) -> usize {
        let words = 1 + self.scope.widest_window(size).len() * self.widths[size];
        self.offsets[size] + words * WORD_BYTES
    }

    /// The denominator of every chance that [`ChanceSums::of_position`] gives.
    pub fn out_of(&self) -> BigUint {
        factorial(self.all_units) * self.unit.pow(self.scope.moves as u32)
    }

    fn units(&self, group: PointSet) -> u32 {
        (self.scope.moves_within(group) / self.unit) as u32
    }
}

fn factorial(number: u32) -> BigUint {
    (2..=number).product()
}

/// The factors `times` · `all`! / (`first`! · `second`!), as words. Few differ, so they are kept.
#[derive(Default)]
struct Factors(FxHashMap<[u32; 4], Vec<u64>>);

impl Factors {
    fn get(&mut self, times: u64, all: u32, first: u32, second: u32) -> &[u64] {
        self.0.entry([times as u32, all, first, second]).or_insert_with(|| {
            let falling: BigUint = (first.max(second) + 1..=all).product();
            (falling * times / factorial(first.min(second))).to_u64_digits()
        })
    }
}

/// Room for adding up the terms of a series of chances.
#[derive(Default)]
pub struct ChanceSums {
    factors: Factors,
    sum: LongSeries,
    /// The convolution of all the parts of a term but the largest.
    lesser: LongSeries,
    part: LongSeries,
    spare: LongSeries,
    scratch: Vec<u64>,
}

impl ChanceSums {
    /// Writes the row of a group.
    pub fn write(
        &mut self,
        format: &ChanceFormat,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
        row: &mut [u8],
    ) {
        let units = format.units(sum.group);
        let width = format.widths[sum.group.len()];
        if units == 0 && sum.window.contains(&0) {
            // Play is stuck at once. The rest of the row stays zero.
            self.sum.set_only(0, &[1]);
        } else {
            self.add_up(format, batch, rows, sum, units.saturating_sub(1), width);
        }
        let row = &mut row[format.offsets[sum.group.len()]..];
        row[..WORD_BYTES].copy_from_slice(&u64::from(units).to_le_bytes());
        self.sum.write(&mut row[WORD_BYTES..]);
    }

    /// The chances of the position that the batch was set to, out of [`ChanceFormat::out_of`].
    pub fn of_position(
        &mut self,
        format: &ChanceFormat,
        batch: &Batch,
        rows: &[Row],
        moves: Range<usize>,
    ) -> Vec<BigUint> {
        let width = format.widths[format.scope.region.len()];
        self.add_up(format, batch, rows, &batch.sums[0], format.all_units, width);
        let unused_scale = |moves| format.unit.pow((format.scope.moves - moves) as u32);
        // The batch takes the position for the result of one more move.
        moves.map(|moves| self.sum.exact(moves + 1) * unused_scale(moves)).collect()
    }

    /// Adds up the terms of a sum, each scaled by the factorial of `units`.
    fn add_up(
        &mut self,
        format: &ChanceFormat,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
        units: u32,
        width: usize,
    ) {
        let Self { factors, sum: total, lesser, part, spare, scratch } = self;
        total.clear(sum.window.clone(), width);
        for term in &batch.terms[sum.terms.clone()] {
            let Some((largest, others)) = batch.parts[term.parts.clone()].split_last() else {
                part.set_only(0, &[1]);
                total.add_shifted(1, factors.get(term.moves, units, 0, 0), part);
                continue;
            };
            let Some((first, others)) = others.split_first() else {
                let part_units = read(format, rows, largest, factors, part);
                total.add_shifted(1, factors.get(term.moves, units, 0, part_units), part);
                continue;
            };
            let mut lesser_units = read(format, rows, first, factors, lesser);
            for other in others {
                let part_units = read(format, rows, other, factors, part);
                let both_units = lesser_units + part_units;
                let start = lesser.window().start + part.window().start;
                let end = (lesser.window().end + part.window().end).saturating_sub(1);
                spare.clear(start..end.min(sum.window.end - 1), width);
                let factor = factors.get(1, both_units, lesser_units, part_units);
                spare.add_product(0, factor, part, lesser, scratch);
                std::mem::swap(lesser, spare);
                lesser_units = both_units;
            }
            let part_units = read(format, rows, largest, factors, part);
            let factor = factors.get(term.moves, units, lesser_units, part_units);
            total.add_product(1, factor, lesser, part, scratch);
        }
    }
}

/// Puts the series of a part `into` a buffer, and gives the part's units.
#[inline(always)]
fn read(
    format: &ChanceFormat,
    rows: &[Row],
    part: &Part,
    factors: &mut Factors,
    into: &mut LongSeries,
) -> u32 {
    match part.source {
        Source::Stored(index) => {
            let Row { size, bytes } = rows[index];
            let bytes = &bytes[format.offsets[size]..];
            let (units, entries) = bytes.split_first_chunk().expect("a row holds its units");
            into.read(entries, part.window.clone(), format.widths[size]);
            u64::from_le_bytes(*units) as u32
        }
        Source::Short { moves: 0, .. } => {
            into.set_only(0, &[1]);
            0
        }
        Source::Short { group, moves } => {
            let units = (moves / format.unit) as u32;
            match format.scope.last_moves_within(group, moves) {
                0 => into.clear(0..0, 1),
                last_moves => into.set_only(1, factors.get(last_moves, units - 1, 0, 0)),
            }
            units
        }
    }
}
