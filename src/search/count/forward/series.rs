//! Adding up the terms of a series, in the narrowest numbers that hold it.

use std::ops::Range;
use std::sync::OnceLock;

use num_bigint::BigUint;
use ruint::Uint;

use super::packing::Packing;
use super::scope::Scope;
use super::table::Row;
use super::terms::{Batch, Part, Source, Sum};
use crate::board::{MOST_POINTS, PointSet};
use crate::search::count::fixed_count::{FixedCount, pascal, with_fixed_count};

/// The sequences that a series counts. Both kinds obey the same recursion, from different bases.
#[derive(Clone, Copy)]
pub enum Counted {
    All,
    /// Those after which no move is left.
    Stuck,
}

/// What the series of a table count, and how they are stored.
pub struct SeriesFormat {
    scope: Scope,
    counted: Counted,
    /// For each size of group. They are made on demand, since a cluster sum needs only the first few.
    packings: Vec<OnceLock<Packing>>,
}

impl SeriesFormat {
    pub fn new(scope: &Scope, counted: Counted) -> Self {
        let packings = (0..=scope.region.len()).map(|_| OnceLock::new()).collect();
        Self { scope: scope.clone(), counted, packings }
    }

    #[inline(always)]
    pub fn packing(&self, size: usize) -> &Packing {
        self.packings[size].get_or_init(|| Packing::new(&self.scope, size))
    }

    /// The entry of a group for no moves.
    #[inline(always)]
    fn first_entry(&self, group: PointSet) -> u64 {
        match self.counted {
            Counted::All => 1,
            Counted::Stuck => u64::from(self.scope.jumps.landings(group).is_empty()),
        }
    }

    /// The entries for no move and for one, of a group that has so many legal `moves`.
    #[inline(always)]
    fn first_entries(&self, group: PointSet, moves: u64) -> [u64; 2] {
        match self.counted {
            Counted::All => [1, moves],
            Counted::Stuck => [u64::from(moves == 0), self.scope.last_moves_within(group, moves)],
        }
    }
}

/// Room for adding up the terms of a series.
///
/// Entries that waste more than the slack may come out too low; none is ever used.
#[derive(Default)]
pub struct SeriesSums {
    /// With the number of bits that it was chosen for.
    arithmetic: Option<(u64, Box<dyn Arithmetic>)>,
}

impl SeriesSums {
    /// Writes the series of a group. It may clear bytes after it.
    #[inline]
    pub fn write(
        &mut self,
        format: &SeriesFormat,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
        row: &mut [u8],
    ) {
        let packing = format.packing(sum.group.len());
        self.with_bits(packing.bits).write(format, batch, rows, sum, row);
    }

    /// The one entry that is wanted of the position that the batch was set to.
    pub fn of_position(&mut self, format: &SeriesFormat, batch: &Batch, rows: &[Row]) -> BigUint {
        let bits = format.packing(format.scope.region.len()).bits;
        self.with_bits(bits).only_entry(format, batch, rows, &batch.sums[0])
    }

    #[inline]
    fn with_bits(&mut self, bits: u64) -> &mut dyn Arithmetic {
        let bits = bits.next_multiple_of(u64::BITS.into());
        self.arithmetic.take_if(|(chosen_for, _)| *chosen_for != bits);
        let (_, arithmetic) = self.arithmetic.get_or_insert_with(|| {
            with_fixed_count!(bits, T => (bits, Box::new(Scratch([[T::ZERO; MOST_POINTS + 1]; 4]))))
        });
        arithmetic.as_mut()
    }
}

/// The work of [`SeriesSums`], whatever the width of the numbers.
trait Arithmetic: Send {
    fn write(
        &mut self,
        format: &SeriesFormat,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
        row: &mut [u8],
    );
    fn only_entry(
        &mut self,
        format: &SeriesFormat,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
    ) -> BigUint;
}

/// Four series, each by number of moves. The first is the sum.
struct Scratch<T>([[T; MOST_POINTS + 1]; 4]);

impl<const BITS: usize, const LIMBS: usize> Arithmetic for Scratch<Uint<BITS, LIMBS>> {
    fn write(
        &mut self,
        format: &SeriesFormat,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
        row: &mut [u8],
    ) {
        format.packing(sum.group.len()).write(self.sum(format, batch, rows, sum), row);
    }

