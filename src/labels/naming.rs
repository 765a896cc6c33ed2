//! Finding what people's names for the points mean, from the moves that they wrote with them.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::search::{Agreement, Places, Row, Search};
use super::vocabulary::Vocabulary;
use crate::board::names::{fold, validate};
use crate::board::{Board, MOST_POINTS, Point, PointSet};
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::notation::{Sequence, parse_sequence};
use crate::rules::{Move, Options, Puzzle, Step, Verdict};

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

/// Names for the points, as [`Board::find_naming`] finds them.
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
    /// It was chosen only for making attempts legal, so every verdict rests on it.
    pub is_free: bool,
    /// Beside the board's own names, a naming under which more attempts would be legal.
    pub alternative: Option<Board>,
}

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
        let (naming, stopped) = search.run(self, std::slice::from_ref(self));
        stopped.map_or(Ok(naming), Err)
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

    /// The naming, by the rules of `docs/checking.md`; and what stopped the search for a better one.
    /// The first of the `usual` namings is the board's own.
    pub fn run(self, board: &Board, usual: &[Board]) -> (Option<Naming>, Option<Stopped>) {
        let Some((options, rows)) = self.rows(board) else { return (None, None) };
        let moved = rows.iter().fold(PointSet::NONE, |moved, row| moved | row.names);
        let mut search = Search::new(board, options, rows, self.watch);
        let places_on = |named: &Board| -> Places {
            std::array::from_fn(|index| {
                (index < self.names().size())
                    .then(|| named.point(self.names().point_name(Point::new(index))))?
            })
        };
        let naming = |board: Board, unnamed, fitting| Naming {
            board,
            unnamed,
            fitting,
            out_of: self.out_of,
            agreement: Agreement::Same,
            is_free: false,
            alternative: None,
        };
        let as_usual = |named: &Board, fitting| {
            let places = places_on(named);
            let shown: PointSet = moved.iter().filter_map(|name| places[name.index()]).collect();
            naming(named.clone(), Vec::from_iter(named.all() - shown), fitting)
        };
        let scores: Vec<_> = usual.iter().map(|named| search.score(places_on(named))).collect();
        let (own, others, has_own_move) = self.own_and_others(&places_on(board), search.required);
        let solving =
            (0..usual.len()).filter(|&it| scores[it].0 > 0).min_by_key(|&it| Reverse(scores[it]));
        if let Some(index) = solving.filter(|_| others > 0) {
            return (Some(as_usual(&usual[index], scores[index].1)), None);
        }
        let is_own = has_own_move || own >= others && (own > 0 || self.out_of == 0);
        let own_naming = || naming(board.clone(), Vec::new(), scores[0].1);
        if is_own && scores[0].1 == own + others {
            return (Some(own_naming()), None);
        }
        let mut chosen = None;
        for named in usual {
            chosen = search.try_places(places_on(named)).then_some(named).or(chosen);
        }
        let (best, stopped) = search.run();
        let found = best.filter(|best| best.fitting > 0 || self.out_of == 0).map(|best| {
            let found = match chosen.filter(|named| places_on(named) == best.places) {
                Some(named) => as_usual(named, best.fitting),
                None => {
                    let (board, unnamed) = self.labelled(board, &best.places);
                    naming(board, unnamed, best.fitting)
                }
            };
            Naming { agreement: best.agreement, is_free: true, ..found }
        });
        if !is_own {
            return (found, stopped);
        }
        let alternative = found.filter(|it| it.fitting > scores[0].1).map(|it| it.board);
        (Some(Naming { alternative, ..own_naming() }), None)
    }

    /// How many attempts have only names that are `known`, in their options too, and how many not;
    /// and whether one has a whole move, which no stray word such as `a` does.
    fn own_and_others(&self, known: &Places, in_options: PointSet) -> (u64, u64, bool) {
        let is_known = |name: Point| known[name.index()].is_some();
        let all: u64 = self.attempts.values().sum();
        if !in_options.iter().all(is_known) {
            return (0, all.max(1), false);
        }
        let is_own = |step: &Step| match *step {
            Step::Move(Move { from, to }) => is_known(from) && is_known(to),
            Step::Landing(to) => is_known(to),
        };
        let own = || {
            self.attempts.iter().filter(|(steps, count)| **count > 0 && steps.iter().all(is_own))
        };
        let count: u64 = own().map(|(_, count)| count).sum();
        (count, all - count, own().any(|(steps, _)| matches!(steps.last(), Some(Step::Move(_)))))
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
