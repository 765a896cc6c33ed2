//! Counting by sums in place of a forward table, for as long as the sums cost less.
//!
//! Moves have the cluster sum, which answers for one position and for each position one move on.
//! Landing orders have the sum over neighbourhoods, which answers for one group. One rule holds for
//! both: a sum is given up once it has more sets than the table would have, or once all the sums
//! that are needed would cost more than the table.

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

/// Setting a sum up costs about as much as this many of its sets.
const SETUP_SETS: usize = 500;
/// One set of the table costs about as much as this many sets of a cluster sum.
const CLUSTERS_PER_TABLE_SET: usize = 2;
/// One set of the table costs about as much as this many sets of a sum over neighbourhoods.
const UNIONS_PER_TABLE_SET: usize = 8;
/// Beyond this many series, those of the later positions are forgotten.
const REMEMBERED_SERIES: usize = 1 << 14;

/// The numbers of sequences of 0, 1, 2… moves.
type Series = Vec<BigUint>;

/// The sums that have been made within one [`Scope`].
pub struct Sums<'w> {
    scope: Scope,
    canon: Rc<Canon>,
    watch: &'w Watch,
    budget: Budget<'w>,
    /// What the next sum is the first for, until that sum is made.
    new_demand: Option<Demand>,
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
        self.table.exceeds(sets.max(cost / self.per_table_set))
    }
}

impl<'w> Sums<'w> {
    pub fn new(scope: Scope, canon: Rc<Canon>, demand: Demand, watch: &'w Watch) -> Self {
        let per_table_set = match scope.distinct {
            Distinct::Moves => CLUSTERS_PER_TABLE_SET,
            Distinct::Landings => UNIONS_PER_TABLE_SET,
        };
        let table = TableSize::new(&scope, &canon, watch);
        Self {
            scope,
            canon,
            watch,
            budget: Budget { table, per_table_set, spent: 0 },
            new_demand: Some(demand),
            by_position: FxHashMap::default(),
            by_group: FxHashMap::default(),
        }
    }

    /// Keeps what is known, and weighs the next sum against another demand.
    pub fn expect(&mut self, demand: Demand) {
        self.new_demand = Some(demand);
    }

    /// The sequences of `moves` moves on the `empty` points; `None` if the table is better.
    pub fn count(&mut self, empty: PointSet, moves: usize) -> Result<Option<BigUint>, Stopped> {
        let outset = self.scope.region;
        // The cluster sum of the outset has the most symmetry, and answers one move on too.
        if self.scope.distinct == Distinct::Moves && !self.know(outset)? {
            return Ok(None);
        }
        if !self.know(empty)? {
            return Ok(None);
        }
        Ok(Some(self.by_position[&empty][moves].clone()))
    }

    /// Gets ready for every position one move on from this one; `false` if the table is better.
    pub fn know_branches(&mut self, empty: PointSet) -> Result<bool, Stopped> {
        let mut landings = self.scope.jumps.landings(empty).iter();
        if self.scope.distinct == Distinct::Landings
            || landings.all(|to| self.by_position.contains_key(&empty.without(to)))
        {
            return Ok(true);
        }
        self.add_cluster_sum(empty)
    }

    /// Works out the series of a position unless it is known; `false` if the table is better.
    fn know(&mut self, empty: PointSet) -> Result<bool, Stopped> {
        if self.by_position.contains_key(&empty) {
            return Ok(true);
        }
        match self.scope.distinct {
            Distinct::Moves => self.add_cluster_sum(empty),
            Distinct::Landings => self.add_landing_orders(empty),
        }
    }

    fn add_cluster_sum(&mut self, empty: PointSet) -> Result<bool, Stopped> {
        let moves = self.moves_left(empty);
        let answers = self.within_budget(empty, |task, goes_on| {
            cluster_sum(task.jumps, task.region, moves, task.canon, goes_on, task.watch)
        })?;
        let Some(answers) = answers else { return Ok(false) };
        self.forget_if_full();
        self.by_position.extend(answers);
        Ok(true)
    }

    fn add_landing_orders(&mut self, empty: PointSet) -> Result<bool, Stopped> {
        self.forget_if_full();
        let (jumps, moves) = (self.scope.jumps.clone(), self.moves_left(empty));
        let mut series = vec![BigUint::from(1_u8)];
        for group in jumps.groups(jumps.live(empty)) {
            let here = moves.min(jumps.capacity(group));
            let key = (self.canon.images().least(group), here);
            if !self.by_group.contains_key(&key) {
                let orders =
                    self.within_budget(group, |task, goes_on| landing_orders(task, here, goes_on))?;
                let Some(orders) = orders else { return Ok(false) };
                self.by_group.insert(key, orders);
            }
            series = interleaved(&series, &self.by_group[&key], moves);
        }
        self.by_position.insert(empty, series);
        Ok(true)
    }

    /// Makes a `sum` on a region, and tells it when to give up.
    fn within_budget<T>(
        &mut self,
        region: PointSet,
        sum: impl FnOnce(
            Task,
            &mut dyn FnMut(usize) -> Result<bool, Stopped>,
        ) -> Result<Option<T>, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let sums = self.new_demand.take().map_or(1, |demand| self.sums_for(demand, region));
        if !self.budget.allows(sums, 0)? {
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
        let answer = sum(task, &mut |sets| self.budget.allows(sums, sets))?;
        self.budget.spent += SETUP_SETS + (self.watch.progress().sets - before) as usize;
        Ok(answer)
    }

    /// About how many sums a demand takes, if the first of them is on this region.
    fn sums_for(&self, demand: Demand, first: PointSet) -> usize {
        let Scope { distinct, region, moves, .. } = self.scope;
        match (distinct, demand) {
            (Distinct::Moves, Demand::Paths(paths)) => paths.saturating_mul(moves),
            // At each move, a path looks at half of the landings on average.
            (Distinct::Landings, Demand::Paths(paths)) => {
                paths.saturating_mul(moves * region.len() / 2)
            }
            (Distinct::Landings, Demand::Branches | Demand::SizesFrom(_))
                if self.scope.jumps.groups(region).all(|group| group != first) =>
            {
                self.canon.orbits(region).len()
            }
            _ => 1,
        }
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
        let mut sums = Sums::new(counts.scope.clone(), counts.canon(), counts.demand, watch);
        sums.budget.table = TableSize::too_large(&counts.scope, &sums.canon, watch);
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
