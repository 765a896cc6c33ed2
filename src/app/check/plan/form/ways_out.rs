//! The readings to offer when a form has more than one.
//!
//! Nothing here decides a mark. These are suggestions, from which the user chooses.

use std::collections::BTreeSet;

use super::contenders::ByChallenge;
use super::reading::{Reading, flags_for};
use super::sheet::Sheet;
use crate::app::check::plan::column::Column;
use crate::app::check::plan::stop::MOST_READINGS;

/// A column taken for the answers to a challenge.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub challenge: usize,
    pub column: &'a Column<'a>,
}

pub fn choices_among<'a>(contenders: &ByChallenge<'a>) -> Vec<Choice<'a>> {
    let mut choices = Vec::new();
    for (&challenge, group) in contenders {
        choices
            .extend(group.iter().map(|candidate| Choice { challenge, column: candidate.column }));
    }
    choices
}

/// The flags for readings that take in the `unnamed` columns, whose headers name no challenge,
/// beside the `named` choices. The `open` challenges are those that may still lack their answers.
pub fn flags_for_unnamed<'a>(
    sheet: &Sheet,
    unnamed: &[&'a Column<'a>],
    named: &[Choice<'a>],
    open: &[usize],
) -> Vec<String> {
    let mut ways_out = Vec::new();
    // A form whose first question is the pupil's name asks challenge 1 as `Question 2`.
    let columns = named.iter().map(|choice| choice.column).chain(unnamed.iter().copied());
    let columns: BTreeSet<usize> = columns.map(|column| column.index).collect();
    if columns.len() == sheet.set.challenges.len() {
        let in_order: Reading = columns.into_iter().enumerate().collect();
        ways_out.extend(flags_for(sheet.header, sheet.set, &in_order));
    }
    let guesses = choices_for_unnamed(sheet, unnamed, open);
    ways_out.extend(flags_around(sheet, &guesses, &[&guesses[..], named].concat()));
    ways_out
}

/// For columns whose headers name no challenge: the challenges that each one's cells solve, or
/// else the first few of those that are `open`.
fn choices_for_unnamed<'a>(
    sheet: &Sheet,
    unnamed: &[&'a Column<'a>],
    open: &[usize],
) -> Vec<Choice<'a>> {
    let all: Vec<usize> = (0..sheet.set.challenges.len()).collect();
    let mut of_solvers = Vec::new();
    let mut of_others = Vec::new();
    for &column in unnamed.iter().take(MOST_READINGS) {
        let choice = |&challenge: &usize| Choice { challenge, column };
        let solved = sheet.solved_in(column, &all);
        if solved.is_empty() {
            of_others.extend(open.iter().take(MOST_READINGS).map(choice));
        }
        of_solvers.extend(solved.iter().map(choice));
    }
    [of_solvers, of_others].concat()
}

/// For each of the `seeds`, the flags for the reading that has it, and is otherwise made of the
/// `choices` that are most like it. So `Response 1` goes with `Response 2`.
pub fn flags_around(sheet: &Sheet, seeds: &[Choice], choices: &[Choice]) -> Vec<String> {
    let mut readings: Vec<Reading> = Vec::new();
    for seed in seeds.iter().take(MOST_READINGS) {
        let rivals = choices.iter().filter(|choice| choice.challenge == seed.challenge);
        let rivals: Vec<&Column> = rivals.map(|rival| rival.column).take(MOST_READINGS).collect();
        let mut likest_first = choices.to_vec();
        likest_first.sort_by_cached_key(|choice| unlikeness(sheet, seed, &rivals, choice));
        let mut reading = Reading::new();
        let mut taken = BTreeSet::new();
        for Choice { challenge, column } in [*seed].into_iter().chain(likest_first) {
            if !reading.contains_key(&challenge) && taken.insert(column.index) {
                reading.insert(challenge, column.index);
            }
        }
        if !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    readings.iter().filter_map(|reading| flags_for(sheet.header, sheet.set, reading)).collect()
}

/// How much a choice differs from a seed. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unlikeness {
    is_worded_otherwise: bool,
    /// It is worded as one of the columns that the seed was taken instead of.
    is_worded_as_a_rival: bool,
    /// Only one of the two headers says that it heads a key.
    differs_in_saying_key: bool,
    /// Only one of the two columns may be a key.
    differs_in_being_key: bool,
    /// The numbers of their challenges follow different words.
    is_labelled_otherwise: bool,
    lacks_moves: bool,
    different_words: usize,
}

fn unlikeness(sheet: &Sheet, seed: &Choice, rivals: &[&Column], other: &Choice) -> Unlikeness {
    let both = [seed, other];
    let [labels, other_labels] =
        both.map(|choice| sheet.labels_of(choice.column, choice.challenge));
    let [words, other_words] = both.map(|choice| BTreeSet::from_iter(&choice.column.wording.words));
    let [is_key, other_is_key] =
        both.map(|choice| sheet.may_be_key(choice.column, choice.challenge));
    Unlikeness {
        is_worded_otherwise: words != other_words,
        is_worded_as_a_rival: rivals
            .iter()
            .any(|rival| rival.wording.words == other.column.wording.words),
        differs_in_saying_key: seed.column.wording.says_key != other.column.wording.says_key,
        differs_in_being_key: is_key != other_is_key,
        is_labelled_otherwise: labels.is_disjoint(&other_labels),
        lacks_moves: !other.column.holds_moves(),
        different_words: words.symmetric_difference(&other_words).count(),
    }
}

/// The flags for the reading in which the columns, from left to right, answer the challenges in
/// their order. There are none unless each of those is one of the `choices`.
pub fn flags_in_order(sheet: &Sheet, choices: &[Choice]) -> Option<String> {
    let pairs =
        BTreeSet::from_iter(choices.iter().map(|choice| (choice.challenge, choice.column.index)));
    let (challenges, columns): (BTreeSet<usize>, BTreeSet<usize>) = pairs.iter().copied().unzip();
    let reading: Reading = challenges.into_iter().zip(columns.iter().copied()).collect();
    let is_possible = reading.len() == columns.len()
        && reading.iter().all(|(&challenge, &column)| pairs.contains(&(challenge, column)));
    is_possible.then(|| flags_for(sheet.header, sheet.set, &reading))?
}
