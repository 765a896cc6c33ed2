//! Which files an earlier report wrote. Its page ends in a comment with a fingerprint of each.

use std::collections::BTreeMap;

use crate::notation::words::grouped;

pub const PAGE: &str = "README.md";
const OPENING: &str = "<!-- Written by `pentalpha report`. -->\n";
const LIST: &str =
    "\n<!-- Fingerprints, by which `pentalpha report` knows the files that it may replace:\n";
const END: &str = "-->\n";

pub enum Ledger {
    /// By their paths from the page.
    Fingerprints(BTreeMap<String, String>),
    /// A page by version 0.1.0, which has no fingerprints, but links each file.
    Links(String),
}

/// FNV-1a, which is the same everywhere. A checkout's line ends do not count.
fn fingerprint(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!(
        "{:016x}",
        bytes.iter().filter(|&&byte| byte != b'\r').fold(0xcbf2_9ce4_8422_2325, step)
    )
}

impl Ledger {
    /// `None` unless a report wrote the page.
    pub fn read(page: &[u8]) -> Option<Self> {
        let page = String::from_utf8_lossy(page).replace('\r', "");
        let Some((_, list)) = page.strip_prefix(OPENING)?.split_once(LIST) else {
            return Some(Self::Links(page));
        };
        let entries = list.lines().filter_map(|line| line.split_once(' '));
        Some(Self::Fingerprints(entries.map(|(print, path)| (path.into(), print.into())).collect()))
    }

    /// Whether the file at `path` is as the report left it.
    pub fn wrote(&self, path: &str, bytes: &[u8]) -> bool {
        let text = String::from_utf8_lossy(bytes).replace('\r', "");
        match self {
            Self::Fingerprints(known) if path == PAGE => {
                text.split_once(LIST).is_some_and(|(body, list)| {
                    list.split_once(END).is_some_and(|(_, rest)| rest.is_empty())
                        && known.get(PAGE) == Some(&fingerprint(body.as_bytes()))
                })
            }
            Self::Fingerprints(known) => known.get(path) == Some(&fingerprint(bytes)),
            Self::Links(page) if path == PAGE => {
                page.ends_with("must take back.\n") || page.ends_with("can try for longer.\n")
            }
            Self::Links(page) => {
                page.contains(&format!("]({path})")) && has_the_form(page, path, &text)
            }
        }
    }
}

/// Whether the text is of the kind that version 0.1.0 wrote at this path, beside this page.
fn has_the_form(page: &str, path: &str, text: &str) -> bool {
    let listed = grouped(&text.lines().skip(1).count().into());
    let opening = match path.rsplit('/').next().unwrap_or(path) {
        "solutions.csv" if !page.contains(&format!(" number {listed}.")) => return false,
        "solutions.csv" => "solution,",
        "grid.csv" => "counters,all,",
        "starts.csv" => "counters,start,solutions,",
        "sizes.csv" => "counters,solutions,",
        "strategies.csv" => "strategy,counters,",
        "retrace.csv" => "moves_to_take_back,",
        _ => return text.starts_with("<svg font-family=\"Helvetica") && text.ends_with("</svg>\n"),
    };
    let mut widths = text.lines().map(|line| line.matches(',').count());
    text.starts_with(opening) && widths.next().is_some_and(|first| widths.all(|it| it == first))
}

/// The whole page, with the fingerprints of its text and of the `files`.
pub fn signed<'a>(page: &str, files: impl IntoIterator<Item = &'a (String, Vec<u8>)>) -> String {
    let body = format!("{OPENING}{page}");
    let files = files.into_iter().map(|(path, bytes)| (path.as_str(), fingerprint(bytes)));
    let known: BTreeMap<_, _> = files.chain([(PAGE, fingerprint(body.as_bytes()))]).collect();
    let list: String = known.iter().map(|(path, print)| format!("{print} {path}\n")).collect();
    format!("{body}{LIST}{list}{END}")
}
