//! The Pentalpha puzzle.

mod cli;
mod io;
mod pente;

#[doc(hidden)]
pub use cli::{pentalpha::main as run_pentalpha, pente::main as run_pente};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use pente::fuzz::exercise_records as fuzz_pente_records;
