//! Stage 5: a class's marks. For each pupil and challenge, the mark is that of the best attempt.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::attempts::Attempt;
use super::people::person_key;
use super::verdicts::Judged;
use crate::io::exit::Failure;
use crate::limits::{MemoryReservation, Watch};
use crate::rules::Verdict;

/// About what a pupil takes, beside the text of the name.
const BYTES_FOR_PUPIL: usize = 512;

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
    fn of(Judged { attempt, ruling, .. }: &Judged) -> Self {
        match ruling.verdict() {
            Verdict::Illegal if ruling.is_unreadable() => Self::Unreadable,
            Verdict::Illegal => Self::Illegal,
            _ if attempt.sequence.given == 0 => Self::Blank,
            Verdict::Lost => Self::Lost,
            Verdict::Solvable => Self::Solvable,
            Verdict::Solved if attempt.is_helped => Self::Helped,
            Verdict::Solved => Self::Solved,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Unreadable => "unreadable",
            Self::Illegal => "illegal",
            Self::Lost => "lost",
            Self::Solvable => "solvable",
            Self::Helped => "helped",
            Self::Solved => "solved",
        }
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

    /// The places of the challenges that were solved without help.
    pub fn solved(&self) -> impl Iterator<Item = usize> {
        self.marks.keys().copied().filter(|&challenge| self.mark(challenge) == Mark::Solved)
    }
}

/// What makes two rows the same pupil's.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    /// The [`person_key`] of the kept cells.
    Name(String),
    /// A row whose kept cells are all empty is a pupil of its own.
    Row { file: usize, row_number: u64 },
}

pub struct Marks<'w> {
    pupils: Vec<Pupil>,
    /// The place of each pupil in `pupils`.
    places: FxHashMap<Identity, usize>,
    /// The number of the file that is being read.
    file: usize,
    bytes: usize,
    memory: MemoryReservation<'w>,
}

impl<'w> Marks<'w> {
    pub fn new(watch: &'w Watch) -> Self {
        Self {
            pupils: Vec::new(),
            places: FxHashMap::default(),
            file: 0,
            bytes: 0,
            memory: watch.reservation(),
        }
    }

    /// In order of appearance.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    pub fn begin_file(&mut self) {
        self.file += 1;
    }

    pub fn add(&mut self, judged: &Judged) -> Result<(), Failure> {
        let place = self.place_of_pupil(judged.attempt);
        if let Some(challenge) = judged.attempt.challenge {
            let marks = &mut self.pupils[place].marks;
            if !marks.contains_key(&challenge) {
                self.bytes += 4 * size_of::<usize>();
            }
            let best = marks.entry(challenge).or_insert(Mark::Blank);
            *best = Mark::of(judged).max(*best);
        }
        Ok(self.memory.resize(self.bytes)?)
    }

    /// The place of the attempt's pupil, who is added if new.
    fn place_of_pupil(&mut self, attempt: &Attempt) -> usize {
        let identity = if attempt.kept.iter().all(String::is_empty) {
            Identity::Row { file: self.file, row_number: attempt.row_number }
        } else {
            Identity::Name(person_key(&attempt.kept))
        };
        let place = *self.places.entry(identity).or_insert(self.pupils.len());
        if place == self.pupils.len() {
            let name_bytes: usize = attempt.kept.iter().map(String::len).sum();
            self.bytes += BYTES_FOR_PUPIL + 4 * name_bytes;
            self.pupils.push(Pupil { cells: attempt.kept.clone(), marks: BTreeMap::new() });
        }
        place
    }
}
