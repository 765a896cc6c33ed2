//! What to do next.

use num_bigint::BigUint;

use crate::rules::{Move, Puzzle};
use crate::search::{Demand, Stopped, Watch, Ways};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Solved,
    /// This move still wins.
    Play(Move),
    /// Move number `fatal` lost it, and `instead` would have won.
    TakeBack {
        fatal: usize,
        instead: Move,
    },
    /// The puzzle could not be won even before the first move.
    Impossible,
}

/// The advice after these legal moves from the opening. It needs no search.
pub fn hint(puzzle: &Puzzle, played: &[Move]) -> Hint {
    let puzzle = puzzle.without_after();
    if played.len() == puzzle.counters() {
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

/// Every legal move after `played`, with the number of solutions that go on with it.
pub fn solutions_after_each_move(
    puzzle: &Puzzle,
    played: &[Move],
    watch: &Watch,
) -> Result<Vec<(Move, BigUint)>, Stopped> {
    let puzzle = puzzle.varied(|options| options.after = played.to_vec());
    let mut ways = Ways::new(&puzzle, puzzle.root(), Demand::Branches, watch);
    let left =
        |next| Ok((next, puzzle.varied(|options| options.after.push(next)).count_with(&mut ways)?));
    puzzle.legal_moves(puzzle.root()).map(left).collect()
}
