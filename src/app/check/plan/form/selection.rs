//! The columns of a form that the values of `--column` ask for.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::challenge::ChallengeSet;
use crate::app::check::pattern::ColumnPattern;
use crate::app::check::plan::table::no_such_column;
use crate::app::check::plan::wording::Wording;
use crate::app::check::title::Title;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::Header;

/// For each column that is asked for, the places of the challenges that it could answer.
pub type Selection = BTreeMap<usize, Vec<usize>>;

/// A `value` is a header, or a header with `=` and its challenge, or a pattern.
pub fn select(header: &Header, set: &ChallengeSet, value: &str) -> Result<Selection, Diagnostic> {
    // A header may itself hold a `=` or a `#`, so the whole value is tried first.
    if let Some(column) = header.find(value)? {
        return Ok([(column, Title::new(header.row.cell(column)).challenges(set))].into());
    }
    if let Some((name, challenge)) = value.rsplit_once('=')
        && let Some(challenge) = set.position(challenge)
        && let Some(column) = header.find(name)?
    {
        return Ok([(column, vec![challenge])].into());
    }
    let fitting = ColumnPattern::new(value).map(|pattern| fitting(header, set, &pattern));
    fitting.filter(|columns| !columns.is_empty()).ok_or_else(|| no_such_column(header, value))
}

/// `Q#` is in `Q1 [Feedback]` too, but beside `Q1` it means `Q1`. It then means no other column
/// that is worded as `Q1 [Feedback]` is, either.
fn fitting(header: &Header, set: &ChallengeSet, pattern: &ColumnPattern) -> Selection {
    let mut fits = Vec::new();
    for column in 0..header.keys.len() {
        let challenges = pattern.challenges_in(set, &header.row.value(column));
        if !challenges.is_empty() {
            let wording = Wording::new(&Title::new(header.row.cell(column)).words());
            fits.push((column, challenges, wording));
        }
    }
    fits.sort_by_key(|(column, ..)| header.keys[*column].len());

    let mut shortest: BTreeMap<&[usize], &Wording> = BTreeMap::new();
    let mut longer_columns = BTreeSet::new();
    let mut longer_wordings = BTreeSet::new();
    for (column, challenges, wording) in &fits {
        let shortest = shortest.entry(challenges).or_insert(wording);
        if wording.extends(shortest) {
            longer_columns.insert(column);
            longer_wordings.extend(Some(&wording.words).filter(|&words| *words != shortest.words));
        }
    }
    let meant = fits.iter().filter(|(column, _, wording)| {
        !longer_columns.contains(column) && !longer_wordings.contains(&wording.words)
    });
    meant.map(|(column, challenges, _)| (*column, challenges.clone())).collect()
}
