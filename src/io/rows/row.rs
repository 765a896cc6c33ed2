//! One row of a file: its line, its text, and where its cells are.

use std::borrow::Cow;
use std::ops::Range;

use crate::io::diagnostic::Diagnostic;
use crate::text::{is_blank, quoted, trim_end};

/// What stands for a formula whose value a workbook does not hold.
pub(super) const NO_VALUE: &str = "=FORMULA()";

/// What a row is to its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Empty cells, `sep=`, Markdown's framing, or a comment that is under no header.
    Blank,
    /// Above the header.
    Title,
    /// The header, or the same again, as in files that were joined end to end.
    Header,
    /// Under the header: it opens with `#`, and has no second cell.
    Comment,
    #[default]
    Data,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub role: Role,
    /// The number of its first line, or its number in a sheet.
    pub line: u64,
    /// As in a text file, with `\n` inside a quoted cell. For other files, the cells with commas.
    pub text: String,
    /// Where the cells are in `text`, without their quotes and outer blanks.
    pub cells: Vec<Range<usize>>,
    /// The cells were cut from text, where quotes are doubled and a separator may be astray.
    pub is_delimited: bool,
    pub(super) has_open_quote: bool,
}

impl Row {
    /// A row of a file whose cells are known.
    pub(super) fn of_cells(line: u64, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut row = Self { line, ..Self::default() };
        for cell in cells {
            row.push(cell.as_ref());
        }
        row
    }

    pub(super) fn push(&mut self, cell: &str) {
        if !self.cells.is_empty() {
            self.text.push_str(", ");
        }
        let start = self.text.len();
        // A line break in a cell starts no new line of a sheet.
        let cell = trim_end(cell.trim_start_matches(is_blank)).replace("\r\n", "\n");
        self.text.push_str(&cell.replace(['\n', '\r'], "\u{2028}"));
        self.cells.push(start..self.text.len());
    }

    /// Where a column's cell is. One that the row stops short of is empty, at the row's end.
    #[inline(always)]
    pub fn span(&self, column: usize) -> Range<usize> {
        self.cells.get(column).cloned().unwrap_or(self.text.len()..self.text.len())
    }

    /// A cell as it is written.
    #[inline(always)]
    pub fn cell(&self, column: usize) -> &str {
        &self.text[self.span(column)]
    }

    /// What a cell says, with doubled quotes made single.
    pub fn value(&self, column: usize) -> Cow<'_, str> {
        let text = self.cell(column);
        if self.is_delimited && text.contains('"') && self.is_quoted(column) {
            text.replace("\"\"", "\"").into()
        } else {
            text.into()
        }
    }

    fn is_quoted(&self, column: usize) -> bool {
        self.text[..self.span(column).start].trim_end_matches(is_blank).ends_with('"')
    }

    pub fn values(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.cells.len()).map(|column| self.value(column))
    }

    /// The first cell from this column on that is not empty.
    #[inline]
    pub fn filled_from(&self, column: usize) -> Option<usize> {
        (column..self.cells.len()).find(|&later| !self.cells[later].is_empty())
    }

    /// Refuses a cell whose content is unknown. Call it for each column that is read.
    #[inline]
    pub fn require_value(&self, file: &str, column: usize) -> Result<(), Diagnostic> {
        if self.is_delimited || self.cell(column) != NO_VALUE {
            return Ok(());
        }
        let message = format!(
            "column {} is a formula with no stored value; save the workbook from a spreadsheet, as xlsx or CSV",
            column + 1
        );
        Err(self.diagnostic(file, self.span(column), &message))
    }

    /// Whether the cell is neither a spreadsheet's error nor a formula that was never computed.
    pub fn has_sound_value(&self, column: usize) -> bool {
        self.require_sound_value("", column).is_ok()
    }

    /// As [`Self::require_value`], and refuses a spreadsheet's error too, in a file of any kind.
    #[inline]
    pub fn require_sound_value(&self, file: &str, column: usize) -> Result<(), Diagnostic> {
        let cell = self.cell(column);
        if !is_error_value(cell) {
            return self.require_value(file, column);
        }
        let message = format!(
            "column {} holds the spreadsheet's error {}; correct the cell, or clear it",
            column + 1,
            quoted(cell)
        );
        Err(self.diagnostic(file, self.span(column), &message))
    }

    /// What a reader of the file must be told of this row, whatever its kind.
    #[inline]
    pub fn note(&self, file: &str) -> Option<Diagnostic> {
        let message = match self.role {
            Role::Title => "this is passed over as a title",
            Role::Comment => "this is passed over as a comment",
            Role::Data if self.has_open_quote => {
                "this quote is never closed, so it is read as part of its cell"
            }
            _ => return None,
        };
        Some(self.diagnostic(file, 0..self.text.len(), message))
    }

    /// The number of the line that holds this byte of `text`.
    pub fn line_at(&self, at: usize) -> u64 {
        self.line + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count() as u64
    }

    /// A message about the bytes `span` of `text`.
    pub fn diagnostic(&self, file: &str, span: Range<usize>, message: &str) -> Diagnostic {
        let at = self.text.floor_char_boundary(span.start);
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let span = at - start..span.end.saturating_sub(start);
        Diagnostic::in_line(file, self.line_at(at), line, span, message)
    }
}

/// Whether the whole cell is an error such as `#REF!`, `#NAME?` or `Err:502`. A spreadsheet writes
/// them in its own language, as `#WERT!` and `#NV` show, so they are known by their shape.
#[inline]
fn is_error_value(cell: &str) -> bool {
    let Some(name) = cell.strip_prefix('#') else {
        return cell.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok());
    };
    let is_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    is_capitals && (name.ends_with(['!', '?']) || name.starts_with("N/") || name == "NV")
}
