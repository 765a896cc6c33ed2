//! The board and the rules of a move.

mod board;
mod point;
mod point_set;
mod position;

pub use board::{Board, Captures, PAIRS_TO_WIN, Side};
pub use point::{Point, SIZE};
pub use point_set::PointSet;
pub use position::{Ending, Position, Violation};
