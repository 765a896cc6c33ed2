//! What the players are told.

use crate::app::picture::rules::move_rule;
use crate::explain::advice::lifting;
use crate::explain::words;
use crate::rules::Puzzle;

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
    let lift = lifting(puzzle, &puzzle.options().after).filter(|_| !puzzle.covered().is_empty());
    let lift = lift.map(|lines| format!(" {}", lines.replace('\n', " "))).unwrap_or_default();
    format!("This puzzle has no solution: {}.{lift}", words::why_no_solution(puzzle))
}

/// The rule of a move in brief, for someone who has never played.
pub fn rule_of_a_move(puzzle: &Puzzle) -> String {
    let mut rule = move_rule(puzzle.board());
    if !puzzle.leave().is_empty() {
        rule += &format!(" Leave {} empty.", puzzle.board().list(puzzle.leave()));
    }
    named_start(puzzle).map_or(rule.clone(), |start| format!("{rule} {start}"))
}

pub fn named_start(puzzle: &Puzzle) -> Option<String> {
    let (which, duty) = (words::first_or_next(puzzle), words::named_start(puzzle));
    (!duty.is_empty()).then(|| format!("The {which} counter must {duty}."))
}

pub fn notes(notes: &[String]) -> String {
    notes.iter().map(|note| format!("Note: {note}.\n")).collect()
}
