//! `pentalpha report`

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::limit_args::LimitArgs;
use super::setup::PuzzleArgs;
use super::work::Work;
use crate::app::report::{Folder, Plan};
use crate::io::exit::{Failure, Outcome};

/// Write a folder with every table and picture, and a page that presents them
///
/// With no puzzle options, the report covers three puzzles: the classic star, the star with a point
/// missing, and the star with a point blocked. A table that would take too long is left out, and a
/// note names it. Give a long --time-limit to allow the tables more time.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha report --out results
  pentalpha report --board star:7/2 --out seven")]
pub struct Args {
    /// The folder to write to [default, with no puzzle options: results]
    ///
    /// Only files that an earlier report wrote are ever replaced.
    #[arg(long, value_name = "DIR", alias = "output")]
    out: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let work = Work::start(&args.limits)?;
    let (puzzle, notes) = args.puzzle.puzzle()?;
    notes.iter().for_each(|note| work.note(note));
    let (plan, usual_out) = match args.puzzle.is_default() {
        true => (Plan::Standard, Some(Path::new("results"))),
        false => (Plan::One(puzzle.into()), None),
    };
    let out = args.out.as_deref().or(usual_out);
    let out =
        out.ok_or_else(|| Failure::invalid("name a folder for this puzzle's report with --out"))?;
    let (folder, started) = (Folder::check(out, &plan)?, Instant::now());
    let report = plan.carry_out(|left| work.watch_for_stage(started.elapsed(), left))?;
    work.end_progress();
    let folder = folder.that_loses_nothing(&report);
    folder.write(&report)?;
    if !report.out_of_reach.is_empty() {
        work.note(format_args!(
            "out of reach, and not written: {}; a long --time-limit gives them more time",
            report.out_of_reach.join(", ")
        ));
    }
    work.note(format_args!("the report begins at {}", folder.page().display()));
    Ok(Outcome::Answered)
}
