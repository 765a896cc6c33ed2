//! Points, and sets of points in one machine word.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// The most points on a board: one for each bit of a [`PointSet`].
pub const MOST_POINTS: usize = 64;

/// A point of a [`Board`](crate::Board). Points compare in the board's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    #[inline(always)]
    pub(crate) const fn new(index: usize) -> Self {
        debug_assert!(index < MOST_POINTS);
        Self(index as u8)
    }

    /// The point's place in the board's order, from 0.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, and spares every table its bounds check.
        self.0 as usize % MOST_POINTS
    }
}

/// A set of points: bit `i` stands for the point with index `i`. Iterates in the board's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PointSet(pub u64);

impl PointSet {
    pub const NONE: Self = Self(0);
    pub const EVERY: Self = Self(u64::MAX);

    /// The first `count` points.
    pub fn first_n(count: usize) -> Self {
        Self(u64::MAX.checked_shr((MOST_POINTS - count) as u32).unwrap_or(0))
    }

    #[inline(always)]
    pub const fn only(point: Point) -> Self {
        Self(1 << point.index())
    }

    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.index() & 1 == 1
    }

    #[inline(always)]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub const fn with(self, point: Point) -> Self {
        Self(self.0 | Self::only(point).0)
    }

    #[inline(always)]
    pub const fn without(self, point: Point) -> Self {
        Self(self.0 & !Self::only(point).0)
    }

    #[inline(always)]
    pub fn first(self) -> Option<Point> {
        (self.0 != 0).then(|| Point::new(self.0.trailing_zeros() as usize))
    }

    #[inline(always)]
    pub fn iter(self) -> Points {
        Points(self)
    }

    /// The points of the set that pass the test.
    #[inline(always)]
    pub fn filter(self, mut keep: impl FnMut(Point) -> bool) -> Self {
        self.iter().filter(|&point| keep(point)).collect()
    }

    /// Well-mixed bits for hash tables; the high ones are the best.
    #[inline(always)]
    pub const fn scrambled(self) -> u64 {
        let mixed = self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

/// The points of a set, lowest first.
#[derive(Clone, Debug)]
pub struct Points(PointSet);

impl Iterator for Points {
    type Item = Point;

    #[inline(always)]
    fn next(&mut self) -> Option<Point> {
        let point = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(point)
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline(always)]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl FromIterator<Point> for PointSet {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PointSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for PointSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for PointSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for PointSet {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
