//! Play by chance: how far it gets, where it goes wrong, and how often a strategy wins.
//!
//! Random play takes each legal move with the same chance, and is worked out group by group. A
//! strategy looks at the whole board, so the `sweep` follows it through whole positions. `plain`
//! gives every figure again by visiting each attempt.

mod chance;
mod covered_sets;
mod odds;
mod plain;
pub(super) mod random_play;
mod retrace;
mod sweep;
mod winning;

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use num_rational::Ratio;

pub use chance::Chance;
pub use odds::{Odds, OddsTable};
pub use sweep::{Player, State};

use super::Method;
use super::count::forward::Figures;
use super::count::subsets;
use crate::limits::{Stopped, Watch};
use crate::rules::Puzzle;

/// Where play stands once some number of counters is down.
#[derive(Clone, Default)]
pub struct Reached {
    /// The different sets of covered points.
    pub positions: BigUint,
    /// The sequences after which no move is left.
    pub stuck: BigUint,
    /// The chance that random play gets this far.
    pub chance: Chance,
}

/// What play reaches with each of these numbers of counters.
pub fn reached(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    method: Method,
    watch: &Watch,
) -> Result<Vec<Reached>, Stopped> {
    if method == Method::Dfs {
        return plain::reached(puzzle, sizes, watch);
    }
    let outcomes = random_play::outcomes(puzzle, &sizes, Figures::ChancesAndSequences, watch)?;
    let positions = covered_sets::by_counters(puzzle);
    let row = |counters: usize| Reached {
        positions: positions.get(counters).copied().unwrap_or(0).into(),
        stuck: outcomes.stuck_sequences(counters),
        chance: outcomes.chance_of_reaching(counters),
    };
    Ok(sizes.map(row).collect())
}

/// The chance that random play places each of these numbers of counters.
pub fn random_chances(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    method: Method,
    watch: &Watch,
) -> Result<Vec<Chance>, Stopped> {
    if method == Method::Dfs {
        let rows = plain::reached(puzzle, sizes, watch)?;
        return Ok(rows.into_iter().map(|row| row.chance).collect());
    }
    let root = puzzle.position();
    if root.empty.len() <= subsets::MOST_POINTS && puzzle.is_free(root) && puzzle.leave().is_empty()
    {
        let after_moves = subsets::random_play(puzzle.jumps(), root.empty);
        let chance = |counters: usize| {
            let (cases, out_of) = after_moves(counters.checked_sub(root.played)?);
            Some(Chance(Ratio::new(cases, out_of)))
        };
        return Ok(sizes.map(|counters| chance(counters).unwrap_or_default()).collect());
    }
    let outcomes = random_play::outcomes(puzzle, &sizes, Figures::Chances, watch)?;
    Ok(sizes.map(|counters| outcomes.chance_of_reaching(counters)).collect())
}

/// For each number of moves from 0 up, the chance that random play is stuck with two or three
/// counters left, and that it must take back so many moves in order to undo the fatal one.
pub fn moves_to_take_back(
    puzzle: &Puzzle,
    method: Method,
    watch: &Watch,
) -> Result<Vec<Chance>, Stopped> {
    if !puzzle.without_after().is_solvable() {
        return Ok(Vec::new());
    }
    let stuck_at = puzzle.counters().saturating_sub(3)..puzzle.counters().saturating_sub(1);
    match method {
        Method::Fast => retrace::moves_to_take_back(puzzle, stuck_at, watch),
        Method::Dfs => plain::moves_to_take_back(puzzle, stuck_at, watch),
    }
}

/// The chance that a player places all the counters.
pub fn winning_chance(
    player: &dyn Player,
    method: Method,
    watch: &Watch,
) -> Result<Chance, Stopped> {
    match method {
        Method::Fast => sweep::winning_chance(player, watch),
        Method::Dfs => plain::winning_chance(player, watch),
    }
}
