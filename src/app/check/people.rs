//! Telling one person from another, by the cells that name them and by their e-mail addresses.

use super::flags::flag_with_columns;
use crate::text::{changes_in_a_spreadsheet, fold, is_blank, quoted};

/// A text that is equal for two rows if their cells name the same person.
pub fn person_key<'a>(cells: impl IntoIterator<Item = &'a String>) -> String {
    cells.into_iter().map(|cell| name_key(cell) + "\0").collect()
}

/// Whether a later cell says the same as an earlier one. An empty cell repeats the earlier one.
pub fn cells_agree(earlier: &str, later: &str) -> bool {
    later.is_empty() || earlier == later || name_key(earlier) == name_key(later)
}

/// A name is the same however its case, accents, spaces and full stops were typed, and whether or
/// not an apostrophe guards it.
fn name_key(name: &str) -> String {
    let name = fold(name.trim_start_matches('\''));
    let mut key = String::new();
    for word in name.split(|character: char| is_blank(character) || character.is_control()) {
        let word = word.trim_end_matches('.');
        if !word.is_empty() {
            key.push_str(word);
            key.push(' ');
        }
    }
    key
}

/// The cell without the apostrophe that keeps a spreadsheet from taking it for a formula, a number
/// or a date. Plain words need no such guard, so the apostrophe of `'t Hooft` stays.
#[inline]
pub fn unguarded(cell: &str) -> &str {
    let Some(rest) = cell.strip_prefix('\'') else { return cell };
    let is_plain_words = rest.starts_with(char::is_alphabetic)
        && !rest.contains(char::is_numeric)
        && !changes_in_a_spreadsheet(rest);
    if is_plain_words { cell } else { rest }
}

pub fn is_address(cell: &str) -> bool {
    let Some((user, domain)) = cell.split_once('@') else { return false };
    !user.is_empty() && domain.contains('.') && !cell.contains(' ')
}

/// Two rows of one name hold different addresses in the same column of addresses.
pub struct TwoAddresses {
    /// Counts only the columns of addresses.
    pub index: usize,
    earlier: String,
    later: String,
}

/// Adds the addresses of a later row to those that are `known` for its name. An empty one is unknown.
pub fn merge_addresses(known: &mut Vec<String>, later: &[String]) -> Result<(), TwoAddresses> {
    if known.len() < later.len() {
        known.resize(later.len(), String::new());
    }
    for (index, (earlier, later)) in known.iter_mut().zip(later).enumerate() {
        if earlier.is_empty() {
            earlier.clone_from(later);
        } else if !later.is_empty() && earlier != later && fold(earlier) != fold(later) {
            return Err(TwoAddresses { index, earlier: earlier.clone(), later: later.clone() });
        }
    }
    Ok(())
}

impl TwoAddresses {
    /// The `flag` with these `headers` would tell the two rows apart.
    pub fn message(&self, name: &[String], flag: &str, headers: &[String]) -> String {
        format!(
            "{} has two e-mail addresses, {} and {}; if they are two people, give {}, \
             and if not, correct one address",
            quoted(&name.join(", ")),
            quoted(&self.earlier),
            quoted(&self.later),
            flag_with_columns(flag, headers)
        )
    }
}
