//! Stage 5: a class's marks. For each pupil and challenge, the mark is that of the best attempt.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::attempts::Attempt;
use super::people::{merge_addresses, person_key};
use super::plan::{Headings, Plan};
use super::verdicts::Judged;
use crate::io::exit::Failure;
use crate::limits::{MemoryReservation, Watch};
use crate::notation::Sequence;
use crate::rules::Verdict;

/// About what a pupil takes, beside the text of the name.
const BYTES_FOR_PUPIL: usize = 768;
/// About what a mark takes in its map, and what the moves behind it take.
const BYTES_FOR_MARK: usize = 64;
const BYTES_FOR_MOVES: usize = 384;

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

/// What is kept of a pupil's attempts at one puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    MarkOnly,
    /// A slip shows the moves too.
    WithMoves,
}

/// A pupil's best mark at one puzzle, and the attempt for the slip.
struct Best {
    mark: Mark,
    furthest: Option<Box<Furthest>>,
}

/// The attempt with the most legal moves. Ties go to the better mark, and then to the latest.
struct Furthest {
    legal_moves: usize,
    mark: Mark,
    moves: Sequence,
}

/// What may show that two pupils of one name were taken for one.
#[derive(Clone, Copy)]
pub enum Repeated {
    /// Several rows of a file answer the same puzzle.
    Rows,
    Files,
}

pub struct Pupil {
    /// The kept cells, as they were first written.
    pub cells: Vec<String>,
    pub repeated: Option<Repeated>,
    addresses: Vec<String>,
    /// The number of the file in which the pupil first appeared.
    first_file: usize,
    /// By the challenge's place in its set. Without a set, the one puzzle is under `None`.
    best: BTreeMap<Option<usize>, Best>,
}

impl Pupil {
    pub fn name(&self) -> String {
        let filled: Vec<&str> =
            self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        filled.join(", ")
    }

    pub fn mark(&self, challenge: Option<usize>) -> Mark {
        self.best.get(&challenge).map_or(Mark::Blank, |best| best.mark)
    }

    /// The mark for each puzzle that the pupil has an attempt at.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.best.values().map(|best| best.mark)
    }

    /// The challenges that were solved without help.
    pub fn solved(&self) -> impl Iterator<Item = Option<usize>> {
        self.best.keys().copied().filter(|&challenge| self.mark(challenge) == Mark::Solved)
    }

    /// The moves of the attempt that got furthest, if they were kept and it is not blank.
    pub fn moves(&self, challenge: Option<usize>) -> Option<&Sequence> {
        Some(&self.best.get(&challenge)?.furthest.as_ref()?.moves)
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

/// The file whose attempts are being added.
#[derive(Default)]
struct CurrentFile {
    number: usize,
    name: String,
    headings: Headings,
    is_hand_in: bool,
    /// The number of the latest row, and the place of its pupil.
    latest: Option<(u64, usize)>,
}

pub struct Marks<'w> {
    detail: Detail,
    pupils: Vec<Pupil>,
    /// The place of each pupil in `pupils`.
    places: FxHashMap<Identity, usize>,
    file: CurrentFile,
    bytes: usize,
    memory: MemoryReservation<'w>,
}

impl<'w> Marks<'w> {
    pub fn new(detail: Detail, watch: &'w Watch) -> Self {
        Self {
            detail,
            pupils: Vec::new(),
            places: FxHashMap::default(),
            file: CurrentFile::default(),
            bytes: 0,
            memory: watch.reservation(),
        }
    }

    /// In order of appearance.
    pub fn pupils(&self) -> &[Pupil] {
        &self.pupils
    }

    /// Whether every pupil's mark for each of so many `puzzles` is `solved`, and every answer was to
    /// one of them.
    pub fn are_all_solved(&self, puzzles: usize) -> bool {
        let has_full_marks = |pupil: &Pupil| {
            pupil.best.len() == puzzles && pupil.marks().all(|mark| mark == Mark::Solved)
        };
        self.pupils.iter().all(has_full_marks)
    }

    pub fn begin_file(&mut self, name: &str, plan: &Plan) {
        self.file = CurrentFile {
            number: self.file.number + 1,
            name: name.to_owned(),
            headings: plan.headings(),
            is_hand_in: plan.is_hand_in(),
            latest: None,
        };
    }

    pub fn add(&mut self, judged: &Judged) -> Result<(), Failure> {
        let attempt = judged.attempt;
        // A row of a form gives several attempts, and its pupil is looked up for the first.
        let place = match self.file.latest {
            Some((row_number, place)) if row_number == attempt.row_number => place,
            _ => {
                let place = self.place_of_pupil(attempt);
                self.require_same_addresses(place, attempt)?;
                self.notice_repetition(place, attempt);
                self.file.latest = Some((attempt.row_number, place));
                place
            }
        };
        self.keep_if_best(place, judged);
        Ok(self.memory.resize(self.bytes)?)
    }

    /// The place of the attempt's pupil, who is added if new.
    fn place_of_pupil(&mut self, attempt: &Attempt) -> usize {
        let identity = if attempt.kept.iter().all(String::is_empty) {
            Identity::Row { file: self.file.number, row_number: attempt.row_number }
        } else {
            Identity::Name(person_key(&attempt.kept))
        };
        let place = *self.places.entry(identity).or_insert(self.pupils.len());
        if place == self.pupils.len() {
            let texts = attempt.kept.iter().chain(&attempt.addresses);
            self.bytes += BYTES_FOR_PUPIL + 4 * texts.map(String::len).sum::<usize>();
            self.pupils.push(Pupil {
                cells: attempt.kept.clone(),
                repeated: None,
                addresses: Vec::new(),
                first_file: self.file.number,
                best: BTreeMap::new(),
            });
        }
        place
    }

    fn require_same_addresses(&mut self, place: usize, attempt: &Attempt) -> Result<(), Failure> {
        let pupil = &mut self.pupils[place];
        let Err(two) = merge_addresses(&mut pupil.addresses, &attempt.addresses) else {
            return Ok(());
        };
        let mut headers = self.file.headings.kept.clone();
        headers.push(self.file.headings.addresses[two.index].clone());
        let message = two.message(&pupil.cells, "--keep", &headers);
        Err(Failure::invalid(format!("{}, line {}: {message}", self.file.name, attempt.line)))
    }

    fn notice_repetition(&mut self, place: usize, attempt: &Attempt) {
        let pupil = &mut self.pupils[place];
        if pupil.first_file != self.file.number {
            pupil.repeated = Some(Repeated::Files);
        } else if pupil.best.contains_key(&attempt.challenge) && !self.file.is_hand_in {
            pupil.repeated = Some(Repeated::Rows);
        }
    }

    fn keep_if_best(&mut self, place: usize, judged: &Judged) {
        let mark = Mark::of(judged);
        let best = self.pupils[place].best.entry(judged.attempt.challenge).or_insert_with(|| {
            self.bytes += match self.detail {
                Detail::MarkOnly => BYTES_FOR_MARK,
                Detail::WithMoves => BYTES_FOR_MARK + BYTES_FOR_MOVES,
            };
            Best { mark, furthest: None }
        });
        best.mark = best.mark.max(mark);
        if self.detail == Detail::MarkOnly || mark == Mark::Blank {
            return;
        }
        let legal_moves = judged.ruling.played().len();
        let reach_so_far = best.furthest.as_ref().map(|kept| (kept.legal_moves, kept.mark));
        if Some((legal_moves, mark)) >= reach_so_far {
            let moves = judged.sequence.clone();
            best.furthest = Some(Box::new(Furthest { legal_moves, mark, moves }));
        }
    }
}
