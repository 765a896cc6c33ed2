//! JSON, an object at a time. Each object is a row, and the keys of the first objects are the header.

use std::collections::VecDeque;
use std::io::{self, Read};

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Deserializer, Map, Value};

use super::row::Row;
use crate::io::input::{End, InputError, Lines, TEXT_LIMIT};

/// How a list of objects, an object and an empty list begin, without their spaces.
const OPENINGS: [&str; 3] = ["[{\"", "{\"", "[]"];
const LONGEST_OPENING: usize = 3;

/// Whether the text opens with an object or a list of them, within its first `most_lines` lines.
pub fn is_json(lines: &mut Lines, most_lines: usize) -> bool {
    let mut opening = String::new();
    for index in 0..most_lines {
        let Some(line) = lines.peek_start(index) else { break };
        if !is_skipped(line) {
            let characters = line.chars().filter(|character| !character.is_whitespace());
            opening.extend(characters.take(LONGEST_OPENING));
        }
        if opening.len() >= LONGEST_OPENING {
            break;
        }
    }
    OPENINGS.iter().any(|known| opening.starts_with(known))
}

/// A comment or a Markdown fence.
fn is_skipped(line: &str) -> bool {
    line.trim_start().starts_with(['#', '/', '`'])
}

struct Object {
    line: u64,
    fields: Map<String, Value>,
}

pub struct Objects<'a> {
    bytes: Bytes<'a>,
    is_in_list: bool,
    /// The column of each key.
    columns: FxHashMap<String, usize>,
    /// How many objects were looked at for their keys.
    header_objects: usize,
    /// Those of them that are still to be read, and then any failure that ended the look.
    ahead: VecDeque<Result<Object, InputError>>,
}

impl<'a> Objects<'a> {
    /// The objects, and the keys of the first `header_objects` as a row.
    pub fn new(lines: Lines<'a>, header_objects: usize) -> Result<(Self, Row), InputError> {
        let mut objects = Self {
            bytes: Bytes::new(lines),
            is_in_list: false,
            columns: FxHashMap::default(),
            header_objects,
            ahead: VecDeque::new(),
        };
        let mut header = Row { line: 1, ..Row::default() };
        while objects.ahead.len() < header_objects {
            match objects.next_object() {
                Ok(Some(object)) => {
                    for key in object.fields.keys() {
                        if !objects.columns.contains_key(key) {
                            objects.columns.insert(key.clone(), header.cells.len());
                            header.push(key);
                        }
                    }
                    objects.ahead.push_back(Ok(object));
                }
                Ok(None) => break,
                Err(failure) if objects.ahead.is_empty() => return Err(failure),
                Err(failure) => {
                    objects.ahead.push_back(Err(failure));
                    break;
                }
            }
        }
        Ok((objects, header))
    }

    pub fn read(&mut self) -> Result<Option<Row>, InputError> {
        let next = match self.ahead.pop_front() {
            Some(object) => Some(object?),
            None => self.next_object()?,
        };
        next.map(|object| self.row_of(object)).transpose()
    }

    /// The row ends with the last column that the object has a key for.
    fn row_of(&self, object: Object) -> Result<Row, InputError> {
        let mut cells = Vec::new();
        for (key, value) in object.fields {
            let Some(&column) = self.columns.get(&key) else {
                let cause =
                    format!("has a key that the first {} objects lack", self.header_objects);
                return Err(self.fault(&cause));
            };
            if cells.len() <= column {
                cells.resize(column + 1, String::new());
            }
            cells[column] = match value {
                Value::Null => String::new(),
                Value::String(text) => text,
                other => other.to_string(),
            };
        }
        Ok(Row::of_cells(object.line, cells))
    }

    fn next_object(&mut self) -> Result<Option<Object>, InputError> {
        // serde_json cannot stream the items of a list, so its brackets and commas are passed here.
        loop {
            match self.bytes.peek()? {
                Some(b'[') if !self.is_in_list => self.is_in_list = true,
                Some(b']') if self.is_in_list => self.is_in_list = false,
                Some(b',' | b' ' | b'\t' | b'\n') => {}
                None if !self.is_in_list => return Ok(None),
                _ => break,
            }
            self.bytes.at += 1;
        }
        let line = self.bytes.lines.number();
        let mut within_limit = self.bytes.by_ref().take(TEXT_LIMIT as u64);
        match Map::deserialize(&mut Deserializer::from_reader(&mut within_limit)) {
            Ok(fields) => Ok(Some(Object { line, fields })),
            Err(_) if within_limit.limit() == 0 => {
                Err(self.fault("is in an object past the limit of 1 MiB"))
            }
            Err(error) if error.is_io() => {
                Err(io::Error::from(error).downcast().expect("the error of `Bytes::read`"))
            }
            Err(error) => {
                // serde_json counts lines from the start of the object, so its place is left out.
                let error = error.to_string();
                let cause = error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause);
                Err(self.fault(&format!("is not a list of objects in JSON: {cause}")))
            }
        }
    }

    fn fault(&self, cause: &str) -> InputError {
        let lines = &self.bytes.lines;
        InputError::new(lines.name(), format!("line {} {cause}", lines.number()))
    }
}

/// The text without its skipped lines, a byte at a time. A line may have any length.
struct Bytes<'a> {
    lines: Lines<'a>,
    piece: String,
    /// Where the piece ends, and so whether the next one begins a line.
    end: End,
    /// The place in the piece of the next byte.
    at: usize,
}

impl<'a> Bytes<'a> {
    fn new(lines: Lines<'a>) -> Self {
        Self { lines, piece: String::new(), end: End::OfLine, at: 0 }
    }

    fn peek(&mut self) -> Result<Option<u8>, InputError> {
        while self.at >= self.piece.len() {
            let begins_line = self.end == End::OfLine;
            let Some(end) = self.lines.read_piece(&mut self.piece)? else { return Ok(None) };
            self.end = end;
            self.at = 0;
            if begins_line && is_skipped(&self.piece) {
                self.piece.clear();
            }
            if end == End::OfLine {
                self.piece.push('\n');
            }
        }
        Ok(Some(self.piece.as_bytes()[self.at]))
    }
}

impl Read for Bytes<'_> {
    /// Gives one byte, so that serde_json takes nothing that follows its object.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(byte) = self.peek().map_err(io::Error::other)? else { return Ok(0) };
        buffer[0] = byte;
        self.at += 1;
        Ok(1)
    }
}
