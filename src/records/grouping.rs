//! Which rows of a move file make which sequences.

use super::header::{Columns, Header};
use crate::io::diagnostic::Diagnostic;
use crate::notation::Sequence;

/// Unreadable rows at the top that may yet turn out to be a title.
const TITLE_ROWS: usize = 100;
/// Rows of one move each that may yet turn out to be separate sequences.
const SINGLE_ROWS: usize = 10_000;

/// What a move file yields, in order.
pub enum Entry<'a> {
    /// A row of any kind was read: a chance to report progress or to stop.
    Row,
    Sequence(&'a Sequence),
    /// A row that cannot be read. Its sequence follows, with the same fault.
    Fault(Diagnostic),
    /// A list of bare points was taken for landings.
    BarePoints,
}

/// Rows of one move each, which together are one sequence unless a longer row turns up.
enum Singles {
    Held(Vec<Sequence>),
    Joined(Sequence),
    RuledOut,
}

/// Holds rows back until it is clear what they are.
pub struct Grouping<'t, E> {
    pub take: &'t mut dyn FnMut(Entry) -> Result<(), E>,
    /// Rows that are a title if a header follows; `None` once the data has begun.
    titles: Option<Vec<(Sequence, Diagnostic)>>,
    singles: Singles,
}

impl<'t, E> Grouping<'t, E> {
    pub fn new(take: &'t mut dyn FnMut(Entry) -> Result<(), E>) -> Self {
        Self { take, titles: Some(Vec::new()), singles: Singles::Held(Vec::new()) }
    }

    /// A header has come, so the unreadable rows above it were a title.
    pub fn drop_title(&mut self, header: &Header) {
        self.titles.iter_mut().for_each(Vec::clear);
        // A lone word such as "Moves" may itself be the title of a fuller header.
        if !header.is_one_column() {
            self.titles = None;
        }
    }

    pub fn add(
        &mut self,
        row: &Sequence,
        fault: Option<Diagnostic>,
        columns: Option<&Columns>,
    ) -> Result<(), E> {
        let is_prose = fault.is_some() && !row.has_move;
        if let (Some(titles), Some(fault)) = (&mut self.titles, &fault)
            && is_prose
            && titles.len() < TITLE_ROWS
        {
            titles.push((row.clone(), fault.clone()));
            return Ok(());
        }
        self.release_titles()?;
        if let Some(fault) = fault {
            (self.take)(Entry::Fault(fault))?;
        }
        let is_single = match columns {
            Some(Columns::FromTo(..)) => {
                if !matches!(self.singles, Singles::Joined(_)) {
                    self.release_singles()?;
                    self.singles = Singles::Joined(Sequence::default());
                }
                true
            }
            Some(Columns::Moves(_) | Columns::Landings(_)) => false,
            _ => row.given == 1 || is_prose,
        };
        match &mut self.singles {
            Singles::Joined(whole) if is_single => whole.append(row),
            Singles::Held(held) if is_single => {
                held.push(row.clone());
                if held.len() == SINGLE_ROWS && !self.join() {
                    self.release_singles()?;
                }
            }
            _ => {
                self.release_singles()?;
                (self.take)(Entry::Sequence(row))?;
            }
        }
        Ok(())
    }

    /// No header came, so they were rows that cannot be read.
    fn release_titles(&mut self) -> Result<(), E> {
        for (row, fault) in self.titles.take().into_iter().flatten() {
            (self.take)(Entry::Fault(fault))?;
            (self.take)(Entry::Sequence(&row))?;
        }
        Ok(())
    }

    /// Makes one sequence of the held rows, unless none of them could be read.
    fn join(&mut self) -> bool {
        if let Singles::Held(held) = &self.singles
            && held.iter().any(|row| !row.steps.is_empty() && row.fault.is_none())
        {
            let mut whole = Sequence::default();
            for row in held {
                // A row of prose takes the place of one move, whatever its words.
                match &row.fault {
                    Some(fault) => whole.push(Err(fault.clone())),
                    None => whole.append(row),
                }
            }
            self.singles = Singles::Joined(whole);
        }
        matches!(self.singles, Singles::Joined(_))
    }

    fn release_singles(&mut self) -> Result<(), E> {
        match std::mem::replace(&mut self.singles, Singles::RuledOut) {
            Singles::Held(held) => {
                held.iter().try_for_each(|row| (self.take)(Entry::Sequence(row)))
            }
            Singles::Joined(whole) => (self.take)(Entry::Sequence(&whole)),
            Singles::RuledOut => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<(), E> {
        self.release_titles()?;
        self.join();
        self.release_singles()
    }
}
