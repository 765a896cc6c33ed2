//! A header, or a cell that names a challenge, as the words and numbers that it is made of.

use std::ops::Range;

use crate::app::challenge::ChallengeSet;
use crate::board::names::is_number;
use crate::text::{fold, looks_like_date};

/// `(2 marks) Q1` has the words `2`, `marks`, `Q` and `1`.
pub struct Title<'t> {
    pub text: &'t str,
    /// Where each run of letters and each run of digits is.
    spans: Vec<Range<usize>>,
}

impl<'t> Title<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut spans = Vec::new();
        let is_digit = |character: char| character.is_ascii_digit();
        let mut rest = text;
        while let Some(gap) = rest.find(|first: char| first.is_alphabetic() || is_digit(first)) {
            let word = &rest[gap..];
            rest = if word.starts_with(is_digit) {
                word.trim_start_matches(is_digit)
            } else {
                word.trim_start_matches(char::is_alphabetic)
            };
            spans.push(text.len() - word.len()..text.len() - rest.len());
        }
        Self { text, spans }
    }

    /// The words and the numbers, in the form in which names are compared.
    pub fn words(&self) -> Vec<String> {
        (0..self.spans.len()).map(|index| fold(self.word(index)).into_owned()).collect()
    }

    /// The word at this index as it is written. Past the last word it is empty.
    pub fn word(&self, index: usize) -> &'t str {
        self.spans.get(index).map_or("", |span| &self.text[span.clone()])
    }

    /// The word of letters right before the word at this index, as `Q` is in `Q1`. It may be empty.
    pub fn label(&self, index: usize) -> &'t str {
        let before = index.checked_sub(1).map_or("", |before| self.word(before));
        if is_number(before) { "" } else { before }
    }

    /// The indexes of the numbers, without any that counts counters, as in `1. Place 3 counters`.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        (0..self.spans.len())
            .filter(|&index| is_number(self.word(index)) && !self.counts_counters(index))
    }

    fn counts_counters(&self, index: usize) -> bool {
        let (number, Some(next)) = (&self.spans[index], self.spans.get(index + 1)) else {
            return false;
        };
        // A number that is joined to a word, as in `Q1 counters`, never counts counters.
        !self.text[..number.start].ends_with(char::is_alphabetic)
            && matches!(&self.text[number.end..next.start], "" | " " | "-")
            && fold(self.word(index + 1)).starts_with("counter")
    }

    /// The places in the set of the challenges that this title could name, each of them once.
    pub fn challenges(&self, set: &ChallengeSet) -> Vec<usize> {
        match set.position(self.text) {
            Some(whole_name) => vec![whole_name],
            None => self.challenges_at(self.numbers(), set),
        }
    }

    /// As [`Self::challenges`], for the numbers at these `indexes` only.
    pub fn challenges_at(
        &self,
        indexes: impl Iterator<Item = usize>,
        set: &ChallengeSet,
    ) -> Vec<usize> {
        let mut places: Vec<usize> =
            indexes.filter_map(|index| set.position(self.word(index))).collect();
        places.sort_unstable();
        places.dedup();
        places
    }

    /// The text of the words in `range`, with a `#` in place of the number at the index `number`.
    /// A range that reaches an end of the title takes in the punctuation there.
    pub fn pattern(&self, range: Range<usize>, number: usize) -> String {
        let start = if range.start == 0 { 0 } else { self.spans[range.start].start };
        let is_to_end = range.end >= self.spans.len();
        let end = if is_to_end { self.text.len() } else { self.spans[range.end - 1].end };
        let number = &self.spans[number];
        format!("{}#{}", &self.text[start..number.start], &self.text[number.end..end])
    }
}

/// The challenges that a cell could name. `2. Challenge 1` says outright which one it means.
pub fn challenges_in_cell(set: &ChallengeSet, cell: &str) -> Vec<usize> {
    if let Some(whole_name) = set.position(cell) {
        return vec![whole_name];
    }
    // A spreadsheet may have turned a name such as `1-3` into a date, whose numbers name nothing.
    if looks_like_date(cell) {
        return Vec::new();
    }
    let title = Title::new(cell);
    let is_labelled = |&number: &usize| title.label(number).eq_ignore_ascii_case("challenge");
    if title.numbers().any(|number| is_labelled(&number)) {
        title.challenges_at(title.numbers().filter(is_labelled), set)
    } else {
        title.challenges_at(title.numbers(), set)
    }
}
