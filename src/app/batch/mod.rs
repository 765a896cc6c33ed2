//! A whole family of boards, counted on every core and written in the order given.

mod in_order;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::app::board_files;
use crate::board::{Board, BoardError, family, graph6};
use crate::io::diagnostic::Diagnostic;
use crate::io::extension;
use crate::io::input::{Encoding, Lines, Source};
use crate::io::table::{Cell, Column, Format, RowWriter};
use crate::limits::{Cause, Watch};
use crate::search::Method;
use crate::stats;
use crate::text::{is_blank, quoted};

const COLUMNS: [&str; 6] =
    ["board", "points", "jumps", "most_counters", "solutions", "landing_orders"];
/// Rows are held back no longer than this while more are on their way.
const FLUSH_AFTER: Duration = Duration::from_millis(20);
/// A board with more points may take a while, so the rows before it are not held back.
const QUICK_POINTS: usize = 12;

/// A board's name, and the board or else its number of points, which is too large.
type Job = (String, Result<Board, usize>);

/// How a batch is run.
pub struct Batch<'a> {
    pub method: Method,
    pub threads: usize,
    pub encoding: Encoding,
    /// Hears what was read from a file.
    pub note: &'a (dyn Fn(&String) + Sync),
    /// The limits for one board, given how many boards are sharing the memory.
    pub watch: &'a (dyn Fn(usize) -> Watch + Sync),
    /// Hears of each row: its number, and which limit it met.
    pub on_row: &'a (dyn Fn(usize, Option<String>) + Sync),
}

impl Batch<'_> {
    /// Writes a row for each board of the `sources`. The inner result is the number of boards and
    /// of those that met a limit, or the fault that ended the reading.
    pub fn write(
        &self,
        sources: &[OsString],
        format: Format,
        out: impl Write + Send,
    ) -> io::Result<Result<(usize, usize), String>> {
        let column = |name| Column { is_text: name == "board", width: 10, ..Column::named(name) };
        let mut table = RowWriter::start(format, COLUMNS.map(column).into(), out)?;
        let (memory, fed) = (RwLock::new(()), AtomicUsize::new(0));
        let (mut rows, mut limited, mut flushed) = (0, 0, Instant::now());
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
            |job| self.count(job, &memory),
            |(cells, limit): (Vec<Cell>, Option<String>)| {
                table.row(&cells)?;
                (rows, limited) = (rows + 1, limited + usize::from(limit.is_some()));
                (self.on_row)(rows, limit);
                let is_large =
                    !matches!(cells[1], Cell::Number(points) if points <= QUICK_POINTS as u64);
                if is_large || rows == fed.load(Relaxed) || flushed.elapsed() > FLUSH_AFTER {
                    flushed = Instant::now();
                    table.flush()?;
                }
                Ok(())
            },
        )?;
        table.finish()?;
        Ok(read.map(|()| (rows, limited)))
    }

    /// The cells of a row, and the limit that left some of them empty.
    fn count(
        &self,
        (name, board): Job,
        memory: &RwLock<()>,
    ) -> (Vec<Cell<'static>>, Option<String>) {
        let mut cells = vec![Cell::text(name.clone())];
        let limit = match board {
            Err(points) => {
                cells.push(points.into());
                Some(format!("it has {points} points, and the limit is 64"))
            }
            Ok(board) => {
                let sizes =
                    [board.size(), board.graph().edge_count(), board.jumps().capacity(board.all())];
                cells.extend(sizes.map(Cell::from));
                let spare =
                    (board.size() > QUICK_POINTS && self.threads > 1).then(|| board.clone());
                let count =
                    |board, sharers| stats::board(board, self.method, &(self.watch)(sharers));
                let shared = memory
                    .read()
                    .map(|_sharing| count(board, self.threads))
                    .expect("no count panics");
                let counted = match (shared, spare) {
                    (Err(stopped), Some(board)) if stopped.cause == Cause::Memory => {
                        let _alone = memory.write();
                        count(board, 1)
                    }
                    (counted, _) => counted,
                };
                cells.extend(
                    counted
                        .iter()
                        .flat_map(|row| [&row.solutions, &row.landing_orders].map(Cell::exact)),
                );
                counted.err().map(|stopped| stopped.to_string())
            }
        };
        cells.resize(COLUMNS.len(), Cell::Empty);
        (cells, limit.map(|limit| format!("{} is not counted: {limit}", quoted(&name))))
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
        let text = line.trim_matches(is_blank).trim_start_matches(graph6::HEADER);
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

/// The boards of a name, which may have ranges, or the one of a line of graph6.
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
