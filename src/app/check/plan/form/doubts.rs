//! The ways in which a form can have more than one reading. Each of them is a stop.

use std::collections::BTreeSet;

use super::as_list::flags_for_lists;
use super::contenders::ByChallenge;
use super::reading::{Reading, flags_for};
use super::sheet::{Candidate, Sheet};
use super::ways_out::{choices_among, flags_around, flags_for_unnamed, flags_in_order};
use crate::app::check::plan::column::Column;
use crate::app::check::plan::contents::Contents;
use crate::app::check::plan::stop::{MOST_READINGS, doubt_about, stop};
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::Header;

pub fn names_no_challenge(header: &Header) -> Diagnostic {
    let message = format!(
        "the header has no column `challenge`, and names no challenge as `Q3` would; \
         its columns are {}",
        header.list(0..header.keys.len())
    );
    header.fault(0, &message)
}

/// Stops if the answers may be in one of the `candidates` whose header names no challenge.
pub fn refuse_unnamed_answers<'a>(
    sheet: &Sheet,
    contenders: &ByChallenge<'a>,
    candidates: &[Candidate<'a>],
) -> Result<(), Failure> {
    let named = choices_among(contenders);
    let mut with_moves = named.iter().filter(|choice| choice.column.holds_moves());
    let may_all_be_keys =
        with_moves.all(|choice| sheet.may_be_key(choice.column, choice.challenge));
    // The challenges whose answers may still be missing.
    let mut open: Vec<usize> = (0..sheet.set.challenges.len()).collect();
    open.retain(|challenge| may_all_be_keys || !contenders.contains_key(challenge));

    // `Q1` is the question itself, and so heads its answers. `Answer 1` or `Key 1` may not.
    let says_key = named.iter().any(|choice| choice.column.wording.says_key);
    let says_answer = named.iter().any(|choice| choice.column.wording.says_answer);
    let could_be_meant = |column: &&Column| {
        if sheet.request.names_the_reading() {
            true
        } else if column.holds_moves() {
            !open.is_empty() || column.contents == Contents::Moves && column.wording.says_answer
        } else if column.suggests_answers() {
            !open.is_empty() && (says_key || says_answer || named.is_empty())
        } else {
            column.is_open() && may_all_be_keys && says_key
        }
    };
    let unnamed = candidates.iter().filter(|candidate| candidate.challenges.is_empty());
    let doubtful: Vec<&Column> = unnamed.map(|other| other.column).filter(could_be_meant).collect();
    let doubt = match doubtful.first() {
        _ if named.is_empty() => names_no_challenge(sheet.header),
        Some(first) => {
            let message = format!(
                "the column {} may hold answers, but names no challenge of the set",
                sheet.header.list([first.index])
            );
            doubt_about(sheet.header, &[first.index], &message)
        }
        None => return Ok(()),
    };

    let of_first_challenge = named.chunk_by(|one, next| one.challenge == next.challenge).next();
    let as_named = flags_around(sheet, of_first_challenge.unwrap_or_default(), &named);
    let as_lists = flags_for_lists(sheet);
    // A column with solutions to several challenges belongs to a list, and needs no guesses.
    let all: Vec<usize> = (0..sheet.set.challenges.len()).collect();
    let solves_several = |column: &&Column| sheet.solved_in(column, &all).len() > 1;
    let is_list = !as_lists.is_empty() && doubtful.iter().take(MOST_READINGS).any(solves_several);
    let as_guessed =
        if is_list { Vec::new() } else { flags_for_unnamed(sheet, &doubtful, &named, &open) };
    Err(stop(doubt, [as_named, as_lists, as_guessed].concat()))
}

/// Stops unless each challenge has one column, and each of those columns one challenge.
pub fn only_reading(sheet: &Sheet, contenders: &ByChallenge) -> Result<Reading, Failure> {
    let mut reading = Reading::new();
    for (&challenge, group) in contenders {
        let columns: Vec<usize> = group.iter().map(|candidate| candidate.column.index).collect();
        let undecided = group.iter().find(|candidate| candidate.challenges.len() > 1);
        let are_empty =
            group.iter().all(|candidate| candidate.column.contents == Contents::Nothing);
        let doubt = if let Some(Candidate { column, challenges }) = undecided {
            let names: Vec<String> = challenges.iter().map(|&place| sheet.name_of(place)).collect();
            let message = format!(
                "this header could name challenge {}, and the answers do not show which",
                names.join(" or ")
            );
            doubt_about(sheet.header, &[column.index], &message)
        } else if group.len() > 1 && !are_empty {
            let message = format!(
                "the columns {} {} name challenge {}, and each could hold the answers",
                sheet.header.list(columns.clone()),
                if group.len() == 2 { "both" } else { "all" },
                sheet.name_of(challenge)
            );
            doubt_about(sheet.header, &columns, &message)
        } else {
            // Among empty columns, the choice changes no mark.
            reading.insert(challenge, columns[0]);
            continue;
        };
        let choices = choices_among(contenders);
        // The readings of the columns in doubt come first.
        let mut seeds = choices.clone();
        seeds.sort_by_key(|choice| columns.binary_search(&choice.column.index).is_err());
        let ways_out = flags_around(sheet, &seeds, &choices);
        return Err(stop(doubt, flags_in_order(sheet, &choices).into_iter().chain(ways_out)));
    }
    Ok(reading)
}

/// Beside `Q1` and `Q2`, a column of words headed `Room 3` may or may not answer challenge 3.
pub fn refuse_lone_text(sheet: &Sheet, reading: &Reading) -> Result<(), Failure> {
    let with_moves = reading.iter().filter(|&(_, &index)| sheet.columns[index].holds_moves());
    let labels: BTreeSet<String> = with_moves
        .flat_map(|(&challenge, &index)| sheet.labels_of(&sheet.columns[index], challenge))
        .collect();
    let is_lone_text = |&(&challenge, &index): &(&usize, &usize)| {
        let column = &sheet.columns[index];
        column.contents == Contents::Text
            && !column.suggests_answers()
            && labels.len() == 1
            && labels.is_disjoint(&sheet.labels_of(column, challenge))
    };
    let Some((&challenge, &column)) = reading.iter().find(is_lone_text) else { return Ok(()) };
    let without_texts = reading.iter().filter(|question| !is_lone_text(question));
    let without_texts: Reading = without_texts.map(|(&place, &index)| (place, index)).collect();
    let message = format!(
        "this column holds no moves, and may or may not be the answers to challenge {}",
        sheet.name_of(challenge)
    );
    let flags =
        [&without_texts, reading].map(|reading| flags_for(sheet.header, sheet.set, reading));
    Err(stop(sheet.header.fault(column, &message), flags.into_iter().flatten()))
}
