//! Many verdicts summed up.

use std::collections::BTreeMap;

use super::marks::{Mark, Marks, Pupil};
use super::verdicts::Judged;
use crate::app::challenge::ChallengeSet;
use crate::board::Board;
use crate::rules::{Move, Verdict};
use crate::text::plural;

const VERDICTS: [Verdict; 4] =
    [Verdict::Solved, Verdict::Solvable, Verdict::Lost, Verdict::Illegal];
/// Of the moves that tie for the commonest fatal move, so many are named.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub struct Summary {
    counts: [u64; VERDICTS.len()],
    has_legal_attempt: bool,
    /// The attempts that have no challenge.
    plain: Tally,
    /// By the challenge's place in its set.
    challenges: BTreeMap<usize, Tally>,
}

/// The attempts at one puzzle.
#[derive(Default)]
struct Tally {
    sequences: usize,
    solved: usize,
    /// How often each move was the fatal one.
    fatal: BTreeMap<Move, usize>,
}

impl Summary {
    #[inline]
    pub fn add(&mut self, judged: &Judged) {
        let Judged { attempt, ruling, .. } = judged;
        self.has_legal_attempt |= judged.is_legal();
        self.counts[ruling.verdict() as usize] += 1;
        let tally = match attempt.challenge {
            Some(place) => self.challenges.entry(place).or_default(),
            None => &mut self.plain,
        };
        tally.sequences += 1;
        if ruling.verdict() == Verdict::Solved {
            tally.solved += 1;
        }
        if let Some(played) = ruling.fatal() {
            *tally.fatal.entry(played).or_default() += 1;
        }
    }

    pub fn count(&self, verdict: Verdict) -> u64 {
        self.counts[verdict as usize]
    }

    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn are_all_solved(&self) -> bool {
        self.count(Verdict::Solved) == self.total()
    }

    /// Whether there are attempts that are not blank, and every one of them is illegal.
    pub fn is_nothing_legal(&self) -> bool {
        self.count(Verdict::Illegal) > 0 && !self.has_legal_attempt
    }

    /// A line for all the attempts, and a line for each challenge that was tried. With `marks`, the
    /// lines count marks and pupils instead of attempts.
    pub fn in_words(
        &self,
        board: &Board,
        set: Option<&ChallengeSet>,
        marks: Option<&Marks>,
    ) -> String {
        let mut text = match marks {
            Some(marks) => mark_counts(marks.pupils(), set.map_or(1, |set| set.challenges.len())),
            None => self.verdict_counts(),
        };
        text += &self.plain.commonest_fatal(board);
        let Some(set) = set else { return text };

        let mut solvers = vec![0; set.challenges.len()];
        let pupils = marks.map(Marks::pupils).unwrap_or_default();
        for place in pupils.iter().flat_map(Pupil::solved).flatten() {
            solvers[place] += 1;
        }
        for (&place, tally) in &self.challenges {
            let name = &set.challenges[place].name;
            let (solved, out_of) = match marks {
                Some(marks) => (solvers[place], plural(marks.pupils().len(), "pupil")),
                None => (tally.solved, plural(tally.sequences, "sequence")),
            };
            text += &format!("\nChallenge {name}: {solved} of {out_of} solved it.");
            text += &tally.commonest_fatal(board);
        }
        text
    }

    fn verdict_counts(&self) -> String {
        let counts = VERDICTS.map(|verdict| format!("{} {verdict}", self.count(verdict)));
        format!("{}: {}.", plural(self.total() as usize, "sequence"), counts.join(", "))
    }
}

/// How often each mark stands in the table of marks, from the best mark to the worst.
fn mark_counts(pupils: &[Pupil], puzzles: usize) -> String {
    let total = pupils.len() * puzzles;
    let mut counts: BTreeMap<Mark, usize> = BTreeMap::new();
    for mark in pupils.iter().flat_map(Pupil::marks) {
        *counts.entry(mark).or_default() += 1;
    }
    // A puzzle that a pupil did not try is blank. A class of no pupils is shown as `0 blank`.
    let untried = total.saturating_sub(counts.values().sum());
    if untried > 0 || counts.is_empty() {
        *counts.entry(Mark::Blank).or_default() += untried;
    }
    let counts: Vec<String> =
        counts.iter().rev().map(|(mark, count)| format!("{count} {}", mark.word())).collect();
    format!("{}: {}.", plural(total, "mark"), counts.join(", "))
}

impl Tally {
    /// A sentence with a space before it, or nothing if no move was fatal.
    fn commonest_fatal(&self, board: &Board) -> String {
        let Some(&most) = self.fatal.values().max() else { return String::new() };
        let tied: Vec<Move> =
            self.fatal.keys().copied().filter(|played| self.fatal[played] == most).collect();
        let named: Vec<String> =
            tied.iter().take(MOST_NAMED).map(|&played| board.move_text(played)).collect();
        let named = named.join(", ");
        let times = plural(most, "time");
        if tied.len() == 1 {
            format!(" The commonest fatal move is {named} ({times}).")
        } else if tied.len() <= MOST_NAMED {
            format!(" The commonest fatal moves are {named} ({times} each).")
        } else {
            let more = tied.len() - MOST_NAMED;
            format!(" The commonest fatal moves are {named} and {more} more ({times} each).")
        }
    }
}
