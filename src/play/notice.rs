//! What the players are told.

use crate::notation::words;
use crate::rules::Puzzle;
use crate::text::plural;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
}

#[derive(Clone, Debug, Default)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

pub fn no_solution(puzzle: &Puzzle) -> String {
    format!("This puzzle has no solution: {}.", words::why_no_solution(puzzle))
}

/// The rule of a move, for someone who has never played.
pub fn rule_of_a_move(puzzle: &Puzzle) -> String {
    let steps = plural(puzzle.board().jump_length(), "step");
    let rule = format!("Start on an empty point, and land on an empty point {steps} along a line.");
    named_start(puzzle).map_or(rule.clone(), |start| format!("{rule} {start}"))
}

pub fn named_start(puzzle: &Puzzle) -> Option<String> {
    let duty = words::named_start(puzzle);
    (!duty.is_empty()).then(|| format!("The first counter must {duty}."))
}

pub fn notes(notes: &[String]) -> String {
    notes.iter().map(|note| format!("Note: {note}.\n")).collect()
}
