//! Counting on a few points, where a value for every subset costs less than any preparation.

use super::fixed_count::moves_from;
use crate::board::{Jumps, Point, PointSet};
use crate::rules::Distinct;

/// With this many points there are at most 10! · 9! sequences.
pub const MOST_POINTS: usize = 10;

/// The sequences of `moves` moves on the `empty` points.
pub fn count(jumps: &Jumps, empty: PointSet, moves: usize, distinct: Distinct) -> u64 {
    let renumbered = |set: PointSet| -> PointSet {
        let places = empty.iter().enumerate().filter(|&(_, point)| set.contains(point));
        places.map(|(place, _)| Point::new(place)).collect()
    };
    let neighbours = Vec::from_iter(empty.iter().map(|it| renumbered(jumps.neighbours(it))));
    let (leave, mut total) = (renumbered(jumps.leave()), 0);
    // For each set of empty points, the sequences that lead to it.
    let mut counts = vec![0_u64; 1 << empty.len()];
    counts[(1 << empty.len()) - 1] = 1;
    for index in (0..counts.len()).rev() {
        let (set, here) = (PointSet(index as u64), counts[index]);
        if set.len() + moves == empty.len() {
            total += here;
        } else if here > 0 {
            for to in set - leave {
                counts[set.without(to).0 as usize] +=
                    here * moves_from(neighbours[to.index()] & set, distinct);
            }
        }
    }
    total
}
