//! Which puzzles a report covers, and the files that it comes to.

use std::io;

use super::findings::{FILE_NAMES, Findings, STAGES};
use super::page::board_page;
use super::standard::{self, RULE_PICTURE};
use crate::limits::Watch;
use crate::rules::Puzzle;

pub enum Plan {
    /// The three usual puzzles, each in a folder of its own.
    Standard,
    One(Box<Puzzle>),
}

/// A finished report, not yet written.
pub struct Report {
    pub(super) page: String,
    /// By their paths from the page.
    pub(super) files: Vec<(String, Vec<u8>)>,
    /// The tables that are missing.
    pub out_of_reach: Vec<String>,
}

impl Plan {
    /// Each puzzle, behind the start of its files' paths.
    fn parts(&self) -> Vec<(&'static str, Puzzle)> {
        match self {
            Self::Standard => standard::puzzles().into(),
            Self::One(puzzle) => vec![("", (**puzzle).clone())],
        }
    }

    /// Every file that the report may have, beside its page.
    pub fn paths(&self) -> Vec<String> {
        let parts = self.parts().into_iter();
        parts.flat_map(|(folder, _)| FILE_NAMES.map(|name| format!("{folder}{name}"))).collect()
    }

    /// Asks for a `watch` before each count, with the number of counts that are left.
    pub fn carry_out(&self, mut watch: impl FnMut(u32) -> Watch) -> io::Result<Report> {
        let parts = self.parts();
        let mut left = (1..=STAGES * parts.len() as u32).rev();
        let mut watch = || watch(left.next().unwrap_or(1));
        let parts: Vec<_> = parts
            .into_iter()
            .map(|(folder, puzzle)| (folder, Findings::new(puzzle, &mut watch)))
            .collect();
        let (page, mut files) = match self {
            Self::Standard => (
                standard::page(&parts),
                vec![(RULE_PICTURE.into(), standard::rule_picture().into())],
            ),
            Self::One(_) => (board_page(&parts[0].1), Vec::new()),
        };
        let mut out_of_reach = Vec::new();
        for (folder, findings) in &parts {
            let path = |name| format!("{folder}{name}");
            files.extend(findings.files()?.into_iter().map(|(name, bytes)| (path(name), bytes)));
            let missing = findings.tables().into_iter().filter(|(_, table)| table.is_none());
            out_of_reach.extend(missing.map(|(name, _)| path(name)));
        }
        Ok(Report { page, files, out_of_reach })
    }
}
