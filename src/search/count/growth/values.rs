//! Working out g(C, k) for every set, exactly.
//!
//! A value has as many 32-bit digits as a bound that depends on k alone. So the values of all sets
//! line up, and adding them is adding digits, with the carries left for later.

use std::ops::Range;

use num_bigint::BigUint;

use super::links::{CHUNK, Links, ROW_BITS};
use crate::board::{Jumps, MOST_POINTS, PointSet};
use crate::limits::{Stopped, Watch};
use crate::search::workers::{Workers, for_each_processor};

/// Even 64! has only ten digits.
const DIGITS: usize = 16;

/// One set's values for the k of one [`Band`].
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Line([u32; DIGITS]);

/// As many successive k as fit in a [`Line`].
struct Band<'a> {
    ks: Range<usize>,
    /// The digits of each k.
    widths: &'a [usize],
    is_first: bool,
    /// For each size, where the lines of its sets begin. Line 0 is all zeros.
    starts: [usize; MOST_POINTS + 1],
}

/// g(region, k) for the k that takes every point.
pub fn total(
    jumps: &Jumps,
    region: PointSet,
    links: &Links,
    watch: &Watch,
) -> Result<BigUint, Stopped> {
    let (largest, seed) = (region.len(), jumps.leave().len().max(1));
    let (widths, mut starts, mut sets) = (&widths(jumps, region), [0; MOST_POINTS + 1], 1);
    for (start, layer) in starts.iter_mut().zip(&links.layers) {
        (*start, sets) = (sets, sets + layer.sets);
    }
    // A set also keeps the first value of the next band, which it works out with the last of this.
    let spare = |size: usize| links.layers[size].sets * widths[size];
    let mut memory = watch.reservation();
    memory.resize(
        sets * size_of::<Line>() + (0..=largest).map(spare).sum::<usize>() * size_of::<u32>(),
    )?;
    let mut lines = memory.filled(sets, Line::default())?;
    let mut firsts =
        (0..=largest).map(|size| memory.filled(spare(size), 0)).collect::<Result<Vec<_>, _>>()?;

    let (mut workers, mut first) = (Workers::new(|| watch.step_counter()), seed + 1);
    while first <= largest {
        let end = (first..=largest)
            .take_while(|&k| widths[first..=k].iter().sum::<usize>() <= DIGITS)
            .count()
            + first;
        let band = Band { ks: first..end, widths, is_first: first == seed + 1, starts };
        for (size, layer) in links.layers.iter().enumerate().skip(first) {
            let (smaller, rest) = lines.split_at_mut(starts[size]);
            let jobs = rest
                .chunks_mut(CHUNK)
                .zip(firsts[size].chunks_mut(CHUNK * widths[size]))
                .zip(&layer.chunks);
            workers.run(layer.sets, jobs, |steps, ((lines, firsts), (index, words))| {
                evaluate(
                    &band,
                    size,
                    smaller,
                    &links.records[*index].words[words.clone()],
                    lines,
                    firsts,
                );
                steps.add(CHUNK)
            })?;
        }
        first = end;
    }
    Ok(BigUint::from_slice(&firsts[largest]))
}

/// For each k, the digits of a bound on the growths of k points.
fn widths(jumps: &Jumps, region: PointSet) -> Vec<usize> {
    let mut degrees = Vec::from_iter(region.iter().map(|it| (jumps.neighbours(it) & region).len()));
    degrees.sort_unstable_by(|a, b| b.cmp(a));
    let seed = jumps.leave().len().max(1);
    let mut bound = BigUint::from(if jumps.leave().is_empty() { region.len() } else { 1 });
    let further = (seed..region.len()).map(|k| {
        // Each point after the seed came by a jump, whose two ends lead to no new point.
        bound *= (degrees[..k].iter().sum::<usize>() - 2 * (k - seed)).min(region.len() - k);
        bound.iter_u32_digits().len()
    });
    std::iter::repeat_n(1, seed + 1).chain(further).collect()
}

for_each_processor! {
    /// Fills in the `lines` of some sets of one `size`, and leaves their latest values in `firsts`.
    fn evaluate(band: &Band, size: usize, smaller: &[Line], mut words: &[u32], lines: &mut [Line], firsts: &mut [u32]) {
        let Band { ks, widths, starts, .. } = band;
        for (line, value) in lines.iter_mut().zip(firsts.chunks_mut(widths[size])) {
            let (first_growths, parts);
            (first_growths, (parts, words)) = (words[1], words[2..].split_at(words[0] as usize));
            let mut sums = [0_u64; DIGITS];
            for &part in parts {
                let (size, row) = ((part >> ROW_BITS) as usize, part as usize % (1 << ROW_BITS));
                // Without a branch, so that the cache misses overlap.
                let Line(digits) = &smaller[std::hint::select_unpredictable(size < ks.start, 0, starts[size] + row)];
                for at in 0..DIGITS {
                    sums[at] += u64::from(digits[at]);
                }
            }
            if band.is_first {
                value[0] = first_growths;
            }
            let mut at = 0;
            *line = Line::default();
            for k in ks.start..ks.end.min(size + 1) {
                let mut carry = 0;
                for (place, digit) in value[..widths[size.min(k + 1)]].iter_mut().enumerate() {
                    if place < widths[k] {
                        line.0[at] = *digit;
                        // At k = size there is nothing to subtract, and the value stays.
                        carry += i64::from(*digit) * (size - k).max(1) as i64 - sums[at] as i64;
                        at += 1;
                    }
                    (*digit, carry) = (carry as u32, carry >> 32);
                }
                assert!(carry == 0, "a count never exceeds its proven bound");
            }
        }
    }
}
