//! Counting in one connected group, by whichever recursion is quicker.

use num_bigint::BigUint;

use super::canon::Canon;
use super::covers::Task;
use super::{backward, growth};
use crate::board::{Jumps, PointSet};
use crate::limits::{Stopped, Watch};
use crate::rules::Distinct;

/// While growth goes on, the backward count is allowed one set for this many of its own.
const GROWTH_SHARE: usize = 16;

/// The sequences of `moves` moves in one group that has room for them.
///
/// Full landing orders have two recursions. Growth is far the better, except on boards much like
/// trees; so the backward one goes first with a small allowance, and is tried again as growth goes on.
pub fn count(
    jumps: &Jumps,
    group: PointSet,
    moves: usize,
    distinct: Distinct,
    watch: &Watch,
) -> Result<BigUint, Stopped> {
    // A cover does not depend on the points to leave, so backwards they cost no symmetry.
    let canon = Canon::rough(&jumps.leaving(PointSet::NONE), group);
    let task = Task { jumps, region: group, distinct, canon: &canon, watch };
    let backward = |most_sets| backward::count(task, moves, most_sets);
    let can_grow = distinct == Distinct::Landings && moves == jumps.capacity(group);
    let mut allowance = if can_grow { group.len().pow(2) } else { usize::MAX };
    if let Some(count) = backward(allowance)? {
        return Ok(count);
    }
    let keeping_leave = group.meets(jumps.leave()).then(|| Canon::rough(jumps, group));
    growth::count(Task { canon: keeping_leave.as_ref().unwrap_or(&canon), ..task }, |sets| {
        match sets / GROWTH_SHARE {
            share if share < 4 * allowance => Ok(None),
            share => {
                allowance = share;
                backward(share)
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::count::firsts;
    use crate::{Board, Method, Options, Puzzle};

    /// Each recursion on its own, since small boards would otherwise never reach them.
    #[test]
    fn every_recursion_agrees_with_the_plain_search() {
        let watch = &Watch::new();
        for seed in 1..=400 {
            let (size, bits) = (2 + seed as usize % 7, |salt: u64| {
                PointSet(PointSet(seed + 999 * salt).scrambled() >> 8)
            });
            let pairs = (0..size).flat_map(|b| (0..b).map(move |a| vec![a, b]));
            let edges =
                pairs.zip(PointSet::EVERY).filter(|it| bits(0).contains(it.1)).map(|it| it.0);
            let lines = edges.chain((0..size).map(|point| vec![point]));
            let board =
                Board::from_lines(lines.map(|line| line.into_iter().map(|it| it.to_string())), 1)
                    .unwrap();
            let leave = board.all() & bits(1) & bits(2);
            for group in board
                .jumps()
                .groups(board.all())
                .filter(|&it| it.len() > 1 && !(it - leave).is_empty())
            {
                let (placed, leave) =
                    (Vec::from_iter(board.all() - group), Vec::from_iter(leave & group));
                let puzzle =
                    Puzzle::new(board.clone(), Options { placed, leave, ..Options::default() })
                        .unwrap();
                let (jumps, moves) = (puzzle.jumps(), puzzle.counters());
                let plain = |change: &dyn Fn(&mut Options)| {
                    puzzle.varied(change).count_by(Method::Dfs, watch).unwrap()
                };
                let canon = &Canon::rough(jumps, group);
                let task =
                    Task { jumps, region: group, distinct: Distinct::Landings, canon, watch };
                let orders = plain(&|it| it.distinct = Distinct::Landings);
                assert_eq!(growth::count(task, |_| Ok(None)), Ok(orders.clone()), "{seed}");
                assert_eq!(backward::count(task, moves, usize::MAX), Ok(Some(orders)));
                for (first, count) in
                    firsts::count(jumps, group, watch).unwrap().into_iter().filter(|_| size < 8)
                {
                    assert_eq!(
                        count * (jumps.neighbours(first) & group).len(),
                        plain(&|it| it.start = Some(first)),
                        "{seed}"
                    );
                }
            }
        }
    }
}
