//! Where random play on a puzzle gets stuck, from the endings of its groups.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use num_bigint::BigUint;
use num_rational::Ratio;

use super::chance::Chance;
use crate::board::{Jumps, MOST_POINTS, PointSet};
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Position, Puzzle};
use crate::search::count::forward::{Endings, Figures};
use crate::search::count::plan::{Planner, Question};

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
        let Some(question) = question(puzzle, counters) else {
            return Ok(Self { counters: 0..0, endings: None });
        };
        let played = puzzle.position().played;
        let counters = played + question.moves.start()..played + question.most() + 1;
        let endings =
            Planner::new(puzzle.jumps(), Distinct::Moves, watch).endings(&question, figures)?;
        Ok(Self { counters, endings: Some(endings) })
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

/// What a table must hold for play that is stuck with these numbers of `counters` down; `None` if
/// no such play is possible.
pub fn question(puzzle: &Puzzle, counters: Range<usize>) -> Option<Question> {
    let (jumps, Position { empty, played }) = (puzzle.jumps(), puzzle.position());
    let fewest = counters.start.saturating_sub(played).max(fewest_moves(jumps, empty));
    let most = counters.end.checked_sub(played + 1)?;
    let question = Question::total(jumps, empty, fewest..=most);
    (question.has_room() && !first_free_positions(puzzle).is_empty()).then_some(question)
}

/// The numbers of counters with which stuck play must be followed, in order to answer for `sizes`.
pub fn followed(puzzle: &Puzzle, sizes: &RangeInclusive<usize>) -> Range<usize> {
    let fewest = if follows_all_play(puzzle, sizes) { *sizes.start() } else { 0 };
    fewest..sizes.end() + 1
}

fn follows_all_play(puzzle: &Puzzle, sizes: &RangeInclusive<usize>) -> bool {
    let root = puzzle.position();
    *sizes.end() >= root.played + puzzle.jumps().capacity(root.empty)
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
    let stuck = StuckPlay::new(puzzle, followed(puzzle, sizes), figures, watch);
    let mut outcomes = stuck?.outcomes(puzzle);
    if !follows_all_play(puzzle, sizes) {
        // Longer play is not followed. Its chance is whatever all the shorter play leaves over.
        let left_over = &outcomes.out_of - outcomes.cases.iter().sum::<BigUint>();
        outcomes.cases[sizes.end() + 1] += left_over;
    }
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
