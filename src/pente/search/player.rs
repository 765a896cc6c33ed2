//! The computer's move: a proved win, or else the best-looking move with no proved loss.
//!
//! Of the wins that it can prove, it plays the shortest. Otherwise [`by_merit`] ranks the moves, and
//! it plays the best in which the prover finds no loss. If every move loses, it plays the one that
//! holds out longest.

use std::cell::Cell;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::cache::ProofCache;
use super::lookahead::by_merit;
use super::prover::{Prover, Stopped};
use crate::rules::{Point, Position};

/// Wins this short are always looked for, however little time there is.
const SURE_MOVES: u8 = 2;
/// Below the top level, how often each stage of the search may ask whether to go on.
const POLLS: u32 = 500;
/// What each stage gets at the top level even on a busy machine: a few milliseconds of work.
const LEAST_POLLS: u32 = 12;
/// How many of the best-looking moves are played unproved in place of one that is proved to lose.
const SUBSTITUTES: usize = 8;

/// How strongly the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(pub u8);

impl Level {
    pub const TOP: Self = Self(5);

    /// The longest win that it proves, the stones that it looks ahead, and the most luck in a value.
    fn skill(self) -> (u8, u8, u32) {
        match self.0 {
            1 => (1, 1, 1200),
            2 => (2, 1, 120),
            3 => (3, 2, 50),
            4 => (4, 3, 20),
            _ => (20, 30, 4),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Player {
    pub level: Level,
    pub seed: u64,
}

impl Player {
    /// The usual time for a move at the top level. The others are bounded by work alone.
    pub const TIME: Duration = Duration::from_secs(2);

    /// A legal move, unless the game is over. The search ends early once it is not `wanted`.
    pub fn choose(
        self,
        position: &Position,
        time: Duration,
        wanted: &dyn Fn() -> bool,
    ) -> Option<Point> {
        let (started, is_top, mover) =
            (Instant::now(), self.level == Level::TOP, position.to_move());
        let (most_moves, stones, most_luck) = self.level.skill();
        let mut legal = Point::all().filter(|&point| position.violation(point).is_none());
        if let (only, None) = (legal.next(), legal.next()) {
            return only;
        }
        // Each stage may go on until this share of the time has passed.
        let stage = |share: f64| {
            let polls = Cell::new(0);
            move || {
                polls.update(|polls: u32| polls.saturating_add(1));
                wanted()
                    && if is_top {
                        polls.get() < LEAST_POLLS || started.elapsed() < time.mul_f64(share)
                    } else {
                        polls.get() < POLLS
                    }
            }
        };
        let cache =
            || ProofCache::for_moves(most_moves.min(if time < 2 * Self::TIME { 5 } else { 6 }));

        let (wins, in_time) = (cache(), stage(0.3));
        for moves in 1..=most_moves {
            let carry_on = || moves <= SURE_MOVES || in_time();
            let mut prover = Prover::new(mover, &wins, &carry_on);
            match carry_on().then(|| prover.first_success(position, moves)) {
                Some(Ok(None)) => {}
                Some(Ok(key)) => return key,
                _ => break,
            }
        }

        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(position.board().played(mover).into());
        let luck = || (random.next_u32() % most_luck) as i32;
        let mut choices = by_merit(position, stones, luck, &stage(0.6));

        let (losses, in_time) = (cache(), stage(0.9));
        for moves in 1..=most_moves {
            let carry_on = || moves <= SURE_MOVES || in_time();
            let mut prover = Prover::new(!mover, &losses, &carry_on);
            if !carry_on()
                || !matches!(drop_losses(&mut prover, position, &mut choices, moves), Ok(true))
            {
                break;
            }
        }
        choices.first().copied()
    }
}

/// Drops moves that lose within `moves` from the front of the `choices`, and says whether a safe
/// one is then first. Whenever it stops, the first choice is proved not to lose sooner than that.
fn drop_losses(
    prover: &mut Prover,
    position: &Position,
    choices: &mut Vec<Point>,
    moves: u8,
) -> Result<bool, Stopped> {
    let untried = choices.clone();
    for (at, &point) in untried.iter().enumerate() {
        if prover.succeeds_with(position, point, moves - 1)? {
            let before = choices[0];
            if at < SUBSTITUTES {
                choices[0] = point;
            }
            if prover.succeeds_with(position, point, moves)? {
                *choices = untried[at..].to_vec();
                return Ok(true);
            }
            choices[0] = before;
        }
    }
    Ok(false)
}
