//! What is left of a connected set when one point goes, for all its points from one search.

use crate::board::{Jumps, MOST_POINTS, Point, PointSet};

/// The cut points of a connected set, and the pieces that each one cuts off.
pub struct Cuts {
    set: PointSet,
    cut_points: PointSet,
    pieces: [(Point, PointSet); MOST_POINTS],
    piece_count: usize,
    /// For each point on the search path: the points unseen below it, and its subtree's neighbours.
    path: [(Point, PointSet, PointSet); MOST_POINTS],
}

impl Cuts {
    pub fn new() -> Self {
        Self {
            set: PointSet::NONE,
            cut_points: PointSet::NONE,
            pieces: [Default::default(); MOST_POINTS],
            piece_count: 0,
            path: [Default::default(); MOST_POINTS],
        }
    }

    /// In a depth-first tree, a subtree is cut off by its parent exactly when the parent is its
    /// only neighbour among the points seen before it.
    #[inline(always)]
    pub fn find(&mut self, jumps: &Jumps, set: PointSet) {
        let Some(mut point) = set.first() else { return };
        let (mut unseen, mut reach) = (set.without(point), jumps.neighbours(point));
        let (mut depth, mut count, mut cut_points) = (0, 0, PointSet::NONE);
        loop {
            if let Some(child) = (jumps.neighbours(point) & unseen).first() {
                self.path[depth % MOST_POINTS] = (point, unseen, reach);
                (point, unseen, reach) = (child, unseen.without(child), jumps.neighbours(child));
                depth += 1;
            } else if depth > 0 {
                depth -= 1;
                let (parent, unseen_before, parent_reach) = self.path[depth % MOST_POINTS];
                let subtree = unseen_before - unseen;
                let is_cut = (reach & (set - unseen_before) == PointSet::only(parent))
                    & (subtree.with(parent) != set);
                // Written without a branch, which would be mispredicted half the time.
                self.pieces[count % MOST_POINTS] = (parent, subtree);
                count += usize::from(is_cut);
                cut_points |= PointSet(u64::from(is_cut) << parent.index());
                (point, reach) = (parent, reach | parent_reach);
            } else {
                break;
            }
        }
        (self.set, self.cut_points, self.piece_count) = (set, cut_points, count);
    }

    #[inline(always)]
    pub fn cut_points(&self) -> PointSet {
        self.cut_points
    }

    /// The connected groups of the set without `point`.
    #[inline(always)]
    pub fn groups_without(&self, point: Point) -> impl Iterator<Item = PointSet> {
        let count = if self.cut_points.contains(point) { self.piece_count } else { 0 };
        let mut pieces = self.pieces[..count].iter().filter(move |piece| piece.0 == point);
        let mut rest = self.set.without(point);
        std::iter::from_fn(move || {
            let group = pieces.next().map_or(rest, |piece| piece.1);
            rest -= group;
            (!group.is_empty()).then_some(group)
        })
    }
}

#[cfg(test)]
mod tests {
    use petgraph::algo::articulation_points::articulation_points;
    use petgraph::algo::kosaraju_scc;

    use super::*;
    use crate::board::Board;

    #[test]
    fn groups_and_cut_points_are_those_that_petgraph_finds() {
        for (seed, board) in (1..400).zip(
            [
                Board::classic(),
                Board::nine(),
                Board::star(7, 3).unwrap(),
                Board::star(16, 4).unwrap(),
            ]
            .iter()
            .cycle(),
        ) {
            let part = |set: PointSet| {
                board.graph().filter_map(|_, &it| set.contains(it).then_some(it), |_, ()| Some(()))
            };
            let components = |set| {
                let graph = part(set);
                let points =
                    |nodes: &Vec<_>| nodes.iter().map(|&node| graph[node]).collect::<PointSet>();
                kosaraju_scc(&graph).iter().map(points).collect::<std::collections::BTreeSet<_>>()
            };
            let set =
                board.all() & PointSet(PointSet(seed).scrambled() | PointSet(!seed).scrambled());
            assert_eq!(components(set), board.jumps().groups(set).collect());
            for group in components(set) {
                let (mut cuts, graph) = (Cuts::new(), part(group));
                cuts.find(board.jumps(), group);
                assert_eq!(
                    cuts.cut_points(),
                    articulation_points(&graph).iter().map(|&node| graph[node]).collect()
                );
                for point in group {
                    assert_eq!(
                        components(group.without(point)),
                        cuts.groups_without(point).collect()
                    );
                }
            }
        }
    }
}
