//! How far random play must go back when it gets stuck with two or three counters left.

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::Zero;

use super::Chance;
use crate::limits::{Stopped, Watch};
use crate::rules::{Move, Puzzle};
use crate::search::{Method, Play, State, Weight, sweep};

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
    let free = puzzle.without_after();
    if !free.is_solvable() {
        return Ok(Vec::new());
    }
    let fatal = free.check(&puzzle.options().after).fatal;
    let start = State {
        fatal_move: fatal.map(|number| (puzzle.opening().played + number) as u8),
        ..State::at(puzzle.position())
    };
    let buckets = sweep(&RandomPlay(puzzle), start, Weight::Chance, method, watch)?;
    let total: Ratio<BigUint> = buckets.iter().map(|bucket| &bucket.weight).sum();
    let cases = buckets.into_iter().enumerate().filter(|(_, bucket)| !bucket.weight.is_zero());
    let rows = cases.map(|(moves_to_take_back, bucket)| RetraceRow {
        moves_to_take_back,
        share: Chance(bucket.weight / &total),
    });
    Ok(rows.collect())
}

struct RandomPlay<'p>(&'p Puzzle);

impl Play for RandomPlay<'_> {
    fn puzzle(&self) -> &Puzzle {
        self.0
    }

    fn choices(&self, state: State, next: &mut Vec<(Move, State)>) -> usize {
        next.extend(self.0.legal_moves(state.position).map(|legal| {
            let after = state.position.covering(legal.to);
            let fatal = || (!self.0.has_room(after)).then_some(after.played as u8);
            (legal, State { fatal_move: state.fatal_move.or_else(fatal), ..State::at(after) })
        }));
        next.len()
    }

    fn bucket(&self, State { position, fatal_move, .. }: State) -> Option<usize> {
        let is_case = matches!(self.0.counters() - position.played, 2 | 3)
            && self.0.legal_moves(position).next().is_none();
        fatal_move.filter(|_| is_case).map(|fatal| position.played + 1 - usize::from(fatal))
    }
}
