//! The row that names the columns.

use super::row::Row;
use crate::io::diagnostic::Diagnostic;
use crate::text::{composed, fold, is_blank, quoted};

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
    fold(name)
        .chars()
        .filter(|&character| !is_blank(character) && !"_-.'".contains(character))
        .collect()
}

impl Header {
    pub(super) fn new(file: &str, row: Row, separator: Option<u8>) -> Self {
        let keys = row.values().map(|name| key(&name)).collect();
        Self { row, keys, separator, file: file.to_owned() }
    }

    /// The column with this name: spelt just so, or else with the same [`key`]. Two are an error.
    pub fn find(&self, name: &str) -> Result<Option<usize>, Diagnostic> {
        let wanted = key(name);
        if wanted.is_empty() {
            return Ok(None);
        }
        let mut found: Vec<usize> =
            (0..self.keys.len()).filter(|&column| self.keys[column] == wanted).collect();
        let is_exact = |&column: &usize| composed(&self.row.value(column)) == composed(name.trim());
        if found.iter().any(is_exact) {
            found.retain(is_exact);
        }
        if let [_, second, ..] = found[..] {
            let message = format!("two columns are called {}; keep one", quoted(name));
            return Err(self.fault(second, &message));
        }
        Ok(found.first().copied())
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
