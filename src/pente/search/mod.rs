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
pub use review::{Finding, MoveReview, review};
pub use round::{CutShort, Goal, Observer, Progress};
pub use solver::{Defences, Trial, Win, defences, solve, try_move};
