//! How an attempt ended, and the help that it had.

use std::time::Duration;

use crate::explain::words::placed;
use crate::io::clock::time_taken;
use crate::rules::{Move, Puzzle};
use crate::text::plural;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub coach: bool,
    pub hints: usize,
    pub returns_to_fatal: usize,
    pub moves_shown: usize,
}

impl Help {
    pub fn was_used(self) -> bool {
        self != Self::default()
    }

    fn text(self) -> String {
        let counted = [
            (self.hints, "hint", ""),
            (self.returns_to_fatal, "return", " to the fatal move"),
            (self.moves_shown, "move", " shown"),
        ];
        let counted = counted.into_iter().filter(|(count, ..)| *count > 0);
        let counted = counted.map(|(count, noun, rest)| plural(count, noun) + rest);
        let used: Vec<_> =
            self.coach.then(|| "the coach".into()).into_iter().chain(counted).collect();
        if used.is_empty() { "No help used.".into() } else { format!("Help: {}.", used.join(", ")) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    /// The program played the last moves, so it is nobody's solve.
    Shown,
    OutOfTime,
    GivenUp,
    /// The player left during the attempt.
    Unfinished,
}

impl Ending {
    pub fn fills_the_board(self) -> bool {
        matches!(self, Self::Solved | Self::Shown)
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    pub player: usize,
    /// Which of the player's attempts, from 1.
    pub number: usize,
    pub ending: Ending,
    pub time: Duration,
    pub moves: Vec<Move>,
    pub help: Help,
}

impl Record {
    /// The result in words, and then any moves on a line of their own. `out_of` is the number of
    /// attempts that each player has, where that is fixed.
    pub fn lines(&self, puzzle: &Puzzle, out_of: Option<usize>) -> Vec<String> {
        let time = time_taken(self.time);
        let attempt = match out_of {
            Some(all) => format!("on attempt {} of {all}", self.number),
            None if self.ending.fills_the_board() => {
                format!("in {}", plural(self.number, "attempt"))
            }
            None => format!("on attempt {}", self.number),
        };
        let placed = placed(puzzle, &self.moves);
        let result = match self.ending {
            Ending::Solved => format!("Solved in {time}, {attempt}"),
            Ending::Shown => format!("Solved for you after {time}, {attempt}"),
            Ending::OutOfTime => format!("Time is up {attempt}, with {placed}"),
            Ending::GivenUp => format!("Given up after {time}, {attempt}, with {placed}"),
            Ending::Unfinished => format!("Left after {time}, {attempt}, with {placed}"),
        };
        let moves = (!self.moves.is_empty()).then(|| puzzle.board().moves_text(&self.moves));
        [format!("{result}. {}", self.help.text())].into_iter().chain(moves).collect()
    }
}
