//! Writing a report into a folder, where it replaces only what an earlier report wrote.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::findings::FILE_NAMES;
use super::ledger::{Ledger, PAGE, signed};
use super::plan::{Plan, Report};
use super::standard::RULE_PICTURE;
use crate::io::output::{Output, partial_marks};

/// No file of a report is this long.
const MOST_BYTES: u64 = 64 << 20;

pub struct Folder(PathBuf);

/// `None` for what cannot be read, or is no plain file.
fn content(path: &Path) -> Option<Vec<u8>> {
    let (file, mut bytes) = (path.is_file().then(|| File::open(path))?.ok()?, Vec::new());
    file.take(MOST_BYTES).read_to_end(&mut bytes).ok().map(|_| bytes)
}

fn ledger(folder: &Path) -> Option<Ledger> {
    Ledger::read(&content(&folder.join(PAGE))?)
}

impl Folder {
    /// Refuses what can be refused before the work, and leaves nothing behind.
    pub fn check(path: &Path, plan: &Plan) -> io::Result<Self> {
        let folder = Self(path.into());
        folder.refuse_to_lose([(PAGE, None)])?;
        for file in plan.paths().iter().map(|file| folder.0.join(file)).chain([folder.page()]) {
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
        Ok(folder)
    }

    /// This folder, unless an unfinished report would replace one that has more. That report gets a
    /// new folder inside this one.
    pub fn that_loses_nothing(self, report: &Report) -> Self {
        let earlier_report_has_more =
            report.out_of_reach.iter().any(|path| self.written_earlier(path).is_some());
        if !earlier_report_has_more {
            return self;
        }
        let mut folders = partial_marks().map(|mark| self.0.join(mark));
        Self(folders.find(|folder| folder.symlink_metadata().is_err()).expect("some name is free"))
    }

    pub fn page(&self) -> PathBuf {
        self.0.join(PAGE)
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
        let mut new_folders = Vec::new();
        let written = self.write_files(report.files.iter().chain([&page]), &mut new_folders);
        if written.is_err() {
            for folder in new_folders.iter().rev() {
                // This fails for a folder that is not empty, which must stay.
                fs::remove_dir(folder).ok();
            }
        }
        written
    }

    /// Writes the files, and lists in `new_folders` the folders made for them, outermost first.
    fn write_files<'a>(
        &self,
        files: impl Iterator<Item = &'a (String, Vec<u8>)>,
        new_folders: &mut Vec<PathBuf>,
    ) -> io::Result<()> {
        let mut written = Vec::new();
        for (path, bytes) in files {
            let path = self.0.join(path);
            let folder = path.parent().unwrap_or(&self.0);
            let missing: Vec<&Path> =
                folder.ancestors().take_while(|ancestor| !ancestor.exists()).collect();
            new_folders.extend(missing.into_iter().rev().map(PathBuf::from));
            fs::create_dir_all(folder).map_err(|error| {
                io::Error::other(format!("cannot make {}: {error}", folder.display()))
            })?;
            let mut file = Output::open(Some(&path))?;
            file.write_all(bytes)?;
            file.flush()?;
            written.push(file);
        }
        written.into_iter().try_for_each(Output::finish)
    }

    /// The file's bytes, if the page in its folder or in the one above knows them.
    fn written_earlier(&self, path: &str) -> Option<Vec<u8>> {
        let path = self.0.join(path);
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
        let has_page = ledger(&self.0).is_some();
        let is_foreign = |&(name, new): &(&str, Option<&[u8]>)| {
            let path = self.0.join(name);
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
            self.0.display(),
            if lost.len() == 1 { "it" } else { "them" },
        )))
    }
}
