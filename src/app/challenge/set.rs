//! Reading a set of challenges, as `pentalpha challenge` wrote it or a spreadsheet saved it again.

use rustc_hash::FxHashMap;

use crate::board::names::fold;
use crate::board::{Board, Point};
use crate::io::cells::Rows;
use crate::io::diagnostic::Diagnostic;
use crate::io::input::{InputError, Lines};
use crate::notation::words;
use crate::rules::{Options, Puzzle, Verdict};
use crate::text::{is_blank, printable, quoted};

pub const MOST_CHALLENGES: usize = 100_000;
/// The columns that are read. Any others are the owner's business.
const COLUMNS: [&str; 7] =
    ["challenge", "level", "placed", "leave", "start", "counters", "solution"];
const OTHER_BOARD: &str = "was the set made with another --board or --labels?";

/// A puzzle that can be won, under the name that answers refer to.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub name: String,
    /// Such as `easy`; empty if the set does not say.
    pub level: String,
    pub puzzle: Puzzle,
}

/// One challenge or more, in the order of their file, each with a name of its own.
#[derive(Default)]
pub struct ChallengeSet {
    pub challenges: Vec<Challenge>,
    by_name: FxHashMap<String, usize>,
}

impl ChallengeSet {
    /// Reads a whole set for this board, and fails at its first bad row.
    pub fn read<E: From<InputError> + From<Diagnostic>>(
        board: &Board,
        lines: Lines,
    ) -> Result<Self, E> {
        let (mut rows, mut set, mut header) = (Rows::new(lines), Self::default(), None);
        let whole = whole_board(board);
        while rows.advance()? {
            // What stands above the header is a title. Files joined end to end have several headers.
            let is_wrapped = rows.unquote();
            if let Some(found) = Header::detect(&mut rows)? {
                header = Some(found);
            } else if let Some(header) = &header {
                rows.split(header.delimiter);
                let is_comment = !is_wrapped && rows.text.trim_start().starts_with("# ");
                if !is_comment && rows.cells.iter().any(|cell| !cell.is_empty()) {
                    set.add(header.challenge(&whole, &rows)?, &rows)?;
                }
            }
        }
        let cause = match header {
            _ if !set.challenges.is_empty() => return Ok(set),
            Some(_) => "it has no challenges under its header",
            None => {
                "it has no header with `challenge` and `placed`, `leave` or `start`; \
                 `pentalpha challenge` writes a set"
            }
        };
        Err(InputError::new(rows.name(), cause).into())
    }

    /// The place in `challenges` of the one with this name, in any letter case.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.by_name.get(&*fold(plain(name))).copied()
    }

    fn add(&mut self, challenge: Challenge, rows: &Rows) -> Result<(), Diagnostic> {
        let (name, place) = (&challenge.name, self.challenges.len());
        let fault = if place == MOST_CHALLENGES {
            format!("a set may hold at most {MOST_CHALLENGES} challenges")
        } else if self.by_name.insert(fold(name).into_owned(), place).is_some() {
            format!("two challenges are called {}; give each a name of its own", quoted(name))
        } else {
            self.challenges.push(challenge);
            return Ok(());
        };
        Err(rows.diagnostic(0..rows.text.len(), &fault))
    }
}

/// The puzzle with no options, whose copy of the board all the challenges share.
pub fn whole_board(board: &Board) -> Puzzle {
    Puzzle::new(board.clone(), Options::default()).expect("no options, so none disagree")
}

/// A cell without the apostrophe that guards it, or the decimals that a whole number was given.
fn plain(cell: &str) -> &str {
    let cell = cell.trim_matches(is_blank).trim_start_matches('\'');
    match cell.split_once('.') {
        Some((whole, "0" | "00")) => whole,
        _ => cell,
    }
}

struct Header {
    delimiter: u8,
    width: usize,
    /// Where each of [`COLUMNS`] is.
    columns: [Option<usize>; COLUMNS.len()],
}

impl Header {
    fn detect(rows: &mut Rows) -> Result<Option<Self>, Diagnostic> {
        for delimiter in *b",;\t|" {
            rows.split(delimiter);
            let width = rows.cells.len();
            let called = |name| {
                let rows = &*rows;
                (0..width).filter(move |&column| fold(&rows.value(column)) == name)
            };
            let columns = COLUMNS.map(|name| called(name).next());
            let [name, _, placed, leave, start, ..] = columns;
            if name.and(placed.or(leave).or(start)).is_some() {
                return match COLUMNS.into_iter().find_map(|name| called(name).nth(1)) {
                    Some(second) => {
                        Err(rows
                            .diagnostic(rows.span(second), "two columns have this name; keep one"))
                    }
                    None => Ok(Some(Self { delimiter, width, columns })),
                };
            }
        }
        Ok(None)
    }

    fn challenge(&self, whole: &Puzzle, rows: &Rows) -> Result<Challenge, Diagnostic> {
        let board = whole.board();
        let [name, level, placed, leave, start, counters, solution] = self.columns;
        let text = |column: Option<usize>| {
            column.map_or_else(String::new, |column| plain(&rows.value(column)).to_owned())
        };
        let fault = |column: Option<usize>, message: &str| {
            rows.diagnostic(column.map_or(0..rows.text.len(), |it| rows.span(it)), message)
        };
        let points = |column| -> Result<Vec<Point>, Diagnostic> {
            let known = |name| {
                board.point(name).ok_or_else(|| {
                    fault(column, &format!("unknown point {}; {OTHER_BOARD}", quoted(name)))
                })
            };
            let list = text(column);
            let names = list.split(|it| is_blank(it) || it == ',' || it == ';');
            names.filter(|name| !name.is_empty()).map(known).collect()
        };

        rows.unclosed_quote().map_or(Ok(()), Err)?;
        if let Some(extra) = (self.width..rows.cells.len()).find(|&it| !rows.span(it).is_empty()) {
            let message = "this cell has no column; put spaces between the points of one cell";
            return Err(fault(Some(extra), message));
        }
        if rows.cells.len() <= counters.unwrap_or(1) {
            return Err(fault(None, "this row has too few cells for a challenge"));
        }
        if text(name).is_empty() {
            return Err(fault(name, "a challenge needs a name, such as a number"));
        }
        let starts = points(start)?;
        if starts.len() > 1 {
            return Err(fault(start, "the named start is one point"));
        }
        let options = Options {
            placed: points(placed)?,
            leave: points(leave)?,
            start: starts.first().copied(),
            ..Options::default()
        };
        let puzzle =
            whole.with_options(options).map_err(|error| fault(None, &error.to_string()))?;
        let (stated, most) = (text(counters), puzzle.most_counters());
        if !stated.is_empty() && stated.parse() != Ok(most) {
            let rule = "a challenge takes the most counters that fit";
            return Err(fault(counters, &format!("{rule}, which here is {most}; {OTHER_BOARD}")));
        }
        if !puzzle.is_solvable() {
            let why = words::why_no_solution(&puzzle);
            return Err(fault(None, &format!("this challenge has no solution: {why}")));
        }
        // Two numberings of one board have the same names, and only the moves tell them apart.
        let moves = board.parse_moves(&text(solution)).unwrap_or_default();
        if !moves.is_empty() && puzzle.check(&moves).verdict() != Verdict::Solved {
            let message =
                format!("this does not solve the challenge; {OTHER_BOARD} If not, clear it");
            return Err(fault(solution, &message));
        }
        Ok(Challenge {
            name: printable(&text(name)),
            level: printable(&fold(&text(level))),
            puzzle,
        })
    }
}
