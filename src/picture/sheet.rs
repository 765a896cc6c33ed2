//! Pages to print: a board for real counters with the rules, and an answer sheet.

use super::arrows::Arrow;
use super::canvas::{Canvas, FAINT, RED, font, pen};
use super::figure::Figure;
use super::geometry::{Vector, at};
use super::layout::Layout;
use super::scenes::{arrows_for, outcome};
use crate::notation::words::{counters, named_start};
use crate::rules::{Move, Puzzle};
use crate::text::plural;

/// Drawing units in a millimetre.
const MM: f64 = 4.0;
const MARGIN: f64 = 14.0 * MM;
/// A point this large takes a draughts piece or most coins.
const COUNTER_RADIUS: f64 = 13.0 * MM;
const BLANKS_IN_A_ROW: usize = 5;
const MOST_BLANKS: usize = 15;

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
    fn new(paper: Paper, title: String) -> Self {
        let millimetres = match paper {
            Paper::A4 => at(210.0, 297.0),
            Paper::Letter => at(215.9, 279.4),
        };
        let (mut canvas, width) = (Canvas::default(), millimetres.x * MM - 2.0 * MARGIN);
        let top =
            canvas.paragraph(at(MARGIN, MARGIN), width, &title, font(7.0 * MM).bold()) + 2.0 * MM;
        Self { canvas, title, millimetres, top }
    }

    fn free_size(&self) -> Vector {
        self.millimetres * MM - at(2.0 * MARGIN, self.top + MARGIN)
    }

    fn write(&mut self, text: &str) {
        let (top, width) = (at(MARGIN, self.top), self.free_size().x);
        self.top = self.canvas.paragraph(top, width, text, font(3.8 * MM)) + MM;
    }

    fn finish(self) -> String {
        let shown = [self.millimetres.x, self.millimetres.y].map(|side| format!("{side}mm"));
        self.canvas.finish_as(&self.title, self.millimetres * MM, shown)
    }
}

/// The page, and the width of its points in millimetres.
pub fn board_sheet(puzzle: &Puzzle, paper: Paper) -> (String, f64) {
    let (board, after) = (puzzle.board(), &puzzle.options().after);
    let mut page = Page::new(paper, format!("Pentalpha: {}", board.name()));
    for (number, rule) in (1..).zip(rules(puzzle)) {
        page.write(&format!("{number}. {rule}"));
    }
    let blanks = Some(puzzle.counters()).filter(|&it| it <= MOST_BLANKS).unwrap_or(0);
    let blanks_height = blanks.div_ceil(BLANKS_IN_A_ROW) as f64 * 9.0 * MM;
    let room = page.free_size() - at(0.0, blanks_height + 7.0 * MM);
    let layout = Layout::of(board);
    let figure =
        Figure::fitted(puzzle, &layout, (at(MARGIN, page.top), room), (COUNTER_RADIUS, 0.85, 1.1));
    figure.draw(&mut page.canvas, after.iter().map(|played| played.to).collect(), &[]);
    let pitch = at(room.x / BLANKS_IN_A_ROW as f64, 9.0 * MM);
    for index in 0..blanks {
        let (column, row) = (index % BLANKS_IN_A_ROW, index / BLANKS_IN_A_ROW);
        let left =
            at(MARGIN + column as f64 * pitch.x, page.top + room.y + (row as f64 + 0.6) * pitch.y);
        page.canvas.text(left, &format!("{}.", index + 1), font(3.8 * MM));
        page.canvas.line(
            left + at(7.0, 2.0) * MM,
            left + at(pitch.x - 4.0 * MM, 2.0 * MM),
            pen(FAINT, 1.0),
        );
    }
    let diameter = (2.0 * figure.radius / MM).floor();
    let footer = format!("Printed at 100%, each point is {diameter} mm across.");
    page.canvas.text(at(MARGIN, page.millimetres.y * MM - MARGIN), &footer, font(3.0 * MM));
    (page.finish(), diameter)
}

fn rules(puzzle: &Puzzle) -> Vec<String> {
    let (board, after) = (puzzle.board(), &puzzle.options().after);
    let example = puzzle.legal_moves(puzzle.root()).next().map(|first| {
        format!(
            ", for example from {} to {}",
            board.point_name(first.from),
            board.point_name(first.to)
        )
    });
    let mut rules = vec![
        format!("Place {} on the board, one at a time.", counters(puzzle.counters())),
        format!(
            "Start each counter on an empty point and move it {} along one straight line to another empty point{}.",
            plural(board.jump_length(), "step"),
            example.unwrap_or_default(),
        ),
        "The counter stays where it lands. The point that it started from stays empty.".into(),
    ];
    if board.jump_length() > 1 {
        rules.push("It may pass over empty or covered points, but it never turns a corner.".into());
    }
    if !named_start(puzzle).is_empty() {
        rules.push(format!("The first counter must {}.", named_start(puzzle)));
    }
    if puzzle.opening().empty != board.all() {
        rules.push("The square points are covered before you begin.".into());
    }
    if !after.is_empty() {
        rules.push(format!("The dark points already hold {} of your counters.", after.len()));
    }
    rules.push(
        "You win when the last counter is placed. If no move is left before that, start again."
            .into(),
    );
    rules
}

/// One small board for each of the legal `moves`.
pub fn answer_sheet(puzzle: &Puzzle, moves: &[Move], title: &str, paper: Paper) -> String {
    let mut page = Page::new(paper, title.to_owned());
    page.write(&format!(
        "{} Each board shows one move; a dark point holds a counter.",
        outcome(puzzle, moves)
    ));
    let (layout, room) = (Layout::of(puzzle.board()), page.free_size());
    let cell_for =
        |columns: usize| at(room.x / columns as f64, room.y / moves.len().div_ceil(columns) as f64);
    let board_size = |columns: &usize| {
        let (cell, extent) = (cell_for(*columns), layout.size() + at(0.2, 0.2));
        (cell.x / extent.x).min(0.85 * cell.y / extent.y)
    };
    let columns =
        (1..=moves.len()).max_by(|a, b| board_size(a).total_cmp(&board_size(b))).unwrap_or(1);
    let cell = cell_for(columns);
    for (index, arrow) in arrows_for(puzzle, moves).into_iter().enumerate() {
        let corner = at(
            MARGIN + (index % columns) as f64 * cell.x,
            page.top + (index / columns) as f64 * cell.y,
        );
        let mark = if arrow.is_fatal { " (fatal)" } else { "" };
        let caption = format!("{}. {}{mark}", index + 1, puzzle.board().move_text(arrow.played));
        let lettering =
            font((4.2 * MM).min(cell.y / 9.0).min(0.9 * cell.x / font(1.0).width(&caption)))
                .bold()
                .centred();
        let strip = at(0.0, (8.0 * MM).min(0.15 * cell.y));
        let lettering = if arrow.is_fatal { lettering.in_colour(RED) } else { lettering };
        page.canvas.text(corner + at(cell.x / 2.0, strip.y * 0.7), &caption, lettering);
        let figure =
            Figure::fitted(puzzle, &layout, (corner + strip, cell - strip), (4.0 * MM, 0.5, 2.2));
        let covered = moves[..=index].iter().map(|played| played.to).collect();
        figure.draw(&mut page.canvas, covered, &[Arrow { number: None, ..arrow }]);
    }
    page.finish()
}
