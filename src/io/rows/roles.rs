//! Which rows hold data, and which are titles, comments or padding.

use super::header::Header;
use super::row::{Role, Row};
use crate::text::{is_blank, is_spreadsheet_error};

#[inline]
pub fn role_of(row: &Row, header: Option<&Header>) -> Role {
    match header {
        Some(header) if row.line >= header.row.line => role_from_header_on(row, header),
        _ if is_padding(&row.text) || is_comment(&row.text) => Role::Blank,
        Some(_) => Role::Title,
        None => Role::Data,
    }
}

#[inline]
fn role_from_header_on(row: &Row, header: &Header) -> Role {
    let has_one_column = header.keys.len() == 1;
    // A sheet has no short rows: its empty cells are there, though they are not stored.
    let has_one_cell = row.cells.len() == 1 && (row.is_delimited || has_one_column);
    if row.text == header.row.text {
        // Files that were joined end to end repeat their header.
        Role::Header
    } else if has_one_column && row.text == "\"\"" {
        // A table of one column has no other way to write an empty cell.
        Role::Data
    } else if is_padding(&row.text) || row.filled_from(0).is_none() {
        Role::Blank
    } else if has_one_cell && is_comment(&row.text) {
        // A row with a second cell is data, since `#1,Ann` may be a numbered pupil.
        Role::Comment
    } else {
        Role::Data
    }
}

/// The line from the start of its first cell that is not empty.
#[inline]
fn content(line: &str) -> &str {
    line.trim_start_matches(|first| matches!(first, ',' | ';' | '|' | '"') || is_blank(first))
}

/// Empty cells, `sep=`, or Markdown's fence or rule.
#[inline]
pub fn is_padding(line: &str) -> bool {
    let content = content(line);
    match content.as_bytes() {
        [] => true,
        [b'`', b'`', b'`', language @ ..] => {
            language.trim_ascii().iter().all(u8::is_ascii_lowercase)
        }
        [b'-' | b':', ..] => {
            content.contains("---") && content.chars().all(|mark| "-:| ".contains(mark))
        }
        [b's' | b'S', ..] => declared_separator(content).is_some(),
        _ => false,
    }
}

pub fn is_comment(line: &str) -> bool {
    content(line).starts_with('#') && !is_spreadsheet_error(content(line))
}

/// The separator that a spreadsheet's line `sep=;` declares.
pub fn declared_separator(line: &str) -> Option<u8> {
    match content(line).as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, rest @ ..]
            if separator.is_ascii()
                && *separator != b'"'
                && rest.iter().all(|byte| b",;\t\" ".contains(byte)) =>
        {
            Some(*separator)
        }
        _ => None,
    }
}
