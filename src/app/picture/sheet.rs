//! Pages to print: a board for real counters with the rules, and an answer sheet.

use super::arrows::{Arrow, Kind};
use super::canvas::{Canvas, FAINT, INK, RED, font, pen};
use super::figure::Figure;
use super::geometry::{Vector, at};
use super::layout::Layout;
use super::placement::{Placement, Sizing};
use super::rules::rules;
use super::scene::Scene;
use crate::rules::{Move, Puzzle};

/// Drawing units in a millimetre.
const MM: f64 = 4.0;
const MARGIN: f64 = 14.0 * MM;
const TEXT: f64 = 3.7 * MM;
/// A point this large takes a draughts piece or most coins.
const FOR_COUNTERS: Sizing = Sizing { largest_radius: 13.0 * MM, fullness: 0.85, margin: 1.1 };
const FOR_ARROWS: Sizing = Sizing { largest_radius: 4.0 * MM, fullness: 0.55, margin: 2.0 };
const MOST_MOVES_IN_A_ROW: usize = 11;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

/// A page that is filled from the top down.
struct Page {
    canvas: Canvas,
    title: String,
    millimetres: Vector,
    /// Where the free space begins.
    top: f64,
}

impl Page {
    /// The title leaves `beside` free on its right.
    fn new(paper: Paper, title: String, beside: f64) -> Self {
        let millimetres = match paper {
            Paper::A4 => at(210.0, 297.0),
            Paper::Letter => at(215.9, 279.4),
        };
        let (mut canvas, width) = (Canvas::default(), millimetres.x * MM - 2.0 * MARGIN - beside);
        let lettering = font((6.5 * MM).min(2.5 * width / font(1.0).width(&title))).bold();
        let top = canvas.paragraph(at(MARGIN, MARGIN), width, &title, lettering) + 2.0 * MM;
        Self { canvas, title, millimetres, top }
    }

    fn free_size(&self) -> Vector {
        self.millimetres * MM - at(2.0 * MARGIN, self.top + MARGIN)
    }

    fn write(&mut self, indent: f64, text: &str) {
        let (top, width) = (at(MARGIN + indent, self.top), self.free_size().x - indent);
        self.top = self.canvas.paragraph(top, width, text, font(TEXT)) + 0.6 * MM;
    }

    /// Draws the figure on each layout, side by side in a box, and gives the first's radius.
    fn draw(
        &mut self,
        figure: &Figure,
        layouts: &[Layout],
        area: [Vector; 2],
        sizing: Sizing,
    ) -> f64 {
        let size = at(area[1].x / layouts.len() as f64, area[1].y);
        let radii = layouts.iter().enumerate().rev().map(|(index, layout)| {
            let corner = area[0] + at(index as f64 * size.x, 0.0);
            let placement = Placement::fitted(layout, corner, size, sizing);
            figure.draw(&mut self.canvas, &placement, index > 0);
            placement.radius
        });
        radii.fold(0.0, |_, radius| radius)
    }

    fn finish(self) -> String {
        self.canvas.finish_page(&self.title, self.millimetres * MM, self.millimetres)
    }
}

/// The page, and the width of its points in millimetres.
pub fn board_sheet(scene: &Scene, paper: Paper) -> (String, f64) {
    let (puzzle, name_width) = (scene.puzzle, 80.0 * MM);
    let mut page = Page::new(paper, format!("Pentalpha: {}", scene.title), name_width);
    let name = at(MARGIN + page.free_size().x - name_width + 4.0 * MM, MARGIN + 5.5 * MM);
    page.canvas.text(name, "Name:", font(TEXT));
    page.canvas.line(name + at(12.0, 1.8) * MM, name + at(76.0, 1.8) * MM, pen(FAINT, 1.0));
    page.top = page.top.max(MARGIN + 11.0 * MM);

    let example = puzzle.winning_moves(puzzle.position()).next().filter(|_| scene.has_names);
    for (number, rule) in (1..).zip(rules(puzzle, scene.naming(), example)) {
        page.canvas.paragraph(at(MARGIN, page.top), 9.0 * MM, &format!("{number}."), font(TEXT));
        page.write(5.5 * MM, &rule);
    }
    if scene.has_jumps {
        page.write(0.0, &scene.about_jumps());
    }
    // Without names there is no way to write a move.
    let table = (scene.has_names && puzzle.length() > 0).then(|| MoveTable::new(puzzle));
    let below = table.as_ref().map_or(0.0, MoveTable::height) + 5.0 * MM;
    let area = [at(MARGIN, page.top + MM), page.free_size() - at(0.0, below + MM)];
    let radius =
        page.draw(&scene.figure(scene.moves.len(), &[]), &scene.layouts(), area, FOR_COUNTERS);
    page.top = area[0].y + area[1].y;
    table.into_iter().for_each(|table| table.draw(&mut page, example));

    let diameter = (2.0 * radius / MM).floor();
    let footer = format!("Printed at 100%, each point is {diameter} mm across.");
    page.canvas.text(at(MARGIN, page.millimetres.y * MM - MARGIN), &footer, font(2.8 * MM));
    (page.finish(), diameter)
}

/// A box for each move of several attempts.
struct MoveTable<'a> {
    puzzle: &'a Puzzle,
    attempts: usize,
    /// For each attempt.
    rows: usize,
    row_height: f64,
}

impl<'a> MoveTable<'a> {
    const HEADING: f64 = 9.0 * MM;
    const LABEL: f64 = 19.0 * MM;
    const GAP: f64 = 1.5 * MM;

