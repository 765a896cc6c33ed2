//! `pentalpha check`, which connects the stages of [`crate::app::check`].

mod args;
mod labels;
mod remarks;
mod results;

use std::io::{self, Write};
use std::path::Path;

pub use args::Args;
use labels::{Adviser, name_points};
use remarks::{
    Remarks, note_passed_over, summary_to_show, warn_if_nothing_is_legal, warn_of_repeated_pupils,
};
use results::Results;

use super::challenge::open_set;
use super::setup::{BARE_POINTS_NOTE, start_from_advice};
use super::work::{Work, gave_up};
use crate::app::challenge::Written;
use crate::app::check::{
    Attempt, Judge, Listener, MoveFile, Plan, Purpose, Remark, Request, Solutions, Strays,
    decide_plan, read_attempts, refuse_early_strays,
};
use crate::io::exit::{Failure, Outcome, unless_pipe_closed};
use crate::notation::{Sequence, parse_arguments};
use crate::rules::{Puzzle, Verdict};

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let product = args.product()?;
    let paths = args.paths()?;
    let (work, board, mut out) = args.common.prepare()?;
    let (named, held_files) = name_points(args, &board, &paths, &work)?;
    let puzzle = args.common.puzzle_on(named.board, &work)?;
    let set = match &args.challenges {
        Some(path) => Some(open_set(path, &puzzle, args.common.puzzle.encoding, &work)?),
        None => None,
    };
    if args.common.streams_to_terminal() {
        work.end_progress();
    }

    let mut checker = Checker {
        args,
        work: &work,
        puzzle: &puzzle,
        request: Request {
            puzzle: Some(&puzzle),
            ..args.request(set.as_ref(), puzzle.options().after.len())
        },
        solutions: set.as_ref().map(Solutions::new),
        judge: Judge::new(&puzzle, set.as_ref(), args.opening()),
        results: Results::new(product, &named.proviso, &work.watch, &mut out),
        adviser: Adviser { args, board: &board, puzzle: &puzzle, work: &work },
        purposes: Vec::new(),
    };
    let checked = checker.check_all(&paths, held_files);
    let so_far = named.outcome.map(|_| checker.outcome());
    if let Err(failure) = checked {
        checker.results.break_off();
        return unless_pipe_closed(Err(failure), so_far);
    }

    let summary =
        summary_to_show(&checker.results, &checker.request, &checker.purposes, puzzle.board());
    // The summary must follow the verdicts, also where both go to one terminal.
    let ending = match checker.finish().and_then(|ending| out.flush().map(|()| ending)) {
        Ok(ending) => ending,
        Err(error) => return unless_pipe_closed(Err(error.into()), so_far),
    };
    if let Some(summary) = summary {
        work.remark(summary);
    }
    work.deliver_as(so_far.and(ending), out, |_| Ok(()))
}

/// The command at work, once its puzzle is known.
struct Checker<'a> {
    args: &'a Args,
    work: &'a Work,
    puzzle: &'a Puzzle,
    request: Request<'a>,
    /// They are there if there is a set of challenges.
    solutions: Option<Solutions<'a>>,
    judge: Judge<'a>,
    results: Results<'a>,
    adviser: Adviser<'a>,
    /// One for each file so far, but for those that were passed over.
    purposes: Vec<Purpose>,
}

