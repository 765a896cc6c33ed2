//! What the two games share: decoding input, pointing at faults, and writing output whole.

pub mod diagnostic;
pub mod escape;
pub mod input;
mod litter;
pub mod output;
pub mod table;
pub mod terminal;
