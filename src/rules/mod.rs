//! Moves, positions, the puzzle's options, and the referee.

mod lift;
mod options;
mod position;
mod puzzle;
mod referee;

pub use lift::Lift;
pub use options::{Distinct, Options, PuzzleError};
pub use position::{Move, Position};
pub use puzzle::Puzzle;
pub use referee::{Breach, Judgement, Rule, Step, Verdict};
