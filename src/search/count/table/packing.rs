//! A series as bytes. Each entry takes only as many as its own bound needs.

use ruint::Uint;

use super::scope::Scope;
use crate::search::count::fixed_count::{WITHIN_BOUND, bits_by_moves};

/// Entries are read and written as whole numbers, so the bytes of the widest must follow a series.
pub const PADDING: usize = size_of::<Uint<640, 10>>();

/// Where the entries lie in the series of the groups of one size.
#[derive(Default)]
pub struct Packing {
    /// The offset and the length of each entry in the widest window.
    entries: Vec<(u16, u8)>,
    pub bytes: usize,
    /// Enough for any count in such a group.
    pub bits: u64,
}

impl Packing {
    pub fn new(scope: &Scope, size: usize) -> Self {
        let window = scope.widest_window(size);
        let mut packing = Self::default();
        let bounds = bits_by_moves(&scope.jumps, scope.region, size, scope.distinct);
        for (moves, bits) in (0..window.end).zip(bounds) {
            packing.bits = packing.bits.max(bits);
            if window.contains(&moves) {
                packing.entries.push((packing.bytes as u16, bits.div_ceil(8) as u8));
                packing.bytes += bits.div_ceil(8) as usize;
            }
        }
        packing
    }

    /// Fills `values` with the first entries of a series.
    #[inline(always)]
    pub fn read<const BITS: usize, const LIMBS: usize>(
        &self,
        series: &[u8],
        values: &mut [Uint<BITS, LIMBS>],
    ) {
        for (value, &(offset, length)) in values.iter_mut().zip(&self.entries) {
            *value = number(&series[offset.into()..]) & mask(length);
        }
    }

    /// Writes the first entries of a series. It may clear bytes after them.
    #[inline(always)]
    pub fn write<const BITS: usize, const LIMBS: usize>(
        &self,
        values: &[Uint<BITS, LIMBS>],
        series: &mut [u8],
    ) {
        for (&value, &(offset, length)) in values.iter().zip(&self.entries) {
            assert!(value & mask(length) == value, "{WITHIN_BOUND}");
            let (limbs, _) = series[offset.into()..][..8 * LIMBS].as_chunks_mut();
            for (bytes, limb) in limbs.iter_mut().zip(value.as_limbs()) {
                *bytes = limb.to_le_bytes();
            }
        }
    }
}

#[inline(always)]
fn number<const BITS: usize, const LIMBS: usize>(bytes: &[u8]) -> Uint<BITS, LIMBS> {
    let (limbs, _) = bytes[..8 * LIMBS].as_chunks();
    Uint::from_limbs(std::array::from_fn(|index| u64::from_le_bytes(limbs[index])))
}

/// Ones in the lowest `length` bytes.
#[inline(always)]
fn mask<const BITS: usize, const LIMBS: usize>(length: u8) -> Uint<BITS, LIMBS> {
    static ONES_THEN_ZEROS: [[u8; 256]; 2] = [[u8::MAX; 256], [0; 256]];
    number(&ONES_THEN_ZEROS.as_flattened()[256 - usize::from(length)..])
}
