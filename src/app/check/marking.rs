//! Marking an attempt against its puzzle.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::file::MoveFile;
use super::reader::Attempt;
use super::request::Request;
use crate::app::challenge::ChallengeSet;
use crate::explain::Ruling;
use crate::notation::Sequence;
use crate::rules::{Puzzle, Verdict};

#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub puzzle: &'a Puzzle,
    /// The puzzles of the attempts that name a challenge.
    pub challenges: Option<&'a ChallengeSet>,
    /// Only what follows the moves already played is written.
    pub continuing: bool,
}

impl<'a> Marker<'a> {
    /// The attempt's puzzle, and its moves from the opening on.
    #[inline]
    pub fn whole<'s>(&self, attempt: &'s Attempt) -> (&'a Puzzle, Cow<'s, Sequence>) {
        match self.challenges.zip(attempt.challenge) {
            Some((set, place)) => (&set.challenges[place].puzzle, Cow::Borrowed(&attempt.sequence)),
            None => (self.puzzle, self.as_meant(&attempt.sequence)),
        }
    }

    fn as_meant<'s>(&self, written: &'s Sequence) -> Cow<'s, Sequence> {
        if self.continuing {
            Cow::Owned(self.puzzle.whole_attempt(written))
        } else {
            Cow::Borrowed(written)
        }
    }

    /// Whether a sequence that is illegal at once would begin legally after the moves already played.
    #[inline]
    pub fn fits_as_continuation(&self, written: &Sequence, ruling: &Ruling) -> bool {
        let before = self.puzzle.options().after.len();
        before > 0
            && ruling.illegal_move() == Some(1)
            && Ruling::new(self.puzzle, &self.puzzle.whole_attempt(written)).played().len() > before
    }

    /// Whether it has moves, and breaks no rule.
    pub fn is_legal(&self, written: &Sequence) -> bool {
        written.given > 0
            && Ruling::new(self.puzzle, &self.as_meant(written)).verdict() != Verdict::Illegal
    }

    /// The lines of a move file on which such attempts start, as far as it can be read.
    pub fn legal_lines(&self, file: &MoveFile, request: &Request) -> BTreeSet<u64> {
        let mut legal = BTreeSet::new();
        let _ = file.for_each_held(self.puzzle.board(), request, |it| {
            legal.extend(self.is_legal(&it.sequence).then_some(it.line));
            Ok(())
        });
        legal
    }
}
