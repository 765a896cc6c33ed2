//! A game in progress: its moves, its clocks and its record.

use std::fmt;
use std::time::Duration;

use crate::notation::Notation;
use crate::pgn::{plain_moves, tag_line, time_control};
use crate::record::{Score, start};
use crate::rules::{Ending, Point, Position, Side, Violation};
use pentalpha::text::printable;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Board(Ending),
    OutOfTime(Side),
    Resigned(Side),
}

impl fmt::Display for Finish {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Board(ending) => ending.fmt(out),
            Self::OutOfTime(side) => write!(out, "{} wins: {side} forfeits on time", !side),
            Self::Resigned(side) => write!(out, "{} wins: {side} resigns", !side),
        }
    }
}

/// Why the game did not do as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Rule(#[from] Violation),
    #[error("the game is over")]
    Over,
    #[error("a loss on time cannot be taken back")]
    Forfeited,
    #[error("there is no move to take back")]
    NoMoves,
    #[error("it is the computer's turn")]
    Waiting,
}

#[derive(Clone)]
pub struct Game {
    /// What its record says besides the game itself, such as who played.
    pub tags: Vec<(&'static str, String)>,
    /// Each player's time for the whole game.
    allowance: Option<Duration>,
    position: Position,
    /// The position before each move.
    history: Vec<Position>,
    moves: Vec<Point>,
    used: [Duration; 2],
    /// The time up to which the clocks are charged.
    charged_to: Duration,
    finish: Option<Finish>,
}

impl Game {
    /// A game whose first clock runs from time zero.
    pub fn new(start: Position, allowance: Option<Duration>) -> Self {
        Self {
            tags: Vec::new(),
            allowance,
            finish: start.ending().map(Finish::Board),
            position: start,
            history: Vec::new(),
            moves: Vec::new(),
            used: [Duration::ZERO; 2],
            charged_to: Duration::ZERO,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn start(&self) -> &Position {
        self.history.first().unwrap_or(&self.position)
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// A side's time left, in a game with clocks.
    pub fn remaining(&self, side: Side) -> Option<Duration> {
        Some(self.allowance?.saturating_sub(self.used[side as usize]))
    }

    /// Runs the clock of the side to move up to `now`.
    pub fn advance(&mut self, now: Duration) {
        let (side, spent) = (self.position.to_move(), now.saturating_sub(self.charged_to));
        self.charged_to += spent;
        if self.finish.is_none() {
            self.used[side as usize] += spent;
            if self.remaining(side) == Some(Duration::ZERO) {
                self.finish = Some(Finish::OutOfTime(side));
            }
        }
    }

    pub fn play(&mut self, point: Point) -> Result<(), Refusal> {
        self.refuse_if_over()?;
        let before = self.position.clone();
        self.position.play(point)?;
        self.history.push(before);
        self.moves.push(point);
        self.finish = self.position.ending().map(Finish::Board);
        Ok(())
    }

    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.refuse_if_over()?;
        self.finish = Some(Finish::Resigned(side));
        Ok(())
    }

    fn refuse_if_over(&self) -> Result<(), Refusal> {
        if self.finish.is_some() { Err(Refusal::Over) } else { Ok(()) }
    }

    /// Takes back a resignation or the last move. Time that was spent stays spent.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        match self.finish {
            Some(Finish::OutOfTime(_)) => return Err(Refusal::Forfeited),
            Some(Finish::Resigned(_)) => {}
            _ => {
                self.position = self.history.pop().ok_or(Refusal::NoMoves)?;
                self.moves.pop();
            }
        }
        self.finish = None;
        Ok(())
    }

    pub fn move_names(&self) -> Vec<String> {
        Notation::Algebraic.name_line(self.start(), &self.moves)
    }

    /// The result for a table's cell, where a spreadsheet would make a date of `1-0`.
    pub fn result_in_words(&self) -> &'static str {
        match self.result().0 {
            Score::Win(side) => side.name(),
            Score::Draw => "draw",
            Score::Unknown => "",
        }
    }

    fn result(&self) -> (Score, &'static str) {
        match self.finish {
            Some(Finish::Board(ending)) => {
                (ending.winner().map_or(Score::Draw, Score::Win), "normal")
            }
            Some(Finish::OutOfTime(side)) => (Score::Win(!side), "time forfeit"),
            Some(Finish::Resigned(side)) => (Score::Win(!side), "resignation"),
            None => (Score::Unknown, "abandoned"),
        }
    }

    /// The game so far as a tagged record.
    pub fn record(&self) -> String {
        let (score, termination) = self.result();
        let rated = if self.position.is_tournament() { "Y" } else { "N" };
        let clock = self.allowance.map_or("-".into(), time_control);
        let mut tags = vec![("Game", "Pente".into())];
        tags.extend(self.tags.clone());
        tags.extend(start::written(self.start()).map(|position| (start::TAG, position)));
        tags.extend([
            ("TimeControl", clock),
            ("Rated", rated.into()),
            ("Result", score.to_string()),
            ("Termination", termination.into()),
        ]);
        let tags = tags.iter().map(|(name, value)| tag_line(name, &printable(value)));
        format!("{}\n{}", tags.collect::<String>(), plain_moves(&self.moves, score))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play_at(game: &mut Game, seconds: u64, name: &str) -> Result<(), Refusal> {
        game.advance(Duration::from_secs(seconds));
        game.play(Notation::Algebraic.read(name).unwrap())
    }

    fn seconds_left(game: &Game) -> [u64; 2] {
        Side::BOTH.map(|side| game.remaining(side).unwrap().as_secs())
    }

    #[test]
    fn only_the_side_to_move_is_charged_and_a_late_move_forfeits() {
        let mut game = Game::new(Position::start(false), Some(Duration::from_secs(60)));
        play_at(&mut game, 10, "K10").unwrap();
        assert_eq!(play_at(&mut game, 12, "K10"), Err(Violation::Occupied(Side::White).into()));
        play_at(&mut game, 15, "L10").unwrap();
        assert_eq!(seconds_left(&game), [50, 55]);
        assert_eq!(play_at(&mut game, 65, "M10"), Err(Refusal::Over));
        assert_eq!(game.finish(), Some(Finish::OutOfTime(Side::White)));
        assert_eq!(game.undo(), Err(Refusal::Forfeited));
        assert!(game.record().ends_with("[Termination \"time forfeit\"]\n\n1. K10 L10 0-1\n"));
    }

    #[test]
    fn undo_restores_captured_stones_but_no_time() {
        let mut game = Game::new(Position::start(false), Some(Duration::from_secs(60)));
        assert_eq!(game.undo(), Err(Refusal::NoMoves));
        for (second, name) in (1..).zip(["K10", "L10", "A1", "M10"]) {
            play_at(&mut game, second, name).unwrap();
        }
        let before = game.position().clone();
        play_at(&mut game, 10, "N10").unwrap();
        assert_eq!(game.position().board().pairs(Side::White), 1);
        game.undo().unwrap();
        assert_eq!((game.position(), seconds_left(&game)), (&before, [52, 58]));
    }

    #[test]
    fn the_clocks_stand_while_the_game_is_over() {
        let mut game = Game::new(Position::start(false), Some(Duration::from_secs(60)));
        play_at(&mut game, 1, "K10").unwrap();
        game.resign(Side::Black).unwrap();
        game.advance(Duration::from_secs(1000));
        assert_eq!(game.finish(), Some(Finish::Resigned(Side::Black)));
        game.undo().unwrap();
        play_at(&mut game, 1002, "L10").unwrap();
        assert_eq!((game.moves().len(), seconds_left(&game)), (2, [59, 58]));
    }
}
