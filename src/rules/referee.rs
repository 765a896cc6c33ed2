//! Judging a sequence of moves, with no search.

use std::fmt;

use super::{Move, Position, Puzzle};
use crate::board::Point;

/// A rule that a move can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// A point is not on the board.
    UnknownPoint,
    /// The two points share no line.
    NotOnOneLine,
    /// The two points are too near or too far apart on their line.
    WrongDistance,
    /// The start is not empty.
    StartCovered,
    /// The landing is not empty.
    LandingCovered,
    /// The move is not one that the named start, or the moves already played, allow.
    WrongNamedStart,
    /// Every counter is already placed.
    NoCountersLeft,
    /// The landing is a point to leave empty.
    LandingToLeave,
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::UnknownPoint => "unknown point",
            Self::NotOnOneLine => "not on one line",
            Self::WrongDistance => "wrong distance",
            Self::StartCovered => "start covered",
            Self::LandingCovered => "landing covered",
            Self::WrongNamedStart => "wrong named start",
            Self::NoCountersLeft => "no counters left",
            Self::LandingToLeave => "point to leave empty",
        })
    }
}

/// What a sequence of moves amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every counter is placed.
    Solved,
    /// Legal so far, and it can still be won.
    Solvable,
    /// Legal so far, but it cannot be won.
    Lost,
    /// A move breaks a rule.
    Illegal,
}

impl Verdict {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Solvable => "solvable",
            Self::Lost => "lost",
            Self::Illegal => "illegal",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.word())
    }
}

/// One entry of a sequence: a move, or only where its counter landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Move(Move),
    Landing(Point),
}

/// The first illegal step of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    /// From 1.
    pub number: usize,
    pub step: Step,
    pub rule: Rule,
}

/// The referee's findings on one sequence.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub(crate) verdict: Verdict,
    /// The legal moves, up to any breach.
    pub(crate) played: Vec<Move>,
    pub(crate) fatal: Option<usize>,
    pub(crate) breach: Option<Breach>,
}

impl Judgement {
    /// What the sequence amounts to.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The number, from 1, of the first legal move after which no win is left.
    ///
    /// A lost sequence always has one. If it stops short, that is a move which the puzzle's
    /// `after` still forces on it, or move 1 of a puzzle that was lost from the outset.
    pub fn fatal_move(&self) -> Option<usize> {
        self.fatal
    }

    /// The number, from 1, of the first move that breaks a rule, and that rule.
    pub fn illegal_move(&self) -> Option<(usize, Rule)> {
        self.breach.map(|breach| (breach.number, breach.rule))
    }
}

impl Puzzle {
    /// Judges a whole sequence, which therefore begins with any moves already played.
    pub fn check(&self, moves: &[Move]) -> Judgement {
        self.judge(moves.iter().copied().map(Step::Move))
    }

    pub(crate) fn judge(&self, steps: impl IntoIterator<Item = Step>) -> Judgement {
        let mut played = Vec::with_capacity(self.length());
        let (mut position, mut breach) = (self.opening(), None);
        for step in steps {
            match self.admit(position, step) {
                Ok(legal) => {
                    played.push(legal);
                    position = position.covering(legal.to);
                }
                Err(rule) => {
                    breach = Some(Breach { number: played.len() + 1, step, rule });
                    break;
                }
            }
        }
        let verdict = match breach {
            Some(_) => Verdict::Illegal,
            None if position.played == self.counters() => Verdict::Solved,
            None if self.can_win(position) => Verdict::Solvable,
            None => Verdict::Lost,
        };
        let fatal_among = |moves: &[Move]| {
            (1..=moves.len()).find(|&n| !self.has_room(self.opening().after(&moves[..n])))
        };
        let fatal = match verdict {
            Verdict::Solved | Verdict::Solvable => None,
            Verdict::Lost => fatal_among(self.with_forced(&played)).or(Some(1)),
            Verdict::Illegal => fatal_among(&played),
        };
        Judgement { verdict, played, fatal, breach }
    }

    /// Legal moves from the opening, and any that `after` still forces to follow them.
    pub(crate) fn with_forced<'a>(&'a self, played: &'a [Move]) -> &'a [Move] {
        let after = &self.options().after;
        if played.len() < after.len() { after } else { played }
    }

    /// The position after one more move.
    ///
    /// # Errors
    /// The rule that the move breaks.
    pub fn play(&self, position: Position, next: Move) -> Result<Position, Rule> {
        self.admit(position, Step::Move(next)).map(|legal| position.covering(legal.to))
    }

    /// The move that a step stands for, or the rule that it breaks.
    #[inline]
    pub(crate) fn admit(&self, position: Position, step: Step) -> Result<Move, Rule> {
        let legal = match step {
            Step::Move(next) => {
                self.landings_from(position, next.from).contains(next.to).then_some(next)
            }
            Step::Landing(to) => self.move_onto(position, to),
        };
        legal.ok_or_else(|| self.broken_rule(position, step))
    }

    /// Names the fault of a step that is known to be illegal.
    fn broken_rule(&self, position: Position, step: Step) -> Rule {
        let (board, empty) = (self.board(), position.empty);
        let (from, to) = match step {
            Step::Move(Move { from, to }) => (Some(from), to),
            Step::Landing(to) => (None, to),
        };
        if from.into_iter().chain([to]).any(|point| !board.all().contains(point)) {
            return Rule::UnknownPoint;
        }
        let starts = self.jumps().neighbours(to);
        match from {
            _ if position.played >= self.counters() => Rule::NoCountersLeft,
            Some(from) if board.steps_between(from, to).is_none() => Rule::NotOnOneLine,
            Some(from) if !starts.contains(from) => Rule::WrongDistance,
            Some(from) if !empty.contains(from) => Rule::StartCovered,
            _ if !empty.contains(to) => Rule::LandingCovered,
            _ if self.leave().contains(to) => Rule::LandingToLeave,
            None if starts.is_empty() => Rule::WrongDistance,
            None if !starts.meets(empty) => Rule::StartCovered,
            _ => Rule::WrongNamedStart,
        }
    }
}
