//! The app as the terminal's loop runs it: keys in, pictures out, and the record kept saved.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use super::app::{Action, App};
use super::save_file::SaveFile;
use super::screen;
use pentalpha::io::terminal::{self, Event};

pub struct Session {
    pub app: App,
    file: Option<SaveFile>,
    /// The record when it was last saved.
    saved: String,
    area: Rect,
}

impl Session {
    pub fn new(app: App, file: Option<SaveFile>) -> Self {
        Self { saved: app.game.record(), app, file, area: Rect::ZERO }
    }

    /// Saves the game once the player has left it.
    pub fn save_last(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), |file| file.save_last(&self.app.game))
    }

    fn save(&mut self) -> io::Result<()> {
        self.saved = self.app.game.record();
        self.file.as_mut().map_or(Ok(()), |file| file.save(&self.app.game))
    }
}

impl terminal::Game for Session {
    fn tick(&mut self, now: Duration) {
        self.app.tick(now);
        if self.app.game.record() != self.saved
            && let Err(error) = self.save()
        {
            self.app.message = error.to_string();
        }
    }

    fn draw(&mut self, frame: &mut Frame) -> bool {
        self.area = frame.area();
        screen::draw(frame, &self.app, terminal::wants_colour());
        screen::fits(self.area)
    }

    fn quiet_for(&self) -> Option<Duration> {
        self.app.next_change()
    }

    fn handle(&mut self, event: Event, now: Duration) -> ControlFlow<()> {
        let action = match event {
            Event::Key(key) => key_action(&key),
            Event::Click(place) => screen::point_at(self.area, place.x, place.y).map(Action::Click),
            Event::Paste(text) => Some(Action::Paste(text)),
        };
        // Nobody can play blind.
        let is_possible =
            |it: &Action| screen::fits(self.area) || matches!(it, Action::Quit | Action::Escape);
        if let Some(action) = action.filter(is_possible) {
            self.app.act(action, now);
        }
        if self.app.has_quit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

fn key_action(key: &KeyEvent) -> Option<Action> {
    Some(match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c' | 'd' | 'q'), true) => Action::Quit,
        (KeyCode::Char('z'), true) => Action::Undo,
        // In raw mode a pasted line feed arrives as Ctrl-J, and some backspace keys as Ctrl-H.
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Action::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Action::Erase,
        (KeyCode::Char(character), false) => Action::Type(character),
        (KeyCode::Esc, _) => Action::Escape,
        (KeyCode::Left, _) => Action::Step(-1, 0),
        (KeyCode::Right, _) => Action::Step(1, 0),
        (KeyCode::Up, _) => Action::Step(0, 1),
        (KeyCode::Down, _) => Action::Step(0, -1),
        _ => return None,
    })
}
