//! One representative for all the sets of points that are alike.
//!
//! It is chosen in up to three steps.
//!
//! 1. Twins, which can be exchanged freely, are packed to the front of their class. That alone
//!    tames complete and complete bipartite graphs.
//! 2. The least image is taken under a subgroup of the symmetries that remain. Any subgroup is
//!    exact: a smaller one only stores more sets.
//! 3. Where leaves are merged, they are packed too. Packing keeps the core, so step 2 then compares
//!    only the cores, and several images are packed only if their cores tie.

use std::sync::Arc;

use super::cores::{Cores, MOST_SYMMETRIES};
use super::image_table::ImageTable;
use super::leaves::{LeafPacking, Merging};
use super::rough_canon::RoughCanon;
use crate::board::{Jumps, Permutation, Point, PointSet, Shape, Symmetries};
use crate::limits::{Stopped, Watch};
use crate::search::count::fixed_count::interleavings;

/// Beyond this, trying every symmetry costs more than the smaller table saves.
const SUBGROUP_LIMIT: usize = MOST_SYMMETRIES;
/// Steps allowed for finding symmetries, after which those found so far are used.
const SEARCH_BUDGET: usize = 200_000;

/// Lists of images are padded to a multiple of this, so that vector instructions cover them.
const LANES: usize = 4;

/// A rule that chooses representatives. Its copies share their tables.
#[derive(Clone)]
pub struct Canon {
    points: PointSet,
    twins: Vec<PointSet>,
    rough: Option<Arc<RoughCanon>>,
    order: usize,
    /// The image of a set under each symmetry. Spare places repeat a symmetry.
    images: Arc<ImageTable<u64>>,
    cores: Option<Arc<Cores>>,
}

impl Canon {
    /// A form in which alike sets always have the same representative.
    pub fn new(shape: Shape) -> Self {
        let (twins, group) = twins_and_group(&shape);
        Self { twins, ..Self::under(&group.subgroup(SUBGROUP_LIMIT), shape.points()) }
    }

    /// A form that makes use of a group of any size. If the group is too large for [`Canon::new`],
    /// it may now and then give alike sets different representatives.
    pub fn rough(jumps: &Jumps, points: PointSet) -> Self {
        let (twins, group) = twins_and_group(&Shape::of_jumps(jumps, points));
        let is_large = group.order > SUBGROUP_LIMIT.into();
        let rough = is_large.then(|| Arc::new(RoughCanon::new(jumps, points, &group)));
        let symmetries = group.subgroup(if is_large { 1 } else { SUBGROUP_LIMIT });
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
        let images = Arc::new(ImageTable::new(points, width, image));
        Self { points, twins: Vec::new(), rough: None, order, images, cores: None }
    }

