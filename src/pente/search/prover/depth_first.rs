//! The depth-first proof search.
//!
//! At each position the mover first passes. If it then fails, the proof of that comes with a
//! [`Zone`], and every quiet move outside the zone fails by the same proof. Only the rest are
//! searched. A pass is never taken for a real move, so positions where it would help are exact too.
//!
//! The other shortcuts are safe for these reasons:
//!
//! - Against a win in one, only the block and the captures are tried. Any other move leaves that
//!   win in place.
//! - On the attacker's last move, open pairs count only as far as they could make five pairs, since
//!   nothing follows that move.
//! - With two moves left, the attacker tries only captures and moves that may threaten a win. The
//!   defender can answer anything else on a point with no neighbours. Vacant squares of 3×3 points
//!   are counted first to be sure of such a point. On a crowded board, the pass is searched instead.
//!
//! While the centre opening or the tournament rule still restricts a move, nothing is pruned.

use super::{Attack, Prover, Stopped, Turn};
use crate::rules::{Point, PointSet, Side};
use crate::search::cache::Entry;
use crate::search::ordering::Ranking;
use crate::search::zone::{Zone, ZoneRequest};

/// With so many moves left or more, the attacker looks for a win by threats before any other.
const THREATS_FIRST_MOVES: u8 = 6;

impl Prover<'_> {
    /// Whether the mover gets its way: a win in time if it attacks, no such loss if it defends.
    ///
    /// If the zone of the side that fails is wanted, it is added to `zone`; otherwise that is untouched.
    pub(super) fn succeeds(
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
    pub(super) fn candidates(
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
    pub(super) fn unlike_a_pass(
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

    pub(super) fn try_move(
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
