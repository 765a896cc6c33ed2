//! A layout at some place and size on a canvas.

use super::geometry::Vector;
use super::layout::Layout;
use crate::board::Point;

#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub layout: &'a Layout,
    /// Where the layout's top left corner is drawn.
    pub corner: Vector,
    pub scale: f64,
    /// The radius of a point.
    pub radius: f64,
}

/// How large the points of a fitted layout are.
#[derive(Clone, Copy)]
pub struct Sizing {
    pub largest_radius: f64,
    /// The share that they take of the distance between the nearest two.
    pub fullness: f64,
    /// The room kept round their centres, in radii.
    pub margin: f64,
}

impl<'a> Placement<'a> {
    /// As large as fits, centred in the box at `corner`.
    pub fn fitted(layout: &'a Layout, corner: Vector, size: Vector, sizing: Sizing) -> Self {
        let Sizing { largest_radius, fullness, margin } = sizing;
        let (extent, radius_share) = (layout.size(), layout.spacing() * fullness / 2.0);
        let scale_for = |room: f64, extent: f64| {
            let with_growing_points = room / (extent + 2.0 * margin * radius_share);
            with_growing_points.max((room - 2.0 * margin * largest_radius) / extent.max(1e-9))
        };
        let scale =
            scale_for(size.x, extent.x).min(scale_for(size.y, extent.y)).min(size.x.max(size.y));
        let radius = (scale * radius_share).min(largest_radius);
        Self { layout, corner: corner + (size - extent * scale) * 0.5, scale, radius }
    }

    pub fn place(&self, point: Point) -> Vector {
        self.corner + self.layout.place(point) * self.scale
    }

    pub fn size(&self) -> Vector {
        self.layout.size() * self.scale
    }
}
