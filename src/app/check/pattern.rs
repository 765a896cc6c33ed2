//! A `--column` such as `Response #`, in which `#` stands for a challenge.

use super::title::Title;
use crate::app::challenge::ChallengeSet;
use crate::io::rows::key;

pub struct ColumnPattern {
    /// The [`key`]s of the text on each side of the `#`.
    key_before: String,
    key_after: String,
    words_before: Vec<String>,
    words_after: Vec<String>,
}

impl ColumnPattern {
    /// The last `#` stands for the challenge, so that `Question ##` fits `Question #1`.
    pub fn new(column: &str) -> Option<Self> {
        let (before, after) = column.rsplit_once('#')?;
        Some(Self {
            key_before: key(before),
            key_after: key(after),
            words_before: Title::new(before).words(),
            words_after: Title::new(after).words(),
        })
    }

    /// The challenge whose name makes the pattern into the whole of this header's key.
    pub fn challenge_in_key(&self, set: &ChallengeSet, key: &str) -> Option<usize> {
        set.position_of_key(key.strip_prefix(&self.key_before)?.strip_suffix(&self.key_after)?)
    }

    /// Whether a header with this key may hold the pattern. A key no longer shows where words end.
    pub fn may_be_in_key(&self, key: &str) -> bool {
        let before = self.words_before.concat();
        let letters: String = key.chars().filter(|letter| letter.is_alphanumeric()).collect();
        let is_before_number = |(start, _)| {
            letters[start + before.len()..].starts_with(|digit: char| digit.is_ascii_digit())
        };
        letters.contains(&self.words_after.concat())
            && letters.match_indices(&before).any(is_before_number)
    }

    /// The challenges whose names make the pattern into a header, or into some words of it. So
    /// `Challenge #` finds challenge 1 in `2. Challenge 1`.
    pub fn challenges_in(&self, set: &ChallengeSet, header: &str) -> Vec<usize> {
        if let Some(challenge) = self.challenge_in_key(set, &key(header)) {
            return vec![challenge];
        }
        if self.words_before.is_empty() && self.words_after.is_empty() {
            return Vec::new();
        }
        let title = Title::new(header);
        let words = title.words();
        let fitting = (0..words.len()).filter(|&index| {
            words[..index].ends_with(&self.words_before)
                && words[index + 1..].starts_with(&self.words_after)
        });
        title.challenges_at(fitting, set)
    }
}
