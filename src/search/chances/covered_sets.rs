//! The number of different positions that play can reach, with no search.
//!
//! Within a group, play can cover any set that avoids the points to leave, unless that set is the
//! whole group: it lands first on the points that are farthest from those that stay empty.

use crate::board::{Jumps, MOST_POINTS, Point, PointSet};
use crate::rules::Puzzle;

/// The number of sets of each size. None exceeds C(64, 32), which is below 2⁶¹.
type Sets = Vec<u64>;

/// The positions that can follow the puzzle's, by the number of counters that are then down.
pub fn by_counters(puzzle: &Puzzle) -> Vec<u64> {
    let (jumps, root) = (puzzle.jumps(), puzzle.position());
    let endless = puzzle.with_counters(MOST_POINTS);
    let firsts: PointSet = endless.legal_moves(root).map(|first| first.to).collect();
    let mut sets = match firsts.first() {
        None => vec![0],
        Some(_) if puzzle.is_free(root) => coverable(jumps, root.empty),
        Some(only) if firsts.len() == 1 => landing_first_on(jumps, root.empty, only),
        Some(_) => landing_first_on_any(jumps, root.empty, firsts),
    };
    // Making no move reaches one position, whatever the first move would have to be.
    sets[0] = 1;
    [vec![0; root.played], sets].concat()
}

/// The sets that play on the `empty` points can cover.
fn coverable(jumps: &Jumps, empty: PointSet) -> Sets {
    let within = |group| minus(subsets(jumps, group), &whole(jumps, group));
    jumps.groups(empty).fold(vec![1], |sets, group| combined(&sets, &within(group)))
}

/// The sets that play can cover if it must land on `first` first.
fn landing_first_on(jumps: &Jumps, empty: PointSet, first: Point) -> Sets {
    combined(&[0, 1], &coverable(jumps, empty.without(first)))
}

/// The sets that play can cover if it must land first on one of several neighbours of one point.
///
/// Call a first landing, together with the points that it cuts off from that start, a *branch*. The
/// branches share no point. Play that begins on a landing can cover a set if it can cover the part
/// within that branch, and the set leaves a point of the group empty outside the branch.
fn landing_first_on_any(jumps: &Jumps, empty: PointSet, firsts: PointSet) -> Sets {
    let group = jumps.groups(empty).find(|group| group.meets(firsts)).unwrap_or_default();
    let branch_of = |first: Point| {
        let rest = jumps.groups(group.without(first)).find(|piece| piece.meets(firsts));
        (first, group - rest.unwrap_or_default())
    };
    let branches = Vec::from_iter(firsts.iter().map(branch_of));

    // Begin with the sets whose part within some branch can be covered.
    let trunk = branches.iter().fold(group, |trunk, &(_, branch)| trunk - branch);
    let mut suiting_no_branch = subsets(jumps, trunk);
    for &(first, branch) in &branches {
        let unsuited = minus(subsets(jumps, branch), &landing_first_on(jumps, branch, first));
        suiting_no_branch = combined(&suiting_no_branch, &unsuited);
    }
    let mut sets = minus(subsets(jumps, group), &suiting_no_branch);

    // Take away those that cover all the rest of the group. A branch of one point suits every set
    // that holds it, so where there is such a branch, only the whole group fails.
    if branches.iter().any(|(_, branch)| branch.len() == 1) {
        sets = minus(sets, &whole(jumps, group));
    } else {
        for &(first, branch) in &branches {
            let suited = landing_first_on(jumps, branch, first);
            sets = minus(sets, &combined(&suited, &whole(jumps, group - branch)));
        }
    }
    combined(&sets, &coverable(jumps, empty - group))
}

/// Every set of these points that avoids those to leave.
fn subsets(jumps: &Jumps, points: PointSet) -> Sets {
    (points - jumps.leave()).iter().fold(vec![1], |sets, _| combined(&sets, &[1, 1]))
}

/// The set of all these points, unless one of them is to be left.
fn whole(jumps: &Jumps, points: PointSet) -> Sets {
    let mut sets = vec![0; points.len() + 1];
    sets[points.len()] = u64::from(!points.meets(jumps.leave()));
    sets
}

/// The unions of one set of each kind, where the two kinds share no point.
fn combined(first: &[u64], second: &[u64]) -> Sets {
    let mut unions = vec![0; first.len() + second.len() - 1];
    for (size, count) in first.iter().enumerate() {
        for (union, other) in unions[size..].iter_mut().zip(second) {
            *union += count * other;
        }
    }
    unions
}

/// The sets without some of their own.
fn minus(mut sets: Sets, some: &[u64]) -> Sets {
    for (count, fewer) in sets.iter_mut().zip(some) {
        *count -= fewer;
    }
    sets
}
