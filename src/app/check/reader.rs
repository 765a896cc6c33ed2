//! Going through a move file row by row.

use super::columns::Columns;
use super::grouping::Grouping;
use super::layout::Layout;
use super::moves::MoveReader;
use super::request::Request;
use crate::app::challenge::ChallengeSet;
use crate::board::Board;
use crate::board::names::fold;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::{DELIMITERS, Role, Row};
use crate::limits::{StepCounter, Watch};
use crate::notation::{Fault, Likeness, Sequence, likeness, parse_sequence};
use crate::text::quoted;

const NO_HELP: [&str; 5] = ["", "no", "none", "false", "0"];

/// One sequence of a file.
#[derive(Clone, Default)]
pub struct Attempt {
    pub sequence: Sequence,
    /// One cell for each kept column.
    pub kept: Vec<String>,
    /// The line that it starts on.
    pub line: u64,
    /// Its place in the set, if it names one.
    pub challenge: Option<usize>,
    pub is_helped: bool,
}

/// What a move file yields, in order.
pub enum Entry<'a> {
    Layout(&'a Layout),
    Attempt(&'a Attempt),
    /// A row that cannot be read. Its attempt follows, with the same fault.
    Fault(Diagnostic),
    /// Something that was passed over, or that could be read another way.
    Note(Diagnostic),
    /// A list of bare points was taken for landings.
    BarePoints,
}

pub type Take<'t> = &'t mut dyn FnMut(Entry) -> Result<(), Failure>;

pub struct Reader<'a> {
    file: &'a str,
    layout: &'a Layout,
    set: Option<&'a ChallengeSet>,
    /// A title that holds moves is judged, unless it lacks columns that are asked for.
    judges_titles: bool,
    moves: MoveReader<'a>,
    groups: Grouping<'a>,
    steps: StepCounter<'a>,
    attempt: Attempt,
}

impl<'a> Reader<'a> {
    pub fn new(
        board: &'a Board,
        file: &'a str,
        request: &Request<'a>,
        layout: &'a Layout,
        watch: &'a Watch,
        take: Take<'a>,
    ) -> Self {
        Self {
            file,
            layout,
            set: request.challenges,
            judges_titles: request.names().next().is_none(),
            moves: MoveReader::new(board),
            groups: Grouping::new(file, layout, watch, take),
            steps: watch.step_counter(),
            attempt: Attempt { kept: vec![String::new(); layout.kept.len()], ..Attempt::default() },
        }
    }

    pub fn add(&mut self, row: &Row) -> Result<(), Failure> {
        self.steps.step()?;
        let holds_moves = || likeness(self.moves.board, &row.text) != Likeness::None;
        if row.role == Role::Title && self.judges_titles && holds_moves() {
            self.moves.read(&Columns::Row, row, &mut self.attempt.sequence);
            self.report(row)?;
            return (self.groups.take)(Entry::Attempt(&self.attempt));
        }
        if let Some(note) = row.note(self.file) {
            (self.groups.take)(Entry::Note(note))?;
        }
        if row.role != Role::Data {
            return Ok(());
        }
        self.require_values(row)?;
        self.refuse_unnamed_moves(row)?;
        let misfit = self.misfit(row);
        self.keep(row)?;
        let Layout { columns, challenges, .. } = self.layout;
        let Some(set) = self.set else { return self.add_attempt(columns, row, misfit) };
        if challenges.is_empty() {
            let (name, span) = (&self.attempt.kept[0], row.span(self.layout.kept[0]));
            self.attempt.challenge = set.position(name);
            let unknown = self.attempt.challenge.is_none().then(|| match &**name {
                "" => Fault::new(span, "the row names no challenge".into()),
                _ => Fault::new(span, format!("the set has no challenge {}", quoted(name))),
            });
            return self.add_attempt(columns, row, misfit.or(unknown));
        }
        for (&challenge, &column) in challenges.iter().zip(columns.all()) {
            self.attempt.challenge = Some(challenge);
            self.attempt.kept[0].clone_from(&set.challenges[challenge].name);
            self.add_attempt(&Columns::Text(column), row, misfit.clone())?;
        }
        Ok(())
    }

