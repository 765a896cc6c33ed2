//! Rows of one move each, which may make one attempt together.

use super::attempt::{Attempt, Listener, Remark};
use crate::app::check::people::cells_agree;
use crate::app::check::plan::Table;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::Row;

/// After this many rows it is settled that they are one attempt, which bounds the memory.
const SETTLED_AFTER: usize = 10_000;
const JOINED: &str = "the rows hold one move each, and are read as one sequence";

/// Holds such rows back, both apart and joined, until it is known which they are.
pub struct SingleMoves<'a> {
    file: &'a str,
    table: Option<&'a Table>,
    first_row: Option<Row>,
    apart: Vec<Attempt>,
    joined: Attempt,
    /// The first row with another name than the first row's. It is an error if the rows are joined.
    change_of_name: Option<Diagnostic>,
}

impl<'a> SingleMoves<'a> {
    pub fn new(file: &'a str, table: Option<&'a Table>) -> Self {
        Self {
            file,
            table,
            first_row: None,
            apart: Vec::new(),
            joined: Attempt::default(),
            change_of_name: None,
        }
    }

    /// Adds a row, with the attempt that it would be by itself.
    pub fn add(&mut self, row: &Row, attempt: &Attempt) {
        if self.first_row.is_none() {
            self.first_row = Some(row.clone());
            self.joined = attempt.clone();
            self.joined.sequence.clear();
        }
        if self.change_of_name.is_none() {
            self.change_of_name = self.find_change_of_name(row);
        }
        match &attempt.sequence.fault {
            // A row that cannot be read counts as one move, however many words it has.
            Some(fault) => self.joined.sequence.push(Err(fault.clone())),
            None => self.joined.sequence.append(&attempt.sequence),
        }
        if !self.is_settled() {
            self.apart.push(attempt.clone());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.apart.is_empty()
    }

    pub fn is_settled(&self) -> bool {
        self.apart.len() == SETTLED_AFTER
    }

    pub fn has_readable_move(&self) -> bool {
        self.apart.iter().any(|attempt| attempt.sequence.fault.is_none())
    }

    /// Gives each row as an attempt of its own.
    pub fn give_apart(self, listener: &mut dyn Listener) -> Result<(), Failure> {
        self.apart.iter().try_for_each(|attempt| listener.attempt(attempt))
    }

    /// Gives all the rows as one attempt.
    pub fn give_joined(self, listener: &mut dyn Listener) -> Result<(), Failure> {
        let Some(first_row) = &self.first_row else { return Ok(()) };
        if let Some(error) = self.change_of_name {
            return Err(error.into());
        }
        // Words beside the moves may be people's names under a header that we do not know.
        let has_words = |column: &&usize| first_row.cell(**column).contains(char::is_alphabetic);
        if self.apart.len() > 1
            && let Some(table) = self.table
            && let Some(&column) = table.beside_moves.iter().find(has_words)
        {
            let message = format!("{JOINED}; --by with this column makes one for each");
            let note = first_row.diagnostic(self.file, first_row.span(column), &message);
            listener.remark(Remark::Note(note));
        }
        listener.attempt(&self.joined)
    }

    /// Compares the challenge, the kept cells and the `name` with those of the first row.
    fn find_change_of_name(&self, row: &Row) -> Option<Diagnostic> {
        let table = self.table?;
        let first_row = self.first_row.as_ref()?;
        let kept = table.kept.iter().copied();
        let mut columns = table.challenge_column().into_iter().chain(kept).chain(table.name);
        let changed =
            columns.find(|&column| !cells_agree(&first_row.value(column), &row.value(column)))?;
        let message =
            format!("{JOINED}, but this cell changes; --by with its column makes one for each");
        Some(row.diagnostic(self.file, row.span(changed), &message))
    }
}
