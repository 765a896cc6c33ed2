//! The flags of `check`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::app::challenge::ChallengeSet;
use crate::app::check::{MoveFile, Opening, Request};
use crate::app::commands::options::CommonArgs;
use crate::app::commands::work::Work;
use crate::io::exit::Failure;
use crate::io::input::Source;
use crate::io::table::Format;

/// Judge sequences of moves: solved, solvable, lost or illegal
///
/// Exits with 1 unless every sequence is solved.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha check A-G I-A C-I F-C E-F H-E B-H J-B D-J
  pentalpha check --labels auto 1-7 6-1 10-6 4-10 2-4 8-2 5-8 3-5 9-3
  pentalpha solve | pentalpha check --file - --format csv")]
pub struct Args {
    /// One sequence, or several each in quotes
    ///
    /// In a shell, quote a move written with >.
    #[arg(conflicts_with_all = ["file", "column", "keep", "by", "tab", "challenges", "marks"])]
    pub moves: Vec<String>,
    /// Text, CSV, JSON or a workbook with a sequence a row
    ///
    /// It may be repeated, and - is standard input.
    #[arg(long, short, value_name = "F")]
    pub file: Vec<PathBuf>,
    /// How to write the verdicts [default: text; with --marks, csv]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// The sequences hold only the moves that follow --after
    #[arg(long, requires = "after")]
    pub continuing: bool,
    /// The column of moves [default: the one that holds moves]
    #[arg(long, value_name = "HEADER", help_heading = "Class lists")]
    pub column: Option<String>,
    /// Columns to give with each verdict, with commas between
    #[arg(long, value_name = "HEADERS", help_heading = "Class lists")]
    pub keep: Vec<String>,
    /// Make one sequence of all the rows that are the same in these columns, and keep them
    #[arg(long, value_name = "HEADERS", help_heading = "Class lists")]
    pub by: Vec<String>,
    /// The sheet of a workbook, by name or number [default: the first]
    #[arg(long, value_name = "SHEET", help_heading = "Class lists")]
    pub tab: Option<String>,
    /// Judge each answer against its challenge in this set
    ///
    /// Its `challenge` cell or its header names that.
    #[arg(long, value_name = "SET", help_heading = "Class lists")]
    pub challenges: Option<PathBuf>,
    /// Give a row of marks for each pupil, as --keep tells them apart
    #[arg(long, requires = "challenges", help_heading = "Class lists")]
    pub marks: bool,
    #[command(flatten)]
    pub common: CommonArgs,
}

/// What the command writes.
#[derive(Clone, Copy)]
pub enum Product {
    Verdicts(Format),
    Marks(Format),
}

impl Args {
    pub fn product(&self) -> Result<Product, Failure> {
        if !self.marks {
            return Ok(Product::Verdicts(self.common.format(self.format, Format::Text)?));
        }
        if self.keep.is_empty() && self.by.is_empty() {
            return Err(Failure::invalid(
                "--marks needs the columns that tell the pupils apart, as in --keep Name",
            ));
        }
        Ok(Product::Marks(self.common.format(self.format, Format::Csv)?))
    }

    /// The files to check. There are none if the moves are given as arguments.
    pub fn paths(&self) -> Result<Vec<&Path>, Failure> {
        let mut paths: Vec<&Path> = self.file.iter().map(PathBuf::as_path).collect();
        if paths.is_empty() && self.moves.is_empty() {
            if io::stdin().is_terminal() {
                return Err(Failure::invalid(
                    "give moves to check, as in `check A-G I-A`, or a file with --file",
                ));
            }
            paths.push(Path::new("-"));
        }
        for input in paths.iter().copied().chain(self.challenges.as_deref()) {
            self.common.protect(input)?;
        }
        Ok(paths)
    }

    pub fn opening(&self) -> Opening {
        if self.continuing { Opening::MayBeLeftOut } else { Opening::Written }
    }

    pub fn request<'a>(
        &'a self,
        set: Option<&'a ChallengeSet>,
        moves_before: usize,
    ) -> Request<'a> {
        Request {
            column: self.column.as_deref(),
            keep: &self.keep,
            by: &self.by,
            set,
            moves_before,
        }
    }

    pub fn open<'w>(
        &self,
        path: &Path,
        request: &Request,
        work: &'w Work,
    ) -> Result<MoveFile<'w>, Failure> {
        let source = Source::open(path, work.deadline)?;
        let encoding = self.common.puzzle.encoding;
        let file = MoveFile::open(source, encoding, self.tab.as_deref(), request, &work.watch)?;
        if let Some(note) = &file.sheet_note {
            work.note(format_args!("{note}; --tab chooses"));
        }
        Ok(file)
    }
}
