//! Which row is the header of a move file. A row comes here as its keys: the names in its cells,
//! without case, spaces or punctuation.

use super::request::Request;
use crate::app::challenge::ChallengeSet;
use crate::io::rows::{key, number_in};

/// Names that people give to a column of moves, though such a column may hold something else.
pub const LIKELY_NAMES: [&str; 5] = ["answer", "move", "landing", "sequence", "solution"];

/// The header is the first row that passes this test.
pub fn is_header(keys: &[String], request: &Request) -> bool {
    if let Some(column) = request.column {
        return keys.contains(&key(column));
    }
    has_usual_name(keys)
        || has_requested_name(keys, request)
        || request.set.is_some_and(|set| names_two_challenges(keys, set))
}

/// Whether this is the first line of `solve --format text`, whose columns no separator parts.
pub fn heads_text_listing(keys: &[String]) -> bool {
    matches!(keys, [line] if line.starts_with("solutionmove") || line.starts_with("solutionlanding"))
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

/// One challenge would prove nothing, since a title may well have a number in it.
fn names_two_challenges(keys: &[String], set: &ChallengeSet) -> bool {
    keys.iter().filter(|key| set.position(key).is_some()).count() >= 2
}
