//! Counting on a few points, where a value for every subset costs less than any preparation.

use num_bigint::BigUint;
use ruint::Uint;

use super::fixed_count::{FixedCount, moves_from};
use crate::board::{Jumps, Point, PointSet};
use crate::rules::Distinct;

/// With this many points there are at most 10! · 9! sequences.
pub const MOST_POINTS: usize = 10;

/// For each number of moves from 0, the sequences on the `empty` points.
pub fn series(jumps: &Jumps, empty: PointSet, distinct: Distinct) -> [u64; MOST_POINTS + 1] {
    let (neighbours, leave) = renumbered(jumps, empty);
    let mut series = [0; MOST_POINTS + 1];
    // For each set of empty points, the sequences that lead to it.
    let mut counts = vec![0_u64; 1 << empty.len()];
    counts[(1 << empty.len()) - 1] = 1;
    for index in (0..counts.len()).rev() {
        let (set, here) = (PointSet(index as u64), counts[index]);
        if here > 0 {
            series[empty.len() - set.len()] += here;
            for to in set - leave {
                counts[set.without(to).0 as usize] +=
                    here * moves_from(neighbours[to.index()] & set, distinct);
            }
        }
    }
    series
}

/// For each number of moves from 0, the chance that random play on the `empty` points makes that
/// many, as its cases and their denominator. None of the points may have to stay empty.
///
/// A set with e jumps has 2e moves, and every move lowers e. So if the outset has E jumps, the
/// chance of reaching a set in k moves is a whole number out of 2ᵏ · E! / e!.
pub fn random_play(jumps: &Jumps, empty: PointSet) -> impl Fn(usize) -> (BigUint, BigUint) {
    // The 45 jumps of ten points give 2⁹ · 45! < 2¹⁹⁶.
    type Cases = Uint<256, 4>;
    let (neighbours, _) = renumbered(jumps, empty);
    let starts = |to: Point, set| (neighbours[to.index()] & set).len() as u64;
    let all = PointSet::first_n(empty.len());
    let all_jumps = all.iter().map(|to| starts(to, all)).sum::<u64>() / 2;
    let mut factorials = vec![Cases::ONE];
    for number in 1..=all_jumps {
        factorials.push(factorials[number as usize - 1].scaled(number));
    }

    // For each set of empty points: the cases in which play reaches it, and its jumps.
    let mut sets = vec![(Cases::ZERO, 0); 1 << empty.len()];
    sets[all.0 as usize] = (Cases::ONE, all_jumps);
    let mut by_moves = [Cases::ZERO; MOST_POINTS + 1];
    for index in (0..sets.len()).rev() {
        let (set, (cases, jumps_left)) = (PointSet(index as u64), sets[index]);
        let reached = &mut by_moves[empty.len() - set.len()];
        *reached = reached.plus(factorials[jumps_left as usize].times(cases));
        for to in set.iter().filter(|&to| jumps_left > 0 && starts(to, set) > 0) {
            let jumps_after = jumps_left - starts(to, set);
            let factor = starts(to, set) * (jumps_after + 1..jumps_left).product::<u64>();
            let next = &mut sets[set.without(to).0 as usize];
            *next = (next.0.plus(cases.scaled(factor)), jumps_after);
        }
    }
    let scale = factorials[all_jumps as usize].exact();
    move |moves| (by_moves.get(moves).map_or(BigUint::ZERO, |cases| cases.exact()), &scale << moves)
}

/// The neighbours of each of the `empty` points, and the points to leave, once the empty points
/// are numbered from 0.
fn renumbered(jumps: &Jumps, empty: PointSet) -> (Vec<PointSet>, PointSet) {
    let renumbered = |set: PointSet| -> PointSet {
        let places = empty.iter().enumerate().filter(|&(_, point)| set.contains(point));
        places.map(|(place, _)| Point::new(place)).collect()
    };
    let neighbours = empty.iter().map(|point| renumbered(jumps.neighbours(point))).collect();
    (neighbours, renumbered(jumps.leave()))
}
