//! Putting names on points, by branch and bound, so that as many rows as possible are legal.
//!
//! A name is a [`Point`] of the board of names. Each in turn goes on a free point, or on none, and
//! the rows that this rules out are dropped. What is left bounds the score. Only the referee, once
//! every name is placed, says that a row is legal, so the tests on the way need only be necessary.

use std::cmp::Reverse;

use crate::board::{Board, MOST_POINTS, Point, PointSet};
use crate::limits::{StepCounter, Stopped, Watch};
use crate::rules::{Move, Options, Puzzle, Step, Verdict};

/// Rows that are looked at in search of a naming that only ties with the best.
const TIE_STEPS: usize = 3_000_000;

/// Where each name is.
pub type Places = [Option<Point>; MOST_POINTS];

/// Whether equally good namings give the same verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agreement {
    /// They all do.
    Same,
    /// Some do not.
    Different,
    /// Those that were tried do, and there are too many to try.
    Unknown,
}

/// An attempt, in names.
pub struct Row {
    steps: Vec<Step>,
    weight: u64,
    pub names: PointSet,
    /// Names that must follow one another along a line.
    runs: Vec<Vec<Point>>,
}

impl Row {
    pub fn new(steps: Vec<Step>, weight: u64, known_runs: &[&Vec<Point>]) -> Self {
        let run_of = |Move { from, to }| {
            let ends = |run: &[Point]| (run[0], run[run.len() - 1]);
            known_runs.iter().find(|run| [(from, to), (to, from)].contains(&ends(run)))
        };
        let runs: Vec<_> = moves(&steps).filter_map(run_of).map(|&run| run.clone()).collect();
        let starts = moves(&steps).map(|it| it.from).chain(runs.concat());
        let names = steps.iter().map(|step| step.to()).chain(starts).collect();
        Self { steps, weight, names, runs }
    }
}

fn moves(steps: &[Step]) -> impl Iterator<Item = Move> {
    steps.iter().filter_map(|step| if let Step::Move(it) = step { Some(*it) } else { None })
}

/// How many attempts a naming solves, and how many it makes legal.
pub struct Score {
    pub solved: u64,
    pub legal: u64,
}

pub struct Best {
    pub places: Places,
    pub fitting: u64,
    pub agreement: Agreement,
    verdicts: Vec<Verdict>,
    tie_steps: usize,
}

