//! The one reader of rows: from text with separators, a workbook or JSON. `docs/files.md` has its rules.

mod delimited;
mod header;
mod json;
mod numbered;
mod row;
#[cfg(test)]
mod tests;
mod workbook;
mod yes_or_no;

use std::collections::VecDeque;

pub use delimited::DELIMITERS;
use delimited::{Delimited, NO_SEPARATOR, SEPARATORS};
pub use header::{Header, key};
pub use numbered::number_in;
pub use row::{Role, Row};
pub use yes_or_no::{YesOrNo, yes_or_no};

use super::input::{Encoding, InputError, Lines, Source};
use crate::text::{is_blank, is_spreadsheet_error};

/// The header is among this many rows.
pub const HEADER_ROWS: usize = 100;
/// With the blank lines between them.
const MOST_LINES_AHEAD: usize = 100_000;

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
        is_header: &dyn Fn(&[String]) -> bool,
    ) -> Result<Self, InputError> {
        let name = source.name.clone();
        let header_in = |row: Row, separator: Option<u8>| {
            let is_remark = row.cell(0).starts_with("# ");
            Some(Header::new(&name, row, separator)).filter(|it| !is_remark && is_header(&it.keys))
        };
        if workbook::is_workbook(&source.head) {
            let workbook::Sheet { rows, note } = workbook::read(source, tab)?;
            let header =
                rows.iter().take(HEADER_ROWS + 1).find_map(|it| header_in(it.clone(), None));
            return Ok(Self { name, header, sheet_note: note, format: Format::Sheet(rows.into()) });
        } else if tab.is_some() {
            return Err(InputError::new(&name, "it is no workbook, so leave out --tab"));
        }
        let mut text = Delimited::new(Lines::new(source, encoding));
        let (header, format) = if json::is_json(&mut text) {
            let (objects, keys) = json::Objects::new(&name, text)?;
            (Some(Header::new(&name, keys, None)), Format::Json(Box::new(objects)))
        } else {
            (find_header(&mut text, header_in), Format::Text(Box::new(text)))
        };
        Ok(Self { name, header, sheet_note: None, format })
    }

    /// Whether the rows' texts, each with a `\n`, make up the file.
    pub fn is_text(&self) -> bool {
        matches!(self.format, Format::Text(_))
    }

    /// Replaces `row` with the next one, whatever its role. False at the end of the file.
    #[inline]
    pub fn read(&mut self, row: &mut Row) -> Result<bool, InputError> {
        let header = self.header.as_ref();
        let next = match &mut self.format {
            Format::Text(text) => {
                if !text.read_line(row)? {
                    return Ok(false);
                }
                match header {
                    Some(header) if row.line < header.row.line => row.cells.push(0..row.text.len()),
                    Some(header) => text.finish_row(row, header.separator.unwrap_or(NO_SEPARATOR)),
                    None => text.finish_row(row, b','),
                }
                row.role = role_of(row, header);
                return Ok(true);
            }
            Format::Json(objects) => objects.read()?,
            Format::Sheet(rows) => {
                rows.pop_front().map(|it| Row { role: role_of(&it, header), ..it })
            }
        };
        Ok(next.map(|next| *row = next).is_some())
    }

    /// As [`Self::read`], for a file that is no table: a quote joins no lines, and a role says nothing.
    pub fn read_line(&mut self, row: &mut Row) -> Result<bool, InputError> {
        if let Format::Text(text) = &mut self.format { text.read_line(row) } else { self.read(row) }
    }
}

/// The separator is that of `sep=`, or else the first that makes the row a header.
fn find_header(
    text: &mut Delimited,
    header_in: impl Fn(Row, Option<u8>) -> Option<Header>,
) -> Option<Header> {
    let (mut separators, mut seen) = (SEPARATORS.to_vec(), 0);
    for index in 0..MOST_LINES_AHEAD {
        let line = text.peek(index).filter(|_| seen <= HEADER_ROWS)?;
        seen += usize::from(!is_padding(line) && !is_comment(line));
        if let Some(declared) = declared_separator(line) {
            separators = vec![declared];
            continue;
        }
        for &separator in separators.iter().chain(&[NO_SEPARATOR]) {
            let (row, used) = (
                text.peek_row(index, separator)?,
                Some(separator).filter(|&it| it != NO_SEPARATOR),
            );
            if (row.cells.len() > 1 || used.is_none())
                && let Some(header) = header_in(row, used)
            {
                return Some(header);
            }
        }
    }
    None
}

#[inline]
fn role_of(row: &Row, header: Option<&Header>) -> Role {
    let Some(Header { row: names, keys, .. }) = header.filter(|it| it.row.line <= row.line) else {
        return match header {
            _ if is_padding(&row.text) || is_comment(&row.text) => Role::Blank,
            Some(_) => Role::Title,
            None => Role::Data,
        };
    };
    // A sheet has no short rows: its empty cells are there, though they are not stored.
    let has_one_cell = row.cells.len() == 1 && (row.is_delimited || keys.len() == 1);
    match &*row.text {
        text if text == names.text => Role::Header,
        // A table of one column has no other way to write an empty cell.
        "\"\"" if keys.len() == 1 => Role::Data,
        text if is_padding(text) || row.filled_from(0).is_none() => Role::Blank,
        text if has_one_cell && is_comment(text) => Role::Comment,
        _ => Role::Data,
    }
}

#[inline]
fn content(line: &str) -> &str {
    line.trim_start_matches(|it| matches!(it, ',' | ';' | '|' | '"') || is_blank(it))
}

/// Empty cells, `sep=`, or Markdown's fence or rule.
#[inline]
fn is_padding(line: &str) -> bool {
    let content = content(line);
    match content.as_bytes() {
        [] => true,
        [b'`', b'`', b'`', language @ ..] => {
            language.trim_ascii().iter().all(u8::is_ascii_lowercase)
        }
        [b'-' | b':', ..] => {
            content.contains("---") && content.chars().all(|it| "-:| ".contains(it))
        }
        [b's' | b'S', ..] => declared_separator(content).is_some(),
        _ => false,
    }
}

fn is_comment(line: &str) -> bool {
    content(line).starts_with('#') && !is_spreadsheet_error(content(line))
}

/// That of a spreadsheet's `sep=;`.
fn declared_separator(line: &str) -> Option<u8> {
    match content(line).as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, rest @ ..]
            if separator.is_ascii()
                && *separator != b'"'
                && rest.iter().all(|it| b",;\t\" ".contains(it)) =>
        {
            Some(*separator)
        }
        _ => None,
    }
}