impl Checker<'_> {
    /// The `held_files` are the files at the `paths`, if `--labels auto` has opened them already.
    fn check_all(&mut self, paths: &[&Path], held_files: Vec<MoveFile>) -> Result<(), Failure> {
        if paths.is_empty() {
            return self.check_arguments();
        }
        let mut held_files = held_files.into_iter();
        for path in paths {
            // Stage 1: the rows.
            let mut file = match held_files.next() {
                Some(file) => file,
                None => self.args.open(path, &self.request, self.work)?,
            };
            let illegal_before = self.results.summary.count(Verdict::Illegal);
            let checked = self.check_file(&mut file);
            let has_illegal = self.results.summary.count(Verdict::Illegal) > illegal_before;
            if has_illegal || matches!(checked, Err(Failure::Invalid(_))) {
                self.adviser.on_file(&file, &self.request);
            }
            checked?;
        }
        if self.purposes.is_empty() {
            return Err(Failure::invalid(
                "every file is from the page's other tab; give --challenges for files from \
                 its Challenges tab, and leave it out for files from its Play tab",
            ));
        }
        Ok(())
    }

    fn check_file(&mut self, file: &mut MoveFile) -> Result<(), Failure> {
        let board = self.puzzle.board();

        // Stage 2: the plan.
        let mut notes = Vec::new();
        let plan = match decide_plan(file, board, &self.request, &mut notes) {
            Ok(plan) => plan,
            Err(failure) => {
                // If the file broke off among its first rows, that is the real cause.
                file.take_read_error()?;
                return Err(failure);
            }
        };
        for note in notes {
            self.work.note(note);
        }
        if let Plan::PassOver(tab) = plan {
            note_passed_over(&file.name, tab, self.work);
            return Ok(());
        }
        // The page knows which challenge was played, so its files have no stray answers.
        let solutions = self.solutions.as_ref().filter(|_| !plan.is_hand_in());
        let no_strays = || solutions.map(|solutions| Strays::new(solutions, &plan));
        if let Some(strays) = no_strays().filter(|_| !self.request.wants_marks) {
            refuse_early_strays(
                file,
                &plan,
                &mut self.judge,
                strays,
                &self.request,
                &self.work.watch,
            )?;
        }
        self.purposes.push(plan.purpose());
        self.results.begin_file(&file.name, &plan)?;

        // Stage 3: the attempts, each of which goes straight on to the later stages.
        let attempts_before = self.results.summary.total();
        let mut later = LaterStages {
            judge: &mut self.judge,
            results: &mut self.results,
            strays: no_strays(),
            remarks: Remarks::new(&file.name, self.work),
        };
        let rows = file.all_rows();
        let read = read_attempts(rows, &plan, board, &self.request, &self.work.watch, &mut later);
        later.remarks.finish();
        read?;
        if let Some(strays) = later.strays {
            for warning in strays.into_warnings(file, &self.request)? {
                self.work.warn(warning);
            }
        }

        if self.results.summary.total() == attempts_before {
            let name = &file.name;
            if file.header.is_none() {
                return Err(Failure::invalid(format!(
                    "{name} is empty: it holds no moves to check"
                )));
            }
            self.work.note(format_args!("{name} has a header and no sequences"));
        }
        Ok(())
    }

    /// Moves on the command line are attempts already, and need only the later stages.
    fn check_arguments(&mut self) -> Result<(), Failure> {
        let sequences = parse_arguments(self.puzzle.board(), &self.args.moves);
        if sequences.iter().any(Sequence::has_landings) {
            self.work.note(BARE_POINTS_NOTE);
        }
        if let Some(advice) =
            sequences.iter().find_map(|sequence| start_from_advice(self.puzzle, sequence))
        {
            self.work.note(advice);
        }
        if let [only] = &self.args.moves[..]
            && sequences[0].fault.is_some()
            && Path::new(only).is_file()
        {
            self.work
                .note("that is also the name of a file; to check the file, put --file before it");
        }
        for sequence in sequences {
            let attempt = Attempt { sequence, ..Attempt::default() };
            self.results.add(&self.judge.judge(&attempt))?;
        }
        if self.results.summary.count(Verdict::Illegal) > 0 {
            self.adviser.on_arguments();
        }
        Ok(())
    }

    /// What the verdicts or the marks so far come to.
    fn outcome(&self) -> Outcome {
        let puzzles = self.request.set.map_or(1, |set| set.challenges.len());
        let are_all_solved = match self.results.marks() {
            Some(marks) => marks.are_all_solved(puzzles),
            None => self.results.summary.are_all_solved(),
        };
        if are_all_solved { Outcome::Answered } else { Outcome::Rejected }
    }

    /// Ends the output, and says how the command ends if that could be written.
    fn finish(self) -> io::Result<Result<Outcome, Failure>> {
        if let Some(marks) = self.results.marks() {
            warn_of_repeated_pupils(marks, self.work);
        }
        warn_if_nothing_is_legal(&self.results.summary, &self.request, self.work);
        let outcome = self.outcome();
        Ok(match self.results.finish(self.puzzle, self.request.set, &self.work.watch)? {
            Written::Whole => Ok(outcome),
            Written::Stopped(stopped) => {
                Err(gave_up("the writing of the slips", stopped, "mark fewer pupils at a time"))
            }
        })
    }
}

/// Takes each attempt of a file through its verdict (stage 4) to the output or the marks (stage 5).
struct LaterStages<'s, 'a> {
    judge: &'s mut Judge<'a>,
    results: &'s mut Results<'a>,
    strays: Option<Strays<'s>>,
    remarks: Remarks<'a>,
}

impl Listener for LaterStages<'_, '_> {
    fn attempt(&mut self, attempt: &Attempt) -> Result<(), Failure> {
        let judged = self.judge.judge(attempt);
        if let Some(strays) = &mut self.strays {
            strays.add(&judged);
        }
        self.results.add(&judged)
    }

    fn remark(&mut self, remark: Remark) {
        self.remarks.show(remark);
    }
}
