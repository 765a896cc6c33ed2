//! Reading one row into an attempt.

use super::attempt::{Attempt, Listener, Remark};
use super::cells;
use super::moves::MoveReader;
use crate::app::check::plan::{MoveColumns, Plan, Question, Table};
use crate::app::check::request::Request;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::{Role, Row};
use crate::limits::{StepCounter, Watch};
use crate::notation::{Fault, Likeness, Sequence, likeness, parse_landings, parse_sequence};

/// Where in a row its moves are.
#[derive(Clone, Copy)]
pub enum Moves<'a> {
    WholeRow,
    /// The whole row but for the number that opens it.
    AfterNumber,
    In(&'a MoveColumns),
}

/// What is left to do for a row that has been begun.
#[derive(PartialEq, Eq)]
pub enum Begun {
    /// Its kept cells are in the attempt, and its moves are still to be read.
    Data,
    /// It was blank, a title, a header or a comment, and has been dealt with.
    Finished,
}

/// For each row: begin it, read its moves, and then give the attempt or join it to others.
pub struct RowReader<'a> {
    /// The attempt that was read last. Each row is read into it, which saves allocating one.
    pub attempt: Attempt,
    pub listener: &'a mut dyn Listener,
    pub table: Option<&'a Table>,
    pub board: &'a Board,
    pub request: &'a Request<'a>,
    file: &'a str,
    plan: &'a Plan,
    expects_landings: bool,
    move_reader: MoveReader<'a>,
    steps: StepCounter<'a>,
}

impl<'a> RowReader<'a> {
    pub fn new(
        file: &'a str,
        plan: &'a Plan,
        board: &'a Board,
        request: &'a Request<'a>,
        watch: &'a Watch,
        listener: &'a mut dyn Listener,
    ) -> Self {
        let headings = plan.headings();
        let kept = vec![String::new(); headings.kept.len()];
        let addresses = if request.merges_by_name() {
            vec![String::new(); headings.addresses.len()]
        } else {
            Vec::new()
        };
        let expects_landings = plan.expects_landings();
        let parser = if expects_landings { parse_landings } else { parse_sequence };
        Self {
            attempt: Attempt { kept, addresses, ..Attempt::default() },
            listener,
            table: plan.table(),
            file,
            plan,
            board,
            request,
            expects_landings,
            move_reader: MoveReader::new(board, parser),
            steps: watch.step_counter(),
        }
    }

    /// Begins the next row, whatever its role, and says whether it has moves still to be read.
    #[inline]
    pub fn begin_row(&mut self, row: &Row) -> Result<Begun, Failure> {
        self.steps.step()?;
        self.attempt.row_number += 1;
        self.attempt.line = row.line;
        if row.role == Role::Title && self.is_attempt_above_header(row) {
            self.read_moves(row, Moves::WholeRow, None)?;
            self.give_attempt()?;
            return Ok(Begun::Finished);
        }
        if let Some(note) = row.note(self.file) {
            self.listener.remark(Remark::Note(note));
        }
        if row.role != Role::Data {
            return Ok(Begun::Finished);
        }
        self.read_cells_beside_moves(row)?;
        Ok(Begun::Data)
    }

    #[inline]
    fn read_cells_beside_moves(&mut self, row: &Row) -> Result<(), Diagnostic> {
        if let Some(table) = self.table {
            cells::require_values(table, self.file, row)?;
            cells::refuse_unnamed_moves(table, self.board, self.file, row)?;
            let repeating = self.plan.repeating_columns();
            self.note_repeated_cells(row, repeating);
            cells::copy_cells(table, row, repeating, &mut self.attempt);
            self.attempt.is_helped = cells::is_helped(table, self.file, row)?;
        }
        Ok(())
    }

