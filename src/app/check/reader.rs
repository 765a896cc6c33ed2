//! Going through a move file row by row.

use super::columns::{Columns, plain};
use super::entry::{Attempt, Entry, ReadError, Take};
use super::grouping::Grouping;
use super::header::{Header, names_in};
use super::json::{cell_text, is_json, read_objects};
use super::line::{HashLine, Line};
use super::request::Request;
use super::row::{Row, RowReader};
use super::survey::{Found, Survey, is_attempt};
use crate::board::Board;
use crate::io::cells::Rows;
use crate::io::input::{InputError, Lines};
use crate::limits::Watch;

/// Hands each entry of the file to `take`, and says whether the file had a header.
pub fn read_move_file<'a, E: ReadError>(
    board: &'a Board,
    rows: &mut Rows,
    request: &'a Request,
    watch: &'a Watch,
    take: Take<'a, E>,
) -> Result<bool, E> {
    let mut reader = Reader {
        survey: Survey { board, request, declared: None },
        moves: RowReader::new(board),
        groups: Grouping::new(take, watch),
        header: None,
        is_wrapped: false,
        attempt: Attempt::default(),
    };
    let outcome = reader.read(rows, watch);
    reader.groups.finish(outcome.is_ok())?;
    outcome
}

struct Reader<'a, E> {
    survey: Survey<'a>,
    moves: RowReader<'a>,
    groups: Grouping<'a, E>,
    header: Option<Header>,
    /// Each row is in quotes, as if it were one cell.
    is_wrapped: bool,
    attempt: Attempt,
}

