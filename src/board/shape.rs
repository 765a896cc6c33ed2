//! What a symmetry must preserve: a colour for each point and a relation for each pair.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Board, Jumps, MOST_POINTS, Point, PointSet};

/// Points with colours and pairwise relations, and perhaps lines that must go to lines.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(super) points: PointSet,
    pub(super) colours: [usize; MOST_POINTS],
    /// Row-major, [`MOST_POINTS`] wide; the same in both directions.
    relations: Vec<usize>,
    /// Each line in both directions.
    pub(super) lines: FxHashSet<Vec<Point>>,
}

impl Shape {
    /// The jump graph on `points`. Its symmetries keep every count of sequences.
    pub fn of_jumps(jumps: &Jumps, points: PointSet) -> Self {
        let relations = vec![0; MOST_POINTS * MOST_POINTS];
        let bare = Self { points, colours: [0; MOST_POINTS], relations, lines: Default::default() };
        bare.keeping_graph(|point| jumps.neighbours(point))
            .keeping(|point| jumps.leave().contains(point))
    }

    /// The board's own shape. Its symmetries take each line to a line.
    pub fn of_lines(board: &Board) -> Self {
        // How two points lie on shared lines, hashed. A collision only weakens the pruning,
        // since the lines themselves are checked too.
        let mut shared = vec![0_u64; MOST_POINTS * MOST_POINTS];
        let mut lines = FxHashSet::default();
        for line in board.lines() {
            for (i, &a) in line.iter().enumerate() {
                for (j, &b) in line.iter().enumerate() {
                    let margin = i.min(j).min(line.len() - 1 - i.max(j));
                    let key = FxBuildHasher.hash_one((line.len(), i.abs_diff(j), margin));
                    shared[cell(a, b)] = shared[cell(a, b)].wrapping_add(PointSet(key).scrambled());
                }
            }
            lines.extend([line.clone(), line.iter().rev().copied().collect()]);
        }
        let beside = board.beside();
        let shape = Self { lines, ..Self::of_jumps(board.jumps(), board.all()) };
        shape
            .keeping_graph(|point| beside[point.index()])
            .keeping_relation(|a, b| shared[cell(a, b)])
            .keeping(|point| shared[cell(point, point)])
    }

    /// Only points with equal `colour` may now be exchanged.
    pub fn keeping<K: Hash + Eq>(mut self, colour: impl Fn(Point) -> K) -> Self {
        let mut numbers = FxHashMap::default();
        for point in self.points {
            let (old, next) = (&mut self.colours[point.index()], numbers.len());
            *old = *numbers.entry((*old, colour(point))).or_insert(next);
        }
        self
    }

    /// This graph must now be preserved too. Its distances say that, and prune far better.
    pub fn keeping_graph(self, neighbours: impl Fn(Point) -> PointSet) -> Self {
        let mut distances = vec![u8::MAX; MOST_POINTS * MOST_POINTS];
        for origin in self.points {
            let (mut unseen, mut ring, mut distance) = (self.points, PointSet::only(origin), 0);
            while !ring.is_empty() {
                unseen -= ring;
                for point in std::mem::take(&mut ring) {
                    distances[cell(origin, point)] = distance;
                    ring |= neighbours(point) & unseen;
                }
                distance += 1;
            }
        }
        self.keeping_relation(|a, b| distances[cell(a, b)])
    }

    fn keeping_relation<K: Hash + Eq>(mut self, relation: impl Fn(Point, Point) -> K) -> Self {
        let mut numbers = FxHashMap::default();
        for a in self.points {
            for b in self.points {
                let (old, next) = (&mut self.relations[cell(a, b)], numbers.len());
                *old = *numbers.entry((*old, relation(a, b))).or_insert(next);
            }
        }
        self
    }

    pub(super) fn relation(&self, a: Point, b: Point) -> usize {
        self.relations[cell(a, b)]
    }

    /// Splits colours by what each point sees, until nothing more splits. No symmetry is lost.
    pub(super) fn refined(mut self) -> Self {
        loop {
            let view = |a: Point| {
                let seen =
                    self.points.iter().map(|b| (self.relation(a, b), self.colours[b.index()]));
                seen.map(|pair| PointSet(FxBuildHasher.hash_one(pair)).scrambled())
                    .fold(0, u64::wrapping_add)
            };
            let mut views = [0; MOST_POINTS];
            self.points.iter().for_each(|point| views[point.index()] = view(point));
            let before = self.colours;
            self = self.keeping(|point| views[point.index()]);
            if self.colours == before {
                return self;
            }
        }
    }

    pub fn points(&self) -> PointSet {
        self.points
    }

    /// The classes of two or more points that colours and relations cannot tell apart.
    pub fn twins(&self) -> Vec<PointSet> {
        let (mut classes, mut rest) = (Vec::new(), self.points);
        while let Some(a) = rest.first() {
            let class = rest.filter(|b| {
                let mut others = self.points.without(a).without(b).iter();
                self.colours[a.index()] == self.colours[b.index()]
                    && others.all(|other| self.relation(a, other) == self.relation(b, other))
            });
            rest -= class;
            classes.extend((class.len() > 1).then_some(class));
        }
        classes
    }
}

fn cell(a: Point, b: Point) -> usize {
    a.index() * MOST_POINTS + b.index()
}
