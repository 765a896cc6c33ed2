//! The help that a player can ask for. Each kind is counted for the result.

use super::Seat;
use crate::app::play::notice::{Tone, no_solution};
use crate::explain::advice::{advice, trick};
use crate::rules::Move;
use crate::stats::Hint;
use crate::text::plural;

impl Seat {
    /// Whether the player knows that a move lost the attempt, and so may go back to it.
    pub fn knows_of_fatal_move(&self) -> bool {
        let knows = self.coach || self.hint.is_some() || self.attempt.is_stuck();
        knows && matches!(self.attempt.advice(), Hint::TakeBack { .. })
    }

    pub(super) fn loss(&self, fatal: usize) -> String {
        let text = self.text(self.attempt.played()[fatal - 1]);
        format!("this attempt is lost. Move {fatal} ({text}) cut the empty points apart.")
    }

    /// A nudge at first, and then the move. The two count as one hint.
    pub(super) fn give_hint(&mut self) {
        let hint = self.attempt.advice();
        let (nudge, answer) = match hint {
            Hint::Play(next) => (self.nudge(next), self.answer(next)),
            Hint::TakeBack { fatal, instead } => (
                "this can no longer be won: a move has cut the empty points apart.",
                format!(
                    "{} Take back {} and play {} instead.",
                    self.loss(fatal),
                    plural(self.attempt.played().len() + 1 - fatal, "move"),
                    self.text(instead),
                ),
            ),
            Hint::Solved => return,
            Hint::Impossible => return self.tell_no_solution(),
        };
        self.drop_pick();
        if std::mem::replace(&mut self.is_nudged, true) {
            self.hint = Some(hint);
            self.tell(Tone::Plain, format!("Hint: {answer}"));
        } else {
            self.help.hints += 1;
            self.tell(Tone::Plain, format!("Nudge: {nudge} Press ? again for the move."));
        }
    }

    /// The idea behind a winning move, without the move.
    fn nudge(&self, next: Move) -> &'static str {
        let (attempt, position) = (&self.attempt, self.attempt.position());
        let (puzzle, last) = (attempt.puzzle(), attempt.played().last());
        let all_win = puzzle.legal_moves(position).count() == attempt.winning_moves().len();
        let has_trick = trick(puzzle, position, next).is_some();
        match last.is_some_and(|last| last.from == next.to) {
            true => "where did your last counter start? Try to land there.",
            _ if all_win && has_trick => "any move will do. Then land where that counter started.",
            _ if all_win => "any legal move will do here.",
            _ if !puzzle.leave().is_empty() => {
                "keep every empty point linked by jumps to one that must stay empty."
            }
            _ if has_trick => "jumps link the empty points in a chain. Cover one of its ends.",
            _ => "land where it cuts no empty point off from the others.",
        }
    }

    fn answer(&self, next: Move) -> String {
        let (attempt, puzzle) = (&self.attempt, self.attempt.puzzle());
        // The whole advice lists every losing landing, which is more than one step of help.
        let whole = advice(puzzle, attempt.played(), Hint::Play(next));
        let why = trick(puzzle, attempt.position(), next);
        let why = why.as_deref().or(whole.lines().nth(1)).unwrap_or_default();
        format!("Play {}. {why}", self.text(next))
    }

    pub(super) fn show_rest(&mut self) {
        if self.attempt.advice() == Hint::Impossible {
            return self.tell_no_solution();
        }
        self.attempt.undo_through_fatal();
        self.help.moves_shown += self.attempt.finish();
    }

    pub(super) fn switch_coach(&mut self) {
        self.coach = !self.coach;
        self.help.coach = true;
        self.report(match self.coach {
            true => "The coach is on, and marks the moves that still win.".into(),
            false => "The coach is off.".into(),
        });
    }

    pub(super) fn go_back(&mut self) {
        if !self.knows_of_fatal_move() {
            let when = "That is for when you are stuck, or the coach or a hint finds a fatal move.";
            return self.tell(Tone::Plain, when);
        }
        if let Some(fatal) = self.attempt.undo_through_fatal() {
            self.help.returns_to_fatal += 1;
            let (number, text) = (self.attempt.played().len() + 1, self.text(fatal));
            self.moved(format!("Back before move {number}: {text} was fatal. Try another move."));
        }
    }

    pub fn tell_no_solution(&mut self) {
        self.tell(Tone::Warning, no_solution(self.attempt.puzzle()));
    }
}
