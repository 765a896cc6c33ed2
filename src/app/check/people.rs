//! Telling one person from another, by the cells that name them and by their e-mail addresses.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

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

/// Two rows of one name each hold an address that the other lacks.
pub struct TwoAddresses {
    /// The place of the later address among the columns of addresses.
    pub index: usize,
    earlier: String,
    later: String,
}

/// Adds the addresses of a later row to those that are `known` for its name. An empty one is unknown.
///
/// The columns are not matched up, since another form may name and order them differently.
pub fn merge_addresses(known: &mut Vec<String>, later: &[String]) -> Result<(), TwoAddresses> {
    if known == later {
        return Ok(());
    }
    let Some(index) = first_missing(later, known) else { return Ok(()) };
    if let Some(known_index) = first_missing(known, later) {
        let earlier = known[known_index].clone();
        return Err(TwoAddresses { index, earlier, later: later[index].clone() });
    }
    later.clone_into(known);
    Ok(())
}

/// The place of the first of the `addresses` that is not among the `others`.
fn first_missing(addresses: &[String], others: &[String]) -> Option<usize> {
    let others: FxHashSet<Cow<str>> = others.iter().map(|other| fold(other)).collect();
    addresses.iter().position(|address| !address.is_empty() && !others.contains(&fold(address)))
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
