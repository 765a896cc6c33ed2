//! The chances by the plain search, which visits every attempt: the check on the faster ways.

use std::ops::{Range, RangeInclusive};

use num_bigint::BigUint;
use num_rational::Ratio;
use rustc_hash::FxHashMap;

use super::Reached;
use super::chance::Chance;
use super::sweep::{Choices, Player, State};
use crate::board::MOST_POINTS;
use crate::limits::{MemoryReservation, Stopped, Watch};
use crate::rules::{Distinct, Move, Position, Puzzle};
use crate::search::dfs;

/// The heap bytes of a denominator.
const NUMBER_BYTES: usize = 64;

/// What play reaches with each of these numbers of counters.
pub fn reached(
    puzzle: &Puzzle,
    sizes: RangeInclusive<usize>,
    watch: &Watch,
) -> Result<Vec<Reached>, Stopped> {
    let endless = puzzle.with_counters(MOST_POINTS);
    let mut rows = vec![Reached::default(); MOST_POINTS + 1];
    let mut chances = Tally::new(watch);
    let mut seen = FxHashMap::default();
    let mut memory = watch.reservation();
    random_attempts(&puzzle.with_counters(*sizes.end()), watch, &mut |attempt| {
        let row = &mut rows[attempt.position.played];
        memory.fit(&mut seen, 0)?;
        if seen.insert(attempt.position, ()).is_none() {
            row.positions += 1_u8;
        }
        if endless.legal_moves(attempt.position).next().is_none() {
            row.stuck += 1_u8;
        }
        chances.add(attempt.position.played, attempt.one_in)
    })?;
    for (row, chance) in rows.iter_mut().zip(chances.totals()) {
        row.chance = chance;
    }
    Ok(rows[sizes].to_vec())
}

/// For each number of moves from the fatal one on, the chance that random play makes so many and is
/// then stuck with one of the numbers `stuck_at` of counters down.
pub fn moves_to_take_back(
    puzzle: &Puzzle,
    stuck_at: Range<usize>,
    watch: &Watch,
) -> Result<Vec<Chance>, Stopped> {
    let unplayed = puzzle.without_after();
    let mut chances = Tally::new(watch);
    random_attempts(puzzle, watch, &mut |attempt| {
        if stuck_at.contains(&attempt.position.played)
            && puzzle.legal_moves(attempt.position).next().is_none()
            && let Some(fatal) = unplayed.check(attempt.moves).fatal_move()
        {
            chances.add(attempt.moves.len() + 1 - fatal, attempt.one_in)?;
        }
        Ok(())
    })?;
    Ok(chances.totals())
}

/// The chance that a player places all the counters.
pub fn winning_chance(player: &dyn Player, watch: &Watch) -> Result<Chance, Stopped> {
    let counters = player.puzzle().counters();
    let choices = |state, next: &mut _| player.choices(state, next);
    let mut chances = Tally::new(watch);
    attempts(player.puzzle(), &choices, player.start(), watch, &mut |attempt| {
        if attempt.position.played == counters {
            chances.add(counters, attempt.one_in)?;
        }
        Ok(())
    })?;
    Ok(chances.totals().swap_remove(counters))
}

/// A sequence that play can make, whether or not it could go on.
struct Attempt<'a> {
    moves: &'a [Move],
    position: Position,
    /// The reciprocal of its chance.
    one_in: &'a BigUint,
}

type Visit<'a> = &'a mut dyn FnMut(Attempt) -> Result<(), Stopped>;

fn random_attempts(puzzle: &Puzzle, watch: &Watch, visit: Visit) -> Result<(), Stopped> {
    let any_move = |State { position, .. }, next: &mut Vec<_>| {
        let moves = puzzle.legal_moves(position);
        next.extend(moves.map(|legal| (legal, State::at(position.covering(legal.to)))));
        next.len()
    };
    attempts(puzzle, &any_move, State::at(puzzle.position()), watch, visit)
}

/// Visits every sequence that the `choices` allow.
fn attempts(
    puzzle: &Puzzle,
    choices: Choices,
    start: State,
    watch: &Watch,
    visit: Visit,
) -> Result<(), Stopped> {
    let puzzle = puzzle.varied(|options| options.distinct = Distinct::Moves);
    let mut steps = watch.step_counter();
    // For each move so far, the choices that there were, and the reciprocal of the chance of each.
    let mut path: Vec<(Vec<(Move, State)>, BigUint)> = Vec::new();
    dfs::search(&puzzle, &mut |moves, _| {
        steps.step()?;
        path.truncate(moves.len() - puzzle.options().after.len());
        let (state, one_in) = match path.last() {
            None => (start, &BigUint::from(1_u8)),
            Some((options, one_in)) => {
                let chosen = options.iter().find(|(choice, _)| Some(choice) == moves.last());
                let Some(&(_, state)) = chosen else { return Ok(false) };
                (state, one_in)
            }
        };
        visit(Attempt { moves, position: state.position, one_in })?;
        let mut next = Vec::new();
        let one_in = one_in * choices(state, &mut next);
        path.push((next, one_in));
        Ok(true)
    })
}

/// Sums of chances, one for each number from 0 to 64. Equal chances are only counted until the end,
/// since adding fractions is slow.
struct Tally<'w> {
    counts: FxHashMap<(usize, BigUint), u128>,
    memory: MemoryReservation<'w>,
}

impl<'w> Tally<'w> {
    fn new(watch: &'w Watch) -> Self {
        Self { counts: FxHashMap::default(), memory: watch.reservation() }
    }

    fn add(&mut self, sum: usize, one_in: &BigUint) -> Result<(), Stopped> {
        self.memory.fit(&mut self.counts, NUMBER_BYTES)?;
        *self.counts.entry((sum, one_in.clone())).or_default() += 1;
        Ok(())
    }

    fn totals(self) -> Vec<Chance> {
        let mut totals = vec![Chance::default(); MOST_POINTS + 1];
        for ((sum, one_in), count) in self.counts {
            totals[sum].0 += Ratio::new(count.into(), one_in);
        }
        totals
    }
}