    fn only_entry(
        &mut self,
        format: &SeriesFormat,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
    ) -> BigUint {
        self.sum(format, batch, rows, sum)[0].exact()
    }
}

impl<const BITS: usize, const LIMBS: usize> Scratch<Uint<BITS, LIMBS>> {
    /// The entries in the window of the sum.
    #[inline(never)]
    fn sum(
        &mut self,
        format: &SeriesFormat,
        batch: &Batch,
        rows: &[Row],
        Sum { group, window, terms, .. }: &Sum,
    ) -> &[Uint<BITS, LIMBS>] {
        let [sum, factor, lesser, spare] = &mut self.0;
        let (mut lesser, mut spare) = (lesser, spare);
        sum[window.clone()].fill(Uint::ZERO);
        sum[0] = Uint::of(format.first_entry(*group));
        // The landing itself is one move.
        let wanted = window.start.saturating_sub(1)..window.end - 1;
        for term in &batch.terms[terms.clone()] {
            let (largest, others) =
                batch.parts[term.parts.clone()].split_last().expect("starts stay empty");
            let Some((first, others)) = others.split_first() else {
                let (entries, known) = read(format, rows, largest, factor);
                let known = known.start.max(wanted.start).min(known.end)..known.end;
                for (sum, entry) in sum[known.start + 1..].iter_mut().zip(&entries[known]) {
                    *sum = sum.plus(entry.scaled(term.moves));
                }
                continue;
            };
            let (_, mut known) = read(format, rows, first, lesser);
            for part in others {
                let end = (known.end + part.window.end - 1).min(wanted.end);
                let both = (known.start + part.window.start).min(end)..end;
                spare[both.clone()].fill(Uint::ZERO);
                add_product(
                    1,
                    (lesser, known),
                    read(format, rows, part, factor),
                    spare,
                    both.clone(),
                );
                (lesser, spare, known) = (spare, lesser, both);
            }
            let largest = read(format, rows, largest, factor);
            add_product(term.moves, (lesser, known), largest, &mut sum[1..], wanted.clone());
        }
        &sum[window.clone()]
    }
}

/// Entries by number of moves, and which of them are known.
type Series<'a, T> = (&'a [T], Range<usize>);

#[inline(always)]
fn read<'a, const BITS: usize, const LIMBS: usize>(
    format: &SeriesFormat,
    rows: &[Row],
    part: &Part,
    entries: &'a mut [Uint<BITS, LIMBS>],
) -> Series<'a, Uint<BITS, LIMBS>> {
    match part.source {
        Source::Short { group, moves } => {
            [entries[0], entries[1]] = format.first_entries(group, moves).map(Uint::of);
        }
        Source::Stored(index) => {
            let Row { size, bytes } = rows[index];
            format.packing(size).read(bytes, &mut entries[part.window.clone()]);
        }
    }
    (entries, part.window.clone())
}

/// Adds `times` the binomial convolution of two series to the `wanted` entries of a `sum`.
#[inline(always)]
fn add_product<const BITS: usize, const LIMBS: usize>(
    times: u64,
    (a, in_a): Series<Uint<BITS, LIMBS>>,
    (b, in_b): Series<Uint<BITS, LIMBS>>,
    sum: &mut [Uint<BITS, LIMBS>],
    wanted: Range<usize>,
) {
    let pascal = pascal();
    for first in in_a {
        let start = in_b.start.max(wanted.start.saturating_sub(first));
        let end = in_b.end.min(wanted.end.saturating_sub(first));
        if start >= end {
            continue;
        }
        let (a, ways) = (a[first].scaled(times), &pascal[first][start..end]);
        let entries = sum[first + start..first + end].iter_mut().zip(&b[start..end]).zip(ways);
        // Nearly always, `a` times even the largest number of ways is one word.
        match a.word().filter(|a| a.checked_mul(ways[ways.len() - 1]).is_some()) {
            Some(a) => entries.for_each(|((sum, b), ways)| *sum = sum.plus(b.scaled(a * ways))),
            None => entries.for_each(|((sum, b), &ways)| *sum = sum.plus(b.times(a).scaled(ways))),
        }
    }
}
