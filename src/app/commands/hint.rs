//! `pentalpha hint`

use std::io::Write;

use num_bigint::BigUint;

use super::numbering::{self, Named};
use super::options::CommonArgs;
use super::work::Work;
use crate::app::picture::position_diagram;
use crate::board::Board;
use crate::io::exit::{Failure, Outcome};
use crate::io::output::Output;
use crate::io::table::{Cell, Format, Table};
use crate::notation::{Sequence, parse_sequence};
use crate::rules::Puzzle;
use crate::search::Figure;
use crate::stats::Hint;

/// Suggest a next move that still wins, or say how many moves to take back
///
/// Give the moves that you have made, or use --covered to say where the counters stand. The hint
/// comes with its reason, and on a terminal with a picture of the board.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha hint A-G I-A        # the next move after these two
  pentalpha hint --covered A,G  # the next move with counters on A and G
  pentalpha hint A-G --all      # every legal move, and how many solutions it leaves")]
pub struct Args {
    /// The moves that you have made, such as A-G I-A
    moves: Vec<String>,
    /// List every legal move, with the number of solutions that remain after it
    #[arg(long)]
    all: bool,
    /// The format of that list; every format but text implies --all [default: csv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let default_format = if args.all { Format::Csv } else { Format::Text };
    let format = args.common.format(args.format, default_format)?;
    let (work, board, mut out) = args.common.prepare()?;
    let Named { board: named, proviso, outcome: naming } = named(args, &board, &work)?;
    let written = position(args, &board, named, &work).and_then(|puzzle| {
        let advice = puzzle.advice() + &proviso.replace("; this", "\nThis");
        if args.all || format != Format::Text {
            write_every_move(&puzzle, &advice, format, &work, &mut out)
        } else {
            write_advice(&puzzle, &advice, &work, &mut out)
        }
    });
    match written {
        Ok(()) => out.finish_as(naming.map(|()| Outcome::Answered)),
        // If the search for a naming gave up, that may be why the moves are illegal.
        Err(failure) => naming.and(Err(failure)),
    }
}

fn write_advice(
    puzzle: &Puzzle,
    advice: &str,
    work: &Work,
    out: &mut Output,
) -> Result<(), Failure> {
    work.end_progress();
    if out.is_terminal() {
        writeln!(out, "{}", picture(puzzle))?;
    }
    Ok(writeln!(out, "{advice}")?)
}

/// The board with the suggested move marked. In a lost game, that is the board before the fatal move.
fn picture(puzzle: &Puzzle) -> String {
    match puzzle.hint() {
        Hint::Play(next) => position_diagram(puzzle, Some(next)),
        Hint::TakeBack { fatal, instead } => {
            let before = puzzle.varied(|options| options.after.truncate(fatal - 1));
            format!("The board before move {fatal}:\n{}", position_diagram(&before, Some(instead)))
        }
        Hint::Solved | Hint::Impossible => position_diagram(puzzle, None),
    }
}

fn write_every_move(
    puzzle: &Puzzle,
    advice: &str,
    format: Format,
    work: &Work,
    out: &mut Output,
) -> Result<(), Failure> {
    let figures = [Figure::Starts(puzzle.options().distinct)];
    let rows = puzzle.solutions_by_move(&work.watch);
    let mut rows = rows.map_err(|stopped| work.failure_of(stopped, puzzle, &figures))?;
    if format == Format::Text {
        rows.sort_by_key(|(_, left)| *left == BigUint::ZERO);
    }
    let rows = rows
        .into_iter()
        .map(|(next, left)| vec![Cell::text(puzzle.board().move_text(next)), Cell::exact(left)]);
    if !matches!(puzzle.hint(), Hint::Play(_)) {
        work.remark(advice);
    }
    work.end_progress();
    Ok(Table::new(["move", "solutions"], rows).write(format, out)?)
}

fn named(args: &Args, board: &Board, work: &Work) -> Result<Named, Failure> {
    let options = &args.common.puzzle;
    if options.finds_labels(board) {
        let typed = |names: &Board| vec![parse_sequence(names, &args.moves.join(" "))];
        numbering::find_in_arguments(board, &options.written(true), &args.moves, typed, work)
    } else {
        options.labelled(board.clone()).map(Named::from)
    }
}

/// The puzzle on the `named` board, after the moves that were typed.
fn position(args: &Args, board: &Board, named: Board, work: &Work) -> Result<Puzzle, Failure> {
    let options = &args.common.puzzle;
    let typed = |board: &Board| parse_sequence(board, &args.moves.join(" "));
    let puzzle = args.common.puzzle_on(named, work)?;
    let sequence = typed(puzzle.board());
    let attempt = work.attempt(&puzzle, &sequence);
    suggest_covered(&puzzle, &sequence, work);
    let played = attempt.inspect_err(|_| {
        numbering::suggest(options, board, &puzzle, work, |other| {
            let whole = other.whole_attempt(&typed(other.board()));
            other.legal_sequence(&whole).into_iter().map(|_| 0).collect()
        });
    })?;
    puzzle.after(&played).map_err(Failure::invalid)
}

/// Bare points are read as landings in order, but a player may only be listing the counters on the
/// board. Even if the points are legal landings, the hint could then name a move that nobody made.
fn suggest_covered(puzzle: &Puzzle, typed: &Sequence, work: &Work) {
    if typed.has_landings() && typed.fault.is_none() && puzzle.covered().is_empty() {
        let board = puzzle.board();
        let names = Vec::from_iter(typed.steps.iter().map(|step| board.point_name(step.to())));
        work.note(format_args!(
            "if you mean that counters stand on these points, in any order, give --covered {}",
            names.join(",")
        ));
    }
}
