//! What the two games share: decoding input, pointing at faults, and writing output whole.

pub mod cells;
pub mod diagnostic;
pub mod escape;
pub mod input;
pub mod output;
pub mod table;
mod temp_files;
pub mod terminal;
