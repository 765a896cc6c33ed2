//! The header of a move file: which columns hold the moves, and which are kept.

use super::columns::{Clash, Columns, named, plain};
use super::request::Request;
use crate::io::cells::Rows;
use crate::io::diagnostic::Diagnostic;

pub const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Clone, Debug)]
pub struct Header {
    pub columns: Columns,
    pub delimiter: u8,
    /// As they are written, up to the last column that has a name.
    pub names: Vec<String>,
    pub kept: Vec<usize>,
    /// The places in `kept` of the columns that rows are grouped by.
    pub key: Vec<usize>,
    /// The table is one of ours, whose every row is a solution.
    pub is_listing: bool,
    /// Each row is one person's answer, however short.
    pub is_class_list: bool,
    /// The column of moves was found by its cells, not by its name.
    pub is_inferred: bool,
}

impl Header {
    /// The header that this row is, if it is one. One whose columns clash is an error.
    pub fn detect(
        rows: &mut Rows,
        declared: Option<u8>,
        request: &Request,
    ) -> Result<Option<Self>, Diagnostic> {
        let mut one_column = None;
        for delimiter in declared.into_iter().chain(DELIMITERS).chain([b' ']) {
            rows.split(delimiter);
            // Split at spaces, a title could pass for a header; so only one other word is allowed.
            let is_title = |header: &Self| {
                let others = usize::from(!matches!(header.columns, Columns::Text(_)));
                delimiter == b' ' && header.names.len() > header.columns.all().len() + others
            };
            match Self::new(names_in(rows), delimiter, request) {
                // Another delimiter may yet find columns in it.
                Some(Ok(header)) if header.is_one_column() => _ = one_column.get_or_insert(header),
                Some(Ok(header)) if !is_title(&header) => return Ok(Some(header)),
                Some(Err((column, message))) if delimiter != b' ' => {
                    return Err(rows.diagnostic(rows.span(column), &message));
                }
                _ => {}
            }
        }
        rows.join_quoted();
        Ok(one_column)
    }

    /// `None` unless the names include a column of moves, and every one that is asked for.
    pub fn new(names: Vec<String>, delimiter: u8, ask: &Request) -> Option<Result<Self, Clash>> {
        let columns = match &ask.column {
            Some(wanted) => named(&names, wanted)?.map(Columns::Text),
            None => Columns::recognise(&names, ask.moves_before)?,
        };
        columns.map_or_else(|it| Some(Err(it)), |it| Self::with(it, names, delimiter, ask))
    }

    /// As [`Self::new`], when it is known where the moves are.
    pub fn with(
        columns: Columns,
        names: Vec<String>,
        delimiter: u8,
        request: &Request,
    ) -> Option<Result<Self, Clash>> {
        let (mut kept, mut key) = (Vec::new(), Vec::new());
        for (index, list) in request.keep.iter().chain(&request.by).enumerate() {
            for column in listed(&names, list).ok()? {
                let Ok(column) = column else { return column.err().map(Err) };
                let place = kept.iter().position(|&it| it == column).unwrap_or(kept.len());
                kept.extend((place == kept.len()).then_some(column));
                key.extend((index >= request.keep.len()).then_some(place));
            }
        }
        let is_listing = matches!(columns, Columns::Moves(_) | Columns::Landings(_))
            && plain(&names[0]) == "solution";
        let is_class_list = !kept.is_empty() || request.column.is_some() && names.len() > 1;
        Some(Ok(Self {
            columns,
            delimiter,
            names,
            kept,
            key,
            is_listing,
            is_class_list,
            is_inferred: false,
        }))
    }

    /// Whether a row is free text, not cells.
    pub fn is_one_column(&self) -> bool {
        self.names.len() == 1 && matches!(self.columns, Columns::Text(_))
    }

    pub fn kept_names(&self) -> Vec<String> {
        self.kept.iter().map(|&column| self.names[column].clone()).collect()
    }

    /// The named columns that hold no moves.
    pub fn other_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|column| !self.columns.all().contains(column))
    }
}

/// The cells of a row that has been split, up to the last that is not empty.
pub fn names_in(rows: &Rows) -> Vec<String> {
    let width = rows.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    (0..width).map(|column| rows.value(column).into_owned()).collect()
}

/// The one column that `list` names, or else one for each of its parts; or the part that is none.
pub fn listed<'l>(names: &[String], list: &'l str) -> Result<Vec<Result<usize, Clash>>, &'l str> {
    let parts = list.split(',').map(|part| named(names, part).ok_or(part.trim()));
    parts.collect::<Result<_, _>>().or_else(|part| Ok(vec![named(names, list).ok_or(part)?]))
}
