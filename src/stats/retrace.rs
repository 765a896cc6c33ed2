//! How far random play must go back when it gets stuck with two or three counters left.

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::Zero;

use super::Chance;
use crate::limits::{Stopped, Watch};
use crate::rules::Puzzle;
use crate::search::{Method, chances};

/// One depth of going back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RetraceRow {
    /// The fatal move and all after it.
    pub moves_to_take_back: usize,
    /// Its share of the attempts that get stuck so.
    pub share: Chance,
}

/// How far random play must go back when it is stuck with two or three counters left.
pub fn retrace(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Vec<RetraceRow>, Stopped> {
    let by_moves = chances::moves_to_take_back(puzzle, method, watch)?;
    let total: Ratio<BigUint> = by_moves.iter().map(|chance| &chance.0).sum();
    let mut rows = Vec::new();
    for (moves_to_take_back, chance) in by_moves.into_iter().enumerate() {
        if !chance.0.is_zero() {
            rows.push(RetraceRow { moves_to_take_back, share: Chance(chance.0 / &total) });
        }
    }
    Ok(rows)
}
