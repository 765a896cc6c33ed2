//! The second stage: tokens become records.
//!
//! `parser` is the state machine. `passages` cuts a line wherever a game could begin, and `opening`
//! says whether a move begins one. `pending` holds the text since the last move until its meaning
//! shows, and `numbers` checks the move numbers.

mod numbers;
mod opening;
mod parser;
mod passages;
mod pending;

pub use parser::Parser;
