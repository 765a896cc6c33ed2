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
use rustc_hash::FxHashMap;

use super::fixed_count::{FixedCount, bits_needed, interleavings, pascal, with_fixed_count};
use super::table::Row;
use super::table::groups::{self, LargestRows};
use super::table::packing::Packing;
use super::table::scope::Scope;
use super::table::series::{Counted, SeriesFormat, SeriesSums};
use super::table::terms::{Batch, Sum};
use super::table::values::{RowWriter, fill};
use super::task::Task;
use crate::board::{Jumps, MOST_POINTS, Point, PointSet};
use crate::limits::Stopped;
use crate::rules::Distinct;

/// A sum over an orbit is divided by the orbit's size, which can cost this many bits of the modulus.
const ORBIT_BITS: u64 = MOST_POINTS.ilog2() as u64;

/// The series of the whole region, and the series once the first counter is on each point.
type Answers = (Vec<BigUint>, FxHashMap<Point, Vec<BigUint>>);

/// The series of the region up to `moves` moves, and of each position one move on up to one fewer.
///
/// The terms need the true border of each group, so the canon must not merge leaves.
pub fn cluster_sum(task: Task, moves: usize) -> Result<Answers, Stopped> {
    let scope = &scope(task.jumps, task.region);
    let orbits = &task.canon.orbits(task.region);
    let bits = bits_needed(task.jumps, task.region, moves - 1, Distinct::Moves);
    let logarithms = logarithms(task, scope, orbits, moves, bits)?;
    let after_a_move = Vec::from_iter(logarithms.iter().map(|log| exponential(log, bits)));
    Ok(answers(scope, orbits, &after_a_move, moves))
}

/// The scope of the table, in which each group is a board of its own with its whole series.
pub fn scope(jumps: &Jumps, region: PointSet) -> Scope {
    let scope = Scope::new(jumps, Distinct::Moves, region, 0..=0);
    Scope { moves: region.len(), shortfall: MOST_POINTS, ..scope }
}

/// For each orbit, the logarithm of the series of the region without one of its points.
fn logarithms(
    Task { canon, watch, .. }: Task,
    scope: &Scope,
    orbits: &[PointSet],
    moves: usize,
    bits: u64,
) -> Result<Vec<Vec<BigUint>>, Stopped> {
    let format = &SeriesFormat::new(scope, Counted::All);
    let row_bytes = &|size| format.packing(size).bytes;
    let mut layers = groups::up_to(scope, canon, row_bytes, moves, LargestRows::Dropped, watch)?;
    let no_terms = || -> Box<dyn Logarithms> {
        with_fixed_count!(bits + ORBIT_BITS, T => {
            let zeros = || vec![T::ZERO; moves];
            let (whole, changes) = (zeros(), orbits.iter().map(|_| zeros()).collect());
            Box::new(LogSum { scope, orbits, series: zeros(), log: zeros(), whole, changes })
        })
    };
    let new_writer = || Writer { format, series: SeriesSums::default(), logarithms: no_terms() };
    let threads = fill(scope, canon, &mut layers, new_writer, watch)?;
    let coefficient = |orbit: usize, k| {
        let sum = threads.iter().map(|thread| thread.logarithms.over_orbit(orbit, k)).sum();
        divided(sum, orbits[orbit].len(), bits)
    };
    Ok((0..orbits.len()).map(|orbit| (0..moves).map(|k| coefficient(orbit, k)).collect()).collect())
}

/// Gives each first landing the series of its orbit, and adds those up for the whole region.
fn answers(
    scope: &Scope,
    orbits: &[PointSet],
    after_a_move: &[Vec<BigUint>],
    moves: usize,
) -> Answers {
    let (mut answers, mut total) = (FxHashMap::default(), vec![BigUint::ZERO; moves + 1]);
    total[0] = 1_u8.into();
    for (&orbit, series) in orbits.iter().zip(after_a_move) {
        for first in orbit - scope.jumps.leave() {
            for (sum, count) in total[1..].iter_mut().zip(series) {
                *sum += count * scope.moves_onto(first, scope.region);
            }
            answers.insert(first, series.clone());
        }
    }
    (total, answers)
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
        let copies = sum.copies.expect("the cluster sum merges no leaves");
        self.logarithms.add(sum.group, copies, self.format.packing(sum.group.len()), row);
    }
}

/// One thread's share of the sum, whatever the width of its numbers.
trait Logarithms: Send {
    /// Adds the terms of a representative, which stands for `copies` groups.
    fn add(&mut self, group: PointSet, copies: u64, packing: &Packing, series: &[u8]);
    /// A coefficient of the logarithm for the region less one point, summed over an orbit.
    fn over_orbit(&self, orbit: usize, moves: usize) -> BigUint;
}

struct LogSum<'a, T> {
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

impl<const BITS: usize, const LIMBS: usize> Logarithms for LogSum<'_, Uint<BITS, LIMBS>> {
    fn add(&mut self, group: PointSet, copies: u64, packing: &Packing, series: &[u8]) {
        let (size, border, pascal) = (group.len(), self.scope.border(group), pascal());
        packing.read(series, &mut self.series[..size]);
        logarithm(&self.series[..size], &mut self.log);
        let log = &self.log;
        let spare = log.len() - size;
        let weight = |border: usize| match border.checked_sub(spare + 1) {
            _ if border == 0 => Uint::of(copies),
            None => Uint::ZERO,
            Some(rest) if spare.is_multiple_of(2) => {
                Uint::of(copies) * Uint::of(pascal[spare][rest])
            }
            Some(rest) => -Uint::of(copies) * Uint::of(pascal[spare][rest]),
        };
        let add = |sums: &mut [Uint<BITS, LIMBS>], times| {
            sums.iter_mut().zip(log).skip(1).for_each(|(sum, &entry)| *sum += entry * times);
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

/// Fills `log` with the logarithm of a series. The operators of `Uint` wrap.
#[inline(always)]
fn logarithm<const BITS: usize, const LIMBS: usize>(
    series: &[Uint<BITS, LIMBS>],
    log: &mut [Uint<BITS, LIMBS>],
) {
    let pascal = pascal();
    for k in 1..log.len() {
        let mut entry = series.get(k).copied().unwrap_or_default();
        for i in 1..series.len().min(k) {
            entry -= series[i] * Uint::of(pascal[i][k - 1 - i]) * log[k - i];
        }
        log[k] = entry;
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
    use crate::limits::Watch;
    use crate::search::count::sets::canon::Canon;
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
            let (jumps, distinct) = (puzzle.jumps(), Distinct::Moves);
            let canon = &Canon::new(Shape::of_jumps(jumps, region));
            let (total, answers) =
                cluster_sum(Task { jumps, region, distinct, canon, watch }, moves).unwrap();
            assert_eq!(answers.len(), (region - puzzle.leave()).len());
            let after = answers.into_iter().map(|(first, series)| (region.without(first), series));
            for (empty, series) in after.chain([(region, total)]) {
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
