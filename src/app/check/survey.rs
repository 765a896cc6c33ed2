//! Finding the header of a move file under its title, and the column that holds the moves.

use std::cmp::Reverse;

use super::columns::{Columns, named, plain};
use super::entry::ReadError;
use super::header::{Header, listed};
use super::line::Line;
use super::request::Request;
use super::sample::{Sample, SampleRow, Splitting, TITLE_ROWS};
use crate::board::Board;
use crate::io::cells::Rows;
use crate::io::input::InputError;
use crate::notation::{Likeness, likeness, parse_sequence};
use crate::text::quoted;

/// Names that tell a header from a title that is just as wide.
const USUAL_NAMES: [&str; 6] = ["name", "answer", "youranswer", "timestamp", "pupil", "student"];

pub struct Found {
    pub line: u64,
    pub header: Header,
    pub is_wrapped: bool,
    /// A column that holds moves too, and is not read.
    pub rival: Option<usize>,
}

pub struct Survey<'a> {
    pub board: &'a Board,
    pub request: &'a Request,
    pub declared: Option<u8>,
}

impl Survey<'_> {
    /// The header, if it is the current row or comes after a title that begins there.
    pub fn find_header<E: ReadError>(&self, rows: &mut Rows) -> Result<Option<Found>, E> {
        match Header::detect(rows, self.declared, self.request)? {
            Some(header) if !matches!(header.columns, Columns::Text(_)) => {
                return Ok(Some(Found {
                    line: rows.number,
                    header,
                    is_wrapped: false,
                    rival: None,
                }));
            }
            None if !self.request.names_columns() && is_attempt(self.board, &rows.text) => {
                return Ok(None);
            }
            _ => {}
        }
        let sample = Sample::read(self.board, rows, self.request.names_columns());
        let mut by_name = self.by_name::<E>(sample.rows())?;
        let is_settled = |found: &Found| {
            self.request.column.is_some() || !matches!(found.header.columns, Columns::Text(_))
        };
        if by_name.as_ref().is_some_and(is_settled) {
            return Ok(by_name);
        }
        let splittings = sample.splittings(self.board, self.declared)?;
        if let Some(found) = by_name.as_mut().filter(|found| !found.header.is_one_column())
            && holds_its_moves(found, &splittings)
        {
            return Ok(by_name);
        }
        let inferred =
            if self.request.column.is_none() { self.by_content(&splittings) } else { Ok(None) };
        let error = |cause| InputError::new(rows.name(), cause);
        match inferred.map_err(error)?.or(by_name) {
            None if self.request.names_columns() => Err(error(self.what_lacks(&splittings)).into()),
            found => Ok(found),
        }
    }

    /// The first header with a name that is usual or asked for.
    fn by_name<E: ReadError>(&self, mut rows: Rows) -> Result<Option<Found>, E> {
        let (mut one_column, mut seen) = (None, 0);
        while seen <= TITLE_ROWS && rows.advance()? {
            if !matches!(Line::of(&rows.text), Line::Content | Line::HashCell) {
                continue;
            }
            seen += 1;
            let mut header = Header::detect(&mut rows, self.declared, self.request)?;
            let is_wrapped = header.is_none() && rows.unquote();
            if is_wrapped {
                header = Header::detect(&mut rows, self.declared, self.request)?;
            }
            match header.map(|header| Found { line: rows.number, header, is_wrapped, rival: None })
            {
                // A lone word such as "Moves" may itself be the title of a fuller header.
                Some(found) if found.header.is_one_column() => _ = one_column.get_or_insert(found),
                Some(found) => return Ok(Some(found)),
                None if self.request.names_columns() && one_column.is_none() => {}
                None if is_attempt(self.board, &rows.text) => break,
                None => {}
            }
        }
        Ok(one_column)
    }

    /// The header of a table in which just one column holds moves.
    fn by_content(&self, splittings: &[Splitting]) -> Result<Option<Found>, String> {
        let tables = splittings.iter().filter_map(|it| Some((it, self.table_in(it)?)));
        let best = tables.min_by_key(|(splitting, (row, _))| {
            Reverse(splitting.rows.iter().filter(|it| it.width == row.width).count())
        });
        let Some((&Splitting { delimiter, is_wrapped, .. }, (row, holding))) = best else {
            return Ok(None);
        };
        let &[column] = &holding[..] else {
            let names = list(holding.iter().map(|&column| &row.cells[column]));
            return Err(format!(
                "the columns {names} each hold moves; choose one with --column, or head them `Move 1`, `Move 2` and so on"
            ));
        };
        let header =
            Header::with(Columns::Text(column), row.cells.clone(), delimiter, self.request);
        let header = header.transpose().map_err(|(_, why)| format!("line {}: {why}", row.line))?;
        Ok(header.map(|header| {
            let header = Header { is_class_list: true, is_inferred: true, ..header };
            Found { line: row.line, header, is_wrapped, rival: None }
        }))
    }

    /// The row that heads a table, and the columns under it that hold moves.
    fn table_in<'s>(&self, splitting: &'s Splitting) -> Option<(&'s SampleRow, Vec<usize>)> {
        let has_kept = |row: &SampleRow| {
            let mut lists = self.request.keep.iter().chain(&self.request.by);
            lists.all(|list| listed(&row.cells, list).is_ok())
        };
        let rows = &splitting.rows[splitting.rows.iter().position(has_kept)?..];
        let cells = rows.iter().filter(|row| row.width > 1).flat_map(|row| &row.likeness);
        let level = *cells.max().filter(|&&most| most >= Likeness::Words)?;
        let moves_in = |row: &SampleRow| row.likeness.iter().position(|&it| it == level);
        let start = rows.iter().position(|row| row.width > 1 && moves_in(row).is_some())?;
        let (first, column) = (&rows[start], moves_in(&rows[start])?);
        let is_named = |row: &SampleRow| row.cells.get(column).is_some_and(|it| !it.is_empty());
        let above = rows[..start].iter().take(TITLE_ROWS + 1);
        let above = above.filter(|row| row.cells.len() > 1 && is_named(row) && has_kept(row));
        let head = likeliest_header(above, first.width)?;
        let holding = columns_holding(&rows[start..], head.cells.len(), level);
        // A list of moves with commas between them, under a title that has a comma too.
        let is_list = holding.len() > 1
            && !self.request.names_columns()
            && parse_sequence(self.board, &first.cells.join(",")).fault.is_none()
            && first.cells.iter().all(|cell| parse_sequence(self.board, cell).given < 2);
        (!is_list).then_some((head, holding))
    }

    /// Why no row will do as the header.
    fn what_lacks(&self, splittings: &[Splitting]) -> String {
        let is_prose = |row: &&SampleRow| {
            likeness(self.board, &row.cells.join(" ")) != Likeness::Moves
                && !row.likeness.contains(&Likeness::Moves)
        };
        let rows =
            splittings.iter().flat_map(|it| it.rows.iter().take(TITLE_ROWS).take_while(is_prose));
        let Some(SampleRow { cells: names, .. }) = likeliest_header(rows, usize::MAX) else {
            return "columns are asked for by name, and it has no header that names them".into();
        };
        let Request { column, keep, by, .. } = self.request;
        let absent = column.as_deref().filter(|wanted| named(names, wanted).is_none());
        match absent.or_else(|| keep.iter().chain(by).find_map(|it| listed(names, it).err())) {
            Some(name) => {
                format!("it has no column {}; its columns are {}", quoted(name), list(names))
            }
            None => {
                format!(
                    "none of its columns {} holds moves; name one with --column, or give the --labels that they use",
                    list(names)
                )
            }
        }
    }
}

