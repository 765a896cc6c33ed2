//! What is left of a set when a point goes with all its neighbours, for all its points at once.

use crate::board::{Jumps, MOST_POINTS, Point, PointSet};

/// Removals are followed this many at a time, which compiles to vector instructions.
const LANES: usize = 32;

/// Replaces `parts` with the groups of two or more points in `set` - N[v], for each v in `set`.
///
/// If points must stay empty, then v is no such point or neighbour of one, and its only part is
/// all that they reach, if that is more than themselves.
#[inline(always)]
pub fn far_parts(jumps: &Jumps, set: PointSet, parts: &mut Vec<PointSet>) {
    let leave = jumps.leave();
    let seed = |left: PointSet| {
        if leave.is_empty() { PointSet(left.0 & left.0.wrapping_neg()) } else { leave }
    };
    let (order, count) = outwards(jumps, seed(set), set);
    let mut removed = (set - leave - jumps.around(leave)).iter().peekable();
    parts.clear();
    while removed.peek().is_some() {
        let (mut left, mut lanes) = ([PointSet::NONE; LANES], 0);
        for (left, point) in left.iter_mut().zip(&mut removed) {
            (*left, lanes) = (set.without(point) - jumps.neighbours(point), lanes + 1);
        }
        // A sweep out and back reaches nearly all of the first part; the rest goes group by group.
        let (mut reached, mut live) = (left, [PointSet::NONE; LANES]);
        for first in &mut reached {
            *first = seed(*first);
        }
        for &point in &order[..count] {
            let (bit, near) = (PointSet::only(point), jumps.neighbours(point));
            for lane in 0..LANES {
                reached[lane] |=
                    if reached[lane].meets(bit) { near & left[lane] } else { PointSet::NONE };
                live[lane] |= if left[lane].meets(bit) { near } else { PointSet::NONE };
            }
        }
        for &point in order[..count].iter().rev() {
            let (bit, near) = (PointSet::only(point), jumps.neighbours(point));
            for lane in 0..LANES {
                reached[lane] |=
                    if reached[lane].meets(bit) { near & left[lane] } else { PointSet::NONE };
            }
        }
        for lane in 0..lanes {
            let (mut first, mut rest) = (reached[lane], (left[lane] & live[lane]) - reached[lane]);
            while let Some(point) = rest.first() {
                let (group, near) = jumps.group_of(point, rest);
                rest -= group;
                if near.meets(first) {
                    first |= group;
                } else if leave.is_empty() && group.len() > 1 {
                    parts.push(group);
                }
            }
            if first.len() > leave.len().max(1) {
                parts.push(first);
            }
        }
    }
}

/// The points of the set in order of their distance from the seed, and their number.
#[inline(always)]
fn outwards(jumps: &Jumps, seed: PointSet, set: PointSet) -> ([Point; MOST_POINTS], usize) {
    let (mut order, mut count) = ([Point::default(); MOST_POINTS], 0);
    let (mut ring, mut unseen) = (seed, set);
    while !ring.is_empty() {
        unseen -= ring;
        for point in std::mem::take(&mut ring) {
            (order[count % MOST_POINTS], count) = (point, count + 1);
            ring |= jumps.neighbours(point) & unseen;
        }
    }
    (order, count)
}
