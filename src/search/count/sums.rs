//! Counting by sums in place of a forward table, for as long as the sums cost less.
//!
//! Moves have the cluster sum, which answers for one position and for each position one move on.
//! Landing orders have the sum over neighbourhoods, which answers for one group.
//!
//! One rule holds for both: the table takes over once the sums would cost more than it does. The
//! first sum is a trial, and is charged for all the sums that the demand will need.

use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::canon::Canon;
use super::covers::Task;
use super::demand::Demand;
use super::fixed_count::interleavings;
use super::forward::{Scope, cluster_sum};
use super::neighbourhoods::landing_orders;
use super::table_size::TableSize;
use crate::board::{PointSet, Shape};
use crate::limits::{Stopped, Watch};
use crate::rules::Distinct;

/// Setting up a sum, or the table, costs about as much as this many sets of a sum.
const SETUP_SETS: usize = 500;
/// One set of the table costs about as much as this many sets of a cluster sum.
const CLUSTERS_PER_TABLE_SET: usize = 2;
/// One set of the table costs about as much as this many sets of a sum over neighbourhoods.
const UNIONS_PER_TABLE_SET: usize = 4;
/// A trial over neighbourhoods is charged for at least this many sums. It fails on boards that are
/// much like rings or trees, and has then cost no more than this part of the table.
const LEAST_CHARGE: usize = 16;
/// Beyond this many series, those of the later positions are forgotten.
const REMEMBERED_SERIES: usize = 1 << 14;

/// The numbers of sequences of 0, 1, 2… moves.
type Series = Vec<BigUint>;
/// Tells a sum with this many sets whether to go on.
type GoesOn<'a> = &'a mut dyn FnMut(usize) -> Result<bool, Stopped>;

/// The sums that have been made within one [`Scope`].
pub struct Sums<'w> {
    scope: Scope,
    canon: Rc<Canon>,
    watch: &'w Watch,
    budget: Budget<'w>,
    by_position: FxHashMap<PointSet, Series>,
    /// Landing orders, by representative group and most moves.
    by_group: FxHashMap<(PointSet, usize), Series>,
}

/// The cost of the sums beside that of the table. Its unit is one set of a sum.
struct Budget<'w> {
    table: TableSize<'w>,
    per_table_set: usize,
    spent: usize,
}

impl Budget<'_> {
    /// Whether this many further `sums`, of this many `sets` each, are better than the table.
    fn allows(&mut self, sums: usize, sets: usize) -> Result<bool, Stopped> {
        let cost = sums.saturating_mul(SETUP_SETS + sets).saturating_add(self.spent);
        self.table.exceeds(cost.saturating_sub(SETUP_SETS) / self.per_table_set)
    }
}

impl<'w> Sums<'w> {
    /// Makes the first sum for a `demand` that begins with the position `asked`; `None` if that
    /// shows that the table is better.
    pub fn after_trial(
        scope: &Scope,
        canon: Rc<Canon>,
        demand: Demand,
        asked: PointSet,
        watch: &'w Watch,
    ) -> Result<Option<Self>, Stopped> {
        let charge = sums_needed(scope, demand, asked);
        // The outset has the most symmetry, so its sum is the cheapest guide to the others.
        let (first, charge) = match (scope.distinct, demand) {
            (Distinct::Moves, _) => (scope.region, charge),
            (Distinct::Landings, Demand::Total) => (asked, LEAST_CHARGE),
            (Distinct::Landings, _) => (scope.region, charge.max(LEAST_CHARGE)),
        };
        let table = TableSize::new(scope, &canon, watch);
        let mut sums = Self::new(scope, canon, table, watch);
        if sums.add(first, charge)? { Ok(Some(sums)) } else { Ok(None) }
    }

    fn new(scope: &Scope, canon: Rc<Canon>, table: TableSize<'w>, watch: &'w Watch) -> Self {
        let per_table_set = match scope.distinct {
            Distinct::Moves => CLUSTERS_PER_TABLE_SET,
            Distinct::Landings => UNIONS_PER_TABLE_SET,
        };
        Self {
            scope: scope.clone(),
            canon,
            watch,
            budget: Budget { table, per_table_set, spent: 0 },
            by_position: FxHashMap::default(),
            by_group: FxHashMap::default(),
        }
    }

    /// Whether sums are better than the table for a further demand, with those so far as the trial.
    pub fn suit(&mut self, demand: Demand) -> Result<bool, Stopped> {
        let charge = sums_needed(&self.scope, demand, self.scope.region);
        self.budget.allows(charge, self.budget.spent)
    }

