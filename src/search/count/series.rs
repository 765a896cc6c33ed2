//! The counts of one position, as they are handed from an engine to its user.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::fixed_count::interleavings;

/// The numbers of sequences of 0, 1, 2… moves. Entries that were not asked for may be zero.
#[derive(Clone, Default)]
pub struct Series(pub Vec<BigUint>);

impl Series {
    /// The series whose entries for these `moves` are given by `count`.
    pub fn of(moves: RangeInclusive<usize>, count: impl FnMut(usize) -> BigUint) -> Self {
        let unasked = std::iter::repeat_n(BigUint::ZERO, *moves.start());
        Self(unasked.chain(moves.map(count)).collect())
    }

    pub fn get(&self, moves: usize) -> BigUint {
        self.0.get(moves).cloned().unwrap_or_default()
    }

    /// The series of two separate parts of a position together.
    pub fn interleaved(&self, other: &Self, moves: RangeInclusive<usize>) -> Self {
        Self::of(moves, |moves| {
            let term = |(here, count): (usize, &BigUint)| {
                let there = moves.checked_sub(here)?;
                Some(count * other.0.get(there)? * interleavings(here, there))
            };
            self.0.iter().enumerate().filter_map(term).sum()
        })
    }
}
