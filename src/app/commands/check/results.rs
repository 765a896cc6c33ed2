//! Writing each verdict as it is reached, or the marks or the slips at the end.

use std::borrow::Cow;
use std::io;

use super::args::Product;
use crate::app::challenge::{ChallengeSet, Written, write_slips};
use crate::app::check::{Detail, Headings, Judged, Marks, Plan, Summary, slip_for};
use crate::app::tables::verdicts;
use crate::io::exit::Failure;
use crate::io::output::Output;
use crate::io::table::{Format, RowWriter};
use crate::limits::Watch;
use crate::rules::Puzzle;

const CONTINUING_ADVICE: &str =
    "; as the moves that follow those already played it fits: add --continuing";

pub struct Results<'a> {
    pub summary: Summary,
    writer: Writer<'a>,
    /// Those of the first file. They are `None` until that has been opened.
    headings: Option<Headings>,
    /// What every verdict rests on, for the end of its reason.
    proviso: &'a str,
}

enum Writer<'a> {
    Sentences(&'a mut Output),
    Table(LateTable<'a>),
    Marks { marks: Marks<'a>, format: Format, out: &'a mut Output },
    Slips { marks: Marks<'a>, out: &'a mut Output },
}

impl<'a> Results<'a> {
    pub fn new(product: Product, proviso: &'a str, watch: &'a Watch, out: &'a mut Output) -> Self {
        let writer = match product {
            Product::Verdicts(Format::Text) => Writer::Sentences(out),
            Product::Verdicts(format) => {
                Writer::Table(LateTable { format, out: Some(out), started: None })
            }
            Product::Marks(format) => {
                Writer::Marks { marks: Marks::new(Detail::MarkOnly, watch), format, out }
            }
            Product::Slips => Writer::Slips { marks: Marks::new(Detail::WithMoves, watch), out },
        };
        Self { summary: Summary::default(), writer, headings: None, proviso }
    }

    pub fn marks(&self) -> Option<&Marks<'a>> {
        match &self.writer {
            Writer::Marks { marks, .. } | Writer::Slips { marks, .. } => Some(marks),
            Writer::Sentences(_) | Writer::Table(_) => None,
        }
    }

    pub fn begin_file(&mut self, name: &str, plan: &Plan) -> Result<(), Failure> {
        let headings = plan.headings();
        // `--keep a,b` is one column in a file whose header has `a,b`, and two in any other.
        let kept_columns = headings.kept.len();
        if self.headings.get_or_insert(headings).kept.len() != kept_columns {
            return Err(Failure::invalid(
                "--keep names another number of columns in this file than in the first",
            ));
        }
        if let Writer::Marks { marks, .. } | Writer::Slips { marks, .. } = &mut self.writer {
            marks.begin_file(name, plan);
        }
        Ok(())
    }

    #[inline]
    pub fn add(&mut self, judged: &Judged) -> Result<(), Failure> {
        self.summary.add(judged);
        let number = self.summary.total();
        let headings = self.headings.get_or_insert_default();
        let addition = if judged.fits_as_continuation() {
            Cow::from(format!("{CONTINUING_ADVICE}{}", self.proviso))
        } else {
            Cow::from(self.proviso)
        };
        match &mut self.writer {
            Writer::Sentences(out) => {
                verdicts::write_sentence(out, number, judged, &addition, headings)?;
            }
            Writer::Table(table) => {
                verdicts::write_row(table.start(headings)?, number, judged, &addition, headings)?;
            }
            Writer::Marks { marks, .. } | Writer::Slips { marks, .. } => marks.add(judged)?,
        }
        Ok(())
    }

    /// Ends the output after every attempt has been read. Only slips can meet a limit here.
    pub fn finish(
        self,
        puzzle: &Puzzle,
        set: Option<&ChallengeSet>,
        watch: &Watch,
    ) -> io::Result<Written> {
        let headings = self.headings.unwrap_or_default();
        match self.writer {
            Writer::Sentences(_) => {}
            Writer::Table(mut table) => {
                table.start(&headings)?;
                table.close()?;
            }
            Writer::Marks { marks, format, out } => {
                verdicts::write_marks(&marks, set, &headings, format, out)?;
            }
            Writer::Slips { marks, out } => {
                let slips = marks.pupils().iter().map(|pupil| slip_for(pupil, puzzle, set));
                return write_slips(puzzle.board(), slips, watch, out);
            }
        }
        Ok(Written::Whole)
    }

    /// Ends the output after the reading failed. The verdicts so far stand, so their table is
    /// closed. Marks are not written, since a later row could have changed any of them.
    pub fn break_off(self) {
        if let Writer::Table(table) = self.writer {
            // The user is told of the failure that came first.
            let _ = table.close();
        }
    }
}

/// A table that starts with its first row, so that a file which is refused leaves no header behind.
struct LateTable<'a> {
    format: Format,
    /// The output, until the table starts and takes it over.
    out: Option<&'a mut Output>,
    started: Option<RowWriter<&'a mut Output>>,
}

impl<'a> LateTable<'a> {
    /// Writes the header, unless that has been done.
    #[inline]
    fn start(&mut self, headings: &Headings) -> io::Result<&mut RowWriter<&'a mut Output>> {
        if let Some(out) = self.out.take() {
            self.started = Some(RowWriter::start(self.format, verdicts::columns(headings), out)?);
        }
        Ok(self.started.as_mut().expect("the table has the output, unless the command has failed"))
    }

    fn close(self) -> io::Result<()> {
        self.started.map_or(Ok(()), RowWriter::finish)
    }
}
