//! Forced wins and the defences to them, a review of a game, and a computer player.

mod cache;
mod evaluation;
mod lines;
mod lookahead;
mod ordering;
mod patterns;
mod player;
mod prover;
mod review;
mod round;
mod solver;
mod state;
mod zone;

pub use player::{Level, Player};
pub use review::{Defence, Finding, Proof, Remark, Review, positions, review};
pub use round::{CutShort, Goal, Observer, Progress};
pub use solver::{Defences, Trial, Win, defences, solve, try_line};

/// The longest win that is ever looked for.
pub const MOST_MOVES: u8 = 50;
