//! `pentalpha hint`

use std::io::Write;

use num_bigint::BigUint;

use super::work::CommonArgs;
use crate::analysis::Hint;
use crate::cli::exit::{Failure, Outcome};
use crate::io::table::{Cell, Format, Table};

/// Give one move that still wins and why, or say how many moves to take back
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha hint A-G I-A
  pentalpha hint A-G --all")]
pub struct Args {
    /// The moves so far
    moves: Vec<String>,
    /// List every legal move with the solutions left after it
    #[arg(long)]
    all: bool,
    /// How to write that list; csv and json imply --all [default: csv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let (puzzle, work, out) = args.common.start()?;
    let puzzle = puzzle.after(&work.attempt(&puzzle, &args.moves)?).map_err(Failure::invalid)?;
    let advice = puzzle.advice();
    if !args.all && args.format.is_none_or(|format| format == Format::Text) {
        return work.deliver(out, |out| writeln!(out, "{advice}"));
    }
    let mut rows = puzzle.solutions_by_move(&work.watch)?;
    if args.format == Some(Format::Text) {
        rows.sort_by_key(|(_, left)| *left == BigUint::ZERO);
    }
    let rows = rows
        .into_iter()
        .map(|(next, left)| vec![Cell::text(puzzle.board().move_text(next)), Cell::exact(left)]);
    let table = Table::new(["move", "solutions"], rows);
    if !matches!(puzzle.hint(), Hint::Play(_)) {
        work.remark(advice);
    }
    work.deliver(out, |out| table.write(args.format.unwrap_or(Format::Csv), out))
}
