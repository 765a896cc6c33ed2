//! What the players have in front of them: the game, a cursor, a line to type on and a message.

use std::time::Duration;

use super::game::{Finish, Game, Refusal};
use super::thinker::{Thinker, Waker};
use crate::notation::Notation;
use crate::referee::read_line;
use crate::rules::{Point, Side};
use crate::search::{Level, Player};
use pentalpha::io::clock::until_next_second;
use pentalpha::text::quoted;

/// On a clock, a search takes at most one part in so many of the time that is left.
const MOVES_IN_HAND: u32 = 20;
const TYPING_LIMIT: usize = 12;

/// Something that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the cursor right and up.
    Step(i32, i32),
    Click(Point),
    Type(char),
    Paste(String),
    Erase,
    /// Carries out what was typed, or plays at the cursor.
    Enter,
    /// Clears what was typed, or leaves.
    Escape,
    Undo,
    Quit,
}

pub struct App {
    pub game: Game,
    pub cursor: Point,
    pub typed: String,
    pub message: String,
    pub has_quit: bool,
    /// The side that the `player` has, unless two people play.
    pub computer: Option<Side>,
    pub player: Player,
    /// The search for the computer's move, or on a person's turn for a hint.
    thinker: Option<Thinker>,
    wake: Waker,
}

impl App {
    pub fn new(game: Game, computer: Option<Side>, player: Player, wake: Waker) -> Self {
        let cursor = game.moves().last().copied().unwrap_or(Point::CENTRE);
        Self {
            game,
            cursor,
            typed: String::new(),
            message: String::new(),
            has_quit: false,
            computer,
            player,
            thinker: None,
            wake,
        }
    }

    #[cfg(test)]
    pub fn for_two(allowance: Option<Duration>) -> Self {
        let player = Player { level: Level(1), seed: 0 };
        Self::new(
            Game::new(crate::rules::Position::start(true), allowance),
            None,
            player,
            std::sync::Arc::new(|| ()),
        )
    }

    fn running(&self) -> Option<Side> {
        self.game.finish().is_none().then(|| self.game.position().to_move())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer.is_some() && self.computer == self.running()
    }

    /// How long the screen stays right if nobody acts: until the running clock's next second.
    pub fn next_change(&self) -> Option<Duration> {
        self.game.remaining(self.running()?).map(until_next_second)
    }

    /// Runs the clocks, takes what a search has found, and starts one if the computer is to move.
    pub fn tick(&mut self, now: Duration) {
        self.game.advance(now);
        self.thinker
            .take_if(|it| self.game.finish().is_some() || it.position != *self.game.position());
        if let Some(point) = self.thinker.as_ref().and_then(Thinker::answer) {
            self.thinker = None;
            if self.is_computers_turn() {
                self.message = format!("The computer played {point}.");
                self.attempt("The computer", |game| game.play(point));
            } else {
                (self.cursor, self.message) = (point, format!("Hint: {point}. Enter plays it."));
            }
        }
        if self.is_computers_turn() {
            self.think(self.player);
        }
    }

    fn think(&mut self, player: Player) {
        let share =
            self.game.remaining(self.game.position().to_move()).map(|it| it / MOVES_IN_HAND);
        let time = share.map_or(Player::TIME, |share| share.min(Player::TIME));
        self.thinker
            .get_or_insert_with(|| Thinker::start(player, self.game.position(), time, &self.wake));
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
            Action::Paste(text) => {
                if let Err(cause) = self.paste(&text) {
                    self.message = format!("Nothing was pasted: {cause}");
                }
            }
            Action::Type('?') if is_over || self.is_computers_turn() => {}
            Action::Type('?') => {
                self.message = "Looking for a hint...".into();
                self.think(Player { level: Level::TOP, ..self.player });
            }
            // U is no column, but Q is one for as long as the game lasts.
            Action::Type('u' | 'U') if is_blank => self.undo(),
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
            Action::Undo => self.undo(),
        }
    }

    fn enter(&mut self) {
        match std::mem::take(&mut self.typed).as_str() {
            "" => self.play(self.cursor),
            "Q" | "QUIT" | "EXIT" => self.has_quit = true,
            "RESIGN" => {
                let side =
                    self.computer.map_or(self.game.position().to_move(), |computer| !computer);
                self.attempt("Cannot resign", |game| game.resign(side));
            }
            word => match Notation::Algebraic.read(word) {
                Ok(point) => self.play(point),
                Err(error) => self.message = format!("{}: {error}", quoted(word)),
            },
        }
    }

    fn play(&mut self, point: Point) {
        self.cursor = point;
        self.typed.clear();
        let must_wait = self.is_computers_turn();
        self.attempt(&point.to_string(), |game| {
            if must_wait { Err(Refusal::Waiting) } else { game.play(point) }
        });
    }

    /// Plays every move of a list, for both sides in turn, or none.
    fn paste(&mut self, text: &str) -> Result<(), String> {
        if self.is_computers_turn() {
            return Err(Refusal::Waiting.to_string());
        }
        let text = format!("{} {}", self.game.move_names().join(" "), text.replace('\r', "\n"));
        let line = read_line(&text, self.game.start(), Notation::Algebraic)?;
        let (mut game, mut cursor) = (self.game.clone(), self.cursor);
        for &point in line.iter().skip(game.moves().len()) {
            game.play(point).map_err(|refusal| format!("{point}: {refusal}"))?;
            cursor = point;
        }
        (self.game, self.cursor) = (game, cursor);
        self.typed.clear();
        Ok(())
    }

    /// Against the computer, its reply is taken back too.
    fn undo(&mut self) {
        let had_resigned = matches!(self.game.finish(), Some(Finish::Resigned(_)));
        let computer = self.computer.filter(|_| !had_resigned);
        self.attempt("Cannot undo", |game| {
            let mut earlier = game.clone();
            earlier.undo()?;
            if computer == Some(earlier.position().to_move()) {
                earlier.undo()?;
            }
            *game = earlier;
            Ok(())
        });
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

    fn after(keys: &str) -> App {
        let mut app = App::for_two(None);
        keys.chars().for_each(|key| app.act(Action::Type(key), Duration::ZERO));
        app
    }

    #[test]
    fn q_is_a_column_until_it_is_entered_alone() {
        let app = after("k10 q5 ");
        assert_eq!((app.game.moves().len(), app.has_quit), (2, false));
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
        let mut app = after("");
        (0..30).for_each(|_| app.act(Action::Step(1, 0), Duration::ZERO));
        assert_eq!(app.cursor.to_string(), "T10");
    }

    #[test]
    fn only_a_running_clock_needs_waking_for() {
        assert_eq!(after("k10 ").next_change(), None);
        let mut app = App::for_two(Some(Duration::from_secs(2)));
        app.game.advance(Duration::from_millis(300));
        assert_eq!(app.next_change(), Some(Duration::from_millis(700)));
        app.game.advance(Duration::from_secs(2));
        assert_eq!(app.next_change(), None);
    }
}
