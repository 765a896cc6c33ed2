//! The full solutions of whole boards.

use num_bigint::BigUint;

use crate::board::{Board, MOST_POINTS};
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Options, Puzzle};
use crate::search::Method;

/// The counts for a board with the most counters that fit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardRow {
    /// The board's name.
    pub board: String,
    /// Its number of points.
    pub points: usize,
    /// The most counters that fit.
    pub most_counters: usize,
    /// Sequences of moves.
    pub solutions: BigUint,
    /// Orders of landing.
    pub landing_orders: BigUint,
}

/// One row for each star of at most `most_points` points, the smallest first.
pub fn stars(most_points: usize, method: Method, watch: &Watch) -> Result<Vec<BoardRow>, Stopped> {
    every_star(most_points).map(|star| board(star, method, watch)).collect()
}

pub fn every_star(most_points: usize) -> impl Iterator<Item = Board> {
    let shapes = (1..=most_points.min(MOST_POINTS)).flat_map(|points| {
        (1..points).filter(move |step| points % step == 0).map(move |step| (points / step, step))
    });
    shapes.filter_map(|(tips, step)| {
        Some(Board::star(tips, step).ok()?.renamed(&format!("star:{tips}/{step}")))
    })
}

/// The row for any board.
pub fn board(board: Board, method: Method, watch: &Watch) -> Result<BoardRow, Stopped> {
    let puzzle =
        Puzzle::new(board, Options::default()).expect("the default options suit any board");
    let count = |distinct| puzzle.varied(|it| it.distinct = distinct).count_by(method, watch);
    Ok(BoardRow {
        board: puzzle.board().name().to_owned(),
        points: puzzle.board().size(),
        most_counters: puzzle.most_counters(),
        solutions: count(Distinct::Moves)?,
        landing_orders: count(Distinct::Landings)?,
    })
}
