//! What went wrong in an attempt, and how to finish it, in words that a child can follow.

use super::ruling::{Ruling, how_it_breaks};
use super::words::{counters, points_called, why_no_solution};
use crate::board::{Board, Point, PointSet};
use crate::notation::Sequence;
use crate::rules::{Breach, Move, Puzzle, Rule, Step, Verdict};
use crate::stats::{Hint, hint};
use crate::text::plural;

/// Feedback on an attempt that is not solved.
pub struct Feedback {
    /// The numbers, from 1, of the moves that are wrong: a fatal one, an illegal one, or both.
    pub wrong_moves: Vec<usize>,
    /// What went wrong, in the order in which it happened.
    pub reasons: Vec<Paragraph>,
    /// `None` if the puzzle has no solution.
    pub finish: Option<Finish>,
}

pub enum Paragraph {
    Words(String),
    /// The points of each group that a fatal move left, in the order in which pictures tint them.
    Groups(Vec<String>),
}

/// A solution that keeps as much of the attempt as can be kept.
pub struct Finish {
    pub solution: Vec<Move>,
    /// How many of its first moves are those of the attempt.
    pub kept: usize,
}

impl Feedback {
    pub fn new(puzzle: &Puzzle, attempt: &Sequence) -> Self {
        if !puzzle.is_solvable() {
            let reason = format!("Nobody can solve this puzzle: {}.", why_no_solution(puzzle));
            let reasons = vec![Paragraph::Words(reason)];
            return Self { wrong_moves: Vec::new(), reasons, finish: None };
        }
        let ruling = Ruling::new(puzzle, attempt);
        let played = ruling.played();
        let mut wrong_moves = Vec::new();
        let mut reasons = Vec::new();
        let mut kept = played.len();
        if let Some(number) = ruling.fatal_move() {
            kept = number - 1;
            wrong_moves.push(number);
            reasons.extend(why_fatal(puzzle, &played[..number], attempt.steps[number - 1]));
        }
        if let Some(number) = ruling.illegal_move() {
            wrong_moves.push(number);
            reasons.push(Paragraph::Words(match ruling.breach() {
                Some(breach) => why_illegal(puzzle, breach),
                None => why_unreadable(number, attempt),
            }));
        }
        if ruling.verdict() == Verdict::Solvable {
            reasons.push(Paragraph::Words(why_unfinished(puzzle, played)));
        }
        let solution = solution_from(puzzle, puzzle.with_forced(&played[..kept]));
        Self { wrong_moves, reasons, finish: Some(Finish { solution, kept }) }
    }
}

impl Finish {
    /// What to do with the solution, as a sentence.
    pub fn advice(&self) -> String {
        match self.kept {
            0 => "Here is one way to solve it.".into(),
            kept if kept == self.solution.len() => {
                format!("Stop after move {kept}, and it is solved.")
            }
            1 => "Keep your first move, and finish like this.".into(),
            kept => format!("Keep your first {kept} moves, and finish like this."),
        }
    }
}

/// The moves `played`, which must leave a win, and then the hints that follow them to the end.
pub fn solution_from(puzzle: &Puzzle, played: &[Move]) -> Vec<Move> {
    let mut solution = played.to_vec();
    while let Hint::Play(next) = hint(puzzle, &solution) {
        solution.push(next);
    }
    solution
}

/// A move as `A-G`, or a bare landing as `G`.
pub fn as_written(board: &Board, step: Step) -> String {
    match step {
        Step::Move(played) => board.move_text(played),
        Step::Landing(point) => board.point_name(point).to_owned(),
    }
}

/// The last of the moves `played` is the fatal one, which was written as this `step`.
fn why_fatal(puzzle: &Puzzle, played: &[Move], step: Step) -> [Paragraph; 3] {
    let board = puzzle.board();
    let empty = puzzle.opening().after(played).empty;
    let groups = board.jumps().groups(empty).map(|group| points_called(board, group)).collect();
    let split = format!(
        "Move {} ({}) is allowed, but after it you cannot win. It splits the empty points into \
         groups, and no move goes from one group to another:",
        played.len(),
        as_written(board, step),
    );
    let room = match puzzle.jumps().capacity(empty) {
        0 => "no room for another counter".to_owned(),
        room => format!("room for only {}", plural(room, "more counter")),
    };
    let cost = if puzzle.leave().is_empty() {
        "In each group one point must stay empty".to_owned()
    } else {
        let leave = points_called(board, puzzle.leave());
        format!("You must leave {leave} empty, and one point in each other group")
    };
    let left = counters(puzzle.length() - played.len());
    let outcome = format!("{cost}. So there is {room}, but you still have {left} to place.");
    [Paragraph::Words(split), Paragraph::Groups(groups), Paragraph::Words(outcome)]
}

fn why_illegal(puzzle: &Puzzle, breach: Breach) -> String {
    let name = |point| points_called(puzzle.board(), PointSet::only(point));
    let how = match covered_point(breach) {
        Some(point) if !puzzle.free_points().contains(point) => {
            format!("{} was covered before you began", name(point))
        }
        _ => how_it_breaks(puzzle, breach, name).unwrap_or_else(|| breach.rule.to_string()),
    };
    let reminder = match breach.rule {
        Rule::StartCovered => " A move must start on an empty point.",
        Rule::LandingCovered => " A move must land on an empty point.",
        Rule::LandingToLeave => " That point must stay empty.",
        _ => "",
    };
    let written = as_written(puzzle.board(), breach.step);
    format!("Move {} ({written}) is not allowed, because {how}.{reminder}", breach.number)
}

/// The point of the step that is covered, if that is what makes the step illegal.
fn covered_point(breach: Breach) -> Option<Point> {
    match (breach.rule, breach.step) {
        (Rule::StartCovered, Step::Move(played)) => Some(played.from),
        (Rule::LandingCovered, step) => Some(step.to()),
        _ => None,
    }
}

fn why_unreadable(number: usize, attempt: &Sequence) -> String {
    let cause = attempt.fault.as_ref().map_or("", |fault| &fault.message);
    format!(
        "Move {number} could not be read ({cause}). Write each move as the point where it starts \
         and the point where it lands."
    )
}

fn why_unfinished(puzzle: &Puzzle, played: &[Move]) -> String {
    let left = counters(puzzle.length() - played.len());
    format!("Everything that you wrote is right, but you stopped with {left} still to place.")
}
