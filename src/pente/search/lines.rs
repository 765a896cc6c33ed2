//! The board cut into lines, with an index of which lines hold which shapes.

use std::array;

use wide::u32x4;

use super::patterns::View;
use crate::rules::{Captures, Point, SIZE, Side};

/// Each direction has 32 slots. The diagonals of four points or more take 31; the shorter
/// ones, where nothing can happen, share the last, which stays blank.
const SLOTS: usize = 32;
const LINES: usize = 4 * SLOTS;

/// What a line can hold for a side.
#[derive(Clone, Copy)]
pub enum Shape {
    /// A window with two stones or more.
    Two,
    Three,
    Four,
    /// An enemy pair that can be taken now.
    Capture,
    /// Two enemy pairs that one stone takes, one on each side of it.
    DoubleCapture,
    /// An enemy pair with both ends vacant.
    OpenPair,
}

/// For each side and [`Shape`], a bit for each line that has it; a lane for each direction.
pub type Index = [[u32x4; 6]; 2];

/// The four lines through a point.
#[derive(Clone, Copy)]
struct Crossing {
    lines: [u8; 4],
    /// The point's bit in each line.
    bits: [u32; 4],
    /// Each line's bit in the [`Index`].
    slots: [u32; 4],
}

struct Geometry {
    crossings: [Crossing; Point::INDICES],
    /// The bits of each line that are on the board.
    extents: [u32; LINES],
    /// The index that bit 0 of each line would have.
    origins: [i32; LINES],
}

static GEOMETRY: Geometry = {
    let mut geometry = Geometry {
        crossings: [Crossing { lines: [0; 4], bits: [0; 4], slots: [0; 4] }; Point::INDICES],
        extents: [0; LINES],
        origins: [0; LINES],
    };
    let mut count = 0;
    while let Some(point) = Point::new(count / 4 % SIZE, count / 4 / SIZE) {
        let (x, y, direction) = (point.column(), point.row(), count as usize % 4);
        let (slot, place) = [(y, x), (x, y), (x - y + SIZE - 4, x), (x + y - 3, x)][direction];
        let is_long = slot >= 0 && slot < SLOTS as i32 - 1;
        let line = direction * SLOTS + if is_long { slot as usize } else { SLOTS - 1 };
        geometry.crossings[point.index()].lines[direction] = line as u8;
        if is_long {
            geometry.crossings[point.index()].slots[direction] = 1 << slot;
            geometry.crossings[point.index()].bits[direction] = 1 << place;
            geometry.extents[line] |= 1 << place;
            geometry.origins[line] = point.index() as i32 - place * Point::STEPS[direction];
        }
        count += 1;
    }
    geometry
};

/// One row, column or diagonal.
#[derive(Clone, Copy)]
pub struct Line(usize);

impl Line {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LINES).map(Self)
    }

    /// The four lines through a point, each with the point's bit.
    pub fn through(point: Point) -> impl Iterator<Item = (Self, u32)> {
        let Crossing { lines, bits, .. } = GEOMETRY.crossings[point.index()];
        lines.into_iter().map(|line| Self(line.into())).zip(bits)
    }

    /// The points of a mask.
    pub fn points(self, mask: u32) -> impl Iterator<Item = Point> {
        let (origin, step) = (GEOMETRY.origins[self.0 % LINES], Point::STEPS[self.0 / SLOTS % 4]);
        places(mask).map(move |place| Point::from_index((origin + place as i32 * step) as usize))
    }
}

/// Each side's stones along every line.
#[derive(Clone)]
pub struct Lines {
    stones: [[u32; LINES]; 2],
    pub index: Index,
}

impl Lines {
    pub fn new() -> Self {
        Self { stones: [[0; LINES]; 2], index: Index::default() }
    }

