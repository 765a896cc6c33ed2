//! Any of the games. Its state knows no terminal and no clock: it is told each input, and the time.

use std::time::Duration;

use super::command::{Command, Input};
use super::duel::Duel;
use super::notice::Tone;
use super::phase::{Phase, Stopwatch};
use super::record::Ending;
use super::seat::Seat;
use super::settings::Settings;
use super::solo::Solo;
use crate::io::clock::until_next_second;
use crate::rules::Puzzle;

/// All the play on one puzzle. Times are measured from its start.
pub enum Game {
    Solo(Box<Solo>),
    Duel(Box<Duel>),
}

impl Game {
    pub fn apply(&mut self, (side, input): Command, now: Duration) {
        // An input that comes too late belongs to nobody.
        if self.tick(now) {
            return;
        }
        match self {
            Self::Solo(solo) => solo.apply(input, now),
            Self::Duel(duel) => duel.apply(side, input, now),
        }
    }

    /// The moves in pasted text, for the board whose names they use. Anything else is refused whole.
    pub fn read_paste(&mut self, text: &str) -> Vec<Command> {
        let seats = match self {
            // The result stays on the screen.
            Self::Solo(solo) if matches!(solo.phase, Phase::Over) => return Vec::new(),
            Self::Duel(duel) if !matches!(duel.phase, Phase::Playing(_)) => return Vec::new(),
            Self::Solo(solo) => std::slice::from_mut(&mut solo.seat),
            Self::Duel(duel) => &mut duel.seats,
        };
        let reads = |seat: &Seat| seat.attempt.board().parse_moves(text).is_ok();
        let side = seats.iter().position(reads).unwrap_or(0);
        match seats[side].attempt.continuation(text) {
            Ok(moves) => moves.into_iter().map(|next| (side, Input::Play(next))).collect(),
            Err(why) => {
                seats[side].tell(Tone::Warning, format!("Nothing pasted was played: {why}."));
                Vec::new()
            }
        }
    }

    /// Ends the attempt or round if its time is up, and says whether it did.
    pub fn tick(&mut self, now: Duration) -> bool {
        let is_up = self.stopwatch().is_some_and(|watch| watch.is_up(now));
        match self {
            Self::Solo(solo) if is_up => solo.run_out(now),
            Self::Duel(duel) if is_up => duel.end_round(None, now),
            _ => {}
        }
        is_up
    }

    /// How long nothing changes without input; `None` is for ever.
    pub fn quiet_for(&self, now: Duration) -> Option<Duration> {
        self.stopwatch()?.left(now).map(until_next_second)
    }

    pub fn summary(&self, now: Duration) -> Vec<String> {
        match self {
            Self::Solo(solo) => solo.summary(now),
            Self::Duel(duel) => duel.summary(),
        }
    }

    pub fn settings(&self) -> &Settings {
        match self {
            Self::Solo(solo) => &solo.settings,
            Self::Duel(duel) => &duel.settings,
        }
    }

    /// With the board's own names.
    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Solo(solo) => solo.seat.attempt.puzzle(),
            Self::Duel(duel) => &duel.puzzle,
        }
    }

    pub fn is_begun(&self) -> bool {
        match self {
            Self::Solo(solo) => !solo.records.is_empty() || solo.seat.attempt.is_begun(),
            Self::Duel(duel) => !matches!(duel.phase, Phase::Ready),
        }
    }

    /// Whether some player has solved the puzzle.
    pub fn is_won(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.records.iter().any(|record| record.ending == Ending::Solved),
            Self::Duel(duel) => duel.rounds.iter().any(Option::is_some),
        }
    }

    /// Whether this challenge is done with, and another follows.
    pub fn leads_on(&self) -> bool {
        let is_done = match self {
            Self::Solo(solo) if solo.attempts.is_none() => solo.seat.attempt.is_solved(),
            _ => self.is_finished(),
        };
        is_done && self.settings().challenge.as_ref().is_some_and(|it| it.number < it.out_of)
    }

    /// Whether the last attempt or round has been played.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.is_finished(),
            Self::Duel(duel) => duel.is_finished(),
        }
    }

    pub fn seats(&self) -> &[Seat] {
        match self {
            Self::Solo(solo) => std::slice::from_ref(&solo.seat),
            Self::Duel(duel) => &duel.seats,
        }
    }

    pub fn stopwatch(&self) -> Option<Stopwatch> {
        let phase = match self {
            Self::Solo(solo) => solo.phase,
            Self::Duel(duel) => duel.phase,
        };
        match phase {
            Phase::Playing(watch) => Some(watch),
            Phase::Ready | Phase::Over => None,
        }
    }
}
