//! A table of statistics, as far as the limits allow.

use super::{Args, DEFAULT_STAR_POINTS, Which};
use crate::app::commands::work::Work;
use crate::app::tables::stats as tables;
use crate::io::table::Table;
use crate::limits::Stopped;
use crate::rules::Puzzle;
use crate::stats::smallest_first::{Unfinished, smallest_first};
use crate::stats::{self, Sizes};
use crate::text::plural;

/// What ended a table early.
pub struct Limit {
    pub first_missing: String,
    pub stopped: Stopped,
}

/// The table as far as the limits allow. It is a failure if they allow no row.
pub fn known_rows(
    args: &Args,
    puzzle: &Puzzle,
    sizes: Option<Sizes>,
    work: &Work,
) -> Result<(Table, Option<Limit>), Stopped> {
    let (board, method, watch) = (puzzle.board(), args.method.into(), &work.watch);
    let by_size = |sizes: Sizes, rows_of: &dyn Fn(Sizes) -> Result<Table, Stopped>| {
        let mut known = None::<Table>;
        let outcome = smallest_first(puzzle, sizes, watch, &mut |run| {
            let rows = rows_of(run)?;
            known = Some(known.take().unwrap_or_default().followed_by(rows));
            Ok(())
        });
        match (known, outcome) {
            (None, Err(unfinished)) => Err(unfinished.stopped),
            (known, outcome) => {
                let limit = outcome.err().map(|Unfinished { size, stopped }| Limit {
                    first_missing: format!("the size of {}", plural(size, "counter")),
                    stopped,
                });
                Ok((known.unwrap_or_default(), limit))
            }
        }
    };
    let one_by_one = |sizes: Sizes, rows_of: &dyn Fn(&Puzzle) -> Result<Table, Stopped>| {
        by_size(sizes, &|mut run| {
            run.try_fold(Table::default(), |table, size| {
                let one = puzzle.with_counters(size).varied(|it| it.counters = Some(size));
                Ok(table.followed_by(rows_of(&one)?))
            })
        })
    };
    let all = sizes.clone().unwrap_or_else(|| stats::size_range(puzzle));
    let strategies = |it: &Puzzle| Ok(tables::strategies(&stats::strategies(it, method, watch)?));
    match args.table {
        Which::Grid => by_size(all, &|run| {
            Ok(tables::grid(board, &stats::grid_of(puzzle, run, method, watch)?))
        }),
        Which::Starts => by_size(all, &|run| {
            Ok(tables::starts(board, &stats::starts_of(puzzle, run, method, watch)?))
        }),
        Which::Sizes => {
            by_size(all, &|run| Ok(tables::sizes(&stats::sizes_of(puzzle, run, method, watch)?)))
        }
        Which::Ends => one_by_one(sizes.unwrap_or(puzzle.counters()..=puzzle.counters()), &|it| {
            Ok(tables::ends(board, &stats::ends(it, method, watch)?))
        }),
        Which::Strategies => match sizes {
            Some(sizes) => one_by_one(sizes, &strategies),
            None => Ok((strategies(puzzle)?, None)),
        },
        Which::Retrace => {
            let rows = stats::retrace(puzzle, method, watch)?;
            if rows.is_empty() && puzzle.is_solvable() {
                work.note("random play never gets stuck here with two or three counters left");
            }
            Ok((tables::retrace(&rows), None))
        }
        Which::Stars | Which::Boards => {
            let (mut rows, mut limit) = (Vec::new(), None);
            for star in stats::every_star(args.max_points.unwrap_or(DEFAULT_STAR_POINTS).into()) {
                let first_missing = star.name().to_owned();
                match stats::board(star, method, watch) {
                    Ok(row) => rows.push(row),
                    Err(stopped) => {
                        limit = Some(Limit { first_missing, stopped });
                        break;
                    }
                }
            }
            Ok((tables::stars(&rows), limit))
        }
    }
}
