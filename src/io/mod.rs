//! What the two games share: decoding input, pointing at faults, and writing output whole.

pub mod cells;
pub mod clock;
mod destination;
pub mod diagnostic;
pub mod escape;
pub mod exit;
pub mod full_screen;
pub mod input;
pub mod manual;
pub mod output;
pub mod progress;
#[cfg_attr(not(unix), path = "no_signals.rs")]
pub mod signals;
pub mod table;
mod temp_files;
pub mod terminal;
pub mod values;
