//! Following every way that play can go, move by move, with exact weights.
//!
//! Chances do not factor over groups as counts do, so this works on whole positions. The weights
//! after each move share one denominator, and are added as whole numbers.

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Method;
use super::canon::Canon;
use crate::board::{Point, PointSet, Shape};
use crate::limits::{MemoryReservation, StepCounter, Stopped, Watch};
use crate::rules::Position;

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
    /// Whether states hold where the previous counter started.
    fn remembers_start(&self) -> bool {
        false
    }

    /// A shape whose symmetries change nothing about the play.
    fn shape(&self) -> Shape;

    /// Adds the states after each choice, and returns the number of choices. States that can no
    /// longer reach a bucket may be left out.
    fn choices(&self, state: State, next: &mut Vec<State>) -> usize;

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

/// The buckets 0 to 64, for play from `start`.
pub fn sweep(
    play: &impl Play,
    start: State,
    weight: Weight,
    method: Method,
    watch: &Watch,
) -> Result<Vec<Bucket>, Stopped> {
    let mut buckets = vec![Bucket::default(); crate::board::MOST_POINTS + 1];
    match method {
        Method::Fast => by_layers(play, start, weight, watch, &mut buckets)?,
        Method::Dfs => {
            let (steps, memory, seen) =
                (watch.step_counter(), watch.reservation(), FxHashMap::default());
            let mut walk = Walk { play, weight, steps, memory, seen };
            walk.visit(start, &1_u8.into())?;
            let mut positions = FxHashSet::default();
            for ((bucket, empty, denominator), sequences) in walk.seen {
                buckets[bucket].weight += Ratio::new(sequences.into(), denominator);
                buckets[bucket].positions += u8::from(positions.insert((bucket, empty)));
            }
        }
    }
    Ok(buckets)
}

fn by_layers(
    play: &impl Play,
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
            for mut after in next.iter().copied() {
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

struct Walk<'a, P> {
    play: &'a P,
    weight: Weight,
    steps: StepCounter<'a>,
    memory: MemoryReservation<'a>,
    /// Sequences by bucket, position and the reciprocal of their weight.
    seen: FxHashMap<(usize, PointSet, BigUint), u128>,
}

impl<P: Play> Walk<'_, P> {
    fn visit(&mut self, state: State, denominator: &BigUint) -> Result<(), Stopped> {
        self.steps.step()?;
        if let Some(bucket) = self.play.bucket(state) {
            self.memory.fit(&mut self.seen, 64)?;
            *self.seen.entry((bucket, state.position.empty, denominator.clone())).or_default() += 1;
        }
        let mut next = Vec::new();
        let denominator = denominator * self.weight.divisor(self.play.choices(state, &mut next));
        next.into_iter().try_for_each(|after| self.visit(after, &denominator))
    }
}
