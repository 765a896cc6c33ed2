//! The cluster sum: a few moves on a large board, from its small groups alone.
//!
//! Separate groups multiply, so the logarithm of a series adds up over them. Up to m - 1 moves,
//!
//! ```text
//! log Z(G) = Σ over groups D of at most m points of  (-1)^(m - |D|) · C(b - 1, m - |D|) · log Z(D)
//! ```
//!
//! where b is the size of the border of D in G. These logarithms have whole coefficients, which may
//! be negative or huge. So they are kept modulo a power of two that is above the proven bound on
//! the answers, which therefore come out exact.

use num_bigint::BigUint;
use num_integer::Integer;
use ruint::Uint;

use super::groups::{self, LargestRows};
use super::packing::Packing;
use super::scope::Scope;
use super::series::{Counted, SeriesFormat, SeriesSums};
use super::table::Row;
use super::terms::{Batch, Sum};
use super::values::{RowWriter, fill};
use crate::board::{Jumps, MOST_POINTS, PointSet};
use crate::limits::{Stopped, Watch};
use crate::rules::Distinct;
use crate::search::count::canon::Canon;
use crate::search::count::fixed_count::{
    FixedCount, bits_needed, interleavings, pascal, with_fixed_count,
};

/// A sum over an orbit is divided by the orbit's size, which can cost this many bits of the modulus.
const ORBIT_BITS: u64 = MOST_POINTS.ilog2() as u64;

/// A position and its series.
type Answer = (PointSet, Vec<BigUint>);

/// The series of the `region` up to `moves` moves, and of each position one move on up to one
/// fewer. Now and then `goes_on` is told how many sets to expect, and the result is `None` if it
/// says no.
pub fn cluster_sum(
    jumps: &Jumps,
    region: PointSet,
    moves: usize,
    canon: &Canon,
    goes_on: &mut dyn FnMut(usize) -> Result<bool, Stopped>,
    watch: &Watch,
) -> Result<Option<Vec<Answer>>, Stopped> {
    // Each group is a board of its own, of which the whole series is wanted.
    let (distinct, slack) = (Distinct::Moves, MOST_POINTS);
    let scope = &Scope { jumps: jumps.clone(), distinct, region, moves: region.len(), slack };
    let format = &SeriesFormat::new(scope, Counted::All);
    let row_bytes = &|size| format.packing(size).bytes;
    let layers =
        groups::up_to(scope, canon, row_bytes, moves, LargestRows::Dropped, goes_on, watch)?;
    let Some(mut layers) = layers else {
        return Ok(None);
    };
    let (orbits, bits) = (&canon.orbits(region), bits_needed(jumps, region, moves - 1, distinct));
    let logarithms = || -> Box<dyn Logarithms> {
        with_fixed_count!(bits + ORBIT_BITS, T => {
            let zeros = || vec![T::ZERO; moves];
            let (whole, changes) = (zeros(), orbits.iter().map(|_| zeros()).collect());
            Box::new(Sums { scope, orbits, series: zeros(), log: zeros(), whole, changes })
        })
    };
    let new_writer = || Writer { format, series: SeriesSums::default(), logarithms: logarithms() };
    let threads = fill(scope, canon, &mut layers, new_writer, watch)?;
    let (mut answers, mut total) = (Vec::new(), vec![BigUint::ZERO; moves + 1]);
    total[0] = 1_u8.into();
    for (index, &orbit) in orbits.iter().enumerate() {
        let log = (0..moves).map(|k| {
            let sum = threads.iter().map(|thread| thread.logarithms.over_orbit(index, k)).sum();
            divided(sum, orbit.len(), bits)
        });
        let series = exponential(&log.collect::<Vec<_>>(), bits);
        for first in orbit - jumps.leave() {
            for (sum, count) in total[1..].iter_mut().zip(&series) {
                *sum += count * scope.moves_onto(first, region);
            }
            answers.push((region.without(first), series.clone()));
        }
    }
    answers.push((region, total));
    Ok(Some(answers))
}

/// Works out the series of each group, and adds its logarithm to the sum.
struct Writer<'a> {
    format: &'a SeriesFormat,
    series: SeriesSums,
    logarithms: Box<dyn Logarithms + 'a>,
}

impl RowWriter for Writer<'_> {
    fn write(&mut self, batch: &Batch, parts: &[Row], sum: &Sum, row: &mut [u8]) {
        self.series.write(self.format, batch, parts, sum, row);
        self.logarithms.add(sum.group, sum.copies, self.format.packing(sum.group.len()), row);
    }
}

/// One thread's share of the sum, whatever the width of its numbers.
trait Logarithms: Send {
    /// Adds the terms of a representative, which stands for `copies` groups.
    fn add(&mut self, group: PointSet, copies: u64, packing: &Packing, series: &[u8]);
    /// A coefficient of the logarithm for the region less one point, summed over an orbit.
    fn over_orbit(&self, orbit: usize, moves: usize) -> BigUint;
}

struct Sums<'a, T> {
    scope: &'a Scope,
    orbits: &'a [PointSet],
    /// The series of the group that is being added, and its logarithm.
    series: Vec<T>,
    log: Vec<T>,
    /// The logarithm for the whole region.
    whole: Vec<T>,
    /// For each orbit, what covering each of its points changes in that.
    changes: Vec<Vec<T>>,
}

