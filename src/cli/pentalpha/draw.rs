//! `pentalpha draw`

use std::io::Write;

use num_bigint::BigUint;

use super::solve::whole_number;
use super::work::{CommonArgs, Work};
use crate::cli::exit::{Failure, Outcome};
use crate::notation::words;
use crate::picture::{Paper, answer_sheet, attempt_picture, board_sheet};
use crate::rules::{Move, Puzzle};
use crate::search::{Goal, Listing};

/// The width of a small coin, in millimetres.
const SMALLEST_COUNTER: f64 = 16.0;

/// Draw the board, an attempt or a solution as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha draw --solution 1 --output solution.svg
  pentalpha draw A-G B-H --output attempt.svg
  pentalpha draw --sheet a4 --output sheet.svg")]
pub struct Args {
    /// The moves to draw; a fatal one is marked
    #[arg(conflicts_with = "solution")]
    moves: Vec<String>,
    /// Draw the solution that has this number in `solve`
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    solution: Option<BigUint>,
    /// A page to print: the rules and a board for real counters, or one small board for each move
    #[arg(long, value_enum, value_name = "PAPER", ignore_case = true)]
    #[arg(num_args = 0..=1, default_missing_value = "a4")]
    sheet: Option<Paper>,
    /// Pictures are always SVG
    #[arg(long, value_parser = ["svg"], ignore_case = true, hide = true)]
    format: Option<String>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let extension =
        args.common.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
    if ["png", "pdf", "jpg", "jpeg", "gif"]
        .iter()
        .any(|other| extension.eq_ignore_ascii_case(other))
    {
        return Err(Failure::invalid("`draw` writes SVG only; end the --output name in .svg"));
    }
    let (puzzle, work, out) = args.common.start()?;
    let name = puzzle.board().name();
    let (moves, title) = match &args.solution {
        Some(number) => (
            solution(&puzzle, number, &work)?,
            format!("{name}: solution {}", words::grouped(number)),
        ),
        None => (work.attempt(&puzzle, &args.moves)?, name.to_owned()),
    };
    work.explain_if_unsolvable(&puzzle);
    let picture = match args.sheet {
        None => attempt_picture(&puzzle, &moves, &title),
        Some(paper) if args.solution.is_some() || moves.len() > puzzle.root().played => {
            answer_sheet(&puzzle, &moves, &title, paper)
        }
        Some(paper) => {
            let (page, diameter) = board_sheet(&puzzle, paper);
            if diameter < SMALLEST_COUNTER {
                work.note(format_args!(
                    "the points are only {diameter} mm across; use beads, or enlarge the page"
                ));
            }
            page
        }
    };
    work.deliver(out, |out| out.write_all(picture.as_bytes()))
}

fn solution(puzzle: &Puzzle, number: &BigUint, work: &Work) -> Result<Vec<Move>, Failure> {
    if !puzzle.is_solvable() {
        return Err(Failure::invalid(format!(
            "there is no solution to draw: {}",
            words::why_no_solution(puzzle)
        )));
    }
    if *number == BigUint::ZERO {
        return Err(Failure::invalid("--solution: solutions are numbered from 1"));
    }
    let mut listing = Listing::new(puzzle, Goal::Solutions, &work.watch);
    if listing.skip(&(number - 1_u8))? {
        return Ok(listing.moves().to_vec());
    }
    let count = puzzle.count(&work.watch)?;
    Err(Failure::invalid(format!(
        "--solution: there are only {count}; give a number from 1 to {count}"
    )))
}
