//! Adding up the terms of a series, in the narrowest numbers that hold it.

use std::ops::Range;

use num_bigint::BigUint;
use ruint::Uint;

use super::packing::Packing;
use super::terms::{Batch, Part, Row, Source, Sum};
use crate::board::MOST_POINTS;
use crate::search::count::fixed_count::{FixedCount, pascal, with_fixed_count};

/// Entries that waste more than the slack may come out too low; none is ever used.
pub trait Arithmetic {
    /// Writes the series of a sum.
    fn series(
        &mut self,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
        packing: &Packing,
        series: &mut [u8],
    );
    /// The value of a sum whose window is one entry.
    fn only_entry(&mut self, batch: &Batch, rows: &[Row], sum: &Sum) -> BigUint;
}

pub fn arithmetic(bits: u64) -> Box<dyn Arithmetic> {
    with_fixed_count!(bits, T => Box::new(Scratch([[T::ZERO; MOST_POINTS + 1]; 4])))
}

/// Four series, each by number of moves. The first is the sum.
struct Scratch<T>([[T; MOST_POINTS + 1]; 4]);

impl<const BITS: usize, const LIMBS: usize> Arithmetic for Scratch<Uint<BITS, LIMBS>> {
    fn series(
        &mut self,
        batch: &Batch,
        rows: &[Row],
        sum: &Sum,
        packing: &Packing,
        series: &mut [u8],
    ) {
        packing.write(self.sum(batch, rows, sum), series);
    }

    fn only_entry(&mut self, batch: &Batch, rows: &[Row], sum: &Sum) -> BigUint {
        self.sum(batch, rows, sum)[0].exact()
    }
}

impl<const BITS: usize, const LIMBS: usize> Scratch<Uint<BITS, LIMBS>> {
    /// The entries in the window of the sum.
    #[inline(never)]
    fn sum(
        &mut self,
        batch: &Batch,
        rows: &[Row],
        Sum { window, terms, .. }: &Sum,
    ) -> &[Uint<BITS, LIMBS>] {
        let [sum, factor, lesser, spare] = &mut self.0;
        let (mut lesser, mut spare) = (lesser, spare);
        sum[window.clone()].fill(Uint::ZERO);
        sum[0] = Uint::ONE;
        // The landing itself is one move.
        let wanted = window.start.saturating_sub(1)..window.end - 1;
        for term in &batch.terms[terms.clone()] {
            let (largest, others) =
                batch.parts[term.parts.clone()].split_last().expect("starts stay empty");
            let Some((first, others)) = others.split_first() else {
                let (entries, known) = read(rows, largest, factor);
                let known = known.start.max(wanted.start).min(known.end)..known.end;
                for (sum, entry) in sum[known.start + 1..].iter_mut().zip(&entries[known]) {
                    *sum = sum.plus(entry.scaled(term.moves));
                }
                continue;
            };
            let (_, mut known) = read(rows, first, lesser);
            for part in others {
                let end = (known.end + part.window.end - 1).min(wanted.end);
                let both = (known.start + part.window.start).min(end)..end;
                spare[both.clone()].fill(Uint::ZERO);
                add_product(1, (lesser, known), read(rows, part, factor), spare, both.clone());
                (lesser, spare, known) = (spare, lesser, both);
            }
            let largest = read(rows, largest, factor);
            add_product(term.moves, (lesser, known), largest, &mut sum[1..], wanted.clone());
        }
        &sum[window.clone()]
    }
}

/// Entries by number of moves, and which of them are known.
type Series<'a, T> = (&'a [T], Range<usize>);

#[inline(always)]
fn read<'a, const BITS: usize, const LIMBS: usize>(
    rows: &[Row],
    part: &Part,
    entries: &'a mut [Uint<BITS, LIMBS>],
) -> Series<'a, Uint<BITS, LIMBS>> {
    match part.source {
        Source::Short(moves) => (entries[0], entries[1]) = (Uint::ONE, Uint::of(moves)),
        Source::Stored(index) => {
            let (packing, series) = rows[index];
            packing.read(series, &mut entries[part.window.clone()]);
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
