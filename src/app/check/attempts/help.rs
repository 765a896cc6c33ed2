//! The cell that says whether a pupil took help.

use crate::io::rows::{YesOrNo, yes_or_no};
use crate::text::fold;

/// What the page writes, without `a` and `the` in front.
const KINDS: [&str; 9] = [
    "hint",
    "hints",
    "coach",
    "counts",
    "way back to a fatal move",
    "show the rest",
    "link",
    "another player's moves",
    "not recorded",
];

/// Whether help was taken. It is `None` if the cell is no known yes, no or list of kinds of help.
pub fn says_helped(cell: &str) -> Option<bool> {
    match yes_or_no(cell) {
        YesOrNo::Yes => Some(true),
        YesOrNo::No => Some(false),
        YesOrNo::Other => fold(cell).split([',', ';']).all(is_kind_of_help).then_some(true),
    }
}

fn is_kind_of_help(text: &str) -> bool {
    let text = text.trim();
    KINDS.contains(&text.strip_prefix("a ").or(text.strip_prefix("the ")).unwrap_or(text))
}
