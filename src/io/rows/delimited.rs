//! Text cut into cells by the csv crate. The crate is handed one row at a time, because it would
//! let a quote that is never closed swallow the rows that follow.

use std::io::{Cursor, SeekFrom};
use std::ops::Range;

use csv::{ByteRecord, Position, Reader, ReaderBuilder};
use rustc_hash::FxHashMap;

use super::row::Row;
use crate::io::input::{InputError, Lines, TEXT_LIMIT};
use crate::text::{is_blank, trim_end};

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
    pub lines: Lines<'a>,
    parser: Parser,
}

impl<'a> Delimited<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, parser: Parser::default() }
    }

    /// The row that would start at a line that is still to be read, counting from 0.
    pub fn peek_row(&mut self, index: usize, separator: u8) -> Option<Row> {
        let text = self.lines.peek(index)?.to_owned();
        let line = self.lines.number() + 1 + index as u64;
        let mut row = Row { line, text, is_delimited: true, ..Row::default() };
        self.split(&mut row, separator, index + 1);
        Some(row)
    }

    /// The next line, with no cells. False at the end of the file.
    #[inline]
    pub fn read_line(&mut self, row: &mut Row) -> Result<bool, InputError> {
        if !self.lines.read(&mut row.text)? {
            return Ok(false);
        }
        row.line = self.lines.number();
        row.is_delimited = true;
        row.has_open_quote = false;
        row.cells.clear();
        Ok(true)
    }

    /// Makes a row of the line that was read last.
    #[inline]
    pub fn finish_row(&mut self, row: &mut Row, separator: u8) {
        let further_lines = self.split(row, separator, 0);
        if further_lines > 0 {
            self.lines.skip(further_lines);
        }
    }

    /// Finds the cells, and gives the number of further lines that quoted cells take in. `next` is
    /// the index of the first of them among the lines that are still to be read.
    #[inline]
    fn split(&mut self, row: &mut Row, separator: u8, next: usize) -> usize {
        // Nearly every row of a long file has no quote, and needs no parser.
        if memchr::memchr(b'"', row.text.as_bytes()).is_none() {
            split_plainly(row, separator);
            return 0;
        }
        self.parser.parse(&[&row.text], separator);
        let mut end = next;
        if self.parser.is_in_quoted_cell() {
            let Some(found) = self.end_of_row(row.text.len(), separator, next) else {
                row.has_open_quote = true;
                split_plainly(row, separator);
                return 0;
            };
            end = found;
            for index in next..end {
                row.text.push('\n');
                row.text.push_str(self.lines.peek(index).expect("it has been looked at"));
            }
            self.parser.parse(&[&row.text], separator);
        }
        self.parser.place_cells(row, separator);
        end - next
    }

    /// For a row whose first line, of `length` bytes, ends inside a quoted cell: the index after
    /// the row's last line. `None` if the quote does not close at the end of a cell, and so is stray.
    fn end_of_row(&mut self, mut length: usize, separator: u8, next: usize) -> Option<usize> {
        let mut closed_cells = 0;
        let mut index = next;
        while length <= TEXT_LIMIT && closed_cells < MOST_BROKEN_CELLS {
            let line = self.lines.peek(index)?;
            index += 1;
            length += line.len() + 1;
            let without_doubled_quotes = line.replace("\"\"", "");
            let Some((_, after_quote)) = without_doubled_quotes.split_once('"') else { continue };
            let follower = after_quote.trim_start_matches(' ').bytes().next().unwrap_or(separator);
            if follower != separator && !SEPARATORS.contains(&follower) {
                return None;
            }
            closed_cells += 1;
            // The rest of the line may open another cell.
            self.parser.parse(&["\"", line], separator);
            if !self.parser.is_in_quoted_cell() {
                return Some(index);
            }
        }
        None
    }
}

/// The csv crate, and the row that it parsed last.
#[derive(Default)]
struct Parser {
    /// One for each separator that has been tried, since they are slow to build.
    readers: FxHashMap<u8, Reader<Cursor<Vec<u8>>>>,
    record: ByteRecord,
}

impl Parser {
    /// Parses the text that the `parts` make together.
    fn parse(&mut self, parts: &[&str], separator: u8) {
        let reader = self.readers.entry(separator).or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(separator).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        });
        let bytes = reader.get_mut().get_mut();
        bytes.clear();
        for part in parts {
            bytes.extend(part.as_bytes());
        }
        bytes.push(b'\n');
        // A space after a separator would hide that a quote opens its cell. Dropping it does no
        // harm, since only the separators in each cell are counted.
        bytes.dedup_by(|byte, before| *byte == b' ' && *before == separator && separator != b' ');
        reader.seek_raw(SeekFrom::Start(0), Position::new()).expect("the bytes are in memory");
        reader.read_byte_record(&mut self.record).expect("a row may have any length");
    }

    /// Whether the last cell took in the end of the line, as only an open quote makes it do.
    fn is_in_quoted_cell(&self) -> bool {
        self.record.iter().next_back().is_some_and(|last| last.ends_with(b"\n"))
    }

    /// Finds where the cells are in the row's text. The crate does not say, but if the text is cut
    /// at every separator, a cell takes up one more piece than it holds separators.
    fn place_cells(&self, row: &mut Row, separator: u8) {
        let mut pieces = row.text.split(char::from(separator));
        let mut start = 0;
        for field in &self.record {
            let count = field.iter().filter(|&&byte| byte == separator).count() + 1;
            let length: usize = pieces.by_ref().take(count).map(|piece| piece.len() + 1).sum();
            let cell = trimmed(&row.text, start..start + length - 1);
            row.cells.push(unquoted(&row.text, cell));
            start += length;
        }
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

/// The cell without the quotes round it, unless a single quote inside shows that they are no pair.
fn unquoted(text: &str, cell: Range<usize>) -> Range<usize> {
    let inside = text[cell.clone()].strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let Some(inside) = inside else { return cell };
    if inside.split("\"\"").any(|part| part.contains('"')) {
        return cell;
    }
    trimmed(text, cell.start + 1..cell.end - 1)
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
    start..start + trim_end(text).len()
}
