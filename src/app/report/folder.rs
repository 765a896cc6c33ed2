//! Writing a report into a folder, where it replaces only what an earlier report wrote.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::findings::FILE_NAMES;
use super::ledger::{Ledger, PAGE, signed};
use super::plan::{Plan, Report};
use super::standard::RULE_PICTURE;
use crate::io::lock::Lock;
use crate::io::new_folders::NewFolders;
use crate::io::output::{Output, partial_marks};

/// No file of a report is this long.
const MOST_BYTES: u64 = 64 << 20;

/// A report's folder, which no other report can write to until this is dropped.
pub struct Folder {
    path: PathBuf,
    /// They are dropped first, since their files would keep the new folders from being empty.
    locks: Vec<Lock>,
    new_folders: NewFolders,
}

/// `None` for what cannot be read, or is no plain file.
fn content(path: &Path) -> Option<Vec<u8>> {
    let (file, mut bytes) = (path.is_file().then(|| File::open(path))?.ok()?, Vec::new());
    file.take(MOST_BYTES).read_to_end(&mut bytes).ok().map(|_| bytes)
}

fn ledger(folder: &Path) -> Option<Ledger> {
    Ledger::read(&content(&folder.join(PAGE))?)
}

impl Folder {
    /// Refuses what can be refused before the work. Unless a report is written, nothing stays behind.
    pub fn check(path: &Path, plan: &Plan) -> io::Result<Self> {
        let mut folder =
            Self { path: path.into(), locks: Vec::new(), new_folders: NewFolders::default() };
        folder.refuse_to_lose([(PAGE, None)])?;
        for file in plan.paths().iter().map(|file| folder.path.join(file)).chain([folder.page()]) {
            // Where a folder is yet to be made, the test is made in the nearest that exists.
            let has_parent =
                |path: &&Path| path.parent().is_some_and(|it| it.exists() || it == Path::new(""));
            let probe = file.ancestors().find(has_parent).unwrap_or(&file);
            if let Some(parent) = probe.parent().filter(|it| it.exists() && !it.is_dir()) {
                return Err(io::Error::other(format!(
                    "{} is a file, not a folder",
                    parent.display()
                )));
            }
            // Opening a named pipe would wait for ever.
            if probe.is_file() || probe.is_dir() || !probe.exists() {
                Output::open(Some(probe))?;
            }
        }
        folder.lock(plan)?;
        Ok(folder)
    }

    /// Locks the subfolders too, since another report could be given one of them as its own folder.
    fn lock(&mut self, plan: &Plan) -> io::Result<()> {
        let files = plan.paths().into_iter().chain([PAGE.into()]).map(|file| self.path.join(file));
        let folders: BTreeSet<PathBuf> =
            files.filter_map(|file| file.parent().map(PathBuf::from)).collect();
        for folder in folders {
            self.new_folders.make(&folder)?;
            let refusal = |cause: &dyn Display| {
                io::Error::other(format!("cannot write to {}: {cause}", folder.display()))
            };
            let lock = Lock::on_report(&folder).map_err(|error| refusal(&error))?;
            let is_held = "another report is being written there; wait, or choose another folder";
            self.locks.push(lock.ok_or_else(|| refusal(&is_held))?);
        }
        Ok(())
    }

    /// This folder, unless an unfinished report would replace one that has more. That report gets a
    /// new folder inside this one.
    pub fn that_loses_nothing(self, report: &Report) -> Self {
        let earlier_report_has_more =
            report.out_of_reach.iter().any(|path| self.written_earlier(path).is_some());
        if !earlier_report_has_more {
            return self;
        }
        let mut folders = partial_marks().map(|mark| self.path.join(mark));
        let path = folders.find(|folder| folder.symlink_metadata().is_err());
        Self { path: path.expect("some name is free"), ..self }
    }

    pub fn page(&self) -> PathBuf {
        self.path.join(PAGE)
    }

    /// Replaces no file until all are written.
    pub fn write(&self, report: &Report) -> io::Result<()> {
        let files = report.files.iter().map(|(path, bytes)| (path.as_str(), Some(&bytes[..])));
        self.refuse_to_lose([(PAGE, None)].into_iter().chain(files))?;
        // What an earlier report wrote and this one does not must still be known to the next.
        let stale = Plan::Standard.paths().into_iter().chain(FILE_NAMES.map(String::from));
        let stale = stale.chain([RULE_PICTURE.into()]);
        let stale = stale.filter_map(|path| self.written_earlier(&path).map(|bytes| (path, bytes)));
        let stale: Vec<_> = stale.collect();
        let page = (PAGE.into(), signed(&report.page, stale.iter().chain(&report.files)).into());
        self.write_files(report.files.iter().chain([&page]))
    }

    fn write_files<'a>(
        &self,
        files: impl Iterator<Item = &'a (String, Vec<u8>)>,
    ) -> io::Result<()> {
        let mut new_folders = NewFolders::default();
        let mut written = Vec::new();
        for (path, bytes) in files {
            let path = self.path.join(path);
            new_folders.make(path.parent().unwrap_or(&self.path))?;
            let mut file = Output::open(Some(&path))?;
            file.write_all(bytes)?;
            file.flush()?;
            written.push(file);
        }
        // One file that cannot be replaced must not cost the others.
        let errors = written.into_iter().filter_map(|file| file.finish().err());
        let messages: Vec<String> = errors.map(|error| error.to_string()).collect();
        if messages.is_empty() { Ok(()) } else { Err(io::Error::other(messages.join("\n"))) }
    }

    /// The file's bytes, if the page in its folder or in the one above knows them.
    fn written_earlier(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.path.join(path);
        let (bytes, folder) = (content(&path)?, path.parent()?.canonicalize().ok()?);
        let name = path.file_name()?.to_str()?;
        let knows = |folder, path: &str| ledger(folder).is_some_and(|it| it.wrote(path, &bytes));
        let above = folder.parent().zip(folder.file_name()).filter(|_| name != PAGE);
        let is_known = knows(&folder, name)
            || above.is_some_and(|(above, own)| knows(above, &format!("{}/{name}", own.display())));
        is_known.then_some(bytes)
    }

    /// Takes the paths to be written, with their new bytes where those are known.
    fn refuse_to_lose<'a>(
        &self,
        files: impl IntoIterator<Item = (&'a str, Option<&'a [u8]>)>,
    ) -> io::Result<()> {
        // A report that was killed between two files left new ones beside its old page.
        let has_page = ledger(&self.path).is_some();
        let is_foreign = |&(name, new): &(&str, Option<&[u8]>)| {
            let path = self.path.join(name);
            let is_same = has_page && new.is_some() && content(&path).as_deref() == new;
            path.exists() && !is_same && self.written_earlier(name).is_none()
        };
        let lost: Vec<_> = files.into_iter().filter(is_foreign).map(|(name, _)| name).collect();
        if lost.is_empty() {
            return Ok(());
        }
        Err(io::Error::other(format!(
            "{} in {} would be lost: not from a report, or changed since. Move {} away, or choose \
             another folder",
            lost.join(", "),
            self.path.display(),
            if lost.len() == 1 { "it" } else { "them" },
        )))
    }
}
