//! Where a game turned: from each proved loss, a walk back to the last move that had a defence.

use std::cell::Cell;

use super::MOST_MOVES;
use super::cache::ProofCache;
use super::prover::{Prover, Stopped};
use super::review::{MoveReview, USUAL_MOVES, positions, review};
use crate::rules::{Point, Position, Side};

/// The steps of work for a game. A step is at most 1,024 positions.
const ALLOWANCE: i32 = 4500;
/// A move that is not proved to hold for so many is no defence.
const LEAST_HOLD: u8 = 6;
/// The steps that each loss may take beyond the allowance, in searches no deeper than that.
const OVERDRAFT: i32 = 2500;

/// A move that let a win go, or after which the game was lost, or both.
pub struct TurningPoint {
    /// The moves before it.
    pub at: usize,
    /// The length of the win, and a key.
    pub missed: Option<(u8, Point)>,
    pub loss: Option<Loss>,
}

#[derive(Clone, Copy)]
pub struct Loss {
    /// The opponent wins within so many moves.
    pub within: u8,
    /// Another move, which is not refuted, and for how many moves it is proved to hold.
    pub defence: Option<(Point, u8)>,
    /// The other moves that are refuted lose within so many.
    others_within: u8,
}

impl Loss {
    fn new(within: u8) -> Self {
        Self { within, defence: None, others_within: 0 }
    }

    fn longest(&self) -> u8 {
        self.within.max(self.others_within)
    }

    /// Whether the defence is proved to outlast every move that is known to lose.
    pub fn was_avoidable(&self) -> bool {
        self.defence.is_some_and(|(_, holds_for)| holds_for >= self.longest())
    }
}

pub struct Story {
    /// In the order of play.
    pub points: Vec<TurningPoint>,
    /// If the game breaks off with no win in sight: for how many moves that is proved.
    pub open_for: Option<u8>,
    pub is_cut_short: bool,
}

/// The turning points of legal `moves` from the `start`. The search goes to `max_moves`, or without
/// them as deep as the allowance lets it.
pub fn turning_points(
    start: &Position,
    moves: &[Point],
    max_moves: Option<u8>,
    carry_on: &dyn Fn() -> bool,
) -> Story {
    let reviewed = max_moves.unwrap_or(USUAL_MOVES);
    let reviews = review(start, moves, reviewed, carry_on);
    let (steps, is_cut_short) = (Cell::new(ALLOWANCE), Cell::new(false));
    let step = |least: i32| {
        is_cut_short.set(!carry_on());
        steps.update(|left| left - i32::from(max_moves.is_none()));
        !is_cut_short.get() && steps.get() > least
    };
    let walk = Walk {
        positions: positions(start, moves),
        moves,
        reviews: &reviews,
        deepest: max_moves.unwrap_or(MOST_MOVES),
        caches: Side::BOTH.map(|_| ProofCache::repeatable()),
        shallow_step: &|| step(-OVERDRAFT),
        deep_step: &|| step(0),
    };
    let mut losses: Vec<_> = reviews.iter().map(|it| it.gave_win_in.found()).collect();
    let open_for = walk.deepen_the_end(&mut losses, reviewed);
    let (mut points, mut at) = (Vec::new(), moves.len());
    while at > 0 {
        at -= 1;
        steps.update(|left| left.max(0));
        let loss = losses[at].map(|within| walk.back(&mut at, within));
        let missed = reviews[at].had_win_in.found().zip(reviews[at].better.found());
        if missed.is_some() || loss.is_some() {
            points.push(TurningPoint { at, missed, loss });
        }
    }
    points.reverse();
    let is_cut_short = is_cut_short.get() || reviews.iter().any(MoveReview::is_cut_short);
    Story { points, open_for: open_for.filter(|_| !is_cut_short), is_cut_short }
}

struct Walk<'a> {
    /// Before each move, and after the last.
    positions: Vec<Position>,
    moves: &'a [Point],
    reviews: &'a [MoveReview],
    deepest: u8,
    /// For each side's wins. They carry the proofs of later positions back to earlier ones.
    caches: [ProofCache; 2],
    shallow_step: &'a dyn Fn() -> bool,
    deep_step: &'a dyn Fn() -> bool,
}

