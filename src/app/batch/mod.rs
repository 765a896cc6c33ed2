//! A whole family of boards, counted on every core and written in the order given.

mod cells;
mod in_order;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, RwLock};
use std::time::{Duration, Instant};

use self::cells::Counts;
use crate::app::board_files;
use crate::app::commands::stops::what_happened;
use crate::app::commands::work::Work;
use crate::app::tables::stats::RANDOM_COLUMNS;
use crate::board::{Board, BoardError, family, graph6};
use crate::io::diagnostic::Diagnostic;
use crate::io::extension;
use crate::io::input::{Encoding, Lines, Source};
use crate::io::table::{Cell, Column, Format, RowWriter};
use crate::limits::Cause;
use crate::rules::{Distinct, Options, Puzzle};
use crate::search::{Figure, Method};
use crate::stats::Sizes;
use crate::stats::schedule::Unfinished;
use crate::text::{plural, quoted};

/// The columns that every table has. Those for sizes and for chances follow if they are asked for.
const COLUMNS: [&str; 6] =
    ["board", "points", "jumps", "most_counters", "solutions", "landing_orders"];
/// Rows are held back no longer than this while more are on their way.
const FLUSH_AFTER: Duration = Duration::from_millis(20);
/// A board with more points may take a while, so the rows before it are not held back.
const QUICK_POINTS: usize = 12;

/// A board's name, and the board or else its number of points, which is too large.
type Job = (String, Result<Board, usize>);
type Row = Vec<Cell<'static>>;

/// What the threads of a batch have in common.
struct Shared {
    threads: usize,
    /// A board that needs all the memory holds this alone.
    memory: RwLock<()>,
    /// The number of boards whose rows are written.
    written: Arc<AtomicUsize>,
}

impl Shared {
    fn new(threads: usize) -> Self {
        Self { threads, memory: RwLock::new(()), written: Arc::default() }
    }
}

/// How a batch is run.
pub struct Batch<'a> {
    pub method: Method,
    /// The sizes for each board, in place of the most counters that fit.
    pub sizes: Option<Sizes>,
    pub up_to_symmetry: bool,
    /// Whether the chance of random play is wanted too.
    pub has_chances: bool,
    /// Whether the rows appear where the progress bar is.
    pub is_on_screen: bool,
    pub encoding: Encoding,
    pub work: &'a Work,
}

