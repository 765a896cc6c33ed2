//! A board drawn at some place and size: its lines, its points and their counters.

use super::arrows::{Arrow, draw_arrows};
use super::canvas::{Canvas, FAINT, INK, PAPER, WASH, font, pen};
use super::geometry::{Vector, at};
use super::layout::Layout;
use crate::board::{Point, PointSet};
use crate::rules::Puzzle;

pub struct Figure<'a> {
    pub puzzle: &'a Puzzle,
    pub layout: &'a Layout,
    /// Where the layout's top left corner is drawn.
    pub corner: Vector,
    pub scale: f64,
    /// The radius of a point.
    pub radius: f64,
}

impl<'a> Figure<'a> {
    /// As large as fits, centred in a box. Points are at most `largest_radius` and take `fullness`
    /// of the distance between the nearest two; `margin` radii are kept round their centres.
    pub fn fitted(
        puzzle: &'a Puzzle,
        layout: &'a Layout,
        (corner, size): (Vector, Vector),
        (largest_radius, fullness, margin): (f64, f64, f64),
    ) -> Self {
        let (extent, radius_share) = (layout.size(), layout.spacing() * fullness / 2.0);
        let scale_for = |room: f64, extent: f64| {
            let with_growing_points = room / (extent + 2.0 * margin * radius_share);
            with_growing_points.max((room - 2.0 * margin * largest_radius) / extent.max(1e-9))
        };
        let scale =
            scale_for(size.x, extent.x).min(scale_for(size.y, extent.y)).min(size.x.max(size.y));
        let radius = (scale * radius_share).min(largest_radius);
        Self { puzzle, layout, corner: corner + (size - extent * scale) * 0.5, scale, radius }
    }

    pub fn place(&self, point: Point) -> Vector {
        self.corner + self.layout.place(point) * self.scale
    }

    /// Draws the board with counters on the `covered` points, and the arrows over it.
    pub fn draw(&self, canvas: &mut Canvas, covered: PointSet, arrows: &[Arrow]) {
        let (board, radius) = (self.puzzle.board(), self.radius);
        let stroke = (radius / 9.0).min(3.0);
        for &(a, b) in &self.layout.segments {
            canvas.line(self.place(a), self.place(b), pen(FAINT, stroke));
        }
        draw_arrows(self, canvas, arrows);
        for point in self.layout.points {
            let (centre, name) = (self.place(point), board.point_name(point));
            let is_covered = covered.contains(point);
            if self.puzzle.opening().empty.contains(point) {
                canvas.circle(
                    centre,
                    radius,
                    if is_covered { INK } else { PAPER },
                    pen(INK, stroke),
                );
            } else {
                let half = at(radius, radius) * 0.9;
                canvas.rectangle(centre - half, half * 2.0, WASH, Some(pen(INK, stroke)));
            }
            let size = radius.min(1.75 * radius / font(1.0).width(name));
            canvas.text(
                centre,
                name,
                font(size).bold().centred().in_colour(if is_covered { PAPER } else { INK }),
            );
        }
    }
}
