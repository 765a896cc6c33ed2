//! What every file with a header has, whatever its kind: the columns that stand beside the moves.

use crate::app::check::headers::{NUMBERED_LANDINGS, NUMBERED_MOVES};
use crate::app::check::people::is_address;
use crate::app::check::request::Request;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::{Header, Row, key};
use crate::text::quoted;

pub struct Table {
    pub header: Header,
    /// The columns that moves are read from, from left to right. There is at least one.
    pub move_columns: Vec<usize>,
    /// The columns of `--by` and then of `--keep`, without the column `challenge`.
    pub kept: Vec<usize>,
    pub challenge: ChallengeNamedBy,
    /// The column called `name`, whether it is kept or not.
    pub name: Option<usize>,
    /// The column in which the page says what help was taken.
    pub help: Option<usize>,
    /// The columns of e-mail addresses that are not kept. They show two people of one name.
    pub addresses: Vec<usize>,
    /// The columns that have a name and are not read as moves.
    pub beside_moves: Vec<usize>,
    /// The columns with no name that stand to the right of the first column of moves.
    pub unnamed: Vec<usize>,
}

/// What says which challenge an attempt is meant for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChallengeNamedBy {
    /// There is no set of challenges.
    Nothing,
    /// The row's cell in this column.
    Cell(usize),
    /// The header of the column that holds the attempt.
    Header,
}

/// The headers of the cells that go with each attempt.
#[derive(Clone, Default)]
pub struct Headings {
    /// It is there if there is a set of challenges.
    pub challenge: Option<String>,
    pub kept: Vec<String>,
    pub addresses: Vec<String>,
}

/// The columns that the flags ask for, found in a header.
pub struct Requested {
    pub challenge: ChallengeNamedBy,
    pub by: Vec<usize>,
    pub kept: Vec<usize>,
}

impl Requested {
    pub fn find(header: &Header, request: &Request) -> Result<Self, Diagnostic> {
        let challenge = if request.set.is_none() {
            ChallengeNamedBy::Nothing
        } else if let Some(name) = request.challenge_column {
            ChallengeNamedBy::Cell(required_column(header, name)?)
        } else if asks_for_form(header, request.columns)? {
            ChallengeNamedBy::Header
        } else if let Some(column) = header.find("challenge")? {
            ChallengeNamedBy::Cell(column)
        } else {
            ChallengeNamedBy::Header
        };
        let by = listed_columns(header, request.by)?;
        let mut kept = Vec::new();
        for &column in by.iter().chain(&listed_columns(header, request.keep)?) {
            if !kept.contains(&column) && challenge != ChallengeNamedBy::Cell(column) {
                kept.push(column);
            }
        }
        Ok(Self { challenge, by, kept })
    }
}

/// Whether the values of `--column` give each challenge a column, as `Response #` does.
fn asks_for_form(header: &Header, values: &[String]) -> Result<bool, Diagnostic> {
    let [value] = values else { return Ok(!values.is_empty()) };
    let numbers_moves = [NUMBERED_MOVES, NUMBERED_LANDINGS].map(key).contains(&key(value));
    Ok(value.contains(['#', '=']) && !numbers_moves && header.find(value)?.is_none())
}

impl Table {
    pub fn new(
        header: &Header,
        requested: &Requested,
        mut move_columns: Vec<usize>,
        sample: &[&Row],
    ) -> Self {
        move_columns.sort_unstable();
        let mut beside_moves = Vec::new();
        let mut unnamed = Vec::new();
        for (column, key) in header.keys.iter().enumerate() {
            if move_columns.binary_search(&column).is_ok() {
                continue;
            }
            if !key.is_empty() {
                beside_moves.push(column);
            } else if column > move_columns[0] {
                unnamed.push(column);
            }
        }
        let has_addresses = |column: usize| {
            header.keys[column].contains("mail")
                || sample.iter().any(|row| is_address(row.cell(column)))
        };
        let mut addresses = beside_moves.clone();
        addresses.retain(|&column| !requested.kept.contains(&column) && has_addresses(column));
        Self {
            header: header.clone(),
            move_columns,
            kept: requested.kept.clone(),
            challenge: requested.challenge,
            name: header.keys.iter().position(|key| key == "name"),
            help: header.keys.iter().position(|key| key == "help"),
            addresses,
            beside_moves,
            unnamed,
        }
    }

    pub fn width(&self) -> usize {
        self.header.keys.len()
    }

    pub fn first_move_column(&self) -> usize {
        self.move_columns[0]
    }

    pub fn challenge_column(&self) -> Option<usize> {
        match self.challenge {
            ChallengeNamedBy::Cell(column) => Some(column),
            ChallengeNamedBy::Nothing | ChallengeNamedBy::Header => None,
        }
    }

    /// A column's header, as it is written.
    pub fn heading(&self, column: usize) -> String {
        self.header.row.value(column).into_owned()
    }

    pub fn headings(&self) -> Headings {
        let challenge = match self.challenge {
            ChallengeNamedBy::Nothing => None,
            ChallengeNamedBy::Cell(column) => Some(self.heading(column)),
            ChallengeNamedBy::Header => Some("challenge".to_owned()),
        };
        let of = |columns: &[usize]| columns.iter().map(|&column| self.heading(column)).collect();
        Headings { challenge, kept: of(&self.kept), addresses: of(&self.addresses) }
    }
}

pub fn required_column(header: &Header, name: &str) -> Result<usize, Diagnostic> {
    header.find(name)?.ok_or_else(|| no_such_column(header, name))
}

pub fn no_such_column(header: &Header, name: &str) -> Diagnostic {
    let name = quoted(name.trim());
    let all = header.list(0..header.keys.len());
    header.fault(0, &format!("the header has no column {name}; its columns are {all}"))
}

/// A list such as `Name, first` is one column if the header has it whole, and otherwise several.
fn listed_columns(header: &Header, lists: &[String]) -> Result<Vec<usize>, Diagnostic> {
    let mut columns = Vec::new();
    for list in lists {
        if let Some(column) = header.find(list)? {
            columns.push(column);
        } else {
            for name in list.split(',') {
                columns.push(required_column(header, name)?);
            }
        }
    }
    Ok(columns)
}