impl Batch<'_> {
    /// Writes the rows for each board of the `sources`. The inner result is the number of boards and
    /// of those that met a limit, or the fault that ended the reading.
    pub fn write(
        &self,
        sources: &[OsString],
        format: Format,
        out: impl Write + Send,
    ) -> io::Result<Result<(usize, usize), String>> {
        let column = |name| Column { is_text: name == "board", width: 10, ..Column::named(name) };
        let mut columns = Vec::from(COLUMNS.map(column));
        if self.sizes.is_some() {
            columns.push(column("counters"));
        }
        if self.has_chances {
            columns.extend(RANDOM_COLUMNS.map(column));
        }
        let mut table = RowWriter::start(format, columns, out)?;
        let (shared, fed) = (Shared::new(self.work.threads()), AtomicUsize::new(0));
        let (mut limited, mut flushed) = (0, Instant::now());
        let read = in_order::map_in_order(
            shared.threads,
            |take| {
                let mut take = |job| take((fed.fetch_add(1, Relaxed), job));
                sources.iter().try_for_each(|source| read(source, self, &mut take))
            },
            |(index, job)| self.rows(index, job, &shared),
            |(rows, limits): (Vec<Row>, Vec<String>)| {
                let boards = shared.written.fetch_add(1, Relaxed) + 1;
                let is_large =
                    !matches!(rows[0][1], Cell::Number(points) if points <= QUICK_POINTS as u64);
                let is_awaited = self.is_on_screen || is_large || boards == fed.load(Relaxed);
                let mut write = || {
                    rows.iter().try_for_each(|row| table.row(row))?;
                    if is_awaited || flushed.elapsed() > FLUSH_AFTER {
                        flushed = Instant::now();
                        table.flush()?;
                    }
                    Ok(())
                };
                let written =
                    if self.is_on_screen { self.work.without_bar(write) } else { write() };
                limited += usize::from(!limits.is_empty());
                limits
                    .iter()
                    .for_each(|limit| self.work.note(format_args!("board {boards}: {limit}")));
                if !is_large {
                    self.work.show(|| format!("{} counted", plural(boards, "board")));
                }
                written
            },
        )?;
        self.work.end_progress();
        table.finish()?;
        Ok(read.map(|()| (shared.written.load(Relaxed), limited)))
    }

    /// The rows of a board, and a note on each limit that left some of their cells empty.
    fn rows(&self, index: usize, (name, board): Job, shared: &Shared) -> (Vec<Row>, Vec<String>) {
        let totals = [Distinct::Moves, Distinct::Landings].map(Figure::Totals);
        let figures = totals.into_iter().chain(self.has_chances.then_some(Figure::Chances));
        let mut counts = Vec::from_iter(figures.map(Counts::new));
        let (facts, limits) = match board {
            Err(points) => {
                let limit = format!(
                    "{} is not counted: it has {points} points, and the limit is 64",
                    quoted(&name)
                );
                ([Some(points), None, None], vec![limit])
            }
            Ok(board) => {
                let options = Options { up_to_symmetry: self.up_to_symmetry, ..Options::default() };
                let puzzle = Puzzle::new(board, options).expect("these options suit any board");
                self.count(&puzzle, (index, &name), &mut counts, shared);
                let board = puzzle.board();
                let facts = [board.size(), board.graph().edge_count(), puzzle.most_counters()];
                (
                    facts.map(Some),
                    counts.iter().filter_map(|column| self.limit(&name, column)).collect(),
                )
            }
        };
        let mut row = |index: usize, size: Option<usize>| {
            let mut row = vec![Cell::text(name.clone())];
            row.extend(facts.map(Cell::optional));
            let (totals, chances) = counts.split_at_mut(totals.len());
            totals.iter_mut().for_each(|column| column.add_to(&mut row, index));
            row.extend(size.map(Cell::from));
            chances.iter_mut().for_each(|column| column.add_to(&mut row, index));
            row
        };
        let rows = match self.sizes.clone() {
            Some(sizes) => sizes.enumerate().map(|(index, size)| row(index, Some(size))).collect(),
            None => vec![row(0, None)],
        };
        (rows, limits)
    }

    /// Fills in the counts of a board with its share of the memory, and then if need be with all.
    fn count(
        &self,
        puzzle: &Puzzle,
        (index, name): (usize, &str),
        counts: &mut [Counts],
        shared: &Shared,
    ) {
        let sizes = self.sizes.clone().unwrap_or(puzzle.counters()..=puzzle.counters());
        let fill = |counts: &mut [Counts], sharers: usize| {
            // The bar follows the board that the output is waiting for, or the only one at work.
            let written = Arc::clone(&shared.written);
            let is_shown = move || sharers == 1 || written.load(Relaxed) == index;
            let watch = self.work.watch_for_board(sharers, name, is_shown);
            cells::fill(counts, puzzle, &sizes, self.method, &watch);
        };
        let sharing = shared.memory.read();
        fill(counts, shared.threads);
        drop(sharing);
        let mut unfinished = counts.iter().filter_map(|column| column.unfinished);
        if shared.threads > 1
            && unfinished.any(|unfinished| unfinished.stopped.cause == Cause::Memory)
        {
            let _alone = shared.memory.write();
            fill(counts, 1);
        }
    }

    /// The note on a column that met a limit.
    fn limit(&self, name: &str, column: &Counts) -> Option<String> {
        let Unfinished { size, stopped } = column.unfinished?;
        let has_cells = self.sizes.as_ref().is_some_and(|sizes| size > *sizes.start());
        let from = if has_cells { format!(" from {size} counters on") } else { String::new() };
        Some(format!(
            "`{}` of {} is not counted{from}: {}",
            column.name(),
            quoted(name),
            what_happened(stopped)
        ))
    }
}

/// Hands over the boards that one argument stands for, until `take` wants no more.
fn read(source: &OsStr, batch: &Batch, take: &mut dyn FnMut(Job) -> bool) -> Result<(), String> {
    let name = source.to_string_lossy();
    let Some(path) = board_files::file(source) else {
        return jobs(&name)
            .map(|jobs| _ = jobs.into_iter().all(take))
            .map_err(|error| error.to_string());
    };
    let kind = extension(path);
    if kind == "toml" || board_files::EDGE_FILES.contains(&&*kind) {
        let mut notes = Vec::new();
        let board = board_files::open(source, batch.encoding, &mut notes);
        notes.iter().for_each(|note| batch.work.note(note));
        return board.map(|board| _ = take((name.into(), Ok(board)))).map_err(|it| it.to_string());
    }
    let source = Source::open(path, None).map_err(|error| error.to_string())?;
    read_lines(Lines::new(source, batch.encoding), take)
}

pub fn read_lines(mut lines: Lines, take: &mut dyn FnMut(Job) -> bool) -> Result<(), String> {
    let (mut line, mut is_wanted) = (String::new(), true);
    while is_wanted && lines.read(&mut line).map_err(|error| error.to_string())? {
        let text = graph6::without_header(&line);
        if !text.is_empty() && !text.starts_with('#') {
            let fault = |error: BoardError| {
                Diagnostic::in_line(
                    lines.name(),
                    lines.number(),
                    &line,
                    0..line.len(),
                    error.message(),
                )
            };
            is_wanted =
                jobs(text).map_err(|error| fault(error).to_string())?.into_iter().all(&mut *take);
        }
    }
    Ok(())
}

/// The boards of a name, which may have ranges, or the one of a line of graph6 or sparse6.
fn jobs(text: &str) -> Result<Vec<Job>, BoardError> {
    let job = |name: String, board: Result<Board, BoardError>| match board {
        Ok(board) => Ok((name, Ok(board))),
        Err(error) => error.too_many_points.map(|points| (name, Err(points))).ok_or(error),
    };
    match family::is_name(text) {
        true => family::expand(text)?
            .into_iter()
            .map(|name| job(name.clone(), Board::from_name(&name)))
            .collect(),
        false => Ok(vec![job(text.to_owned(), Board::from_graph6(text))?]),
    }
}
