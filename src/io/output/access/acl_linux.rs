//! Access control lists (ACLs) on Linux, where a file's list is one of its extended attributes.
//!
//! The attribute is a header of four bytes, and then eight bytes for each entry: two for its kind,
//! two for its rights and four for a user or a group. The numbers are little-endian.

use std::fs::{File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
use rustix::io::Errno;

const ATTRIBUTE: &str = "system.posix_acl_access";
/// Linux allows no longer attribute.
const MOST_BYTES: usize = 1 << 16;

const HEADER_BYTES: usize = 4;
const ENTRY_BYTES: usize = 8;
/// The bytes of an entry that are not always zero in its kind and in its rights.
const KIND: usize = 0;
const RIGHTS: usize = 2;

const OWNING_GROUP: u8 = 0x04;
const NAMED_GROUP: u8 = 0x08;
const MASK: u8 = 0x10;
const OTHERS: u8 = 0x20;

/// Gives the `new` file the list of the `old` one, or the `mode` alone if that has no list.
pub fn copy_with_mode(old: &Path, new: &File, mode: u32, has_same_group: bool) -> io::Result<()> {
    let mut list = vec![0; MOST_BYTES];
    match getxattr(old, ATTRIBUTE, &mut list[..]) {
        Ok(length) => {
            list.truncate(length);
            if !has_same_group {
                narrow_for_another_group(&mut list);
            }
            // A list sets the mode too.
            Ok(fsetxattr(new, ATTRIBUTE, &list, XattrFlags::empty())?)
        }
        Err(Errno::NODATA | Errno::NOTSUP) => {
            remove_list_from_folder(new)?;
            new.set_permissions(Permissions::from_mode(mode))
        }
        Err(error) => Err(error.into()),
    }
}

/// A new file inherits its folder's default list, which may name people whom the old file kept out.
fn remove_list_from_folder(new: &File) -> io::Result<()> {
    match fremovexattr(new, ATTRIBUTE) {
        Ok(()) | Err(Errno::NODATA | Errno::NOTSUP) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// The new group's members may have been in any group of the list, or among the others, and the old
/// group's members now count as others. So those two entries keep only the rights that all had.
fn narrow_for_another_group(list: &mut [u8]) {
    let entries = list.get_mut(HEADER_BYTES..).unwrap_or_default();
    let mut shared = 0o7;
    for entry in entries.chunks_exact(ENTRY_BYTES) {
        if matches!(entry[KIND], OWNING_GROUP | NAMED_GROUP | MASK | OTHERS) {
            shared &= entry[RIGHTS];
        }
    }
    for entry in entries.chunks_exact_mut(ENTRY_BYTES) {
        if matches!(entry[KIND], OWNING_GROUP | OTHERS) {
            entry[RIGHTS] = shared;
        }
    }
}
