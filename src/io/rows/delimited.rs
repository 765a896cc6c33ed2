//! Text cut into cells by the csv crate. The crate is handed one row at a time, because it would
//! let a quote that is never closed swallow the rows that follow.

use std::collections::VecDeque;
use std::io::{Cursor, SeekFrom};
use std::ops::Range;

use csv::{ByteRecord, Position, Reader, ReaderBuilder};

use super::Row;
use crate::io::input::{InputError, Lines, TEXT_LIMIT};
use crate::text::is_blank;

/// In the order in which a header is tried: a comma is the likeliest to be mere punctuation.
pub const SEPARATORS: [u8; 4] = *b"\t;|,";
/// The same, for splitting text.
pub const DELIMITERS: [char; 4] = {
    let [a, b, c, d] = SEPARATORS;
    [a as char, b as char, c as char, d as char]
};
/// No text holds it, so it leaves a row whole.
pub const NO_SEPARATOR: u8 = 0;
/// Cells with line breaks in one row. It bounds the search that each stray quote sets off.
const MOST_BROKEN_CELLS: usize = 100;

pub struct Delimited<'a> {
    lines: Lines<'a>,
    /// Lines that were looked at before their turn, and what cut that short.
    ahead: VecDeque<String>,
    failure: Option<InputError>,
    /// One for each separator that has been tried, since they are slow to build.
    parsers: Vec<(u8, Reader<Cursor<Vec<u8>>>)>,
    record: ByteRecord,
}

impl<'a> Delimited<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let (ahead, record) = (VecDeque::new(), ByteRecord::new());
        Self { lines, ahead, failure: None, parsers: Vec::new(), record }
    }

    /// A line that is still to be read, counting from 0. A failure to read it waits its turn.
    pub fn peek(&mut self, index: usize) -> Option<&str> {
        while index >= self.ahead.len() && self.failure.is_none() {
            let mut line = String::new();
            match self.lines.read(&mut line) {
                Ok(true) => self.ahead.push_back(line),
                Ok(false) => break,
                Err(error) => self.failure = Some(error),
            }
        }
        self.ahead.get(index).map(String::as_str)
    }

    /// The row that would start at such a line.
    pub fn peek_row(&mut self, index: usize, separator: u8) -> Option<Row> {
        let text = self.peek(index)?.to_owned();
        let line = self.lines.number() + 1 + index as u64 - self.ahead.len() as u64;
        let mut row = Row { line, text, is_delimited: true, ..Row::default() };
        self.split(&mut row, separator, index + 1);
        Some(row)
    }

    /// The next line, with no cells. False at the end of the file.
    #[inline]
    pub fn read_line(&mut self, row: &mut Row) -> Result<bool, InputError> {
        if let Some(line) = self.ahead.pop_front() {
            row.text = line;
        } else if !self.failure.take().map_or_else(|| self.lines.read(&mut row.text), Err)? {
            return Ok(false);
        }
        row.line = self.lines.number() - self.ahead.len() as u64;
        (row.is_delimited, row.has_open_quote) = (true, false);
        row.cells.clear();
        Ok(true)
    }

    /// Makes a row of the line that was read last.
    #[inline]
    pub fn finish_row(&mut self, row: &mut Row, separator: u8) {
        for _ in 0..self.split(row, separator, 0) {
            self.ahead.pop_front();
        }
    }

    /// Finds the cells, and gives the number of lines, from `next` on, that quoted cells take in.
    #[inline]
    fn split(&mut self, row: &mut Row, separator: u8, next: usize) -> usize {
        // Nearly every row of a long file has no quote, and needs no parser.
        if memchr::memchr(b'"', row.text.as_bytes()).is_none() {
            split_plainly(row, separator);
            return 0;
        }
        let Some(end) = self.end_of_row(&row.text, separator, next) else {
            row.has_open_quote = true;
            split_plainly(row, separator);
            return 0;
        };
        if end > next {
            self.ahead.range(next..end).for_each(|line| row.text.extend(["\n", line]));
            self.parse(&[&row.text], separator);
        }
        // The crate gives no places, but a cell takes up one more piece than it has separators.
        let (mut pieces, mut start) = (row.text.split(char::from(separator)), 0);
        for field in &self.record {
            let count = field.iter().filter(|&&byte| byte == separator).count() + 1;
            let length: usize = pieces.by_ref().take(count).map(|piece| piece.len() + 1).sum();
            let cell = trimmed(&row.text, start..start + length - 1);
            row.cells.push(unquoted(&row.text, cell));
            start += length;
        }
        end - next
    }

    /// The index after the row's last line; `None` if a quoted cell does not close at a cell's end.
    fn end_of_row(&mut self, first: &str, separator: u8, next: usize) -> Option<usize> {
        let (mut is_open, mut end, mut length) =
            (self.parse(&[first], separator), next, first.len());
        let mut closings = 0..MOST_BROKEN_CELLS;
        while is_open {
            let line = self.peek(end).filter(|_| length <= TEXT_LIMIT)?.to_owned();
            (end, length) = (end + 1, length + line.len() + 1);
            if let Some((_, after)) = line.replace("\"\"", "").split_once('"') {
                let follower = after.trim_start_matches(' ').bytes().next().unwrap_or(separator);
                (follower == separator || SEPARATORS.contains(&follower)).then_some(())?;
                closings.next()?;
                is_open = self.parse(&["\"", &line], separator);
            }
        }
        Some(end)
    }

    /// Fills `record`, and says whether the last cell took the line's end in.
    fn parse(&mut self, parts: &[&str], separator: u8) -> bool {
        let known = self.parsers.iter().position(|(it, _)| *it == separator);
        let index = known.unwrap_or_else(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(separator).has_headers(false).flexible(true);
            self.parsers.push((separator, builder.from_reader(Cursor::default())));
            self.parsers.len() - 1
        });
        let parser = &mut self.parsers[index].1;
        let bytes = parser.get_mut().get_mut();
        bytes.clear();
        parts.iter().chain(&["\n"]).for_each(|part| bytes.extend(part.as_bytes()));
        // Only the separators are counted, and a space must not hide that a quote opens its cell.
        bytes.dedup_by(|byte, before| *byte == b' ' && *before == separator && separator != b' ');
        let rewound = parser.seek_raw(SeekFrom::Start(0), Position::new());
        let read = rewound.and_then(|()| parser.read_byte_record(&mut self.record));
        read.expect("bytes in memory can be read, and a row may have any length");
        self.record.iter().next_back().is_some_and(|last| last.ends_with(b"\n"))
    }
}

#[inline]
fn split_plainly(row: &mut Row, separator: u8) {
    let mut start = 0;
    for cell in row.text.as_bytes().split(|&byte| byte == separator) {
        row.cells.push(trimmed(&row.text, start..start + cell.len()));
        start += cell.len() + 1;
    }
}

fn unquoted(text: &str, cell: Range<usize>) -> Range<usize> {
    let inside = text[cell.clone()].strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    match inside.is_some_and(|it| !it.split("\"\"").any(|part| part.contains('"'))) {
        true => trimmed(text, cell.start + 1..cell.end - 1),
        false => cell,
    }
}

#[inline(always)]
fn trimmed(row: &str, span: Range<usize>) -> Range<usize> {
    if let [first, .., last] | [first @ last] = row.as_bytes()[span.clone()]
        && first.is_ascii_graphic()
        && last.is_ascii_graphic()
    {
        return span;
    }
    let text = row[span.clone()].trim_start_matches(is_blank);
    let start = span.end - text.len();
    start..start + text.trim_end_matches(is_blank).len()
}
