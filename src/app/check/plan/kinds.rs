//! The kinds of move file.

use super::form::Form;
use super::move_columns::MoveColumns;
use super::table::{Headings, Table};
use crate::app::check::headers::heads_hand_in;
use crate::io::rows::number_in;

/// How the rows of a file make attempts. Columns are numbered from 0.
pub enum Plan {
    /// Text with no header. Each line is an attempt, unless every line holds a single move, in
    /// which case the lines make one attempt together. So do 10,000 such lines in a row at the start,
    /// whatever follows them.
    Lines,

    /// What `solve --format text` prints. Each line is a number and an attempt.
    TextListing,

    /// Each row is an attempt, as in a class list or in the table that `solve` prints.
    ///
    /// ```text
    /// Name,Answer       solution,move_1,move_2
    /// Ann,A-G I-A       1,A-G,I-A
    /// ```
    AttemptPerRow { table: Table, moves: MoveColumns },

    /// A column called `move`, `moves`, `landing` or `landings`, when no flag asks for a column.
    /// Its cells are read as [`Plan::Lines`] are.
    LinesInColumn { table: Table, moves: MoveColumns },

    /// Each row is a move, under `from` and `to`, and the whole file is one attempt.
    OneAttempt { table: Table, moves: MoveColumns },

    /// With `--by`, all the rows that agree in the columns `by` make one attempt.
    ///
    /// ```text
    /// Name,From,To
    /// Ann,A,G
    /// Bo,A,G
    /// Ann,I,A
    /// ```
    RowsByName { table: Table, moves: MoveColumns, by: Vec<usize> },

    /// With `--challenges`, a row for each pupil and a column for each challenge. Each row gives an
    /// attempt for each question.
    ///
    /// ```text
    /// Name,Q1,Q2
    /// Ann,A-I G-A D-G,C-F I-C
    /// ```
    Form { table: Table, form: Form },

    /// A file from one tab of the page, when the files from the other tab are being marked.
    PassOver(Tab),
}

#[derive(Clone, Copy)]
pub enum Tab {
    Play,
    Challenges,
}

/// What a file is for, which decides whether its verdicts are summed up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// `solve` wrote it.
    Listing,
    /// It has named columns beside the moves.
    ClassList,
    /// It has nothing but moves.
    BareMoves,
}

impl Plan {
    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Lines | Self::TextListing | Self::PassOver(_) => None,
            Self::AttemptPerRow { table, .. }
            | Self::LinesInColumn { table, .. }
            | Self::OneAttempt { table, .. }
            | Self::RowsByName { table, .. }
            | Self::Form { table, .. } => Some(table),
        }
    }

    pub fn headings(&self) -> Headings {
        self.table().map(Table::headings).unwrap_or_default()
    }

    /// The header of the column in which the answers to a challenge begin.
    pub fn heading_of_answers(&self, challenge: usize) -> String {
        let Some(table) = self.table() else { return String::new() };
        let Self::Form { form, .. } = self else { return table.heading(table.first_move_column()) };
        let found = form.questions.binary_search_by_key(&challenge, |question| question.challenge);
        found.map(|index| table.heading(form.questions[index].column)).unwrap_or_default()
    }

    pub fn purpose(&self) -> Purpose {
        match (self, self.table()) {
            (Self::TextListing, _) => Purpose::Listing,
            (Self::AttemptPerRow { table, moves }, _)
                if table.header.keys[0] == "solution" && !matches!(moves, MoveColumns::Text(_)) =>
            {
                Purpose::Listing
            }
            (_, Some(table)) if !table.beside_moves.is_empty() => Purpose::ClassList,
            _ => Purpose::BareMoves,
        }
    }

    /// Whether the page saved the file, which then has a row for every attempt of one pupil.
    pub fn is_hand_in(&self) -> bool {
        self.table().is_some_and(|table| heads_hand_in(&table.header.keys))
    }

    /// The columns in which an empty cell repeats the one above. A name is often written once, or
    /// in a merged cell, for all of its rows.
    pub fn repeating_columns(&self) -> &[usize] {
        match self {
            Self::RowsByName { by, .. } => by,
            _ => &[],
        }
    }

    /// Whether the header says that bare points are landings. They are then never read as moves,
    /// and need no note.
    pub fn expects_landings(&self) -> bool {
        match self.table() {
            Some(table) => {
                let heading = table.header.keys.get(table.first_move_column());
                let says_landings = |key: &String| {
                    key.starts_with("landing") || number_in(key, "landing").is_some()
                };
                heading.is_some_and(says_landings)
            }
            None => matches!(self, Self::TextListing),
        }
    }
}