impl<E: ReadError> Reader<'_, E> {
    fn read(&mut self, rows: &mut Rows, watch: &Watch) -> Result<bool, E> {
        let (mut steps, mut is_surveyed, mut awaited) = (watch.step_counter(), false, None);
        while rows.advance()? {
            steps.step()?;
            let kind = Line::of(&rows.text);
            if !is_surveyed && matches!(kind, Line::Content | Line::HashCell) {
                if is_json(rows) {
                    return self.read_json(rows).map(|()| true);
                }
                (is_surveyed, awaited) = (true, self.survey.find_header::<E>(rows)?);
            }
            if let Some(found) = awaited.take_if(|found| found.line == rows.number) {
                self.adopt(found, rows)?;
                continue;
            }
            match kind {
                Line::Delimiter(delimiter) => self.survey.declared = Some(delimiter),
                Line::Content if let Some(found) = &awaited => self.read_above(found, rows)?,
                // A table of one column has no other way to write an empty answer.
                Line::Blank if rows.text != "\"\"" => {}
                Line::Blank if !self.header.as_ref().is_some_and(Header::is_one_column) => {}
                Line::HashCell if awaited.is_none() && self.is_header(rows, false)? => {}
                Line::Hash | Line::HashCell if awaited.is_some() || self.is_comment(rows)? => {}
                _ => self.read_row(rows)?,
            }
        }
        Ok(self.header.is_some())
    }

    fn note(&mut self, rows: &Rows, column: Option<usize>, message: &str) -> Result<(), E> {
        let span = column.map_or(0..rows.text.len(), |column| rows.span(column));
        (self.groups.take)(Entry::Note(rows.diagnostic(span, message)))
    }

    fn adopt(
        &mut self,
        Found { header, is_wrapped, rival, .. }: Found,
        rows: &mut Rows,
    ) -> Result<(), E> {
        (self.groups.take)(Entry::Header(&header))?;
        let (column, is_inferred) = (header.columns.all()[0], header.is_inferred);
        (self.header, self.is_wrapped) = (Some(header), is_wrapped);
        self.unwrap(rows);
        self.split(rows);
        if is_inferred {
            self.note(rows, Some(column), "the moves are read from this column")?;
        }
        let message = "this column holds moves too, and is not read; --column chooses";
        rival.map_or(Ok(()), |rival| self.note(rows, Some(rival), message))
    }

    /// A line above the header is judged if it holds moves, and is otherwise named as a title.
    fn read_above(&mut self, header: &Found, rows: &mut Rows) -> Result<(), E> {
        rows.join_quoted();
        if rows.line_at(rows.text.len()) >= header.line {
            rows.unsplit();
        }
        let is_one_line = !rows.text.contains('\n');
        let Survey { board, request, .. } = self.survey;
        if is_one_line && !request.names_columns() && is_attempt(board, &rows.text) {
            self.moves.read_line(&rows.text, &mut self.attempt.sequence);
            return self.add_row(rows);
        }
        self.note(rows, None, "this is passed over as a title")
    }

    fn table(&self) -> Option<&Header> {
        self.header.as_ref().filter(|header| !header.is_one_column())
    }

    /// Takes off any quotes that are round the whole row, and says whether there were.
    fn unwrap(&self, rows: &mut Rows) -> bool {
        (self.is_wrapped || self.table().is_none()) && {
            rows.join_quoted();
            rows.unquote()
        }
    }

    fn split(&self, rows: &mut Rows) {
        if let Some(header) = self.table() {
            return rows.split(header.delimiter);
        }
        rows.join_quoted();
        rows.cells.clear();
        rows.cells.push(0..rows.text.len());
    }

    /// Whether a line that opens with `#` is no row.
    fn is_comment(&mut self, rows: &mut Rows) -> Result<bool, E> {
        if self.is_wrapped && self.table().is_some() {
            self.unwrap(rows);
        }
        match HashLine::of(self.survey.board, self.header.as_ref(), rows) {
            HashLine::Row => return Ok(false),
            HashLine::Doubtful => self.note(rows, None, "this is passed over as a comment")?,
            HashLine::Comment => {}
        }
        Ok(true)
    }

    /// Whether the row is a further header, as in files that were joined end to end.
    fn is_header(&mut self, rows: &mut Rows, is_wrapped: bool) -> Result<bool, E> {
        let Survey { request, declared, .. } = self.survey;
        if let Some(header) = self.header.as_ref().filter(|header| header.is_class_list) {
            self.split(rows);
            return Ok(rows.value(0) == header.names[0] && names_in(rows) == header.names);
        }
        let Some(header) = Header::detect(rows, declared, request)? else {
            self.split(rows);
            return Ok(false);
        };
        let plainly = |header: &Header| Vec::from_iter(header.names.iter().map(|it| plain(it)));
        if self.table().is_some_and(|old| plainly(old) != plainly(&header)) {
            self.note(rows, None, "this is read as a new header")?;
        }
        self.adopt(Found { line: rows.number, header, is_wrapped, rival: None }, rows)
            .map(|()| true)
    }

    fn read_row(&mut self, rows: &mut Rows) -> Result<(), E> {
        let is_wrapped = self.unwrap(rows);
        self.split(rows);
        self.gather_answer(rows)?;
        let (row, sequence) =
            (Row { text: &rows.text, cells: &rows.cells }, &mut self.attempt.sequence);
        match &self.header {
            Some(header) => self.moves.read(header, row, sequence),
            None => self.moves.read_line(row.text, sequence),
        }
        let is_empty = sequence.given == 0;
        let is_class_list = self.header.as_ref().is_some_and(|header| header.is_class_list);
        if (sequence.fault.is_some() || is_empty && !is_class_list)
            && self.is_header(rows, is_wrapped)?
        {
            return Ok(());
        }
        let stray =
            self.header.as_ref().filter(|it| is_empty && it.is_inferred).and_then(|header| {
                header.other_columns().find(|&it| self.moves.opens_with_move(&rows.value(it)))
            });
        if stray.is_some() {
            self.note(rows, stray, "the answer is empty, but this cell holds moves")?;
        }
        self.add_row(rows)
    }

    /// Unquoted delimiters in an answer push the later cells to the right.
    fn gather_answer(&mut self, rows: &mut Rows) -> Result<(), E> {
        let Some(Header { columns: Columns::Text(column), names, .. }) = &self.header else {
            return Ok(());
        };
        let (column, width) = (*column, names.len());
        if rows.cells.len() <= width || column + 1 == width {
            return Ok(());
        }
        let later = column + 1..=column + rows.cells.len() - width;
        let spilt = later.take_while(|&it| self.moves.opens_with_move(&rows.value(it))).count();
        rows.cells[column].end = rows.cells[column + spilt].end;
        rows.cells.drain(column + 1..=column + spilt);
        match rows.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            true => self.note(rows, Some(width), "this row has more cells than the header"),
            false => Ok(()),
        }
    }

    /// Hands on the attempt that has been read from the current row.
    fn add_row(&mut self, rows: &Rows) -> Result<(), E> {
        rows.unclosed_quote().map_or(Ok(()), |quote| (self.groups.take)(Entry::Note(quote)))?;
        let Attempt { sequence, kept, line } = &mut self.attempt;
        *line = rows.number;
        if let Some(fault) = &mut sequence.fault {
            fault.line = Some(rows.line_at(fault.span.start));
            (self.groups.take)(Entry::Fault(rows.diagnostic(fault.span.clone(), &fault.message)))?;
        } else if sequence.has_landings() && !self.header.as_ref().is_some_and(names_landings) {
            (self.groups.take)(Entry::BarePoints)?;
        }
        if let Some(header) = &self.header {
            kept.resize(header.kept.len(), String::new());
            for (place, (cell, &column)) in kept.iter_mut().zip(&header.kept).enumerate() {
                if !header.key.contains(&place) || !rows.span(column).is_empty() {
                    cell.clear();
                    cell.push_str(&rows.value(column));
                    continue;
                }
                // A name is often written once, or merged, for all of its rows.
                let message = "this cell is empty, so it is taken to be the same as the one above";
                (self.groups.take)(Entry::Note(rows.diagnostic(rows.span(column), message)))?;
            }
            self.groups.question_joining(&self.attempt, header, rows)?;
        }
        self.groups.add(&self.attempt, self.header.as_ref())
    }

    fn read_json(&mut self, rows: &mut Rows) -> Result<(), E> {
        let name = rows.name().to_owned();
        let mut row = Rows::new(Lines::of_text(&name, "", 1));
        read_objects(rows, |object, line| {
            if !self.header.as_ref().is_some_and(|header| header.names.iter().eq(object.keys())) {
                let header =
                    Header::new(object.keys().cloned().collect(), b',', self.survey.request);
                let lack = (
                    0,
                    "the object lacks a key such as `moves` or `move_1`, or one that is asked for"
                        .into(),
                );
                let header = header.unwrap_or(Err(lack));
                let header = header
                    .map_err(|(_, why)| InputError::new(&name, format!("line {line}: {why}")))?;
                (self.groups.take)(Entry::Header(&header))?;
                self.header = Some(header);
            }
            row.fill(line, object.values().map(cell_text));
            if let Some(header) = &self.header {
                let cells = Row { text: &row.text, cells: &row.cells };
                self.moves.read(header, cells, &mut self.attempt.sequence);
            }
            self.add_row(&row)
        })
    }
}

fn names_landings(header: &Header) -> bool {
    match header.columns {
        Columns::Text(column) => plain(&header.names[column]).starts_with("landing"),
        _ => true,
    }
}
