//! What is left of a covered set when its last landing is taken back.
//!
//! Most of a backward count's time goes here. It does not depend on the width of the numbers, so
//! it is compiled once for each kind of processor, and not again for each width.

use crate::board::PointSet;
use crate::search::count::sets::canon::Images;
use crate::search::count::sets::cuts::Cuts;
use crate::search::count::task::Task;
use crate::search::workers::for_each_processor;

/// A set without its last landing.
#[derive(Clone, Copy)]
pub struct Remainder {
    /// The number of moves that make that landing.
    pub moves: u64,
    /// The representative of its largest group.
    pub largest: PointSet,
    /// The number of points in that group.
    pub size: usize,
    /// All the other groups together.
    pub lesser: PointSet,
}

impl Remainder {
    #[inline(always)]
    fn new(images: &Images, moves: u64, rest: PointSet, largest: PointSet) -> Self {
        Self { moves, largest: images.least(largest), size: largest.len(), lesser: rest - largest }
    }
}

/// The remainders of one set at a time.
pub struct Remainders<'a> {
    task: Task<'a>,
    pub images: Images<'a>,
    cuts: Cuts,
    found: Vec<Remainder>,
}

impl<'a> Remainders<'a> {
    pub fn new(task: Task<'a>) -> Self {
        Self { task, images: task.canon.images(), cuts: Cuts::new(), found: Vec::new() }
    }

    /// Those for every last landing of a connected representative.
    #[inline]
    pub fn of(&mut self, set: PointSet) -> &[Remainder] {
        find(self, set);
        &self.found
    }

    /// The set that is `covered` at the end, split in the same way.
    #[inline]
    pub fn at_end(&self, covered: PointSet) -> Remainder {
        at_end(self, covered)
    }
}

#[inline(always)]
fn largest(groups: impl Iterator<Item = PointSet>) -> PointSet {
    let mut largest = PointSet::NONE;
    for group in groups {
        largest = if group.len() > largest.len() { group } else { largest };
    }
    largest
}

for_each_processor! {
    fn at_end(remainders: &Remainders, covered: PointSet) -> Remainder {
        let largest = largest(remainders.task.jumps.groups(covered));
        Remainder::new(&remainders.images, 1, covered, largest)
    }
}

for_each_processor! {
    fn find(remainders: &mut Remainders, set: PointSet) {
        let Remainders { task, images, cuts, found } = remainders;
        images.load(set);
        found.clear();

        // Each leaf has one start, and alike leaves have the same remainder.
        let leaves = images.leaves();
        let mut untaken = leaves;
        while let Some((moves, largest)) = images.take_leaves(&mut untaken) {
            found.push(Remainder { moves, largest, size: set.len() - 1, lesser: PointSet::NONE });
        }

        // The search for cuts can skip the leaves, which go with the points that they hang from.
        let trunk = set - leaves;
        cuts.find(task.jumps, trunk);
        let lasts = task.last_landings(set) & trunk;
        for last in lasts - cuts.cut_points() {
            let rest = set.without(last);
            let group = rest - (task.jumps.neighbours(last) & leaves);
            found.push(Remainder::new(images, task.last_moves(last, set), rest, group));
        }
        for last in lasts & cuts.cut_points() {
            let mut group = largest(cuts.groups_without(last));
            if !leaves.is_empty() {
                group |= leaves - task.jumps.around(trunk - group);
            }
            found.push(Remainder::new(images, task.last_moves(last, set), set.without(last), group));
        }
    }
}
