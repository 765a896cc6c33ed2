//! Where random play on a puzzle gets stuck, from the endings of its groups.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use num_bigint::BigUint;
use num_rational::Ratio;

use super::chance::Chance;
use crate::board::{Jumps, MOST_POINTS, PointSet};
use crate::limits::{Stopped, Watch};
use crate::rules::{Position, Puzzle};
use crate::search::count::forward::{Endings, Figures};

/// Play that is stuck with certain numbers of counters down.
pub struct StuckPlay<'w> {
    /// Those numbers, without any that are known to be impossible.
    counters: Range<usize>,
    /// `None` where no number is left.
    endings: Option<Endings<'w>>,
}

impl<'w> StuckPlay<'w> {
    pub fn new(
        puzzle: &Puzzle,
        counters: Range<usize>,
        figures: Figures,
        watch: &'w Watch,
    ) -> Result<Self, Stopped> {
        let (jumps, Position { empty, played }) = (puzzle.jumps(), puzzle.position());
        let start = counters.start.max(played + fewest_moves(jumps, empty));
        let end = counters.end.min(played + jumps.capacity(empty) + 1);
        let mut endings = None;
        if start < end && !first_free_positions(puzzle).is_empty() {
            let moves = start - played..end - played;
            endings = Some(Endings::build(jumps, empty, moves, figures, watch)?);
        }
        Ok(Self { counters: start..end, endings })
    }

    pub fn is_impossible(&self) -> bool {
        self.endings.is_none()
    }

    /// The denominator of what [`StuckPlay::add_cases`] adds.
    pub fn out_of(&self) -> BigUint {
        self.endings.as_ref().map_or(1_u8.into(), Endings::out_of)
    }

    /// Adds `weight` times the chance of each ending to `cases`, which go by the counters then down.
    /// Play must be free in this position.
    pub fn add_cases(&mut self, position: Position, weight: &BigUint, cases: &mut [BigUint]) {
        let moves = self.moves_from(position);
        let Some(endings) = &mut self.endings else { return };
        for (moves, chance) in moves.clone().zip(endings.chances(position.empty, moves)) {
            cases[position.played + moves] += chance * weight;
        }
    }

    /// As [`StuckPlay::add_cases`], for the number of sequences, if the table has them.
    fn add_sequences(&mut self, position: Position, weight: &BigUint, sequences: &mut [BigUint]) {
        let moves = self.moves_from(position);
        let Some(endings) = &mut self.endings else { return };
        for moves in moves {
            if let Some(count) = endings.sequences(position.empty, moves) {
                sequences[position.played + moves] += count * weight;
            }
        }
    }

    fn moves_from(&self, position: Position) -> Range<usize> {
        let Range { start, end } = self.counters;
        start.saturating_sub(position.played)..end.saturating_sub(position.played)
    }

    /// How play from the puzzle's own position ends, where the options may restrict the first move.
    pub fn outcomes(&mut self, puzzle: &Puzzle) -> Outcomes {
        let mut cases = vec![BigUint::ZERO; MOST_POINTS + 1];
        let mut sequences = cases.clone();
        let mut all_ways = BigUint::ZERO;
        for (position, ways) in first_free_positions(puzzle) {
            self.add_cases(position, &ways, &mut cases);
            self.add_sequences(position, &ways, &mut sequences);
            all_ways += ways;
        }
        if all_ways == BigUint::ZERO {
            // The options allow no first move, so play is stuck where it stands.
            let played = puzzle.position().played;
            cases[played] = 1_u8.into();
            sequences[played] = 1_u8.into();
            return Outcomes { root: played, cases, out_of: 1_u8.into(), sequences };
        }
        let out_of = self.out_of() * all_ways;
        Outcomes { root: puzzle.position().played, cases, out_of, sequences }
    }
}

/// The ways that play ends, by the number of counters that are then down.
pub struct Outcomes {
    /// The counters that are down at the outset.
    root: usize,
    /// The chances, all out of the same number.
    pub cases: Vec<BigUint>,
    pub out_of: BigUint,
    sequences: Vec<BigUint>,
}

impl Outcomes {
    pub fn stuck_sequences(&self, counters: usize) -> BigUint {
        self.sequences[counters].clone()
    }

    pub fn chance_of_reaching(&self, counters: usize) -> Chance {
        if counters < self.root {
            return Chance::default();
        }
        let cases: BigUint = self.cases[counters..].iter().sum();
        Chance(Ratio::new(cases, self.out_of.clone()))
    }
}

/// Outcomes that answer for each of the `sizes`.
pub fn outcomes(
    puzzle: &Puzzle,
    sizes: &RangeInclusive<usize>,
    figures: Figures,
    watch: &Watch,
) -> Result<Outcomes, Stopped> {
    let root = puzzle.position();
    let beyond = sizes.end() + 1;
    if beyond > root.played + puzzle.jumps().capacity(root.empty) {
        let mut stuck = StuckPlay::new(puzzle, *sizes.start()..beyond, figures, watch)?;
        return Ok(stuck.outcomes(puzzle));
    }
    // Longer play is not followed. Its chance is whatever all the shorter play leaves over.
    let mut outcomes = StuckPlay::new(puzzle, 0..beyond, figures, watch)?.outcomes(puzzle);
    let left_over = &outcomes.out_of - outcomes.cases.iter().sum::<BigUint>();
    outcomes.cases[beyond] += left_over;
    Ok(outcomes)
}

/// The positions from which the options restrict no move, each with the moves that lead to it.
fn first_free_positions(puzzle: &Puzzle) -> Vec<(Position, BigUint)> {
    let root = puzzle.position();
    if puzzle.is_free(root) {
        return vec![(root, 1_u8.into())];
    }
    let mut ways = BTreeMap::<_, BigUint>::new();
    for first in puzzle.with_counters(MOST_POINTS).legal_moves(root) {
        *ways.entry(first.to).or_default() += 1_u8;
    }
    ways.into_iter().map(|(to, ways)| (root.covering(to), ways)).collect()
}

/// A number of moves before which play on the `empty` points cannot be stuck.
///
/// Stuck play has covered every point beside one to leave. Of any other points that are all joined
/// to one another, it has covered all but one. Finding the true least number would take a search.
fn fewest_moves(jumps: &Jumps, empty: PointSet) -> usize {
    let landings = empty - jumps.leave();
    let mut rest = landings - jumps.around(jumps.leave() & empty);
    let mut most_left_empty = 0;
    while !rest.is_empty() {
        let mut joined = rest;
        while let Some(point) =
            joined.iter().min_by_key(|&point| (jumps.neighbours(point) & rest).len())
        {
            rest = rest.without(point);
            joined = joined & jumps.neighbours(point);
        }
        most_left_empty += 1;
    }
    landings.len() - most_left_empty
}
