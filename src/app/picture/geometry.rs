//! Vectors in the plane.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

pub const fn at(x: f64, y: f64) -> Vector {
    Vector { x, y }
}

impl Vector {
    /// The direction of a clock's hand after this share of a turn, with y downward.
    pub fn on_dial(turns: f64) -> Self {
        let (sin, cos) = (turns * std::f64::consts::TAU).sin_cos();
        at(sin, -cos)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        if self.length() > 0.0 { self * self.length().recip() } else { at(1.0, 0.0) }
    }

    /// A quarter turn clockwise, with y downward.
    pub fn turned(self) -> Self {
        at(-self.y, self.x)
    }

    pub fn distance_to_segment(self, a: Self, b: Self) -> f64 {
        let direction = (b - a).unit();
        let along = (self - a).dot(direction).clamp(0.0, (b - a).length());
        (self - (a + direction * along)).length()
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        at(self.x * factor, self.y * factor)
    }
}

/// The top left corner and the size of the box round the places.
pub fn bounds(places: impl IntoIterator<Item = Vector>) -> (Vector, Vector) {
    let (mut low, mut high) = (at(f64::MAX, f64::MAX), at(f64::MIN, f64::MIN));
    for place in places {
        low = at(low.x.min(place.x), low.y.min(place.y));
        high = at(high.x.max(place.x), high.y.max(place.y));
    }
    (low, high - low)
}
