//! Fitting a board's points to character cells.

use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthStr;

use crate::board::{Board, Point};
use crate::picture::Layout;

/// Columns for each row of the same length on the board: true shape first, since a cell is about
/// twice as tall as it is wide.
const STRETCHES: [f64; 8] = [2.1, 2.5, 1.8, 3.0, 3.6, 4.4, 5.4, 7.0];
/// Rows for the board's longer side.
const SCALES: std::ops::RangeInclusive<u16> = 6..=110;
/// A board is drawn with faults rather than need more room than this.
const LARGEST_SENSIBLE: Size = Size::new(170, 56);

/// The board at one scale.
pub struct Plan {
    /// For each point, its name with a cell on either side for marks.
    pub labels: Vec<Rect>,
    pub size: Size,
    /// Labels pushed aside to keep them apart, and segments with no cell to show in.
    faults: usize,
    /// Larger and truer is better.
    worth: f64,
}

/// The board at every scale at which it can be read.
pub struct Plans {
    plans: Vec<Plan>,
    pub segments: Vec<(Point, Point)>,
}

impl Plans {
    pub fn of(board: &Board) -> Self {
        let layout = Layout::of(board);
        let scales = SCALES.flat_map(|rows| STRETCHES.map(|stretch| (f64::from(rows), stretch)));
        let mut plans: Vec<_> =
            scales.map(|(rows, stretch)| Plan::new(board, &layout, rows, stretch)).collect();
        let sensible = plans.iter().filter(|plan| plan.fits(LARGEST_SENSIBLE));
        let fewest = sensible.map(|plan| plan.faults).min();
        let fewest = fewest.or(plans.iter().map(|plan| plan.faults).min()).unwrap_or(0);
        plans.retain(|plan| plan.faults <= fewest);
        Self { plans, segments: layout.segments }
    }

    pub fn best_within(&self, room: Size) -> Option<&Plan> {
        self.plans.iter().filter(|plan| plan.fits(room)).max_by(|a, b| a.worth.total_cmp(&b.worth))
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

impl Plan {
    fn new(board: &Board, layout: &Layout, rows: f64, stretch: f64) -> Self {
        let width = |point| board.point_name(point).width().max(1) as u16 + 2;
        let margin = board.points().map(width).max().unwrap_or(0) / 2;
        // The small excess keeps places that differ only by noise from rounding apart.
        let cell = |place: f64| (place + 0.013).round() as u16;
        let (mut labels, mut faults) = (Vec::<Rect>::new(), 0);
        for point in board.points() {
            let place = layout.place(point);
            let left = cell(place.x * rows * stretch) + margin - width(point) / 2;
            let mut label = Rect::new(left, cell(place.y * rows), width(point), 1);
            while let Some(other) = labels.iter().find(|other| other.intersects(label)) {
                label.x = other.right();
                faults += 1;
            }
            labels.push(label);
        }
        let is_hidden = |&&(a, b): &&(Point, Point)| {
            let (a, b) = (labels[a.index()], labels[b.index()]);
            a.y.abs_diff(b.y) < 2 && a.x <= b.right() && b.x <= a.right()
        };
        faults += layout.segments.iter().filter(is_hidden).count();
        let size = labels.iter().fold(Rect::default(), |all, &label| all.union(label)).as_size();
        let distortion = (stretch / STRETCHES[0]).max(STRETCHES[0] / stretch);
        Self { labels, size, faults, worth: rows / distortion }
    }

    fn fits(&self, room: Size) -> bool {
        self.size.width <= room.width && self.size.height <= room.height
    }
}
