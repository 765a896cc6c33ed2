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

/// Check sequences of moves, or mark a class
///
/// Each sequence is solved, solvable (unfinished, and it can still be won), lost (it can no longer
/// be won) or illegal. The exit code is 1 unless every sequence, or with --marks every
/// mark, is solved.
///
/// To mark a class's answers to a worksheet, give --challenges set.csv --file form.csv --marks
/// --keep Name. Add --output slips.html for feedback to hand out.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha check A-G I-A C-I F-C E-F H-E B-H J-B D-J
  pentalpha check --labels auto 1-7 6-1 10-6 4-10 2-4 8-2 5-8 3-5 9-3
  pentalpha solve | pentalpha check --format csv")]
pub struct Args {
    /// The moves, such as A-G I-A
    ///
    /// To check several sequences, put each in quotes. In a shell, also quote a move written with >.
    #[arg(conflicts_with_all = ["file", "column", "challenge_column", "keep", "by", "tab", "challenges", "marks"])]
    pub moves: Vec<String>,
    /// Read the sequences from these files: text, CSV, JSON or workbooks
    ///
    /// A file usually has one sequence in each row. The name - means standard input, which is also
    /// read if you give neither moves nor files.
    #[arg(long, short, value_name = "F", num_args = 1..)]
    pub file: Vec<PathBuf>,
    /// How to write the result [default: text; with --marks, csv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<CheckFormat>,
    /// The sequences leave out the moves of --after, and go on from there
    #[arg(long, requires = "after")]
    pub continuing: bool,
    /// The header of the column of moves [default: the column that holds moves]
    ///
    /// With --challenges, # stands for the challenge, as in --column "Response #". A column
    /// that names no challenge can be given one, as in --column "Last puzzle=3". Repeat the flag
    /// for each such column or pattern.
    #[arg(long, value_name = "HEADER", help_heading = "Class lists")]
    column: Vec<String>,
    /// For a table with a row for each question: the column that names the challenge
    ///
    /// Its cells may read 2 or Challenge 2. A column called challenge needs no flag.
    #[arg(long, value_name = "HEADER", requires = "challenges", help_heading = "Class lists")]
    challenge_column: Option<String>,
    /// Show these columns with each result, such as Name,Class
    #[arg(long, value_name = "HEADERS", help_heading = "Class lists")]
    keep: Vec<String>,
    /// For a file with one move in each row: join the rows that agree in these columns
    ///
    /// The rows of each name make one sequence. These columns are shown as those of --keep are.
    #[arg(long, value_name = "HEADERS", help_heading = "Class lists")]
    by: Vec<String>,
    /// The sheet of a workbook, by name or number [default: the first]
    #[arg(long, value_name = "SHEET", help_heading = "Class lists")]
    tab: Option<String>,
    /// Check each answer against its challenge in this set
    ///
    /// `pentalpha challenge` makes a set. An answer's challenge is named by its column's header,
    /// such as Q3, or by the row's cell in a column called challenge.
    #[arg(long, value_name = "SET", help_heading = "Class lists")]
    pub challenges: Option<PathBuf>,
    /// Print one row of marks for each pupil
    ///
    /// Rows with the same --keep values belong to one pupil, whose best answer counts. With
    /// --output slips.html, write a slip of feedback for each pupil instead.
    #[arg(long, help_heading = "Class lists")]
    marks: bool,
    #[command(flatten)]
    pub common: CommonArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CheckFormat {
    /// Comma-separated values with a header row
    Csv,
    /// An array of objects
    Json,
    /// For reading on the screen
    Text,
    /// A workbook for a spreadsheet
    Xlsx,
    /// With --marks: a slip of feedback for each pupil, to print from a browser
    Html,
}

/// What the command writes.
#[derive(Clone, Copy)]
pub enum Product {
    Verdicts(Format),
    Marks(Format),
    Slips,
}

impl Args {
    pub fn product(&self) -> Result<Product, Failure> {
        if self.marks && self.keep.is_empty() && self.by.is_empty() {
            return Err(Failure::invalid(
                "--marks needs the columns that tell the pupils apart, as in --keep Name",
            ));
        }
        let default = if self.marks { CheckFormat::Csv } else { CheckFormat::Text };
        let format = match self.common.format(self.format, default)? {
            CheckFormat::Csv => Format::Csv,
            CheckFormat::Json => Format::Json,
            CheckFormat::Text => Format::Text,
            CheckFormat::Xlsx => Format::Xlsx,
            CheckFormat::Html if self.marks => return Ok(Product::Slips),
            CheckFormat::Html => {
                return Err(Failure::invalid(
                    "html is for the pupils' slips of feedback, so it needs --marks and --keep Name",
                ));
            }
        };
        Ok(if self.marks { Product::Marks(format) } else { Product::Verdicts(format) })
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
            columns: &self.column,
            challenge_column: self.challenge_column.as_deref(),
            keep: &self.keep,
            by: &self.by,
            set,
            puzzle: None,
            wants_marks: self.marks,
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
