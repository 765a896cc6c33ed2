//! Moves, positions, the puzzle's options, and the referee.

mod position;
mod puzzle;
mod referee;

pub use position::{Move, Position};
pub use puzzle::{Distinct, Options, Puzzle, PuzzleError};
pub use referee::{Breach, Judgement, Rule, Step, Verdict};
