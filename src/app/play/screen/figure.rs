//! The board with its lines, names and marks.

use ratatui::layout::{Offset, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::page::Page;
use crate::app::picture::Plans;
use crate::app::picture::diagram::{
    COUNTER_MARK, EMPTY_MARK, LANDING_MARK, LEAVE_MARK, START_MARK,
};
use crate::app::play::command::Input;
use crate::app::play::seat::Seat;
use crate::board::{Point, PointSet};
use crate::stats::Hint;

/// What a point is just now. Each has its own characters, so that colour only repeats them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Mark {
    sides: [char; 2],
    style: Style,
    meaning: &'static str,
}

const fn mark(sides: [char; 2], colour: Color, meaning: &'static str) -> Mark {
    Mark { sides, style: Style::new().fg(colour).bold(), meaning }
}

const EMPTY: Mark = mark(EMPTY_MARK, Color::Reset, "");
const COUNTER: Mark = Mark {
    sides: COUNTER_MARK,
    style: Style::new().fg(Color::Yellow).reversed(),
    meaning: "counter",
};
const CURSOR: Mark = mark(['{', '}'], Color::Magenta, "Enter picks it");
const START: Mark = mark(START_MARK, Color::Magenta, "start");
const LANDING: Mark = mark(LANDING_MARK, Color::Cyan, "legal landing");
const WINS: Mark = mark(['+', '+'], Color::Green, "still wins");
const LOSES: Mark = mark(['!', '!'], Color::Red, "legal, but loses");
const LEAVE: Mark = mark(LEAVE_MARK, Color::Blue, "must stay empty");
const HINTED: Mark = mark(['*', '*'], Color::Green, "hint");

impl Mark {
    fn around(self, name: &str) -> Span<'static> {
        Span::styled(format!("{}{name}{}", self.sides[0], self.sides[1]), self.style)
    }
}

/// Each mark with its points. Where a point has several, the first one shows.
fn marks(seat: &Seat) -> [(Mark, PointSet); 8] {
    let (attempt, aim) = (&seat.attempt, seat.aim());
    let landings = aim.map_or(PointSet::NONE, |from| attempt.landings(from));
    let coached = if seat.coach { attempt.winning_moves() } else { Vec::new() };
    let wins = coached.iter().filter_map(|winning| match aim {
        Some(from) => (winning.from == from).then_some(winning.to),
        None => Some(winning.from),
    });
    let wins: PointSet = wins.collect();
    let hinted = match seat.hint {
        Some(Hint::Play(next)) if aim.is_none_or(|from| from == next.from) => {
            PointSet::only(next.from).with(next.to)
        }
        _ => PointSet::NONE,
    };
    [
        (COUNTER, attempt.board().all() - attempt.position().empty),
        (CURSOR, seat.cursor.into_iter().collect()),
        (START, aim.into_iter().collect()),
        (HINTED, hinted),
        (WINS, wins),
        (LOSES, if seat.coach { landings - wins } else { PointSet::NONE }),
        (LANDING, landings),
        (LEAVE, attempt.puzzle().leave()),
    ]
}

fn mark_of(marks: &[(Mark, PointSet)], point: Point) -> Mark {
    marks.iter().find(|(_, points)| points.contains(point)).map_or(EMPTY, |&(mark, _)| mark)
}

/// What the marks now on the board mean.
pub fn legend(seat: &Seat) -> Vec<Line<'static>> {
    let marks = marks(seat);
    let shown = marks
        .iter()
        .filter(|(mark, points)| points.iter().any(|point| mark_of(&marks, point) == *mark));
    shown
        .map(|(mark, _)| Line::from(vec![mark.around(" "), " ".into(), mark.meaning.into()]))
        .collect()
}

/// Draws the board of the player on this `side` in the middle of `area`.
pub fn draw(page: &mut Page, area: Rect, side: usize, seat: &Seat, plans: &Plans) {
    let Some(plan) = plans.best_within(area.as_size()) else { return };
    let corner = Offset {
        x: (area.x + (area.width - plan.size.width) / 2).into(),
        y: (area.y + (area.height - plan.size.height) / 2).into(),
    };
    let label = |point: Point| plan.labels[point.index()].offset(corner);
    for (cell, stroke) in plans.strokes(plan) {
        page.buffer[cell + corner].set_char(stroke).set_style(Style::new().dim());
    }
    let (board, marks) = (seat.attempt.board(), marks(seat));
    for point in board.points() {
        let area = label(point);
        area.positions().for_each(|cell| page.buffer[cell].reset());
        let span = mark_of(&marks, point).around(board.point_name(point));
        page.buffer.set_span(area.x, area.y, &span, area.width);
        page.targets.push((area, (side, Input::Click(point))));
    }
}
