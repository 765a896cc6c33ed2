//! Moves as text.

mod dates;
mod parse;
mod tokens;

pub use parse::*;
pub use tokens::*;

use std::ops::Range;

use crate::board::Board;
use crate::rules::{Distinct, Move, Puzzle, Step};
use crate::text::changes_in_a_spreadsheet;

/// Text that is not a list of moves. Its message names the fault.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct ParseMovesError {
    message: String,
    span: Range<usize>,
}

impl ParseMovesError {
    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl Board {
    /// A move as text: `A-G`, or `5to10` where a spreadsheet would take `5-10` for a date.
    pub fn move_text(&self, played: Move) -> String {
        let (from, to) = (self.point_name(played.from), self.point_name(played.to));
        let dashed = [from, "-", to].concat();
        if changes_in_a_spreadsheet(&dashed) { format!("{from}to{to}") } else { dashed }
    }

    /// Moves as text, with spaces between them.
    pub fn moves_text(&self, moves: &[Move]) -> String {
        moves.iter().map(|&played| self.move_text(played)).collect::<Vec<_>>().join(" ")
    }

    /// Reads moves in any of the usual spellings, such as `A-G ia, 3. C to I`. They need not be legal.
    ///
    /// # Errors
    /// If some part is not a move between two points of this board.
    pub fn parse_moves(&self, text: &str) -> Result<Vec<Move>, ParseMovesError> {
        let sequence = parse_sequence(self, text);
        if let Some(fault) = sequence.fault {
            return Err(ParseMovesError { message: fault.message, span: fault.span });
        }
        let whole = |step| match step {
            Step::Move(played) => Ok(played),
            Step::Landing(_) => Err(ParseMovesError {
                message: "a move needs a start and a landing".into(),
                span: 0..text.len(),
            }),
        };
        sequence.steps.into_iter().map(whole).collect()
    }
}

/// What a listing shows of a move: all of it, or only its landing.
pub fn step_text(puzzle: &Puzzle, played: Move) -> String {
    match puzzle.options().distinct {
        Distinct::Moves => puzzle.board().move_text(played),
        Distinct::Landings => puzzle.board().point_name(played.to).to_owned(),
    }
}