    /// Adds or removes a stone, leaving the index as it was.
    #[inline]
    pub fn toggle(&mut self, side: Side, point: Point) {
        for (line, bit) in Line::through(point) {
            self.stones[side as usize][line.0 % LINES] ^= bit;
        }
    }

    /// Brings the index up to date for the lines through `point`.
    #[inline]
    pub fn reindex(&mut self, point: Point) {
        let white = self.views_through(Side::White, point);
        let black = View { own: white.enemy, enemy: white.own, vacant: white.vacant };
        let slots = u32x4::from_array(GEOMETRY.crossings[point.index()].slots);
        for (view, index) in [white, black].into_iter().zip(&mut self.index) {
            let ([_, two, three, four], [low, high]) = (view.windows(), view.captures());
            let shapes = [two, three, four, low | high, low & high << 3, view.open_pairs()];
            for (holders, shape) in index.iter_mut().zip(shapes) {
                *holders = (*holders | slots) ^ (slots & shape.simd_eq(u32x4::ZERO));
            }
        }
    }

    /// The four lines through a point, as `side` sees them.
    #[inline(always)]
    fn views_through(&self, side: Side, point: Point) -> View<u32x4> {
        let lines = GEOMETRY.crossings[point.index()].lines.map(usize::from);
        let gather =
            |masks: &[u32; LINES]| u32x4::from_array(lines.map(|line| masks[line % LINES]));
        let own = gather(&self.stones[side as usize]);
        let enemy = gather(&self.stones[!side as usize]);
        View { own, enemy, vacant: gather(&GEOMETRY.extents) & !(own | enemy) }
    }

    /// What a stone of `side` on a vacant point would capture. Asking the board is much slower.
    #[inline]
    pub fn captures(&self, side: Side, point: Point) -> Captures {
        if !self.has_through(side, Shape::Capture, point) {
            return Captures::default();
        }
        let bits = u32x4::from_array(GEOMETRY.crossings[point.index()].bits);
        let [low, high] = self.views_through(side, point).captures();
        Captures::from_steps(filled_lanes(low & bits), filled_lanes(high << 3 & bits))
    }

    pub fn view(&self, side: Side, line: Line) -> View<u32> {
        let [own, enemy] =
            array::from_fn(|other| self.stones[side as usize ^ other][line.0 % LINES]);
        View { own, enemy, vacant: GEOMETRY.extents[line.0 % LINES] & !(own | enemy) }
    }

    pub fn count(&self, side: Side, shape: Shape) -> u32 {
        self.holders(side, shape).count_ones()
    }

    /// In how many of the four directions `side` has a shape.
    pub fn directions(&self, side: Side, shape: Shape) -> u8 {
        filled_lanes(self.index[side as usize][shape as usize]).count_ones() as u8
    }

    /// Whether `side` has a shape on some line through `point`.
    fn has_through(&self, side: Side, shape: Shape, point: Point) -> bool {
        let slots = u32x4::from_array(GEOMETRY.crossings[point.index()].slots);
        self.index[side as usize][shape as usize] & slots != u32x4::ZERO
    }

    /// The lines where `side` has a shape.
    pub fn with(&self, side: Side, shape: Shape) -> impl Iterator<Item = (Line, View<u32>)> {
        let mut holders = self.holders(side, shape);
        std::iter::from_fn(move || {
            let line = (holders != 0).then(|| Line(holders.trailing_zeros() as usize))?;
            holders &= holders - 1;
            Some((line, self.view(side, line)))
        })
    }

    fn holders(&self, side: Side, shape: Shape) -> u128 {
        let lanes = self.index[side as usize][shape as usize].to_array();
        lanes.into_iter().rev().fold(0, |all, lane| all << SLOTS | u128::from(lane))
    }
}

/// A bit for each lane that is not zero.
#[inline(always)]
fn filled_lanes(lanes: u32x4) -> u8 {
    (!lanes.simd_eq(u32x4::ZERO)).to_bitmask() as u8
}

fn places(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(place)
    })
}
