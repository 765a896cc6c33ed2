//! Writing each verdict as it is reached.

use std::io::{self, Write};

use crate::app::check::{Attempt, Marker, Summary};
use crate::app::tables::verdicts;
use crate::explain::{Ruling, words};
use crate::io::exit::Failure;
use crate::io::output::Output;
use crate::io::table::{Format, RowWriter};
use crate::rules::{Puzzle, Verdict};

pub struct Verdicts<'a> {
    pub marker: Marker<'a>,
    pub summary: Summary,
    format: Format,
    /// What every verdict rests on.
    proviso: &'a str,
    /// The headers of the kept columns, once a file has given them.
    kept: Option<Vec<String>>,
    /// The output, until a table takes it over with its first row.
    out: Option<&'a mut Output>,
    table: Option<RowWriter<&'a mut Output>>,
}

impl<'a> Verdicts<'a> {
    pub fn new(marker: Marker<'a>, format: Format, proviso: &'a str, out: &'a mut Output) -> Self {
        Self {
            marker,
            summary: Summary::default(),
            format,
            proviso,
            kept: None,
            out: Some(out),
            table: None,
        }
    }

    pub fn name_kept(&mut self, names: Vec<String>) -> Result<(), Failure> {
        match names.len() == self.kept.get_or_insert_with(|| names.clone()).len() {
            true => Ok(()),
            false => {
                Err(Failure::invalid("--keep means other columns in this file than in the last"))
            }
        }
    }

    fn start_table(&mut self) -> io::Result<()> {
        if let Some(out) = self.out.take_if(|_| self.format != Format::Text) {
            let columns = verdicts::columns(self.kept.as_deref().unwrap_or_default());
            self.table = Some(RowWriter::start(self.format, columns, out)?);
        }
        Ok(())
    }

    pub fn give(&mut self, attempt: &Attempt) -> io::Result<()> {
        let (puzzle, sequence) = self.marker.whole(attempt);
        let ruling = Ruling::new(puzzle, &sequence);
        self.summary.add(puzzle, &ruling);
        self.start_table()?;
        let number = self.summary.total();
        let advice = match self.marker.fits_as_continuation(&sequence, &ruling) {
            true => "; as the moves that follow those already played it fits: add --continuing",
            false => "",
        };
        let advice = &[advice, self.proviso].concat();
        if let Some(table) = &mut self.table {
            verdicts::write_row(table, number, &ruling, advice, &attempt.kept)?;
        } else if let Some(out) = &mut self.out {
            let whose = verdicts::whose(self.kept.as_deref().unwrap_or_default(), &attempt.kept);
            let (verdict, reason) = (ruling.verdict(), ruling.reason());
            let smaller = if self.marker.challenges.is_none() {
                smaller_game(puzzle, &ruling)
            } else {
                String::new()
            };
            writeln!(out, "Sequence {number}{whose} is {verdict}: {reason}{advice}.{smaller}")?;
        }
        Ok(())
    }

    /// Closes the table even if the reading failed, since the verdicts so far stand.
    pub fn finish(mut self, read: Result<(), Failure>) -> Result<Summary, Failure> {
        if read.is_ok() {
            self.start_table()?;
        }
        let closed = self.table.map_or(Ok(()), RowWriter::finish);
        read.and(closed.map_err(Failure::from)).map(|()| self.summary)
    }
}

fn smaller_game(puzzle: &Puzzle, ruling: &Ruling) -> String {
    let moves = ruling.played().len();
    if ruling.verdict() != Verdict::Solvable || moves < puzzle.options().after.len().max(1) {
        return String::new();
    }
    let placed = moves + puzzle.covered().len();
    let counters = words::counters(placed);
    format!(" As it stands it wins the smaller game of {counters} (--counters {placed}).")
}
