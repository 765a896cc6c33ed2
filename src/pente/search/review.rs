//! The forced wins that each move of a game had, kept and gave away.

use super::cache::ProofCache;
use super::prover::{Prover, Stopped};
use crate::rules::{Point, Position, Side};

/// The longest win that every move is searched for, unless another is asked.
pub const USUAL_MOVES: u8 = 4;

/// What a search says of one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding<T> {
    Found(T),
    /// Proved not to exist within the bound.
    Nothing,
    CutShort,
}

impl<T> Finding<T> {
    pub fn found(self) -> Option<T> {
        if let Self::Found(value) = self { Some(value) } else { None }
    }
}

impl<T> From<Result<Option<T>, Stopped>> for Finding<T> {
    fn from(result: Result<Option<T>, Stopped>) -> Self {
        result.map_or(Self::CutShort, |found| found.map_or(Self::Nothing, Self::Found))
    }
}

pub struct MoveReview {
    /// The mover's shortest forced win before the move.
    pub had_win_in: Finding<u8>,
    /// The opponent's after it.
    pub gave_win_in: Finding<u8>,
    /// A move that keeps a win which this one let go, or else avoids a loss which it allowed.
    pub better: Finding<Point>,
}

impl MoveReview {
    pub fn is_cut_short(&self) -> bool {
        [self.had_win_in, self.gave_win_in].contains(&Finding::CutShort)
            || self.better == Finding::CutShort
    }
}

/// The position before each of the legal `moves`, and after the last.
pub fn positions(start: &Position, moves: &[Point]) -> Vec<Position> {
    let mut positions = vec![start.clone()];
    for (at, &point) in moves.iter().enumerate() {
        positions.extend(positions[at].after(point));
    }
    positions
}

/// Reviews legal `moves` from the `start`, for wins within `max_moves`.
pub fn review(
    start: &Position,
    moves: &[Point],
    max_moves: u8,
    carry_on: &dyn Fn() -> bool,
) -> Vec<MoveReview> {
    let positions = positions(start, moves);
    let caches = Side::BOTH.map(|_| ProofCache::for_moves(max_moves.min(6)));
    let prover = |position: &Position, attacker: Side| {
        let cache = &caches[attacker as usize];
        carry_on()
            .then(|| Prover::new(position, attacker, max_moves, cache, carry_on))
            .ok_or(Stopped)
    };
    // The whole game is searched to one depth before the next, so a time limit spares short wins.
    let mut wins = vec![Finding::Nothing; positions.len()];
    for depth in 1..=max_moves {
        for (position, win) in positions.iter().zip(&mut wins) {
            if *win == Finding::Nothing && position.ending().is_none() {
                let found = prover(position, position.to_move())
                    .and_then(|mut it| it.attacker_wins(position, depth));
                *win = found.map(|wins| wins.then_some(depth)).into();
            }
        }
    }
    let better = |at: usize| {
        let (position, mover) = (&positions[at], positions[at].to_move());
        match (wins[at], wins[at + 1]) {
            (Finding::Found(length), _) => {
                let mut prover = prover(position, mover)?;
                for depth in length..=max_moves {
                    if prover.succeeds_with(position, moves[at], depth)? {
                        return Ok(None);
                    }
                }
                prover.first_success(position, length)
            }
            (Finding::Nothing, Finding::Found(_)) => {
                prover(position, !mover)?.first_success(position, max_moves)
            }
            (Finding::Nothing, Finding::Nothing) => Ok(None),
            _ => Err(Stopped),
        }
    };
    let judge = |at| MoveReview {
        had_win_in: wins[at],
        gave_win_in: wins[at + 1],
        better: better(at).into(),
    };
    (0..moves.len()).map(judge).collect()
}
