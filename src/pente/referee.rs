//! Replaying a record under the rules.

use std::fmt;

use super::notation::{NameError, Notation};
use super::record::{Record, Score, Span, start};
use super::rules::{Ending, Point, Position, Side, Violation};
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
        let tournament = tournament || record.is_rated();
        let usual = Position::start(tournament);
        let given = record.start().map(|span| start::read(record.at(span), tournament));
        let is_unreadable = matches!(given, Some(None));
        let mut replay = Self::unplayed(record, given.flatten().unwrap_or(usual));
        replay.variant = record.other_game().and_then(|(name, is_sure)| is_sure.then_some(name));
        if replay.variant.is_none() {
            replay.fault = is_unreadable.then_some(Fault::Start);
            replay.fault = replay.fault.or_else(|| replay.play_up_to(stones, record.notation()));
        }
        replay
    }

    /// Before the first move, which is to be played in the position `start`.
    pub fn unplayed(record: &'a Record, start: Position) -> Self {
        let moves = Vec::with_capacity(record.moves.len());
        Self { record, position: start.clone(), start, moves, fault: None, variant: None }
    }

    fn play_up_to(&mut self, stones: usize, notation: Option<Notation>) -> Option<Fault> {
        let (record, mut written) = (self.record, self.record.moves.iter().take(stones));
        written.try_for_each(|it| self.play(record.at(&it.name), notation)).err()
    }

    fn play(&mut self, word: &str, notation: Option<Notation>) -> Result<(), Fault> {
        let point = match notation {
            _ if self.record.misnumbered == Some(self.moves.len()) => {
                return Err(Fault::Misnumbered);
            }
            _ if word.is_empty() => return Err(Fault::Missing),
            _ if word == "{" || word == "(" => return Err(Fault::Unclosed),
            Some(notation) => notation.read(word)?,
            // The first move is wrong in either notation; this finds the more telling reason.
            None => Notation::Centre.read(word).or_else(|_| Notation::Algebraic.read(word))?,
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
        let (kept, cut) =
            name.split_at(name.char_indices().nth(NAME_LIMIT).map_or(name.len(), |it| it.0));
        format!("{side} ({}{})", printable(kept), if cut.is_empty() { "" } else { "..." })
    }

    pub fn verdict(&self) -> Verdict {
        let shown = self.position.ending().map_or(Verdict::Unfinished, Verdict::Ended);
        self.variant.map_or(self.fault.map_or(shown, Verdict::Illegal), |_| Verdict::Unjudged)
    }

    /// Where the illegal move is written, and a sentence on it.
    pub fn illegal_move(&self) -> Option<(&'a Span, String)> {
        if self.fault == Some(Fault::Start) {
            return Some((self.record.start()?, Fault::Start.to_string()));
        }
        let (fault, name) = (self.fault?, &self.record.moves.get(self.moves.len())?.name);
        let (number, side) = (self.moves.len() + 1, self.position.to_move());
        let word = if name.is_empty() {
            String::new()
        } else {
            format!(" {}", quoted(self.record.at(name)))
        };
        Some((name, format!("move {number} ({side}{word}) is illegal: {fault}")))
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
        self.fault.is_none()
            && self.variant.is_none()
            && !(is_won && self.contradiction().is_some())
    }

    /// Oddities that do not change the verdict.
    pub fn warnings(&self) -> Vec<(Span, String)> {
        let record = self.record;
        let mut warnings = Vec::new();
        if record.is_row && record.moves.is_empty() {
            warnings.push((0..0, "this row has no moves; it counts as a game all the same".into()));
        }
        // In a table, a `game` is most often a name.
        if let Some((name, false)) = record.other_game().filter(|_| !record.is_row) {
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
        if let [first, .., last] = &record.moves[..]
            && record.may_go_on
            && self.verdict() == Verdict::Unfinished
            && self.position.violation(Point::CENTRE).is_none()
            && record
                .text
                .get(first.name.start..last.name.start)
                .is_some_and(|it| it.contains('\n'))
        {
            let message = "the centre is free, yet the next move there is read as opening a new \
                           game; number the moves if this one goes on";
            warnings.push((last.name.clone(), message.into()));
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
        let record = self.record;
        let words = || record.closing_words.as_ref().map(|words| record.at(words).to_owned());
        let termination =
            record.tag("Termination").or_else(words).unwrap_or_default().to_lowercase();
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

/// The moves of a text that holds nothing else, played from the `start`; or what is wrong with it.
pub fn read_line(text: &str, start: &Position, notation: Notation) -> Result<Vec<Point>, String> {
    let record = Record::of_moves(text);
    if let Some(words) = record.closing_words.as_ref().or(record.skipped.first()) {
        return Err(format!("{} is no move", quoted(record.at(words))));
    }
    let mut replay = Replay::unplayed(&record, start.clone());
    replay.fault = replay.play_up_to(record.moves.len(), Some(notation));
    replay.illegal_move().map_or_else(|| Ok(replay.points()), |(_, sentence)| Err(sentence))
}

/// The reason for the verdict.
impl fmt::Display for Replay<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((_, sentence)) = self.illegal_move() {
            return out.write_str(&sentence);
        }
        if let Some(name) = self.variant {
            return write!(out, "{} has other rules than Pente", quoted(self.record.at(name)));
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
