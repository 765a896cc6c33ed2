//! `pentalpha challenge`, and the `--challenges` of other commands.

use std::num::NonZeroU64;
use std::path::Path;

use super::options::CommonArgs;
use super::work::{Work, gave_up};
use crate::app::challenge::{
    ChallengeSet, Level, MOST_CHALLENGES, Wanted, choose, table, write_worksheet,
};
use crate::io::exit::{Failure, Outcome};
use crate::io::input::{Encoding, Source};
use crate::io::table::Format;
use crate::rules::{Distinct, Puzzle};

/// The steps that a search may take: a few seconds' worth, and more for each challenge found.
const ALLOWANCE: u64 = 40_000_000;
const STEPS_FOR_A_FIND: u64 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum SetFormat {
    /// A set for --challenges
    Csv,
    /// An array of objects, with counts as strings
    Json,
    /// For reading
    Text,
    /// A workbook
    Xlsx,
    /// A worksheet to print, with its answer key
    Html,
}

/// Make a graded set of puzzles, as a table or a worksheet
///
/// Each has some points covered, perhaps a point to leave empty and a named start, and the most
/// counters that then fit. Of the puzzle's options, only --board and --labels apply.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha challenge --count 6 --seed 1
  pentalpha challenge --level hard --unique --format text
  pentalpha challenge --format html --output worksheet.html")]
pub struct Args {
    /// How many challenges, no two alike under symmetry
    #[arg(long, value_name = "N", default_value = "12", value_parser = count, allow_negative_numbers = true)]
    count: u64,
    /// The same seed gives the same set [default: a new one, which is reported]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Only this level [default: all three, from easy to hard]
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,
    /// Only challenges with exactly one solution
    #[arg(long)]
    unique: bool,
    /// How to write the set [default: csv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<SetFormat>,
    #[command(flatten)]
    common: CommonArgs,
}

fn count(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map(NonZeroU64::get).map_err(|_| "give a whole number from 1")
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let format = args.common.format(args.format, SetFormat::Csv)?;
    // The notes on the whole board's puzzle are not true of its challenges.
    let (work, board, out) = args.common.prepare()?;
    let (puzzle, _) = args.common.puzzle.puzzle_on(args.common.puzzle.labelled(board)?)?;
    refuse_options(&puzzle)?;
    let seed = work.seed(args.seed);
    let count = args.count.min(MOST_CHALLENGES as u64) as usize;
    let wanted = Wanted { count, seed, level: args.level, is_unique: args.unique };
    let watch = work.watch_for_search(|progress| ALLOWANCE + progress.sets * STEPS_FOR_A_FIND);
    let (set, stopped) =
        choose(puzzle.board(), wanted, &watch).unwrap_or_else(|it| (Vec::new(), Some(it)));
    let search = format!("with {} of {count} challenges found, the search", set.len());
    let gave_up =
        stopped.map(|it| gave_up(&search, it, "ask for a smaller --count or another --level"));
    match set.len() {
        0 if let Some(failure) = gave_up => return Err(failure),
        _ if gave_up.is_some() => {}
        0 => work.note("this board has no such challenges"),
        found if found < count => work.note(format_args!(
            "this board has only {found} such challenges, not {}; these are all of them",
            args.count
        )),
        found if (found as u64) < args.count => {
            work.note(format_args!("a set holds at most {found} challenges"));
        }
        _ => {}
    }
    work.deliver(out, |out| match format {
        SetFormat::Csv => table(&set).write(Format::Csv, out),
        SetFormat::Json => table(&set).write(Format::Json, out),
        SetFormat::Text => table(&set).write(Format::Text, out),
        SetFormat::Xlsx => table(&set).write(Format::Xlsx, out),
        SetFormat::Html => write_worksheet(puzzle.board(), &set, out),
    })?;
    gave_up.map_or(Ok(Outcome::Answered), Err)
}

/// Reads a set for the puzzle's board, which is all that the puzzle's options may describe.
pub fn open_set(
    path: &Path,
    puzzle: &Puzzle,
    encoding: Encoding,
    work: &Work,
) -> Result<ChallengeSet, Failure> {
    refuse_options(puzzle)?;
    ChallengeSet::read(puzzle.board(), Source::open(path, work.deadline)?, encoding, |it| {
        work.note(it)
    })
}

fn refuse_options(puzzle: &Puzzle) -> Result<(), Failure> {
    let options = puzzle.options();
    let given = [
        ("--counters", options.counters.is_some()),
        ("--start", options.start.is_some()),
        ("--start-from", options.start_from.is_some()),
        ("--placed", !options.placed.is_empty()),
        ("--covered", !options.covered.is_empty()),
        ("--leave", !options.leave.is_empty()),
        ("--after", !options.after.is_empty()),
        ("--distinct", options.distinct != Distinct::Moves),
        ("--up-to-symmetry", options.up_to_symmetry),
    ];
    given.iter().find(|(_, is_given)| *is_given).map_or(Ok(()), |(flag, _)| {
        Err(Failure::invalid(format!(
            "each challenge sets its own puzzle, so leave out {flag}; --board and --labels apply"
        )))
    })
}
