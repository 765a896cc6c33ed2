//! What is already proved, in a hash table of fixed size that all threads share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::memory::has_room;
use crate::rules::Point;

/// Enough for wins in four, so that the levels which stop there play alike on every machine.
const SURE_SLOTS: usize = 1 << 13;
/// The most that an entry can hold, which is longer than any search.
const LONGEST: u8 = 0x7f;

/// What is known of one position, in the attacker's moves.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The attacker wins within this many.
    pub wins_within: u8,
    /// The attacker does not win within this many.
    pub safe_within: u8,
    /// The attacker does not win by threats alone within this many.
    pub survives_threats_within: u8,
    /// The move that last succeeded here.
    pub best: Option<Point>,
}

impl Entry {
    pub const UNKNOWN: Self =
        Self { wins_within: LONGEST, safe_within: 0, survives_threats_within: 0, best: None };

    /// Each length takes 7 bits, and the move the 11 above them.
    fn packed(self) -> u64 {
        let best = self.best.map_or(0, |point| point.index() as u64 + 1);
        best << 21
            | u64::from(self.survives_threats_within) << 14
            | u64::from(self.safe_within) << 7
            | u64::from(self.wins_within)
    }

    fn unpacked(bits: u64) -> Self {
        let best = (bits as u32 >> 21).checked_sub(1);
        Self {
            wins_within: bits as u8 & LONGEST,
            safe_within: (bits >> 7) as u8 & LONGEST,
            survives_threats_within: (bits >> 14) as u8 & LONGEST,
            best: best.map(|index| Point::from_index(index as usize)),
        }
    }
}

/// A slot is two words: the entry beside 32 bits of the key, and that word XOR 64 more bits of the
/// key. A slot torn between two threads' writes then matches no key, so no lock is needed.
pub struct ProofCache {
    slots: Vec<[AtomicU64; 2]>,
}

impl ProofCache {
    /// A cache for a search of so many moves: at most 64 MiB, and half of the memory that is left.
    pub fn for_moves(moves: u8) -> Self {
        let mut slots = 1 << (4 * u32::from(moves)).saturating_sub(3).clamp(8, 22);
        while slots > SURE_SLOTS && !has_room(2 * slots * size_of::<[AtomicU64; 2]>()) {
            slots /= 2;
        }
        Self::with_slots(slots)
    }

    /// A cache of one size everywhere, for a search whose answer depends on the work that it takes.
    /// It takes at most 8 MiB.
    pub fn repeatable(moves: u8) -> Self {
        Self::with_slots(1 << (3 * u32::from(moves) + 4).clamp(13, 19))
    }

    fn with_slots(slots: usize) -> Self {
        Self { slots: (0..slots).map(|_| Default::default()).collect() }
    }

    fn slot(&self, key: u128) -> &[AtomicU64; 2] {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }

    pub fn get(&self, key: u128) -> Entry {
        let [data, seal] = self.slot(key).each_ref().map(|word| word.load(Relaxed));
        let matches = data ^ seal == (key >> 64) as u64 && data >> 32 == key as u64 >> 32;
        if matches { Entry::unpacked(data) } else { Entry::UNKNOWN }
    }

    pub fn set(&self, key: u128, entry: Entry) {
        let [data, seal] = self.slot(key);
        let bits = key as u64 >> 32 << 32 | entry.packed();
        data.store(bits, Relaxed);
        seal.store(bits ^ (key >> 64) as u64, Relaxed);
    }
}