    /// This form with leaves merged too, if its points have any to merge.
    ///
    /// A rough form merges none, since its choice of symmetry depends on where the leaves are.
    pub fn merging_leaves(&self, jumps: &Jumps, merging: Merging) -> Option<Self> {
        if self.is_rough() {
            return None;
        }
        let packing = LeafPacking::new(jumps, &self.orbits(self.points), merging)?;
        let cores = Cores::new(packing, self.points, &self.images, self.order);
        Some(Self { cores: Some(Arc::new(cores)), ..self.clone() })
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

    /// The points that can be merged as leaves.
    pub fn links(&self) -> PointSet {
        self.cores.as_ref().map_or(PointSet::NONE, |cores| cores.packing.links)
    }

    /// The number of symmetries that are tried, once the twins are packed.
    pub fn order(&self) -> usize {
        self.order
    }

    /// Whether alike sets may get different representatives.
    pub fn is_rough(&self) -> bool {
        self.rough.is_some()
    }

    /// About how many sets with packed twins share the representative of this one, of those that
    /// have none of the `avoided` points.
    pub fn sets_merged_with(&self, set: PointSet, avoided: PointSet) -> f64 {
        if let Some(rough) = &self.rough {
            return rough.sets_merged_with(set);
        }
        let image = self.images.of_set(set);
        let (mut allowed, mut keeping) = (0, 0);
        for image in (0..self.order).map(image).map(PointSet) {
            allowed += u32::from(!image.meets(avoided));
            keeping += u32::from(image == set);
        }
        self.cores.as_ref().map_or(1.0, |cores| cores.packing.arrangements(set))
            * f64::from(allowed.max(keeping))
            / f64::from(keeping)
    }

    /// Room for the images of one set.
    pub fn images(&self) -> Images<'_> {
        Images {
            canon: self,
            set: PointSet::NONE,
            images: vec![0; self.images.width],
            hashes: vec![0; self.cores.as_ref().map_or(0, |cores| cores.hashes.width)],
            has_symmetric_core: true,
        }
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
    /// Where leaves are merged: the hash of each image of the core, and whether the least one ties.
    hashes: Vec<u32>,
    has_symmetric_core: bool,
}

impl Images<'_> {
    /// Takes a representative as the set whose subsets will be asked about.
    #[inline(always)]
    pub fn load(&mut self, representative: PointSet) {
        self.set = representative;
        match &self.canon.cores {
            None => self.canon.images.write(representative, &mut self.images),
            Some(cores) => {
                cores.hashes.write(representative, &mut self.hashes);
                let hashes = &self.hashes[..cores.hashes.width];
                let ties = cores.least(&|map| hashes[map]);
                self.has_symmetric_core = ties.first != ties.last;
            }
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
        match (&self.canon.rough, &self.canon.cores) {
            (Some(rough), _) => rough.representative(set),
            (None, Some(cores)) => self.least_by_core(cores, set),
            (None, None) => self.least_image(set),
        }
    }

    #[inline(always)]
    fn least_image(&self, set: PointSet) -> PointSet {
        let mut least = u64::MAX;
        match only_point(PointSet(self.set.0 ^ set.0)) {
            Some(point) => {
                for (image, bit) in self.images.iter().zip(self.canon.images.of_point(point)) {
                    least = least.min(image ^ bit);
                }
            }
            None => {
                let image = self.canon.images.of_set(set);
                for map in 0..self.canon.images.width {
                    least = least.min(image(map));
                }
            }
        }
        PointSet(least)
    }

    #[inline(always)]
    fn least_by_core(&self, cores: &Cores, set: PointSet) -> PointSet {
        if self.canon.order == 1 {
            return cores.packing.packed(set);
        }
        let (links, width) = (cores.packing.links, cores.hashes.width);
        // A link changes no hash, so one stands in if the core is that of the loaded set.
        let change = PointSet(self.set.0 ^ set.0) - links;
        match if change.is_empty() { links.first() } else { only_point(change) } {
            Some(point) => {
                let (loaded, changes) =
                    (&self.hashes[..width], &cores.hashes.of_point(point)[..width]);
                self.least_packed(
                    cores,
                    set,
                    #[inline(always)]
                    |map| loaded[map] ^ changes[map],
                )
            }
            None => self.least_packed(cores, set, cores.hashes.of_set(set)),
        }
    }

    /// The least packed image of a set, under the symmetries that give its core the least `hash`.
    #[inline(always)]
    fn least_packed(&self, cores: &Cores, set: PointSet, hash: impl Fn(usize) -> u32) -> PointSet {
        let ties = cores.least(&hash);
        let mut least = cores.packing.packed(PointSet(self.canon.images.under(ties.first, set)));
        for map in ties.first + 1..self.canon.order.min(ties.last + 1) {
            if hash(map) == ties.hash {
                least =
                    least.min(cores.packing.packed(PointSet(self.canon.images.under(map, set))));
            }
        }
        least
    }

    /// The leaves of the loaded set that this form merges.
    #[inline(always)]
    pub fn leaves(&self) -> PointSet {
        match &self.canon.cores {
            Some(cores) => cores.packing.places(self.set) & self.set,
            None => PointSet::NONE,
        }
    }

    /// Removes one class of alike leaves from the `leaves` of the loaded set. It returns their
    /// number, and the representative of the set without any one of them.
    #[inline(always)]
    pub fn take_leaves(&self, leaves: &mut PointSet) -> Option<(u64, PointSet)> {
        let (leaf, cores) = (leaves.first()?, self.canon.cores.as_ref()?);
        let fellows = cores.packing.fellows(self.set, leaf) & *leaves;
        *leaves -= fellows;
        // Without the last of them, the core is the same and the others are still packed.
        let rest = self.set.without(Point::new(fellows.0.ilog2() as usize));
        Some((fellows.len() as u64, if self.has_symmetric_core { self.least(rest) } else { rest }))
    }

    /// The representative of a set together with one marked point.
    pub fn least_marked(&self, set: PointSet, mark: Point) -> (PointSet, Point) {
        debug_assert!(self.canon.twins.is_empty());
        let images = (0..self.canon.images.width).map(self.canon.images.of_set(set));
        let pairs = images.zip(self.canon.images.of_point(mark));
        let least = pairs.map(|(image, &mark)| (PointSet(image), PointSet(mark).first())).min();
        least.and_then(|(set, mark)| Some((set, mark?))).unwrap_or((set, mark))
    }

    /// How many sets the loaded representative stands for; `None` where leaves are merged.
    #[inline(always)]
    pub fn class_size(&self) -> Option<u64> {
        if self.canon.cores.is_some() {
            return None;
        }
        let images = &self.images[..self.canon.order];
        let keeping = images.iter().filter(|&&image| image == self.set.0).count();
        let choices = self
            .canon
            .twins
            .iter()
            .map(|&class| interleavings((class & self.set).len(), (class - self.set).len()));
        Some(choices.product::<u64>() * (self.canon.order / keeping) as u64)
    }
}

#[inline(always)]
fn only_point(set: PointSet) -> Option<Point> {
    set.first().filter(|&point| set == PointSet::only(point))
}
