//! A whole family of boards, counted on every core and written in the order given.

mod in_order;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use num_bigint::BigUint;

use crate::app::board_files;
use crate::app::tables::stats::{RANDOM_COLUMNS, chance_cells};
use crate::board::{Board, BoardError, family, graph6};
use crate::io::diagnostic::Diagnostic;
use crate::io::extension;
use crate::io::input::{Encoding, Lines, Source};
use crate::io::table::{Cell, Column, Format, RowWriter};
use crate::limits::{Cause, Watch};
use crate::rules::{Distinct, Options, Puzzle};
use crate::search::Method;
use crate::search::chances::{Chance, random_chances};
use crate::stats::smallest_first::{Unfinished, smallest_first};
use crate::stats::{self, Sizes};
use crate::text::quoted;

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

/// The figures for one board and one size.
struct Counts {
    solutions: BigUint,
    landing_orders: BigUint,
    /// The chance of random play, if it was asked for.
    chance: Option<Chance>,
}

/// How a batch is run.
pub struct Batch<'a> {
    pub method: Method,
    /// The sizes for each board, in place of the most counters that fit.
    pub sizes: Option<Sizes>,
    pub up_to_symmetry: bool,
    /// Whether the chance of random play is wanted too.
    pub has_chances: bool,
    pub threads: usize,
    pub encoding: Encoding,
    /// Hears what was read from a file.
    pub note: &'a (dyn Fn(&String) + Sync),
    /// The limits for one board, given how many boards are sharing the memory.
    pub watch: &'a (dyn Fn(usize) -> Watch + Sync),
    /// Hears of each board: its number, and which limit it met.
    pub on_board: &'a (dyn Fn(usize, Option<String>) + Sync),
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
        let (memory, fed) = (RwLock::new(()), AtomicUsize::new(0));
        let (mut boards, mut limited, mut flushed) = (0, 0, Instant::now());
        let read = in_order::map_in_order(
            self.threads,
            |take| {
                sources.iter().try_for_each(|source| {
                    read(source, self, &mut |job| {
                        fed.fetch_add(1, Relaxed);
                        take(job)
                    })
                })
            },
            |job| self.rows(job, &memory),
            |(rows, limit): (Vec<Row>, Option<String>)| {
                rows.iter().try_for_each(|row| table.row(row))?;
                (boards, limited) = (boards + 1, limited + usize::from(limit.is_some()));
                (self.on_board)(boards, limit);
                let is_large =
                    !matches!(rows[0][1], Cell::Number(points) if points <= QUICK_POINTS as u64);
                if is_large || boards == fed.load(Relaxed) || flushed.elapsed() > FLUSH_AFTER {
                    flushed = Instant::now();
                    table.flush()?;
                }
                Ok(())
            },
        )?;
        table.finish()?;
        Ok(read.map(|()| (boards, limited)))
    }

    /// The rows of a board, and the limit that left some of their cells empty.
    fn rows(&self, (name, board): Job, memory: &RwLock<()>) -> (Vec<Row>, Option<String>) {
        let (facts, counts, limit) = match board {
            Err(points) => {
                let limit = format!(": it has {points} points, and the limit is 64");
                ([Some(points), None, None], Vec::new(), Some(limit))
            }
            Ok(board) => {
                let options = Options { up_to_symmetry: self.up_to_symmetry, ..Options::default() };
                let puzzle = Puzzle::new(board, options).expect("these options suit any board");
                let board = puzzle.board();
                let facts = [board.size(), board.graph().edge_count(), puzzle.most_counters()];
                let sharing = memory.read();
                let (mut counts, mut outcome) = self.count(&puzzle, self.threads);
                drop(sharing);
                if self.threads > 1
                    && outcome
                        .as_ref()
                        .is_some_and(|unfinished| unfinished.stopped.cause == Cause::Memory)
                {
                    let _alone = memory.write();
                    (counts, outcome) = self.count(&puzzle, 1);
                }
                let limit = outcome.map(|Unfinished { size, stopped }| match counts.len() {
                    0 => format!(": {stopped}"),
                    _ => format!(" from {size} counters on: {stopped}"),
                });
                (facts.map(Some), counts, limit)
            }
        };
        let mut counts = counts.into_iter();
        let mut row = |size: Option<usize>| self.row(&name, facts, size, counts.next());
        let rows = match self.sizes.clone() {
            Some(sizes) => sizes.map(Some).map(row).collect(),
            None => vec![row(None)],
        };
        (rows, limit.map(|limit| format!("{} is not counted{limit}", quoted(&name))))
    }

    /// One row, whose figures are empty if there are no `counts`.
    fn row(
        &self,
        name: &str,
        facts: [Option<usize>; 3],
        size: Option<usize>,
        counts: Option<Counts>,
    ) -> Row {
        let mut row = vec![Cell::text(name.to_owned())];
        row.extend(facts.map(Cell::optional));
        row.extend(match &counts {
            Some(counts) => [&counts.solutions, &counts.landing_orders].map(Cell::exact),
            None => [Cell::Empty, Cell::Empty],
        });
        row.extend(size.map(Cell::from));
        if self.has_chances {
            row.extend(match counts.and_then(|counts| counts.chance) {
                Some(chance) => chance_cells(&chance),
                None => [Cell::Empty, Cell::Empty, Cell::Empty],
            });
        }
        row
    }

    /// The counts for each size that was finished, and the first size that was not.
    fn count(&self, puzzle: &Puzzle, sharers: usize) -> (Vec<Counts>, Option<Unfinished>) {
        let sizes = self.sizes.clone().unwrap_or(puzzle.counters()..=puzzle.counters());
        let watch = &(self.watch)(sharers);
        let mut counts = Vec::new();
        let outcome = smallest_first(sizes, watch, &mut |run| {
            let totals = |distinct| {
                let variant = puzzle.varied(|options| options.distinct = distinct);
                stats::totals(&variant, &run, self.method, watch)
            };
            let pairs = totals(Distinct::Moves)?.into_iter().zip(totals(Distinct::Landings)?);
            let mut chances = Vec::new().into_iter();
            if self.has_chances {
                chances = random_chances(puzzle, run, self.method, watch)?.into_iter();
            }
            for (solutions, landing_orders) in pairs {
                counts.push(Counts { solutions, landing_orders, chance: chances.next() });
            }
            Ok(())
        });
        (counts, outcome.err())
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
        notes.iter().for_each(batch.note);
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
