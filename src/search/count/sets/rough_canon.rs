//! A near-canonical form under a group that is far too large to try element by element.
//!
//! The group's base points are filled one after another, each from the point that comes first by
//! a colouring of the set which no symmetry changes. The result is always a true image of the set.
//! Ties can leave alike sets with different images, which costs table space and never exactness.

use crate::board::{Jumps, MOST_POINTS, Permutation, Point, PointSet, Symmetries};

type Colours = [u64; MOST_POINTS];
/// The points that one base point can go to while the earlier ones stay, and how.
type Level = Vec<(Point, Permutation)>;

pub struct RoughCanon {
    jumps: Jumps,
    points: PointSet,
    levels: Vec<Level>,
}

fn mixed(value: u64) -> u64 {
    PointSet(value).scrambled().rotate_left(29)
}

impl RoughCanon {
    pub fn new(jumps: &Jumps, points: PointSet, group: &Symmetries) -> Self {
        Self { jumps: jumps.clone(), points, levels: group.transversals() }
    }

    #[inline(always)]
    fn with_neighbours(&self, colours: &Colours, point: Point) -> u64 {
        let neighbours = (self.jumps.neighbours(point) & self.points).iter();
        mixed(
            neighbours.fold(mixed(colours[point.index()]), |sum, it| {
                sum.wrapping_add(colours[it.index()])
            }),
        )
    }

    #[inline(never)]
    pub fn representative(&self, set: PointSet) -> PointSet {
        let source = self.source(set, |_, _, _| ());
        self.points.filter(|point| set.contains(source.apply(point)))
    }

    /// About how many sets have the same representative. Points that tie for a base point are
    /// nearly always alike within the set, so they give no further image.
    pub fn sets_merged_with(&self, set: PointSet) -> f64 {
        let mut images = 1.0;
        self.source(set, |level, key, chosen| {
            let ties = level.iter().filter(|(point, _)| key(*point) == key(chosen)).count();
            images *= level.len() as f64 / ties as f64;
        });
        images
    }

    /// The symmetry by which point `p` of the representative shows point `source.apply(p)` of the
    /// set. `on_choice` hears of each level, of the key of its points, and of the point chosen.
    #[inline(always)]
    fn source(
        &self,
        set: PointSet,
        mut on_choice: impl FnMut(&Level, &dyn Fn(Point) -> u64, Point),
    ) -> Permutation {
        let (mut plain, mut colours) = ([0; MOST_POINTS], [0; MOST_POINTS]);
        for point in self.points {
            let neighbours = (self.jumps.neighbours(point) & set).len() as u64;
            plain[point.index()] = mixed(2 * neighbours + u64::from(set.contains(point)) + 1);
        }
        self.points
            .iter()
            .for_each(|point| colours[point.index()] = self.with_neighbours(&plain, point));
        let mut source = Permutation::identity();
        for (depth, level) in (1..).zip(&self.levels) {
            let key = |point| self.with_neighbours(&colours, source.apply(point));
            let Some((point, way)) = level.iter().min_by_key(|(point, _)| key(*point)) else {
                continue;
            };
            on_choice(level, &key, *point);
            // Marking the choice's neighbours breaks later ties in step with this one.
            for near in self.jumps.neighbours(source.apply(*point)) {
                colours[near.index()] = mixed(colours[near.index()] ^ depth);
            }
            source = way.then(&source);
        }
        source
    }
}
