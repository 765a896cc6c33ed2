//! `pentalpha check`

mod verdicts;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use verdicts::Verdicts;

use super::challenge::open_set;
use super::numbering::{self, Named};
use super::options::CommonArgs;
use super::setup::BARE_POINTS_NOTE;
use super::work::Work;
use crate::app::challenge::ChallengeSet;
use crate::app::check::{Attempt, Entry, Marker, Marks, MoveFile, Request};
use crate::board::Board;
use crate::io::exit::{Failure, Outcome};
use crate::io::input::Source;
use crate::io::table::Format;
use crate::labels::NamingSearch;
use crate::notation::{Sequence, parse_arguments};
use crate::rules::Verdict;

/// Faults of a file, and notes on it, that are shown with a caret; the rest are counted.
const MOST_SHOWN: u64 = 100;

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
    moves: Vec<String>,
    /// Text, CSV, JSON or a workbook with a sequence a row
    ///
    /// It may be repeated, and - is standard input.
    #[arg(long, short, value_name = "F")]
    file: Vec<PathBuf>,
    /// How to write the verdicts [default: text; with --marks, csv]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// The sequences hold only the moves that follow --after
    #[arg(long, requires = "after")]
    continuing: bool,
    /// The column of moves [default: the one that holds moves]
    #[arg(long, value_name = "HEADER", help_heading = "Class lists")]
    column: Option<String>,
    /// Columns to give with each verdict, with commas between
    #[arg(long, value_name = "HEADERS", help_heading = "Class lists")]
    keep: Vec<String>,
    /// Make one sequence of all the rows that are the same in these columns, and keep them
    #[arg(long, value_name = "HEADERS", help_heading = "Class lists")]
    by: Vec<String>,
    /// The sheet of a workbook, by name or number [default: the first]
    #[arg(long, value_name = "SHEET", help_heading = "Class lists")]
    tab: Option<String>,
    /// Judge each answer against its challenge in this set
    ///
    /// Its `challenge` cell or its header names that.
    #[arg(long, value_name = "SET", help_heading = "Class lists")]
    challenges: Option<PathBuf>,
    /// Give a row of marks for each pupil, as --keep tells them apart
    #[arg(long, requires = "challenges", help_heading = "Class lists")]
    marks: bool,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Outcome, Failure> {
    let format =
        args.common.format(args.format, if args.marks { Format::Csv } else { Format::Text })?;
    if args.marks && args.keep.is_empty() && args.by.is_empty() {
        return Err(Failure::invalid(
            "--marks needs the columns that tell the pupils apart, as in --keep Name",
        ));
    }
    let files = args.files()?;
    let (work, board, mut out) = args.common.prepare()?;
    let mut held = Vec::new();
    let Named { board: named, proviso, outcome } = if !args.common.puzzle.finds_labels(&board) {
        args.common.puzzle.labelled(board.clone())?.into()
    } else if files.is_empty() {
        let attempts = |names: &Board| parse_arguments(names, &args.moves);
        let written = args.common.puzzle.written(args.continuing);
        numbering::find_in_arguments(&board, &written, &args.moves, attempts, &work)?
    } else {
        for file in &files {
            held.push(args.open(file, None, &work)?);
            held.last_mut().map_or(Ok(()), MoveFile::hold_all)?;
        }
        args.find_labels(&board, &held, &work)?
    };
    let puzzle = args.common.puzzle_on(named, &work)?;
    let set = args
        .challenges
        .as_ref()
        .map(|set| open_set(set, &puzzle, args.common.puzzle.encoding, &work));
    let set = set.transpose()?;
    if args.common.streams_to_terminal() {
        work.end_progress();
    }
    let marker = Marker { puzzle: &puzzle, challenges: set.as_ref(), continuing: args.continuing };
    let mut verdicts = Verdicts::new(marker, format, &proviso, &mut out);
    verdicts.marks = args.marks.then(|| Marks::new(&work.watch));
    let mut job = Job {
        args,
        board: &board,
        work: &work,
        verdicts: &mut verdicts,
        has_names: false,
        has_listing: false,
    };
    let read = match (&files[..], &mut held[..]) {
        ([], _) => job.check_arguments(),
        (_, []) => files
            .iter()
            .try_for_each(|file| job.check_file(&mut args.open(file, set.as_ref(), &work)?)),
        (_, held) => held.iter_mut().try_for_each(|file| job.check_file(file)),
    };
    let Job { has_names, has_listing, .. } = job;
    let (summary, in_words) = verdicts.finish(read)?;
    work.deliver(out, |_| Ok(()))?;
    let are_solved = summary.count(Verdict::Solved) == summary.total();
    let is_mixed = !files.is_empty() && !has_listing && summary.total() > 1 && !are_solved;
    if has_names || is_mixed || args.column.is_some() || set.is_some() {
        work.remark(in_words);
    }
    outcome?;
    Ok(if are_solved { Outcome::Answered } else { Outcome::Rejected })
}

impl Args {
    fn files(&self) -> Result<Vec<&Path>, Failure> {
        let mut files: Vec<&Path> = self.file.iter().map(PathBuf::as_path).collect();
        if files.is_empty() && self.moves.is_empty() {
            if io::stdin().is_terminal() {
                return Err(Failure::invalid(
                    "give moves to check, as in `check A-G I-A`, or a file with --file",
                ));
            }
            files.push(Path::new("-"));
        }
        let mut inputs = files.iter().copied().chain(self.challenges.as_deref());
        inputs.try_for_each(|file| self.common.protect(file))?;
        Ok(files)
    }

