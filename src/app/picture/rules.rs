//! The rules of a puzzle, for someone who has never played.

use crate::board::{Board, PointSet};
use crate::explain::words::{counters, first_or_next, points_called};
use crate::rules::{Move, Puzzle};
use crate::text::plural;

/// How a rule refers to points: by name, by the way that they are drawn, or both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Names,
    /// By name, after the word "point".
    PointNames,
    Looks,
    Both,
}

impl Naming {
    fn points(self, puzzle: &Puzzle, points: PointSet, look: &str) -> String {
        let (names, s) = (
            puzzle.board().list(points).replace(' ', ", "),
            if points.len() == 1 { "" } else { "s" },
        );
        match self {
            Self::Names => names,
            Self::PointNames => points_called(puzzle.board(), points),
            Self::Looks => format!("the {look} point{s}"),
            Self::Both => format!("{names} (the {look} point{s})"),
        }
    }
}

/// How a counter moves on this board. Every page, sheet and screen takes its words from here.
pub fn move_rule(board: &Board) -> String {
    let steps = format!("{} along one straight line", plural(board.jump_length(), "step"));
    let (reach, over) = match (board.jump_length(), board.has_long_steps()) {
        _ if let Some(piece) = board.piece() => (format!("as a {piece} moves in chess,"), ""),
        (1, false) => (steps, ""),
        (1, true) => {
            ("along one straight line, near or far,".into(), " It may jump over a counter.")
        }
        (_, false) => (steps, " It may jump over a counter."),
        (_, true) => (steps, " It may jump over a counter, and a step may pass over other points."),
    };
    format!(
        "Start a counter on an empty point, and move it {reach} to another empty point, where it \
         stays.{over}"
    )
}

/// Every rule, with the `example` as a move to try.
pub fn rules(puzzle: &Puzzle, naming: Naming, example: Option<Move>) -> Vec<String> {
    let (board, root) = (puzzle.board(), puzzle.position());
    let mut aim = format!("Place {} on the board, one at a time.", counters(puzzle.counters()));
    if root.played > 0 {
        let down = naming.points(puzzle, puzzle.free_points() - root.empty, "dark");
        let are = if root.played == 1 { "is" } else { "are" };
        aim += &format!(" Of these, {} {are} down already, on {down}.", root.played);
    }
    let example = example.map(|Move { from, to }| {
        format!(" For example, go from {} to {}.", board.point_name(from), board.point_name(to))
    });
    let mut rules = vec![aim, move_rule(board) + &example.unwrap_or_default()];
    rules.extend(conditions(puzzle, naming, puzzle.options().after.is_empty()));
    rules.push("You win when the last counter is down. If you are stuck, start again.".into());
    rules
}

/// What the options add to the rules. A named start matters only `before_play`.
pub fn conditions(puzzle: &Puzzle, naming: Naming, before_play: bool) -> Vec<String> {
    let (options, mut rules) = (puzzle.options(), Vec::new());
    let placed = puzzle.board().all() - puzzle.free_points();
    if !placed.is_empty() {
        let points = naming.points(puzzle, placed, "square");
        rules.push(format!("Covered before play, and not among your counters: {points}."));
    }
    let duties =
        [(options.start_from, "start from", "shaded"), (options.start, "land on", "ringed")];
    let duties = duties.into_iter().filter_map(|(point, verb, look)| {
        Some(format!("{verb} {}", naming.points(puzzle, PointSet::only(point?), look)))
    });
    let duty = duties.collect::<Vec<_>>().join(" and ");
    if before_play && !duty.is_empty() {
        rules.push(format!("The {} counter must {duty}.", first_or_next(puzzle)));
    }
    if !puzzle.leave().is_empty() {
        let points = naming.points(puzzle, puzzle.leave(), "dashed");
        rules.push(format!("Leave {points} empty: a counter may start there, but not land."));
    }
    rules
}
