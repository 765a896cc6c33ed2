//! Pente: its rules, records, solver, pictures and game. Nothing here prints.
//!
//! Imports run one way: `rules` ← `notation` ← `record` ← `referee` ← `convert`, `picture`,
//! `commentary`, `play`. The `search` needs only the `rules`, and serves the last two.

pub mod commentary;
pub mod convert;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
pub mod notation;
pub mod picture;
pub mod play;
pub mod record;
pub mod referee;
pub mod rules;
pub mod search;
