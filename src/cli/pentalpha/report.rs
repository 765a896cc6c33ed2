//! `pentalpha report`

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::setup::PuzzleArgs;
use super::work::LimitArgs;
use crate::board::Board;
use crate::cli::exit::{Failure, Outcome};
use crate::io::output::Output;
use crate::report::{FILE_NAMES, Findings, OPENING, STAGES, board_page, standard_page};
use crate::rules::{Options, Puzzle};
use crate::tables::listing::write_all;

const PAGE: &str = "README.md";
const STANDARD_FOLDERS: [&str; 3] = ["classic", "nine", "placed-h"];

/// Write every table and picture, and a page that presents them
///
/// With no puzzle options it covers classic, nine and --placed H, each in a folder of its own.
/// A table that takes too long is left out and named; --time-limit sets how long that is for
/// all of them together.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha report --out results
  pentalpha report --board star:7/2 --out seven")]
pub struct Args {
    /// The folder to write to; other files in it are left alone [default, with no puzzle options: results]
    #[arg(long, value_name = "DIR", alias = "output")]
    out: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let work = args.limits.start()?;
    let (puzzle, notes) = args.puzzle.puzzle()?;
    notes.iter().for_each(|note| work.note(note));
    let is_standard = args.puzzle == PuzzleArgs::default();
    let folders = if is_standard { &STANDARD_FOLDERS[..] } else { &[""] };
    let out = args.out.as_deref().or(is_standard.then_some(Path::new("results")));
    let out =
        out.ok_or_else(|| Failure::invalid("name a folder for this puzzle's report with --out"))?;
    check_folder(out, folders)?;

    let (started, mut stages_left) = (Instant::now(), STAGES * folders.len() as u32);
    let mut find = |name: &str, puzzle| {
        Findings::new(name, puzzle, &mut || {
            stages_left -= 1;
            work.watch_for_stage(started.elapsed(), stages_left + 1)
        })
    };
    let (page, setups) = if is_standard {
        let covered = Options {
            placed: puzzle.board().point("H").into_iter().collect(),
            ..Options::default()
        };
        let setup = |board, options| Puzzle::new(board, options).map_err(Failure::invalid);
        let setups = [
            (folders[0], find("classic", puzzle)),
            (folders[1], find("nine", setup(Board::nine(), Options::default())?)),
            (folders[2], find("classic with H covered", setup(Board::classic(), covered)?)),
        ];
        (standard_page(&setups), Vec::from(setups))
    } else {
        let findings = find(puzzle.board().name(), puzzle.clone());
        (board_page(&findings), vec![("", findings)])
    };

    work.end_progress();
    write_files(out, &page, &setups)?;
    for (_, findings) in setups.iter().filter(|(_, findings)| !findings.out_of_reach().is_empty()) {
        let tables = findings.out_of_reach().join(", ");
        work.note(format_args!(
            "out of reach, and not written: {tables}; a long --time-limit gives them more time"
        ));
    }
    work.note(format_args!("the report begins at {}", out.join(PAGE).display()));
    Ok(Outcome::Answered)
}

/// Proves that every file can be written, and leaves nothing behind.
fn check_folder(out: &Path, folders: &[&str]) -> Result<(), Failure> {
    let in_folder = |folder: &&str| FILE_NAMES.map(|name| out.join(folder).join(name));
    let (files, page): (Vec<PathBuf>, _) =
        (folders.iter().flat_map(in_folder).collect(), out.join(PAGE));
    for file in files.iter().chain([&page]) {
        // Where a folder is yet to be made, the test is made in the nearest that exists.
        let has_parent =
            |path: &&Path| path.parent().is_some_and(|it| it.exists() || it == Path::new(""));
        let probe = file.ancestors().find(has_parent).unwrap_or(file);
        if let Some(parent) = probe.parent().filter(|parent| parent.exists() && !parent.is_dir()) {
            return Err(Failure::invalid(format!(
                "--out: {} is a file, not a folder",
                parent.display()
            )));
        }
        Output::open(Some(probe))?;
    }
    if page.is_file() && !files.iter().any(|file| file.exists()) {
        let mut opening = Vec::new();
        fs::File::open(&page)?.take(OPENING.len() as u64).read_to_end(&mut opening)?;
        if opening != OPENING.as_bytes() {
            let page = page.display();
            return Err(Failure::invalid(format!(
                "{page} is not from a report and would be lost; choose another --out"
            )));
        }
    }
    Ok(())
}

/// Replaces no file until all are written.
fn write_files(out: &Path, page: &str, setups: &[(&str, Findings)]) -> Result<(), Failure> {
    let mut written = Vec::new();
    let mut write = |path: PathBuf, bytes: &[u8]| -> io::Result<()> {
        let mut file = Output::open(Some(&path))?;
        file.write_all(bytes)?;
        file.flush().map(|()| written.push(file))
    };
    for (folder, findings) in setups {
        let folder = out.join(folder);
        fs::create_dir_all(&folder).map_err(|error| {
            Failure::invalid(format!("cannot make {}: {error}", folder.display()))
        })?;
        findings
            .files()?
            .into_iter()
            .try_for_each(|(name, bytes)| write(folder.join(name), &bytes))?;
        if findings.is_listed() {
            let mut listing = Vec::new();
            write_all(findings.puzzle(), &mut listing)?;
            write(folder.join("solutions.csv"), &listing)?;
        }
    }
    write(out.join(PAGE), page.as_bytes())?;
    Ok(written.into_iter().try_for_each(Output::finish)?)
}
