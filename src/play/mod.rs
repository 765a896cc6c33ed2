//! The game. Its state knows no terminal and no clock: it is told each input, and the time.

mod aliases;
mod attempt;
mod clock;
mod duel;
mod keys;
mod notice;
mod record;
mod screen;
mod seat;
mod solo;
mod standings;
#[cfg(test)]
mod tests;
mod typing;

use std::time::Duration;

pub use duel::Duel;
pub use screen::Screen;
pub use solo::Solo;

use crate::board::Point;

/// What a player asks for, by whichever key or click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// One character of a point's name.
    Type(char),
    /// Ends a name that a longer one begins with.
    Separate,
    Click(Point),
    NextPoint,
    PreviousPoint,
    Enter,
    /// Drops a half-made move.
    Cancel,
    /// Takes back the last character, pick or move.
    Erase,
    Undo,
    Redo,
    Restart,
    Hint,
    ShowRest,
    Coach,
    BackToFatal,
    Quit,
}

/// An input and the board that it is for: 0, or 1 for the right-hand board of a match.
pub type Order = (usize, Input);

/// What the players agreed on, beyond the puzzle.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    /// The countdown of each attempt or round.
    pub limit: Option<Duration>,
    pub players: Vec<String>,
    /// What to tell the players before the first move.
    pub notes: Vec<String>,
}

/// Where an attempt or a round stands.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Ready,
    Playing(clock::Stopwatch),
    Over,
}

/// One sitting, from the first move to leaving. Times are measured from its start.
pub enum Game {
    Solo(Box<Solo>),
    Duel(Box<Duel>),
}

impl Game {
    pub fn obey(&mut self, (side, input): Order, now: Duration) {
        // An input that comes too late belongs to nobody.
        if self.tick(now) {
            return;
        }
        match self {
            Self::Solo(solo) => solo.obey(input, now),
            Self::Duel(duel) => duel.obey(side, input, now),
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
        self.stopwatch()?.until_next_second(now)
    }

    /// The lines to print on leaving. Moves stand on lines of their own, for `check` to read.
    pub fn summary(&self, now: Duration) -> Vec<String> {
        match self {
            Self::Solo(solo) => solo.summary(now),
            Self::Duel(duel) => duel.summary(),
        }
    }

    /// Whether the last attempt or round has been played.
    fn is_finished(&self) -> bool {
        match self {
            Self::Solo(solo) => solo.is_finished(),
            Self::Duel(duel) => duel.is_finished(),
        }
    }

    fn seats(&self) -> &[seat::Seat] {
        match self {
            Self::Solo(solo) => std::slice::from_ref(&solo.seat),
            Self::Duel(duel) => &duel.seats,
        }
    }

    fn stopwatch(&self) -> Option<clock::Stopwatch> {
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
