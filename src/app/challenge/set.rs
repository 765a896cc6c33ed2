//! Reading a set of challenges, as `pentalpha challenge` wrote it or a spreadsheet saved it again.

use std::fmt::Display;

use rustc_hash::FxHashMap;

use crate::board::names::{fold, is_number};
use crate::board::{Board, Point};
use crate::explain::words;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::input::{Encoding, InputError, Source};
use crate::io::rows::{Header, Role, Row, Rows, key};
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
    /// The names that are numbers, without zeros in front.
    by_number: FxHashMap<String, usize>,
    by_key: FxHashMap<String, usize>,
}

impl ChallengeSet {
    /// Reads a whole set for this board, and fails at its first bad row.
    pub fn read(
        board: &Board,
        source: Source,
        encoding: Encoding,
        note: impl Fn(&dyn Display),
    ) -> Result<Self, Failure> {
        let mut rows = Rows::open(source, encoding, None, &is_header)?;
        rows.sheet_note.iter().for_each(|it| note(it));
        let Some(header) = rows.header.as_ref().filter(|it| is_header(&it.keys)) else {
            let cause = "it has no header with `challenge` and `placed`, `leave` or `start`; \
                         `pentalpha challenge` writes a set";
            return Err(InputError::new(&rows.name, cause).into());
        };
        let (columns, whole) = (Columns::of(header)?, whole_board(board));
        let (mut set, mut row) = (Self::default(), Row::default());
        while rows.read(&mut row)? {
            match row.note(&rows.name) {
                Some(fault) if row.role == Role::Data => return Err(fault.into()),
                remark => remark.iter().for_each(|it| note(it)),
            }
            if row.role == Role::Data {
                let added = set.add(columns.challenge(&whole, &rows.name, &row)?);
                added.map_err(|fault| row.diagnostic(&rows.name, 0..row.text.len(), &fault))?;
            }
        }
        if set.challenges.is_empty() {
            return Err(InputError::new(&rows.name, "it has no challenges under its header").into());
        }
        Ok(set)
    }

    /// The place in `challenges` of the one with this name, in any letter case. A name that is a
    /// number may have zeros in front.
    pub fn position(&self, name: &str) -> Option<usize> {
        let name = plain(name);
        if let Some(&place) = self.by_name.get(&*fold(name)) {
            Some(place)
        } else if is_number(name) {
            self.by_number.get(name.trim_start_matches('0')).copied()
        } else {
            None
        }
    }

    /// As [`Self::position`], for a name that has lost its spaces and punctuation as a header's
    /// [`key`] does.
    pub fn position_of_key(&self, key: &str) -> Option<usize> {
        self.position(key).or_else(|| self.by_key.get(key).copied())
    }

    fn add(&mut self, challenge: Challenge) -> Result<(), String> {
        let (name, place) = (&challenge.name, self.challenges.len());
        let fault = if place == MOST_CHALLENGES {
            format!("a set may hold at most {MOST_CHALLENGES} challenges")
        } else if self.by_name.insert(fold(name).into_owned(), place).is_some() {
            format!("two challenges are called {}; give each a name of its own", quoted(name))
        } else {
            if is_number(name) {
                self.by_number.entry(name.trim_start_matches('0').to_owned()).or_insert(place);
            }
            self.by_key.entry(key(name)).or_insert(place);
            self.challenges.push(challenge);
            return Ok(());
        };
        Err(fault)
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

fn is_header(keys: &[String]) -> bool {
    let has = |name: &str| keys.iter().any(|key| key == name);
    has("challenge") && (has("placed") || has("leave") || has("start"))
}

struct Columns {
    width: usize,
    /// Where each of [`COLUMNS`] is.
    places: [Option<usize>; COLUMNS.len()],
}

impl Columns {
    fn of(header: &Header) -> Result<Self, Diagnostic> {
        let mut places = [None; COLUMNS.len()];
        for (place, name) in places.iter_mut().zip(COLUMNS) {
            *place = header.find(name)?;
        }
        Ok(Self { width: header.keys.len(), places })
    }

    fn challenge(&self, whole: &Puzzle, file: &str, row: &Row) -> Result<Challenge, Diagnostic> {
        let board = whole.board();
        let [name, level, placed, leave, start, counters, solution] = self.places;
        let text = |column: Option<usize>| {
            column.map_or_else(String::new, |column| plain(&row.value(column)).to_owned())
        };
        let fault = |column: Option<usize>, message: &str| {
            row.diagnostic(file, column.map_or(0..row.text.len(), |it| row.span(it)), message)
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

        self.places.iter().flatten().try_for_each(|&column| row.require_value(file, column))?;
        if let Some(extra) = row.filled_from(self.width).filter(|_| row.is_delimited) {
            let message = "this cell has no column; put spaces between the points of one cell";
            return Err(fault(Some(extra), message));
        }
        if row.is_delimited && row.cells.len() <= counters.unwrap_or(1) {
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
            level: printable(&text(level).to_lowercase()),
            puzzle,
        })
    }
}
