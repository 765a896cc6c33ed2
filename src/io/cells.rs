//! The rows and cells of a table.
//!
//! The csv crate would not give a cell's place in its line, which the caret needs, and would let
//! one stray quote swallow every later row.

use std::collections::VecDeque;
use std::ops::Range;

use crate::io::diagnostic::Diagnostic;
use crate::io::input::{InputError, Lines, TEXT_LIMIT};
use crate::text::is_blank;

/// Lines that one quoted cell may run over.
const QUOTED_LINES: usize = 100;

/// The file's lines, joined where a quoted cell runs over several.
pub struct Rows<'a> {
    lines: Lines<'a>,
    /// Lines that were read in search of a closing quote.
    ahead: VecDeque<String>,
    pub text: String,
    pub number: u64,
    pub cells: Vec<Range<usize>>,
}

impl<'a> Rows<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, ahead: VecDeque::new(), text: String::new(), number: 0, cells: Vec::new() }
    }

    pub fn advance(&mut self) -> Result<bool, InputError> {
        match self.ahead.pop_front() {
            Some(line) => self.text = line,
            None if self.lines.read(&mut self.text)? => {}
            None => return Ok(false),
        }
        self.number = self.lines.number() - self.ahead.len() as u64;
        Ok(true)
    }

    /// Takes off the quotes of a row that a spreadsheet saved as one cell, having not split it.
    pub fn unquote(&mut self) -> bool {
        let cell = self.text.trim_end_matches([',', ';', '\t']);
        let is_one_cell =
            cell.starts_with('"') && closing_quote(cell.as_bytes(), 1) == Some(cell.len() - 1);
        if is_one_cell {
            self.text = cell[1..cell.len() - 1].replace("\"\"", "\"");
        }
        is_one_cell
    }

    /// Finds the cells. A quote that is never properly closed takes no later row with it.
    pub fn split(&mut self, delimiter: u8) -> Result<(), InputError> {
        if split(&self.text, delimiter, &mut self.cells) != Ending::OpenQuote {
            return Ok(());
        }
        let (mut joined, mut cells) = (self.text.clone(), Vec::new());
        for taken in 0..QUOTED_LINES {
            let mut line = String::new();
            if taken == self.ahead.len() {
                if joined.len() > TEXT_LIMIT || !self.lines.read(&mut line)? {
                    break;
                }
                self.ahead.push_back(line);
            }
            joined.extend(["\n", &self.ahead[taken]]);
            match self.ahead[taken].contains('"').then(|| split(&joined, delimiter, &mut cells)) {
                Some(Ending::Complete) => {
                    self.ahead.drain(..=taken);
                    (self.text, self.cells) = (joined, cells);
                    break;
                }
                Some(Ending::Broken) => break,
                _ => {}
            }
        }
        Ok(())
    }

    pub fn diagnostic(&self, span: Range<usize>, message: &str) -> Diagnostic {
        Diagnostic::in_line(self.lines.name(), self.number, &self.text, span, message)
    }
}

/// How a row ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Complete,
    /// Inside quotes: the cell may go on in the next line.
    OpenQuote,
    /// A closing quote is followed by more text, so the opening one was a stray.
    Broken,
}

/// Replaces `cells` with the spans of the row's cells, without their quotes and outer blanks.
/// A space as the `delimiter` stands for any run of spaces.
#[inline]
pub fn split(row: &str, delimiter: u8, cells: &mut Vec<Range<usize>>) -> Ending {
    cells.clear();
    let bytes = row.as_bytes();
    let next = |from: usize| {
        bytes[from..].iter().position(|&it| it == delimiter).map_or(row.len(), |at| from + at)
    };
    let (mut start, mut ending) = (0, Ending::Complete);
    while start <= row.len() {
        let mut end = next(start);
        let mut cell = trimmed(row, start..end);
        if !cell.is_empty() && bytes[cell.start] == b'"' {
            match closing_quote(bytes, cell.start + 1) {
                Some(close) if trimmed(row, close + 1..next(close)).is_empty() => {
                    (cell, end) = (trimmed(row, cell.start + 1..close), next(close));
                }
                _ if ending != Ending::Complete => {}
                Some(_) => ending = Ending::Broken,
                None => ending = Ending::OpenQuote,
            }
        }
        if delimiter != b' ' || !cell.is_empty() {
            cells.push(cell);
        }
        start = end + 1;
    }
    ending
}

fn closing_quote(bytes: &[u8], mut from: usize) -> Option<usize> {
    loop {
        let quote = from + memchr::memchr(b'"', &bytes[from..])?;
        if bytes.get(quote + 1) != Some(&b'"') {
            return Some(quote);
        }
        from = quote + 2;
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
