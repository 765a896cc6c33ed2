//! The one reader of rows: from text with separators, a workbook or JSON. `docs/files.md` has its rules.

mod delimited;
mod header;
mod json;
mod numbered;
mod ods;
mod roles;
mod row;
#[cfg(test)]
mod tests;
mod workbook;
mod xlsx;
mod yes_or_no;

use std::collections::VecDeque;

pub use delimited::DELIMITERS;
use delimited::{Delimited, NO_SEPARATOR, SEPARATORS};
pub use header::{Header, key};
pub use numbered::number_in;
use roles::{declared_separator, is_comment, is_padding, role_of};
pub use row::{Role, Row};
pub use yes_or_no::{YesOrNo, yes_or_no};

use super::input::{Encoding, InputError, Lines, Source};

/// The header is among this many rows.
pub const HEADER_ROWS: usize = 100;
/// The lines that are looked at to find those rows, since blank lines may stand between them.
const MOST_LINES_AHEAD: usize = 100_000;

/// Whether a row whose names have these [`key`]s is the header.
type HeaderTest<'t> = &'t dyn Fn(&[String]) -> bool;

/// The rows of a file, in constant memory unless it is a workbook.
pub struct Rows<'a> {
    pub name: String,
    pub header: Option<Header>,
    /// Which sheet of a workbook is read, if there was a choice.
    pub sheet_note: Option<String>,
    format: Format<'a>,
}

enum Format<'a> {
    Text(Box<Delimited<'a>>),
    Json(Box<json::Objects<'a>>),
    Sheet(VecDeque<Row>),
}

impl<'a> Rows<'a> {
    /// Finds the header: the first row whose names, as [`key`]s, pass the test. No row is used up.
    pub fn open(
        source: Source<'a>,
        encoding: Encoding,
        tab: Option<&str>,
        is_header: HeaderTest,
    ) -> Result<Self, InputError> {
        let name = source.name.clone();
        if workbook::is_workbook(&source.head) {
            let workbook::Sheet { rows, note } = workbook::read(source, tab)?;
            let mut first_rows = rows.iter().take(HEADER_ROWS + 1);
            let header = first_rows.find_map(|row| as_header(&name, row.clone(), None, is_header));
            return Ok(Self { name, header, sheet_note: note, format: Format::Sheet(rows.into()) });
        }
        if tab.is_some() {
            return Err(InputError::new(&name, "it is no workbook, so leave out --tab"));
        }
        let mut lines = Lines::new(source, encoding);
        if json::is_json(&mut lines, MOST_LINES_AHEAD) {
            let (objects, keys) = json::Objects::new(lines, HEADER_ROWS)?;
            let header = Some(Header::new(&name, keys, None));
            let format = Format::Json(Box::new(objects));
            return Ok(Self { name, header, sheet_note: None, format });
        }
        let mut text = Delimited::new(lines);
        let header = find_header(&name, &mut text, is_header);
        Ok(Self { name, header, sheet_note: None, format: Format::Text(Box::new(text)) })
    }

    /// Whether the rows' texts, each with a `\n`, make up the file.
    pub fn is_text(&self) -> bool {
        matches!(self.format, Format::Text(_))
    }

    /// Replaces `row` with the next one, whatever its role. False at the end of the file.
    #[inline]
    pub fn read(&mut self, row: &mut Row) -> Result<bool, InputError> {
        let header = self.header.as_ref();
        match &mut self.format {
            Format::Text(text) => {
                if !text.read_line(row)? {
                    return Ok(false);
                }
                match header {
                    // A title is not cut into cells.
                    Some(header) if row.line < header.row.line => row.cells.push(0..row.text.len()),
                    Some(header) => text.finish_row(row, header.separator.unwrap_or(NO_SEPARATOR)),
                    None => text.finish_row(row, b','),
                }
                row.role = role_of(row, header);
            }
            Format::Json(objects) => {
                let Some(object) = objects.read()? else { return Ok(false) };
                *row = object;
            }
            Format::Sheet(rows) => {
                let Some(next) = rows.pop_front() else { return Ok(false) };
                *row = next;
                row.role = role_of(row, header);
            }
        }
        Ok(true)
    }

    /// As [`Self::read`], for a file that is no table: a quote joins no lines, and a role says nothing.
    pub fn read_line(&mut self, row: &mut Row) -> Result<bool, InputError> {
        if let Format::Text(text) = &mut self.format { text.read_line(row) } else { self.read(row) }
    }
}

/// The row as a header, if its names pass the test and it is no comment.
fn as_header(file: &str, row: Row, separator: Option<u8>, is_header: HeaderTest) -> Option<Header> {
    if row.cell(0).starts_with("# ") {
        return None;
    }
    let header = Header::new(file, row, separator);
    if is_header(&header.keys) { Some(header) } else { None }
}

/// The separator is that of a `sep=` line, or else the first that makes the row a header.
fn find_header(file: &str, text: &mut Delimited, is_header: HeaderTest) -> Option<Header> {
    let mut separators = SEPARATORS.to_vec();
    let mut rows_seen = 0;
    for index in 0..MOST_LINES_AHEAD {
        let line = text.lines.peek(index)?;
        if rows_seen > HEADER_ROWS {
            return None;
        }
        if let Some(declared) = declared_separator(line) {
            separators = vec![declared];
            continue;
        }
        if !is_padding(line) && !is_comment(line) {
            rows_seen += 1;
        }
        for &separator in &separators {
            let row = text.peek_row(index, separator)?;
            if row.cells.len() > 1
                && let Some(header) = as_header(file, row, Some(separator), is_header)
            {
                return Some(header);
            }
        }
        let one_column = text.peek_row(index, NO_SEPARATOR)?;
        if let Some(header) = as_header(file, one_column, None, is_header) {
            return Some(header);
        }
    }
    None
}
