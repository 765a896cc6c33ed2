//! `pentalpha draw`

use std::io::Write;

use num_bigint::BigUint;
use num_traits::CheckedSub;

use super::options::CommonArgs;
use super::solve::whole_number;
use crate::app::picture::{Paper, Scene, answer_sheet, board_sheet, picture};
use crate::explain::words;
use crate::io::exit::{Failure, Outcome};
use crate::limits::Watch;
use crate::notation::parse_sequence;
use crate::rules::Puzzle;

/// The width of a small coin, in millimetres.
const SMALLEST_COUNTER: f64 = 16.0;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Svg,
}

/// Draw the board, an attempt or a solution as an SVG picture
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha draw --solution 1 --output solution.svg
  pentalpha draw A-G B-H --jumps --output attempt.svg
  pentalpha draw --sheet a4 --output sheet.svg")]
pub struct Args {
    /// The moves to draw, such as A-G I-A; a move that throws the win away is marked
    #[arg(conflicts_with = "solution")]
    moves: Vec<String>,
    /// Draw the solution with this number, as `solve` numbers them
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    solution: Option<BigUint>,
    /// Make a page to print
    ///
    /// Without moves, the page has the rules and a board for real counters. With moves or
    /// --solution, it has one small board for each move.
    #[arg(long, value_enum, value_name = "PAPER", ignore_case = true)]
    #[arg(num_args = 0..=1, default_missing_value = "a4")]
    sheet: Option<Paper>,
    /// Also draw the jump graph, which links two points if a counter can move between them
    #[arg(long)]
    jumps: bool,
    /// Cross out an illegal move and name its rule, instead of refusing to draw
    #[arg(long)]
    show_illegal: bool,
    /// Leave out the names of the points
    #[arg(long)]
    bare: bool,
    /// Pictures are always SVG
    #[arg(long, hide = true, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    args.common.format(args.format, Format::Svg)?;
    let (puzzle, work, out) = args.common.start()?;
    let name = puzzle.board().name();
    let typed = parse_sequence(puzzle.board(), &args.moves.join(" "));
    let mut scene = match &args.solution {
        Some(number) => {
            let index = number.checked_sub(&1_u8.into());
            let moves =
                index.map(|it| puzzle.nth_solution(&it, &work.watch)).transpose()?.flatten();
            let moves = moves.ok_or_else(|| no_such_solution(&puzzle, number, &work.watch))?;
            Scene::new(&puzzle, format!("{name}: solution {}", words::grouped(number)), &moves)
        }
        None => match work.attempt(&puzzle, &typed) {
            Ok(moves) => Scene::new(&puzzle, name, &moves),
            Err(_) if args.show_illegal => {
                Scene::of_illegal(&puzzle, name, &puzzle.whole_attempt(&typed))
            }
            Err(fault) => {
                return Err(Failure::invalid(format!("{fault}; --show-illegal draws the fault")));
            }
        },
    };
    (scene.has_names, scene.has_jumps) = (!args.bare, args.jumps);
    work.explain_if_unsolvable(&puzzle);
    let picture = match args.sheet {
        None => picture(&scene),
        Some(paper) if args.solution.is_some() || scene.has_play() => answer_sheet(&scene, paper),
        Some(paper) => {
            let (page, diameter) = board_sheet(&scene, paper);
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

fn no_such_solution(puzzle: &Puzzle, number: &BigUint, watch: &Watch) -> Failure {
    Failure::Invalid(if !puzzle.is_solvable() {
        format!("there is no solution to draw: {}", words::why_no_solution(puzzle))
    } else if *number == BigUint::ZERO {
        "--solution: solutions are numbered from 1".into()
    } else {
        match puzzle.count(watch) {
            Ok(count) => {
                format!("--solution: there are only {count}; give a number from 1 to {count}")
            }
            Err(stopped) => return stopped.into(),
        }
    })
}
