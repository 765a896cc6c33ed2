//! The questions that can be asked of a position: whether a side wins, and with which moves.
//!
//! The search that answers them is in [`depth_first`].

mod depth_first;
mod line;
mod threats;

use super::cache::ProofCache;
use super::ordering::Ranking;
use super::state::State;
use super::zone::{Zone, ZoneRequest};
use crate::rules::{Board, Point, PointSet, Position, Side};

/// Positions between two questions whether to go on.
const POLL_INTERVAL: u32 = 1 << 10;

/// The search was told to stop.
pub struct Stopped;

/// The moves that the attacker may use. A win is proved against every defence either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    /// Every move, so a search that finds no win proves that there is none.
    AnyMove,
    /// Only threats. This search is far quicker, but proves nothing when it finds no win.
    Threats,
}

/// Whose move it is, and how many moves the attacker has left.
#[derive(Clone, Copy, Debug)]
struct Turn {
    mover: Side,
    moves: u8,
    attack: Attack,
}

/// One thread's search for wins by one side, the attacker.
pub struct Prover<'a> {
    state: State,
    attacker: Side,
    cache: &'a ProofCache,
    /// Whether some point is sure to have no neighbours until the search ends.
    has_spare_point: bool,
    /// For each side and number of moves left, the move that last succeeded.
    killers: [[Option<Point>; 256]; 2],
    until_poll: u32,
    carry_on: &'a dyn Fn() -> bool,
}

impl<'a> Prover<'a> {
    /// The `cache` must hold no proofs for another attacker.
    pub fn new(attacker: Side, cache: &'a ProofCache, carry_on: &'a dyn Fn() -> bool) -> Self {
        Self {
            state: State::new(&Board::with_pairs([0; 2])),
            attacker,
            cache,
            has_spare_point: false,
            killers: [[None; 256]; 2],
            until_poll: POLL_INTERVAL,
            carry_on,
        }
    }

    /// Makes ready to search a position, and returns its turn.
    fn set_up(&mut self, position: &Position, moves: u8, attack: Attack) -> Turn {
        let mover = position.to_move();
        let stones = 2 * usize::from(moves) + usize::from(mover != self.attacker);
        self.state = State::new(position.board());
        self.has_spare_point = has_clearings(position.board().vacant(), stones);
        Turn { mover, moves, attack }
    }

    /// Whether the attacker wins from `position` within `moves` more of its own.
    pub fn attacker_wins(&mut self, position: &Position, moves: u8) -> Result<bool, Stopped> {
        self.wins_by(Attack::AnyMove, position, moves)
    }

    /// Whether this kind of attack wins from `position` within so many `moves`.
    pub fn wins_by(
        &mut self,
        attack: Attack,
        position: &Position,
        moves: u8,
    ) -> Result<bool, Stopped> {
        if let Some(ending) = position.ending() {
            return Ok(ending.winner() == Some(self.attacker));
        }
        if moves == 0 {
            return Ok(false);
        }
        self.poll()?;
        let turn = self.set_up(position, moves, attack);
        let is_attacking = turn.mover == self.attacker;
        if !position.is_opening() {
            return Ok(
                self.succeeds(turn, ZoneRequest::NOTHING, &mut Zone::default())? == is_attacking
            );
        }
        // Zones know nothing of the opening rules, so every move is tried while those apply. That
        // is too slow for a search by threats, which may always give up.
        if attack == Attack::Threats {
            return Ok(false);
        }
        for next in self.ranked_moves(position).into_iter().filter_map(|it| position.after(it)) {
            if self.attacker_wins(&next, self.next(turn).moves)? == is_attacking {
                return Ok(is_attacking);
            }
        }
        Ok(!is_attacking)
    }

    /// The legal moves, most promising first, in an order that depends on the position alone.
    pub fn ranked_moves(&self, position: &Position) -> Vec<Point> {
        let (state, mover) = (State::new(position.board()), position.to_move());
        let mut ranking = Ranking::new();
        ranking.score(&state, mover, self.attacker, u8::MAX);
        let (block, captures) = (state.winning_point(!mover), state.capturing_points(mover));
        let escape = state.winning_point(mover).filter(|_| mover != self.attacker);
        let mut moves: Vec<_> =
            Point::all().filter(|&it| position.violation(it).is_none()).collect();
        moves.sort_by_cached_key(|&point| {
            let promise = (
                Some(point) == escape,
                Some(point) == block,
                captures.contains(point),
                ranking.of(point),
            );
            (std::cmp::Reverse(promise), point.distance_from_centre())
        });
        moves
    }

    /// The moves that may succeed, as ranked; the others are proved not to.
    pub fn possible_moves(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Vec<Point>, Stopped> {
        self.possible_moves_in(Attack::AnyMove, position, moves)
    }

    /// The same, where the attacker uses this kind of attack.
    pub fn possible_moves_in(
        &mut self,
        attack: Attack,
        position: &Position,
        moves: u8,
    ) -> Result<Vec<Point>, Stopped> {
        let (mut points, mover) = (self.ranked_moves(position), position.to_move());
        let turn = self.set_up(position, moves, attack);
        let can_pass = moves > u8::from(mover == self.attacker) && !position.is_opening();
        if can_pass && !points.is_empty() && self.state.winning_point(mover).is_none() {
            let candidates = self.candidates(turn, ZoneRequest::NOTHING, &mut Zone::default())?;
            points.retain(|&point| candidates.contains(point));
        }
        Ok(points)
    }

    /// Whether a move wins within `moves` if the attacker plays it, or stops every such win if not.
    pub fn succeeds_with(
        &mut self,
        position: &Position,
        point: Point,
        moves: u8,
    ) -> Result<bool, Stopped> {
        let Some(next) = position.after(point) else { return Ok(false) };
        let is_attacking = position.to_move() == self.attacker;
        Ok(self.attacker_wins(&next, moves - u8::from(is_attacking))? == is_attacking)
    }

    /// The most promising move that succeeds: a key for the attacker, a defence for the other side.
    pub fn first_success(
        &mut self,
        position: &Position,
        moves: u8,
    ) -> Result<Option<Point>, Stopped> {
        for point in self.possible_moves(position, moves)? {
            if self.succeeds_with(position, point, moves)? {
                return Ok(Some(point));
            }
        }
        Ok(None)
    }

    fn next(&self, turn: Turn) -> Turn {
        Turn {
            mover: !turn.mover,
            moves: turn.moves - u8::from(turn.mover == self.attacker),
            ..turn
        }
    }

    #[inline]
    fn poll(&mut self) -> Result<(), Stopped> {
        self.until_poll -= 1;
        if self.until_poll > 0 {
            return Ok(());
        }
        self.until_poll = POLL_INTERVAL;
        if (self.carry_on)() { Ok(()) } else { Err(Stopped) }
    }
}

/// Whether there are so many vacant squares of 3×3 points (less at the edge) that do not overlap.
/// One stone spoils at most one, so while any is left, its middle has no neighbours.
fn has_clearings(mut vacant: PointSet, needed: usize) -> bool {
    let mut count = 0;
    for middle in Point::all() {
        if !vacant.contains(middle) {
            continue;
        }
        let square: PointSet =
            (0..9).filter_map(|at| middle.shifted(at % 3 - 1, at / 3 - 1)).collect();
        if (square - vacant).is_empty() {
            vacant = vacant - square;
            count += 1;
            if count >= needed {
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests;
