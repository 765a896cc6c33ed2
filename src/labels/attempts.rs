//! Gathering the attempts that people wrote in their own names, to find what those names mean.

use rustc_hash::FxHashMap;

use super::auto::{Chooser, Tally};
use super::naming::{Found, Naming, WrittenOptions};
use super::search::{Row, Search};
use super::vocabulary::Vocabulary;
use crate::board::{Board, MOST_POINTS, Point, PointSet};
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::notation::{Sequence, parse_sequence};
use crate::rules::{Move, Options, Puzzle, Step, Verdict};

impl Board {
    /// Attempts in the board's own names keep those. For others, this finds the naming that makes
    /// most of them legal; `None` if there is none under which any is.
    ///
    /// ```
    /// use pentalpha::{Board, Options, Puzzle, Verdict, Watch, WrittenOptions};
    ///
    /// let written = "1-7 6-1 10-6 4-10 2-4 8-2 5-8 3-5 9-3";
    /// let naming = Board::classic().find_naming(&[written], &WrittenOptions::default(), &Watch::new())?;
    /// let puzzle = Puzzle::new(naming.unwrap().board, Options::default())?;
    /// assert_eq!(puzzle.check(&puzzle.board().parse_moves(written)?).verdict(), Verdict::Solved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the watch stops it: this is a search for a subgraph, which can be long on a large board.
    pub fn find_naming(
        &self,
        attempts: &[impl AsRef<str>],
        options: &WrittenOptions,
        watch: &Watch,
    ) -> Result<Option<Naming>, Stopped> {
        let mut search = NamingSearch::new(attempts.iter().map(AsRef::as_ref), options, watch)?;
        for attempt in attempts {
            search.add(&parse_sequence(search.names(), attempt.as_ref()))?;
        }
        let found = search.run(self, std::slice::from_ref(self));
        match found.stopped {
            Some(stopped) => Err(stopped),
            None => Ok(found.naming),
        }
    }
}

/// Gathers attempts that have been read on the board of [`Self::names`].
pub struct NamingSearch<'a> {
    vocabulary: Vocabulary,
    written: &'a WrittenOptions,
    after: Sequence,
    /// How often each whole attempt was made. An empty one counts for nothing.
    attempts: FxHashMap<Vec<Step>, u64>,
    out_of: u64,
    watch: &'a Watch,
    memory: MemoryReservation<'a>,
}

impl<'a> NamingSearch<'a> {
    pub fn new(
        lines: impl Iterator<Item = &'a str>,
        written: &'a WrittenOptions,
        watch: &'a Watch,
    ) -> Result<Self, Stopped> {
        let WrittenOptions { start, start_from, placed, covered, leave, after, .. } = written;
        let known = start.iter().chain(start_from).chain(placed).chain(covered).chain(leave);
        let known: Vec<&str> = known.map(String::as_str).collect();
        let vocabulary = Vocabulary::of([after.as_str()].into_iter().chain(lines), &known, watch)?;
        let after = parse_sequence(&vocabulary.board, after);
        let (attempts, memory) = (FxHashMap::default(), watch.reservation());
        Ok(Self { vocabulary, written, after, attempts, out_of: 0, watch, memory })
    }

    pub fn names(&self) -> &Board {
        &self.vocabulary.board
    }

    pub fn moves_before(&self) -> usize {
        self.after.given
    }

    pub fn add(&mut self, attempt: &Sequence) -> Result<(), Stopped> {
        self.out_of += u64::from(attempt.given > 0);
        if attempt.fault.is_none() {
            // Room for the steps here, and for the row that the search makes of them.
            self.memory.fit(&mut self.attempts, 16 * MOST_POINTS)?;
            let played =
                if self.written.continuing { self.after.clone() } else { Sequence::default() };
            *self.attempts.entry(attempt.following(played).steps).or_default() +=
                u64::from(attempt.given > 0);
        }
        Ok(())
    }

    /// Chooses the naming. The `usual` namings are the board's own and then the usual numberings.
    pub fn run(self, board: &Board, usual: &[Board]) -> Found {
        let Some((options, rows)) = self.rows(board) else { return Found::default() };
        let used_names = rows.iter().fold(PointSet::NONE, |used, row| used | row.names);
        let search = Search::new(board, options, rows, self.watch);
        let tally = self.tally(board, search.required);
        Chooser { board, usual, names: self.names(), used_names, tally }.choose(search)
    }

    /// Counts the attempts that are in the board's own names. None is, unless the options are too.
    fn tally(&self, board: &Board, in_options: PointSet) -> Tally {
        let is_on_board = |name: &Point| board.point(self.names().point_name(*name)).is_some();
        let own_names: PointSet = self.names().all().iter().filter(is_on_board).collect();
        let is_own = |name: Point| own_names.contains(name);
        let mut tally = Tally { out_of: self.out_of, own: 0, other: 0, has_own_move: false };
        if !in_options.iter().all(is_own) {
            tally.other = self.attempts.values().sum::<u64>().max(1);
            return tally;
        }
        let has_own_names = |step: &Step| match *step {
            Step::Move(Move { from, to }) => is_own(from) && is_own(to),
            Step::Landing(to) => is_own(to),
        };
        for (steps, &count) in &self.attempts {
            if steps.iter().all(has_own_names) {
                tally.own += count;
                tally.has_own_move |= count > 0 && matches!(steps.last(), Some(Step::Move(_)));
            } else {
                tally.other += count;
            }
        }
        tally
    }

    /// The options, and the attempts that some naming may make legal. The first is `after`.
    fn rows(&self, board: &Board) -> Option<(Options, Vec<Row>)> {
        let options = self.options()?;
        // Where any two names are a jump, a rule that is broken is broken under every naming.
        let most = options.counters.unwrap_or(board.jumps().capacity(board.all()));
        let counters = Some(most.max(options.covered.len()).max(1));
        let any =
            Puzzle::new(self.names().clone(), Options { counters, ..options.clone() }).ok()?;
        let is_possible =
            |steps: &[Step]| any.judge(steps.iter().copied()).verdict() != Verdict::Illegal;
        if self.after.fault.is_some() || !is_possible(&self.after.steps) {
            return None;
        }
        let lines = self.names().lines().iter();
        let runs: Vec<_> =
            lines.filter(|line| self.vocabulary.has_runs && line.len() > 2).collect();
        let mut rows = vec![Row::new(self.after.steps.clone(), 0, &runs)];
        for (steps, &count) in &self.attempts {
            let keeps_to_after = steps.iter().zip(&self.after.steps).all(|(a, b)| a.to() == b.to());
            if keeps_to_after && is_possible(steps) {
                rows.push(Row::new(steps.clone(), count, &runs));
            }
        }
        Some((options, rows))
    }

    /// The options on the board of names.
    fn options(&self) -> Option<Options> {
        let WrittenOptions { counters, start, start_from, placed, covered, leave, .. } =
            self.written;
        let points = |names: &[String]| -> Option<Vec<Point>> {
            names.iter().map(|name| self.names().point(name)).collect()
        };
        Some(Options {
            counters: *counters,
            start: points(start.as_slice())?.pop(),
            start_from: points(start_from.as_slice())?.pop(),
            placed: points(placed)?,
            covered: points(covered)?,
            leave: points(leave)?,
            ..Options::default()
        })
    }
}
