//! Adding up the terms of a series, in the narrowest numbers that hold it.

use std::ops::Range;
use std::sync::OnceLock;

use num_bigint::BigUint;
use ruint::Uint;

use super::Row;
use super::packing::Packing;
use super::scope::Scope;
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
/// Entries that fall short by more than the scope allows may come out too low; none is ever used.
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
        let (_, arithmetic) = self.arithmetic.get_or_insert_with(
            || with_fixed_count!(bits, T => (bits, Box::new(Scratch::<T>::new()))),
        );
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

/// A series by number of moves.
type Entries<T> = [T; MOST_POINTS + 1];

/// The series that are in hand while one sum is added up.
struct Scratch<T> {
    total: Entries<T>,
    /// The series of one part of a term.
    part: Entries<T>,
    /// The convolution of all the parts of a term but the largest.
    lesser: Entries<T>,
    /// That convolution with one more part, before it takes the place of `lesser`.
    next_lesser: Entries<T>,
}

impl<T: FixedCount> Scratch<T> {
    fn new() -> Self {
        let zeros = [T::default(); MOST_POINTS + 1];
        Self { total: zeros, part: zeros, lesser: zeros, next_lesser: zeros }
    }
}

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
        self.total[window.clone()].fill(Uint::ZERO);
        self.total[0] = Uint::of(format.first_entry(*group));
        // The landing itself is one move.
        let wanted = window.start.saturating_sub(1)..window.end - 1;
        for term in &batch.terms[terms.clone()] {
            let (largest, others) =
                batch.parts[term.parts.clone()].split_last().expect("starts stay empty");
            let lesser = self.convolve_lesser(format, rows, others, wanted.end);
            let largest = read(format, rows, largest, &mut self.part);
            let (total, wanted) = (&mut self.total[1..], wanted.clone());
            match lesser {
                None => add_multiple(term.moves, largest, total, wanted.start),
                Some(known) => {
                    add_product(term.moves, (&self.lesser, known), largest, total, wanted)
                }
            }
        }
        &self.total[window.clone()]
    }

    /// Puts the convolution of these parts in `lesser`, for fewer than `end` moves. It returns which
    /// entries are known, or `None` if there are no parts.
    #[inline(always)]
    fn convolve_lesser(
        &mut self,
        format: &SeriesFormat,
        rows: &[Row],
        parts: &[Part],
        end: usize,
    ) -> Option<Range<usize>> {
        let (first, others) = parts.split_first()?;
        let (_, mut known) = read(format, rows, first, &mut self.lesser);
        for part in others {
            let end = (known.end + part.window.end - 1).min(end);
            let both = (known.start + part.window.start).min(end)..end;
            self.next_lesser[both.clone()].fill(Uint::ZERO);
            let part = read(format, rows, part, &mut self.part);
            add_product(1, (&self.lesser, known), part, &mut self.next_lesser, both.clone());
            self.lesser[both.clone()].copy_from_slice(&self.next_lesser[both.clone()]);
            known = both;
        }
        Some(known)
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

/// Adds `times` a series to a `sum`, from the entry `start` on.
#[inline(always)]
fn add_multiple<T: FixedCount>(
    times: u64,
    (entries, known): Series<T>,
    sum: &mut [T],
    start: usize,
) {
    let known = known.start.max(start).min(known.end)..known.end;
    for (sum, entry) in sum[known.start..].iter_mut().zip(&entries[known]) {
        *sum = sum.plus(entry.scaled(times));
    }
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
