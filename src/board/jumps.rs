//! The jump graph as bitsets, which is what every search runs on.

use petgraph::graph::UnGraph;
use petgraph::visit::EdgeRef;

use super::point::{MOST_POINTS, Point, PointSet};

/// For each point, the points that are one move away.
#[derive(Clone, Debug)]
pub struct Jumps([PointSet; MOST_POINTS]);

impl Jumps {
    pub fn of(graph: &UnGraph<Point, ()>) -> Self {
        let mut neighbours = [PointSet::NONE; MOST_POINTS];
        for edge in graph.edge_references() {
            let (a, b) = (graph[edge.source()], graph[edge.target()]);
            neighbours[a.index()] |= PointSet::only(b);
            neighbours[b.index()] |= PointSet::only(a);
        }
        Self(neighbours)
    }

    #[inline(always)]
    pub fn neighbours(&self, point: Point) -> PointSet {
        self.0[point.index()]
    }

    /// The points one move away from any point of the set.
    #[inline(always)]
    pub fn around(&self, set: PointSet) -> PointSet {
        set.iter().fold(PointSet::NONE, |reached, point| reached | self.neighbours(point))
    }

    /// The points of the set that have a neighbour in it.
    #[inline(always)]
    pub fn live(&self, set: PointSet) -> PointSet {
        self.around(set) & set
    }

    /// The connected groups of the set, in order of their first points.
    #[inline(always)]
    pub fn groups(&self, mut set: PointSet) -> impl Iterator<Item = PointSet> {
        std::iter::from_fn(move || {
            let before = set;
            let mut frontier = PointSet::only(set.first()?);
            while !frontier.is_empty() {
                set -= frontier;
                frontier = self.around(frontier) & set;
            }
            Some(before - set)
        })
    }

    /// The most counters that can still be placed: each group of empty points keeps one empty,
    /// and can be filled down to one by always covering a leaf of a spanning tree.
    #[inline]
    pub fn capacity(&self, empty: PointSet) -> usize {
        empty.len() - self.groups(empty).count()
    }
}
