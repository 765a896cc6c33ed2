//! A form's table: a row for each pupil, and a column for each challenge.

use std::collections::BTreeMap;

use crate::app::challenge::ChallengeSet;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::Header;
use crate::text::quoted;

/// For each challenge by its place in the set, the one of the `candidates` that names it.
pub fn columns_by_challenge(
    header: &Header,
    set: &ChallengeSet,
    candidates: impl Iterator<Item = usize>,
) -> Result<BTreeMap<usize, usize>, Diagnostic> {
    let mut found = BTreeMap::new();
    for column in candidates {
        let Some(challenge) = set.position(&header.row.value(column)) else { continue };
        if let Some(first) = found.insert(challenge, column) {
            let (both, name) =
                (header.list([first, column]), quoted(&set.challenges[challenge].name));
            let message = format!(
                "the columns {both} both name challenge {name}; rename, delete or --keep one"
            );
            return Err(header.fault(column, &message));
        }
    }
    if found.is_empty() {
        let all = header.list(0..header.keys.len());
        let message = format!(
            "the header has no column `challenge`, and none of {all} names a challenge, as `Q3` would"
        );
        return Err(header.fault(0, &message));
    }
    Ok(found)
}
