//! `pentalpha stats`

mod known_rows;

use std::ffi::OsString;

use self::known_rows::{Limit, known_rows};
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
    /// The solutions of each of the BOARDS: in full, or for the --counters
    Boards,
}

/// Print exact statistics for every partial board and named start
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha stats
  pentalpha stats --board grid:8x8 --counters 7..9
  pentalpha stats sizes --board nine --format text
  pentalpha stats strategies --counters 9
  pentalpha stats boards grid:2x2..12 ring:3..6")]
pub struct Args {
    /// Which table
    #[arg(value_enum, default_value_t, ignore_case = true)]
    table: Which,
    /// For `boards`: files of graph6 or sparse6 (- is standard input), board files, or names with ranges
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
    if args.table == Which::Retrace && sizes.as_ref().is_some_and(|it| it.start() < it.end()) {
        return Err(Failure::invalid(
            "`stats retrace` is for one size; give --counters one number",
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
    let (puzzle, work, out) = common.start()?;
    if args.table == Which::Boards {
        return batch(args, sizes, format, &work, out);
    }
    let (table, limit) = known_rows(args, &puzzle, sizes, &work)?;
    let Some(Limit { first_missing, stopped }) = limit else {
        work.explain_if_unsolvable(&puzzle);
        return work.deliver(out, |out| table.write(format, out));
    };
    let limit = Failure::Limit(format!(
        "{first_missing} did not fit; the rows before it are exact.\nIt {}",
        Failure::from(stopped)
    ));
    work.deliver_as(Err(limit), out.always_named_as_partial(), |out| table.write(format, out))
}

fn batch(
    args: &Args,
    sizes: Option<Sizes>,
    format: Format,
    work: &Work,
    mut out: Output,
) -> Result<Outcome, Failure> {
    if args.common.streams_to_terminal() {
        work.end_progress();
    }
    let batch = Batch {
        method: args.method.into(),
        sizes,
        up_to_symmetry: args.common.puzzle.up_to_symmetry,
        threads: work.threads(),
        encoding: args.common.puzzle.encoding,
        note: &|note| work.note(note),
        watch: &|sharers| work.watch_for_one_of(sharers),
        on_board: &|boards, limit| match limit {
            Some(limit) => work.note(format_args!("board {boards}: {limit}")),
            None => work.show(|| format!("{} counted", plural(boards, "board"))),
        },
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
            "the counts are empty for {} that met a limit",
            plural(limited, "board")
        ))),
    })
}
