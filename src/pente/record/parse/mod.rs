//! The second stage: tokens become records.
//!
//! `parser` is the state machine. `passages` cuts a line wherever a game could begin, and `opening`
//! says whether a move begins one. `draft` builds the record: it keeps the text since the last move
//! `pending` until its meaning shows, and checks the move `numbers`. `owner` says which game a
//! result belongs to if it stands between two.

mod draft;
mod numbers;
mod opening;
mod owner;
mod parser;
mod passages;
mod pending;

pub use owner::{Above, Habits, Owner};
pub use parser::{Parser, Reading};
