//! The search to one depth, with the first moves shared out among threads.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::cache::ProofCache;
use super::prover::{Prover, Stopped};
use crate::memory::has_room;
use crate::rules::{Point, Position, Side};

/// Shorter searches end before a thread has started.
const LEAST_MOVES_FOR_THREADS: u8 = 4;
/// Far more than its stack, since a thread that runs out of memory as it starts aborts the program.
const ROOM_FOR_A_THREAD: usize = 40 << 20;

/// What to look for.
#[derive(Clone, Copy)]
pub struct Goal {
    /// The most moves of its own that the side to move may take.
    pub max_moves: u8,
    pub every_key: bool,
    pub threads: usize,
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

/// The search for a win of one length.
pub struct Round<'a> {
    position: &'a Position,
    attacker: Side,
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

impl<'a> Round<'a> {
    pub fn new(
        position: &'a Position,
        attacker: Side,
        moves: u8,
        goal: Goal,
        observer: Observer<'a>,
    ) -> Self {
        Self { position, attacker, moves, goal, observer, cache: ProofCache::for_moves(moves) }
    }

    /// Runs one question on this thread.
    pub fn ask<T>(
        &self,
        question: impl FnOnce(&mut Prover) -> Result<T, Stopped>,
    ) -> Result<T, CutShort> {
        let answer = question(&mut self.prover(&|| self.report(0, 1)));
        answer.map_err(|Stopped| CutShort { moves: self.moves, keys: Vec::new() })
    }

    fn report(&self, first_moves_done: usize, first_moves: usize) -> bool {
        (self.observer)(Progress { moves: self.moves, first_moves_done, first_moves })
    }

    fn prover<'b>(&'b self, carry_on: &'b dyn Fn() -> bool) -> Prover<'b> {
        Prover::new(self.attacker, &self.cache, carry_on)
    }

    /// The first moves that succeed, by column and then row: keys, or else defences.
    pub fn keys(&self) -> Result<Vec<Point>, CutShort> {
        let candidates = self.ask(|prover| prover.possible_moves(self.position, self.moves))?;
        let count = candidates.len();
        let queue = Queue { candidates, next: 0.into(), done: 0.into(), end: count.into() };
        let threads = if self.moves < LEAST_MOVES_FOR_THREADS { 1 } else { self.goal.threads };
        let mut verdicts = thread::scope(|scope| {
            // A thread that the system refuses only makes the search slower.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || self.work(&queue)).ok();
            let wanted = (1..threads.min(count)).take_while(|_| has_room(ROOM_FOR_A_THREAD));
            let others: Vec<_> = wanted.filter_map(spawn).collect();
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
        if verdicts.len() == end { Ok(keys) } else { Err(CutShort { moves: self.moves, keys }) }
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
            let point = queue.candidates[place.get()];
            let Ok(wins) = prover.succeeds_with(self.position, point, self.moves) else {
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
    pub fn main_line(&self, key: Point) -> Result<Vec<Point>, Stopped> {
        let carry_on = || self.report(1, 1);
        let mut prover = self.prover(&carry_on);
        let (mut position, mut line, mut left) = (self.position.clone(), Vec::new(), self.moves);
        let mut next = Some(key);
        while let Some(point) = next.take().filter(|&point| position.play(point).is_ok()) {
            line.push(point);
            if position.ending().is_some() {
                break;
            }
            let is_attacking = position.to_move() == self.attacker;
            left -= u8::from(!is_attacking);
            next = prover.first_success(&position, left - u8::from(!is_attacking))?;
        }
        Ok(line)
    }
}
