//! Where the moves are, in a table that has one attempt or one move in each row.

use super::holds_moves::is_number_score_or_date;
use crate::app::check::headers::LIKELY_NAMES;
use crate::board::Board;
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::{Header, Row};
use crate::notation::{Likeness, likeness};

pub enum MoveColumns {
    /// One column holds the moves as text, such as `A-G I-A`.
    Text(usize),
    /// `move_1`, `move_2` and so on hold a move each. They are in the order of play.
    Moves(Vec<usize>),
    /// `landing_1`, `landing_2` and so on hold a point each.
    Landings(Vec<usize>),
    /// Two columns hold the two ends of one move.
    FromTo { from: usize, to: usize },
}

impl MoveColumns {
    pub fn all(&self) -> Vec<usize> {
        match self {
            Self::Text(column) => vec![*column],
            Self::Moves(columns) | Self::Landings(columns) => columns.clone(),
            Self::FromTo { from, to } => vec![*from, *to],
        }
    }
}

/// The columns that have a usual name, or else the only column that holds moves in the `sample`.
/// Whatever is in doubt goes into the `notes`.
pub fn find_move_columns(
    board: &Board,
    header: &Header,
    moves_before: usize,
    sample: &[&Row],
    notes: &mut Vec<Diagnostic>,
) -> Result<MoveColumns, Diagnostic> {
    let likenesses = likeness_of_columns(board, header, sample);
    let columns_like = |wanted: Likeness| -> Vec<usize> {
        (0..likenesses.len()).filter(|&column| likenesses[column] == wanted).collect()
    };
    let with_moves = columns_like(Likeness::Moves);

    if let Some(usual) = usual_columns(header, moves_before)? {
        let read = usual.all();
        for column in with_moves.into_iter().filter(|column| !read.contains(column)) {
            let message = "this column holds moves too, and is not read; --column chooses";
            notes.push(header.fault(column, message));
        }
        return Ok(usual);
    }

    // Bare points may be initials or scores, so they count only if no column has plain moves.
    let candidates =
        if with_moves.is_empty() { columns_like(Likeness::Points) } else { with_moves };
    let column = only_column(header, candidates)?;
    let is_called_answer = header.keys.get(column).is_some_and(|key| key == "answer");
    if header.keys.len() > 1 && !is_called_answer {
        notes.push(header.fault(column, "the moves are read from this column"));
    }
    Ok(MoveColumns::Text(column))
}

/// The columns whose names alone say that they hold the moves.
pub fn usual_columns(
    header: &Header,
    moves_before: usize,
) -> Result<Option<MoveColumns>, Diagnostic> {
    let moves = header.numbered_columns("move", moves_before + 1)?;
    if !moves.is_empty() {
        return Ok(Some(MoveColumns::Moves(moves)));
    }
    let landings = header.numbered_columns("landing", moves_before + 1)?;
    if !landings.is_empty() {
        return Ok(Some(MoveColumns::Landings(landings)));
    }
    if let (Some(from), Some(to)) = (header.find("from")?, header.find("to")?) {
        return Ok(Some(MoveColumns::FromTo { from, to }));
    }
    Ok(header.find("moves")?.or(header.find("landings")?).map(MoveColumns::Text))
}

/// The one column that is among the `candidates` or is called `answer`. If there is none, it is the
/// first with a likely name.
fn only_column(header: &Header, mut candidates: Vec<usize>) -> Result<usize, Diagnostic> {
    candidates.extend(header.find("answer")?);
    candidates.sort_unstable();
    candidates.dedup();
    if let [only] = candidates[..] {
        return Ok(only);
    }
    if let [_, second, ..] = candidates[..] {
        let message = format!(
            "the columns {} may each hold the moves; choose one with --column, \
             head them `Move 1`, `Move 2` and so on, or give the --challenges that they answer",
            header.list(candidates)
        );
        return Err(header.fault(second, &message));
    }
    for name in LIKELY_NAMES {
        if let Some(column) = header.find(name)? {
            return Ok(column);
        }
    }
    let message = format!(
        "none of the columns {} holds moves; name one with --column, \
         or give the --labels that they use",
        header.list(0..header.keys.len())
    );
    Err(header.fault(0, &message))
}

/// For each column, the likeness of the cell that is most like moves.
fn likeness_of_columns(board: &Board, header: &Header, sample: &[&Row]) -> Vec<Likeness> {
    let mut best = vec![Likeness::None; header.keys.len()];
    for row in sample {
        // A sheet does not store the empty cells that end its header, so a row may be wider.
        if !row.is_delimited && row.cells.len() > best.len() {
            best.resize(row.cells.len(), Likeness::None);
        }
        for (column, best) in best.iter_mut().enumerate().take(row.cells.len()) {
            if *best != Likeness::Moves && !is_number_score_or_date(row.cell(column)) {
                *best = likeness(board, row.cell(column)).max(*best);
            }
        }
    }
    best
}
