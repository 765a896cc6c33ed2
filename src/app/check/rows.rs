//! Stage 1: the header and the rows of a move file.
//!
//! The first rows are held in memory, because the plan is made from them and because they may be
//! read again under other names for the points. The other rows are read one at a time.

use std::slice;

use super::headers::is_header;
use super::request::Request;
use crate::io::exit::Failure;
use crate::io::input::{Encoding, InputError, Source, TEXT_LIMIT};
use crate::io::rows::{Header, Role, Row, Rows};
use crate::limits::{MemoryReservation, Watch};

/// The most rows that a plan is made from.
const SAMPLE_ROWS: usize = 1000;

pub struct MoveFile<'a> {
    pub name: String,
    pub header: Option<Header>,
    /// Which sheet of a workbook is read, if there was a choice.
    pub sheet_note: Option<String>,
    held: Vec<Row>,
    rest: Rest<'a>,
    memory: MemoryReservation<'a>,
}

/// What follows the rows that are held.
enum Rest<'a> {
    Unread(Box<Rows<'a>>),
    /// The error waits here until the rows before it have their verdicts.
    Unreadable(InputError),
    Nothing,
}

impl<'a> MoveFile<'a> {
    /// Finds the header, and holds the first rows.
    pub fn open(
        source: Source<'a>,
        encoding: Encoding,
        tab: Option<&str>,
        request: &Request,
        watch: &'a Watch,
    ) -> Result<Self, InputError> {
        let rows = Rows::open(source, encoding, tab, &|keys| is_header(keys, request))?;
        let mut file = Self {
            name: rows.name.clone(),
            header: rows.header.clone(),
            sheet_note: rows.sheet_note.clone(),
            held: Vec::new(),
            rest: Rest::Unread(Box::new(rows)),
            memory: watch.reservation(),
        };
        let mut bytes = 0;
        while file.held.len() < SAMPLE_ROWS
            && bytes < TEXT_LIMIT
            && let Some(row) = file.hold_next_row()
        {
            bytes += memory_of(row);
        }
        Ok(file)
    }

    /// Holds the whole file, within the memory limit.
    pub fn hold_all(&mut self) -> Result<(), Failure> {
        let mut bytes = 0;
        while let Some(row) = self.hold_next_row() {
            bytes += memory_of(row);
            self.memory.resize(bytes)?;
        }
        Ok(self.rest.take_read_error()?)
    }

    /// Holds the next row that is not blank, if one can be read.
    fn hold_next_row(&mut self) -> Option<&Row> {
        let mut row = Row::default();
        while let Rest::Unread(rows) = &mut self.rest {
            match rows.read(&mut row) {
                Ok(true) if row.role == Role::Blank => {}
                Ok(true) => {
                    // A copy has no spare room.
                    self.held.push(row.clone());
                    return self.held.last();
                }
                Ok(false) => self.rest = Rest::Nothing,
                Err(error) => self.rest = Rest::Unreadable(error),
            }
        }
        None
    }

    /// Fails, once, if the file broke off right after the rows that are held.
    pub fn take_read_error(&mut self) -> Result<(), InputError> {
        self.rest.take_read_error()
    }

    /// The rows that are held, without titles, headers and comments.
    pub fn held_data(&self) -> impl Iterator<Item = &Row> {
        self.held.iter().filter(|row| row.role == Role::Data)
    }

    /// The first rows of data, from which the plan is made.
    pub fn sample(&self) -> Vec<&Row> {
        self.held_data().take(SAMPLE_ROWS).collect()
    }

    /// Every row of the file. Only the rows that are held can be gone through a second time.
    pub fn all_rows(&mut self) -> RowCursor<'_, 'a> {
        let rest = Some(&mut self.rest);
        RowCursor { file: &self.name, held: self.held.iter(), rest, latest: Row::default() }
    }

    pub fn held_rows(&self) -> RowCursor<'_, 'a> {
        self.first_rows(self.held.len())
    }

    /// At most so many of the rows that are held.
    pub fn first_rows(&self, most: usize) -> RowCursor<'_, 'a> {
        let held = self.held[..most.min(self.held.len())].iter();
        RowCursor { file: &self.name, held, rest: None, latest: Row::default() }
    }
}

impl Rest<'_> {
    /// Gives up the error that is waiting, if there is one.
    fn take_read_error(&mut self) -> Result<(), InputError> {
        match std::mem::replace(self, Self::Nothing) {
            Self::Unreadable(error) => return Err(error),
            readable => *self = readable,
        }
        Ok(())
    }
}

/// The bytes that a held row takes. Its place in the list counts twice, as the list grows by doubling.
fn memory_of(row: &Row) -> usize {
    2 * size_of::<Row>() + row.text.len() + size_of_val(row.cells.as_slice())
}

/// Goes through the rows of a file in order.
pub struct RowCursor<'f, 'a> {
    /// The name of the file.
    pub file: &'f str,
    held: slice::Iter<'f, Row>,
    rest: Option<&'f mut Rest<'a>>,
    /// Each row after the held ones is read into this one, which saves allocating it.
    latest: Row,
}

impl RowCursor<'_, '_> {
    #[inline]
    pub fn next_row(&mut self) -> Result<Option<&Row>, InputError> {
        if let Some(row) = self.held.next() {
            return Ok(Some(row));
        }
        let Some(rest) = &mut self.rest else { return Ok(None) };
        let Rest::Unread(rows) = rest else {
            rest.take_read_error()?;
            return Ok(None);
        };
        if rows.read(&mut self.latest)? { Ok(Some(&self.latest)) } else { Ok(None) }
    }
}
