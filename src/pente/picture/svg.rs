//! The SVG picture. It brings its own background, so it reads the same on light and dark pages.

use svg::node::element::{Circle, Group, Line, Rectangle, Text, Title};
use svg::{Document, Node};

use super::{number, player, status};
use crate::referee::Replay;
use crate::rules::{Ending, Point, SIZE, Side};

const STEP: i32 = 30;
const MARGIN: i32 = 46;
const GRID: i32 = (SIZE - 1) * STEP;
const WIDTH: i32 = GRID + 2 * MARGIN;
const CAPTION_STEP: i32 = 26;
const HEIGHT: i32 = WIDTH + 3 * CAPTION_STEP + 10;

const WOOD: &str = "#e8c98c";
const INK: &str = "#3a2a12";
const HIGHLIGHT: &str = "#d92b1f";

/// The board with any winning row, the last move or else every move's number, and a caption.
pub fn svg(replay: &Replay, is_numbered: bool) -> String {
    let wood =
        Rectangle::new().set("width", WIDTH).set("height", HEIGHT).set("rx", 8).set("fill", WOOD);
    let document = Document::new()
        .set("viewBox", (0, 0, WIDTH, HEIGHT))
        .set("width", WIDTH)
        .set("height", HEIGHT)
        .set("role", "img")
        .set("font-family", "sans-serif")
        .add(Title::new(format!("Pente. {}", status(replay))))
        .add(wood)
        .add(grid())
        .add(coordinates())
        .add(stones(replay))
        .add(if is_numbered { numbers(replay) } else { last_move(replay) })
        .add(caption(replay));
    format!("{document}\n")
}

fn centre_of(point: Point) -> (i32, i32) {
    (MARGIN + point.column() * STEP, MARGIN + GRID - point.row() * STEP)
}

fn line((x1, y1): (i32, i32), (x2, y2): (i32, i32)) -> Line {
    Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2)
}

fn disc((x, y): (i32, i32), radius: i32, fill: &str) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", fill)
}

fn colour(side: Side) -> &'static str {
    if side == Side::White { "#ffffff" } else { "#1b1b1b" }
}

fn stone(side: Side, centre: (i32, i32), radius: i32) -> Circle {
    disc(centre, radius, colour(side)).set("stroke", INK)
}

fn text(content: String, x: i32, y: i32) -> Text {
    Text::new(content).set("x", x).set("y", y)
}

fn grid() -> Group {
    let mut grid = Group::new().set("stroke", INK).set("stroke-linecap", "square");
    for at in (0..SIZE).map(|count| MARGIN + count * STEP) {
        grid.append(line((MARGIN, at), (MARGIN + GRID, at)));
        grid.append(line((at, MARGIN), (at, MARGIN + GRID)));
    }
    let marked = Point::all().filter(|point| point.is_marked());
    marked.fold(grid, |grid, point| grid.add(disc(centre_of(point), 3, INK)))
}

fn coordinates() -> Group {
    let mut labels =
        Group::new().set("fill", INK).set("font-size", 13).set("text-anchor", "middle");
    // Half the height of a capital, which centres a label on its line.
    let drop = 5;
    for (count, edge) in (0..SIZE).flat_map(|count| [(count, 19), (count, WIDTH - 19)]) {
        labels.append(text(Point::column_letter(count).into(), MARGIN + count * STEP, edge + drop));
        labels.append(text((count + 1).to_string(), edge, MARGIN + GRID - count * STEP + drop));
    }
    labels
}

fn stones(replay: &Replay) -> Group {
    let mut stones = Group::new().set("id", "stones");
    for point in Point::all() {
        if let Some(side) = replay.position.board().stone(point) {
            let name = Title::new(format!("{side} {point}"));
            stones.append(stone(side, centre_of(point), STEP / 2 - 2).add(name));
        }
    }
    if let Some(Ending::Row(_, from, to)) = replay.position.ending() {
        let row = line(centre_of(from), centre_of(to)).set("stroke-linecap", "round");
        stones.append(row.set("stroke", HIGHLIGHT).set("stroke-width", 3));
    }
    stones
}

fn last_move(replay: &Replay) -> Group {
    let dot = replay.moves.last().map(|&(last, _)| disc(centre_of(last), 5, HIGHLIGHT));
    dot.into_iter().fold(Group::new(), Group::add)
}

fn numbers(replay: &Replay) -> Group {
    let mut numbers = Group::new().set("font-size", 12).set("text-anchor", "middle");
    for point in Point::all() {
        if let Some((side, number)) =
            replay.position.board().stone(point).zip(number(replay, point))
        {
            let (x, y) = centre_of(point);
            // It hides the line through a winning row.
            numbers.append(disc((x, y), 10, colour(side)));
            numbers.append(text(number.to_string(), x, y + 4).set("fill", colour(!side)));
        }
    }
    numbers
}

fn caption(replay: &Replay) -> Group {
    let mut caption = Group::new().set("fill", INK).set("font-size", 15);
    caption.append(text(status(replay), MARGIN, WIDTH + 16));
    for side in Side::BOTH {
        let baseline = WIDTH + 16 + (side as i32 + 1) * CAPTION_STEP;
        caption.append(stone(side, (MARGIN + 8, baseline - 5), 8));
        caption.append(text(player(replay, side), MARGIN + 24, baseline));
    }
    caption
}
