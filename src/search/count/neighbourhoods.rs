//! Landing orders of every size, by a sum over neighbourhoods.
//!
//! An order of different points fails to be a landing order exactly when some point comes after all
//! of its neighbours. Inclusion and exclusion over such points needs only the *union* of their
//! neighbourhoods, and there are few such unions. Let N[v] be v with its neighbours. The empty
//! union has the weight a = 1, and each union U passes its weight on to the larger ones:
//!
//! ```text
//! for each v outside U, with W = U ∪ N[v]:     a(W) -= a(U) · (|W| - 1)! / |U|!
//!
//! orders of k out of n points = Σ over U of  a(U) · C(k, |U|) · (n - |U|)! / (n - k)!
//! ```
//!
//! The weights may be negative or huge. But nothing is divided, so they are kept modulo a power of
//! two that is above the proven bound on the answers, which therefore come out exact. The operators
//! of [`Uint`] wrap in just that way.

use num_bigint::BigUint;
use ruint::Uint;

use super::fixed_count::{FixedCount, bits_needed, interleavings, with_fixed_count};
use super::sets::canon::Images;
use super::sets::layer::{Layers, Outbox, Shard, set_count};
use super::task::Task;
use crate::board::{Jumps, MOST_POINTS, PointSet};
use crate::limits::{StepCounter, Stopped};
use crate::search::workers::{Workers, for_each_processor};

/// The landing orders of 0 to `moves` counters in a region that has room for them.
pub fn landing_orders(task: Task, moves: usize) -> Result<Vec<BigUint>, Stopped> {
    let points = (task.region - task.jumps.leave()).len();
    let bits = bits_needed(task.jumps, task.region, moves, task.distinct);
    with_fixed_count!(bits, T => {
        let weights: Vec<T> = weights_by_size(task, moves)?;
        Ok((0..=moves).map(|k| orders(&weights, points, k)).collect())
    })
}

/// The landing orders of `counters` out of `points`, from the weight of the unions of each size.
fn orders<const BITS: usize, const LIMBS: usize>(
    weights: &[Uint<BITS, LIMBS>],
    points: usize,
    counters: usize,
) -> BigUint {
    // Horner's rule supplies the factors of (n - |U|)! / (n - k)!.
    let mut total = Uint::ZERO;
    for (size, &weight) in weights[..=counters].iter().enumerate() {
        total *= Uint::of((points + 1 - size) as u64);
        total += weight * Uint::of(interleavings(size, counters - size));
    }
    total.exact()
}

/// The total weight of the unions of each size, up to the `largest`.
fn weights_by_size<const BITS: usize, const LIMBS: usize>(
    task: Task,
    largest: usize,
) -> Result<Vec<Uint<BITS, LIMBS>>, Stopped> {
    let layers = Layers::new(largest, task.watch);
    let mut workers = Workers::new(|| Worker {
        unions: Unions::new(task, largest),
        outbox: layers.outbox(),
        weights: vec![Uint::ZERO; largest + 1],
        shares: [Uint::ZERO; MOST_POINTS + 1],
        steps: task.watch.step_counter(),
    });
    workers.all()[0].pass_on(PointSet::NONE, Uint::ONE)?;
    for size in 1..largest {
        for worker in workers.all() {
            worker.outbox.flush(size, subtract)?;
        }
        let layer = layers.take(size);
        workers.run(set_count(&layer), layer.into_iter(), Worker::pass_on_all)?;
    }
    let threads = workers.into_all();
    let total = |size: usize| threads.iter().map(|worker| worker.weights[size]).sum();
    Ok((0..=largest).map(total).collect())
}

#[inline(always)]
fn subtract<const BITS: usize, const LIMBS: usize>(
    _: PointSet,
    weight: &mut Uint<BITS, LIMBS>,
    share: Uint<BITS, LIMBS>,
) {
    *weight -= share;
}

struct Worker<'a, 'w, T> {
    unions: Unions<'a>,
    outbox: Outbox<'a, 'w, T>,
    /// This thread's part of the total weight, by the size of the union.
    weights: Vec<T>,
    /// What the current union takes from a larger one, by the size of the larger.
    shares: [T; MOST_POINTS + 1],
    steps: StepCounter<'a>,
}

impl<const BITS: usize, const LIMBS: usize> Worker<'_, '_, Uint<BITS, LIMBS>> {
    fn pass_on_all(&mut self, mut shard: Shard<Uint<BITS, LIMBS>>) -> Result<(), Stopped> {
        for &mut (union, weight) in shard.entries() {
            self.steps.step()?;
            self.pass_on(union, weight)?;
        }
        Ok(())
    }

    /// Adds the final `weight` of a union to the total, and passes it on to the larger unions.
    fn pass_on(&mut self, union: PointSet, weight: Uint<BITS, LIMBS>) -> Result<(), Stopped> {
        let Unions { largest, widest, .. } = self.unions;
        self.weights[union.len()] += weight;
        let mut share = weight;
        for size in union.len() + 1..=largest.min(union.len() + widest) {
            self.shares[size] = share;
            share *= Uint::of(size as u64);
        }
        // Unions of the largest size pass nothing on, so they are not stored.
        let of_largest_size = find_larger(&mut self.unions, union);
        self.weights[largest] -= self.shares[largest] * Uint::of(of_largest_size);
        for &larger in &self.unions.larger {
            self.outbox.add(larger, self.shares[larger.len()], subtract)?;
        }
        Ok(())
    }
}

