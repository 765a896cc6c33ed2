//! Letting one program at a time hold a file that is replaced whole at every save.
//!
//! A lock on the file itself would not pass to the file that replaces it, and on Windows it would
//! keep other programs from reading. So the lock is on an empty file beside it, `.NAME.game-lock`,
//! which is deleted with the lock. If the program is killed on Unix, the system frees the lock but
//! the empty file stays, until the next holder has used it.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::destination::links;

/// The right to replace a file, until this is dropped.
pub struct Lock {
    #[cfg(unix)]
    path: PathBuf,
    _open: File,
}

impl Lock {
    /// Takes the lock of a file, which need not exist. It gives `None` if the lock is held.
    pub fn take(file: &Path) -> io::Result<Option<Self>> {
        Self::take_at(lock_path(file))
    }

    #[cfg(unix)]
    fn take_at(path: PathBuf) -> io::Result<Option<Self>> {
        use std::fs::TryLockError;
        use std::os::unix::fs::MetadataExt;

        const ATTEMPTS: usize = 3;

        super::signals::watch();
        let mut removed_on_signal = super::temp_files::unfinished();
        for _ in 0..ATTEMPTS {
            let open = File::options().append(true).create(true).open(&path)?;
            match open.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // Some network shares have no locks, which is no reason to refuse the only holder.
                Ok(()) | Err(TryLockError::Error(_)) => {}
            }
            // The last holder may have deleted the file since it was opened here.
            if open.metadata()?.nlink() > 0 {
                removed_on_signal.push(path.clone());
                return Ok(Some(Self { path, _open: open }));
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
            Ok(open) => Ok(Some(Self { _open: open })),
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
            Err(error) => Err(error),
        }
    }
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
        let take = |name| Lock::take(&folder.path().join(name)).unwrap();
        let held = take("a.pgn");
        assert!(held.is_some() && take("a.pgn").is_none() && take("b.pgn").is_some());
        drop(held);
        assert!(take("a.pgn").is_some());
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
