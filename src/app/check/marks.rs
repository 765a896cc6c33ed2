//! A class's marks: for each pupil and challenge, the best of the attempts.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::grouping::person_key;
use super::reader::Attempt;
use crate::explain::Ruling;
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::rules::Verdict;

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Blank,
    Unreadable,
    Illegal,
    Lost,
    Solvable,
    Helped,
    Solved,
}

impl Mark {
    pub fn of(attempt: &Attempt, ruling: &Ruling) -> Self {
        match ruling.verdict() {
            Verdict::Illegal if ruling.is_unreadable() => Self::Unreadable,
            Verdict::Illegal => Self::Illegal,
            _ if ruling.given() == 0 => Self::Blank,
            Verdict::Lost => Self::Lost,
            Verdict::Solvable => Self::Solvable,
            Verdict::Solved if attempt.is_helped => Self::Helped,
            Verdict::Solved => Self::Solved,
        }
    }

    pub fn word(self) -> &'static str {
        ["blank", "unreadable", "illegal", "lost", "solvable", "helped", "solved"][self as usize]
    }
}

pub struct Pupil {
    /// The kept cells, as they were first written.
    pub cells: Vec<String>,
    /// By the challenge's place in its set.
    marks: BTreeMap<usize, Mark>,
}

impl Pupil {
    pub fn mark(&self, challenge: usize) -> Mark {
        self.marks.get(&challenge).copied().unwrap_or(Mark::Blank)
    }

    pub fn solved(&self) -> impl Iterator<Item = usize> {
        self.marks
            .iter()
            .filter(|(_, mark)| **mark == Mark::Solved)
            .map(|(challenge, _)| *challenge)
    }
}

pub struct Marks<'w> {
    /// In order of appearance.
    pub pupils: Vec<Pupil>,
    places: FxHashMap<String, usize>,
    bytes: usize,
    memory: MemoryReservation<'w>,
}

impl<'w> Marks<'w> {
    pub fn new(watch: &'w Watch) -> Self {
        Self {
            pupils: Vec::new(),
            places: FxHashMap::default(),
            bytes: 0,
            memory: watch.reservation(),
        }
    }

    /// Takes in an attempt from the `file` with this number. Its first kept cell is its challenge.
    pub fn add(&mut self, file: usize, attempt: &Attempt, mark: Mark) -> Result<(), Stopped> {
        let cells = &attempt.kept[1..];
        // Rows with no name are not known to be one person's.
        let key = match cells.iter().all(String::is_empty) {
            true => format!("{file} {}", attempt.line),
            false => person_key(cells),
        };
        let size = 512 + 4 * key.len();
        let place = *self.places.entry(key).or_insert(self.pupils.len());
        if place == self.pupils.len() {
            self.bytes += size;
            self.pupils.push(Pupil { cells: cells.to_vec(), marks: BTreeMap::new() });
        }
        if let Some(challenge) = attempt.challenge {
            let best = self.pupils[place].marks.entry(challenge).or_insert_with(|| {
                self.bytes += 4 * size_of::<usize>();
                mark
            });
            *best = mark.max(*best);
        }
        self.memory.resize(self.bytes)
    }
}
