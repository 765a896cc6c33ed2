//! What can be proved of one unfinished position.

use super::prover::{Prover, Stopped};
use super::review::positions;
use super::round::{CutShort, Goal, Observer, Round};
use crate::rules::{Point, Position};

/// A forced win than which none is shorter.
#[derive(Debug, PartialEq, Eq)]
pub struct Win {
    pub moves: u8,
    /// First moves that win in so many, by column and then row.
    pub keys: Vec<Point>,
    /// Both sides' moves from the first key on, with a defence that holds out longest.
    pub line: Vec<Point>,
}

impl Win {
    fn with_line(round: &Round, moves: u8, keys: Vec<Point>) -> Result<Self, CutShort> {
        match round.main_line(keys[0]) {
            Ok(line) => Ok(Self { moves, keys, line }),
            Err(Stopped) => Err(CutShort { moves, keys }),
        }
    }
}

/// The shortest forced win, or `None` if there is provably none in time.
pub fn solve(position: &Position, goal: Goal, observer: Observer) -> Result<Option<Win>, CutShort> {
    for moves in 1..=goal.max_moves {
        let round = Round::new(position, position.to_move(), moves, goal, observer);
        let keys = round.keys()?;
        if !keys.is_empty() {
            return Win::with_line(&round, moves, keys).map(Some);
        }
    }
    Ok(None)
}

/// What comes of a first move, or of a line.
pub enum Trial {
    Wins(Win),
    /// With a reply that leaves no win in time, if a reply is due and there is still time.
    Fails(Option<Point>),
}

/// Whether the side to move wins after a legal `line` of both sides' moves, counted from its start.
pub fn try_line(
    position: &Position,
    line: &[Point],
    goal: Goal,
    observer: Observer,
) -> Result<Trial, CutShort> {
    let (turns, last) = line.split_at(line.len() / 2 * 2);
    let (position, played) = (&positions(position, turns)[turns.len()], turns.len() / 2);
    if played >= goal.max_moves.into() || position.ending().is_some() {
        return Ok(Trial::Fails(None));
    }
    let played = played as u8;
    let rest = Goal { max_moves: goal.max_moves - played, ..goal };
    let trial = match last {
        [] => solve(position, rest, observer).map(|it| it.map_or(Trial::Fails(None), Trial::Wins)),
        [point, ..] => try_move(position, *point, rest, observer),
    };
    let mut trial = trial.map_err(|cut| CutShort { moves: cut.moves + played, ..cut })?;
    if let Trial::Wins(win) = &mut trial {
        win.moves += played;
        win.line = [turns, &win.line].concat();
    }
    Ok(trial)
}

/// Whether a legal first move wins, and how fast.
fn try_move(
    position: &Position,
    point: Point,
    goal: Goal,
    observer: Observer,
) -> Result<Trial, CutShort> {
    let (next, mut refutation) = (position.after(point), None);
    for moves in 1..=goal.max_moves {
        let round = Round::new(position, position.to_move(), moves, goal, observer);
        if round.ask(|prover| prover.succeeds_with(position, point, moves))? {
            return Win::with_line(&round, moves, vec![point]).map(Trial::Wins);
        }
        if let Some(next) = next.as_ref().filter(|_| moves == goal.max_moves) {
            refutation = round.ask(|prover| discreet_reply(prover, position, next, moves))?;
        }
    }
    Ok(Trial::Fails(refutation))
}

/// A refutation in the `next` position, on the point of a key only if no other will do.
fn discreet_reply(
    prover: &mut Prover,
    position: &Position,
    next: &Position,
    moves: u8,
) -> Result<Option<Point>, Stopped> {
    let mut on_key = None;
    for reply in prover.possible_moves(next, moves - 1)? {
        if prover.succeeds_with(next, reply, moves - 1)? {
            if !prover.succeeds_with(position, reply, moves)? {
                return Ok(Some(reply));
            }
            on_key = on_key.or(Some(reply));
        }
    }
    Ok(on_key)
}

pub struct Defences {
    /// The opponent's shortest win if the side to move could pass.
    pub threat: Option<u8>,
    /// Every move that leaves the opponent no win in time, by column and then row.
    pub moves: Vec<Point>,
}

/// What the side to move has to fear, and what it can do about it.
pub fn defences(position: &Position, goal: Goal, observer: Observer) -> Result<Defences, CutShort> {
    let (opponent, passed, mut threat) = (!position.to_move(), position.after_pass(), None);
    for moves in 1..=goal.max_moves {
        let round = Round::new(&passed, opponent, moves, goal, observer);
        if round.ask(|prover| prover.attacker_wins(&passed, moves))? {
            threat = Some(moves);
            break;
        }
    }
    // With no threat each move is searched all the same, since a move can do harm.
    let every = Goal { every_key: true, ..goal };
    let moves = Round::new(position, opponent, goal.max_moves, every, observer).keys()?;
    Ok(Defences { threat, moves })
}
