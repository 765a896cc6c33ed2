//! Following every way that play can go, move by move, with exact weights.
//!
//! Chances do not factor over groups as counts do, so this works on whole positions. The weights
//! after each move share one denominator, and are added as whole numbers.

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use rustc_hash::{FxHashMap, FxHashSet};

use super::canon::Canon;
use crate::board::{Point, Shape};
use crate::limits::{Stopped, Watch};
use crate::rules::{Distinct, Move, Position, Puzzle};
use crate::search::{Method, dfs};

/// A position, and what the player remembers of the way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub position: Position,
    pub previous_start: Option<Point>,
    /// Which counter was fatal, from 1.
    pub fatal_move: Option<u8>,
}

impl State {
    pub fn at(position: Position) -> Self {
        Self { position, previous_start: None, fatal_move: None }
    }
}

/// A way of playing, and what is to be measured.
pub trait Play {
    fn puzzle(&self) -> &Puzzle;

    /// Whether states hold where the previous counter started.
    fn remembers_start(&self) -> bool {
        false
    }

    /// A shape whose symmetries change nothing about the play.
    fn shape(&self) -> Shape {
        self.puzzle().jump_shape()
    }

    /// Adds each choice with the state after it, and returns the number of choices. Those that can
    /// no longer reach a bucket may be left out.
    fn choices(&self, state: State, next: &mut Vec<(Move, State)>) -> usize;

    /// The bucket in which a state is counted.
    fn bucket(&self, state: State) -> Option<usize>;
}

/// What a sequence weighs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// Its chance, when each choice is as likely as the others.
    Chance,
    One,
}

impl Weight {
    fn divisor(self, choices: usize) -> usize {
        if self == Self::Chance { choices.max(1) } else { 1 }
    }
}

/// All that fell into one bucket.
#[derive(Clone, Default)]
pub struct Bucket {
    pub weight: Ratio<BigUint>,
    /// Distinct positions, where states hold nothing else.
    pub positions: BigUint,
}

/// The buckets 0 to 64, for play from `start`, which is at the root of its puzzle.
pub fn sweep(
    play: &dyn Play,
    start: State,
    weight: Weight,
    method: Method,
    watch: &Watch,
) -> Result<Vec<Bucket>, Stopped> {
    let mut buckets = vec![Bucket::default(); crate::board::MOST_POINTS + 1];
    match method {
        Method::Fast => by_layers(play, start, weight, watch, &mut buckets)?,
        Method::Dfs => by_dfs(play, start, weight, watch, &mut buckets)?,
    }
    Ok(buckets)
}

fn by_layers(
    play: &dyn Play,
    start: State,
    weight: Weight,
    watch: &Watch,
    buckets: &mut [Bucket],
) -> Result<(), Stopped> {
    let shape = play.shape();
    let depth = shape.points().len();
    let canon =
        if play.remembers_start() { Canon::without_twins(&shape) } else { Canon::new(shape) };
    let (mut images, mut steps, mut next) = (canon.images(), watch.step_counter(), Vec::new());
    let mut denominator = BigUint::from(1_u8);
    let mut layer = (FxHashMap::from_iter([(start, denominator.clone())]), watch.reservation());
    while let Some(any) = layer.0.keys().next() {
        watch.set_done(any.position.played - start.position.played, depth.max(1));
        let (mut divisors, mut sums) =
            (FxHashSet::default(), FxHashMap::<usize, BigUint>::default());
        for (&state, numerator) in &layer.0 {
            steps.step()?;
            next.clear();
            divisors.insert(weight.divisor(play.choices(state, &mut next)));
            if let Some(bucket) = play.bucket(state) {
                images.load(state.position.empty);
                buckets[bucket].positions += images.class_size();
                *sums.entry(bucket).or_default() += numerator;
            }
        }
        for (bucket, sum) in sums {
            buckets[bucket].weight += Ratio::new(sum, denominator.clone());
        }
        let scale = divisors.iter().fold(BigUint::from(1_u8), |scale, &it| scale.lcm(&it.into()));
        let shares: FxHashMap<_, _> = divisors.into_iter().map(|it| (it, &scale / it)).collect();
        denominator *= scale;
        // A numerator is below the denominator, or else a count of sequences.
        let heap = (denominator.bits() as usize / 8).max(depth) + 32;
        let mut following = (FxHashMap::<State, BigUint>::default(), watch.reservation());
        for (state, numerator) in layer.0 {
            steps.step()?;
            next.clear();
            let share = numerator * &shares[&weight.divisor(play.choices(state, &mut next))];
            images.load(state.position.empty);
            for (_, mut after) in next.iter().copied() {
                let empty = &mut after.position.empty;
                match &mut after.previous_start {
                    Some(mark) => (*empty, *mark) = images.least_marked(*empty, *mark),
                    None => *empty = images.least(*empty),
                }
                following.1.fit(&mut following.0, heap)?;
                *following.0.entry(after).or_default() += &share;
            }
        }
        watch.add_sets(following.0.len());
        layer = following;
    }
    Ok(())
}

fn by_dfs(
    play: &dyn Play,
    start: State,
    weight: Weight,
    watch: &Watch,
    buckets: &mut [Bucket],
) -> Result<(), Stopped> {
    let puzzle = play.puzzle().varied(|options| options.distinct = Distinct::Moves);
    let (mut steps, mut memory) = (watch.step_counter(), watch.reservation());
    // Sequences by bucket, position and the reciprocal of their weight.
    let mut seen = FxHashMap::<_, u128>::default();
    // For each move so far, the choices that there were, and the reciprocal of their weight.
    let mut path: Vec<(Vec<(Move, State)>, BigUint)> = Vec::new();
    dfs::search(&puzzle, &mut |moves, _| {
        steps.step()?;
        path.truncate(moves.len() - puzzle.options().after.len());
        let (state, denominator) = match path.last() {
            None => (start, 1_u8.into()),
            Some((choices, denominator)) => {
                let chosen = choices.iter().find(|(choice, _)| Some(choice) == moves.last());
                let Some(&(_, state)) = chosen else { return Ok(false) };
                (state, denominator.clone())
            }
        };
        let mut choices = Vec::new();
        let divisor = weight.divisor(play.choices(state, &mut choices));
        path.push((choices, &denominator * divisor));
        if let Some(bucket) = play.bucket(state) {
            memory.fit(&mut seen, 64)?;
            *seen.entry((bucket, state.position.empty, denominator)).or_default() += 1;
        }
        Ok(true)
    })?;
    let mut positions = FxHashSet::default();
    for ((bucket, empty, denominator), sequences) in seen {
        buckets[bucket].weight += Ratio::new(sequences.into(), denominator);
        buckets[bucket].positions += u8::from(positions.insert((bucket, empty)));
    }
    Ok(())
}
