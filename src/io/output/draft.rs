//! A file that is being written under a temporary name, and the ways to keep it.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::access::{copy_access, create_stand_in};
use crate::io::destination::{folder_of, links};
use crate::io::{signals, temp_files};

/// A temporary file, which is deleted when it is dropped or when a signal ends the program.
pub struct Draft {
    file: File,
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
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".unfinished-")
            .make_in(folder, |path| create_stand_in(path, &target))?
            .into_parts();
        unfinished.push(temporary.to_path_buf());
        let given = given.to_owned();
        let writer = file.try_clone()?;
        Ok((writer, Self { file, temporary, given, target, may_use_given_name_for_a_part: true }))
    }

    pub fn never_use_the_given_name_for_a_part(&mut self) {
        self.may_use_given_name_for_a_part = false;
    }

    /// If this fails, the draft is still there to be kept in another way.
    pub fn replace_target(&self) -> io::Result<()> {
        copy_access(&self.target, &self.file);
        fs::rename(&self.temporary, &self.target)
    }

    /// Keeps an unfinished draft under the first name that no file has, and returns that name.
    pub fn keep_as_part(self) -> io::Result<PathBuf> {
        let given = self.may_use_given_name_for_a_part.then(|| self.given.clone());
        let marked = partial_marks().map(|mark| with_mark(&self.given, &mark));
        self.keep_under_free_name(given.into_iter().chain(marked))
    }

    /// Keeps a finished draft that could not replace its target, and returns its name. That name is
    /// beside the given one, or in the system's temporary folder if no file can be made there.
    pub fn keep_as_new(self) -> io::Result<PathBuf> {
        let marked = numbered_marks("new").map(|mark| with_mark(&self.given, &mark));
        self.keep_under_free_name(marked).or_else(|_| self.copy_to_temporary_folder())
    }

    fn keep_under_free_name(&self, names: impl Iterator<Item = PathBuf>) -> io::Result<PathBuf> {
        // A signal waits while this is held, and so cannot leave half a copy behind.
        let _held = temp_files::unfinished();
        for path in names {
            // The empty file keeps other programs from taking the name meanwhile.
            let reserved = match create_stand_in(&path, &self.target) {
                Ok(file) => file,
                Err(_) if path.symlink_metadata().is_ok() => continue,
                Err(error) => return Err(error),
            };
            if let Err(error) = self.move_to(&path, reserved) {
                let _ = fs::remove_file(&path);
                return Err(error);
            }
            return Ok(path);
        }
        Err(io::Error::other("no name is free for the output"))
    }

    fn move_to(&self, path: &Path, mut reserved: File) -> io::Result<()> {
        copy_access(&self.target, &self.file);
        if fs::rename(&self.temporary, path).is_ok() {
            return Ok(());
        }
        // A link may have put the draft on another file system.
        copy_access(&self.target, &reserved);
        self.copy_into(&mut reserved)
    }

    /// The copy is private, since everybody can look into that folder.
    fn copy_to_temporary_folder(&self) -> io::Result<PathBuf> {
        let _held = temp_files::unfinished();
        let name = self.given.file_name().unwrap_or_default();
        let mut copy = tempfile::Builder::new().prefix("new-").suffix(name).tempfile()?;
        self.copy_into(copy.as_file_mut())?;
        Ok(copy.into_temp_path().keep()?)
    }

    /// The bytes come from the open file, which has them even if its folder has been deleted.
    fn copy_into(&self, copy: &mut File) -> io::Result<()> {
        let mut draft = &self.file;
        draft.rewind()?;
        io::copy(&mut draft, copy).map(drop)
    }
}

/// The words that mark a name as that of unfinished output: `partial`, `partial-2` and so on.
pub fn partial_marks() -> impl Iterator<Item = String> {
    numbered_marks("partial")
}

fn numbered_marks(word: &'static str) -> impl Iterator<Item = String> {
    let later = (2..=u32::MAX).map(move |number| format!("{word}-{number}"));
    [word.to_owned()].into_iter().chain(later)
}

/// `t.csv` with the mark `new` is `t.new.csv`.
fn with_mark(path: &Path, mark: &str) -> PathBuf {
    path.with_extension(mark).with_added_extension(path.extension().unwrap_or_default())
}
