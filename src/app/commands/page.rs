//! `pentalpha page`

use std::io::Write;
use std::path::PathBuf;

use super::options::CommonArgs;
use crate::app::challenge::ChallengeSet;
use crate::app::page::{LARGEST_BOARD, LARGEST_SET, page};
use crate::io::exit::{Failure, Outcome};
use crate::io::input::Source;
use crate::rules::Distinct;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Html,
}

/// Make a web page on which to play the puzzle and its challenges
///
/// The page is one HTML file. Open it in a browser; it needs no network. Options such as
/// --counters and --start set the puzzle in its Play tab. The board may have up to 16 points.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha page --output pentalpha.html
  pentalpha page --board nine --start A --output nine.html")]
pub struct Args {
    /// Put this set of challenges on the page [default: 30 built-in challenges]
    ///
    /// Make a set with `pentalpha challenge --output set.csv`. It may hold up to 2000 challenges.
    /// The built-in ones are those of `pentalpha challenge --count 30 --seed 1`.
    #[arg(long, value_name = "FILE")]
    challenges: Option<PathBuf>,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    args.common.format(None, Format::Html)?;
    let (puzzle, work, out) = args.common.start()?;
    let (board, options) = (puzzle.board(), puzzle.options());
    refuse_more_than(LARGEST_BOARD, board.size(), "points")?;
    let mut challenges = None;
    if let Some(path) = &args.challenges {
        args.common.protect(path)?;
        let set = ChallengeSet::read(
            board,
            Source::open(path, work.deadline)?,
            args.common.puzzle.encoding,
            |note| work.note(note),
        )?;
        refuse_more_than(LARGEST_SET, set.challenges.len(), "challenges")?;
        challenges = Some(set.challenges);
    }
    if options.distinct != Distinct::Moves || options.up_to_symmetry {
        work.note(
            "--distinct and --up-to-symmetry change nothing here: the page counts every solution",
        );
    }
    work.explain_if_unsolvable(&puzzle);
    let page = page(
        &puzzle,
        challenges,
        &args.common.puzzle.origin(args.challenges.as_deref()),
        &work.watch,
    )?;
    work.deliver(out, |out| out.write_all(page.as_bytes()))
}

fn refuse_more_than(most: usize, given: usize, what: &str) -> Result<(), Failure> {
    if given > most {
        return Err(Failure::invalid(format!(
            "a page holds at most {most} {what}, not {given}; `pentalpha play` takes more"
        )));
    }
    Ok(())
}