/// Whether a row above any header is to be judged, and is no title.
pub fn is_attempt(board: &Board, text: &str) -> bool {
    let sequence = parse_sequence(board, text);
    let is_sentence = || text.split_whitespace().next().is_some_and(|word| plain(word) == "from");
    (sequence.has_move || sequence.fault.is_none() && sequence.given > 0)
        && (sequence.given > 1 || !is_sentence())
}

/// Whether no other column has a better claim than the one with a usual name. Notes any rival.
fn holds_its_moves(found: &mut Found, splittings: &[Splitting]) -> bool {
    let Found { line, header, is_wrapped, .. } = &*found;
    let is_same =
        |it: &&Splitting| (it.delimiter, it.is_wrapped) == (header.delimiter, *is_wrapped);
    let Some(Splitting { rows, .. }) = splittings.iter().find(is_same) else { return true };
    let rows = &rows[rows.partition_point(|row| row.line <= *line)..];
    let holding = |level| columns_holding(rows, header.names.len(), level);
    let own = header.columns.all()[0];
    let rival = holding(Likeness::Moves).into_iter().find(|&column| column != own);
    let is_held = rival.is_none() || holding(Likeness::Words).contains(&own);
    found.rival = rival;
    is_held
}

fn columns_holding(rows: &[SampleRow], width: usize, level: Likeness) -> Vec<usize> {
    let holds = |row: &SampleRow, column: usize| {
        row.width > 1 && row.likeness.get(column).is_some_and(|&it| it >= level)
    };
    (0..width).filter(|&column| rows.iter().any(|row| holds(row, column))).collect()
}

/// The first of the rows that name the most columns, of a table that has `width`.
fn likeliest_header<'s>(
    rows: impl Iterator<Item = &'s SampleRow>,
    width: usize,
) -> Option<&'s SampleRow> {
    rows.filter(|row| !row.is_comment).min_by_key(|row| {
        let is_usual = row.cells.iter().any(|cell| USUAL_NAMES.contains(&&*plain(cell)));
        let words = row.cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
        Reverse((words.min(width), is_usual))
    })
}

fn list<'n>(names: impl IntoIterator<Item = &'n String>) -> String {
    const MOST: usize = 30;
    let mut names = names.into_iter();
    let shown: Vec<_> = names.by_ref().take(MOST).map(|name| quoted(name)).collect();
    shown.join(", ") + if names.next().is_some() { ", ..." } else { "" }
}
