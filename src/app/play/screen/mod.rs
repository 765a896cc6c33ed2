//! The game on a screen, and the way back from keys and clicks to what they ask for.

mod duel;
mod figure;
mod page;
mod solo;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use super::command::{Command, Input};
use super::game::Game;
use crate::app::picture::Plans;
use page::Page;

/// Below this the words do not fit, whatever the board.
const LEAST_WINDOW: Size = Size::new(72, 20);

pub struct Screen {
    /// The ways to draw each player's board.
    plans: Vec<Plans>,
    has_colour: bool,
    /// What a click means in each part of the last picture; `None` if the game did not fit.
    targets: Option<Vec<(Rect, Command)>>,
}

impl Screen {
    pub fn new(game: &Game, has_colour: bool) -> Self {
        let plans = game.seats().iter().map(|seat| Plans::of(seat.attempt.board())).collect();
        Self { plans, has_colour, targets: None }
    }

    /// Whether the window was large enough when it was last drawn.
    pub fn shows_the_game(&self) -> bool {
        self.targets.is_some()
    }

    pub fn draw(&mut self, game: &Game, now: Duration, shows_rules: bool, buffer: &mut Buffer) {
        let area = buffer.area;
        let surround = match game {
            Game::Solo(_) => solo::SURROUND,
            Game::Duel(_) => duel::SURROUND,
        };
        let needed = self.window_needed(surround, area.as_size());
        let fits = area.width >= needed.width && area.height >= needed.height;
        let mut page = Page { game, now, buffer, targets: Vec::new() };
        match game {
            _ if !fits => page.too_small(needed),
            Game::Solo(state) => solo::draw(&mut page, state, &self.plans[0]),
            Game::Duel(state) => duel::draw(&mut page, state, &self.plans),
        }
        if shows_rules && fits {
            page.rules();
        }
        self.targets = fits.then_some(page.targets);
        if !self.has_colour {
            buffer.content.iter_mut().for_each(|cell| _ = cell.set_fg(Color::Reset));
        }
    }

    /// A window that fits the boards, given the room that the rest of the screen takes. It is no
    /// larger than `window` if any such will do.
    fn window_needed(&self, surround: Size, window: Size) -> Size {
        let boards = self.plans.len() as u16;
        let room = Size::new(
            window.width.max(LEAST_WINDOW.width).saturating_sub(surround.width) / boards,
            window.height.max(LEAST_WINDOW.height).saturating_sub(surround.height),
        );
        self.plans.iter().map(|plans| plans.nearest_to(room)).fold(LEAST_WINDOW, |needed, board| {
            Size::new(
                needed.width.max(board.width * boards + surround.width),
                needed.height.max(board.height + surround.height),
            )
        })
    }

    /// A click just beside a point counts as a click on it.
    pub fn target_at(&self, click: Position) -> Option<Command> {
        let misses = self.targets.iter().flatten().map(|&(area, command)| {
            let across = click.x.abs_diff(click.x.clamp(area.x, area.x + area.width.max(1) - 1));
            (u32::from(across) + 2 * u32::from(click.y.abs_diff(area.y)), command)
        });
        let near = misses.filter(|&(miss, (_, input))| match input {
            Input::Click(_) => miss <= 2,
            _ => miss == 0,
        });
        near.min_by_key(|&(miss, _)| miss).map(|(_, command)| command)
    }
}
