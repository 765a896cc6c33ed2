//! Replaying a record under the rules.

use std::fmt;

use super::notation::{NameError, Notation};
use super::record::{Claim, Claimed, Doubt, MoveKind, Record, Rules, Score, Span, WrittenMove};
use super::record::{read_moves, rules_of, start};
use super::rules::{Ending, Point, Position, Side, Violation};
use pentalpha::io::rows::YesOrNo;
use pentalpha::text::{printable, quoted};

/// Characters of a player's name that fit under a board.
const NAME_LIMIT: usize = 24;

/// Why a written move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Rule(#[from] Violation),
    #[error(
        "it is not the name of a point (such as N11 or R3U1); a remark goes in {{braces}} or after \
         the result"
    )]
    Unreadable,
    #[error("the comment or variation that opens here is never closed")]
    Unclosed,
    #[error("the move is missing")]
    Missing,
    #[error("the move is missing, or the move number here is wrong")]
    Misnumbered,
    #[error(
        "the position to start from is unreadable; give White's stones, Black's, the pairs and the \
         side to move, as in `D6 F4/E7/4,0/white`"
    )]
    Start,
    #[error("a game that starts from a position is written in algebraic notation only")]
    OnlyAlgebraic,
}

/// What the board shows at the end of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ended(Ending),
    Unfinished,
    Illegal(Fault),
    /// The record is of a game with other rules.
    Unjudged,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ended(ending) => ending.winner().map_or("draw", Side::name),
            Self::Unfinished => "unfinished",
            Self::Illegal(_) => "illegal",
            Self::Unjudged => "unjudged",
        }
    }
}

/// A record played through, as far as its moves are legal.
pub struct Replay<'a> {
    pub record: &'a Record,
    pub start: Position,
    pub position: Position,
    /// The legal moves, and whether each captured.
    pub moves: Vec<(Point, bool)>,
    /// What is wrong with the move after those.
    pub fault: Option<Fault>,
    /// Where the record names a game with other rules. No move of such a game is played.
    pub variant: Option<&'a Span>,
}

impl<'a> Replay<'a> {
    /// Plays the whole record. The tournament rule also applies if the record is rated.
    pub fn new(record: &'a Record, tournament: bool) -> Self {
        Self::up_to(record, tournament, record.moves.len())
    }

    /// Plays at most so many `stones`.
    pub fn up_to(record: &'a Record, tournament: bool, stones: usize) -> Self {
        let tournament = tournament || record.rated() == YesOrNo::Yes;
        let mut replay = Self::unplayed(record, Position::start(tournament));
        if let Rules::Other(tag) = rules_of(record) {
            replay.variant = Some(&tag.value);
            return replay;
        }
        if let Some(span) = record.start() {
            let Some(start) = start::read(record.at(span), tournament) else {
                replay.fault = Some(Fault::Start);
                return replay;
            };
            replay = Self::unplayed(record, start);
        }
        replay.play_up_to(stones, record.notation());
        replay
    }

    /// Before the first move, which is to be played in the position `start`.
    pub fn unplayed(record: &'a Record, start: Position) -> Self {
        let moves = Vec::with_capacity(record.moves.len());
        Self { record, position: start.clone(), start, moves, fault: None, variant: None }
    }

    fn play_up_to(&mut self, stones: usize, notation: Option<Notation>) {
        for written in self.record.moves.iter().take(stones) {
            if let Err(fault) = self.play(written, notation) {
                self.fault = Some(fault);
                return;
            }
        }
    }

    fn play(&mut self, written: &WrittenMove, notation: Option<Notation>) -> Result<(), Fault> {
        let point = match notation {
            Some(notation) => point_of(self.record, written, notation)?,
            // The first move is wrong in either notation; this finds the more telling reason.
            None => point_of(self.record, written, Notation::Centre)
                .or_else(|_| point_of(self.record, written, Notation::Algebraic))?,
        };
        let captures = self.position.play(point)?;
        self.moves.push((point, captures.any()));
        Ok(())
    }

    pub fn points(&self) -> Vec<Point> {
        self.moves.iter().map(|&(point, _)| point).collect()
    }

    /// A side, and its player if the record names one.
    pub fn player(&self, side: Side) -> String {
        let Some(name) = self.record.player(side) else { return side.to_string() };
        match name.char_indices().nth(NAME_LIMIT) {
            Some((cut, _)) => format!("{side} ({}...)", printable(&name[..cut])),
            None => format!("{side} ({})", printable(&name)),
        }
    }

    pub fn verdict(&self) -> Verdict {
        if self.variant.is_some() {
            Verdict::Unjudged
        } else if let Some(fault) = self.fault {
            Verdict::Illegal(fault)
        } else if let Some(ending) = self.position.ending() {
            Verdict::Ended(ending)
        } else {
            Verdict::Unfinished
        }
    }

    /// Where the illegal move is written, and a sentence on it.
    pub fn illegal_move(&self) -> Option<(&'a Span, String)> {
        self.illegal_move_in(Notation::Algebraic)
    }

