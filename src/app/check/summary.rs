//! Many verdicts summed up.

use std::collections::BTreeMap;

use super::marks::Marks;
use crate::app::challenge::ChallengeSet;
use crate::board::Board;
use crate::explain::Ruling;
use crate::rules::{Move, Verdict};
use crate::text::plural;

const VERDICTS: [Verdict; 4] =
    [Verdict::Solved, Verdict::Solvable, Verdict::Lost, Verdict::Illegal];

#[derive(Default)]
pub struct Summary {
    counts: [u64; VERDICTS.len()],
    /// For each challenge by its place, or else for the one puzzle.
    puzzles: BTreeMap<Option<usize>, Tally>,
}

#[derive(Default)]
struct Tally {
    sequences: usize,
    solved: usize,
    fatal: BTreeMap<Move, usize>,
}

impl Summary {
    pub fn add(&mut self, challenge: Option<usize>, ruling: &Ruling) {
        self.counts[ruling.verdict() as usize] += 1;
        let tally = self.puzzles.entry(challenge).or_default();
        tally.sequences += 1;
        tally.solved += usize::from(ruling.verdict() == Verdict::Solved);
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

    /// A line for all, and one for each challenge that was tried. With `marks`, those count pupils.
    pub fn in_words(
        &self,
        board: &Board,
        set: Option<&ChallengeSet>,
        marks: Option<&Marks>,
    ) -> String {
        let counts = VERDICTS.map(|verdict| format!("{} {verdict}", self.count(verdict)));
        let mut text =
            format!("{}: {}.", plural(self.total() as usize, "sequence"), counts.join(", "));
        let mut solvers = vec![0; set.map_or(0, |set| set.challenges.len())];
        let pupils = marks.iter().flat_map(|marks| &marks.pupils);
        pupils.flat_map(|pupil| pupil.solved()).for_each(|challenge| solvers[challenge] += 1);
        for (&place, tally) in &self.puzzles {
            if let Some((place, set)) = place.zip(set) {
                let (solved, all) = match marks {
                    Some(marks) => (solvers[place], plural(marks.pupils.len(), "pupil")),
                    None => (tally.solved, plural(tally.sequences, "sequence")),
                };
                text += &format!(
                    "\nChallenge {}: {solved} of {all} solved it.",
                    set.challenges[place].name
                );
            }
            text += &tally.commonest_fatal(board);
        }
        text
    }
}

impl Tally {
    fn commonest_fatal(&self, board: &Board) -> String {
        const MOST_NAMED: usize = 3;
        let Some(&most) = self.fatal.values().max() else { return String::new() };
        let tied = self.fatal.iter().filter(|(_, times)| **times == most);
        let tied: Vec<String> = tied.map(|(&played, _)| board.move_text(played)).collect();
        let (named, times) = (tied[..tied.len().min(MOST_NAMED)].join(", "), plural(most, "time"));
        match tied.len() {
            1 => format!(" The commonest fatal move is {named} ({times})."),
            ..=MOST_NAMED => format!(" The commonest fatal moves are {named} ({times} each)."),
            all => format!(
                " The commonest fatal moves are {named} and {} more ({times} each).",
                all - MOST_NAMED
            ),
        }
    }
}
