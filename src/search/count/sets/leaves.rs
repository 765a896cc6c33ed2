//! Merging sets that differ only in which points hang from a common neighbour.
//!
//! *Links* are chosen points with two jumps, of which no two are neighbours. The *core* of a set is
//! the set without its links. A link with exactly one neighbour in the core is a *place* of that
//! neighbour, and if it is in the set, it is a *leaf*.
//!
//! ```text
//!     q₁ ─ l₁ ─┐                 If p is in the core and no q is, then l₁, l₂ and l₃ are
//!     q₂ ─ l₂ ─┼─ p ─ …          the places of p. Only the number of its leaves matters,
//!     q₃ ─ l₃ ─┘                 so they are *packed* into its first places.
//! ```
//!
//! Moving a leaf keeps the jumps within the set, and the number of jumps that each point has in
//! all. So it changes neither the set's series nor its cover.

use super::image_table::ImageTable;
use crate::board::{Jumps, MOST_POINTS, Point, PointSet};
use crate::search::count::fixed_count::interleavings;

/// Which links a leaf may be moved between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merging {
    AnyLinks,
    /// Only those that a symmetry maps to one another, so that each leaf stays in its orbit.
    AlikeLinks,
}

/// The links of a region, and the packing of leaves.
pub struct LeafPacking {
    pub links: PointSet,
    jumps: Jumps,
    /// For each link, the links that a leaf there may be moved to if they share a neighbour.
    kinds: [PointSet; MOST_POINTS],
    /// The links beside each point. A link has two ends, so the exclusive or of these over a core
    /// is the set of its places.
    places: ImageTable<u64>,
}

impl LeafPacking {
    /// The packing for a region with these `orbits`; `None` if it would merge next to nothing.
    pub fn new(jumps: &Jumps, orbits: &[PointSet], merging: Merging) -> Option<Self> {
        let region = orbits.iter().fold(PointSet::NONE, |region, &orbit| region | orbit);
        let near = |point| jumps.neighbours(point) & region;
        // A point with only two jumps is in no larger set while both are free for its leaves.
        let hubs = region.filter(|point| near(point).len() > 2);
        let candidates = (jumps.around(hubs) & region).filter(|point| near(point).len() == 2);
        let candidates = candidates - jumps.leave();

        // Whole orbits are chosen, so that the symmetries map links to links.
        let mut chosen = PointSet::NONE;
        for &orbit in orbits.iter().filter(|&&orbit| (orbit - candidates).is_empty()) {
            if !jumps.around(orbit).meets(chosen | orbit) {
                chosen |= orbit;
            }
        }
        let all_kinds = match merging {
            Merging::AnyLinks => vec![chosen],
            Merging::AlikeLinks => orbits.iter().map(|&orbit| orbit & chosen).collect(),
        };
        // A link is of use only if some point has another of its kind.
        let (mut links, mut kinds) = (PointSet::NONE, [PointSet::NONE; MOST_POINTS]);
        for kind in all_kinds {
            kind.iter().for_each(|link| kinds[link.index()] = kind);
            for fan in hubs.iter().map(|hub| near(hub) & kind).filter(|fan| fan.len() > 1) {
                links |= fan;
            }
        }
        (!links.is_empty()).then(|| {
            let places = ImageTable::new(region, 1, |point, _| (near(point) & links).0);
            Self { links, jumps: jumps.clone(), kinds, places }
        })
    }

    /// The places of all the points in the core of a set.
    #[inline(always)]
    pub fn places(&self, set: PointSet) -> PointSet {
        PointSet(self.places.under(0, set - self.links))
    }

    /// The links that a leaf of a set could be moved to, if they are places.
    #[inline(always)]
    pub fn fellows(&self, set: PointSet, leaf: Point) -> PointSet {
        let stem = (self.jumps.neighbours(leaf) & set).first().unwrap_or(leaf);
        self.jumps.neighbours(stem) & self.kinds[leaf.index()]
    }

    /// The set with the leaves of each point in its first places.
    #[inline(always)]
    pub fn packed(&self, set: PointSet) -> PointSet {
        let places = self.places(set);
        let mut free = places;
        for leaf in places & set {
            let PointSet(choices) = self.fellows(set, leaf) & free;
            free -= PointSet(choices & choices.wrapping_neg());
        }
        (set | places) - free
    }

    /// How many sets differ from this one only in the places of their leaves.
    pub fn arrangements(&self, set: PointSet) -> f64 {
        let (mut places, mut arrangements) = (self.places(set), 1.0);
        while let Some(leaf) = (places & set).first() {
            let alike = self.fellows(set, leaf) & places;
            arrangements *= interleavings((alike & set).len(), (alike - set).len()) as f64;
            places -= alike;
        }
        arrangements
    }
}
