//! The program `pentalpha`. Only `commands` prints, exits or draws a progress bar.

mod batch;
mod board_files;
mod challenge;
mod check;
mod commands;
#[cfg(fuzzing)]
pub mod fuzz;
mod page;
mod picture;
mod play;
mod report;
mod tables;

pub use commands::main;
