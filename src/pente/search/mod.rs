//! The solver: the shortest forced win for the side to move.

mod cache;
mod lines;
mod ordering;
mod patterns;
mod prover;
mod state;
mod zone;

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::rules::{Point, Position};
use cache::ProofCache;
use prover::{Prover, Stopped};

/// Shorter searches end before a thread has started.
const LEAST_MOVES_FOR_THREADS: u8 = 4;

/// What to look for.
#[derive(Clone, Copy)]
pub struct Goal {
    /// The most moves of its own that the side to move may take.
    pub max_moves: u8,
    pub every_key: bool,
    pub threads: usize,
}

/// A forced win than which none is shorter.
#[derive(Debug, PartialEq, Eq)]
pub struct Win {
    pub moves: u8,
    /// First moves that win in so many, by column and then row.
    pub keys: Vec<Point>,
    /// Both sides' moves from the first key on, with a defence that holds out longest.
    pub line: Vec<Point>,
}

/// What was proved when a search was stopped.
#[derive(Debug, PartialEq, Eq)]
pub struct CutShort {
    /// The length being searched. There is no shorter win.
    pub moves: u8,
    /// The keys of that length that were found.
    pub keys: Vec<Point>,
}

/// How far the search for a win in so many `moves` is.
#[derive(Clone, Copy)]
pub struct Progress {
    pub moves: u8,
    pub first_moves_done: usize,
    pub first_moves: usize,
}

/// Hears of progress many times a second, and answers whether to go on.
pub type Observer<'a> = &'a (dyn Fn(Progress) -> bool + Sync);

/// The shortest forced win in an unfinished position, or `None` if there is provably none in time.
pub fn solve(position: &Position, goal: Goal, observer: Observer) -> Result<Option<Win>, CutShort> {
    for moves in 1..=goal.max_moves {
        let round = Round { position, moves, goal, observer, cache: ProofCache::for_moves(moves) };
        let keys = round.keys()?;
        if let Some(&key) = keys.first() {
            return match round.main_line(key) {
                Ok(line) => Ok(Some(Win { moves, keys, line })),
                Err(Stopped) => Err(CutShort { moves, keys }),
            };
        }
    }
    Ok(None)
}

/// The search for a win of one length, when there is no shorter one.
struct Round<'a> {
    position: &'a Position,
    moves: u8,
    goal: Goal,
    observer: Observer<'a>,
    cache: ProofCache,
}

/// First moves, handed to the threads one at a time.
struct Queue {
    candidates: Vec<Point>,
    next: AtomicUsize,
    done: AtomicUsize,
    /// Candidates from here on need no search, because an earlier one is the key.
    end: AtomicUsize,
}

impl Round<'_> {
    fn report(&self, first_moves_done: usize, first_moves: usize) -> bool {
        (self.observer)(Progress { moves: self.moves, first_moves_done, first_moves })
    }

    fn prover<'a>(&'a self, carry_on: &'a dyn Fn() -> bool) -> Prover<'a> {
        Prover::new(self.position, self.moves, &self.cache, carry_on)
    }

    fn keys(&self) -> Result<Vec<Point>, CutShort> {
        let cut_short = |keys| CutShort { moves: self.moves, keys };
        let candidates =
            self.prover(&|| self.report(0, 1)).possible_keys(self.position, self.moves);
        let candidates = candidates.map_err(|Stopped| cut_short(Vec::new()))?;
        let count = candidates.len();
        let queue = Queue { candidates, next: 0.into(), done: 0.into(), end: count.into() };
        let threads = if self.moves < LEAST_MOVES_FOR_THREADS { 1 } else { self.goal.threads };
        let mut verdicts = thread::scope(|scope| {
            // A thread that the system refuses only makes the search slower.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || self.work(&queue)).ok();
            let others: Vec<_> = (1..threads.min(count)).filter_map(spawn).collect();
            let mut verdicts = self.work(&queue);
            verdicts.extend(others.into_iter().flat_map(|other| other.join()).flatten());
            verdicts
        });
        // Keeping only the earliest key makes the answer the same for any number of threads.
        let end = queue.end.into_inner();
        verdicts.retain(|&(place, _)| place < end);
        let wins = verdicts.iter().filter(|(_, wins)| *wins);
        let mut keys: Vec<_> = wins.map(|&(place, _)| queue.candidates[place]).collect();
        keys.sort_by_key(|key| (key.column(), key.row()));
        if verdicts.len() == end { Ok(keys) } else { Err(cut_short(keys)) }
    }

    /// Takes candidates from the queue, and says for each one's place whether it wins.
    fn work(&self, queue: &Queue) -> Vec<(usize, bool)> {
        let place = Cell::new(0);
        let carry_on = || {
            place.get() < queue.end.load(Relaxed)
                && self.report(queue.done.load(Relaxed), queue.candidates.len())
        };
        let (mut prover, mut verdicts) = (self.prover(&carry_on), Vec::new());
        loop {
            place.set(queue.next.fetch_add(1, Relaxed));
            if !carry_on() {
                return verdicts;
            }
            let Ok(wins) = wins_after(
                &mut prover,
                self.position,
                queue.candidates[place.get()],
                self.moves - 1,
            ) else {
                return verdicts;
            };
            verdicts.push((place.get(), wins));
            queue.done.fetch_add(1, Relaxed);
            if wins && !self.goal.every_key {
                queue.end.fetch_min(place.get() + 1, Relaxed);
            }
        }
    }

    /// As no win is shorter, the defender always has a move that makes the attacker use every one.
    fn main_line(&self, key: Point) -> Result<Vec<Point>, Stopped> {
        let carry_on = || self.report(1, 1);
        let mut prover = self.prover(&carry_on);
        let (mut position, mut line, mut left) = (self.position.clone(), Vec::new(), self.moves);
        let mut next = Some(key);
        while let Some(point) = next.take().filter(|&point| position.play(point).is_ok()) {
            line.push(point);
            if position.ending().is_some() {
                break;
            }
            let is_attacking = position.to_move() == self.position.to_move();
            let choices = if is_attacking {
                prover.possible_keys(&position, left)?
            } else {
                left -= 1;
                prover.ranked_moves(&position)
            };
            for choice in choices {
                if wins_after(&mut prover, &position, choice, left - 1)? == is_attacking {
                    next = Some(choice);
                    break;
                }
            }
        }
        Ok(line)
    }
}

fn wins_after(
    prover: &mut Prover,
    position: &Position,
    point: Point,
    moves_left: u8,
) -> Result<bool, Stopped> {
    position.after(point).map_or(Ok(false), |next| prover.attacker_wins(&next, moves_left))
}
