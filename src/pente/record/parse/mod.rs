//! The second stage: tokens become records.
//!
//! `parser` is the state machine. `passages` cuts a line wherever a game could begin, and `opening`
//! says whether a move begins one. `draft` builds the record: it keeps the text since the last move
//! `pending` until its meaning shows, and checks the move `numbers`.

mod draft;
mod numbers;
mod opening;
mod parser;
mod passages;
mod pending;

pub use parser::Parser;
