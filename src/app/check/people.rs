//! Telling one person from another by the cells that name them.

use crate::text::{fold, is_blank};

/// A text that is equal for two rows if their cells name the same person.
pub fn person_key<'a>(cells: impl IntoIterator<Item = &'a String>) -> String {
    cells.into_iter().map(|cell| name_key(cell) + "\0").collect()
}

/// Whether a later cell says the same as an earlier one. An empty cell repeats the earlier one.
pub fn cells_agree(earlier: &str, later: &str) -> bool {
    later.is_empty() || earlier == later || name_key(earlier) == name_key(later)
}

/// A name is the same however its case, accents, spaces and full stops were typed.
fn name_key(name: &str) -> String {
    let mut key = String::new();
    for word in fold(name).split(|character: char| is_blank(character) || character.is_control()) {
        let word = word.trim_end_matches('.');
        if !word.is_empty() {
            key.push_str(word);
            key.push(' ');
        }
    }
    key
}
