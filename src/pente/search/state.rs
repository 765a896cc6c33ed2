//! The position under search: the board, its lines and its hash, changed and restored in place.

use super::lines::{Index, Line, Lines, Shape};
use super::patterns::View;
use crate::rules::{Board, Captures, PAIRS_TO_WIN, Point, PointSet, Side};

/// Random keys for a stone of each side on each point.
static KEYS: [[u128; Point::INDICES]; 2] = {
    let (mut keys, mut count) = ([[0; Point::INDICES]; 2], 0);
    while count < 2 * Point::INDICES {
        keys[count % 2][count / 2] = random_key(count as u64);
        count += 1;
    }
    keys
};

/// Two outputs of the SplitMix64 generator.
const fn random_key(number: u64) -> u128 {
    const fn mix(seed: u64) -> u128 {
        let mut bits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits ^ bits >> 31) as u128
    }
    mix(2 * number + 1) << 64 | mix(2 * number + 2)
}

#[derive(Clone)]
pub struct State {
    pub board: Board,
    pub lines: Lines,
    stones_key: u128,
}

/// What it takes to take a move back.
pub struct Undo {
    captures: Captures,
    index: Index,
}

impl State {
    pub fn new(board: &Board) -> Self {
        let mut state = Self { board: board.clone(), lines: Lines::new(), stones_key: 0 };
        for point in (PointSet::ALL - board.vacant()).iter() {
            if let Some(side) = board.stone(point) {
                state.toggle(side, point);
                state.lines.reindex(point);
            }
        }
        state
    }

    /// A hash of the stones, the captured pairs and the side to move.
    pub fn key(&self, mover: Side) -> u128 {
        let [white, black] = Side::BOTH.map(|side| u64::from(self.board.pairs(side)));
        self.stones_key ^ random_key((1 + mover as u64) << 16 | white << 8 | black)
    }

    #[inline]
    fn toggle(&mut self, side: Side, point: Point) {
        self.lines.toggle(side, point);
        self.stones_key ^= KEYS[side as usize][point.index()];
    }

    #[inline]
    pub fn play(&mut self, side: Side, point: Point) -> Undo {
        let captures = self.lines.captures(side, point);
        let undo = Undo { captures, index: self.lines.index };
        self.board.place(side, point, captures);
        self.toggle(side, point);
        if captures.any() {
            for stone in captures.stones(point) {
                self.toggle(!side, stone);
                self.lines.reindex(stone);
            }
        }
        self.lines.reindex(point);
        undo
    }

    #[inline]
    pub fn take_back(&mut self, side: Side, point: Point, undo: &Undo) {
        self.board.take_back(side, point, undo.captures);
        self.toggle(side, point);
        if undo.captures.any() {
            undo.captures.stones(point).for_each(|stone| self.toggle(!side, stone));
        }
        self.lines.index = undo.index;
    }

    /// The pairs that `side` still needs.
    pub fn pairs_needed(&self, side: Side) -> u8 {
        PAIRS_TO_WIN.saturating_sub(self.board.pairs(side))
    }

    /// The pairs that `side` could take now, each with its own move or together.
    pub fn pairs_in_reach(&self, side: Side) -> u8 {
        let masks = self.lines.with(side, Shape::Capture).flat_map(|(_, view)| view.captures());
        masks.map(u32::count_ones).sum::<u32>().min(PAIRS_TO_WIN.into()) as u8
    }

    /// A point where `side` wins at once.
    #[inline]
    pub fn winning_point(&self, side: Side) -> Option<Point> {
        if let Some((line, view)) = self.lines.with(side, Shape::Four).next() {
            return line.points(view.gaps(view.windows()[3])).next();
        }
        // One stone takes one pair in each direction, or two if it stands between them.
        let most_pairs = self.lines.directions(side, Shape::Capture)
            + self.lines.directions(side, Shape::DoubleCapture);
        if most_pairs < self.pairs_needed(side) {
            return None;
        }
        self.winning_capture(side)
    }

    fn winning_capture(&self, side: Side) -> Option<Point> {
        let needed = self.pairs_needed(side);
        let wins = |&point: &Point| self.lines.captures(side, point).pairs() >= needed;
        self.capturing_points(side).iter().find(wins)
    }

    pub fn capturing_points(&self, side: Side) -> PointSet {
        collect(self.lines.with(side, Shape::Capture), View::capturing_points)
    }

    /// The vacant ends of the enemy's open pairs.
    pub fn flanks(&self, side: Side) -> PointSet {
        collect(self.lines.with(side, Shape::OpenPair), View::flanks)
    }

    /// The vacant points of the windows in which `side` has at least so many `stones`.
    pub fn gaps(&self, side: Side, stones: usize) -> PointSet {
        let gaps = |view: View<u32>| view.gaps(view.windows()[stones - 1]);
        match stones {
            0 => PointSet::ALL,
            1 => collect(Line::all().map(|line| (line, self.lines.view(side, line))), gaps),
            2 => collect(self.lines.with(side, Shape::Two), gaps),
            _ => collect(self.lines.with(side, Shape::Three), gaps),
        }
    }
}

#[inline]
fn collect(
    lines: impl Iterator<Item = (Line, View<u32>)>,
    mask: impl Fn(View<u32>) -> u32,
) -> PointSet {
    let mut points = PointSet::EMPTY;
    for (line, view) in lines {
        line.points(mask(view)).for_each(|point| points.insert(point));
    }
    points
}
