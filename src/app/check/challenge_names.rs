//! Which challenge a header or a cell names. Each function gives a place in the set.

use crate::app::challenge::ChallengeSet;
use crate::io::rows::key;
use crate::text::fold;

/// A header names a challenge by its whole name, or else by the first of its numbers that is a
/// challenge's name. So `5501: Challenge 2` names challenge 2.
pub fn named_by_header(set: &ChallengeSet, header: &str) -> Option<usize> {
    set.position(header)
        .or_else(|| numbers_in(header).into_iter().find_map(|number| set.position(number)))
}

/// A cell names a challenge by its whole name, or else by its only number. A cell with more numbers
/// names none, since it may be a name such as `1-3` that a spreadsheet has turned into a date.
pub fn named_by_cell(set: &ChallengeSet, cell: &str) -> Option<usize> {
    set.position(cell).or_else(|| match numbers_in(cell)[..] {
        [only] => set.position(only),
        _ => None,
    })
}

/// The runs of digits in a text, without any that counts counters, as in `1. Place 3 counters`.
fn numbers_in(text: &str) -> Vec<&str> {
    let mut numbers = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
        let digits = rest[start..].bytes().take_while(u8::is_ascii_digit).count();
        let number = &rest[start..start + digits];
        // A number that is joined to a word, as in `Q1 counters`, never counts counters.
        let is_in_word = rest[..start].ends_with(char::is_alphabetic);
        rest = &rest[start + digits..];
        let counts_counters = !is_in_word && starts_with_counters(rest);
        if !counts_counters {
            numbers.push(number);
        }
    }
    numbers
}

/// Whether this text, which follows a number, is as in `3 counters` or `3-counter puzzle`.
fn starts_with_counters(text: &str) -> bool {
    let words = text.strip_prefix('-').unwrap_or(text.trim_start());
    let first_word = words.split(|character: char| !character.is_alphabetic()).next();
    first_word.is_some_and(|word| fold(word).starts_with("counter"))
}

/// A `--column` such as `Response #`, in which `#` stands for a challenge. It is compared with the
/// [`key`]s of a header.
pub struct ColumnPattern {
    before: String,
    after: String,
}

impl ColumnPattern {
    /// The last `#` stands for the challenge, so that `Question ##` fits `Question #1`.
    pub fn new(column: &str) -> Option<Self> {
        let (before, after) = column.rsplit_once('#')?;
        Some(Self { before: key(before), after: key(after) })
    }

    /// What a key has in place of the `#`, if it fits the pattern.
    pub fn name_in<'k>(&self, key: &'k str) -> Option<&'k str> {
        key.strip_prefix(&self.before)?.strip_suffix(&self.after)
    }

    pub fn challenge(&self, set: &ChallengeSet, key: &str) -> Option<usize> {
        set.position_of_key(self.name_in(key)?)
    }

    /// The pattern that fits this header, if the header has just one number to be replaced.
    pub fn text_for(header: &str) -> Option<String> {
        let [number] = numbers_in(header)[..] else { return None };
        let pattern = header.replacen(number, "#", 1);
        if pattern.contains(|character: char| character.is_ascii_digit()) {
            None
        } else {
            Some(pattern)
        }
    }
}
