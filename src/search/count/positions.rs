//! The counts from every position of a small board. A position is the bits of its empty points.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::board::{Jumps, PointSet};
use crate::limits::{MemoryReservation, StepCounter, Stopped, Watch};
use crate::rules::Puzzle;

/// The bytes of one position's entry, from here to the finished page.
const ENTRY_BYTES: usize = 128;

/// For each position, its *series*: the number of ways to play 0, 1, 2… more moves.
pub struct PositionCounts<'w> {
    /// Each different series, and its number. On 16 points a count is at most 16! · 15! < 2⁸⁵.
    series: Vec<Vec<u128>>,
    numbers: FxHashMap<Vec<u128>, usize>,
    /// By the points to leave and the empty points.
    positions: FxHashMap<(PointSet, PointSet), usize>,
    steps: StepCounter<'w>,
    memory: MemoryReservation<'w>,
}

impl<'w> PositionCounts<'w> {
    pub fn new(watch: &'w Watch) -> Self {
        Self {
            series: Vec::new(),
            numbers: FxHashMap::default(),
            positions: FxHashMap::default(),
            steps: watch.step_counter(),
            memory: watch.reservation(),
        }
    }

    /// Adds the positions that play can reach.
    pub fn add_play(&mut self, puzzle: &Puzzle) -> Result<(), Stopped> {
        self.add(puzzle.jumps(), puzzle.opening().empty).map(drop)
    }

    /// Adds every way that counters can stand on the puzzle's board.
    pub fn add_every_position(&mut self, puzzle: &Puzzle) -> Result<(), Stopped> {
        puzzle.every_position().try_for_each(|empty| self.add(puzzle.jumps(), empty).map(drop))
    }

    fn add(&mut self, jumps: &Jumps, empty: PointSet) -> Result<usize, Stopped> {
        if let Some(&number) = self.positions.get(&(jumps.leave(), empty)) {
            return Ok(number);
        }
        self.steps.step()?;
        let mut series = vec![0; jumps.capacity(empty) + 1];
        series[0] = 1;
        for to in jumps.landings(empty) {
            let (starts, next) =
                (jumps.neighbours(to) & empty, self.add(jumps, empty.without(to))?);
            for (sum, count) in series[1..].iter_mut().zip(&self.series[next]) {
                *sum += starts.len() as u128 * count;
            }
        }
        let number = *self.numbers.entry(series).or_insert_with_key(|series| {
            self.series.push(series.clone());
            self.series.len() - 1
        });
        self.memory.fit(&mut self.positions, ENTRY_BYTES)?;
        self.positions.insert((jumps.leave(), empty), number);
        Ok(number)
    }

    /// Each series as text, which no reader rounds; and their numbers, by leave and position.
    pub fn into_tables(self) -> (Vec<String>, BTreeMap<u64, BTreeMap<u64, usize>>) {
        let mut positions = BTreeMap::<_, BTreeMap<_, _>>::new();
        for ((leave, empty), number) in self.positions {
            positions.entry(leave.0).or_default().insert(empty.0, number);
        }
        let text =
            |series: &Vec<u128>| series.iter().map(u128::to_string).collect::<Vec<_>>().join(" ");
        (self.series.iter().map(text).collect(), positions)
    }
}

impl Puzzle {
    /// The empty points, for every way that counters can stand on the board.
    pub(crate) fn every_position(&self) -> impl Iterator<Item = PointSet> {
        let (free, leave) = (self.free_points(), self.leave());
        (0..=free.0)
            .map(PointSet)
            .filter(move |&empty| ((empty - free) | (leave - empty)).is_empty())
    }
}