pub struct Search<'a> {
    board: &'a Board,
    /// In names. The first row is the moves already played, and must be legal.
    options: Options,
    rows: Vec<Row>,
    /// The names in the options and in the first row, which must all be placed.
    pub required: PointSet,
    places: Places,
    /// The puzzle that was last judged on, and where the required names then were.
    puzzle: Option<(Vec<Option<Point>>, Option<Puzzle>)>,
    best: Option<Best>,
    steps: StepCounter<'a>,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, options: Options, rows: Vec<Row>, watch: &'a Watch) -> Self {
        let Options { start, start_from, placed, covered, leave, .. } = &options;
        let named = start.iter().chain(start_from).chain(placed).chain(covered).chain(leave);
        let required = rows[0].names | named.copied().collect();
        let (places, steps) = ([None; MOST_POINTS], watch.step_counter());
        Self { board, options, rows, required, places, puzzle: None, best: None, steps }
    }

    /// Whether this naming is better than those tried before.
    pub fn try_places(&mut self, places: Places) -> bool {
        self.places = places;
        self.judge(&Vec::from_iter(0..self.rows.len()))
    }

    pub fn score(&mut self, places: Places) -> Score {
        self.places = places;
        let verdicts = self.verdicts(&Vec::from_iter(0..self.rows.len())).unwrap_or_default();
        Score {
            solved: self.total(&verdicts, |verdict| verdict == Verdict::Solved),
            legal: self.total(&verdicts, |verdict| verdict != Verdict::Illegal),
        }
    }

    /// The best naming that was found, and what stopped the search while there might be a better.
    pub fn run(mut self) -> (Option<Best>, Option<Stopped>) {
        self.places = [None; MOST_POINTS];
        let all = Vec::from_iter(0..self.rows.len());
        let (stopped, most) =
            (self.place(&self.order(), self.board.all(), &all).err(), self.weight(&all));
        if let Some(best) =
            self.best.as_mut().filter(|it| stopped.is_some() && it.agreement == Agreement::Same)
        {
            best.agreement = Agreement::Unknown;
        }
        let stopped = stopped.filter(|_| self.best.as_ref().is_none_or(|best| best.fitting < most));
        (self.best, stopped)
    }

    /// The names, each as closely tied as can be to those before it, so that faults show early.
    fn order(&self) -> Vec<Point> {
        let (mut ties, mut uses) = (vec![[0; MOST_POINTS]; MOST_POINTS], [0; MOST_POINTS]);
        for row in &self.rows {
            for Move { from, to } in moves(&row.steps) {
                ties[from.index()][to.index()] += row.weight + 1;
                ties[to.index()][from.index()] += row.weight + 1;
            }
            row.names.iter().for_each(|name| uses[name.index()] += row.weight + 1);
        }
        let mut left = self.rows.iter().fold(self.required, |names, row| names | row.names);
        let mut order: Vec<Point> = Vec::new();
        while let Some(next) = left.iter().min_by_key(|name| {
            let ties = &ties[name.index()];
            let to_earlier: u64 = order.iter().map(|it| ties[it.index()]).sum();
            Reverse((to_earlier, ties.iter().sum::<u64>(), uses[name.index()]))
        }) {
            order.push(next);
            left = left.without(next);
        }
        order
    }

    fn weight(&self, live: &[usize]) -> u64 {
        live.iter().map(|&row| self.rows[row].weight).sum()
    }

    /// Whether a branch that keeps these rows can beat the best, or show that a tie differs.
    fn is_worth_trying(&mut self, live: &[usize]) -> bool {
        let bound = self.weight(live);
        let Some(best) = &mut self.best else { return true };
        if bound != best.fitting {
            return bound > best.fitting;
        }
        // Nothing is reported of namings that fit no row; and when no option names a point, a row
        // of the full length is solved wherever it is legal.
        let are_solved = || {
            live.iter()
                .all(|&row| self.rows[row].weight == 0 || best.verdicts[row] == Verdict::Solved)
        };
        if best.agreement != Agreement::Same
            || bound == 0
            || self.required.is_empty() && are_solved()
        {
            return false;
        }
        best.tie_steps += live.len() + self.board.size();
        if best.tie_steps > TIE_STEPS {
            best.agreement = Agreement::Unknown;
        }
        true
    }

    fn place(&mut self, names: &[Point], free: PointSet, live: &[usize]) -> Result<(), Stopped> {
        let work: usize = live.iter().map(|&row| self.rows[row].steps.len() + 4).sum();
        let Some((&name, later)) = names.split_first() else {
            self.judge(live);
            return self.steps.add(4 * work + self.rows.len() + 16 * self.board.size());
        };
        let is_required = self.required.contains(name);
        if !is_required && !live.iter().any(|&row| self.rows[row].names.contains(name)) {
            return self.place(later, free, live);
        }
        let mut branches = Vec::new();
        for place in free.iter().map(Some).chain((!is_required).then_some(None)) {
            self.steps.add(work)?;
            self.places[name.index()] = place;
            let free = place.map_or(free, |point| free.without(point));
            let survives =
                |row: &Row| !row.names.contains(name) || place.is_some() && self.may_fit(row, free);
            let live = Vec::from_iter(live.iter().copied().filter(|&it| survives(&self.rows[it])));
            branches.extend((live.first() == Some(&0)).then_some((place, free, live)));
        }
        // Of equal branches, the point that is nearest to being shut in goes first.
        branches.sort_by_cached_key(|(place, free, live)| {
            let exits = |point| (self.board.jumps().neighbours(point) & *free).len();
            (Reverse(self.weight(live)), place.map_or(usize::MAX, exits))
        });
        for (place, free, live) in branches {
            if self.is_worth_trying(&live) {
                self.places[name.index()] = place;
                self.place(later, free, &live)?;
            }
        }
        self.places[name.index()] = None;
        Ok(())
    }

    /// False if the row cannot be legal however its other names go on the `free` points.
    fn may_fit(&self, row: &Row, free: PointSet) -> bool {
        let around = |point| self.board.jumps().neighbours(point);
        let at = |name: Point| self.places[name.index()];
        let (mut covered, mut loose_ends) = (PointSet::NONE, [0_u8; MOST_POINTS]);
        let step_fits = |step: &Step| {
            let fits = match (*step, at(step.to())) {
                (Step::Move(Move { from, .. }), to) => match (at(from), to) {
                    (Some(from), Some(to)) => around(from).contains(to),
                    // No legal row has two moves between the same points, so each needs its own.
                    (Some(end), None) | (None, Some(end)) => {
                        loose_ends[end.index()] += 1;
                        usize::from(loose_ends[end.index()]) <= (around(end) & free).len()
                    }
                    (None, None) => true,
                },
                (Step::Landing(_), to) => to.is_none_or(|to| !(around(to) - covered).is_empty()),
            };
            covered |= at(step.to()).into_iter().collect();
            fits
        };
        row.steps.iter().all(step_fits)
            && row.runs.iter().all(|run| self.is_straight(run) != Some(false))
    }

    fn is_straight(&self, run: &[Point]) -> Option<bool> {
        Some(self.board.is_straight(&self.points(run)?))
    }

    fn points(&self, names: &[Point]) -> Option<Vec<Point>> {
        names.iter().map(|name| self.places[name.index()]).collect()
    }

    fn steps_of(&self, row: &Row) -> Option<Vec<Step>> {
        let at = |name: Point| self.places[name.index()];
        let placed = |step: &Step| match *step {
            Step::Move(Move { from, to }) => {
                Some(Step::Move(Move { from: at(from)?, to: at(to)? }))
            }
            Step::Landing(to) => at(to).map(Step::Landing),
        };
        row.runs.iter().all(|run| self.is_straight(run) == Some(true)).then_some(())?;
        row.steps.iter().map(placed).collect()
    }

    fn new_puzzle(&self) -> Option<Puzzle> {
        let Options { counters, start, start_from, placed, covered, leave, .. } = &self.options;
        let options = Options {
            counters: *counters,
            start: self.points(start.as_slice())?.pop(),
            start_from: self.points(start_from.as_slice())?.pop(),
            placed: self.points(placed)?,
            covered: self.points(covered)?,
            leave: self.points(leave)?,
            ..Options::default()
        };
        let puzzle = Puzzle::new(self.board.clone(), options).ok()?;
        let after = puzzle.judge(self.steps_of(&self.rows[0])?);
        after.illegal_move().is_none().then(|| puzzle.varied(|it| it.after = after.played))
    }

    /// The verdict on each row, with the names where they are now. `None` if the options then fail.
    fn verdicts(&mut self, live: &[usize]) -> Option<Vec<Verdict>> {
        let key: Vec<_> = self.required.iter().map(|name| self.places[name.index()]).collect();
        if self.puzzle.as_ref().is_none_or(|(last, _)| *last != key) {
            self.puzzle = Some((key, self.new_puzzle()));
        }
        let puzzle = self.puzzle.as_ref()?.1.as_ref()?;
        let mut verdicts = vec![Verdict::Illegal; self.rows.len()];
        for &row in &live[1..] {
            if let Some(steps) = self.steps_of(&self.rows[row]) {
                verdicts[row] = puzzle.judge(steps).verdict();
            }
        }
        Some(verdicts)
    }

    fn total(&self, verdicts: &[Verdict], counts: fn(Verdict) -> bool) -> u64 {
        self.rows
            .iter()
            .zip(verdicts)
            .filter(|(_, it)| counts(**it))
            .map(|(row, _)| row.weight)
            .sum()
    }

    /// Judges the rows with the names where they are now. True if that is a new best.
    fn judge(&mut self, live: &[usize]) -> bool {
        let Some(verdicts) = self.verdicts(live) else { return false };
        let fitting = self.total(&verdicts, |it| it != Verdict::Illegal);
        match &mut self.best {
            Some(best) if fitting <= best.fitting => {
                if fitting == best.fitting && verdicts != best.verdicts {
                    best.agreement = Agreement::Different;
                }
                false
            }
            _ => {
                let (places, agreement) = (self.places, Agreement::Same);
                self.best = Some(Best { places, fitting, agreement, verdicts, tie_steps: 0 });
                true
            }
        }
    }
}