impl<const BITS: usize, const LIMBS: usize> Logarithms for Sums<'_, Uint<BITS, LIMBS>> {
    fn add(&mut self, group: PointSet, copies: u64, packing: &Packing, series: &[u8]) {
        let (size, border, pascal) = (group.len(), self.scope.border(group), pascal());
        let (f, log) = (&mut self.series[..size], &mut self.log[..]);
        packing.read(series, f);
        // The operators of `Uint` wrap.
        for k in 1..log.len() {
            let mut entry = f.get(k).copied().unwrap_or_default();
            for i in 1..size.min(k) {
                entry -= f[i] * Uint::of(pascal[i][k - 1 - i]) * log[k - i];
            }
            log[k] = entry;
        }
        let spare = log.len() - size;
        let weight = |border: usize| match border.checked_sub(spare + 1) {
            _ if border == 0 => Uint::of(copies),
            None => Uint::ZERO,
            Some(rest) if spare % 2 == 0 => Uint::of(copies) * Uint::of(pascal[spare][rest]),
            Some(rest) => -Uint::of(copies) * Uint::of(pascal[spare][rest]),
        };
        let add = |sums: &mut [Uint<BITS, LIMBS>], times| {
            sums.iter_mut().zip(&*log).skip(1).for_each(|(sum, &entry)| *sum += entry * times);
        };
        // Covering a point of the group removes its term, and one of the border shortens that.
        let here = weight(border.len());
        let shortened = weight(border.len().saturating_sub(1)) - here;
        add(&mut self.whole, here);
        for (&orbit, changes) in self.orbits.iter().zip(&mut self.changes) {
            let [inside, beside] = [group, border].map(|it| Uint::of((it & orbit).len() as u64));
            let times = beside * shortened - inside * here;
            if !times.is_zero() {
                add(changes, times);
            }
        }
    }

    fn over_orbit(&self, orbit: usize, moves: usize) -> BigUint {
        self.whole[moves].exact() * self.orbits[orbit].len() + self.changes[orbit][moves].exact()
    }
}

/// A quotient modulo 2^`bits`, of a multiple that is known modulo [`ORBIT_BITS`] more.
fn divided(mut multiple: BigUint, divisor: usize, bits: u64) -> BigUint {
    while !multiple.is_multiple_of(&divisor.into()) {
        multiple += BigUint::from(1_u8) << (bits + ORBIT_BITS);
    }
    multiple / divisor
}

/// The series with this logarithm, whose entries are below 2^`bits`.
fn exponential(log: &[BigUint], bits: u64) -> Vec<BigUint> {
    let mut series = vec![BigUint::from(1_u8)];
    for k in 1..log.len() {
        let terms = (0..k).map(|i| &series[i] * &log[k - i] * interleavings(i, k - 1 - i));
        series.push(terms.sum::<BigUint>() % (BigUint::from(1_u8) << bits));
    }
    series
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;
    use crate::search::count_by_size;
    use crate::{Board, Options, Puzzle};

    /// The sum on its own, since small boards would otherwise never reach it.
    #[test]
    fn the_sum_agrees_with_the_plain_search() {
        let watch = &Watch::new();
        for seed in 1..=300_u64 {
            let bits = |salt: u64| PointSet(PointSet(seed + 999 * salt).scrambled() >> 8);
            // Sparse graphs fall apart, and a second copy gives symmetries.
            let (size, copies) = [(7, 1), (10, 1), (4, 2), (3, 3)][seed as usize % 4];
            let chosen = if size > 7 { bits(0) & bits(1) } else { bits(0) };
            let pairs = (0..size).flat_map(|b| (0..=b).map(move |a| (a, b)));
            let pairs =
                pairs.zip(PointSet::EVERY).filter(|&((a, b), it)| a == b || chosen.contains(it));
            let lines = pairs.flat_map(|((a, b), _)| {
                (0..copies).map(move |copy| {
                    // Some jumps lead on to the next copy.
                    let next = (copy + usize::from(a != b && (a + b) % 3 == 0)) % copies;
                    let mut line = vec![format!("p{copy}_{a}"), format!("p{next}_{b}")];
                    line.dedup();
                    line
                })
            });
            let board = Board::from_lines(lines, 1).unwrap();
            let leave = Vec::from_iter(board.all() & bits(2) & bits(3) & bits(4));
            let (region, moves) = (board.all(), 1 + seed as usize / 4 % 6);
            let options = Options { leave, counters: Some(moves), ..Options::default() };
            let puzzle = Puzzle::new(board, options).unwrap();
            let canon = Canon::new(Shape::of_jumps(puzzle.jumps(), region));
            let answers =
                cluster_sum(puzzle.jumps(), region, moves, &canon, &mut |_| Ok(true), watch);
            let answers = answers.unwrap().unwrap();
            assert_eq!(answers.len(), (region - puzzle.leave()).len() + 1);
            for (empty, series) in answers {
                let mut options = puzzle.options().clone();
                options.covered.extend(region - empty);
                let plain = count_by_size(&puzzle.with_options(options).unwrap(), watch).unwrap();
                let plain =
                    plain[(region - empty).len()..=moves].iter().map(|&it| BigUint::from(it));
                assert_eq!(series, plain.collect::<Vec<_>>(), "{seed}");
            }
        }
    }
}
