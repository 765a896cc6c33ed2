//! `pentalpha count`

use std::io::Write;

use super::options::{CommonArgs, MethodArg};
use crate::io::exit::{Failure, Outcome};
use crate::io::table::{Cell, Format, Table};

/// Count the solutions exactly
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha count --counters 7 --start A
  pentalpha count --board star:8/3")]
pub struct Args {
    /// How to count
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: MethodArg,
    /// The bare integer, or a table of one row [default: text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let format = args.common.format(args.format, Format::Text)?;
    let (puzzle, work, out) = args.common.start()?;
    let count = puzzle.count_by(args.method.into(), &work.watch)?;
    work.explain_if_unsolvable(&puzzle);
    work.deliver(out, |out| match format {
        Format::Text => writeln!(out, "{count}"),
        format => {
            let row = vec![Cell::from(puzzle.counters()), Cell::exact(count)];
            Table::new(["counters", "solutions"], [row]).write(format, out)
        }
    })
}
