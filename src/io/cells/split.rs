//! Finding the cells of one row, with csv-core.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use crate::text::is_blank;

/// A quote that opens a cell and does not end it.
pub enum Stray {
    /// At this byte. The cell may go on in the next line.
    Open(usize),
    /// More text follows its closing quote.
    ClosedEarly,
}

#[derive(Default)]
pub struct Splitter {
    /// One for each delimiter that has been tried, since they are slow to build.
    readers: Vec<(u8, Reader)>,
}

impl Splitter {
    /// Replaces `cells`, and gives the first stray quote. Such a quote is a plain character.
    #[inline]
    pub fn split(
        &mut self,
        row: &str,
        delimiter: u8,
        cells: &mut Vec<Range<usize>>,
    ) -> Option<Stray> {
        cells.clear();
        // Nearly every row of a long file has no quote, and needs no parser.
        if delimiter == b' ' || memchr::memchr(b'"', row.as_bytes()).is_some() {
            return self.parse(row, delimiter, cells);
        }
        let mut start = 0;
        for cell in row.as_bytes().split(|&byte| byte == delimiter) {
            cells.push(trimmed(row, start..start + cell.len()));
            start += cell.len() + 1;
        }
        None
    }

    fn parse(&mut self, row: &str, delimiter: u8, cells: &mut Vec<Range<usize>>) -> Option<Stray> {
        let reader = self.reader(delimiter);
        let is_padding = |it| is_blank(it) && (it != char::from(delimiter) || it == ' ');
        let (mut next, mut stray, mut copy) = (Some(0), None, [0; 64]);
        // Where the cell that is read from this byte ends, and where the next one starts.
        let mut cell_end = |mut at: usize| {
            reader.reset();
            while at < row.len() {
                let (result, read, _) = reader.read_field(&row.as_bytes()[at..], &mut copy);
                at += read;
                if let ReadFieldResult::Field { .. } = result {
                    return (at - 1, Some(at));
                }
            }
            (at, None)
        };
        while let Some(from) = next {
            let start = match row.as_bytes().get(from) {
                Some(byte) if byte.is_ascii_graphic() => from,
                _ => row.len() - row[from..].trim_start_matches(is_padding).len(),
            };
            let mut end;
            (end, next) = cell_end(start);
            let mut cell = trimmed(row, start..end);
            if between_quotes(&row[cell.clone()]).is_some() {
                cells.push(trimmed(row, cell.start + 1..cell.end - 1));
                continue;
            }
            if let Some(rest) = row[cell.clone()].strip_prefix('"') {
                let is_open = !has_lone_quote(rest);
                stray.get_or_insert(if is_open { Stray::Open(start) } else { Stray::ClosedEarly });
                end = row[start..].find(char::from(delimiter)).map_or(row.len(), |at| start + at);
                (cell, next) = (trimmed(row, start..end), (end < row.len()).then_some(end + 1));
            }
            if delimiter != b' ' || !cell.is_empty() {
                cells.push(cell);
            }
        }
        stray
    }

    fn reader(&mut self, delimiter: u8) -> &mut Reader {
        let known = self.readers.iter().position(|(it, _)| *it == delimiter);
        let index = known.unwrap_or_else(|| {
            // No line holds a `\r`, so only the end of the text ends a row.
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).terminator(Terminator::Any(b'\r'));
            self.readers.push((delimiter, builder.build()));
            self.readers.len() - 1
        });
        &mut self.readers[index].1
    }
}

#[inline]
pub fn between_quotes(cell: &str) -> Option<&str> {
    cell.strip_prefix('"')?.strip_suffix('"').filter(|inside| !has_lone_quote(inside))
}

fn has_lone_quote(text: &str) -> bool {
    text.bytes().any(|byte| byte == b'"') && text.split("\"\"").any(|part| part.contains('"'))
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_shortcut_finds_the_cells_that_the_parser_does(row in "[a,;\t \u{a0}é]{0,12}") {
            let (mut splitter, mut quick) = (Splitter::default(), Vec::new());
            for delimiter in *b",\t" {
                let mut parsed = Vec::new();
                splitter.split(&row, delimiter, &mut quick);
                splitter.parse(&row, delimiter, &mut parsed);
                prop_assert_eq!(&quick, &parsed);
            }
        }
    }
}
