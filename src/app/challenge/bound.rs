//! A quick proof that random play seldom wins a challenge, which spares finding the exact chance.
//!
//! Random play is followed forward, a move at a time, through the positions that can still be won.
//! Their chances add up to no less than the chance of a win, and the sum falls fast in a hard
//! challenge. So the work can stop after a few moves, and needs no exact fractions.

use rustc_hash::FxHashMap;

use super::classes::Roles;
use crate::board::{Jumps, PointSet};
use crate::limits::{StepCounter, Stopped};

/// Far more than the rounding errors of the sum, so that the proof holds on every machine.
const MARGIN: f64 = 1e-9;

/// Whether random play surely wins less than once in `one_in` games. False says nothing.
pub fn is_surely_rarer(
    jumps: &Jumps,
    roles: Roles,
    one_in: u8,
    steps: &mut StepCounter,
) -> Result<bool, Stopped> {
    let jumps = jumps.leaving(roles.leave);
    let mut chances = FxHashMap::from_iter([(roles.free, 1.0)]);
    let mut allowed = if roles.start.is_empty() { PointSet::EVERY } else { roles.start };
    for counters_left in (0..jumps.capacity(roles.free)).rev() {
        let mut next = FxHashMap::<PointSet, f64>::default();
        for (empty, chance) in chances {
            let landings = jumps.landings(empty) & allowed;
            steps.add(1)?;
            let moves_onto = |landing| (jumps.neighbours(landing) & empty).len();
            let all_moves: usize = landings.iter().map(moves_onto).sum();
            for landing in landings {
                let after = empty.without(landing);
                if next.contains_key(&after) || jumps.capacity(after) == counters_left {
                    let share = moves_onto(landing) as f64 / all_moves as f64;
                    *next.entry(after).or_default() += chance * share;
                }
            }
        }
        if next.values().sum::<f64>() + MARGIN < 1.0 / f64::from(one_in) {
            return Ok(true);
        }
        chances = next;
        allowed = PointSet::EVERY;
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;
    use crate::board::Board;
    use crate::limits::Watch;
    use crate::search::OddsTable;

    #[test]
    fn the_proof_agrees_with_the_exact_chance() {
        let watch = Watch::new();
        let mut random = ChaCha8Rng::seed_from_u64(27);
        let mut proofs = 0;
        for name in ["classic", "grid:3x3", "king:2x4"] {
            let board = Board::from_name(name).unwrap();
            let mut exact = OddsTable::new(board.jumps(), &watch);
            for _ in 0..200 {
                let free = PointSet(random.next_u64() | random.next_u64()) & board.all();
                let mut at_most_one_of = |set: PointSet| -> PointSet {
                    set.iter().nth(random.next_u32() as usize % 14).into_iter().collect()
                };
                let leave = at_most_one_of(free);
                let start = at_most_one_of(free - leave);
                let Some(odds) = exact.of(free, leave, start.first()).unwrap() else { continue };
                for one_in in [10, 200] {
                    let roles = Roles { free, leave, start };
                    let steps = &mut watch.step_counter();
                    let is_proved = is_surely_rarer(board.jumps(), roles, one_in, steps).unwrap();
                    assert_eq!(is_proved, odds.chance.cases() * one_in < *odds.chance.out_of());
                    proofs += usize::from(is_proved);
                }
            }
        }
        assert!(proofs > 50, "only {proofs} challenges were hard enough");
    }
}
