//! Which row is the header of a move file. A row comes here as its keys: the names in its cells,
//! without case, spaces, `_`, `-`, `.` and `'`.

use super::pattern::ColumnPattern;
use super::request::Request;
use super::title::Title;
use crate::io::rows::{key, number_in};

/// Names that people give to a column of moves, though such a column may hold something else.
const LIKELY_NAMES: [&str; 5] = ["answer", "move", "landing", "sequence", "solution"];

/// The values of `--column` that ask for moves which are spread over several columns.
pub const NUMBERED_MOVES: &str = "move #";
pub const NUMBERED_LANDINGS: &str = "landing #";
pub const FROM_AND_TO: &str = "from,to";

/// The header is the first row that passes this test.
pub fn is_header(keys: &[String], request: &Request) -> bool {
    if let Some(value) = request.columns.first() {
        return has_column(keys, value, request);
    }
    has_usual_name(keys) || has_requested_name(keys, request) || names_two_challenges(keys, request)
}

/// Whether this is the first line of `solve --format text`, whose columns no separator parts.
pub fn heads_text_listing(keys: &[String]) -> bool {
    matches!(keys, [line] if line.starts_with("solutionmove") || line.starts_with("solutionlanding"))
}

/// Whether these are the columns of a table that `solve` wrote.
pub fn heads_listing(keys: &[String]) -> bool {
    matches!(keys, [first, second, ..] if first == "solution" && (second == "move1" || second == "landing1"))
}

/// Whether these are the columns of a file that a pupil saved from the page.
pub fn heads_hand_in(keys: &[String]) -> bool {
    ["attempt", "name", "help", "move1"].into_iter().all(|name| keys.iter().any(|key| key == name))
}

fn has_usual_name(keys: &[String]) -> bool {
    let has = |name: &str| keys.iter().any(|key| key == name);
    let has_numbered = |noun: &str| keys.iter().any(|key| number_in(key, noun).is_some());
    has_numbered("move")
        || has_numbered("landing")
        || (has("from") && has("to"))
        || ["moves", "landings", "name"].into_iter().any(has)
        || LIKELY_NAMES.into_iter().any(has)
        || heads_text_listing(keys)
}

fn has_requested_name(keys: &[String], request: &Request) -> bool {
    let has = |name: &str| {
        let wanted = key(name);
        !wanted.is_empty() && keys.contains(&wanted)
    };
    request.column_names().any(|list| has(list) || list.split(',').any(has))
}

/// Whether the row has a column that this `value` of `--column` could ask for.
fn has_column(keys: &[String], value: &str, request: &Request) -> bool {
    let has = |name: &str| keys.contains(&key(name));
    let has_numbered = |noun: &str| keys.iter().any(|key| number_in(key, noun).is_some());
    let is = |joint_name: &str| key(joint_name) == key(value);
    if has(value)
        || is(NUMBERED_MOVES) && has_numbered("move")
        || is(NUMBERED_LANDINGS) && has_numbered("landing")
        || is(FROM_AND_TO) && has("from") && has("to")
    {
        return true;
    }
    let Some(set) = request.set else { return false };
    if value.rsplit_once('=').is_some_and(|(name, _)| has(name)) {
        return true;
    }
    let Some(pattern) = ColumnPattern::new(value) else { return false };
    // A title such as `Challenge 1, and more` may hold the pattern too, but has no kept column.
    let is_no_title = if request.keep.is_empty() {
        keys.iter().filter(|key| !key.is_empty()).count() > 1
    } else {
        request.keep.iter().any(|list| has(list) || list.split(',').any(has))
    };
    keys.iter().any(|key| {
        pattern.challenge_in_key(set, key).is_some() || is_no_title && pattern.may_be_in_key(key)
    })
}

/// A title may well have numbers in it. So it takes two, and they count only if no column of
/// `--keep` or `--by` can show which row is the header.
fn names_two_challenges(keys: &[String], request: &Request) -> bool {
    let Some(set) = request.set else { return false };
    let naming = keys.iter().filter(|key| !Title::new(key).challenges(set).is_empty());
    request.keep.is_empty() && request.by.is_empty() && naming.count() >= 2
}
