//! The help that a player can ask for. Each kind is counted for the result.

use super::Seat;
use crate::analysis::Hint;
use crate::notation::words;
use crate::play::notice::{Tone, no_solution};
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

    pub(super) fn give_hint(&mut self) {
        let (hint, attempt) = (self.attempt.advice(), &self.attempt);
        let text = match hint {
            Hint::Play(_) => {
                let advice = words::advice(attempt.puzzle(), attempt.played(), hint);
                // The third line lists every losing landing, which is more than one step of help.
                format!("Hint: {}", advice.lines().take(2).collect::<Vec<_>>().join(" "))
            }
            Hint::TakeBack { fatal, instead } => format!(
                "Hint: {} Take back {} and play {} instead.",
                self.loss(fatal),
                plural(attempt.played().len() + 1 - fatal, "move"),
                self.text(instead),
            ),
            Hint::Solved => return,
            Hint::Impossible => return self.tell_no_solution(),
        };
        self.drop_pick();
        self.help.hints += usize::from(self.hint.replace(hint).is_none());
        self.tell(Tone::Plain, text);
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
