//! Finding what people's names for the points mean, from the moves that they wrote with them.

use rustc_hash::FxHashMap;

use super::search::{Agreement, Places, Row, Search};
use super::vocabulary::Vocabulary;
use crate::board::names::{fold, validate};
use crate::board::{Board, MOST_POINTS, Point, PointSet};
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::notation::{Sequence, parse_sequence};
use crate::rules::{Options, Puzzle, Step, Verdict};

/// As [`Options`], with the points called by the names that the attempts use.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WrittenOptions {
    /// See [`Options::counters`].
    pub counters: Option<usize>,
    /// See [`Options::start`].
    pub start: Option<String>,
    /// See [`Options::start_from`].
    pub start_from: Option<String>,
    /// See [`Options::placed`].
    pub placed: Vec<String>,
    /// See [`Options::covered`].
    pub covered: Vec<String>,
    /// See [`Options::leave`].
    pub leave: Vec<String>,
    /// The moves already played, as text.
    pub after: String,
    /// An attempt may go on from those moves, without repeating them.
    pub continuing: bool,
}

/// Names for the points under which as many attempts as possible are legal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Naming {
    /// The board with those names.
    pub board: Board,
    /// The points that no legal attempt names. They keep their own, behind a `_` if those are taken.
    pub unnamed: Vec<Point>,
    /// The attempts that are legal, not counting empty ones.
    pub fitting: u64,
    /// The attempts that are not empty.
    pub out_of: u64,
    /// Whether the other namings that fit as many give the same verdicts.
    pub agreement: Agreement,
}

impl Board {
    /// Finds the naming that makes most of the attempts legal, whatever names they use; `None` if
    /// there is none under which any is. Of equally good ones, the board's own comes first.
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
        search.run(self, std::slice::from_ref(self))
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

    /// The `usual` namings of the board are tried first, and win a tie.
    pub fn run(self, board: &Board, usual: &[Board]) -> Result<Option<Naming>, Stopped> {
        let Some(options) = self.options() else { return Ok(None) };
        // Where any two names are a jump, a rule that is broken is broken under every naming.
        let most = options.counters.unwrap_or(board.jumps().capacity(board.all()));
        let counters = Some(most.max(options.covered.len()).max(1));
        let Ok(any) = Puzzle::new(self.names().clone(), Options { counters, ..options.clone() })
        else {
            return Ok(None);
        };
        let is_possible =
            |steps: &[Step]| any.judge(steps.iter().copied()).verdict() != Verdict::Illegal;
        if self.after.fault.is_some() || !is_possible(&self.after.steps) {
            return Ok(None);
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
        let moved = rows.iter().fold(PointSet::NONE, |moved, row| moved | row.names);
        let mut search = Search::new(board, options, rows, self.watch);
        let places_on = |named: &Board| -> Places {
            let name = |index| self.names().point_name(Point::new(index));
            std::array::from_fn(|index| named.point(name(index)))
        };
        let mut chosen = None;
        for named in usual {
            chosen = search.try_places(places_on(named)).then_some(named).or(chosen);
        }
        let Some(best) = search.run()?.filter(|best| best.fitting > 0 || self.out_of == 0) else {
            return Ok(None);
        };
        let (board, unnamed) = match chosen.filter(|named| places_on(named) == best.places) {
            Some(named) => {
                let named_points = moved.iter().filter_map(|name| best.places[name.index()]);
                (named.clone(), Vec::from_iter(named.all() - named_points.collect()))
            }
            None => self.labelled(board, &best.places),
        };
        let (fitting, agreement) = (best.fitting, best.agreement);
        Ok(Some(Naming { board, unnamed, fitting, out_of: self.out_of, agreement }))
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

    fn labelled(&self, board: &Board, places: &Places) -> (Board, Vec<Point>) {
        let name_at =
            |point| self.names().points().find(|name| places[name.index()] == Some(point));
        let mut taken: Vec<String> =
            self.names().points().map(|it| fold(self.names().point_name(it)).into()).collect();
        let label = |point: Point| {
            if let Some(name) = name_at(point) {
                return self.names().point_name(name).to_owned();
            }
            let own = board.point_name(point);
            let spare = (1..).map(|number| format!("_{number}"));
            let mut labels = [own.to_owned(), format!("_{own}")].into_iter().chain(spare);
            let is_free = |label: &String| {
                validate(label).is_ok() && !taken.iter().any(|it| *it == fold(label))
            };
            let label = labels.find(is_free).expect("there are numbers enough");
            taken.push(fold(&label).into());
            label
        };
        let labels: Vec<String> = board.points().map(label).collect();
        let unnamed = board.points().filter(|&point| name_at(point).is_none()).collect();
        (board.clone().with_labels(&labels).expect("valid and distinct names"), unnamed)
    }
}
