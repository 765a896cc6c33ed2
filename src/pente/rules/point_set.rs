//! Sets of points, one bit each.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Point, SIZE};

const WORDS: usize = Point::INDICES / 64;

/// A set of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; WORDS]);

impl PointSet {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = {
        let (mut all, mut count) = (Self::EMPTY, 0);
        while let Some(point) = Point::new(count % SIZE, count / SIZE) {
            all.insert(point);
            count += 1;
        }
        all
    };

    pub const fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    pub fn remove(&mut self, point: Point) {
        self.0[point.index() / 64] &= !(1 << (point.index() % 64));
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn first(&self) -> Option<Point> {
        self.iter().next()
    }

    /// The points in order of index.
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        let (words, mut at) = (self.0, 0);
        let mut word = words[0];
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *words.get(at)?;
            }
            let point = Point::from_index(at * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
            Some(point)
        })
    }

    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|at| operation(self.0[at], other.0[at])))
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::EMPTY;
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for PointSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}
