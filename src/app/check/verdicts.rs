//! Stage 4: the verdict on each attempt, by the rules of its puzzle.

use super::attempts::Attempt;
use crate::app::challenge::ChallengeSet;
use crate::board::Board;
use crate::explain::Ruling;
use crate::notation::Sequence;
use crate::rules::{Puzzle, Verdict};

/// Whether an attempt opens with the moves of `--after`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Written,
    /// With `--continuing`, an attempt may hold only the moves that follow them.
    MayBeLeftOut,
}

pub struct Judge<'a> {
    puzzle: &'a Puzzle,
    set: Option<&'a ChallengeSet>,
    opening: Opening,
    /// The latest attempt behind the opening that it left out. Its ruling refers to this.
    completed: Sequence,
}

/// An attempt with its verdict.
pub struct Judged<'a> {
    pub attempt: &'a Attempt,
    /// Its challenge, or else the puzzle that the options describe.
    pub puzzle: &'a Puzzle,
    /// Its moves from the very first, even if it left the opening out.
    pub sequence: &'a Sequence,
    pub ruling: Ruling<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: &'a Puzzle, set: Option<&'a ChallengeSet>, opening: Opening) -> Self {
        Self { puzzle, set, opening, completed: Sequence::default() }
    }

    pub fn board(&self) -> &'a Board {
        self.puzzle.board()
    }

    #[inline]
    pub fn judge<'s>(&'s mut self, attempt: &'s Attempt) -> Judged<'s> {
        let puzzle = match (self.set, attempt.challenge) {
            (Some(set), Some(place)) => &set.challenges[place].puzzle,
            _ => self.puzzle,
        };
        let sequence = match self.opening {
            Opening::Written => &attempt.sequence,
            Opening::MayBeLeftOut => {
                self.completed = puzzle.whole_attempt(&attempt.sequence);
                &self.completed
            }
        };
        Judged { attempt, puzzle, sequence, ruling: Ruling::new(puzzle, sequence) }
    }
}

impl Judged<'_> {
    /// Whether it has moves, and breaks no rule.
    #[inline]
    pub fn is_legal(&self) -> bool {
        self.attempt.sequence.given > 0 && self.ruling.verdict() != Verdict::Illegal
    }

    /// Whether its first move is illegal, and would be legal after the moves of `--after`.
    #[inline]
    pub fn fits_as_continuation(&self) -> bool {
        let moves_before = self.puzzle.options().after.len();
        if moves_before == 0 || self.ruling.illegal_move() != Some(1) {
            return false;
        }
        let continued = self.puzzle.whole_attempt(self.sequence);
        Ruling::new(self.puzzle, &continued).played().len() > moves_before
    }
}
