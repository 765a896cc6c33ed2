//! Numbered arrows, bowed where they must be so as to keep clear of the points and of the other numbers.

use super::canvas::{BLUE, Canvas, PAPER, Pen, RED, font, pen};
use super::geometry::{Vector, at};
use super::placement::Placement;
use crate::rules::Move;

/// How far an arrow's middle may stand off its line, in radii of a point.
const BOWS: [f64; 10] = [1.8, -1.8, 2.4, -2.4, 1.0, -1.0, 3.0, -3.0, 3.6, -3.6];
/// Where along an arrow its number may stand.
const BADGE_PLACES: [f64; 8] = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.72, 0.19];
const BADGE_RADIUS: f64 = 0.62;
const SAMPLES: usize = 12;
const ROUNDS: usize = 2;

#[derive(Clone, Copy)]
pub struct Arrow {
    pub played: Move,
    /// `None` where a caption gives the number.
    pub number: Option<usize>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Fatal,
    Illegal,
}

/// A quadratic curve, and the place of its number.
#[derive(Clone, Copy)]
struct Route {
    curve: [Vector; 3],
    badge: Vector,
}

/// The point at `t` on the curve, if `s` equals `t`; else the control point of the part between.
fn blossom([from, control, to]: [Vector; 3], s: f64, t: f64) -> Vector {
    from * ((1.0 - s) * (1.0 - t)) + control * (s * (1.0 - t) + t * (1.0 - s)) + to * (s * t)
}

fn distance_to_curve(place: Vector, curve: [Vector; 3]) -> f64 {
    let sample =
        |index: usize| blossom(curve, index as f64 / SAMPLES as f64, index as f64 / SAMPLES as f64);
    (0..SAMPLES)
        .map(|it| place.distance_to_segment(sample(it), sample(it + 1)))
        .fold(f64::MAX, f64::min)
}

pub fn draw_arrows(placement: &Placement, canvas: &mut Canvas, arrows: &[Arrow]) {
    let is_alone = arrows.len() == 1;
    // Each arrow takes its own best route, then gives way to the others where it pays.
    let mut routes: Vec<Route> =
        arrows.iter().map(|arrow| best_route(placement, arrow, &[], is_alone)).collect();
    for (index, arrow) in (0..ROUNDS).flat_map(|_| arrows.iter().enumerate()) {
        routes.remove(index);
        routes.insert(index, best_route(placement, arrow, &routes, is_alone));
    }
    let radius = placement.radius;
    for (arrow, route) in arrows.iter().zip(&routes).filter(|it| it.0.played.from != it.0.played.to)
    {
        let shaft = match arrow.kind {
            Kind::Plain => pen(BLUE, radius * if is_alone { 0.24 } else { 0.14 }),
            Kind::Fatal => Pen { is_dashed: true, ..pen(RED, 0.2 * radius) },
            Kind::Illegal => pen(RED, 0.14 * radius),
        };
        draw_shaft(canvas, route.curve, radius, shaft);
    }
    for (arrow, route) in arrows.iter().zip(&routes) {
        draw_badge(canvas, arrow, route, radius);
    }
}

fn draw_badge(canvas: &mut Canvas, arrow: &Arrow, route: &Route, radius: f64) {
    let (centre, half) = (route.badge, BADGE_RADIUS * radius);
    let lettering = font(0.76 * radius).bold().centred();
    match (arrow.kind, arrow.number.map(|number| number.to_string())) {
        (Kind::Illegal, _) => {
            // With no arrow to cross out, the cross stands out from behind the point.
            let is_point = arrow.played.from == arrow.played.to;
            let (centre, arm) =
                if is_point { (route.curve[2], 1.3 * radius) } else { (centre, half) };
            for (colour, width) in [(PAPER, 0.5), (RED, 0.26)] {
                for arm in [at(arm, arm), at(arm, -arm)] {
                    canvas.line(centre - arm, centre + arm, pen(colour, width * radius));
                }
            }
        }
        (Kind::Fatal, Some(number)) => {
            canvas.rectangle(centre - at(half, half), at(half, half) * 2.0, RED, None);
            canvas.text(centre, &number, lettering.in_colour(PAPER));
        }
        (Kind::Plain, Some(number)) => {
            canvas.circle(centre, half, PAPER, Some(pen(BLUE, radius / 10.0)));
            canvas.text(centre, &number, lettering.in_colour(BLUE));
        }
        (_, None) => {}
    }
}

