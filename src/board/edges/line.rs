//! One line of a list of edges, cut into words.

use std::ops::Range;

use crate::text::{composed, is_blank, is_joiner, is_spreadsheet_error, trim_end};

/// A list of edges cannot show a point that has none, so a comment does.
pub const LONE_POINT: &str = "# alone: ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// The words are followed by NetworkX's `{…}`.
    WithData,
    /// The line opens with [`LONE_POINT`].
    LonePoint,
}

pub struct Line {
    /// Where the line is in its text.
    pub span: Range<usize>,
    /// The words before any comment or data, with their accents composed. A tuple is one word.
    pub words: Vec<String>,
    pub form: Form,
}

impl Line {
    /// The lines of a text that have words.
    pub fn all_in(text: &str) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut start = 0;
        for with_end in text.split_inclusive('\n') {
            let line = Self::new(with_end.trim_end_matches(['\n', '\r']), start);
            if !line.words.is_empty() {
                lines.push(line);
            }
            start += with_end.len();
        }
        lines
    }

    /// The line that begins at the byte `start` of its text.
    pub fn new(text: &str, start: usize) -> Self {
        let span = start..start + text.len();
        let mut line = Self { span, words: Vec::new(), form: Form::Plain };
        if let Some(point) = text.strip_prefix(LONE_POINT) {
            line.form = Form::LonePoint;
            line.add_words(point);
        } else if !text.starts_with("sep=") && !text.starts_with("```") {
            line.add_words(text);
        }
        line
    }

    fn add_words(&mut self, mut rest: &str) {
        loop {
            let from_word = rest.trim_start_matches(is_gap);
            let gap = &rest[..rest.len() - from_word.len()];
            let is_comment = if self.words.is_empty() {
                from_word.starts_with(['#', '%'])
            } else {
                from_word.starts_with('#') && gap.ends_with(char::is_whitespace)
            };
            // A cell such as `#N/A` stands for a point that is missing, and must not hide its edge.
            if from_word.is_empty() || is_comment && !is_spreadsheet_error(from_word) {
                return;
            }
            if from_word.starts_with('{') {
                self.form = Form::WithData;
                return;
            }
            let (word, after) = from_word.split_at(word_length(from_word));
            self.words.push(composed(trim_end(word)).into_owned());
            rest = after;
        }
    }
}

fn is_gap(character: char) -> bool {
    is_blank(character) || matches!(character, ',' | ';' | '|' | '"')
}

/// The bytes up to the first gap that is outside brackets.
fn word_length(text: &str) -> usize {
    let mut depth = 0_usize;
    for (at, character) in text.char_indices() {
        match character {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if depth == 0 && is_gap(character) && !is_joiner(character) => return at,
            _ => {}
        }
    }
    text.len()
}