    /// With a `fault` of the whole row, no move of it is judged.
    #[inline]
    fn add_attempt(
        &mut self,
        columns: &Columns,
        row: &Row,
        fault: Option<Fault>,
    ) -> Result<(), Failure> {
        let sequence = &mut self.attempt.sequence;
        self.moves.read(columns, row, sequence);
        if let Some(fault) = fault {
            *sequence = Sequence::unreadable(fault, sequence.given);
        }
        self.report(row)?;
        self.groups.add(&self.attempt, row)
    }

    pub fn finish(self, is_whole: bool) -> Result<(), Failure> {
        self.groups.finish(is_whole)
    }

    fn note(&mut self, row: &Row, column: usize, message: &str) -> Result<(), Failure> {
        (self.groups.take)(Entry::Note(row.diagnostic(self.file, row.span(column), message)))
    }

    fn require_values(&self, row: &Row) -> Result<(), Diagnostic> {
        let Layout { columns, kept, .. } = self.layout;
        let require = |column| row.require_value(self.file, column);
        match columns {
            _ if row.is_delimited => Ok(()),
            Columns::Row => (0..row.cells.len()).try_for_each(require),
            _ => columns.all().iter().chain(kept).copied().try_for_each(require),
        }
    }

    /// With a separator too many or too few, no cell is sure to be in its column.
    #[inline]
    fn misfit(&self, row: &Row) -> Option<Fault> {
        let holds_moves = |cell| likeness(self.moves.board, cell) == Likeness::Moves;
        let is_short = row.cells.len() <= self.layout.columns.all()[0];
        let (column, message) = match row.filled_from(self.layout.width) {
            _ if !row.is_delimited => return None,
            Some(extra) => (
                extra,
                "this row has more cells than the header; put quotes round a cell that holds the separator",
            ),
            None if is_short && row.text.split(DELIMITERS).any(holds_moves) => {
                (0, "this row has fewer cells than the header")
            }
            None => return None,
        };
        Some(Fault::new(row.span(column), message.into()))
    }

    /// Moves that run on under no name, as under a merged header, may or may not be the answer's.
    #[inline]
    fn refuse_unnamed_moves(&self, row: &Row) -> Result<(), Diagnostic> {
        let beyond = self.layout.width..if row.is_delimited { 0 } else { row.cells.len() };
        for column in self.layout.unnamed.iter().copied().chain(beyond) {
            let read = parse_sequence(self.moves.board, row.cell(column));
            if read.has_move || read.given > 0 && read.fault.is_none() {
                let message = "this column holds moves, and has no name; head a column for each move `Move 1`, `Move 2` and so on, or give it another name";
                return Err(row.diagnostic(self.file, row.span(column), message));
            }
        }
        Ok(())
    }

    fn report(&mut self, row: &Row) -> Result<(), Failure> {
        let Attempt { sequence, line, .. } = &mut self.attempt;
        *line = row.line;
        if let Some(fault) = &mut sequence.fault {
            fault.line = Some(row.line_at(fault.span.start));
            (self.groups.take)(Entry::Fault(row.diagnostic(
                self.file,
                fault.span.clone(),
                &fault.message,
            )))
        } else if sequence.has_landings() && !self.layout.has_landings {
            (self.groups.take)(Entry::BarePoints)
        } else {
            Ok(())
        }
    }

    fn keep(&mut self, row: &Row) -> Result<(), Failure> {
        self.attempt.is_helped =
            self.layout.help.is_some_and(|it| !NO_HELP.contains(&&*fold(row.cell(it))));
        for (place, &column) in self.layout.kept.iter().enumerate() {
            // A name is often written once, or merged, for all of its rows.
            if self.layout.key.contains(&place) && row.span(column).is_empty() {
                self.note(
                    row,
                    column,
                    "this cell is empty, so it is taken to be the same as the one above",
                )?;
            } else {
                row.value(column).as_ref().clone_into(&mut self.attempt.kept[place]);
            }
        }
        Ok(())
    }
}
