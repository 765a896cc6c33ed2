//! Which files an earlier report wrote. Its page ends in a comment with a fingerprint of each.

use std::collections::BTreeMap;

pub const PAGE: &str = "README.md";
const OPENING: &str = "<!-- Written by `pentalpha report`. -->\n";
const LIST: &str =
    "\n<!-- Fingerprints, by which `pentalpha report` knows the files that it may replace:\n";
const END: &str = "-->\n";

/// The fingerprints, by their paths from the page.
pub struct Ledger(BTreeMap<String, String>);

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
        let (_, list) = page.strip_prefix(OPENING)?.split_once(LIST)?;
        let entries = list.lines().filter_map(|line| line.split_once(' '));
        Some(Self(entries.map(|(print, path)| (path.into(), print.into())).collect()))
    }

    /// Whether the file at `path` is as the report left it.
    pub fn wrote(&self, path: &str, bytes: &[u8]) -> bool {
        if path != PAGE {
            return self.0.get(path) == Some(&fingerprint(bytes));
        }
        let text = String::from_utf8_lossy(bytes).replace('\r', "");
        text.split_once(LIST).is_some_and(|(body, list)| {
            list.split_once(END).is_some_and(|(_, rest)| rest.is_empty())
                && self.0.get(PAGE) == Some(&fingerprint(body.as_bytes()))
        })
    }
}

/// The whole page, with the fingerprints of its text and of the `files`.
pub fn signed<'a>(page: &str, files: impl IntoIterator<Item = &'a (String, Vec<u8>)>) -> String {
    let body = format!("{OPENING}{page}");
    let files = files.into_iter().map(|(path, bytes)| (path.as_str(), fingerprint(bytes)));
    let known: BTreeMap<_, _> = files.chain([(PAGE, fingerprint(body.as_bytes()))]).collect();
    let list: String = known.iter().map(|(path, print)| format!("{print} {path}\n")).collect();
    format!("{body}{LIST}{list}{END}")
}
