//! Replaying a record under the rules.

use std::fmt;

use super::notation::{NameError, Notation};
use super::record::{Record, Score, Span};
use super::rules::{Ending, Point, Position, Violation};
use crate::text::quoted;

/// Why a written move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Rule(#[from] Violation),
    #[error("the comment that opens here is never closed")]
    OpenComment,
}

/// What the board shows at the end of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ended(Ending),
    Unfinished,
    Illegal(Fault),
}

/// A record played through, as far as its moves are legal.
pub struct Replay<'a> {
    pub record: &'a Record,
    pub position: Position,
    /// The legal moves, and whether each captured.
    pub moves: Vec<(Point, bool)>,
    /// What is wrong with the move after those.
    pub fault: Option<Fault>,
}

impl<'a> Replay<'a> {
    /// Plays the whole record. The tournament rule also applies if the record is rated.
    pub fn new(record: &'a Record, tournament: bool) -> Self {
        Self::up_to(record, tournament, record.moves.len())
    }

    /// Plays at most so many `stones`.
    pub fn up_to(record: &'a Record, tournament: bool, stones: usize) -> Self {
        let position = Position::start(tournament || record.is_rated());
        let moves = Vec::with_capacity(record.moves.len());
        let mut replay = Self { record, position, moves, fault: None };
        let notation = record.notation();
        let mut written = record.moves.iter().take(stones);
        replay.fault = written.try_for_each(|it| replay.play(record.at(&it.name), notation)).err();
        replay
    }

    fn play(&mut self, word: &str, notation: Option<Notation>) -> Result<(), Fault> {
        if word == "{" {
            return Err(Fault::OpenComment);
        }
        let point = match notation {
            Some(notation) => notation.read(word)?,
            // The first move is wrong in either notation; this finds the more telling reason.
            None => Notation::Centre.read(word).or_else(|_| Notation::Algebraic.read(word))?,
        };
        let captures = self.position.play(point)?;
        self.moves.push((point, captures.any()));
        Ok(())
    }

    pub fn verdict(&self) -> Verdict {
        let shown = self.position.ending().map_or(Verdict::Unfinished, Verdict::Ended);
        self.fault.map_or(shown, Verdict::Illegal)
    }

    /// Where the illegal move is written, and a sentence on it.
    pub fn illegal_move(&self) -> Option<(&'a Span, String)> {
        let (fault, name) = (self.fault?, &self.record.moves.get(self.moves.len())?.name);
        let (number, word) = (self.moves.len() + 1, quoted(self.record.at(name)));
        Some((
            name,
            format!("move {number} ({} {word}) is illegal: {fault}", self.position.to_move()),
        ))
    }

    /// A recorded result that differs from the one on the board.
    pub fn contradiction(&self) -> Option<(Score, Span)> {
        let Verdict::Ended(ending) = self.verdict() else { return None };
        let shown = ending.winner().map_or(Score::Draw, Score::Win);
        self.record.scores().find(|(score, _)| *score != shown)
    }

    /// Whether the game is legal, and any win on the board agrees with the recorded result.
    pub fn passes(&self) -> bool {
        let is_won = self.position.ending().and_then(Ending::winner).is_some();
        self.fault.is_none() && !(is_won && self.contradiction().is_some())
    }

    /// Oddities that do not change the verdict.
    pub fn warnings(&self) -> Vec<(Span, String)> {
        let record = self.record;
        let mut warnings = Vec::new();
        if let Some(name) = record.other_game() {
            let game = quoted(record.at(name));
            warnings
                .push((name.clone(), format!("{game} is judged by the standard rules of Pente")));
        }
        for (at, (written, (_, captured))) in record.moves.iter().zip(&self.moves).enumerate() {
            if !captured && record.at(&written.marks).contains('*') {
                let message = format!("move {} is marked with `*` but captures nothing", at + 1);
                warnings.push((written.name.start..written.marks.end, message));
            }
        }
        if let Some(number) = record.misnumbered.clone().filter(|_| self.fault.is_none()) {
            warnings.push((
                number,
                "this number does not fit the moves before it; is one missing?".into(),
            ));
        }
        let mut scores = record.scores();
        if let (Some((closing, span)), Some((tagged, _))) = (scores.next(), scores.next())
            && closing != tagged
        {
            warnings.push((span, format!("the result is {closing} here but {tagged} in the tag")));
        }
        warnings
    }

    /// How a game that the board did not end was settled.
    fn explain_unfinished(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let termination = self.record.tag("Termination").unwrap_or_default().to_lowercase();
        let how = match (termination.contains("resign"), termination.contains("time")) {
            (true, false) => "by resignation",
            (false, true) => "on time",
            _ => "by resignation or on time",
        };
        match self.record.scores().next() {
            Some((Score::Win(side), _)) => write!(out, "no win on the board; {side} won {how}"),
            Some(_) => write!(out, "no win on the board; recorded as a draw"),
            None => write!(out, "no win on the board; {} to move", self.position.to_move()),
        }
    }
}

/// The reason for the verdict.
impl fmt::Display for Replay<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((_, sentence)) = self.illegal_move() {
            return out.write_str(&sentence);
        }
        match (self.position.ending(), self.contradiction()) {
            (Some(ending), None) => ending.fmt(out),
            (Some(ending), Some((score, _))) => {
                write!(out, "{ending}; the recorded result {score} contradicts the board")
            }
            (None, _) => self.explain_unfinished(out),
        }
    }
}
