//! Points of the board.

use std::fmt;

/// Points along each side of the board.
pub const SIZE: i32 = 19;

const COLUMN_LETTERS: &[u8; SIZE as usize] = b"ABCDEFGHJKLMNOPQRST";

/// One of the 361 points.
///
/// Each row has a twentieth index that is no point, so a step over the edge never wraps:
///
/// ```text
/// 360 .. 378 (379)    A19 .. T19
///  20 ..  38  (39)    A2  .. T2
///   0 ..  18  (19)    A1  .. T1
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(u16);

impl Point {
    /// Every index is below this.
    pub const INDICES: usize = 384;
    pub const CENTRE: Self = Self((SIZE / 2 * (SIZE + 2)) as u16);
    /// The change of index for a step right, up, up and right, and down and right.
    pub const STEPS: [i32; 4] = [1, SIZE + 1, SIZE + 2, -SIZE];

    /// The point in a column and row, both from 0, if that is on the board.
    pub const fn new(column: i32, row: i32) -> Option<Self> {
        if column >= 0 && column < SIZE && row >= 0 && row < SIZE {
            Some(Self((row * (SIZE + 1) + column) as u16))
        } else {
            None
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIZE * SIZE).filter_map(|count| Self::new(count % SIZE, count / SIZE))
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> i32 {
        self.0 as i32 % (SIZE + 1)
    }

    pub const fn row(self) -> i32 {
        self.0 as i32 / (SIZE + 1)
    }

    /// The point `change` indices away, which the caller knows to be on the board.
    pub fn stepped(self, change: i32) -> Self {
        Self((i32::from(self.0) + change) as u16)
    }

    /// The point so many columns to the right and rows up, if there is one.
    pub fn shifted(self, right: i32, up: i32) -> Option<Self> {
        Self::new(self.column().checked_add(right)?, self.row().checked_add(up)?)
    }

    /// Columns to the right of the centre, and rows above it.
    pub fn offset(self) -> (i32, i32) {
        (self.column() - SIZE / 2, self.row() - SIZE / 2)
    }

    /// A king's steps to the centre.
    pub fn distance_from_centre(self) -> i32 {
        let (right, up) = self.offset();
        right.abs().max(up.abs())
    }

    /// Whether boards print a dot here.
    pub fn is_marked(self) -> bool {
        let (right, up) = self.offset();
        let is_star = right % 6 == 0 && up % 6 == 0;
        is_star || (right.abs(), up.abs()) == (3, 3)
    }

    pub fn column_letter(column: i32) -> char {
        char::from(COLUMN_LETTERS[column as usize])
    }

    /// The column that a capital letter names.
    pub fn column_of(letter: u8) -> Option<i32> {
        COLUMN_LETTERS.iter().position(|&known| known == letter).map(|column| column as i32)
    }
}

/// The algebraic name, such as `K10`.
impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", Self::column_letter(self.column()), self.row() + 1)
    }
}
