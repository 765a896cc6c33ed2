//! Following every way that play can go through whole positions, move by move, with exact chances.
//!
//! The chances after each move share one denominator, and are added as whole numbers.

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use rustc_hash::{FxHashMap, FxHashSet};

use super::chance::Chance;
use crate::board::{Point, Shape};
use crate::limits::{MemoryReservation, StepCounter, Stopped, Watch};
use crate::rules::{Move, Position, Puzzle};
use crate::search::count::sets::canon::{Canon, Images};

/// The bytes that a number takes on the heap, beside its digits.
const NUMBER_OVERHEAD: usize = 32;

/// A position, and what the player remembers of the way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub position: Position,
    pub previous_start: Option<Point>,
}

impl State {
    pub fn at(position: Position) -> Self {
        Self { position, previous_start: None }
    }
}

/// Adds each move that a player may choose, with the state after it, and returns the number of those
/// moves. They are equally likely. Any that are of no further interest may be left out of the list.
pub type Choices<'a> = &'a dyn Fn(State, &mut Vec<(Move, State)>) -> usize;

/// A way of playing a puzzle.
pub trait Player {
    fn puzzle(&self) -> &Puzzle;

    /// Whether states hold where the previous counter started.
    fn remembers_start(&self) -> bool;

    /// A shape whose symmetries change nothing about the play.
    fn shape(&self) -> Shape;

    /// See [`Choices`]. Moves that lose may be left out.
    fn choices(&self, state: State, next: &mut Vec<(Move, State)>) -> usize;

    /// The state in which play begins.
    fn start(&self) -> State {
        let mut start = State::at(self.puzzle().position());
        if self.remembers_start() {
            start.previous_start = self.puzzle().options().after.last().map(|last| last.from);
        }
        start
    }
}

/// The chance that a player places all the counters.
pub fn winning_chance(player: &dyn Player, watch: &Watch) -> Result<Chance, Stopped> {
    let start = player.start();
    let Some(moves) = player.puzzle().counters().checked_sub(start.position.played) else {
        return Ok(Chance::default());
    };
    let shape = player.shape();
    let canon =
        if player.remembers_start() { Canon::without_twins(&shape) } else { Canon::new(shape) };
    let choices = |state, next: &mut _| player.choices(state, next);
    let mut sweep = Sweep::new(&choices, start, &canon, watch);
    for _ in 0..moves {
        sweep.advance()?;
    }
    let cases = sweep.positions().map(|(_, cases)| cases).sum();
    Ok(Chance(Ratio::new(cases, sweep.out_of().clone())))
}

/// The states that play can be in after some number of moves, merged under symmetry.
pub struct Sweep<'a> {
    choices: Choices<'a>,
    /// The chance of each state, out of `out_of`.
    states: FxHashMap<State, BigUint>,
    out_of: BigUint,
    memory: MemoryReservation<'a>,
    images: Images<'a>,
    steps: StepCounter<'a>,
    watch: &'a Watch,
}

impl<'a> Sweep<'a> {
    pub fn new(choices: Choices<'a>, start: State, canon: &'a Canon, watch: &'a Watch) -> Self {
        Self {
            choices,
            states: FxHashMap::from_iter([(start, 1_u8.into())]),
            out_of: 1_u8.into(),
            memory: watch.reservation(),
            images: canon.images(),
            steps: watch.step_counter(),
            watch,
        }
    }

    /// Each position with its chance, out of [`Sweep::out_of`].
    pub fn positions(&self) -> impl Iterator<Item = (Position, &BigUint)> {
        self.states.iter().map(|(state, cases)| (state.position, cases))
    }

    pub fn out_of(&self) -> &BigUint {
        &self.out_of
    }

    /// Makes one more move.
    pub fn advance(&mut self) -> Result<(), Stopped> {
        let shares = self.rescale()?;
        let heap = self.out_of.bits() as usize / 8 + NUMBER_OVERHEAD;
        let mut following = FxHashMap::<State, BigUint>::default();
        let mut memory = self.watch.reservation();
        let mut next = Vec::new();
        for (state, cases) in std::mem::take(&mut self.states) {
            self.steps.step()?;
            next.clear();
            let share = cases * &shares[&(self.choices)(state, &mut next)];
            self.images.load(state.position.empty);
            for &(_, after) in &next {
                memory.fit(&mut following, heap)?;
                *following.entry(self.representative(after)).or_default() += &share;
            }
        }
        self.watch.add_sets(following.len());
        self.states = following;
        self.memory = memory;
        Ok(())
    }

    /// Makes the denominator a multiple of every number of choices, and gives for each such number
    /// the factor that turns the chance of a state into that of one of its choices.
    fn rescale(&mut self) -> Result<FxHashMap<usize, BigUint>, Stopped> {
        let mut numbers = FxHashSet::default();
        let mut next = Vec::new();
        for &state in self.states.keys() {
            self.steps.step()?;
            next.clear();
            numbers.insert((self.choices)(state, &mut next));
        }
        let mut scale = BigUint::from(1_u8);
        for &number in &numbers {
            scale = scale.lcm(&number.max(1).into());
        }
        self.out_of *= &scale;
        Ok(numbers.into_iter().map(|number| (number, &scale / number.max(1))).collect())
    }

    fn representative(&self, mut state: State) -> State {
        let empty = &mut state.position.empty;
        match &mut state.previous_start {
            Some(start) => (*empty, *start) = self.images.least_marked(*empty, *start),
            None => *empty = self.images.least(*empty),
        }
        state
    }
}
