//! Pictures of one board: empty, with an attempt on it, or unfolded into its jump graph.

use super::arrows::Arrow;
use super::canvas::{Canvas, font};
use super::figure::Figure;
use super::geometry::at;
use super::layout::Layout;
use crate::board::PointSet;
use crate::notation::words::{self, counters};
use crate::rules::{Move, Puzzle, Verdict};
use crate::text::plural;

const MARGIN: f64 = 20.0;
const LEAST_WIDTH: f64 = 480.0;
const LEAST_RADIUS: f64 = 17.0;
/// The distance between the nearest two points, in radii: room for an arrow and its number.
const GAP: f64 = 5.4;

/// One arrow for each move, with any fatal one marked.
pub fn arrows_for(puzzle: &Puzzle, moves: &[Move]) -> Vec<Arrow> {
    // Where there never was a win, no move threw it away.
    let fatal = puzzle.check(moves).fatal.filter(|_| puzzle.without_after().is_solvable());
    let arrow =
        |(number, &played)| Arrow { played, number: Some(number), is_fatal: fatal == Some(number) };
    (1..).zip(moves).map(arrow).collect()
}

/// What the legal `moves` amount to, as a sentence.
pub fn outcome(puzzle: &Puzzle, moves: &[Move]) -> String {
    let (judgement, free) = (puzzle.check(moves), puzzle.without_after());
    match (judgement.verdict, judgement.fatal) {
        (Verdict::Solved, _) => format!("Solved, with {}.", counters(moves.len())),
        _ if !free.is_solvable() => format!("No solution: {}.", words::why_no_solution(&free)),
        (_, Some(fatal)) => format!("Lost: {}.", words::fatal_move(puzzle, moves, fatal)),
        _ if moves.is_empty() => format!("Place {}.", counters(puzzle.counters())),
        _ => format!(
            "{} of {} placed; it can still be won.",
            moves.len(),
            counters(puzzle.counters())
        ),
    }
}

/// The board with a numbered arrow for each of the legal `moves`, under a `title`.
pub fn attempt_picture(puzzle: &Puzzle, moves: &[Move], title: &str) -> String {
    let (board, arrows) = (puzzle.board(), arrows_for(puzzle, moves));
    let mut captions = vec![outcome(puzzle, moves)];
    if !moves.is_empty() {
        captions.push(format!("Moves: {}", board.moves_text(moves)));
        captions
            .push("Each arrow runs from start to landing. A dark point holds a counter.".into());
    }
    if arrows.iter().any(|arrow| arrow.is_fatal) {
        captions.push("The fatal move has the dashed arrow and the square number.".into());
    }
    if puzzle.opening().empty != board.all() {
        captions.push("A square point is covered before play.".into());
    }
    let covered = moves.iter().map(|played| played.to).collect();
    scene(puzzle, &Layout::of(board), covered, &arrows, title, &captions)
}

/// The empty points, joined where one move leads from one to the other.
pub fn jump_picture(puzzle: &Puzzle, title: &str) -> String {
    let empty = puzzle.opening().empty;
    let caption = format!(
        "Each link is one jump. {} in {}: every group keeps one point empty, so at most {} can be placed.",
        plural(empty.len(), "empty point"),
        plural(puzzle.jumps().groups(empty).count(), "group"),
        counters(puzzle.most_counters()),
    );
    scene(puzzle, &Layout::of_jumps(puzzle.board(), empty), PointSet::NONE, &[], title, &[caption])
}

fn scene(
    puzzle: &Puzzle,
    layout: &Layout,
    covered: PointSet,
    arrows: &[Arrow],
    title: &str,
    captions: &[String],
) -> String {
    let names =
        layout.points.iter().map(|point| font(13.0).width(puzzle.board().point_name(point)));
    let radius = names.fold(LEAST_RADIUS, |radius, width| radius.max(width / 1.75));
    let gap = if arrows.is_empty() { 0.7 * GAP } else { GAP };
    let scale = (gap * radius / layout.spacing()).max(440.0);
    let border = radius * if arrows.is_empty() { 1.8 } else { 3.2 };
    let extent = layout.size() * scale;
    let width = (extent.x + 2.0 * (border + MARGIN)).max(LEAST_WIDTH);
    // Words grow with the picture, which a page will shrink to fit.
    let (text_width, zoom) = (width - 2.0 * MARGIN, (width / 640.0).max(1.0));
    let mut canvas = Canvas::default();
    let top =
        canvas.paragraph(at(MARGIN, MARGIN * 0.7), text_width, title, font(18.0 * zoom).bold());
    let corner = at((width - extent.x) / 2.0, top + border);
    Figure { puzzle, layout, corner, scale, radius }.draw(&mut canvas, covered, arrows);
    let bottom = captions.iter().fold(corner.y + extent.y + border + 6.0, |top, caption| {
        canvas.paragraph(at(MARGIN, top), text_width, caption, font(13.0 * zoom)) + 2.0
    });
    canvas.finish(title, at(width, bottom + MARGIN * 0.7))
}
