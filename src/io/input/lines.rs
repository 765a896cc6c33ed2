//! The lines of a file, which may be looked at before they are read.

use std::collections::VecDeque;

use super::decoder::{Decoder, Encoding, End};
use super::error::InputError;
use super::source::Source;

pub struct Lines<'a> {
    decoder: Decoder<'a>,
    /// What has been looked at and is still to be read. Only the last can be part of a long line.
    ahead: VecDeque<Piece>,
    /// What ended the look ahead. It is reported once the lines before it have been read.
    failure: Option<InputError>,
    number: u64,
}

struct Piece {
    text: String,
    line: u64,
    end: End,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>, encoding: Encoding) -> Self {
        let decoder = Decoder::new(source, encoding);
        Self { decoder, ahead: VecDeque::new(), failure: None, number: 0 }
    }

    pub fn name(&self) -> &str {
        &self.decoder.name
    }

    /// The number of the line last read, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Replaces `line` with the next line, without its end. False at the end of the file.
    #[inline]
    pub fn read(&mut self, line: &mut String) -> Result<bool, InputError> {
        match self.read_piece(line)? {
            None => Ok(false),
            Some(End::OfLine) => Ok(true),
            Some(End::AtLimit) => {
                let cause = format!("line {} is longer than the limit of 1 MiB", self.number);
                Err(InputError::new(self.name(), cause))
            }
        }
    }

    /// As [`Self::read`], but a line past the limit comes in pieces. `None` at the end of the file.
    #[inline]
    pub fn read_piece(&mut self, text: &mut String) -> Result<Option<End>, InputError> {
        if let Some(piece) = self.ahead.pop_front() {
            *text = piece.text;
            self.number = piece.line;
            return Ok(Some(piece.end));
        }
        if let Some(failure) = self.failure.take() {
            return Err(failure);
        }
        let line = self.decoder.next_line;
        let end = self.decoder.read(text)?;
        if end.is_some() {
            self.number = line;
        }
        Ok(end)
    }

    /// A line that is still to be read, counting from 0. `None` if it cannot be read whole.
    pub fn peek(&mut self, index: usize) -> Option<&str> {
        let piece = self.look_ahead(index)?;
        if piece.end == End::OfLine { Some(&piece.text) } else { None }
    }

    /// As [`Self::peek`], but a line past the limit gives its first piece.
    pub fn peek_start(&mut self, index: usize) -> Option<&str> {
        Some(&self.look_ahead(index)?.text)
    }

    /// Passes over the next `count` lines, which have been looked at.
    pub fn skip(&mut self, count: usize) {
        for piece in self.ahead.drain(..count) {
            self.number = piece.line;
        }
    }

    fn look_ahead(&mut self, index: usize) -> Option<&Piece> {
        while self.ahead.len() <= index {
            let is_in_long_line = self.ahead.back().is_some_and(|last| last.end == End::AtLimit);
            if is_in_long_line || self.failure.is_some() {
                return None;
            }
            let line = self.decoder.next_line;
            let mut text = String::new();
            match self.decoder.read(&mut text) {
                Ok(Some(end)) => self.ahead.push_back(Piece { text, line, end }),
                Ok(None) => return None,
                Err(failure) => self.failure = Some(failure),
            }
        }
        self.ahead.get(index)
    }
}