    fn new(puzzle: &'a Puzzle) -> Self {
        let rows = puzzle.length().div_ceil(MOST_MOVES_IN_A_ROW);
        let (attempts, height) = if rows == 1 { (3, 10.0) } else { (2, 8.0 - 0.3 * rows as f64) };
        Self { puzzle, attempts, rows, row_height: height * MM }
    }

    fn attempt_height(&self) -> f64 {
        self.rows as f64 * self.row_height + Self::GAP
    }

    fn height(&self) -> f64 {
        Self::HEADING + self.attempts as f64 * self.attempt_height()
    }

    fn draw(&self, page: &mut Page, example: Option<Move>) {
        let (board, width) = (self.puzzle.board(), page.free_size().x);
        let like = example.map(|it| format!(", like {}", board.move_text(it))).unwrap_or_default();
        let heading = format!("Your moves. Write each as its start and its landing{like}.");
        let size = TEXT.min(1.2 * width / font(1.0).width(&heading));
        page.canvas.text(at(MARGIN, page.top + 0.6 * Self::HEADING), &heading, font(size).bold());
        let columns = self.puzzle.length().div_ceil(self.rows);
        let cell = at(((width - Self::LABEL) / columns as f64).min(30.0 * MM), self.row_height);
        for attempt in 0..self.attempts {
            let left =
                at(MARGIN, page.top + Self::HEADING + attempt as f64 * self.attempt_height());
            let label = format!("Attempt {}", attempt + 1);
            page.canvas.text(left + at(0.0, cell.y / 2.0), &label, font(3.4 * MM));
            for index in 0..self.puzzle.length() {
                let (column, row) = ((index % columns) as f64, (index / columns) as f64);
                let corner = left + at(Self::LABEL + column * cell.x, row * cell.y);
                page.canvas.rectangle(corner, cell, "none", Some(pen(FAINT, 1.0)));
                let number = format!("{}.", index + 1);
                page.canvas.text(corner + at(0.7, 1.8) * MM, &number, font(2.2 * MM));
                if let Some(&played) = self.puzzle.options().after.get(index) {
                    let text = board.move_text(played);
                    let size = (0.45 * cell.y).min(0.95 * cell.x / font(1.0).width(&text));
                    let middle = corner + at(0.5 * cell.x, 0.62 * cell.y);
                    page.canvas.text(middle, &text, font(size).centred());
                }
            }
        }
    }
}

/// One small board for each move.
pub fn answer_sheet(scene: &Scene, paper: Paper) -> String {
    let mut page = Page::new(paper, scene.title.clone(), 0.0);
    page.write(0.0, &scene.outcome());
    page.write(0.0, &scene.legend().join(" "));
    let (layouts, arrows, room) = (scene.layouts(), scene.arrows(), page.free_size());
    let cell_for = |columns: usize| {
        at(room.x / columns as f64, room.y / arrows.len().div_ceil(columns).max(1) as f64)
    };
    let board_size = |columns: &usize| {
        let (cell, extent) = (cell_for(*columns), layouts[0].size() + at(0.2, 0.2));
        (cell.x / layouts.len() as f64 / extent.x).min(0.85 * cell.y / extent.y)
    };
    let columns =
        (1..=arrows.len()).max_by(|a, b| board_size(a).total_cmp(&board_size(b))).unwrap_or(1);
    draw_each_move(&mut page, scene, columns, cell_for(columns));
    page.finish()
}

/// The same small boards as one picture for the screen, which is as tall as they need.
pub fn move_by_move(scene: &Scene) -> String {
    const COLUMNS: usize = 3;
    let mut page = Page::new(Paper::A4, scene.title.clone(), 0.0);
    page.write(0.0, &scene.legend().join(" "));
    let width = page.free_size().x / COLUMNS as f64;
    let extent = scene.layouts()[0].size() + at(0.2, 0.2);
    let cell = at(width, width * (extent.y / extent.x).min(1.0) + 6.0 * MM);
    draw_each_move(&mut page, scene, COLUMNS, cell);
    let rows = scene.arrows().len().div_ceil(COLUMNS);
    let size = at(page.millimetres.x * MM, page.top + rows as f64 * cell.y + MARGIN / 2.0);
    page.canvas.finish(&page.title, size)
}

/// Draws a board for each move, with its caption, in rows of so many `columns`.
fn draw_each_move(page: &mut Page, scene: &Scene, columns: usize, cell: Vector) {
    let layouts = scene.layouts();
    for (index, arrow) in scene.arrows().iter().enumerate() {
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        let corner = at(MARGIN + column * cell.x, page.top + row * cell.y);
        let (mark, colour) = match arrow.kind {
            Kind::Plain => ("", INK),
            Kind::Fatal => (" (fatal)", RED),
            Kind::Illegal => (" (illegal)", RED),
        };
        let is_named = scene.has_names && arrow.played.from != arrow.played.to;
        let text = is_named.then(|| format!(" {}", scene.puzzle.board().move_text(arrow.played)));
        let caption = format!("{}.{}{mark}", index + 1, text.unwrap_or_default());
        let size = (4.2 * MM).min(cell.y / 9.0).min(0.9 * cell.x / font(1.0).width(&caption));
        let strip = at(0.0, (8.0 * MM).min(0.15 * cell.y));
        let lettering = font(size).bold().centred().in_colour(colour);
        page.canvas.text(corner + at(cell.x / 2.0, strip.y * 0.7), &caption, lettering);
        let arrow = [Arrow { number: None, ..*arrow }];
        let figure = scene.figure(scene.moves.len().min(index + 1), &arrow);
        // A gap below keeps each caption with its own board.
        page.draw(&figure, &layouts, [corner + strip, cell - strip * 1.6], FOR_ARROWS);
    }
}
