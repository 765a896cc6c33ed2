//! Finding and numbering every set that the recursion needs.

use std::ops::Range;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::parts::far_parts;
use crate::board::{Jumps, MOST_POINTS, PointSet};
use crate::limits::{Cause, MemoryReservation, StepCounter, Stopped, Watch};
use crate::search::count::sets::canon::{Canon, Images};
use crate::search::count::sets::layer::{Layers, Outbox};
use crate::search::workers::{Workers, for_each_processor};

/// A set's number is its size, and then in these bits its row among the sets of that size.
pub const ROW_BITS: u32 = 26;
/// The sets in one job.
pub const CHUNK: usize = 128;

/// For each set in turn: how many parts it has, its growths of one point more than the seed, and
/// the numbers of its parts.
pub struct Records<'w> {
    pub words: Vec<u32>,
    memory: MemoryReservation<'w>,
}

/// The sets of one size.
#[derive(Clone, Default)]
pub struct Layer {
    pub sets: usize,
    /// For each [`CHUNK`] of rows, which records hold it, and where.
    pub chunks: Vec<(usize, Range<usize>)>,
}

pub struct Links<'w> {
    /// By size.
    pub layers: Vec<Layer>,
    /// One for each thread.
    pub records: Vec<Records<'w>>,
}

struct Finder<'a, 'w> {
    jumps: &'a Jumps,
    images: Images<'a>,
    /// Parts on their way to a number, each with the word that awaits it.
    outbox: Outbox<'a, 'w, u32>,
    /// The rows given out so far, by size.
    rows: &'a [AtomicU32],
    records: Records<'w>,
    index: usize,
    steps: StepCounter<'w>,
}

pub fn find<'w>(
    jumps: &Jumps,
    region: PointSet,
    canon: &Canon,
    watch: &'w Watch,
) -> Result<Links<'w>, Stopped> {
    let largest = region.len();
    let (found, rows) =
        (Layers::<u32>::new(largest, watch), [0; MOST_POINTS + 1].map(AtomicU32::new));
    let finders = AtomicU32::new(0);
    let mut workers = Workers::new(|| Finder {
        jumps,
        images: canon.images(),
        outbox: found.outbox(),
        rows: &rows,
        records: Records { words: Vec::new(), memory: watch.reservation() },
        index: finders.fetch_add(1, Relaxed) as usize,
        steps: watch.step_counter(),
    });
    let mut layers = vec![Layer::default(); largest + 1];
    for size in (2..=largest).rev() {
        for Finder { outbox, records, .. } in workers.all() {
            outbox.flush(size, numbering(&rows, &mut records.words))?;
        }
        let count = rows[size].load(Relaxed) as usize + usize::from(size == largest);
        if count >> ROW_BITS > 0
            || workers.all().iter().any(|it| it.records.words.len() > u32::MAX as usize)
        {
            return Err(watch.stopped(Cause::Memory));
        }
        let mut sets = watch.reservation().filled(count, region)?;
        for mut shard in found.take(size) {
            shard
                .entries()
                .for_each(|&mut (set, number)| sets[number as usize % (1 << ROW_BITS)] = set);
        }
        layers[size] =
            Layer { sets: count, chunks: vec![Default::default(); count.div_ceil(CHUNK)] };
        let jobs = sets.chunks(CHUNK).zip(&mut layers[size].chunks);
        workers.run(count * size, jobs, |finder, (sets, place)| {
            let start = finder.records.words.len();
            record(finder, sets)?;
            *place = (finder.index, start..finder.records.words.len());
            Ok(())
        })?;
    }
    Ok(Links { layers, records: workers.into_all().into_iter().map(|it| it.records).collect() })
}

/// Gives a set that has no number yet the next, and writes the number where it is awaited.
fn numbering(rows: &[AtomicU32], words: &mut [u32]) -> impl FnMut(PointSet, &mut u32, u32) {
    |set, number, word| {
        if *number == 0 {
            *number = (set.len() as u32) << ROW_BITS | rows[set.len()].fetch_add(1, Relaxed);
        }
        words[word as usize] = *number;
    }
}

for_each_processor! {
    fn record(finder: &mut Finder, sets: &[PointSet]) -> Result<(), Stopped> {
        let Finder { jumps, images, outbox, rows, records, steps, .. } = finder;
        let (Records { words, memory }, mut parts) = (records, Vec::new());
        for &set in sets {
            steps.add(4)?;
            far_parts(jumps, set, &mut parts);
            for part in &mut parts {
                *part = images.least(*part);
            }
            let first_growths = match jumps.leave() {
                PointSet::NONE => set.iter().map(|it| (jumps.neighbours(it) & set).len()).sum(),
                leave => ((jumps.around(leave) & set) - leave).len(),
            };
            memory.grow(words, 2 + parts.len())?;
            words.extend([parts.len() as u32, first_growths as u32]);
            for &part in &parts {
                let word = words.len() as u32;
                words.push(0);
                outbox.add(part, word, numbering(rows, words))?;
            }
        }
        Ok(())
    }
}
