//! Answers that solve another challenge than their own, and so show that a file may be misread.

use std::collections::{BTreeMap, BTreeSet};

use super::plan::{
    Form, Plan, Reading, flag_for_column, flags_for, flags_to_reread_as_list, solves, stop,
};
use super::request::Request;
use super::rows::MoveFile;
use super::verdicts::Judged;
use crate::app::challenge::ChallengeSet;
use crate::board::PointSet;
use crate::io::exit::Failure;
use crate::rules::Verdict;
use crate::text::{plural, quoted};

/// Of the stray answers of one file, so many are named.
const MOST_NAMED: usize = 50;

/// Finds the challenge that an answer solves, without trying it on every challenge of a large set.
pub struct Solutions<'a> {
    set: &'a ChallengeSet,
    /// By their number of counters: the places of the challenges, each with its free points.
    by_length: BTreeMap<usize, Vec<(usize, PointSet)>>,
}

impl<'a> Solutions<'a> {
    pub fn new(set: &'a ChallengeSet) -> Self {
        let mut by_length: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for (place, challenge) in set.challenges.iter().enumerate() {
            let puzzle = &challenge.puzzle;
            by_length.entry(puzzle.length()).or_default().push((place, puzzle.free_points()));
        }
        Self { set, by_length }
    }

    /// A challenge that the attempt solves, if it does not solve its own.
    fn other_solved_by(&self, Judged { attempt, sequence, ruling, .. }: &Judged) -> Option<usize> {
        if ruling.verdict() == Verdict::Solved || sequence.fault.is_some() {
            return None;
        }
        let of_this_length = self.by_length.get(&sequence.given)?;
        let landings: PointSet = sequence.steps.iter().map(|step| step.to()).collect();
        let with_room = of_this_length.iter().filter(|(_, free)| landings & *free == landings);
        let mut others =
            with_room.map(|(place, _)| *place).filter(|&place| Some(place) != attempt.challenge);
        others.find(|&place| solves(&self.set.challenges[place].puzzle, sequence))
    }
}

/// The stray answers of one file.
pub struct Strays<'a> {
    solutions: &'a Solutions<'a>,
    plan: &'a Plan,
    /// The answers that are not blank.
    answers: usize,
    strays: usize,
    /// Where the first few are, and what they solve.
    named: Vec<String>,
    /// The same for the first that is illegal where it stands. A legal one may be only unfinished,
    /// since one challenge's solution can be the opening of another's.
    first_illegal: Option<String>,
    /// For each challenge, the other challenges that its answers solve.
    solved_instead: BTreeMap<usize, BTreeSet<usize>>,
}

impl<'a> Strays<'a> {
    pub fn new(solutions: &'a Solutions<'a>, plan: &'a Plan) -> Self {
        Self {
            solutions,
            plan,
            answers: 0,
            strays: 0,
            named: Vec::new(),
            first_illegal: None,
            solved_instead: BTreeMap::new(),
        }
    }

    #[inline]
    pub fn add(&mut self, judged: &Judged) {
        let Some(own) = judged.attempt.challenge else { return };
        self.answers += usize::from(judged.sequence.given > 0);
        let Some(other) = self.solutions.other_solved_by(judged) else { return };
        self.strays += 1;
        self.solved_instead.entry(own).or_default().insert(other);

        let name = |place: usize| quoted(&self.solutions.set.challenges[place].name);
        let describe = || {
            format!(
                "line {}: the answer under {} solves challenge {}, but stands for challenge {}",
                judged.attempt.line,
                quoted(&self.plan.heading_of_answers(own)),
                name(other),
                name(own)
            )
        };
        if self.named.len() < MOST_NAMED {
            self.named.push(describe());
        }
        if judged.ruling.verdict() == Verdict::Illegal {
            self.first_illegal.get_or_insert_with(describe);
        }
    }

    pub fn are_several(&self) -> bool {
        self.strays > 1
    }

    /// One stray answer among others is a pupil's slip, and gets a warning. More of them put the
    /// reading of the `file` in doubt, which is an error unless the user chose that reading.
    pub fn into_warnings(self, file: &MoveFile, request: &Request) -> Result<Vec<String>, Failure> {
        let is_slip = !self.are_several() && self.answers > 1;
        if let Some(first) = &self.first_illegal
            && !is_slip
            && !request.names_the_reading()
        {
            let doubt = format!(
                "{}, {first}; in all, that is so for {} of {}, so the questions seem to be \
                 shuffled, or numbered unlike the set",
                file.name,
                self.strays,
                plural(self.answers, "answer")
            );
            return Err(stop(doubt, self.ways_out(file, request)));
        }
        let mut warnings: Vec<String> =
            self.named.iter().map(|stray| format!("{}, {stray}", file.name)).collect();
        if self.strays > MOST_NAMED {
            warnings.push(format!(
                "{} has {} more such answers",
                file.name,
                self.strays - MOST_NAMED
            ));
        }
        Ok(warnings)
    }

    /// The flags for the file as it stands, and for the readings that the stray answers suggest.
    fn ways_out(&self, file: &MoveFile, request: &Request) -> Vec<String> {
        let set = self.solutions.set;
        let Some(table) = self.plan.table() else { return Vec::new() };
        let mut ways_out = Vec::new();
        if let Plan::Form { form, .. } = self.plan {
            let readings = [form.reading()].into_iter().chain(self.renumbered(form));
            ways_out.extend(readings.filter_map(|reading| flags_for(&table.header, set, &reading)));
        } else if let Some(column) = table.challenge_column() {
            ways_out.extend(flag_for_column("--challenge-column", &table.header, column));
        }
        if table.move_columns.len() == 1 {
            let board = set.challenges[0].puzzle.board();
            ways_out.extend(flags_to_reread_as_list(board, table, set, request, &file.sample()));
        }
        ways_out
    }

    /// The reading that gives each column the challenge which its stray answers solve, unless two
    /// columns would then have the same challenge.
    fn renumbered(&self, form: &Form) -> Option<Reading> {
        let mut reading = Reading::new();
        for question in &form.questions {
            let others = self.solved_instead.get(&question.challenge);
            let only_other = others.filter(|others| others.len() == 1).and_then(BTreeSet::first);
            reading.insert(*only_other.unwrap_or(&question.challenge), question.column);
        }
        (reading.len() == form.questions.len()).then_some(reading)
    }
}
