//! Reading a line of play out of a proof that was just made.
//!
//! The cache still holds the move that succeeded in each position of the proof, and that move is
//! asked about first. So most answers come from the cache, and every other search is shallower than
//! the proof was.

use super::{Attack, Prover, Stopped};
use crate::rules::{Point, Position};
use crate::search::state::State;

impl Prover<'_> {
    /// Both sides' moves up to the win, where this `attack` has just won in so many `moves` and
    /// failed in fewer. The defender always takes a reply that holds out longest against it.
    pub fn line(
        &mut self,
        attack: Attack,
        start: &Position,
        moves: u8,
    ) -> Result<Option<Vec<Point>>, Stopped> {
        let (mut position, mut left) = (start.clone(), moves);
        let mut line = Vec::new();
        while position.ending().is_none() {
            let step = if position.to_move() == self.attacker {
                left -= 1;
                self.winning_move(attack, &position, left)?
            } else {
                self.longest_defence(attack, &position, &mut left)?
            };
            let Some((point, next)) = step else { return Ok(None) };
            line.push(point);
            position = next;
        }
        Ok(Some(line))
    }

    /// A move of the attacker after which it needs no more than the moves that are `left`.
    fn winning_move(
        &mut self,
        attack: Attack,
        position: &Position,
        left: u8,
    ) -> Result<Option<(Point, Position)>, Stopped> {
        for (point, next) in self.remembered_move_first(position) {
            if self.wins_by(attack, &next, left)? {
                return Ok(Some((point, next)));
            }
        }
        Ok(None)
    }

    /// A reply that makes the attacker use all the moves that are `left`. If later proofs have
    /// shown that no reply lasts so long, `left` is lowered.
    fn longest_defence(
        &mut self,
        attack: Attack,
        position: &Position,
        left: &mut u8,
    ) -> Result<Option<(Point, Position)>, Stopped> {
        while *left > 0 {
            for (point, next) in self.remembered_move_first(position) {
                if !self.wins_by(attack, &next, *left - 1)? && self.wins_by(attack, &next, *left)? {
                    return Ok(Some((point, next)));
                }
            }
            *left -= 1;
        }
        Ok(None)
    }

    /// The legal moves, each with the position after it.
    fn remembered_move_first<'p>(
        &self,
        position: &'p Position,
    ) -> impl Iterator<Item = (Point, Position)> + use<'p> {
        let key = State::new(position.board()).key(position.to_move());
        let points = self.cache.get(key).best.into_iter().chain(self.ranked_moves(position));
        points.filter_map(|point| Some((point, position.after(point)?)))
    }
}
