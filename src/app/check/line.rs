//! The lines of a move file that are no rows.

use super::header::Header;
use crate::board::Board;
use crate::io::cells::Rows;
use crate::notation::{Likeness, is_spreadsheet_error, likeness};
use crate::text::is_blank;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    /// Nothing, empty cells, or Markdown's framing.
    Blank,
    /// A spreadsheet's `sep=;`.
    Delimiter(u8),
    /// A comment, unless the table that it is in makes it a row.
    Hash,
    /// Such as `#,from,to`: perhaps a header whose first column numbers the rows.
    HashCell,
    Content,
}

impl Line {
    #[inline]
    pub fn of(text: &str) -> Self {
        let content = text.trim_start_matches(|it| is_blank(it) || ",;|\"\0".contains(it));
        match content.as_bytes() {
            // An open quote is the start of a cell that begins with a line break.
            [] if text.matches('"').count().is_multiple_of(2) => Self::Blank,
            [b'`', b'`', b'`', language @ ..]
                if language.trim_ascii().iter().all(u8::is_ascii_lowercase) =>
            {
                Self::Blank
            }
            [b'-' | b':', ..]
                if content.contains("---") && content.chars().all(|it| "-:| ".contains(it)) =>
            {
                Self::Blank
            }
            [b'#', ..] if !is_spreadsheet_error(content) => {
                let rest = content[1..].trim_start_matches(['"', ' ']);
                if rest.starts_with([',', ';', '\t', '|']) { Self::HashCell } else { Self::Hash }
            }
            [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, rest @ ..]
                if delimiter.is_ascii()
                    && *delimiter != b'"'
                    && rest.iter().all(|it| b",;\t\" ".contains(it)) =>
            {
                Self::Delimiter(*delimiter)
            }
            _ => Self::Content,
        }
    }
}

/// What a line that opens with `#` turns out to be.
pub enum HashLine {
    Row,
    Comment,
    /// A comment that has the shape of a row.
    Doubtful,
}

impl HashLine {
    pub fn of(board: &Board, header: Option<&Header>, rows: &mut Rows) -> Self {
        let table = header.filter(|header| !header.is_one_column());
        let delimiter = table.map_or(b',', |header| header.delimiter);
        rows.split(delimiter);
        let mut filled = (0..rows.cells.len()).filter(|&column| !rows.span(column).is_empty());
        let (first, has_others) =
            (filled.next().unwrap_or(0), filled.next().is_some() && delimiter != b' ');
        let is_quoted = rows.text[..rows.span(first).start].contains('"');
        let is_label =
            !rows.value(first).starts_with("# ") && !rows.value(first).contains([',', ';']);
        let holds_moves = |&column: &usize| likeness(board, &rows.value(column)) != Likeness::None;
        let columns = table.map_or(&[][..], |header| header.columns.all());
        // A spreadsheet puts quotes round a comment too, if it has a comma in it.
        if is_quoted && (has_others || is_label && header.is_some())
            || !columns.contains(&first) && columns.iter().any(holds_moves)
        {
            return Self::Row;
        }
        let is_full = table.is_some_and(|header| header.names.len() == rows.cells.len());
        if !is_quoted {
            rows.unsplit();
        }
        if is_label && is_full { Self::Doubtful } else { Self::Comment }
    }
}
