//! `pentalpha hint`

use std::io::Write;

use super::work::CommonArgs;
use crate::analysis::{Hint, hint, solutions_after_each_move};
use crate::cli::exit::{Failure, Outcome};
use crate::io::table::{Cell, Format, Table};
use crate::notation::words;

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
    let played = work.attempt(&puzzle, &args.moves)?;
    let hint = hint(&puzzle, &played);
    let advice = words::advice(&puzzle, &played, hint);
    if !args.all && args.format.is_none_or(|format| format == Format::Text) {
        return work.deliver(out, |out| writeln!(out, "{advice}"));
    }
    let rows = solutions_after_each_move(&puzzle, &played, &work.watch)?.into_iter();
    let rows = rows
        .map(|(next, left)| vec![Cell::text(puzzle.board().move_text(next)), Cell::exact(left)]);
    let table = Table::new(["move", "solutions"], rows);
    if !matches!(hint, Hint::Play(_)) {
        work.remark(advice);
    }
    work.deliver(out, |out| table.write(args.format.unwrap_or(Format::Csv), out))
}
