//! Solutions and dead ends as rows.

use std::io::{self, Write};

use num_bigint::BigUint;
use unicode_width::UnicodeWidthStr;

use super::csv_rows::CsvRows;
use crate::io::table::{Cell, Column, Format, RowWriter};
use crate::io::xlsx;
use crate::limits::{Stopped, Watch};
use crate::notation::step_text;
use crate::rules::{Distinct, Puzzle};
use crate::search::{self, Goal, Listing, Method, Siblings, unpruned};

/// Which rows of a listing are wanted.
pub enum Selection {
    /// Up to `most`, after the first `skipped`.
    Run {
        skipped: BigUint,
        most: u64,
    },
    Sample {
        draws: u64,
        seed: u64,
    },
}

/// Every solution as CSV.
pub fn write_all(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = Rows::start(puzzle, Format::Csv, out)?;
    puzzle.solutions().try_for_each(|moves| rows.write(Siblings::only(&moves)))?;
    rows.finish()
}

/// Writes the chosen rows, and says whether there was any. It calls `on_row` before the first.
pub fn write<E: From<io::Error> + From<Stopped>>(
    puzzle: &Puzzle,
    (goal, method, selection): (Goal, Method, &Selection),
    watch: &Watch,
    (format, out): (Format, &mut dyn Write),
    on_row: impl FnOnce(),
) -> Result<bool, E> {
    if format == Format::Xlsx {
        xlsx::refuse_too_many_rows(rows_for_a_sheet(puzzle, goal, selection, watch)?)?;
    }
    let mut rows = Rows::start(puzzle, format, out)?;
    let mut on_row = Some(on_row);
    let mut take = |index: Option<BigUint>, siblings: Siblings| -> Result<(), E> {
        if let Some(on_first_row) = on_row.take() {
            on_first_row();
        }
        if let Some(index) = index {
            rows.number_from(index + 1_u8);
        }
        Ok(rows.write(siblings)?)
    };
    let written = match *selection {
        Selection::Run { most: 0, .. } | Selection::Sample { draws: 0, .. } => Ok(()),
        Selection::Sample { draws, seed } => {
            search::sample(puzzle, (goal, method), (draws, seed), watch, |index, moves| {
                take(Some(index), Siblings::only(moves))
            })
        }
        Selection::Run { ref skipped, most } if method == Method::Dfs => {
            let first = u128::try_from(skipped).unwrap_or(u128::MAX);
            let (wanted, mut index) =
                (first..first.saturating_add(most.into()), Some(skipped.clone()));
            unpruned::list(puzzle, goal, wanted, watch, |moves| {
                take(index.take(), Siblings::only(moves))
            })
            .map(drop)
        }
        Selection::Run { ref skipped, most } => {
            run(Listing::new(puzzle, goal, watch), skipped, most, take)
        }
    };
    // The rows before a stop are good, and a pipe gets them whole. But an unfinished workbook is
    // thrown away, so no time is spent on packing it.
    let is_unfinished_workbook = written.is_err() && format == Format::Xlsx;
    if !is_unfinished_workbook {
        rows.finish()?;
    }
    written.map(|()| on_row.is_none())
}

/// The number of chosen rows, where that matters to a sheet. The rows are counted only until they
/// are too many, which takes far less time than to write them.
fn rows_for_a_sheet(
    puzzle: &Puzzle,
    goal: Goal,
    selection: &Selection,
    watch: &Watch,
) -> Result<u64, Stopped> {
    let mut listing = Listing::new(puzzle, goal, watch);
    match *selection {
        Selection::Sample { draws, .. } => {
            let has_rows = listing.skip(&BigUint::ZERO)?;
            Ok(if has_rows { draws } else { 0 })
        }
        Selection::Run { most, .. } if most <= xlsx::MOST_ROWS => Ok(most),
        Selection::Run { ref skipped, .. } => {
            let mut rows = 0;
            run::<Stopped>(listing, skipped, xlsx::MOST_ROWS + 1, |_, siblings| {
                rows += siblings.count as u64;
                Ok(())
            })?;
            Ok(rows)
        }
    }
}

fn run<E: From<Stopped>>(
    mut listing: Listing,
    skipped: &BigUint,
    mut most: u64,
    mut take: impl FnMut(Option<BigUint>, Siblings) -> Result<(), E>,
) -> Result<(), E> {
    let (mut index, mut is_found) = (Some(skipped.clone()), listing.skip(skipped)?);
    while is_found {
        let siblings = listing.take_siblings(most.try_into().unwrap_or(usize::MAX));
        most -= siblings.count as u64;
        take(index.take(), siblings)?;
        is_found = most > 0 && listing.advance()?;
    }
    Ok(())
}

/// Writes the numbered rows of a listing in any format.
enum Rows<'a> {
    Csv(Box<CsvRows<&'a mut dyn Write>>),
    Other { writer: RowWriter<&'a mut dyn Write>, puzzle: &'a Puzzle, number: BigUint },
}

impl<'a> Rows<'a> {
    fn start(puzzle: &'a Puzzle, format: Format, out: &'a mut dyn Write) -> io::Result<Self> {
        let stem = if puzzle.options().distinct == Distinct::Moves { "move" } else { "landing" };
        let width =
            puzzle.board().moves().map(|it| step_text(puzzle, it).width()).max().unwrap_or(0);
        let steps =
            (1..=puzzle.length()).map(|n| Column { width, ..Column::named(format!("{stem}_{n}")) });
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

    fn number_from(&mut self, first: BigUint) {
        match self {
            Self::Csv(rows) => rows.number_from(&first),
            Self::Other { number, .. } => *number = first,
        }
    }

    fn write(&mut self, siblings: Siblings) -> io::Result<()> {
        match self {
            Self::Csv(rows) => rows.write(siblings),
            Self::Other { writer, puzzle, number } => siblings.endings().try_for_each(|ending| {
                let mut cells = vec![Cell::exact(&number)];
                let moves = siblings.head.iter().chain(ending);
                cells.extend(moves.map(|&played| Cell::text(step_text(puzzle, played))));
                cells.resize(puzzle.length() + 1, Cell::Empty);
                *number += 1_u8;
                writer.row(&cells)
            }),
        }
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::Csv(mut rows) => rows.flush(),
            Self::Other { writer, .. } => writer.finish(),
        }
    }
}
