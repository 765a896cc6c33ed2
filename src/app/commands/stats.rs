//! `pentalpha stats`

mod known_rows;
mod printer;

use std::ffi::OsString;

use self::known_rows::{KnownRows, sizes_covered};
use self::printer::Printer;
use super::options::{CommonArgs, MethodArg};
use super::work::Work;
use crate::app::batch::Batch;
use crate::app::board_files;
use crate::io::exit::{Failure, Outcome};
use crate::io::output::Output;
use crate::io::table::Format;
use crate::stats::Sizes;
use crate::text::plural;

const DEFAULT_STAR_POINTS: u8 = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Which {
    /// The solutions for each number of counters: in all, and for each named start
    #[default]
    Grid,
    /// The same with a row for each named start, and with the orders of landing
    Starts,
    /// The solutions for each named start and each point that they leave empty
    Ends,
    /// For each number of counters: the solutions, the positions, the attempts with no move left
    /// (wins included), and the chance that random play gets that far
    Sizes,
    /// The chance of winning by each of eight ways to play
    Strategies,
    /// How many moves random play must take back when it is stuck two or three counters short
    Retrace,
    /// The number of full solutions of every star
    Stars,
    /// The number of solutions of each of the BOARDS
    Boards,
}

/// Print tables of exact counts and chances
///
/// The default table counts the solutions for every number of counters and every named start, which
/// is the point where the first counter lands. Here --counters takes one number, or a range such as
/// 7..9. If a limit on time or memory is reached, the rows that are finished are still printed.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha stats
  pentalpha stats --board grid:8x8 --counters 7..9
  pentalpha stats sizes --board nine --format text
  pentalpha stats strategies --counters 9
  pentalpha stats boards grid:2x2..12 ring:3..6 --chances")]
pub struct Args {
    /// The table to print
    #[arg(value_enum, default_value_t, ignore_case = true)]
    table: Which,
    /// The boards for `stats boards`: names such as ring:3..6, or files
    ///
    /// Any number in a name may be a range. A file may be a board file, or hold one name or one
    /// graph, in graph6 or sparse6, on each line. Give - to read such lines from standard input.
    boards: Vec<OsString>,
    /// For `stats boards`: add the chance that random play places all the counters
    #[arg(long)]
    chances: bool,
    /// How to count
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: MethodArg,
    /// For `stats stars`: leave out the stars with more than N points [default: 40]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(10..=64))]
    max_points: Option<u8>,
    /// How to write the table [default: csv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let format = args.common.format(args.format, Format::Csv)?;
    let mut common = args.common.clone();
    let sizes = common.puzzle.take_sizes();
    if args.table == Which::Stars && !common.puzzle.is_default() {
        return Err(Failure::invalid(
            "`stats stars` covers its boards in full; leave out the puzzle's options, or use `stats boards`",
        ));
    }
    if args.table == Which::Boards && !common.puzzle.suits_any_board() {
        return Err(Failure::invalid(
            "`stats boards` takes only --counters and --up-to-symmetry; leave out the puzzle's other options",
        ));
    }
    if args.table == Which::Retrace
        && sizes.as_ref().is_some_and(|range| range.start() < range.end())
    {
        return Err(Failure::invalid(
            "`stats retrace` is for one size; give --counters one number",
        ));
    }
    if args.table != Which::Stars && args.max_points.is_some() {
        return Err(Failure::invalid("--max-points is for `stats stars`; leave it out"));
    }
    if args.table != Which::Boards && args.chances {
        return Err(Failure::invalid(
            "--chances is for `stats boards`; for one board, `stats sizes` gives the chances",
        ));
    }
    if (args.table == Which::Boards) == args.boards.is_empty() {
        return Err(Failure::invalid(match args.table {
            Which::Boards => {
                "name the boards, as in `stats boards grid:2x2..12`, or - for graph6 on standard input"
            }
            _ => "only `stats boards` takes a list of boards; name one board with --board",
        }));
    }
    args.boards
        .iter()
        .filter_map(|board| board_files::file(board))
        .try_for_each(|path| args.common.protect(path))?;
    match args.table {
        Which::Boards => {
            let (work, out) = common.start_without_a_board()?;
            batch(args, sizes, format, &work, out)
        }
        Which::Stars => {
            let (work, out) = common.start_without_a_board()?;
            let most_points = args.max_points.unwrap_or(DEFAULT_STAR_POINTS).into();
            print(args, format, &work, out, |rows| rows.stars(most_points))
        }
        table => {
            let (puzzle, work, out) = common.start()?;
            let mut covered = sizes_covered(table, &puzzle, sizes.clone());
            if !covered.any(|size| puzzle.with_counters(size).is_solvable()) {
                work.explain_if_unsolvable(&puzzle);
            }
            print(args, format, &work, out, |rows| rows.of_puzzle(&puzzle, table, sizes))
        }
    }
}

/// Prints the rows that `work_out` finishes. If a limit allows no row, nothing is written.
fn print(
    args: &Args,
    format: Format,
    work: &Work,
    mut out: Output,
    work_out: impl FnOnce(&mut KnownRows) -> Result<(), Failure>,
) -> Result<Outcome, Failure> {
    let mut printer = Printer::new(format, &mut out, work);
    let mut rows = KnownRows { method: args.method.into(), work, printer: &mut printer };
    let ending = work_out(&mut rows).map(|()| Outcome::Answered);
    if !printer.has_rows() || matches!(ending, Err(Failure::Output(_))) {
        return ending;
    }
    printer.finish()?;
    out.always_named_as_partial().finish_as(ending)
}

fn batch(
    args: &Args,
    sizes: Option<Sizes>,
    format: Format,
    work: &Work,
    mut out: Output,
) -> Result<Outcome, Failure> {
    let batch = Batch {
        method: args.method.into(),
        sizes,
        up_to_symmetry: args.common.puzzle.up_to_symmetry,
        has_chances: args.chances,
        is_on_screen: args.common.streams_to_terminal(),
        encoding: args.common.puzzle.encoding,
        work,
    };
    let (boards, limited) =
        batch.write(&args.boards, format, &mut out)?.map_err(Failure::Invalid)?;
    if boards == 0 {
        work.note("the input holds no boards");
    }
    work.end_progress();
    out.finish_as(match limited {
        0 => Ok(Outcome::Answered),
        _ => Err(Failure::Limit(format!(
            "some counts are empty for {} that met a limit",
            plural(limited, "board")
        ))),
    })
}
