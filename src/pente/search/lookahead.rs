//! Alpha-beta search over the likeliest moves. It proves nothing: it puts moves in order of merit.

use std::cmp::Reverse;

use super::evaluation::evaluate;
use super::ordering::Ranking;
use super::prover::Stopped;
use super::state::State;
use crate::rules::{Point, Position, Side};

const WIN: i32 = 100_000;
/// The moves that are tried at the first stone, and at later ones.
const FIRST_WIDTH: usize = 20;
const WIDTH: usize = 8;
/// Moves this close to the best get an exact value, since a proof may yet rule the best out.
const MARGIN: i32 = 30;
const POLL_INTERVAL: u32 = 1 << 8;

/// Every legal move, best first, as seen so many `stones` ahead or as far as time allows.
/// Each move's `luck` is added to its value.
pub fn by_merit(
    position: &Position,
    stones: u8,
    mut luck: impl FnMut() -> i32,
    carry_on: &dyn Fn() -> bool,
) -> Vec<Point> {
    let (state, mover) = (State::new(position.board()), position.to_move());
    let ranking = Ranking::for_play(&state, mover);
    let legal = Point::all().filter(|&point| position.violation(point).is_none());
    let mut moves: Vec<_> = legal.map(|point| (point, luck())).collect();
    moves.sort_by_key(|&(point, luck)| {
        (Reverse(ranking.of(point)), point.distance_from_centre(), luck)
    });
    let (mut search, width) =
        (Lookahead { state, positions: 0, carry_on }, FIRST_WIDTH.min(moves.len()));
    for depth in 0..stones {
        let mut best = -WIN;
        let valued = moves[..width].iter().map(|&(point, luck)| {
            let value = search.after(mover, point, depth, best - MARGIN - luck, WIN)? + luck;
            best = best.max(value);
            Ok((Reverse(value), (point, luck)))
        });
        let Ok(mut valued) = valued.collect::<Result<Vec<_>, Stopped>>() else { break };
        valued.sort_by_key(|&(value, _)| value);
        moves.splice(..width, valued.into_iter().map(|(_, it)| it));
        if best.abs() > WIN / 2 {
            break;
        }
    }
    moves.into_iter().map(|(point, _)| point).collect()
}

struct Lookahead<'a> {
    state: State,
    positions: u32,
    carry_on: &'a dyn Fn() -> bool,
}

impl Lookahead<'_> {
    /// The value of a move to its `mover`, exact if it lies between `low` and `high`.
    fn after(
        &mut self,
        mover: Side,
        point: Point,
        depth: u8,
        low: i32,
        high: i32,
    ) -> Result<i32, Stopped> {
        self.positions = self.positions.wrapping_add(1);
        if self.positions.is_multiple_of(POLL_INTERVAL) && !(self.carry_on)() {
            return Err(Stopped);
        }
        let undo = self.state.play(mover, point);
        let value = self.value(!mover, depth, -high, -low);
        self.state.take_back(mover, point, &undo);
        Ok(-value?)
    }

    fn value(&mut self, mover: Side, depth: u8, low: i32, high: i32) -> Result<i32, Stopped> {
        if self.state.winning_point(mover).is_some() {
            return Ok(WIN + i32::from(depth));
        }
        // A forced reply uses up no depth, so that a loss is not pushed out of sight by fours.
        let (mut moves, ranking, depth) = match self.state.winning_point(!mover) {
            Some(threat) => {
                let mut moves = self.state.capturing_points(mover);
                moves.insert(threat);
                (moves, Ranking::new(), depth)
            }
            None if depth == 0 => return Ok(evaluate(&self.state, mover)),
            None => (self.state.board.vacant(), Ranking::for_play(&self.state, mover), depth - 1),
        };
        let mut best = None;
        for _ in 0..WIDTH {
            let Some(point) = ranking.best(moves).filter(|_| best < Some(high)) else { break };
            moves.remove(point);
            let low = best.map_or(low, |best| low.max(best));
            best = best.max(Some(self.after(mover, point, depth, low, high)?));
        }
        Ok(best.unwrap_or(0))
    }
}
