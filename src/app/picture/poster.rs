//! A scene as one picture, with its title above and its captions below.

use super::arrows::Arrow;
use super::canvas::{Canvas, font};
use super::figure::Figure;
use super::geometry::at;
use super::layout::Layout;
use super::placement::Placement;
use super::scene::Scene;
use crate::rules::{Move, Puzzle};

const MARGIN: f64 = 20.0;
const LEAST_WIDTH: f64 = 480.0;
const LEAST_RADIUS: f64 = 17.0;
/// The distance between the nearest two points, in radii: room for an arrow and its number.
const GAP: f64 = 5.4;

/// The board with a numbered arrow for each move.
pub fn picture(scene: &Scene) -> String {
    let mut captions = vec![scene.outcome()];
    if scene.has_names && !scene.moves.is_empty() {
        captions.push(format!("Moves: {}", scene.puzzle.board().moves_text(&scene.moves)));
    }
    captions.extend(scene.legend());
    draw(scene, true, &captions)
}

/// One move that shows the rule and gives nothing away.
pub fn rule_picture(puzzle: &Puzzle, example: Move) -> String {
    let [from, to] = [example.from, example.to].map(|it| puzzle.board().point_name(it));
    let caption = format!(
        "One move: start on an empty point ({from}), go straight over the next, and land on an \
         empty point ({to}). Can you place {}?",
        puzzle.counters()
    );
    draw(&Scene::new(puzzle, "Pentalpha", &[example]), false, &[caption])
}

/// Only the board after the legal `moves`, with an arrow for the last, for a page to scale.
pub fn thumbnail(puzzle: &Puzzle, layout: &Layout, moves: &[Move]) -> String {
    let scene = Scene::new(puzzle, puzzle.board().name(), moves);
    let last = Vec::from_iter(scene.arrows().pop().map(|arrow| Arrow { number: None, ..arrow }));
    let radius = (0.3 * layout.spacing()).min(0.08);
    draw_bare(&scene.figure(moves.len(), &last), layout, radius, 1.2)
}

/// As [`thumbnail`], with a numbered arrow for each move. A wrong move is marked, and the groups
/// that a fatal move left are shaded.
pub fn attempt_thumbnail(scene: &Scene, layout: &Layout) -> String {
    // The points are smaller and the border wider, to leave room for arrows that bow.
    let radius = (0.23 * layout.spacing()).min(0.06);
    let arrows = scene.arrows();
    let figure = Figure { has_shaded_groups: true, ..scene.figure(scene.moves.len(), &arrows) };
    draw_bare(&figure, layout, radius, 2.4)
}

/// The board with no words round it. The `radius` of a point is a share of the board's width, and
/// the `border` is in radii.
fn draw_bare(figure: &Figure, layout: &Layout, radius: f64, border: f64) -> String {
    let scale = 400.0;
    let radius = radius * scale;
    let corner = at(radius, radius) * border;
    let placement = Placement { layout, corner, scale, radius };
    let mut canvas = Canvas::default();
    figure.draw(&mut canvas, &placement, false);
    canvas.finish(figure.puzzle.board().name(), placement.size() + corner * 2.0)
}

fn draw(scene: &Scene, is_numbered: bool, captions: &[String]) -> String {
    let (board, layouts, mut arrows) = (scene.puzzle.board(), scene.layouts(), scene.arrows());
    arrows.iter_mut().for_each(|it| it.number = it.number.filter(|_| is_numbered));
    let names = board.points().filter(|_| scene.has_names).map(|it| board.point_name(it));
    let radius = names.fold(LEAST_RADIUS, |radius, it| radius.max(font(13.0).width(it) / 1.75));
    let gap = if arrows.is_empty() { 0.7 * GAP } else { GAP };
    let border = radius * if arrows.len() > 1 || scene.illegal.is_some() { 3.2 } else { 1.8 };
    let placed = layouts.iter().map(|layout| {
        let scale = (gap * radius / layout.spacing()).max(440.0);
        Placement { layout, corner: at(0.0, 0.0), scale, radius }
    });
    let placements: Vec<_> = placed.collect();
    let across: f64 = placements.iter().map(|it| it.size().x + 2.0 * (border + MARGIN)).sum();
    let height = placements.iter().map(|it| it.size().y).fold(0.0, f64::max);
    let width = across.max(LEAST_WIDTH);
    // Words grow with the picture, which a page will shrink to fit.
    let (text_width, zoom) = (width - 2.0 * MARGIN, (width / 800.0).max(1.0));
    let mut canvas = Canvas::default();
    let heading = font(18.0 * zoom).bold();
    let top =
        canvas.paragraph(at(MARGIN, MARGIN * 0.7), text_width, &scene.title, heading) + border;
    let (figure, mut left) = (scene.figure(scene.moves.len(), &arrows), (width - across) / 2.0);
    for (index, mut placement) in placements.into_iter().enumerate() {
        placement.corner = at(left + border + MARGIN, top + (height - placement.size().y) / 2.0);
        figure.draw(&mut canvas, &placement, index > 0);
        left += placement.size().x + 2.0 * (border + MARGIN);
    }
    let bottom = captions.iter().fold(top + height + border + 6.0, |top, caption| {
        canvas.paragraph(at(MARGIN, top), text_width, caption, font(14.0 * zoom)) + 2.0
    });
    canvas.finish(&scene.title, at(width, bottom + MARGIN * 0.7))
}
