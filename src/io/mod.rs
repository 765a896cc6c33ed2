//! What the two games share: reading text and rows, pointing at faults, and writing output whole.

mod cell;
pub mod clock;
mod destination;
pub mod diagnostic;
pub mod escape;
pub mod exit;
pub mod format;
pub mod full_screen;
pub mod input;
pub mod lock;
pub mod manual;
pub mod memory_cap;
pub mod new_folders;
pub mod output;
pub mod progress;
pub mod rows;
#[cfg_attr(not(unix), path = "no_signals.rs")]
pub mod signals;
pub mod table;
mod temp_files;
pub mod terminal;
pub mod values;
mod wildcards;
pub mod xlsx;

/// A file name's extension, in lower case.
pub fn extension(path: &std::path::Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
