//! Stones on the board, and what placing one captures.

use std::fmt;
use std::ops::Not;

use super::{Point, PointSet, SIZE};

/// Captured pairs that win the game.
pub const PAIRS_TO_WIN: u8 = 5;

/// A power of two, so that a step off the bottom wraps into the unused cells above the top.
const CELLS: usize = 512;

const DIRECTIONS: [i32; 8] = {
    let [a, b, c, d] = Point::STEPS;
    [a, b, c, d, -a, -b, -c, -d]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// The name in a table's cell.
    pub fn name(self) -> &'static str {
        ["white", "black"][self as usize]
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(if *self == Self::White { "White" } else { "Black" })
    }
}

/// The pairs that one stone captures: a bit for each of the eight directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Captures(u8);

impl Captures {
    /// From a bit for each of [`Point::STEPS`]: the pairs that lie ahead of the stone, and behind it.
    pub fn from_steps(ahead: u8, behind: u8) -> Self {
        Self(ahead | behind << Point::STEPS.len())
    }

    pub fn any(self) -> bool {
        self.0 != 0
    }

    pub fn pairs(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The captured stones, given where the capturing one stands.
    pub fn stones(self, from: Point) -> impl Iterator<Item = Point> {
        let taken =
            DIRECTIONS.into_iter().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 == 1);
        taken.flat_map(move |(_, step)| [from.stepped(step), from.stepped(2 * step)])
    }
}

/// The stones, and the pairs that each side has taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    cells: [Option<Side>; CELLS],
    vacant: PointSet,
    stones: [u16; 2],
    pairs: [u8; 2],
}

impl Board {
    /// An empty board, with the pairs that White and Black have already taken.
    pub fn with_pairs(pairs: [u8; 2]) -> Self {
        Self { cells: [None; CELLS], vacant: PointSet::ALL, stones: [0; 2], pairs }
    }

    pub fn stone(&self, point: Point) -> Option<Side> {
        self.stone_beyond(point, 0)
    }

    /// The stone `change` indices from a point; `None` off the board too.
    fn stone_beyond(&self, point: Point, change: i32) -> Option<Side> {
        self.cells[(point.index() as i32 + change) as usize % CELLS]
    }

    pub fn vacant(&self) -> PointSet {
        self.vacant
    }

    pub fn is_full(&self) -> bool {
        i32::from(self.stones[0] + self.stones[1]) == SIZE * SIZE
    }

    /// The pairs that `side` has taken.
    pub fn pairs(&self, side: Side) -> u8 {
        self.pairs[side as usize]
    }

    /// The stones that `side` has played: those on the board and those it has lost.
    pub fn played(&self, side: Side) -> u16 {
        self.stones[side as usize] + 2 * u16::from(self.pairs(!side))
    }

    /// Sets a stone on a vacant point, capturing nothing.
    pub fn put(&mut self, side: Side, point: Point) {
        self.cells[point.index() % CELLS] = Some(side);
        self.vacant.remove(point);
        self.stones[side as usize] += 1;
    }

    fn lift(&mut self, side: Side, point: Point) {
        self.cells[point.index() % CELLS] = None;
        self.vacant.insert(point);
        self.stones[side as usize] -= 1;
    }

    /// What a stone of `side` on `point` would capture.
    pub fn captures(&self, side: Side, point: Point) -> Captures {
        let mut directions = 0;
        for (bit, step) in DIRECTIONS.into_iter().enumerate() {
            let holds = |steps: i32, owner| self.stone_beyond(point, steps * step) == Some(owner);
            directions |= u8::from(holds(1, !side) & holds(2, !side) & holds(3, side)) << bit;
        }
        Captures(directions)
    }

    /// Plays a stone on a vacant point and removes its [`Board::captures`].
    pub fn place(&mut self, side: Side, point: Point, captures: Captures) {
        self.put(side, point);
        if captures.any() {
            captures.stones(point).for_each(|stone| self.lift(!side, stone));
            self.pairs[side as usize] += captures.pairs();
        }
    }

    /// Undoes [`Board::place`].
    pub fn take_back(&mut self, side: Side, point: Point, captures: Captures) {
        self.lift(side, point);
        if captures.any() {
            captures.stones(point).for_each(|stone| self.put(!side, stone));
            self.pairs[side as usize] -= captures.pairs();
        }
    }

    /// The two ends of a row of five or more through the stone on `point`.
    pub fn row_through(&self, point: Point) -> Option<(Point, Point)> {
        let side = self.stone(point)?;
        let reach = |step: i32| {
            (1..).take_while(|steps| self.stone_beyond(point, steps * step) == Some(side)).count()
                as i32
        };
        Point::STEPS.into_iter().find_map(|step| {
            let (behind, ahead) = (reach(-step), reach(step));
            (behind + ahead >= 4)
                .then(|| (point.stepped(-behind * step), point.stepped(ahead * step)))
        })
    }
}
