//! `pentalpha check`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::setup::BARE_POINTS_NOTE;
use super::work::{CommonArgs, Work};
use crate::cli::exit::{Failure, Outcome};
use crate::io::input::Lines;
use crate::io::output::Output;
use crate::io::table::{Column, Format, RowWriter};
use crate::notation::{Ruling, Sequence, parse_sequence};
use crate::records::{Entry, read_move_file};
use crate::rules::{Puzzle, Verdict};
use crate::tables::verdicts;

/// Unreadable rows that are shown with a caret; the rest are counted.
const FAULTS_SHOWN: u64 = 100;

/// Judge sequences of moves: solved, solvable, lost or illegal
///
/// Exits with 1 unless every sequence is solved.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pentalpha check A-G I-A C-I F-C E-F H-E B-H J-B D-J
  pentalpha solve | pentalpha check --file - --format csv")]
pub struct Args {
    /// One sequence, or several each in quotes. In a shell, quote a move written with >
    #[arg(conflicts_with = "file")]
    moves: Vec<String>,
    /// A file with one sequence a row, or - for standard input
    #[arg(long, short, value_name = "F")]
    file: Vec<PathBuf>,
    /// How to write the verdicts
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let mut files: Vec<&Path> = args.file.iter().map(PathBuf::as_path).collect();
    if files.is_empty() && args.moves.is_empty() {
        if io::stdin().is_terminal() {
            return Err(Failure::invalid(
                "give moves to check, as in `check A-G I-A`, or a file with --file",
            ));
        }
        files.push(Path::new("-"));
    }
    files.iter().try_for_each(|file| args.common.protect(file))?;
    let (puzzle, work, mut out) = args.common.start()?;
    if args.common.streams_to_terminal() {
        work.end_progress();
    }
    let mut verdicts = Verdicts::new(&puzzle, &work, args.format, &mut out);
    let read = match files.is_empty() {
        true => check_arguments(&args.moves, &mut verdicts),
        false => files.into_iter().try_for_each(|file| check_file(file, &mut verdicts)),
    };
    let outcome = verdicts.finish(read)?;
    work.deliver(out, |_| Ok(()))?;
    Ok(outcome)
}

fn check_arguments(arguments: &[String], verdicts: &mut Verdicts) -> Result<(), Failure> {
    let board = verdicts.puzzle.board();
    let mut sequences: Vec<_> = arguments.iter().map(|it| parse_sequence(board, it)).collect();
    if sequences.iter().any(|sequence| sequence.given < 2) {
        sequences = vec![parse_sequence(board, &arguments.join(" "))];
    }
    if sequences.iter().any(Sequence::has_landings) {
        verdicts.work.note(BARE_POINTS_NOTE);
    }
    if let [name] = arguments
        && sequences[0].fault.is_some()
        && Path::new(name).is_file()
    {
        verdicts
            .work
            .note("that is also the name of a file; to check the file, put --file before it");
    }
    sequences.iter().try_for_each(|sequence| verdicts.give(sequence))
}

fn check_file(path: &Path, verdicts: &mut Verdicts) -> Result<(), Failure> {
    let lines = Lines::open(path)?;
    let (name, work, given_before) = (lines.name().to_owned(), verdicts.work, verdicts.given);
    let (mut faults, mut is_noted, mut steps) = (0, false, work.watch.step_counter());
    let has_header = read_move_file::<Failure>(verdicts.puzzle.board(), lines, &mut |entry| {
        match entry {
            Entry::Row => steps.step()?,
            Entry::Sequence(sequence) => verdicts.give(sequence)?,
            Entry::Fault(fault) => {
                faults += 1;
                if faults <= FAULTS_SHOWN {
                    work.remark(format_args!("error: {fault}"));
                }
            }
            Entry::BarePoints if std::mem::replace(&mut is_noted, true) => {}
            Entry::BarePoints => {
                work.note(format_args!("{BARE_POINTS_NOTE}, or under a `from,to` header"))
            }
        }
        Ok(())
    })?;
    if faults > FAULTS_SHOWN {
        work.note(format_args!("{} more rows of {name} cannot be read", faults - FAULTS_SHOWN));
    }
    match (verdicts.given > given_before, has_header) {
        (true, _) => {}
        (false, true) => work.note(format_args!("{name} has a header and no sequences")),
        (false, false) => {
            return Err(Failure::invalid(format!("{name} is empty: it holds no moves to check")));
        }
    }
    Ok(())
}

/// Writes each verdict as it is reached.
struct Verdicts<'a> {
    puzzle: &'a Puzzle,
    work: &'a Work,
    format: Format,
    /// The output, until a table takes it over with its first row.
    out: Option<&'a mut Output>,
    table: Option<RowWriter<&'a mut Output>>,
    given: u64,
    solved: u64,
}

impl<'a> Verdicts<'a> {
    fn new(puzzle: &'a Puzzle, work: &'a Work, format: Format, out: &'a mut Output) -> Self {
        Self { puzzle, work, format, out: Some(out), table: None, given: 0, solved: 0 }
    }

    fn start_table(&mut self) -> io::Result<()> {
        if let Some(out) = self.out.take_if(|_| self.format != Format::Text) {
            self.table = Some(RowWriter::start(
                self.format,
                verdicts::COLUMNS.map(Column::named).into(),
                out,
            )?);
        }
        Ok(())
    }

    fn give(&mut self, sequence: &Sequence) -> Result<(), Failure> {
        let ruling = Ruling::new(self.puzzle, sequence);
        self.given += 1;
        self.solved += u64::from(ruling.verdict() == Verdict::Solved);
        self.start_table()?;
        if let Some(table) = &mut self.table {
            table.row(&verdicts::cells(self.given, &ruling))?;
        } else if let Some(out) = &mut self.out {
            writeln!(out, "Sequence {} is {}", self.given, ruling.in_words())?;
        }
        Ok(())
    }

    /// Closes the table even if the reading failed, since the verdicts so far stand.
    fn finish(mut self, read: Result<(), Failure>) -> Result<Outcome, Failure> {
        if read.is_ok() {
            self.start_table()?;
        }
        let closed = self.table.map_or(Ok(()), RowWriter::finish);
        read.and(closed.map_err(Failure::from))?;
        Ok(if self.solved == self.given { Outcome::Answered } else { Outcome::Rejected })
    }
}
