//! What a point may be called, how names are matched, and how they are ordered.

use std::cmp::Ordering;

use unicode_normalization::char::is_combining_mark;

use super::error::{BoardError, BoardErrorKind};
pub use crate::text::fold;
use crate::text::{is_joiner, quoted};

/// The most characters in a point's name.
pub const NAME_LIMIT: usize = 32;

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || is_combining_mark(character)
}

pub fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the character can go on a name that has begun.
fn continues_name(character: char) -> bool {
    is_name_character(character) || is_joiner(character)
}

/// Says what is wrong with a name, if anything.
pub fn validate(name: &str) -> Result<(), BoardError> {
    let message = if !name.starts_with(is_name_character) || !name.chars().all(continues_name) {
        format!("{} cannot name a point: use letters, digits and _", quoted(name))
    } else if name.chars().count() > NAME_LIMIT {
        format!("the name {} is longer than the limit of {NAME_LIMIT} characters", quoted(name))
    } else {
        return Ok(());
    };
    Err(BoardErrorKind::PointName.error(message))
}

/// Orders folded names with runs of digits as numbers: `2` before `10`.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    runs(a).cmp(runs(b)).then_with(|| a.cmp(b))
}

/// Sort keys for each run of digits or of other characters: numbers first, shorter numbers first.
fn runs(mut rest: &str) -> impl Iterator<Item = (bool, usize, &str)> {
    std::iter::from_fn(move || {
        let digits = rest.chars().next()?.is_ascii_digit();
        let end = rest.find(|it: char| it.is_ascii_digit() != digits).unwrap_or(rest.len());
        let run;
        (run, rest) = rest.split_at(end);
        let number = run.trim_start_matches('0');
        Some(if digits { (false, number.len(), number) } else { (true, 0, run) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value() {
        let mut names = ["b1", "a10", "10", "a2", "2", "a"];
        names.sort_by(|a, b| natural_order(a, b));
        assert_eq!(names, ["2", "10", "a", "a2", "a10", "b1"]);
    }
}
