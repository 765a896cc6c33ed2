//! Reading a file one game at a time, in bounded memory.

use super::Record;
use super::splitter::{Splitter, TAG_LIMIT};
use super::words::Word;
use crate::io::input::{InputError, Lines, TEXT_LIMIT};

/// The most text in one game: room for a longest line and as much again.
const GAME_LIMIT: usize = 2 * TEXT_LIMIT;

/// The records of a file, in order.
pub struct Reader<'a> {
    lines: Lines<'a>,
    line: String,
    words: Vec<Word>,
    splitter: Splitter,
    at_end: bool,
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let (line, words, splitter) = Default::default();
        Self { lines, line, words, splitter, at_end: false }
    }

    /// The file's name, for messages.
    pub fn name(&self) -> &str {
        self.lines.name()
    }

    /// The next game, or the next line of text between games.
    pub fn read(&mut self) -> Result<Option<Record>, InputError> {
        while self.splitter.finished.is_empty() && !self.at_end {
            let Record { text, first_line, .. } = &self.splitter.record;
            if text.len() > GAME_LIMIT || !self.splitter.has_room_for_tag() {
                let cause = format!(
                    "the game from line {first_line} on is past the limit of 2 MiB and {TAG_LIMIT} tags"
                );
                return Err(InputError::new(self.name(), cause));
            }
            if self.lines.read(&mut self.line)? {
                self.splitter.add_line(&self.line, self.lines.number(), &mut self.words);
            } else {
                self.at_end = true;
                self.splitter.finish();
            }
        }
        Ok(self.splitter.finished.pop_front())
    }
}
