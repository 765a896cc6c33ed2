//! Repairing a lost position by lifting counters, whatever order they came in.

use super::{Move, Puzzle};
use crate::board::{Point, PointSet};

/// The sets that are tried in search of the smallest: enough for any 21 counters.
const BUDGET: usize = 1 << 21;

/// Counters to take off the board, after which the puzzle can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lift {
    /// Where they stand, in the board's order.
    pub points: Vec<Point>,
    /// Whether every smaller set was tried.
    pub is_fewest: bool,
}

impl Puzzle {
    /// The counters to lift after the legal moves `played`; any of the `covered` ones may go too.
    /// It is `None` if no lifting helps, and has no points if none is needed.
    pub fn lift(&self, played: &[Move]) -> Option<Lift> {
        let mut trial = self.without_after();
        if !played.is_empty() {
            trial = trial.varied(|options| (options.start, options.start_from) = (None, None));
        }
        let down = played.iter().fold(self.covered(), |down, next| down.with(next.to));
        let mut works = |lifted: PointSet| {
            trial.set_covered(down - lifted);
            trial.is_solvable()
        };
        let best = match works(down) {
            true => {
                down.iter().map(|first| put_back(down, first, &mut works)).min_by_key(|it| it.len())
            }
            false => None,
        };
        let (mut budget, largest) = (BUDGET, best.map_or(down.len() + 1, PointSet::len));
        let smaller = (0..largest)
            .find_map(|size| choose(PointSet::NONE, down, size, &mut budget, &mut works));
        Some(Lift {
            points: smaller.or(best)?.iter().collect(),
            is_fewest: smaller.is_some() || budget > 0,
        })
    }
}

/// With every counter lifted, puts back those that do no harm, going round from `first`.
fn put_back(down: PointSet, first: Point, works: &mut impl FnMut(PointSet) -> bool) -> PointSet {
    let mut lifted = down;
    loop {
        let mut round = lifted.iter().filter(|&point| point >= first).chain(lifted);
        match round.find(|&point| works(lifted.without(point))) {
            Some(point) => lifted = lifted.without(point),
            None => return lifted,
        }
    }
}

/// The first set that works among those made of `chosen` and `more` of the `candidates`.
fn choose(
    chosen: PointSet,
    mut candidates: PointSet,
    more: usize,
    budget: &mut usize,
    works: &mut impl FnMut(PointSet) -> bool,
) -> Option<PointSet> {
    *budget = budget.checked_sub(usize::from(more == 0)).filter(|_| *budget > 0)?;
    if more == 0 {
        return works(chosen).then_some(chosen);
    }
    candidates.iter().take((candidates.len() + 1).saturating_sub(more)).find_map(|point| {
        candidates = candidates.without(point);
        choose(chosen.with(point), candidates, more - 1, budget, works)
    })
}
