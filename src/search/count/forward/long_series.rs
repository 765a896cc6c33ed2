//! A series of whole numbers of any length, for chances, whose factorials outgrow every fixed width.
//!
//! A number is a slice of words, the lowest first. All the entries of a series have the same number
//! of words and lie in one vector, so that no arithmetic allocates.

use std::ops::Range;

use num_bigint::BigUint;

use crate::search::count::fixed_count::WITHIN_BOUND;

pub const WORD_BYTES: usize = size_of::<u64>();

/// Entries by number of moves. Those outside the window count as zero.
#[derive(Default)]
pub struct LongSeries {
    window: Range<usize>,
    /// The words of each entry.
    width: usize,
    words: Vec<u64>,
}

impl LongSeries {
    pub fn window(&self) -> Range<usize> {
        self.window.clone()
    }

    /// Makes every entry zero.
    pub fn clear(&mut self, window: Range<usize>, width: usize) {
        self.words.clear();
        self.words.resize(window.len() * width, 0);
        self.window = window;
        self.width = width;
    }

    /// Makes this number the only entry.
    pub fn set_only(&mut self, moves: usize, number: &[u64]) {
        self.words.clear();
        self.words.extend_from_slice(number);
        self.window = moves..moves + 1;
        self.width = number.len();
    }

    /// Takes the first entries that [`LongSeries::write`] wrote.
    pub fn read(&mut self, bytes: &[u8], window: Range<usize>, width: usize) {
        let (words, _) = bytes[..window.len() * width * WORD_BYTES].as_chunks();
        self.words.clear();
        self.words.extend(words.iter().map(|&word| u64::from_le_bytes(word)));
        self.window = window;
        self.width = width;
    }

    pub fn write(&self, bytes: &mut [u8]) {
        let (places, _) = bytes[..self.words.len() * WORD_BYTES].as_chunks_mut();
        for (place, word) in places.iter_mut().zip(&self.words) {
            *place = word.to_le_bytes();
        }
    }

    /// An entry within the window.
    pub fn exact(&self, moves: usize) -> BigUint {
        let halves = self.entry(moves).iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
        BigUint::new(halves.collect())
    }

    #[inline(always)]
    fn entry(&self, moves: usize) -> &[u64] {
        &self.words[(moves - self.window.start) * self.width..][..self.width]
    }

    /// Adds `factor` times the convolution of two series, after `earlier` other moves.
    /// The `scratch` vector only lends its room.
    pub fn add_product(
        &mut self,
        earlier: usize,
        factor: &[u64],
        short: &Self,
        long: &Self,
        scratch: &mut Vec<u64>,
    ) {
        for moves in short.window() {
            let entry = significant(short.entry(moves));
            if entry.is_empty() {
                continue;
            }
            scratch.clear();
            scratch.resize(entry.len() + factor.len(), 0);
            for (place, &word) in factor.iter().enumerate() {
                add_multiple(&mut scratch[place..], entry, word);
            }
            self.add_shifted(earlier + moves, significant(scratch), long);
        }
    }

    /// Adds `factor` times a series, after `earlier` other moves.
    #[inline]
    pub fn add_shifted(&mut self, earlier: usize, factor: &[u64], other: &Self) {
        let start = self.window.start.max(other.window.start + earlier);
        let end = self.window.end.min(other.window.end + earlier);
        for (place, &word) in factor.iter().enumerate() {
            for moves in start..end {
                let sum = &mut self.words[(moves - self.window.start) * self.width..][..self.width];
                add_multiple(&mut sum[place..], other.entry(moves - earlier), word);
            }
        }
    }
}

/// A number without its leading zeros.
#[inline(always)]
fn significant(mut number: &[u64]) -> &[u64] {
    while let [rest @ .., 0] = number {
        number = rest;
    }
    number
}

/// Adds `factor` times a number to a `sum`, which must have room for the result.
#[inline(always)]
fn add_multiple(sum: &mut [u64], number: &[u64], factor: u64) {
    let shared = sum.len().min(number.len());
    let mut carry = 0;
    for (sum, word) in sum[..shared].iter_mut().zip(&number[..shared]) {
        (*sum, carry) = word.carrying_mul_add(factor, carry, *sum);
    }
    for sum in &mut sum[shared..] {
        let (word, overflowed) = sum.overflowing_add(carry);
        (*sum, carry) = (word, u64::from(overflowed));
    }
    assert!(carry == 0 && significant(&number[shared..]).is_empty(), "{WITHIN_BOUND}");
}
