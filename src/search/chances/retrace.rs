//! How many moves random play makes from its fatal move on.
//!
//! Let W(t, b) be the chance that play can still be won with t counters down, and yet ends stuck with
//! b counters down. Then W(t, b) - W(t + 1, b) is the chance that it ends so and that counter t + 1
//! was the fatal one. So only the positions that can still be won are followed, and the endings of
//! their groups give the rest.

use std::ops::Range;

use num_bigint::BigUint;
use num_rational::Ratio;

use super::chance::Chance;
use super::random_play::StuckPlay;
use super::sweep::{State, Sweep};
use crate::board::MOST_POINTS;
use crate::limits::{Stopped, Watch};
use crate::rules::{Move, Puzzle};
use crate::search::count::forward::Figures;
use crate::search::count::sets::canon::Canon;

/// For each number of moves from the fatal one on, the chance that random play makes so many and is
/// then stuck with one of the numbers `stuck_at` of counters down.
pub fn moves_to_take_back(
    puzzle: &Puzzle,
    stuck_at: Range<usize>,
    watch: &Watch,
) -> Result<Vec<Chance>, Stopped> {
    let mut stuck = StuckPlay::new(puzzle, stuck_at.clone(), Figures::Chances, watch)?;
    if stuck.is_impossible() {
        return Ok(Vec::new());
    }
    let chances = |cases: &[BigUint], out_of: &BigUint| {
        Vec::from_iter(stuck_at.clone().map(|end| Ratio::new(cases[end].clone(), out_of.clone())))
    };
    let root = puzzle.position();
    let outcomes = stuck.outcomes(puzzle);
    // These are t and W(t, b). The fatal move may be among those already played.
    let mut winnable_at = match puzzle.without_after().check(&puzzle.options().after).fatal {
        Some(fatal) => puzzle.opening().played + fatal - 1,
        None => root.played,
    };
    let mut still_winnable = chances(&outcomes.cases, &outcomes.out_of);

    let canon = Canon::rough(puzzle.jumps(), root.empty);
    let choices = |state, next: &mut _| winning_choices(puzzle, state, next);
    let mut sweep = Sweep::new(&choices, State::at(root), &canon, watch);
    let mut steps = watch.step_counter();
    let mut by_moves = vec![Chance::default(); MOST_POINTS + 1];
    while winnable_at + 1 < stuck_at.end {
        sweep.advance()?;
        let mut cases = vec![BigUint::ZERO; MOST_POINTS + 1];
        for (position, weight) in sweep.positions() {
            steps.step()?;
            stuck.add_cases(position, weight, &mut cases);
        }
        let one_later = chances(&cases, &(sweep.out_of() * stuck.out_of()));
        for ((end, before), after) in stuck_at.clone().zip(&still_winnable).zip(&one_later) {
            if end > winnable_at {
                by_moves[end - winnable_at].0 += before - after;
            }
        }
        winnable_at += 1;
        still_winnable = one_later;
    }
    Ok(by_moves)
}

/// Random play, of which only the moves that keep a win possible are followed.
fn winning_choices(puzzle: &Puzzle, state: State, next: &mut Vec<(Move, State)>) -> usize {
    let winning = puzzle.winning_landings(state.position);
    let mut choices = 0;
    for legal in puzzle.legal_moves(state.position) {
        choices += 1;
        if winning.contains(legal.to) {
            next.push((legal, State::at(state.position.covering(legal.to))));
        }
    }
    choices
}
