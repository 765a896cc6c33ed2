//! One representative for all the sets of points that are alike under symmetry.
//!
//! Twins, which can be exchanged freely, are packed to the front of their class; that alone tames
//! complete and complete bipartite graphs. Then the least image is taken under a subgroup of what
//! remains. Any subgroup is exact: a smaller one only stores more sets.

use super::fixed_count::interleavings;
use super::rough_canon::RoughCanon;
use crate::board::{Jumps, MOST_POINTS, Permutation, Point, PointSet, Shape, Symmetries};
use crate::limits::{Stopped, Watch};

/// Beyond this, trying every symmetry costs more than the smaller table saves.
const SUBGROUP_LIMIT: usize = 1024;
/// Steps allowed for finding symmetries, after which those found so far are used.
const SEARCH_BUDGET: usize = 200_000;

/// Lists of images are padded to a multiple of this, so that vector instructions cover them.
const LANES: usize = 4;

pub struct Canon {
    twins: Vec<PointSet>,
    rough: Option<RoughCanon>,
    order: usize,
    /// The length of a list of images. Spare places repeat a symmetry.
    width: usize,
    /// For each point, its image as a bit under each symmetry.
    point_images: Vec<u64>,
    /// For each byte of a set and each value of that byte, its image under each symmetry.
    byte_images: Vec<u64>,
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
        let order = symmetries.len();
        let width = if order < LANES { order } else { order.next_multiple_of(LANES) };
        let image = |point, map: usize| PointSet::only(symmetries[map % order].apply(point)).0;
        let images_of = |point| (0..width).map(move |map| image(point, map));
        let point_images: Vec<u64> = PointSet::EVERY.iter().flat_map(images_of).collect();
        let rows = 256 * (MOST_POINTS - points.0.leading_zeros() as usize).div_ceil(8).max(1);
        let mut byte_images = vec![0; rows * width];
        for row in (0..rows).filter(|row| row % 256 != 0) {
            let (rest, point) = (row & (row - 1), row / 256 * 8 + row.trailing_zeros() as usize);
            for map in 0..width {
                byte_images[row * width + map] =
                    byte_images[rest * width + map] ^ point_images[point * width + map];
            }
        }
        Self { twins: Vec::new(), rough: None, order, width, point_images, byte_images }
    }

    /// The classes of the points that have the same representative.
    pub fn orbits(&self, mut points: PointSet) -> Vec<PointSet> {
        let (images, mut orbits) = (self.images(), Vec::new());
        let least = |point| images.least(PointSet::only(point));
        while let Some(first) = points.first().map(least) {
            let orbit = points.filter(|point| least(point) == first);
            points -= orbit;
            orbits.push(orbit);
        }
        orbits
    }

    /// The classes of points that can be exchanged freely.
    pub fn twins(&self) -> &[PointSet] {
        &self.twins
    }

    /// The number of symmetries that are tried, once the twins are packed.
    pub fn order(&self) -> usize {
        self.order
    }

    /// Room for the images of one set.
    pub fn images(&self) -> Images<'_> {
        Images { canon: self, set: PointSet::NONE, images: vec![0; self.width] }
    }

    #[inline(always)]
    fn images_of_point(&self, point: Point) -> &[u64] {
        &self.point_images[point.index() * self.width..][..self.width]
    }

    /// The image of a set under each symmetry, by its number.
    ///
    /// One flat loop over the symmetries is vectorised well however the crate is built. Arrays of
    /// lanes are not: without link-time optimisation they make a count nearly three times as slow.
    #[inline(always)]
    fn images_of_set(&self, set: PointSet) -> impl Fn(usize) -> u64 {
        let mut rows = [&self.byte_images[..self.width]; 8];
        for (byte, row) in rows.iter_mut().enumerate() {
            let value = usize::from((set.0 >> (8 * byte)) as u8);
            let index = if value == 0 { 0 } else { 256 * byte + value };
            *row = &self.byte_images[index * self.width..][..self.width];
        }
        let [a, b, c, d, e, f, g, h] = rows;
        #[inline(always)]
        move |map| a[map] ^ b[map] ^ c[map] ^ d[map] ^ e[map] ^ f[map] ^ g[map] ^ h[map]
    }
}

/// All the symmetries of a shape that move none of the `fixed` points, however long that takes.
pub fn exact_symmetries(
    shape: &Shape,
    fixed: PointSet,
    watch: &Watch,
) -> Result<Symmetries, Stopped> {
    let (mut steps, mut outcome) = (watch.step_counter(), watch.check());
    let group = shape.symmetries(fixed, &mut || {
        outcome = outcome.and_then(|()| steps.step());
        outcome.is_ok()
    });
    outcome.map(|()| group)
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
}

impl Images<'_> {
    /// Takes a representative as the set whose subsets will be asked about.
    #[inline(always)]
    pub fn load(&mut self, representative: PointSet) {
        self.set = representative;
        let (width, image) = (self.canon.width, self.canon.images_of_set(representative));
        for (map, stored) in (0..width).zip(&mut self.images[..width]) {
            *stored = image(map);
        }
    }

    /// The representative of any set. It is quickest for one point more or less than the loaded set.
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
        let mut least = u64::MAX;
        let change = PointSet(self.set.0 ^ set.0);
        match change.first() {
            Some(point) if change == PointSet::only(point) => {
                for (image, bit) in self.images.iter().zip(self.canon.images_of_point(point)) {
                    least = least.min(image ^ bit);
                }
            }
            _ => {
                let image = self.canon.images_of_set(set);
                for map in 0..self.canon.width {
                    least = least.min(image(map));
                }
            }
        }
        PointSet(least)
    }

    /// The representative of a set together with one marked point.
    pub fn least_marked(&self, set: PointSet, mark: Point) -> (PointSet, Point) {
        debug_assert!(self.canon.twins.is_empty());
        let images = (0..self.canon.width).map(self.canon.images_of_set(set));
        let pairs = images.zip(self.canon.images_of_point(mark));
        let least = pairs.map(|(image, &mark)| (PointSet(image), PointSet(mark).first())).min();
        least.and_then(|(set, mark)| Some((set, mark?))).unwrap_or((set, mark))
    }

    /// How many sets the loaded representative stands for.
    #[inline(always)]
    pub fn class_size(&self) -> u64 {
        let images = &self.images[..self.canon.order];
        let keeping = images.iter().filter(|&&image| image == self.set.0).count();
        let choices = self
            .canon
            .twins
            .iter()
            .map(|&class| interleavings((class & self.set).len(), (class - self.set).len()));
        choices.product::<u64>() * (self.canon.order / keeping) as u64
    }
}
