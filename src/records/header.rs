//! The header of a move file, and reading the rows under it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::board::Board;
use crate::board::names::is_number;
use crate::io::cells::Rows;
use crate::notation::{Fault, Sequence, parse_move, parse_point, parse_sequence};
use crate::rules::{Move, Step};

const DELIMITERS: [u8; 5] = *b",;\t| ";
/// Names for a column that holds a whole sequence, the most telling first.
const TEXT_COLUMNS: [&str; 6] = ["moves", "landings", "move", "landing", "sequence", "solution"];

/// Which columns hold the moves; any others are ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Columns {
    /// `move_1`, `move_2` and so on, in that order.
    Moves(Vec<usize>),
    Landings(Vec<usize>),
    FromTo(usize, usize),
    /// One column with moves as free text.
    Text(usize),
}

#[derive(Clone, Debug)]
pub struct Header {
    pub columns: Columns,
    pub delimiter: u8,
    /// Columns up to the last that has a name.
    width: usize,
}

impl Header {
    /// The header that this row is, if it is one. One whose columns clash is a fault.
    pub fn detect(rows: &mut Rows, declared: Option<u8>) -> Option<Result<Self, Fault>> {
        let mut candidates = declared.into_iter().chain(DELIMITERS);
        let found = candidates.find_map(|delimiter| {
            rows.split(delimiter);
            let (row, cells) = (&rows.text, &rows.cells);
            let plain = |cell: &Range<usize>| -> String {
                row[cell.clone()]
                    .chars()
                    .filter(|it| it.is_alphanumeric())
                    .flat_map(char::to_lowercase)
                    .collect()
            };
            let names: Vec<String> = cells.iter().map(plain).collect();
            let width = names.iter().rposition(|name| !name.is_empty())? + 1;
            let columns = match recognise(&names)? {
                Ok(columns) => columns,
                Err(_) if delimiter == b' ' => return None,
                Err((column, message)) => {
                    return Some(Err(Fault::new(cells[column].clone(), message)));
                }
            };
            // Split at spaces, a title could pass for a header; so only one other word is allowed.
            let is_title = match &columns {
                Columns::Moves(used) | Columns::Landings(used) => width > used.len() + 1,
                Columns::FromTo(..) => width > 3,
                Columns::Text(_) => width > 1,
            };
            (delimiter != b' ' || !is_title).then_some(Ok(Self { columns, delimiter, width }))
        });
        if found.is_none() {
            rows.unsplit();
        }
        found
    }

    /// Whether a row is free text, not cells.
    pub fn is_one_column(&self) -> bool {
        self.width == 1 && matches!(self.columns, Columns::Text(_))
    }
}

fn recognise(names: &[String]) -> Option<Result<Columns, (usize, String)>> {
    let find = |wanted: &str| names.iter().position(|name| name == wanted);
    let only = |wanted: &str, column: usize| match names.iter().rposition(|name| name == wanted) {
        Some(last) if last != column => {
            Err((last, format!("two columns are called `{wanted}`; keep one")))
        }
        _ => Ok(column),
    };
    let pair = |(from, to)| {
        let (first, second) = (find(from)?, find(to)?);
        Some(only(from, first).and_then(|first| Ok(Columns::FromTo(first, only(to, second)?))))
    };
    numbered(names, "move")
        .map(|found| found.map(Columns::Moves))
        .or_else(|| numbered(names, "landing").map(|found| found.map(Columns::Landings)))
        .or_else(|| {
            [("from", "to"), ("start", "landing"), ("start", "end")].into_iter().find_map(pair)
        })
        .or_else(|| {
            TEXT_COLUMNS
                .into_iter()
                .find_map(|name| Some(only(name, find(name)?).map(Columns::Text)))
        })
}

/// The columns called `stem` and a number, in the order of their numbers.
fn numbered(names: &[String], stem: &str) -> Option<Result<Vec<usize>, (usize, String)>> {
    let number = |name: &String| name.strip_prefix(stem)?.parse::<usize>().ok();
    let mut found: Vec<_> =
        names.iter().enumerate().filter_map(|(at, name)| Some((number(name)?, at))).collect();
    found.sort_unstable();
    found.first()?;
    let in_turn = |(expected, (number, column)): (usize, (usize, usize))| match number {
        _ if number == expected => Ok(column),
        _ if (1..expected).contains(&number) => {
            Err((column, format!("two columns are called `{stem}_{number}`; keep one")))
        }
        _ => Err((
            column,
            format!("the header has `{stem}_{number}` where `{stem}_{expected}` is due"),
        )),
    };
    Some((1..).zip(found).map(in_turn).collect())
}

