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
    /// The first change in any other cell, which may be a name under a header that we do not know.
    other_change: Option<Diagnostic>,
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
            other_change: None,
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
        if self.other_change.is_none() {
            self.other_change = self.find_other_change(row);
        }
        self.joined.is_helped |= attempt.is_helped;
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
        if self.is_empty() {
            return Ok(());
        }
        if let Some(error) = self.change_of_name {
            return Err(error.into());
        }
        if let Some(note) = self.other_change {
            listener.remark(Remark::Note(note));
        }
        listener.attempt(&self.joined)
    }

    /// Looks at the challenge, the kept cells, the e-mail addresses and the `name`. A name that
    /// follows rows without one is a change too, since nothing says whose those rows are.
    fn find_change_of_name(&self, row: &Row) -> Option<Diagnostic> {
        let table = self.table?;
        let naming = table.kept.iter().chain(&table.addresses).chain(&table.name).copied();
        let mut columns = table.challenge_column().into_iter().chain(naming);
        let changed = columns.find(|&column| self.has_changed(row, column))?;
        let message =
            format!("{JOINED}, but this cell changes; --by with its column makes one for each");
        Some(row.diagnostic(self.file, row.span(changed), &message))
    }

    /// A cell that only numbers the moves is no change.
    fn find_other_change(&self, row: &Row) -> Option<Diagnostic> {
        let move_number = self.joined.sequence.given + 1;
        let is_move_number = |column: usize| {
            row.cell(column).trim_matches(['#', '.', ')']).parse() == Ok(move_number)
        };
        let beside = self.table?.beside_moves.iter().copied();
        let mut columns = beside.take_while(|&column| column < row.cells.len());
        let changed =
            columns.find(|&column| self.has_changed(row, column) && !is_move_number(column))?;
        let message = format!("{JOINED}; --by with this column makes one for each");
        Some(row.diagnostic(self.file, row.span(changed), &message))
    }

    fn has_changed(&self, row: &Row, column: usize) -> bool {
        let first_row = self.first_row.as_ref();
        first_row.is_some_and(|first| !cells_agree(&first.value(column), &row.value(column)))
    }
}
