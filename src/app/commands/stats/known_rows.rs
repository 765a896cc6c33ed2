//! A table of statistics, as far as the limits allow.

use super::{Args, DEFAULT_STAR_POINTS, Which};
use crate::app::commands::work::Work;
use crate::app::tables::stats as tables;
use crate::io::table::Table;
use crate::limits::{Stopped, Watch};
use crate::rules::Puzzle;
use crate::search::Method;
use crate::stats::smallest_first::{Unfinished, smallest_first};
use crate::stats::{self, Sizes};
use crate::text::plural;

/// The rows that were finished.
pub struct KnownRows {
    pub table: Table,
    pub limit: Option<Limit>,
}

/// What ended a table early.
pub struct Limit {
    pub first_missing: String,
    pub stopped: Stopped,
}

/// The numbers of counters that the table is about, where `--counters` gave these.
pub fn sizes_covered(table: Which, puzzle: &Puzzle, given: Option<Sizes>) -> Sizes {
    match (given, table) {
        (Some(sizes), _) => sizes,
        (None, Which::Ends | Which::Retrace) => puzzle.counters()..=puzzle.counters(),
        (None, _) => stats::size_range(puzzle),
    }
}

/// The table as far as the limits allow. It is a failure if they allow no row.
pub fn known_rows(
    args: &Args,
    puzzle: &Puzzle,
    given: Option<Sizes>,
    work: &Work,
) -> Result<KnownRows, Stopped> {
    let (board, method, watch) = (puzzle.board(), args.method.into(), &work.watch);
    let sizes = sizes_covered(args.table, puzzle, given.clone());
    let strategies =
        |puzzle: &Puzzle| Ok(tables::strategies(&stats::strategies(puzzle, method, watch)?));
    match args.table {
        Which::Grid => in_runs(sizes, watch, &|run| {
            Ok(tables::grid(board, &stats::grid_of(puzzle, run, method, watch)?))
        }),
        Which::Starts => in_runs(sizes, watch, &|run| {
            Ok(tables::starts(board, &stats::starts_of(puzzle, run, method, watch)?))
        }),
        Which::Sizes => in_runs(sizes, watch, &|run| {
            Ok(tables::sizes(&stats::sizes_of(puzzle, run, method, watch)?))
        }),
        Which::Ends => one_by_one(puzzle, sizes, &|puzzle| {
            Ok(tables::ends(board, &stats::ends(puzzle, method, watch)?))
        }),
        Which::Strategies if given.is_some() => one_by_one(puzzle, sizes, &strategies),
        Which::Strategies => Ok(KnownRows { table: strategies(puzzle)?, limit: None }),
        Which::Retrace => {
            let rows = stats::retrace(puzzle, method, watch)?;
            if rows.is_empty() && puzzle.is_solvable() {
                work.note("random play never gets stuck here with two or three counters left");
            }
            Ok(KnownRows { table: tables::retrace(&rows), limit: None })
        }
        Which::Stars | Which::Boards => {
            Ok(stars(args.max_points.unwrap_or(DEFAULT_STAR_POINTS).into(), method, watch))
        }
    }
}

/// For a table whose sizes share their work.
fn in_runs(
    sizes: Sizes,
    watch: &Watch,
    rows_of: &dyn Fn(Sizes) -> Result<Table, Stopped>,
) -> Result<KnownRows, Stopped> {
    let mut parts = Vec::new();
    let outcome = smallest_first(sizes, watch, &mut |run| {
        parts.push(rows_of(run)?);
        Ok(())
    });
    joined(parts, outcome.err())
}

/// For a table in which each size is a puzzle of its own.
fn one_by_one(
    puzzle: &Puzzle,
    sizes: Sizes,
    rows_of: &dyn Fn(&Puzzle) -> Result<Table, Stopped>,
) -> Result<KnownRows, Stopped> {
    let mut parts = Vec::new();
    for size in sizes {
        match rows_of(&puzzle.with_counters(size).varied(|options| options.counters = Some(size))) {
            Ok(rows) => parts.push(rows),
            Err(stopped) => return joined(parts, Some(Unfinished { size, stopped })),
        }
    }
    joined(parts, None)
}

fn joined(parts: Vec<Table>, unfinished: Option<Unfinished>) -> Result<KnownRows, Stopped> {
    let limit = match unfinished {
        None => None,
        Some(Unfinished { stopped, .. }) if parts.is_empty() => return Err(stopped),
        Some(Unfinished { size, stopped }) => {
            let first_missing = format!("the count for {}", plural(size, "counter"));
            Some(Limit { first_missing, stopped })
        }
    };
    Ok(KnownRows { table: parts.into_iter().fold(Table::default(), Table::followed_by), limit })
}

fn stars(most_points: usize, method: Method, watch: &Watch) -> KnownRows {
    let mut rows = Vec::new();
    let mut limit = None;
    for star in stats::every_star(most_points) {
        let first_missing = star.name().to_owned();
        match stats::board(star, method, watch) {
            Ok(row) => rows.push(row),
            Err(stopped) => {
                limit = Some(Limit { first_missing, stopped });
                break;
            }
        }
    }
    KnownRows { table: tables::stars(&rows), limit }
}
