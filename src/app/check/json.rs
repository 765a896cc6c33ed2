//! A listing in JSON, read an object at a time. Each object is a row, and its keys are the header.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Cursor, Read};

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, Map, Value};

use crate::io::cells::Rows;
use crate::io::input::{InputError, TEXT_LIMIT};

pub type Object = Map<String, Value>;

/// Whether the current line opens a list of objects, or an object.
pub fn is_json(rows: &mut Rows) -> bool {
    let opens_object = |text: &str| {
        text.trim().strip_prefix('{').is_some_and(|it| it.is_empty() || it.trim().starts_with('"'))
    };
    match rows.text.trim().strip_prefix('[').map(str::trim) {
        Some("") => {
            let next = (0..100).find(|&index| !rows.peek(index).is_some_and(is_padding));
            next.and_then(|index| rows.peek(index))
                .is_some_and(|it| opens_object(it) || it.trim() == "]")
        }
        Some(rest) => opens_object(rest) || rest == "]",
        None => opens_object(&rows.text),
    }
}

/// A blank line, a comment or a Markdown fence, as any move file may have.
fn is_padding(line: &str) -> bool {
    matches!(line.trim().chars().next(), None | Some('#' | '`'))
}

/// Hands each object to `take`, with the line that it ends on.
pub fn read_objects<E: From<InputError>>(
    rows: &mut Rows,
    mut take: impl FnMut(Object, u64) -> Result<(), E>,
) -> Result<(), E> {
    let (name, line, unparsed) = (rows.name().to_owned(), Cell::new(rows.number), Cell::new(0));
    let first = Cursor::new(rows.text.clone() + "\n");
    let mut bytes = Bytes { rows, text: first, line: &line, unparsed: &unparsed, failure: None };
    let mut failure = None;
    let mut each = |object| {
        unparsed.set(0);
        failure = take(object, line.get()).err();
        failure.is_none()
    };
    let (mut json, mut outcome) = (Deserializer::from_reader(&mut bytes), Ok(()));
    while outcome.is_ok() && json.end().is_err() {
        outcome = Objects(&mut each).deserialize(&mut json);
    }
    drop(json);
    failure.or(bytes.failure.map(E::from)).map_or(Ok(()), Err)?;
    outcome.map_err(|error| {
        let error = error.to_string();
        let cause = error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause);
        InputError::new(&name, format!("line {} is not a listing in JSON: {cause}", line.get()))
            .into()
    })
}

/// A value as the text of a cell.
pub fn cell_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

/// The lines as bytes again, now that they are decoded.
struct Bytes<'r, 'a> {
    rows: &'r mut Rows<'a>,
    text: Cursor<String>,
    line: &'r Cell<u64>,
    /// Bytes since the last whole object.
    unparsed: &'r Cell<usize>,
    failure: Option<InputError>,
}

impl Read for Bytes<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.text.position() == self.text.get_ref().len() as u64 && self.failure.is_none() {
            match self.rows.advance() {
                Ok(true) if self.unparsed.get() > TEXT_LIMIT => {
                    let line = self.rows.number;
                    let cause = format!("the object at line {line} is past the limit of 1 MiB");
                    self.failure = Some(InputError::new(self.rows.name(), cause));
                }
                Ok(true) => {
                    self.line.set(self.rows.number);
                    self.unparsed.set(self.unparsed.get() + self.rows.text.len() + 1);
                    let kept = if is_padding(&self.rows.text) { "" } else { &self.rows.text };
                    self.text = Cursor::new(format!("{kept}\n"));
                }
                Ok(false) => {}
                Err(error) => self.failure = Some(error),
            }
        }
        self.text.read(buffer)
    }
}

/// Visits an object, or those of a list, for as long as the function says true.
struct Objects<'f>(&'f mut dyn FnMut(Object) -> bool);

impl<'de> DeserializeSeed<'de> for Objects<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Objects<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while list.next_element_seed(Objects(self.0))?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<(), A::Error> {
        let object = Object::deserialize(MapAccessDeserializer::new(map))?;
        if (self.0)(object) { Ok(()) } else { Err(de::Error::custom("stopped")) }
    }
}
