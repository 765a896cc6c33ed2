//! Access control lists (ACLs) on macOS, where a file's list is independent of its mode and group.

use std::fs::{File, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Gives the `new` file the list of the `old` one, and then the `mode`.
#[allow(unsafe_code)]
pub fn copy_with_mode(old: &Path, new: &File, mode: u32, _has_same_group: bool) -> io::Result<()> {
    let old = File::open(old)?;
    let no_state = std::ptr::null_mut();
    // SAFETY: both descriptors are open during the call, and the state may be null.
    let status =
        unsafe { libc::fcopyfile(old.as_raw_fd(), new.as_raw_fd(), no_state, libc::COPYFILE_ACL) };
    if status < 0 {
        let error = io::Error::last_os_error();
        if error.raw_os_error() != Some(libc::ENOTSUP) {
            return Err(error);
        }
    }
    new.set_permissions(Permissions::from_mode(mode))
}
