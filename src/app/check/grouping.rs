//! Which rows of a move file make which attempts.

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::entry::{Attempt, Entry, ReadError, Take};
use super::header::Header;
use crate::board::names::fold;
use crate::io::cells::Rows;
use crate::io::diagnostic::Diagnostic;
use crate::limits::{MemoryReservation, Watch};
use crate::notation::Sequence;
use crate::text::{is_blank, quoted};

/// Rows of one move each that may yet turn out to be separate attempts.
const SINGLE_ROWS: usize = 10_000;

/// Rows of one move each, which together are one attempt unless a longer row turns up.
enum Singles {
    Held(Vec<Attempt>),
    Joined(Attempt),
    RuledOut,
}

/// Holds rows back until it is clear what they are.
pub struct Grouping<'t, E> {
    pub take: Take<'t, E>,
    /// A row has been seen that is more than prose.
    has_begun: bool,
    singles: Singles,
    /// What to say if the singles are joined although they seem to be several people's.
    doubt: Option<Diagnostic>,
    /// An attempt for each key, in the order of their first rows.
    keyed: Vec<Attempt>,
    places: FxHashMap<String, usize>,
    bytes: usize,
    memory: MemoryReservation<'t>,
}

impl<'t, E: ReadError> Grouping<'t, E> {
    pub fn new(take: Take<'t, E>, watch: &'t Watch) -> Self {
        let (singles, memory) = (Singles::Held(Vec::new()), watch.reservation());
        let (has_begun, doubt, keyed, places, bytes) = Default::default();
        Self { take, has_begun, singles, doubt, keyed, places, bytes, memory }
    }

    /// The attempt that rows have been joined to so far.
    fn joined(&self) -> Option<&Attempt> {
        if let Singles::Joined(whole) = &self.singles { Some(whole) } else { None }
    }

    /// Rows of one move each are joined, which is wrong if they are several people's.
    pub fn question_joining(
        &mut self,
        row: &Attempt,
        header: &Header,
        rows: &Rows,
    ) -> Result<(), Diagnostic> {
        const JOINED: &str = "the rows hold one move each, and are read as one sequence";
        if !self.has_begun || matches!(self.singles, Singles::RuledOut) {
            return Ok(());
        }
        let about = |column: usize, more| {
            let name = quoted(&header.names[column]);
            rows.diagnostic(
                rows.span(column),
                &format!("{JOINED}{more}; --by makes one for each {name}"),
            )
        };
        if let Some(whole) = self.joined()
            && let Some(at) = whole.kept.iter().zip(&row.kept).position(|(a, b)| a != b)
        {
            return Err(about(header.kept[at], ", but a kept cell changes"));
        }
        if self.doubt.is_none() && header.kept.is_empty() {
            let is_label = |&column: &usize| rows.value(column).contains(char::is_alphabetic);
            self.doubt = header.other_columns().find(is_label).map(|column| about(column, ""));
        }
        Ok(())
    }

    pub fn add(&mut self, row: &Attempt, header: Option<&Header>) -> Result<(), E> {
        let is_prose = row.sequence.fault.is_some() && !row.sequence.has_move;
        let is_single = match header {
            Some(header) if !header.key.is_empty() => return self.add_keyed(row, &header.key),
            Some(Header { columns: Columns::FromTo(_), .. }) => {
                if self.joined().is_none() {
                    self.release_singles()?;
                    self.singles =
                        Singles::Joined(Attempt { sequence: Sequence::default(), ..row.clone() });
                }
                true
            }
            Some(Header { columns: Columns::Moves(_) | Columns::Landings(_), .. }) => false,
            Some(header) if header.is_class_list => false,
            _ if is_prose && !self.has_begun && header.is_none_or(Header::is_one_column) => {
                return (self.take)(Entry::Attempt(row));
            }
            _ => row.sequence.given == 1 || is_prose,
        };
        self.has_begun = true;
        match &mut self.singles {
            Singles::Joined(whole) if is_single => whole.sequence.append(&row.sequence),
            Singles::Held(held) if is_single => {
                held.push(row.clone());
                if held.len() == SINGLE_ROWS && !self.join() {
                    self.release_singles()?;
                }
            }
            Singles::RuledOut => (self.take)(Entry::Attempt(row))?,
            _ => {
                self.release_singles()?;
                (self.take)(Entry::Attempt(row))?;
            }
        }
        Ok(())
    }

    fn add_keyed(&mut self, row: &Attempt, key: &[usize]) -> Result<(), E> {
        // One person's rows mostly follow one another.
        let is_same = |last: &Attempt| key.iter().all(|&place| last.kept[place] == row.kept[place]);
        let place = match self.keyed.last().is_some_and(is_same) {
            true => self.keyed.len() - 1,
            false => *self.places.entry(name_of(row, key)).or_insert(self.keyed.len()),
        };
        if place == self.keyed.len() {
            // Twice over, for the room that vectors and maps keep spare.
            let texts: usize =
                row.kept.iter().map(|cell| size_of::<String>() + 2 * cell.len()).sum();
            self.bytes += 2 * (size_of::<Attempt>() + 128 + texts);
            self.memory.resize(self.bytes)?;
            self.keyed.push(row.clone());
            return Ok(());
        }
        let whole = &mut self.keyed[place];
        whole.sequence.append(&row.sequence);
        let gaps = whole.kept.iter_mut().zip(&row.kept).filter(|(cell, _)| cell.is_empty());
        gaps.for_each(|(cell, later)| cell.clone_from(later));
        Ok(())
    }

    /// Makes one attempt of the held rows, unless none of them could be read.
    fn join(&mut self) -> bool {
        let is_read =
            |row: &Attempt| !row.sequence.steps.is_empty() && row.sequence.fault.is_none();
        if let Singles::Held(held) = &self.singles
            && held.iter().any(is_read)
        {
            let mut whole = Attempt { line: held[0].line, ..Attempt::default() };
            for Attempt { sequence, .. } in held {
                // A row of prose takes the place of one move, whatever its words.
                match &sequence.fault {
                    Some(fault) => whole.sequence.push(Err(fault.clone())),
                    None => whole.sequence.append(sequence),
                }
            }
            self.singles = Singles::Joined(whole);
        }
        self.joined().is_some()
    }

    fn release_singles(&mut self) -> Result<(), E> {
        match std::mem::replace(&mut self.singles, Singles::RuledOut) {
            Singles::Held(held) => held.iter().try_for_each(|row| (self.take)(Entry::Attempt(row))),
            Singles::Joined(whole) => {
                self.doubt.take().map_or(Ok(()), |doubt| (self.take)(Entry::Note(doubt)))?;
                (self.take)(Entry::Attempt(&whole))
            }
            Singles::RuledOut => Ok(()),
        }
    }

    /// Rows that were held back get their verdicts even if the file broke off. Those with a key do
    /// not, since any of them may lack its last moves.
    pub fn finish(mut self, is_whole: bool) -> Result<(), E> {
        self.join();
        self.release_singles()?;
        self.keyed.iter().filter(|_| is_whole).try_for_each(|it| (self.take)(Entry::Attempt(it)))
    }
}

/// A name is the same however its case, accents, spaces and full stops were typed.
fn name_of(row: &Attempt, key: &[usize]) -> String {
    let mut name = String::with_capacity(32);
    for cell in key.iter().map(|&place| fold(&row.kept[place])) {
        let words = cell.split(|it: char| is_blank(it) || it.is_control());
        for word in words.map(|it| it.trim_end_matches('.')).filter(|it| !it.is_empty()) {
            name.extend([word, " "]);
        }
        name.push('\0');
    }
    name
}
