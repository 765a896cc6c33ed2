//! The cells and columns of a table that we write.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

/// One value of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    Empty,
    /// A small number, such as a move's place: a number in JSON.
    Number(u64),
    /// A count or a decimal of any size: a string in JSON, so that no reader rounds it.
    Exact(String),
    Text(Cow<'a, str>),
    /// Text that opens with words of ours, and so needs no guard against spreadsheets.
    Words(Cow<'a, str>),
}

impl<'a> Cell<'a> {
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(text.into())
    }

    pub fn exact(value: impl ToString) -> Self {
        Self::Exact(value.to_string())
    }

    /// A small number, or an empty cell for `None`.
    pub fn optional(number: Option<usize>) -> Self {
        number.map_or(Self::Empty, Self::from)
    }

    pub(super) fn shown<'s>(&'s self, digits: &'s mut itoa::Buffer) -> &'s str {
        match self {
            Self::Empty => "",
            Self::Number(number) => digits.format(*number),
            Self::Exact(text) => text,
            Self::Text(text) | Self::Words(text) => text,
        }
    }
}

impl From<usize> for Cell<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl Serialize for Cell<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty => out.serialize_none(),
            Self::Number(number) => out.serialize_u64(*number),
            Self::Exact(text) => out.serialize_str(text),
            Self::Text(text) | Self::Words(text) => out.serialize_str(text),
        }
    }
}

/// A column's name, and what aligned text must know before the first row.
pub struct Column {
    pub name: String,
    pub width: usize,
    pub is_text: bool,
}

impl Column {
    /// A column as wide as its name.
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), width: 0, is_text: true }
    }
}
