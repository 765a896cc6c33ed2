//! `pentalpha count`

use std::io::Write;

use super::options::{CommonArgs, MethodArg};
use crate::io::exit::{Failure, Outcome};
use crate::io::table::{Cell, Format, Table};
use crate::search::Figure;

/// Count the solutions exactly
///
/// A solution is a sequence of moves that places every counter. The solutions are counted without
/// being listed, so this works on boards that have far too many to list.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha count                         # the solutions of the classic puzzle
  pentalpha count --counters 7 --start A  # with 7 counters, of which the first lands on A
  pentalpha count --distinct landings     # the orders in which the points can be covered
  pentalpha count --board star:8/3        # the solutions of a larger star")]
pub struct Args {
    /// How to count; both methods give the same number
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: MethodArg,
    /// Print only the number (text), or a table of one row [default: text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let format = args.common.format(args.format, Format::Text)?;
    let (puzzle, work, out) = args.common.start()?;
    let figures = [Figure::Totals(puzzle.options().distinct)];
    let count = puzzle.count_by(args.method.into(), &work.watch);
    let count = count.map_err(|stopped| work.failure_of(stopped, &puzzle, &figures))?;
    work.explain_if_unsolvable(&puzzle);
    work.deliver(out, |out| match format {
        Format::Text => writeln!(out, "{count}"),
        format => {
            let row = vec![Cell::from(puzzle.counters()), Cell::exact(count)];
            Table::new(["counters", "solutions"], [row]).write(format, out)
        }
    })
}