/// Reads rows of cells into sequences.
pub struct RowReader<'b> {
    board: &'b Board,
    /// Each jump as we print it, which is how nearly every cell of a long file is spelt.
    printed: FxHashMap<u64, Move>,
}

impl<'b> RowReader<'b> {
    pub fn new(board: &'b Board) -> Self {
        let printed = board
            .moves()
            .filter_map(|jump| Some((short_key(&board.move_text(jump))?, jump)))
            .collect();
        Self { board, printed }
    }

    pub fn read(
        &self,
        header: &Header,
        row: &str,
        cells: &[Range<usize>],
        sequence: &mut Sequence,
    ) {
        let cell = |column: usize| cells.get(column).cloned().unwrap_or(row.len()..row.len());
        let point = |text: &str| parse_point(self.board, text);
        match &header.columns {
            Columns::Moves(columns) => read_steps(header, columns, row, cells, sequence, |text| {
                let known = short_key(text).and_then(|key| self.printed.get(&key));
                known.map_or_else(|| parse_move(self.board, text), |&it| Ok(it)).map(Step::Move)
            }),
            Columns::Landings(columns) => {
                read_steps(header, columns, row, cells, sequence, |text| {
                    point(text).map(Step::Landing)
                });
            }
            &Columns::FromTo(from, to) => {
                sequence.push(in_cell(row, cell(from), point).and_then(|from| {
                    Ok(Step::Move(Move { from, to: in_cell(row, cell(to), point)? }))
                }))
            }
            &Columns::Text(column) => {
                // In the last column, moves may run on with unquoted delimiters between them.
                let start = cell(column).start;
                let end = if column + 1 == header.width { row.len() } else { cell(column).end };
                *sequence = parse_sequence(self.board, &row[start..end]);
                sequence.fault = sequence.fault.take().map(|fault| shifted(fault, start));
            }
        }
        if sequence.given == 0
            && !cells.iter().all(|it| it.is_empty() || is_number(&row[it.clone()]))
        {
            // Nothing stands where the moves should: the row is written another way, or is no data.
            *sequence = parse_sequence(self.board, row);
            if sequence.fault.is_some() && !sequence.has_move {
                *sequence = Sequence::without_moves(row);
            }
        }
    }
}

/// A text of up to seven bytes, as a number that no other text has.
#[inline(always)]
fn short_key(text: &str) -> Option<u64> {
    (text.len() < 8).then(|| text.bytes().fold(1, |key, byte| key << 8 | u64::from(byte)))
}

#[inline(always)]
fn read_steps(
    header: &Header,
    columns: &[usize],
    row: &str,
    cells: &[Range<usize>],
    sequence: &mut Sequence,
    read: impl Fn(&str) -> Result<Step, Fault>,
) {
    let mut gap = None;
    for cell in
        columns.iter().map(|&column| cells.get(column).cloned().unwrap_or(row.len()..row.len()))
    {
        if cell.is_empty() {
            gap.get_or_insert(cell);
        } else if let Some(gap) = gap.clone() {
            sequence.push(Err(Fault::new(gap, "an empty cell stands before a later move".into())));
        } else {
            sequence.push(in_cell(row, cell, &read));
        }
    }
    // Moves that outrun the header are still moves; anything else out there is a remark.
    if columns.last() == Some(&(header.width - 1)) && gap.is_none() {
        let beyond =
            cells.iter().skip(header.width).map_while(|cell| read(&row[cell.clone()]).ok());
        beyond.for_each(|step| sequence.push(Ok(step)));
    }
}

#[inline(always)]
fn in_cell<T>(
    row: &str,
    cell: Range<usize>,
    read: impl Fn(&str) -> Result<T, Fault>,
) -> Result<T, Fault> {
    if cell.is_empty() {
        return Err(Fault::new(cell, "a cell that needs a point is empty".into()));
    }
    read(&row[cell.clone()]).map_err(|fault| shifted(fault, cell.start))
}

fn shifted(fault: Fault, by: usize) -> Fault {
    Fault { span: fault.span.start + by..fault.span.end + by, ..fault }
}
