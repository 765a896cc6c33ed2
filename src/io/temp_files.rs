//! The unfinished files, for removal when a signal ends the program and no destructor runs.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The files and the empty folders to remove on a signal. Holding the list keeps the signal waiting.
pub fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes them. While the result is held, no other can be begun.
pub fn remove_all() -> impl Sized {
    let paths = unfinished();
    // A folder is listed before the files in it.
    for path in paths.iter().rev() {
        let _ = std::fs::remove_file(path).or_else(|_| std::fs::remove_dir(path));
    }
    paths
}
