//! The moves on one board, with undo and redo.

use crate::board::{Board, Point, PointSet};
use crate::explain::broken_rule;
use crate::rules::{Breach, Move, Position, Puzzle, Step};
use crate::stats::{Hint, hint};

#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    /// Every move on the board, beginning with those that the puzzle fixes.
    played: Vec<Move>,
    /// The moves that redo would play, the next one last.
    undone: Vec<Move>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { played: puzzle.options().after.clone(), puzzle, undone: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn board(&self) -> &Board {
        self.puzzle.board()
    }

    pub fn played(&self) -> &[Move] {
        &self.played
    }

    pub fn position(&self) -> Position {
        self.puzzle.opening().after(&self.played)
    }

    /// Whether the player has made a move, even one since taken back.
    pub fn is_begun(&self) -> bool {
        self.played.len() + self.undone.len() > self.puzzle.options().after.len()
    }

    pub fn is_solved(&self) -> bool {
        self.played.len() == self.puzzle.length()
    }

    pub fn is_stuck(&self) -> bool {
        !self.is_solved() && self.starts().is_empty()
    }

    /// The points that a legal move starts from.
    pub fn starts(&self) -> PointSet {
        self.puzzle.legal_moves(self.position()).map(|legal| legal.from).collect()
    }

    pub fn landings(&self, from: Point) -> PointSet {
        self.puzzle.landings_from(self.position(), from)
    }

    pub fn winning_moves(&self) -> Vec<Move> {
        self.puzzle.winning_moves(self.position()).collect()
    }

    /// Never advises taking back a move that the puzzle fixes.
    pub fn advice(&self) -> Hint {
        if self.puzzle.is_solvable() { hint(&self.puzzle, &self.played) } else { Hint::Impossible }
    }

    /// How the move would break the rules, if it would.
    pub fn breach(&self, next: Move) -> Option<Breach> {
        let step = Step::Move(next);
        let rule = self.puzzle.admit(self.position(), step).err()?;
        Some(Breach { number: self.played.len() + 1, step, rule })
    }

    /// An illegal move changes nothing.
    pub fn play(&mut self, next: Move) -> Result<(), Breach> {
        self.breach(next).map_or(Ok(()), Err)?;
        if self.undone.pop() != Some(next) {
            self.undone.clear();
        }
        self.played.push(next);
        Ok(())
    }

    /// The moves of the text, if all are legal from here. It may repeat those on the board first.
    pub fn continuation(&self, text: &str) -> Result<Vec<Move>, String> {
        let moves = self.board().parse_moves(text).map_err(|error| error.to_string())?;
        let moves = moves.strip_prefix(self.played()).unwrap_or(&moves);
        let mut trial = self.clone();
        for &next in moves {
            trial.play(next).map_err(|breach| self.refusal(next, breach))?;
        }
        if moves.is_empty() { Err("it holds no new move".into()) } else { Ok(moves.to_vec()) }
    }

    pub fn refusal(&self, next: Move, breach: Breach) -> String {
        format!(
            "{} is illegal, {}",
            self.board().move_text(next),
            broken_rule(&self.puzzle, breach)
        )
    }

    pub fn undo(&mut self) -> Option<Move> {
        let is_own = self.played.len() > self.puzzle.options().after.len();
        self.played.pop_if(|_| is_own).inspect(|&last| self.undone.push(last))
    }

    pub fn redo(&mut self) -> Option<Move> {
        self.undone.pop().inspect(|&next| self.played.push(next))
    }

    /// Takes back the fatal move and all after it, and gives that move.
    pub fn undo_through_fatal(&mut self) -> Option<Move> {
        let Hint::TakeBack { fatal, .. } = self.advice() else { return None };
        (fatal..=self.played.len()).filter_map(|_| self.undo()).last()
    }

    /// Plays winning moves to the end, and gives their number.
    pub fn finish(&mut self) -> usize {
        let before = self.played.len();
        while let Hint::Play(next) = self.advice() {
            self.played.push(next);
            self.undone.clear();
        }
        self.played.len() - before
    }
}
