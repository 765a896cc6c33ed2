//! What is left of a covered set when its last landing is taken back.
//!
//! Most of a backward count's time goes here. It does not depend on the width of the numbers, so
//! it is compiled once for each kind of processor, and not again for each width.

use super::canon::Images;
use super::covers::Task;
use super::cuts::Cuts;
use crate::board::PointSet;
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

    /// One for each last landing of a connected representative.
    #[inline]
    pub fn of(&mut self, set: PointSet) -> &[Remainder] {
        find(self, set);
        &self.found
    }

    /// The `rest` of the region, once the points that stay empty are chosen.
    pub fn at_end(&self, rest: PointSet) -> Remainder {
        Remainder::new(&self.images, 1, rest, largest(self.task.jumps.groups(rest)))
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
    fn find(remainders: &mut Remainders, set: PointSet) {
        let Remainders { task, images, cuts, found } = remainders;
        cuts.find(task.jumps, set);
        images.load(set);
        found.clear();
        let lasts = task.last_landings(set);
        for last in lasts - cuts.cut_points() {
            let rest = set.without(last);
            found.push(Remainder::new(images, task.last_moves(last, set), rest, rest));
        }
        for last in lasts & cuts.cut_points() {
            let (rest, group) = (set.without(last), largest(cuts.groups_without(last)));
            found.push(Remainder::new(images, task.last_moves(last, set), rest, group));
        }
    }
}
