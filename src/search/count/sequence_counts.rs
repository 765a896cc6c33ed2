//! Answering questions about one puzzle: running what the planner chooses, and keeping the answers.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::backward::{self, firsts};
use super::clusters::cluster_sum;
use super::fixed_count::moves_from;
use super::forward::Forward;
use super::neighbourhoods::landing_orders;
use super::plan::{Choice, Engine, Planner, Question, SETUP_SECONDS, fewer};
use super::series::Series;
use super::sets::canon::Canon;
use super::task::Task;
use super::{growth, subsets};
use crate::board::{Jumps, PointSet};
use crate::limits::{Cause, Stage, Stopped, Watch};
use crate::rules::{Distinct, Position, Puzzle};

/// Beyond this many series, those of the later positions are forgotten.
const REMEMBERED_SERIES: usize = 1 << 14;

/// A position, or one that is alike with it, and the numbers of moves that were asked about.
type Key = (PointSet, RangeInclusive<usize>);

/// The first landings of a position, which are about to be asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Branches {
    pub empty: PointSet,
    pub firsts: PointSet,
    /// How many paths will then be followed from that position to a solution.
    pub paths: usize,
}

/// Counts sequences from positions that can follow one given position, the *outset*.
pub struct SequenceCounts<'w> {
    pub(super) jumps: Jumps,
    pub(super) distinct: Distinct,
    pub(super) outset: PointSet,
    /// The numbers of moves from the outset that can be asked about.
    pub(super) moves: RangeInclusive<usize>,
    watch: &'w Watch,
    planner: Planner<'w>,
    /// The canon of the outset.
    canon: Option<Canon>,
    known: FxHashMap<Key, Series>,
    /// The latest forward table.
    table: Option<Forward<'w>>,
    expects_any_position: bool,
    /// A table for the outset, and the seconds that other counts may take before it is built.
    reserve: Option<(Choice, f64)>,
    /// The stage of a plan that is carried out only as its counts are asked for.
    stage: Option<Stage<'w>>,
    /// The branches that were expected last.
    pub(super) expected: Option<Branches>,
    /// Counts of the sequences that avoid some points, by those points.
    pub(super) avoiding: FxHashMap<PointSet, SequenceCounts<'w>>,
}

impl<'w> SequenceCounts<'w> {
    /// Counts for the puzzle's own number of counters. It does no work until it is asked something.
    pub fn new(puzzle: &Puzzle, outset: Position, watch: &'w Watch) -> Self {
        Self::for_sizes(puzzle, outset, puzzle.counters()..=puzzle.counters(), watch)
    }

    /// Counts for each of these numbers of counters, which are worked out together.
    pub fn for_sizes(
        puzzle: &Puzzle,
        outset: Position,
        sizes: RangeInclusive<usize>,
        watch: &'w Watch,
    ) -> Self {
        let (distinct, moves) = (puzzle.options().distinct, fewer(&sizes, outset.played));
        Self::on(puzzle.jumps(), distinct, outset.empty, moves, watch)
    }

    pub(super) fn on(
        jumps: &Jumps,
        distinct: Distinct,
        outset: PointSet,
        moves: RangeInclusive<usize>,
        watch: &'w Watch,
    ) -> Self {
        Self {
            jumps: jumps.clone(),
            distinct,
            outset,
            moves,
            watch,
            planner: Planner::new(jumps, distinct, watch),
            canon: None,
            known: FxHashMap::default(),
            table: None,
            expects_any_position: false,
            reserve: None,
            stage: None,
            expected: None,
            avoiding: FxHashMap::default(),
        }
    }

