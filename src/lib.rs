//! The Pentalpha puzzle.

mod analysis;
mod board;
mod cli;
mod io;
mod notation;
mod picture;
mod play;
mod rules;
mod search;

pub use board::{Board, BoardError, Point};
pub use notation::ParseMovesError;
pub use num_bigint::BigUint;
pub use rules::{Distinct, Judgement, Move, Options, Puzzle, PuzzleError, Rule, Verdict};
pub use search::{Cause, Progress, Stopped, Watch};

#[doc(hidden)]
pub use cli::{pentalpha::main as run_pentalpha, pente::main as run_pente};
