//! Shapes along one line, found with bit operations: on one line, or on four at once.
//!
//! Bit `n` of a mask is the line's `n`th point. A shape is marked at its lowest point.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shr};

/// A line's points as bits: `u32` for one line, `u32x4` for the four lines through a point.
pub trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Bits for u32 {}
impl Bits for wide::u32x4 {}

/// A line as one side sees it.
#[derive(Clone, Copy)]
pub struct View<B> {
    pub own: B,
    pub enemy: B,
    pub vacant: B,
}

impl<B: Bits> View<B> {
    /// Windows (five points in a row, free of enemies) with at least 1, 2, 3 and 4 own stones.
    #[inline(always)]
    pub fn windows(self) -> [B; 4] {
        let free = self.own | self.vacant;
        let two_free = free & free >> 1;
        let open = two_free & two_free >> 2 & free >> 4;
        // Two full adders: the count is `ones + 2 * (carry + second_carry)`.
        let (sum, carry) = add(self.own, self.own >> 1, self.own >> 2);
        let (ones, second_carry) = add(sum, self.own >> 3, self.own >> 4);
        let (two, four) = (carry | second_carry, carry & second_carry);
        [(two | ones) & open, two & open, (four | two & ones) & open, four & open]
    }

    /// Enemy pairs that a stone on their low end captures, and those taken from the high end.
    #[inline(always)]
    pub fn captures(self) -> [B; 2] {
        [self.pairs_between(self.vacant, self.own), self.pairs_between(self.own, self.vacant)]
    }

    /// Enemy pairs with both ends vacant.
    #[inline(always)]
    pub fn open_pairs(self) -> B {
        self.pairs_between(self.vacant, self.vacant)
    }

    #[inline(always)]
    fn pairs_between(self, low: B, high: B) -> B {
        low & self.enemy >> 1 & self.enemy >> 2 & high >> 3
    }
}

impl View<u32> {
    /// The vacant points of the `windows`.
    pub fn gaps(self, windows: u32) -> u32 {
        let two = windows | windows << 1;
        (two | two << 2 | windows << 4) & self.vacant
    }

    /// The vacant points that two neighbouring `windows` share: a stone there has room both ways.
    pub fn shared_gaps(self, windows: u32) -> u32 {
        let inner = windows & windows << 1;
        let two = inner | inner << 1;
        (two | two << 2) & self.vacant
    }

    pub fn capturing_points(self) -> u32 {
        let [low, high] = self.captures();
        low | high << 3
    }

    /// The points where a stone threatens a capture.
    pub fn flanks(self) -> u32 {
        self.open_pairs() | self.open_pairs() << 3
    }
}

#[inline(always)]
fn add<B: Bits>(a: B, b: B, c: B) -> (B, B) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}
