//! Fixed-width exact numbers, chosen from a proven bound and checked on every operation.

use std::sync::LazyLock;

use num_bigint::BigUint;
use ruint::Uint;

use crate::board::{Jumps, MOST_POINTS, PointSet};
use crate::rules::Distinct;

pub const WITHIN_BOUND: &str = "a count never exceeds its proven bound";

/// A count that cannot wrap.
pub trait FixedCount: Copy + Default + PartialEq + Send + Sync + 'static {
    fn of(value: u64) -> Self;
    /// The count as one word, if it fits.
    fn word(self) -> Option<u64>;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn scaled(self, factor: u64) -> Self;
    fn exact(self) -> BigUint;
}

impl<const BITS: usize, const LIMBS: usize> FixedCount for Uint<BITS, LIMBS> {
    #[inline(always)]
    fn of(value: u64) -> Self {
        Self::from_limbs(std::array::from_fn(|limb| if limb == 0 { value } else { 0 }))
    }

    #[inline(always)]
    fn word(self) -> Option<u64> {
        let (&low, high) = self.as_limbs().split_first()?;
        high.iter().all(|&limb| limb == 0).then_some(low)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.checked_add(other).expect(WITHIN_BOUND)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        match other.word() {
            Some(word) => self.scaled(word),
            None => self.checked_mul(other).expect(WITHIN_BOUND),
        }
    }

    #[inline(always)]
    fn scaled(self, factor: u64) -> Self {
        let (mut limbs, mut carry) = (self.into_limbs(), 0);
        for limb in &mut limbs {
            (*limb, carry) = limb.carrying_mul(factor, carry);
        }
        assert!(carry == 0, "{WITHIN_BOUND}");
        Self::from_limbs(limbs)
    }

    fn exact(self) -> BigUint {
        self.into()
    }
}

/// Evaluates `$work` with `$count` as the narrowest [`FixedCount`] of at least `$bits` bits.
macro_rules! with_fixed_count {
    ($bits:expr, $count:ident => $work:expr) => {
        match $bits {
            ..=64 => {
                type $count = ruint::Uint<64, 1>;
                $work
            }
            65..=128 => {
                type $count = ruint::Uint<128, 2>;
                $work
            }
            129..=192 => {
                type $count = ruint::Uint<192, 3>;
                $work
            }
            193..=256 => {
                type $count = ruint::Uint<256, 4>;
                $work
            }
            257..=320 => {
                type $count = ruint::Uint<320, 5>;
                $work
            }
            // Even the complete graph on 64 points is bounded by 2^612.
            _ => {
                type $count = ruint::Uint<640, 10>;
                $work
            }
        }
    };
}
pub(super) use with_fixed_count;

/// The words of the [`FixedCount`] that is chosen for so many bits.
pub fn words_for(bits: u64) -> usize {
    with_fixed_count!(bits, T => T::LIMBS)
}

/// Enough bits for the number of sequences of up to `moves` moves within `empty`.
pub fn bits_needed(jumps: &Jumps, empty: PointSet, moves: usize, distinct: Distinct) -> u64 {
    bits_by_moves(jumps, empty, empty.len(), distinct).take(moves + 1).fold(0, u64::max)
}

/// Enough bits for the sequences of 0, 1, 2… moves within any `size` of the `empty` points.
///
/// There are at most n!/(n-k)! orders of k landings. Each landing has as many starts as it has
/// edges left, and uses those edges up, so the product of these numbers is at most (edges/k)^k.
pub fn bits_by_moves(
    jumps: &Jumps,
    empty: PointSet,
    size: usize,
    distinct: Distinct,
) -> impl Iterator<Item = u64> {
    let degree = |point| (jumps.neighbours(point) & empty).len().min(size.saturating_sub(1));
    let mut degrees = Vec::from_iter(empty.iter().map(degree));
    degrees.sort_unstable_by(|a, b| b.cmp(a));
    let edges = degrees.iter().take(size).sum::<usize>() / 2;
    let (widest, mut orders) = (degrees.first().copied().unwrap_or(0), 0.0);
    let bits = (1..=size).map(move |k| {
        orders += ((size + 1 - k) as f64).log2();
        let starts = match distinct {
            Distinct::Moves => (edges as f64 / k as f64).min(widest as f64).max(1.0),
            Distinct::Landings => 1.0,
        };
        orders + k as f64 * starts.log2()
    });
    // One bit more covers any rounding above.
    [0.0].into_iter().chain(bits).map(|bits| bits as u64 + 2)
}

/// The number of moves onto a point that has these empty neighbours.
#[inline(always)]
pub fn moves_from(starts: PointSet, distinct: Distinct) -> u64 {
    match distinct {
        Distinct::Moves => starts.len() as u64,
        Distinct::Landings => u64::from(!starts.is_empty()),
    }
}

/// The ways to interleave `a` moves with `b` others, for `a + b` up to 64.
#[inline(always)]
pub fn interleavings(a: usize, b: usize) -> u64 {
    pascal()[a][b]
}

/// All the [`interleavings`], for a loop that needs many.
#[inline(always)]
pub fn pascal() -> &'static [[u64; MOST_POINTS + 1]] {
    static PASCAL: LazyLock<Vec<[u64; MOST_POINTS + 1]>> = LazyLock::new(|| {
        let mut table = vec![[1; MOST_POINTS + 1]; MOST_POINTS + 1];
        for a in 1..MOST_POINTS {
            for b in 1..=MOST_POINTS - a {
                table[a][b] = table[a - 1][b] + table[a][b - 1];
            }
        }
        table
    });
    &PASCAL
}
