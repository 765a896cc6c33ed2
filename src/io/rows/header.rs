//! The row that names the columns.

use super::row::Row;
use crate::io::diagnostic::Diagnostic;
use crate::text::{fold, is_blank, quoted};

#[derive(Clone, Debug)]
pub struct Header {
    pub row: Row,
    /// Each column's name, as names are compared.
    pub keys: Vec<String>,
    /// What stands between the cells, in a text file of several columns.
    pub separator: Option<u8>,
    file: String,
}

/// A column's name without case, spaces, `_`, `-` and `.`.
pub fn key(name: &str) -> String {
    fold(name).chars().filter(|&it| !is_blank(it) && !"_-.'".contains(it)).collect()
}

impl Header {
    pub(super) fn new(file: &str, row: Row, separator: Option<u8>) -> Self {
        let keys = row.values().map(|name| key(&name)).collect();
        Self { row, keys, separator, file: file.to_owned() }
    }

    /// The column with this name: spelt just so, or else with the same [`key`]. Two are an error.
    pub fn find(&self, name: &str) -> Result<Option<usize>, Diagnostic> {
        let (wanted, all) = (key(name), 0..self.keys.len());
        let mut found: Vec<_> =
            all.filter(|&it| !wanted.is_empty() && self.keys[it] == wanted).collect();
        let is_exact = |&column: &usize| self.row.value(column) == name.trim();
        if found.iter().any(is_exact) {
            found.retain(is_exact);
        }
        match found[..] {
            [_, second, ..] => {
                Err(self
                    .fault(second, &format!("two columns are called {}; keep one", quoted(name))))
            }
            _ => Ok(found.first().copied()),
        }
    }

    /// A message about a column.
    pub fn fault(&self, column: usize, message: &str) -> Diagnostic {
        self.row.diagnostic(&self.file, self.row.span(column), message)
    }

    /// The names of some columns, for a message.
    pub fn list(&self, columns: impl IntoIterator<Item = usize>) -> String {
        const MOST: usize = 30;
        let mut names = columns.into_iter().map(|column| quoted(&self.row.value(column)));
        let shown: Vec<_> = names.by_ref().take(MOST).collect();
        shown.join(", ") + if names.next().is_some() { ", ..." } else { "" }
    }
}
