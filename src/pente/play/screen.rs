//! Drawing the game. Every mark is a character, so nothing depends on colour.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::app::App;
use crate::notation::numbered;
use crate::picture::{column_letters, symbol};
use crate::rules::{PAIRS_TO_WIN, Point, SIZE, Side};
use pentalpha::io::clock::countdown;

/// The row's number and the gap after it.
const LABEL_WIDTH: u16 = 3;
const BOARD: Rect = Rect::new(0, 0, LABEL_WIDTH + 2 * SIZE as u16 + 1, SIZE as u16 + 1);
const PANEL: Rect = Rect::new(BOARD.width + 2, 1, 30, BOARD.height - 1);
const LEAST_WIDTH: u16 = PANEL.x + PANEL.width;
const LEAST_HEIGHT: u16 = BOARD.height + 3;
const TURNS_SHOWN: usize = 6;

const HELP: [&str; 7] = [
    "K10, Enter     play a point",
    "arrows, Enter  or go to one",
    "click          or point at one",
    "u              undo",
    "?              hint",
    "resign, Enter  give up",
    "Esc            quit",
];

pub fn fits(area: Rect) -> bool {
    area.width >= LEAST_WIDTH && area.height >= LEAST_HEIGHT
}

/// The point that is drawn at a cell of a screen of this `area`.
pub fn point_at(area: Rect, x: u16, y: u16) -> Option<Point> {
    let column = x.checked_sub(LABEL_WIDTH + 1).filter(|_| fits(area))? / 2;
    Point::new(column.into(), SIZE - i32::from(y))
}

pub fn draw(frame: &mut Frame, app: &App, colour: bool) {
    let area = frame.area();
    if !fits(area) {
        let notice = format!(
            "The window is too small: Pente needs {LEAST_WIDTH}x{LEAST_HEIGHT} and has {}x{}. \
             Enlarge it, or press Esc to quit.",
            area.width, area.height
        );
        return frame.render_widget(Paragraph::new(notice).wrap(Wrap { trim: true }), area);
    }
    frame.render_widget(Paragraph::new(board(app, colour)), BOARD);
    frame.render_widget(Paragraph::new(panel(app, colour)), PANEL);
    let prompt = match app.game.finish() {
        Some(finish) => format!("Game over: {finish}"),
        None if app.is_computers_turn() => {
            format!("The computer is thinking. {}", app.typed)
        }
        None => format!("{} to move: {}", app.game.position().to_move(), app.typed),
    };
    if app.game.finish().is_none() {
        frame.set_cursor_position((prompt.len() as u16, BOARD.height));
    }
    let lines = vec![Line::from(prompt).bold(), Line::from(app.message.as_str())];
    let below = Rect::new(0, BOARD.height, area.width, area.height - BOARD.height);
    frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), below);
}

fn glyph(point: Point, stone: Option<Side>, colour: bool) -> Span<'static> {
    let style = match stone {
        None => Style::new().dim(),
        // White keeps the terminal's own colour, which shows on any background.
        Some(Side::Black) if colour => Style::new().bold().fg(Color::Red),
        Some(_) => Style::new().bold(),
    };
    Span::styled(symbol(point, stone).to_string(), style)
}

fn board(app: &App, colour: bool) -> Vec<Line<'static>> {
    let last = app.game.moves().last().copied();
    let mut lines = vec![Line::from(column_letters(1))];
    for row in (0..SIZE).rev() {
        let mut line = Line::from(format!("{:>2} ", row + 1));
        for column in 0..=SIZE {
            let (left, right) = (Point::new(column - 1, row), Point::new(column, row));
            line.push_span(match (Some(app.cursor), last) {
                (cursor, _) if cursor == right => "[",
                (cursor, _) if cursor == left => "]",
                (_, Some(_)) if last == right => "(",
                (_, Some(_)) if last == left => ")",
                _ => " ",
            });
            let board = app.game.position().board();
            line.extend(right.map(|point| glyph(point, board.stone(point), colour)));
        }
        lines.push(line);
    }
    lines
}

fn panel(app: &App, colour: bool) -> Vec<Line<'static>> {
    let (game, position) = (&app.game, app.game.position());
    let player = |side: Side| {
        let is_moving = game.finish().is_none() && position.to_move() == side;
        let clock = game.remaining(side).map(countdown).unwrap_or_default();
        let pairs = position.board().pairs(side);
        Line::from(vec![
            Span::from(if is_moving { "> " } else { "  " }),
            glyph(Point::CENTRE, Some(side), colour),
            Span::from(format!(" {side}  {pairs}/{PAIRS_TO_WIN} pairs  {clock}")),
        ])
    };
    let mut lines = Vec::from(Side::BOTH.map(player));
    let opponent =
        app.computer.map(|side| format!("  Computer: {side}, level {}", app.player.level.0));
    lines.extend(opponent.map(Line::from));
    let rule = if position.is_tournament() { ", tournament rule" } else { "" };
    lines.extend([Line::from(format!("  Cursor {}{rule}", app.cursor)), Line::default()]);
    let turns = numbered(&game.move_names());
    let recent = turns[turns.len().saturating_sub(TURNS_SHOWN)..].iter();
    lines.extend(recent.map(|turn| Line::from(format!("  {turn}"))));
    lines.resize(usize::from(PANEL.height) - HELP.len(), Line::default());
    lines.extend(HELP.map(Line::from));
    lines
}

#[cfg(test)]
mod tests {
    use ratatui::Terminal;
    use ratatui::backend::TestBackend;

    use super::*;

    #[test]
    fn a_click_lands_on_the_point_that_is_drawn_there() {
        let mut terminal = Terminal::new(TestBackend::new(LEAST_WIDTH, LEAST_HEIGHT)).unwrap();
        let mut app = App::for_two(None);
        for cursor in Point::all() {
            app.cursor = cursor;
            let frame = terminal.draw(|frame| draw(frame, &app, true)).unwrap();
            let bracket = frame.buffer.content.iter().position(|cell| cell.symbol() == "[");
            let (x, y) = frame.buffer.pos_of(bracket.unwrap());
            assert_eq!(point_at(frame.area, x + 1, y), Some(cursor));
        }
        assert_eq!(point_at(Rect::new(0, 0, 20, 10), 4, 1), None);
    }
}
