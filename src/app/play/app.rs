//! One game or a set of challenges, with the screen, as the terminal's loop runs them.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use ratatui::Frame;
use ratatui::buffer::Buffer;

use super::command::Input;
use super::game::Game;
use super::keys;
use super::screen::Screen;
use super::setup::{Setup, Unplayable};
use crate::app::challenge::Challenge;
use crate::io::terminal::{self, Event};

pub struct App {
    /// Those that have been shown, each with its own time, which runs only while it is.
    games: BTreeMap<usize, (Game, Duration)>,
    current: usize,
    course: Option<(Setup, Vec<Challenge>)>,
    pub(super) screen: Screen,
    shows_rules: bool,
    last_look: Duration,
}

impl App {
    pub fn new(game: Game, has_colour: bool) -> Self {
        Self {
            screen: Screen::new(&game, has_colour),
            games: [(0, (game, Duration::ZERO))].into(),
            current: 0,
            course: None,
            shows_rules: false,
            last_look: Duration::ZERO,
        }
    }

    /// One game for each of the challenges, which must share a board and not be empty.
    pub fn of_challenges(
        setup: Setup,
        set: Vec<Challenge>,
        has_colour: bool,
    ) -> Result<Self, Unplayable> {
        let first = Self::new(setup.challenge(&set, 0)?, has_colour);
        Ok(Self { course: Some((setup, set)), ..first })
    }

    pub(super) fn game(&self) -> &Game {
        &self.games[&self.current].0
    }

    /// Goes so many challenges on or back, and round at the ends.
    fn step(&mut self, by: isize) {
        let Some((setup, set)) = &self.course else { return };
        let next = (self.current as isize + by).rem_euclid(set.len() as isize) as usize;
        if let Ok(game) = setup.challenge(set, next) {
            self.games.entry(next).or_insert((game, Duration::ZERO));
            self.current = next;
        }
    }

    /// The lines to print on leaving. Moves stand on lines of their own, for `check` to read.
    pub fn summary(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (game, now) in self.games.values() {
            let results = game.summary(*now);
            match &game.settings().challenge {
                Some(_) if !game.is_begun() => continue,
                Some(challenge) => {
                    lines.push(format!("{}: {}", challenge.title, challenge.options))
                }
                None => {}
            }
            lines.extend(results);
        }
        if let Some((_, set)) = &self.course {
            let solved = self.games.values().filter(|(game, _)| game.is_won()).count();
            lines.push(format!("Challenges solved: {solved} of {}.", set.len()));
        }
        lines
    }

    pub(super) fn draw_on(&mut self, buffer: &mut Buffer) {
        let (game, now) = &self.games[&self.current];
        self.screen.draw(game, *now, self.shows_rules, buffer);
    }

    /// The game that is shown, and its time.
    fn at(&mut self, now: Duration) -> (&mut Game, Duration) {
        let (game, time) = self.games.get_mut(&self.current).expect("`step` has made it");
        *time += now.saturating_sub(std::mem::replace(&mut self.last_look, now));
        (game, *time)
    }
}

impl terminal::Game for App {
    fn tick(&mut self, now: Duration) {
        let (game, time) = self.at(now);
        game.tick(time);
    }

    fn draw(&mut self, frame: &mut Frame) -> bool {
        self.draw_on(frame.buffer_mut());
        self.screen.shows_the_game()
    }

    fn quiet_for(&self) -> Option<Duration> {
        let (game, now) = &self.games[&self.current];
        game.quiet_for(*now)
    }

    fn handle(&mut self, event: Event, now: Duration) -> ControlFlow<()> {
        let time = self.at(now).1;
        let hid_rules = std::mem::take(&mut self.shows_rules);
        let commands = match event {
            Event::Key(key) => keys::read(self.game(), key),
            Event::Click(_) if hid_rules => Vec::new(),
            Event::Click(place) => self.screen.target_at(place).into_iter().collect(),
            Event::Paste(text) => self.at(now).0.read_paste(&text),
        };
        for command in commands {
            match command.1 {
                Input::Quit => return ControlFlow::Break(()),
                // Nobody can play blind.
                _ if !self.screen.shows_the_game() => {}
                Input::Rules | Input::Enter | Input::Cancel if hid_rules => {}
                Input::Rules => self.shows_rules = true,
                Input::Enter if self.game().leads_on() => self.step(1),
                Input::NextChallenge => self.step(1),
                Input::PreviousChallenge => self.step(-1),
                _ => self.at(now).0.apply(command, time),
            }
        }
        ControlFlow::Continue(())
    }
}