    /// The sequences of `moves` moves on the `empty` points; `None` if the table is better.
    pub fn count(&mut self, empty: PointSet, moves: usize) -> Result<Option<BigUint>, Stopped> {
        if self.by_position.contains_key(&empty) || self.add(empty, 1)? {
            Ok(Some(self.by_position[&empty][moves].clone()))
        } else {
            Ok(None)
        }
    }

    /// Gets ready for every position one move on from this one; `false` if the table is better.
    pub fn expect_branches(&mut self, empty: PointSet) -> Result<bool, Stopped> {
        let mut landings = self.scope.jumps.landings(empty).iter();
        let are_known = landings.all(|to| self.by_position.contains_key(&empty.without(to)));
        if self.scope.distinct == Distinct::Moves && !are_known {
            return self.add(empty, 1);
        }
        Ok(true)
    }

    /// Works out the series of a position, at the `charge` of so many sums; `false` if the table
    /// is better.
    fn add(&mut self, empty: PointSet, charge: usize) -> Result<bool, Stopped> {
        self.forget_if_full();
        let answers = match self.scope.distinct {
            Distinct::Moves => self.cluster_sum(empty, charge)?,
            Distinct::Landings => self.landing_orders(empty, charge)?.map(|all| vec![(empty, all)]),
        };
        let Some(answers) = answers else { return Ok(false) };
        self.by_position.extend(answers);
        Ok(true)
    }

    fn cluster_sum(
        &mut self,
        empty: PointSet,
        charge: usize,
    ) -> Result<Option<Vec<(PointSet, Series)>>, Stopped> {
        let moves = self.moves_left(empty);
        self.within_budget(empty, charge, |task, goes_on| {
            cluster_sum(task.jumps, task.region, moves, task.canon, goes_on, task.watch)
        })
    }

    fn landing_orders(
        &mut self,
        empty: PointSet,
        charge: usize,
    ) -> Result<Option<Series>, Stopped> {
        let (jumps, moves) = (self.scope.jumps.clone(), self.moves_left(empty));
        let mut series = vec![BigUint::from(1_u8)];
        for group in jumps.groups(jumps.live(empty)) {
            let here = moves.min(jumps.capacity(group));
            let key = (self.canon.images().least(group), here);
            if !self.by_group.contains_key(&key) {
                let orders = self.within_budget(group, charge, |task, goes_on| {
                    landing_orders(task, here, goes_on)
                })?;
                let Some(orders) = orders else { return Ok(None) };
                self.by_group.insert(key, orders);
            }
            series = interleaved(&series, &self.by_group[&key], moves);
        }
        Ok(Some(series))
    }

    /// Makes a `sum` on a region, and tells it when to give up.
    fn within_budget<T>(
        &mut self,
        region: PointSet,
        charge: usize,
        sum: impl FnOnce(Task, GoesOn) -> Result<Option<T>, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        if !self.budget.allows(charge, 0)? {
            return Ok(None);
        }
        self.watch.check()?;
        let Scope { jumps, distinct, .. } = &self.scope;
        let canon = if region == self.scope.region {
            Rc::clone(&self.canon)
        } else {
            Rc::new(Canon::new(Shape::of_jumps(jumps, region)))
        };
        let task = Task { jumps, region, distinct: *distinct, canon: &canon, watch: self.watch };
        let before = self.watch.progress().sets;
        let answer = sum(task, &mut |sets| self.budget.allows(charge, sets))?;
        self.budget.spent += SETUP_SETS + (self.watch.progress().sets - before) as usize;
        Ok(answer)
    }

    fn moves_left(&self, empty: PointSet) -> usize {
        self.scope.moves - (self.scope.region - empty).len()
    }

    /// A long run of draws would otherwise fill the memory.
    fn forget_if_full(&mut self) {
        if self.by_position.len() > REMEMBERED_SERIES {
            self.by_position.retain(|&empty, _| (self.scope.region - empty).len() <= 1);
            self.by_group.clear();
        }
    }
}

