//! The review of a game in words and lines of play. Every format of `pente review` is made of these.

use super::moves_in_words;
use crate::notation::Notation;
use crate::picture::Excerpt;
use crate::referee::Replay;
use crate::rules::{Point, Position, Side};
use crate::search::{Defence, Proof, Remark, Review, positions};

/// A game and its review. A move is given as `at`, the number of moves before it.
pub struct Story<'a> {
    pub replay: &'a Replay<'a>,
    pub review: Review,
    pub notation: Notation,
    /// Whose moves are wanted.
    sides: Vec<Side>,
    /// Before each move, and after the last.
    positions: Vec<Position>,
}

/// Both sides' moves up to a win. They take the place of one move of the game and all after it.
pub struct WinningLine {
    pub winner: Side,
    pub points: Vec<Point>,
}

impl<'a> Story<'a> {
    pub fn new(
        replay: &'a Replay<'a>,
        review: Review,
        sides: Vec<Side>,
        notation: Notation,
    ) -> Self {
        let positions = positions(&replay.start, &replay.points());
        Self { replay, review, notation, sides, positions }
    }

    /// The moves of the sides that are wanted.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        (0..self.replay.moves.len()).filter(|&at| self.sides.contains(&self.mover(at)))
    }

    pub fn mover(&self, at: usize) -> Side {
        self.replay.start.mover_after(at)
    }

    pub fn played(&self, at: usize) -> Point {
        self.replay.moves[at].0
    }

    /// The win that the mover had before the move.
    fn had(&self, at: usize) -> Option<&Proof> {
        self.review.wins[at].proof()
    }

    /// The win that the opponent has after the move.
    fn gave(&self, at: usize) -> Option<&Proof> {
        self.review.wins[at + 1].proof()
    }

    /// The move that should have been played, where one is proved to be better.
    pub fn better(&self, at: usize) -> Option<Point> {
        match self.review.remarks[at]? {
            Remark::MissedWin => Some(self.had(at)?.line[0]),
            Remark::AvoidableLoss(defence) => Some(defence.point),
            Remark::AlreadyLost(_) => None,
        }
    }

    /// The remark on a move, if the game turned there.
    pub fn comment(&self, at: usize) -> Option<String> {
        let remark = self.review.remarks[at]?;
        let mover = self.replay.player(self.mover(at));
        let opponent = self.replay.player(!self.mover(at));
        let loss = self.gave(at).map(|proof| moves_in_words(proof.within));
        let words = match remark {
            Remark::MissedWin => {
                let missed = self.on_missed_win(self.had(at)?);
                match loss {
                    Some(loss) => format!("{missed}, and lets {opponent} win within {loss}"),
                    None => missed,
                }
            }
            Remark::AvoidableLoss(defence) => {
                format!("lets {opponent} win within {}; {}", loss?, self.on_defence(defence))
            }
            Remark::AlreadyLost(defence) => {
                let lost =
                    format!("has already lost after this move: {opponent} wins within {}", loss?);
                match defence {
                    Some(defence) => {
                        format!("{lost}; {}, but may lose too", self.on_defence(defence))
                    }
                    None => lost,
                }
            }
        };
        Some(format!("{mover} {words}"))
    }

    fn on_missed_win(&self, win: &Proof) -> String {
        let is_shortest = win.within <= self.review.searched_moves + 1;
        let bound = if is_shortest { "" } else { "at most " };
        let key = self.notation.name(win.line[0]);
        format!("misses a win in {bound}{} with {key}", moves_in_words(win.within))
    }

    fn on_defence(&self, defence: Defence) -> String {
        let name = self.notation.name(defence.point);
        format!("{name} holds for at least {}", moves_in_words(defence.holds_for))
    }

    /// What is left to say after the last move.
    pub fn closing_comment(&self) -> Option<String> {
        if self.review.is_cut_short() {
            return Some("the rest is unknown: cut short by the time limit".into());
        }
        // The review stops at an illegal move, so it has not searched the record's last moves.
        if self.replay.fault.is_some() {
            return None;
        }
        let moves = moves_in_words(self.review.open_for?);
        Some(format!("at the end, the last moves hold for at least {moves}"))
    }

    /// The line of the win that the mover had, and then that of the win which the move gave away.
    pub fn lines(&self, at: usize) -> Vec<WinningLine> {
        let mut lines = Vec::new();
        if let Some(win) = self.had(at) {
            lines.push(WinningLine { winner: self.mover(at), points: win.line.clone() });
        }
        if let Some(loss) = self.gave(at) {
            let points = loss.after_losers_move(self.played(at)).line;
            lines.push(WinningLine { winner: !self.mover(at), points });
        }
        lines
    }

    /// The names of the moves of a line, with `*` after each capture.
    pub fn names(&self, at: usize, line: &WinningLine) -> Vec<String> {
        self.notation.name_line(&self.positions[at], &line.points)
    }

    /// The position before a move, cut down to the part where its lines are won.
    pub fn diagram(&self, at: usize) -> Excerpt<'_> {
        let mut in_play = Vec::from_iter(self.better(at));
        for line in self.lines(at) {
            // A line ends with a move of the winner. The loser's moves may be anywhere.
            in_play.extend(line.points.iter().rev().step_by(2));
        }
        Excerpt {
            board: self.positions[at].board(),
            in_play,
            played: self.played(at),
            better: self.better(at),
            notation: self.notation,
        }
    }
}
