//! Choosing a symmetry by the core of a set, which packing its leaves does not change.
//!
//! The images of a core are compared by a hash, which fits in one short key with the number of the
//! symmetry. So one minimum finds both. Two images with the same hash merely tie.

use super::image_table::ImageTable;
use super::leaves::LeafPacking;
use crate::board::PointSet;

pub const MOST_SYMMETRIES: usize = 1024;
/// The bits of a key that hold the number of a symmetry. The others hold the hash.
const NUMBER_BITS: u32 = MOST_SYMMETRIES as u32 - 1;
/// Lists of keys are padded to a multiple of this, so that vector instructions cover them.
const LANES: usize = 8;

pub struct Cores {
    pub packing: LeafPacking,
    /// The hash of the image of a set's core, under each symmetry.
    pub hashes: ImageTable<u32>,
    /// The number of each symmetry. A spare place has all bits set, so that it never wins.
    numbers: Vec<u32>,
}

/// The least hash among the images of a core.
pub struct LeastCore {
    pub hash: u32,
    /// The first and the last symmetry that give it.
    pub first: usize,
    pub last: usize,
}

impl Cores {
    /// For sets of these `points`, whose `images` are under so many `symmetries`.
    pub fn new(
        packing: LeafPacking,
        points: PointSet,
        images: &ImageTable<u64>,
        symmetries: usize,
    ) -> Self {
        let width = if symmetries == 1 { 1 } else { symmetries.next_multiple_of(LANES) };
        let hashes = ImageTable::new(points, width, |point, map| {
            let image = PointSet(images.of_point(point)[map % symmetries]) - packing.links;
            (image.scrambled() >> 32) as u32 & !NUMBER_BITS
        });
        let number = |map| if map < symmetries { map as u32 } else { u32::MAX };
        Self { packing, hashes, numbers: (0..width).map(number).collect() }
    }

    /// The least `hash` under any symmetry.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "a loop over iterators is not vectorised")]
    pub fn least(&self, hash: &impl Fn(usize) -> u32) -> LeastCore {
        let numbers = &self.numbers[..self.hashes.width];
        // With its number inverted, the last symmetry of a tie has the least key.
        let (mut first, mut last) = (u32::MAX, u32::MAX);
        for map in 0..self.hashes.width {
            let key = hash(map) | numbers[map];
            first = first.min(key);
            last = last.min(key ^ NUMBER_BITS);
        }
        LeastCore {
            hash: first & !NUMBER_BITS,
            first: (first & NUMBER_BITS) as usize,
            last: (!last & NUMBER_BITS) as usize,
        }
    }
}
