//! What is known of a form while its reading is being decided.

use std::collections::BTreeSet;

use crate::app::challenge::ChallengeSet;
use crate::app::check::plan::column::{Column, solves};
use crate::app::check::request::Request;
use crate::board::Board;
use crate::io::rows::{Header, Row};
use crate::notation::parse_sequence;
use crate::text::{fold, quoted};

pub struct Sheet<'a> {
    pub board: &'a Board,
    pub set: &'a ChallengeSet,
    pub request: &'a Request<'a>,
    pub header: &'a Header,
    pub sample: &'a [&'a Row],
    /// All the columns, from left to right.
    pub columns: &'a [Column<'a>],
}

/// A column that may be read, with the places of the challenges that its header could name.
pub struct Candidate<'a> {
    pub column: &'a Column<'a>,
    pub challenges: Vec<usize>,
}

impl Sheet<'_> {
    /// Those of these `challenges` that some cell of the `column` solves.
    pub fn solved_in(&self, column: &Column, challenges: &[usize]) -> Vec<usize> {
        let mut cells: Vec<&str> = self.sample.iter().map(|row| row.cell(column.index)).collect();
        cells.sort_unstable();
        cells.dedup();
        let answers: Vec<_> = cells.iter().map(|cell| parse_sequence(self.board, cell)).collect();
        let is_solved = |&challenge: &usize| {
            let puzzle = &self.set.challenges[challenge].puzzle;
            answers.iter().any(|answer| answer.given == puzzle.length() && solves(puzzle, answer))
        };
        challenges.iter().copied().filter(is_solved).collect()
    }

    pub fn may_be_key(&self, column: &Column, challenge: usize) -> bool {
        column.may_be_key(&self.set.challenges[challenge].puzzle, self.sample)
    }

    /// The words that stand before a challenge's number in a column's header, as `q` does in `Q1`.
    pub fn labels_of(&self, column: &Column, challenge: usize) -> BTreeSet<String> {
        let title = &column.title;
        let names_it = |&number: &usize| self.set.position(title.word(number)) == Some(challenge);
        title.numbers().filter(names_it).map(|number| fold(title.label(number)).into()).collect()
    }

    /// A challenge's name, for a message.
    pub fn name_of(&self, challenge: usize) -> String {
        quoted(&self.set.challenges[challenge].name)
    }
}
