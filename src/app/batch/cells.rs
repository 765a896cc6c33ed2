//! The counts for one board of a family. Each column is worked out by itself, and the cheapest work
//! comes first, so that a limit costs as few cells as it can.

use crate::app::tables::stats::{RANDOM_COLUMNS, chance_cells};
use crate::io::table::Cell;
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Puzzle};
use crate::search::chances::random_chances;
use crate::search::{Figure, Method};
use crate::stats::schedule::{Run, Schedule, Unfinished};
use crate::stats::{self, Sizes};

/// One figure of a board, for each size as far as it is known.
pub struct Counts {
    figure: Figure,
    /// The cells of one size after another.
    cells: Vec<Cell<'static>>,
    /// What ended it early.
    pub unfinished: Option<Unfinished>,
}

impl Counts {
    pub fn new(figure: Figure) -> Self {
        Self { figure, cells: Vec::new(), unfinished: None }
    }

    /// Its name in the table's header.
    pub fn name(&self) -> &'static str {
        match self.figure {
            Figure::Totals(Distinct::Moves) => "solutions",
            Figure::Totals(Distinct::Landings) => "landing_orders",
            _ => "random_chance",
        }
    }

    /// Adds the cells for one size to its `row`, which is the one with this `index`.
    pub fn add_to(&mut self, row: &mut Vec<Cell<'static>>, index: usize) {
        let width = self.width();
        let cell = |place| {
            self.cells
                .get_mut(place)
                .map_or(Cell::Empty, |cell| std::mem::replace(cell, Cell::Empty))
        };
        row.extend((index * width..(index + 1) * width).map(cell));
    }

    fn width(&self) -> usize {
        if self.figure == Figure::Chances { RANDOM_COLUMNS.len() } else { 1 }
    }

    fn work_out(
        &mut self,
        puzzle: &Puzzle,
        sizes: Sizes,
        method: Method,
        watch: &Watch,
    ) -> Result<(), Stopped> {
        if let Figure::Totals(distinct) = self.figure {
            let variant = puzzle.varied(|options| options.distinct = distinct);
            self.cells
                .extend(stats::totals(&variant, &sizes, method, watch)?.iter().map(Cell::exact));
        } else {
            self.cells.extend(
                random_chances(puzzle, sizes, method, watch)?.iter().flat_map(chance_cells),
            );
        }
        Ok(())
    }

    /// The next run of its `schedule`, unless it has ended.
    fn next_run(&mut self, schedule: &mut Schedule) -> Option<Run> {
        if self.unfinished.is_some() {
            return None;
        }
        match schedule.next_run() {
            Ok(run) => run,
            Err(unfinished) => {
                self.unfinished = Some(unfinished);
                None
            }
        }
    }
}

/// Works out the cells that the `columns` still lack, as far as the limits allow.
pub fn fill(columns: &mut [Counts], puzzle: &Puzzle, sizes: &Sizes, method: Method, watch: &Watch) {
    let mut open = Vec::new();
    for column in columns {
        column.unfinished = None;
        let missing = sizes.start() + column.cells.len() / column.width()..=*sizes.end();
        let mut schedule = Schedule::new(puzzle, &[column.figure], missing, method, watch);
        open.extend(column.next_run(&mut schedule).map(|run| (run, column, schedule)));
    }
    while !open.is_empty() {
        open.sort_by(|(a, ..), (b, ..)| a.seconds.total_cmp(&b.seconds));
        let (run, column, mut schedule) = open.remove(0);
        let outcome =
            schedule.carry_out(run, |sizes| column.work_out(puzzle, sizes, method, watch));
        column.unfinished = outcome.err();
        open.extend(column.next_run(&mut schedule).map(|run| (run, column, schedule)));
    }
}