/// About how many times the cost of the outset's sum a demand takes, if it begins with `asked`.
fn sums_needed(scope: &Scope, demand: Demand, asked: PointSet) -> usize {
    // Each landing needs its own sum over neighbourhoods, which has about half as many sets.
    let per_position = match scope.distinct {
        Distinct::Moves => 1,
        Distinct::Landings => scope.region.len() / 2,
    };
    match demand {
        Demand::Paths(paths) => paths.saturating_mul(scope.moves * per_position),
        Demand::Branches | Demand::SizesFrom(_) if asked != scope.region => per_position,
        _ => 1,
    }
}

/// The series of two separate parts of a position together, up to `most_moves`.
fn interleaved(first: &[BigUint], second: &[BigUint], most_moves: usize) -> Series {
    let mut both = vec![BigUint::ZERO; (first.len() + second.len() - 1).min(most_moves + 1)];
    for (i, in_first) in first.iter().enumerate() {
        for (j, (total, in_second)) in both[i..].iter_mut().zip(second).enumerate() {
            *total += in_first * in_second * interleavings(i, j);
        }
    }
    both
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::count::{Engine, SequenceCounts};
    use crate::search::list::rank::Leaves;
    use crate::search::list::tree::{Goal, Tree};
    use crate::{Board, Method, Options, Point, Puzzle};

    /// Small puzzles with a seeded mix of every option.
    fn puzzles(distinct: Distinct) -> impl Iterator<Item = (u64, Puzzle)> {
        let names =
            ["grid:3x3", "knight:3x4", "nine", "rook:2x4", "complete:6", "path:9", "king:2x4"];
        (1..=350_u64).zip(names.into_iter().cycle()).filter_map(move |(seed, name)| {
            let board = Board::from_name(name).unwrap();
            let draw = |salt: u64| (PointSet(seed + 999 * salt).scrambled() >> 40) as usize;
            let point =
                |salt| (draw(salt) % 4 == 0).then(|| Point::new(draw(salt) / 4 % board.size()));
            let most_counters = if distinct == Distinct::Moves { 5 } else { 7 };
            let options = Options {
                counters: Some(2 + draw(1) % (most_counters - 1)),
                start: point(2),
                start_from: point(3),
                placed: Vec::from_iter(point(4)),
                covered: Vec::from_iter(point(5)),
                leave: Vec::from_iter(point(6).into_iter().chain(point(9))),
                up_to_symmetry: draw(7) % 2 == 0,
                distinct,
                ..Options::default()
            };
            let puzzle = Puzzle::new(board, options).ok()?;
            let after = Vec::from_iter(puzzle.legal_moves(puzzle.opening()).take(draw(8) % 3 / 2));
            Some((seed, puzzle.after(&after).unwrap()))
        })
    }

    /// Counts that use sums whatever they cost, since the plain search cannot follow to where the
    /// sums are chosen.
    fn by_sums<'w>(puzzle: &Puzzle, watch: &'w Watch) -> SequenceCounts<'w> {
        let mut counts = SequenceCounts::new(puzzle, puzzle.position(), Demand::Paths(1), watch);
        let canon = counts.canon();
        let table = TableSize::too_large(&counts.scope, &canon, watch);
        let mut sums = Sums::new(&counts.scope, canon, table, watch);
        if counts.scope.moves > 0 {
            assert_eq!(sums.add(counts.scope.region, 1), Ok(true));
        }
        counts.engine = Engine::Sums(Box::new(sums));
        counts
    }

    #[test]
    fn sums_count_and_find_solutions_as_the_plain_search_does() {
        let watch = &Watch::new();
        for distinct in [Distinct::Moves, Distinct::Landings] {
            let mut solvable = 0;
            for (seed, puzzle) in puzzles(distinct) {
                let mut counts = by_sums(&puzzle, watch);
                let total = puzzle.count_by(Method::Dfs, watch).unwrap();
                assert_eq!(puzzle.count_with(&mut counts).unwrap(), total, "{seed}");
                let total = usize::try_from(total).unwrap();
                if total > 0 && seed % 3 == 0 {
                    solvable += 1;
                    let index = PointSet(seed).scrambled() as usize % total;
                    let mut tree = Tree::new(&puzzle, Goal::Solutions, watch);
                    let root = tree.root().unwrap();
                    let path = Leaves::new(&mut counts).path(&mut tree, &root, index.into());
                    let solution = [puzzle.options().after.clone(), path.unwrap()].concat();
                    assert_eq!(Some(solution), puzzle.solutions().nth(index), "{seed}");
                }
                assert!(matches!(counts.engine, Engine::Sums(_)), "{seed}");
            }
            assert!(solvable > 60, "{solvable}");
        }
    }
}
