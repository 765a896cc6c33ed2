//! `pentalpha challenge`, and the `--challenges` of other commands.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use super::options::CommonArgs;
use super::work::{Work, gave_up};
use crate::app::challenge::{
    ChallengeSet, Graded, Level, MOST_CHALLENGES, Wanted, choose, grade, table, write_worksheet,
};
use crate::board::Board;
use crate::io::exit::{Failure, Outcome};
use crate::io::input::{Encoding, Source};
use crate::io::table::Format;
use crate::limits::Watch;
use crate::rules::{Distinct, Puzzle};

/// The steps that a search may take: a few seconds' worth, and more for each challenge found.
const ALLOWANCE: u64 = 15_000_000;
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
    /// Write this set, saved or edited, instead of a new one
    #[arg(long, value_name = "SET", conflicts_with_all = ["count", "seed", "level", "unique"])]
    challenges: Option<PathBuf>,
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
    let watch = work.watch_for_search(|progress| ALLOWANCE + progress.sets * STEPS_FOR_A_FIND);
    let (set, command, outcome) = match &args.challenges {
        Some(path) => {
            args.common.protect(path)?;
            let read = open_set(path, &puzzle, args.common.puzzle.encoding, &work)?;
            let set = grade(puzzle.board(), read.challenges, &watch);
            if set.iter().any(|it| it.odds.is_none()) {
                work.note("some challenges are too large to be counted soon, and have no figures; a --time-limit gives them longer");
            }
            (set, None, Ok(Outcome::Answered))
        }
        None => {
            let seed = work.seed(args.seed);
            match draw(args, seed, puzzle.board(), &watch, &work) {
                (set, Some(failure)) if set.is_empty() => return Err(failure),
                (set, Some(failure)) => (set, None, Err(failure)),
                (set, None) => (set, Some(args.command(seed)), Ok(Outcome::Answered)),
            }
        }
    };
    work.deliver_as(outcome, out, |out| match format {
        SetFormat::Csv => table(&set).write(Format::Csv, out),
        SetFormat::Json => table(&set).write(Format::Json, out),
        SetFormat::Text => table(&set).write(Format::Text, out),
        SetFormat::Xlsx => table(&set).write(Format::Xlsx, out),
        SetFormat::Html => write_worksheet(puzzle.board(), &set, command.as_deref(), out),
    })
}

/// The set that the seed gives; or as much of it as was found, and how the search gave up.
fn draw(
    args: &Args,
    seed: u64,
    board: &Board,
    watch: &Watch,
    work: &Work,
) -> (Vec<Graded>, Option<Failure>) {
    let count = args.count.min(MOST_CHALLENGES as u64) as usize;
    let wanted = Wanted { count, seed, level: args.level, is_unique: args.unique };
    let (set, stopped) = choose(board, wanted, watch).unwrap_or_else(|it| (Vec::new(), Some(it)));
    match set.len() {
        found if let Some(stopped) = stopped => {
            let search = format!("with {found} of {count} challenges found, the search");
            return (
                set,
                Some(gave_up(&search, stopped, "ask for a smaller --count or another --level")),
            );
        }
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
    (set, None)
}

impl Args {
    /// The command that writes the set of this seed.
    fn command(&self, seed: u64) -> String {
        let level = self.level.map(|it| format!(" --level {}", it.word())).unwrap_or_default();
        let (unique, board) = (
            if self.unique { " --unique" } else { "" },
            self.common.puzzle.origin(None).board_flags(),
        );
        format!(
            "pentalpha challenge --count {} --seed {seed}{level}{unique}{board} --output set.csv",
            self.count
        )
    }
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