    pub fn watch(&self) -> &'w Watch {
        self.watch
    }

    /// The sequences of exactly `moves` moves on the `empty` points.
    pub fn count(&mut self, empty: PointSet, moves: usize) -> Result<BigUint, Stopped> {
        if moves > self.jumps.capacity(empty) {
            return Ok(BigUint::ZERO);
        }
        if moves == 0 {
            return Ok(1_u8.into());
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.answers(empty, moves..=moves))
        {
            return Ok(table.count(empty, moves));
        }
        if let Some((table, _)) = self.reserve.take_if(|(_, seconds_left)| *seconds_left < 0.0) {
            self.table = None;
            match self.carry_out(&self.question(self.outset), &table) {
                Err(stopped) if stopped.cause != Cause::Memory => return Err(stopped),
                _ => {}
            }
        }
        self.forget_if_full();
        Ok(self.series(empty, &self.question(empty))?.get(moves))
    }

    /// Gets ready to be asked about each position one move on from this one, and then about the
    /// branches along so many `paths` from here to a solution.
    pub fn expect_branches(
        &mut self,
        puzzle: &Puzzle,
        from: Position,
        paths: usize,
    ) -> Result<(), Stopped> {
        if from.empty.len() <= subsets::MOST_POINTS {
            return Ok(());
        }
        self.expect(Branches { empty: from.empty, firsts: puzzle.permitted_landings(from), paths })
    }

    pub(super) fn expect(&mut self, branches: Branches) -> Result<(), Stopped> {
        self.expected = Some(branches);
        let Branches { empty, firsts, paths } = branches;
        let total = self.question(empty);
        if total.is_trivial() || self.table_answers(empty, &total) {
            return Ok(());
        }
        self.forget_if_full();
        self.prepare(&Question { paths, ..total.with_firsts(&self.jumps, firsts) })
    }

    /// Gets ready for positions of which nobody can tell how many there will be. They are counted
    /// one by one until that has cost as much as a table for all, and then the table is built.
    pub fn expect_any_position(&mut self) -> Result<(), Stopped> {
        let question = self.question(self.outset);
        if !std::mem::replace(&mut self.expects_any_position, true) && !question.is_trivial() {
            let table = self.planner.table(&question)?;
            self.reserve = table.map(|table| (table.clone(), table.seconds()));
        }
        Ok(())
    }

    /// All that can be asked about the total of a position.
    fn question(&self, empty: PointSet) -> Question {
        Question::total(&self.jumps, empty, fewer(&self.moves, (self.outset - empty).len()))
    }

    /// The answer to a question about the total on the `empty` points.
    fn series(&mut self, empty: PointSet, question: &Question) -> Result<Series, Stopped> {
        if !question.has_room() || question.most() == 0 {
            return Ok(Series::of(question.moves.clone(), |_| 1_u8.into()));
        }
        let key = self.key(question);
        if !self.known.contains_key(&key) && !self.table_answers(empty, question) {
            self.work_out(question)?;
        }
        Ok(match (self.known.get(&key), &mut self.table) {
            (Some(series), _) => series.clone(),
            (None, Some(table)) => {
                Series::of(question.moves.clone(), |moves| table.count(empty, moves))
            }
            (None, None) => unreachable!("an engine leaves its answer or its table"),
        })
    }

    /// Works out the first landings of a question, unless they are all known.
    fn prepare(&mut self, question: &Question) -> Result<(), Stopped> {
        let mut firsts = question.firsts.iter();
        let is_unknown = |first| {
            let key = self.key(&question.after(&self.jumps, first));
            !self.known.contains_key(&key)
        };
        if !question.is_trivial() && firsts.any(is_unknown) {
            self.work_out(question)
        } else {
            Ok(())
        }
    }

    /// Tries the planner's choices in turn, for as long as they meet the memory limit.
    fn work_out(&mut self, question: &Question) -> Result<(), Stopped> {
        if question.is_trivial() {
            let counts = subsets::series(&self.jumps, question.empty, self.distinct);
            self.keep(question, Series::of(question.moves.clone(), |moves| counts[moves].into()));
            return Ok(());
        }
        self.watch.check()?;
        self.table = None;
        let (mut choice, mut failed) = (self.planner.plan(question)?, Vec::new());
        loop {
            match self.carry_out(question, &choice) {
                Err(stopped) if stopped.cause == Cause::Memory => {
                    failed.push(choice);
                    choice = self.planner.fallback(question, &failed)?.ok_or(stopped)?;
                }
                outcome => return outcome,
            }
        }
    }

    fn carry_out(&mut self, question: &Question, choice: &Choice) -> Result<(), Stopped> {
        let stage = choice.begin(self.watch);
        if let Some((_, seconds_left)) = &mut self.reserve {
            *seconds_left -= choice.cost.seconds + SETUP_SECONDS;
        }
        match choice.engine {
            Engine::Forward => self.build_table(question, choice)?,
            Engine::Apart if question.firsts.is_empty() => self.count_each_group(question)?,
            Engine::Apart => self.prepare_each_group(question)?,
            _ => self.run(question, choice)?,
        }
        if choice.later > 0.0 || choice.engine == Engine::Apart && !question.firsts.is_empty() {
            self.stage = self.stage.take().or(stage);
        }
        Ok(())
    }

    fn build_table(&mut self, question: &Question, choice: &Choice) -> Result<(), Stopped> {
        let scope = self.planner.scope(question);
        self.table = Some(Forward::build(scope, choice.canon.clone(), self.watch)?);
        Ok(())
    }

    /// Runs an engine that works on one group, and keeps its answers.
    fn run(&mut self, question: &Question, choice: &Choice) -> Result<(), Stopped> {
        let (jumps, region, most) = (&self.jumps.clone(), question.empty, question.most());
        let Self { distinct, watch, .. } = *self;
        let task = Task { jumps, region, distinct, canon: &choice.canon, watch };
        let mut total = vec![BigUint::ZERO; most + 1];
        total[0] = 1_u8.into();
        let sizes = question.moves_above_zero();
        let mut after_firsts = FxHashMap::default();
        match choice.engine {
            Engine::Growth => total[most] = growth::count(task)?,
            Engine::Neighbourhoods => total = landing_orders(task, most)?,
            Engine::Clusters => (total, after_firsts) = cluster_sum(task, most)?,
            Engine::Backward => {
                for moves in sizes {
                    total[moves] = backward::count(task, moves)?;
                }
            }
            Engine::Firsts => {
                for moves in sizes {
                    for (first, count) in firsts::count(task, moves)? {
                        total[moves] +=
                            &count * moves_from(jumps.neighbours(first) & region, distinct);
                        let no_counts = || vec![BigUint::ZERO; most];
                        after_firsts.entry(first).or_insert_with(no_counts)[moves - 1] = count;
                    }
                }
            }
            Engine::Forward | Engine::Apart => unreachable!("these work on a whole position"),
        }
        self.keep(question, Series(total));
        for (first, counts) in after_firsts {
            self.keep(&question.after(jumps, first), Series(counts));
        }
        Ok(())
    }

    fn count_each_group(&mut self, question: &Question) -> Result<(), Stopped> {
        let jumps = &self.jumps.clone();
        let (mut counted, mut series) = (PointSet::NONE, Series(vec![1_u8.into()]));
        for group in jumps.groups(question.empty) {
            let of_group = self.series(group, &question.within(jumps, group))?;
            counted |= group;
            series = series.interleaved(&of_group, question.within(jumps, counted).moves);
        }
        self.keep(question, series);
        Ok(())
    }

    /// Prepares the first landings of each group by itself. With one group there is nothing to do,
    /// since each first landing is counted when it is asked for.
    fn prepare_each_group(&mut self, question: &Question) -> Result<(), Stopped> {
        let jumps = &self.jumps.clone();
        for group in jumps.groups(question.empty).filter(|&group| group != question.empty) {
            let in_group = question.within(jumps, group).with_firsts(jumps, question.firsts);
            self.prepare(&in_group)?;
            // A landing may cut its group in two, so the group's answers would not be found again.
            let mut answers = Vec::new();
            for first in in_group.firsts {
                let (rest, after) = (group.without(first), in_group.after(jumps, first));
                let key = self.key(&after);
                if self.known.contains_key(&key) || self.table_answers(rest, &after) {
                    answers.push((question.after(jumps, first), self.series(rest, &after)?));
                }
            }
            let others = question.empty - group;
            for (after, series) in answers {
                let of_others = self.series(others, &question.within(jumps, others))?;
                self.keep(&after, series.interleaved(&of_others, after.moves.clone()));
            }
        }
        Ok(())
    }

    fn table_answers(&self, empty: PointSet, question: &Question) -> bool {
        self.table.as_ref().is_some_and(|table| table.answers(empty, question.moves.clone()))
    }

    fn keep(&mut self, question: &Question, series: Series) {
        let key = self.key(question);
        self.known.insert(key, series);
    }

    fn key(&mut self, question: &Question) -> Key {
        if question.is_trivial() {
            return (question.empty, question.moves.clone());
        }
        let outset = self.jumps.live(self.outset);
        let canon = self.canon.get_or_insert_with(|| self.planner.canon(outset));
        (canon.images().least(question.empty), question.moves.clone())
    }

    /// A long run of draws would otherwise fill the memory. The first landings are kept, since every
    /// draw needs them.
    fn forget_if_full(&mut self) {
        if self.known.len() > REMEMBERED_SERIES {
            let outset = self.question(self.outset);
            let after = |first| outset.after(&self.jumps, first);
            let questions = Vec::from_iter(outset.empty.iter().map(after));
            let keys = Vec::from_iter(questions.iter().map(|question| self.key(question)));
            self.known.retain(|key, _| keys.contains(key));
        }
    }
}