impl Walk<'_> {
    /// A search for wins against the player of a move.
    fn prover(&self, at: usize, depth: u8) -> Result<Prover<'_>, Stopped> {
        let (position, attacker) = (&self.positions[at], !self.positions[at].to_move());
        let cache = &self.caches[attacker as usize];
        let step = if depth <= LEAST_HOLD { self.shallow_step } else { self.deep_step };
        step().then(|| Prover::new(position, attacker, depth, cache, step)).ok_or(Stopped)
    }

    fn holds(&self, at: usize, point: Point, depth: u8) -> Result<bool, Stopped> {
        self.prover(at, depth)?.succeeds_with(&self.positions[at], point, depth)
    }

    /// A game may be given up long before its end, so looks for a longer loss after each side's
    /// last move. If there is none, says to what depth.
    fn deepen_the_end(&self, losses: &mut [Option<u8>], reviewed: u8) -> Option<u8> {
        let last_moves = losses.len().saturating_sub(2)..losses.len();
        if losses.is_empty()
            || self.positions[losses.len()].ending().is_some()
            || losses[last_moves.clone()].iter().any(Option::is_some)
        {
            return None;
        }
        for depth in reviewed + 1..=self.deepest {
            for at in last_moves.clone().rev() {
                let Ok(holds) = self.holds(at, self.moves[at], depth) else {
                    return Some(depth - 1);
                };
                if !holds {
                    losses[at] = Some(depth);
                    return None;
                }
            }
        }
        Some(self.deepest)
    }

    /// From a move that loses `within` so many, goes back for as long as every other move loses too.
    fn back(&self, at: &mut usize, within: u8) -> Loss {
        let mut loss = Loss::new(within);
        while self.reviews[*at].had_win_in.found().is_none()
            && let Ok(true) = self.refute_others(*at, &mut loss)
            && *at >= 2
        {
            // The winner's move led to a lost position, so the move before it lost as well.
            *at -= 2;
            let longer = loss.longest().saturating_add(1);
            loss = Loss::new(self.reviews[*at].gave_win_in.found().unwrap_or(longer));
        }
        loss.defence.take_if(|(_, holds_for)| *holds_for < LEAST_HOLD.min(self.deepest));
        loss
    }

    /// Whether every move but the one played is refuted. Whenever it stops, `loss` has the
    /// shortest win that is proved, and a move that is not refuted.
    fn refute_others(&self, at: usize, loss: &mut Loss) -> Result<bool, Stopped> {
        let (position, played) = (&self.positions[at], self.moves[at]);
        let mut others = self.prover(at, 1)?.ranked_moves(position);
        others.retain(|&point| point != played);
        for depth in 1..=self.deepest {
            if depth < loss.within && !self.holds(at, played, depth)? {
                loss.within = depth;
            }
            let mut is_narrowed = false;
            loop {
                let Some(&point) = others.first() else { return Ok(true) };
                if self.deepen(at, point, depth, &mut loss.defence)? {
                    break;
                }
                others.remove(0);
                loss.others_within = depth;
                // The search after a pass refutes most moves at once, but a first guess often holds.
                if !std::mem::replace(&mut is_narrowed, true)
                    && let Ok(possible) =
                        self.prover(at, depth).and_then(|mut it| it.possible_moves(position, depth))
                {
                    others.retain(|point| possible.contains(point));
                }
            }
        }
        Ok(false)
    }

    /// Searches a move ever deeper. It is the `defence` for as long as it holds.
    fn deepen(
        &self,
        at: usize,
        point: Point,
        depth: u8,
        defence: &mut Option<(Point, u8)>,
    ) -> Result<bool, Stopped> {
        for depth in defence.map_or(1, |(_, held)| held + 1)..=depth {
            *defence = self.holds(at, point, depth)?.then_some((point, depth));
            if defence.is_none() {
                break;
            }
        }
        Ok(defence.is_some())
    }
}