/// The points that can come after all of their neighbours. A point to leave never lands, so its
/// neighbours always have a start.
pub fn centres(jumps: &Jumps, region: PointSet) -> PointSet {
    let leave = jumps.leave() & region;
    region - leave - jumps.around(leave)
}

/// The unions with one more neighbourhood. None of this depends on the width of the numbers, so it
/// is compiled for each kind of processor.
struct Unions<'a> {
    centres: PointSet,
    /// Each point with its neighbours.
    neighbourhoods: [PointSet; MOST_POINTS],
    /// The most points in a neighbourhood.
    widest: usize,
    /// The most points in a union.
    largest: usize,
    images: Images<'a>,
    /// What [`find_larger`] found.
    larger: Vec<PointSet>,
}

impl<'a> Unions<'a> {
    fn new(Task { jumps, region, canon, .. }: Task<'a>, largest: usize) -> Self {
        let centres = centres(jumps, region);
        let (mut neighbourhoods, mut widest) = ([PointSet::NONE; MOST_POINTS], 0);
        for centre in centres {
            let neighbourhood = jumps.neighbours(centre).with(centre) & region;
            neighbourhoods[centre.index()] = neighbourhood;
            widest = widest.max(neighbourhood.len());
        }
        Self { centres, neighbourhoods, widest, largest, images: canon.images(), larger: vec![] }
    }
}

for_each_processor! {
    /// Adds each further neighbourhood to a union. It lists the representatives of the results that
    /// are below the largest size, and returns the number of those that have that size.
    fn find_larger(unions: &mut Unions, union: PointSet) -> u64 {
        // The sizes are hard to predict, so this loop has no branches.
        let (mut below_largest, mut of_largest_size) = (PointSet::NONE, 0);
        for centre in unions.centres - union {
            let size = (union | unions.neighbourhoods[centre.index()]).len();
            below_largest |= PointSet(u64::from(size < unions.largest) << centre.index());
            of_largest_size += u64::from(size == unions.largest);
        }
        unions.larger.clear();
        for centre in below_largest {
            let larger = union | unions.neighbourhoods[centre.index()];
            unions.larger.push(unions.images.least(larger));
        }
        of_largest_size
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Shape;
    use crate::limits::Watch;
    use crate::search::count::sets::canon::Canon;
    use crate::search::count_by_size;
    use crate::{Board, Distinct, Options, Puzzle};

    fn by_the_sum(puzzle: &Puzzle) -> Vec<BigUint> {
        let (jumps, region) = (puzzle.jumps(), puzzle.position().empty);
        let canon = &Canon::new(Shape::of_jumps(jumps, region));
        let task =
            Task { jumps, region, distinct: Distinct::Landings, canon, watch: &Watch::new() };
        landing_orders(task, puzzle.counters()).unwrap()
    }

    /// The sum on its own, since small boards would otherwise seldom reach it.
    #[test]
    fn the_sum_agrees_with_the_plain_search() {
        for seed in 1..=300_u64 {
            let bits = |salt: u64| PointSet(PointSet(seed + 999 * salt).scrambled() >> 8);
            let size = 2 + seed as usize % 7;
            let chosen = if seed % 2 == 0 { bits(0) & bits(1) } else { bits(0) };
            let mut lines = Vec::from_iter((0..size).map(|point| vec![point.to_string()]));
            let pairs = (0..size).flat_map(|b| (0..b).map(move |a| [a, b]));
            for (pair, bit) in pairs.zip(PointSet::EVERY) {
                if chosen.contains(bit) || pair == [0, 1] {
                    lines.push(pair.map(|point| point.to_string()).to_vec());
                }
            }
            let board = Board::from_lines(lines, 1).unwrap();
            let leave = Vec::from_iter(board.all() & bits(2) & bits(3) & bits(4));
            let options = Options { leave, distinct: Distinct::Landings, ..Options::default() };
            let puzzle = Puzzle::new(board, options).unwrap();
            if !puzzle.is_solvable() {
                continue;
            }
            let puzzle = puzzle.with_counters(1 + seed as usize / 7 % puzzle.counters());
            let plain = count_by_size(&puzzle, &Watch::new()).unwrap();
            let plain = plain[..=puzzle.counters()].iter().map(|&orders| BigUint::from(orders));
            assert_eq!(by_the_sum(&puzzle), Vec::from_iter(plain), "{seed}");
        }
    }

    /// An m × n rook's graph has m! · n! · (mn)! / (m + n - 1)! full landing orders.
    #[test]
    fn every_width_of_number_is_exact() {
        let factorial = |n: usize| (1..=n).map(BigUint::from).product::<BigUint>();
        for (m, n) in [(3, 5), (4, 7), (6, 7), (6, 9), (8, 8)] {
            let board = Board::from_name(&format!("rook:{m}x{n}")).unwrap();
            let orders = by_the_sum(&Puzzle::new(board, Options::default()).unwrap());
            let expected = factorial(m) * factorial(n) * factorial(m * n) / factorial(m + n - 1);
            assert_eq!(orders.last(), Some(&expected), "{m}x{n}");
        }
    }
}
