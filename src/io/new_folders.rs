//! Folders that are made for output, and that go again if no output comes.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{signals, temp_files};
use crate::text::printable;

/// The folders that were made, outermost first. Those that are still empty are removed when this is
/// dropped, or when a signal ends the program.
#[derive(Default)]
pub struct NewFolders(Vec<PathBuf>);

impl NewFolders {
    /// Makes the folder and those above it, as far as they are missing.
    pub fn make(&mut self, folder: &Path) -> io::Result<()> {
        signals::watch();
        let mut removed_on_signal = temp_files::unfinished();
        let missing: Vec<&Path> = folder.ancestors().take_while(|path| !path.exists()).collect();
        for path in missing.into_iter().rev() {
            removed_on_signal.push(path.into());
            self.0.push(path.into());
        }
        fs::create_dir_all(folder).map_err(|error| {
            let name = printable(&folder.to_string_lossy());
            io::Error::other(format!("cannot make {name}: {error}"))
        })
    }
}

impl Drop for NewFolders {
    fn drop(&mut self) {
        for folder in self.0.iter().rev() {
            // This fails for a folder that is not empty, which must stay.
            let _ = fs::remove_dir(folder);
        }
    }
}
