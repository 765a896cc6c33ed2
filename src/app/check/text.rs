//! Move files as text: opened from any kind of file, held whole, and read again with other names.

use std::path::Path;
use std::time::Instant;

use super::entry::{Attempt, Entry, ReadError};
use super::reader::read_move_file;
use super::request::Request;
use crate::board::Board;
use crate::io::cells::Rows;
use crate::io::input::workbook::{is_workbook, read_bytes, read_sheet};
use crate::io::input::{InputError, Lines, Source};
use crate::limits::{MemoryReservation, Watch};
use crate::text::quoted;

/// The lines of a text file or of a workbook's sheet; and a note if other sheets are left unread.
pub fn open(
    path: &Path,
    tab: Option<&str>,
    deadline: Option<Instant>,
) -> Result<(Lines<'static>, Option<String>), InputError> {
    let source = Source::open(path, deadline)?;
    if !is_workbook(&source.head) {
        return match tab {
            Some(_) => Err(InputError::new(&source.name, "it is no workbook, so leave out --tab")),
            None => Ok((Lines::decode(source)?, None)),
        };
    }
    let Source { name, bytes, .. } = source;
    let bytes = read_bytes(bytes).map_err(|error| InputError::from_io(&name, &error))?;
    let sheet = read_sheet(&bytes, tab).map_err(|cause| InputError::new(&name, cause))?;
    let others: Vec<_> = sheet.others.iter().map(|other| quoted(other)).collect();
    let note = (tab.is_none() && !others.is_empty()).then(|| {
        let (read, others) = (quoted(&sheet.name), others.join(", "));
        format!("the sheet {read} of {name} is read; --tab chooses another: {others}")
    });
    Ok((Lines::of_text(&name, format!("sep=\t\n{}", sheet.text), 0), note))
}

/// A move file in memory.
pub struct Text<'w> {
    name: String,
    pub text: String,
    first_line: u64,
    _memory: MemoryReservation<'w>,
}

impl<'w> Text<'w> {
    pub fn whole<E: ReadError>(mut lines: Lines, watch: &'w Watch) -> Result<Self, E> {
        let (mut text, mut line, mut memory) = (String::new(), String::new(), watch.reservation());
        while lines.read(&mut line)? {
            memory.resize(2 * (text.len() + line.len()))?;
            text.extend([&line, "\n"]);
        }
        Ok(Self { name: lines.name().to_owned(), text, first_line: lines.first(), _memory: memory })
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines::of_text(&self.name, self.text.as_str(), self.first_line)
    }
}

/// Hands on the attempts alone. What is wrong with the file is left for the reading that judges.
pub fn for_each_attempt<E: ReadError>(
    board: &Board,
    lines: Lines,
    request: &Request,
    watch: &Watch,
    mut take: impl FnMut(&Attempt) -> Result<(), E>,
) -> Result<(), E> {
    let mut take = |entry: Entry| if let Entry::Attempt(it) = entry { take(it) } else { Ok(()) };
    read_move_file(board, &mut Rows::new(lines), request, watch, &mut take).map(drop)
}
