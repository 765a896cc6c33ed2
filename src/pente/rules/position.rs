//! A game's state: whose turn it is, which moves are legal, and when it is over.

use std::fmt;

use super::{Board, Captures, PAIRS_TO_WIN, Point, Side};

/// How far from the centre the tournament rule puts White's second stone.
const TOURNAMENT_DISTANCE: i32 = 3;

/// How the board ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Five or more in a row, between two ends.
    Row(Side, Point, Point),
    Pairs(Side),
    FullBoard,
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Row(side, ..) | Self::Pairs(side) => Some(side),
            Self::FullBoard => None,
        }
    }

    /// The ending in words, with each point called by this `name`.
    pub fn describe(self, name: impl Fn(Point) -> String) -> String {
        match self {
            Self::Row(side, from, to) => {
                let length = 1 + (to.column() - from.column()).max(to.row() - from.row());
                format!("{side} wins with {length} in a row from {} to {}", name(from), name(to))
            }
            Self::Pairs(side) => format!("{side} wins by captures"),
            Self::FullBoard => "drawn with no point left".into(),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.describe(|point| point.to_string()))
    }
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error("the game is already over ({0})")]
    GameOver(Ending),
    #[error("the point is occupied by a {0} stone")]
    Occupied(Side),
    #[error("the first stone must go on the centre")]
    OffCentre,
    #[error("the tournament rule puts White's second stone at least three points from the centre")]
    Tournament,
}

/// A board with the side to move and the rules in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    to_move: Side,
    tournament: bool,
    ending: Option<Ending>,
}

impl Position {
    /// The empty board, with or without the tournament rule.
    pub fn start(tournament: bool) -> Self {
        Self { board: Board::with_pairs([0; 2]), to_move: Side::White, tournament, ending: None }
    }

    /// Any arrangement of stones, whether or not a game could reach it.
    pub fn set_up(board: Board, to_move: Side, tournament: bool) -> Self {
        let ending = Point::all().find_map(|point| row_ending(&board, point));
        let ending = ending.or_else(|| counted_ending(&board));
        Self { board, to_move, tournament, ending }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn to_move(&self) -> Side {
        self.to_move
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn is_tournament(&self) -> bool {
        self.tournament
    }

    /// The side that is to move after so many `stones` more.
    pub fn mover_after(&self, stones: usize) -> Side {
        if stones.is_multiple_of(2) { self.to_move } else { !self.to_move }
    }

    /// Whether the centre opening or the tournament rule still has a move to restrict.
    pub fn is_opening(&self) -> bool {
        self.is_first_move() || (self.tournament && self.board.played(Side::White) < 2)
    }

    fn is_first_move(&self) -> bool {
        self.to_move == Side::White && Side::BOTH.iter().all(|&side| self.board.played(side) == 0)
    }

    /// The rule that a stone on `point` would break.
    pub fn violation(&self, point: Point) -> Option<Violation> {
        let is_second_white = self.to_move == Side::White && self.board.played(Side::White) == 1;
        if let Some(ending) = self.ending {
            Some(Violation::GameOver(ending))
        } else if let Some(owner) = self.board.stone(point) {
            Some(Violation::Occupied(owner))
        } else if self.is_first_move() && point != Point::CENTRE {
            Some(Violation::OffCentre)
        } else {
            let restricted = self.tournament && is_second_white;
            (restricted && point.distance_from_centre() < TOURNAMENT_DISTANCE)
                .then_some(Violation::Tournament)
        }
    }

    /// Plays a move, or leaves the position as it was.
    pub fn play(&mut self, point: Point) -> Result<Captures, Violation> {
        if let Some(violation) = self.violation(point) {
            return Err(violation);
        }
        let captures = self.board.captures(self.to_move, point);
        self.board.place(self.to_move, point, captures);
        self.ending = row_ending(&self.board, point).or_else(|| counted_ending(&self.board));
        self.to_move = !self.to_move;
        Ok(captures)
    }

    /// The same board with the other side to move.
    pub fn after_pass(&self) -> Self {
        Self { to_move: !self.to_move, ..self.clone() }
    }

    /// The position after a move, if that is legal.
    pub fn after(&self, point: Point) -> Option<Self> {
        let mut next = self.clone();
        next.play(point).is_ok().then_some(next)
    }
}

fn row_ending(board: &Board, point: Point) -> Option<Ending> {
    let (from, to) = board.row_through(point)?;
    Some(Ending::Row(board.stone(point)?, from, to))
}

fn counted_ending(board: &Board) -> Option<Ending> {
    let captor = Side::BOTH.into_iter().find(|&side| board.pairs(side) >= PAIRS_TO_WIN);
    captor.map(Ending::Pairs).or(board.is_full().then_some(Ending::FullBoard))
}
