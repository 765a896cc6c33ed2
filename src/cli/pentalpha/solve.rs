//! `pentalpha solve`

use std::hash::{BuildHasher, RandomState};

use num_bigint::BigUint;

use super::work::{CommonArgs, Work};
use crate::cli::exit::{Failure, Outcome};
use crate::io::table::Format;
use crate::rules::Puzzle;
use crate::search::{Goal, Listing, Sampler, Siblings, Ways};
use crate::tables::listing::Rows;

/// List every solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha solve --limit 5
  pentalpha solve --board star:7/3 --skip 1000000000000 --limit 3
  pentalpha solve --sample 3 --seed 1")]
pub struct Args {
    /// Stop after this many rows
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    limit: Option<BigUint>,
    /// Leave out this many rows first; the rest keep their numbers
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    skip: Option<BigUint>,
    /// Draw this many rows instead, uniformly and independently
    #[arg(long, value_name = "N", conflicts_with = "skip", allow_negative_numbers = true)]
    sample: Option<u64>,
    /// The same seed gives the same sample [default: a new one, which is reported]
    #[arg(long, value_name = "S", requires = "sample", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// List the attempts that get stuck short of the last counter instead
    #[arg(long)]
    dead_ends: bool,
    /// How to write the rows
    #[arg(long, value_enum, default_value = "csv", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn whole_number(text: &str) -> Result<BigUint, &'static str> {
    text.trim().parse().map_err(|_| "give a whole number, 0 or more, in digits")
}

impl Args {
    fn goal(&self) -> Goal {
        if self.dead_ends { Goal::DeadEnds } else { Goal::Solutions }
    }

    /// No listing lives to write 2^64 rows, so that stands for no limit.
    fn most_rows(&self) -> u64 {
        let limit = self.limit.as_ref().and_then(|limit| limit.try_into().ok());
        limit.into_iter().chain(self.sample).min().unwrap_or(u64::MAX)
    }
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let (puzzle, work, mut out) = args.common.start()?;
    let mut rows = Rows::start(&puzzle, args.format, &mut out)?;
    let listed = match args.sample {
        _ if args.most_rows() == 0 => Ok(true),
        Some(_) => sample(args, &puzzle, &work, &mut rows),
        None => list(args, &puzzle, &work, &mut rows),
    };
    // The rows before a stop are good, and a pipe gets them whole.
    rows.finish()?;
    let is_skipping = args.skip.as_ref().is_some_and(|skip| *skip > BigUint::ZERO);
    match listed? {
        true => {}
        false if !args.dead_ends && !puzzle.is_solvable() => work.explain_if_unsolvable(&puzzle),
        false if is_skipping => work.note("no rows are left after --skip"),
        false => work.note("no attempt gets stuck short of the last counter"),
    }
    work.deliver(out, |_| Ok(()))
}

/// Says whether there was any row.
fn list(args: &Args, puzzle: &Puzzle, work: &Work, rows: &mut Rows) -> Result<bool, Failure> {
    let skipped = args.skip.clone().unwrap_or_default();
    let mut listing = Listing::new(puzzle, args.goal(), &work.watch);
    if !listing.skip(&skipped)? {
        return Ok(false);
    }
    if args.common.streams_to_terminal() {
        work.end_progress();
    }
    rows.number_from(skipped + 1_u8);
    rows.write_from::<Failure>(&mut listing, args.most_rows())?;
    Ok(true)
}

fn sample(args: &Args, puzzle: &Puzzle, work: &Work, rows: &mut Rows) -> Result<bool, Failure> {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        work.note(format_args!("to repeat this sample, add --seed {seed}"));
        seed
    });
    let mut ways = Ways::for_draws(puzzle, args.most_rows(), &work.watch);
    let mut sampler = Sampler::new(puzzle, args.goal(), seed, &mut ways)?;
    for _ in 0..args.most_rows() {
        let Some((number, moves)) = sampler.draw()? else { return Ok(false) };
        if args.common.streams_to_terminal() {
            work.end_progress();
        }
        rows.number_from(number);
        rows.write(Siblings::only(&moves))?;
    }
    Ok(true)
}
