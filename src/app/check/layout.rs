//! How a move file is to be read: what is asked of it, fitted to its header.

use super::columns::{Columns, likenesses};
use super::request::Request;
use super::wide::columns_by_challenge;
use crate::app::challenge::ChallengeSet;
use crate::board::Board;
use crate::board::names::is_number;
use crate::io::diagnostic::Diagnostic;
use crate::io::exit::Failure;
use crate::io::input::InputError;
use crate::io::rows::{DELIMITERS, HEADER_ROWS, Header, Row};
use crate::notation::{Likeness, likeness, parse_sequence};
use crate::text::quoted;

/// Stands among the kept columns for the challenge, where the header names that.
const NO_COLUMN: usize = usize::MAX;

pub struct Layout {
    pub columns: Columns,
    /// For [`Columns::Challenges`], the place in the set of each column's challenge.
    pub challenges: Vec<usize>,
    /// The column in which the page says what help was taken.
    pub help: Option<usize>,
    pub kept: Vec<usize>,
    pub kept_names: Vec<String>,
    /// The places in `kept` of the columns that rows are grouped by.
    pub key: Vec<usize>,
    /// Rows of one move each are one sequence.
    pub joins_rows: bool,
    /// Columns that tell one person's rows from another's.
    pub owners: Vec<usize>,
    /// The named columns that hold no moves.
    pub others: Vec<usize>,
    /// The columns with no name that stand after the first of the moves.
    pub unnamed: Vec<usize>,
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
            challenges: Vec::new(),
            help: None,
            kept: Vec::new(),
            kept_names: Vec::new(),
            key: Vec::new(),
            owners: Vec::new(),
            others: Vec::new(),
            unnamed: Vec::new(),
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
        if let Some(name) = request.column.as_deref().or(request.names().next()) {
            let cause =
                format!("no column {} is named in the first {HEADER_ROWS} rows", quoted(name));
            return Err(match sample.first() {
                Some(first) => first.diagnostic(file, 0..first.text.len(), &cause).into(),
                None => InputError::new(file, cause).into(),
            });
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
        let challenge = match request.challenges {
            Some(_) => Some(header.find("challenge")?.unwrap_or(NO_COLUMN)),
            None => None,
        };
        let (by, mut kept) = (listed(header, &request.by)?, Vec::from_iter(challenge));
        for column in by.iter().copied().chain(listed(header, &request.keep)?) {
            kept.extend((!kept.contains(&column)).then_some(column));
        }
        let column = request.column.as_ref().map(|name| required(header, name)).transpose()?;
        let mut layout = match (request.challenges.filter(|_| challenge == Some(NO_COLUMN)), column)
        {
            (Some(_), _) if !by.is_empty() => {
                let message = "with a column for each challenge, a row holds whole answers; give --keep in place of --by";
                return Err(header.fault(by[0], message));
            }
            (Some(set), _) => Self::of_challenges(board, header, set, (column, &kept), sample)?,
            (None, Some(column)) => Self::of(Columns::Text(column)),
            (None, None) => Self::of_moves(board, header, request, sample)?,
        };
        let first = layout.columns.all()[0];
        let (name, is_text) = (
            header.keys.get(first).map_or("", String::as_str),
            layout.columns == Columns::Text(first),
        );
        layout.has_landings |= name.starts_with("landing");
        layout.is_listing |= !is_text && header.keys[0] == "solution";
        layout.joins_rows |= is_text
            && request.names().next().is_none()
            && matches!(name, "move" | "moves" | "landing" | "landings");
        let column_named = |name: &str| header.keys.iter().position(|it| it == name);
        let name_of = |&column: &usize| match column {
            NO_COLUMN => "challenge".to_owned(),
            _ => header.row.value(column).into(),
        };
        let is_key = |place: &usize| {
            by.contains(&kept[*place]) || !by.is_empty() && Some(kept[*place]) == challenge
        };
        let unread = || (0..header.keys.len()).filter(|it| !layout.columns.all().contains(it));
        Ok(Self {
            help: column_named("help"),
            kept_names: kept.iter().map(name_of).collect(),
            key: (0..kept.len()).filter(is_key).collect(),
            owners: kept.iter().copied().chain(column_named("name")).collect(),
            others: unread().filter(|&it| !header.keys[it].is_empty()).collect(),
            unnamed: unread().filter(|&it| it > first && header.keys[it].is_empty()).collect(),
            width: header.keys.len(),
            kept,
            ..layout
        })
    }

    /// The columns with a usual name, or else the only one that holds moves.
    fn of_moves(
        board: &Board,
        header: &Header,
        request: &Request,
        sample: &[&Row],
    ) -> Result<Self, Diagnostic> {
        let best = likenesses(board, header, sample);
        let level = best.iter().copied().fold(Likeness::Points, Likeness::max);
        let holding = Vec::from_iter((0..best.len()).filter(|&it| best[it] == level));
        let Some(columns) = Columns::named(header, request.moves_before)? else {
            let column = Columns::only(header, &holding)?;
            let is_plain =
                header.keys.len() == 1 || header.keys.get(column).is_some_and(|it| it == "answer");
            let note =
                (!is_plain).then(|| header.fault(column, "the moves are read from this column"));
            return Ok(Self { notes: Vec::from_iter(note), ..Self::of(Columns::Text(column)) });
        };
        let is_rival = |it: &usize| level == Likeness::Moves && !columns.all().contains(it);
        let note =
            |it| header.fault(it, "this column holds moves too, and is not read; --column chooses");
        Ok(Self {
            notes: holding.into_iter().filter(is_rival).map(note).collect(),
            ..Self::of(columns)
        })
    }

    /// A column for each challenge: the `only` one, or else any that is not `kept`.
    fn of_challenges(
        board: &Board,
        header: &Header,
        set: &ChallengeSet,
        (only, kept): (Option<usize>, &[usize]),
        sample: &[&Row],
    ) -> Result<Self, Diagnostic> {
        if only.is_none() && Columns::named(header, 0)?.is_some() {
            required(header, "challenge")?;
        }
        let is_candidate = |column: &usize| only.map_or(!kept.contains(column), |it| it == *column);
        let found = columns_by_challenge(header, set, (0..header.keys.len()).filter(is_candidate))?;
        let (challenges, columns): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        let best = likenesses(board, header, sample);
        let is_stray =
            |it: &usize| best[*it] != Likeness::None && is_candidate(it) && !columns.contains(it);
        let stray = |it| {
            header.fault(it, "this column holds moves, but names no challenge of the set; rename it, or --keep it")
        };
        let mut notes: Vec<_> = (0..best.len()).filter(is_stray).map(stray).collect();
        // It may be that of a challenge which would be marked as blank.
        if challenges.len() < set.challenges.len() && !notes.is_empty() {
            return Err(notes.swap_remove(0));
        }
        Ok(Self { challenges, notes, ..Self::of(Columns::Challenges(columns)) })
    }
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
        let cells = row.text.split(DELIMITERS).map(str::trim);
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
