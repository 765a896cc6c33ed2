//! The texts that stand for no answer.

/// What quiz systems write where a pupil wrote nothing.
const PHRASES: [&str; 5] = ["unanswered", "not answered", "no answer", "no response", "blank"];
/// What a script writes for no moves.
const EMPTY_LIST: &str = "[]";

/// Whether the cell is empty, or says that it is, as a dash and `<Unanswered>` do.
pub fn says_no_answer(cell: &str) -> bool {
    // A program may guard a dash by an apostrophe.
    let is_dashes = cell.trim_start_matches('\'').chars().all(|dash| "-–—−".contains(dash));
    let words = cell.trim_matches(['<', '>', '(', ')', '[', ']']);
    is_dashes
        || cell == EMPTY_LIST
        || PHRASES.iter().any(|phrase| words.eq_ignore_ascii_case(phrase))
}
