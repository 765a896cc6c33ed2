//! Gathering all the rows of one name into one attempt, for `--by`.

use rustc_hash::FxHashMap;

use super::attempt::Attempt;
use crate::app::check::people::{cells_agree, merge_addresses, person_key};
use crate::app::check::plan::Table;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::rows::Row;
use crate::limits::{MemoryReservation, Watch};
use crate::text::quoted;

/// About what an attempt's moves and its entry in the map take.
const BYTES_FOR_MOVES: usize = 128;

pub struct AttemptsByName<'a> {
    file: &'a str,
    table: &'a Table,
    /// How many of the kept cells are those of `--by`, which come first.
    name_cells: usize,
    /// The place in `attempts` for each name. Fields are freed in order, and this map is slow to
    /// free after `attempts`, so it stands above that field.
    places: FxHashMap<String, usize>,
    /// In the order of their first rows.
    attempts: Vec<Attempt>,
    bytes: usize,
    memory: MemoryReservation<'a>,
}

impl<'a> AttemptsByName<'a> {
    pub fn new(file: &'a str, table: &'a Table, by: &[usize], watch: &'a Watch) -> Self {
        Self {
            file,
            table,
            name_cells: table.kept.iter().filter(|column| by.contains(column)).count(),
            attempts: Vec::new(),
            places: FxHashMap::default(),
            bytes: 0,
            memory: watch.reservation(),
        }
    }

    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Adds the moves of a row, which are the `part`, to the attempt of the same name.
    pub fn add(&mut self, row: &Row, part: &Attempt) -> Result<(), Failure> {
        let place = self.place_of(part);
        if place < self.attempts.len() {
            return Ok(self.extend(place, row, part)?);
        }
        let texts = part.kept.iter().chain(&part.addresses).chain([&part.challenge_name]);
        let text_bytes: usize = texts.map(|text| size_of::<String>() + 2 * text.len()).sum();
        // It counts twice, for the room that vectors and maps keep spare.
        self.bytes += 2 * (size_of::<Attempt>() + BYTES_FOR_MOVES + text_bytes);
        self.memory.resize(self.bytes)?;
        self.attempts.push(part.clone());
        Ok(())
    }

    /// The place of the attempt with this name. A new name gets the next free place.
    fn place_of(&mut self, part: &Attempt) -> usize {
        let name = &part.kept[..self.name_cells];
        // One person's rows mostly follow one another, and then no key needs to be made.
        // Challenges' names are compared by bytes, since `==` on empty text is slow on some processors.
        if let Some(last) = self.attempts.last()
            && last.kept[..self.name_cells] == *name
            && last.challenge_name.bytes().eq(part.challenge_name.bytes())
        {
            return self.attempts.len() - 1;
        }
        let key = person_key(name.iter().chain([&part.challenge_name]));
        *self.places.entry(key).or_insert(self.attempts.len())
    }

    fn extend(&mut self, place: usize, row: &Row, part: &Attempt) -> Result<(), Diagnostic> {
        let whole = &mut self.attempts[place];
        whole.sequence.append(&part.sequence);
        whole.is_helped |= part.is_helped;
        if let Err(two) = merge_addresses(&mut whole.addresses, &part.addresses) {
            let column = self.table.addresses[two.index];
            let mut headers = self.table.headings().kept;
            headers.truncate(self.name_cells);
            headers.push(self.table.heading(column));
            let message = two.message(&whole.kept[..self.name_cells], "--by", &headers);
            return Err(row.diagnostic(self.file, row.span(column), &message));
        }
        // The cells of the name already agree, since they led to this attempt.
        for (index, &column) in self.table.kept.iter().enumerate().skip(self.name_cells) {
            let earlier = &mut whole.kept[index];
            if earlier.is_empty() {
                earlier.clone_from(&part.kept[index]);
            } else if !cells_agree(earlier, &part.kept[index]) {
                let message = format!(
                    "an earlier row of the same name has {} here; \
                     add {} to --by if they are two people, or do not keep it",
                    quoted(earlier),
                    quoted(&self.table.heading(column))
                );
                return Err(row.diagnostic(self.file, row.span(column), &message));
            }
        }
        Ok(())
    }
}
