//! One moment of a puzzle, drawn on its board or on its jump graph.

use super::arrows::{Arrow, draw_arrows};
use super::canvas::{BLUE, Canvas, FAINT, INK, PAPER, Pen, RED, SKY, WASH, font, pen};
use super::geometry::at;
use super::placement::Placement;
use crate::board::{Point, PointSet};
use crate::rules::{Move, Puzzle};

/// Behind the groups that a fatal move left. The gaps between them say the same as the tints.
const TINTS: [&str; 4] = ["#fde7b0", "#cfe8d5", "#e3d9f5", "#cfe3f7"];
/// For those groups on the board itself, where they are mingled. These differ in grey too, since
/// many printers have no colour.
const SHADES: [&str; 6] = ["#ffdf70", "#7fb5e8", "#a9dcb1", "#cc92d2", "#f5a573", "#b5b5b5"];
/// The radius of the colour round a point of a group, in radii of the point.
const HALO: f64 = 1.5;
const DARK_SQUARE: &str = "#e6d5b8";

pub struct Figure<'a> {
    pub puzzle: &'a Puzzle,
    /// The legal moves, whose counters are down.
    pub moves: &'a [Move],
    pub arrows: &'a [Arrow],
    /// The number of the fatal move, if it is among them.
    pub fatal: Option<usize>,
    pub has_names: bool,
    /// Whether the groups that the fatal move left are shaded on the board itself.
    pub has_shaded_groups: bool,
}

/// The colour of each group in turn, for a key to the picture.
pub fn group_shades() -> impl Iterator<Item = &'static str> {
    SHADES.into_iter().cycle()
}

fn stroke(placement: &Placement) -> f64 {
    (placement.radius / 9.0).min(3.0)
}

/// The squares of a chessboard, or the lines of any other.
fn draw_board(canvas: &mut Canvas, placement: &Placement) {
    let (squares, faint) = (placement.layout.squares(), pen(FAINT, stroke(placement)));
    for square in &squares {
        let (corner, side) = (square.corner * placement.scale, square.side * placement.scale);
        let fill = if square.is_dark { DARK_SQUARE } else { PAPER };
        let rim = pen(FAINT, faint.width / 2.0);
        canvas.rectangle(placement.corner + corner, at(side, side), fill, Some(rim));
    }
    if squares.is_empty() {
        for &(a, b) in &placement.layout.segments {
            canvas.line(placement.place(a), placement.place(b), faint);
        }
    }
}

impl Figure<'_> {
    /// Draws it on the placed board, or on the jump graph if that is what `is_unfolded`.
    pub fn draw(&self, canvas: &mut Canvas, placement: &Placement, is_unfolded: bool) {
        if is_unfolded {
            self.draw_jumps(canvas, placement);
        } else {
            draw_board(canvas, placement);
        }
        for (group, shade) in self.shaded_groups() {
            for point in group {
                canvas.circle(placement.place(point), HALO * placement.radius, shade, None);
            }
        }
        draw_arrows(placement, canvas, self.arrows);
        self.puzzle.board().points().for_each(|point| self.draw_point(canvas, placement, point));
    }

    /// The jumps that are still open are dark, and the groups that a fatal move left are tinted.
    fn draw_jumps(&self, canvas: &mut Canvas, placement: &Placement) {
        let links_in = |points: PointSet| {
            let links = placement.layout.segments.iter();
            let links = links.filter(move |&&(a, b)| points.contains(a) && points.contains(b));
            links.map(|&(a, b)| (placement.place(a), placement.place(b)))
        };
        if let Some(fatal) = self.fatal {
            let (groups, halo) = (self.empty_after(fatal), HALO * placement.radius);
            for (group, tint) in self.puzzle.jumps().groups(groups).zip(TINTS.iter().cycle()) {
                links_in(group).for_each(|(a, b)| canvas.line(a, b, pen(tint, 1.4 * halo)));
                group.iter().for_each(|it| canvas.circle(placement.place(it), halo, tint, None));
            }
            let cut = placement.place(self.moves[fatal - 1].to);
            canvas.circle(cut, 1.22 * placement.radius, RED, None);
        }
        for (points, colour) in [(PointSet::EVERY, WASH), (self.empty_after(self.moves.len()), INK)]
        {
            links_in(points).for_each(|(a, b)| canvas.line(a, b, pen(colour, stroke(placement))));
        }
    }

    fn shaded_groups(&self) -> impl Iterator<Item = (PointSet, &'static str)> {
        let fatal = self.fatal.filter(|_| self.has_shaded_groups);
        let empty = fatal.map_or(PointSet::NONE, |fatal| self.empty_after(fatal));
        self.puzzle.jumps().groups(empty).zip(group_shades())
    }

    fn empty_after(&self, moves: usize) -> PointSet {
        self.puzzle.opening().after(&self.moves[..moves]).empty
    }

    fn draw_point(&self, canvas: &mut Canvas, placement: &Placement, point: Point) {
        let (puzzle, centre, radius) = (self.puzzle, placement.place(point), placement.radius);
        let (mut rim, mut ink, mut room) = (pen(INK, stroke(placement)), INK, 1.75 * radius);
        let is_named = |start: Option<Point>| start == Some(point) && self.moves.is_empty();
        if !puzzle.free_points().contains(point) {
            let half = at(radius, radius) * 0.9;
            canvas.rectangle(centre - half, half * 2.0, WASH, Some(rim));
        } else if !self.empty_after(self.moves.len()).contains(point) {
            canvas.circle(centre, radius, INK, Some(rim));
            ink = PAPER;
        } else {
            if puzzle.leave().contains(point) {
                rim = Pen { is_dashed: true, ..pen(INK, 1.3 * rim.width) };
            }
            let unshaded = if is_named(puzzle.options().start_from) { SKY } else { PAPER };
            let group = self.shaded_groups().find(|(group, _)| group.contains(point));
            let fill = group.map_or(unshaded, |(_, shade)| shade);
            canvas.circle(centre, radius, fill, Some(rim));
            if is_named(puzzle.options().start) {
                canvas.circle(centre, 0.78 * radius, fill, Some(pen(BLUE, rim.width)));
                room *= 0.78;
            }
        }
        if self.has_names {
            let name = puzzle.board().point_name(point);
            let size = radius.min(room / font(1.0).width(name));
            canvas.text(centre, name, font(size).bold().centred().in_colour(ink));
        }
    }
}
