//! Printing a table while its later rows are still being worked out.

use std::io;
use std::time::Duration;

use crate::app::commands::work::Work;
use crate::io::output::Output;
use crate::io::table::{Format, RowWriter, Table};

/// Rows that come within this time are written together, so that text has the same columns for all.
const GATHERING: Duration = Duration::from_millis(500);

pub struct Printer<'a> {
    format: Format,
    work: &'a Work,
    /// Nobody can read a workbook, or a file that is to replace another, before it is whole.
    is_read_early: bool,
    /// The output, until the first rows are written to it.
    out: Option<&'a mut Output>,
    writer: Option<RowWriter<&'a mut Output>>,
    waiting: Option<Table>,
}

impl<'a> Printer<'a> {
    pub fn new(format: Format, out: &'a mut Output, work: &'a Work) -> Self {
        let is_read_early = format != Format::Xlsx && !out.replaces_a_file();
        Self { format, work, is_read_early, out: Some(out), writer: None, waiting: None }
    }

    pub fn has_rows(&self) -> bool {
        self.writer.is_some() || self.waiting.is_some()
    }

    /// Takes the next rows, and prints them unless the command has only just begun.
    pub fn add(&mut self, rows: Table) -> io::Result<()> {
        self.waiting = Some(self.waiting.take().unwrap_or_default().followed_by(rows));
        if self.work.watch.elapsed() < GATHERING { Ok(()) } else { self.show() }
    }

    /// Prints the rows so far, if anyone can read them yet.
    pub fn show(&mut self) -> io::Result<()> {
        let work = self.work;
        if self.is_read_early { work.without_bar(|| self.write()) } else { Ok(()) }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.work.end_progress();
        self.write()?;
        self.writer.map_or(Ok(()), RowWriter::finish)
    }

    fn write(&mut self) -> io::Result<()> {
        let Some(rows) = self.waiting.take() else { return Ok(()) };
        match (self.out.take(), &mut self.writer) {
            (Some(out), writer) => *writer = Some(rows.start_writing(self.format, out)?),
            (None, Some(writer)) => writer.continue_with(&rows)?,
            (None, None) => {}
        }
        self.writer.as_mut().map_or(Ok(()), RowWriter::flush)
    }
}
