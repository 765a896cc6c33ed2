//! The lines of a move file that are no rows.

use crate::notation::is_spreadsheet_error;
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
