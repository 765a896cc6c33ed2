//! The depth-first proof search.
//!
//! At each position the mover first passes. If it then fails, the proof of that comes with a
//! [`Zone`], and every quiet move outside the zone fails by the same proof. Only the rest are
//! searched. A pass is never taken for a real move, so positions where it would help are exact too.

use super::cache::{Entry, ProofCache};
use super::ordering::Ranking;
use super::state::State;
use super::zone::{Zone, ZoneRequest};
use crate::rules::{Point, PointSet, Position, Side};

/// Positions between two questions whether to go on.
const POLL_INTERVAL: u32 = 1 << 10;

/// The search was told to stop.
pub struct Stopped;

/// Whose move it is, and how many moves the attacker has left.
#[derive(Clone, Copy, Debug)]
struct Turn {
    mover: Side,
    moves: u8,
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
    /// A search of `root` and what follows it, within `moves` of the `attacker`.
    pub fn new(
        root: &Position,
        attacker: Side,
        moves: u8,
        cache: &'a ProofCache,
        carry_on: &'a dyn Fn() -> bool,
    ) -> Self {
        let stones = 2 * usize::from(moves) + usize::from(root.to_move() != attacker);
        Self {
            state: State::new(root.board()),
            attacker,
            cache,
            has_spare_point: clearings(root.board().vacant()) >= stones,
            killers: [[None; 256]; 2],
            until_poll: POLL_INTERVAL,
            carry_on,
        }
    }

    /// Whether the attacker wins from `position` within `moves` more of its own.
    pub fn attacker_wins(&mut self, position: &Position, moves: u8) -> Result<bool, Stopped> {
        if let Some(ending) = position.ending() {
            return Ok(ending.winner() == Some(self.attacker));
        }
        if moves == 0 {
            return Ok(false);
        }
        self.poll()?;
        let turn = Turn { mover: position.to_move(), moves };
        let is_attacking = turn.mover == self.attacker;
        if !position.is_opening() {
            self.state = State::new(position.board());
            return Ok(
                self.succeeds(turn, ZoneRequest::NOTHING, &mut Zone::default())? == is_attacking
            );
        }
        // Zones know nothing of the opening rules, so every move is tried while those apply.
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
        let (mut points, mover) = (self.ranked_moves(position), position.to_move());
        let turn = Turn { mover, moves };
        self.state = State::new(position.board());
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
        Turn { mover: !turn.mover, moves: turn.moves - u8::from(turn.mover == self.attacker) }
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
        let Turn { mover, moves } = turn;
        if let Some(point) = self.state.winning_point(mover) {
            if wanted.covers(!mover) {
                zone.add_point(point);
            }
            return Ok(true);
        }
        if mover == self.attacker && moves == 1 {
            if wanted.covers(mover) {
                zone.add_rows(&self.state, mover, wanted);
                zone.add_last_captures(&self.state, mover, wanted);
            }
            return Ok(false);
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

    fn recall_or_search(
        &mut self,
        turn: Turn,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<bool, Stopped> {
        let Turn { mover, moves } = turn;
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
        // A shorter win has a smaller proof, and costs little to look for.
        let sooner = Turn { mover, moves: moves - 1 };
        if is_attacking && self.succeeds(sooner, wanted.except(mover), zone)? {
            return Ok(true);
        }
        let best = self.search(turn, entry.best, wanted, zone)?;
        if best.is_some() == is_attacking {
            entry.wins_within = entry.wins_within.min(moves);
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
        let Turn { mover, moves } = turn;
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
        let for_pass = wanted.after_pass(mover);
        if mover == self.attacker && turn.moves == 2 && self.has_spare_point {
            // The defender's last stone can go where it touches nothing, so it need not be played.
            pass.add_rows(&self.state, mover, for_pass);
            pass.add_last_captures(&self.state, mover, for_pass);
        } else if !self.succeeds(self.next(turn), for_pass, &mut pass)? {
            // A pass would do, and proves nothing about real moves.
            pass.add_points(PointSet::ALL);
        }
        if wanted.covers(mover) {
            zone.add_pass(&pass);
        }
        Ok(pass.first_tiers(1) & self.state.board.vacant() | self.state.capturing_points(mover))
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

/// Counts vacant squares of 3×3 points (less at the edge) that do not overlap. One stone spoils
/// at most one, so while any is left, its middle has no neighbours.
fn clearings(mut vacant: PointSet) -> usize {
    let mut count = 0;
    for middle in Point::all() {
        let square: PointSet =
            (0..9).filter_map(|at| middle.shifted(at % 3 - 1, at / 3 - 1)).collect();
        if (square - vacant).is_empty() {
            vacant = vacant - square;
            count += 1;
        }
    }
    count
}

#[cfg(test)]
mod tests;
