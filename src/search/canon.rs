//! One representative for all the sets of points that are alike under symmetry.
//!
//! Twins, which can be exchanged freely, are packed to the front of their class; that alone tames
//! complete and complete bipartite graphs. Then the least image is taken under a subgroup of what
//! remains. Any subgroup is exact: a smaller one only stores more sets.

use std::array::from_fn;

use num_bigint::BigUint;

use super::fixed_count::interleavings;
use super::rough_canon::RoughCanon;
use crate::board::{Jumps, MOST_POINTS, Permutation, Point, PointSet, Shape, Symmetries};

/// Beyond this, trying every symmetry costs more than the smaller table saves.
const SUBGROUP_LIMIT: usize = 1024;
/// Steps allowed for finding symmetries, after which those found so far are used.
const SEARCH_BUDGET: usize = 200_000;

/// Images are worked on this many at a time, which compiles to vector instructions.
const LANES: usize = 4;
type Lanes = [u64; LANES];

pub struct Canon {
    twins: Vec<PointSet>,
    rough: Option<RoughCanon>,
    order: usize,
    /// [`Lanes`] for one set's images. Spare lanes repeat a symmetry.
    width: usize,
    /// For each point, its image as a bit under each symmetry.
    point_images: Vec<Lanes>,
    /// For each [`Lanes`] of symmetries, each byte of a set and each value of that byte, its images.
    byte_images: Vec<Vec<[Lanes; 256]>>,
}

impl Canon {
    /// A form in which alike sets always have the same representative.
    pub fn new(shape: Shape) -> Self {
        let (twins, group) = twins_and_group(&shape);
        Self { twins, ..Self::under(&group.subgroup(SUBGROUP_LIMIT), shape.points()) }
    }

    /// A form that may now and then give alike sets different representatives, and in return
    /// makes use of a group of any size.
    pub fn rough(jumps: &Jumps, points: PointSet) -> Self {
        let (twins, group) = twins_and_group(&Shape::of_jumps(jumps, points));
        let rough =
            (group.order > SUBGROUP_LIMIT.into()).then(|| RoughCanon::new(jumps, points, &group));
        let symmetries = group.subgroup(if rough.is_some() { 1 } else { SUBGROUP_LIMIT });
        Self { twins, rough, ..Self::under(&symmetries, points) }
    }

    /// A form that [`Images::least_marked`] can use.
    pub fn without_twins(shape: &Shape) -> Self {
        Self::under(&found_within_budget(shape).subgroup(SUBGROUP_LIMIT), shape.points())
    }

    fn under(symmetries: &[Permutation], points: PointSet) -> Self {
        let (order, width) = (symmetries.len(), symmetries.len().div_ceil(LANES));
        let image = |point, map: usize| PointSet::only(symmetries[map % order].apply(point)).0;
        let images_of =
            |point| (0..width).map(move |at| from_fn(|lane| image(point, at * LANES + lane)));
        let point_images: Vec<Lanes> = PointSet::EVERY.iter().flat_map(images_of).collect();
        let bytes = (MOST_POINTS - points.0.leading_zeros() as usize).div_ceil(8);
        let mut byte_images = vec![vec![[[0; LANES]; 256]; bytes]; width];
        for (at, tables) in byte_images.iter_mut().enumerate() {
            for (byte, table) in tables.iter_mut().enumerate() {
                for value in 1..256_usize {
                    let point = byte * 8 + value.trailing_zeros() as usize;
                    table[value] =
                        toggled(table[value & (value - 1)], point_images[point * width + at]);
                }
            }
        }
        Self { twins: Vec::new(), rough: None, order, width, point_images, byte_images }
    }

    /// Room for the images of one set.
    pub fn images(&self) -> Images<'_> {
        Images { canon: self, set: PointSet::NONE, images: vec![[0; LANES]; self.width] }
    }

    #[inline(always)]
    fn images_of_point(&self, point: Point) -> &[Lanes] {
        &self.point_images[point.index() * self.width..][..self.width]
    }

    #[inline(always)]
    fn images_of_set(&self, set: PointSet, at: usize) -> Lanes {
        let mut images = [0; LANES];
        for (byte, table) in self.byte_images[at].iter().enumerate().take(8) {
            images = toggled(images, table[usize::from((set.0 >> (8 * byte)) as u8)]);
        }
        images
    }
}

fn found_within_budget(shape: &Shape) -> Symmetries {
    let mut budget = 0..SEARCH_BUDGET;
    shape.symmetries(PointSet::NONE, &mut || budget.next().is_some())
}

/// The twin classes, and the symmetries that keep the order within each, so keep a set packed.
fn twins_and_group(shape: &Shape) -> (Vec<PointSet>, Symmetries) {
    let twins = shape.twins();
    let rank = |point: Point| {
        let class = twins.iter().find(|class| class.contains(point))?;
        class.iter().position(|twin| twin == point)
    };
    let group = found_within_budget(&shape.clone().keeping(rank));
    (twins, group)
}

#[inline(always)]
fn toggled(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| a[lane] ^ b[lane])
}

#[inline(always)]
fn lesser(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| a[lane].min(b[lane]))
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
    images: Vec<Lanes>,
}

impl Images<'_> {
    /// Takes a representative as the set whose subsets will be asked about.
    #[inline(always)]
    pub fn load(&mut self, representative: PointSet) {
        self.set = representative;
        for (at, images) in self.images.iter_mut().enumerate() {
            *images = self.canon.images_of_set(representative, at);
        }
    }

    /// The representative of any set. It is quickest for the loaded set less one point.
    #[inline(always)]
    pub fn least(&self, set: PointSet) -> PointSet {
        let set = if self.canon.twins.is_empty() {
            set
        } else {
            packed(set, self.canon.twins.iter().copied())
        };
        if let Some(rough) = &self.canon.rough {
            return rough.representative(set);
        }
        let mut least = [u64::MAX; LANES];
        match (self.set - set).first() {
            Some(point) if set == self.set.without(point) => {
                for (&images, &bits) in self.images.iter().zip(self.canon.images_of_point(point)) {
                    least = lesser(least, toggled(images, bits));
                }
            }
            _ => {
                for at in 0..self.canon.width {
                    least = lesser(least, self.canon.images_of_set(set, at));
                }
            }
        }
        PointSet(least.into_iter().fold(u64::MAX, u64::min))
    }

    /// The representative of a set together with one marked point.
    pub fn least_marked(&self, set: PointSet, mark: Point) -> (PointSet, Point) {
        debug_assert!(self.canon.twins.is_empty());
        let images = (0..self.canon.width).flat_map(|at| self.canon.images_of_set(set, at));
        let pairs = images.zip(self.canon.images_of_point(mark).as_flattened());
        let least = pairs.map(|(image, &mark)| (PointSet(image), PointSet(mark).first())).min();
        least.and_then(|(set, mark)| Some((set, mark?))).unwrap_or((set, mark))
    }

    /// How many sets the loaded representative stands for.
    pub fn class_size(&self) -> BigUint {
        let images = &self.images.as_flattened()[..self.canon.order];
        let keeping = images.iter().filter(|&&image| image == self.set.0).count();
        let choices = self
            .canon
            .twins
            .iter()
            .map(|&class| interleavings((class & self.set).len(), (class - self.set).len()));
        choices.product::<BigUint>() * (self.canon.order / keeping)
    }
}
