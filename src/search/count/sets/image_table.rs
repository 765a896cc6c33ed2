//! The image of any set under many maps at once, by looking up its bytes.

use std::ops::BitXor;

use crate::board::{MOST_POINTS, Point, PointSet};

/// Each map gives each point a word, and a set the exclusive or of the words of its points.
pub struct ImageTable<W> {
    /// The number of maps.
    pub width: usize,
    /// The bytes of a set that can hold a point.
    bytes: usize,
    /// For each point, its word under each map.
    by_point: Vec<W>,
    /// For each byte of a set and each value of that byte, its word under each map.
    by_byte: Vec<W>,
}

impl<W: Copy + Default + BitXor<Output = W>> ImageTable<W> {
    /// A table for sets of these `points`.
    pub fn new(points: PointSet, width: usize, word: impl Fn(Point, usize) -> W) -> Self {
        let word = &word;
        let words_of = |point| (0..width).map(move |map| word(point, map));
        let by_point: Vec<W> = PointSet::EVERY.iter().flat_map(words_of).collect();
        let bytes = (MOST_POINTS - points.0.leading_zeros() as usize).div_ceil(8).max(1);
        let rows = 256 * bytes;
        let mut by_byte = vec![W::default(); rows * width];
        for row in (0..rows).filter(|row| row % 256 != 0) {
            let (rest, point) = (row & (row - 1), row / 256 * 8 + row.trailing_zeros() as usize);
            for map in 0..width {
                by_byte[row * width + map] =
                    by_byte[rest * width + map] ^ by_point[point * width + map];
            }
        }
        Self { width, bytes, by_point, by_byte }
    }

    #[inline(always)]
    pub fn of_point(&self, point: Point) -> &[W] {
        &self.by_point[point.index() * self.width..][..self.width]
    }

    /// The word of a set under each map, by the map's number.
    ///
    /// One flat loop over the maps is vectorised well however the crate is built. Arrays of lanes
    /// are not: without link-time optimisation they make a count nearly three times as slow.
    #[inline(always)]
    pub fn of_set(&self, set: PointSet) -> impl Fn(usize) -> W {
        let mut rows = [&self.by_byte[..self.width]; 8];
        for (byte, row) in rows.iter_mut().enumerate() {
            let value = usize::from((set.0 >> (8 * byte)) as u8);
            let index = if value == 0 { 0 } else { 256 * byte + value };
            *row = &self.by_byte[index * self.width..][..self.width];
        }
        let [a, b, c, d, e, f, g, h] = rows;
        #[inline(always)]
        move |map| a[map] ^ b[map] ^ c[map] ^ d[map] ^ e[map] ^ f[map] ^ g[map] ^ h[map]
    }

    /// The word of a set under one map.
    #[inline(always)]
    pub fn under(&self, map: usize, PointSet(mut bits): PointSet) -> W {
        let mut word = W::default();
        for byte in 0..self.bytes {
            word = word ^ self.by_byte[(256 * byte + usize::from(bits as u8)) * self.width + map];
            bits >>= 8;
        }
        word
    }

    /// Writes the word of a set under each map.
    #[inline(always)]
    pub fn write(&self, set: PointSet, words: &mut [W]) {
        let word = self.of_set(set);
        for (map, stored) in (0..self.width).zip(&mut words[..self.width]) {
            *stored = word(map);
        }
    }
}
