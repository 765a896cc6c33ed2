//! `pentalpha stats`

use std::ffi::OsString;

use super::options::{CommonArgs, MethodArg};
use super::work::Work;
use crate::app::batch::Batch;
use crate::app::board_files;
use crate::app::tables::stats as tables;
use crate::io::exit::{Failure, Outcome};
use crate::io::output::Output;
use crate::io::table::Format;
use crate::stats;
use crate::text::plural;

const DEFAULT_STAR_POINTS: u8 = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Which {
    /// Solutions for each size: in all, and for each named start
    #[default]
    Grid,
    /// The same in long form, with landing orders
    Starts,
    /// Solutions for each pair of named start and point left empty
    Ends,
    /// Solutions, positions, stuck attempts and the chance of random play, for each size
    Sizes,
    /// The chance that each piece of advice wins
    Strategies,
    /// Moves to take back when random play is stuck with two or three counters left
    Retrace,
    /// The full solutions of every star
    Stars,
    /// The full solutions of each of the BOARDS
    Boards,
}

/// Print exact statistics for every partial board and named start
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha stats
  pentalpha stats sizes --board nine --format text
  pentalpha stats strategies --counters 9
  pentalpha stats boards grid:2x2..12 ring:3..6")]
pub struct Args {
    /// Which table
    #[arg(value_enum, default_value_t, ignore_case = true)]
    table: Which,
    /// For `boards`: files of graph6 (- is standard input), board files, or names with ranges
    boards: Vec<OsString>,
    /// How to count
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: MethodArg,
    /// For `stars`: the most points in a star [default: 40]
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
    if matches!(args.table, Which::Stars | Which::Boards) && !args.common.puzzle.is_default() {
        return Err(Failure::invalid(
            "`stats stars` and `stats boards` cover their boards in full; leave out the puzzle's options",
        ));
    }
    if args.table != Which::Stars && args.max_points.is_some() {
        return Err(Failure::invalid("--max-points is for `stats stars`; leave it out"));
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
        .filter_map(|it| board_files::file(it))
        .try_for_each(|it| args.common.protect(it))?;
    let (puzzle, work, out) = args.common.start()?;
    let (board, method, watch) = (puzzle.board(), args.method.into(), &work.watch);
    let table = match args.table {
        Which::Grid => tables::grid(board, &stats::grid(&puzzle, method, watch)?),
        Which::Starts => tables::starts(board, &stats::starts(&puzzle, method, watch)?),
        Which::Ends => tables::ends(board, &stats::ends(&puzzle, method, watch)?),
        Which::Sizes => tables::sizes(&stats::sizes(&puzzle, method, watch)?),
        Which::Strategies => tables::strategies(&stats::strategies(&puzzle, method, watch)?),
        Which::Retrace => {
            let rows = stats::retrace(&puzzle, method, watch)?;
            if rows.is_empty() && puzzle.is_solvable() {
                work.note("random play never gets stuck here with two or three counters left");
            }
            tables::retrace(&rows)
        }
        Which::Boards => return batch(args, format, &work, out),
        Which::Stars => {
            let most_points = args.max_points.unwrap_or(DEFAULT_STAR_POINTS).into();
            tables::stars(&stats::stars(most_points, method, watch)?)
        }
    };
    work.explain_if_unsolvable(&puzzle);
    work.deliver(out, |out| table.write(format, out))
}

fn batch(args: &Args, format: Format, work: &Work, mut out: Output) -> Result<Outcome, Failure> {
    if args.common.streams_to_terminal() {
        work.end_progress();
    }
    let batch = Batch {
        method: args.method.into(),
        threads: work.threads(),
        encoding: args.common.puzzle.encoding,
        note: &|note| work.note(note),
        watch: &|sharers| work.watch_for_one_of(sharers),
        on_row: &|rows, limit| match limit {
            Some(limit) => work.note(format_args!("row {rows}: {limit}")),
            None => work.show(|| format!("{} counted", plural(rows, "board"))),
        },
    };
    let (boards, limited) =
        batch.write(&args.boards, format, &mut out)?.map_err(Failure::Invalid)?;
    if boards == 0 {
        work.note("the input holds no boards");
    }
    let outcome = work.deliver(out, |_| Ok(()))?;
    match limited {
        0 => Ok(outcome),
        _ => Err(Failure::Limit(format!(
            "the counts are empty for {} that met a limit",
            plural(limited, "board")
        ))),
    }
}
