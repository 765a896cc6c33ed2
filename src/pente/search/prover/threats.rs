//! The search for wins by threats.
//!
//! The attacker tries only its few most promising moves, and gives a line up as soon as a move
//! threatens nothing. The defender still tries every move that could matter, so a win that is found
//! is proved. Most wins in real games are of this kind, and this search reaches several moves
//! further than the full one in the same time.

use super::{Prover, Stopped, Turn};
use crate::rules::Point;
use crate::search::ordering::{LEAST_THREAT, Ranking};
use crate::search::zone::{Zone, ZoneRequest};

/// The most moves that the attacker tries in one position.
const WIDTH: usize = 10;
/// A move is a threat if a pass would then lose within so many moves.
const THREAT_MOVES: u8 = 3;

impl Prover<'_> {
    /// A threat that wins for the attacker.
    pub(super) fn search_threats(
        &mut self,
        turn: Turn,
        hint: Option<Point>,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<Option<Point>, Stopped> {
        let mut ranking = Ranking::new();
        ranking.score(&self.state, turn.mover, self.attacker, turn.moves);
        let mut untried = self.state.board.vacant();
        if let Some(hint) = hint {
            if self.try_move(turn, hint, wanted, zone)? {
                return Ok(Some(hint));
            }
            untried.remove(hint);
        }
        for _ in 0..WIDTH {
            let Some(point) = ranking.best(untried) else { break };
            if ranking.of(point) < LEAST_THREAT {
                break;
            }
            if self.try_move(turn, point, wanted, zone)? {
                return Ok(Some(point));
            }
            untried.remove(point);
        }
        Ok(None)
    }

    /// A move with which the defender survives the threats.
    pub(super) fn search_answers(
        &mut self,
        turn: Turn,
        hint: Option<Point>,
        wanted: ZoneRequest,
        zone: &mut Zone,
    ) -> Result<Option<Point>, Stopped> {
        let mut ranking = Ranking::new();
        ranking.score(&self.state, turn.mover, self.attacker, turn.moves);
        let mut pass = Zone::default();
        let threat = Turn { moves: turn.moves.min(THREAT_MOVES), ..self.next(turn) };
        if !self.succeeds(threat, wanted.after_pass(turn.mover), &mut pass)? {
            // Nothing is threatened, so the defender's most promising move is taken to hold.
            return Ok(hint.or_else(|| ranking.best(self.state.board.vacant())));
        }
        let mut untried = self.unlike_a_pass(turn.mover, &pass, wanted, zone);
        let mut hint = hint.filter(|&point| untried.contains(point));
        while let Some(point) = hint.take().or_else(|| ranking.best(untried)) {
            if self.try_move(turn, point, wanted, zone)? {
                return Ok(Some(point));
            }
            untried.remove(point);
        }
        Ok(None)
    }
}
