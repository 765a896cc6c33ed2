//! The star N/K with every crossing a point.
//!
//! Ring 0 holds the tips, clockwise from the top. Each further ring lies half a step clockwise of
//! the one outside it, so a line goes in through index `i` of every ring and comes out of ring
//! `r` at index `i + K - r`.

use std::f64::consts::PI;

use super::{Board, BoardError, BoardErrorKind, Point};

pub const CONDITION: &str = "K must be at least 2 and below N/2, as in star:7/3";

pub fn exists(tips: usize, step: usize) -> bool {
    step >= 2 && step.saturating_mul(2) < tips
}

pub fn build(tips: usize, step: usize) -> Result<Board, BoardError> {
    if !exists(tips, step) {
        return Err(BoardErrorKind::UnknownBoard
            .error(format!("there is no star {tips}/{step}: {CONDITION}")));
    }
    let name = format!("star {tips}/{step}");
    BoardError::unless_it_fits(&name, tips.saturating_mul(step))?;
    let point = |ring: usize, index: usize| Point::new(ring * tips + index % tips);
    let lines = (0..tips).map(|index| {
        let inward = (0..step).map(|ring| point(ring, index));
        inward.chain((0..step).rev().map(|ring| point(ring, index + step - ring))).collect()
    });
    let places = || (0..step).flat_map(|ring| (0..tips).map(move |index| (ring, index)));
    let names =
        places().map(|(ring, index)| format!("{}{}", char::from(b'a' + ring as u8), index + 1));
    let half_step = PI / tips as f64;
    let coordinates = places().map(|(ring, index)| {
        let radius = (half_step * step as f64).cos() / (half_step * (step - ring) as f64).cos();
        on_circle(radius, half_step * (2 * index + ring) as f64)
    });
    Ok(Board::assemble(name, names.collect(), lines.collect(), 2, Some(coordinates.collect())))
}

/// Clockwise from the top. Rounded, so that a printed board file is short and the same everywhere.
pub fn on_circle(radius: f64, angle: f64) -> [f64; 2] {
    [angle.sin(), angle.cos()].map(|unit| (radius * unit * 1e5).round() / 1e5 + 0.0)
}
