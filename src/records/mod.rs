//! A move file of any length, read in constant memory.

mod grouping;
mod header;

pub use grouping::Entry;
use grouping::Grouping;
use header::{Header, RowReader};

use crate::board::Board;
use crate::io::cells::Rows;
use crate::io::diagnostic::Diagnostic;
use crate::io::input::{InputError, Lines};
use crate::notation::{Sequence, is_spreadsheet_error, parse_sequence};
use crate::text::is_blank;

/// Hands each entry of the file to `take`, and says whether the file had a header.
pub fn read_move_file<E: From<InputError> + From<Diagnostic>>(
    board: &Board,
    lines: Lines,
    take: &mut dyn FnMut(Entry) -> Result<(), E>,
) -> Result<bool, E> {
    let mut rows = Rows::new(lines);
    let mut groups = Grouping::new(take);
    let outcome = read_rows(board, &mut rows, &mut groups);
    // Rows that were held back get their verdicts even if the file breaks off.
    groups.finish()?;
    outcome
}

fn read_rows<E: From<InputError> + From<Diagnostic>>(
    board: &Board,
    rows: &mut Rows,
    groups: &mut Grouping<E>,
) -> Result<bool, E> {
    let reader = RowReader::new(board);
    let (mut header, mut declared, mut sequence) = (None::<Header>, None, Sequence::default());
    let mut is_wrapped = false;
    while rows.advance()? {
        (groups.take)(Entry::Row)?;
        if is_skipped(rows) {
            continue;
        }
        if let Some(delimiter) = declared_delimiter(&rows.text) {
            declared = Some(delimiter);
            continue;
        }
        if header.is_none() {
            is_wrapped = rows.unquote();
        } else if is_wrapped {
            rows.unquote();
        }
        match header.as_ref().filter(|header| !header.is_one_column()) {
            Some(header) => {
                rows.split(header.delimiter);
                sequence.clear();
                reader.read(header, &rows.text, &rows.cells, &mut sequence);
            }
            None => sequence = parse_sequence(board, &rows.text),
        }
        if sequence.given == 0 && !rows.text.contains(|it: char| it.is_ascii_digit()) {
            sequence = Sequence::without_moves(&rows.text);
        }
        let mut diagnostic = None;
        if let Some(fault) = &mut sequence.fault {
            if let Some(found) = Header::detect(rows, declared) {
                let found = found.map_err(|clash| rows.diagnostic(clash.span, &clash.message))?;
                groups.drop_title(header.insert(found));
                continue;
            }
            fault.line = Some(rows.number);
            if let Some(header) = header.as_ref().filter(|header| !header.is_one_column()) {
                rows.split(header.delimiter);
            }
            diagnostic = Some(rows.diagnostic(fault.span.clone(), &fault.message));
        } else if header.is_none() && sequence.has_landings() {
            (groups.take)(Entry::BarePoints)?;
        }
        groups.add(&sequence, diagnostic, header.as_ref().map(|header| &header.columns))?;
    }
    Ok(header.is_some())
}

/// Whether a row is blank, has only empty cells, is a comment, or is Markdown's framing.
fn is_skipped(rows: &mut Rows) -> bool {
    let row = &rows.text;
    let content = row.trim_start_matches(|it| is_blank(it) || ",;|\"\0".contains(it));
    match content.as_bytes() {
        [] => true,
        [b'`', b'`', b'`', language @ ..] => {
            language.trim_ascii().iter().all(u8::is_ascii_lowercase)
        }
        [b'-' | b':', ..] => {
            content.contains("---") && content.chars().all(|it| "-:| ".contains(it))
        }
        [b'#', ..] => {
            // `#,from,to` is a header whose first column numbers the rows.
            let heads_a_column = content[1..].trim_start_matches('"').starts_with([',', ';', '\t']);
            !(is_spreadsheet_error(content)
                || heads_a_column && Header::detect(rows, None).is_some())
        }
        _ => false,
    }
}

/// The delimiter that a spreadsheet's `sep=;` line declares.
fn declared_delimiter(row: &str) -> Option<u8> {
    match row.trim_start_matches(['"', ' ']).as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, rest @ ..] => {
            (delimiter.is_ascii() && rest.iter().all(|it| b",;\t\" ".contains(it)))
                .then_some(*delimiter)
        }
        _ => None,
    }
}
