//! How a move file is to be read: what is asked of it, fitted to its header.

use super::columns::{self, Columns, holding_moves};
use crate::board::Board;
use crate::board::names::is_number;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::input::InputError;
use crate::io::rows::{HEADER_ROWS, Header, Row, key};
use crate::notation::{Likeness, likeness, parse_sequence};
use crate::text::quoted;

/// What may stand between cells, in a row whose separator is in doubt.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The columns that are asked for by name. An item of `keep` or `by` may list several, with commas.
#[derive(Clone, Default)]
pub struct Request {
    /// The column of moves.
    pub column: Option<String>,
    /// Columns whose cells go with each attempt.
    pub keep: Vec<String>,
    /// Columns, kept too, that are the same in all the rows of one attempt.
    pub by: Vec<String>,
    /// Moves that the attempts go on from, so that numbered columns may start after them.
    pub moves_before: usize,
}

impl Request {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.column.iter().chain(&self.keep).chain(&self.by).map(String::as_str)
    }

    pub fn is_header(&self, keys: &[String]) -> bool {
        let mut asked = self.names().flat_map(|list| list.split(',').chain([list])).map(key);
        columns::is_header(keys) || asked.any(|name| !name.is_empty() && keys.contains(&name))
    }
}

pub struct Layout {
    pub columns: Columns,
    pub kept: Vec<usize>,
    pub kept_names: Vec<String>,
    /// The places in `kept` of the columns that rows are grouped by.
    pub key: Vec<usize>,
    /// Rows of one move each are one sequence.
    pub joins_rows: bool,
    /// Columns that tell one person's rows from another's.
    pub owners: Vec<usize>,
    /// The header's cells up to its last name, and with the empty ones after it.
    pub named_width: usize,
    pub width: usize,
    /// The table is one of ours, whose every row is a solution.
    pub is_listing: bool,
    /// Bare points are expected, and need no note.
    pub has_landings: bool,
    pub notes: Vec<Diagnostic>,
}

impl Layout {
    fn of(columns: Columns) -> Self {
        Self {
            joins_rows: matches!(columns, Columns::Row | Columns::FromTo(_)),
            is_listing: columns == Columns::Listing,
            has_landings: matches!(columns, Columns::Landings(_) | Columns::Listing),
            columns,
            kept: Vec::new(),
            kept_names: Vec::new(),
            key: Vec::new(),
            owners: Vec::new(),
            named_width: usize::MAX,
            width: usize::MAX,
            notes: Vec::new(),
        }
    }

    /// For a file whose first rows are the `sample`, and which has no header.
    pub fn bare(
        board: &Board,
        file: &str,
        request: &Request,
        sample: &[&Row],
    ) -> Result<Self, Failure> {
        if let Some(name) = request.names().next() {
            let cause = format!(
                "it has no column {}: none of its first {HEADER_ROWS} rows is a header that names it",
                quoted(name)
            );
            return Err(InputError::new(file, cause).into());
        }
        if is_table(board, sample) {
            let message = "this is a table of several columns, and no header says where the moves are. \
                If this line is its header, give --column; if not, put one above it, such as `Name,Answer`";
            return Err(sample[0].diagnostic(file, 0..sample[0].text.len(), message).into());
        }
        Ok(Self::of(Columns::Row))
    }

    pub fn under(
        board: &Board,
        header: &Header,
        request: &Request,
        sample: &[&Row],
    ) -> Result<Self, Diagnostic> {
        let mut kept = Vec::new();
        let mut place_of = |column: usize| {
            kept.iter().position(|&it| it == column).unwrap_or_else(|| {
                kept.push(column);
                kept.len() - 1
            })
        };
        listed(header, &request.keep)?.into_iter().for_each(|column| _ = place_of(column));
        let key = listed(header, &request.by)?.into_iter().map(place_of).collect();
        let (columns, notes) = match &request.column {
            Some(name) => (Columns::Text(required(header, name)?), Vec::new()),
            None => find_moves(board, header, request, sample)?,
        };
        let name = header.keys.get(columns.all()[0]).map_or("", String::as_str);
        let is_text = matches!(columns, Columns::Text(_));
        let mut layout = Self::of(columns);
        layout.has_landings |= name.starts_with("landing");
        layout.is_listing |= !is_text && header.keys[0] == "solution";
        layout.joins_rows |= is_text
            && request.names().next().is_none()
            && matches!(name, "move" | "moves" | "landing" | "landings");
        Ok(Self {
            kept_names: kept.iter().map(|&column| header.row.value(column).into()).collect(),
            owners: kept
                .iter()
                .copied()
                .chain(header.keys.iter().position(|it| it == "name"))
                .collect(),
            named_width: header
                .keys
                .iter()
                .rposition(|it| !it.is_empty())
                .map_or(0, |last| last + 1)
                .max(layout.columns.all()[0] + 1),
            width: header.keys.len(),
            kept,
            key,
            notes,
            ..layout
        })
    }

