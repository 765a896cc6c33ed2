//! The Pentalpha puzzle.

mod cli;
mod io;

#[doc(hidden)]
pub use cli::{pentalpha::main as run_pentalpha, pente::main as run_pente};
