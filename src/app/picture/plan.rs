//! Fitting a board's points and lines to character cells.

use ratatui::layout::{Position, Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::Layout;
use super::layout::Square;
use crate::board::{Board, Point};

/// Columns for each row of the same length on the board: true shape first, since a cell is about
/// twice as tall as it is wide.
const STRETCHES: [f64; 8] = [2.1, 2.5, 1.8, 3.0, 3.6, 4.4, 5.4, 7.0];
/// Rows for the board's longer side.
const SCALES: std::ops::RangeInclusive<u16> = 6..=110;
/// Labels are pushed out of place, which misleads, only where the board would need more than this.
const ROOM_FOR_TRUE_PLACES: Size = Size::new(200, 60);
/// Segments go unseen, which only makes the board harder to read, rather than need more than this.
const ROOM_FOR_SEGMENTS: Size = Size::new(130, 44);
/// For the squares of a chessboard: the columns beside the longest label, and the rows.
const SQUARES: [(u16, u16); 4] = [(0, 1), (2, 1), (2, 2), (4, 3)];

/// The board at one scale.
pub struct Plan {
    /// For each point, its name with a cell on either side for marks.
    pub labels: Vec<Rect>,
    pub size: Size,
    /// The dark squares of a chessboard.
    dark: Vec<Rect>,
    /// How often a label was moved aside to clear another.
    pushes: usize,
    /// Segments with no cell to show in, once they near half of all: the eye bridges a few gaps.
    unseen: usize,
    /// Larger and truer is better.
    worth: f64,
}

/// The board at every scale at which it can be read.
pub struct Plans {
    plans: Vec<Plan>,
    segments: Vec<(Point, Point)>,
}

impl Plans {
    pub fn of(board: &Board) -> Self {
        let layout = Layout::of(board);
        if let squares @ [_, ..] = &layout.squares()[..] {
            let plans = SQUARES.map(|size| Plan::chessboard(board, squares, size)).into();
            return Self { plans, segments: Vec::new() };
        }
        let scales = SCALES.flat_map(|rows| STRETCHES.map(|stretch| (f64::from(rows), stretch)));
        let mut plans: Vec<_> =
            scales.map(|(rows, stretch)| Plan::new(board, &layout, rows, stretch)).collect();
        keep_fewest(&mut plans, ROOM_FOR_TRUE_PLACES, |plan| plan.pushes);
        keep_fewest(&mut plans, ROOM_FOR_SEGMENTS, |plan| plan.unseen);
        Self { plans, segments: layout.segments }
    }

    pub fn best_within(&self, room: Size) -> Option<&Plan> {
        self.plans.iter().filter(|plan| plan.fits(room)).max_by(|a, b| a.worth.total_cmp(&b.worth))
    }

    /// The cells of the lines or the dark squares, with their characters. Labels are drawn over them.
    pub fn strokes(&self, plan: &Plan) -> impl Iterator<Item = (Position, char)> {
        let label = |point: Point| plan.labels[point.index()];
        let shading =
            plan.dark.iter().flat_map(|square| square.positions()).map(|cell| (cell, ':'));
        self.segments.iter().flat_map(move |&(a, b)| segment(label(a), label(b))).chain(shading)
    }

    /// The size of the plan that overflows `room` least, and of those the flattest.
    pub fn nearest_to(&self, room: Size) -> Size {
        let overflow = |size: &Size| {
            size.width.saturating_sub(room.width) + 3 * size.height.saturating_sub(room.height)
        };
        let sizes = self.plans.iter().map(|plan| plan.size);
        sizes.min_by_key(|size| (overflow(size), size.height)).unwrap_or_default()
    }
}

/// Drops the plans with more faults than the best in this room has, or if none fits, the narrowest.
fn keep_fewest(plans: &mut Vec<Plan>, room: Size, faults: impl Fn(&Plan) -> usize) {
    let fitting = plans.iter().filter(|plan| plan.fits(room)).map(&faults).min();
    let narrowest = || plans.iter().min_by_key(|plan| plan.size.width).map(&faults);
    let fewest = fitting.or_else(narrowest).unwrap_or(0);
    plans.retain(|plan| faults(plan) <= fewest);
}

fn label_width(board: &Board, point: Point) -> u16 {
    board.point_name(point).width().max(1) as u16 + 2
}

impl Plan {
    fn chessboard(board: &Board, squares: &[Square], (spare, height): (u16, u16)) -> Self {
        let width = board.points().map(|it| label_width(board, it)).max().unwrap_or(0) + spare;
        let cells = |it: &Square| Rect::new(it.column * width, it.row * height, width, height);
        let labels = board.points().zip(squares.iter().map(cells)).map(|(point, square)| {
            let label = label_width(board, point);
            Rect::new(square.x + (width - label) / 2, square.y + height / 2, label, 1)
        });
        Self {
            labels: labels.collect(),
            size: squares.iter().map(cells).fold(Rect::default(), Rect::union).as_size(),
            dark: squares.iter().filter(|it| it.is_dark).map(cells).collect(),
            pushes: 0,
            unseen: 0,
            worth: f64::from(width * height),
        }
    }

    fn new(board: &Board, layout: &Layout, rows: f64, stretch: f64) -> Self {
        let width = |point| label_width(board, point);
        let margin = board.points().map(width).max().unwrap_or(0) / 2;
        // The small excess keeps places that differ only by noise from rounding apart.
        let cell = |length: f64| (length * 1.0013).round();
        // Columns are counted from the middle, so that the two halves mirror each other.
        let (middle, columns) = (layout.size().x / 2.0, rows * stretch);
        let column = |x: f64| (cell(middle * columns) + cell((x - middle) * columns)) as u16;
        let (mut labels, mut pushes) = (Vec::<Rect>::new(), 0);
        for point in board.points() {
            let place = layout.place(point);
            let left = column(place.x) + margin - width(point) / 2;
            let mut label = Rect::new(left, cell(place.y * rows) as u16, width(point), 1);
            while let Some(other) = labels.iter().find(|other| other.intersects(label)) {
                label.x = other.right();
                pushes += 1;
            }
            labels.push(label);
        }
        let is_hidden = |&&(a, b): &&(Point, Point)| {
            let (a, b) = (labels[a.index()], labels[b.index()]);
            a.y.abs_diff(b.y) < 2 && a.x <= b.right() && b.x <= a.right()
        };
        let (hidden, all) =
            (layout.segments.iter().filter(is_hidden).count(), layout.segments.len());
        let unseen = hidden.saturating_sub(all * 9 / 20);
        let shown = 1.0 - hidden as f64 / (all + 1) as f64;
        let size = labels.iter().fold(Rect::default(), |all, &label| all.union(label)).as_size();
        let distortion = (stretch / STRETCHES[0]).max(STRETCHES[0] / stretch);
        Self {
            labels,
            size,
            dark: Vec::new(),
            pushes,
            unseen,
            worth: rows * shown * shown / distortion,
        }
    }

    fn fits(&self, room: Size) -> bool {
        self.size.width <= room.width && self.size.height <= room.height
    }
}

fn segment(a: Rect, b: Rect) -> impl Iterator<Item = (Position, char)> {
    // Always downward, so that mirrored segments round alike.
    let (top, bottom) = if a.y <= b.y { (a, b) } else { (b, a) };
    let middle = |label: Rect| f64::from(label.x + label.width / 2);
    let (across, down) = (middle(bottom) - middle(top), f64::from(bottom.y - top.y));
    let is_steep = across.abs() <= 1.6 * down;
    let steps = if is_steep { down } else { across.abs() };
    (1..steps as u16).map(f64::from).map(move |step| {
        let (x, y) = (across * step / steps, down * step / steps);
        let stroke = match (is_steep, across / down, y - y.round()) {
            _ if down == 0.0 => '─',
            (true, 0.2.., _) => '\\',
            (true, ..-0.2, _) => '/',
            (true, ..) => '│',
            // A shallow line passes high, midway or low through a cell.
            (false, _, ..-0.17) => '\'',
            (false, _, 0.17..) => '.',
            (false, ..) => '-',
        };
        (Position::new((middle(top) + x.round()) as u16, top.y + y.round() as u16), stroke)
    })
}
