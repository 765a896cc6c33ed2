//! What the players have in front of them: the game, a cursor, a line to type on and a message.

use std::time::Duration;

use super::game::{Game, Refusal};
use crate::pente::notation::Notation;
use crate::pente::rules::Point;
use crate::text::quoted;

const TYPING_LIMIT: usize = 12;

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the cursor right and up.
    Step(i32, i32),
    Click(Point),
    Type(char),
    Erase,
    /// Carries out what was typed, or plays at the cursor.
    Enter,
    /// Clears what was typed, or leaves.
    Escape,
    Undo,
    Quit,
}

pub struct Sitting {
    pub game: Game,
    pub cursor: Point,
    pub typed: String,
    pub message: String,
    pub has_quit: bool,
}

impl Sitting {
    pub fn new(allowance: Option<Duration>, tournament: bool) -> Self {
        Self {
            game: Game::new(allowance, tournament),
            cursor: Point::CENTRE,
            typed: String::new(),
            message: String::new(),
            has_quit: false,
        }
    }

    /// How long the screen stays right if nobody acts: until the running clock's next second.
    pub fn next_change(&self) -> Option<Duration> {
        let running = self.game.finish().is_none().then(|| self.game.position().to_move())?;
        Some(match self.game.remaining(running)?.subsec_nanos() {
            0 => Duration::from_secs(1),
            nanoseconds => Duration::from_nanos(nanoseconds.into()),
        })
    }

    pub fn act(&mut self, action: Action, now: Duration) {
        self.game.advance(now);
        self.message.clear();
        let (is_blank, is_over) = (self.typed.is_empty(), self.game.finish().is_some());
        match action {
            Action::Step(right, up) => {
                self.cursor = self.cursor.shifted(right, up).unwrap_or(self.cursor)
            }
            Action::Click(point) => self.play(point),
            // U is no column, but Q is one for as long as the game lasts.
            Action::Type('u' | 'U') if is_blank => self.attempt("Cannot undo", Game::undo),
            Action::Type('q' | 'Q') if is_blank && is_over => self.has_quit = true,
            Action::Type(' ') | Action::Enter => self.enter(),
            Action::Type(character) => {
                if character.is_ascii_graphic() && self.typed.len() < TYPING_LIMIT {
                    self.typed.push(character.to_ascii_uppercase());
                }
            }
            Action::Erase => drop(self.typed.pop()),
            Action::Escape if !is_blank => self.typed.clear(),
            Action::Escape | Action::Quit => self.has_quit = true,
            Action::Undo => self.attempt("Cannot undo", Game::undo),
        }
    }

    fn enter(&mut self) {
        match std::mem::take(&mut self.typed).as_str() {
            "" => self.play(self.cursor),
            "Q" | "QUIT" | "EXIT" => self.has_quit = true,
            "RESIGN" => self.attempt("Cannot resign", Game::resign),
            word => match Notation::Algebraic.read(word) {
                Ok(point) => self.play(point),
                Err(error) => self.message = format!("{}: {error}", quoted(word)),
            },
        }
    }

    fn play(&mut self, point: Point) {
        self.cursor = point;
        self.typed.clear();
        self.attempt(&point.to_string(), |game| game.play(point));
    }

    fn attempt(&mut self, subject: &str, change: impl FnOnce(&mut Game) -> Result<(), Refusal>) {
        if let Err(refusal) = change(&mut self.game) {
            self.message = format!("{subject}: {refusal}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(keys: &str) -> Sitting {
        let mut sitting = Sitting::new(None, true);
        keys.chars().for_each(|key| sitting.act(Action::Type(key), Duration::ZERO));
        sitting
    }

    #[test]
    fn q_is_a_column_until_it_is_entered_alone() {
        let sitting = after("k10 q5 ");
        assert_eq!((sitting.game.moves().len(), sitting.has_quit), (2, false));
        assert!(after("k10 q ").has_quit && after("k10 quit ").has_quit);
        assert!(after("k10 resign q").has_quit);
    }

    #[test]
    fn a_refused_move_says_why() {
        assert!(after("a1 ").message.contains("centre"));
        assert!(after("k10 i9 ").message.contains("no column I"));
        assert!(after("k10 l9 m12 ").message.contains("tournament rule"));
    }

    #[test]
    fn the_cursor_stops_at_the_edge() {
        let mut sitting = after("");
        (0..30).for_each(|_| sitting.act(Action::Step(1, 0), Duration::ZERO));
        assert_eq!(sitting.cursor.to_string(), "T10");
    }

    #[test]
    fn only_a_running_clock_needs_waking_for() {
        assert_eq!(after("k10 ").next_change(), None);
        let mut sitting = Sitting::new(Some(Duration::from_secs(2)), false);
        sitting.game.advance(Duration::from_millis(300));
        assert_eq!(sitting.next_change(), Some(Duration::from_millis(700)));
        sitting.game.advance(Duration::from_secs(2));
        assert_eq!(sitting.next_change(), None);
    }
}
