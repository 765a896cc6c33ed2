//! The ways in which the columns of a table hold moves.

use crate::app::check::headers::{FROM_AND_TO, NUMBERED_LANDINGS, NUMBERED_MOVES};
use crate::io::diagnostic::Diagnostic;
use crate::io::rows::Header;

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

    /// The value of `--column` that asks for moves which are spread over several columns.
    pub fn joint_name(&self) -> Option<&'static str> {
        match self {
            Self::Text(_) => None,
            Self::Moves(_) => Some(NUMBERED_MOVES),
            Self::Landings(_) => Some(NUMBERED_LANDINGS),
            Self::FromTo { .. } => Some(FROM_AND_TO),
        }
    }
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
