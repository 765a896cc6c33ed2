//! `pentalpha solve`

use num_bigint::BigUint;

use super::options::{CommonArgs, MethodArg};
use super::stops::Interruption;
use crate::app::tables::listing::{self, Selection};
use crate::io::exit::{Failure, Outcome};
use crate::io::table::Format;
use crate::search::Figure;
use crate::search::Goal;

/// List every solution
///
/// Each row is one solution: its number, and then its moves. The move A-I starts on A and lands
/// on I. The rows always come in the same order. Most boards have very many solutions, so try
/// --limit or --sample first.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha solve --limit 5               # the first 5 solutions of the classic puzzle
  pentalpha solve --skip 1000 --limit 3   # solutions 1001 to 1003
  pentalpha solve --sample 3 --seed 1     # 3 solutions at random, the same ones each time
  pentalpha solve --output solutions.csv  # every solution, in a file")]
pub struct Args {
    /// Stop after this many rows
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    limit: Option<BigUint>,
    /// Begin after this many rows; the later rows keep their numbers
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    skip: Option<BigUint>,
    /// Pick this many rows at random
    ///
    /// Every row is equally likely at each pick, so a row can be picked twice.
    #[arg(long, value_name = "N", conflicts_with = "skip", allow_negative_numbers = true)]
    sample: Option<u64>,
    /// For --sample: the same number gives the same rows [default: a new one]
    ///
    /// A new seed is reported, so that you can repeat the sample.
    #[arg(long, value_name = "S", requires = "sample", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// List the attempts that get stuck before every counter is placed, and not the solutions
    #[arg(long)]
    dead_ends: bool,
    /// How to search; both methods give the same rows
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: MethodArg,
    /// The format of the rows [default: csv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn whole_number(text: &str) -> Result<BigUint, &'static str> {
    text.trim().parse().map_err(|_| "give a whole number, 0 or more, in digits")
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let format = args.common.format(args.format, Format::Csv)?;
    let (puzzle, work, mut out) = args.common.start()?;
    // No listing lives to write 2^64 rows, so that stands for no limit.
    let limit = args.limit.as_ref().and_then(|limit| limit.try_into().ok());
    let most = limit.into_iter().chain(args.sample).min().unwrap_or(u64::MAX);
    let skipped = args.skip.clone().unwrap_or_default();
    let selection = match args.sample.filter(|_| most > 0) {
        Some(_) => Selection::Sample { draws: most, seed: work.seed(args.seed) },
        None => Selection::Run { skipped: skipped.clone(), most },
    };
    let goal = if args.dead_ends { Goal::DeadEnds } else { Goal::Solutions };
    let wanted = (goal, args.method.into(), &selection);
    let written = listing::write(&puzzle, wanted, &work.watch, (format, &mut out), || {
        if args.common.streams_to_terminal() {
            work.end_progress();
        }
    });
    let has_rows = written.map_err(|interruption| match interruption {
        Interruption::Output(error) => error.into(),
        Interruption::Stopped(stopped) => {
            work.failure_of(stopped, &puzzle, &[Figure::Starts(puzzle.options().distinct)])
        }
    })?;
    match has_rows || most == 0 {
        true => {}
        false if !args.dead_ends && !puzzle.is_solvable() => work.explain_if_unsolvable(&puzzle),
        false if skipped > BigUint::ZERO => work.note("no rows are left after --skip"),
        false => work.note("no attempt gets stuck short of the last counter"),
    }
    work.deliver(out, |_| Ok(()))
}
