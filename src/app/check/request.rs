//! What is asked of a move file.

use super::columns;
use crate::app::challenge::ChallengeSet;
use crate::io::rows::key;

/// An item of `keep` or `by` may list several columns, with commas.
#[derive(Clone, Default)]
pub struct Request<'a> {
    /// The column of moves.
    pub column: Option<String>,
    /// Columns whose cells go with each attempt.
    pub keep: Vec<String>,
    /// Columns, kept too, that are the same in all the rows of one attempt.
    pub by: Vec<String>,
    /// If there is a set, each attempt names its challenge, and that is its first kept cell.
    pub challenges: Option<&'a ChallengeSet>,
    /// Moves that the attempts go on from, so that numbered columns may start after them.
    pub moves_before: usize,
}

impl Request<'_> {
    /// The columns that are asked for by name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let named = self.column.iter().chain(&self.keep).chain(&self.by).map(String::as_str);
        self.challenges.map(|_| "challenge").into_iter().chain(named)
    }

    pub fn is_header(&self, keys: &[String]) -> bool {
        if let Some(column) = &self.column {
            return keys.contains(&key(column));
        }
        let mut asked = self.names().flat_map(|list| list.split(',').chain([list])).map(key);
        // A title may well have one number in it.
        let names_challenges =
            |set: &ChallengeSet| keys.iter().filter_map(|it| set.position(it)).nth(1).is_some();
        columns::is_header(keys)
            || asked.any(|name| !name.is_empty() && keys.contains(&name))
            || self.challenges.is_some_and(names_challenges)
    }
}
