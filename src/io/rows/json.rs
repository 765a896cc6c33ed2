//! JSON, an object at a time. Each object is a row, and the keys of the first hundred are the header.

use std::collections::VecDeque;
use std::io::{self, Read};

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Deserializer, Map, Value};

use super::delimited::Delimited;
use super::{HEADER_ROWS, MOST_LINES_AHEAD, Row};
use crate::io::input::{InputError, TEXT_LIMIT};

type Object = Map<String, Value>;

/// Whether the text opens with an object, or a list of them.
pub fn is_json(text: &mut Delimited) -> bool {
    let mut opening = String::new();
    for index in 0..MOST_LINES_AHEAD {
        match text.peek(index) {
            Some(line) if is_skipped(line) => {}
            Some(line) if opening.len() < 3 => {
                opening.extend(line.chars().filter(|it| !it.is_whitespace()).take(3));
            }
            _ => break,
        }
    }
    ["[{\"", "{\"", "[]"].iter().any(|it| opening.starts_with(it))
}

/// A blank line, a comment or a Markdown fence.
fn is_skipped(line: &str) -> bool {
    matches!(line.trim_start().chars().next(), None | Some('#' | '/' | '`'))
}

pub struct Objects<'a> {
    name: String,
    bytes: Bytes<'a>,
    columns: FxHashMap<String, usize>,
    is_in_list: bool,
    ahead: VecDeque<Result<Row, InputError>>,
}

impl<'a> Objects<'a> {
    /// The objects, and their keys as a row.
    pub fn new(name: &str, text: Delimited<'a>) -> Result<(Self, Row), InputError> {
        let bytes = Bytes { text, line: Row::default(), at: 0, taken: 0, failure: None };
        let (columns, ahead) = (FxHashMap::default(), VecDeque::new());
        let mut objects = Self { name: name.to_owned(), bytes, columns, is_in_list: false, ahead };
        while objects.ahead.len() < HEADER_ROWS && objects.ahead.back().is_none_or(Result::is_ok) {
            match objects.parse(true).transpose() {
                Some(Err(error)) if objects.ahead.is_empty() => return Err(error),
                Some(row) => objects.ahead.push_back(row),
                None => break,
            }
        }
        let mut keys: Vec<_> = objects.columns.iter().collect();
        keys.sort_by_key(|(_, column)| **column);
        let header = Row::of_cells(1, keys.into_iter().map(|(key, _)| key));
        Ok((objects, header))
    }

    pub fn read(&mut self) -> Result<Option<Row>, InputError> {
        self.ahead.pop_front().map_or_else(|| self.parse(false), |row| row.map(Some))
    }

    fn parse(&mut self, may_add_columns: bool) -> Result<Option<Row>, InputError> {
        let parsed = self.next_object();
        self.bytes.failure.take().map_or(Ok(()), Err)?;
        let fault =
            |cause| InputError::new(&self.name, format!("line {} {cause}", self.bytes.line.line));
        let Some((line, object)) = parsed.map_err(fault)? else { return Ok(None) };
        let mut cells = Vec::new();
        for (key, value) in object {
            let known = self.columns.len();
            if !may_add_columns && !self.columns.contains_key(&key) {
                return Err(fault(format!("has a key that the first {HEADER_ROWS} objects lack")));
            }
            let column = *self.columns.entry(key).or_insert(known);
            cells.resize(self.columns.len(), String::new());
            cells[column] = match value {
                Value::Null => String::new(),
                Value::String(text) => text,
                other => other.to_string(),
            };
        }
        Ok(Some(Row::of_cells(line, cells)))
    }

    /// serde_json streams no list's items, so the brackets and commas round them are passed here.
    fn next_object(&mut self) -> Result<Option<(u64, Object)>, String> {
        loop {
            self.bytes.taken = 0;
            match self.bytes.peek() {
                Some(b'[') if !self.is_in_list => self.is_in_list = true,
                Some(b']') if self.is_in_list => self.is_in_list = false,
                Some(b',' | b' ' | b'\t' | b'\n') => {}
                None if !self.is_in_list => return Ok(None),
                _ => break,
            }
            self.bytes.at += 1;
        }
        let line = self.bytes.line.line;
        match Map::deserialize(&mut Deserializer::from_reader(&mut self.bytes)) {
            Ok(object) => Ok(Some((line, object))),
            Err(_) if self.bytes.taken > TEXT_LIMIT => {
                Err("is in an object past the limit of 1 MiB".into())
            }
            Err(error) => {
                let error = error.to_string();
                let cause = error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause);
                Err(format!("is not a list of objects in JSON: {cause}"))
            }
        }
    }
}

/// The decoded text, a byte at a time.
struct Bytes<'a> {
    text: Delimited<'a>,
    line: Row,
    at: usize,
    /// Bytes of the current object.
    taken: usize,
    failure: Option<InputError>,
}

impl Bytes<'_> {
    fn peek(&mut self) -> Option<u8> {
        while self.at >= self.line.text.len() {
            let read = self.text.read_line(&mut self.line);
            read.map_err(|error| self.failure = Some(error)).ok()?.then_some(())?;
            self.at = if is_skipped(&self.line.text) { self.line.text.len() } else { 0 };
            self.line.text.push('\n');
        }
        Some(self.line.text.as_bytes()[self.at])
    }
}

impl Read for Bytes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(byte) = self.peek().filter(|_| self.taken <= TEXT_LIMIT) else { return Ok(0) };
        (buffer[0], self.at, self.taken) = (byte, self.at + 1, self.taken + 1);
        Ok(1)
    }
}
