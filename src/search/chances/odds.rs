//! The chance that random play places the most counters that fit, and the number of ways to.
//!
//! With no counter to spare, both depend only on the empty points and the point to leave. So one
//! table serves thousands of small puzzles, where a search for each would cost more to set up.

use num_bigint::BigUint;
use num_rational::Ratio;
use rustc_hash::FxHashMap;

use super::chance::Chance;
use crate::board::{Jumps, Point, PointSet};
use crate::limits::{MemoryReservation, StepCounter, Stopped, Watch};

/// Positions that are kept from one puzzle to the next.
const KEPT: usize = 1024;
/// The bytes of one entry's three numbers, with the allocator's share.
const HEAP: usize = 128;

#[derive(Clone)]
pub struct Odds {
    pub chance: Chance,
    pub solutions: BigUint,
}

pub struct OddsTable<'a> {
    jumps: &'a Jumps,
    /// By the empty points and the points to leave.
    known: FxHashMap<(PointSet, PointSet), Odds>,
    steps: StepCounter<'a>,
    memory: MemoryReservation<'a>,
}

impl<'a> OddsTable<'a> {
    pub fn new(jumps: &'a Jumps, watch: &'a Watch) -> Self {
        let (steps, memory) = (watch.step_counter(), watch.reservation());
        Self { jumps, known: FxHashMap::default(), steps, memory }
    }

    /// `None` if the named start cannot be played, or loses.
    pub fn of(
        &mut self,
        free: PointSet,
        leave: PointSet,
        start: Option<Point>,
    ) -> Result<Option<Odds>, Stopped> {
        self.steps.step()?;
        if self.known.len() > KEPT {
            self.known.clear();
        }
        let jumps = self.jumps.leaving(leave);
        let Some(start) = start else { return self.of_position(&jumps, free).map(Some) };
        if !jumps.landings(free).contains(start) || !keeps_room(&jumps, free, start) {
            return Ok(None);
        }
        let Odds { chance, solutions } = self.of_position(&jumps, free.without(start))?;
        Ok(Some(Odds { chance, solutions: solutions * (jumps.neighbours(start) & free).len() }))
    }

    fn of_position(&mut self, jumps: &Jumps, empty: PointSet) -> Result<Odds, Stopped> {
        if let Some(known) = self.known.get(&(empty, jumps.leave())) {
            return Ok(known.clone());
        }
        let mut landings = jumps.landings(empty);
        if landings.is_empty() {
            return Ok(Odds {
                chance: Chance(Ratio::from(BigUint::from(1_u8))),
                solutions: 1_u8.into(),
            });
        }
        self.steps.add(landings.len())?;
        let starts = |to| jumps.neighbours(to) & empty;
        let (mut wins, mut out_of) = (BigUint::ZERO, BigUint::from(1_u8));
        let (mut solutions, mut all_moves) = (BigUint::ZERO, 0);
        while let Some(to) = landings.first() {
            // Landings with the same starts leave the same puzzle, which tames complete graphs.
            let twins = landings.filter(|it| starts(it).without(to) == starts(to).without(it));
            let moves = twins.len() * starts(to).len();
            (landings, all_moves) = (landings - twins, all_moves + moves);
            if keeps_room(jumps, empty, to) {
                let next = self.of_position(jumps, empty.without(to))?;
                wins = wins * next.chance.out_of() + next.chance.cases() * moves * &out_of;
                out_of *= next.chance.out_of();
                solutions += next.solutions * moves;
            }
        }
        let odds = Odds { chance: Chance(Ratio::new(wins, out_of * all_moves)), solutions };
        self.memory.fit(&mut self.known, HEAP)?;
        self.known.insert((empty, jumps.leave()), odds.clone());
        Ok(odds)
    }
}

fn keeps_room(jumps: &Jumps, empty: PointSet, landing: Point) -> bool {
    jumps.capacity(empty.without(landing)) + 1 == jumps.capacity(empty)
}
