//! Many verdicts summed up.

use std::collections::BTreeMap;
use std::fmt;

use crate::explain::Ruling;
use crate::rules::{Puzzle, Verdict};
use crate::text::plural;

const VERDICTS: [Verdict; 4] =
    [Verdict::Solved, Verdict::Solvable, Verdict::Lost, Verdict::Illegal];

#[derive(Default)]
pub struct Summary {
    counts: [u64; VERDICTS.len()],
    /// How often each move was the fatal one, and its text.
    fatal: BTreeMap<(usize, usize), (u64, String)>,
}

impl Summary {
    pub fn add(&mut self, puzzle: &Puzzle, ruling: &Ruling) {
        self.counts[ruling.verdict() as usize] += 1;
        if let Some(played) = ruling.fatal() {
            let entry = self.fatal.entry((played.from.index(), played.to.index()));
            entry.or_insert_with(|| (0, puzzle.board().move_text(played))).0 += 1;
        }
    }

    pub fn count(&self, verdict: Verdict) -> u64 {
        self.counts[verdict as usize]
    }

    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counts = VERDICTS.map(|verdict| format!("{} {verdict}", self.count(verdict)));
        write!(out, "{}: {}.", plural(self.total() as usize, "sequence"), counts.join(", "))?;
        let Some(most) = self.fatal.values().map(|(times, _)| *times).max() else { return Ok(()) };
        let tied = self.fatal.values().filter(|(times, _)| *times == most);
        let times = plural(most as usize, "time");
        match &tied.map(|(_, text)| text.as_str()).collect::<Vec<_>>()[..] {
            [only] => write!(out, " The commonest fatal move is {only} ({times})."),
            tied => {
                let (named, more) = tied.split_at(tied.len().min(3));
                let more = if more.is_empty() {
                    String::new()
                } else {
                    format!(" and {} more", more.len())
                };
                write!(
                    out,
                    " The commonest fatal moves are {}{more} ({times} each).",
                    named.join(", ")
                )
            }
        }
    }
}
