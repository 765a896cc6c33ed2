//! One picture in the making, and the pieces of text that every game has.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Style, Styled, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget, Wrap};

use crate::app::picture::rules::{Naming, rules};
use crate::app::play::command::{Command, Input};
use crate::app::play::game::Game;
use crate::app::play::keys;
use crate::app::play::notice::{Notice, Tone, named_start};
use crate::app::play::seat::Seat;
use crate::io::clock::countdown;
use crate::text::printable;

/// Text longer than this many rows is cut short, however tall the window.
const MOST_TEXT_ROWS: u16 = 40;
const RULES_WIDTH: u16 = 64;

pub struct Page<'a> {
    pub game: &'a Game,
    pub now: Duration,
    pub buffer: &'a mut Buffer,
    pub targets: Vec<(Rect, Command)>,
}

impl Page<'_> {
    /// Wraps the text, and ends it in an ellipsis if there is more than fits.
    pub fn write<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        let text = text.into();
        let is_cut = rows_taken(&text, area.width) > area.height;
        wrapped(text).render(area, self.buffer);
        if is_cut && !area.is_empty() {
            self.buffer[(area.right() - 1, area.bottom() - 1)].set_char('…');
        }
    }

    /// One row with text at both ends. The right-hand text is never cut.
    pub fn spread(&mut self, area: Rect, left: Line, right: Line) {
        let widths = [Constraint::Fill(1), Constraint::Length(right.width() as u16)];
        let [left_area, right_area] = Layout::horizontal(widths).spacing(2).areas(area);
        left.render(left_area, self.buffer);
        right.render(right_area, self.buffer);
    }

    /// The top row: the board, then `progress` and any countdown.
    pub fn title(&mut self, area: Rect, progress: String) {
        let (settings, board) = (self.game.settings(), self.game.puzzle().board());
        let name = printable(&settings.challenge.as_ref().map_or(board.name().into(), |it| {
            format!("{}, {} of {}", it.title, it.number, it.out_of)
        }));
        let left = Line::from(vec!["Pentalpha".bold(), format!("  {name}").into()]);
        let mut right = Line::from(progress);
        if let Some(time) = self.game.stopwatch().and_then(|watch| watch.left(self.now)) {
            let style = if time.as_secs() < 10 { Style::new().red() } else { Style::new() };
            right.push_span(format!("  {} left", countdown(time)).set_style(style.bold()));
        } else if let Some(limit) = settings.limit {
            right.push_span(format!("  limit {}", countdown(limit)));
        }
        self.spread(area, left, right);
    }

    pub fn key(&self, input: Input) -> String {
        keys::name(self.game, (0, input))
    }

    /// The keys that every game has.
    pub fn common_keys(&self) -> Vec<(Input, &'static str)> {
        let mut keys = vec![(Input::Rules, "rules")];
        if self.game.settings().challenge.as_ref().is_some_and(|it| it.out_of > 1) {
            keys.extend([
                (Input::PreviousChallenge, "back"),
                (Input::NextChallenge, "next challenge"),
            ]);
        }
        keys
    }

    /// Lists keys with their meanings, row after row. Each can be clicked instead.
    pub fn keys(&mut self, area: Rect, side: usize, entries: &[(Input, &str)]) {
        let (mut x, mut y) = (area.x, area.y);
        for &(input, meaning) in entries {
            let key = keys::name(self.game, (side, input));
            let entry = Line::from(vec![key.cyan().bold(), " ".into(), meaning.into()]);
            let width = entry.width() as u16;
            if x + width > area.right() {
                (x, y) = (area.x, y + 1);
            }
            let place = Rect::new(x, y, width, 1);
            if area.intersection(place) == place {
                entry.render(place, self.buffer);
                self.targets.push((place, (side, input)));
            }
            x += width + 2;
        }
    }

    /// The rules, in a box over the game.
    pub fn rules(&mut self) {
        let rules = rules(self.game.puzzle(), Naming::Names, None);
        let frame = Block::bordered().title(" The rules ").title_bottom(" Esc closes them ");
        let (frame, width) = (frame.padding(Padding::horizontal(1)), RULES_WIDTH - 4);
        let (spaced, tight) = (Text::from(rules.join("\n\n")), Text::from(rules.join("\n")));
        let fits = rows_taken(&spaced, width) + 2 <= self.buffer.area.height;
        let text = if fits { spaced } else { tight };
        let size = [RULES_WIDTH, rows_taken(&text, width) + 2].map(Constraint::Length);
        let area = self.buffer.area.centered(size[0], size[1]);
        Clear.render(Rect { x: 0, width: self.buffer.area.width, ..area }, self.buffer);
        self.write(frame.inner(area), text);
        frame.render(area, self.buffer);
    }

    pub fn too_small(&mut self, needed: Size) {
        let area = self.buffer.area;
        let text = format!(
            "Window too small: needs {}x{}, has {}x{}.\nEnlarge it to play on; the clock waits. {} quits.",
            needed.width,
            needed.height,
            area.width,
            area.height,
            self.key(Input::Quit),
        );
        self.write(area, text);
    }
}

fn wrapped(text: Text) -> Paragraph {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

pub fn rows_taken(text: &Text, width: u16) -> u16 {
    let mut scratch = Buffer::empty(Rect::new(0, 0, width.min(1000), MOST_TEXT_ROWS));
    wrapped(text.clone()).render(scratch.area, &mut scratch);
    let last = scratch.content.iter().rposition(|cell| cell.symbol() != " ");
    last.map_or(0, |index| scratch.pos_of(index).1 + 1)
}

pub fn styled(notice: &Notice) -> Text<'_> {
    let text = Text::from(notice.text.as_str());
    match notice.tone {
        Tone::Plain => text,
        Tone::Good => text.green().bold(),
        Tone::Warning => text.red().bold(),
    }
}

pub fn placed(seat: &Seat) -> String {
    format!("{} of {} placed", seat.attempt.position().played, seat.attempt.puzzle().counters())
}

/// What the player is in the middle of, or what the first move must do.
pub fn move_prompt(seat: &Seat) -> Option<String> {
    let (attempt, typed) = (&seat.attempt, seat.typing.text());
    let board = attempt.board();
    let from = seat.start.map(|from| format!("From {}: ", board.point_name(from)));
    if !typed.is_empty() {
        let whole =
            seat.typing.point(board).map(|it| format!("Enter for {}, or ", board.point_name(it)));
        let longer = board.list(seat.typing.longer(board));
        let (from, whole) = (from.unwrap_or_default(), whole.unwrap_or_default());
        return Some(format!("{from}{typed}…  {whole}type on for {longer}"));
    }
    if let Some((start, from)) = seat.start.zip(from) {
        let landings: Vec<_> =
            attempt.landings(start).iter().map(|to| board.point_name(to)).collect();
        return Some(match landings.is_empty() {
            true => format!("{from}no move. {} again drops it.", board.point_name(start)),
            false => format!("{from}land on {}.", landings.join(" or ")),
        });
    }
    named_start(attempt.puzzle()).filter(|_| attempt.played().is_empty())
}
