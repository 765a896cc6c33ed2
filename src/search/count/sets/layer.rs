//! The table of stored sets: one layer for each size, split into shards that threads fill at once.
//!
//! It is a plain open-addressing table because, unlike a general map, that lets a batch of sets
//! fetch their slots from memory together. Those fetches are most of the cost of a large count.

use std::hint::black_box;
use std::sync::Mutex;

use crate::board::PointSet;
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::search::workers::lock;

const SHARD_BITS: u32 = 6;
const SHARDS: usize = 1 << SHARD_BITS;
const BATCH: usize = 128;

#[inline(always)]
pub fn shard_of(set: PointSet) -> usize {
    (set.scrambled() >> (64 - SHARD_BITS)) as usize
}

/// What is stored with a set.
pub trait Value: Copy + Default + Send {}

impl<V: Copy + Default + Send> Value for V {}

/// A hash table from non-empty sets to values.
pub struct Shard<'w, V> {
    slots: Vec<(PointSet, V)>,
    len: usize,
    memory: MemoryReservation<'w>,
}

impl<V: Value> Shard<'_, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn entries(&mut self) -> impl Iterator<Item = &mut (PointSet, V)> {
        self.slots.iter_mut().filter(|slot| !slot.0.is_empty())
    }

    #[inline(always)]
    fn home(&self, set: PointSet) -> usize {
        ((u128::from(set.scrambled() << SHARD_BITS) * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot where the search for a set begins.
    #[inline(always)]
    pub fn first_try(&self, set: PointSet) -> &PointSet {
        &self.slots[self.home(set)].0
    }

    /// The slot that holds the set, or the free one where it belongs.
    #[inline(always)]
    fn place(&self, set: PointSet) -> usize {
        let mut index = self.home(set);
        while self.slots[index].0 != set && !self.slots[index].0.is_empty() {
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
        index
    }

    #[inline(always)]
    pub fn get(&self, set: PointSet) -> Option<V> {
        let slot = if self.slots.is_empty() { return None } else { self.slots[self.place(set)] };
        (slot.0 == set).then_some(slot.1)
    }

    fn add_all(
        &mut self,
        batch: &[(PointSet, V)],
        mut merge: impl FnMut(PointSet, &mut V, V),
    ) -> Result<(), Stopped> {
        let needed = self.len + batch.len();
        if needed * 3 > self.slots.len() * 2 {
            self.grow(needed * 3)?;
        }
        // These loads do not depend on one another, so their cache misses overlap.
        black_box(batch.iter().fold(0, |sum, &(set, _)| sum ^ self.first_try(set).0));
        for &(set, value) in batch {
            let index = self.place(set);
            let slot = &mut self.slots[index];
            self.len += usize::from(slot.0.is_empty());
            slot.0 = set;
            merge(set, &mut slot.1, value);
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, slots: usize) -> Result<(), Stopped> {
        let slot_bytes = size_of::<(PointSet, V)>();
        self.memory.resize((slots + self.slots.len()) * slot_bytes)?;
        let larger = self.memory.filled(slots, Default::default())?;
        for slot in std::mem::replace(&mut self.slots, larger) {
            if !slot.0.is_empty() {
                let index = self.place(slot.0);
                self.slots[index] = slot;
            }
        }
        self.memory.resize(slots * slot_bytes)
    }
}

/// The layers that are still being filled, by the size of their sets.
pub struct Layers<'w, V> {
    shards: Vec<Mutex<Shard<'w, V>>>,
    watch: &'w Watch,
}

impl<'w, V: Value> Layers<'w, V> {
    pub fn new(largest: usize, watch: &'w Watch) -> Self {
        let shards = (0..(largest + 1) * SHARDS).map(|_| Mutex::new(Self::no_sets(watch)));
        Self { shards: shards.collect(), watch }
    }

    fn no_sets(watch: &'w Watch) -> Shard<'w, V> {
        Shard { slots: Vec::new(), len: 0, memory: watch.reservation() }
    }

    /// Removes a layer that nothing will be added to any more.
    pub fn take(&self, size: usize) -> Vec<Shard<'w, V>> {
        let take = |shard| std::mem::replace(&mut *lock(shard), Self::no_sets(self.watch));
        let layer: Vec<_> = self.shards[size * SHARDS..][..SHARDS].iter().map(take).collect();
        self.watch.add_sets(set_count(&layer));
        layer
    }

    pub fn outbox(&self) -> Outbox<'_, 'w, V> {
        Outbox { layers: self, batches: self.shards.iter().map(|_| Vec::new()).collect() }
    }
}

pub fn set_count<V: Value>(layer: &[Shard<V>]) -> usize {
    layer.iter().map(Shard::len).sum()
}

/// One thread's additions, held until there are enough to be worth a lock.
pub struct Outbox<'l, 'w, V> {
    layers: &'l Layers<'w, V>,
    batches: Vec<Vec<(PointSet, V)>>,
}

impl<V: Value> Outbox<'_, '_, V> {
    /// `merge` takes a value into the one that is stored with its set, at first the default.
    #[inline(always)]
    pub fn add(
        &mut self,
        set: PointSet,
        value: V,
        merge: impl FnMut(PointSet, &mut V, V),
    ) -> Result<(), Stopped> {
        let index = set.len() * SHARDS + shard_of(set);
        self.batches[index].push((set, value));
        if self.batches[index].len() < BATCH { Ok(()) } else { self.send(index, merge) }
    }

    /// Delivers every set of this size, after which no more may be added.
    pub fn flush(
        &mut self,
        size: usize,
        mut merge: impl FnMut(PointSet, &mut V, V),
    ) -> Result<(), Stopped> {
        for index in size * SHARDS..(size + 1) * SHARDS {
            self.send(index, &mut merge)?;
            self.batches[index] = Vec::new();
        }
        Ok(())
    }

    #[inline(never)]
    fn send(
        &mut self,
        index: usize,
        merge: impl FnMut(PointSet, &mut V, V),
    ) -> Result<(), Stopped> {
        if !self.batches[index].is_empty() {
            lock(&self.layers.shards[index]).add_all(&self.batches[index], merge)?;
            self.batches[index].clear();
        }
        Ok(())
    }
}
