//! One representative for all the sets of points that are alike under symmetry.
//!
//! Twins, which can be exchanged freely, are packed to the front of their class; that alone tames
//! complete and complete bipartite graphs. Then the least image is taken under a subgroup of what
//! remains. Any subgroup is exact: a smaller one only stores more sets.

use num_bigint::BigUint;

use super::tally::interleavings;
use crate::board::{MOST_POINTS, Point, PointSet, Shape};

/// Beyond this, trying every symmetry costs more than the smaller table saves.
const SUBGROUP_LIMIT: usize = 1024;
/// Steps allowed for finding symmetries, after which those found so far are used.
const SEARCH_BUDGET: usize = 200_000;

pub struct Canon {
    twins: Vec<PointSet>,
    order: usize,
    /// For each point, its image as a bit under each symmetry.
    point_images: Vec<u64>,
    /// For each byte of a set and each value of that byte, its image under each symmetry.
    byte_images: Vec<u64>,
}

impl Canon {
    pub fn new(shape: Shape) -> Self {
        let twins = shape.twins();
        // Symmetries that keep the order within each class keep a packed set packed.
        let rank = |point: Point| {
            let class = twins.iter().find(|class| class.contains(point))?;
            class.iter().position(|twin| twin == point)
        };
        Self { twins: twins.clone(), ..Self::without_twins(&shape.keeping(rank)) }
    }

    /// A form that [`Canon::least_marked`] can use.
    pub fn without_twins(shape: &Shape) -> Self {
        let mut budget = 0..SEARCH_BUDGET;
        let group = shape.symmetries(PointSet::NONE, &mut || budget.next().is_some());
        let symmetries = group.subgroup(SUBGROUP_LIMIT);
        let order = symmetries.len();
        let images_of =
            |point| symmetries.iter().map(move |map| PointSet::only(map.apply(point)).0);
        let point_images: Vec<u64> = PointSet::EVERY.iter().flat_map(images_of).collect();
        let bytes = (MOST_POINTS - shape.points().0.leading_zeros() as usize).div_ceil(8);
        let mut byte_images = vec![0; bytes * 256 * order];
        for row in (0..bytes * 256).filter(|row| row % 256 != 0) {
            let (rest, point) = (row & (row - 1), row / 256 * 8 + row.trailing_zeros() as usize);
            for map in 0..order {
                byte_images[row * order + map] =
                    byte_images[rest * order + map] | point_images[point * order + map];
            }
        }
        Self { twins: Vec::new(), order, point_images, byte_images }
    }

    /// Room for the images of one set.
    pub fn images(&self) -> Images<'_> {
        Images {
            canon: self,
            set: PointSet::NONE,
            images: vec![0; self.order],
            spare: vec![0; self.order],
        }
    }

    #[inline(always)]
    fn images_of(&self, point: Point) -> &[u64] {
        &self.point_images[point.index() * self.order..][..self.order]
    }

    #[inline(always)]
    fn fill(&self, set: PointSet, images: &mut [u64]) {
        images.fill(0);
        for (table, byte) in
            self.byte_images.chunks_exact(256 * self.order).zip(set.0.to_le_bytes())
        {
            let row = &table[usize::from(byte) * self.order..][..self.order];
            images.iter_mut().zip(row).for_each(|(image, part)| *image |= part);
        }
    }
}

/// The set with its points moved to the front of each class.
#[inline(always)]
pub fn packed(set: PointSet, classes: impl IntoIterator<Item = PointSet>) -> PointSet {
    classes
        .into_iter()
        .fold(set, |set, class| (set - class) | class.iter().take((set & class).len()).collect())
}

/// The images of one set, from which those of its subsets follow cheaply.
pub struct Images<'c> {
    canon: &'c Canon,
    set: PointSet,
    images: Vec<u64>,
    spare: Vec<u64>,
}

impl Images<'_> {
    /// Takes a representative as the set whose subsets will be asked about.
    #[inline(always)]
    pub fn load(&mut self, representative: PointSet) {
        self.set = representative;
        self.canon.fill(representative, &mut self.images);
    }

    /// The representative of any set. It is quickest for the loaded set less one point.
    #[inline(always)]
    pub fn least(&mut self, set: PointSet) -> PointSet {
        let set = packed(set, self.canon.twins.iter().copied());
        let least = match (self.set - set).first() {
            Some(point) if set == self.set.without(point) => {
                let images = self.images.iter().zip(self.canon.images_of(point));
                images.fold(u64::MAX, |least, (image, bit)| least.min(image ^ bit))
            }
            _ => {
                self.canon.fill(set, &mut self.spare);
                self.spare.iter().fold(u64::MAX, |least, &image| least.min(image))
            }
        };
        PointSet(least)
    }

    /// The representative of a set together with one marked point.
    pub fn least_marked(&mut self, set: PointSet, mark: Point) -> (PointSet, Point) {
        debug_assert!(self.canon.twins.is_empty());
        self.canon.fill(set, &mut self.spare);
        let pairs = self.spare.iter().zip(self.canon.images_of(mark));
        let least = pairs.map(|(&image, &mark)| (PointSet(image), PointSet(mark).first())).min();
        least.and_then(|(set, mark)| Some((set, mark?))).unwrap_or((set, mark))
    }

    /// How many sets the loaded representative stands for.
    pub fn class_size(&self) -> BigUint {
        let keeping = self.images.iter().filter(|&&image| image == self.set.0).count();
        let choices = self
            .canon
            .twins
            .iter()
            .map(|&class| interleavings((class & self.set).len(), (class - self.set).len()));
        choices.product::<BigUint>() * (self.canon.order / keeping)
    }
}
