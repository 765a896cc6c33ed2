//! A file that is being written under a temporary name, and the two ways to keep it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::io::destination::{folder_of, links};
use crate::io::{signals, temp_files};

/// A temporary file, which is deleted when it is dropped or when a signal ends the program.
pub struct Draft {
    temporary: TempPath,
    /// The name that the user gave.
    given: PathBuf,
    /// The file behind any symbolic links. Replacing this file keeps the links.
    target: PathBuf,
    may_use_given_name_for_a_part: bool,
}

impl Draft {
    /// Creates the temporary file in the target's folder, so that one rename can put it in place.
    pub fn begin(given: &Path) -> io::Result<(File, Self)> {
        let target = links(given).last().unwrap_or_default();
        let folder = folder_of(&target);
        if !folder.is_dir() {
            return Err(io::Error::other("its folder does not exist"));
        }
        signals::watch();
        let mut unfinished = temp_files::unfinished();
        // Opening it here, not by tempfile's default, gives the usual permissions instead of 0600.
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".unfinished-")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        unfinished.push(temporary.to_path_buf());
        let given = given.to_owned();
        Ok((file, Self { temporary, given, target, may_use_given_name_for_a_part: true }))
    }

    pub fn never_use_the_given_name_for_a_part(&mut self) {
        self.may_use_given_name_for_a_part = false;
    }

    pub fn replace_target(self) -> io::Result<()> {
        Ok(self.temporary.persist(self.target)?)
    }

    /// Keeps the draft under the first name that no file has, and returns that name.
    pub fn keep_as_part(self) -> io::Result<PathBuf> {
        // A signal waits while this is held, and so cannot leave half a copy behind.
        let _held = temp_files::unfinished();
        let path = self.reserve_free_name()?;
        // A rename could fail here, since a link may have put the draft on another file system.
        if let Err(error) = fs::copy(&self.temporary, &path) {
            let _ = fs::remove_file(&path);
            return Err(error);
        }
        Ok(path)
    }

    /// Creates an empty file, so that no other program can take its name meanwhile.
    fn reserve_free_name(&self) -> io::Result<PathBuf> {
        if self.may_use_given_name_for_a_part && reserve(&self.given)? {
            return Ok(self.given.clone());
        }
        let extension = self.given.extension().unwrap_or_default();
        for mark in partial_marks() {
            let path = self.given.with_extension(mark).with_added_extension(extension);
            if reserve(&path)? {
                return Ok(path);
            }
        }
        Err(io::Error::other("no name is free for the unfinished output"))
    }
}

/// The words that mark a name as that of unfinished output: `partial`, `partial-2` and so on.
pub fn partial_marks() -> impl Iterator<Item = String> {
    let later = (2..=u32::MAX).map(|number| format!("partial-{number}"));
    ["partial".to_owned()].into_iter().chain(later)
}

/// Creates an empty file and returns true, unless the name is taken.
fn reserve(path: &Path) -> io::Result<bool> {
    match File::create_new(path) {
        Ok(_) => Ok(true),
        Err(_) if path.symlink_metadata().is_ok() => Ok(false),
        Err(error) => Err(error),
    }
}