    /// Reads the moves of a row that holds one attempt or a part of one, and finds its challenge.
    #[inline]
    pub fn read_attempt(&mut self, row: &Row, moves: Moves) -> Result<(), Diagnostic> {
        let mut fault = self.misplaced_separator(row);
        if let Some(set) = self.request.set
            && let Some(column) = self.table.and_then(Table::challenge_column)
        {
            let name = &self.attempt.challenge_name;
            self.attempt.challenge = cells::find_challenge(set, name, self.file, row, column)?;
            if self.attempt.challenge.is_none() {
                fault = fault.or(Some(cells::unknown_challenge(name, row, column)));
            }
        }
        self.read_moves(row, moves, fault)
    }

    /// Reads a row's answer to one `question` of a form, whose challenge has this `name`.
    pub fn read_answer(
        &mut self,
        row: &Row,
        question: Question,
        name: &str,
    ) -> Result<(), Diagnostic> {
        self.attempt.challenge = Some(question.challenge);
        name.clone_into(&mut self.attempt.challenge_name);
        let fault = self.misplaced_separator(row);
        self.read_moves(row, Moves::In(&MoveColumns::Text(question.column)), fault)
    }

    #[inline]
    pub fn give_attempt(&mut self) -> Result<(), Failure> {
        self.listener.attempt(&self.attempt)
    }

    /// A title that holds moves is judged, unless it lacks columns that the flags ask for.
    fn is_attempt_above_header(&self, title: &Row) -> bool {
        !self.request.asks_for_columns() && likeness(self.board, &title.text) != Likeness::None
    }

    fn note_repeated_cells(&mut self, row: &Row, repeating: &[usize]) {
        for &column in repeating {
            if row.span(column).is_empty() {
                let message = "this cell is empty, so it is taken to be the same as the one above";
                let note = row.diagnostic(self.file, row.span(column), message);
                self.listener.remark(Remark::Note(note));
            }
        }
    }

    #[inline]
    fn misplaced_separator(&self, row: &Row) -> Option<Fault> {
        cells::misplaced_separator(self.table?, self.board, row)
    }

    /// If there is a `fault_of_row`, the moves are counted, but none of them will be judged.
    #[inline]
    fn read_moves(
        &mut self,
        row: &Row,
        moves: Moves,
        fault_of_row: Option<Fault>,
    ) -> Result<(), Diagnostic> {
        let sequence = &mut self.attempt.sequence;
        sequence.clear();
        match moves {
            Moves::WholeRow => self.move_reader.read_text(row, 0..row.text.len(), sequence),
            Moves::AfterNumber => {
                let rest =
                    row.text.trim_start().trim_start_matches(|digit: char| digit.is_ascii_digit());
                let start = row.text.len() - rest.len();
                self.move_reader.read_text(row, start..row.text.len(), sequence);
            }
            Moves::In(columns) => self.move_reader.read_columns(row, columns, sequence),
        }
        // An error value is no move, so it needs looking for only where the moves have a fault.
        if sequence.fault.is_some() {
            let columns = match moves {
                Moves::In(columns) => columns.all(),
                // A line of text has no columns.
                _ if row.is_delimited => Vec::new(),
                _ => (0..row.cells.len()).collect(),
            };
            columns
                .into_iter()
                .try_for_each(|column| row.require_sound_value(self.file, column))?;
        }
        if let Some(fault) = fault_of_row {
            *sequence = Sequence::unreadable(fault, sequence.given);
        }
        if let Some(fault) = &mut sequence.fault {
            fault.line = Some(row.line_at(fault.span.start));
            let diagnostic = row.diagnostic(self.file, fault.span.clone(), &fault.message);
            // An answer to no challenge leaves no mark to show that it could not be read.
            let is_unmarked = self.request.wants_marks
                && self.request.set.is_some()
                && self.attempt.challenge.is_none();
            self.listener.remark(if is_unmarked {
                Remark::Warning(diagnostic.to_string())
            } else {
                Remark::Unreadable(diagnostic)
            });
        } else if sequence.has_landings() && !self.expects_landings {
            self.listener.remark(Remark::BarePoints);
        }
        Ok(())
    }
}
