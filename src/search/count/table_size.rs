//! How many sets a forward table would store, found without building it.
//!
//! The table stores the groups that play can cut out with two moves to spare. Each group is
//! described here by deciding, for one neighbour after another, whether it is in or out. Neighbours
//! that lead to no further point need no decision, and are counted in bulk. So this takes a small
//! fraction of the time of the table, and it goes only as far as each question needs.

use super::canon::Canon;
use super::fixed_count::interleavings;
use super::forward::Scope;
use crate::board::{MOST_POINTS, Point, PointSet};
use crate::limits::{StepCounter, Stopped, Watch};

/// A table of more sets than this takes tens of gigabytes, so any other method is the better one.
const MOST_SETS: usize = 1 << 28;

/// The groups that agree with the decisions so far.
#[derive(Clone, Copy)]
struct Decisions {
    inside: PointSet,
    outside: PointSet,
    /// The points inside, and their neighbours.
    near: PointSet,
}

/// A count of a table's sets that is under way.
pub struct TableSize<'w> {
    scope: Scope,
    /// Each point with its twins.
    twins: [PointSet; MOST_POINTS],
    /// The number of groups that share one stored set, for all but a few.
    symmetries: u128,
    groups: u128,
    uncounted: Vec<Decisions>,
    steps: StepCounter<'w>,
}

impl<'w> TableSize<'w> {
    pub fn new(scope: &Scope, canon: &Canon, watch: &'w Watch) -> Self {
        let mut twins = std::array::from_fn(|index| PointSet::only(Point::new(index)));
        for &class in canon.twins() {
            for point in class {
                twins[point.index()] = class;
            }
        }
        // Each group is found from its first point, so all the earlier points are outside it.
        let (mut uncounted, mut outside) = (Vec::new(), PointSet::NONE);
        while let Some(first) = (scope.region - outside).first() {
            let near = scope.jumps.neighbours(first).with(first) & scope.region;
            uncounted.push(Decisions { inside: PointSet::only(first), outside, near });
            outside |= twins[first.index()];
        }
        // The first point has the most groups, and the last entry is counted first.
        uncounted.reverse();
        let (symmetries, steps) = (canon.order() as u128, watch.step_counter());
        Self { scope: scope.clone(), twins, symmetries, groups: 0, uncounted, steps }
    }

    /// As if the table were too large to be built.
    #[cfg(test)]
    pub fn too_large(scope: &Scope, canon: &Canon, watch: &'w Watch) -> Self {
        Self { groups: u128::MAX, ..Self::new(scope, canon, watch) }
    }

    /// Whether the table would store more than this many sets, or too many to be built.
    pub fn exceeds(&mut self, sets: usize) -> Result<bool, Stopped> {
        while self.groups <= sets.min(MOST_SETS) as u128 * self.symmetries {
            let Some(decisions) = self.uncounted.pop() else { return Ok(false) };
            self.steps.step()?;
            self.count_or_decide(decisions);
        }
        Ok(true)
    }

    fn count_or_decide(&mut self, Decisions { inside, outside, near }: Decisions) {
        let Scope { jumps, region, moves, .. } = &self.scope;
        // Each point of the border took a move.
        let border = near & outside;
        let Some(spare) = moves.checked_sub(border.len() + 2) else { return };
        if border.meets(jumps.leave()) {
            return;
        }
        if let (0, Some(point)) = (spare, inside.first()) {
            // No further point can be left out, so at most one group agrees.
            let (_, reached) = jumps.group_of(point, *region - outside);
            self.groups += u128::from(reached & outside == border);
            return;
        }
        let undecided = near - inside - outside;
        let Some(point) = self.next_to_decide(undecided, *region - near) else {
            let all = undecided.len();
            let ways = (0..=spare.min(all)).map(|out| interleavings(out, all - out));
            self.groups += ways.map(u128::from).sum::<u128>();
            return;
        };
        // The table does not tell twins apart, so those inside a group are always the first ones.
        let twins = self.twins[point.index()] & undecided;
        let first = twins.first().unwrap_or(point);
        self.uncounted.push(Decisions { inside, outside: outside | twins, near });
        let near = near | jumps.neighbours(first) & *region;
        self.uncounted.push(Decisions { inside: inside.with(first), outside, near });
    }

    /// Of the points that cannot be counted in bulk, the one with the most `far` neighbours. That
    /// choice leaves many points for the bulk.
    fn next_to_decide(&self, undecided: PointSet, far: PointSet) -> Option<Point> {
        let jumps = &self.scope.jumps;
        let needs_decision = |&point: &Point| {
            jumps.neighbours(point).meets(far)
                || jumps.leave().contains(point)
                || self.twins[point.index()] != PointSet::only(point)
        };
        let candidates = undecided.iter().filter(needs_decision);
        candidates.max_by_key(|&point| (jumps.neighbours(point) & far).len())
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::board::Shape;
    use crate::search::count::forward::Forward;
    use crate::{Board, Distinct};

    #[test]
    fn the_count_is_close_to_what_the_table_stores() {
        let cases = [("grid:3x5", 14), ("grid:4x5", 5), ("ring:40", 30), ("complete:40", 39)];
        for (name, moves) in cases {
            let (board, watch) = (Board::from_name(name).unwrap(), &Watch::new());
            let (jumps, region, distinct) = (board.jumps().clone(), board.all(), Distinct::Moves);
            let canon = Rc::new(Canon::new(Shape::of_jumps(&jumps, region)));
            let scope = Scope { jumps, distinct, region, moves, slack: region.len() - 1 };
            let mut size = TableSize::new(&scope, &canon, watch);
            Forward::build(scope, canon, usize::MAX, watch).unwrap();
            let stored = watch.progress().sets as usize;
            assert_eq!(size.exceeds(stored * 2 / 5), Ok(true), "{name}: {stored}");
            assert_eq!(size.exceeds(stored * 5 / 4), Ok(false), "{name}: {stored}");
        }
    }
}
