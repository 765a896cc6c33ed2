//! The lines or rows of a file, with a way to look at those that are still to come.

use std::collections::VecDeque;

use super::tags::opens_with_tag;
use pentalpha::io::input::InputError;
use pentalpha::io::rows::{Header, Row, Rows};

pub struct Input<'a> {
    pub rows: Rows<'a>,
    unit: Unit,
    /// Those that were looked at before their turn.
    ahead: VecDeque<Row>,
}

enum Unit {
    /// A row of a table has cells, and a quoted cell may run over several lines.
    Row,
    Line,
}

impl<'a> Input<'a> {
    pub fn new(rows: Rows<'a>) -> Self {
        let unit = if rows.header.is_some() { Unit::Row } else { Unit::Line };
        Self { rows, unit, ahead: VecDeque::new() }
    }

    /// The header, if the file starts with a table. A table ends at a line of tags, so a row below
    /// such a line is no header, whatever it holds.
    pub fn find_table(&mut self) -> Result<Option<Header>, InputError> {
        let Some(header) = self.rows.header.clone() else { return Ok(None) };
        for index in 0.. {
            let Some(row) = self.peek(index)? else { break };
            if row.line > header.row.line {
                break;
            }
            if opens_with_tag(&row.text) {
                self.end_table();
                return Ok(None);
            }
        }
        Ok(Some(header))
    }

    /// From now on, the file is read line by line.
    pub fn end_table(&mut self) {
        self.unit = Unit::Line;
    }

    /// Replaces `row` with the next one. It gives false at the end of the file.
    pub fn read(&mut self, row: &mut Row) -> Result<bool, InputError> {
        match self.ahead.pop_front() {
            Some(next) => {
                *row = next;
                Ok(true)
            }
            None => self.read_from_file(row),
        }
    }

    /// A row that is still to be read, counting from 0.
    pub fn peek(&mut self, index: usize) -> Result<Option<&Row>, InputError> {
        while self.ahead.len() <= index {
            let mut row = Row::default();
            if !self.read_from_file(&mut row)? {
                break;
            }
            self.ahead.push_back(row);
        }
        Ok(self.ahead.get(index))
    }

    /// Joins to a line so many of the next ones, which have been peeked at.
    pub fn join_lines(&mut self, row: &mut Row, count: usize) {
        for next in self.ahead.drain(..count) {
            row.text.push('\n');
            row.text.push_str(&next.text);
        }
    }

    fn read_from_file(&mut self, row: &mut Row) -> Result<bool, InputError> {
        match self.unit {
            Unit::Row => self.rows.read(row),
            Unit::Line => self.rows.read_line(row),
        }
    }
}
