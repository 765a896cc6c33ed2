//! The first rows of a move file, read ahead and split in every way that they might be meant.

use super::header::{DELIMITERS, names_in};
use super::line::Line;
use crate::board::Board;
use crate::io::cells::Rows;
use crate::io::input::{InputError, Lines, TEXT_LIMIT};
use crate::notation::{Likeness, Sequence, likeness, parse_sequence};

/// Lines that are looked at to find the header and the column of moves.
const SAMPLE_LINES: usize = 1000;
/// Rows that may stand above the header.
pub const TITLE_ROWS: usize = 100;

/// The text from the current line on.
pub struct Sample {
    name: String,
    first_line: u64,
    text: String,
}

/// The sample as one delimiter splits it.
pub struct Splitting {
    pub delimiter: u8,
    /// Each row is in quotes, as if it were one cell.
    pub is_wrapped: bool,
    pub rows: Vec<SampleRow>,
}

pub struct SampleRow {
    pub line: u64,
    pub is_comment: bool,
    /// Up to the last that is not empty.
    pub cells: Vec<String>,
    pub likeness: Vec<Likeness>,
    /// With the empty ones.
    pub width: usize,
}

impl Sample {
    pub fn read(board: &Board, rows: &mut Rows, must_be_table: bool) -> Self {
        rows.unsplit();
        let mut text = format!("{}\n", rows.text);
        let mut quotes = text.matches('"').count();
        for index in 0..SAMPLE_LINES {
            let Some(line) = rows.peek(index) else { break };
            text.extend([line, "\n"]);
            quotes += line.matches('"').count();
            // Moves that are in no table need no more: their writer may be waiting for a verdict.
            let is_bare = !must_be_table
                && quotes % 2 == 0
                && !line.bytes().any(|byte| DELIMITERS.contains(&byte))
                && likeness(board, line) == Likeness::Moves
                && matches!(parse_sequence(board, line), Sequence { given: 2.., fault: None, .. });
            if is_bare || text.len() > TEXT_LIMIT {
                break;
            }
        }
        Self { name: rows.name().to_owned(), first_line: rows.number, text }
    }

    /// The rows, with the file's own line numbers.
    pub fn rows(&self) -> Rows<'_> {
        Rows::new(Lines::of_text(&self.name, self.text.as_str(), self.first_line))
    }

    pub fn splittings(
        &self,
        board: &Board,
        declared: Option<u8>,
    ) -> Result<Vec<Splitting>, InputError> {
        // On a tie the first wins, and commas are the likeliest to be mere punctuation.
        let others = DELIMITERS.into_iter().rev().filter(|&it| Some(it) != declared);
        let delimiters = declared.into_iter().chain(others);
        let mut splittings = Vec::new();
        for delimiter in delimiters.filter(|&it| self.text.contains(char::from(it))) {
            for is_wrapped in [false, true] {
                if !is_wrapped || self.text.lines().any(|line| line.starts_with('"')) {
                    let rows = self.split(board, delimiter, is_wrapped)?;
                    splittings.push(Splitting { delimiter, is_wrapped, rows });
                }
            }
        }
        Ok(splittings)
    }

    fn split(
        &self,
        board: &Board,
        delimiter: u8,
        is_wrapped: bool,
    ) -> Result<Vec<SampleRow>, InputError> {
        let (mut rows, mut found) = (self.rows(), Vec::new());
        while rows.advance()? {
            let kind = Line::of(&rows.text);
            if matches!(kind, Line::Blank | Line::Delimiter(_)) {
                continue;
            }
            if is_wrapped {
                rows.join_quoted();
                rows.unquote();
            }
            rows.split(delimiter);
            let (line, width, cells) = (rows.number, rows.cells.len(), names_in(&rows));
            let likeness = cells.iter().map(|cell| likeness(board, cell)).collect();
            found.push(SampleRow { line, is_comment: kind == Line::Hash, cells, likeness, width });
        }
        Ok(found)
    }
}
