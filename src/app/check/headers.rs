//! Which row is the header of a move file. A row comes here as its keys: the names in its cells,
//! without case, spaces, `_`, `-`, `.` and `'`.

use super::challenge_names::named_by_header;
use super::request::Request;
use crate::io::rows::{key, number_in};

/// Names that people give to a column of moves, though such a column may hold something else.
pub const LIKELY_NAMES: [&str; 5] = ["answer", "move", "landing", "sequence", "solution"];

/// The header is the first row that passes this test.
pub fn is_header(keys: &[String], request: &Request) -> bool {
    if let Some(column) = request.column {
        return keys.contains(&key(column)) || has_column_of_pattern(keys, request);
    }
    has_usual_name(keys) || has_requested_name(keys, request) || names_two_challenges(keys, request)
}

/// Whether this is the first line of `solve --format text`, whose columns no separator parts.
pub fn heads_text_listing(keys: &[String]) -> bool {
    matches!(keys, [line] if line.starts_with("solutionmove") || line.starts_with("solutionlanding"))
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

fn has_column_of_pattern(keys: &[String], request: &Request) -> bool {
    let (Some(set), Some(pattern)) = (request.set, request.column_pattern()) else { return false };
    keys.iter().any(|key| pattern.challenge(set, key).is_some())
}

/// A title may well have numbers in it. So it takes two, and they count only if no column of
/// `--keep` or `--by` can show which row is the header.
fn names_two_challenges(keys: &[String], request: &Request) -> bool {
    let Some(set) = request.set else { return false };
    let naming = keys.iter().filter(|key| named_by_header(set, key).is_some());
    request.keep.is_empty() && request.by.is_empty() && naming.count() >= 2
}
