//! The one table reader: rows of cells, each with its place in the file for a caret.
//!
//! csv-core finds where cells end. It is handed a line at a time, so that lines of other kinds may
//! stand between rows, and so that a stray quote cannot swallow the rest of the file.

mod split;

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;

use split::{Splitter, Stray, between_quotes};

use crate::io::diagnostic::Diagnostic;
use crate::io::input::{InputError, Lines, TEXT_LIMIT};
use crate::text::is_blank;

/// Lines with quotes in them that one row may run over.
const QUOTED_LINES: usize = 100;

/// The lines of a file, any of which can be split as the start of a row.
pub struct Rows<'a> {
    lines: Lines<'a>,
    /// Lines that were read in search of a closing quote, and what cut that search short.
    ahead: VecDeque<String>,
    failure: Option<InputError>,
    /// How many of them the row takes in, and the length of its first line.
    joined: Option<(usize, usize)>,
    splitter: Splitter,
    /// The line; after [`Self::split`], the whole row, with `\n` where a cell has a line break.
    pub text: String,
    /// The number of the row's first line.
    pub number: u64,
    /// Where the cells are in `text`, without their quotes and outer blanks.
    pub cells: Vec<Range<usize>>,
    unclosed_quote: Option<usize>,
}

impl<'a> Rows<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let (ahead, failure, joined, splitter, text, number, cells, unclosed_quote) =
            Default::default();
        Self { lines, ahead, failure, joined, splitter, text, number, cells, unclosed_quote }
    }

    /// The file's name, for messages.
    pub fn name(&self) -> &str {
        self.lines.name()
    }

    pub fn lines(&self) -> &Lines<'a> {
        &self.lines
    }

    /// Goes on to the line after this line or row. False at the end of the file.
    pub fn advance(&mut self) -> Result<bool, InputError> {
        self.keep_joined();
        self.unsplit();
        if let Some(line) = self.ahead.pop_front() {
            self.text = line;
        } else if !self.failure.take().map_or_else(|| self.lines.read(&mut self.text), Err)? {
            return Ok(false);
        }
        self.number = self.lines.number() - self.ahead.len() as u64;
        Ok(true)
    }

    /// Finds the cells, taking in further lines while a quoted cell runs on. It may be tried again
    /// with another `delimiter`; a space stands for any run of spaces.
    pub fn split(&mut self, delimiter: u8) {
        self.unsplit();
        let stray = self.splitter.split(&self.text, delimiter, &mut self.cells);
        if let Some(Stray::Open(at)) = stray
            && !self.join_lines(delimiter)
        {
            self.unclosed_quote = Some(at);
        }
    }

    /// Undoes [`Self::split`], for a line that turns out to be no row.
    pub fn unsplit(&mut self) {
        if let Some((_, length)) = self.joined.take() {
            self.text.truncate(length);
        }
        self.cells.clear();
        self.unclosed_quote = None;
    }

    fn join_lines(&mut self, delimiter: u8) -> bool {
        let (mut row, mut cells) = (self.text.clone(), Vec::new());
        let (mut taken, mut tries) = (0, 0);
        while row.len() <= TEXT_LIMIT
            && tries < QUOTED_LINES
            && let Some(line) = self.peek(taken)
        {
            row.extend(["\n", line]);
            taken += 1;
            if line.contains('"') {
                match self.splitter.split(&row, delimiter, &mut cells) {
                    Some(Stray::Open(_)) => tries += 1,
                    Some(Stray::ClosedEarly) => break,
                    None => {
                        self.joined = Some((taken, self.text.len()));
                        (self.text, self.cells) = (row, cells);
                        return true;
                    }
                }
            }
        }
        false
    }

    /// A later line, counting from 0 after the row's first. A failure to read it waits its turn.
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

    /// Takes off the quotes of a row that a spreadsheet saved as one cell, having not split it.
    pub fn unquote(&mut self) -> bool {
        let Some(inside) = between_quotes(self.text.trim_end_matches([',', ';', '\t'])) else {
            return false;
        };
        self.text = inside.replace("\"\"", "\"");
        self.cells.clear();
        self.keep_joined();
        true
    }

    fn keep_joined(&mut self) {
        if let Some((lines, _)) = self.joined.take() {
            self.ahead.drain(..lines);
        }
    }

    /// Takes in the further lines of a quoted cell, in a row whose delimiter is not known.
    pub fn join_quoted(&mut self) {
        self.unsplit();
        if memchr::memchr_iter(b'"', self.text.as_bytes()).count() % 2 == 1 {
            for delimiter in *b",;\t" {
                self.split(delimiter);
                if self.joined.is_some() || self.unclosed_quote.is_some() {
                    break;
                }
            }
        }
    }

    /// Makes the row of cells that were read in some other way.
    pub fn fill(&mut self, number: u64, cells: impl Iterator<Item = String>) {
        (self.number, self.text, self.cells) = (number, String::new(), Vec::new());
        for cell in cells {
            self.text.push_str(if self.cells.is_empty() { "" } else { ", " });
            let start = self.text.len();
            self.text.push_str(&cell.replace('\n', "\u{2028}"));
            self.cells.push(start..self.text.len());
        }
    }

    /// Where a column's cell is. One that the row stops short of is empty, at the row's end.
    #[inline]
    pub fn span(&self, column: usize) -> Range<usize> {
        self.cells.get(column).cloned().unwrap_or(self.text.len()..self.text.len())
    }

    /// What a column's cell says, with doubled quotes made single.
    pub fn value(&self, column: usize) -> Cow<'_, str> {
        let span = self.span(column);
        let is_quoted = || self.text[..span.start].trim_end_matches(is_blank).ends_with('"');
        match &self.text[span.clone()] {
            text if text.contains('"') && is_quoted() => text.replace("\"\"", "\"").into(),
            text => text.into(),
        }
    }

    /// A warning, if the row opens a quote that nothing closes. It was read as a plain character.
    pub fn unclosed_quote(&self) -> Option<Diagnostic> {
        let message = "this quote is never closed, so it is read as part of its cell";
        self.unclosed_quote.map(|at| self.diagnostic(at..at + 1, message))
    }

    /// The number of the line that holds this byte of `text`.
    pub fn line_at(&self, at: usize) -> u64 {
        self.number + self.text.bytes().take(at).filter(|&byte| byte == b'\n').count() as u64
    }

    /// A message about the bytes `span` of `text`.
    pub fn diagnostic(&self, span: Range<usize>, message: &str) -> Diagnostic {
        let at = self.text.floor_char_boundary(span.start);
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].lines().next().unwrap_or_default();
        let span = at - start..span.end.saturating_sub(start);
        Diagnostic::in_line(self.name(), self.line_at(at), line, span, message)
    }
}
