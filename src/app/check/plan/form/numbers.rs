//! Which challenge a header names, where it has several numbers.
//!
//! If the answers under `(2 marks) Challenge 1` solve challenge 1 and not 2, its second number
//! names the challenge. So then does that of `(1 mark) Challenge 3`, even if nobody solved it.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::{Candidate, Sheet};
use crate::app::check::title::Title;
use crate::text::fold;

/// The word before each number of a header. Headers with the same layout number things alike.
type Layout = Vec<String>;

fn layout_of(title: &Title) -> Layout {
    title.numbers().map(|number| fold(title.label(number)).into_owned()).collect()
}

/// Leaves each candidate the challenges that the answers allow. It keeps several if the answers
/// show nothing, or if they contradict one another.
pub fn let_answers_decide(sheet: &Sheet, candidates: &mut [Candidate]) {
    let has_choice = |candidate: &Candidate| {
        candidate.column.title.numbers().count() > 1
            && !candidate.challenges.is_empty()
            && sheet.set.position(candidate.column.title.text).is_none()
    };
    // For each layout, which of its numbers, from the first on, name a challenge in some header.
    let mut naming: BTreeMap<Layout, BTreeSet<usize>> = BTreeMap::new();
    for candidate in candidates.iter().filter(|candidate| has_choice(candidate)) {
        let title = &candidate.column.title;
        let numbers = title.numbers().enumerate();
        let names = numbers.filter(|&(_, number)| sheet.set.position(title.word(number)).is_some());
        naming.entry(layout_of(title)).or_default().extend(names.map(|(order, _)| order));
    }

    // For each layout, whether its first, second or later number may be the challenge's.
    let mut allowed: BTreeMap<Layout, Vec<bool>> = BTreeMap::new();
    for candidate in candidates.iter().filter(|candidate| has_choice(candidate)) {
        let Candidate { column, challenges } = candidate;
        let layout = layout_of(&column.title);
        // Reading the answers is slow, and is not needed for `5501: Challenge 1` and its like.
        if !column.holds_moves() || naming[&layout].len() == 1 {
            continue;
        }
        let [solved] = sheet.solved_in(column, challenges)[..] else { continue };
        let all = vec![true; layout.len()];
        let of_layout = allowed.entry(layout).or_insert(all);
        for (is_allowed, number) in of_layout.iter_mut().zip(column.title.numbers()) {
            *is_allowed &= sheet.set.position(column.title.word(number)) == Some(solved);
        }
    }

    for candidate in candidates.iter_mut().filter(|candidate| has_choice(candidate)) {
        let title = &candidate.column.title;
        let Some(allowed) = allowed.get(&layout_of(title)) else { continue };
        if allowed.contains(&true) {
            let numbers = title.numbers().zip(allowed).filter(|(_, is_allowed)| **is_allowed);
            let named = title.challenges_at(numbers.map(|(number, _)| number), sheet.set);
            candidate.challenges.retain(|challenge| named.contains(challenge));
        }
    }
}
