//! Giving a new file the owner, the group and the permissions of the file that it replaces.
//!
//! The system may refuse any step. So the new file starts out private, and is opened up only as far
//! as the steps that succeeded make safe. Nobody can read it who could not read the old file.

#[cfg_attr(target_os = "linux", path = "access/acl_linux.rs")]
#[cfg_attr(target_os = "macos", path = "access/acl_macos.rs")]
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod acl;

use std::fs::File;
use std::io;
use std::path::Path;

/// Only the owner may read and write.
#[cfg(unix)]
const PRIVATE: u32 = 0o600;

/// Creates a file that is to stand in for the `old` one. It is private if the old one exists,
/// because whoever opens a file while that is allowed can go on reading it.
pub fn create_stand_in(path: &Path, old: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    if old.exists() {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, PRIVATE);
    }
    options.open(path)
}

/// Lets those people use the `new` file who can use the `old` one, if there is an old one.
#[cfg(unix)]
pub fn copy_access(old: &Path, new: &File) {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    let Some(metadata) = old.metadata().ok().filter(|metadata| metadata.is_file()) else { return };
    let _ = new.set_permissions(Permissions::from_mode(PRIVATE));
    let _ = fchown(new, None, Some(metadata.gid()));
    let has_same_group = new.metadata().is_ok_and(|new| new.gid() == metadata.gid());
    let mode = if has_same_group { metadata.mode() } else { for_another_group(metadata.mode()) };

    #[cfg(any(target_os = "linux", target_os = "macos"))]
    let _ = acl::copy_with_mode(old, new, mode, has_same_group);
    #[cfg(not(any(target_os = "linux", target_os = "macos")))]
    let _ = new.set_permissions(Permissions::from_mode(mode));

    // This comes last, since only a file's owner may take the other steps.
    let _ = fchown(new, Some(metadata.uid()), None);
}

/// On Windows, a new file gets its permissions from its folder.
#[cfg(not(unix))]
pub fn copy_access(_old: &Path, _new: &File) {}

/// When a file's group changes, people move between "the group" and "the others", in both
/// directions. So each of the two keeps only the rights that both had.
#[cfg(unix)]
fn for_another_group(mode: u32) -> u32 {
    let shared = (mode >> 3) & mode & 0o7;
    (mode & 0o700) | (shared << 3) | shared
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_group_gives_nobody_a_right() {
        let modes = [0o640, 0o664, 0o604, 0o666, 0o2750];
        assert_eq!(modes.map(for_another_group), [0o600, 0o644, 0o600, 0o666, 0o700]);
    }
}
