//! What the search for people's names for the points is given, and what it finds.

use super::search::Agreement;
use crate::board::{Board, Point};
use crate::limits::Stopped;
#[cfg(doc)]
use crate::rules::Options;

/// As [`Options`], with the points called by the names that the attempts use.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WrittenOptions {
    /// See [`Options::counters`].
    pub counters: Option<usize>,
    /// See [`Options::start`].
    pub start: Option<String>,
    /// See [`Options::start_from`].
    pub start_from: Option<String>,
    /// See [`Options::placed`].
    pub placed: Vec<String>,
    /// See [`Options::covered`].
    pub covered: Vec<String>,
    /// See [`Options::leave`].
    pub leave: Vec<String>,
    /// The moves already played, as text.
    pub after: String,
    /// An attempt may go on from those moves, without repeating them.
    pub continuing: bool,
}

/// Names for the points, as [`Board::find_naming`] finds them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Naming {
    /// The board with those names.
    pub board: Board,
    /// The points that no legal attempt names. They keep their own, behind a `_` if those are taken.
    pub unnamed: Vec<Point>,
    /// The attempts that are legal, not counting empty ones.
    pub fitting: u64,
    /// The attempts that are not empty.
    pub out_of: u64,
    /// Whether the other namings that fit as many give the same verdicts.
    pub agreement: Agreement,
    /// It was chosen only for making attempts legal, so every verdict rests on it.
    pub is_free: bool,
    /// Beside the board's own names, a naming under which more attempts would be legal.
    pub alternative: Option<Board>,
}

/// How the search for a naming ended.
#[derive(Default)]
pub struct Found {
    /// The best naming so far. `None` if no attempt is legal under any that was tried.
    pub naming: Option<Naming>,
    /// What stopped the search while there might still be a better naming.
    pub stopped: Option<Stopped>,
}
