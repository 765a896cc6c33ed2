//! Letting one program at a time hold a file that is replaced whole at every save, or a folder.
//!
//! A lock on the file itself would not pass to the file that replaces it, and on Windows it would
//! keep other programs from reading. So the lock is on an empty file of its own, which is deleted
//! with the lock. If the program is killed on Unix, the system frees the lock but the empty file
//! stays. It blocks nothing, whoever owns it, and the next holder deletes it if that is allowed.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::destination::links;

/// The right to replace a file or the files of a folder, until this is dropped.
pub struct Lock {
    #[cfg(unix)]
    path: PathBuf,
    /// `None` where the lock's file can neither be opened nor replaced.
    _open: Option<File>,
}

impl Lock {
    /// Takes the lock of a file of games, which need not exist. It gives `None` if the lock is held.
    pub fn on_games(file: &Path) -> io::Result<Option<Self>> {
        Self::take_at(lock_path(file))
    }

    /// Takes the lock of a report's folder. It gives `None` if the lock is held.
    pub fn on_report(folder: &Path) -> io::Result<Option<Self>> {
        Self::take_at(folder.join(".report-lock"))
    }

    #[cfg(unix)]
    fn take_at(path: PathBuf) -> io::Result<Option<Self>> {
        use std::fs::TryLockError;
        use std::os::unix::fs::MetadataExt;

        const ATTEMPTS: usize = 3;

        super::signals::watch();
        let mut removed_on_signal = super::temp_files::unfinished();
        for _ in 0..ATTEMPTS {
            let open = match create_for_everybody(&path) {
                Ok(created) => created,
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                Err(_) => match open_existing(&path) {
                    Ok(existing) => existing,
                    Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                    // A holder would have let us read its file, so this one is left over.
                    Err(_) if std::fs::remove_file(&path).is_ok() => continue,
                    Err(_) => return Ok(Some(Self { path, _open: None })),
                },
            };
            match open.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // Some network shares have no locks, which is no reason to refuse the only holder.
                Ok(()) | Err(TryLockError::Error(_)) => {}
            }
            // The last holder may have deleted the file since it was opened here.
            if open.metadata()?.nlink() > 0 {
                removed_on_signal.push(path.clone());
                return Ok(Some(Self { path, _open: Some(open) }));
            }
        }
        Ok(None)
    }

    /// Windows lets nobody else open the file, and deletes it however the program ends.
    #[cfg(windows)]
    fn take_at(path: PathBuf) -> io::Result<Option<Self>> {
        use std::os::windows::fs::OpenOptionsExt;

        const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
        const ERROR_SHARING_VIOLATION: i32 = 32;

        let mut options = File::options();
        options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
        match options.open(path) {
            Ok(open) => Ok(Some(Self { _open: Some(open) })),
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Creates a lock's file that every user can read, and so can lock, whatever the umask is.
#[cfg(unix)]
fn create_for_everybody(path: &Path) -> io::Result<File> {
    use std::os::unix::fs::PermissionsExt;

    let file = File::create_new(path)?;
    let mode = file.metadata()?.permissions().mode();
    // Some file systems have no permissions to set.
    let _ = file.set_permissions(PermissionsExt::from_mode(mode | 0o444));
    Ok(file)
}

/// Only a network share needs the right to write for a lock, and another user's file may deny it.
#[cfg(unix)]
fn open_existing(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path).or_else(|_| File::open(path))
}

/// The file is deleted while it is still locked, so that it cannot be the next holder's yet.
#[cfg(unix)]
impl Drop for Lock {
    fn drop(&mut self) {
        let mut removed_on_signal = super::temp_files::unfinished();
        removed_on_signal.retain(|path| *path != self.path);
        let _ = std::fs::remove_file(&self.path);
    }
}

/// It is beside the file behind any symbolic links, so that every name of a file has the same lock.
fn lock_path(file: &Path) -> PathBuf {
    let target = links(file).last().unwrap_or_default();
    let mut name = OsString::from(".");
    name.push(target.file_name().unwrap_or_default());
    name.push(".game-lock");
    target.with_file_name(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_has_one_holder_and_leaves_no_file() {
        let folder = tempfile::tempdir().unwrap();
        let take = |name| Lock::on_games(&folder.path().join(name)).unwrap();
        let held = take("a.pgn");
        assert!(held.is_some() && take("a.pgn").is_none() && take("b.pgn").is_some());
        drop(held);
        assert!(take("a.pgn").is_some());
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
