//! `pentalpha challenge`, and the `--challenges` of other commands.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use super::options::CommonArgs;
use super::work::{Work, gave_up};
use crate::app::challenge::{
    ChallengeSet, Cutoff, Graded, Level, MOST_CHALLENGES, Wanted, choose_before, grade, table,
    write_worksheet,
};
use crate::board::Board;
use crate::io::exit::{Failure, Outcome};
use crate::io::input::{Encoding, Source};
use crate::io::table::Format;
use crate::limits::Watch;
use crate::rules::{Distinct, Puzzle};
use crate::text::plural;

/// The steps that a search may take: a few seconds' worth, and more for each challenge found.
const ALLOWANCE: u64 = 15_000_000;
const STEPS_FOR_A_FIND: u64 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum SetFormat {
    /// A table that --challenges reads back, to print, play or mark the set
    Csv,
    /// An array of objects, with the counts as strings
    Json,
    /// A table to read on the screen
    Text,
    /// A workbook for a spreadsheet
    Xlsx,
    /// A worksheet to print from a browser, with its answer key
    Html,
}

/// Make a set of small puzzles, from easy to hard, as a table or a worksheet
///
/// In each challenge some points are blocked, and the task is to place as many counters as fit on
/// the rest. A challenge may also name a point to leave empty, and the point where the first counter
/// must land. The less often random moves solve a challenge, the harder its level.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha challenge --count 6 --output set.csv                    # make a set, and save it
  pentalpha challenge --challenges set.csv --output worksheet.html  # print that set for a class
  pentalpha challenge --level hard --unique --format text           # hard ones with one solution")]
pub struct Args {
    /// How many challenges to make; none is a turned or mirrored copy of another
    #[arg(long, value_name = "N", default_value = "12", value_parser = count, allow_negative_numbers = true)]
    count: u64,
    /// A number that fixes the random choice, to get the same set again [default: a new one]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Make challenges of this level only [default: a third of each level]
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,
    /// Make only challenges that have exactly one solution
    #[arg(long)]
    unique: bool,
    /// Use the set in this file instead of making a new one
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
    let (work, board, mut out) = args.common.prepare()?;
    let (puzzle, _) = args.common.puzzle.puzzle_on(args.common.puzzle.labelled(board)?)?;
    refuse_options(&puzzle)?;
    let watch = work.watch_for_search(|progress| ALLOWANCE + progress.sets * STEPS_FOR_A_FIND);
    let cutoff = if format == SetFormat::Xlsx {
        Cutoff::for_workbook(work.deadline)
    } else {
        Cutoff::new(work.deadline)
    };
    let mut made = match &args.challenges {
        Some(path) => {
            args.common.protect(path)?;
            let read = open_set(path, &puzzle, args.common.puzzle.encoding, &work)?;
            graded_afresh(read, puzzle.board(), &watch, cutoff, &work)
        }
        None => drawn(args, puzzle.board(), &watch, cutoff, &work)?,
    };
    work.end_progress();
    match format {
        SetFormat::Csv => table(&made.set).write(Format::Csv, &mut out)?,
        SetFormat::Json => table(&made.set).write(Format::Json, &mut out)?,
        SetFormat::Text => table(&made.set).write(Format::Text, &mut out)?,
        SetFormat::Xlsx => table(&made.set).write(Format::Xlsx, &mut out)?,
        SetFormat::Html => {
            let command = made.command.as_deref();
            let written = write_worksheet(puzzle.board(), &made.set, command, cutoff, &mut out)?;
            if written < made.set.len() {
                made.ending = Err(worksheet_cut_short(written, made.ending));
            }
        }
    }
    out.finish_as(made.ending)
}

/// A set that is ready to be written.
struct Made {
    set: Vec<Graded>,
    /// The command that makes the same set again, if there is one.
    command: Option<String>,
    /// A limit, if the set is unfinished.
    ending: Result<Outcome, Failure>,
}

/// The set of `--challenges`, with its figures and solutions.
fn graded_afresh(
    read: ChallengeSet,
    board: &Board,
    watch: &Watch,
    cutoff: Cutoff,
    work: &Work,
) -> Made {
    let count = read.challenges.len();
    let (set, time_limit) = grade(board, read.challenges, watch, cutoff);
    let with_figures = set.iter().filter(|graded| graded.odds.is_some()).count();
    if let Some(stopped) = time_limit {
        let grading =
            format!("with figures for {with_figures} of {count} challenges, the counting");
        let ending = Err(gave_up(&grading, stopped, "use a smaller set"));
        return Made { set, command: None, ending };
    }
    if with_figures < count {
        work.note("some challenges are too large to be counted soon, and have no figures; a --time-limit gives them longer");
    }
    Made { set, command: None, ending: Ok(Outcome::Answered) }
}

/// The set that the seed gives, or as much of it as was found before the search gave up.
fn drawn(
    args: &Args,
    board: &Board,
    watch: &Watch,
    cutoff: Cutoff,
    work: &Work,
) -> Result<Made, Failure> {
    let seed = work.seed(args.seed);
    let count = args.count.min(MOST_CHALLENGES as u64) as usize;
    let wanted = Wanted { count, seed, level: args.level, is_unique: args.unique };
    let (set, stopped) = choose_before(board, wanted, watch, cutoff)
        .unwrap_or_else(|stopped| (Vec::new(), Some(stopped)));
    let found = set.len();
    if let Some(stopped) = stopped {
        let search = format!("with {found} of {count} challenges found, the search");
        let limit = gave_up(&search, stopped, "ask for a smaller --count or another --level");
        return if found == 0 {
            Err(limit)
        } else {
            Ok(Made { set, command: None, ending: Err(limit) })
        };
    }
    if found == 0 {
        work.note("this board has no such challenges");
    } else if found < count {
        work.note(format_args!(
            "this board has only {found} such challenges, not {}; these are all of them",
            args.count
        ));
    } else if (found as u64) < args.count {
        work.note(format_args!("a set holds at most {found} challenges"));
    }
    Ok(Made { set, command: Some(args.command(seed)), ending: Ok(Outcome::Answered) })
}

/// How the command ends when time is left for only the first `written` challenges of a worksheet.
fn worksheet_cut_short(written: usize, ending_so_far: Result<Outcome, Failure>) -> Failure {
    let cut =
        format!("the worksheet stopped at the time limit, after {}", plural(written, "challenge"));
    Failure::Limit(match ending_so_far {
        Ok(_) => format!("{cut}; give a longer --time-limit, or ask for fewer challenges"),
        Err(earlier) => format!("{earlier}; {cut}"),
    })
}

impl Args {
    /// The command that writes the set of this seed.
    fn command(&self, seed: u64) -> String {
        let level =
            self.level.map(|level| format!(" --level {}", level.word())).unwrap_or_default();
        let unique = if self.unique { " --unique" } else { "" };
        let board = self.common.puzzle.origin(None).board_flags();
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
    for (flag, is_given) in given {
        if is_given {
            return Err(Failure::invalid(format!(
                "each challenge sets its own puzzle, so leave out {flag}; --board and --labels apply"
            )));
        }
    }
    Ok(())
}
