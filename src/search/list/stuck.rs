//! Whether play can get stuck, which decides where dead ends lie.
//!
//! Play is stuck when no jump joins an empty point to one that a counter may land on. Every largest
//! set of that kind meets each group, and so can be reached.

use rustc_hash::FxHashMap;

use crate::board::{Jumps, Point, PointSet};
use crate::limits::{StepCounter, Stopped};

/// The most groups that are remembered, which keeps a listing in constant memory.
const REMEMBERED: usize = 1 << 16;

pub struct Stuck<'w> {
    jumps: Jumps,
    /// For connected groups, the most points with no jump between them.
    known: FxHashMap<PointSet, usize>,
    steps: StepCounter<'w>,
}

impl<'w> Stuck<'w> {
    pub fn new(jumps: &Jumps, steps: StepCounter<'w>) -> Self {
        Self { jumps: jumps.clone(), known: FxHashMap::default(), steps }
    }

    /// Whether some play on the `empty` points is stuck after fewer than `moves` moves.
    pub fn within(&mut self, empty: PointSet, moves: usize) -> Result<bool, Stopped> {
        let leave = self.jumps.leave();
        let choice = empty - leave - self.jumps.around(leave);
        let wanted = ((empty - leave).len() + 1).saturating_sub(moves);
        // A greedy choice nearly always settles it.
        let (mut rest, mut chosen) = (choice, 0);
        while let Some(point) = self.loneliest(rest).filter(|_| chosen < wanted) {
            (rest, chosen) = (rest.without(point) - self.jumps.neighbours(point), chosen + 1);
        }
        Ok(moves > 0 && (chosen >= wanted || self.most_apart(choice)? >= wanted))
    }

    fn loneliest(&self, set: PointSet) -> Option<Point> {
        set.iter().min_by_key(|&point| (self.jumps.neighbours(point) & set).len())
    }

    /// A largest set holds the loneliest point or one of its neighbours, or else it could grow.
    fn most_apart(&mut self, set: PointSet) -> Result<usize, Stopped> {
        let Some(group) = self.jumps.groups(set).next() else { return Ok(0) };
        let mut most = self.known.get(&group).copied().unwrap_or(0);
        if let Some(point) = self.loneliest(group).filter(|_| most == 0) {
            self.steps.step()?;
            for chosen in self.jumps.neighbours(point).with(point) & group {
                let rest = group.without(chosen) - self.jumps.neighbours(chosen);
                most = most.max(1 + self.most_apart(rest)?);
            }
            if self.known.len() == REMEMBERED {
                self.known.clear();
            }
            self.known.insert(group, most);
        }
        Ok(most + self.most_apart(set - group)?)
    }
}
