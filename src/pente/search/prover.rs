//! The depth-first proof search.
//!
//! At each position the mover first passes. If it then fails, the proof of that comes with a
//! [`Zone`], and every quiet move outside the zone fails by the same proof. Only the rest are
//! searched. A pass is never taken for a real move, so positions where it would help are exact too.

mod line;
mod threats;

use super::cache::{Entry, ProofCache};
use super::ordering::Ranking;
use super::state::State;
use super::zone::{Zone, ZoneRequest};
use crate::rules::{Board, Point, PointSet, Position, Side};

/// Positions between two questions whether to go on.
const POLL_INTERVAL: u32 = 1 << 10;
/// With so many moves left or more, the attacker looks for a win by threats before any other.
const THREATS_FIRST_MOVES: u8 = 6;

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

    /// Whether the mover gets its way: a win in time if it attacks, no such loss if it defends.
    ///
    /// If the zone of the side that fails is wanted, it is added to `zone`; otherwise that is untouched.
    fn succeeds(
        &mut self,
        turn: Turn,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<bool, Stopped> {
        let Turn { mover, moves, .. } = turn;
        if let Some(point) = self.state.winning_point(mover) {
            if wanted.covers(!mover) {
                zone.add_point(point);
            }
            return Ok(true);
        }
        if moves == 1 && self.last_move_fails(mover) {
            if wanted.covers(self.attacker) {
                zone.add_rows(&self.state, self.attacker, wanted);
                zone.add_last_captures(&self.state, self.attacker, wanted);
            }
            return Ok(mover != self.attacker);
        }
        if self.state.board.is_full() {
            return Ok(mover != self.attacker);
        }
        self.poll()?;
        if !wanted.covers(mover) {
            return self.recall_or_search(turn, wanted, zone);
        }
        let mut own_zone = Zone::default();
        let succeeds = self.recall_or_search(turn, wanted, &mut own_zone)?;
        if !succeeds {
            // Extra stones must give the mover neither a five now nor a new capture.
            zone.add(&own_zone);
            zone.add_rows(&self.state, mover, wanted);
            zone.add_points(self.state.flanks(mover));
        }
        Ok(succeeds)
    }

    /// Whether the attacker's last move is sure not to win, where the `mover` cannot win at once.
    fn last_move_fails(&self, mover: Side) -> bool {
        // The defender's last stone can go where it touches nothing, so it need not be played.
        mover == self.attacker
            || (self.has_spare_point && self.state.winning_point(self.attacker).is_none())
    }

    fn recall_or_search(
        &mut self,
        turn: Turn,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<bool, Stopped> {
        let Turn { mover, moves, .. } = turn;
        // Shallower searches cost less than a look in the cache.
        if moves <= 2 {
            return Ok(self.search(turn, None, wanted, zone)?.is_some());
        }
        let (key, is_attacking) = (self.state.key(mover), mover == self.attacker);
        let mut entry = self.cache.get(key);
        // The cache keeps no zones, so it cannot answer when one is wanted.
        if moves <= entry.safe_within && !wanted.covers(self.attacker) {
            return Ok(!is_attacking);
        }
        if moves >= entry.wins_within && !wanted.covers(!self.attacker) {
            return Ok(is_attacking);
        }
        if turn.attack == Attack::Threats {
            if moves <= entry.survives_threats_within && moves < entry.wins_within {
                return Ok(!is_attacking);
            }
        } else if is_attacking && moves >= THREATS_FIRST_MOVES {
            // Most wins need only threats, and are found far sooner that way.
            let by_threats = Turn { attack: Attack::Threats, ..turn };
            if self.succeeds(by_threats, wanted.except(mover), zone)? {
                return Ok(true);
            }
            entry = self.cache.get(key);
        }
        // A shorter win has a smaller proof, and costs little to look for.
        let sooner = Turn { moves: moves - 1, ..turn };
        if is_attacking && self.succeeds(sooner, wanted.except(mover), zone)? {
            return Ok(true);
        }
        let best = self.search(turn, entry.best, wanted, zone)?;
        if best.is_some() == is_attacking {
            entry.wins_within = entry.wins_within.min(moves);
        } else if turn.attack == Attack::Threats {
            entry.survives_threats_within = entry.survives_threats_within.max(moves);
        } else {
            entry.safe_within = entry.safe_within.max(moves);
        }
        self.cache.set(key, Entry { best: best.or(entry.best), ..entry });
        Ok(best.is_some())
    }

    /// A move that succeeds for a mover who cannot win at once.
    fn search(
        &mut self,
        turn: Turn,
        hint: Option<Point>,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<Option<Point>, Stopped> {
        let Turn { mover, moves, .. } = turn;
        if let Some(threat) = self.state.winning_point(!mover) {
            // Only a capture or a stone on that point stops a win in one.
            if wanted.covers(mover) {
                zone.add_point(threat);
            }
            if self.try_move(turn, threat, wanted, zone)? {
                return Ok(Some(threat));
            }
            let mut captures = self.state.capturing_points(mover);
            captures.remove(threat);
            return self.try_each(turn, captures, wanted, zone);
        }
        if mover == self.attacker && moves == 2 {
            let candidates = self.candidates(turn, wanted, zone)?;
            return self.try_each(turn, candidates, wanted, zone);
        }
        if turn.attack == Attack::Threats {
            return if mover == self.attacker {
                self.search_threats(turn, hint, wanted, zone)
            } else {
                self.search_answers(turn, hint, wanted, zone)
            };
        }
        let mut ranking = Ranking::new();
        let mut untried = self.state.board.vacant();
        let killer = self.killers[mover as usize][usize::from(moves)];
        let mut guesses = [hint, killer];
        if mover != self.attacker {
            ranking.score(&self.state, mover, self.attacker, moves);
            guesses = [hint.or_else(|| ranking.best(untried)), killer];
        }
        // Most positions yield to a good guess, which saves the pass. A failed guess adds no zone.
        for guess in guesses.into_iter().flatten() {
            if untried.contains(guess) {
                if self.try_move(turn, guess, wanted.except(mover), zone)? {
                    return Ok(Some(guess));
                }
                if !wanted.covers(mover) {
                    untried.remove(guess);
                }
            }
        }
        untried = untried & self.candidates(turn, wanted, zone)?;
        if mover == self.attacker {
            ranking.score(&self.state, mover, self.attacker, moves);
        }
        while let Some(point) = ranking.best(untried) {
            if self.try_move(turn, point, wanted, zone)? {
                self.killers[mover as usize][usize::from(moves)] = Some(point);
                return Ok(Some(point));
            }
            untried.remove(point);
        }
        Ok(None)
    }

    /// The moves that are not proved to fail as a pass does.
    fn candidates(
        &mut self,
        turn: Turn,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<PointSet, Stopped> {
        let mover = turn.mover;
        let mut pass = Zone::default();
        if !self.succeeds(self.next(turn), wanted.after_pass(mover), &mut pass)? {
            // A pass would do, and proves nothing about real moves.
            pass.add_points(PointSet::ALL);
        }
        Ok(self.unlike_a_pass(mover, &pass, wanted, zone))
    }

    /// The moves to which the proof against a `pass` does not apply. That proof joins the `zone`.
    fn unlike_a_pass(
        &self,
        mover: Side,
        pass: &Zone,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> PointSet {
        if wanted.covers(mover) {
            zone.add_pass(pass);
        }
        pass.first_tiers(1) & self.state.board.vacant() | self.state.capturing_points(mover)
    }

    fn try_each(
        &mut self,
        turn: Turn,
        points: PointSet,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<Option<Point>, Stopped> {
        for point in points.iter() {
            if self.try_move(turn, point, wanted, zone)? {
                return Ok(Some(point));
            }
        }
        Ok(None)
    }

    fn try_move(
        &mut self,
        turn: Turn,
        point: Point,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<bool, Stopped> {
        let undo = self.state.play(turn.mover, point);
        let refuted = self.succeeds(self.next(turn), wanted, zone)?;
        self.state.take_back(turn.mover, point, &undo);
        if !refuted && wanted.covers(!turn.mover) {
            zone.add_move(&self.state, turn.mover, point);
        }
        Ok(!refuted)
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