    fn open<'w>(
        &self,
        path: &Path,
        set: Option<&ChallengeSet>,
        work: &'w Work,
    ) -> Result<MoveFile<'w>, Failure> {
        let (source, encoding) = (Source::open(path, work.deadline)?, self.common.puzzle.encoding);
        let file = MoveFile::open(
            source,
            encoding,
            self.tab.as_deref(),
            &self.request(set, 0),
            &work.watch,
        )?;
        file.rows.sheet_note.iter().for_each(|it| work.note(format_args!("{it}; --tab chooses")));
        Ok(file)
    }

    fn request<'s>(
        &self,
        challenges: Option<&'s ChallengeSet>,
        moves_before: usize,
    ) -> Request<'s> {
        let (column, keep, by) = (self.column.clone(), self.keep.clone(), self.by.clone());
        Request { column, keep, by, challenges, moves_before }
    }

    fn find_labels(
        &self,
        board: &Board,
        files: &[MoveFile],
        work: &Work,
    ) -> Result<Named, Failure> {
        if self.challenges.is_some() {
            return Err(Failure::invalid(
                "a set of challenges fixes the names of the points, so --labels auto has none to \
                 find; give the --labels that the set was made with",
            ));
        }
        let written = self.common.puzzle.written(self.continuing);
        let lines = files.iter().flat_map(|file| file.texts(&self.request(None, 0)));
        let watch = work.watch_for_search(|_| numbering::ALLOWANCE);
        let mut search = NamingSearch::new(lines, &written, &watch)?;
        let (names, request) = (search.names().clone(), self.request(None, search.moves_before()));
        for file in files {
            file.for_each_held(&names, &request, |attempt| Ok(search.add(&attempt.sequence)?))?;
        }
        numbering::find(board, search, work)
    }
}

struct Job<'j, 'a> {
    args: &'a Args,
    /// Under its own names.
    board: &'a Board,
    work: &'a Work,
    verdicts: &'j mut Verdicts<'a>,
    /// A file has had columns beside the moves, as a class list does.
    has_names: bool,
    /// A file has been a listing of ours, not people's attempts.
    has_listing: bool,
}

impl Job<'_, '_> {
    fn check_arguments(&mut self) -> Result<(), Failure> {
        let (moves, marker) = (&self.args.moves, self.verdicts.marker);
        let sequences = parse_arguments(marker.puzzle.board(), moves);
        if sequences.iter().any(Sequence::has_landings) {
            self.work.note(BARE_POINTS_NOTE);
        }
        if sequences[0].fault.is_some() && moves.len() == 1 && Path::new(&moves[0]).is_file() {
            self.work
                .note("that is also the name of a file; to check the file, put --file before it");
        }
        for sequence in sequences {
            self.verdicts.give(&Attempt { sequence, ..Attempt::default() })?;
        }
        if self.verdicts.summary.count(Verdict::Illegal) > 0 {
            numbering::suggest(
                &self.args.common.puzzle,
                self.board,
                marker.puzzle,
                self.work,
                |puzzle| {
                    let (marker, each) =
                        (Marker { puzzle, ..marker }, parse_arguments(puzzle.board(), moves));
                    (0..)
                        .zip(each)
                        .filter(|(_, it)| marker.is_legal(it))
                        .map(|(at, _)| at)
                        .collect()
                },
            );
        }
        Ok(())
    }

    fn check_file(&mut self, file: &mut MoveFile) -> Result<(), Failure> {
        let (work, marker) = (self.work, self.verdicts.marker);
        let request = self.args.request(marker.challenges, marker.puzzle.options().after.len());
        let counts = |it: &Verdicts| (it.summary.total(), it.summary.count(Verdict::Illegal));
        let (given_before, illegal_before) = counts(self.verdicts);
        let (mut faults, mut notes, mut has_bare_points) = (0, 0, false);
        let show = |level, message, count: &mut u64| {
            *count += 1;
            if *count <= MOST_SHOWN {
                work.remark(format_args!("{level}: {message}"));
            }
        };
        let mut take = |entry: Entry| {
            match entry {
                Entry::Layout(layout) => {
                    self.has_listing |= layout.is_listing;
                    self.has_names |= !layout.is_listing && !layout.others.is_empty();
                    layout.notes.iter().for_each(|note| work.note(note));
                    self.verdicts.begin_file(layout.kept_names.clone())?;
                }
                Entry::Attempt(attempt) => self.verdicts.give(attempt)?,
                Entry::Fault(fault) => show("error", fault, &mut faults),
                Entry::Note(note) => show("note", note, &mut notes),
                Entry::BarePoints if std::mem::replace(&mut has_bare_points, true) => {}
                Entry::BarePoints => {
                    work.note(format_args!("{BARE_POINTS_NOTE}, or under a `from,to` header"));
                }
            }
            Ok(())
        };
        let read = file.read(marker.puzzle.board(), &request, &mut take);
        let (name, (given, illegal)) = (&file.rows.name, counts(self.verdicts));
        for (count, what) in [(faults, "cannot be read"), (notes, "have such notes")] {
            if count > MOST_SHOWN {
                work.note(format_args!("{} more rows of {name} {what}", count - MOST_SHOWN));
            }
        }
        let may_be_misnamed = illegal > illegal_before || matches!(read, Err(Failure::Invalid(_)));
        if may_be_misnamed && marker.challenges.is_none() {
            numbering::suggest(
                &self.args.common.puzzle,
                self.board,
                marker.puzzle,
                work,
                |puzzle| Marker { puzzle, ..marker }.legal_lines(file, &request),
            );
        }
        read?;
        match (file.rows.header.is_some(), given > given_before) {
            (_, true) => {}
            (true, false) => work.note(format_args!("{name} has a header and no sequences")),
            (false, false) => {
                return Err(Failure::invalid(format!(
                    "{name} is empty: it holds no moves to check"
                )));
            }
        }
        Ok(())
    }
}
