//! What to do next.

use num_bigint::BigUint;

use crate::limits::{Stopped, Watch};
use crate::rules::{Move, Puzzle};
use crate::search::SequenceCounts;

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Every counter is down.
    Solved,
    /// This move still wins.
    Play(Move),
    /// A move lost it.
    TakeBack {
        /// That move's number, from 1.
        fatal: usize,
        /// What would have won in its place.
        instead: Move,
    },
    /// The puzzle could not be won even before the first move.
    Impossible,
}

impl Puzzle {
    /// What to do after the moves already played. It needs no search.
    pub fn hint(&self) -> Hint {
        hint(self, &self.options().after)
    }

    /// Every legal next move, with the number of solutions that go on with it.
    ///
    /// # Errors
    /// If the `watch` stops the counting.
    pub fn solutions_by_move(&self, watch: &Watch) -> Result<Vec<(Move, BigUint)>, Stopped> {
        let mut counts = SequenceCounts::new(self, self.position(), watch);
        counts.expect_branches(self, self.position(), 0)?;
        let left = |next| {
            Ok((next, self.varied(|options| options.after.push(next)).count_with(&mut counts)?))
        };
        self.legal_moves(self.position()).map(left).collect()
    }
}

/// The advice after these legal moves from the opening. It needs no search.
pub fn hint(puzzle: &Puzzle, played: &[Move]) -> Hint {
    let puzzle = puzzle.without_after();
    if puzzle.opening().after(played).played == puzzle.counters() {
        return Hint::Solved;
    }
    let last_chance = (0..=played.len()).rev().find_map(|kept| {
        let (before, position) = (played[..kept].last(), puzzle.opening().after(&played[..kept]));
        // Landing where the last counter started is the method that a player can take away.
        let follows = |next: &Move| before.is_some_and(|before| before.from == next.to);
        let next = puzzle.winning_moves(position).min_by_key(|next| !follows(next))?;
        Some((kept, next))
    });
    match last_chance {
        Some((kept, next)) if kept == played.len() => Hint::Play(next),
        Some((kept, instead)) => Hint::TakeBack { fatal: kept + 1, instead },
        None => Hint::Impossible,
    }
}
