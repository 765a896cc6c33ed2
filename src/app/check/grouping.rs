//! Which rows of a move file make which attempts.

use rustc_hash::FxHashMap;

use super::columns::Columns;
use super::layout::Layout;
use super::reader::{Attempt, Entry, Take};
use crate::board::names::fold;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::Row;
use crate::limits::{MemoryReservation, Watch};
use crate::notation::Sequence;
use crate::text::{is_blank, quoted};

/// Rows of one move each that may yet turn out to be separate attempts.
const SINGLE_ROWS: usize = 10_000;
const JOINED: &str = "the rows hold one move each, and are read as one sequence";

/// Holds rows back until it is clear what they are.
pub struct Grouping<'t> {
    pub take: Take<'t>,
    file: &'t str,
    layout: &'t Layout,
    /// `None` once the rows are known to be separate attempts.
    singles: Option<Singles>,
    /// An attempt for each key, in the order of their first rows.
    keyed: Vec<Attempt>,
    places: FxHashMap<String, usize>,
    bytes: usize,
    memory: MemoryReservation<'t>,
}

/// Rows of one move each, which together are one attempt unless a longer row turns up.
#[derive(Default)]
struct Singles {
    first: Option<Row>,
    /// The rows by themselves, as far as [`SINGLE_ROWS`].
    apart: Vec<Attempt>,
    joined: Attempt,
    /// The first row that is someone else's.
    stranger: Option<Diagnostic>,
}

impl<'t> Grouping<'t> {
    pub fn new(file: &'t str, layout: &'t Layout, watch: &'t Watch, take: Take<'t>) -> Self {
        let (singles, memory) = (layout.joins_rows.then(Singles::default), watch.reservation());
        Self {
            take,
            file,
            layout,
            singles,
            keyed: Vec::new(),
            places: FxHashMap::default(),
            bytes: 0,
            memory,
        }
    }

    #[inline]
    pub fn add(&mut self, attempt: &Attempt, row: &Row) -> Result<(), Failure> {
        if !self.layout.key.is_empty() {
            return self.add_keyed(attempt, row);
        }
        if let Some(singles) = &self.singles {
            let sequence = &attempt.sequence;
            let is_prose = sequence.fault.is_some() && !sequence.has_move;
            // Prose above the first move has a verdict of its own; among the moves it stands for one.
            let is_title = is_prose && singles.first.is_none();
            if matches!(self.layout.columns, Columns::FromTo(_))
                || !is_title && (is_prose || sequence.given == 1)
            {
                self.add_single(attempt, row);
                return Ok(());
            } else if !is_title {
                self.release_singles(singles.apart.len() == SINGLE_ROWS)?;
            }
        }
        (self.take)(Entry::Attempt(attempt))
    }

    fn add_single(&mut self, attempt: &Attempt, row: &Row) {
        let Some(Singles { first, apart, joined, stranger }) = &mut self.singles else { return };
        let first = first.get_or_insert_with(|| {
            *joined = Attempt { sequence: Sequence::default(), ..attempt.clone() };
            row.clone()
        });
        let differs = |&&column: &&usize| !is_same(&first.value(column), &row.value(column));
        if stranger.is_none()
            && let Some(&column) = self.layout.owners.iter().find(differs)
        {
            let message =
                format!("{JOINED}, but this cell changes; --by with its column makes one for each");
            *stranger = Some(row.diagnostic(self.file, row.span(column), &message));
        }
        match &attempt.sequence.fault {
            Some(fault) => joined.sequence.push(Err(fault.clone())),
            None => joined.sequence.append(&attempt.sequence),
        }
        apart.extend((apart.len() < SINGLE_ROWS).then(|| attempt.clone()));
    }

    fn release_singles(&mut self, is_one: bool) -> Result<(), Failure> {
        let Some(Singles { first: Some(first), apart, joined, stranger }) = self.singles.take()
        else {
            return Ok(());
        };
        if !is_one {
            return apart.iter().try_for_each(|it| (self.take)(Entry::Attempt(it)));
        }
        stranger.map_or(Ok(()), Err)?;
        let is_label = |&column: &usize| first.cell(column).contains(char::is_alphabetic);
        if apart.len() > 1
            && let Some(column) = self.layout.others.iter().copied().find(is_label)
        {
            let message = format!("{JOINED}; --by with this column makes one for each");
            (self.take)(Entry::Note(first.diagnostic(self.file, first.span(column), &message)))?;
        }
        (self.take)(Entry::Attempt(&joined))
    }

    fn add_keyed(&mut self, attempt: &Attempt, row: &Row) -> Result<(), Failure> {
        let key = &self.layout.key;
        // One person's rows mostly follow one another.
        let is_last = |last: &Attempt| key.iter().all(|&it| last.kept[it] == attempt.kept[it]);
        let place = match self.keyed.last().is_some_and(is_last) {
            true => self.keyed.len() - 1,
            false => {
                let name = person_key(key.iter().map(|&it| &attempt.kept[it]));
                *self.places.entry(name).or_insert(self.keyed.len())
            }
        };
        let Some(whole) = self.keyed.get_mut(place) else {
            // Twice over, for the room that vectors and maps keep spare.
            let texts: usize =
                attempt.kept.iter().map(|it| size_of::<String>() + 2 * it.len()).sum();
            self.bytes += 2 * (size_of::<Attempt>() + 128 + texts);
            self.memory.resize(self.bytes)?;
            self.keyed.push(attempt.clone());
            return Ok(());
        };
        whole.sequence.append(&attempt.sequence);
        for (place, (cell, later)) in whole.kept.iter_mut().zip(&attempt.kept).enumerate() {
            if cell.is_empty() {
                cell.clone_from(later);
            } else if !is_same(cell, later) {
                let (column, earlier) = (quoted(&self.layout.kept_names[place]), quoted(cell));
                let message = format!(
                    "an earlier row of the same name has {earlier} here; add {column} to --by if they are two people, or do not keep it"
                );
                return Err(row
                    .diagnostic(self.file, row.span(self.layout.kept[place]), &message)
                    .into());
            }
        }
        Ok(())
    }

    /// Rows that were held back get their verdicts even if the file broke off. Those with a key do
    /// not, since any of them may lack its last moves.
    pub fn finish(mut self, is_whole: bool) -> Result<(), Failure> {
        // Rows of which none could be read are no sequence.
        let is_read = |it: &Attempt| it.sequence.fault.is_none();
        let is_one = matches!(self.layout.columns, Columns::FromTo(_))
            || self
                .singles
                .as_ref()
                .is_some_and(|it| it.apart.len() == SINGLE_ROWS || it.apart.iter().any(is_read));
        self.release_singles(is_one)?;
        self.keyed.iter().filter(|_| is_whole).try_for_each(|it| (self.take)(Entry::Attempt(it)))
    }
}

/// Whether a later cell agrees with an earlier one. An empty cell repeats it.
fn is_same(earlier: &str, later: &str) -> bool {
    later.is_empty() || earlier == later || name_key(earlier) == name_key(later)
}

/// What tells one person from another, from the cells that name them.
pub fn person_key<'a>(cells: impl IntoIterator<Item = &'a String>) -> String {
    cells.into_iter().map(|cell| name_key(cell) + "\0").collect()
}

/// A name is the same however its case, accents, spaces and full stops were typed.
fn name_key(name: &str) -> String {
    let name = fold(name);
    let words =
        name.split(|it: char| is_blank(it) || it.is_control()).map(|it| it.trim_end_matches('.'));
    words.filter(|it| !it.is_empty()).flat_map(|it| [it, " "]).collect()
}
