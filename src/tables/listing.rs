//! Solutions and dead ends as rows.

use std::io::{self, Write};

use num_bigint::BigUint;
use unicode_width::UnicodeWidthStr;

use super::csv_rows::CsvRows;
use crate::io::table::{Cell, Column, Format, RowWriter};
use crate::notation::step_text;
use crate::rules::{Distinct, Puzzle};
use crate::search::{Listing, Siblings, Stopped};

/// Every solution as CSV.
pub fn write_all(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = Rows::start(puzzle, Format::Csv, out)?;
    puzzle.solutions().try_for_each(|moves| rows.write(Siblings::only(&moves)))?;
    rows.finish()
}

/// Writes the numbered rows of a listing in any format.
pub enum Rows<'a> {
    Csv(Box<CsvRows<&'a mut dyn Write>>),
    Other { writer: RowWriter<&'a mut dyn Write>, puzzle: &'a Puzzle, number: BigUint },
}

impl<'a> Rows<'a> {
    pub fn start(puzzle: &'a Puzzle, format: Format, out: &'a mut dyn Write) -> io::Result<Self> {
        let stem = if puzzle.options().distinct == Distinct::Moves { "move" } else { "landing" };
        let width =
            puzzle.board().moves().map(|it| step_text(puzzle, it).width()).max().unwrap_or(0);
        let steps = (1..=puzzle.counters())
            .map(|n| Column { width, ..Column::named(format!("{stem}_{n}")) });
        let columns = [Column { is_text: false, ..Column::named("solution") }]
            .into_iter()
            .chain(steps)
            .collect();
        if format != Format::Csv {
            let writer = RowWriter::start(format, columns, out)?;
            return Ok(Self::Other { writer, puzzle, number: 1_u8.into() });
        }
        RowWriter::start(format, columns, &mut *out)?.finish()?;
        Ok(Self::Csv(Box::new(CsvRows::new(puzzle, out))))
    }

    pub fn number_from(&mut self, first: BigUint) {
        match self {
            Self::Csv(rows) => rows.number_from(&first),
            Self::Other { number, .. } => *number = first,
        }
    }

    pub fn write(&mut self, mut siblings: Siblings) -> io::Result<()> {
        match self {
            Self::Csv(rows) => rows.write(siblings),
            Self::Other { writer, puzzle, number } => siblings.endings.try_for_each(|ending| {
                let mut cells = vec![Cell::exact(&number)];
                let moves = siblings.head.iter().chain(ending);
                cells.extend(moves.map(|&played| Cell::text(step_text(puzzle, played))));
                cells.resize(puzzle.counters() + 1, Cell::Empty);
                *number += 1_u8;
                writer.row(&cells)
            }),
        }
    }

    /// Writes the listing's current sequence and those after it, up to `most`.
    pub fn write_from<E: From<io::Error> + From<Stopped>>(
        &mut self,
        listing: &mut Listing,
        mut most: u64,
    ) -> Result<(), E> {
        loop {
            let siblings = listing.take_siblings(most.try_into().unwrap_or(usize::MAX));
            most -= siblings.endings.len() as u64;
            self.write(siblings)?;
            if most == 0 || !listing.advance()? {
                return Ok(());
            }
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::Csv(mut rows) => rows.flush(),
            Self::Other { writer, .. } => writer.finish(),
        }
    }
}
