//! A table of statistics, as far as the limits allow.

use super::Which;
use super::printer::Printer;
use crate::app::commands::work::Work;
use crate::app::tables::stats as tables;
use crate::io::exit::Failure;
use crate::io::table::Table;
use crate::limits::{Cause, Stopped};
use crate::rules::{Distinct, Puzzle};
use crate::search::{Figure, Method};
use crate::stats::schedule::{Schedule, Unfinished};
use crate::stats::{self, Sizes};
use crate::text::plural;

/// The numbers of counters that the table is about, where `--counters` gave these.
pub fn sizes_covered(table: Which, puzzle: &Puzzle, given: Option<Sizes>) -> Sizes {
    match (given, table) {
        (Some(sizes), _) => sizes,
        (None, Which::Ends | Which::Retrace) => puzzle.counters()..=puzzle.counters(),
        (None, _) => stats::size_range(puzzle),
    }
}

/// The work on one table. Its rows go to the printer as they are finished, until a limit is met.
pub struct KnownRows<'a, 'out> {
    pub method: Method,
    pub work: &'a Work,
    pub printer: &'a mut Printer<'out>,
}

impl KnownRows<'_, '_> {
    pub fn of_puzzle(
        &mut self,
        puzzle: &Puzzle,
        table: Which,
        given: Option<Sizes>,
    ) -> Result<(), Failure> {
        let Self { method, work, .. } = *self;
        let (board, watch) = (puzzle.board(), &work.watch);
        let sizes = sizes_covered(table, puzzle, given.clone());
        let strategies =
            |puzzle: &Puzzle| Ok(tables::strategies(&stats::strategies(puzzle, method, watch)?));
        let both = [Distinct::Moves, Distinct::Landings];
        match table {
            Which::Grid => {
                self.in_runs(puzzle, sizes, &[Figure::Starts(puzzle.options().distinct)], &|run| {
                    Ok(tables::grid(board, &stats::grid_of(puzzle, run, method, watch)?))
                })
            }
            Which::Starts => self.in_runs(puzzle, sizes, &both.map(Figure::Starts), &|run| {
                Ok(tables::starts(board, &stats::starts_of(puzzle, run, method, watch)?))
            }),
            Which::Sizes => {
                let [moves, landings] = both.map(Figure::Totals);
                self.in_runs(puzzle, sizes, &[moves, landings, Figure::ChancesAndStuck], &|run| {
                    Ok(tables::sizes(&stats::sizes_of(puzzle, run, method, watch)?))
                })
            }
            Which::Ends => self.one_by_one(puzzle, sizes, &[Figure::Ends], &|puzzle| {
                Ok(tables::ends(board, &stats::ends(puzzle, method, watch)?))
            }),
            Which::Strategies if given.is_some() => {
                self.one_by_one(puzzle, sizes, &[], &strategies)
            }
            Which::Strategies => Ok(self.printer.add(strategies(puzzle)?)?),
            Which::Retrace => {
                let rows = stats::retrace(puzzle, method, watch);
                let rows =
                    rows.map_err(|stopped| work.failure_of(stopped, puzzle, &[Figure::Chances]))?;
                if rows.is_empty() && puzzle.is_solvable() {
                    work.note("random play never gets stuck here with two or three counters left");
                }
                Ok(self.printer.add(tables::retrace(&rows))?)
            }
            Which::Stars | Which::Boards => unreachable!("these tables bring their own boards"),
        }
    }

    /// For a table whose sizes share their work.
    fn in_runs(
        &mut self,
        puzzle: &Puzzle,
        sizes: Sizes,
        figures: &[Figure],
        rows_of: &dyn Fn(Sizes) -> Result<Table, Stopped>,
    ) -> Result<(), Failure> {
        let mut schedule = Schedule::new(puzzle, figures, sizes, self.method, &self.work.watch);
        while let Some(run) =
            schedule.next_run().map_err(|unfinished| self.ended(puzzle, unfinished, figures))?
        {
            let rows = schedule
                .carry_out(run, rows_of)
                .map_err(|unfinished| self.ended(puzzle, unfinished, figures))?;
            if let Some(rows) = rows {
                self.printer.add(rows)?;
                self.printer.show()?;
            }
        }
        Ok(())
    }

    /// For a table in which each size is a puzzle of its own.
    fn one_by_one(
        &mut self,
        puzzle: &Puzzle,
        sizes: Sizes,
        figures: &[Figure],
        rows_of: &dyn Fn(&Puzzle) -> Result<Table, Stopped>,
    ) -> Result<(), Failure> {
        for size in sizes {
            let puzzle = puzzle.with_counters(size).varied(|options| options.counters = Some(size));
            let rows = rows_of(&puzzle)
                .map_err(|stopped| self.ended(&puzzle, Unfinished { size, stopped }, figures))?;
            self.printer.add(rows)?;
        }
        Ok(())
    }

    pub fn stars(&mut self, most_points: usize) -> Result<(), Failure> {
        for star in stats::every_star(most_points) {
            let name = star.name().to_owned();
            self.work.name_the_board(&name);
            let row = stats::board(star, self.method, &self.work.watch);
            let row = row.map_err(|stopped| cut_short(&name, stopped, &stopped.into()))?;
            self.printer.add(tables::stars(&[row]))?;
        }
        Ok(())
    }

    /// How the command ends when a size is not finished.
    fn ended(
        &self,
        puzzle: &Puzzle,
        Unfinished { size, stopped }: Unfinished,
        figures: &[Figure],
    ) -> Failure {
        let failure = self.work.failure_of(stopped, &puzzle.with_counters(size), figures);
        match self.printer.has_rows() {
            true => {
                cut_short(&format!("the count for {}", plural(size, "counter")), stopped, &failure)
            }
            false => failure,
        }
    }
}

fn cut_short(first_missing: &str, stopped: Stopped, failure: &Failure) -> Failure {
    let why = match stopped.cause {
        Cause::Memory => "did not fit in memory",
        Cause::Time | Cause::Cancelled => "was not finished in time",
    };
    Failure::Limit(format!("{first_missing} {why}; the rows before it are exact.\nIt {failure}"))
}
