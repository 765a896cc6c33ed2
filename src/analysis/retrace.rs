//! How far random play must go back when it gets stuck with two or three counters left.

use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::Zero;

use super::Chance;
use crate::board::Shape;
use crate::io::table::{Cell, Table};
use crate::rules::Puzzle;
use crate::search::{Method, Play, State, Stopped, Watch, Weight, sweep};

/// For each number of moves to take back, its share of the attempts that get stuck so.
pub struct Retrace(pub Vec<(usize, Chance)>);

impl Retrace {
    pub fn new(puzzle: &Puzzle, method: Method, watch: &Watch) -> Result<Self, Stopped> {
        let free = puzzle.without_after();
        if !free.is_solvable() {
            return Ok(Self(Vec::new()));
        }
        let fatal = free.check(&puzzle.options().after).fatal;
        let start = State { note: fatal.map(|number| number as u8), ..State::at(puzzle.root()) };
        let buckets = sweep(&RandomPlay(puzzle), start, Weight::Chance, method, watch)?;
        let total: Ratio<BigUint> = buckets.iter().map(|bucket| &bucket.weight).sum();
        let cases = buckets.into_iter().enumerate().filter(|(_, bucket)| !bucket.weight.is_zero());
        Ok(Self(cases.map(|(moves, bucket)| (moves, Chance(bucket.weight / &total))).collect()))
    }

    pub fn table(&self) -> Table {
        let rows = self
            .0
            .iter()
            .map(|(moves, share)| [Cell::from(*moves)].into_iter().chain(share.cells()).collect());
        Table::new(["moves_to_take_back", "cases", "out_of", "chance"], rows)
    }
}

/// A state's note is the number of the fatal move, once there has been one.
struct RandomPlay<'p>(&'p Puzzle);

impl Play for RandomPlay<'_> {
    fn shape(&self) -> Shape {
        self.0.jump_shape()
    }

    fn choices(&self, state: State, next: &mut Vec<State>) -> usize {
        next.extend(self.0.legal_moves(state.position).map(|legal| {
            let after = state.position.covering(legal.to);
            let fatal = || (!self.0.has_room(after)).then_some(after.played as u8);
            State { note: state.note.or_else(fatal), ..State::at(after) }
        }));
        next.len()
    }

    fn bucket(&self, State { position, note, .. }: State) -> Option<usize> {
        let is_case = matches!(self.0.counters() - position.played, 2 | 3)
            && self.0.legal_moves(position).next().is_none();
        note.filter(|_| is_case).map(|fatal| position.played + 1 - usize::from(fatal))
    }
}
