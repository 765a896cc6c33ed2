//! The search by the bare rules, one sequence at a time: the check on every shortcut.

use super::tree::exact_symmetries;
use super::watch::{Cause, StepCounter, Stopped, Watch};
use crate::board::{Permutation, PointSet};
use crate::rules::{Distinct, Move, Position, Puzzle};

/// For each number of counters up to the puzzle's, the sequences visited.
/// They are visited one at a time, so 128 bits cannot run out.
pub fn count_by_size(puzzle: &Puzzle, watch: &Watch) -> Result<Vec<u128>, Stopped> {
    let (mut memory, mut symmetries) = (watch.reservation(), Vec::new());
    if puzzle.options().up_to_symmetry {
        let group = exact_symmetries(&puzzle.shape(), PointSet::NONE, watch)?;
        let order = u32::try_from(&group.order).map_err(|_| watch.stopped(Cause::Memory))? as usize;
        memory.resize(order.saturating_mul(8 * size_of::<Permutation>()))?;
        symmetries = group.subgroup(order);
    }
    let counts = vec![0; puzzle.counters() + 1];
    let mut walk = Walk { puzzle, steps: watch.step_counter(), counts };
    if puzzle.root().played <= puzzle.counters() {
        let mut moves = vec![Vec::new(); puzzle.counters() + 1];
        walk.visit(puzzle.root(), &symmetries, &mut moves)?;
    }
    Ok(walk.counts)
}

struct Walk<'a> {
    puzzle: &'a Puzzle,
    steps: StepCounter<'a>,
    counts: Vec<u128>,
}

impl Walk<'_> {
    /// The `symmetries` are those that leave the sequence so far as it is.
    fn visit(
        &mut self,
        position: Position,
        symmetries: &[Permutation],
        buffers: &mut [Vec<Move>],
    ) -> Result<(), Stopped> {
        self.steps.step()?;
        self.counts[position.played] += 1;
        let Some((moves, deeper)) = buffers.split_first_mut() else { return Ok(()) };
        self.puzzle.distinct_moves(position, moves);
        let distinct = self.puzzle.options().distinct;
        for &next in &*moves {
            let compare_image = |map: &Permutation| match distinct {
                Distinct::Moves => {
                    Move { from: map.apply(next.from), to: map.apply(next.to) }.cmp(&next)
                }
                Distinct::Landings => map.apply(next.to).cmp(&next.to),
            };
            if symmetries.iter().all(|map| compare_image(map).is_ge()) {
                let kept: Vec<_> =
                    symmetries.iter().copied().filter(|it| compare_image(it).is_eq()).collect();
                self.visit(position.covering(next.to), &kept, deeper)?;
            }
        }
        Ok(())
    }
}