    /// The named columns that hold no moves.
    pub fn other_columns(&self) -> impl Iterator<Item = usize> {
        let width = if self.columns == Columns::Row { 0 } else { self.named_width };
        (0..width).filter(|column| !self.columns.all().contains(column))
    }
}

/// The columns with a usual name, or else the only one that holds moves; and what to say of it.
fn find_moves(
    board: &Board,
    header: &Header,
    request: &Request,
    sample: &[&Row],
) -> Result<(Columns, Vec<Diagnostic>), Diagnostic> {
    // A sheet does not store the empty cells that end its header.
    let widths = sample.iter().filter(|row| !row.is_delimited).map(|row| row.cells.len());
    let (holding, level) = holding_moves(board, sample, widths.fold(header.keys.len(), usize::max));
    let Some(columns) = Columns::named(header, request.moves_before)? else {
        let column = Columns::only(header, &holding)?;
        let note = header.fault(column, "the moves are read from this column");
        let is_plain =
            header.keys.len() == 1 || header.keys.get(column).is_some_and(|it| it == "answer");
        return Ok((Columns::Text(column), if is_plain { Vec::new() } else { vec![note] }));
    };
    let rivals =
        holding.into_iter().filter(|it| level == Likeness::Moves && !columns.all().contains(it));
    let note = |rival| {
        header.fault(rival, "this column holds moves too, and is not read; --column chooses")
    };
    let notes = rivals.map(note).collect();
    Ok((columns, notes))
}

fn required(header: &Header, name: &str) -> Result<usize, Diagnostic> {
    header.find(name)?.ok_or_else(|| {
        let (name, all) = (quoted(name.trim()), header.list(0..header.keys.len()));
        header.fault(0, &format!("the header has no column {name}; its columns are {all}"))
    })
}

/// For each list, the one column that it names, or else one for each of its parts.
fn listed(header: &Header, lists: &[String]) -> Result<Vec<usize>, Diagnostic> {
    let mut columns = Vec::new();
    for list in lists {
        let is_one_name = header.find(list)?.is_some();
        for name in list.split(|it| it == ',' && !is_one_name) {
            columns.push(required(header, name)?);
        }
    }
    Ok(columns)
}

/// Whether some row has other text in a cell beside its moves, and none is moves from end to end.
fn is_table(board: &Board, sample: &[&Row]) -> bool {
    let mut is_table = false;
    for row in sample.iter().take(HEADER_ROWS) {
        let cells = row.text.split(SEPARATORS).map(str::trim);
        let cells = cells.filter(|cell| !cell.is_empty() && !is_number(cell));
        let cells: Vec<_> = cells.map(|cell| (cell, parse_sequence(board, cell))).collect();
        let opens_with_move = cells.first().is_some_and(|(_, it)| it.has_move);
        match parse_sequence(board, &row.text).fault {
            None if opens_with_move => return false,
            None => {}
            // Beside single moves, a later word is more likely a slip than a name.
            Some(_) => {
                let least = if opens_with_move { 2 } else { 1 };
                let mut long = cells.iter().filter(|(_, it)| it.given >= least);
                is_table |= cells.iter().any(|(_, it)| !it.has_move)
                    && long.any(|(cell, _)| likeness(board, cell) == Likeness::Moves);
            }
        }
    }
    is_table
}
