//! A game and its screen, as the terminal's loop runs them.

use std::ops::ControlFlow;
use std::time::Duration;

use ratatui::Frame;

use super::command::Input;
use super::game::Game;
use super::keys;
use super::screen::Screen;
use crate::io::terminal::{self, Event};

pub struct Sitting {
    pub(super) game: Game,
    pub(super) screen: Screen,
    pub(super) now: Duration,
}

impl Sitting {
    pub fn new(game: Game, has_colour: bool) -> Self {
        Self { screen: Screen::new(&game, has_colour), game, now: Duration::ZERO }
    }

    /// The lines to print on leaving. Moves stand on lines of their own, for `check` to read.
    pub fn summary(&self) -> Vec<String> {
        self.game.summary(self.now)
    }
}

impl terminal::Game for Sitting {
    fn tick(&mut self, now: Duration) {
        self.now = now;
        self.game.tick(now);
    }

    fn draw(&mut self, frame: &mut Frame) -> bool {
        self.screen.draw(&self.game, self.now, frame.buffer_mut());
        self.screen.shows_the_game()
    }

    fn quiet_for(&self) -> Option<Duration> {
        self.game.quiet_for(self.now)
    }

    fn handle(&mut self, event: Event, now: Duration) -> ControlFlow<()> {
        let commands = match event {
            Event::Key(key) => keys::read(&self.game, key),
            Event::Click(place) => self.screen.target_at(place).into_iter().collect(),
            Event::Paste(text) => self.game.read_paste(&text),
        };
        for command in commands {
            match command {
                (_, Input::Quit) => return ControlFlow::Break(()),
                _ if self.screen.shows_the_game() => self.game.apply(command, now),
                // Nobody can play blind.
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }
}