    fn illegal_move_in(&self, notation: Notation) -> Option<(&'a Span, String)> {
        let cause = match self.fault? {
            Fault::Start => return Some((self.record.start()?, Fault::Start.to_string())),
            Fault::Rule(Violation::GameOver(ending)) => {
                format!("the game is already over ({})", notation.describe(ending))
            }
            fault => fault.to_string(),
        };
        let name = &self.record.moves.get(self.moves.len())?.name;
        let mut mover = self.position.to_move().to_string();
        if !name.is_empty() {
            mover = format!("{mover} {}", quoted(self.record.at(name)));
        }
        Some((name, format!("move {} ({mover}) is illegal: {cause}", self.moves.len() + 1)))
    }

    /// A recorded result that differs from the one on the board.
    pub fn contradiction(&self) -> Option<&'a Claim> {
        let Verdict::Ended(ending) = self.verdict() else { return None };
        let shown = ending.winner().map_or(Score::Draw, Score::Win);
        self.record.claims.iter().find(|claim| claim.score != shown)
    }

    /// Whether the game is legal, and any win on the board agrees with the recorded result.
    pub fn passes(&self) -> bool {
        match self.verdict() {
            Verdict::Ended(ending) => ending.winner().is_none() || self.contradiction().is_none(),
            Verdict::Unfinished => true,
            Verdict::Illegal(_) | Verdict::Unjudged => false,
        }
    }

    /// The reason for the verdict. A winning row is named in this notation.
    pub fn reason(&self, notation: Notation) -> String {
        if let Some((_, sentence)) = self.illegal_move_in(notation) {
            return sentence;
        }
        if let Some(name) = self.variant {
            return format!("{} has other rules than Pente", quoted(self.record.at(name)));
        }
        let Some(ending) = self.position.ending() else {
            return format!("no win on the board; {}", self.how_it_was_settled());
        };
        let shown = notation.describe(ending);
        match self.contradiction() {
            Some(claim) => {
                format!("{shown}; the recorded result {} contradicts the board", claim.score)
            }
            None => shown,
        }
    }

    /// What the record says of a game that the board did not end.
    fn how_it_was_settled(&self) -> String {
        match self.record.claimed() {
            Claimed::Nothing => match &self.record.doubt {
                None => format!("{} to move", self.position.to_move()),
                Some(Doubt::WhichGame { line }) => format!(
                    "it is unclear which game the result on line {line} belongs to; write each \
                     result on the line of its game's last move"
                ),
                Some(Doubt::WhichSide(value)) => format!(
                    "it is unclear which colour the result {} means; write `white`, `black` or \
                     `draw`",
                    quoted(self.record.at(value))
                ),
            },
            Claimed::Agreed(Score::Win(side)) => format!("{side} won {}", self.manner_of_win()),
            Claimed::Agreed(_) => "recorded as a draw".into(),
            Claimed::Disputed(first, second) => {
                format!("the recorded results {} and {} disagree", first.score, second.score)
            }
        }
    }

    fn manner_of_win(&self) -> &'static str {
        let record = self.record;
        let closing_words = record.closing_words.first().map_or("", |words| record.at(words));
        let said = record.tag("Termination").as_deref().unwrap_or(closing_words).to_lowercase();
        match (said.contains("resign"), said.contains("time")) {
            (true, false) => "by resignation",
            (false, true) => "on time",
            _ => "by resignation or on time",
        }
    }
}

/// The reason for the verdict, in algebraic notation.
impl fmt::Display for Replay<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.reason(Notation::Algebraic))
    }
}

/// The point that a written move names.
pub fn point_of(
    record: &Record,
    written: &WrittenMove,
    notation: Notation,
) -> Result<Point, Fault> {
    match written.kind {
        MoveKind::Point => Ok(notation.read(record.at(&written.name))?),
        MoveKind::Unreadable => Err(Fault::Unreadable),
        MoveKind::Unclosed => Err(Fault::Unclosed),
        MoveKind::Missing => Err(Fault::Missing),
        MoveKind::Misnumbered => Err(Fault::Misnumbered),
    }
}

/// The moves of a text that holds nothing else, played from the `start`; or what is wrong with it.
pub fn read_line(text: &str, start: &Position, notation: Notation) -> Result<Vec<Point>, String> {
    let record = read_moves(text);
    let unreadable = record.moves.iter().find(|written| written.kind == MoveKind::Unreadable);
    let words = unreadable.map(|written| &written.name);
    if let Some(words) = words.or(record.closing_words.first()).or(record.skipped.first()) {
        return Err(format!("{} is no move", quoted(record.at(words))));
    }
    let mut replay = Replay::unplayed(&record, start.clone());
    replay.play_up_to(record.moves.len(), Some(notation));
    match replay.illegal_move() {
        Some((_, sentence)) => Err(sentence),
        None => Ok(replay.points()),
    }
}
