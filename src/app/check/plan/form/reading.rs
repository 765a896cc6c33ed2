//! One way to read a form, and the flags that ask for it.

use std::collections::BTreeMap;

use super::selection::{Selection, select};
use crate::app::challenge::ChallengeSet;
use crate::app::check::flags::flag_with_value;
use crate::app::check::title::Title;
use crate::io::rows::Header;

/// The column of answers for each challenge that has one, by the challenge's place in the set.
pub type Reading = BTreeMap<usize, usize>;

/// One pattern if that will do, and otherwise a flag for each column. Each flag is tried here, so
/// none is shown that would not work.
pub fn flags_for(header: &Header, set: &ChallengeSet, reading: &Reading) -> Option<String> {
    let selection_of = |(&challenge, &column): (&usize, &usize)| (column, vec![challenge]);
    let selects = |value: &String, wanted: &Selection| {
        select(header, set, value).is_ok_and(|selection| selection == *wanted)
    };

    let whole: Selection = reading.iter().map(selection_of).collect();
    let (&challenge, &column) = reading.first_key_value()?;
    let patterns = patterns_for(&header.row.value(column), set, challenge);
    if let Some(pattern) = patterns.iter().find(|pattern| selects(pattern, &whole)) {
        return Some(flag_with_value("--column", pattern));
    }

    let mut flags = Vec::new();
    for (challenge, column) in reading {
        let name = header.row.value(*column).into_owned();
        let with_challenge = format!("{name}={}", set.challenges[*challenge].name);
        let wanted = Selection::from([selection_of((challenge, column))]);
        let value = [name, with_challenge].into_iter().find(|value| selects(value, &wanted))?;
        flags.push(flag_with_value("--column", &value));
    }
    Some(flags.join(" "))
}

/// Patterns that find this `challenge` in a header: the whole header, and then parts of it.
fn patterns_for(header: &str, set: &ChallengeSet, challenge: usize) -> Vec<String> {
    let title = Title::new(header);
    let (start, end) = (0, usize::MAX);
    let mut patterns = Vec::new();
    for number in title.numbers() {
        if set.position(title.word(number)) == Some(challenge) {
            let (before, after) = (number.saturating_sub(1), number + 1);
            let parts = [start..end, before..after, start..after, before..end, number..after + 1];
            patterns.extend(parts.map(|part| title.pattern(part, number)));
        }
    }
    // A pattern with a number of its own is hard to read, so it is the last resort.
    patterns.sort_by_key(|pattern| pattern.contains(|digit: char| digit.is_ascii_digit()));
    patterns
}
