//! Writing each verdict as it is reached, or the marks at the end.

use std::io::{self, Write};

use crate::app::check::{Attempt, Mark, Marker, Marks, Summary};
use crate::app::tables::verdicts;
use crate::explain::{Ruling, words};
use crate::io::exit::Failure;
use crate::io::output::Output;
use crate::io::table::{Format, RowWriter};
use crate::rules::{Puzzle, Verdict};

pub struct Verdicts<'a> {
    pub marker: Marker<'a>,
    pub summary: Summary,
    /// If there are marks, they are written instead of the verdicts.
    pub marks: Option<Marks<'a>>,
    files: usize,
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
            marks: None,
            files: 0,
            format,
            proviso,
            kept: None,
            out: Some(out),
            table: None,
        }
    }

    pub fn begin_file(&mut self, names: Vec<String>) -> Result<(), Failure> {
        self.files += 1;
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

    pub fn give(&mut self, attempt: &Attempt) -> Result<(), Failure> {
        let (puzzle, sequence) = self.marker.whole(attempt);
        let ruling = Ruling::new(puzzle, &sequence);
        self.summary.add(attempt.challenge, &ruling);
        if let Some(marks) = &mut self.marks {
            return Ok(marks.add(self.files, attempt, Mark::of(attempt, &ruling))?);
        }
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

    /// Closes the table even if the reading failed, since the verdicts so far stand; marks do not.
    /// Gives the summary, also in words.
    pub fn finish(mut self, read: Result<(), Failure>) -> Result<(Summary, String), Failure> {
        let Marker { puzzle, challenges, .. } = self.marker;
        if let (Ok(()), Some((marks, set))) = (&read, self.marks.as_ref().zip(challenges))
            && let Some((out, kept)) = self.out.take().zip(self.kept.as_ref())
        {
            verdicts::write_marks(marks, set, kept.get(1..).unwrap_or_default(), self.format, out)?;
        } else if read.is_ok() {
            self.start_table()?;
        }
        let closed = self.table.map_or(Ok(()), RowWriter::finish);
        read.and(closed.map_err(Failure::from))?;
        let words = self.summary.in_words(puzzle.board(), challenges, self.marks.as_ref());
        Ok((self.summary, words))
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
