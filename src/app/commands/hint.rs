//! `pentalpha hint`

use std::io::Write;

use num_bigint::BigUint;

use super::numbering::{self, Named};
use super::options::CommonArgs;
use super::work::Work;
use crate::board::Board;
use crate::io::exit::{Failure, Outcome};
use crate::io::output::Output;
use crate::io::table::{Cell, Format, Table};
use crate::notation::parse_sequence;
use crate::rules::Puzzle;
use crate::stats::Hint;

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
    /// How to write that list; any but text implies --all [default: csv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let format =
        args.common.format(args.format, if args.all { Format::Csv } else { Format::Text })?;
    let (work, board, out) = args.common.prepare()?;
    let Named { board: named, proviso, outcome } = named(args, &board, &work)?;
    let answered = position(args, &board, named, &work)
        .and_then(|it| answer(args, &it, format, &proviso, &work, out));
    outcome.and(answered)
}

fn answer(
    args: &Args,
    puzzle: &Puzzle,
    format: Format,
    proviso: &str,
    work: &Work,
    out: Output,
) -> Result<Outcome, Failure> {
    let advice = puzzle.advice() + &proviso.replace("; this", "\nThis");
    if !args.all && format == Format::Text {
        return work.deliver(out, |out| writeln!(out, "{advice}"));
    }
    let mut rows = puzzle.solutions_by_move(&work.watch)?;
    if format == Format::Text {
        rows.sort_by_key(|(_, left)| *left == BigUint::ZERO);
    }
    let rows = rows
        .into_iter()
        .map(|(next, left)| vec![Cell::text(puzzle.board().move_text(next)), Cell::exact(left)]);
    let table = Table::new(["move", "solutions"], rows);
    if !matches!(puzzle.hint(), Hint::Play(_)) {
        work.remark(advice);
    }
    work.deliver(out, |out| table.write(format, out))
}

fn named(args: &Args, board: &Board, work: &Work) -> Result<Named, Failure> {
    let (options, moves) = (&args.common.puzzle, &args.moves);
    let typed = |names: &Board| vec![parse_sequence(names, &moves.join(" "))];
    match options.finds_labels(board) {
        true => numbering::find_in_arguments(board, &options.written(true), moves, typed, work),
        false => options.labelled(board.clone()).map(Named::from),
    }
}

/// The puzzle on the `named` board, after the moves that were typed.
fn position(args: &Args, board: &Board, named: Board, work: &Work) -> Result<Puzzle, Failure> {
    let (options, typed) =
        (&args.common.puzzle, |board: &Board| parse_sequence(board, &args.moves.join(" ")));
    let puzzle = args.common.puzzle_on(named, work)?;
    let played = work.attempt(&puzzle, &typed(puzzle.board())).inspect_err(|_| {
        numbering::suggest(options, board, &puzzle, work, |other| {
            let whole = other.whole_attempt(&typed(other.board()));
            other.legal_sequence(&whole).into_iter().map(|_| 0).collect()
        });
    })?;
    puzzle.after(&played).map_err(Failure::invalid)
}