/// The curve from the rim of one point to an arrowhead at the rim of the other.
fn draw_shaft(canvas: &mut Canvas, curve: [Vector; 3], radius: f64, pen: Pen) {
    let point = |t: f64| blossom(curve, t, t);
    let steps = || (0..=500).map(|step| f64::from(step) / 500.0);
    let short_of_end =
        |gap: f64| steps().rev().find(|&t| (point(t) - curve[2]).length() >= gap).unwrap_or(0.5);
    let start = steps().find(|&t| (point(t) - curve[0]).length() >= radius).unwrap_or(0.0);
    let (neck, tip) = (short_of_end(1.85 * radius), point(short_of_end(1.1 * radius)));
    canvas.curve([point(start), blossom(curve, start, neck), point(neck)], pen);
    let barb = (tip - point(neck)).unit().turned() * (0.2 * radius + 1.2 * pen.width);
    canvas.triangle([tip, point(neck) + barb, point(neck) - barb], pen.colour);
}

fn best_route(placement: &Placement, arrow: &Arrow, others: &[Route], is_alone: bool) -> Route {
    let (Move { from, to }, radius) = (arrow.played, placement.radius);
    let (start, end) = (placement.place(from), placement.place(to));
    let points = placement.layout.points();
    let is_link = placement.layout.segments.contains(&(from.min(to), from.max(to)));
    // Longer moves overlap along their line, so they bow unless there is only one.
    let straight = (is_link || is_alone).then_some(0.0);
    // How far a distance falls short of so many radii.
    let intrusion = |distance: f64, wanted: f64| (wanted - distance / radius).max(0.0);
    // A number must not touch another arrow, and is clearest well away from any.
    let ambiguity =
        |distance: f64| 2.0 * intrusion(distance, 0.75) + 0.2 * intrusion(distance, 1.8);
    let is_near = |other: &&Route| {
        let reach = (other.curve[0] - other.curve[2]).length() / 2.0 + 9.0 * radius;
        ((other.curve[0] + other.curve[2]) * 0.5).distance_to_segment(start, end) < reach
    };
    let others: Vec<&Route> = others.iter().filter(is_near).collect();
    let middle = placement.corner + placement.size() * 0.5;
    let mut best = (f64::MAX, Route { curve: [start, start, end], badge: start });
    for (rank, bow) in straight.into_iter().chain(BOWS).enumerate() {
        let control = (start + end) * 0.5 + (end - start).unit().turned() * (2.0 * bow * radius);
        let curve = [start, control, end];
        let crossed = points
            .without(from)
            .without(to)
            .iter()
            .map(|it| distance_to_curve(placement.place(it), curve))
            .filter(|&distance| !(is_alone && bow == 0.0 && distance < 0.1 * radius))
            .map(|distance| intrusion(distance, 1.5));
        let struck = others.iter().map(|other| ambiguity(distance_to_curve(other.badge, curve)));
        // Bowing outward leaves the crowded middle free.
        let is_inward =
            (control - middle).length() < ((start + end) * 0.5 - middle).length() - 1e-6;
        let curve_cost = 4.0 * crossed.sum::<f64>()
            + struck.sum::<f64>()
            + if bow == 0.0 { 0.0 } else { 0.6 + 0.02 * rank as f64 }
            + if is_inward { 0.5 } else { 0.0 };
        for (rank, t) in BADGE_PLACES.into_iter().enumerate() {
            let badge = blossom(curve, t, t);
            let on_points = points.iter().map(|it| {
                intrusion((placement.place(it) - badge).length(), if it == to { 2.5 } else { 1.75 })
            });
            let on_others = others.iter().map(|other| {
                10.0 * intrusion((other.badge - badge).length(), 1.5)
                    + ambiguity(distance_to_curve(badge, other.curve))
            });
            let badge_cost =
                10.0 * on_points.sum::<f64>() + on_others.sum::<f64>() + 0.013 * rank as f64;
            let cost = curve_cost
                + if arrow.number.is_some() || arrow.kind == Kind::Illegal {
                    badge_cost
                } else {
                    0.0
                };
            if cost < best.0 - 1e-6 {
                best = (cost, Route { curve, badge });
            }
        }
    }
    best.1
}
