//! Replacing a file lets nobody new read it, and a result that cannot replace its file is kept.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::fs::{XattrFlags, getxattr, setxattr};

use crate::common::*;

const LIST: &str = "system.posix_acl_access";
const DEFAULT_LIST: &str = "system.posix_acl_default";
const STRANGER: u32 = 4242;

/// An access control list as Linux stores it. The owner and the stranger may read and write.
fn list_with_stranger(group: u16, others: u16) -> Vec<u8> {
    let anyone = u32::MAX;
    let entries: [(u16, u16, u32); 5] = [
        (1, 6, anyone),
        (2, 6, STRANGER),
        (4, group, anyone),
        (16, 6, anyone),
        (32, others, anyone),
    ];
    let mut bytes = 2_u32.to_le_bytes().to_vec();
    for (kind, rights, id) in entries {
        bytes.extend([&kind.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat());
    }
    bytes
}

fn list_of(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = [0; 100];
    let length = getxattr(path, LIST, &mut bytes[..]).ok()?;
    Some(bytes[..length].to_vec())
}

fn owner_group_and_mode(path: &Path) -> (u32, u32, u32) {
    let metadata = path.metadata().unwrap();
    (metadata.uid(), metadata.gid(), metadata.mode() & 0o7777)
}

fn old_file(scratch: &Scratch, name: &str, mode: u32) -> std::path::PathBuf {
    scratch.file(name, "old");
    fs::set_permissions(scratch.path(name), Permissions::from_mode(mode)).unwrap();
    scratch.path(name)
}

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

#[test]
fn the_owner_the_group_and_the_list_are_kept() {
    let scratch = Scratch::new();
    let (plain, listed) = (old_file(&scratch, "a.csv", 0o640), old_file(&scratch, "b.csv", 0o600));
    setxattr(&listed, LIST, &list_with_stranger(0, 0), XattrFlags::empty()).unwrap();
    // The folder would let the stranger read any new file.
    setxattr(scratch.path(""), DEFAULT_LIST, &list_with_stranger(4, 4), XattrFlags::empty())
        .unwrap();
    for (name, path) in [("a", plain), ("b", listed)] {
        if is_root() {
            chown(&path, Some(STRANGER + 1), Some(STRANGER + 2)).unwrap();
        }
        let access = |path: &Path| (owner_group_and_mode(path), list_of(path));
        let (before, output) = (access(&path), scratch.arg(&format!("{name}.csv")));
        answer(&format!("count --output {output}"));
        assert!(read(&path).contains("5120"));
        assert_eq!(access(&path), before);

        assert_eq!(run(&format!("stats --board grid:8x8 --memory 1M -o {output}")).code, 3);
        assert_eq!(access(&scratch.path(&format!("{name}.partial.csv"))), before);
    }
}

#[test]
fn where_the_group_cannot_be_kept_nobody_gains_access() {
    // Only root can make a file of a group that it is not in. It then gives up that privilege.
    if !is_root() {
        return;
    }
    let scratch = Scratch::new();
    let (plain, listed) = (old_file(&scratch, "a", 0o664), old_file(&scratch, "b", 0o600));
    setxattr(&listed, LIST, &list_with_stranger(4, 0), XattrFlags::empty()).unwrap();
    for path in [&plain, &listed] {
        chown(path, None, Some(STRANGER)).unwrap();
        let mut command = Command::new("setpriv");
        command.args(["--bounding-set=-chown", PROGRAM, "count", "--output"]).arg(path);
        assert!(command.status().unwrap().success());
    }
    assert_eq!(owner_group_and_mode(&plain), (0, rustix::process::getegid().as_raw(), 0o644));
    assert_eq!(list_of(&listed), Some(list_with_stranger(0, 0)));
}

/// A check that has begun to write `out/v.txt`, and waits for its moves. It gives the draft too.
fn waiting_check(scratch: &Scratch) -> (Child, fs::DirEntry) {
    let mut command = Command::new(PROGRAM);
    command.args(["check", "--output", "out/v.txt"]).current_dir(scratch.path(""));
    command.env("TMPDIR", scratch.path("")).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    loop {
        let mut entries = fs::read_dir(scratch.path("out")).unwrap().map(Result::unwrap);
        if let Some(draft) = entries.find(|entry| entry.file_name().as_encoded_bytes()[0] == b'.') {
            return (child, draft);
        }
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Gives the check its moves, and returns its exit code and its messages.
fn finish(mut check: Child) -> (i32, String) {
    check.stdin.take().unwrap().write_all(PUBLISHED.as_bytes()).unwrap();
    let output = check.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_draft_is_private_and_takes_the_permissions_that_the_file_has_at_the_end() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("out")).unwrap();
    old_file(&scratch, "out/v.txt", 0o644);
    let (check, draft) = waiting_check(&scratch);
    assert_eq!(owner_group_and_mode(&draft.path()).2, 0o600);
    let path = old_file(&scratch, "out/v.txt", 0o640);
    assert_eq!((finish(check).0, owner_group_and_mode(&path).2), (0, 0o640));
}

#[test]
fn a_result_that_cannot_take_its_name_is_kept_under_a_free_one() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("out")).unwrap();
    scratch.file("out/v.new.txt", "mine");
    let (check, _) = waiting_check(&scratch);
    fs::create_dir(scratch.path("out/v.txt")).unwrap();
    let (code, message) = finish(check);
    assert!(code == 2 && message.contains("output is in out/v.new-2.txt"), "{message}");
    assert!(read(scratch.path("out/v.new-2.txt")).contains("is solved"));
    assert_eq!(read(scratch.path("out/v.new.txt")), "mine");
    assert_eq!(fs::read_dir(scratch.path("out")).unwrap().count(), 3);
}

#[test]
fn a_result_whose_folder_has_gone_is_kept_in_the_temporary_folder() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("out")).unwrap();
    let (check, _) = waiting_check(&scratch);
    fs::remove_dir_all(scratch.path("out")).unwrap();
    let (code, message) = finish(check);
    let [name] = &scratch.names()[..] else { panic!("{message}") };
    assert!(code == 2 && message.contains(name), "{message}");
    assert!(read(scratch.path(name)).contains("is solved"));
    assert_eq!(owner_group_and_mode(&scratch.path(name)).2, 0o600);
}
