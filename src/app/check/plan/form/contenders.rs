//! Which of the columns that name a challenge could hold its answers.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::{Candidate, Sheet};
use crate::app::check::plan::column::Column;
use crate::app::check::plan::contents::Contents;

/// Candidates by the place of a challenge that they could name.
pub type ByChallenge<'a> = BTreeMap<usize, Vec<&'a Candidate<'a>>>;

pub fn by_challenge<'a>(candidates: &'a [Candidate<'a>]) -> ByChallenge<'a> {
    let mut groups = ByChallenge::new();
    for candidate in candidates {
        for &challenge in &candidate.challenges {
            groups.entry(challenge).or_default().push(candidate);
        }
    }
    groups
}

/// The columns that could hold each challenge's answers. A challenge with none is left out.
pub fn find_contenders<'a>(sheet: &Sheet, named: &ByChallenge<'a>) -> ByChallenge<'a> {
    // If `Q1` holds moves, `Q2` is meant for answers too, whatever it holds.
    let with_moves = named.values().flatten().filter(|candidate| candidate.column.holds_moves());
    let wordings: BTreeSet<_> =
        with_moves.map(|candidate| &candidate.column.wording.words).collect();
    let is_worded_so = |column: &Column| wordings.contains(&column.wording.words);

    let mut contenders = ByChallenge::new();
    for (&challenge, group) in named {
        let is_likely = |column: &Column| {
            column.suggests_answers() || is_worded_so(column) && column.contents != Contents::Figure
        };
        let mut found = those(group, is_likely);
        if found.is_empty() {
            found = those(group, is_worded_so);
        }
        if found.is_empty() {
            found = without_empty_extensions(those(group, |column| column.is_open()));
        }
        if sheet.request.names_the_reading() && group.len() == 1 {
            found.clone_from(group);
        }
        if !found.is_empty() {
            contenders.insert(challenge, found);
        }
    }
    add_rivals_of_keys(sheet, named, &mut contenders);
    contenders
}

fn those<'a>(
    group: &[&'a Candidate<'a>],
    test: impl Fn(&Column) -> bool,
) -> Vec<&'a Candidate<'a>> {
    group.iter().copied().filter(|candidate| test(candidate.column)).collect()
}

/// Beside `Q1`, an empty `Q1 [Kommentar]` is about the answers, in whatever language.
fn without_empty_extensions<'a>(group: Vec<&'a Candidate<'a>>) -> Vec<&'a Candidate<'a>> {
    let columns = group.iter().map(|candidate| candidate.column);
    let Some(shortest) = columns.min_by_key(|column| column.title.text.len()) else { return group };
    those(&group, |column| {
        column.contents != Contents::Nothing || !column.wording.extends(&shortest.wording)
    })
}

/// A column that may be a key contends with every other that could stand in for it.
fn add_rivals_of_keys<'a>(
    sheet: &Sheet,
    named: &ByChallenge<'a>,
    contenders: &mut ByChallenge<'a>,
) {
    let mut rivalries = Vec::new();
    let mut unrivalled_wordings = BTreeSet::new();
    for (&challenge, found) in contenders.iter() {
        let [&Candidate { column: only, .. }] = found[..] else { continue };
        let with_rivals = those(&named[&challenge], |other| {
            other.index == only.index || other.could_stand_in_for(only)
        });
        if with_rivals.len() > 1 && sheet.may_be_key(only, challenge) {
            rivalries.push((challenge, only, with_rivals));
        } else if only.holds_moves() {
            unrivalled_wordings.insert(&only.wording.words);
        }
    }
    for (challenge, only, with_rivals) in rivalries {
        // If `Q1` can only be answers, `Q3` is no key, even beside `How hard was question 3?`.
        if only.wording.says_key || !unrivalled_wordings.contains(&only.wording.words) {
            contenders.insert(challenge, with_rivals);
        }
    }
}
