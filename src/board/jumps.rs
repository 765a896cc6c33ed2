//! The jump graph as bitsets, which is what every search runs on.

use petgraph::graph::UnGraph;
use petgraph::visit::EdgeRef;

use super::point::{MOST_POINTS, Point, PointSet};

/// For each point, the points that are one move away; and the points where no move may land.
#[derive(Clone, Debug)]
pub struct Jumps {
    neighbours: [PointSet; MOST_POINTS],
    leave: PointSet,
}

impl Jumps {
    pub fn of(graph: &UnGraph<Point, ()>) -> Self {
        let mut neighbours = [PointSet::NONE; MOST_POINTS];
        for edge in graph.edge_references() {
            let (a, b) = (graph[edge.source()], graph[edge.target()]);
            neighbours[a.index()] |= PointSet::only(b);
            neighbours[b.index()] |= PointSet::only(a);
        }
        Self { neighbours, leave: PointSet::NONE }
    }

    /// The same jumps, where exactly these points must stay empty.
    pub fn leaving(&self, leave: PointSet) -> Self {
        Self { leave, ..self.clone() }
    }

    /// The points that must stay empty.
    #[inline(always)]
    pub fn leave(&self) -> PointSet {
        self.leave
    }

    #[inline(always)]
    pub fn neighbours(&self, point: Point) -> PointSet {
        self.neighbours[point.index()]
    }

    /// The points one move away from any point of the set.
    #[inline(always)]
    pub fn around(&self, set: PointSet) -> PointSet {
        // A `fold` is not always inlined, and would then miss the processor's own instructions.
        let mut reached = PointSet::NONE;
        for point in set {
            reached |= self.neighbours(point);
        }
        reached
    }

    /// The points of the set that have a neighbour in it.
    #[inline(always)]
    pub fn live(&self, set: PointSet) -> PointSet {
        self.around(set) & set
    }

    /// The points that a move can land on while these are empty.
    #[inline(always)]
    pub fn landings(&self, empty: PointSet) -> PointSet {
        self.live(empty) - self.leave
    }

    /// The connected groups of the set, in order of their first points.
    #[inline(always)]
    pub fn groups(&self, mut set: PointSet) -> impl Iterator<Item = PointSet> {
        std::iter::from_fn(move || {
            let (group, _) = self.group_of(set.first()?, set);
            set -= group;
            Some(group)
        })
    }

    /// The group of a point within the set, and every point one move from that group.
    #[inline(always)]
    pub fn group_of(&self, point: Point, set: PointSet) -> (PointSet, PointSet) {
        let (mut group, mut near) = (PointSet::only(point), self.neighbours(point));
        while let Some(next) = ((near & set) - group).first() {
            (group, near) = (group.with(next), near | self.neighbours(next));
        }
        (group, near)
    }

    /// The most counters that can still be placed. Each group of empty points keeps those that
    /// must stay empty, or else one, and can be filled down to them by always covering a leaf of
    /// a spanning forest.
    #[inline]
    pub fn capacity(&self, empty: PointSet) -> usize {
        let free = self.groups(empty).filter(|group| !group.meets(self.leave)).count();
        (empty - self.leave).len() - free
    }

    /// The [`capacity`](Self::capacity) if no point had to stay empty.
    pub fn free_capacity(&self, empty: PointSet) -> usize {
        empty.len() - self.groups(empty).count()
    }

    /// The points in order along their jumps, if they form one chain or ring. It begins at
    /// `first`, which in a chain must be an end.
    pub fn chain_from(&self, first: Point, set: PointSet) -> Option<Vec<Point>> {
        let (mut chain, mut rest) = (vec![first], set.without(first));
        while let Some(next) = (self.neighbours(*chain.last()?) & rest).first() {
            rest = rest.without(next);
            chain.push(next);
        }
        let is_thin = set.iter().all(|point| (self.neighbours(point) & set).len() <= 2);
        (is_thin && rest.is_empty()).then_some(chain)
    }
}
